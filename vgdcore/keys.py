"""One int per length.

With p/q a convergent of √2, the key a·q + b·p adds like a + b√2, and orders exactly like it while
the b's of two lengths differ by less than q. docs/mathematics.md has the proof.
"""

from __future__ import annotations

from vgdcore.composite import Composite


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
        return length.a * self.straight + length.b * self.diagonal

    def decode(self, key: int) -> Composite:
        b = key * self._inverse % self.straight
        return Composite((key - b * self.diagonal) // self.straight, b)
