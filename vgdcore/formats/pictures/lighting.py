"""Evening out the light and the grain of a scan or a photo, so that its paper has one colour."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from math import exp, log

from vgdcore.formats.codecs.pixels import as_int
from vgdcore.formats.pictures.channels import FLAT, Channels, brightness, commonest, distance
from vgdcore.formats.pictures.mask import rows_of

_TILES = 64
_SAMPLES = 4
_FEWEST_PAPER_SHADES = 10
_GRAIN = range(3, 30)
# Anything darker than this share of the brightest paper is ink or a table, and no shadow.
_DEEPEST_SHADOW = 0.3
_STEPS_PER_E = 40
_LOGARITHM = bytes(
    max(0, 127 + round(_STEPS_PER_E * log(max(shade, 1) / 255))) for shade in range(256)
)
_POWER = bytes(round(240 * min(1, exp((step - 127) / _STEPS_PER_E))) for step in range(256))


def evened(channels: Channels) -> Channels:
    """The same channels, unless the picture is grainy or unevenly lit."""
    width = channels.width
    if min(width, channels.height) < _TILES // 2 or channels.is_flat:
        return channels
    ground = commonest(channels.sample(), FLAT // 2, 1)[0]
    if 2 * ground.share > 1 and brightness(ground.colour) < _DEEPEST_SHADOW * 255:
        # It is a drawing on a dark ground, and no paper.
        return channels
    if _is_grainy(channels):
        channels = Channels([_smoothed(plane, width) for plane in channels.planes], width)
    tile = max(4, max(width, channels.height) // _TILES)
    if not all(_is_unevenly_lit(plane, width, tile) for plane in channels.planes):
        return channels
    return Channels([_evenly_lit(plane, width, tile) for plane in channels.planes], width)


def _is_grainy(channels: Channels) -> bool:
    """Whether most pixels differ a little from their neighbours, and no more than a little."""
    places = channels.places()
    beside = channels.colours([at - 1 for at in places])
    steps = sorted(map(distance, channels.colours(places), beside))
    # Smoothing would wipe out lines that lie only a pixel or two apart.
    return steps[len(steps) // 4] in _GRAIN and steps[len(steps) * 3 // 4] < 3 * _GRAIN.stop


def _is_unevenly_lit(plane: bytes, width: int, tile: int) -> bool:
    """Whether the paper runs through many shades, and what is drawn on it is darker."""
    rows = rows_of(plane, width)
    paper = _paper_by_tile(rows, tile)
    shades = Counter(shade for line in paper for shade in line)
    if sum(100 * count >= shades.total() for count in shades.values()) < _FEWEST_PAPER_SHADES:
        return False
    step = tile // 2 | 1
    offsets = [
        row[x] - paper[y // tile][x // tile]
        for y, row in list(enumerate(rows))[::step]
        for x in range(0, width, step)
    ]
    return sum(offset for offset in offsets if offset > 30) < -sum(offsets) / 2


def _evenly_lit(plane: bytes, width: int, tile: int) -> bytes:
    """Each shade divided by that of the paper round it."""
    rows = rows_of(plane, width)
    paper = _paper_by_tile(rows, tile)
    darkest, light = int(_DEEPEST_SHADOW * max(map(max, paper))), []
    for line in paper:
        row = b"".join(bytes([127 - _LOGARITHM[max(shade, darkest)]]) * tile for shade in line)
        light.append(row[:width] * min(tile, len(rows)))
    # Logarithms of 7 bits turn the division into one addition, with no carry between pixels.
    total = as_int(plane.translate(_LOGARITHM)) + as_int(b"".join(light)[: len(plane)])
    return total.to_bytes(len(plane), "big").translate(_POWER)


def _smoothed(values: bytes, width: int) -> bytes:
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
