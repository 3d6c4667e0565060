"""Close the dead ends of a board that is searched often, so that no search walks into one.

A query reopens only those on the way between its own two ends. An edit may join the dead ends that
touch it into a loop, so it opens those on the ways between them for good.
"""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from itertools import islice

from vgdcore.board import Board, find_surroundings
from vgdcore.cells.moves import EAST, NORTH, SOUTH, WEST, allows_diagonal
from vgdcore.cells.tables import patched_by
from vgdcore.messages.jobs import Job, Progress, finish
from vgdcore.search.fast.run_tree import RunTree, count_runs_and_loops, has_wide_doorway
from vgdcore.search.query import Query
from vgdcore.search.trails import STEP

_RUNS_BETWEEN_PAUSES = 1 << 14
# Once edits have opened one run in this many, the dead ends are worth closing again.
_REOPENED_SHARE = 4
# Loops leave fewer dead ends. With one to this many runs they wait twice as long to be closed.
_RUNS_TO_A_LOOP = 128
# With one to this many, as in noise, they are left open.
_TOO_FEW_RUNS_TO_A_LOOP = 8
_FOR_EVER = 1 << 64


class DeadEnds:
    """Where a search need not go. `run_tree` says why."""

    def __init__(self, board: Board, tree: RunTree) -> None:
        self._tree, self._stride = tree, board.stride
        # The runs stay those of the first board, however it is edited.
        self._first_surroundings = board.surroundings
        # A bytearray, as another takes its slices without copying them first.
        self._surroundings: bytes | bytearray = bytearray(board.surroundings)
        # The surroundings of the cells that are never shut, and 0 elsewhere.
        self._never_shut = bytearray(board.size)
        self._left_to_reopen = len(tree.starts) // _REOPENED_SHARE
        cuts_corners = allows_diagonal(board.diagonals, open_sides=1)
        self._has_one_way = not cuts_corners and not has_wide_doorway(board)

    @staticmethod
    @patched_by(lambda board, before, changed: before.patched(board, changed))
    def find(board: Board) -> Job[DeadEnds]:
        dead_ends = DeadEnds(board, tree := (yield from RunTree.find(board)))
        staying = tree.staying()
        while runs := list(islice(staying, _RUNS_BETWEEN_PAUSES)):
            dead_ends._open(dead_ends._never_shut, runs)
            yield Progress(runs[-1], len(tree.starts))
        return dead_ends

    def patched(self, board: Board, changed: list[int]) -> DeadEnds | None:
        """The dead ends of an edited board.

        A cell that was in no run counts as part of the one before it, which only opens a few more.
        """
        after, tree = copy(self), self._tree
        after._surroundings = surroundings = board.built(find_surroundings)
        after._never_shut = never_shut = self._never_shut[:]
        after._has_one_way = False
        for node in changed:
            own, touched = tree.run_at(node), filter(board.is_free, board.around_nodes([node]))
            joined = {own}
            for other in set(map(tree.run_at, touched)):
                way, _ = finish(tree.way(own, other))
                joined.update(way)
            after._left_to_reopen -= [never_shut[tree.starts[run]] for run in joined].count(0)
            if after._left_to_reopen < 0:
                return None
            after._open(never_shut, joined)
        for node in board.around_nodes(changed):
            never_shut[node] = surroundings[node]
        return after

    def surroundings_for(self, source: int, target: int) -> Job[bytearray]:
        """The board's surroundings, but 0, which stops a search, in the dead ends that are shut."""
        way, _ = yield from self._tree.way(self._tree.run_at(source), self._tree.run_at(target))
        reopened = self._never_shut[:]
        for first in range(0, len(way), _RUNS_BETWEEN_PAUSES):
            if first:
                yield Progress(first, len(way))
            self._open(reopened, way[first : first + _RUNS_BETWEEN_PAUSES])
        return reopened

    def _open(self, cells: bytearray, runs: Iterable[int]) -> None:
        surroundings, find = self._surroundings, self._first_surroundings.find
        for start in map(self._tree.starts.__getitem__, runs):
            stop = find(0, start)
            cells[start:stop] = surroundings[start:stop]

    def only_trail(self, source: int, target: int) -> Job[bytes | None]:
        """The trail between two nodes, if the board leaves no choice and so needs no search."""
        if not (self._has_one_way and self._surroundings[source] and self._surroundings[target]):
            return None
        tree, starts, stride = self._tree, self._tree.starts, self._stride
        way, meets = yield from tree.way(tree.run_at(source), tree.run_at(target))
        if not meets:
            return None
        east, west = STEP[EAST], STEP[WEST]
        trail, node, start = bytearray(), source, starts[way[0]]
        for first in range(1, len(way), _RUNS_BETWEEN_PAUSES):
            if first > 1:
                yield Progress(first, len(way))
            for run in way[first : first + _RUNS_BETWEEN_PAUSES]:
                next_start = starts[run]
                offset = stride if next_start > node else -stride
                # A doorway is at the start of one of its two runs: the one further right.
                if (door := next_start - offset) < start:
                    door = start
                if door > node:
                    trail += east * (door - node)
                elif door < node:
                    trail += west * (node - door)
                trail.append(SOUTH if offset > 0 else NORTH)
                node, start = door + offset, next_start
        return bytes(trail + east * (target - node) + west * (node - target))


def dead_ends_for(query: Query) -> Job[DeadEnds | None]:
    """The board's dead ends, if it has been searched enough to have them closed."""
    board = query.board
    if query.watched or not board.has_earned(DeadEnds.find):
        return None
    patience = yield from board.table(_patience)
    if not board.has_earned(DeadEnds.find, patience):
        return None
    return (yield from board.table(DeadEnds.find))


# A few cells hardly change it.
@patched_by(lambda board, before, changed: before)
def _patience(board: Board) -> Job[int]:
    """How many times over the dead ends must earn their closing."""
    yield from board.table(find_surroundings)
    runs, loops = count_runs_and_loops(board)
    if loops * _TOO_FEW_RUNS_TO_A_LOOP >= runs:
        return _FOR_EVER
    return 1 + loops * _RUNS_TO_A_LOOP // runs
