"""Dijkstra's algorithm over costs, with the buckets, runs and fences of `ripples`.

A tilt, or a cell that is cheaper than most, can make a step cheaper than a bucket is wide. The cell
that it improves then joins the bucket in hand, even a second time, so a bucket's keys are still
final once it is done.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import heappop, heappush
from typing import Any

from vgdcore.board import Board, find_surroundings
from vgdcore.messages.jobs import Job, Progress
from vgdcore.search.fast.canonical import NO_ARRIVAL, branches
from vgdcore.search.fast.flat_tree import FlatTree
from vgdcore.search.fast.patches import find_kinds, onward_masks

CELLS_BETWEEN_PAUSES = 2048

# A bucket is as wide as a step into a cell that one in this many undercuts, by a sample.
_CHEAPER_SHARE, _SAMPLES = 16, 257
# So few are quicker to look through than to keep in order.
_FEW_BUCKETS = 48
# On so small a board, listing the prices takes longer than it saves.
_FEW_NODES = 1024


class Wave:
    """Spreads from some roots, on a board that has the table `find_kinds`.

    Every key below `radius` is final. Once the wave has died out, that is the ceiling.
    """

    def __init__(self, tree: FlatTree, roots: Mapping[int, int]) -> None:
        """Begin at the roots, each with its key, of a tree whose keys are all at the ceiling."""
        self.tree, board = tree, tree.board
        self.radius = self.expanded = 0
        self._width = self._bucket_width(tree.rates[0][0] * _low_units(board))
        self.buckets: dict[int, list[int]] = defaultdict(list)
        self._arrivals = bytearray(board.size)
        for root, key in roots.items():
            tree.keys[root], self._arrivals[root] = key, NO_ARRIVAL
            self.buckets[key // self._width].append(root)
        # A heap of buckets' numbers, and the same as a set. They are kept up only when asked.
        self._heap: list[int] = []
        self._heaped: set[int] = set()
        self._first = self._least_bucket()
        self._steps: list[Sequence[tuple[int, Any, int, bool]]] = [()]  # by mask
        for direction, (rate, gain) in enumerate(tree.rates):
            runs = direction not in branches(board.diagonals)
            step = board.offsets[direction], self._prices(rate, gain), direction, runs
            self._steps += [(*earlier, step) for earlier in self._steps]

    def _bucket_width(self, step: int) -> int:
        return step

    def _prices(self, rate: int, gain: int) -> Any:
        """For each code of a cost, the key of a step."""
        board = self.tree.board
        if board.has_fine_costs:
            return [units * rate - gain for units in board.tariff.units]
        prices = range(-gain, 256 * rate - gain, rate)
        return prices if board.size <= _FEW_NODES else list(prices)

    def spread(self, count: int, radius: int) -> list[int]:
        """Finish buckets up to about that many cells, or that radius. Gives the last bucket."""
        board, keys, outward = self.tree.board, self.tree.keys, self.tree.outward
        buckets, arrivals, steps = self.buckets, self._arrivals, self._steps
        surroundings, kinds = board.built(find_surroundings), board.built(find_kinds)
        costs, width, onward = board.costs, self._width, onward_masks(board.diagonals)
        done, whole = 0, self._first
        while buckets and done < count and (least := whole * width) <= radius:
            bucket = buckets[whole]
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
                        buckets[key // width].append(other)
            done += len(bucket)
            del buckets[whole]
            if (whole := whole + 1) not in buckets:
                whole = self._least_bucket()
        self._advance(done, whole)
        return bucket

    def _least_bucket(self) -> int:
        buckets, heap, heaped = self.buckets, self._heap, self._heaped
        if len(buckets) <= _FEW_BUCKETS:
            return min(buckets) if buckets else 0
        # A dict has its newest keys last.
        for whole in reversed(buckets):
            if whole in heaped:
                break
            heaped.add(whole)
            heappush(heap, whole)
        while heap[0] not in buckets:
            heaped.remove(heappop(heap))
        return heap[0]

    def _advance(self, done: int, first: int) -> None:
        self.expanded, self._first = self.expanded + done, first
        self.radius = first * self._width if self.buckets else self.tree.reached.stop


class MultiplyingWave(Wave):
    """The same for so many different costs that a price is better worked out than listed."""

    def _bucket_width(self, step: int) -> int:
        """A power of two, as long keys are slow to divide."""
        return 1 << step.bit_length() - 1

    def _prices(self, rate: int, gain: int) -> Any:
        return rate, gain

    def spread(self, count: int, radius: int) -> list[int]:
        board, keys, outward = self.tree.board, self.tree.keys, self.tree.outward
        buckets, arrivals, steps = self.buckets, self._arrivals, self._steps
        surroundings, kinds = board.built(find_surroundings), board.built(find_kinds)
        costs, width, onward = board.costs, self._width, onward_masks(board.diagonals)
        units, shift = board.tariff.units, width.bit_length() - 1
        done, whole = 0, self._first
        while buckets and done < count and (least := whole * width) <= radius:
            bucket = buckets[whole]
            for node in bucket:
                if (base := keys[node]) < least:
                    continue
                worth_taking = onward[arrivals[node]][kinds[node]][surroundings[node]]
                for offset, (rate, gain), direction, runs in steps[worth_taking]:
                    other = node + offset
                    if (known := keys[other]) <= base:
                        continue
                    price = units[costs[other if outward else node]] * rate - gain
                    if (key := base + price) < known:
                        if runs and not kinds[other]:
                            while not kinds[other] and key < keys[other]:
                                keys[other] = key
                                key += price
                                other += offset
                            if key >= keys[other] or not surroundings[other]:
                                continue
                        keys[other] = key
                        arrivals[other] = direction
                        buckets[key >> shift].append(other)
            done += len(bucket)
            del buckets[whole]
            if (whole := whole + 1) not in buckets:
                whole = self._least_bucket()
        self._advance(done, whole)
        return bucket


def wave_from(tree: FlatTree, roots: Mapping[int, int]) -> Wave:
    has_few_costs = len(tree.board.tariff.units) <= 256
    return Wave(tree, roots) if has_few_costs else MultiplyingWave(tree, roots)


def ceiling_of(board: Board) -> int:
    """A key above that of every path."""
    return board.size * (board.tariff.greatest + 1) * board.keys.diagonal


def whole_wave(tree: FlatTree, roots: Mapping[int, int], until: int | None = None) -> Job[FlatTree]:
    """An empty tree, filled with the cost between the roots and every cell as far as `until`."""
    board = tree.board
    yield from board.table(find_kinds)
    wave = wave_from(tree, roots)
    while True:
        wave.spread(CELLS_BETWEEN_PAUSES, tree.reached.stop)
        if not wave.buckets or (until is not None and tree.keys[until] < wave.radius):
            return tree
        yield Progress(min(wave.expanded, board.free_count), board.free_count)


def _low_units(board: Board) -> int:
    """A cost that few free cells undercut. The very least could leave a bucket to every cell."""
    if not board.has_fine_costs:
        return 1
    nodes = filter(board.is_free, range(0, board.size, board.size // _SAMPLES | 1))
    sample = sorted(map(board.units_at, nodes))
    return sample[len(sample) // _CHEAPER_SHARE] if sample else board.tariff.least
