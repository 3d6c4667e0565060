"""Which parts of a board hang on a single straight doorway.

A *run* is a row's stretch of free cells from wall to wall, and a *doorway* is where two runs lie
one above the other. A path that enters a run and leaves by the same doorway is longer than one that
keeps straight on outside it. So a run with one doorway, its *way out*, is on no shortest path
between two cells elsewhere. Taking it away may leave the next run with one doorway in turn. The
runs that go are *dead ends*, and in a maze without loops that is all but one, whatever its width.
"""

from __future__ import annotations

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate, compress, count, repeat
from operator import eq
from typing import NamedTuple

from vgdcore.board import Board, find_surroundings
from vgdcore.cells.masks import HAS_BIT
from vgdcore.cells.moves import NORTH, NORTH_WEST, SOUTH, SOUTH_WEST, WEST, legal_moves
from vgdcore.messages.jobs import Job, Progress

_NODES_BETWEEN_PAUSES = 1 << 17
_RUNS_BETWEEN_PAUSES = 1 << 15
# The turn of a run that never goes.
_NEVER = (1 << 31) - 1


def _masks_where(test: Callable[[int], object]) -> bytes:
    return bytes(1 if test(mask) else 0 for mask in range(256))


def _begins_doorway(across: int, beside: int) -> bytes:
    has_across, has_west, has_beside = HAS_BIT[across], HAS_BIT[WEST], HAS_BIT[beside]
    return _masks_where(lambda mask: has_across[mask] and not (has_west[mask] and has_beside[mask]))


# By surroundings, 1 at the left end of a run, and of a doorway down or up.
_BEGINS_RUN = _masks_where(lambda mask: mask and not HAS_BIT[WEST][mask])
_BEGINS_DOWN, _BEGINS_UP = _begins_doorway(SOUTH, SOUTH_WEST), _begins_doorway(NORTH, NORTH_WEST)
_CONTINUES_DOWN = _masks_where(lambda mask: HAS_BIT[SOUTH][mask] and not _BEGINS_DOWN[mask])


@cache
def _squeezes(rule: str) -> bytes:
    """By surroundings, 1 if a step leads between two walls, and so through no doorway."""
    legal, wide = legal_moves(rule), legal_moves("no-squeeze")
    return _masks_where(lambda mask: legal[mask] & ~wide[mask])


@cache
def _uneventful(rule: str) -> bytes:
    """The surroundings at which no run or doorway begins, and no step squeezes."""
    tests = _BEGINS_RUN, _BEGINS_DOWN, _BEGINS_UP, _squeezes(rule)
    return bytes(mask for mask in range(256) if not any(test[mask] for test in tests))


class RunTree(NamedTuple):
    """Runs are numbered from 1, row by row. A cell with no free neighbour is in none.

    For each run: the node where it `starts`, and its turn to go. `by_turn` has the runs in
    *chains*, where each is followed by its way out, so that a way is a few slices of it. A chain
    ends with a run that can't go yet, at a 1 in `ends`.
    """

    starts: array[int]
    turns: array[int]
    by_turn: array[int]
    ends: bytearray

    @staticmethod
    def find(board: Board) -> Job[RunTree]:
        starts, links = yield from _linked_runs(board)
        unit, two_units = len(starts), 2 * len(starts)
        turns, by_turn, ends = array("I", [_NEVER]) * unit, array("I"), bytearray(two_units)
        untried, run = iter(range(unit)), 0
        while True:
            for turn in range(len(by_turn), len(by_turn) + _RUNS_BETWEEN_PAUSES):
                by_turn.append(run)
                if unit <= (link := links[run]) < two_units:
                    links[run] = 0
                    turns[run] = turn
                    way_out = link - unit
                    links[way_out] -= unit + run
                    run = way_out
                    continue
                ends[turn] = 1
                for run in untried:
                    if unit <= links[run] < two_units:
                        break
                else:
                    return RunTree(starts, turns, by_turn, ends)
            yield Progress(min(len(by_turn), unit), unit)

    def run_at(self, node: int) -> int:
        """The run that holds a node, or else the last that starts before it."""
        return bisect_right(self.starts, node) - 1

    def staying(self) -> Iterator[int]:
        """The runs that are no dead ends."""
        return compress(count(), map(eq, self.turns, repeat(_NEVER)))

    def way(self, run: int, other: int) -> Job[tuple[array[int], bool]]:
        """The runs from one to another along their ways out, and whether those ways meet."""
        turns, by_turn, find_end = self.turns, self.by_turn, self.ends.find
        there, back = array("I", [run]), array("I", [other])
        turn, other_turn = turns[run], turns[other]
        while True:
            for _ in repeat(None, _RUNS_BETWEEN_PAUSES):
                # A run goes before its way out, so the earlier of two is not where the ways meet.
                if turn < other_turn:
                    there += by_turn[turn + 1 : min(find_end(1, turn), other_turn) + 1]
                    turn = turns[there[-1]]
                elif other_turn < turn:
                    back += by_turn[other_turn + 1 : min(find_end(1, other_turn), turn) + 1]
                    other_turn = turns[back[-1]]
                elif there[-1] == back[-1]:
                    return there + back[-2::-1], True
                else:
                    return there + back[::-1], False
            yield Progress(len(there) + len(back), len(turns))


def count_runs_and_loops(board: Board) -> tuple[int, int]:
    """How many runs there are, and how many more doorways than a tree of them would have."""
    masks = board.surroundings.translate(None, _uneventful(board.diagonals))
    runs = masks.translate(_BEGINS_RUN).count(1)
    return runs, max(masks.translate(_BEGINS_DOWN).count(1) - runs, 0)


def has_wide_doorway(board: Board) -> bool:
    return 1 in board.surroundings.translate(_CONTINUES_DOWN)


def _linked_runs(board: Board) -> Job[tuple[array[int], list[int]]]:
    """Where each run starts, and its *links*: the sum, over its doorways, of `unit` + the next run.

    `unit` is above every run's number. So the sum shows if one doorway is left, and where it leads.
    """
    surroundings = yield from board.table(find_surroundings)
    starts = array("Q", [0])
    uppers: list[int] = []
    lowers: list[int] = []
    squeezed: list[int] = []
    for first in range(0, board.size, _NODES_BETWEEN_PAUSES):
        band = bytearray(surroundings[first : first + _NODES_BETWEEN_PAUSES])
        masks = band.translate(None, _uneventful(board.diagonals))
        runs = list(accumulate(masks.translate(_BEGINS_RUN), initial=len(starts) - 1))
        del runs[0]
        nodes = range(first, first + len(band))
        starts.fromlist([*compress(nodes, band.translate(_BEGINS_RUN))])
        # Doorways come in the same order from above as from below.
        uppers += compress(runs, masks.translate(_BEGINS_DOWN))
        lowers += compress(runs, masks.translate(_BEGINS_UP))
        if 1 in (squeezes := masks.translate(_squeezes(board.diagonals))):
            squeezed += compress(runs, squeezes)
        yield Progress(first, board.size)
    unit = len(starts)
    links = [0] * unit
    for first in range(0, max(len(uppers), len(squeezed)), _RUNS_BETWEEN_PAUSES):
        part = slice(first, first + _RUNS_BETWEEN_PAUSES)
        for upper, lower in zip(uppers[part], lowers[part], strict=True):
            links[upper] += unit + lower
            links[lower] += unit + upper
        for run in squeezed[part]:
            links[run] += 2 * unit  # as two doorways that never go
        yield Progress(first, unit + len(uppers) + len(squeezed))
    return starts, links
