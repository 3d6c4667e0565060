"""Other ways to number cells. Both `check_path` and the grader try each as a cause."""

from __future__ import annotations

from typing import NamedTuple

from vgdcore.grid import Cell
from vgdcore.messages import Message


class Renumbering(NamedTuple):
    """`condition` ends the sentence "It is optimal if …", and `cause` is said of a solver."""

    condition: Message
    cause: Message
    is_swapped: bool
    first: int

    def ours(self, cells: list[Cell]) -> list[Cell]:
        first = self.first
        if self.is_swapped:
            return [(x - first, y - first) for y, x in cells]
        return [(x - first, y - first) for x, y in cells]

    def theirs(self, cells: list[Cell]) -> list[Cell]:
        return self._replace(first=-self.first).ours(cells)


RENUMBERINGS = (
    Renumbering(
        Message("x and y are swapped, as in (row, column)"),
        Message("It has x and y swapped. A cell is (column, row), and is at rows[y][x]."),
        is_swapped=True,
        first=0,
    ),
    Renumbering(
        Message("cells are counted from 1"),
        Message("It counts cells from 1, not from 0."),
        is_swapped=False,
        first=1,
    ),
    Renumbering(
        Message("x and y are swapped and counted from 1"),
        Message("It has x and y swapped, and counts cells from 1."),
        is_swapped=True,
        first=1,
    ),
)
