"""Assemble the static site from `web`, this package and the runtime."""

from __future__ import annotations

import json
from io import BytesIO
from pathlib import Path
from string import Template
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from vgdcore.cli.site.cache import compiled
from vgdcore.cli.site.first_screen import opening_fields
from vgdcore.cli.site.notices import NOTICES, notices, notices_for_cdn
from vgdcore.cli.site.runtime import CDN_ENTRY_POINTS, ENTRY_POINTS, PACKAGE, WEB, digest

# The styles that the others build on, and so may override.
_BASE_STYLES = ("theme", "controls", "layout")
_UNUSED_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)
# What the CDN's runtime weighs, for the progress bar.
_CDN_RUNTIME_BYTES = 12_250_000


def site_files(runtime: Path | None) -> dict[str, bytes]:
    """Every file of the site, by its path. With no runtime, the page loads one from the CDN."""
    sources = _python_sources()
    assets = {
        "python.zip": compiled(runtime, sources) if runtime else sources,
        "styles.css": _styles(),
        **_files_under(WEB / "scripts", "", "*.js"),
        **{path.name: path.read_bytes() for path in sorted(WEB.glob("icon[.-]*"))},
    }
    fragments = [*sorted(WEB.glob("*.html")), WEB / "icons.svg"]
    fields = {path.stem: _text(path.name) for path in fragments if path.stem != "index"}
    page, manifest, offline = map(
        _text, ("index.html", "manifest.webmanifest", "service-worker.js")
    )
    texts = (page, manifest, offline, runtime.name if runtime else "", *fields.values())
    version = digest([*assets.values(), *map(str.encode, texts)])
    folder = f"assets-{version}"
    files = {f"{folder}/{name}": content for name, content in assets.items()}
    files[NOTICES] = (notices(runtime) if runtime else notices_for_cdn()).encode()

    if runtime:
        entry_points = {name: f"./{runtime.name}/{path}" for name, path in ENTRY_POINTS.items()}
        borrowed = _files_under(runtime / "site", f"{runtime.name}/", "*.*")
        files |= borrowed
        # Scripts are imported and not fetched, so the progress bar never sees them.
        weight = sum(len(borrowed[name]) for name in borrowed if name.endswith(("wasm", "zip")))
    else:
        entry_points, weight = CDN_ENTRY_POINTS, _CDN_RUNTIME_BYTES
    python = f"./{folder}/python.zip"
    settings = {**entry_points, "python": python, "bytes": weight + len(assets["python.zip"])}
    config = {
        "interpreter": entry_points["pyodide"],
        "files": {python: "/python.zip"},
        "plugins": [f"!{name}" for name in _UNUSED_PLUGINS],
    }
    fields |= opening_fields() | {
        "assets": folder,
        "version": version,
        "policy": _security_policy(from_cdn=runtime is None),
        "settings": json.dumps(settings),
        "config": json.dumps(config),
        "files": json.dumps(["./", "manifest.webmanifest", *files]),
    }
    templates = {"manifest.webmanifest": manifest, "service-worker.js": offline, "index.html": page}
    return files | {
        name: Template(text).substitute(fields).encode() for name, text in templates.items()
    }


def _styles() -> bytes:
    styles = _files_under(WEB / "styles", "", "*.css")
    return b"\n".join([*(styles.pop(f"{name}.css") for name in _BASE_STYLES), *styles.values()])


def _security_policy(from_cdn: bool) -> str:
    folders = (url.rpartition("/")[0] + "/" for url in CDN_ENTRY_POINTS.values())
    own = " ".join(["'self'", *folders]) if from_cdn else "'self'"
    return (
        f"default-src 'none'; script-src {own} 'wasm-unsafe-eval'; connect-src {own}; "
        "style-src 'self'; img-src 'self'; worker-src 'self'; manifest-src 'self'; "
        "base-uri 'none'; form-action 'none'"
    )


def _python_sources() -> bytes:
    core = _files_under(PACKAGE, "vgdcore/", "*.py")
    desktop_only = ("vgdcore/cli/", "vgdcore/web/", "vgdcore/__main__")
    sources = {name: code for name, code in core.items() if not name.startswith(desktop_only)}
    sources |= _files_under(WEB / "app", "app/", "*.py", "*.json")
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in sources.items():
            # ZipInfo's fixed date makes equal sources give equal bytes.
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()


def _files_under(folder: Path, prefix: str, *patterns: str) -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns for path in folder.rglob(pattern))
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _text(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
