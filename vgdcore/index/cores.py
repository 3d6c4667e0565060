"""Crossing the core: the nodes that contraction leaves, which are numbered from 0.

A crossing starts at any of some entries and ends at any of some exits, each with a key of its own.
A small core has a table of all its distances. A large one is searched, guided by landmarks.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from heapq import heappop, heappush
from operator import add, itemgetter
from typing import TypeAlias

from vgdcore.grid import Cell
from vgdcore.jobs import Job, Progress

# Above every key, and small enough for a few of it to be added up in 64 bits.
UNREACHED = 1 << 60

Edges: TypeAlias = list[list[tuple[int, int]]]  # for each node, (neighbour, key)
Ends: TypeAlias = dict[int, int]

_EDGES_BETWEEN_PAUSES = 1 << 16
_LANDMARKS_PER_SIDE = 8


def _distances(edges: Edges, sources: Iterable[int], progress: Progress) -> Job[array[int]]:
    """Dijkstra's algorithm from the nearest of some nodes."""
    count = len(edges)
    cost_so_far = [UNREACHED] * count
    frontier = sorted(sources)  # each is cost * count + node
    for source in frontier:
        cost_so_far[source] = 0
    unpaused = 0
    while frontier:
        cost, node = divmod(heappop(frontier), count)
        if cost > cost_so_far[node]:
            continue
        for neighbour, edge_cost in edges[node]:
            if cost + edge_cost < cost_so_far[neighbour]:
                cost_so_far[neighbour] = new_cost = cost + edge_cost
                heappush(frontier, new_cost * count + neighbour)
        unpaused += len(edges[node]) + 8
        if unpaused > _EDGES_BETWEEN_PAUSES:
            unpaused = 0
            yield progress
    yield progress
    return array("q", cost_so_far)


class TableCore:
    def __init__(self, edges: Edges, rows: list[array[int]]) -> None:
        self._edges, self._rows = edges, rows

    @classmethod
    def build(cls, edges: Edges) -> Job[TableCore]:
        rows = []
        for node in range(len(edges)):
            rows.append((yield from _distances(edges, [node], Progress(node, len(edges)))))
        return cls(edges, rows)

    def cross(self, entries: Ends, exits: Ends, bound: int, trace: bool) -> tuple[int, list[int]]:
        """The least key below `bound`, or else `bound`; and if asked, the nodes on the way."""
        rows, exit_costs = self._rows, list(exits.values())
        # The spare item makes itemgetter return a tuple even for one exit.
        at_exits = itemgetter(*exits, 0)
        best_entry = None
        for entry, cost in entries.items():
            total = cost + min(map(add, at_exits(rows[entry]), exit_costs))
            if total < bound:
                bound, best_entry = total, entry
        if best_entry is None or not trace:
            return bound, []
        node = best_entry
        last = min(exits, key=lambda exit: rows[node][exit] + exits[exit])
        nodes, to_last = [node], rows[last]
        while node != last:
            left = to_last[node]
            for node, cost in self._edges[nodes[-1]]:
                if cost + to_last[node] == left:
                    break
            nodes.append(node)
        return bound, nodes


class LandmarkCore:
    """A*, with the estimate that no distance is less than the gap between two to a landmark."""

    def __init__(self, edges: Edges, rows: list[array[int]], parts: list[int]) -> None:
        self._edges, self._rows, self._parts = edges, rows, parts

    @classmethod
    def build(cls, edges: Edges, cells: list[Cell]) -> Job[LandmarkCore]:
        parts = [-1] * len(edges)
        landmarks = []
        for first in range(len(edges)):
            if parts[first] >= 0:
                continue
            parts[first] = first
            members = [first]
            for done, node in enumerate(members):
                for neighbour, _ in edges[node]:
                    if parts[neighbour] < 0:
                        parts[neighbour] = first
                        members.append(neighbour)
                if done % 4096 == 0:
                    yield Progress(0, 1)
            landmarks.append((yield from _around_the_rim(members, cells)))
        # Parts that don't connect can't confuse each other, so a row holds a landmark of each.
        rows = []
        for done, sources in enumerate(zip(*landmarks, strict=True)):
            progress = Progress(done, 4 * _LANDMARKS_PER_SIDE)
            rows.append((yield from _distances(edges, sources, progress)))
        return cls(edges, rows, parts)

    def cross(self, entries: Ends, exits: Ends, bound: int, trace: bool) -> tuple[int, list[int]]:
        """As `TableCore.cross`."""
        first, last = min(entries, key=entries.__getitem__), min(exits, key=exits.__getitem__)
        if self._parts[first] != self._parts[last]:
            return bound, []
        # Two landmarks behind the start, and two beyond the goal.
        ranked = sorted(self._rows, key=lambda row: row[first] - row[last])
        behind, behind_too, beyond_too, beyond = ranked[0], ranked[2], ranked[-3], ranked[-1]
        at_exits, exit_costs = itemgetter(*exits, 0), list(exits.values())
        to_behind, to_behind_too, to_beyond_too, to_beyond = (
            min(map(add, at_exits(row), exit_costs))
            for row in (behind, behind_too, beyond_too, beyond)
        )
        edges, count = self._edges, len(self._edges)
        cost_so_far: dict[int, int] = {}
        came_from: dict[int, int] = {}
        frontier: list[tuple[int, int, int]] = []
        node, cost, onward, best_exit = -1, 0, list(entries.items()), -1
        while True:
            for neighbour, edge_cost in onward:
                new_cost = cost + edge_cost
                if neighbour not in cost_so_far or new_cost < cost_so_far[neighbour]:
                    cost_so_far[neighbour] = new_cost
                    came_from[neighbour] = node
                    h = to_behind - behind[neighbour]
                    if (other := beyond[neighbour] - to_beyond) > h:
                        h = other
                    if (other := to_behind_too - behind_too[neighbour]) > h:
                        h = other
                    if (other := beyond_too[neighbour] - to_beyond_too) > h:
                        h = other
                    heappush(frontier, (new_cost + h, -new_cost, neighbour))
            if not frontier or frontier[0][0] >= bound:
                break
            _, cost, node = heappop(frontier)
            cost = -cost
            onward = edges[node] if cost == cost_so_far[node] else []
            if node in exits and cost + exits[node] < bound:
                bound, best_exit = cost + exits[node], node
        nodes = []
        while trace and best_exit >= 0:
            nodes.append(best_exit)
            best_exit = came_from[best_exit]
        return bound, nodes[::-1]


def _around_the_rim(members: list[int], cells: list[Cell]) -> Job[list[int]]:
    """The nodes nearest to points that are spread evenly around their bounding box."""
    xs, ys = [cells[node][0] for node in members], [cells[node][1] for node in members]
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    nearest = []
    for step in range(_LANDMARKS_PER_SIDE):
        dx = (right - left) * step // _LANDMARKS_PER_SIDE
        dy = (bottom - top) * step // _LANDMARKS_PER_SIDE
        for u, v in (left + dx, top), (right, top + dy), (right - dx, bottom), (left, bottom - dy):
            gaps = [abs(x - u) + abs(y - v) for x, y in zip(xs, ys, strict=True)]
            nearest.append(members[gaps.index(min(gaps))])
            yield Progress(0, 1)
    return nearest
