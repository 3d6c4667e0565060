"""The shape of walls, which every picture of a maze is drawn from. A cell is one unit wide.

Two walls that meet at a corner are parted where the rule lets a path between them, and are joined
by fillets where it does not. A maze with walls between its cells has thin ones instead.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from operator import and_
from typing import NamedTuple, TypeAlias

from vgdcore.frame import Frame
from vgdcore.grid import WALL

# Left, top, right and bottom, in cells; right and bottom are one past the last.
Area: TypeAlias = tuple[int, int, int, int]

THIN = "thin"
FILLET_RADIUS = 0.22

# How round a wall's outer corner is. Round corners are the ones that a path may pass.
_CORNER_RADIUS = {"always": 0.42, "no-squeeze": 0.42, "no-cut": 0.12, "never": 0.12}
_THIN_INSET = 0.3125
_SHARP = (0, 0, 0, 0)
_ONLY_WALLS = bytes(code == WALL for code in range(256))
_RUNS, _WALL_RUNS = re.compile(b"\0+|\1+"), re.compile(b"\1+")


class Bar(NamedTuple):
    """A rectangle of wall. Its corners' `radii` go clockwise from the top left."""

    left: float
    top: float
    right: float
    bottom: float
    radii: tuple[float, float, float, float] = _SHARP


class Fillet(NamedTuple):
    """Wall that fills a free cell's corner at (x, y). The cell lies towards (dx, dy)."""

    x: int
    y: int
    dx: int
    dy: int


def wall_style(diagonals: str, frame: Frame | None) -> str:
    """THIN for walls that stand between cells, or else the diagonal rule."""
    return THIN if frame and frame.has_thin_walls else diagonals


def wall_pieces(
    cells: bytes | bytearray, width: int, style: str, area: Area | None = None
) -> Iterator[Bar | Fillet]:
    """The walls inside an area, or all of them, measured from its top left corner."""
    left, top, right, bottom = area or (0, 0, width, len(cells) // width)
    is_thin = style == THIN
    rows = [_row(cells, width, left, right, y, is_thin) for y in range(top - 1, bottom + 1)]
    for y in range(bottom - top):
        above, row, below = rows[y : y + 3]
        yield from _thin(y, above, row, below) if is_thin else _solid(y, above, row, below, style)


def _row(cells: bytes | bytearray, width: int, left: int, right: int, y: int, thin: bool) -> bytes:
    """1 for each wall in a part of a row and one cell either side.

    Solid walls go on past the grid's edge, so that they stay square there. Thin ones end.
    """
    start = min(max(y, 0), len(cells) // width - 1) * width
    if thin and start != y * width:
        return bytes(right - left + 2)
    row = bytes(cells[start + max(left - 1, 0) : start + min(right + 1, width)])
    if left == 0:
        row = (b"\0" if thin else row[:1]) + row
    if right == width:
        row += b"\0" if thin else row[-1:]
    return row.translate(_ONLY_WALLS)


def _solid(y: int, above: bytes, row: bytes, below: bytes, rule: str) -> Iterator[Bar | Fillet]:
    radius, parted = _CORNER_RADIUS[rule], rule == "always"
    for run in _RUNS.finditer(row, 1, len(row) - 1):
        begin, end = run.span()
        left, right = begin - 1, end - 1
        # Clockwise from the top left: the cells beside, beyond and diagonal to each corner.
        corners = (
            (row[left], above[begin], above[left]),
            (row[end], above[right], above[end]),
            (row[end], below[right], below[end]),
            (row[left], below[begin], below[left]),
        )
        if row[begin]:
            a, b, c, d = [0 if p or q or (s and not parted) else radius for p, q, s in corners]
            yield Bar(left, y, right, y + 1, (a, b, c, d))
        else:
            places = (
                (left, y, 1, 1),
                (right, y, -1, 1),
                (right, y + 1, -1, -1),
                (left, y + 1, 1, -1),
            )
            for (p, q, s), place in zip(corners, places, strict=True):
                if p and q and (s or not parted):
                    yield Fillet(*place)


def _thin(y: int, above: bytes, row: bytes, below: bytes) -> Iterator[Bar]:
    """The bars of one row of thin walls, which shrink back from every free cell."""
    upper, lower = y + _THIN_INSET, y + 1 - _THIN_INSET
    for top, bottom, other in ((y, upper, above), (upper, lower, row), (lower, y + 1, below)):
        both = bytes(map(and_, row, other))
        for run in _WALL_RUNS.finditer(both, 1, len(both) - 1):
            begin, end = run.span()
            left = begin - 1 + (0 if both[begin - 1] else _THIN_INSET)
            yield Bar(left, top, end - 1 - (0 if both[end] else _THIN_INSET), bottom)
