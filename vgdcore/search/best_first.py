"""One loop for every search that keeps a frontier. They differ only in the order that they take."""

from __future__ import annotations

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from operator import lt
from typing import NamedTuple, TypeAlias

from vgdcore.board import PricedSteps, find_moves
from vgdcore.messages.jobs import Progress
from vgdcore.route import Statistics
from vgdcore.search.query import (
    EXPANSIONS_BETWEEN_PAUSES,
    Expansion,
    Query,
    Searching,
    route_along,
    trace_back,
)

# (priority, tie-break, node): the least entry is taken first.
Entry: TypeAlias = tuple[int, int, int]


class Order(NamedTuple):
    """`entry(node, cost, serial)` places a node on the frontier; `serial` counts those queued.

    `replaces(new cost, known cost)` says whether a node that still waits takes a new way in.
    """

    entry: Callable[[int, int, int], Entry]
    replaces: Callable[[int, int], bool] = lt
    push: Callable[[list[Entry], Entry], None] = heappush
    pop: Callable[[list[Entry]], Entry] = heappop


@dataclass(repr=False, eq=False)
class Tree:
    """What a search has found so far. Costs are keys."""

    cost_so_far: dict[int, int] = field(default_factory=dict)
    came_from: dict[int, int] = field(default_factory=dict)
    settled: set[int] = field(default_factory=set)


def best_first(
    query: Query, order: Order, tree: Tree, steps_of: Callable[[int], PricedSteps] | None = None
) -> Generator[Progress | Expansion, None, Tree]:
    """Settle the frontier's first node and offer its neighbours, until the target is settled."""
    board, source, target, watched = query.board, query.source, query.target, query.watched
    yield from board.table(find_moves)
    steps_of = steps_of or board.steps_from
    entry, replaces, push, pop = order
    cost_so_far, came_from, settled = tree.cost_so_far, tree.came_from, tree.settled
    cost_so_far[source], came_from[source] = 0, source
    frontier, serial = [entry(source, 0, 0)], 0
    while frontier and target not in settled:
        node = pop(frontier)[2]
        if node in settled:
            continue
        settled.add(node)
        cost, improved = cost_so_far[node], []
        for offset, step_cost in () if node == target else steps_of(node):
            if (neighbour := node + offset) in settled:
                continue
            new_cost = cost + step_cost
            if neighbour not in cost_so_far or replaces(new_cost, cost_so_far[neighbour]):
                cost_so_far[neighbour], came_from[neighbour] = new_cost, node
                serial += 1
                push(frontier, entry(neighbour, new_cost, serial))
                if watched:
                    improved.append((neighbour, new_cost))
        if watched:
            yield Expansion(node, improved)
        if len(settled) % EXPANSIONS_BETWEEN_PAUSES == 0:
            yield Progress(len(settled), board.free_count)
    return tree


def solve_in_order(name: str, query: Query, order: Order, as_found: bool = False) -> Searching:
    tree = yield from best_first(query, order, Tree())
    stats = Statistics(name, len(tree.settled), len(tree.cost_so_far))
    return route_along(query.board, trace_back(tree.came_from, query.target), stats, as_found)
