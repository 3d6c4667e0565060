"""`vgd.grade`: grading a function in the caller's own process."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import redirect_stdout
from math import inf
from typing import Any

from vgdcore.errors import OptionError
from vgdcore.grading.assignment import TIMEOUT, Assignment
from vgdcore.grading.calling.discovery import pathfinder_of
from vgdcore.grading.calling.limits import Allowance, guarded, limited
from vgdcore.grading.calling.overrides import Overrides
from vgdcore.grading.calling.pathfinder import PrintedText
from vgdcore.grading.calling.responses import Breakdown
from vgdcore.grading.procedure import graded
from vgdcore.grading.report import Report
from vgdcore.maze import Maze
from vgdcore.messages.jobs import Arguments, Job, Pausable, Result
from vgdcore.messages.progress import with_progress


class _ShowingProgress(Pausable[Arguments, Result]):
    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        return with_progress(self.job(*args, **kwargs), "Grading")


@_ShowingProgress
def grade(
    solver: Callable[..., Any],
    diagonals: str | None = None,
    *,
    diagonal_cost: object = None,
    costs: bool = False,
    seed: int = 0,
    timeout: float | None = TIMEOUT,
    strict: bool = False,
    mazes: Iterable[Maze] = (),
    call: str | None = None,
    arguments: Mapping[str, object] | None = None,
    maze_as: str | None = None,
    axes: str | None = None,
    wall: object = None,
    free: object = None,
    marks: Iterable[object] | None = None,
    shape: str | None = None,
    returns: str | None = None,
    no_path: object = None,
) -> Job[Report]:
    """A report on a pathfinder, which is true if it passed. How to call it is worked out.

    It raises CallingError if that can't be told; the keywords from `call` on overrule what is
    found. `timeout` is the most CPU seconds for one maze. With None the solver runs in the caller's
    thread, where a debugger can stop it, and what it prints is shown.

    >>> def astar(maze, start, goal):
    ...     raise NotImplementedError
    >>> report = vgd.grade(astar)
    >>> bool(report), report.mark
    (False, 0)
    """
    if not callable(solver):
        raise OptionError(
            "A solver is a function or a class, not {value}.", value=repr(solver)[:60]
        )
    timeout = inf if timeout is None else timeout
    assignment = Assignment(diagonals, diagonal_cost, costs, seed, timeout, strict, tuple(mazes))
    values: dict[str, object] = {}

    def written(name: str, value: object) -> str:
        """A value as Python. One that has no literal stands under a name of its own."""
        if value is None or type(value) in (bool, int, str):
            return repr(value)
        own = getattr(value, "__name__", "")
        values[name := own if own.isidentifier() else f"given_{name}"] = value
        return name

    overrides = Overrides(
        call=call,
        arguments=tuple((name, written(name, each)) for name, each in (arguments or {}).items()),
        container=maze_as,
        axes=axes,
        wall=None if wall is None else written("wall", wall),
        free=None if free is None else written("free", free),
        marks=tuple(written(f"mark{at}", each) for at, each in enumerate(marks or ())),
        shape=shape,
        returns=returns,
        no_path=None if no_path is None else repr(no_path),
    )
    limiter = guarded if timeout == inf else _quietly_limited
    found = pathfinder_of(solver, overrides, values, costs=costs, limiter=limiter, seconds=timeout)
    return (yield from graded(found, assignment))


def _quietly_limited(work: Callable[[], Result], allowance: Allowance) -> Result | Breakdown:
    """What a solver prints about 400 mazes would bury the report."""
    with redirect_stdout(PrintedText()):
        return limited(work, allowance)
