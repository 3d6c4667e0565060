"""Distances as floats, for NumPy. Only NumPy asks for them, so it is no dependency."""

from __future__ import annotations

from importlib import import_module
from math import inf, sqrt
from typing import Any

from vgdcore.board import Board
from vgdcore.composite import ZERO
from vgdcore.keys import Ruler
from vgdcore.search.fast.flat_tree import FlatTree
from vgdcore.search.field_trees import FieldTree

# Below this, products of two remainders fit in 64 bits. Above it, p/q is √2 to a float's precision.
_MAX_DECODED = 1 << 31


def lengths_by_row(board: Board, tree: FieldTree, ruler: Ruler) -> Any:
    """An array by [y, x], with `inf` where the tree has no key."""
    numpy = import_module("numpy")
    q = ruler.keys.straight
    if isinstance(tree, FlatTree) and q < _MAX_DECODED and _fits_64_bits(tree):
        return _decoded_at_once(numpy, board, tree, ruler)
    lengths = numpy.full((board.height, board.width), inf)
    rows, columns = divmod(numpy.array([node for node, _ in tree.items()], int), board.stride)
    if q < _MAX_DECODED:
        found = [float(ruler.length(key)) for _, key in tree.items()]
    else:
        zero, one = -ruler.key(ZERO), q * ruler.denominator
        found = [(key + zero) / one for _, key in tree.items()]
    lengths[rows - 1, columns - 1] = found
    return lengths


def _fits_64_bits(tree: FlatTree) -> bool:
    """Only a goal's value can be that far above q², and then the keys are in no array."""
    return not (tree.valued_roots and isinstance(tree.keys, list))


def _decoded_at_once(numpy: Any, board: Board, tree: FlatTree, ruler: Ruler) -> Any:
    keys, reached, q, p = tree.keys, tree.reached, ruler.keys.straight, ruler.keys.diagonal
    is_list = isinstance(keys, list)
    flat = numpy.fromiter(keys, numpy.uint64, len(keys)) if is_list else numpy.asarray(keys)
    cells = flat.reshape(-1, board.stride)[1:-1, 1:-1]
    is_reached = (cells >= reached.start) & (cells < flat.dtype.type(reached.stop))
    found = (cells[is_reached] - flat.dtype.type(reached.start)).astype(numpy.uint64, copy=False)
    b = found % q * pow(p, -1, q) % q
    a = (found - b * p) // q
    if ruler.denominator != 1 or ruler.zero:
        zero, over = ruler.zero * ruler.denominator, float(ruler.denominator)
        a, b = (a + float(zero.a)) / over, (b + float(zero.b)) / over
    lengths = numpy.full(cells.shape, inf)
    lengths[is_reached] = a + b * sqrt(2)
    return lengths
