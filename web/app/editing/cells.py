"""Rectangles of cells."""

from __future__ import annotations

from typing import NamedTuple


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
