"""Dijkstra's algorithm and A*: one loop, with a choice of queue and of estimate."""

from __future__ import annotations

from collections.abc import Callable, Generator
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from vgdcore.board import find_moves
from vgdcore.jobs import Progress
from vgdcore.route import Route, Statistics
from vgdcore.search.query import (
    EXPANSIONS_BETWEEN_PAUSES,
    Expansion,
    Query,
    Search,
    route_along,
    trace_back,
)

# (f, h, node): of equal f, the node nearer the goal comes first.
Entry: TypeAlias = tuple[int, int, int]


class Tree(NamedTuple):
    cost_so_far: dict[int, int]
    came_from: dict[int, int]
    expanded: int


def dijkstra(query: Query) -> Search:
    tree = yield from best_first(query)
    return _route("dijkstra", query, tree)


def dijkstra_scan(query: Query) -> Search:
    tree = yield from best_first(query, push=list.append, pop=_pop_by_scanning)
    return _route("dijkstra-scan", query, tree)


def astar(query: Query) -> Search:
    tree = yield from best_first(query, estimate=query.board.open_distance)
    return _route("astar", query, tree)


def best_first(
    query: Query,
    estimate: Callable[[int, int], int] | None = None,
    push: Callable[[list[Entry], Entry], None] = heappush,
    pop: Callable[[list[Entry]], Entry] = heappop,
) -> Generator[Progress | Expansion, None, Tree]:
    """Settle nodes in order of cost plus estimate, until the target or the last one is settled."""
    board, source, target, watched = query.board, query.source, query.target, query.watched
    moves, steps = (yield from board.table(find_moves)), board.steps
    cost_so_far, came_from = {source: 0}, {source: source}
    frontier: list[Entry] = [(0, 0, source)]
    expanded = 0
    while frontier:
        f, h, node = pop(frontier)
        cost = f - h
        if cost > cost_so_far[node]:
            continue
        expanded += 1
        improved = []
        for offset, step_cost in () if node == target else steps[moves[node]]:
            neighbour, new_cost = node + offset, cost + step_cost
            if neighbour not in cost_so_far or new_cost < cost_so_far[neighbour]:
                cost_so_far[neighbour] = new_cost
                came_from[neighbour] = node
                h = estimate(neighbour, target) if estimate else 0
                push(frontier, (new_cost + h, h, neighbour))
                if watched:
                    improved.append((neighbour, new_cost))
        if watched:
            yield Expansion(node, improved)
        if node == target:
            break
        if expanded % EXPANSIONS_BETWEEN_PAUSES == 0:
            yield Progress(expanded, board.free_count)
    return Tree(cost_so_far, came_from, expanded)


def _pop_by_scanning(frontier: list[Entry]) -> Entry:
    return frontier.pop(frontier.index(min(frontier)))


def _route(name: str, query: Query, tree: Tree) -> Route:
    stats = Statistics(name, tree.expanded, len(tree.cost_so_far))
    return route_along(query.board, trace_back(tree.came_from, query.target), stats)
