"""Ends that stand outside a maze's outer wall: the way between them goes through the maze."""

from __future__ import annotations

from functools import partial
from itertools import product
from operator import eq

from vgdcore.formats.text.border import ring_of
from vgdcore.formats.text.sheet import SMALLEST_TELLING_SIDE
from vgdcore.grid import WALL, Cell, Grid

# Floor that is typed out further than this round the walls is a field, and they a house in it.
_WIDEST_MARGIN = 2


def with_margin_closed(grid: Grid, ends: list[Cell], is_blank: bool) -> Grid | None:
    """The grid with all outside its outer wall closed, but for the way from each end to its gap.

    None unless a wall goes round, and an end stands outside it. `is_blank` says that only blanks
    are outside, which nobody typed as cells.
    """
    width, cells = grid.width, grid.cells
    if WALL not in cells:
        return None
    top, bottom = cells.find(WALL) // width, cells.rfind(WALL) // width
    rows = [cells[y * width : (y + 1) * width] for y in range(top, bottom + 1)]
    left = min(row.find(WALL) for row in rows if WALL in row)
    right = max(row.rfind(WALL) for row in rows)
    outside = [(x, y) for x, y in ends if not (left <= x <= right and top <= y <= bottom)]
    *narrower, margin = sorted((left, top, width - 1 - right, grid.height - 1 - bottom))
    is_large = min(right - left, bottom - top) + 1 >= SMALLEST_TELLING_SIDE
    if not outside or not (is_blank or (is_large and margin <= _WIDEST_MARGIN)):
        return None
    # Blocks beside a straight lane enclose nothing, and floor along one side alone is a corridor.
    box = {row[left : right + 1] for row in rows}
    is_a_lane = len(box) == 1 or all(len(set(row)) == 1 for row in box)
    if not is_blank and (is_a_lane or not (outside[1:] or any(narrower))):
        return None
    ring = [(left + x, top + y) for x, y in ring_of(right - left + 1, bottom - top + 1)]
    gaps = list(filter(grid.is_free, ring))
    if not gaps or 4 * len(gaps) > len(ring):
        return None
    nearest = [min(gaps, key=partial(_steps, end)) for end in outside]
    # Ends by one gap can't be meant to go through the maze.
    if len(outside) == 2 and _steps(*nearest) <= 1:
        return None
    # One end that faces no gap stands in a field, from which any gap is a way in.
    faces_its_gap = any(map(eq, outside[0], nearest[0]))
    if len(outside) == 1 and not faces_its_gap and set(ends).isdisjoint(ring):
        return None
    closed = bytearray([WALL]) * len(cells)
    for y, row in enumerate(rows, top):
        closed[y * width + left : y * width + right + 1] = row[left : right + 1]
    for end, gap in zip(outside, nearest, strict=True):
        xs, ys = (range(min(pair), max(pair) + 1) for pair in zip(end, gap, strict=True))
        for x, y in product(xs, ys):
            closed[y * width + x] = cells[y * width + x]
    return Grid.from_bytes(width, grid.height, closed, grid.diagonals, grid.costs)


def _steps(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
