"""The notices of the software that a built site passes on, from the packages' own files."""

from __future__ import annotations

import json
import sys
import sysconfig
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

from vgdcore.cli.site.python_code import WORKBOOK_PACKAGES
from vgdcore.cli.site.runtime import CDN_ENTRY_POINTS

NOTICES = "third-party-notices.txt"

_HEADING = "Third-party notices for VGD Maze\n\n"
_RULE = f"\n\n{'=' * 80}\n"
# Dependencies that only Node or a type checker loads.
_NEVER_SERVED = {"@types/emscripten", "argparse", "ws"}


def notices(runtime: Path) -> str:
    """For every package in the runtime's lock file, and for the Python inside Pyodide."""
    folders = _json(runtime / "package-lock.json")["packages"]
    # The lock file's first entry is our own.
    sections = dict.fromkeys(
        _package(runtime / folder)
        for folder in folders
        if folder and folder.removeprefix("node_modules/") not in _NEVER_SERVED
    )
    others = [_editor(runtime), *_workbook_packages()]
    opening = "This site includes the software below, whole or in part, under its own licences."
    return _RULE.join([_HEADING + opening, _python(runtime), *sections, *others]) + "\n"


def notices_for_cdn() -> str:
    opening = "This site includes only the software below, if any. The page loads the rest from:"
    sources = "\n".join([opening, *CDN_ENTRY_POINTS.values()])
    return _RULE.join([_HEADING + sources, *_workbook_packages()]) + "\n"


def _package(folder: Path) -> str:
    package = _json(folder / "package.json")
    author, source = package.get("author"), package.get("repository") or package.get("homepage")
    facts = {
        "Licence": package["license"],
        "Author": author.get("name") if isinstance(author, dict) else author,
        "Source": source["url"].removeprefix("git+") if isinstance(source, dict) else source,
    }
    if package["name"] == "pyodide":
        facts["Changes"] = "pyodide.asm.mjs has its function in brackets, to be compiled sooner"
    files = sorted(folder.glob("LICEN*"))
    if not files:
        facts["Terms"] = f"https://spdx.org/licenses/{package['license']}.html"
    return _section(f"{package['name']} {package['version']}", facts, files)


def _python(runtime: Path) -> str:
    version = _json(runtime / "node_modules/pyodide/pyodide-lock.json")["info"]["python"]
    facts = {
        "Licence": "Python-2.0",
        "Author": "Python Software Foundation",
        "Source": f"https://github.com/python/cpython/tree/v{version}",
        "Terms": f"https://docs.python.org/{version.rpartition('.')[0]}/license.html",
        "Changes": "Pyodide builds it for WebAssembly, and its library is byte-compiled here",
    }
    # Pyodide's package leaves Python's licence out, so the text is that of the Python at hand.
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = [place / "LICENSE.txt" for place in places]
    return _section(f"CPython {version}", facts, files)


def _editor(runtime: Path) -> str:
    """PyScript carries it as built files, so it is not in the lock file."""
    licences = runtime / "node_modules/@pyscript/core/src/3rd-party-licenses"
    facts = {"Licence": "MIT", "Source": "https://codemirror.net"}
    title = "CodeMirror, with Lezer, crelt, style-mod and w3c-keyname, as PyScript bundles them"
    return _section(title, facts, sorted(licences.glob("codemirror*.license.txt")))


def _workbook_packages() -> list[str]:
    """The site has them only if all are installed."""
    try:
        packages = [metadata.distribution(name) for name in WORKBOOK_PACKAGES]
    except metadata.PackageNotFoundError:
        return []
    sections = []
    for package in packages:
        facts = {"Licence": "MIT", "Source": f"https://pypi.org/project/{package.name}"}
        files = (Path(file.locate()) for file in package.files or () if "LICEN" in file.name)
        sections.append(_section(f"{package.name} {package.version}", facts, files))
    return sections


def _section(title: str, facts: Mapping[str, str | None], files: Iterable[Path]) -> str:
    lines = [title, *(f"{label}: {fact}" for label, fact in facts.items() if fact)]
    texts = (file.read_text("utf-8", "replace").strip("\n") for file in files if file.is_file())
    return "\n\n".join(["\n".join(lines), *dict.fromkeys(texts)])


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())
