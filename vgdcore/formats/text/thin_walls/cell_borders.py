"""A maze whose walls are the borders of a workbook's cells."""

from __future__ import annotations

from itertools import product

from vgdcore.formats.codecs.workbook import Worksheet
from vgdcore.grid import FREE, WALL, Cell, Grid

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


def bordered_maze(sheet: Worksheet) -> tuple[Grid, Cell] | None:
    """The blocks that the heaviest lines draw, and the sheet's cell at their top left.

    None for a table's rules, for boxes round cells, and for the outlines of painted areas. A dark
    cell's borders can't be seen.
    """
    heaviest = max(map(max, sheet.borders.values()), default=0)
    walls = {
        (2 * x + 1 + dx, 2 * y + 1 + dy)
        for (x, y), weights in sheet.borders.items()
        for (dx, dy), weight in zip(_SIDES, weights, strict=True)
        if weight == heaviest and not is_dark(_fill(sheet, 2 * x, 2 * y))
    }
    if not walls:
        return None
    xs, ys = (_from_post_to_post(axis) for axis in zip(*walls, strict=True))
    inner = [(x, y) for x, y in walls if xs[0] < x < xs[-1] and ys[0] < y < ys[-1]]
    # A maze has about as many walls inside as it has cells.
    if 2 * len(inner) < max((len(xs) // 2 - 1) * (len(ys) // 2 - 1), 4):
        return None
    rooms = list(product(xs[1::2], ys[1::2]))
    boxed = sum(all((x + dx, y + dy) in walls for dx, dy in _SIDES) for x, y in rooms)
    outlines = sum(_fill(sheet, x - 1, y - 1) != _fill(sheet, x, y) for x, y in inner)
    turned = {(y, x) for x, y in walls}
    is_drawn = _has_a_broken_line(walls, xs, ys) and _has_a_broken_line(turned, ys, xs)
    if not is_drawn or 10 * boxed > len(rooms) or 10 * outlines > 9 * len(inner):
        return None
    blocks = bytes(WALL if (x, y) in walls or x % 2 == y % 2 == 0 else FREE for y in ys for x in xs)
    return Grid.from_bytes(len(xs), len(ys), blocks), (xs[0] // 2, ys[0] // 2)


def is_dark(fill: str) -> bool:
    return max(bytes.fromhex(fill), default=255) < 128


def _from_post_to_post(places: tuple[int, ...]) -> range:
    first, last = min(places), max(places)
    return range(first - first % 2, last + last % 2 + 1)


def _fill(sheet: Worksheet, x: int, y: int) -> str:
    """That of the cell at a block, or of the one to the right of it or below it."""
    rows = sheet.fills[y // 2 : y // 2 + 1]
    return "".join(rows[0][x // 2 : x // 2 + 1]) if rows else ""


def _has_a_broken_line(walls: set[Cell], xs: range, ys: range) -> bool:
    """Whether one of the inner lines from left to right is drawn only in part."""
    return any(len({(x, y) in walls for x in xs[1::2]}) > 1 for y in ys[2:-1:2])
