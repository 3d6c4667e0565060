"""A maze's cells and their costs, in a form that can be edited and sent a few rows at a time."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from vgdcore.drawing.cost_planes import CostPlane, PlaneCost

EVERYTHING, NOTHING = slice(0, None), slice(0, 0)


class Strip(NamedTuple):
    """The cells of a span, and their costs, which are empty if all are 1."""

    span: slice
    cells: bytes | bytearray
    costs: CostPlane = b""


class Planes:
    """One value a cell in each. `costs` is empty, then bytes, and a list only once it must be."""

    def __init__(self) -> None:
        self.cells = bytearray()
        self.costs: bytearray | list[PlaneCost] = bytearray()

    def cut(self, span: slice) -> Strip:
        return Strip(span, self.cells[span], simplest(self.costs[span]))

    def paste(self, strip: Strip) -> None:
        """A strip of EVERYTHING may be of another size."""
        self.cells[strip.span] = strip.cells
        if strip.span == EVERYTHING:
            self.costs = [*strip.costs] if isinstance(strip.costs, list) else bytearray(strip.costs)
        elif strip.costs or self.costs:
            self.costs = self.costs or bytearray(b"\1") * len(self.cells)
            if isinstance(strip.costs, list) and not isinstance(self.costs, list):
                self.costs = [*self.costs]
            self.costs[strip.span] = strip.costs or b"\1" * len(strip.cells)  # type: ignore[assignment]


def simplest(costs: CostPlane) -> CostPlane:
    """The same costs as a strip holds them, so that strips are equal when their costs are."""
    if isinstance(costs, list):
        with suppress(TypeError, ValueError):
            costs = bytes(costs)  # type: ignore[arg-type]
    return costs if isinstance(costs, list) or costs.count(1) < len(costs) else b""


def cells_with(plane: CostPlane, value: PlaneCost) -> int:
    """A big int with a byte a cell, the first highest: 255 where a cell has that value, else 0."""
    if isinstance(plane, list):
        return int.from_bytes(bytes([255 if each == value else 0 for each in plane]), "big")
    return int.from_bytes(
        plane.translate(bytes(255 if n == value else 0 for n in range(256))), "big"
    )
