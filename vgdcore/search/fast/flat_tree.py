"""Shortest paths from some roots, stored as nothing but a key for each node."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Mapping, MutableSequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count
from math import gcd

from vgdcore.board import Board
from vgdcore.cells.moves import DIRECTIONS
from vgdcore.keys import Keys
from vgdcore.search.trails import opposite

# A list is the faster to index, and an array takes a fifth of the memory.
_MAX_LIST_NODES = 1 << 20


@dataclass
class FlatTree:
    """A root's key is `reached.start`, and a node whose key is not in `reached` has no path.

    The paths lead away from the roots if `outward`, and else to them. A `tilt` (x, y) is taken off
    a step's key for each cell that it moves right and down, as seen from the roots.
    """

    board: Board
    keys: MutableSequence[int]
    reached: range
    scale: Keys
    outward: bool = True
    tilt: tuple[int, int] = (0, 0)
    # How many of the scale's units make one of the board's.
    stretch: int = 1
    # The roots whose keys are not all alike, and the key with which each began.
    valued_roots: Mapping[int, int] | None = None

    @staticmethod
    def empty(
        board: Board, scale: Keys, ceiling: int, outward: bool, tilt: tuple[int, int] = (0, 0)
    ) -> FlatTree:
        """A tree in which every key is still `ceiling`."""
        return FlatTree(board, _keys_at(ceiling, board.size), range(ceiling), scale, outward, tilt)

    @cached_property
    def rates(self) -> list[tuple[int, int]]:
        """For each direction away from the roots, a step's key for each unit, and its tilt."""
        (x, y), straight, diagonal = self.tilt, self.scale.straight, self.scale.diagonal
        return [
            ((diagonal if dx and dy else straight) * self.stretch, dx * x + dy * y)
            for dx, dy in DIRECTIONS
        ]

    @cached_property
    def _ways_back(self) -> list[tuple[int, int, bytes, int, int]]:
        """Each direction with its offset, its `allows`, and the rates of the step it undoes."""
        offsets, allows = self.board.offsets, self.board.allows
        return [(way, offsets[way], allows[way], *self.rates[opposite(way)]) for way in range(8)]

    def distance(self, node: int) -> int | None:
        """The key of the path between a node and its root, if there is one."""
        key = self.keys[node]
        return key - self.reached.start if key in self.reached else None

    def step_to_root(self, node: int) -> int | None:
        """The direction of a step that accounts for a reached node's key, or None at a root."""
        board, keys, reached = self.board, self.keys, self.reached
        around, codes, units = board.surroundings[node], board.costs, board.tariff.units
        if self.valued_roots and self.valued_roots.get(node) == keys[node]:
            return None
        for direction, offset, allows, rate, gain in self._ways_back:
            if allows[around] and (key := keys[node + offset]) in reached:
                cost = units[codes[node if self.outward else node + offset]]
                if key + cost * rate - gain == keys[node]:
                    return direction
        return None

    @cached_property
    def _is_reached(self) -> bytes:
        least, ceiling = self.reached.start, self.reached.stop
        return bytes([least <= key < ceiling for key in self.keys])

    @cached_property
    def count(self) -> int:
        return self._is_reached.count(1)

    def nodes(self) -> Iterable[int]:
        """Those that have a path, in order."""
        return compress(range(len(self.keys)), self._is_reached)

    def items(self) -> Iterable[tuple[int, int]]:
        """Those nodes, each with its `distance`."""
        keys = map((-self.reached.start).__add__, compress(self.keys, self._is_reached))
        return zip(self.nodes(), keys, strict=True)

    def key_range(self) -> tuple[int, int]:
        """The least `distance` and the greatest."""
        keys = [*compress(self.keys, self._is_reached)]
        return min(keys) - self.reached.start, max(keys) - self.reached.start


def keys_from(codes: bytes | bytearray) -> MutableSequence[int]:
    """Room for the keys of a board without costs, each starting as its node's byte."""
    return list(codes) if len(codes) <= _MAX_LIST_NODES else array("Q", iter(codes))


def _keys_at(ceiling: int, size: int) -> MutableSequence[int]:
    for typecode in "IQ":
        if ceiling < 1 << 8 * array(typecode).itemsize:
            return array(typecode, [ceiling]) * size
    return [ceiling] * size


def fence_spacing(board: Board, least: int = 17) -> int:
    """Every so many nodes, such that no row or column goes much further without one."""
    return next(spacing for spacing in count(least) if gcd(spacing, board.stride) == 1)
