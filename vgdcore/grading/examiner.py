"""Puts mazes to a solver, and keeps every attempt as evidence."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from vgdcore.grading.assignment import StepRules
from vgdcore.grading.attempts import Attempt, PathForm, judged
from vgdcore.grading.calling.convention import AS_DOCUMENTED
from vgdcore.grading.calling.limits import Allowance
from vgdcore.grading.calling.pathfinder import Examinee
from vgdcore.grading.calling.responses import Breakdown, Response, is_hang
from vgdcore.grading.clock import DIAGNOSIS_ENDS, Clock
from vgdcore.grading.pacing import Pace, Pacer
from vgdcore.grading.suite.case import Case
from vgdcore.messages.jobs import Job, Result

_LEAST_SECONDS_TO_ANSWER = 0.1


class Examiner:
    """Its `rules` and `form` are the defaults until the solver's habits are known."""

    def __init__(self, examinee: Examinee, timeout: float) -> None:
        self.examinee, self.clock = examinee, Clock(examinee, timeout)
        self.pacer = Pacer(timeout, self.clock, is_program=examinee.convention is None)
        # A program is asked the same mazes as a function that takes our Grid.
        self.convention = examinee.convention or AS_DOCUMENTED
        self.rules, self.form = StepRules(), PathForm()
        self.attempts: dict[Case, Attempt] = {}
        # Where its own diagonal cost is a guess, the others that it could be.
        self.rival_rules: list[StepRules] = []
        self.seen_rules: StepRules | None = None
        self.has_answered = self.has_found_price = self.is_out_of_time = False

    @property
    def has_own_rules(self) -> bool:
        """Whether the solver was written without our Grid or our protocol in mind."""
        return not self.convention.takes_our_grid

    def fitted(self, case: Case) -> Case | None:
        return self.convention.fitted(case)

    def examine(self, case: Case) -> Attempt | None:
        """The suite's way to ask. None if there is no time, or its answer proves nothing."""
        if (pace := self.pacer.pace(case)) is None:
            return None
        response = self._respond(case, pace)
        if is_hang(response) and not pace.is_binding:
            return None
        attempt = self.judge(case, response)
        if self.convention.is_enlarged_for(case) and self._may_be_our_doing(attempt):
            return None
        self.attempts[case] = attempt
        return attempt

    def attempt(self, case: Case) -> Attempt:
        """The solver is asked once about a maze, and the attempt is kept."""
        if case not in self.attempts:
            self.attempts[case] = self.judge(case, self.ask(case))
        return self.attempts[case]

    def judge(self, case: Case, response: Response, in_any_form: bool = False) -> Attempt:
        return judged(case, response, self.rules, None if in_any_form else self.form)

    def ask(self, case: Case) -> Response:
        allowance = self.pacer.allowance(case)
        if self.pacer.hangs:
            left = max(self.clock.seconds_until(DIAGNOSIS_ENDS), _LEAST_SECONDS_TO_ANSWER)
            allowance = min(allowance, Allowance(left, left))
        return self._respond(case, Pace(allowance))

    def studied(self, study: Callable[..., Result], *arguments: Any) -> Result | None:
        """What is seen inside it. None if we can't see there, or grading has had its time."""
        if self.clock.seconds_until(DIAGNOSIS_ENDS) > 0:
            return self.examinee.studied(study, *arguments)
        self.is_out_of_time = True
        return None

    def within(
        self, seconds: float, job: Job[Result], latest: float = DIAGNOSIS_ENDS
    ) -> Job[Result | None]:
        """The job's result, or None once it has used those seconds or the clock shows `latest`."""
        deadline = self.clock.now + seconds
        while self.clock.now < deadline and self.clock.seconds_until(latest) > 0:
            try:
                yield next(job)
            except StopIteration as stop:
                result: Result = stop.value
                return result
        job.close()
        self.is_out_of_time = True
        return None

    def _respond(self, case: Case, pace: Pace) -> Response:
        timed = self.examinee.respond(case, pace.allowance)
        self.pacer.note(case, timed, pace)
        self.has_answered |= not isinstance(timed.response, Breakdown)
        return timed.response

    def _may_be_our_doing(self, attempt: Attempt) -> bool:
        """Whether it fails in a new way that the numbers which we changed in it could explain."""
        if attempt.symptom in (None, "hang") or attempt.ran_out_of_stack:
            return False
        return all(other.symptom != attempt.symptom for other in self.attempts.values())
