"""The vivid colours of a picture, by name: markers, a solution drawn in, or more walls."""

from __future__ import annotations

import colorsys
from bisect import bisect
from functools import cached_property, reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from vgdcore.formats.codecs.pixels import as_int
from vgdcore.formats.pictures.channels import Channels, Rgb
from vgdcore.formats.pictures.mask import Mask

# Red less green, and green less blue, each fall into one of 15 steps. The pair is a pixel's tint.
_STEP_ENDS = (-210, -160, -116, -80, -52, -30, -12, 13, 31, 53, 81, 117, 161, 211)
_STEP_MIDDLES = (-235, -185, -138, -98, -66, -41, -21, 0, 21, 41, 66, 98, 138, 185, 235, 0)
_HALF = bytes(value // 2 for value in range(256))
_HALF_NEGATED = bytes(127 - value // 2 for value in range(256))
_STEP = bytes(bisect(_STEP_ENDS, 2 * (half - 127)) for half in range(256))
_HUE_ENDS = (18, 70, 170, 262, 335)
_NAMES = ("red", "yellow", "green", "blue", "purple", "red")
_VIVID = 60
_ALIKE_HUES = 35


class _Tint(NamedTuple):
    hue: float
    strength: int

    @classmethod
    def of(cls, colour: Rgb) -> _Tint:
        least, most = min(colour), max(colour)
        hue = colorsys.rgb_to_hsv(*(value - least for value in colour))[0] if least < most else 0
        return cls(360 * hue, most - least)

    @property
    def name(self) -> str:
        return _NAMES[bisect(_HUE_ENDS, self.hue)]

    def is_like(self, other: _Tint) -> bool:
        turn = abs(self.hue - other.hue)
        return bool(self.strength and other.strength) and min(turn, 360 - turn) < _ALIKE_HUES


_TINTS = [_Tint.of((_STEP_MIDDLES[at >> 4], 0, -_STEP_MIDDLES[at & 15])) for at in range(256)]


class Hue(NamedTuple):
    """The vivid pixels of one name, and those that have even a `trace` of it."""

    name: str
    vivid: Mask
    trace: Mask


class Hues:
    def __init__(self, channels: Channels) -> None:
        self._channels = channels
        self._found: dict[frozenset[Rgb], list[Hue]] = {}

    def apart_from(self, *colours: Rgb) -> list[Hue]:
        """The hues that the picture has, but for those of these colours."""
        if (key := frozenset(colours)) not in self._found:
            taken = [tint for tint in map(_Tint.of, colours) if 3 * tint.strength >= 2 * _VIVID]
            groups: dict[str, list[int]] = {}
            for code, tint in enumerate(_TINTS):
                is_own = tint.strength >= _VIVID and not any(self._is_of(tint, t) for t in taken)
                if is_own and code in self._tints:
                    groups.setdefault(tint.name, []).append(code)
            self._found[key] = [self._hue(name, codes) for name, codes in groups.items()]
        return self._found[key]

    def paint(self, *colours: Rgb) -> Mask:
        """The vivid pixels whose hue is none of these colours'."""
        return reduce(or_, (hue.vivid for hue in self.apart_from(*colours)), self._channels.nothing)

    def _is_of(self, tint: _Tint, main: _Tint) -> bool:
        """Whether it is a shade of a main colour. With no blur, a far more vivid one is not."""
        is_apart = self._channels.is_crisp and main.strength < _VIVID < tint.strength / 2
        return tint.is_like(main) and not is_apart

    def _hue(self, name: str, codes: list[int]) -> Hue:
        like = [at for at, tint in enumerate(_TINTS) if any(tint.is_like(_TINTS[c]) for c in codes)]
        vivid, trace = (Mask.where(self._tints, self._channels.width, c) for c in (codes, like))
        return Hue(name, vivid, trace)

    @cached_property
    def _tints(self) -> bytes:
        """One byte a pixel, or nothing if the picture is grey."""
        planes, steps = self._channels.planes, []
        for first, second in pairwise(planes):
            difference = as_int(first.translate(_HALF)) + as_int(second.translate(_HALF_NEGATED))
            steps.append(as_int(difference.to_bytes(len(first), "big").translate(_STEP)))
        return (steps[0] << 4 | steps[1]).to_bytes(len(planes[0]), "big") if steps else b""


def name_of(colour: Rgb) -> str:
    """The name of its hue, or nothing if it is not vivid."""
    tint = _Tint.of(colour)
    return tint.name if tint.strength >= _VIVID else ""


def are_one_hue(one: Rgb, other: Rgb) -> bool:
    tints = _Tint.of(one), _Tint.of(other)
    return min(tint.strength for tint in tints) >= _VIVID and _Tint.is_like(*tints)
