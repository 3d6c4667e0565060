"""Nothing is loaded before it is used, and every public name is there all the same."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pytest

ROOT = Path(__file__).resolve().parents[2]
LAZY_PACKAGES = [
    ".".join(path.parent.relative_to(ROOT).parts)
    for path in sorted((ROOT / "vgdcore").rglob("__init__.py"))
    if "import_on_first_use()" in path.read_text("utf-8")
]


def loaded_by(program):
    """The modules that a fresh Python loads to run the program."""
    script = f"import sys\nknown = set(sys.modules)\n{program}\nprint(*set(sys.modules) - known)"
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT)
    return set(output.splitlines()[-1].decode().split())


def ours(modules):
    return {name for name in modules if name.startswith(("vgdcore", "app."))}


def test_importing_the_package_loads_none_of_it():
    assert ours(loaded_by("import vgdcore")) == {"vgdcore", "vgdcore.lazy"}


@pytest.mark.parametrize("name", LAZY_PACKAGES)
def test_every_public_name_is_found_and_listed(name):
    package = import_module(name)
    folder = Path(package.__file__).parent
    for public in package.__all__:
        assert public in dir(package)
        assert not isinstance(getattr(package, public), ModuleType)
        # Importing that module would put it in the name's place.
        assert public not in {path.stem for path in folder.iterdir()}
    with pytest.raises(AttributeError, match=f"'{name}' has no attribute 'nothing'"):
        _ = package.nothing


def test_a_module_is_an_attribute_without_its_own_import():
    assert "vgdcore.keys" in loaded_by("import vgdcore; vgdcore.keys.__name__")


def test_solving_a_typed_maze_loads_no_other_reader_and_no_drawing(tmp_path):
    (maze := tmp_path / "level.txt").write_text("S..#\n.#.E\n")
    loaded = loaded_by(f"from vgdcore.cli.main import main; main(['solve', {str(maze)!r}])")
    unused = (
        *(f"vgdcore.{name}" for name in ("drawing", "exports", "generators", "grading", "index")),
        *(f"vgdcore.formats.{name}" for name in ("maps", "pictures", "paths.reader")),
        *("vgdcore.analysis.check", "vgdcore.cli.site", "http", "subprocess", "PIL"),
        *("vgdcore.search.distances", "vgdcore.search.recording", "shutil", "statistics"),
        "vgdcore.formats.signatures",
    )
    assert "vgdcore.formats.text" in loaded
    assert [name for name in loaded if name.startswith(unused)] == []
    assert len(ours(loaded)) <= 128


@pytest.mark.parametrize(
    ("entry", "budget", "unused"),
    [
        ("app.ui.main", 168, ("app.ui.panels", "app.ui.code", "app.code", "app.ui.files.opener")),
        ("app.solver.worker", 98, ("app.ui", "vgdcore.drawing.painter", "vgdcore.generators")),
    ],
)
def test_the_first_answer_in_the_page_waits_for_no_reader_export_or_panel(entry, budget, unused):
    loaded = loaded_by(
        "from unittest.mock import MagicMock\n"
        "sys.modules.update(dict.fromkeys(['js', 'pyodide', 'pyodide.ffi'], MagicMock()))\n"
        f"sys.path.insert(0, 'web')\nimport {entry}"
    )
    unused += tuple(f"vgdcore.{name}" for name in ("exports", "grading", "index", "analysis.check"))
    unused += tuple(f"vgdcore.formats.{name}" for name in ("maps", "pictures", "text"))
    assert [name for name in loaded if name.startswith(unused)] == []
    assert len(ours(loaded)) <= budget
