"""The answer, drawn on the user's own picture."""

from __future__ import annotations

from collections.abc import Sequence

from vgdcore.drawing import png
from vgdcore.drawing.lettering import Point
from vgdcore.drawing.palette import GOAL, PAPER, PATH, START
from vgdcore.drawing.raster import Raster
from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.paths.reader import cells_of
from vgdcore.frame import Frame
from vgdcore.grid import Cell, Grid
from vgdcore.maze import Maze

_RGBA = 6
_OPAQUE = "#ffffff"
_MAX_STROKED_TURNS = 2000


def solved_png(picture: Picture, maze: Maze, path: Sequence[Cell] = ()) -> bytes:
    """The picture that `maze` was read from, at its own size, with the path and its ends on it."""
    path, rgba = cells_of(path), bytearray(picture.rgba)
    raster = Raster(picture.width, picture.height, PAPER)
    for channel in range(3):
        raster.pixels[channel::3] = rgba[channel::4]
    _draw(raster, maze, path)
    for channel in range(3):
        rgba[channel::4] = raster.pixels[channel::3]
    if (alpha := rgba[3::4]).count(255) < len(alpha):
        raster.pixels[::3] = alpha
        _draw(raster, maze, path, _OPAQUE)
        rgba[3::4] = raster.pixels[::3]
    return png.maze_png(maze, raster.width, raster.height, _RGBA, rgba)


def _draw(raster: Raster, maze: Maze, path: Sequence[Cell], only_colour: str = "") -> None:
    frame = maze.frame or Frame.pixels()
    scale, corners = float(frame.scale), _corners(path)
    # Where a corridor is a pixel or two wide, a wider line would hide the walls.
    by_cell = scale <= 3 and _is_hemmed_in(maze.grid, path)
    width = scale * 0.6 if scale > 3 else max(2, max(raster.width, raster.height) / 300)
    if by_cell or len(corners) > _MAX_STROKED_TURNS:
        for cell in path:
            _fill(raster, frame, cell, 0 if by_cell or scale > 1 else 1, only_colour or PATH)
    elif path:
        raster.stroke([[_centre(frame, cell) for cell in corners]], width, only_colour or PATH)
    ends = (path[0], path[-1]) if path else (maze.start, maze.goal)
    dot = max(1.4 * scale, 2 * width if scale > 3 else 4 * width)
    for end, colour in zip(ends, (START, GOAL), strict=True):
        if end is not None and by_cell:
            _fill(raster, frame, end, 0, only_colour or colour)
        elif end is not None:
            raster.stroke([[_centre(frame, end)]], 1.25 * dot, only_colour or PAPER)
            raster.stroke([[_centre(frame, end)]], dot, only_colour or colour)


def _corners(path: Sequence[Cell]) -> list[Cell]:
    turns = (
        here
        for before, here, after in zip(path, path[1:], path[2:], strict=False)
        if (before[0] + after[0], before[1] + after[1]) != (2 * here[0], 2 * here[1])
    )
    return [*path[:1], *turns, *path[-1:]]


def _is_hemmed_in(grid: Grid, path: Sequence[Cell]) -> bool:
    """Whether a good part of the path has walls right beside it on both sides."""
    sample = path[:: len(path) // 200 + 1]
    hemmed = sum(
        not (grid.is_free((x - dx, y - dy)) or grid.is_free((x + dx, y + dy)))
        for x, y in sample
        for dx, dy in ((1, 0), (0, 1))
    )
    return 5 * hemmed > len(sample) or max(grid.width, grid.height) < 64


def _centre(frame: Frame, cell: Cell) -> Point:
    left, top, right, bottom = frame.box(cell)
    return float(left + right) / 2, float(top + bottom) / 2


def _fill(raster: Raster, frame: Frame, cell: Cell, spread: int, colour: str) -> None:
    left, top, right, bottom = map(int, frame.box(cell))
    left, right = max(0, left - spread), min(raster.width, right + spread)
    for y in range(max(0, top - spread), min(raster.height, bottom + spread)):
        raster.put(left, y, bytes.fromhex(colour[1:]) * (right - left))
