"""The edges that an index keeps, in flat arrays: small, and quick to pickle."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from typing import TypeAlias

from vgdcore.messages.jobs import Job, Progress

# Above every key, and small enough for a few of it to be added up in 64 bits.
UNREACHED = 1 << 60

# The key of the way to or from each of some corners.
Costs: TypeAlias = dict[int, int]

_ITEMS_BETWEEN_PAUSES = 1 << 16


class Edges:
    """All edges. A corner's are those from `first[corner]` up to `stop[corner]`."""

    def __init__(self, corners: int) -> None:
        self.first, self.stop = array("q", [0]) * corners, array("q", [0]) * corners
        self.ends, self.costs = array("i"), array("q")
        self._trails, self._trail_starts = bytearray(), array("q", [0])

    def add(self, corner: int, costs: Costs, trails: list[bytes]) -> None:
        """Set all of one corner's edges."""
        self.first[corner] = len(self.ends)
        self.ends.extend(costs)
        self.costs.extend(costs.values())
        self.stop[corner] = len(self.ends)
        for trail in trails:
            self._trails += trail
            self._trail_starts.append(len(self._trails))

    def of(self, corner: int) -> Iterator[tuple[int, int]]:
        """The end and the key of each edge from a corner."""
        first, stop = self.first[corner], self.stop[corner]
        return zip(self.ends[first:stop], self.costs[first:stop])  # noqa: B905 (strict is slower)

    def trail(self, corner: int, end: int) -> bytes:
        """Every step of an edge. Shortcuts have theirs too, so a query has nothing to unpack."""
        edge = self.ends.index(end, self.first[corner])
        return bytes(self._trails[self._trail_starts[edge] : self._trail_starts[edge + 1]])

    def renumber(self, order: list[int]) -> Job[None]:
        """Give the corners new numbers: `order` lists their present ones."""
        numbers, first, stop = [0] * len(order), self.first[:], self.stop[:]
        for number, corner in enumerate(order):
            numbers[corner] = number
            self.first[number], self.stop[number] = first[corner], stop[corner]
            if number % _ITEMS_BETWEEN_PAUSES == 0:
                yield Progress(0, 1)
        for start in range(0, len(self.ends), _ITEMS_BETWEEN_PAUSES):
            part = slice(start, start + _ITEMS_BETWEEN_PAUSES)
            self.ends[part] = array("i", [numbers[end] for end in self.ends[part]])
            yield Progress(start, len(self.ends))
