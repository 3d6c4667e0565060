"""Why a path may have gone wrong. Each suspicion is put to the test before it is named.

A legal path that passes such a test is still weak evidence: an estimate that overshoots, say,
often gives a path with the fewest steps. So those causes come with a doubt.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from vgdcore.analysis.renumberings import RENUMBERINGS
from vgdcore.analysis.rounding import COMMON_DIAGONAL_COSTS, cheapest_route
from vgdcore.analysis.walk import Claim, Walk, walk
from vgdcore.analysis.wording import either
from vgdcore.composite import Composite
from vgdcore.grid import Cell, Grid
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job
from vgdcore.search.query import Query
from vgdcore.search.solvers import shortest_length

# So many cells of a long path mostly show that another numbering puts it on a wall.
_SAMPLE_CELLS = 1000


def causes_of_fault(claim: Claim, walked: Walk) -> Job[tuple[Message, ...]]:
    """The changes that make an illegal path optimal or, failing that, legal."""
    optimal, legal = yield from _try_changes(claim, walked.path, walked.rules)
    if optimal or legal:
        return tuple(optimal or legal)
    has_ends = claim.start is not None or claim.goal is not None
    if has_ends and any(cell != claim.cells[0] for cell in claim.cells):
        free_ends = claim._replace(start=None, goal=None)
        if (yield from _is_optimal(free_ends)):
            first, last = claim.cells[0], claim.cells[-1]
            return (Message("It is optimal from {first} to {last}.", first=first, last=last),)
    return ()


def causes_of_excess(
    claim: Claim, walked: Walk, length: Composite, least: Composite
) -> Job[tuple[Message, ...]]:
    """The changes that make a legal path, of that length, optimal."""
    path = walked.path
    stricter = walked.rules[walked.rules.index(claim.grid.diagonals) + 1 :]
    if least.b == 0:
        stricter = ()  # every rule allows a shortest path that has no diagonal step
    understood = claim._replace(cells=path, start=path[0], goal=path[-1])
    optimal, _ = yield from _try_changes(understood, path, stricter)
    if claim.grid.costs:
        optimal += yield from _excusing_charges(claim.grid, path)
    if prices := (yield from _excusing_prices(claim.grid, path, length, least)):
        cost = either(prices)
        optimal.append(Message("It would be optimal if a diagonal step cost {cost}.", cost=cost))
    if optimal:
        optimal[-1] = Message(
            "{cause} That may be chance: other bugs give such paths too, and grading tells which.",
            cause=optimal[-1],
        )
    return tuple(optimal)


def _try_changes(
    claim: Claim, path: list[Cell], other_rules: Sequence[str]
) -> Job[tuple[list[Message], list[Message]]]:
    optimal, legal = [], []
    tried = [claim.cells]
    sample = claim.cells[:: 1 + len(claim.cells) // _SAMPLE_CELLS]
    for renumbering in RENUMBERINGS:
        if not all(map(claim.grid.is_free, renumbering.ours(sample))):
            continue
        change, changed = renumbering.condition, claim._replace(cells=renumbering.ours(claim.cells))
        # Along the main diagonal, swapping changes nothing.
        if changed.cells in tried:
            continue
        tried.append(changed.cells)
        outcome = yield from _is_optimal(changed)
        if outcome:
            optimal.append(Message("It is optimal if {change}.", change=change))
        elif outcome is not None:
            legal.append(Message("It is legal, though not optimal, if {change}.", change=change))
    optimal_under, legal_under = yield from _try_rules(claim.grid, path, other_rules)
    if optimal_under:
        optimal.append(Message("It is optimal under the rule {rule}.", rule=either(optimal_under)))
    if legal_under:
        rule = either(legal_under)
        legal.append(Message("It is legal, though not optimal, under the rule {rule}.", rule=rule))
    return optimal, legal


def _try_rules(
    grid: Grid, path: list[Cell], rules: Sequence[str]
) -> Job[tuple[Sequence[str], Sequence[str]]]:
    """Of rules that allow the path, those under which it is optimal, and the others."""
    names = [Message("“{rule:rule}”", rule=rule) for rule in rules]
    length = grid.path_cost(path) if rules else None
    # Each is stricter than the last, so a path that is optimal stays so.
    for at, rule in enumerate(rules):
        if length == (yield from shortest_length(grid.with_diagonals(rule), path[0], path[-1])):
            return names[at:], names[:at]
    return [], names


def _is_optimal(claim: Claim) -> Job[bool | None]:
    """None if the path is not even legal."""
    path, _, fault, _ = yield from walk(claim)
    if fault:
        return None
    least = yield from shortest_length(claim.grid, path[0], path[-1])
    return claim.grid.path_cost(path) == least


def _excusing_charges(grid: Grid, path: list[Cell]) -> Job[list[Message]]:
    causes = []
    if (yield from _is_optimal(Claim(grid.with_costs(None), path, None, None, True))):
        causes.append(Message("It would be optimal if the cells' costs were ignored."))
    # Walked backwards, a path enters the cells that it left.
    if (yield from _is_optimal(Claim(grid, path[::-1], None, None, True))):
        causes.append(Message("It would be optimal if a step cost the cell that it leaves."))
    return causes


def _excusing_prices(
    grid: Grid, path: list[Cell], length: Composite, least: Composite
) -> Job[list[str]]:
    query = Query.checked(grid, path[0], path[-1])._replace(length_only=True)
    prices = []
    for written in COMMON_DIAGONAL_COSTS:
        price = Fraction(written)
        # Losing to the true shortest path at this price saves the search.
        if _priced(length, price) <= _priced(least, price):
            cheapest = yield from cheapest_route(query, price, longest=False)
            assert cheapest.length is not None
            if _priced(length, price) == _priced(cheapest.length, price):
                prices.append(written)
    return prices


def _priced(length: Composite, cost: Fraction) -> Fraction:
    return length.a + length.b * cost
