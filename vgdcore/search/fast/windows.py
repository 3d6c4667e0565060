"""Answer a short query from a rectangle around it, so that a large grid needs no tables for it."""

from __future__ import annotations

from vgdcore.board import Board, find_surroundings
from vgdcore.composite import quotient
from vgdcore.grid import Cell
from vgdcore.route import Route, Statistics
from vgdcore.search.query import Query, Searching, SearchRoutine, route_by_trail
from vgdcore.search.reach import Flood
from vgdcore.search.trails import trail_cells

# What a window costs besides its cells, in cells.
_OVERHEAD = 1 << 14

# How many times smaller than the board a window must be. It saves less once the board has its
# tables, but a search may still need a byte for every node.
_WITHOUT_TABLES, _WITH_TABLES = 4, 256
# Where two waves meet depends on the window, and tables must never change a path.
_WITH_COSTS = 32


def nearby_first(solver: SearchRoutine, query: Query) -> Searching:
    """The route that `solver` finds on the whole board, taken from a window if one proves it."""
    board = query.board
    smaller_by = _WITH_TABLES if board.has_earned(find_surroundings) else _WITHOUT_TABLES
    if board.has_costs:
        smaller_by = _WITH_COSTS
    if query.watched or _OVERHEAD * smaller_by > board.size:
        return solver(query)
    return _in_growing_windows(solver, query, smaller_by)


def _in_growing_windows(solver: SearchRoutine, query: Query, smaller_by: int) -> Searching:
    board = query.board
    start, goal = board.cell(query.source), board.cell(query.target)
    bound = board.open_distance(query.source, query.target) // board.open_prices[0] * 3 // 2 + 16
    # The most cells that a path can cross for each 1 that it costs.
    cells_to_a_cost = quotient(board.tariff.denominator, board.tariff.least)
    while True:
        columns = _span(start[0], goal[0], bound, board.width)
        rows = _span(start[1], goal[1], bound, board.height)
        cost = len(columns) * len(rows) + _OVERHEAD
        if cost * smaller_by > board.size:
            return (yield from solver(query))
        board.pay_rent(find_surroundings, cost)
        window = board.crop(columns, rows)
        left, top = columns.start, rows.start
        source, target = (window.node((x - left, y - top)) for x, y in (start, goal))
        route = yield from solver(Query(window, source, target))
        if route.length is None:
            for node in (target, source):
                region = yield from Flood(window, node).complete()
                if not _leaves_window(region, columns, rows, board):
                    return route
            bound *= 3
        elif (reach := route.length * cells_to_a_cost) <= bound:
            return _moved(route, left, top)
        else:
            bound = reach.__floor__() + 1


def route_in_window(board: Board, start: Cell, trail: bytes, stats: Statistics) -> Route:
    """`route_by_trail`, with tables only for the rectangle that the trail spans."""
    xs, ys = zip(*trail_cells(start, trail), strict=True)
    left, top = min(xs), min(ys)
    window = board.crop(range(left, max(xs) + 1), range(top, max(ys) + 1))
    source = window.node((start[0] - left, start[1] - top))
    return _moved(route_by_trail(window, source, trail, stats), left, top)


def _moved(route: Route, left: int, top: int) -> Route:
    return Route(route.length, [(x + left, y + top) for x, y in route.path], route.stats)


def _span(one: int, other: int, bound: int, size: int) -> range:
    """On one axis, all that a path no longer than `bound` can visit, and the cells beside that."""
    margin = (bound - abs(one - other)) // 2 + 2
    return range(max(min(one, other) - margin, 0), min(max(one, other) + margin + 1, size))


def _leaves_window(region: bytes, columns: range, rows: range, board: Board) -> bool:
    """Whether a region of the window touches a side that has more of the board behind it."""
    width = len(columns)
    return (
        (rows.start > 0 and 1 in region[:width])
        or (rows.stop < board.height and 1 in region[-width:])
        or (columns.start > 0 and 1 in region[::width])
        or (columns.stop < board.width and 1 in region[width - 1 :: width])
    )
