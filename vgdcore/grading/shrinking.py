"""Making a failing maze smaller and plainer, for as long as it fails in the same way."""

from __future__ import annotations

from collections.abc import Iterator

from vgdcore.grading.built_mazes import turned
from vgdcore.grading.examiner import SMALL, Examiner
from vgdcore.grading.trial import Case, Trial
from vgdcore.grid import Grid
from vgdcore.messages.jobs import Job, Progress

# A small maze costs 1 to try, a larger one more by its size, and a hang a good deal more.
_BUDGET, _COST_OF_A_HANG = 400, 60
_CELLS_FOR_ONE = 2 * SMALL
# Only a maze that can be read at a glance is worth tidying cell by cell.
_LARGEST_TIDIED = 300


def shrunk(trial: Trial, examiner: Examiner) -> Job[Trial]:
    spent, turn, idle_passes = 0, 0, 0
    last_effort = examiner.effort + 1
    passes = (_without_rows, _without_columns, _with_nearer_ends, _plainer)
    while idle_passes < len(passes):
        idle_passes += 1
        for case in passes[turn % len(passes)](trial):
            if case.circumstance(case.solved()) != trial.circumstance:
                continue
            is_new, smaller = case not in examiner.trials, examiner.trial(case)
            if is_new:
                spent += 1 + (case.size + case.area // 16) // _CELLS_FOR_ONE
                spent += _COST_OF_A_HANG * (smaller.symptom == "hang")
                yield Progress(spent, _BUDGET)
            if smaller.symptom == trial.symptom:
                trial, idle_passes = smaller, 0
            if spent >= _BUDGET or examiner.effort > last_effort:
                return trial
            if not idle_passes:
                break
        else:
            turn += 1
    return trial


def _without_rows(trial: Trial) -> Iterator[Case]:
    return _bands_removed(trial.case)


def _without_columns(trial: Trial) -> Iterator[Case]:
    return (turned(case, 4) for case in _bands_removed(turned(trial.case, 4)))


def _bands_removed(case: Case) -> Iterator[Case]:
    """The maze without a band of its rows: wide bands first."""
    grid, start, goal, _ = case
    rows, band = grid.cost_rows(), grid.height
    while band > 1:
        band = (band + 1) // 2
        # In a tall maze, a few places for a band stand for them all.
        for top in range(0, grid.height, max(band, grid.height // 12)):
            kept = rows[:top] + rows[top + band :]
            # An end within the band moves to the row that takes its place.
            first, last = (
                (x, min(y if y < top else max(y - band, top), len(kept) - 1))
                for x, y in (start, goal)
            )
            if kept[first[1]][first[0]] and kept[last[1]][last[0]]:
                yield Case(Grid.from_costs(kept, grid.diagonals), first, last)


def _with_nearer_ends(trial: Trial) -> Iterator[Case]:
    case, path = trial.case._replace(built=""), trial.shortest.path
    steps = (len(path) - 1) // 2
    while steps > 0:
        yield case._replace(goal=path[-1 - steps])
        yield case._replace(start=path[steps])
        steps //= 2


def _plainer(trial: Trial) -> Iterator[Case]:
    """The maze with one wall fewer, or one cost lower."""
    grid, start, goal, _ = trial.case
    if grid.costs:
        yield Case(grid.with_costs(None), start, goal)
    if trial.case.area > _LARGEST_TIDIED or trial.case.built:
        return
    for y, row in enumerate(grid.cost_rows()):
        for x, cost in enumerate(row):
            for plainer in sorted({1, max(cost // 2, 1)} - {cost}):
                rows = grid.cost_rows()
                rows[y][x] = plainer
                yield Case(Grid.from_costs(rows, grid.diagonals), start, goal)
