"""A maze and its path as PNG, by the standard library alone.

The picture carries the maze's JSON document in a chunk, so it opens as the maze that it shows.
"""

from __future__ import annotations

from collections.abc import Sequence

from vgdcore.drawing.layout import Layout
from vgdcore.drawing.painting import raster_of
from vgdcore.drawing.scene import answer_scene
from vgdcore.formats.codecs.png import RGB, document_png
from vgdcore.formats.saved.document import write_document
from vgdcore.grid import Cell
from vgdcore.maze import Maze


def to_png(
    maze: Maze, path: Sequence[Cell] = (), *, shortest: Sequence[Cell] | None = None
) -> bytes:
    """A picture for a slide: the maze, its endpoints, and the path with its exact length.

    Give `shortest` if an inexact search found the path. The picture then shows its excess.
    """
    return png_of(Layout(answer_scene(maze, path, shortest)), maze)


def png_of(layout: Layout, maze: Maze) -> bytes:
    return maze_png(maze, layout.width, layout.height, RGB, raster_of(layout).pixels)


def maze_png(maze: Maze, width: int, height: int, kind: int, pixels: bytes | bytearray) -> bytes:
    """Pixels of PNG's colour type `kind`, as a file that opens as the maze."""
    return document_png(write_document(maze).encode(), width, height, kind, pixels)
