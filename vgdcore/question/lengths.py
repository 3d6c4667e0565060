"""What a path comes to, on the grid and in the file's own units, and the words for that."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import ROUND_FLOOR, Decimal
from typing import NamedTuple

from vgdcore.analysis.wording import with_decimal
from vgdcore.cells.moves import path_length
from vgdcore.composite import Composite
from vgdcore.formats.metres import length_in_metres
from vgdcore.frame import Frame
from vgdcore.grid import Cell
from vgdcore.maze import Maze
from vgdcore.messages import Message

PLACES, CAPTION_PLACES = 6, 3


class Measure(NamedTuple):
    """`total` is a path's cost on the grid, and `plain` what that would be without costs.

    `in_own_cells` is its length between thin walls, where that is what its maze is answered in.
    `in_units` is the plain length in the file's units, such as “4.250 m”.
    """

    total: Composite
    plain: Composite
    has_costs: bool
    in_own_cells: Composite | None
    in_units: Message | None

    @property
    def length(self) -> Composite:
        """The number that answers the question."""
        return self.total if self.in_own_cells is None else self.in_own_cells

    @property
    def steps(self) -> Message:
        """Such as “7 steps”."""
        length = self.plain if self.in_own_cells is None else self.in_own_cells
        return Message("{count:,} {count:step|steps}", count=length.a + length.b)

    @property
    def plain_text(self) -> str:
        """Such as “4 + 6√2 ≈ 12.485281 (1.249 m)”."""
        text = with_decimal(self.plain, PLACES)
        return (
            Message("{length} ({own})", length=text, own=self.in_units) if self.in_units else text
        )

    @property
    def text(self) -> str:
        """`length` with its decimal, and in the file's units if it is a plain length."""
        if self.has_costs or self.in_own_cells is not None:
            return with_decimal(self.length, PLACES)
        return self.plain_text

    @property
    def caption(self) -> str:
        """For a picture: the file's own units lead, such as “1.249 m · 12 on the grid”."""
        text = with_decimal(self.total, CAPTION_PLACES)
        own = self.in_units if self.in_own_cells is None else self.steps
        return Message("{own} · {length} on the grid", own=own, length=text) if own else text


def measure(maze: Maze, path: Sequence[Cell]) -> Measure:
    """What a path of adjacent cells comes to in that maze."""
    plain, has_costs = path_length(path), maze.grid.costs is not None
    total = maze.grid.path_cost(path) if has_costs else plain
    if counts_own_cells(maze):
        return Measure(total, plain, False, Composite(steps_along(path, maze.frame)), None)
    return Measure(total, plain, has_costs, None, _in_units(maze, path, plain))


def in_metres(maze: Maze, length: Composite) -> Message | None:
    """Such as “4.250 m”, or None if the size of the maze's cells is not known."""
    if not maze.resolution:
        return None
    return Message("{amount} m", amount=length_in_metres(length, maze.resolution))


def gap_text(gap: Decimal, maze: Maze) -> Message:
    """A gap to a wall, rounded down, such as “0.105 m” or “1.500 cells”."""
    amount = gap.quantize(Decimal(1).scaleb(-CAPTION_PLACES), ROUND_FLOOR)
    if maze.resolution:
        return Message("{amount} m", amount=amount)
    return Message("{cells} cells", cells=amount)


def counts_own_cells(maze: Maze) -> bool:
    """Whether a length is a count of steps between thin walls, with no diagonal and no cost."""
    return _steps_between_walls(maze) and maze.grid.costs is None


def steps_along(path: Sequence[Cell], frame: Frame | None) -> int:
    """The number of a path's steps. With thin walls, those between the maze's own cells."""
    points = frame.path(path) if frame and frame.has_thin_walls else path
    return max(len(points) - 1, 0)


def distance_shown(maze: Maze, cell: Cell | None, distance: Composite) -> Composite | None:
    """A distance from the start, in what the maze is answered in. None for a gap in a thin wall."""
    if (steps := grid_steps_to_one(maze)) == 1 or maze.frame is None:
        return distance
    return Composite(distance.a // steps) if cell is None or maze.frame.names(cell) else None


def grid_steps_to_one(maze: Maze) -> int:
    """How many steps on the grid count as 1 in `distance_shown`."""
    frame, start = maze.frame, maze.start
    return frame.stride if frame and start and counts_own_cells(maze) and frame.names(start) else 1


def _steps_between_walls(maze: Maze) -> bool:
    return maze.frame is not None and maze.frame.has_thin_walls and maze.grid.diagonals == "never"


def _in_units(maze: Maze, path: Sequence[Cell], plain: Composite) -> Message | None:
    if maze.resolution:
        return in_metres(maze, plain)
    if maze.frame is None or (maze.frame.has_thin_walls and not _steps_between_walls(maze)):
        return None
    return maze.frame.measure(path)
