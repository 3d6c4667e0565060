"""The ways to get the product: a bare checkout, a wheel, and a git URL."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import zipfile
from importlib.metadata import distributions
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from tests.project.strings import ROOT
from tests.serving import running
from tests.systems import needs
from vgdcore.cli.main import main
from vgdcore.cli.site.assembly import site_files
from vgdcore.cli.site.cache import local_runtime
from vgdcore.cli.site.runtime import CDN_ENTRY_POINTS
from vgdcore.cli.site.server import listen

# Without site-packages, so with the standard library alone.
SERVE = [sys.executable, "-S", ROOT / "serve.py", "--no-browser"]


def fetch(url):
    with urlopen(url) as response:
        return response.read().decode(errors="replace")


def test_serve_moves_on_from_a_busy_port_and_serves_only_the_site():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with running([*SERVE, "--port", str(port)]) as (address, said):
            assert f"Port {port} is busy" in said
            assert re.fullmatch(rf"http://127\.0\.0\.1:(?!{port}/)\d+/", address)
            assert 'data-testid="canvas"' in fetch(address + "?from=test")
            with pytest.raises(HTTPError, match="404"):
                fetch(address + "serve.py")


@needs("npm")
def test_a_build_replaces_only_an_earlier_build(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", str(tmp_path)]) == 2
    assert "holds another site" in capsys.readouterr().err
    earlier = shutil.copytree(ROOT / "tests/fixtures/build-without-record", tmp_path / "earlier")
    (old_assets,) = earlier.glob("assets-*")
    (earlier / "CNAME").write_text("maze.example")
    assert main(["build", str(earlier)]) == 0
    assert not old_assets.exists()
    assert (earlier / "CNAME").exists()
    assert "https://" not in (earlier / "index.html").read_text(encoding="utf-8")


@needs("npm")
def test_the_notices_name_each_package_and_quote_its_licence():
    with local_runtime() as runtime:
        notices = site_files(runtime)["third-party-notices.txt"].decode()
        for name in ("@pyscript/core", "polyscript", "js-yaml"):
            licence = runtime / "node_modules" / name / "LICENSE"
            assert licence.read_text(encoding="utf-8").strip() in notices
    pinned = json.loads((ROOT / "web/package.json").read_bytes())["dependencies"]
    for name, version in pinned.items():
        assert f"\n{name} {version}\nLicence: " in notices
    assert re.search(r"\nCPython 3\.\d+\.\d+\n", notices)
    for words in ("MPL-2.0", "github.com/pyodide/pyodide", "Marijn Haverbeke", "2010 openpyxl"):
        assert words in notices


def test_a_build_without_npm_says_so(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert main(["build", str(tmp_path / "site")]) == 2
    assert "needs Node.js and npm" in capsys.readouterr().err


def wheel(folder):
    """It is made from the source archive. That a build needs no other tools, `git_url` shows."""
    build = ["build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run([sys.executable, "-m", *build], check=True)
    (built,) = folder.glob("*.whl")
    names = zipfile.ZipFile(built).namelist()
    assert "vgdcore/py.typed" in names
    assert not [name for name in names if "node_modules" in name or name.startswith("tests")]
    return built


def git_url(folder):
    """A repository of the working tree, so that the test doesn't depend on what is committed."""
    for name in ("vgdcore", "web"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "test"]):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
    return f"git+{folder.as_uri()}"


@needs("npm")
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_works_outside_the_checkout(source, tmp_path, monkeypatch):
    target = tmp_path / "installed"
    install = ["pip", "install", "--quiet", "--no-deps", "--no-compile", "--target", target]
    subprocess.run([sys.executable, "-m", *install, source(tmp_path / "source")], check=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", os.fspath(target))
    # On Windows the script is a program, which can't be given -S.
    vgd = [sys.executable, "-S", *(["-m", "vgdcore"] if os.name == "nt" else [target / "bin/vgd"])]
    solved = subprocess.check_output([*vgd, "solve", "-", "--json"], input=b"S..\n..E\n")
    assert json.loads(solved)["length"] == {"a": 1, "b": 1}
    (installed,) = distributions(path=[os.fspath(target)])
    assert subprocess.check_output([*vgd, "--version"], text=True) == f"vgd {installed.version}\n"
    subprocess.run([*vgd, "build", "site"], check=True)
    with running([*vgd, "serve", "--port", "0", "--no-browser"]) as (address, _):
        assert fetch(address) == (tmp_path / "site/index.html").read_text(encoding="utf-8")


def test_an_old_python_is_told_which_version_it_needs():
    program = "import runpy, sys; sys.version_info = 3, 9, 6\n"
    program += "runpy.run_path('serve.py', {}, '__main__')"
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert done.stderr.startswith("VGD Maze needs Python 3.10 or later, and this is 3.9.")


def test_the_cdn_gives_the_pinned_versions():
    pinned = json.loads((ROOT / "web/package.json").read_bytes())["dependencies"]
    assert f"/v{pinned['pyodide']}/" in CDN_ENTRY_POINTS["pyodide"]
    assert f"@{pinned['js-yaml']}/" in CDN_ENTRY_POINTS["yaml"]


def test_the_server_starts_without_looking_up_a_name(monkeypatch):
    monkeypatch.delattr(socket, "getfqdn")
    with listen(0, {}) as server:
        assert server.port
