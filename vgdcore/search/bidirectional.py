"""Dijkstra's algorithm from both ends in turn, which covers two small discs for one large one."""

from __future__ import annotations

from vgdcore.messages.jobs import Progress
from vgdcore.route import Statistics
from vgdcore.search import orders
from vgdcore.search.best_first import Tree, best_first
from vgdcore.search.query import Query, Searching, route_along, trace_back


def bidirectional(query: Query) -> Searching:
    board, source, target = query.board, query.source, query.target
    trees, order = (Tree({source: 0}), Tree({target: 0})), orders.dijkstra(query)
    searches = (
        best_first(Query(board, source, target, watched=True), order, trees[0]),
        best_first(Query(board, target, source, watched=True), order, trees[1], board.steps_into),
    )
    radii, shown = [0, 0], {source: 0, target: 1}
    # The cheapest way through a node that both have reached, and that node.
    best = (0, source) if source == target else None
    side = 0
    while board.is_free(target) and (event := next(searches[side], None)):
        if isinstance(event, Progress):
            yield event
            continue
        others = trees[1 - side].cost_so_far
        for node, cost in event.improved:
            if node in others and (best is None or cost + others[node] < best[0]):
                best = cost + others[node], node
        if query.watched:
            # A cell keeps the distance and the arrow of the side that came first.
            own = [pair for pair in event.improved if shown.setdefault(pair[0], side) == side]
            yield event._replace(improved=own)
        radii[side] = trees[side].cost_so_far[event.node]
        # Any other way must leave both discs, so it is no shorter than their radii together.
        if best is not None and best[0] <= sum(radii):
            break
        side = 1 - side
    expanded = sum(len(tree.settled) for tree in trees)
    reached = len(trees[0].cost_so_far.keys() | trees[1].cost_so_far.keys())
    nodes = []
    if best is not None:
        nodes = trace_back(trees[0].came_from, best[1])
        nodes += trace_back(trees[1].came_from, best[1])[-2::-1]
    return route_along(board, nodes, Statistics("bidirectional", expanded, reached), as_found=True)
