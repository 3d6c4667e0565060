"""The table of searches, and the functions that run one by its name."""

from __future__ import annotations

from collections.abc import Callable, Collection
from math import isqrt
from typing import NamedTuple

from vgdcore.composite import Composite
from vgdcore.errors import OptionError
from vgdcore.grid import Cell, Grid
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Pausable, Progress
from vgdcore.route import Route, Statistics
from vgdcore.search import orders
from vgdcore.search import pseudocode as code
from vgdcore.search.bellman_ford import bellman_ford
from vgdcore.search.best_first import Order, solve_in_order
from vgdcore.search.bidirectional import bidirectional
from vgdcore.search.estimates import Estimate
from vgdcore.search.fast.choice import auto, jps
from vgdcore.search.floyd_warshall import FLOYD_WARSHALL_MAX_CELLS, floyd_warshall
from vgdcore.search.lee import lee
from vgdcore.search.pseudocode import Pseudocode
from vgdcore.search.query import (
    Expansion,
    Query,
    Searching,
    SearchRoutine,
    route_along,
    trace_back,
    unwatched,
)
from vgdcore.search.textbook import nearest_first

_TEXTBOOK_CELLS_BETWEEN_PAUSES = 128


def _by_the_cell(free_cells: int) -> int:
    return 10_000 * free_cells


def _at_once(free_cells: int) -> int:
    return 0


def _by_scans(free_cells: int) -> int:
    return 120 * free_cells * isqrt(free_cells)


def _by_the_cube(free_cells: int) -> int:
    is_refused = free_cells > FLOYD_WARSHALL_MAX_CELLS
    return 0 if is_refused else 90 * free_cells**3


class Method(NamedTuple):
    """All that is known of one search.

    `order` ranks its frontier, if it has one. Without a `solver` of its own, it is `best_first`
    in that order. An `informed` one ranks by an estimate, and a `tunable` one lets the caller
    choose that. `nanoseconds` is roughly what it takes in a browser to cover so many free cells.
    """

    name: Message
    pseudocode: Pseudocode
    order: Callable[[Query], Order] | None
    solver: SearchRoutine | None = None
    exact: bool = True
    informed: bool = False
    tunable: bool = False
    nanoseconds: Callable[[int], int] = _by_the_cell


def _textbook(query: Query) -> Searching:
    """The route that `nearest_first` finds, when it is stopped at the goal."""
    board, came_from = query.board, {query.source: query.source}
    steps = nearest_first(board.grid(), board.cell(query.source))
    for expanded, (cell, improved) in enumerate(steps, 1):
        node = board.node(cell)
        onward = {} if node == query.target else improved
        offers = [(board.node(other), board.ruler.key(cost)) for other, cost in onward.items()]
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
    # It chooses among others, so it has no pseudocode of its own.
    "auto": Method(
        Message("Automatic"), (), orders.astar, auto, informed=True, nanoseconds=_at_once
    ),
    "astar": Method(Message("A*"), code.ASTAR, orders.astar, informed=True, tunable=True),
    "dijkstra": Method(Message("Dijkstra"), code.DIJKSTRA, orders.dijkstra),
    "bidirectional": Method(
        Message("From both ends"), code.BIDIRECTIONAL, orders.dijkstra, bidirectional
    ),
    "jps": Method(
        Message("Jump point search"),
        code.JUMP_POINTS,
        orders.astar,
        jps,
        informed=True,
        nanoseconds=_at_once,
    ),
    "textbook": Method(Message("Textbook Dijkstra"), code.DIJKSTRA, orders.dijkstra, _textbook),
    "dijkstra-scan": Method(
        Message("Dijkstra, linear scan"),
        code.DIJKSTRA_SCAN,
        orders.dijkstra_scan,
        nanoseconds=_by_scans,
    ),
    "bellman-ford": Method(
        Message("Bellman–Ford"), code.BELLMAN_FORD, orders.breadth_first, bellman_ford
    ),
    "floyd-warshall": Method(
        Message("Floyd–Warshall"),
        code.FLOYD_WARSHALL,
        None,
        floyd_warshall,
        nanoseconds=_by_the_cube,
    ),
    "bfs": Method(Message("Breadth-first"), code.BREADTH_FIRST, orders.breadth_first, exact=False),
    "dfs": Method(Message("Depth-first"), code.DEPTH_FIRST, orders.depth_first, exact=False),
    "greedy": Method(
        Message("Greedy best-first"),
        code.GREEDY,
        orders.greedy,
        exact=False,
        informed=True,
        tunable=True,
    ),
    "lee": Method(Message("Lee’s wave"), code.LEE, orders.breadth_first, lee, exact=False),
}
# Those that `shortest_path` runs.
ALGORITHMS = (
    "auto",
    "dijkstra",
    "dijkstra-scan",
    "bellman-ford",
    "floyd-warshall",
    "astar",
    "jps",
    "textbook",
)


def start_search(algorithm: str, query: Query) -> Searching:
    method = SEARCHES[algorithm]
    if method.solver:
        return method.solver(query)
    assert method.order
    as_found = not method.exact or query.estimate.can_overshoot(query.board.diagonals)
    return solve_in_order(algorithm, query, method.order(query), as_found)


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
    """Whether that search is sure to find a shortest path under this grid's rule.

    >>> grid = vgd.Grid(["..#.", "...."])
    >>> vgd.is_exact(grid, "astar"), vgd.is_exact(grid, "astar", weight=2)
    (True, False)
    """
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
    """A shortest path and its exact length. `max_cells` raises Floyd–Warshall's limit.

    >>> route = vgd.shortest_path(vgd.Grid(["..#.", "...."]), (0, 0), (3, 0))
    >>> print(route.length, route.path)
    1 + 2√2 [(0, 0), (1, 1), (2, 1), (3, 0)]
    """
    method_named(algorithm, ALGORITHMS)
    return unwatched(start_search(algorithm, Query.checked(grid, start, goal, max_cells=max_cells)))


def shortest_length(grid: Grid, start: Cell, goal: Cell) -> Job[Composite | None]:
    """The length of a shortest path, or None if there is none. It saves listing the cells."""
    query = Query.checked(grid, start, goal)._replace(length_only=True)
    return (yield from unwatched(auto(query))).length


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
    """The path that any of SEARCHES finds, which need not be shortest, and its exact length.

    >>> print(vgd.find_path(vgd.Grid(["...", "..."]), (0, 0), (2, 0), "dfs").length)
    2√2
    """
    estimate = estimate_for(algorithm, heuristic, weight)
    query = Query.checked(grid, start, goal, max_cells=max_cells)._replace(estimate=estimate)
    return unwatched(start_search(algorithm, query))


@Pausable
def lee_wave(grid: Grid, start: Cell | None, goal: Cell | None) -> Job[Route]:
    """A path with the fewest steps, which can be longer than a shortest one.

    >>> vgd.lee_wave(vgd.Grid(["..#.", "...."]), (0, 0), (3, 0)).path
    [(0, 0), (1, 0), (2, 1), (3, 0)]
    """
    return find_path.job(grid, start, goal, "lee")
