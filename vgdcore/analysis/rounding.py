"""What a solver loses by pricing a diagonal step at a round number instead of √2."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from vgdcore.analysis.wording import with_decimal
from vgdcore.board import find_surroundings
from vgdcore.cells.moves import open_distance, open_prices
from vgdcore.composite import Composite
from vgdcore.errors import OptionError
from vgdcore.grid import Cell, Grid
from vgdcore.messages import Message
from vgdcore.messages.digits import exact_number
from vgdcore.messages.jobs import Job, Pausable
from vgdcore.route import Route
from vgdcore.search.best_first import Entry, Order, solve_in_order
from vgdcore.search.fast.choice import suited_to
from vgdcore.search.query import Query, unwatched
from vgdcore.search.solvers import shortest_path

COMMON_DIAGONAL_COSTS = ("1", "1.4", "1.41", "1.5", "2")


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
    """Solve with a diagonal cost such as "1.41" or "7/5", taken exactly as it is written.

    >>> maze = vgd.generate("near-tie", width=20)
    >>> print(vgd.rounding_cost(maze.grid, maze.start, maze.goal, "1.4").excess)
    -24 + 17√2
    """
    if not (price := exact_number(cost)):
        raise OptionError(
            "A diagonal cost is a number above 0, such as 1.41 or 7/5, not “{text}”.",
            text=str(cost)[:40],
        )
    written = "".join(str(cost).split()).replace(",", ".")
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
    scale = board.keys.straight
    nudge = -1 if (cost * cost < 2) == longest else 1
    straight, diagonal = cost.denominator * scale, cost.numerator * scale + nudge
    yield from board.table(find_surroundings)
    repriced = query._replace(board=board.repriced(straight, diagonal))
    if straight < diagonal < 2 * straight and not board.has_costs:
        search = yield from suited_to(board)
        return (yield from unwatched(search(repriced)))
    prices = open_prices("always", straight * board.open_units, diagonal * board.open_units)

    def entry(node: int, so_far: int, _: int) -> Entry:
        h = open_distance(*board.apart(node, query.target), prices)
        return so_far + h, h, node

    return (yield from unwatched(solve_in_order("astar", repriced, Order(entry))))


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
