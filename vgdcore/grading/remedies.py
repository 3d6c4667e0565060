"""Experiments: a change to the question, or to the answer, that cures every failure is a cause."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from vgdcore.grading.examiner import SMALL, Examiner
from vgdcore.grading.trial import Case, Symptom, Trial
from vgdcore.grid import Cell, Grid
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress

_LONGEST_SIDE = 64
# Fewer cures than this could be luck: any change to a maze changes how ties fall.
_FEWEST_CURED, _FEWEST_LONGER_CURED = 3, 12
_FAILURES_TRIED, _PASSES_TRIED, _REPEATS = 60, 12, 8


class Remedy(NamedTuple):
    cause: Message
    asked: Callable[[Case], Case] = lambda case: case
    mended: Callable[[Case, list[Cell]], list[Cell]] = lambda case, cells: cells


def depends_on_history(examiner: Examiner) -> bool:
    """Whether the first mazes that it passed, which leave no choice of path, now fail."""
    passed = (t.case for t in examiner.trials.values() if not t.symptom and t.shortest.found)
    first = [case for case in passed if min(case.grid.width, case.grid.height) == 1]

    def fails_again(case: Case) -> bool:
        examiner.ask(Case(Grid(["..", ".."], case.grid.diagonals), (1, 1), (0, 1)))
        return _fails(case, examiner)

    # It must fail every time, or it may be a solver that fails by chance.
    return any(all(map(fails_again, [case] * _REPEATS)) for case in first[:_REPEATS])


def _fails(case: Case, examiner: Examiner) -> bool:
    return examiner.judge(case, examiner.ask(case)).symptom is not None


def remedied_cause(trials: Sequence[Trial], examiner: Examiner) -> Job[Message | None]:
    return (yield from _first_cure(trials, examiner, _remedies, (None,)))


def partial_remedy(trials: Sequence[Trial], examiner: Examiner) -> Job[Message | None]:
    """Whether (row, column) order accounts for all but a second bug, which makes paths longer."""
    remark = Message(
        "With x and y swapped, its paths are legal, though not all are shortest. "
        "A cell is (column, row), and is at rows[y][x]."
    )
    return (yield from _first_cure(trials, examiner, lambda _: _swaps(remark), (None, "longer")))


def _first_cure(
    trials: Sequence[Trial],
    examiner: Examiner,
    remedies: Callable[[Sequence[Trial]], Iterator[Remedy]],
    cured: tuple[Symptom | None, ...],
) -> Job[Message | None]:
    handy = [
        trial
        for trial in trials
        if max(trial.case.grid.width, trial.case.grid.height) <= _LONGEST_SIDE
        and trial.case.size <= SMALL
    ]
    failed = sorted((t for t in handy if t.symptom not in cured), key=lambda t: t.case.area)
    only_longer = all(trial.symptom in ("longer", "wrong-length") for trial in failed)
    if len(failed) < (_FEWEST_LONGER_CURED if only_longer else _FEWEST_CURED):
        return None
    tried = [
        *_spread(failed, _FAILURES_TRIED),
        *(trial for trial in failed if trial.case.built),
        *_spread([trial for trial in handy if not trial.symptom], _PASSES_TRIED),
    ]
    for remedy in remedies(failed):
        for position, trial in enumerate(tried):
            yield Progress(position, len(tried))
            answer = examiner.ask(remedy.asked(trial.case))
            if isinstance(answer, list):
                answer = remedy.mended(trial.case, answer)
            if examiner.judge(trial.case, answer).symptom not in cured:
                break
        else:
            # Any change would seem to cure a solver that fails by chance.
            is_steady = all(_fails(trial.case, examiner) for trial in failed[:_FEWEST_CURED] * 2)
            return remedy.cause if is_steady else None
    return None


def _remedies(failed: Sequence[Trial]) -> Iterator[Remedy]:
    yield Remedy(Message("It leaves the goal out of its path."), mended=_with_goal)
    if all(trial.case.grid.width != trial.case.grid.height for trial in failed):
        mixed = Message("It mixes up width and height: it is right only on square mazes.")
        yield Remedy(mixed, _squared)
    swapped = Message("It has x and y swapped. A cell is (column, row), and is at rows[y][x].")
    yield from _swaps(swapped)
    from_one = Message("It counts cells from 1, not from 0.")
    yield Remedy(from_one, mended=_moved_back)
    yield Remedy(from_one, _with_ends_moved, _moved_back)
    yield Remedy(Message("It takes walls for free cells, and free cells for walls."), _inverted)
    if any(cell not in trial.case.grid for trial in failed for cell in trial.path):
        edge = Message("It steps off the edge of the grid: with a wall all round, it is right.")
    else:
        edge = Message("It goes wrong at the edge of the grid: with a wall all round, it is right.")
    yield Remedy(edge, _walled_in, _moved_back)


def _swaps(cause: Message) -> Iterator[Remedy]:
    yield Remedy(cause, mended=_swapped)
    yield Remedy(cause, _with_ends_swapped, _swapped)
    yield Remedy(cause, _with_ends_swapped)


def _spread(trials: list[Trial], count: int) -> list[Trial]:
    return trials[:: len(trials) // count + 1]


def _with_goal(case: Case, cells: list[Cell]) -> list[Cell]:
    is_near = case.goal == case.start or case.goal in case.grid.neighbours(case.start)
    return [*cells, case.goal] if cells or is_near else cells


def _swapped(_: Case, cells: list[Cell]) -> list[Cell]:
    return [(y, x) for x, y in cells]


def _moved_back(_: Case, cells: list[Cell]) -> list[Cell]:
    return [(x - 1, y - 1) for x, y in cells]


def _with_ends_swapped(case: Case) -> Case:
    return Case(_squared(case).grid, case.start[::-1], case.goal[::-1])


def _with_ends_moved(case: Case) -> Case:
    start, goal = ((x + 1, y + 1) for x, y in (case.start, case.goal))
    return Case(case.grid, start, goal)


def _squared(case: Case) -> Case:
    side = max(case.grid.width, case.grid.height)
    return case._replace(grid=_padded(case.grid, 0, side, side))


def _walled_in(case: Case) -> Case:
    grid = _padded(case.grid, 1, case.grid.width + 2, case.grid.height + 2)
    return _with_ends_moved(case)._replace(grid=grid)


def _inverted(case: Case) -> Case:
    return case._replace(grid=Grid.from_costs(case.grid.rows(), case.grid.diagonals))


def _padded(grid: Grid, margin: int, width: int, height: int) -> Grid:
    rows = [[0] * width for _ in range(height)]
    for y, row in enumerate(grid.cost_rows(), margin):
        rows[y][margin : margin + grid.width] = row
    return Grid.from_costs(rows, grid.diagonals)
