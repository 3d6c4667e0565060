"""The way to the nearest of several goals, which needs no field of distances."""

from __future__ import annotations

from collections.abc import Iterable

from vgdcore.board import Board
from vgdcore.grid import GOAL, START, Cell, Grid, checked_endpoint
from vgdcore.messages.jobs import Job
from vgdcore.route import Route
from vgdcore.search.solvers import shortest_path


def to_nearest(grid: Grid, start: Cell | None, goals: Iterable[Cell]) -> Job[Route]:
    start = checked_endpoint(grid, start, START)
    cells = sorted({checked_endpoint(grid, goal, GOAL) for goal in goals})
    alike = [goal for goal in cells if grid.terrain(goal) == grid.terrain(start)]
    if len(alike) < 2:
        return shortest_path.job(grid, start, next(iter(alike or cells), None))
    from vgdcore.search.fast.two_waves import two_waves

    board = Board.around(grid, start)
    return two_waves(board, board.node(start), [board.node(goal) for goal in alike])
