"""Seeded chance that is the same everywhere.

Only the Mersenne Twister's raw words are used: `randrange`, `choice` and `shuffle` have changed
between versions of Python.
"""

from __future__ import annotations

from random import Random

from vgdcore.messages.jobs import Job, Progress

_CELLS_BETWEEN_PAUSES = 1 << 19


class Dice:
    def __init__(self, seed: int) -> None:
        # Random ignores a seed's sign, so negative seeds are given the odd numbers.
        self._random = Random(2 * seed if seed >= 0 else -2 * seed - 1)

    def below(self, count: int) -> int:
        return self._random.getrandbits(64) * count >> 64

    def scatter(self, count: int, share: float) -> Job[bytearray]:
        """`count` bytes, each 1 with the probability `share` (to 1/65536) and otherwise 0."""
        coarse, fine = divmod(round(share * 65536), 256)
        # A cell's first byte scores 0, 1 on the boundary, or 2; its second byte breaks the tie.
        first_score = (b"\2" * coarse + b"\1").ljust(256, b"\0")[:256]
        second_score = bytes(byte < fine for byte in range(256))
        is_wall = bytes(score >= 2 for score in range(256))
        cells = bytearray()
        while size := min(count - len(cells), _CELLS_BETWEEN_PAUSES):
            scores = sum(
                int.from_bytes(self._random.randbytes(size).translate(table), "little")
                for table in (first_score, second_score)
            )
            cells += scores.to_bytes(size, "little").translate(is_wall)
            yield Progress(len(cells), count)
        return cells
