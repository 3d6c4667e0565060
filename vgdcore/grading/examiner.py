"""Puts mazes to a solver, and keeps every attempt as evidence."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from time import process_time
from typing import Any

from vgdcore.grading.assignment import TIMEOUT, StepRules
from vgdcore.grading.attempts import Attempt, PathForm, judged
from vgdcore.grading.calling.convention import AS_DOCUMENTED
from vgdcore.grading.calling.pathfinder import Examinee
from vgdcore.grading.calling.responses import Breakdown, Response, is_hang
from vgdcore.grading.pacing import Pace, Pacer
from vgdcore.grading.suite.case import Case
from vgdcore.messages.jobs import Job, Result


class Examiner:
    """Its `rules` and `form` are the defaults until the solver's habits are known."""

    def __init__(self, examinee: Examinee, timeout: float) -> None:
        self.examinee, self.pacer = examinee, Pacer(timeout, examinee.convention is None)
        # A program is asked the same mazes as a function that takes our Grid.
        self.convention = examinee.convention or AS_DOCUMENTED
        self.rules, self.form = StepRules(), PathForm()
        self.attempts: dict[Case, Attempt] = {}
        # Where its own diagonal cost is a guess, the others that it could be.
        self.rival_rules: list[StepRules] = []
        self.has_answered = self.has_found_price = self.is_out_of_time = False
        self._seconds_elsewhere = 0.0

    @property
    def has_own_rules(self) -> bool:
        """Whether the solver was written without our Grid or our protocol in mind."""
        return not self.convention.takes_our_grid

    def fitted(self, case: Case) -> Case | None:
        return self.convention.fitted(case)

    def examine(self, case: Case) -> Attempt | None:
        """The suite's way to ask. None if there is no time for the maze."""
        if (pace := self.pacer.pace(case)) is None:
            return None
        response = self._respond(case, pace)
        if is_hang(response) and not pace.is_binding:
            return None
        self.attempts[case] = self.judge(case, response)
        return self.attempts[case]

    def attempt(self, case: Case) -> Attempt:
        """The solver is asked once about a maze, and the attempt is kept."""
        if case not in self.attempts:
            self.attempts[case] = self.judge(case, self.ask(case))
        return self.attempts[case]

    def judge(self, case: Case, response: Response, in_any_form: bool = False) -> Attempt:
        return judged(case, response, self.rules, None if in_any_form else self.form)

    def ask(self, case: Case) -> Response:
        return self._respond(case, Pace(self.pacer.allowance(case)))

    def studied(self, study: Callable[..., Result], *arguments: Any) -> Result | None:
        return self.examinee.studied(study, *arguments)

    def within(self, share: float, job: Job[Result]) -> Job[Result | None]:
        """The job's result, or None once it has used that share of the time limit.

        A limit that is shorter than the default is for the solver, and doesn't hurry us.
        """
        timeout = self.pacer.timeout
        deadline = inf if timeout == inf else self._clock() + share * max(timeout, TIMEOUT)
        while self._clock() < deadline:
            try:
                yield next(job)
            except StopIteration as stop:
                result: Result = stop.value
                return result
        job.close()
        self.is_out_of_time = True
        return None

    def _respond(self, case: Case, pace: Pace) -> Response:
        began = process_time()
        response, cpu = timed = self.examinee.respond(case, pace.allowance)
        self.pacer.note(case, timed, pace.is_binding)
        self.has_answered |= not isinstance(response, Breakdown)
        seconds = pace.allowance.cpu if is_hang(response) else cpu
        self._seconds_elsewhere += max(seconds - (process_time() - began), 0)
        return response

    def _clock(self) -> float:
        return process_time() + self._seconds_elsewhere
