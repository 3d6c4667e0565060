"""What lies under the walls: free cells, water, and a tint that deepens with a cell's cost.

Costs differ in lightness alone, so no kind of colour blindness confuses them.
"""

from __future__ import annotations

from math import log

from vgdcore.grid import WALL, Grid

_TINTS = 24
_FAINTEST, _DEEPEST = 0.2, 0.72
# Up to this cost a tint means the same in every maze. With dearer cells, the scale stretches.
_USUAL_DEAREST = 10
_SAMPLE = 4096
_TERRAINS = 3
_WALL_MASK = bytes(255 * (code == WALL) for code in range(256))

GROUND_CODES = _TERRAINS * (_TINTS + 2)


def values_in(plane: bytes | bytearray) -> list[int]:
    """The distinct bytes in order, without a Python step for each cell."""
    found: set[int] = set()
    while plane:
        found.update(plane[:: len(plane) // _SAMPLE + 1])
        plane = plane.translate(None, bytes(found))
    return sorted(found)


def tint(cost: int, dearest: int) -> float:
    """How opaque a cell's tint is, in a maze whose greatest cost is `dearest`."""
    return _opacity(_level(cost, dearest))


def ground_of(grid: Grid) -> bytes:
    """One byte a cell, below GROUND_CODES, for `terrain_and_tint` to take apart."""
    if grid.costs is None:
        return grid.cells
    dearest = values_in(grid.costs)[-1]
    levels = bytes(_TERRAINS * _level(min(cost, dearest), dearest) for cost in range(256))
    both = int.from_bytes(grid.cells, "big") + int.from_bytes(grid.costs.translate(levels), "big")
    return both.to_bytes(len(grid.cells), "big")


def terrain_and_tint(code: int) -> tuple[int, float]:
    return code % _TERRAINS, _opacity(code // _TERRAINS)


def quartered(values: bytes, cells: bytes, width: int) -> bytes:
    """Values at twice the width and height, with each quarter of a wall like the free cell by it.

    A wall that has a shape leaves part of its cell bare, and there the ground around it goes on.
    """
    hidden = cells.translate(_WALL_MASK)

    def halves(plane: bytes, before: bytes, after: bytes) -> tuple[bytes, bytes]:
        own, mask = int.from_bytes(plane, "big"), int.from_bytes(hidden, "big")
        a, b = (own & ~mask | int.from_bytes(side, "big") & mask for side in (before, after))
        return a.to_bytes(len(plane), "big"), b.to_bytes(len(plane), "big")

    def widened(plane: bytes) -> bytes:
        left, right = bytearray(b"\0" + plane[:-1]), bytearray(plane[1:] + b"\0")
        left[::width], right[width - 1 :: width] = plane[::width], plane[width - 1 :: width]
        wide = bytearray(2 * len(plane))
        wide[::2], wide[1::2] = halves(plane, bytes(left), bytes(right))
        return bytes(wide)

    values, hidden, row = widened(values), widened(hidden), 2 * width
    upper, lower = halves(values, values[:row] + values[:-row], values[row:] + values[-row:])
    return b"".join(upper[at : at + row] + lower[at : at + row] for at in range(0, len(upper), row))


def _level(cost: int, dearest: int) -> int:
    if cost <= 1:
        return 0
    return 1 + round(_TINTS * log(cost / 2) / log(max(dearest, _USUAL_DEAREST) / 2))


def _opacity(level: int) -> float:
    return round(_FAINTEST + (_DEEPEST - _FAINTEST) * (level - 1) / _TINTS, 3) if level else 0
