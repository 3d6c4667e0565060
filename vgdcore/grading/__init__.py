"""Grading a pathfinder: mazes built to break it, the smallest that does, and the cause.

The other modules are loaded on first use, because the page waits for `import vgdcore`.
"""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from vgdcore.errors import OptionError
from vgdcore.messages.jobs import Arguments, Job, Pausable, Result

if TYPE_CHECKING:
    from vgdcore.grading.calling import Solver
    from vgdcore.grading.report import Report

TIMEOUT = 10


class _ShowingProgress(Pausable[Arguments, Result]):
    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        from vgdcore.messages.progress import with_progress

        return with_progress(self.job(*args, **kwargs), "Grading")


@_ShowingProgress
def grade(
    solver: Solver,
    diagonals: str = "always",
    *,
    costs: bool = False,
    seed: int = 0,
    timeout: float | None = TIMEOUT,
    strict: bool = False,
) -> Job[Report]:
    """Grade `solver(grid, start, goal)`, which gives a path, only its length, or None.

    The report is true if it passed. `timeout` is the most seconds for one maze; with None the
    solver runs in the caller's thread. `strict` is as in `check_path`.
    """
    from vgdcore.grading.calling import directly, in_thread
    from vgdcore.grading.procedure import checked_timeout, graded

    if not callable(solver):
        raise OptionError(
            "A solver is a function of (grid, start, goal), not {value}.", value=repr(solver)[:60]
        )
    if timeout is None or timeout == inf:
        return (yield from graded(directly(solver), diagonals, costs, seed, inf, strict))
    timeout = checked_timeout(timeout)
    return (yield from graded(in_thread(solver), diagonals, costs, seed, timeout, strict))
