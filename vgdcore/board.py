"""A grid as the solvers see it: one terrain, flattened, inside a ring of walls.

A node is an index into that flat array. The ring means that a step never needs a bounds check.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import Any

from vgdcore.grid import DIRECTIONS, OPEN_SIDES_NEEDED, Cell, Grid, Table, cached_table
from vgdcore.jobs import Job, Progress, finish
from vgdcore.keys import Keys

BYTES_BETWEEN_PAUSES = 1 << 21

# Small enough for a band's big ints to stay in the processor's cache.
_BAND_NODES = 1 << 16
_BANDS_BETWEEN_PAUSES = 16
_SAMPLES, _SAMPLE_LENGTH = 64, 128

_IS_TERRAIN = [bytes(terrain) + b"\1" + bytes(255 - terrain) for terrain in range(3)]

# The order in which the shifts of `find_surroundings` leave the neighbours.
_SHIFTED = ((-1, 0), (1, 0), (-1, -1), (1, -1), (0, -1), (-1, 1), (1, 1), (0, 1))
_REORDERED = bytes(
    sum(1 << DIRECTIONS.index(step) for bit, step in enumerate(_SHIFTED) if mask >> bit & 1)
    for mask in range(256)
)


class Board:
    """The cells of one terrain, with tables that are built when first used."""

    def __init__(self, grid: Grid, terrain: int) -> None:
        self.width, self.height, self.diagonals = grid.width, grid.height, grid.diagonals
        self.stride = grid.width + 2
        self.size = self.stride * (grid.height + 2)
        # A path has fewer steps than there are cells, and no solver adds more than two lengths.
        self.keys = Keys(2 * len(grid.cells))
        self.offsets = tuple(dy * self.stride + dx for dx, dy in DIRECTIONS)
        self.terrain, self._cells = terrain, grid.cells
        self._tables: dict[object, Any] = {}
        # What doing without each table has cost so far, in the same unit as `size`.
        self._rents: dict[object, int] = {}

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

    def crop(self, columns: range, rows: range) -> Board:
        """The board of a rectangle of these cells."""
        starts = range(rows.start * self.width, rows.stop * self.width, self.width)
        cells = b"".join([self._cells[at + columns.start : at + columns.stop] for at in starts])
        return Board(Grid.from_bytes(len(columns), len(rows), cells, self.diagonals), self.terrain)

    def table(self, build: Callable[[Board], Job[Table]]) -> Job[Table]:
        """The result of the job `build(self)`, which is kept once it has run to its end."""
        if build not in self._tables:
            self._tables[build] = yield from build(self)
        table: Table = self._tables[build]
        return table

    def pay_rent(self, build: Callable[[Board], object], cost: int) -> None:
        """Note work that a table would have saved. A cost of `size` is that of building it."""
        self._rents[build] = self._rents.get(build, 0) + cost

    def has_earned(self, build: Callable[[Board], object]) -> bool:
        """Whether a table is there, or doing without it has by now cost as much as building it."""
        return build in self._tables or self._rents.get(build, 0) >= self.size

    def free_rows(self, first: int, stop: int) -> bytes:
        """The part of `free` for these rows of cells, and one more row on either side."""
        width = self.width
        flat = self._cells[max(first - 1, 0) * width : (stop + 1) * width]
        flat = flat.translate(_IS_TERRAIN[self.terrain])
        rows = [flat[start : start + width] for start in range(0, len(flat), width)]
        above = bytes(1 + self.stride * (first == 0))
        below = bytes(1 + self.stride * (stop >= self.height))
        return above + bytes(2).join(rows) + below

    @cached_property
    def free(self) -> bytes:
        """By node, 1 where a path can stand and 0 elsewhere."""
        return self.free_rows(0, self.height)

    @cached_property
    def free_count(self) -> int:
        return self._cells.count(self.terrain)

    @cached_property
    def texture(self) -> tuple[int, ...]:
        """In a sample of 2×2 blocks, how many have 0, 1, 2, 3 and 4 free cells."""
        cells, width = self._cells, self.width
        # This spacing keeps the sample out of step with walls that repeat, as a maze's do.
        spacing = max(_SAMPLE_LENGTH, len(cells) // _SAMPLES * 37 // 41 | 1)
        starts = range(0, len(cells) - width - _SAMPLE_LENGTH, spacing)
        upper, lower = (
            b"".join([cells[at + down : at + down + _SAMPLE_LENGTH] for at in starts]).translate(
                _IS_TERRAIN[self.terrain]
            )
            for down in (0, width)
        )
        pairs = int.from_bytes(upper, "little") + int.from_bytes(lower, "little")
        blocks = (pairs + (pairs >> 8)).to_bytes(len(upper), "little")
        return tuple(blocks.count(free) for free in range(5))

    @cached_property
    def moves(self) -> bytes:
        """By node, a mask whose bit i is set when the step DIRECTIONS[i] is legal."""
        return finish(self.table(find_moves))

    @cached_property
    def steps(self) -> list[tuple[tuple[int, int], ...]]:
        """For each mask in `moves`, its steps as (node offset, key)."""
        costs = [self.keys.straight] * 4 + [self.keys.diagonal] * 4
        table: list[tuple[tuple[int, int], ...]] = [()]
        for step in zip(self.offsets, costs, strict=True):
            table += [(*earlier, step) for earlier in table]
        return table


@cache
def legal_moves(rule: str) -> bytes:
    """For each mask of free neighbours, the mask of the steps that the rule allows."""

    def legal(free: int) -> int:
        # Diagonal 4 + i lies between the straight directions i and i + 1.
        side, other_side = free & 15, (free & 15) >> 1 | (free & 1) << 3
        allowed = (15, side | other_side, side & other_side, 0)[OPEN_SIDES_NEEDED[rule]]
        return free & (allowed << 4 | 15)

    return bytes(map(legal, range(256)))


def find_surroundings(board: Board) -> Job[bytes]:
    """By node, a mask whose bit i is set if the neighbour at DIRECTIONS[i] is free; 0 on walls."""
    stride = board.stride
    rows_per_band = max(8, _BAND_NODES // stride)
    bands = [bytes(stride)]
    for first in range(0, board.height, rows_per_band):
        if first and first // rows_per_band % _BANDS_BETWEEN_PAUSES == 0:
            yield Progress(first, board.height)
        band = board.free_rows(first, first + rows_per_band)
        # The band is one big int, a byte a node, so each operation covers every node in it.
        free = int.from_bytes(band, "little")
        beside = free << 8 | free >> 7
        three = beside | free << 2
        masks = (beside | three << 8 * stride + 2 | three >> 8 * stride - 5) & free * 255
        bands.append(masks.to_bytes(len(band), "little")[stride:-stride].translate(_REORDERED))
    return b"".join([*bands, bytes(stride)])


def find_moves(board: Board) -> Job[bytes]:
    """`Board.moves`, as a job."""
    surroundings = yield from board.table(find_surroundings)
    return (yield from translated(surroundings, legal_moves(board.diagonals)))


def translated(by_node: bytes, table: bytes) -> Job[bytes]:
    """`by_node.translate(table)`, with pauses."""
    pieces = []
    for start in range(0, len(by_node), BYTES_BETWEEN_PAUSES):
        if start:
            yield Progress(start, len(by_node))
        pieces.append(by_node[start : start + BYTES_BETWEEN_PAUSES].translate(table))
    return b"".join(pieces)
