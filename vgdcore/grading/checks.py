"""The suite as a few named checks, each with a mark."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vgdcore.grading.attempts import Attempt
from vgdcore.grading.pacing import SMALL
from vgdcore.grading.suite.case import Case
from vgdcore.messages import Message

FULL_MARKS = 100

# By its key, a check's name and its weight. The last two count only if they have mazes.
CHECKS = {
    "legal": (Message("legal steps"), 25),
    "shortest": (Message("shortest"), 35),
    "no_path": (Message("no path"), 15),
    "edges": (Message("edges"), 15),
    "size": (Message("size"), 10),
    "costs": (Message("costs"), 25),
    "teacher": (Message("the teacher's mazes"), 25),
}
_ALWAYS_MARKED = list(CHECKS)[:5]


class CheckMark(NamedTuple):
    """A check has full marks if none of its mazes failed, and otherwise less than half.

    The `forfeited` mazes were skipped through the solver's fault, and count as failed.
    """

    key: str
    name: Message
    mark: int
    out_of: int
    tried: int
    failed: int
    forfeited: int = 0


def marked(
    attempts: Sequence[Attempt],
    forfeited: Sequence[Case] = (),
    wanted: Sequence[str] = (),
    barred: Sequence[str] = (),
) -> tuple[CheckMark, ...]:
    """The marks for the suite. A `wanted` check counts even untried, and a `barred` one earns 0."""
    results: dict[str, list[bool]] = {key: [] for key in (*_ALWAYS_MARKED, *wanted)}
    for attempt in attempts:
        for key, has_passed in checks_of(attempt):
            results.setdefault(key, []).append(has_passed)
    # A right answer would have counted for these.
    lost = Counter(
        key for case in forfeited for key, _ in checks_of(Attempt(case, case.solved(), None))
    )
    has_failed = not attempts or any(attempt.symptom for attempt in attempts)
    total = sum(CHECKS[key][1] for key in results)
    shares = {key: CHECKS[key][1] * FULL_MARKS // total for key in CHECKS if key in results}
    shares["shortest"] += FULL_MARKS - sum(shares.values())
    # To say "no path" is worth nothing from a solver that seldom says anything else.
    with_paths = sum(attempt.circumstance == "path" for attempt in attempts)
    finds_paths = 4 * len(results["shortest"]) > with_paths
    marks = []
    for key, out_of in shares.items():
        tried, passed = len(results[key]), sum(results[key])
        if key in barred:
            mark = 0
        elif not has_failed:
            mark = out_of
        elif not tried or not (finds_paths or key == "legal"):
            mark = 0
        elif passed == tried + lost[key] and finds_paths:
            mark = out_of
        else:
            mark = out_of * passed // (2 * (tried + lost[key]))
        marks.append(CheckMark(key, CHECKS[key][0], mark, out_of, tried, tried - passed, lost[key]))
    return tuple(marks)


def checks_of(attempt: Attempt) -> Iterator[tuple[str, bool]]:
    """The checks that an attempt counts for, and whether it passes each. It fails at most one."""
    case, has_passed = attempt.case, attempt.symptom is None or attempt.is_misshapen
    if attempt.is_misshapen:
        yield "legal", False
    if case.purpose == "teacher's":
        yield "teacher", has_passed
    elif attempt.circumstance == "no path":
        yield "no_path", has_passed
    elif attempt.circumstance == "same cell":
        yield "edges", has_passed
    elif case.grid.costs:
        yield "costs", has_passed
    else:
        has_a_way = has_passed or attempt.is_too_long
        is_large = case.size > SMALL
        key = "edges" if case.purpose == "edge" else "size" if is_large else "legal"
        if key != "legal" or not attempt.is_misshapen:
            yield key, has_a_way
        if has_a_way:
            yield "shortest", has_passed
