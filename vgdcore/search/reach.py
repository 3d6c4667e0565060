"""Which cells connect, without measuring any path."""

from __future__ import annotations

import re
from functools import cached_property

from vgdcore.board import Board
from vgdcore.cells.moves import allows_diagonal
from vgdcore.grid import FREE, START, WALL, Cell, Grid, checked_endpoint
from vgdcore.messages.jobs import Job, Pausable, Progress, finish

_RUNS_BETWEEN_PAUSES = 4096
_NODES_COPIED_PER_RUN = 1 << 13
_FILLED = 2
_ONLY_FILLED = bytes(code == _FILLED for code in range(256))


class Flood:
    """A flood fill from one node, which takes a row's whole run of free cells at a time."""

    def __init__(self, board: Board, origin: int) -> None:
        self.filled = self._runs_offered = 0
        self._board, self._seeds = board, [origin]

    @cached_property
    def marks(self) -> bytearray:
        """By node, as `Board.free`, but _FILLED where the flood has been."""
        return bytearray(self._board.free)

    def spread(self, runs: int) -> bool:
        """Fill up to that many more runs, and say whether the flood is complete."""
        marks, seeds, stride = self.marks, self._seeds, self._board.stride
        # A diagonal step with an open side can be made as two straight ones, so only under `always`
        # does a row's run touch cells beyond its ends.
        overhang = int(allows_diagonal(self._board.diagonals, open_sides=0))
        while seeds and runs:
            seed = seeds.pop()
            if marks[seed] != 1:
                continue
            left, right = marks.rfind(0, 0, seed) + 1, marks.find(0, seed)
            marks[left:right] = bytes([_FILLED]) * (right - left)
            for row_offset in (-stride, stride):
                end = right + row_offset + overhang
                node = marks.find(1, left + row_offset - overhang, end)
                while node >= 0:
                    seeds.append(node)
                    node = marks.find(1, marks.find(0, node), end)
            runs -= 1
            self.filled += right - left
        return not seeds

    def shuts_out(self, node: int, runs: int) -> bool:
        """Spread a little, and say whether it is now certain that the flood never gets to `node`.

        A search calls this now and then from its goal, so that it gives up early on one that is
        walled in, instead of going through all the rest of the grid.
        """
        # `marks` is as large as the board, so it is made only for a search that is long enough.
        self._runs_offered += runs
        if self._runs_offered * _NODES_COPIED_PER_RUN < self._board.size:
            return False
        return self.marks[node] != _FILLED and self.spread(runs) and self.marks[node] != _FILLED

    def complete(self) -> Job[bytes]:
        """One byte a cell, row by row: 1 where the flood gets to, and 0 elsewhere."""
        while not self.spread(_RUNS_BETWEEN_PAUSES):
            yield Progress(self.filled, self._board.free_count)
        return self._board.unpadded(self.marks.translate(_ONLY_FILLED))


@Pausable
def reachable(grid: Grid, start: Cell) -> Job[bytes]:
    """One byte a cell, row by row: 1 where a path from `start` leads, and 0 elsewhere.

    >>> list(vgd.reachable(vgd.Grid(["..#."]), (0, 0)))
    [1, 1, 0, 0]
    """
    start = checked_endpoint(grid, start, START)
    board = Board.around(grid, start)
    return (yield from Flood(board, board.node(start)).complete())


def runs_around(cells: bytes | bytearray, width: int, seed: Cell) -> list[tuple[int, int, int]]:
    """The cells with the seed's byte that join it along sides, as (y, left, one past right)."""
    kind = cells[seed[1] * width + seed[0]]
    alike = cells.translate(bytes(FREE if code == kind else WALL for code in range(256)))
    region = finish(
        reachable.job(Grid.from_bytes(width, len(cells) // width, alike, "never"), seed)
    )
    return [
        (y, *run.span())
        for y in range(region.find(1) // width, region.rfind(1) // width + 1)
        for run in re.finditer(b"\1+", region[y * width : (y + 1) * width])
    ]
