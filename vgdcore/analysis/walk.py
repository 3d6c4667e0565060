"""Someone's path, turned into single steps from start to goal and checked against the walls."""

from __future__ import annotations

from itertools import groupby, pairwise
from typing import NamedTuple

from vgdcore.cells.moves import DIAGONAL_RULES, allows_diagonal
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
    """The path as it was understood, `notes` on how, and the first fault in it.

    `rules` are all those under which it is legal, the loosest first.
    """

    path: list[Cell]
    notes: tuple[Message, ...]
    fault: Misstep | None
    rules: tuple[str, ...] = ()


def walk(claim: Claim) -> Job[Walk]:
    walked = yield from _as_it_stands(claim, claim.cells)
    if walked.rules or claim.strict:
        return walked
    path, notes = yield from _understood(claim)
    if path != claim.cells:
        walked = yield from _as_it_stands(claim, path)
    return walked._replace(notes=tuple(notes))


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


def _as_it_stands(claim: Claim, path: list[Cell]) -> Job[Walk]:
    grid, _, start, goal, _ = claim
    if reason := _beginning_fault(grid, path, start):
        return Walk(path, (), Misstep(0, reason))
    diagonals: dict[int, int] = {}
    impossible = None
    for first in range(0, len(path) - 1, _STEPS_BETWEEN_PAUSES):
        if first:
            yield Progress(first, len(path))
        if impossible := _scan(grid, path, first, diagonals):
            break
    forbidden = (
        at for sides, at in diagonals.items() if not allows_diagonal(grid.diagonals, sides)
    )
    fault, misses_goal = None, goal is not None and path[-1] != goal
    if step := min(forbidden, default=impossible):
        fault = Misstep(step, _step_fault(grid, path[step - 1], path[step]))
    elif misses_goal:
        reason = Message("it ends at {cell}, not at the goal {goal}", cell=path[-1], goal=goal)
        fault = Misstep(len(path) - 1, reason)
    if impossible or misses_goal:
        return Walk(path, (), fault)
    rules = (rule for rule in DIAGONAL_RULES if all(allows_diagonal(rule, n) for n in diagonals))
    return Walk(path, (), fault, tuple(rules))


def _beginning_fault(grid: Grid, path: list[Cell], start: Cell | None) -> Message | None:
    if not path:
        return Message("the path is empty")
    if start is not None and path[0] != start:
        return Message("it begins at {cell}, not at the start {start}", cell=path[0], start=start)
    return _cell_fault(grid, path[0])


def _scan(grid: Grid, path: list[Cell], first: int, diagonals: dict[int, int]) -> int | None:
    """The first step, of a stretch after `first`, that no rule allows.

    Up to there, `diagonals` gets the first diagonal step with each number of open sides.
    """
    width, height, cells, terrain = grid.width, grid.height, grid.cells, grid.terrain(path[0])
    x0, y0 = path[first]
    for step, (x, y) in enumerate(path[first + 1 : first + 1 + _STEPS_BETWEEN_PAUSES], first + 1):
        if not (0 <= x < width and 0 <= y < height and cells[y * width + x] == terrain):
            return step
        squared = (x - x0) * (x - x0) + (y - y0) * (y - y0)
        if squared == 2:
            diagonals.setdefault(
                (cells[y0 * width + x], cells[y * width + x0]).count(terrain), step
            )
        elif squared != 1:
            return step
        x0, y0 = x, y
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
