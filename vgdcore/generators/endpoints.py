"""A start and a goal for a maze that has none: connected, and far apart."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations

from vgdcore.board import Board, find_moves
from vgdcore.generators.dice import Dice
from vgdcore.grid import FREE, Cell, Grid
from vgdcore.maze import Maze
from vgdcore.messages.jobs import Job, Progress
from vgdcore.search.reach import reachable

_MAX_REGIONS_TRIED = 48
# Trying a region copies the grid, so a large grid gets fewer tries.
_MAX_CELLS_COPIED = 1 << 27
_CELLS_SAMPLED = 12
_NONZERO = bytes([0]) + bytes([1]) * 255


def far_endpoints(grid: Grid, dice: Dice) -> Job[tuple[Cell, Cell] | None]:
    """Two distant cells of a large region, or None if no step at all can be made."""
    if not (region := (yield from _large_region(grid, dice))):
        return None
    sample = [_random_cell(region, grid.width, dice) for _ in range(_CELLS_SAMPLED)]
    start, goal = max(combinations(sample, 2), key=_squared_distance)
    return _corners(region, grid.width) if start == goal else (start, goal)


def with_endpoints(maze: Maze) -> Job[Maze]:
    """The maze with missing ends at the corners of a large region, or of the other end's."""
    grid, given = maze.grid, maze.start or maze.goal
    if given is None:
        region = yield from _large_region(grid, Dice(0))
    else:
        region = (yield from reachable.job(grid, given)) if grid.is_free(given) else b""
    if not region:
        return maze
    first, last = _corners(region, grid.width)
    if given:
        first = last = max((given, first), (given, last), key=_squared_distance)[1]
    return replace(maze, start=maze.start or first, goal=maze.goal or last)


def _large_region(grid: Grid, dice: Dice) -> Job[bytes]:
    """One byte a cell, 1 in a large region; no bytes if no step at all can be made."""
    board = Board(grid, FREE)
    moves = yield from board.table(find_moves)
    untried = board.unpadded(moves.translate(_NONZERO))
    region, region_size = b"", 0
    tries = min(_MAX_REGIONS_TRIED, 1 + _MAX_CELLS_COPIED // len(untried))
    for tried in range(tries):
        if untried.count(1) <= region_size:
            break
        yield Progress(tried, tries)
        found = yield from reachable.job(grid, _random_cell(untried, grid.width, dice))
        if found.count(1) > region_size:
            region, region_size = found, found.count(1)
        rest = int.from_bytes(untried, "little") ^ int.from_bytes(found, "little")
        untried = rest.to_bytes(len(found), "little")
    return region


def _corners(region: bytes, width: int) -> tuple[Cell, Cell]:
    return _cell(region.find(1), width), _cell(region.rfind(1), width)


def _random_cell(marks: bytes, width: int, dice: Dice) -> Cell:
    first, last = marks.find(1), marks.rfind(1)
    return _cell(marks.find(1, first + dice.below(last + 1 - first)), width)


def _cell(position: int, width: int) -> Cell:
    return position % width, position // width


def _squared_distance(pair: tuple[Cell, Cell]) -> int:
    (x, y), (u, v) = pair
    return (x - u) ** 2 + (y - v) ** 2
