"""Each layer imports only from the layers before it."""

import ast
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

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
# Imported only when a notebook asks a grid or a maze for its picture.
NOTEBOOK_HOOK = "vgdcore.drawing.figure.show"
BROWSER_ONLY = {"js", "pyodide", "pyscript"}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_core_imports_only_downwards():
    level = {name: index for index, layer in enumerate(CORE_LAYERS) for name in layer}
    for path in (ROOT / "vgdcore").rglob("*.py"):
        own = path.relative_to(ROOT / "vgdcore").parts[0].removesuffix(".py")
        for name in imports_of(path):
            package, _, rest = name.partition(".")
            assert package not in ("app", *BROWSER_ONLY), f"{path} imports {name}"
            if name == NOTEBOOK_HOOK and own in ("grid", "maze"):
                continue
            if package == "vgdcore" and (other := rest.partition(".")[0]) != own:
                assert level[other] < level[own], f"{path} imports {name}"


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
