"""The highest cost under a body. A grid is one big int, with a lane of bits for each cell."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from vgdcore.cells.cost_table import Codes, CostTable, GridCosts, packed_codes


def dearest_in_square(costs: bytes | CostTable, width: int, size: int) -> GridCosts:
    """For each cell, the highest cost in the square of which it is the top left one."""
    lanes = _Lanes(costs, width, margin=min(size, width) - 1)
    across = lanes.spread(lanes.ranks, 1, min(size, width))
    return lanes.costs(lanes.spread(across, lanes.stride, min(size, lanes.height)))


def dearest_in_disc(costs: bytes | CostTable, width: int, reach: Sequence[int]) -> GridCosts:
    """For each cell, the highest cost within `reach`, which is as `dilated` takes it."""
    margin = min(reach[0], width - 1)
    lanes = _Lanes(costs, width, margin)
    # A disc is a stack of runs, so one run is widened step by step and laid at each row's offset.
    run, length, highest = lanes.ranks, 1, 0
    for dy in reversed(range(len(reach))):
        half = min(reach[dy], margin)
        run, length = lanes.spread(run, 1, 2 * half + 1, length), 2 * half + 1
        for rows in {dy, -dy}:
            highest = lanes.higher(highest, lanes.shifted(run, rows * lanes.stride - half))
    return lanes.costs(highest)


class _Lanes:
    """The rank of each cell's cost, with `margin` empty lanes before each row."""

    def __init__(self, costs: bytes | CostTable, width: int, margin: int) -> None:
        self._table, self._margin = CostTable.of(costs).compacted(), margin
        self.stride, self.height = width + margin, len(costs) // width
        # The top bit of a lane stays empty, to catch the borrow of a subtraction.
        codes = self._table.codes
        self._roomy = packed_codes((), 2 * len(self._table.units))
        if memoryview(self._roomy).itemsize != memoryview(codes).itemsize:
            codes = packed_codes(codes, 2 * len(self._table.units))
        self._bytes = memoryview(codes).itemsize
        self._bits, gap = 8 * self._bytes, bytes(margin * self._bytes)
        rows = (codes[at : at + width] for at in range(0, len(codes), width))
        self.ranks = int.from_bytes(gap + gap.join(rows), "little")
        lane, count = (
            (1 << self._bits - 1).to_bytes(self._bytes, "little"),
            self.stride * self.height,
        )
        self._tops, self._all = (
            int.from_bytes(lane * count, "little"),
            (1 << self._bits * count) - 1,
        )

    def shifted(self, ranks: int, lanes: int) -> int:
        """Each lane with the rank from so many lanes further on."""
        bits = lanes * self._bits
        return ranks >> bits if bits >= 0 else ranks << -bits & self._all

    def higher(self, one: int, other: int) -> int:
        one_wins = ((one | self._tops) - other) & self._tops
        return other ^ (one ^ other) & (one_wins - (one_wins >> self._bits - 1))

    def spread(self, ranks: int, step: int, count: int, done: int = 1) -> int:
        """Each lane with the highest of `count` that lie `step` apart, of which `done` are in."""
        while done < count:
            more = min(done, count - done)
            ranks = self.higher(ranks, self.shifted(ranks, more * step))
            done += more
        return ranks

    def costs(self, ranks: int) -> GridCosts:
        row, gap = self.stride * self._bytes, self._margin * self._bytes
        padded = ranks.to_bytes(row * self.height, "little")
        flat = b"".join(padded[at + gap : at + row] for at in range(0, len(padded), row))
        codes: Codes = flat
        if isinstance(self._roomy, array):
            codes = packed_codes(array(self._roomy.typecode, flat), len(self._table.units))
        return self._table.with_codes(codes).simplest()
