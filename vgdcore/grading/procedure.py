"""Grading from first to last: run the suite, shrink what failed, and look for the cause."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from vgdcore.analysis.check import judge_claim
from vgdcore.analysis.walk import Claim
from vgdcore.errors import OptionError
from vgdcore.grading.answers import Breakdown, Length, Runner
from vgdcore.grading.diagnosis import diagnose, patterns
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.remedies import depends_on_history, partial_remedy
from vgdcore.grading.report import Failure, Report
from vgdcore.grading.shrinking import shrunk
from vgdcore.grading.suite import suite
from vgdcore.grading.trial import Case, Circumstance, Symptom, Trial
from vgdcore.grid import Grid
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress, Result, reported_as

# Of 1000, where the suite and the shrinking end.
_SUITE_ENDS, _SHRINKING_ENDS, _WHOLE = 800, 920, 1000
_MOST_FAILURES_SHOWN = 4
_SECONDS_IN_A_DAY = 86_400
# A solver that gives no answer to this many mazes in a row from the first is not tried further.
_BREAKDOWNS_ALLOWED, _HANGS_ALLOWED = 20, 2
# Nor is one that has failed, once it has used the time limit this many times over.
_EFFORT_ALLOWED = 3


def graded(
    run: Runner, rule: str, costs: bool, seed: int, timeout: float, strict: bool = False
) -> Job[Report]:
    Grid([[0]], rule)  # refuses an unknown rule before the work
    examiner = Examiner(run, timeout, strict)
    cases = yield from suite(rule, costs, seed)
    trials = yield from _run_suite(cases, examiner)
    failed = [trial for trial in trials if trial.symptom]
    report = Report(rule, costs, len(trials), len(failed), notes=tuple(_notes(trials, examiner)))
    if not failed:
        return report
    examples = _examples(failed)
    causes: dict[Circumstance, Message] = {}
    if len(failed) == len(trials) and all(isinstance(t.answer, Breakdown) for t in trials):
        failure = yield from _at(_WHOLE - 1, described(examples[0], strict))
        seen = Message("It answered none of these, so no more were tried.")
        return replace(report, failures=(failure,), seen=(seen,))
    if depends_on_history(examiner):
        cause = Message("It keeps something between calls: it fails mazes that it passed at first.")
        causes = {trial.circumstance: cause for trial in examples}
    else:
        for number, example in enumerate(examples):
            done = _SUITE_ENDS + (_SHRINKING_ENDS - _SUITE_ENDS) * number // len(examples)
            examples[number] = yield from _at(done, shrunk(example, examiner))
        causes = yield from _at(_SHRINKING_ENDS, diagnose(examiner, rule))
    examples.sort(key=lambda trial: (trial.circumstance != "path", trial.case.area))
    failures = []
    for trial in examples:
        failure = yield from _at(_WHOLE - 1, described(trial, strict))
        failures.append(replace(failure, cause=causes.get(trial.circumstance)))
    remarks = [*_tally(failed)]
    if not causes:
        remarks += patterns(list(examiner.trials.values()))
        if remark := (yield from _at(_WHOLE - 1, partial_remedy(trials, examiner))):
            remarks.append(remark)
        remarks.append(Message("No cause that the grader knows explains them all."))
    return replace(report, failures=tuple(failures), seen=tuple(remarks))


def checked_timeout(seconds: float) -> float:
    if not (isinstance(seconds, int | float) and 0 < seconds <= _SECONDS_IN_A_DAY):
        raise OptionError(
            "The time limit is from above 0 seconds to a day, not {value}.", value=repr(seconds)
        )
    return seconds


def described(trial: Trial, strict: bool = False) -> Job[Failure]:
    """A trial that went wrong, in words."""
    case, answer, least = trial.case, trial.answer, trial.shortest.length
    detail, step = "", None
    if isinstance(answer, Breakdown):
        summary, detail = answer.summary, answer.detail
    elif least is None and isinstance(answer, Length):
        summary = Message("It gave the length {given}, but there is no path.", given=answer.text)
    elif least is not None and isinstance(answer, Length):
        summary = Message(
            "It gave the length {given}, where {least} is shortest.",
            given=answer.text,
            least=f"{least} ≈ {least.decimal(6)}" if least.b else least,
        )
    elif trial.symptom == "missed":
        summary = Message("It found no path, but one of length {least} exists.", least=least)
    else:
        assert isinstance(answer, list)
        claim = Claim(case.grid, answer, case.start, case.goal, strict)
        verdict = yield from judge_claim(claim)
        summary, step = verdict.summary, verdict.step
    assert trial.symptom is not None
    return Failure(
        maze=case.maze,
        symptom=trial.symptom,
        summary=summary,
        path=trial.path,
        shortest=trial.shortest,
        step=step,
        detail=detail,
    )


def _run_suite(cases: Sequence[Case], examiner: Examiner) -> Job[list[Trial]]:
    trials: list[Trial] = []
    # Starting a program takes about as long as searching this many cells.
    efforts = [case.size + 400 for case in cases]
    done, total = 0, sum(efforts)
    for case, effort in zip(cases, efforts, strict=True):
        yield Progress(_SUITE_ENDS * done // total, _WHOLE)
        done += effort
        if trial := examiner.examine(case):
            trials.append(trial)
        is_hopeless = len(trials) >= _BREAKDOWNS_ALLOWED or examiner.hangs >= _HANGS_ALLOWED
        if is_hopeless and all(isinstance(trial.answer, Breakdown) for trial in trials):
            break
        if examiner.effort > _EFFORT_ALLOWED and any(trial.symptom for trial in trials):
            break
    return trials


def _at(done: int, job: Job[Result]) -> Job[Result]:
    return reported_as(job, lambda _: Progress(done, _WHOLE))


def _examples(failed: Sequence[Trial]) -> list[Trial]:
    """The smallest failure of each kind."""
    kinds: dict[object, Trial] = {}
    for trial in failed:
        special = None if trial.circumstance == "path" else trial.circumstance
        kinds.setdefault(special or trial.symptom, trial)
    # The same traceback is no news where there is no path, or the start is the goal.
    if crash := kinds.get("crash"):
        kinds = {kind: t for kind, t in kinds.items() if t is crash or t.answer != crash.answer}
    return sorted(kinds.values(), key=lambda t: t.circumstance != "path")[:_MOST_FAILURES_SHOWN]


def _tally(failed: Sequence[Trial]) -> Iterator[Message]:
    counts: Counter[Symptom | None] = Counter(trial.symptom for trial in failed)
    for symptom, count in counts.most_common():
        assert symptom is not None
        yield {
            "illegal": Message("Illegal paths: {count}.", count=count),
            "longer": Message("Paths longer than the shortest: {count}.", count=count),
            "missed": Message("Paths not found: {count}.", count=count),
            "wrong-length": Message("Wrong lengths: {count}.", count=count),
            "crash": Message("Crashes: {count}.", count=count),
            "hang": Message("Out of time: {count}.", count=count),
            "unreadable": Message("Answers that can't be read: {count}.", count=count),
        }[symptom]


def _notes(trials: Sequence[Trial], examiner: Examiner) -> Iterator[Message]:
    """How its right answers were understood, and what was not tried."""
    passed = [trial for trial in trials if not trial.symptom and trial.circumstance == "path"]
    yield from dict.fromkeys(note for trial in passed for note in trial.notes)
    if examiner.effort > _EFFORT_ALLOWED and any(trial.symptom for trial in trials):
        yield Message("It is slow and had already failed, so larger mazes may not have been tried.")
    elif examiner.too_slow_for:
        yield Message(
            "It is too slow for {count} large {count:maze|mazes}, which it was not given.",
            count=examiner.too_slow_for,
        )
