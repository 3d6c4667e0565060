"""The searches by name."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import NamedTuple

from vgdcore.errors import OptionError
from vgdcore.grid import Cell, Grid
from vgdcore.messages.jobs import Job, Pausable, Progress
from vgdcore.route import Route, Statistics
from vgdcore.search import orders
from vgdcore.search.bellman_ford import bellman_ford
from vgdcore.search.best_first import Order, solve_in_order
from vgdcore.search.bidirectional import bidirectional
from vgdcore.search.estimates import Estimate
from vgdcore.search.fast.choice import auto, jps
from vgdcore.search.floyd_warshall import floyd_warshall
from vgdcore.search.lee import lee
from vgdcore.search.query import (
    Expansion,
    Query,
    Search,
    Solver,
    route_along,
    trace_back,
    unwatched,
)
from vgdcore.search.textbook import nearest_first

_TEXTBOOK_CELLS_BETWEEN_PAUSES = 128


class Method(NamedTuple):
    """A search, and the `order` of its frontier if it has one.

    An `informed` one ranks by an estimate, and a `tunable` one lets the caller choose that.
    """

    solver: Solver
    order: Callable[[Query], Order] | None
    exact: bool = True
    informed: bool = False
    tunable: bool = False


def _on_the_shared_loop(
    name: str, order: Callable[[Query], Order], exact: bool = True, tunable: bool = False
) -> Method:
    def solver(query: Query) -> Search:
        as_found = not exact or query.estimate.can_overshoot(query.board.diagonals)
        return solve_in_order(name, query, order(query), as_found)

    return Method(solver, order, exact, tunable, tunable)


def _textbook(query: Query) -> Search:
    """`nearest_first`, taken up to the goal and told in a solver's terms."""
    board, came_from = query.board, {query.source: query.source}
    steps = nearest_first(board.grid(), board.cell(query.source))
    for expanded, (cell, improved) in enumerate(steps, 1):
        node = board.node(cell)
        offers = [(board.node(other), board.keys.encode(cost)) for other, cost in improved.items()]
        came_from.update((other, node) for other, _ in offers)
        if query.watched:
            yield Expansion(node, offers)
        if node == query.target:
            break
        if expanded % _TEXTBOOK_CELLS_BETWEEN_PAUSES == 0:
            yield Progress(expanded, board.free_count)
    stats = Statistics("textbook", expanded, len(came_from))
    return route_along(board, trace_back(came_from, query.target), stats)


SEARCHES = {
    "auto": Method(auto, orders.astar, informed=True),
    "dijkstra": _on_the_shared_loop("dijkstra", orders.dijkstra),
    "dijkstra-scan": _on_the_shared_loop("dijkstra-scan", orders.dijkstra_scan),
    "bellman-ford": Method(bellman_ford, orders.breadth_first),
    "floyd-warshall": Method(floyd_warshall, None),
    "astar": _on_the_shared_loop("astar", orders.astar, tunable=True),
    "jps": Method(jps, orders.astar, informed=True),
    "textbook": Method(_textbook, orders.dijkstra),
    "bidirectional": Method(bidirectional, orders.dijkstra),
    "lee": Method(lee, orders.breadth_first, exact=False),
    "bfs": _on_the_shared_loop("bfs", orders.breadth_first, exact=False),
    "dfs": _on_the_shared_loop("dfs", orders.depth_first, exact=False),
    "greedy": _on_the_shared_loop("greedy", orders.greedy, exact=False, tunable=True),
}
ALGORITHMS = tuple(SEARCHES)[: list(SEARCHES).index("bidirectional")]


def method_named(name: str, names: Collection[str] = SEARCHES) -> Method:
    if name in SEARCHES and name not in names:
        raise OptionError(
            "“{name}” is a search for teaching, which find_path runs. Choose one of: {names}.",
            name=name,
            names=", ".join(names),
        )
    if name not in names:
        raise OptionError(
            "Unknown algorithm “{name}”. Choose one of: {names}.",
            name=name,
            names=", ".join(names),
        )
    return SEARCHES[name]


def estimate_for(algorithm: str, heuristic: str | None, weight: object) -> Estimate:
    estimate = Estimate.checked(heuristic, weight)
    if not method_named(algorithm).tunable and estimate != Estimate():
        raise OptionError(
            "“{name}” takes no estimate and no weight. Only astar and greedy do.", name=algorithm
        )
    return estimate


def is_exact(grid: Grid, algorithm: str, heuristic: str | None = None, weight: object = 1) -> bool:
    """Whether that search is sure to find a shortest path under this grid's rule."""
    overshoots = estimate_for(algorithm, heuristic, weight).can_overshoot(grid.diagonals)
    return SEARCHES[algorithm].exact and not overshoots


@Pausable
def shortest_path(
    grid: Grid,
    start: Cell | None,
    goal: Cell | None,
    algorithm: str = "auto",
    *,
    max_cells: int | None = None,
) -> Job[Route]:
    """A shortest path and its exact length. `max_cells` raises Floyd–Warshall's limit."""
    solver = method_named(algorithm, ALGORITHMS).solver
    return unwatched(solver(Query.checked(grid, start, goal, max_cells=max_cells)))


@Pausable
def find_path(
    grid: Grid,
    start: Cell | None,
    goal: Cell | None,
    algorithm: str,
    *,
    heuristic: str | None = None,
    weight: object = 1,
    max_cells: int | None = None,
) -> Job[Route]:
    """The path that any of SEARCHES finds, which need not be shortest, and its exact length."""
    estimate = estimate_for(algorithm, heuristic, weight)
    query = Query.checked(grid, start, goal, max_cells=max_cells)._replace(estimate=estimate)
    return unwatched(SEARCHES[algorithm].solver(query))


@Pausable
def lee_wave(grid: Grid, start: Cell | None, goal: Cell | None) -> Job[Route]:
    """A path with the fewest steps, which can be longer than a shortest one."""
    return find_path.job(grid, start, goal, "lee")
