"""Making a failing maze smaller and plainer, for as long as it fails in the same way."""

from __future__ import annotations

from collections.abc import Iterator

from vgdcore.grading.attempts import Attempt, circumstance_of
from vgdcore.grading.clock import SHRINKING_ENDS
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.pacing import SMALL
from vgdcore.grading.suite.case import Case, turned
from vgdcore.grid import Grid
from vgdcore.messages.jobs import Job, Progress

# A small maze costs 1 to try, a larger one more by its size, and a hang a good deal more.
_BUDGET, _COST_OF_A_HANG = 400, 100
_CELLS_FOR_ONE = 2 * SMALL
# Only a maze that can be read at a glance is worth tidying cell by cell.
_LARGEST_TIDIED = 300
_SECONDS_FOR_EACH = 1.2


def shrunk(
    attempt: Attempt, examiner: Examiner, seconds: float = _SECONDS_FOR_EACH
) -> Job[Attempt]:
    """The smallest attempt with the same symptom that there was time to find."""
    found = [attempt]
    yield from examiner.within(seconds, _shrinking(found, examiner), SHRINKING_ENDS)
    return found[-1]


def _shrinking(found: list[Attempt], examiner: Examiner) -> Job[None]:
    spent, turn, idle_passes = 0, 0, 0
    passes = (_without_rows, _without_columns, _with_nearer_ends, _plainer)
    while idle_passes < len(passes) and spent < _BUDGET:
        idle_passes += 1
        attempt = found[-1]
        for case in filter(None, map(examiner.fitted, passes[turn % len(passes)](attempt))):
            is_other = circumstance_of(case, case.solved()) != attempt.circumstance
            # To fit it to the solver may put back more wall than was taken away.
            is_larger = case.area > attempt.case.area
            if is_other or is_larger or case[:3] == attempt.case[:3] or spent >= _BUDGET:
                continue
            is_new, smaller = case not in examiner.attempts, examiner.attempt(case)
            if is_new:
                spent += 1 + (case.size + case.area // 16) // _CELLS_FOR_ONE
                spent += _COST_OF_A_HANG if smaller.symptom == "hang" else 0
            if smaller.symptom == attempt.symptom and smaller not in found:
                found.append(smaller)
                idle_passes = 0
            yield Progress(spent, _BUDGET)
            if not idle_passes:
                break
        else:
            turn += 1


def _without_rows(attempt: Attempt) -> Iterator[Case]:
    return _bands_removed(attempt.case)


def _without_columns(attempt: Attempt) -> Iterator[Case]:
    return (turned(case, 4) for case in _bands_removed(turned(attempt.case, 4)))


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


def _with_nearer_ends(attempt: Attempt) -> Iterator[Case]:
    case, path = attempt.case._replace(purpose=""), attempt.shortest.path
    steps = (len(path) - 1) // 2
    while steps > 0:
        yield case._replace(goal=path[-1 - steps])
        yield case._replace(start=path[steps])
        steps //= 2


def _plainer(attempt: Attempt) -> Iterator[Case]:
    """The maze with one wall fewer, or one cost lower."""
    grid, start, goal, _ = attempt.case
    if grid.costs:
        yield Case(grid.with_costs(None), start, goal)
    if attempt.case.area > _LARGEST_TIDIED or attempt.case.is_corridors:
        return
    for y, row in enumerate(grid.cost_rows()):
        for x, cost in enumerate(row):
            for plainer in sorted({1, max(cost // 2, 1)} - {cost}):
                rows = grid.cost_rows()
                rows[y][x] = plainer
                yield Case(Grid.from_costs(rows, grid.diagonals), start, goal)
