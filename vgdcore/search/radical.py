"""The values that a Euclidean or a weighted estimate takes, which a + b√2 can't always hold."""

from __future__ import annotations

from math import gcd, isqrt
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
        terms = []
        if self.part:
            terms.append(str(self.part))
        if self.times:
            terms.append(root)
        text = " + ".join(terms)
        if self.over == 1:
            return text
        return f"({text})/{self.over}" if " " in text else f"{text}/{self.over}"


def radical(part: Composite, times: int, under: int, over: int) -> Composite | Radical:
    """That number, as a Composite if it is one."""
    whole, halved = isqrt(under), isqrt(under // 2)
    if whole * whole == under:
        part, times = part + times * whole, 0
    elif 2 * halved * halved == under:
        part, times = part + Composite(0, times * halved), 0
    common = gcd(part.a, part.b, times, over)
    part, times, over = (
        Composite(part.a // common, part.b // common),
        times // common,
        over // common,
    )
    return Radical(part, times, under if times else 0, over) if times or over > 1 else part
