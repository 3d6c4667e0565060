"""Write the site into a folder, replacing what an earlier build wrote and nothing else."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath

from vgdcore.cli.site.runtime import SiteError
from vgdcore.formats.atomic import check_writable, write_atomically

# What the build wrote, in the format of sha256sum.
RECORD = "vgd-build.sha256"
_RECORD_HEADING = "# vgd build record 1: the files that the next build may replace\n"
# Version 1.0.0 left no record, but its service worker lists the site's files.
_LISTING = re.compile(
    r'^const FILES = \[(.*)\];\nconst PREFIX = "vgd-maze ".*\nconst CACHE = PREFIX \+ "(\w+)";',
    re.MULTILINE,
)


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Change nothing if one of `files` would replace a file that no build wrote as it stands."""
    root = Path(os.path.realpath(folder))
    earlier = _recorded(root) or _listed(root)
    wanted = {name: _checksum(content) for name, content in files.items()}
    changed = [name for name in files if _checksum_of(root, name) != wanted[name]]
    replaceable = (
        {*earlier, RECORD} if _text(root / RECORD).startswith(_RECORD_HEADING) else earlier
    )
    for name in (*reversed(changed), RECORD):
        for parent in PurePosixPath(name).parents[:-1]:
            if Path(os.path.realpath(root / parent)) != root / parent:
                raise SiteError(
                    "{link} is a link, and a build would write through it. Move the link, or "
                    "choose a new folder.",
                    link=folder / parent,
                )
        if os.path.lexists(root / name):
            if name not in replaceable:
                raise SiteError(
                    "{folder} holds another site, or one that was edited: a build would replace "
                    "its {name}. Move that file, or choose a new folder.",
                    folder=folder,
                    name=name,
                )
            check_writable(folder / name)
    root.mkdir(parents=True, exist_ok=True)
    # Both at first, so that the next build knows the files of one that was cut short.
    _record(root, [*earlier.items(), *wanted.items()])
    for name in changed:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(root / name, files[name])
    for name in earlier.keys() - files.keys():
        (root / name).unlink()
        with suppress(OSError):  # a folder stays while anything is in it
            for parent in PurePosixPath(name).parents[:-1]:
                (root / parent).rmdir()
    _record(root, wanted.items())


def _record(root: Path, checksums: Iterable[tuple[str, str]]) -> None:
    lines = (f"{checksum}  {name}\n" for name, checksum in checksums)
    write_atomically(root / RECORD, _RECORD_HEADING + "".join(lines))


def _recorded(root: Path) -> dict[str, str]:
    """The checksums of the recorded files that are still as they were written."""
    lines = re.findall(r"^(\w{64})  (.+)$", _text(root / RECORD), re.MULTILINE)
    return {name: checksum for checksum, name in lines if _checksum_of(root, name) == checksum}


def _listed(root: Path) -> dict[str, str]:
    if (root / RECORD).exists() or not (
        found := _LISTING.search(_text(root / "service-worker.js"))
    ):
        return {}
    names = re.findall(r'"((?:assets|runtime)-\w{12}/[^"]+)"', found[1])
    for name in ("index.html", "manifest.webmanifest"):
        if f"assets-{found[2]}/" in _text(root / name):
            names.append(name)
    checksums = {name: _checksum_of(root, name) for name in (*names, "service-worker.js")}
    return {name: checksum for name, checksum in checksums.items() if checksum}


def _checksum_of(root: Path, name: str) -> str | None:
    """None unless it is a plain file inside `root`: a build makes no links."""
    path = root / name
    is_inside = path.is_relative_to(root) and Path(os.path.realpath(path)) == path
    return _checksum(path.read_bytes()) if is_inside and path.is_file() else None


def _checksum(content: bytes) -> str:
    return sha256(content).hexdigest()


def _text(path: Path) -> str:
    return path.read_text("utf-8", "replace") if path.is_file() else ""
