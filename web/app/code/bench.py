"""The user's worker: it runs their code on the maze on show, or grades it."""

from __future__ import annotations

import io
import json
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from math import inf
from time import perf_counter
from typing import Any

import vgdcore as vgd
from app.code.printing import Printed
from app.code.replies import Finding, Reply, Text
from app.code.watching import steps_of
from app.language import LANGUAGES, Language
from vgdcore.grading.assignment import TIMEOUT, Assignment
from vgdcore.grading.calling.adapter import CallingError
from vgdcore.grading.calling.discovery import pathfinder_in
from vgdcore.grading.calling.limits import Allowance, OutOfTime, guarded
from vgdcore.grading.calling.pathfinder import Pathfinder
from vgdcore.grading.calling.responses import Breakdown
from vgdcore.grading.one_maze import run_on
from vgdcore.grading.procedure import graded
from vgdcore.grading.report import Failure
from vgdcore.grading.suite.case import Case
from vgdcore.grid import GOAL, START
from vgdcore.messages.jobs import Result
from vgdcore.question.body import Body

FILE = "solver.py"
# The maze on show may be far larger than any in the suite.
_CELLS_A_SECOND = 20_000
_SECONDS_BETWEEN_REPORTS = 0.15


class Bench:
    """`set_alarm(seconds)` has SIGINT raised after that long."""

    def __init__(self, post: Callable[[str], object], set_alarm: Callable[[float], object]) -> None:
        self._post, self._set_alarm = post, set_alarm
        self._languages = {code: Language() for code in LANGUAGES}
        for code, language in self._languages.items():
            language.switch(code)
        self._is_timed = self._is_spent = False
        self._progress, self._next_report = vgd.Progress(0, 0), 0.0

    def receive(self, array: Any) -> None:
        signal.signal(signal.SIGINT, self._ring)
        sys.stdin = io.StringIO()
        self.work(*pickle.loads(array.to_bytes()))

    def work(self, task: str, code: str, *arguments: Any) -> None:
        printed = Printed(lambda text: self._send(Reply(printed=text)))
        self._progress = vgd.Progress(0, 0)
        with redirect_stdout(printed), redirect_stderr(printed):
            try:
                solver = pathfinder_in(code, FILE, limiter=self._timed)
                reply = (self._grade if task == "grade" else self._solve)(solver, *arguments)
            except CallingError as error:
                text = self._text(error.message, *error.tried)
                reply = Reply(finding=Finding(text, False, error.adapter))
            except vgd.VgdError as error:
                reply = Reply(finding=Finding(self._text(error.message)))
        self._send(reply._replace(is_final=True, printed=printed.text, is_spent=self._is_spent))

    def _solve(self, solver: Pathfinder, maze: vgd.Maze, body: Body) -> Reply:
        grid = body.room_in(maze.grid)
        start, goal = (
            body.checked_end(maze.grid, grid, cell, role)
            for cell, role in ((maze.start, START), (maze.goal, GOAL))
        )
        seconds = TIMEOUT + len(grid.cells) // _CELLS_A_SECOND
        run = self._finish(run_on(solver, Case(grid, start, goal), seconds))
        text = self._text(*run.lines)
        finding = Finding(text, run.is_right, run.detail, run.path, run.shortest, run.step)
        touched, ends = steps_of(grid, run.expanded or run.looked_at)
        return Reply(finding=finding, touched=touched, ends=ends)

    def _grade(self, solver: Pathfinder, rule: str, costs: bool) -> Reply:
        assignment = Assignment(rule if solver.convention.takes_our_grid else None, costs=costs)
        report = self._finish(graded(solver, assignment), shows_progress=True)
        text = self._text(*report.heading, *report.findings, report.marks_in_words, *report.notes)
        failures = [
            self._failed(failure)._replace(maze=vgd.to_link(failure.maze))
            for failure in report.failures
        ]
        return Reply(finding=Finding(text, bool(report)), failures=failures)

    def _failed(self, failure: Failure) -> Finding:
        text = self._text(failure.summary)
        return Finding(
            text, False, failure.detail, failure.path, failure.shortest.path, failure.step
        )

    def _timed(self, work: Callable[[], Result], allowance: Allowance) -> Result | Breakdown:
        self._report(allowance.cpu, at_once=allowance.cpu > TIMEOUT)
        self._set_alarm(allowance.cpu)
        self._is_timed = True
        try:
            result = guarded(work, allowance)
        finally:
            self._is_timed = False
            self._set_alarm(inf)
        self._is_spent |= isinstance(result, Breakdown) and "MemoryError" in result.error
        return result

    def _ring(self, *_: object) -> None:
        if self._is_timed:
            self._is_spent = True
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
            self._send(Reply(False, max(seconds, TIMEOUT), *self._progress))

    def _send(self, reply: Reply) -> None:
        self._post(json.dumps(reply))
        if reply.is_final:
            self._next_report = 0

    def _text(self, *lines: object) -> Text:
        return {code: "\n".join(map(each.write, lines)) for code, each in self._languages.items()}
