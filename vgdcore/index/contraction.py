"""Take nodes out of a graph one by one, adding shortcuts that keep all other distances the same.

A node's edges at the time that it goes all lead *up*, to nodes that go later or stay. Every
distance is then that of a path which climbs, perhaps crosses the nodes that stay, and descends.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from typing import TypeAlias

# For each node, the key of the edge to each neighbour. Every edge is listed at both of its ends.
Graph: TypeAlias = list[dict[int, int]]

# Taking a node out costs about the cube of its degree.
MAX_DEGREE = 24
DEPTH = 1
DEG = 2


class Contraction:
    """Changes `graph` in place. A node that has gone keeps its upward edges."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._count = len(graph)
        # For each shortcut, by lower end * count + higher end, the node that it passes over.
        self._middles: dict[int, int] = {}

    def take_middle(self, one: int, other: int) -> int | None:
        """The node that an edge is a shortcut over, if it is one. It is given out only once."""
        pair = one * self._count + other if one < other else other * self._count + one
        return self._middles.pop(pair, None)

    def remove_nodes(self, keep: int) -> Iterator[int]:
        """Take out and yield nodes until `keep` remain, or all that remain have too many edges."""
        graph, count = self.graph, self._count
        # Few edges first. Depth, the longest climb to a node, spreads the removals evenly.
        depths = [0] * count
        priorities = [DEG * len(edges) for edges in graph]
        queue = [priority * count + node for node, priority in enumerate(priorities)]
        heapify(queue)
        remaining = count
        while queue and remaining > keep:
            priority, node = divmod(heappop(queue), count)
            if priority != priorities[node]:
                continue
            self.drop_detours(node)
            if len(graph[node]) > MAX_DEGREE:
                continue
            self._bypass(node)
            priorities[node] = -1
            remaining -= 1
            depth = depths[node] + DEPTH
            for neighbour in graph[node]:
                if depths[neighbour] < depth:
                    depths[neighbour] = depth
                priority = DEG * len(graph[neighbour]) + depths[neighbour]
                if priority != priorities[neighbour]:
                    priorities[neighbour] = priority
                    heappush(queue, priority * count + neighbour)
            yield node

    def drop_detours(self, node: int) -> None:
        """Delete each edge of a node that is no shorter than a way round by two others."""
        graph = self.graph
        edges = graph[node]
        for neighbour, cost in list(edges.items()):
            onward = graph[neighbour]
            for between in edges.keys() & onward.keys():
                if edges[between] + onward[between] <= cost:
                    del edges[neighbour], onward[node]
                    self.take_middle(node, neighbour)
                    break

    def _bypass(self, node: int) -> None:
        """Join each two neighbours by a shortcut, unless one or two other edges do as well."""
        graph, count, middles = self.graph, self._count, self._middles
        for neighbour in graph[node]:
            del graph[neighbour][node]
        earlier: list[tuple[int, int, dict[int, int]]] = []
        for one, one_cost in sorted(graph[node].items()):
            edges = graph[one]
            for other, other_cost, other_edges in earlier:
                cost = one_cost + other_cost
                if other in edges and edges[other] <= cost:
                    continue
                for between in edges:
                    if between in other_edges and edges[between] + other_edges[between] <= cost:
                        break
                else:
                    edges[other] = other_edges[one] = cost
                    middles[other * count + one] = node
            earlier.append((one, one_cost, edges))
