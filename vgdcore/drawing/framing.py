"""The part of a maze that a picture of it shows at first."""

from __future__ import annotations

from math import ceil

from vgdcore.drawing.wall_shapes import Area
from vgdcore.grid import WALL

_SMALLEST_CROPPED_SIDE, _MARGIN = 100, 4


def inhabited_part(cells: bytes | bytearray, width: int) -> Area | None:
    """Where the free cells are, if they are lost in a large maze, as a robot's mapped room is."""
    wall, height = bytes([WALL]), len(cells) // width
    top = (len(cells) - len(cells.lstrip(wall))) // width
    bottom = ceil(len(cells.rstrip(wall)) / width)
    if max(width, height) < _SMALLEST_CROPPED_SIDE or not 0 < 2 * (bottom - top) < height:
        return None
    rows = [cells[y * width : (y + 1) * width] for y in range(top, bottom)]
    left = width - max(len(row.lstrip(wall)) for row in rows)
    right = max(len(row.rstrip(wall)) for row in rows)
    return widened((left, top, right, bottom), _MARGIN, width, height)


def widened(area: Area, margin: int, width: int, height: int) -> Area:
    """The area with a margin, as far as a maze of that size has room for one."""
    left, top, right, bottom = area
    return (
        max(left - margin, 0),
        max(top - margin, 0),
        min(right + margin, width),
        min(bottom + margin, height),
    )
