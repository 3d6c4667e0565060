"""Writing a file so that it is never seen half written."""

from __future__ import annotations

import errno
import os
from contextlib import suppress
from pathlib import Path

_MOST_LINKS = 40


def descriptor_named(path: str | os.PathLike[str]) -> int | None:
    """The number of the open file that a name such as /dev/fd/3 or /dev/stderr stands for."""
    step, descriptors = Path(path), os.path.realpath("/dev/fd")
    for _ in range(_MOST_LINKS):
        if step.name.isdecimal() and os.path.realpath(step.parent) == descriptors:
            return int(step.name)
        if not step.is_symlink():
            break
        step = step.parent / step.readlink()
    return None


def check_writable(path: str | os.PathLike[str]) -> None:
    """Raise an OSError for a folder, a read-only file, or a file whose folder is missing."""
    target = Path(os.path.realpath(path))
    if not target.parent.is_dir():
        raise OSError(errno.ENOENT, "There is no such folder", os.fspath(path))
    if target.is_dir():
        raise OSError(errno.EISDIR, "This is a folder", os.fspath(path))
    # Renaming over a file asks nothing of its mode, and for root neither does os.access.
    if target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
        raise OSError(errno.EACCES, "This file is read-only", os.fspath(path))


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace the file with `content` (text as UTF-8), or leave it as it was.

    It keeps its owner and its mode. A descriptor, a pipe or a device is written to instead.
    """
    data = content.encode() if isinstance(content, str) else content
    try:
        if (descriptor := descriptor_named(path)) is not None:
            with open(descriptor, "wb", closefd=False) as file:
                file.write(data)
        elif Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)
        else:
            check_writable(path)
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".vgd-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            can_stand_in = not target.exists() or _takes_rights(draft, target.stat())
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if can_stand_in:
            draft.replace(target)
            return
    finally:
        if draft.exists():
            draft.unlink()
    # Only root may give a file away. The draft has shown that there is room for the content.
    target.write_bytes(data)


def _takes_rights(draft: Path, wanted: os.stat_result) -> bool:
    """Whether the draft could be given the owner that is `wanted`. It gets the mode anyway."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, wanted.st_uid, wanted.st_gid)
    draft.chmod(wanted.st_mode)
    found = draft.stat()
    return (found.st_uid, found.st_gid) == (wanted.st_uid, wanted.st_gid)
