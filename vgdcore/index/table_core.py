"""The top of a fully contracted graph, crossed by a table of all its distances."""

from __future__ import annotations

from array import array
from operator import add, itemgetter

from vgdcore.index.edges import UNREACHED, Costs, Edges
from vgdcore.messages.jobs import Job, Progress
from vgdcore.search.trails import backwards

_SUMS_BETWEEN_PAUSES = 1 << 16


class TableCore:
    """The corners numbered below `size`, whose edges all lead to smaller numbers."""

    def __init__(self, edges: Edges, rows: list[array[int]]) -> None:
        self.size = len(rows)
        self._edges, self._rows = edges, rows

    @classmethod
    def build(cls, edges: Edges, size: int) -> Job[TableCore]:
        """The table, made from the top down: a way to a higher corner begins with an edge up."""
        rows: list[array[int]] = []
        sums = 0
        for corner in range(size):
            best = [UNREACHED] * corner
            for end, cost in sorted(edges.of(corner), key=itemgetter(1)):
                if cost < best[end]:
                    best = [
                        known if known <= cost + rest else cost + rest
                        for known, rest in zip(best, rows[end], strict=True)
                    ]
                    sums += corner
            for row, distance in zip(rows, best, strict=True):
                row.append(distance)
            rows.append(array("q", [*best, 0]))
            sums += corner
            if sums > _SUMS_BETWEEN_PAUSES:
                sums = 0
                yield Progress(corner * corner, size * size)
        return cls(edges, rows)

    def cross(self, entries: Costs, exits: Costs, bound: int) -> tuple[int, list[int]]:
        """The least key from an entry to an exit, and the way; no way unless it beats `bound`."""
        rows, exit_costs = self._rows, list(exits.values())
        # The spare item makes itemgetter return a tuple even for one exit.
        at_exits = itemgetter(*exits, 0)
        first = -1
        # The way by the nearest exit is too long by at most twice that exit's key, which puts the
        # entries in a good order and rules most of them out.
        nearest = min(exits, key=exits.__getitem__)
        to_nearest, slack = rows[nearest], exits[nearest]
        for least, entry in sorted([(cost + to_nearest[at], at) for at, cost in entries.items()]):
            if least - slack >= bound:
                break
            total = entries[entry] + min(map(add, at_exits(rows[entry]), exit_costs))
            if total < bound:
                bound, first = total, entry
        if first < 0:
            return bound, []
        totals = list(map(add, at_exits(rows[first]), exit_costs))
        return bound, [first, list(exits)[totals.index(bound - entries[first])]]

    def trail(self, way: list[int]) -> bytes:
        """The steps of a way that `cross` gave."""
        near, far = way
        from_near, from_far = [], []
        while near != far:
            if near > far:
                near, trail = self._step_up(near, far)
                from_near.append(trail)
            else:
                far, trail = self._step_up(far, near)
                from_far.append(trail)
        return b"".join(from_near) + backwards(b"".join(from_far))

    def _step_up(self, corner: int, higher: int) -> tuple[int, bytes]:
        """The end and the trail of the first edge on the way to a higher corner."""
        edges, left = self._edges, self._rows[higher]
        ends, costs, distance = edges.ends, edges.costs, left[corner]
        edge = edges.first[corner]
        while costs[edge] + left[ends[edge]] != distance:
            edge += 1
        return ends[edge], edges.trail(corner, ends[edge])
