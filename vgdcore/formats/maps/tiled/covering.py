"""The cells that a shape makes walls.

They are those whose centres it covers, and an unbroken line of cells where it is too thin for that.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple, TypeAlias

from vgdcore.formats.maps.tiled.layers import CellBox

Vertex: TypeAlias = tuple[Fraction, Fraction]
# A row, its first cell, and one past its last.
_Stretch: TypeAlias = tuple[int, int, int]

_HALF = Fraction(1, 2)
_A_LITTLE = Fraction(1, 1 << 20)


class MapShape(NamedTuple):
    """Vertices measured in cells. It has an inside if it `is_closed`, and else is only a line."""

    vertices: Sequence[Vertex]
    is_closed: bool = True

    @property
    def spans(self) -> list[tuple[Fraction, Fraction]]:
        return [(min(axis), max(axis)) for axis in zip(*self.vertices, strict=True)]

    @property
    def middle(self) -> tuple[int, int]:
        x, y = ((low + high) // 2 for low, high in self.spans)
        return x, y

    @property
    def edges(self) -> list[tuple[Vertex, Vertex]]:
        return list(
            pairwise([*self.vertices, self.vertices[0]] if self.is_closed else self.vertices)
        )


def boxes_under(shape: MapShape, bounds: CellBox) -> list[CellBox]:
    is_upright = all(a[0] == b[0] or a[1] == b[1] for a, b in shape.edges)
    if shape.is_closed and is_upright and len(shape.vertices) == 4:
        (left, right), (top, bottom) = (_cells_under(*span) for span in shape.spans)
        return [CellBox(left, top, right - left, bottom - top)]
    if not shape.is_closed:
        shape = shape._replace(vertices=[_off_the_edge(each, bounds) for each in shape.vertices])
    turned = shape._replace(vertices=[(y, x) for x, y in shape.vertices])
    runs = list(_runs_across(shape, bounds.y, bounds.y + bounds.height))
    # What is thin from top to bottom slips between the rows' centres, but not the columns'.
    columns = _runs_across(turned, bounds.x, bounds.x + bounds.width)
    runs += ((top, x, x + 1) for x, top, bottom in columns if bottom - top == 1)
    if not shape.is_closed:
        runs += ((y, x, x + 1) for x, y in _cells_at_vertices(shape))
    x, y = shape.middle
    joined = _joined_at_corners([run for run in runs or [(y, x, x + 1)] if _is_in(run, bounds)])
    return [CellBox(left, y, right - left, 1) for y, left, right in joined]


def _off_the_edge(vertex: Vertex, bounds: CellBox) -> Vertex:
    """A line between cells takes the later one, but one along the map's edge should take none."""
    (x, y), outside = vertex, _A_LITTLE**2
    return x - outside if x == bounds.x else x, y - outside if y == bounds.y else y


def _is_in(run: _Stretch, bounds: CellBox) -> bool:
    y, left, right = run
    return CellBox(left, y, right - left, 1).within(bounds).width > 0


def _cells_under(low: Fraction, high: Fraction) -> tuple[int, int]:
    """The first cell whose centre is covered, and one past the last; at least one cell."""
    first, end = ceil(low - _HALF), ceil(high - _HALF)
    middle = (low + high) // 2
    return (first, end) if first < end else (middle, middle + 1)


def _runs_across(shape: MapShape, first_row: int, end_row: int) -> Iterator[_Stretch]:
    """Where the line through each row's centres is inside the shape, or crosses it."""
    crossings: dict[int, list[Fraction]] = defaultdict(list)
    for edge in shape.edges:
        (x0, y0), (x1, y1) = sorted(edge, key=lambda vertex: vertex[1])
        for y in range(max(ceil(y0 - _HALF), first_row), min(ceil(y1 - _HALF), end_row)):
            crossings[y].append(x0 + (x1 - x0) * (y + _HALF - y0) / (y1 - y0))
    for y, xs in crossings.items():
        xs.sort()
        spans = zip(xs[::2], xs[1::2], strict=True) if shape.is_closed else zip(xs, xs, strict=True)
        yield from ((y, *_cells_under(low, high)) for low, high in spans)


def _cells_at_vertices(shape: MapShape) -> Iterator[tuple[int, int]]:
    """The cell in which each edge begins and that in which it ends."""
    for edge in shape.edges:
        for (x, y), (to_x, to_y) in (edge, edge[::-1]):
            yield floor(x + (to_x - x) * _A_LITTLE), floor(y + (to_y - y) * _A_LITTLE)


def _joined_at_corners(runs: list[_Stretch]) -> list[_Stretch]:
    """With one more cell wherever two touch only at a corner, which a diagonal step could pass."""
    merged: list[_Stretch] = []
    for y, left, right in sorted(runs):
        if merged and merged[-1][0] == y and left <= merged[-1][2]:
            merged[-1] = y, merged[-1][1], max(right, merged[-1][2])
        else:
            merged.append((y, left, right))
    lefts, rights = {(y, left) for y, left, _ in merged}, {(y, right) for y, _, right in merged}
    return [
        (
            y,
            left - 1 if (y + 1, left) in rights else left,
            right + 1 if (y + 1, right) in lefts else right,
        )
        for y, left, right in merged
    ]
