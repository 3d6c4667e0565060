"""A core too tangled to contract, as open noise leaves, crossed by A* with landmarks.

Two corners are no nearer to each other than the gap between their distances to a landmark. That
estimate is close to exact if the landmark lies straight behind one of them.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import pairwise
from operator import add, itemgetter

from vgdcore.grid import Cell
from vgdcore.index.corners import Corners
from vgdcore.index.edges import UNREACHED, Costs, Edges
from vgdcore.messages.jobs import Job, Progress

_LANDMARKS_PER_SIDE = 16
_CORNERS_BETWEEN_PAUSES = 2048


class LandmarkCore:
    """The corners numbered below `size`, each of which has all its edges to the others."""

    def __init__(self, edges: Edges, rows: list[array[int]], parts: list[int], step: int) -> None:
        self.size = len(parts)
        self._edges, self._rows, self._parts, self._step = edges, rows, parts, step

    @classmethod
    def build(cls, edges: Edges, size: int, corners: Corners) -> Job[LandmarkCore]:
        parts = [-1] * size
        landmarks = []
        for first in range(size):
            if parts[first] >= 0:
                continue
            parts[first] = first
            members, cells = [first], []
            for corner in members:
                cells.append(corners.board.cell(corners.nodes[corner]))
                for end, _ in edges.of(corner):
                    if parts[end] < 0:
                        parts[end] = first
                        members.append(end)
                if len(cells) % _CORNERS_BETWEEN_PAUSES == 0:
                    yield Progress(0, 1)
            landmarks.append([members[at] for at in (yield from _around_the_rim(cells))])
        # Parts that don't connect can't confuse each other, so a row holds a landmark of each.
        rows = []
        for done, sources in enumerate(zip(*landmarks, strict=True)):
            progress = Progress(done, 4 * _LANDMARKS_PER_SIDE)
            rows.append((yield from _distances(edges, size, sources, progress)))
        return cls(edges, rows, parts, corners.board.keys.straight)

    def cross(self, entries: Costs, exits: Costs, bound: int) -> tuple[int, list[int]]:
        """The least key from an entry to an exit, and the way; no way unless it beats `bound`."""
        first, last = min(entries, key=entries.__getitem__), min(exits, key=exits.__getitem__)
        if self._parts[first] != self._parts[last]:
            return bound, []
        ranked = sorted(self._rows, key=lambda row: row[first] - row[last])
        # A landmark beyond the goal draws the search along one line, and one behind the start lets
        # it fan out. So the search runs towards the better of them.
        behind, beyond = ranked[0], ranked[-1]
        if beyond[first] - beyond[last] >= behind[last] - behind[first]:
            return self._search(entries, exits, bound, ranked)
        bound, way = self._search(exits, entries, bound, ranked[::-1])
        return bound, way[::-1]

    def _search(
        self, entries: Costs, exits: Costs, bound: int, ranked: list[array[int]]
    ) -> tuple[int, list[int]]:
        # The landmarks most nearly behind the start, a to d, and beyond the goal, w to z.
        a, b, c, d, w, x, y, z = chosen = ranked[:4] + ranked[-4:]
        at_exits, exit_costs = itemgetter(*exits, 0), list(exits.values())
        to_a, to_b, to_c, to_d, to_w, to_x, to_y, to_z = (
            min(map(add, at_exits(row), exit_costs)) for row in chosen
        )
        edges_of = self._edges.of
        cost_so_far: Costs = {}
        came_from: dict[int, int] = {}
        # With so good an estimate, few edges are worth queueing. A corner follows only those that
        # raise f by no more than its allowance, and queues again to follow the rest if need be.
        frontier: list[tuple[int, int, int, int]] = []  # f, -cost, corner, allowance
        onward: Iterable[tuple[int, int]] = entries.items()
        corner, cost, limit, best_exit = -1, 0, UNREACHED, -1
        while True:
            z_limit, a_limit = limit - cost + to_z, limit - cost - to_a
            for end, edge_cost in onward:
                if edge_cost + z[end] > z_limit or edge_cost - a[end] > a_limit:
                    continue
                new_cost = cost + edge_cost
                if end not in cost_so_far or new_cost < cost_so_far[end]:
                    cost_so_far[end] = new_cost
                    came_from[end] = corner
                    h = max(
                        to_a - a[end], to_b - b[end], to_c - c[end], to_d - d[end],
                        w[end] - to_w, x[end] - to_x, y[end] - to_y, z[end] - to_z,
                    )  # fmt: skip
                    heappush(frontier, (new_cost + h, -new_cost, end, self._step))
            if not frontier or frontier[0][0] >= bound:
                break
            f, negated, corner, allowance = heappop(frontier)
            cost, limit = -negated, f + allowance
            if cost > cost_so_far[corner]:
                onward = ()
                continue
            onward = edges_of(corner)
            heappush(frontier, (limit, negated, corner, 4 * allowance))
            if corner in exits and cost + exits[corner] < bound:
                bound, best_exit = cost + exits[corner], corner
        way = []
        while best_exit >= 0:
            way.append(best_exit)
            best_exit = came_from[best_exit]
        return bound, way[::-1]

    def trail(self, way: list[int]) -> bytes:
        """The steps of a way that `cross` gave."""
        return b"".join([self._edges.trail(before, after) for before, after in pairwise(way)])


def _around_the_rim(cells: list[Cell]) -> Job[list[int]]:
    """The places in `cells` of those nearest to points spread evenly around their bounding box."""
    xs, ys = [x for x, _ in cells], [y for _, y in cells]
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    nearest = []
    for step in range(_LANDMARKS_PER_SIDE):
        dx = (right - left) * step // _LANDMARKS_PER_SIDE
        dy = (bottom - top) * step // _LANDMARKS_PER_SIDE
        for u, v in (left + dx, top), (right, top + dy), (right - dx, bottom), (left, bottom - dy):
            gaps = [abs(x - u) + abs(y - v) for x, y in cells]
            nearest.append(gaps.index(min(gaps)))
            yield Progress(0, 1)
    return nearest


def _distances(
    edges: Edges, size: int, sources: Iterable[int], progress: Progress
) -> Job[array[int]]:
    """Dijkstra's algorithm from the nearest of some corners."""
    cost_so_far = [UNREACHED] * size
    frontier = sorted(sources)  # each is cost * size + corner
    for source in frontier:
        cost_so_far[source] = 0
    settled = 0
    while frontier:
        cost, corner = divmod(heappop(frontier), size)
        if cost > cost_so_far[corner]:
            continue
        for end, edge_cost in edges.of(corner):
            if cost + edge_cost < cost_so_far[end]:
                cost_so_far[end] = new_cost = cost + edge_cost
                heappush(frontier, new_cost * size + end)
        settled += 1
        if settled % _CORNERS_BETWEEN_PAUSES == 0:
            yield progress
    return array("q", cost_so_far)
