"""Grading from first to last: learn its habits, run the suite, shrink what failed, explain it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from vgdcore.grading.assignment import Assignment, StepRules
from vgdcore.grading.attempts import Attempt, Circumstance, PathForm, Symptom, circumstance_of
from vgdcore.grading.calling.pathfinder import Examinee
from vgdcore.grading.checks import marked
from vgdcore.grading.clock import SUITE_ENDS
from vgdcore.grading.describing import described
from vgdcore.grading.diagnosis.explaining import Explanation, explained
from vgdcore.grading.diagnosis.search_order import work_done
from vgdcore.grading.diagnosis.shrinking import shrunk
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.habits import learn_habits, reconsider_price
from vgdcore.grading.omissions import lacks_size, untested
from vgdcore.grading.pacing import turn_of
from vgdcore.grading.report import Failure, Report
from vgdcore.grading.suite import suite
from vgdcore.grading.suite.case import REQUIRED_SIDE, Case
from vgdcore.grid import Grid
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress, Result, reported_as

# Of 1000, where the suite and the shrinking end.
_AFTER_SUITE, _AFTER_SHRINKING, _WHOLE = 800, 920, 1000
_MOST_FAILURES_SHOWN = 4
_SECONDS_FOR_A_DIFFERENCE = 0.3
# A solver that gives no answer to this many mazes in a row from the first is not tried further.
_BREAKDOWNS_ALLOWED, _FIRST_HANGS_ALLOWED = 20, 2
# Hangs cost time, so a circumstance that has had this many is not tried again.
_HANGS_ALLOWED = 3


def graded(examinee: Examinee, assignment: Assignment) -> Job[Report]:
    examiner = Examiner(examinee, assignment.timeout)
    yield Progress(0, _WHOLE)
    learn_habits(examiner, assignment)
    costs = assignment.costs and examiner.convention.takes_costs
    cases = yield from _cases(examiner, assignment, costs)
    forfeited = yield from _run_suite(cases, examiner)
    reconsider_price(examiner)
    attempts = list(examiner.attempts.values())
    failed = [attempt for attempt in attempts if attempt.symptom]
    wanted = [key for key, is_on in (("costs", costs), ("teacher", assignment.mazes)) if is_on]
    report = Report(
        rules=examiner.rules,
        convention=examinee.convention,
        form=examiner.form,
        costs=costs,
        tried=len(attempts),
        failed=len(failed),
        skipped=len(cases) - len(attempts),
        marks=marked(attempts, forfeited, wanted, barred=["size"] if lacks_size(examiner) else []),
        lacks_size=lacks_size(examiner),
        untested=tuple(untested(examiner, assignment, cases, forfeited)),
        notes=tuple(_notes(examiner)),
    )
    if not failed:
        difference = yield from _at(_AFTER_SHRINKING, _difference(attempts, examiner))
        return replace(report, work=work_done(examiner), difference=difference)
    examples = _examples(attempts)
    seen = [*_tally(failed), Message("No cause that the grader knows explains the rest.")]
    if examiner.has_answered:
        for number, example in enumerate(examples):
            done = _AFTER_SUITE + (_AFTER_SHRINKING - _AFTER_SUITE) * number // len(examples)
            examples[number] = yield from _at(done, shrunk(example, examiner))
        examiner.is_out_of_time = False
        examples.sort(key=lambda attempt: (attempt.circumstance != "path", attempt.case.area))
        explanations = yield from _at(_AFTER_SHRINKING, explained(examples, examiner))
        if examiner.is_out_of_time:
            seen[-1] = Message("The search for a cause ran out of time.")
        report = replace(report, work=None if examiner.pacer.hangs else work_done(examiner))
    else:
        hangs = all(attempt.symptom == "hang" for attempt in failed)
        cause = Message("It hangs, even on the smallest mazes.") if hangs else None
        examples, explanations = examples[:1], [Explanation(cause)]
        seen = [Message("It answered none of these, so no more were tried.")]
    failures = []
    for example, explanation in zip(examples, explanations, strict=True):
        failures.append((yield from _at(_WHOLE - 1, described(example, examiner, explanation))))
    return replace(report, failures=tuple(failures), seen=tuple(seen))


def _cases(examiner: Examiner, assignment: Assignment, costs: bool) -> Job[list[Case]]:
    """The mazes that it can be asked about, in order."""
    rule = examiner.rules.diagonals
    cases = yield from suite(rule, costs, assignment.seed)
    for maze in assignment.mazes:
        assert maze.start is not None and maze.goal is not None
        grid = Grid.from_costs(maze.grid.cost_rows(), rule)
        added = Case(grid if costs else grid.with_costs(None), maze.start, maze.goal, "teacher's")
        cases = [*cases, added]
    return sorted(dict.fromkeys(filter(None, map(examiner.fitted, cases))), key=turn_of)


def _run_suite(cases: Sequence[Case], examiner: Examiner) -> Job[list[Case]]:
    """The mazes that it forfeits, as it hangs or gives no answers."""
    hangs: Counter[Circumstance] = Counter()
    forfeited = []
    # Starting a program takes about as long as searching this many cells.
    efforts = [case.size + 400 for case in cases]
    done, total = 0, sum(efforts)
    for number, (case, effort) in enumerate(zip(cases, efforts, strict=True), 1):
        yield Progress(_AFTER_SUITE * done // total, _WHOLE)
        done += effort
        if hangs and (
            examiner.clock.seconds_until(SUITE_ENDS) < examiner.pacer.allowance(case).cpu
            or hangs[circumstance_of(case, case.solved())] >= _HANGS_ALLOWED
        ):
            forfeited.append(case)
            continue
        attempt = examiner.examine(case)
        if attempt and attempt.symptom == "hang":
            hangs[attempt.circumstance] += 1 if case.area < REQUIRED_SIDE**2 else _HANGS_ALLOWED
        tried = len(examiner.attempts)
        is_enough = tried >= _BREAKDOWNS_ALLOWED or hangs.total() >= _FIRST_HANGS_ALLOWED
        if is_enough and not examiner.has_answered:
            return [*forfeited, *cases[number:]]
    return forfeited


def _difference(attempts: Sequence[Attempt], examiner: Examiner) -> Job[Failure | None]:
    """The smallest maze on which its diagonal cost makes it miss the truly shortest path."""
    if examiner.rules.price is None:
        return None
    exact = Examiner(examiner.examinee, examiner.pacer.timeout)
    exact.rules, exact.form = StepRules(examiner.rules.diagonals), examiner.form
    ordered = sorted(attempts, key=lambda attempt: attempt.case.area)
    judged_again = (exact.judge(attempt.case, attempt.response) for attempt in ordered)
    if (longer := next((each for each in judged_again if each.is_too_long), None)) is None:
        return None
    failure = yield from described(
        (yield from shrunk(longer, exact, _SECONDS_FOR_A_DIFFERENCE)), exact, Explanation()
    )
    summary = Message(
        "A true diagonal is √2, not {price}, and here the difference shows. {seen}",
        price=examiner.rules.price_text,
        seen=failure.summary,
    )
    return replace(failure, summary=summary)


def _at(done: int, job: Job[Result]) -> Job[Result]:
    return reported_as(job, lambda _: Progress(done, _WHOLE))


def _examples(attempts: Sequence[Attempt]) -> list[Attempt]:
    """The smallest failure of each kind."""
    kinds: dict[object, Attempt] = {}
    for attempt in sorted(attempts, key=lambda each: (each.circumstance != "path", each.case.area)):
        if attempt.symptom:
            is_special = attempt.circumstance != "path"
            kinds.setdefault(attempt.circumstance if is_special else attempt.symptom, attempt)
    examples = list(kinds.values())
    # If it crashes on most mazes, the same traceback is no news where there is no path.
    crashes = [attempt for attempt in attempts if attempt.symptom == "crash"]
    if (crash := kinds.get("crash")) and 2 * len(crashes) > len(attempts):
        examples = [each for each in examples if each is crash or each.response != crash.response]
    return examples[:_MOST_FAILURES_SHOWN]


def _tally(failed: Sequence[Attempt]) -> Iterator[Message]:
    counts: Counter[Symptom | None] = Counter(attempt.symptom for attempt in failed)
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


def _notes(examiner: Examiner) -> Iterator[Message]:
    plain = examiner.form._replace(may_be_empty=False)
    if not examiner.has_own_rules and plain != PathForm():
        yield Message("Its answers were read as {form}.", form=plain.in_words)
    rules = examiner.rules
    passed = (each for each in examiner.attempts.values() if not each.symptom)
    lengths = ((each.length, each.shortest.length) for each in passed)
    if any(own and least and rules.priced(own) != rules.priced(least) for own, least in lengths):
        yield Message(
            "A few paths are a shade too long at {price}, as when an estimate has the true √2.",
            price=rules.price_text,
        )
    if others := examiner.examinee.others:
        yield Message("Not graded: {names}.", names=", ".join(others))
