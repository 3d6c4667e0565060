"""Experiments: a change to the question, or to the answer, that cures every failure is a cause."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from vgdcore.analysis.renumberings import RENUMBERINGS, Renumbering
from vgdcore.grading.attempts import Attempt
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.pacing import SMALL
from vgdcore.grading.suite.case import Case, drawn_case, squared, walled_in
from vgdcore.grid import Cell, Grid
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress

MIXES_SIDES = Message("It mixes up width and height: it is right only on square mazes.")
OFF_THE_EDGE = Message("It steps off the edge of the grid: with a wall all round, it is right.")
AT_THE_EDGE = Message("It goes wrong at the edge of the grid: with a wall all round, it is right.")

_LONGEST_SIDE = 64
# Fewer cures than this could be luck: any change to a maze changes how ties fall.
_FEWEST_CURED, _FEWEST_LONGER_CURED = 3, 12
_FAILURES_TRIED, _PASSES_TRIED, _REPEATS = 60, 12, 8
_SWAP, _FROM_ONE, _ = RENUMBERINGS


class Experiment(NamedTuple):
    cause: Message
    asked: Callable[[Case], Case] = lambda case: case
    mended: Callable[[Case, list[Cell]], list[Cell]] = lambda case, cells: cells


def depends_on_history(examiner: Examiner) -> bool:
    """Whether it now fails a straight corridor, to which it gave another answer before."""
    corridors = [
        each
        for each in examiner.attempts.values()
        if each.shortest and each.symptom != "hang" and 1 in each.case.sides
    ]
    other = examiner.fitted(drawn_case("../ES", examiner.rules.diagonals))

    def fails_anew(first: Attempt) -> bool:
        if other:
            examiner.ask(other)
        again = examiner.judge(first.case, examiner.ask(first.case))
        return again.symptom is not None and again.response != first.response

    # It must fail every time, or it may be a solver that fails by chance.
    return any(all(map(fails_anew, [each] * _REPEATS)) for each in corridors[:_REPEATS])


def remedied_cause(attempts: Sequence[Attempt], examiner: Examiner) -> Job[Message | None]:
    """The first remedy that cures the failures among these attempts, and spoils none of the passes.

    Where some paths are too long besides, a remedy need only leave paths that are legal.
    """
    handy = [
        attempt
        for attempt in attempts
        if max(attempt.case.sides) <= _LONGEST_SIDE and attempt.case.size <= SMALL
    ]
    failed = sorted((each for each in handy if each.symptom), key=lambda each: each.case.area)
    only_longer = all(attempt.is_too_long for attempt in failed)
    if len(failed) < (_FEWEST_LONGER_CURED if only_longer else _FEWEST_CURED):
        return None
    allows_longer = not any(attempt.is_too_long for attempt in failed)
    tried = [
        *_spread(failed, _FAILURES_TRIED),
        *(attempt for attempt in failed if attempt.case.is_corridors),
        *_spread([attempt for attempt in handy if not attempt.symptom], _PASSES_TRIED),
    ]
    for remedy in _remedies(failed, examiner):
        for position, attempt in enumerate(tried):
            yield Progress(position, len(tried))
            cured = _remedied(attempt, remedy, examiner)
            if cured is None or (
                cured.symptom and not (allows_longer and cured.symptom == "longer")
            ):
                break
        else:
            # Any change would seem to cure a solver that fails by chance.
            is_steady = all(_fails(each.case, examiner) for each in failed[:_FEWEST_CURED] * 2)
            return remedy.cause if is_steady else None
    return None


def _fails(case: Case, examiner: Examiner) -> bool:
    return examiner.judge(case, examiner.ask(case)).symptom is not None


def _remedied(attempt: Attempt, remedy: Experiment, examiner: Examiner) -> Attempt | None:
    """Its path may be in any form here, as a bug hides the form too."""
    asked = remedy.asked(attempt.case)
    if examiner.fitted(asked) != asked:
        return None
    response = attempt.response if asked is attempt.case else examiner.ask(asked)
    if isinstance(response, list):
        response = remedy.mended(attempt.case, response)
    return examiner.judge(attempt.case, response, in_any_form=examiner.form.has_goal)


def _remedies(failed: Sequence[Attempt], examiner: Examiner) -> Iterator[Experiment]:
    if all(attempt.symptom == "illegal" for attempt in failed):
        yield Experiment(_flaw_of_form(failed, examiner))
    if any(attempt.symptom == "illegal" for attempt in failed) and all(
        map(_has_spare_cells, failed)
    ):
        cause = Message("It gives all the cells that it searched, and not just those of a path.")
        yield Experiment(cause, mended=_way_among)
    yield Experiment(Message("It leaves the goal out of its path."), mended=_with_goal)
    if all(attempt.case.grid.width != attempt.case.grid.height for attempt in failed):
        yield Experiment(MIXES_SIDES, squared)
    for renumbering in RENUMBERINGS:
        cause = renumbering.cause
        if renumbering is _SWAP and examiner.has_own_rules:
            cause = Message("Its path has rows and columns the other way round from its ends.")
        asked, mended = partial(_with_ends, renumbering), partial(_renumbered, renumbering)
        yield from (Experiment(cause, mended=mended), Experiment(cause, asked, mended))
        if renumbering is _SWAP:
            yield Experiment(cause, asked)
    if not examiner.has_own_rules:
        cause = Message("It takes walls for free cells, and free cells for walls.")
        yield Experiment(cause, _inverted)
    is_off = any(cell not in attempt.case.grid for attempt in failed for cell in attempt.path)
    yield Experiment(
        OFF_THE_EDGE if is_off else AT_THE_EDGE, walled_in, partial(_renumbered, _FROM_ONE)
    )


def _flaw_of_form(failed: Sequence[Attempt], examiner: Examiner) -> Message:
    """What to call it if the paths are right once they may be in any form."""
    doubled = [
        "goal" if a == attempt.case.goal else "start" if a == attempt.case.start else "cell"
        for attempt in failed
        if isinstance(attempt.response, list)
        for a, b in pairwise(attempt.response)
        if a == b
    ]
    if set(doubled) == {"goal"} and not examiner.form.has_start:
        return Message("It drops the start from its path, and gives the goal twice.")
    if set(doubled) == {"goal"}:
        return Message("It gives the goal twice in its path.")
    if set(doubled) == {"start"}:
        return Message("It gives the start twice in its path.")
    if doubled:
        return Message("It gives a cell twice in a row in its path.")
    return Message(
        "Its paths are right, but not all in the form that is expected: {form}.",
        form=examiner.form.in_words,
    )


def _spread(attempts: list[Attempt], count: int) -> list[Attempt]:
    return attempts[:: len(attempts) // count + 1]


def _with_goal(case: Case, cells: list[Cell]) -> list[Cell]:
    is_near = case.goal == case.start or case.goal in case.grid.neighbours(case.start)
    return [*cells, case.goal] if cells or is_near else cells


def _has_spare_cells(attempt: Attempt) -> bool:
    """Whether it gave more cells than a shortest path has, all of them free."""
    cells, grid = attempt.response, attempt.case.grid
    return (
        isinstance(cells, list)
        and len(cells) > len(attempt.shortest.path)
        and all(map(grid.is_free, cells))
    )


def _way_among(case: Case, cells: list[Cell]) -> list[Cell]:
    """A shortest path that keeps to these cells, or else the cells as they are."""
    width, height = case.sides
    kept = {*cells, case.start}
    rows = [[(x, y) not in kept for x in range(width)] for y in range(height)]
    if case.goal not in kept:
        return cells
    return case._replace(grid=Grid(rows, case.grid.diagonals)).solved().path or cells


def _renumbered(renumbering: Renumbering, _: Case, cells: list[Cell]) -> list[Cell]:
    return renumbering.ours(cells)


def _with_ends(renumbering: Renumbering, case: Case) -> Case:
    start, goal = renumbering.theirs([case.start, case.goal])
    return Case(squared(case).grid if renumbering.is_swapped else case.grid, start, goal)


def _inverted(case: Case) -> Case:
    return case._replace(grid=Grid.from_costs(case.grid.rows(), case.grid.diagonals))
