"""One maze, a solver's answer to it, and what is wrong with that answer."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from vgdcore.analysis.walk import Claim, walk
from vgdcore.composite import Composite
from vgdcore.grading.answers import Answer, Breakdown, Length, in_units
from vgdcore.grid import WALL, Cell, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.jobs import finish
from vgdcore.route import Route
from vgdcore.search.solvers import shortest_path

# In the order in which they are reported, where their mazes are equally small.
Symptom: TypeAlias = Literal[
    "illegal", "longer", "missed", "wrong-length", "crash", "hang", "unreadable"
]
Circumstance: TypeAlias = Literal["same cell", "no path", "path"]


class Case(NamedTuple):
    """A maze of the suite. `built` marks the corridors that are built to test one thing."""

    grid: Grid
    start: Cell
    goal: Cell
    built: Literal["", "race", "lure", "winding"] = ""

    @property
    def maze(self) -> Maze:
        return Maze(self.grid, self.start, self.goal)

    @property
    def area(self) -> int:
        return len(self.grid.cells)

    @property
    def size(self) -> int:
        """Its free cells, which are what a solver's time depends on."""
        return self.area - self.grid.cells.count(WALL)

    def solved(self) -> Route:
        return shortest_path(self.grid, self.start, self.goal)

    def circumstance(self, shortest: Route) -> Circumstance:
        return "same cell" if self.start == self.goal else "path" if shortest.found else "no path"


@dataclass(eq=False)
class Trial:
    """`path` is the answer as the referee understood it, and `cost` is known if that is legal."""

    case: Case
    shortest: Route
    answer: Answer
    symptom: Symptom | None = None
    path: list[Cell] = field(default_factory=list)
    cost: Composite | None = None
    notes: tuple[Message, ...] = ()

    @property
    def circumstance(self) -> Circumstance:
        return self.case.circumstance(self.shortest)


def judged(case: Case, shortest: Route, answer: Answer, strict: bool) -> Trial:
    trial, least = Trial(case, shortest, answer), shortest.length
    if isinstance(answer, Breakdown):
        trial.symptom = answer.kind
    elif isinstance(answer, Length):
        is_right = least is not None and answer.admits(in_units(least))
        trial.symptom = None if is_right else "wrong-length"
    elif answer is None or (not answer and case.start != case.goal):
        trial.symptom = "missed" if shortest.found else None
    else:
        claim = Claim(case.grid, answer, case.start, case.goal, strict)
        trial.path, trial.notes, fault = finish(walk(claim))
        trial.cost = None if fault else case.grid.path_cost(trial.path)
        trial.symptom = "illegal" if fault else None if trial.cost == least else "longer"
    return trial
