"""A maze's size, endpoints and settings: all that the page keeps of it besides the cells."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from typing import Literal, TypeAlias

import vgdcore as vgd
from app.editing.origin import Origin
from app.editing.planes import Planes
from vgdcore.frame import Frame
from vgdcore.question.body import Body
from vgdcore.search.chosen import ChosenSearch

MAX_CELLS = 36_000_000

Role: TypeAlias = Literal["start", "goal"]
ROLES: tuple[Role, Role] = ("start", "goal")

POINT = Body()

_serials = count()


@dataclass(frozen=True)
class Setup:
    """`serial` differs for each maze that was opened.

    `is_only_copy` marks one that can't be opened again from anywhere, such as pasted text.
    `rule_is_default` means that neither the file nor the user chose the diagonal rule. Of a
    file's several `goals`, the goal is kept at the nearest, until the user places it.

    A field that a `Maze` doesn't hold needs a line in `storage.record.FIELDS` to be kept.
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
    frame: Frame | None = None
    body: Body = POINT
    # The gap, in cells, that is wanted between the body and the walls.
    keep_clear: Fraction = Fraction(0)
    rule_is_default: bool = False
    goals: tuple[vgd.Cell, ...] = ()
    origin: Origin | None = None

    @property
    def shape(self) -> tuple[int, int, int]:
        """While this stays the same, so does the meaning of a cell's place."""
        return self.serial, self.width, self.height

    @property
    def search(self) -> ChosenSearch:
        """The search that gives the answer. Keeping clear has one of its own."""
        return ChosenSearch("auto" if self.keep_clear else self.algorithm)

    @property
    def has_thin_walls(self) -> bool:
        return self.frame is not None and self.frame.has_thin_walls


def check_size(width: int, height: int) -> None:
    if width < 1 or height < 1 or width * height > MAX_CELLS:
        raise vgd.LimitError(
            "The page holds 1 to {limit:,} cells, and {width}×{height} is not within that.",
            limit=MAX_CELLS,
            width=width,
            height=height,
        )


def grid_of(setup: Setup, planes: Planes) -> vgd.Grid:
    costs = planes.costs or None
    return vgd.Grid.from_bytes(setup.width, setup.height, planes.cells, setup.diagonals, costs)


def maze_of(setup: Setup, grid: vgd.Grid) -> vgd.Maze:
    ends = setup.start, setup.goal
    return vgd.Maze(grid, *ends, setup.algorithm, setup.resolution, frame=setup.frame)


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
        maze.frame,
    )
