"""A grid as the solvers see it: one terrain, flattened, inside a ring of walls.

A node is an index into that flat array. The ring means that a step never needs a bounds check.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeAlias

from vgdcore.cells.cost_table import Codes, CostTable, GridCosts, joined_codes, rearranged
from vgdcore.cells.masks import neighbour_masks, step_tests, translated
from vgdcore.cells.moves import DIRECTIONS, legal_moves, open_distance, open_prices, step_length
from vgdcore.cells.tables import TableKeeper, patched_by
from vgdcore.grid import IS_TERRAIN, Cell, Grid
from vgdcore.keys import Keys, Ruler
from vgdcore.messages.jobs import Job, Progress, finish

# Each step as what it adds to the node, and its key.
PricedSteps: TypeAlias = Sequence[tuple[int, int]]

# Small enough for a band's big ints to stay in the processor's cache.
_BAND_NODES = 1 << 16
_BANDS_BETWEEN_PAUSES = 16
# Patching the tables for one cell takes as long as building them for this many.
_NODES_PER_PATCH = 1024
# What an edit of the cells puts out of date.
_FROM_THE_CELLS = ("free", "free_count", "surroundings", "moves")


class Board(TableKeeper):
    """The cells of one terrain, and the steps between them."""

    # Here too for boards that were pickled before grids had costs.
    _costs: GridCosts = None

    def __init__(self, grid: Grid, terrain: int) -> None:
        super().__init__()
        self.width, self.height, self.diagonals = grid.width, grid.height, grid.diagonals
        self.stride = grid.width + 2
        self.size = self.stride * (grid.height + 2)
        self.offsets = tuple(dy * self.stride + dx for dx, dy in DIRECTIONS)
        self.terrain, self._cells, self._costs = terrain, grid.cells, grid.costs
        # A path has fewer steps than there are cells, and no solver adds more than two lengths.
        self.keys = Keys(2 * len(grid.cells) * self.tariff.greatest)

    @staticmethod
    def around(grid: Grid, cell: Cell) -> Board:
        """The board that a path from this free cell stays on. It lives as long as the grid."""
        terrain = grid.terrain(cell)
        board: Board = grid._boards.get(terrain) or Board(grid, terrain)
        grid._boards[terrain] = board
        return board

    def edited(self, cells: bytes, changed: list[int]) -> Board:
        """The board of other cells, which differ from these only at the `changed` indices."""
        board = Board.__new__(Board)
        vars(board).update(vars(self), _cells=cells, _tables={}, _rents={})
        for name in _FROM_THE_CELLS:
            vars(board).pop(name, None)
        board._patch_tables(self, changed)
        if surroundings := board.kept(find_surroundings):
            board.surroundings = surroundings  # which spares the next query a job
        return board

    def repriced(self, straight: int, diagonal: int) -> Board:
        """The same board with other keys for its steps, which then can't be decoded."""
        board = Board(self.grid(), self.terrain)
        board.keys.straight, board.keys.diagonal = straight, diagonal
        board._tables[find_surroundings] = self.surroundings
        return board

    def with_costs_of(self, grid: Grid, changed: list[int]) -> Board:
        """The board of a grid whose costs differ from these only at the `changed` indices."""
        board = Board(grid, self.terrain)
        if board.has_costs and self.has_costs:
            board._patch_tables(self, changed)
        # The walls are the same. Other tables of a board without costs hold keys of its own.
        board.share(self, find_surroundings, find_moves)
        return board

    def _patch_tables(self, other: Board, changed: list[int]) -> None:
        if len(changed) <= 1 + self.size // _NODES_PER_PATCH:
            self.take_over(
                other, [self.node((at % self.width, at // self.width)) for at in changed]
            )

    def grid(self) -> Grid:
        return Grid.from_bytes(self.width, self.height, self._cells, self.diagonals, self._costs)

    def crop(self, columns: range, rows: range) -> Board:
        """The board of a rectangle of these cells."""
        starts = range(rows.start * self.width, rows.stop * self.width, self.width)
        spans = [slice(at + columns.start, at + columns.stop) for at in starts]
        cells, costs = (
            b"".join([self._cells[span] for span in spans]),
            rearranged(self._costs, spans),
        )
        grid = Grid.from_bytes(len(columns), len(rows), cells, self.diagonals, costs)
        return Board(grid, self.terrain)

    def node(self, cell: Cell) -> int:
        return (cell[1] + 1) * self.stride + cell[0] + 1

    def cell(self, node: int) -> Cell:
        row, column = divmod(node, self.stride)
        return column - 1, row - 1

    def cells(self, nodes: Iterable[int]) -> list[Cell]:
        stride = self.stride
        return [(node % stride - 1, node // stride - 1) for node in nodes]

    def around_nodes(self, nodes: list[int]) -> set[int]:
        """Those nodes and all that touch them."""
        return {node + offset for node in nodes for offset in (0, *self.offsets)}

    def unpadded(self, by_node: bytes | bytearray) -> bytes:
        """One byte a node, rearranged as one byte a cell."""
        starts = range(self.stride + 1, self.size - self.stride, self.stride)
        return b"".join(by_node[start : start + self.width] for start in starts)

    def free_rows(self, first: int, stop: int) -> bytes:
        """The part of `free` for these rows of cells, and one more row on either side."""
        cells = self._cells[max(first - 1, 0) * self.width : (stop + 1) * self.width]
        flat, width = bytearray(cells).translate(IS_TERRAIN[self.terrain]), self.width
        rows = [flat[start : start + width] for start in range(0, len(flat), width)]
        above = bytes(1 + self.stride if first == 0 else 1)
        below = bytes(1 + self.stride if stop >= self.height else 1)
        return above + bytes(2).join(rows) + below

    def is_free(self, node: int) -> bool:
        row, column = divmod(node, self.stride)
        inside = 0 < column <= self.width and 0 < row <= self.height
        return inside and self._cells[(row - 1) * self.width + column - 1] == self.terrain

    def sample(self, starts: range, shift: int, count: int) -> bytes:
        """Runs of the grid's cells, joined: 1 where a path can stand and 0 elsewhere."""
        runs = [self._cells[at + shift : at + shift + count] for at in starts]
        return b"".join(runs).translate(IS_TERRAIN[self.terrain])

    @cached_property
    def free(self) -> bytes:
        """By node, 1 where a path can stand and 0 elsewhere."""
        return self.free_rows(0, self.height)

    @cached_property
    def free_count(self) -> int:
        return self._cells.count(self.terrain)

    @property
    def has_costs(self) -> bool:
        return self._costs is not None

    @property
    def has_fine_costs(self) -> bool:
        """Whether some cost is more than a byte can hold."""
        return isinstance(self._costs, CostTable)

    @cached_property
    def tariff(self) -> CostTable:
        """The costs in whole units, which are what keys count. Without costs it has no cells."""
        return (
            CostTable(b"", (0, 1), 1, (1, 1)) if self._costs is None else CostTable.of(self._costs)
        )

    @property
    def open_units(self) -> int:
        """What an estimate takes a cell to cost: 1, or the least cost if that is less."""
        return min(self.tariff.least, self.tariff.denominator)

    @cached_property
    def ruler(self) -> Ruler:
        """What turns this board's keys into lengths."""
        return Ruler(self.keys, self.tariff.denominator)

    @cached_property
    def costs(self) -> Codes:
        """By node, the tariff's code for what a straight step into it costs."""
        codes = self.tariff.codes or b"\1" * len(self._cells)
        blank = codes[:1]
        rows = (codes[at : at + self.width] for at in range(0, len(codes), self.width))
        side, end = blank * 2, blank * (self.stride + 1)
        return joined_codes([end, bytes(side).join(rows), end], codes)

    def units_at(self, node: int) -> int:
        """What a free node costs, without the need of `costs`."""
        if self._costs is None:
            return 1
        row, column = divmod(node, self.stride)
        return self.tariff.units[self.tariff.codes[(row - 1) * self.width + column - 1]]

    @cached_property
    def surroundings(self) -> bytes:
        return finish(self.table(find_surroundings))

    @cached_property
    def allows(self) -> list[bytes]:
        """For each direction, 1 for the surroundings from which that step is legal."""
        return step_tests(self.diagonals)

    @cached_property
    def moves(self) -> bytes:
        """By node, a mask whose bit i is set when the step DIRECTIONS[i] is legal."""
        return finish(self.table(find_moves))

    @cached_property
    def step_keys(self) -> list[int]:
        """For each direction, the key of a step into a cell that costs one unit."""
        return [self.keys.encode(step_length(dx, dy)) for dx, dy in DIRECTIONS]

    @cached_property
    def steps(self) -> list[PricedSteps]:
        """For each mask in `moves`, its steps into cells that cost one unit."""
        table: list[PricedSteps] = [()]
        for step in zip(self.offsets, self.step_keys, strict=True):
            table += [(*earlier, step) for earlier in table]
        return table

    def steps_from(self, node: int) -> PricedSteps:
        """Every legal step out of a node."""
        steps = self.steps[self.moves[node]]
        if self._costs is None:
            return steps
        codes, units = self.costs, self.tariff.units
        return [(offset, key * units[codes[node + offset]]) for offset, key in steps]

    def steps_into(self, node: int) -> PricedSteps:
        """The same offsets, each with the key of the step that comes back from there."""
        steps = self.steps[self.moves[node]]
        if self._costs is None:
            return steps
        cost = self.tariff.units[self.costs[node]]
        return [(offset, key * cost) for offset, key in steps]

    @cached_property
    def open_prices(self) -> tuple[int, int]:
        keys, units = self.keys, self.open_units
        return open_prices(self.diagonals, keys.straight * units, keys.diagonal * units)

    def apart(self, node: int, other: int) -> tuple[int, int]:
        """How far `other` is to the right of `node`, and below it."""
        stride = self.stride
        return other % stride - node % stride, other // stride - node // stride

    def open_distance(self, node: int, other: int) -> int:
        """The key of the shortest path between two nodes on open ground, which none can beat."""
        stride = self.stride
        dx, dy = other % stride - node % stride, other // stride - node // stride
        return open_distance(dx, dy, self.open_prices)


def _patch_surroundings(board: Board, before: bytes, changed: list[int]) -> bytearray:
    surroundings = bytearray(before)
    for node in changed:
        is_free, mask = board.is_free(node), 0
        for direction, offset in enumerate(board.offsets):
            if board.is_free(node + offset):
                mask |= 1 << direction
                back = 1 << (direction ^ 2)
                around = surroundings[node + offset]
                surroundings[node + offset] = around | back if is_free else around & ~back
        surroundings[node] = mask if is_free else 0
    return surroundings


@patched_by(_patch_surroundings)
def find_surroundings(board: Board) -> Job[bytes]:
    """By node, a mask whose bit i is set if the neighbour at DIRECTIONS[i] is free; 0 on walls."""
    stride = board.stride
    rows_per_band = max(8, _BAND_NODES // stride)
    bands = [bytearray(stride)]
    for first in range(0, board.height, rows_per_band):
        if first and first // rows_per_band % _BANDS_BETWEEN_PAUSES == 0:
            yield Progress(first, board.height)
        bands.append(neighbour_masks(board.free_rows(first, first + rows_per_band), stride))
    return b"".join([*bands, bytes(stride)])


def find_moves(board: Board) -> Job[bytes]:
    """`Board.moves`, as a job."""
    surroundings = yield from board.table(find_surroundings)
    return (yield from translated(surroundings, legal_moves(board.diagonals)))
