"""Evening out the light in a scan or a photo, so that one threshold suits all of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import exp, log

from vgdcore.formats.codecs.pixels import as_int
from vgdcore.formats.pictures.mask import rows_of

_TILES = 64
_SAMPLES = 4
_LEAST_UNEVENNESS = 12
_FEWEST_PAPER_SHADES = 10
# Anything darker than this share of the brightest paper is ink or a table, and no shadow.
_DEEPEST_SHADOW = 0.3
_STEPS_PER_E = 40
_LOGARITHM = bytes(
    max(0, 127 + round(_STEPS_PER_E * log(max(shade, 1) / 255))) for shade in range(256)
)
_POWER = bytes(min(255, round(240 * exp((step - 127) / _STEPS_PER_E))) for step in range(256))


def evenly_lit(values: bytes, width: int) -> bytes | None:
    """Each shade divided by that of the paper round it, or None if the light is even already."""
    rows = rows_of(values, width)
    tile = max(4, max(width, len(rows)) // _TILES)
    paper = _paper_by_tile(rows, tile)
    shades = sorted(shade for line in paper for shade in line)
    usual = shades[len(shades) // 20 : len(shades) - len(shades) // 20]
    if usual[-1] - usual[0] < _LEAST_UNEVENNESS or len(set(usual)) < _FEWEST_PAPER_SHADES:
        return None
    floor, light = int(_DEEPEST_SHADOW * usual[-1]), []
    for line in paper:
        row = b"".join(bytes([127 - _LOGARITHM[max(shade, floor)]]) * tile for shade in line)
        light.append(row[:width] * min(tile, len(rows)))
    # Logarithms of 7 bits turn the division into one addition, with no carry between pixels.
    total = as_int(values.translate(_LOGARITHM)) + as_int(b"".join(light)[: len(values)])
    return total.to_bytes(len(values), "big").translate(_POWER)


def smoothed(values: bytes, width: int) -> bytes:
    """Each pixel mixed with the eight round it, which calms grain far more than it pales a line."""
    low_bits = as_int(b"\x7f" * len(values))
    for step in (1, width):
        here = as_int(values)
        before, after = (
            as_int(values[:step] + values[:-step]),
            as_int(values[step:] + values[-step:]),
        )
        beside = (before & after) + ((before ^ after) >> 1 & low_bits)
        values = ((here | beside) - ((here ^ beside) >> 1 & low_bits)).to_bytes(len(values), "big")
    return values


def _paper_by_tile(rows: list[bytes], tile: int) -> list[list[int]]:
    step, tiles = max(1, tile // _SAMPLES), []
    for top in range(0, len(rows), tile):
        band = rows[top : top + tile : step]
        samples = (
            sorted(b"".join(row[left : left + tile : step] for row in band))
            for left in range(0, len(rows[0]), tile)
        )
        tiles.append([shades[len(shades) * 2 // 3] for shades in samples])
    # Paper spreads over the lines and draws back, a tile further, or a shadow would be a line.
    return _nearby(min, _nearby(max, tiles, 2), 3)


def _nearby(
    pick: Callable[[Iterable[int]], int], tiles: list[list[int]], reach: int
) -> list[list[int]]:
    for _ in range(2):
        tiles = [
            [pick(line[max(0, at - reach) : at + reach + 1]) for at in range(len(line))]
            for line in zip(*tiles, strict=True)
        ]
    return tiles
