"""Where a path that is too long first goes wrong."""

from __future__ import annotations

from itertools import compress, count
from operator import ne

from vgdcore.analysis.ties import distances_to_goal
from vgdcore.grid import Cell, Grid
from vgdcore.messages.jobs import Job, Progress
from vgdcore.route import Route
from vgdcore.search.query import Query
from vgdcore.search.solvers import shortest_length


def first_detour(grid: Grid, path: list[Cell], shortest: Route) -> Job[int]:
    """The first step of a legal path, which is not a shortest one, that leaves all those."""
    # Where it leaves one it often leaves all, and a search shows that sooner than a field.
    parting = next(compress(count(), map(ne, path, shortest.path)), len(shortest.path))
    rest = yield from shortest_length(grid, path[parting], path[-1])
    assert rest is not None
    if grid.path_cost(path[: parting + 1]) + rest != shortest.length:
        return parting
    query = Query.checked(grid, path[0], path[-1])
    board, to_goal = query.board, (yield from distances_to_goal(query))

    # A path that has strayed never makes up for it, so the step can be found by halving.
    on_course, strayed = parting, len(path) - 1
    while strayed - on_course > 1:
        middle = (on_course + strayed) // 2
        before, after = (to_goal(board.node(path[step])) for step in (on_course, middle))
        spent = board.keys.encode(grid.path_cost(path[on_course : middle + 1]))
        if after is not None and before == spent + after:
            on_course = middle
        else:
            strayed = middle
        yield Progress(on_course, strayed)
    return strayed
