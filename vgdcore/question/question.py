"""All that a path depends on: a maze, its ends, who moves, and which search looks for it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

from vgdcore.errors import EndpointError
from vgdcore.frame import Frame
from vgdcore.grid import GOAL, START, Cell, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job
from vgdcore.question.body import Body
from vgdcore.question.lengths import Measure, measure
from vgdcore.question.units import own_frame, placed, with_native_advice
from vgdcore.search.chosen import ChosenSearch
from vgdcore.search.nearest import to_nearest

if TYPE_CHECKING:
    from vgdcore.formats.codecs.pixels import Picture


@dataclass(frozen=True, kw_only=True)
class Question:
    """`maze` has the walls as they are drawn, and `room` is where the `body` fits among them.

    Of several `goals`, the nearest is wanted. With `native`, points are given and written in the
    file's own coordinates. `four_directions`, `nearest` and `lee` each ask for one more route.
    `keep_clear` is the gap, in cells, that is wanted between the body and the walls.
    """

    maze: Maze
    room: Grid
    body: Body = field(default_factory=Body)
    keep_clear: Fraction = Fraction(0)
    goals: tuple[Cell, ...] = ()
    search: ChosenSearch = field(default_factory=ChosenSearch)
    fewest_turns: bool = False
    four_directions: bool = False
    nearest: bool = False
    lee: bool = False
    native: bool = False
    # Whether a path is written as its turns, with headings.
    waypoints: bool = False
    # The user's own picture of the maze, and the files that were read for it.
    picture: Picture | None = field(default=None, repr=False, compare=False)
    files: tuple[Path, ...] = field(default=(), compare=False)

    @property
    def own_frame(self) -> Frame | None:
        """The file's coordinates, unless they are just the grid's."""
        return own_frame(self.maze.frame)

    @property
    def typed_frame(self) -> Frame | None:
        """The coordinates in which the user gives and gets points, unless they are grid cells."""
        return self.maze.frame if self.native else None

    @property
    def unused_frame(self) -> Frame | None:
        """The file's own coordinates, if points are grid cells although it has them."""
        return None if self.native else self.own_frame

    @property
    def open_goals(self) -> list[Cell]:
        """The goals at which the body fits."""
        goals = self.goals or [self.maze.goal]
        return [goal for goal in goals if goal is not None and self.room.is_free(goal)]

    def query(self) -> tuple[Grid, Cell, Cell]:
        """The grid, start and goal to give a search, or an error that says which end is wrong."""
        start, goal = self.maze.start, self.maze.goal
        if start is None or goal is None:
            raise EndpointError.saying(with_native_advice(self._missing_ends(), self.unused_frame))
        return self.room, self.checked_end(start, START), self.checked_end(goal, GOAL)

    def checked_end(self, cell: Cell | None, role: Message) -> Cell:
        """The cell if the body fits there, or an error that names it in the file's terms too."""
        try:
            return self.body.checked_end(self.maze.grid, self.room, cell, role)
        except EndpointError as error:
            raise EndpointError.saying(placed(error.message, self.maze.frame)) from None

    def aimed(self) -> Job[Question]:
        """The same question, whose maze has the nearest of the goals as its own."""
        goals = self.open_goals
        if len(self.goals) < 2 or not goals or self.maze.start is None:
            return self
        start = self.checked_end(self.maze.start, START)
        route = yield from to_nearest(self.room, start, goals)
        goal = route.path[-1] if route.found else goals[0]
        return replace(self, maze=replace(self.maze, goal=goal))

    def put_to(self, search: ChosenSearch) -> Question:
        """The plain question of a shortest path between the same ends, for another search."""
        return replace(self, search=search, keep_clear=Fraction(0), four_directions=False)

    def measure(self, path: Sequence[Cell]) -> Measure:
        """What a path comes to, for this body."""
        return measure(replace(self.maze, grid=self.room), path)

    def _missing_ends(self) -> Message:
        if self.maze.start is None and self.maze.goal is None:
            return Message(
                "The maze doesn't mark the ends of the path. "
                "Give {start:option} X,Y and {goal:option} X,Y.",
                start="start",
                goal="goal",
            )
        return Message(
            "The maze doesn't mark both ends of the path. Give {option:option} X,Y.",
            option="start" if self.maze.start is None else "goal",
        )
