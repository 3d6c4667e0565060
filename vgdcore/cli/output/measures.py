"""A path's length and points in words, on the grid and in the file's own units."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from vgdcore.cells.moves import path_length
from vgdcore.composite import Composite
from vgdcore.formats import length_in_metres
from vgdcore.frame import Frame, number_text
from vgdcore.grid import Cell
from vgdcore.maze import Maze


def with_decimal(length: Composite) -> str:
    return f"{length} ≈ {length.decimal()}" if length.b else str(length)


def counts_own_cells(maze: Maze) -> bool:
    """Whether walls stand between its cells, and no diagonal cuts past them."""
    return maze.frame is not None and maze.frame.unit == "cell" and maze.grid.diagonals == "never"


def own_length(maze: Maze, path: Sequence[Cell]) -> Composite:
    """The total cost, or with thin walls the length in the maze's own cells."""
    if maze.frame and counts_own_cells(maze):
        return path_length(cast("list[Cell]", maze.frame.path(path)))
    return maze.grid.path_cost(path)


def measure(maze: Maze, path: Sequence[Cell]) -> str:
    """The length without costs, followed by what it comes to in the file's units."""
    length, frame = path_length(path), maze.frame
    if maze.resolution:
        return f"{with_decimal(length)} ({length_in_metres(length, maze.resolution)} m)"
    if frame and frame.unit == "px" and frame.scale != 1:
        return f"{with_decimal(length)} ({frame.measure(path)})"
    return with_decimal(length)


def spelled(path: Sequence[Cell], frame: Frame | None = None) -> str:
    """Points as they are typed, such as `0,0 1,1`."""
    points = frame.path(path) if frame else path
    return " ".join(f"{number_text(x)},{number_text(y)}" for x, y in points)
