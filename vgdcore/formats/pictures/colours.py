"""Paint: the colours that are neither walls nor ground, such as marks or a solution drawn in."""

from __future__ import annotations

import colorsys
from bisect import bisect
from collections import Counter
from statistics import median_low
from typing import NamedTuple

from vgdcore.formats.codecs.pixels import Picture, as_int, sample_of
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.tones import Tones
from vgdcore.messages.jobs import Job, Progress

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
_FRINGE = 2
_SHADE_SLACK = 30


class _Tint(NamedTuple):
    hue: float
    strength: int

    @property
    def name(self) -> str:
        return _NAMES[bisect(_HUE_ENDS, self.hue)]

    def is_like(self, other: _Tint) -> bool:
        turn = abs(self.hue - other.hue)
        return bool(self.strength and other.strength) and min(turn, 360 - turn) < _ALIKE_HUES


def _tint(code: int) -> _Tint:
    channels = (_STEP_MIDDLES[code >> 4], 0, -_STEP_MIDDLES[code & 15])
    hue = colorsys.rgb_to_hsv(*(channel + 256 for channel in channels))[0]
    return _Tint(360 * hue, max(channels) - min(channels))


_TINTS = [_tint(code) for code in range(256)]


class Paint(NamedTuple):
    """One colour's pixels, the same with their soft edges, and the other ones of a like hue."""

    name: str
    core: Mask
    whole: Mask
    kin: Mask


def tints_of(picture: Picture) -> bytes:
    """One byte a pixel, or nothing if the picture is grey. A transparent pixel has no tint."""
    red, green, blue, alpha = (picture.rgba[channel::4] for channel in range(4))
    if red == green == blue:
        return b""
    seen = as_int(alpha.translate(bytes(255 * (value >= 128) for value in range(256))))
    grey = as_int(b"\x7f" * len(alpha))
    steps = []
    for first, second in ((red, green), (green, blue)):
        difference = as_int(first.translate(_HALF)) + as_int(second.translate(_HALF_NEGATED))
        difference = grey ^ (difference ^ grey) & seen
        steps.append(as_int(difference.to_bytes(len(alpha), "big").translate(_STEP)))
    return (steps[0] << 4 | steps[1]).to_bytes(len(alpha), "big")


def paints_in(tints: bytes, tones: Tones) -> Job[list[Paint]]:
    vivid = [at for at, tint in enumerate(_TINTS) if tint.strength >= _VIVID and at in tints]
    if not vivid:
        return []
    pairs = list(zip(sample_of(tints), sample_of(tones.values), strict=True))
    on_paper = Counter(code for code, shade in pairs if shade == tones.paper)
    taken = [_TINTS[code] for code, _ in on_paper.most_common(1) if _TINTS[code].strength >= _VIVID]
    cores = _by_name(tints, tones.width, vivid, taken)
    yield Progress(0, 1)
    if walls := _colour_of_walls(cores, tones):
        codes = Counter(code for code, _ in pairs if code in vivid and _TINTS[code].name == walls)
        taken += [_TINTS[code] for code, _ in codes.most_common(1)]
        others = [code for code in vivid if _TINTS[code].name != walls]
        cores = _by_name(tints, tones.width, others, taken)
    paints = []
    for name, core in cores.items():
        yield Progress(0, 1)
        own = {code for code in vivid if _TINTS[code].name == name}
        like = [at for at, tint in enumerate(_TINTS) if any(tint.is_like(_TINTS[c]) for c in own)]
        # Paint fades into paper at its edge. What is darker is a wall, which JPEG has stained.
        shade = median_low([shade for code, shade in pairs if code in own] or [0])
        near = Mask.where(tints, tones.width, like) & core.grown(_FRINGE)
        darkest = min(shade - _SHADE_SLACK, (shade + tones.ink) // 2, tones.middle)
        stained = tones.darker_than(0 if tones.crisp else darkest)
        kin = Mask.where(tints, tones.width, set(like) & set(vivid))
        paints.append(Paint(name, core - stained, near - stained, kin - near))
    return paints


def _by_name(tints: bytes, width: int, codes: list[int], taken: list[_Tint]) -> dict[str, Mask]:
    groups: dict[str, list[int]] = {}
    for code in codes:
        if not any(map(_TINTS[code].is_like, taken)):
            groups.setdefault(_TINTS[code].name, []).append(code)
    return {name: Mask.where(tints, width, group) for name, group in groups.items()}


def _colour_of_walls(cores: dict[str, Mask], tones: Tones) -> str | None:
    """The colour that has by far the most edge, unless black or grey ink has nearly as much."""
    plain = tones.darker_than(tones.paper - (tones.paper - tones.ink) // 4)
    for core in cores.values():
        plain -= core if tones.crisp else core.grown(1)
    longest = max(cores, key=lambda name: cores[name].edge_length(), default=None)
    return longest if longest and cores[longest].edge_length() > 2 * plain.edge_length() else None
