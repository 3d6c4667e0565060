"""The examples in docstrings run, and every public function has one."""

import doctest
import inspect
from importlib import import_module
from pathlib import Path

import pytest

import vgdcore as vgd

ROOT = Path(__file__).resolve().parents[2]
MODULES = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "vgdcore").rglob("*.py")
    if ">>> " in path.read_text(encoding="utf-8")
)


@pytest.mark.parametrize("name", MODULES)
def test_examples(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    module = import_module(name)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    results = doctest.testmod(module, extraglobs={"vgd": vgd}, optionflags=flags)
    written = inspect.getsource(module).count(">>> ")
    assert (results.failed, results.attempted) == (0, written)


def test_every_public_function_has_an_example():
    values = {name: getattr(vgd, name) for name in vgd.__all__}
    functions = (name for name in values if inspect.isfunction(inspect.unwrap(values[name])))
    assert [name for name in functions if ">>> " not in (values[name].__doc__ or "")] == []
