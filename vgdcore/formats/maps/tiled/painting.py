"""A Tiled map's layers laid over one another, as planes of one byte a cell."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate, count, takewhile

from vgdcore.cells.cost_table import CostTable
from vgdcore.formats.maps.tiled.layers import EMPTY, CellBox, Layer
from vgdcore.grid import IS_TERRAIN, WALL

_WHERE_UNSET = b"\xff" + bytes(255)


def wall_plane(layers: list[Layer], walls: set[int], bounds: CellBox) -> bytes:
    """A cell is a wall if it is one on any layer. Tile 0 is a cell that is empty on all."""
    cells = _topmost(layers, dict.fromkeys(walls - {EMPTY}, WALL), bounds)
    if EMPTY in walls:
        covered = _topmost(layers, {EMPTY: 0}, bounds, default=1)
        cells = overlaid(cells, covered.translate(IS_TERRAIN[0]))
    return cells


def cost_plane(layers: list[Layer], amounts: Mapping[int, Fraction], bounds: CellBox) -> CostTable:
    """The cost of the topmost tile that has one, or else 1."""
    costs = sorted({amount for amount in amounts.values() if amount > 0})
    code_of = {cost: code for code, cost in enumerate(costs, 1)}
    ratios = [(1, 1), *(cost.as_integer_ratio() for cost in costs)]
    tiles = {tile: code_of[amount] for tile, amount in amounts.items() if amount > 0}
    if len(ratios) <= 256:
        return CostTable.of_ratios(_topmost(layers, tiles, bounds), ratios)
    # A plane holds only a byte, so the codes are laid as digits, none of which is 0.
    codes = [0] * (bounds.width * bounds.height)
    for place in takewhile(lambda place: place < len(ratios), (255**n for n in count())):
        digits = _topmost(layers, {tile: 1 + n // place % 255 for tile, n in tiles.items()}, bounds)
        codes = [
            code + max(digit - 1, 0) * place for code, digit in zip(codes, digits, strict=True)
        ]
    return CostTable.of_ratios(codes, ratios)


def _topmost(
    layers: list[Layer], values: Mapping[int, int], bounds: CellBox, default: int = 0
) -> bytes:
    """For each cell, the last of its tiles' values that is not 0."""
    value_of = defaultdict(lambda: default, values)
    plane = bytearray(bounds.width * bounds.height)
    for layer in layers:
        for box, tiles in layer.tiles():
            chunk = bytes(map(value_of.__getitem__, tiles))
            left, top, width, height = box.within(bounds)
            for y in range(top, top + height):
                at = (y - bounds.y) * bounds.width + left - bounds.x
                source = (y - box.y) * box.width + left - box.x
                row = slice(at, at + width)
                plane[row] = overlaid(bytes(plane[row]), chunk[source : source + width])
    return bytes(plane)


def overlaid(lower: bytes, upper: bytes) -> bytes:
    """`upper`, with `lower` showing through where it is 0."""
    showing = int.from_bytes(lower, "big") & int.from_bytes(upper.translate(_WHERE_UNSET), "big")
    return (showing | int.from_bytes(upper, "big")).to_bytes(len(lower), "big")


def box_plane(boxes: Iterable[CellBox], bounds: CellBox) -> bytes:
    """1 under any box. Only their corners are counted, so overlaps cost nothing."""
    corners: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for x, y, width, height in (box.within(bounds) for box in boxes):
        if width:
            corners[y] += (x, 1), (x + width, -1)
            corners[y + height] += (x, -1), (x + width, 1)
    rises, row, rows = [0] * (bounds.width + 1), bytes(bounds.width), []
    for y in range(bounds.y, bounds.y + bounds.height):
        if y in corners:
            for x, rise in corners[y]:
                rises[x - bounds.x] += rise
            row = bytes(map(bool, accumulate(rises[:-1])))
        rows.append(row)
    return b"".join(rows)
