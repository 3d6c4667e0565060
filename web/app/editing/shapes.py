"""The cells that a tool covers, as runs along rows. Runs may reach outside the grid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.editing.planes import Planes, cells_with
from vgdcore import WALL, Cell
from vgdcore.search.reach import runs_around


class Stretch(NamedTuple):
    y: int
    left: int
    right: int  # one past the last cell


def line(start: Cell, end: Cell, *, sealed: bool = True) -> Iterator[Cell]:
    """The cells from start to end. A sealed line has no diagonal gap for a path to take."""
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    count = max(abs(dx), abs(dy))
    yield start
    for index in range(1, count + 1):
        next_x = start[0] + (2 * index * dx + count) // (2 * count)
        next_y = start[1] + (2 * index * dy + count) // (2 * count)
        if sealed and next_x != x and next_y != y:
            yield next_x, y
        x, y = next_x, next_y
        yield x, y


def brushed(cells: Iterable[Cell], size: int) -> list[Stretch]:
    """What a square brush covers along a line. Each row of that is one run."""
    extents: dict[int, tuple[int, int]] = {}
    before = (size - 1) // 2
    for x, y in cells:
        for row in range(y - before, y - before + size):
            left, right = extents.get(row, (x, x))
            extents[row] = min(left, x), max(right, x)
    return [
        Stretch(y, left - before, right - before + size) for y, (left, right) in extents.items()
    ]


def rectangle(corner: Cell, opposite: Cell, size: int) -> list[Stretch]:
    """The outline of a rectangle, as thick as the brush."""
    corners = [corner, (opposite[0], corner[1]), opposite, (corner[0], opposite[1])]
    sides = zip(corners, [*corners[1:], corner], strict=True)
    return [run for side in sides for run in brushed(line(*side), size)]


def region(planes: Planes, width: int, seed: Cell) -> list[Stretch]:
    """The cells of the seed's kind and cost that join it along sides."""
    at = seed[1] * width + seed[0]
    alike = planes.cells
    if planes.costs and alike[at] != WALL:
        kind, cost = (cells_with(plane, plane[at]) for plane in (planes.cells, planes.costs))
        alike = bytearray((kind & cost).to_bytes(len(alike), "big"))
    return [Stretch(*run) for run in runs_around(alike, width, seed)]
