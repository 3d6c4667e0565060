"""An attempt in words, with its cells in the solver's own order."""

from __future__ import annotations

from vgdcore.analysis.check import judge_claim
from vgdcore.analysis.walk import Claim, walk
from vgdcore.grading.attempts import Attempt
from vgdcore.grading.calling.convention import Convention
from vgdcore.grading.calling.responses import Breakdown, GivenLength
from vgdcore.grading.diagnosis.explaining import Explanation
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.pasted_test import pasted_test
from vgdcore.grading.report import Failure
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job


def described(attempt: Attempt, examiner: Examiner, explanation: Explanation) -> Job[Failure]:
    convention, response = examiner.convention, attempt.response
    summary, step = yield from what_went_wrong(attempt, examiner)
    assert attempt.symptom is not None
    return Failure(
        maze=attempt.case.maze,
        symptom=attempt.symptom,
        summary=summary,
        path=attempt.path,
        shortest=attempt.shortest,
        step=step,
        detail=response.detail if isinstance(response, Breakdown) else "",
        cause=explanation.cause,
        clues=explanation.clues,
        test=pasted_test(attempt, convention, examiner.form, examiner.rules),
        axes=convention.axes,
    )


def what_went_wrong(attempt: Attempt, examiner: Examiner) -> Job[tuple[Message, int | None]]:
    """A sentence, and the step of its path at which it went wrong, if there is one."""
    response, rules = attempt.response, examiner.rules
    if isinstance(response, Breakdown):
        return response.summary, None
    length = attempt.shortest.length
    least = None if length is None else rules.written(length)
    if isinstance(response, GivenLength):
        given = response.text
        if least is None:
            return Message("It gave the length {given}, but there is no path.", given=given), None
        values = {"given": given, "least": least}
        return Message("It gave the length {given}, where {least} is shortest.", **values), None
    if attempt.symptom == "missed":
        return Message("It found no path, but one of length {least} exists.", least=least), None
    grid, start, goal, _ = attempt.case
    claim = Claim(grid, attempt.path, start, goal, strict=True)
    if fault := (yield from walk(claim)).fault:
        if least is None:
            return Message("It gave a path, but there is none."), fault.step
        step, reason = fault.step, _with_cells_named(fault.reason, examiner.convention)
        return Message("Illegal at step {step}: {reason}.", step=step, reason=reason), step
    if rules.price is None:
        verdict = yield from judge_claim(claim)
        return _with_cells_named(verdict.summary, examiner.convention), verdict.step
    assert attempt.length is not None
    values = {
        "length": rules.written(attempt.length),
        "least": least or "",
        "price": rules.price_text,
    }
    return Message(
        "With a diagonal of {price}, its path costs {length}, where {least} is shortest.", **values
    ), None


def _with_cells_named(message: Message, convention: Convention) -> Message:
    values = {
        name: convention.named(value) if type(value) is tuple else value
        for name, value in message.values.items()
    }
    template = message.template
    return Message(template, **values)
