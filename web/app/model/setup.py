"""A maze's size, endpoints and settings: all that the page keeps of it besides the cells."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from typing import Literal, TypeAlias

import vgdcore as vgd

MAX_CELLS = 36_000_000

Role: TypeAlias = Literal["start", "goal"]
ROLES: tuple[Role, Role] = ("start", "goal")

_serials = count()


@dataclass(frozen=True)
class Setup:
    """`serial` differs for each maze that was opened.

    `is_only_copy` marks one that can't be opened again from anywhere, such as pasted text.
    """

    serial: int
    name: str
    width: int
    height: int
    start: vgd.Cell | None
    goal: vgd.Cell | None
    diagonals: str
    algorithm: str
    resolution: Fraction | None
    is_only_copy: bool = False


def check_size(width: int, height: int) -> None:
    if width < 1 or height < 1 or width * height > MAX_CELLS:
        raise vgd.LimitError(
            "The page holds 1 to {limit:,} cells, and {width}×{height} is not within that.",
            limit=MAX_CELLS,
            width=width,
            height=height,
        )


def grid_of(setup: Setup, cells: bytearray) -> vgd.Grid:
    return vgd.Grid.from_bytes(setup.width, setup.height, cells, setup.diagonals)


def maze_of(setup: Setup, grid: vgd.Grid) -> vgd.Maze:
    return vgd.Maze(grid, setup.start, setup.goal, setup.algorithm, setup.resolution)


def setup_of(maze: vgd.Maze, name: str, is_only_copy: bool) -> Setup:
    grid = maze.grid
    check_size(grid.width, grid.height)
    return Setup(
        next(_serials),
        name,
        grid.width,
        grid.height,
        maze.start,
        maze.goal,
        grid.diagonals,
        maze.algorithm if maze.algorithm in vgd.ALGORITHMS else "auto",
        maze.resolution,
        is_only_copy,
    )
