"""The cells that a tool covers, as runs along rows. Runs may reach outside the grid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from vgdcore import Cell


class Run(NamedTuple):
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


def brushed(cells: Iterable[Cell], size: int) -> list[Run]:
    """What a square brush covers along a line. Each row of that is one run."""
    extents: dict[int, tuple[int, int]] = {}
    before = (size - 1) // 2
    for x, y in cells:
        for row in range(y - before, y - before + size):
            left, right = extents.get(row, (x, x))
            extents[row] = min(left, x), max(right, x)
    return [Run(y, left - before, right - before + size) for y, (left, right) in extents.items()]


def rectangle(corner: Cell, opposite: Cell, size: int) -> list[Run]:
    """The outline of a rectangle, as thick as the brush."""
    corners = [corner, (opposite[0], corner[1]), opposite, (corner[0], opposite[1])]
    sides = zip(corners, [*corners[1:], corner], strict=True)
    return [run for side in sides for run in brushed(line(*side), size)]


def region(cells: bytes | bytearray, width: int, seed: Cell) -> list[Run]:
    """The cells of the seed's kind that join it along sides."""
    kind = cells[seed[1] * width + seed[0]]
    open_cells = bytearray(cells.translate(bytes(code == kind for code in range(256))))
    runs = []
    seeds = [seed[1] * width + seed[0]]
    while seeds:
        at = seeds.pop()
        if not open_cells[at]:
            continue
        row = at - at % width
        left = max(open_cells.rfind(0, row, at) + 1, row)
        right = wall if (wall := open_cells.find(0, at, row + width)) >= 0 else row + width
        open_cells[left:right] = bytes(right - left)
        runs.append(Run(row // width, left - row, right - row))
        for shift in (-width, width) if row else (width,):
            at = left + shift
            while at >= 0 and (at := open_cells.find(1, at, right + shift)) >= 0:
                seeds.append(at)
                at = open_cells.find(0, at, right + shift)
    return runs
