"""One maze, a solver's response to it, and what is wrong with that response."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from vgdcore.analysis.walk import Claim, walk
from vgdcore.composite import Composite
from vgdcore.errors import LimitError
from vgdcore.grading.assignment import StepRules
from vgdcore.grading.calling.responses import Breakdown, GivenLength, Response, unreadable
from vgdcore.grading.suite.case import Case
from vgdcore.grid import Cell
from vgdcore.messages import Message
from vgdcore.messages.jobs import finish
from vgdcore.route import Route

Symptom: TypeAlias = Literal[
    "illegal", "longer", "missed", "wrong-length", "crash", "hang", "unreadable"
]
Circumstance: TypeAlias = Literal["same cell", "no path", "path"]


class PathForm(NamedTuple):
    """How a solver writes its paths. It must write them all in one form.

    With `may_be_empty`, an empty path is right where the start is the goal.
    """

    is_backwards: bool = False
    has_start: bool = True
    has_goal: bool = True
    has_waypoints: bool = False
    may_be_empty: bool = False

    @property
    def in_words(self) -> Message:
        words = Message("waypoints") if self.has_waypoints else Message("a path")
        if self.is_backwards:
            words = Message("{path} backwards", path=words)
        if not (self.has_start or self.has_goal):
            return Message("{path} without the start and the goal", path=words)
        if not self.has_start:
            return Message("{path} without the start", path=words)
        return words if self.has_goal else Message("{path} without the goal", path=words)

    def claim(self, case: Case, cells: list[Cell]) -> Claim:
        """The path from start to goal that these cells stand for."""
        grid, start, goal, _ = case
        if start == goal and set(cells) <= {start} and (cells or self.may_be_empty):
            return Claim(grid, [start], start, goal, True)
        path = cells[::-1] if self.is_backwards else cells
        path = path if self.has_start else [start, *path]
        path = path if self.has_goal else [*path, goal]
        joins = self.has_waypoints and path[:1] == [start] and path[-1:] == [goal]
        return Claim(grid, path, start, goal, strict=not joins)

    def says_no_path(self, case: Case, shortest: Route) -> bool:
        """Whether that is what an empty path says here."""
        if case.start == case.goal:
            return not self.may_be_empty
        return self.has_start or self.has_goal or len(shortest.path) != 2


@dataclass(eq=False)
class Attempt:
    """`path` is the response as it was understood, and `length` is known if that is legal.

    An illegal path `is_misshapen` if only its form is wrong, as when a cell is given twice.
    """

    case: Case
    shortest: Route
    response: Response
    symptom: Symptom | None = None
    path: list[Cell] = field(default_factory=list)
    length: Composite | None = None
    is_misshapen: bool = False

    @property
    def circumstance(self) -> Circumstance:
        return circumstance_of(self.case, self.shortest)

    @property
    def is_too_long(self) -> bool:
        """Whether its only flaw is that of a way that is not the shortest."""
        return self.symptom == "longer" or (
            self.symptom == "wrong-length" and self.circumstance == "path"
        )

    @property
    def ran_out_of_stack(self) -> bool:
        response = self.response
        signs = ("RecursionError", "StackOverflow", "Maximum call stack", "stack overflow")
        return isinstance(response, Breakdown) and any(
            sign in response.summary + response.detail for sign in signs
        )


def circumstance_of(case: Case, shortest: Route) -> Circumstance:
    if case.start == case.goal:
        return "same cell"
    return "path" if shortest.found else "no path"


def judged(case: Case, response: Response, rules: StepRules, form: PathForm | None) -> Attempt:
    """With no `form`, a path may be in any that `check_path` takes."""
    shortest = rules.shortest(case)
    attempt = Attempt(case, shortest, response)
    if isinstance(response, Breakdown):
        says_no_path = response.is_deliberate and not shortest.found
        attempt.symptom = None if says_no_path else response.kind
    elif isinstance(response, GivenLength):
        attempt.symptom = None if _is_right(response, attempt, rules) else "wrong-length"
    elif response is None or (
        not response and (form or PathForm(may_be_empty=True)).says_no_path(case, shortest)
    ):
        attempt.symptom = "missed" if shortest.found else None
    else:
        grid, start, goal, _ = case
        claim = form.claim(case, response) if form else Claim(grid, response, start, goal, False)
        try:
            walked = finish(walk(claim))
        except LimitError as error:
            return judged(case, unreadable(error.message), rules, form)
        attempt.path = walked.path
        if walked.fault:
            attempt.symptom = "illegal"
            attempt.is_misshapen = bool(form and not judged(case, response, rules, None).symptom)
        else:
            attempt.length = grid.path_cost(walked.path)
            attempt.symptom = None if rules.is_least(attempt.length, shortest) else "longer"
    return attempt


def _is_right(given: GivenLength, attempt: Attempt, rules: StepRules) -> bool:
    least = attempt.shortest.length
    if least is None:
        return False
    units = rules.in_units(least)
    return units <= given.high and given.low <= units + rules.leeway(least.b)
