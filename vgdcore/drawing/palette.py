"""The colours of exported pictures, and which of them each cell gets."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from vgdcore.drawing.ground import GROUND_CODES, ground_of, terrain_and_tint
from vgdcore.grid import FREE, WALL, WATER, Grid

PAPER, INK, START, GOAL = "#ffffff", "#1e293b", "#059669", "#e11d48"
PATH, OTHER_PATHS = "#f97316", ("#6d28d9", "#0369a1", "#1e293b", "#be185d")
TERRAIN_COLOURS = {FREE: "#f1f5f9", WALL: "#334155", WATER: "#93c5fd"}
TINT, FRONTIER_COLOUR, SETTLED_COLOUR = "#8a5a1e", "#f7c544", "#b9d6fb"

# From near to far. Lightness falls all the way, so the order survives any colour blindness.
HEAT_STOPS = ("#fdf3b4", "#b4e0a8", "#5bbfc0", "#3a8ccb", "#5a4fb8")
HEAT_BANDS = 48

# A shade of so few colours can be mixed with every ground, and still fit a byte.
_MAX_SHEER_COLOURS = 256 // GROUND_CODES - 1
_TINT_THROUGH_SHADE = 0.6


class Shade(NamedTuple):
    """One byte a cell: 0 for none, or the number of one of `colours`, counted from 1."""

    values: bytes
    colours: Sequence[str]


def rgb(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mix(under: bytes | bytearray, over: bytes, share: float) -> bytes:
    return bytes([round(a + (b - a) * share) for a, b in zip(under, over, strict=True)])


def heat_colours() -> list[str]:
    """A colour for each band of a distance map."""
    legs = list(pairwise(map(rgb, HEAT_STOPS)))
    places = (divmod(band * len(legs), HEAT_BANDS) for band in range(HEAT_BANDS))
    return ["#" + mix(*legs[leg], part / HEAT_BANDS).hex() for leg, part in places]


def painted(grid: Grid, shade: Shade | None, with_walls: bool) -> tuple[bytes, list[bytes]]:
    """A code for each cell, and each code's colour. Walls that have a shape stand on floor."""
    codes = ground_of(grid)
    colours = [_ground_colour(code, with_walls) for code in range(GROUND_CODES)]
    if shade is None:
        return codes, colours
    ground, shaded = int.from_bytes(codes, "big"), range(1, len(shade.colours) + 1)
    if len(shaded) <= _MAX_SHEER_COLOURS:
        added = [value * GROUND_CODES for value in shaded]
        colours += [
            _ground_colour(code, with_walls, colour)
            for colour in shade.colours
            for code in range(GROUND_CODES)
        ]
    else:
        ground &= int.from_bytes(shade.values.translate(b"\xff".ljust(256, b"\0")), "big")
        added = [GROUND_CODES - 1 + value for value in shaded]
        colours += map(rgb, shade.colours)
    over = shade.values.translate(bytes([0, *added]).ljust(256, b"\0"))
    return (ground + int.from_bytes(over, "big")).to_bytes(len(codes), "big"), colours


def _ground_colour(code: int, with_walls: bool, shade: str = "") -> bytes:
    terrain, tint = terrain_and_tint(code)
    if terrain == WALL:
        return rgb(TERRAIN_COLOURS[WALL if with_walls else FREE])
    # Tinted yellow would pass for another terrain.
    share = tint * {"": 1, FRONTIER_COLOUR: 0}.get(shade, _TINT_THROUGH_SHADE)
    return mix(rgb(shade or TERRAIN_COLOURS[terrain]), rgb(TINT), share)
