"""What a solver loses by pricing a diagonal step at a round number instead of √2."""

from __future__ import annotations

import re
from copy import copy
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from vgdcore.analysis.wording import with_decimal
from vgdcore.composite import Composite
from vgdcore.errors import OptionError
from vgdcore.grid import Cell, Grid
from vgdcore.jobs import Job, Pausable
from vgdcore.messages import Message
from vgdcore.route import Route, Statistics
from vgdcore.search.best_first import best_first
from vgdcore.search.query import Query, route_along, trace_back, unwatched
from vgdcore.search.solvers import shortest_path

COMMON_DIAGONAL_COSTS = ("1", "1.4", "1.41", "1.5", "2")

_COST = re.compile(r"[0-9]{1,30}(\.[0-9]{0,60}|/0*[1-9][0-9]{0,29})?|\.[0-9]{1,60}")


@dataclass(frozen=True)
class Rounding:
    """What a rounded diagonal `cost` chooses, beside a `shortest` route.

    Paths of different lengths can tie at that cost, and a solver may return any of them. `route` is
    the longest and `excess` its excess; `least_excess` is the luckiest one's. Both are None if
    there is no path.
    """

    cost: Fraction
    route: Route
    shortest: Route
    excess: Composite | None
    least_excess: Composite | None
    summary: Message


@Pausable
def rounding_cost(
    grid: Grid, start: Cell | None, goal: Cell | None, cost: str | float | Fraction | Decimal
) -> Job[Rounding]:
    """Solve with a diagonal cost such as "1.41" or "7/5", taken exactly as it is written."""
    written = re.sub(" ?/ ?", "/", str(cost).strip()).replace(",", ".")
    if not _COST.fullmatch(written) or not Fraction(written):
        raise OptionError(
            "A diagonal cost is a number above 0, such as 1.41 or 7/5, not “{text}”.",
            text=str(cost)[:40],
        )
    price = Fraction(written)
    query = Query.checked(grid, start, goal)
    shortest = yield from shortest_path.job(grid, start, goal)
    if shortest.length is None:
        no_path = Message("There is no path, whatever a diagonal step costs.")
        return Rounding(price, shortest, shortest, None, None, no_path)
    worst = yield from cheapest_route(query, price, longest=True)
    best = yield from cheapest_route(query, price, longest=False)
    assert worst.length is not None and best.length is not None
    excess, least_excess = worst.length - shortest.length, best.length - shortest.length
    summary = _summary(written, excess, least_excess)
    return Rounding(price, worst if excess else shortest, shortest, excess, least_excess, summary)


def cheapest_route(query: Query, cost: Fraction, longest: bool) -> Job[Route]:
    """Of the paths that are cheapest at this diagonal cost, the truly longest or shortest."""
    board = query.board
    # A nudge of 1 a diagonal step never adds up to `scale`, so it only breaks ties. Among those,
    # more diagonals mean a longer path exactly when they are underpriced.
    scale = 2 * board.size
    nudge = -1 if (cost * cost < 2) == longest else 1
    straight, diagonal = cost.denominator * scale, cost.numerator * scale + nudge
    prices = {board.keys.straight: straight, board.keys.diagonal: diagonal}
    repriced = copy(board)
    repriced.steps = [tuple((offset, prices[key]) for offset, key in row) for row in board.steps]
    along, across, stride = min(straight, diagonal), min(diagonal, 2 * straight), board.stride

    def estimate(node: int, target: int) -> int:
        dx, dy = abs(node % stride - target % stride), abs(node // stride - target // stride)
        return abs(dx - dy) * along + min(dx, dy) * across

    tree = yield from unwatched(best_first(query._replace(board=repriced), estimate))
    stats = Statistics("astar", tree.expanded, len(tree.cost_so_far))
    return route_along(board, trace_back(tree.came_from, query.target), stats)


def _summary(cost: str, excess: Composite, least_excess: Composite) -> Message:
    if not excess:
        return Message("A diagonal cost of {cost} still chooses a shortest path here.", cost=cost)
    if excess == least_excess:
        return Message(
            "A diagonal cost of {cost} chooses a path that is longer by {excess}.",
            cost=cost,
            excess=with_decimal(excess),
        )
    if not least_excess:
        return Message(
            "A diagonal cost of {cost} can't tell a shortest path from one longer by {excess}.",
            cost=cost,
            excess=with_decimal(excess),
        )
    return Message(
        "A diagonal cost of {cost} chooses a path that is longer by at least {least} "
        "and at most {excess}, depending on how ties are broken.",
        cost=cost,
        least=with_decimal(least_excess),
        excess=with_decimal(excess),
    )
