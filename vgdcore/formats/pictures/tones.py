"""Where ink ends and paper begins, judged by the picture itself. Here ink is the darker."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from itertools import accumulate

from vgdcore.formats.codecs.pixels import as_int, negative, sample_of, shades_in
from vgdcore.formats.pictures.corridors import spacing
from vgdcore.formats.pictures.lattice import find_lattice
from vgdcore.formats.pictures.mask import Mask

USUAL_THRESHOLD = 128

# How far from the paper's shade towards the ink's a wall may begin.
_DEPTHS = (0.09, 0.15, 0.22, 0.3, 0.4, 0.5, 0.65)
_PALE = 0.22
_MOST_SHADES_WHEN_CRISP = 12
_EDGE_PER_SPECK = 400
_SOFT_EDGE = 2
_FEWEST_BREAKS = 3
_MOST_ROOMS = 30


class Tones:
    """A picture's shades, one byte a pixel."""

    def __init__(self, values: bytes, width: int) -> None:
        self.values, self.width = values, width
        self.present = shades_in(values)
        self.crisp = len(self.present) <= _MOST_SHADES_WHEN_CRISP
        counts = Counter(sample_of(values)) + Counter(self.present)
        split = _best_split([counts[shade] for shade in range(256)])
        self.paper = max(range(split, 256), key=counts.__getitem__)
        darker = list(accumulate(counts[shade] for shade in range(split)))
        self.ink = next((at for at, n in enumerate(darker) if 10 * n > darker[-1]), self.paper)
        self._masks: dict[int, Mask] = {}

    @cached_property
    def negative(self) -> Tones:
        return Tones(negative(self.values), self.width)

    def without(self, paint: Mask) -> Tones:
        """The same picture with paper in place of these pixels."""
        if not paint:
            return self
        kept = as_int(self.values) & as_int(paint.to_bytes(0, 255))
        values = (kept | as_int(paint.to_bytes(self.paper))).to_bytes(len(self.values), "big")
        return Tones(values, self.width)

    def darker_than(self, threshold: int) -> Mask:
        count = sum(shade < threshold for shade in self.present)
        if count not in self._masks:
            self._masks[count] = Mask.where(self.values, self.width, range(threshold))
        return self._masks[count]

    @property
    def middle(self) -> int:
        """The usual threshold where it falls well between ink and paper, or else halfway."""
        slack = (self.paper - self.ink) // (256 if self.crisp else 4)
        if self.ink + slack < USUAL_THRESHOLD <= self.paper - slack or self.ink == self.paper:
            return USUAL_THRESHOLD
        return (self.ink + self.paper + 1) // 2

    def thresholds(self) -> list[int]:
        """The thresholds worth trying, palest first, as a line that is missed is a way through.

        Those that catch the paper's grain or JPEG's noise are left out.
        """
        limit = max(1 / _EDGE_PER_SPECK, 1.5 * min(self._specks.values()))
        chosen: list[int] = []
        for level, specks in sorted(self._specks.items(), reverse=True):
            if specks <= limit and not (chosen and self._same_lines(chosen[-1], level)):
                chosen.append(level)
        if self._same_lines(chosen[0], self.middle):
            chosen[0] = self.middle
        return chosen

    def for_faint_lines(self) -> int:
        """The middle threshold, unless a paler one finds thin lines that it misses or breaks."""
        usual = self.darker_than(self.middle)
        for level in [] if self.crisp else self.thresholds():
            if level <= self.middle:
                break
            paler = self.darker_than(level)
            mends = _pieces(usual) - _pieces(paler) >= _FEWEST_BREAKS
            adds_lines = paler - usual.grown(_SOFT_EDGE)
            adds_fields = (paler - usual).shrunk(_SOFT_EDGE)
            # Ruled paper would cut the ground into many pieces.
            is_ruled = (~paler).euler_number() - (~usual).euler_number() > _MOST_ROOMS
            if (mends or adds_lines) and not adds_fields and not is_ruled:
                return level
        return self.middle

    @cached_property
    def is_plain(self) -> bool:
        """Whether the middle threshold is beyond doubt.

        It is if cells explain every edge. It also is if the walls fill the picture, as a scan's
        don't, in one or two unbroken pieces, and a paler threshold finds no others.
        """
        ink = self.darker_than(self.middle)
        if 0 <= _pieces(ink) <= 2 and not ink.has_a_margin():
            soft_edge = max(_SOFT_EDGE, (spacing(ink) or 0) // 3)
            if not self.darker_than(self._at(_PALE)) - ink.grown(soft_edge):
                return True
        return not find_lattice(ink.rows(), None).is_pixels

    @property
    def is_grainy(self) -> bool:
        """Whether no pale threshold is free of specks."""
        pale = [specks for level, specks in self._specks.items() if level >= self._at(_PALE)]
        best = min(self._specks.values())
        return not self.crisp and min(pale) > 1 / _EDGE_PER_SPECK and max(pale) > 2 * best

    @cached_property
    def _specks(self) -> dict[int, float]:
        return {level: _specks(self.darker_than(level)) for level in map(self._at, _DEPTHS)}

    def _same_lines(self, paler: int, darker: int) -> bool:
        """Whether the paler threshold adds only the soft edges of the same lines."""
        wide, narrow = self.darker_than(paler), self.darker_than(darker)
        if self.crisp or wide is narrow:
            return wide is narrow
        return _pieces(wide) == _pieces(narrow) and not wide - narrow.grown(_SOFT_EDGE)

    def _at(self, depth: float) -> int:
        return self.middle if depth == 0.5 else self.paper - int(depth * (self.paper - self.ink))


def _pieces(ink: Mask) -> int:
    return ink.without_pinches().euler_number()


def _specks(ink: Mask) -> float:
    """Loose bits of ink and pinholes in it, for each pixel of its edge."""
    joined = ink.without_pinches()
    count = abs(joined.euler_number()) + joined.lone_pixels() + (~joined).lone_pixels()
    return count / ink.edge_length() if ink else 1


def _best_split(counts: list[int]) -> int:
    """Otsu's method: the shade that parts the pixels into the two most distinct groups."""
    numbers = list(accumulate(counts))
    sums = list(accumulate(shade * count for shade, count in enumerate(counts)))

    def distinctness(last: int) -> float:
        sizes = numbers[last] * (numbers[-1] - numbers[last])
        return (sums[-1] * numbers[last] - sums[last] * numbers[-1]) ** 2 / sizes if sizes else 0

    best = max(range(255), key=distinctness)
    return best + 1 if distinctness(best) else 0
