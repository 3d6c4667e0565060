"""A damaged cache mends itself. Fetching takes a minute, so a small runtime stands in for npm's."""

import shutil
from pathlib import Path

import pytest

from vgdcore.cli import serve
from vgdcore.cli.main import main
from vgdcore.cli.site import assembly, cache, python_code
from vgdcore.cli.site.runtime import WHOLE_LIBRARY, SiteError, zipped

WASM = "site/pyodide/pyodide.asm.wasm"
RUNTIME = {
    WASM: "wasm",
    "site/pyscript/core.js": "script",
    "package-lock.json": '{"packages": {"": {}, "node_modules/a": {}}}',
    "node_modules/a/package.json": '{"name": "a", "version": "1.2", "license": "MIT"}',
    "node_modules/a/LICENSE": "The terms of a.",
    "node_modules/pyodide/pyodide.mjs": "script",
    "node_modules/pyodide/pyodide-lock.json": '{"info": {"python": "3.14.2"}}',
}


@pytest.fixture
def fetches(tmp_path, monkeypatch):
    made = []

    def fetch(folder):
        made.append(folder)
        for name, text in RUNTIME.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        (folder / "site" / WHOLE_LIBRARY).write_bytes(zipped({"os.pyc": b""}))

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", "cache")
    monkeypatch.setattr(cache, "fetch", fetch)
    monkeypatch.setattr(cache, "has_npm", lambda: True)
    monkeypatch.setattr(cache, "byte_compiled", lambda runtime, step, sources: b"compiled")
    monkeypatch.setattr(python_code, "_our_sources", dict)
    monkeypatch.setattr(python_code, "_installed", lambda packages: {"openpyxl/a.py": b""})
    monkeypatch.setattr(assembly, "_catalogues", lambda markup: {})
    return made


def built(name):
    assert main(["build", name]) == 0
    return (Path(name) / "vgd-build.sha256").read_text()


def emptied(folder):
    shutil.rmtree(folder)
    folder.mkdir()


def made_a_file(folder):
    shutil.rmtree(folder)
    folder.touch()


DAMAGE = {
    "no site": lambda folder: shutil.rmtree(folder / "site"),
    "empty wasm": lambda folder: (folder / WASM).write_text(""),
    "altered wasm": lambda folder: (folder / WASM).write_text("wasn"),
    "stray file": lambda folder: (folder / "site/stray.js").touch(),
    "no compiler": lambda folder: (folder / "node_modules/pyodide/pyodide.mjs").unlink(),
    "no licence": lambda folder: (folder / "node_modules/a/LICENSE").unlink(),
    "empty folder": emptied,
    "a file": made_a_file,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_runtime_is_fetched_again_once(fetches, damage, capsys):
    sound = built("first")
    (folder,) = Path("cache/vgd-maze").iterdir()
    DAMAGE[damage](folder)
    assert built("second") == built("third") == sound
    assert len(fetches) == 2
    assert "damaged" in capsys.readouterr().err
    assert list(folder.parent.iterdir()) == [folder]


@pytest.mark.parametrize("kept", [0, -1])
def test_damaged_byte_code_is_compiled_again(fetches, kept):
    sound = built("first")
    (file,) = Path("cache").rglob("pack-*")
    file.write_bytes(file.read_bytes()[:kept])
    assert built("second") == sound
    assert len(fetches) == 1


def test_without_npm_a_damaged_runtime_is_no_runtime(fetches, monkeypatch, capsys):
    built("first")
    DAMAGE["empty wasm"](*Path("cache/vgd-maze").iterdir())
    monkeypatch.setattr(cache, "has_npm", lambda: False)
    assert main(["build", "second"]) == 2
    assert "needs Node.js and npm" in capsys.readouterr().err
    assert not Path("second").exists()
    assert b"https://" in serve._site()["index.html"]


def test_a_cache_that_cannot_be_made_stops_nothing(fetches, capsys):
    Path("cache").write_text("a file")
    assert "pyodide.asm.wasm" in built("site")
    assert b"wasm" in serve._site().values()
    assert "can't be kept" in capsys.readouterr().err
    assert not any(folder.parent.parent.exists() for folder in fetches)


def test_a_failed_fetch_leaves_nothing_and_the_page_uses_the_cdn(fetches, monkeypatch, capsys):
    def fail(folder):
        folder.mkdir()
        raise SiteError("npm failed")

    monkeypatch.setattr(cache, "fetch", fail)
    assert b"https://pyscript.net" in serve._site()["third-party-notices.txt"]
    assert "npm failed" in capsys.readouterr().err
    assert list(Path("cache/vgd-maze").iterdir()) == []
