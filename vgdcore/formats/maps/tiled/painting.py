"""A Tiled map's layers laid over one another, as planes of one byte a cell."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate

from vgdcore.errors import FormatError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.maps.tiled.layers import EMPTY, CellBox, Layer
from vgdcore.frame import number_text
from vgdcore.grid import IS_TERRAIN, WALL

_MAX_COST = 255
_WHERE_UNSET = b"\xff" + bytes(255)


def wall_plane(layers: list[Layer], walls: set[int], bounds: CellBox) -> bytes:
    """A cell is a wall if it is one on any layer. Tile 0 is a cell that is empty on all."""
    cells = _topmost(layers, dict.fromkeys(walls - {EMPTY}, WALL), bounds)
    if EMPTY in walls:
        covered = _topmost(layers, {EMPTY: 0}, bounds, default=1)
        cells = overlaid(cells, covered.translate(IS_TERRAIN[0]))
    return cells


def cost_plane(
    layers: list[Layer], name: str, amounts: Mapping[int, Fraction], bounds: CellBox
) -> bytes:
    """The cost of the topmost tile that has one, or else 1."""
    for amount in amounts.values():
        if amount > 0 and (amount.denominator != 1 or amount > _MAX_COST):
            raise FormatError(
                "The property “{name}” is {amount} on a tile, but a cost is a whole number from 1 "
                "to 255. Multiply or divide them all by one factor to fit.",
                name=excerpt(name),
                amount=number_text(amount),
            )
    costs = _topmost(layers, {tile: int(n) for tile, n in amounts.items() if n > 0}, bounds)
    return costs.replace(b"\0", b"\1")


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
