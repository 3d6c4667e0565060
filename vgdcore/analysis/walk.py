"""Someone's path, turned into single steps from start to goal and checked against the walls."""

from __future__ import annotations

from itertools import groupby, pairwise
from typing import NamedTuple

from vgdcore.cells.moves import allows_diagonal
from vgdcore.errors import LimitError
from vgdcore.grid import WALL, Cell, Grid
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress

# Waypoints may stand for this many cells more than the grid has.
_SPARE_CELLS = 1_000_000
_STEPS_BETWEEN_PAUSES = 8192


class Claim(NamedTuple):
    """A path as it was given, and the ends that it should have, where they are known."""

    grid: Grid
    cells: list[Cell]
    start: Cell | None
    goal: Cell | None
    strict: bool


class Misstep(NamedTuple):
    """Step k leads to `path[k]`, so step 0 is the first cell."""

    step: int
    reason: Message


class Walk(NamedTuple):
    """The path as it was understood, `notes` on how, and the first fault in it."""

    path: list[Cell]
    notes: tuple[Message, ...]
    fault: Misstep | None


def walk(claim: Claim) -> Job[Walk]:
    fault = yield from _first_fault(claim, claim.cells)
    if fault is None or claim.strict:
        return Walk(claim.cells, (), fault)
    path, notes = yield from _understood(claim)
    if path != claim.cells:
        fault = yield from _first_fault(claim, path)
    return Walk(path, tuple(notes), fault)


def _understood(claim: Claim) -> Job[tuple[list[Cell], list[Message]]]:
    grid, given, start, goal, _ = claim
    notes = []
    cells = [cell for cell, _ in groupby(given)]
    if len(cells) < len(given):
        notes.append(Message("A cell that was repeated in a row was counted once."))
    ends = (cells[0], cells[-1]) if cells else ()
    if ends and (ends[0] == goal or ends[1] == start) and ends[0] != start and ends[1] != goal:
        cells.reverse()
        notes.append(Message("The path was given from the goal to the start."))
    has_gaps = any((x - x0) ** 2 + (y - y0) ** 2 > 2 for (x0, y0), (x, y) in pairwise(cells))
    if start is not None and _omits_start(cells, start, goal, has_gaps):
        has_gaps |= bool(cells) and _span(start, cells[0]) > 1
        cells.insert(0, start)
        notes.append(Message("The start was added in front of the path."))
    if not has_gaps:
        return cells, notes
    path = yield from _joined(grid, cells)
    if len(path) > len(cells):
        notes.append(Message("Waypoints were joined by straight and diagonal runs."))
    return path, notes


def _omits_start(cells: list[Cell], start: Cell, goal: Cell | None, has_gaps: bool) -> bool:
    if not cells:
        return start == goal
    if cells[0] == start or not _in_line(start, cells[0]):
        return False
    # A path that lists every cell, but begins far from the start, begins in the wrong place.
    return _span(start, cells[0]) == 1 or has_gaps or len(cells) == 1


def _joined(grid: Grid, waypoints: list[Cell]) -> Job[list[Cell]]:
    limit = len(waypoints) + len(grid.cells) + _SPARE_CELLS
    path = waypoints[:1]
    for done, (before, after) in enumerate(pairwise(waypoints)):
        x, y = before
        if -1 <= after[0] - x <= 1 and -1 <= after[1] - y <= 1:
            path.append(after)
            continue
        dx, dy = _sign(after[0] - x), _sign(after[1] - y)
        known = len(path)
        while _in_line(before, after) and (x, y) in grid and (x + dx, y + dy) != after:
            x, y = x + dx, y + dy
            path.append((x, y))
        path.append(after)
        if len(path) > limit:
            raise LimitError("The waypoints make a path of more than {limit} cells.", limit=limit)
        if len(path) // _STEPS_BETWEEN_PAUSES > known // _STEPS_BETWEEN_PAUSES:
            yield Progress(done, len(waypoints))
    return path


def _sign(number: int) -> int:
    return max(-1, min(number, 1))


def _span(before: Cell, after: Cell) -> int:
    return max(abs(after[0] - before[0]), abs(after[1] - before[1]))


def _in_line(before: Cell, after: Cell) -> bool:
    dx, dy = abs(after[0] - before[0]), abs(after[1] - before[1])
    return not dx or not dy or dx == dy


def _first_fault(claim: Claim, path: list[Cell]) -> Job[Misstep | None]:
    grid, _, start, goal, _ = claim
    if not path:
        return Misstep(0, Message("the path is empty"))
    if start is not None and path[0] != start:
        reason = Message("it begins at {cell}, not at the start {start}", cell=path[0], start=start)
        return Misstep(0, reason)
    if cell_fault := _cell_fault(grid, path[0]):
        return Misstep(0, cell_fault)
    for first in range(0, len(path) - 1, _STEPS_BETWEEN_PAUSES):
        if first:
            yield Progress(first, len(path))
        legal = _legal_steps(grid, path[first : first + _STEPS_BETWEEN_PAUSES + 1])
        if legal is not None:
            step = first + legal + 1
            return Misstep(step, _step_fault(grid, path[step - 1], path[step]))
    if goal is not None and path[-1] != goal:
        reason = Message("it ends at {cell}, not at the goal {goal}", cell=path[-1], goal=goal)
        return Misstep(len(path) - 1, reason)
    return None


def _legal_steps(grid: Grid, path: list[Cell]) -> int | None:
    """How many steps are legal before the first that is not, or None if all are."""
    width, height, cells, terrain = grid.width, grid.height, grid.cells, grid.terrain(path[0])
    allows = [allows_diagonal(grid.diagonals, open_sides) for open_sides in range(3)]
    for done, ((x0, y0), (x, y)) in enumerate(pairwise(path)):
        if not (0 <= x < width and 0 <= y < height and cells[y * width + x] == terrain):
            return done
        squared = (x - x0) * (x - x0) + (y - y0) * (y - y0)
        if squared == 2:
            if not allows[(cells[y0 * width + x], cells[y * width + x0]).count(terrain)]:
                return done
        elif squared != 1:
            return done
    return None


def _cell_fault(grid: Grid, cell: Cell) -> Message | None:
    if grid.terrain(cell) != WALL:
        return None
    if cell in grid:
        return Message("{cell} is a wall", cell=cell)
    return Message(
        "{cell} is outside the {width}×{height} grid",
        cell=cell,
        width=grid.width,
        height=grid.height,
    )


def _step_fault(grid: Grid, before: Cell, after: Cell) -> Message:
    """What is wrong with a step that is not legal."""
    if before == after:
        return Message("it stays at {cell}", cell=before)
    if _span(before, after) > 1:
        return Message("it jumps from {before} to {after}", before=before, after=after)
    terrain = grid.terrain(before)
    if grid.terrain(after) != terrain:
        return _cell_fault(grid, after) or Message(
            "it crosses between land and water from {before} to {after}", before=before, after=after
        )
    if grid.diagonals == "never":
        action = Message("moves diagonally")
    elif grid.open_sides(before, after):
        action = Message("cuts a corner")
    else:
        action = Message("squeezes between two walls")
    return Message(
        "it {action} from {before} to {after}, which the rule “{rule:rule}” forbids",
        action=action,
        before=before,
        after=after,
        rule=grid.diagonals,
    )
