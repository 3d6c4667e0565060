"""Reading and writing mazes, paths and pictures."""

from vgdcore.formats.load import load, loads
from vgdcore.formats.options import MAX_CELLS, ReadOptions
from vgdcore.formats.reading import AmbiguousError, Choice, MissingFileError, Reading

__all__ = [
    "MAX_CELLS",
    "AmbiguousError",
    "Choice",
    "MissingFileError",
    "ReadOptions",
    "Reading",
    "load",
    "loads",
]
