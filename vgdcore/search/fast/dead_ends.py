"""Close the dead ends, which are all of a perfect maze, so that no search walks into one.

A free cell with one straight neighbour is on no shortest path between two others. Closing it may
make that neighbour, its *way out*, such a cell in turn. A query reopens only the ways out from its
own two ends.
"""

from __future__ import annotations

from copy import copy
from itertools import repeat, takewhile
from operator import eq

from vgdcore.board import Board, find_surroundings
from vgdcore.cells.masks import translated
from vgdcore.cells.moves import allows_diagonal, legal_moves
from vgdcore.cells.tables import patched_by
from vgdcore.messages.jobs import Job, Progress
from vgdcore.search.trails import backwards, opposite

_CELLS_BETWEEN_PAUSES = 1 << 15
# Once edits have reopened one node in this many, the dead ends are worth closing again.
_REOPENED_SHARE = 8

# A cell's doors are its four straight steps, and this if it has a step between two walls.
_SQUEEZE = 16
# By doors, 1 + the direction of the only one, or else 0.
_WAY_OUT = bytes(doors.bit_length() if doors in (1, 2, 4, 8) else 0 for doors in range(256))
_LESS_ONE = bytes(1) + bytes(range(255))


class DeadEnds:
    def __init__(self, board: Board, surroundings: bytes) -> None:
        self._surroundings = surroundings
        self._closed = bytearray(surroundings)
        self._ways_out = bytearray(board.size)
        self._offsets = (0, *board.offsets)
        self._cuts_corners = allows_diagonal(board.diagonals, open_sides=1)
        self._left_to_reopen = board.size // _REOPENED_SHARE

    @staticmethod
    @patched_by(lambda board, before, changed: before.patched(board, changed))
    def find(board: Board) -> Job[DeadEnds]:
        dead_ends = DeadEnds(board, (yield from board.table(find_surroundings)))
        closed, ways_out, offsets = dead_ends._closed, dead_ends._ways_out, dead_ends._offsets
        pairs = zip(legal_moves(board.diagonals), legal_moves("no-squeeze"), strict=True)
        doors_of = bytes(moves & 15 | _SQUEEZE * bool(moves & ~wide) for moves, wide in pairs)
        doors = bytearray((yield from translated(dead_ends._surroundings, doors_of)))
        is_tip = bytes(map(bool, doors_of.translate(_WAY_OUT)))
        tips = yield from translated(dead_ends._surroundings, is_tip)
        door_back = (0, *[1 << opposite(direction) for direction in range(4)])
        tip = count = 0
        while (tip := tips.find(1, tip + 1)) >= 0:
            node = tip
            while way_out := _WAY_OUT[doors[node]]:
                ways_out[node] = way_out
                closed[node] = doors[node] = 0
                node += offsets[way_out]
                doors[node] -= door_back[way_out]
                count += 1
                if count % _CELLS_BETWEEN_PAUSES == 0:
                    yield Progress(tip, board.size)
        return dead_ends

    def patched(self, board: Board, changed: list[int]) -> DeadEnds | None:
        """An edit may join any dead ends that touch it, so their ways out open for good."""
        after = copy(self)
        after._surroundings = surroundings = board.built(find_surroundings)
        after._closed, after._ways_out = closed, ways_out = self._closed[:], self._ways_out[:]
        for node in board.around_nodes(changed):
            closed[node] = surroundings[node]
            while way_out := ways_out[node]:
                closed[node], ways_out[node] = surroundings[node], 0
                node += self._offsets[way_out]
                after._left_to_reopen -= 1
        return after if after._left_to_reopen > 0 else None

    def only_trail(self, source: int, target: int) -> Job[bytes | None]:
        """The trail between two nodes whose ways out join, if it has no corners to cut."""
        if self._cuts_corners:
            return None
        up, root = yield from self._way_out(source)
        down, other_root = yield from self._way_out(target)
        if root != other_root:
            return None
        shared = sum(takewhile(bool, map(eq, up[::-1], down[::-1])))
        return up[: len(up) - shared] + backwards(down[: len(down) - shared])

    def _way_out(self, node: int) -> Job[tuple[bytes, int]]:
        """The trail from a node to the first that is not closed, and that node."""
        ways_out, offsets, trail = self._ways_out, self._offsets, bytearray()
        while True:
            for _ in repeat(None, _CELLS_BETWEEN_PAUSES):
                if not (way_out := ways_out[node]):
                    return bytes(trail.translate(_LESS_ONE)), node
                trail.append(way_out)
                node += offsets[way_out]
            yield Progress(len(trail), len(ways_out))

    def surroundings_for(self, source: int, target: int) -> Job[bytearray]:
        """The board's surroundings, but 0, which stops a search, in the dead ends that are shut."""
        surroundings, ways_out, offsets = self._surroundings, self._ways_out, self._offsets
        reopened = self._closed[:]
        count = 0
        for node in (source, target):
            while ways_out[node] and not reopened[node]:
                reopened[node] = surroundings[node]
                node += offsets[ways_out[node]]
                count += 1
                if count % _CELLS_BETWEEN_PAUSES == 0:
                    yield Progress(count, len(surroundings))
        return reopened
