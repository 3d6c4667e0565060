"""A grid as the solvers see it: one terrain, flattened, inside a ring of walls.

A node is an index into that flat array. The ring means that a step never needs a bounds check.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from vgdcore.grid import DIRECTIONS, OPEN_SIDES_NEEDED, Cell, Grid, cached_table
from vgdcore.keys import Keys


class Board:
    """The cells of one terrain, with tables that are built when first used."""

    def __init__(self, grid: Grid, terrain: int) -> None:
        self.width, self.height, self.diagonals = grid.width, grid.height, grid.diagonals
        self.stride = grid.width + 2
        self.size = self.stride * (grid.height + 2)
        # A path has fewer steps than there are cells, and no solver adds more than two lengths.
        self.keys = Keys(2 * len(grid.cells))
        self.offsets = tuple(dy * self.stride + dx for dx, dy in DIRECTIONS)
        self._cells, self._terrain = grid.cells, terrain

    @staticmethod
    def around(grid: Grid, cell: Cell) -> Board:
        """The board that a path from this free cell stays on."""
        return cached_table(grid, Board, grid.terrain(cell))

    def node(self, cell: Cell) -> int:
        return (cell[1] + 1) * self.stride + cell[0] + 1

    def cell(self, node: int) -> Cell:
        row, column = divmod(node, self.stride)
        return column - 1, row - 1

    def cells(self, nodes: Iterable[int]) -> list[Cell]:
        stride = self.stride
        return [(node % stride - 1, node // stride - 1) for node in nodes]

    def unpadded(self, by_node: bytes | bytearray) -> bytes:
        """One byte a node, rearranged as one byte a cell."""
        starts = range(self.stride + 1, self.size - self.stride, self.stride)
        return b"".join(by_node[start : start + self.width] for start in starts)

    def open_distance(self, node: int, other: int) -> int:
        """The key of the shortest path between two nodes if there were no walls."""
        dx = abs(node % self.stride - other % self.stride)
        dy = abs(node // self.stride - other // self.stride)
        if self.diagonals == "never":
            return (dx + dy) * self.keys.straight
        return abs(dx - dy) * self.keys.straight + min(dx, dy) * self.keys.diagonal

    @cached_property
    def free(self) -> bytes:
        """By node, 1 where a path can stand and 0 elsewhere."""
        flat = self._cells.translate(bytes(code == self._terrain for code in range(256)))
        rows = (flat[start : start + self.width] for start in range(0, len(flat), self.width))
        edge = bytes(self.stride + 1)
        return edge + bytes(2).join(rows) + edge

    @cached_property
    def free_count(self) -> int:
        return self._cells.count(self._terrain)

    @cached_property
    def moves(self) -> bytes:
        """By node, a mask whose bit i is set when the step DIRECTIONS[i] is legal."""
        # The whole board is one big int, a byte a node, so each operation covers every node.
        free = int.from_bytes(self.free, "little")

        def free_at(offset: int) -> int:
            return free >> 8 * offset if offset >= 0 else free << -8 * offset

        sides_needed = OPEN_SIDES_NEEDED[self.diagonals]
        masks = 0
        for bit, (dx, dy) in enumerate(DIRECTIONS[:4] if sides_needed > 2 else DIRECTIONS):
            legal = free & free_at(self.offsets[bit])
            if dx and dy and sides_needed:
                across, along = free_at(dx), free_at(dy * self.stride)
                legal &= across | along if sides_needed == 1 else across & along
            masks |= legal << bit
        return masks.to_bytes(self.size, "little")

    @cached_property
    def steps(self) -> list[tuple[tuple[int, int], ...]]:
        """For each mask in `moves`, its steps as (node offset, key)."""
        costs = [self.keys.straight] * 4 + [self.keys.diagonal] * 4
        table: list[tuple[tuple[int, int], ...]] = [()]
        for step in zip(self.offsets, costs, strict=True):
            table += [(*earlier, step) for earlier in table]
        return table
