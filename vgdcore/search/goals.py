"""Several goals, each perhaps with a value, and the way to the nearest."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from vgdcore.board import Board
from vgdcore.cells.cost_rows import written_ratio
from vgdcore.composite import ZERO, Composite
from vgdcore.errors import OptionError
from vgdcore.grid import GOAL, START, Cell, Grid, checked_endpoint
from vgdcore.messages.jobs import Job, Pausable
from vgdcore.route import Route
from vgdcore.search.solvers import shortest_path


@Pausable
def nearest_goal(
    grid: Grid, start: Cell | None, goals: Iterable[Cell] | Mapping[Cell, Any]
) -> Job[Route]:
    """A shortest path to whichever goal is nearest, counting any values as `distances_to` does.

    >>> vgd.nearest_goal(vgd.Grid(["....."]), (3, 0), [(0, 0), (4, 0)]).path
    [(3, 0), (4, 0)]
    """
    start, values = checked_endpoint(grid, start, START), goal_values(grid, goals)
    if len(set(values.values())) > 1:
        return _to_best_goal(grid, start, values)
    goals = list(values)
    alike = [goal for goal in goals if grid.terrain(goal) == grid.terrain(start)]
    if len(alike) < 2:
        return shortest_path.job(grid, start, (alike or goals)[0])
    from vgdcore.search.fast.two_waves import two_waves

    board = Board.around(grid, start)
    return two_waves(board, board.node(start), [board.node(goal) for goal in alike])


def _to_best_goal(grid: Grid, start: Cell, values: Mapping[Cell, Composite]) -> Job[Route]:
    from vgdcore.search.distances import distances_to

    return (yield from distances_to.job(grid, values)).route_from(start)


def goal_values(grid: Grid, goals: Iterable[Cell] | Mapping[Cell, Any]) -> dict[Cell, Composite]:
    """The goals in order, each with its value."""
    values = {}
    for goal in goals:
        cell = checked_endpoint(grid, goal, GOAL)
        if (value := as_written(goals[goal]) if isinstance(goals, Mapping) else ZERO) is None:
            raise OptionError("The value of the goal {cell} is no finite number.", cell=cell)
        values[cell] = value
    return dict(sorted(values.items())) or {checked_endpoint(grid, None, GOAL): ZERO}


def as_written(number: object) -> Composite | None:
    if isinstance(number, Composite):
        return number
    ratio = written_ratio(number)
    return Composite(Fraction(*ratio)) if ratio and ratio[1] else None
