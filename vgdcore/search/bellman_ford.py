"""Bellman–Ford: it works in rounds, on the cells that the last round changed."""

from __future__ import annotations

from vgdcore.board import find_moves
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


def bellman_ford(query: Query) -> Searching:
    """Relax steps round after round, until a round changes nothing."""
    return spread("bellman-ford", query, revises=True)


def spread(name: str, query: Query, revises: bool) -> Searching:
    """The route that rounds of steps find.

    Unless it `revises`, a cell keeps the first way found, and the goal ends the search.
    """
    board, source, target = query.board, query.source, query.target
    yield from board.table(find_moves)
    cost_so_far, came_from = {source: 0}, {source: source}
    # Relaxing a step out of an unchanged cell again could improve nothing, so those are skipped.
    changed = {source: 0}
    expanded = round_number = 0
    while changed and (revises or target not in came_from):
        round_number += 1
        wave, changed = changed, {}
        for node, cost in wave.items():
            improved = []
            for offset, step_cost in board.steps_from(node):
                neighbour, new_cost = node + offset, cost + step_cost
                if neighbour not in cost_so_far or (revises and new_cost < cost_so_far[neighbour]):
                    cost_so_far[neighbour] = changed[neighbour] = new_cost
                    came_from[neighbour] = node
                    improved.append((neighbour, new_cost))
            expanded += 1
            if query.watched:
                yield Expansion(node, improved, round_number)
            if expanded % EXPANSIONS_BETWEEN_PAUSES == 0:
                yield Progress(len(cost_so_far), board.free_count)
    stats = Statistics(name, expanded, len(cost_so_far))
    return route_along(board, trace_back(came_from, target), stats)
