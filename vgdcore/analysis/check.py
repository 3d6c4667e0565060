"""The referee: one verdict on anyone's path."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from vgdcore.analysis.causes import causes_of_excess, causes_of_fault
from vgdcore.analysis.detours import first_detour
from vgdcore.analysis.walk import Claim, Walk, walk
from vgdcore.analysis.wording import with_decimal
from vgdcore.composite import ZERO, Composite
from vgdcore.errors import GridError
from vgdcore.formats.paths.reader import cells_of
from vgdcore.grid import GOAL, START, Cell, Grid, checked_endpoint
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Pausable
from vgdcore.route import Route, path_length
from vgdcore.search.solvers import shortest_path


@dataclass(frozen=True, repr=False, kw_only=True)
class Verdict:
    """True only if the path is optimal. `length` and `excess` are None if it is illegal.

    `path` is every cell as it was understood, and `notes` say how. `step` marks the first illegal
    step, or the first that leaves every shortest path: step k leads to `path[k]`. `shortest` is a
    shortest route between the same ends, or None if one of them is not a free cell. On a grid with
    costs, `length` is the total cost.
    """

    summary: Message
    path: list[Cell]
    shortest: Route | None
    length: Composite | None = None
    excess: Composite | None = None
    step: int | None = None
    causes: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()

    @property
    def legal(self) -> bool:
        return self.excess is not None

    @property
    def optimal(self) -> bool:
        return self.excess == ZERO

    @property
    def plain_length(self) -> Composite | None:
        return None if self.length is None else path_length(self.path)

    def __bool__(self) -> bool:
        return self.optimal

    def __str__(self) -> str:
        return "\n".join((self.summary, *self.causes, *self.notes))

    def __repr__(self) -> str:
        # This is what pytest shows when `assert check_path(...)` fails.
        return f"<{' '.join((self.summary, *self.causes))}>"


@Pausable
def check_path(
    grid: Grid,
    cells: Iterable[object] | Route | str | None,
    start: Cell | None = None,
    goal: Cell | None = None,
    *,
    strict: bool = False,
) -> Job[Verdict]:
    """Judge a path: pairs, objects with `x` and `y`, or text that `read_path` reads.

    `start` and `goal` default to the path's own ends. The path may be waypoints, run backwards or
    leave out the start, unless `strict`. An empty path, or None, claims that there is no path.

    >>> verdict = vgd.check_path(vgd.Grid(["..", ".."]), [(0, 0), (1, 0), (1, 1)])
    >>> print(verdict.legal, verdict.optimal, verdict.excess)
    True False 2 - √2
    """
    if not isinstance(grid, Grid):
        raise GridError("A path is checked on a Grid. Pass maze.grid, or Grid(rows).")
    start = None if start is None else checked_endpoint(grid, start, START)
    goal = None if goal is None else checked_endpoint(grid, goal, GOAL)
    return (yield from judge_claim(Claim(grid, cells_of(cells, start), start, goal, strict)))


def judge_claim(claim: Claim) -> Job[Verdict]:
    grid, _, start, goal, _ = claim
    walked = yield from walk(claim)
    if walked.path:
        start, goal = start or walked.path[0], goal or walked.path[-1]
    shortest = None
    if start and goal and grid.is_free(start) and grid.is_free(goal):
        shortest = yield from shortest_path.job(grid, start, goal)
    if not walked.path:
        return _judge_empty(shortest)
    if walked.fault is None:
        assert shortest is not None
        return (yield from _judge_legal(claim, walked, shortest))
    step, reason = walked.fault
    return Verdict(
        summary=Message("Illegal at step {step}: {reason}.", step=step, reason=reason),
        path=walked.path,
        shortest=shortest,
        step=step,
        causes=(yield from causes_of_fault(claim, walked)),
        notes=walked.notes,
    )


def _judge_empty(shortest: Route | None) -> Verdict:
    excess = None
    if shortest is None:
        summary = Message("The path is empty. Give a start and a goal to check that none exists.")
    elif shortest.found:
        summary = Message(
            "The path is empty, but one of length {length} exists.", length=shortest.length
        )
    else:
        summary, excess = Message("Correct: the path is empty, and no path exists."), ZERO
    return Verdict(summary=summary, path=[], shortest=shortest, excess=excess)


def _judge_legal(claim: Claim, walked: Walk, shortest: Route) -> Job[Verdict]:
    grid, path = claim.grid, walked.path
    length, least = grid.path_cost(path), shortest.length
    assert least is not None
    step = None
    causes: tuple[Message, ...] = ()
    if length == least and grid.costs:
        summary = Message("Optimal: no path costs less than {length}.", length=length)
    elif length == least:
        summary = Message("Optimal: no path is shorter than {length}.", length=length)
    else:
        step = yield from first_detour(grid, path, shortest)
        causes = yield from causes_of_excess(claim, walked, length, least)
        summary = _too_long(grid, length, least, path, step)
    return Verdict(
        summary=summary,
        path=path,
        shortest=shortest,
        length=length,
        excess=length - least,
        step=step,
        causes=causes,
        notes=walked.notes,
    )


def _too_long(
    grid: Grid, length: Composite, least: Composite, path: list[Cell], step: int
) -> Message:
    values = {
        "excess": with_decimal(length - least),
        "length": length,
        "least": least,
        "step": step,
        "before": path[step - 1],
        "after": path[step],
    }
    if grid.costs:
        return Message(
            "Costlier by {excess}: {length}, where {least} is cheapest. "
            "Step {step}, from {before} to {after}, leaves every cheapest path.",
            **values,
        )
    return Message(
        "Longer by {excess}: {length}, where {least} is shortest. "
        "Step {step}, from {before} to {after}, leaves every shortest path.",
        **values,
    )
