"""The steps of a build that only Pyodide's own Python can take."""

import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from compression import zstd

Files = dict[str, bytes]

# Flags that say "don't look for a source to check against", and an empty hash.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
LIBRARY_SOURCES = "/library.zip"
# What Python imports before sitecustomize.
FIRST = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")
WITHOUT_DOCSTRINGS = 2


def archive(files: Files) -> bytes:
    """A zip that Python can import from, without compiling anything."""
    packed = BytesIO()
    with ZipFile(packed, "w") as target:
        for name, data in compiled(files).items():
            if name.endswith(".py"):
                name, data = name + "c", HEADER + data
            target.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()


def pack(files: Files, optimize: int = 0) -> bytes:
    """What `sitecustomize.Pack` reads."""
    # A higher level takes twice as long, to save less than 2%.
    return bytes(zstd.compress(marshal.dumps(compiled(files, optimize)), level=17))


def whole_library(files: Files) -> bytes:
    """All of the standard library, with `files` added."""
    return archive(files_in(LIBRARY_SOURCES) | files)


def used_library(files: Files) -> bytes:
    """The standard library as far as Pyodide, and the modules in `imports.txt`, load it.

    The other `files` are added. Every encoding is kept, as a user's file may name any.
    """
    for name in files.pop("imports.txt").decode().split():
        with suppress(ImportError):  # a name in a module, or a module that only a desktop has
            import_module(name)
    paths = (getattr(module, "__file__", None) or "" for module in sys.modules.values())
    loaded = {path.partition(".zip/")[2].removesuffix("c") for path in paths}
    files |= {
        name: source
        for name, source in files_in(LIBRARY_SOURCES).items()
        if name in loaded or name.startswith("encodings/")
    }
    first = {name: files.pop(name) for name in (*FIRST, "sitecustomize.py")}
    return archive(first | {"library.pack": pack(files, WITHOUT_DOCSTRINGS)})


def compiled(files: Files, optimize: int = 0) -> Files:
    return files | {
        name: marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=optimize))
        for name, source in files.items()
        if name.endswith(".py")
    }


def files_in(path: str) -> Files:
    with ZipFile(path) as source:
        return {name: source.read(name) for name in source.namelist()}
