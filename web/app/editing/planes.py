"""A maze's cells and their costs, in a form that can be edited and sent a few rows at a time."""

from __future__ import annotations

from typing import NamedTuple

EVERYTHING, NOTHING = slice(0, None), slice(0, 0)


class Strip(NamedTuple):
    """The cells of a span, and their costs, which are empty if all are 1."""

    span: slice
    cells: bytes | bytearray
    costs: bytes | bytearray = b""


class Planes:
    """One byte a cell in each. `costs` stays empty until a cell costs more than 1."""

    def __init__(self) -> None:
        self.cells, self.costs = bytearray(), bytearray()

    def cut(self, span: slice) -> Strip:
        costs = self.costs[span]
        return Strip(span, self.cells[span], b"" if costs.count(1) == len(costs) else costs)

    def paste(self, strip: Strip) -> None:
        """A strip of EVERYTHING may be of another size."""
        self.cells[strip.span] = strip.cells
        if strip.span == EVERYTHING:
            self.costs[:] = strip.costs
        elif strip.costs or self.costs:
            if not self.costs:
                self.costs += b"\1" * len(self.cells)
            self.costs[strip.span] = strip.costs or b"\1" * len(strip.cells)
