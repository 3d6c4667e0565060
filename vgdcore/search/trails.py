"""A trail is a path as bytes: for each step, its index in DIRECTIONS.

Trails are joined, reversed, measured and turned into cells without a Python loop over the steps.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate, islice, pairwise
from typing import TypeAlias

from vgdcore.board import Board
from vgdcore.cells.moves import (
    DIRECTIONS,
    EAST,
    NORTH,
    NORTH_EAST,
    NORTH_WEST,
    SOUTH,
    SOUTH_EAST,
    SOUTH_WEST,
    WEST,
    total_cost,
)
from vgdcore.composite import Composite
from vgdcore.grid import Cell

# A direction and its number of steps, then another.
Legs: TypeAlias = tuple[int, int, int, int]

STEP = [bytes([direction]) for direction in range(8)]

_ALL = bytes(range(8))
_OPPOSITE = bytes.maketrans(_ALL, bytes(DIRECTIONS.index((-dx, -dy)) for dx, dy in DIRECTIONS))
_IS_DIAGONAL = bytes.maketrans(_ALL, bytes(bool(dx and dy) for dx, dy in DIRECTIONS))
_DX = bytes.maketrans(_ALL, array("b", [dx for dx, _ in DIRECTIONS]))
_DY = bytes.maketrans(_ALL, array("b", [dy for _, dy in DIRECTIONS]))


def opposite(direction: int) -> int:
    return _OPPOSITE[direction]


def backwards(trail: bytes) -> bytes:
    return trail[::-1].translate(_OPPOSITE)


def trail_through(board: Board, nodes: list[int]) -> bytes:
    direction = {offset: index for index, offset in enumerate(board.offsets)}
    return bytes([direction[after - before] for before, after in pairwise(nodes)])


def trail_to_root(board: Board, step: Callable[[int], int | None], node: int) -> tuple[bytes, int]:
    """The trail that a tree's `step` leads along from a node, and the root at which it ends."""
    trail = bytearray()
    while (direction := step(node)) is not None:
        trail.append(direction)
        node += board.offsets[direction]
    return bytes(trail), node


def trail_cost(board: Board, source: int, trail: bytes) -> Composite:
    if not board.has_costs:
        return total_cost(trail.translate(_IS_DIAGONAL))
    units, denominator = trail_units(board, source, trail), board.tariff.denominator
    return units if denominator == 1 else units * Fraction(1, denominator)


def trail_units(board: Board, source: int, trail: bytes) -> Composite:
    """A trail's cost in the whole units of the board's tariff."""
    entered = None
    if board.has_costs:
        nodes = accumulate(map(board.offsets.__getitem__, trail), initial=source)
        codes = map(board.costs.__getitem__, islice(nodes, 1, None))
        entered = [*map(board.tariff.units.__getitem__, codes)]
    return total_cost(trail.translate(_IS_DIAGONAL), entered)


def trail_cells(start: Cell, trail: bytes) -> list[Cell]:
    xs = accumulate(array("b", trail.translate(_DX)), initial=start[0])
    ys = accumulate(array("b", trail.translate(_DY)), initial=start[1])
    return list(zip(xs, ys, strict=True))


def direct_legs(board: Board, node: int, other: int) -> Legs:
    """The canonical path if there were no walls."""
    stride = board.stride
    dx, dy = other % stride - node % stride, other // stride - node // stride
    across, along = EAST if dx > 0 else WEST, SOUTH if dy > 0 else NORTH
    if board.diagonals == "never":
        return across, abs(dx), along, abs(dy)
    if dy > 0:
        diagonal = SOUTH_EAST if dx > 0 else SOUTH_WEST
    else:
        diagonal = NORTH_EAST if dx > 0 else NORTH_WEST
    dx, dy = abs(dx), abs(dy)
    return (diagonal, dy, across, dx - dy) if dx > dy else (diagonal, dx, along, dy - dx)


def direct_trail(board: Board, node: int, other: int) -> bytes:
    first, first_count, second, second_count = direct_legs(board, node, other)
    return STEP[first] * first_count + STEP[second] * second_count


def is_open(board: Board, node: int, legs: Legs) -> bool:
    """Whether every step of two legs from `node` is legal."""
    first, first_count, second, second_count = legs
    around, allows, offsets = board.surroundings, board.allows, board.offsets
    bend = node + offsets[first] * first_count
    end = bend + offsets[second] * second_count
    # A slice is cut short past the board's end, having met the ring of walls, but wraps before 0.
    if bend < 0 or end < 0:
        return False
    return not (
        0 in around[node : bend : offsets[first]].translate(allows[first])
        or 0 in around[bend : end : offsets[second]].translate(allows[second])
    )
