"""The runtime is kept between runs. Whatever is kept is checked before use, and made again."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from vgdcore.cli.output.printing import tell
from vgdcore.cli.site.runtime import SiteFiles, byte_compiled, digest, fetch, has_npm, runtime_name
from vgdcore.formats.atomic import write_atomically

# All that a build serves, runs, or reads for the notices.
_CHECKED = (
    *("site/**/*", "node_modules/pyodide/*"),
    *("package-lock.json", "**/package.json", "**/LICEN*", "**/*.license.txt"),
)
_SEAL = "checksum"


@contextmanager
def local_runtime() -> Iterator[Path | None]:
    """The folder whose `site` holds the runtime's files, or None if there is no way to get them."""
    with ExitStack() as stack:
        try:
            cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
            runtime = _runtime_in(cache.absolute() / "vgd-maze")
        except (OSError, RuntimeError) as error:  # the latter where there is no home
            tell(f"The runtime can't be kept for next time: {error}")
            runtime = _runtime_in(Path(stack.enter_context(TemporaryDirectory())))
        yield runtime


def compiled(runtime: Path, step: str, sources: SiteFiles) -> bytes:
    """The result of `byte_compiled`, which is kept for the next time."""
    kept = runtime / f"{step}-{digest([*map(str.encode, sources), *sources.values()])}"
    with suppress(OSError):
        checksum, _, content = kept.read_bytes().partition(b"\n")
        if checksum == digest([content]).encode():
            return content
    content = byte_compiled(runtime, step, sources)
    with suppress(OSError):
        write_atomically(kept, digest([content]).encode() + b"\n" + content)
    return content


def _runtime_in(cache: Path) -> Path | None:
    folder = cache / runtime_name()
    if _is_intact(folder):
        return folder
    if not has_npm():
        return None
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as scratch:
        if os.path.lexists(folder):
            tell("The page's Python runtime is damaged in the cache. Fetching it again with npm.")
        else:
            tell("Fetching the page's Python runtime with npm.")
        fetched = Path(scratch) / "fetched"
        fetch(fetched)
        (fetched / _SEAL).write_bytes(_checksum(fetched))
        # Another process may have finished first, and be using its copy.
        if not _is_intact(folder):
            with suppress(FileNotFoundError):
                folder.rename(Path(scratch) / "damaged")
            fetched.rename(folder)
    return folder


def _is_intact(folder: Path) -> bool:
    try:
        return (folder / _SEAL).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _checksum(folder: Path) -> bytes:
    files = sorted(path for pattern in _CHECKED for path in folder.glob(pattern) if path.is_file())
    names = (os.fsencode(path.relative_to(folder)) for path in files)
    return digest([*names, *map(Path.read_bytes, files)]).encode()
