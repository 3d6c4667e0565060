"""A picture as three planes of bytes, and how far each of its pixels lies from a colour."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from statistics import median_low
from typing import NamedTuple, TypeAlias

from vgdcore.formats.codecs.pixels import as_int
from vgdcore.formats.pictures.mask import Mask
from vgdcore.grid import Cell

Rgb: TypeAlias = tuple[int, ...]

# How far a pixel of a flat colour may stray from it.
FLAT = 8
_SAMPLES = 4000
_MOST_COLOURS_WHEN_CRISP = 12


class Contrast:
    """How far each pixel lies from one colour, as `distance` measures it."""

    def __init__(self, values: bytes, width: int) -> None:
        self.values, self._width = values, width
        self._masks: dict[int, Mask] = {}

    def above(self, level: float) -> Mask:
        first = int(level) + 1
        if first not in self._masks:
            self._masks[first] = Mask.where(self.values, self._width, range(first, 256))
        return self._masks[first]

    def within(self, level: float) -> Mask:
        return ~self.above(level)


class Channels:
    """Red, green and blue, one byte a pixel each. A grey picture has just one plane."""

    def __init__(self, planes: list[bytes], width: int) -> None:
        self.planes, self.width, self.height = planes, width, len(planes[0]) // width
        self._contrasts: dict[Rgb, Contrast] = {}

    @cached_property
    def nothing(self) -> Mask:
        return Mask(self.width, self.height)

    @property
    def is_blank(self) -> bool:
        return not any(plane.strip(plane[:1]) for plane in self.planes)

    @cached_property
    def is_crisp(self) -> bool:
        """Whether it has only a few colours, and so no blur and no noise."""
        return len(set(self.sample())) <= _MOST_COLOURS_WHEN_CRISP

    @cached_property
    def is_flat(self) -> bool:
        """Whether nearly all of it is in a few exact colours, as a screenshot is and no photo."""
        colours = Counter(self.sample())
        return 5 * sum(count for _, count in colours.most_common(5)) > 4 * colours.total()

    def at(self, pixel: Cell) -> Rgb:
        return self.colours([pixel[1] * self.width + pixel[0]])[0]

    def colours(self, places: Sequence[int]) -> list[Rgb]:
        planes = ([plane[at] for at in places] for plane in self.planes)
        return list(zip(*planes, strict=True))

    def places(self, among: Mask | None = None) -> Sequence[int]:
        """Enough pixels to judge by. The step is odd, to keep time with no pattern."""
        size = len(self.planes[0])
        step = (among.area if among is not None else size) // _SAMPLES | 1
        while step > 1 and self.width % step == 0:
            step += 2
        if among is None:
            return range(0, size, step)
        return [step * found.start() for found in re.finditer(b"\1", among.to_bytes(1)[::step])]

    def sample(self, among: Mask | None = None) -> list[Rgb]:
        return self._usual_sample if among is None else self.colours(self.places(among))

    @cached_property
    def _usual_sample(self) -> list[Rgb]:
        return self.colours(self.places())

    def overlaid(self, other: Channels, where: Mask) -> Channels:
        """With the other's pixels in the place of some of these."""
        chosen, size = as_int(where.to_bytes(255)), len(self.planes[0])
        pairs = zip(self.planes, other.planes, strict=True)
        mixed = (as_int(own) & ~chosen | as_int(new) & chosen for own, new in pairs)
        return Channels([plane.to_bytes(size, "big") for plane in mixed], self.width)

    def painted(self, colour: Rgb, where: Mask) -> Channels:
        size = len(self.planes[0])
        return self.overlaid(Channels([bytes([own]) * size for own in colour], self.width), where)

    def contrast_with(self, colour: Rgb) -> Contrast:
        if colour not in self._contrasts:
            count = len(self.planes)
            parts = [
                plane.translate(bytes(abs(value - own) // count for value in range(256)))
                for plane, own in zip(self.planes, colour, strict=True)
            ]
            if count > 1:
                parts[0] = sum(map(as_int, parts)).to_bytes(len(parts[0]), "big")
            self._contrasts[colour] = Contrast(parts[0], self.width)
        return self._contrasts[colour]


class Swatch(NamedTuple):
    colour: Rgb
    share: float


def distance(one: Rgb, other: Rgb) -> int:
    """The mean difference of the channels: 255 from black to white, and 85 from black to blue."""
    if len(one) == 1:
        return abs(one[0] - other[0])
    return abs(one[0] - other[0]) // 3 + abs(one[1] - other[1]) // 3 + abs(one[2] - other[2]) // 3


def widest_difference(one: Rgb, other: Rgb) -> int:
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


def brightness(colour: Rgb) -> float:
    return colour[0] if len(colour) == 1 else 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def median_colour(colours: Iterable[Rgb]) -> Rgb:
    return tuple(map(median_low, zip(*colours, strict=True)))


def commonest(colours: Sequence[Rgb], slack: int, most: int) -> list[Swatch]:
    """The most frequent colours, each with the share of all that lie within `slack` of it."""
    left, swatches = Counter(colours), list[Swatch]()
    binned = {colour: tuple(value // (slack + 1) for value in colour) for colour in left}
    while left and len(swatches) < most:
        bins: Counter[Rgb] = Counter()
        for colour, count in left.items():
            bins[binned[colour]] += count
        [(fullest, _)] = bins.most_common(1)
        in_the_bin = Counter({each: left[each] for each in left if binned[each] == fullest})
        middle = median_colour(in_the_bin.elements())
        alike = [colour for colour in left if distance(colour, middle) <= slack]
        swatches.append(Swatch(middle, sum(map(left.pop, alike)) / len(colours)))
    return sorted(swatches, key=lambda swatch: -swatch.share)
