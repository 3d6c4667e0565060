"""Distances as floats, for NumPy. Only NumPy asks for them, so it is no dependency."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from math import inf, sqrt
from typing import Any

from vgdcore.board import Board

# Below this, products of two remainders fit in 64 bits. Above it, p/q is √2 to a float's precision.
_MAX_DECODED = 1 << 31


def lengths_by_row(board: Board, keys: Sequence[int], reached: range) -> Any:
    """An array by [y, x]. Keys count from `reached.start`, and one outside `reached` is `inf`."""
    numpy = import_module("numpy")
    q, p = board.keys.straight, board.keys.diagonal
    kind = numpy.uint64 if q < _MAX_DECODED else float
    flat = numpy.fromiter(keys, kind, len(keys)) if isinstance(keys, list) else numpy.asarray(keys)
    cells = flat.reshape(-1, board.stride)[1:-1, 1:-1]
    is_reached = (cells >= reached.start) & (cells < flat.dtype.type(reached.stop))
    found = cells[is_reached] - flat.dtype.type(reached.start)
    lengths = numpy.full(cells.shape, inf)
    if q < _MAX_DECODED:
        b = found % q * pow(p, -1, q) % q
        lengths[is_reached] = (found - b * p) // q + b * sqrt(2)
    else:
        lengths[is_reached] = found / q
    return lengths
