"""The user's worker: it runs their code on the maze on show, or grades it."""

from __future__ import annotations

import io
import json
import linecache
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from math import inf
from time import perf_counter
from types import ModuleType
from typing import Any

import vgdcore as vgd
from app.code.printing import Printed
from app.code.replies import Finding, Reply, Text
from app.code.watching import steps_of, watched
from app.language import LANGUAGES, Language
from vgdcore.grading import TIMEOUT
from vgdcore.grading.answers import Answer, Breakdown, Length, Outcome
from vgdcore.grading.calling import OutOfTime, Solver, attempt, call
from vgdcore.grading.procedure import described, graded
from vgdcore.grading.report import Failure
from vgdcore.grading.trial import Case, judged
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
                solver = self._timed(TIMEOUT, partial(attempt, partial(_loaded, code)))
                if isinstance(solver, Breakdown):
                    reply = Reply(finding=self._not_loaded(solver))
                elif callable(solver):
                    reply = (self._grade if task == "grade" else self._solve)(solver, *arguments)
                else:
                    raise vgd.OptionError("The code needs a function solve(grid, start, goal).")
            except vgd.VgdError as error:
                reply = Reply(finding=Finding(self._text(error.message)))
        self._send(reply._replace(is_final=True, printed=printed.text, is_spent=self._is_spent))

    def _not_loaded(self, breakdown: Breakdown) -> Finding:
        lines = [breakdown.summary]
        if "ModuleNotFoundError" in breakdown.summary:
            lines.append(vgd.Message("The page has only Python's standard library and vgdcore."))
        return Finding(self._text(*lines), False, breakdown.detail)

    def _solve(self, solver: Solver, maze: vgd.Maze, body: Body) -> Reply:
        grid = body.room_in(maze.grid)
        start, goal = (
            body.checked_end(maze.grid, grid, cell, role)
            for cell, role in ((maze.start, START), (maze.goal, GOAL))
        )
        asked: list[vgd.Cell] = []
        seconds = TIMEOUT + len(grid.cells) // _CELLS_A_SECOND
        answer, _ = self._run(solver, vgd.Maze(watched(grid, asked), start, goal), seconds)
        finding = self._judged(Case(grid, start, goal), answer)
        touched, ends = steps_of(grid, asked)
        return Reply(finding=finding, touched=touched, ends=ends)

    def _judged(self, case: Case, answer: Answer) -> Finding:
        grid, start, goal, _ = case
        if isinstance(answer, list) and answer:
            verdict = self._finish(vgd.check_path.job(grid, answer, start, goal))
            # Why a legal path is too long is better left to Grade.
            causes = () if verdict.legal else verdict.causes
            text = self._text(verdict.summary, *causes, *verdict.notes)
            shortest = verdict.shortest.path if verdict.shortest else []
            return Finding(text, bool(verdict), "", verdict.path, shortest, verdict.step)
        route = self._finish(vgd.shortest_path.job(grid, start, goal))
        trial = judged(case, route, answer, strict=False)
        if trial.symptom:
            return self._failed(self._finish(described(trial)))
        if isinstance(answer, Length) or route.found:
            summary = vgd.Message("Correct: the shortest length is {length}.", length=route.length)
        else:
            summary = vgd.Message("Correct: there is no path.")
        return Finding(self._text(summary), True, shortest=route.path)

    def _grade(self, solver: Solver, rule: str, costs: bool) -> Reply:
        job = graded(partial(self._run, solver), rule, costs, 0, TIMEOUT)
        report = self._finish(job, shows_progress=True)
        text = self._text(report.summary, *report.findings, *report.notes)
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

    def _run(self, solver: Solver, maze: vgd.Maze, seconds: float) -> Outcome:
        began = perf_counter()
        answer = self._timed(seconds, partial(call, solver, maze))
        self._is_spent |= isinstance(answer, Breakdown) and "MemoryError" in answer.summary
        return Outcome(answer, perf_counter() - began)

    def _timed(self, seconds: float, work: Callable[[float], Result]) -> Result:
        self._report(seconds, at_once=seconds > TIMEOUT)
        self._set_alarm(seconds)
        self._is_timed = True
        try:
            return work(seconds)
        finally:
            self._is_timed = False
            self._set_alarm(inf)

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


def _loaded(code: str) -> object:
    """The code's `solve`. Its lines are put where tracebacks look for them."""
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    module = sys.modules["solver"] = ModuleType("solver")
    exec(compile(code, FILE, "exec", dont_inherit=True), vars(module))
    return vars(module).get("solve")
