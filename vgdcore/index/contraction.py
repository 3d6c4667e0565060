"""Take corners out of a graph one by one, adding shortcuts that keep all other distances the same.

A corner's edges at the time that it goes all lead *up*, to corners that go later or stay. Every
distance is then that of a path which climbs, perhaps crosses the corners that stay, and descends.
"""

from __future__ import annotations

from heapq import heappop, heappush

from vgdcore.index.corners import Corners
from vgdcore.index.edges import Costs, Edges
from vgdcore.messages.jobs import Job, Progress
from vgdcore.search.trails import backwards, direct_trail

# Taking a corner out costs about the cube of its degree, and each one lengthens the climbs.
_CHEAP_DEGREE = 12
_HIGHEST_DEGREE = 128
# Where many corners see each other, each removal raises the degrees and the work grows as a cube.
# So the pairs of edges that may be joined are rationed: some, and more for each cheap removal.
_SPARE_PAIRS, _PAIRS_EARNED = 150_000, 500

_PAIRS_BETWEEN_PAUSES = 8192


class Contraction:
    """Uses up a `graph` that has each corner's edges, each listed at both of its ends."""

    def __init__(self, corners: Corners, graph: list[Costs]) -> None:
        self.edges = Edges(len(graph))
        self.removed: list[int] = []
        self.remaining = list(range(len(graph)))
        self._corners, self._graph, self._count = corners, graph, len(graph)
        # For each shortcut, by the pair of its ends, the corner that it passes over.
        self._middles: dict[int, int] = {}
        # The most edges in any climb to each corner.
        self._depths = [0] * len(graph)
        self._pairs = 0

    def run(self, few: int) -> Job[None]:
        """Take out the cheap corners, try the rest if at most `few` remain, and store all edges."""
        yield from self._sweep(_CHEAP_DEGREE)
        if len(self.remaining) <= few:
            yield from self._sweep(_HIGHEST_DEGREE)
        for corner in self.remaining:
            self._store(corner)
            if self._is_time_to_pause(corner):
                yield Progress(len(self.removed), self._count)

    def _sweep(self, max_degree: int) -> Job[None]:
        """Try each corner, those with few edges first; depth spreads the removals evenly."""
        graph, count, depths = self._graph, self._count, self._depths
        priorities = [0] * count
        queue: list[int] = []  # each is priority * count + corner
        for corner in self.remaining:
            priorities[corner] = 2 * len(graph[corner]) + depths[corner]
            heappush(queue, priorities[corner] * count + corner)
            if len(queue) % _PAIRS_BETWEEN_PAUSES == 0:
                yield Progress(len(self.removed), count)
        allowance = _SPARE_PAIRS + _PAIRS_EARNED * len(self.removed)
        while queue and allowance > 0:
            priority, corner = divmod(heappop(queue), count)
            if priority != priorities[corner] or len(graph[corner]) > _HIGHEST_DEGREE:
                continue
            if self._is_time_to_pause(corner):
                yield Progress(len(self.removed), count)
            self._drop_detours(corner)
            if len(graph[corner]) > max_degree:
                continue
            if len(graph[corner]) > _CHEAP_DEGREE:
                allowance -= len(graph[corner]) ** 2
            self._store(corner)
            self._bypass(corner)
            depth = depths[corner] + 1
            for neighbour in graph[corner]:
                if depths[neighbour] < depth:
                    depths[neighbour] = depth
                priority = 2 * len(graph[neighbour]) + depths[neighbour]
                if priority != priorities[neighbour]:
                    priorities[neighbour] = priority
                    heappush(queue, priority * count + neighbour)
            graph[corner].clear()
            priorities[corner] = -1
            self.removed.append(corner)
        self.remaining = [corner for corner in self.remaining if priorities[corner] >= 0]

    def _is_time_to_pause(self, corner: int) -> bool:
        self._pairs += (len(self._graph[corner]) + 4) ** 2
        if self._pairs < _PAIRS_BETWEEN_PAUSES:
            return False
        self._pairs = 0
        return True

    def _pair(self, one: int, other: int) -> int:
        return one * self._count + other if one < other else other * self._count + one

    def _store(self, corner: int) -> None:
        board, nodes, stored = self._corners.board, self._corners.nodes, self.edges
        trails = []
        for end in self._graph[corner]:
            middle = self._middles.get(self._pair(corner, end))
            if middle is None:
                trails.append(direct_trail(board, nodes[corner], nodes[end]))
            else:
                trails.append(backwards(stored.trail(middle, corner)) + stored.trail(middle, end))
        stored.add(corner, self._graph[corner], trails)

    def _drop_detours(self, corner: int) -> None:
        """Delete each edge of a corner that is no shorter than a way round by two others."""
        graph = self._graph
        edges = graph[corner]
        for neighbour, cost in list(edges.items()):
            onward = graph[neighbour]
            for between in edges.keys() & onward.keys():
                if edges[between] + onward[between] <= cost:
                    del edges[neighbour], onward[corner]
                    self._middles.pop(self._pair(corner, neighbour), None)
                    break

    def _bypass(self, corner: int) -> None:
        """Join each two neighbours by a shortcut, unless one or two other edges do as well."""
        graph, count, middles = self._graph, self._count, self._middles
        for neighbour in graph[corner]:
            del graph[neighbour][corner]
            middles.pop(self._pair(corner, neighbour), None)
        earlier: list[tuple[int, int, dict[int, int]]] = []
        for one, one_cost in sorted(graph[corner].items()):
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
                    middles[other * count + one] = corner
            earlier.append((one, one_cost, edges))
