"""Close the dead ends of a board that is searched often, so that no search walks into one.

A query reopens only those on the way between its own two ends. An edit may join the dead ends that
touch it into a loop, so those on the ways between them are opened for good, once a query goes far.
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
# A query across fewer cells than this mostly ends sooner than edits can be caught up with.
_NEAR_CELLS = 32
_MAX_EDITS_BEHIND = 1024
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
        # The nodes that have changed, and that the rest doesn't yet allow for.
        self.edits_behind: list[int] = []

    @staticmethod
    @patched_by(lambda board, before, changed: before.behind(changed))
    def find(board: Board) -> Job[DeadEnds]:
        dead_ends = DeadEnds(board, tree := (yield from RunTree.find(board)))
        staying = tree.staying()
        while runs := list(islice(staying, _RUNS_BETWEEN_PAUSES)):
            dead_ends._open(dead_ends._never_shut, runs)
            yield Progress(runs[-1], len(tree.starts))
        return dead_ends

    def behind(self, changed: list[int]) -> DeadEnds | None:
        """The same dead ends, with a note of more edits. None if it would be too long."""
        after = DeadEnds.__new__(DeadEnds)  # `copy` would take a tenth of an edit's time
        vars(after).update(vars(self), edits_behind=self.edits_behind + changed)
        return after if len(after.edits_behind) <= _MAX_EDITS_BEHIND else None

    def caught_up(self, board: Board) -> DeadEnds | None:
        """The dead ends of the edited board, or None if they are better closed anew.

        A cell that was in no run counts as part of the one before it, which only opens a few more.
        """
        after, tree, changed = copy(self), self._tree, self.edits_behind
        after._surroundings = surroundings = board.built(find_surroundings)
        after._never_shut = never_shut = self._never_shut[:]
        after._has_one_way, after.edits_behind = False, []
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
    if (dead_ends := board.kept(DeadEnds.find)) is None:
        patience = yield from board.table(_patience)
        if not board.has_earned(DeadEnds.find, patience):
            return None
        dead_ends = yield from board.table(DeadEnds.find)
    if not dead_ends.edits_behind:
        return dead_ends
    if board.open_distance(query.source, query.target) < _NEAR_CELLS * board.open_prices[0]:
        return None
    caught_up = dead_ends.caught_up(board)
    board.keep(DeadEnds.find, caught_up)
    return caught_up


# A few cells hardly change it.
@patched_by(lambda board, before, changed: before)
def _patience(board: Board) -> Job[int]:
    """How many times over the dead ends must earn their closing."""
    yield from board.table(find_surroundings)
    runs, loops = count_runs_and_loops(board)
    if loops * _TOO_FEW_RUNS_TO_A_LOOP >= runs:
        return _FOR_EVER
    return 1 + loops * _RUNS_TO_A_LOOP // runs
