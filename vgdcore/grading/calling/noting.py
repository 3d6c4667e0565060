"""Mazes that note each cell that is read, whatever they are made of."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from numbers import Integral
from typing import Any, NamedTuple

from vgdcore.grid import Cell, Grid

_MOST_READS = 2_000_000
# A plain int is told much sooner than an Integral.
WHOLE = (int, Integral)


class CellRead(NamedTuple):
    """The cell as it was asked for, which may be negative, and the line that asked.

    It `is_expansion` if `Grid.neighbours` was asked about it.
    """

    cell: Cell
    file: str
    line: int
    is_expansion: bool


def noting_maze(maze: Any, reads: list[CellRead]) -> Any:
    """A copy of rows, an array or a Grid that adds to `reads`. Any other maze stays as it is."""

    def note(x: object, y: object, is_expansion: bool = False) -> None:
        if isinstance(x, WHOLE) and isinstance(y, WHOLE) and len(reads) < _MOST_READS:
            frame = sys._getframe(2)
            place = frame.f_code.co_filename, frame.f_lineno
            reads.append(CellRead((int(x), int(y)), *place, is_expansion))

    if isinstance(maze, Grid):
        return _noting_grid(maze, note)
    if isinstance(maze, list) and isinstance(maze[0], list | str):
        return _noting_rows(maze, note)
    return _noting_array(maze, note) if hasattr(maze, "ndim") else maze


def _noting_rows(rows: list[Any], note: Any) -> list[Any]:
    class Row(type(rows[0])):  # type: ignore[misc]
        y = 0

        def __getitem__(self, x: Any) -> Any:
            value = super().__getitem__(x)
            note(x, self.y)
            return value

    class Rows(list[Any]):
        def __getitem__(self, y: Any) -> Any:
            row = super().__getitem__(y)
            if isinstance(row, Row):
                row.y = y
            return row

    made = Rows(map(Row, rows))
    for y, row in enumerate(made):
        row.y = y
    return made


def _noting_array(array: Any, note: Any) -> Any:
    class Array(type(array)):  # type: ignore[misc]
        y = None

        def __getitem__(self, at: Any) -> Any:
            value = super().__getitem__(at)
            # A transposed view has its axes the other way round.
            is_turned = self.ndim == 2 and not self.flags.c_contiguous
            if isinstance(at, tuple) and len(at) == 2:
                note(*(at if is_turned else at[::-1]))
            elif self.ndim == 1:
                note(at, self.y)
            elif isinstance(value, Array) and not is_turned:
                value.y = at
            return value

    return array.view(Array)


def _noting_grid(grid: Grid, note: Any) -> Grid:
    class NotingGrid(Grid):
        __slots__ = ()

        def neighbours(self, cell: Cell) -> Iterator[Cell]:
            others = list(grid.neighbours(cell))
            note(*cell, True)
            for other in others:
                note(*other)
            return iter(others)

        def terrain(self, cell: Cell) -> int:
            if cell in grid:
                note(*cell)
            return grid.terrain(cell)

        def rows(self) -> list[list[int]]:
            return _noting_rows(grid.rows(), note)

        def cost_rows(self) -> list[list[Any]]:
            return _noting_rows(grid.cost_rows(), note)

    NotingGrid.__name__ = "Grid"
    made = NotingGrid.__new__(NotingGrid)
    for name in Grid.__slots__:
        object.__setattr__(made, name, {} if name == "_boards" else getattr(grid, name))
    return made
