"""Places in a maze: a cell as it is typed, and rectangles of cells."""

from __future__ import annotations

import re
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


def parse_cell(text: str) -> vgd.Cell:
    found = re.fullmatch(r"[\s(\[]*(-?[0-9]{1,12})(?:\s*[,;]\s*|\s+)(-?[0-9]{1,12})[\s)\]]*", text)
    if found is None:
        raise vgd.EndpointError("Write a cell as x,y, such as 12,7, not “{text}”.", text=text[:40])
    return int(found[1]), int(found[2])
