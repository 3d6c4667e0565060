"""Assemble the static site from `web`, this package and the runtime."""

from __future__ import annotations

import json
from html import unescape
from pathlib import Path
from string import Template

from vgdcore.cli.site.first_screen import opening_fields
from vgdcore.cli.site.licences import NOTICES, notices, notices_for_cdn
from vgdcore.cli.site.python_code import python_assets, spare_archives
from vgdcore.cli.site.runtime import (
    CDN_ENTRY_POINTS,
    ENTRY_POINTS,
    WEB,
    digest,
    files_under,
    pyscripts_start,
)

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
    assets = {
        **python_assets(runtime),
        "styles.css": _styles(),
        **files_under(WEB / "scripts", "", "*.js"),
        **{path.name: path.read_bytes() for path in sorted(WEB.glob("icon[.-]*"))},
    }
    fragments = [*sorted(WEB.glob("*.html")), WEB / "icons.svg"]
    fields = {path.stem: _text(path.name) for path in fragments if path.stem != "index"}
    page, manifest, offline = map(
        _text, ("index.html", "manifest.webmanifest", "service-worker.js")
    )
    catalogues = _catalogues("".join([page, *fields.values()]))
    texts = (page, manifest, offline, runtime.name if runtime else "", *fields.values())
    version = digest([*assets.values(), *map(str.encode, texts)])
    folder = f"assets-{version}"
    files = {f"{folder}/{name}": content for name, content in assets.items()}
    files[NOTICES] = (notices(runtime) if runtime else notices_for_cdn()).encode()

    if runtime:
        urls = {name: f"./{runtime.name}/{path}" for name, path in ENTRY_POINTS.items()}
        urls |= {"python": f"./{folder}/python.pack", "library": f"./{folder}/library.zip"}
        files |= files_under(runtime / "site", f"{runtime.name}/", "*.*")
        # Scripts are imported and not fetched, so the progress bar never sees them.
        fetched = (".wasm", "/python.pack", "/library.zip")
        weight = sum(len(files[name]) for name in files if name.endswith(fetched))
    else:
        urls = {**CDN_ENTRY_POINTS, "python": f"./{folder}/python.zip"}
        weight = _CDN_RUNTIME_BYTES + len(assets["python.zip"])
    spare = spare_archives(runtime, folder, assets)
    settings = {"urls": urls, "spare": spare, "bytes": weight, "catalogues": catalogues}
    config = {
        "interpreter": f"./{folder}/interpreter.js",
        "plugins": [f"!{name}" for name in _UNUSED_PLUGINS],
    }
    fields |= opening_fields() | {
        "assets": folder,
        "version": version,
        "preloads": _preloads(folder, urls["pyodide"], runtime),
        "policy": _security_policy(from_cdn=runtime is None),
        "settings": json.dumps(settings, ensure_ascii=False).replace("<", r"\u003c"),
        "config": json.dumps(config),
        "files": json.dumps(["./", "manifest.webmanifest", *files]),
    }
    templates = {"manifest.webmanifest": manifest, "service-worker.js": offline, "index.html": page}
    return files | {
        name: Template(text).substitute(fields).encode() for name, text in templates.items()
    }


def _preloads(folder: str, pyodide: str, runtime: Path | None) -> str:
    """Links to the modules of a start, so that none is fetched only when another names it."""
    own = (f"{folder}/{name}.js" for name in ("settings", "language", "interpreter", "python"))
    modules = [*own, pyodide, pyodide.replace(".mjs", ".asm.mjs")]
    modules += pyscripts_start(runtime) if runtime else []
    return "\n  ".join(f'<link rel="modulepreload" href="{url}">' for url in modules)


def _styles() -> bytes:
    styles = files_under(WEB / "styles", "", "*.css")
    return b"\n".join([*(styles.pop(f"{name}.css") for name in _BASE_STYLES), *styles.values()])


def _security_policy(from_cdn: bool) -> str:
    folders = (url.rpartition("/")[0] + "/" for url in CDN_ENTRY_POINTS.values())
    own = " ".join(["'self'", *folders]) if from_cdn else "'self'"
    return (
        f"default-src 'none'; script-src {own} 'wasm-unsafe-eval'; connect-src {own}; "
        "style-src 'self'; img-src 'self' blob:; worker-src 'self'; manifest-src 'self'; "
        "base-uri 'none'; form-action 'none'"
    )


def _catalogues(markup: str) -> dict[str, dict[str, str]]:
    """For each language, the translations of the page's own text, which can't wait for Python."""
    text = unescape(markup)
    catalogues: dict[str, dict[str, str]] = {}
    for path in sorted((WEB / "app/locales").glob("*/*.json")):
        entries = json.loads(path.read_bytes()).items()
        catalogue = catalogues.setdefault(path.parent.name, {})
        catalogue |= {english: own for english, own in entries if english in text}
    return catalogues


def _text(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
