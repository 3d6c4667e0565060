"""The fast search that goes on to every cell: ripples, or a wave where there are costs."""

from __future__ import annotations

from dataclasses import replace

from vgdcore.board import Board
from vgdcore.messages.jobs import Job
from vgdcore.search.fast.flat_tree import FlatTree
from vgdcore.search.fast.ripples import ripples
from vgdcore.search.fast.wave import ceiling_of, whole_wave


def whole_tree(
    board: Board, roots: list[int], outward: bool, until: int | None = None
) -> Job[FlatTree]:
    """The shortest paths between the roots and every cell, or at least those as near as `until`."""
    if board.has_costs:
        tree = FlatTree.empty(board, board.keys, ceiling_of(board), outward)
        return (yield from whole_wave(tree, dict.fromkeys(roots, 0), until))
    return replace((yield from ripples(board, roots, until)), outward=outward)
