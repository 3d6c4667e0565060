"""What every solver takes, yields and returns.

A solver is a generator, written once for watched and unwatched runs. It yields Progress every few
milliseconds, and an Expansion for each cell that it works on, but only when the query is watched.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Mapping
from typing import NamedTuple, TypeAlias, cast

from vgdcore.board import Board
from vgdcore.grid import GOAL, START, Cell, Grid, checked_endpoint
from vgdcore.messages.jobs import Job, Progress, Result
from vgdcore.route import Route, Statistics
from vgdcore.search.estimates import Estimate
from vgdcore.search.straighten import straighten
from vgdcore.search.trails import trail_cells, trail_cost, trail_through

EXPANSIONS_BETWEEN_PAUSES = 2048


class Expansion(NamedTuple):
    """One step of a watched search: a node, and the (node, key) of each that it improved."""

    node: int
    improved: list[tuple[int, int]]
    round: int = 0


class Query(NamedTuple):
    """Two nodes to join. A target on another terrain is a wall of this board, and never reached.

    With `length_only`, a solver may leave the route's path empty.
    """

    board: Board
    source: int
    target: int
    watched: bool = False
    max_cells: int | None = None
    estimate: Estimate = Estimate()
    length_only: bool = False

    @staticmethod
    def checked(
        grid: Grid,
        start: Cell | None,
        goal: Cell | None,
        watched: bool = False,
        max_cells: int | None = None,
    ) -> Query:
        start, goal = checked_endpoint(grid, start, START), checked_endpoint(grid, goal, GOAL)
        board = Board.around(grid, start)
        return Query(board, board.node(start), board.node(goal), watched, max_cells)


Searching: TypeAlias = Generator[Progress | Expansion, None, Route]
SearchRoutine: TypeAlias = Callable[[Query], Searching]


def unwatched(search: Generator[Progress | Expansion, None, Result]) -> Job[Result]:
    """The same search typed as a job: if nobody watches, it yields only Progress."""
    return cast("Job[Result]", search)


def route_along(board: Board, nodes: list[int], stats: Statistics, as_found: bool = False) -> Route:
    """The answer for a path of adjacent nodes, or for no path if there are none."""
    if not nodes:
        return Route(None, [], stats)
    return route_by_trail(board, nodes[0], trail_through(board, nodes), stats, as_found)


def route_by_trail(
    board: Board, source: int, trail: bytes, stats: Statistics, as_found: bool = False
) -> Route:
    """The answer for a path that is given by its steps. It is straightened unless `as_found`."""
    if not as_found:
        trail = straighten(board, source, trail)
    return Route(trail_cost(board, source, trail), trail_cells(board.cell(source), trail), stats)


def route_for(query: Query, trail: bytes, stats: Statistics, as_found: bool = False) -> Route:
    """`route_by_trail` from the query's source, without the cells if it has no use for them."""
    if query.length_only:
        return Route(trail_cost(query.board, query.source, trail), [], stats)
    return route_by_trail(query.board, query.source, trail, stats, as_found)


def trace_back(came_from: Mapping[int, int], target: int) -> list[int]:
    """The nodes from the source, which is its own parent, to `target`; none if it is unreached."""
    if target not in came_from:
        return []
    nodes = [target]
    while (parent := came_from[nodes[-1]]) != nodes[-1]:
        nodes.append(parent)
    return nodes[::-1]
