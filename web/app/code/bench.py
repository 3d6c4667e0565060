"""The user's worker: it runs their code on the maze on show, or grades it."""

from __future__ import annotations

import builtins
import io
import json
import pickle
import signal
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import partial
from math import inf
from time import perf_counter
from typing import Any

import vgdcore as vgd
from app.code import telling
from app.code.listing import Listing
from app.code.long_chains import Unchainer
from app.code.outcomes import Errand
from app.code.printed import Printed
from app.code.replies import Feedback, Footage, Reply
from app.code.watching import footage_of
from vgdcore.grading.assignment import TIMEOUT, Assignment
from vgdcore.grading.calling.adapter import CallingError
from vgdcore.grading.calling.convention import Convention
from vgdcore.grading.calling.discovery import pathfinder_in
from vgdcore.grading.calling.limits import Allowance, OutOfTime, guarded
from vgdcore.grading.calling.overrides import typed_overrides
from vgdcore.grading.calling.pathfinder import Pathfinder
from vgdcore.grading.calling.responses import Breakdown
from vgdcore.grading.one_maze import run_on
from vgdcore.grading.procedure import graded
from vgdcore.grading.suite.case import Case
from vgdcore.grid import GOAL, START
from vgdcore.messages.jobs import Result
from vgdcore.question.body import Body

# The maze on show may be far larger than any in the suite.
_CELLS_A_SECOND = 20_000
# Python is slower here, and its only clock runs on while the machine does other work.
_GRADING_TIMEOUT = 2 * TIMEOUT
_SECONDS_BETWEEN_REPORTS, _SECONDS_BETWEEN_RINGS = 0.15, 0.1


class Bench:
    """`set_alarm(seconds)` has SIGINT raised after that long."""

    def __init__(self, post: Callable[[str], object], set_alarm: Callable[[float], object]) -> None:
        self._post, self._set_alarm = post, set_alarm
        self._printed = Printed(lambda text: self._send(Reply(printed=text)))
        self._unchainer = Unchainer()
        self._is_timed = self._is_spent = False
        self._progress, self._next_report = vgd.Progress(0, 0), 0.0

    def receive(self, array: Any) -> None:
        signal.signal(signal.SIGINT, self._ring)
        sys.stdin = io.StringIO()
        vars(builtins)["__build_class__"] = self._unchainer.build_class
        self.work(*pickle.loads(array.to_bytes()))

    def work(
        self,
        errand: Errand,
        listing: Listing,
        typed: Mapping[str, str],
        costs: bool,
        *arguments: Any,
    ) -> None:
        """`typed` has the user's corrections, by the names of the command's flags.

        With `costs`, a way to call the code that can carry them is preferred.
        """
        printed = self._printed
        printed.clear()
        self._progress, self._next_report = vgd.Progress(0, 0), 0.0
        footage = Footage()
        missing: tuple[str, ...] = ()
        with redirect_stdout(printed), redirect_stderr(printed):
            try:
                extras = [each for each in typed.get("argument", "").split(";") if each.strip()]
                overrides = typed_overrides(typed, extras)
                assignment = Assignment(typed.get("diagonals"), typed.get("diagonal_cost"), costs)
                text, name = listing.file_text, listing.file_name
                solver = pathfinder_in(text, name, overrides, costs=costs, limiter=self._timed)
                missing = solver.missing
                if errand == "grade":
                    feedback = self._grade(solver, listing, assignment, *arguments)
                else:
                    feedback, footage = self._run(solver, listing, assignment, *arguments)
            except CallingError as error:
                feedback, missing = telling.of_refusal(error), error.missing
            except vgd.VgdError as error:
                feedback = telling.of_refusal(error)
        feedback = telling.unless_unfair(feedback, missing, listing)
        self._send(Reply(0, 0, 0, printed.text, feedback, footage, self._is_spent))

    def _run(
        self,
        solver: Pathfinder,
        listing: Listing,
        assignment: Assignment,
        maze: vgd.Maze,
        body: Body,
    ) -> tuple[Feedback, Footage]:
        grid = body.room_in(maze.grid)
        start, goal = (
            body.checked_end(maze.grid, grid, cell, role)
            for cell, role in ((maze.start, START), (maze.goal, GOAL))
        )
        asked = Case(grid, start, goal)
        case = _suited(asked, solver.convention)
        job = run_on(
            solver, case, replace(assignment, timeout=TIMEOUT + case.area // _CELLS_A_SECOND)
        )
        # So far it has only been tried on tiny mazes, and what it printed there would confuse.
        next(job)
        self._printed.clear()
        run = self._finish(job)
        feedback = telling.of_run(
            run, solver.convention, listing, None if case == asked else case.maze
        )
        return feedback, footage_of(run, case.grid)

    def _grade(
        self, solver: Pathfinder, listing: Listing, assignment: Assignment, rule: str
    ) -> Feedback:
        if solver.convention.takes_our_grid:
            assignment = replace(assignment, diagonals=assignment.diagonals or rule)
        assignment = replace(assignment, timeout=_GRADING_TIMEOUT)
        report = self._finish(graded(solver, assignment), shows_progress=True)
        return telling.of_report(report, listing)

    def _timed(self, work: Callable[[], Result], allowance: Allowance) -> Result | Breakdown:
        self._report(allowance.cpu, at_once=allowance.cpu > TIMEOUT)
        result = guarded(partial(self._with_alarm, work, allowance.cpu), allowance)
        self._is_spent |= isinstance(result, Breakdown) and "MemoryError" in result.error
        return result

    def _with_alarm(self, work: Callable[[], Result], seconds: float) -> Result:
        self._set_alarm(seconds)
        self._is_timed = True
        try:
            return work()
        finally:
            self._is_timed = False
            self._set_alarm(inf)

    def _ring(self, *_: object) -> None:
        if self._is_timed:
            self._is_spent = True
            # The code may catch it, and a finalizer drops it.
            self._set_alarm(_SECONDS_BETWEEN_RINGS)
            raise OutOfTime

    def _finish(self, job: vgd.Job[Result], shows_progress: bool = False) -> Result:
        def advanced(done: int, total: int) -> None:
            if shows_progress:
                self._progress = vgd.Progress(done, total)
            self._report(TIMEOUT)

        return vgd.finish(job, advanced)

    def _report(self, seconds: float, at_once: bool = False) -> None:
        if at_once or perf_counter() > self._next_report:
            self._next_report = perf_counter() + _SECONDS_BETWEEN_REPORTS
            self._send(Reply(max(seconds, TIMEOUT), *self._progress))

    def _send(self, reply: Reply) -> None:
        self._post(json.dumps(reply))


def _suited(case: Case, convention: Convention) -> Case:
    """The maze, or the nearest to it that a solver with fixed ends or a fixed size can take."""
    if isinstance(convention.shape, tuple):
        width, height = convention.shape
        if case.grid.width > width or case.grid.height > height:
            rows = [row[:width] for row in case.grid.cost_rows()[:height]]
            rows[0][0], rows[-1][-1] = rows[0][0] or 1, rows[-1][-1] or 1
            grid = vgd.Grid.from_costs(rows, case.grid.diagonals)
            case = Case(grid, (0, 0), (grid.width - 1, grid.height - 1))
    return convention.fitted(case) or case
