"""Shortest paths from some roots, stored as nothing but a key for each node."""

from __future__ import annotations

from array import array
from collections.abc import MutableSequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from math import gcd

from vgdcore.board import Board
from vgdcore.cells.moves import DIRECTIONS, MAX_COST, step_length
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

    @staticmethod
    def empty(
        board: Board, scale: Keys, ceiling: int, outward: bool, tilt: tuple[int, int] = (0, 0)
    ) -> FlatTree:
        """A tree in which every key is still `ceiling`."""
        return FlatTree(board, _keys_at(ceiling, board.size), range(ceiling), scale, outward, tilt)

    @cached_property
    def prices(self) -> list[range]:
        """For each direction away from the roots and each cost, the key of a step."""
        gains = [dx * self.tilt[0] + dy * self.tilt[1] for dx, dy in DIRECTIONS]
        step_keys = [self.scale.encode(step_length(dx, dy)) for dx, dy in DIRECTIONS]
        return [
            range(-gain, key * (MAX_COST + 1) - gain, key)
            for gain, key in zip(gains, step_keys, strict=True)
        ]

    def distance(self, node: int) -> int | None:
        """The key of the path between a node and its root, if there is one."""
        key = self.keys[node]
        return key - self.reached.start if key in self.reached else None

    def step_to_root(self, node: int) -> int | None:
        """The direction of a step that accounts for a reached node's key, or None at a root."""
        board, keys = self.board, self.keys
        around, costs = board.surroundings[node], board.costs
        for direction, offset in enumerate(board.offsets):
            if board.allows[direction][around] and keys[node + offset] in self.reached:
                cost = costs[node if self.outward else node + offset]
                if keys[node + offset] + self.prices[opposite(direction)][cost] == keys[node]:
                    return direction
        return None

    def trail_to_root(self, node: int) -> tuple[bytes, int]:
        """The steps from a reached node to its root, and that root."""
        trail = bytearray()
        while (direction := self.step_to_root(node)) is not None:
            trail.append(direction)
            node += self.board.offsets[direction]
        return bytes(trail), node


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
