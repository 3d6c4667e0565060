"""Walls and paths as SVG path data, in which a cell is one unit wide."""

from __future__ import annotations

import re
from collections.abc import Sequence

from app.model.cells import Box
from vgdcore import WALL, Cell

# How round a wall's outer corner is. Round corners are the ones that a path may pass.
_CORNER_RADIUS = {"always": 0.42, "no-squeeze": 0.42, "no-cut": 0.12, "never": 0.12}
_FILLET_RADIUS = 0.22
_ONLY_WALLS = bytes(code == WALL for code in range(256))
_RUNS = re.compile(b"\0+|\1+")


def wall_outline(cells: bytes | bytearray, width: int, box: Box, diagonals: str) -> str:
    """The walls inside `box`, from its top left corner.

    Two walls that meet at a corner are parted where the rule lets a path between them, and are
    joined by fillets where it does not.
    """
    r, f = _CORNER_RADIUS[diagonals], _FILLET_RADIUS
    parted = diagonals == "always"
    arc, fillet = f"a{r} {r} 0 0 1 ", f"a{f} {f} 0 0 0 "
    rows = [_row_with_margins(cells, width, box, y) for y in range(box.top - 1, box.bottom + 1)]
    parts = []
    for y in range(box.bottom - box.top):
        above, row, below = rows[y : y + 3]
        for run in _RUNS.finditer(row, 1, len(row) - 1):
            begin, end = run.span()
            left, right = begin - 1, end - 1
            # Clockwise from the top left: the cells beside, beyond and diagonal to each corner.
            corners = (
                (row[begin - 1], above[begin], above[begin - 1]),
                (row[end], above[end - 1], above[end]),
                (row[end], below[end - 1], below[end]),
                (row[begin - 1], below[begin], below[begin - 1]),
            )
            if row[begin]:
                a, b, c, d = (not (p or q) and (parted or not s) for p, q, s in corners)
                parts += [
                    f"M{left} {y + r}{arc}{r} -{r}" if a else f"M{left} {y}",
                    f"H{right - r}{arc}{r} {r}" if b else f"H{right}",
                    f"V{y + 1 - r}{arc}-{r} {r}" if c else f"V{y + 1}",
                    f"H{left + r}{arc}-{r} -{r}z" if d else f"H{left}z",
                ]
            else:
                a, b, c, d = (bool(p and q and (s or not parted)) for p, q, s in corners)
                parts += [
                    f"M{left} {y}h{f}{fillet}-{f} {f}z" if a else "",
                    f"M{right} {y}v{f}{fillet}-{f} -{f}z" if b else "",
                    f"M{right} {y + 1}h-{f}{fillet}{f} -{f}z" if c else "",
                    f"M{left} {y + 1}v-{f}{fillet}{f} {f}z" if d else "",
                ]
    return "".join(parts)


def _row_with_margins(cells: bytes | bytearray, width: int, box: Box, y: int) -> bytes:
    """1 for each wall in the box's part of a row and one cell either side. Edges repeat."""
    row = min(max(y, 0), len(cells) // width - 1) * width
    before, after = cells[row + max(box.left - 1, 0)], cells[row + min(box.right, width - 1)]
    inside = bytes(cells[row + box.left : row + box.right])
    return (bytes([before]) + inside + bytes([after])).translate(_ONLY_WALLS)


def path_outline(path: Sequence[Cell]) -> str:
    """A line through the corners of a path; add half a unit to pass through the cells' centres."""
    if not path:
        return ""
    corners = [
        (x, y)
        for (a, b), (x, y), (c, d) in zip(path, path[1:], path[2:], strict=False)
        if x + x != a + c or y + y != b + d
    ]
    return "M" + "L".join(f"{x} {y}" for x, y in (path[0], *corners, path[-1]))
