"""Each layer imports only from the layers before it."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

from tests.project.sources import nodes_in, statements_in
from vgdcore.cli.site.python_code import _imports_in, _our_sources

ROOT = Path(__file__).resolve().parents[2]
CORE_LAYERS = [
    {"lazy", "messages"},
    {"errors"},
    {"composite"},
    {"fixed_width", "keys", "cells"},
    {"grid"},
    {"board", "route", "frame"},
    {"maze"},
    {"search"},
    {"index"},
    {"formats"},
    {"analysis"},
    {"question"},
    {"drawing"},
    {"exports"},
    {"generators"},
    {"grading"},
    {"cli"},
    {"__init__", "__main__"},
]
BROWSER_ONLY = {"js", "pyodide"}


def is_for_types(node):
    return isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"


def imports_of(path, only_those_run=False):
    """Those under TYPE_CHECKING never run, except in a package, where they run on first use."""
    never_run = set()
    if only_those_run and path.name != "__init__.py":
        never_run.update(*map(ast.walk, filter(is_for_types, statements_in(path))))
    for node in nodes_in(path):
        if isinstance(node, ast.Import) and node not in never_run:
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node not in never_run:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_core_imports_only_downwards():
    level = {name: index for index, layer in enumerate(CORE_LAYERS) for name in layer}
    for path in (ROOT / "vgdcore").rglob("*.py"):
        own = path.relative_to(ROOT / "vgdcore").parts[0].removesuffix(".py")
        for name in imports_of(path):
            package, _, rest = name.partition(".")
            assert package not in ("app", *BROWSER_ONLY), f"{path} imports {name}"
            if package == "vgdcore" and (other := rest.partition(".")[0]) != own:
                assert level[other] < level[own], f"{path} imports {name}"


def test_the_core_has_no_import_cycle():
    files = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in (ROOT / "vgdcore").rglob("*.py")
    }
    # `from a import b` takes either the module a.b or a name from the module a.
    needs = {
        module: {
            name if name in files else name.rpartition(".")[0]
            for name in imports_of(path, only_those_run=True)
        }
        for module, path in files.items()
    }
    order = list(TopologicalSorter(needs).static_order())
    assert order.index("vgdcore.grid") < order.index("vgdcore.drawing.scene")


def test_the_page_needs_no_command_and_keeps_the_dom_in_ui():
    paths = list((ROOT / "web/app").rglob("*.py"))
    assert paths
    for path in paths:
        for name in imports_of(path):
            package = name.partition(".")[0]
            assert not re.match(r"vgdcore\.(cli|.*\b_)", name), f"{path} imports {name}"
            if "ui" not in path.relative_to(ROOT).parts and path.name != "worker.py":
                assert package not in BROWSER_ONLY, f"{path} imports {name}"
                assert not name.startswith("app.ui"), f"{path} imports {name}"


def test_the_build_sees_every_import_of_the_standard_library():
    """The page fetches only those modules."""
    sources = {name: code for name, code in _our_sources().items() if name.endswith(".py")}
    paths = (ROOT / name.replace("app/", "web/app/", 1) for name in sources)
    names = {name for path in paths for name in imports_of(path)}
    used = {name.encode() for name in names if name.partition(".")[0] in sys.stdlib_module_names}
    assert b"pickle" in used
    assert used - _imports_in(sources.values()) == set()


def test_solving_loads_only_the_standard_library():
    program = """
import sys
before = set(sys.modules)
import vgdcore as vgd
maze = vgd.loads("S.#\\n..E")
assert vgd.shortest_path(maze.grid, maze.start, maze.goal).found and vgd.Index(maze.grid)
loaded = {name.partition(".")[0] for name in set(sys.modules) - before}
print(sorted(loaded - sys.stdlib_module_names), "vgdcore.cli" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert output.strip() == "['vgdcore'] False"


def test_the_benchmarks_import():
    """Nothing else runs them, so a moved name would go unnoticed."""
    for name in ("report", "page", "published", "scenario", "starting"):
        assert import_module(f"tests.benchmarks.{name}").__doc__


def test_no_two_types_have_one_name():
    def names_in(path):
        for node in statements_in(path):
            if isinstance(node, ast.ClassDef):
                yield node.name
            elif isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
                yield node.target.id

    sources = [*ROOT.glob("vgdcore/**/*.py"), *ROOT.glob("web/app/**/*.py")]
    counts = Counter(name for path in sources for name in names_in(path))
    assert [name for name, count in counts.items() if count > 1] == []
