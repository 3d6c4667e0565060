"""The values that a Euclidean estimate takes, which a + b√2 can't always hold."""

from __future__ import annotations

from fractions import Fraction
from math import isqrt, lcm
from typing import NamedTuple

from vgdcore.composite import Composite, decimal_text

_GUARD = 1 << 128


class Radical(NamedTuple):
    """(part + times·√under) / over. It is for showing: it takes part in no arithmetic."""

    part: Composite
    times: int
    under: int
    over: int

    def decimal(self, digits: int = 6) -> str:
        scale = _GUARD * 10 ** max(digits, 0)
        root = isqrt(self.under * (self.times * scale) ** 2)
        return decimal_text(self.part * scale + root, self.over * scale, digits)

    def __str__(self) -> str:
        root = f"{self.times if self.times != 1 else ''}√{self.under}"
        text = f"{self.part} + {root}" if self.part else root
        if self.over == 1:
            return text
        return f"({text})/{self.over}" if " " in text else f"{text}/{self.over}"


def radical(part: Composite, times: Fraction, under: int) -> Composite | Radical:
    """part + times·√under, as a Composite if it is one."""
    whole, halved = isqrt(under), isqrt(under // 2)
    if whole * whole == under or not times:
        return part + times * whole
    if 2 * halved * halved == under:
        return part + Composite(0, times * halved)
    over = lcm(part.whole_parts()[2], times.denominator)
    return Radical(part * over, int(times * over), under, over)
