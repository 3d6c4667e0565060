"""The browser's runtime, PyScript and Pyodide: its files, fetched with npm and byte-compiled."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
from collections.abc import Iterable
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from vgdcore.errors import VgdError

PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the page inside the package; a checkout has it alongside.
WEB = PACKAGE / "web" if (PACKAGE / "web").is_dir() else PACKAGE.parent / "web"

ENTRY_POINTS = {
    "pyscript": "pyscript/core.js",
    "pyodide": "pyodide/pyodide.mjs",
    "yaml": "js-yaml/js-yaml.esm.min.mjs",
}
CDN_ENTRY_POINTS = {
    "pyscript": "https://pyscript.net/releases/2026.7.3/core.js",
    "pyodide": "https://cdn.jsdelivr.net/pyodide/v314.0.8/full/pyodide.mjs",
    "yaml": "https://cdn.jsdelivr.net/npm/js-yaml@5.6.1/dist/browser/js-yaml.esm.min.mjs",
}

# PyScript waits for its plugins even when they are off.
_PYSCRIPTS_START = (
    "core*.js deprecations-*.js donkey-*.js error-*.js py-editor-*.js py-game-*.js py-terminal-*.js"
)
# A function in brackets is compiled as its file arrives, and not later by the page's busy thread.
_COMPILED_EARLY = (rb"(?s)\A(async function .*)export default \w+;", rb"export default(\1);")
# Each folder of the runtime: where in node_modules its files come from, and their patterns.
_SHIPPED = {
    # PyScript's CodeMirror is our code editor.
    "pyscript": (
        "@pyscript/core/dist",
        f"{_PYSCRIPTS_START} pyodide_graph-*.js codemirror*.js index-*.js",
    ),
    "pyodide": ("pyodide", "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm"),
    "js-yaml": ("js-yaml/dist/browser", "js-yaml.esm.min.mjs"),
}
WHOLE_LIBRARY = "pyodide/python_stdlib.zip"

# Contents by path.
SiteFiles: TypeAlias = dict[str, bytes]


class SiteError(VgdError):
    """The site can't be built or served."""


def has_npm() -> bool:
    return bool(shutil.which("npm") and shutil.which("node"))


def digest(parts: Iterable[bytes]) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:12]


def runtime_name() -> str:
    """It changes with all that decides the runtime's files, as browsers keep those for ever."""
    scripts = files_under(WEB / "scripts", "", "*.mjs", "*.py")
    recipe = [(WEB / "package-lock.json").read_bytes(), *scripts.values()]
    return f"runtime-{digest([*recipe, repr((_SHIPPED, _COMPILED_EARLY)).encode()])}"


def fetch(folder: Path) -> None:
    """Make `folder`, with the pinned packages in `node_modules` and what is served in `site`."""
    folder.mkdir()
    for name in ("package.json", "package-lock.json"):
        shutil.copyfile(WEB / name, folder / name)
    _run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)
    modules, site = folder / "node_modules", folder / "site"
    for name, (source, patterns) in _SHIPPED.items():
        (site / name).mkdir(parents=True)
        for pattern in patterns.split():
            for file in (modules / source).glob(pattern):
                shutil.copyfile(file, site / name / file.name)
    machine = site / "pyodide/pyodide.asm.mjs"
    machine.write_bytes(re.sub(*_COMPILED_EARLY, machine.read_bytes()))
    # The page installs no packages, and need not wait for the list of them.
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}
    (site / "pyodide/pyodide-lock.json").write_text(json.dumps(lock))
    (site / WHOLE_LIBRARY).write_bytes(byte_compiled(folder, "whole_library", sitecustomize()))


def pyscripts_start(runtime: Path) -> list[str]:
    """The addresses of the modules that PyScript would fetch, one after another, as it starts."""
    folder = f"./{runtime.name}/pyscript/"
    return list(files_under(runtime / "site/pyscript", folder, *_PYSCRIPTS_START.split()))


def sitecustomize() -> SiteFiles:
    """The module that lets the runtime import from a pack."""
    return files_under(WEB / "scripts", "", "sitecustomize.py")


def byte_compiled(runtime: Path, step: str, sources: SiteFiles) -> bytes:
    """What that function of `scripts/compile.py` makes of the sources. It takes Node."""
    script, interpreter = WEB / "scripts/compile.mjs", runtime / "node_modules/pyodide/pyodide.mjs"
    with TemporaryDirectory() as scratch:
        source, target = Path(scratch) / "source.zip", Path(scratch) / "target"
        source.write_bytes(zipped(sources))
        # Once the standard library is compiled, Python starts from it in half the time.
        library = filter(Path.exists, [runtime / "site" / WHOLE_LIBRARY])
        _run("node", script, interpreter, step, source, target, *library, cwd=runtime)
        return target.read_bytes()


def files_under(folder: Path, prefix: str, *patterns: str) -> SiteFiles:
    paths = sorted(path for pattern in patterns for path in folder.rglob(pattern))
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def zipped(files: SiteFiles) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            # ZipInfo's fixed date makes equal sources give equal bytes.
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()


def _run(program: str, *arguments: str | Path, cwd: Path) -> None:
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise SiteError("{program} failed:\n{output}", program=program, output=done.stderr[-2000:])
