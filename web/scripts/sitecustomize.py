"""Where the page's Python finds its modules. Python runs this before Pyodide's own imports.

A pack is all the files of a zip, byte-compiled and compressed as one. It is half the size of the
zip, and a module loads from it in half the time. Only built-in modules can be imported up here.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec

from _zstd import ZstdDecompressor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType


class Pack:
    """The finder and loader of a pack's modules and data."""

    def __init__(self, content: bytes) -> None:
        self._files: dict[str, bytes] = marshal.loads(ZstdDecompressor().decompress(content))

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}/__init__.py", True), (f"{stem}.py", False)):
            if file in self._files:
                spec = ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """A plain module will do."""

    def exec_module(self, module: "ModuleType") -> None:
        exec(marshal.loads(self._files[str(module.__file__)]), vars(module))

    def get_data(self, file: str) -> bytes:
        return self._files[file]


class Spare:
    """The finder of a zip on the site, which is fetched when one of its `packages` is missed."""

    def __init__(self, url: str, packages: str) -> None:
        self._url, self._packages = url, packages.split()

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        package = name.partition(".")[0]
        if package not in self._packages:
            return None
        from pathlib import Path
        from zipimport import zipimporter

        if package in sys.stdlib_module_names:
            # The page goes on, but no test passes with an error in its console.
            print(f"The build left {name} out of the page's standard library.", file=sys.stderr)
        archive = Path("/", self._url.rpartition("/")[2])
        if not archive.exists():
            archive.write_bytes(_fetched(self._url))
        return zipimporter(str(archive.joinpath(*name.split(".")[:-1]))).find_spec(name)


def _fetched(url: str) -> bytes:
    """The file at `url`, at once: an import can't wait for a promise."""
    import js

    request = js.XMLHttpRequest.new()
    request.open("GET", url, False)
    # Such a request gives only text. In this encoding, each character's low byte is the file's.
    request.overrideMimeType("text/plain; charset=x-user-defined")
    request.send()
    if request.status != 200:
        raise OSError(f"{url}: HTTP {request.status}")
    return str(request.responseText).encode("utf-16-le")[::2]


def add_pack(content: bytes) -> None:
    # After the finders of built-in and frozen modules, and before the one that reads folders.
    sys.meta_path.insert(2, Pack(content))


def add_spare(url: str, packages: str) -> None:
    sys.meta_path.append(Spare(url, packages))


try:  # noqa: SIM105 (contextlib is in the pack)
    add_pack(__loader__.get_data("library.pack"))  # type: ignore[name-defined]
except OSError:
    pass  # This is the whole standard library, which needs no pack.
