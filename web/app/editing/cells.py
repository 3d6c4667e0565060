"""Rectangles of cells, and the free cell nearest to another."""

from __future__ import annotations

from typing import NamedTuple

import vgdcore as vgd


class Box(NamedTuple):
    """A rectangle of cells; `right` and `bottom` are one past the last."""

    left: int
    top: int
    right: int
    bottom: int


def union(box: Box | None, other: Box) -> Box:
    if box is None:
        return other
    return Box(
        min(box.left, other.left),
        min(box.top, other.top),
        max(box.right, other.right),
        max(box.bottom, other.bottom),
    )


def nearest_free(cells: bytes | bytearray, width: int, cell: vgd.Cell) -> vgd.Cell | None:
    """The free cell nearest to this one, or None if there is none."""
    # In its own row, it is the first on one side of this cell's column.
    x, y = cell
    found = (
        divmod(at, width)[::-1]
        for row in range(0, len(cells), width)
        for at in (cells.rfind(vgd.FREE, row, row + x), cells.find(vgd.FREE, row + x, row + width))
        if at >= 0
    )
    return min(found, key=lambda other: (other[0] - x) ** 2 + (other[1] - y) ** 2, default=None)
