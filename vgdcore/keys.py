"""One int per length.

With p/q a convergent of √2, the key a·q + b·p adds like a + b√2, and orders exactly like it while
the b's of two lengths differ by less than q. docs/mathematics.md has the proof.
"""

from __future__ import annotations

from typing import NamedTuple

from vgdcore.composite import ZERO, Composite, quotient


class Keys:
    """Exact keys for all lengths with 0 to `max_diagonals` diagonal steps."""

    __slots__ = ("_inverse", "diagonal", "straight")

    def __init__(self, max_diagonals: int) -> None:
        p, q = 3, 2
        while q <= max_diagonals:
            p, q = p + 2 * q, p + q
        self.straight = q
        self.diagonal = p
        self._inverse = pow(p, -1, q)

    def encode(self, length: Composite) -> int:
        """The key of a length whose parts are whole."""
        return int(length.a * self.straight + length.b * self.diagonal)

    def decode(self, key: int) -> Composite:
        return Composite(*self.parts(key))

    def parts(self, key: int) -> tuple[int, int]:
        b = key * self._inverse % self.straight
        return (key - b * self.diagonal) // self.straight, b


class Ruler(NamedTuple):
    """Keys for lengths that need not be whole: they count 1/`denominator`s, from `zero` on."""

    keys: Keys
    denominator: int = 1
    zero: Composite = ZERO

    def key(self, length: Composite) -> int:
        return self.keys.encode((length - self.zero) * self.denominator)

    def length(self, key: int) -> Composite:
        a, b = self.keys.parts(key)
        if self.denominator == 1:
            return Composite(a + self.zero.a, b + self.zero.b)
        return Composite(quotient(a, self.denominator), quotient(b, self.denominator)) + self.zero

    def last_key_within(self, limit: Composite) -> int:
        """The greatest key of a length that is at most `limit`, which may be any number."""
        # A key is less than 1 away from q times its length, so this is at most two too high.
        key = ((limit - self.zero) * (self.denominator * self.keys.straight)).__floor__() + 1
        while self.length(key) > limit:
            key -= 1
        return key
