"""The outermost cells of a grid: a closed border shows what the wall is, and its gaps the ends."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from vgdcore.formats.text.sheet import Sheet
from vgdcore.grid import Cell

# A shorter side of an open field is often all floor.
SHORTEST_TELLING_WALL = 10
_WIDEST_DOOR = 3


class Border(NamedTuple):
    """The symbol that goes round a sheet, or "". `doors` are its gaps, if they are few.

    `frame` holds that symbol if it is a number of its own round zeros and ones, of which one is
    a wall as well.
    """

    symbol: str
    doors: list[list[Cell]] | None
    frame: frozenset[str] = frozenset()


def border_of(sheet: Sheet) -> Border:
    ring = ring_symbols(sheet)
    if not ring:
        return Border("", None)
    ((usual, count),) = Counter(ring).most_common(1)
    doors = doors_in(sheet.width, len(sheet.rows), lambda cell: sheet.symbol_at(cell) != usual)
    goes_round = (
        doors is not None or 10 * count >= 9 * len(ring) or _fills_three_sides(sheet, usual)
    )
    inside = {each for each, cells in sheet.counts.items() if cells > 1} - {usual}
    is_a_frame = doors is not None and inside == {"0", "1"} and count == sheet.counts[usual]
    if is_a_frame and sheet.is_large and sheet.name(usual).lstrip("-").isdecimal():
        return Border(usual, doors, frozenset([usual]))
    return Border(usual if goes_round else "", doors)


def _fills_three_sides(sheet: Sheet, symbol: str) -> bool:
    """A generator leaves one side open if it is given an even size."""
    rows = [row.text for row in sheet.rows]
    sides = [rows[0], rows[-1], "".join(row[:1] for row in rows), "".join(row[-1:] for row in rows)]
    full = [side for side in sides if len(side) >= SHORTEST_TELLING_WALL and set(side) == {symbol}]
    return len(full) >= 3


def ring_symbols(sheet: Sheet, depth: int = 0) -> list[str]:
    """The symbols of the cells that lie `depth` cells inside the edge."""
    ring = ring_of(sheet.width - 2 * depth, len(sheet.rows) - 2 * depth)
    return [sheet.symbol_at((x + depth, y + depth)) for x, y in ring]


def doors_in(width: int, height: int, is_open: Callable[[Cell], bool]) -> list[list[Cell]] | None:
    """The gaps in the border, or None unless it is closed but for at most two narrow ones."""
    cells = ring_of(width, height)
    ring = bytes(map(is_open, cells))
    if not cells or 4 * sum(ring) > len(cells):
        return None
    # Begin at a wall, so that no gap wraps round.
    first = ring.index(0)
    cells, ring = cells[first:] + cells[:first], ring[first:] + ring[:first]
    doors = [cells[gap.start() : gap.end()] for gap in islice(re.finditer(b"\1+", ring), 3)]
    spans = (len(set(axis)) for door in doors for axis in zip(*door, strict=True))
    return doors if len(doors) <= 2 and max(spans, default=0) <= _WIDEST_DOOR else None


def ring_of(width: int, height: int) -> list[Cell]:
    """The outermost cells, clockwise from the top left. A grid with no inside has none."""
    if min(width, height) < 3:
        return []
    right, bottom = width - 1, height - 1
    return [
        *((x, 0) for x in range(right)),
        *((right, y) for y in range(bottom)),
        *((x, bottom) for x in range(right, 0, -1)),
        *((0, y) for y in range(bottom, 0, -1)),
    ]
