"""Walls, other cells and paths as SVG path data, in which a cell is one unit wide."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TypeAlias

from vgdcore.cells.moves import turns
from vgdcore.drawing.wall_shapes import FILLET_RADIUS, THIN, Area, Bar, wall_pieces
from vgdcore.grid import Cell

Spot: TypeAlias = tuple[float, float]
# The x and y of one end, then of the other.
Segment: TypeAlias = tuple[float, float, float, float]


def wall_outline(cells: bytes | bytearray, width: int, style: str, area: Area | None = None) -> str:
    """The walls inside an area, or all of them, measured from its top left corner."""
    parts = []
    for piece in wall_pieces(cells, width, style, area):
        if isinstance(piece, Bar):
            left, top, right, bottom, radii = piece
            parts.append(f"M{left} {top}{_around(right - left, bottom - top, radii)}")
        else:
            parts.append(f"M{piece.x} {piece.y}{_fillet(piece.dx, piece.dy)}")
    return "".join(parts)


def rounded_outline(x: float, y: float, width: float, height: float, radius: float) -> str:
    """A rectangle with round corners."""
    radii = (round(radius, 2),) * 4
    return f"M{x:.7g} {y:.7g}{_around(round(width, 2), round(height, 2), radii)}"


@lru_cache(4096)
def _around(width: float, height: float, radii: tuple[float, float, float, float]) -> str:
    """The way clockwise round a bar, from its top left corner."""
    a, b, c, d = radii

    def turn(radius: float, dx: int, dy: int) -> str:
        return f"a{radius} {radius} 0 0 1 {dx * radius} {dy * radius}" if radius else ""

    return (
        (f"m0 {a}{turn(a, 1, -1)}" if a else "")
        + f"h{width - a - b:.8g}{turn(b, 1, 1)}v{height - b - c:.8g}{turn(c, -1, 1)}"
        + f"h{c + d - width:.8g}{turn(d, -1, -1)}z"
    )


@cache
def _fillet(dx: int, dy: int) -> str:
    """The way round a fillet: clockwise too, or it would leave a seam where it meets a bar."""
    r = FILLET_RADIUS
    if dx == dy:
        return f"h{dx * r}a{r} {r} 0 0 0 {-dx * r} {dy * r}z"
    return f"v{dy * r}a{r} {r} 0 0 0 {dx * r} {-dy * r}z"


def cells_outline(values: bytes, width: int, value: int) -> str:
    """The squares of the cells that have this value."""
    runs = re.compile(re.escape(bytes([value])) + b"+")
    return "".join(
        f"M{run.start() - at} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, at in enumerate(range(0, len(values), width))
        for run in runs.finditer(values, at, at + width)
    )


def path_outline(path: Sequence[Cell]) -> str:
    """A line through the turns of a path; add half a unit to pass through the cells' centres."""
    return "M" + "L".join(f"{x} {y}" for x, y in turns(path)) if path else ""


def spots_of(outline: str) -> list[Spot]:
    """The corners of a `path_outline`."""
    numbers = [float(number) for number in outline[1:].replace("L", " ").split()]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def grid_lines(area: Area, wall_style: str) -> list[Segment]:
    """The lines round cells. Thin walls stand on such lines, so there are fewer."""
    left, top, right, bottom = area
    between_thin_walls = wall_style == THIN
    inset = 0.5 if between_thin_walls else 0

    def places(first: int, end: int) -> list[float]:
        whole = range(first + first % 2, end, 2) if between_thin_walls else range(first, end + 1)
        return [place + inset for place in whole]

    return [
        *((x, top + inset, x, bottom - inset) for x in places(left, right)),
        *((left + inset, y, right - inset, y) for y in places(top, bottom)),
    ]
