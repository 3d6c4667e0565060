"""Which cells connect, without measuring any path."""

from __future__ import annotations

from vgdcore.board import Board
from vgdcore.grid import START, Cell, Grid, checked_endpoint
from vgdcore.jobs import Job, Pausable, Progress

_RUNS_BETWEEN_PAUSES = 8192
_FILLED = 2
_ONLY_FILLED = bytes(code == _FILLED for code in range(256))


@Pausable
def reachable(grid: Grid, start: Cell) -> Job[bytes]:
    """One byte a cell, row by row: 1 where a path from `start` leads, and 0 elsewhere."""
    start = checked_endpoint(grid, start, START)
    board = Board.around(grid, start)
    # A diagonal step with an open side can be made as two straight ones, so only under `always`
    # does a row's run touch cells beyond its ends.
    overhang = int(grid.diagonals == "always")
    marks = bytearray(board.free)
    seeds = [board.node(start)]
    runs = filled = 0
    while seeds:
        seed = seeds.pop()
        if marks[seed] != 1:
            continue
        left, right = marks.rfind(0, 0, seed) + 1, marks.find(0, seed)
        marks[left:right] = bytes([_FILLED]) * (right - left)
        for row_offset in (-board.stride, board.stride):
            end = right + row_offset + overhang
            node = marks.find(1, left + row_offset - overhang, end)
            while node >= 0:
                seeds.append(node)
                node = marks.find(1, marks.find(0, node), end)
        runs += 1
        filled += right - left
        if runs % _RUNS_BETWEEN_PAUSES == 0:
            yield Progress(filled, board.free_count)
    return board.unpadded(marks.translate(_ONLY_FILLED))
