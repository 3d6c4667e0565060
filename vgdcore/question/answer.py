"""The answer to a question: a route, the routes set beside it, and what to try if there is none."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

from vgdcore.composite import Composite
from vgdcore.grid import Cell
from vgdcore.maze import Maze
from vgdcore.messages.jobs import Job, finish
from vgdcore.messages.notebook import Drawable
from vgdcore.question.fields import fields_of
from vgdcore.question.in_words import report_of
from vgdcore.question.lengths import Measure
from vgdcore.question.question import Question
from vgdcore.question.waypoints import Waypoint, waypoints_of
from vgdcore.route import Route

if TYPE_CHECKING:
    from vgdcore.analysis.check import Verdict

# A clearance is rounded down by less than this.
_LAST_PLACE = Fraction(1, 10**6)


@dataclass(frozen=True, repr=False)
class Answer(Drawable):
    """True if there is a path. `route` is in grid cells.

    `shortest` is there if and only if `route` may be longer: its search is inexact, or it keeps
    clear of walls. Then `clearance` is its least gap to one, in the unit of a radius. With no path,
    `other_rules` are those under which there is one, and `is_too_wide` blames the body.
    `four_directions`, `nearest` and `lee` are there if they were asked for, and apply.
    """

    question: Question
    route: Route
    shortest: Route | None = None
    four_directions: Route | None = None
    nearest: Route | None = None
    lee: Route | None = None
    other_rules: tuple[str, ...] = ()
    is_too_wide: bool = False
    clearance: Decimal | None = None

    @property
    def maze(self) -> Maze:
        """The question's maze. Of several goals, it has the nearest."""
        return self.question.maze

    @property
    def best(self) -> Route:
        """A route that is truly shortest."""
        return self.route if self.shortest is None else self.shortest

    @property
    def is_inexact(self) -> bool:
        """Whether its search may miss the best route, as a greedy one does."""
        return self.shortest is not None and not self.question.keep_clear

    @property
    def lacks_room(self) -> bool:
        """Whether no route could keep all of the gap that was asked for."""
        wanted = self.question.keep_clear * (self.maze.resolution or 1)
        return self.clearance is not None and self.clearance < wanted - _LAST_PLACE

    @property
    def shown_path(self) -> list[Cell]:
        """The path to draw: the route's or, failing that, the one that gets nearest."""
        return self.route.path if self.nearest is None else self.nearest.path

    @cached_property
    def measure(self) -> Measure | None:
        """What the route comes to, or None if there is no path."""
        return self.question.measure(self.route.path) if self else None

    @property
    def excess(self) -> Composite | None:
        """How much more the route costs than a shortest one, or None if there is no path."""
        return self.excess_of(self.route)

    @property
    def waypoints(self) -> list[Waypoint]:
        """The route's ends and turns, each with a heading, in the file's own coordinates."""
        return waypoints_of(self.shown_path, self.maze.frame)

    def excess_of(self, route: Route) -> Composite | None:
        least = self.best.length
        return None if route.length is None or least is None else route.length - least

    def drawn_path(self) -> Job[list[Cell]]:
        """The route as it is drawn: on a pictured maze, down the middle of the same corridors.

        With a body, costs or an inexact search the very cells matter, and it stays as it is.
        """
        question, frame = self.question, self.maze.frame
        is_pictured = frame is not None and frame.unit == "px"
        is_plain = not (question.body or question.room.costs or question.fewest_turns)
        if not (is_pictured and is_plain) or self.shortest is not None:
            return self.route.path
        from vgdcore.question.keeping_clear import down_the_middle

        return (yield from down_the_middle(question.room, self.route.path))

    def check(self, path: Iterable[object] | str | None, *, strict: bool = False) -> Verdict:
        """The verdict on someone else's path for the same question, as `vgd check` gives it."""
        from vgdcore.question.verdict import cells_given, judge

        return finish(judge(self.question, cells_given(self.question, path), strict))

    def to_dict(self) -> dict[str, Any]:
        """The object that `vgd solve --json` prints."""
        return fields_of(self)

    def __bool__(self) -> bool:
        return self.route.found

    def __str__(self) -> str:
        return "\n".join(report_of(self))

    def __repr__(self) -> str:
        return f"<Answer: {next(report_of(self))}>"
