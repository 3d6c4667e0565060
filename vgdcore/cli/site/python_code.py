"""The Python that the page loads: ours, and as much of the standard library as ours imports."""

from __future__ import annotations

import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from vgdcore.cli.site.cache import compiled
from vgdcore.cli.site.runtime import (
    PACKAGE,
    WEB,
    WHOLE_LIBRARY,
    SiteFiles,
    files_under,
    sitecustomize,
    zipped,
)

# What reads workbooks. Few visitors need it, so it is fetched when it is first imported.
WORKBOOK_PACKAGES = ("openpyxl", "et_xmlfile")
_WORKBOOKS = "workbooks.zip"
_IMPORT = re.compile(rb"^ *(?:from ([\w.]+) )?import ([\w., ]+|\([^)]*)", re.MULTILINE)
# What `ast.unparse` imports only when it is called.
_IMPORTED_LATE = {b"_ast_unparse"}
_DESKTOP_ONLY = ("vgdcore/cli/", "vgdcore/web/", "vgdcore/__main__")


def python_assets(runtime: Path | None) -> SiteFiles:
    """Our code, the reader of workbooks if it is installed, and with a runtime `library.zip`."""
    ours, workbooks = _our_sources(), _installed(WORKBOOK_PACKAGES)
    if runtime is None:
        spare = {_WORKBOOKS: zipped(workbooks)} if workbooks else {}
        return {"python.zip": zipped(ours | sitecustomize()), **spare}
    imports = _imports_in([*ours.values(), *workbooks.values()]) | _IMPORTED_LATE
    library = sitecustomize() | {"imports.txt": b"\n".join(sorted(imports))}
    # PyScript imports its package of helpers at every start, and we use none of them.
    library["pyscript.py"] = b""
    steps = {"python.pack": ("pack", ours), "library.zip": ("used_library", library)}
    if workbooks:
        steps[_WORKBOOKS] = "archive", workbooks
    with ThreadPoolExecutor() as pool:
        started = {name: pool.submit(compiled, runtime, *step) for name, step in steps.items()}
    return {name: step.result() for name, step in started.items()}


def spare_archives(runtime: Path | None, folder: str, assets: SiteFiles) -> dict[str, str]:
    """The address of each zip that is fetched only if a module is missed, and its packages."""
    spare = {}
    if runtime:
        with ZipFile(runtime / "site" / WHOLE_LIBRARY) as library:
            packages = {re.split(r"[/.]", name)[0] for name in library.namelist()}
        spare[f"./{runtime.name}/{WHOLE_LIBRARY}"] = " ".join(sorted(packages))
    if _WORKBOOKS in assets:
        spare[f"./{folder}/{_WORKBOOKS}"] = " ".join(WORKBOOK_PACKAGES)
    return spare


def _our_sources() -> SiteFiles:
    core = files_under(PACKAGE, "vgdcore/", "*.py")
    sources = {name: code for name, code in core.items() if not name.startswith(_DESKTOP_ONLY)}
    return sources | files_under(WEB / "app", "app/", "*.py", "*.json")


def _installed(packages: Iterable[str]) -> SiteFiles:
    """The sources of all the packages, or none if one of them is not installed."""
    files: SiteFiles = {}
    for name in packages:
        if not (spec := find_spec(name)) or not spec.origin:
            return {}
        files |= files_under(Path(spec.origin).parent, f"{name}/", "*.py")
    return files


def _imports_in(sources: Iterable[bytes]) -> set[bytes]:
    """All that the import statements could mean as a module, except for our own."""
    names = set()
    for source in sources:
        for module, listed in _IMPORT.findall(source):
            for name in re.findall(rb"(?:^|[(,])\s*([\w.]+)", listed):
                names.add(module + b"." + name if module else name)
    return {name for name in names if not name.startswith((b".", b"app.", b"vgdcore"))}
