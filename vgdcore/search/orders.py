"""The classic searches, each as the order in which `best_first` takes its frontier."""

from __future__ import annotations

from vgdcore.search.best_first import Order
from vgdcore.search.query import Query


def breadth_first(_: Query) -> Order:
    """The node that has waited longest. The first way to a node has the fewest steps, and stays."""
    return Order(lambda node, cost, serial: (serial, 0, node), replaces=lambda new, known: False)


def depth_first(_: Query) -> Order:
    """The node that was seen last."""
    return Order(lambda node, cost, serial: (-serial, 0, node), replaces=lambda new, known: True)


def dijkstra(_: Query) -> Order:
    """The node nearest to the start."""
    return Order(lambda node, cost, serial: (cost, 0, node))


def dijkstra_scan(query: Query) -> Order:
    """The node nearest to the start, found by looking through a plain list."""
    return dijkstra(query)._replace(
        push=list.append, pop=lambda frontier: frontier.pop(frontier.index(min(frontier)))
    )


def greedy(query: Query) -> Order:
    """The node that seems nearest to the goal, whatever it took to get there."""
    rank = query.estimate.ranking(query.board, query.target)
    return Order(
        lambda node, cost, serial: (rank(node, cost, serial)[1], serial, node),
        replaces=lambda new, known: False,
    )


def astar(query: Query) -> Order:
    """The node with the least cost plus estimate; of equals, the one nearest to the goal."""
    return Order(query.estimate.ranking(query.board, query.target))
