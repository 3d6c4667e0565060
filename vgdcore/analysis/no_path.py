"""What can still be offered when no path joins start and goal."""

from __future__ import annotations

from vgdcore.composite import ZERO
from vgdcore.grid import DIAGONAL_RULES, GOAL, START, Cell, Grid, checked_cell, checked_endpoint
from vgdcore.messages.jobs import Job, Pausable
from vgdcore.route import Route
from vgdcore.search.reach import reachable
from vgdcore.search.solvers import shortest_path


@Pausable
def nearest_reachable(grid: Grid, start: Cell | None, goal: Cell | None) -> Job[Route]:
    """A shortest route to the reachable cell that is nearest to the goal in a straight line.

    Of equally near cells, the one with the shorter route wins. The goal may be on a wall.

    >>> vgd.nearest_reachable(vgd.Grid(["..#."]), (0, 0), (3, 0)).path
    [(0, 0), (1, 0)]
    """
    start = checked_endpoint(grid, start, START)
    goal_x, goal_y = checked_cell(grid, goal, GOAL)
    reached = yield from reachable.job(grid, start)
    candidates: dict[Cell, int] = {}
    for y in range(grid.height):
        row = reached[y * grid.width : (y + 1) * grid.width]
        for x in (row.rfind(1, 0, goal_x), row.find(1, goal_x)):
            if x >= 0:
                candidates[x, y] = (x - goal_x) ** 2 + (y - goal_y) ** 2
    least = min(candidates.values())
    routes = []
    for cell, squared_distance in candidates.items():
        if squared_distance == least:
            routes.append((yield from shortest_path.job(grid, start, cell)))
    return min(routes, key=lambda route: route.length or ZERO)


@Pausable
def connecting_rules(grid: Grid, start: Cell | None, goal: Cell | None) -> Job[tuple[str, ...]]:
    """The diagonal rules, other than the grid's own, under which a path joins start and goal.

    >>> vgd.connecting_rules(vgd.Grid([".#", "#."], "no-cut"), (0, 0), (1, 1))
    ('always',)
    """
    start = checked_endpoint(grid, start, START)
    x, y = checked_endpoint(grid, goal, GOAL)
    # A diagonal step with an open side can be made as two straight ones, so every rule but
    # `always` connects the same cells.
    for strictest, rules in (("never", DIAGONAL_RULES), ("always", ("always",))):
        reached = yield from reachable.job(grid.with_diagonals(strictest), start)
        if reached[y * grid.width + x]:
            return tuple(rule for rule in rules if rule != grid.diagonals)
    return ()
