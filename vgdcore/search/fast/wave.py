"""Dijkstra's algorithm over costs, with the buckets, runs and fences of `ripples`.

A tilt can make a step cheaper than a bucket is wide. The cell that it improves then joins the
bucket in hand, even a second time, so a bucket's keys are still final once it is done.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from vgdcore.board import Board, find_surroundings
from vgdcore.cells.moves import MAX_COST
from vgdcore.messages.jobs import Job, Progress
from vgdcore.search.fast.canonical import NO_ARRIVAL, branches
from vgdcore.search.fast.flat_tree import FlatTree
from vgdcore.search.fast.patches import find_kinds, onward_masks

CELLS_BETWEEN_PAUSES = 2048


class Wave:
    """Spreads from some roots, on a board that has the table `find_kinds`.

    Every key below `radius` is final. Once the wave has died out, that is the ceiling.
    """

    def __init__(self, tree: FlatTree, roots: list[int]) -> None:
        """Begin at the roots of a tree whose keys are all at the ceiling."""
        self.tree, board, keys = tree, tree.board, tree.keys
        self.buckets: dict[int, list[int]] = defaultdict(list, {0: [*roots]})
        self.radius = self.expanded = 0
        self._arrivals = bytearray(board.size)
        for root in roots:
            keys[root], self._arrivals[root] = 0, NO_ARRIVAL
        self._steps: list[Sequence[tuple[int, list[int], int, bool]]] = [()]  # by mask
        for direction, prices in enumerate(self.tree.prices):
            runs = direction not in branches(board.diagonals)
            step = board.offsets[direction], list(prices), direction, runs
            self._steps += [(*earlier, step) for earlier in self._steps]

    def spread(self, count: int, radius: int) -> list[int]:
        """Finish buckets up to about that many cells, or that radius. Gives the last bucket."""
        board, keys, outward = self.tree.board, self.tree.keys, self.tree.outward
        buckets, arrivals, steps = self.buckets, self._arrivals, self._steps
        surroundings, kinds = board.built(find_surroundings), board.built(find_kinds)
        costs, unit, onward = board.costs, self.tree.scale.straight, onward_masks(board.diagonals)
        whole, enough = self.radius // unit, self.expanded + count
        while buckets and self.expanded < enough and whole * unit <= radius:
            if whole not in buckets:
                whole = min(buckets)
            bucket, least = buckets[whole], whole * unit
            for node in bucket:
                if (base := keys[node]) < least:
                    continue
                worth_taking = onward[arrivals[node]][kinds[node]][surroundings[node]]
                for offset, prices, direction, runs in steps[worth_taking]:
                    other = node + offset
                    if (key := base + prices[costs[other if outward else node]]) < keys[other]:
                        if runs and not kinds[other]:
                            price = prices[costs[other]]
                            while not kinds[other] and key < keys[other]:
                                keys[other] = key
                                key += price
                                other += offset
                            if key >= keys[other] or not surroundings[other]:
                                continue
                        keys[other] = key
                        arrivals[other] = direction
                        buckets[key // unit].append(other)
            del buckets[whole]
            whole += 1
            self.expanded += len(bucket)
        self.radius = whole * unit if buckets else self.tree.reached.stop
        return bucket


def ceiling_of(board: Board) -> int:
    """A key above that of every path."""
    return board.size * (MAX_COST + 1) * board.keys.diagonal


def whole_wave(board: Board, roots: list[int], outward: bool) -> Job[FlatTree]:
    """The cost between the roots and every cell."""
    yield from board.table(find_kinds)
    wave = Wave(FlatTree.empty(board, board.keys, ceiling_of(board), outward), roots)
    while True:
        wave.spread(CELLS_BETWEEN_PAUSES, wave.tree.reached.stop)
        if not wave.buckets:
            return wave.tree
        yield Progress(min(wave.expanded, board.free_count), board.free_count)
