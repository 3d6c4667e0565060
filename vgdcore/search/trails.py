"""A trail is a path as bytes: for each step, its index in DIRECTIONS.

Trails are joined, reversed, measured and turned into cells without a Python loop over the steps.
"""

from __future__ import annotations

from array import array
from functools import cache
from itertools import accumulate

from vgdcore.board import Board, legal_moves
from vgdcore.composite import Composite
from vgdcore.grid import DIRECTIONS, Cell

EAST, SOUTH, WEST, NORTH, SOUTH_EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST = range(8)
STEP = [bytes([direction]) for direction in range(8)]

_ALL = bytes(range(8))
_OPPOSITE = bytes.maketrans(_ALL, bytes(DIRECTIONS.index((-dx, -dy)) for dx, dy in DIRECTIONS))
_DX = bytes.maketrans(_ALL, array("b", [dx for dx, _ in DIRECTIONS]))
_DY = bytes.maketrans(_ALL, array("b", [dy for _, dy in DIRECTIONS]))


def opposite(direction: int) -> int:
    return _OPPOSITE[direction]


def backwards(trail: bytes) -> bytes:
    return trail[::-1].translate(_OPPOSITE)


def trail_length(trail: bytes) -> Composite:
    diagonal = len(trail.translate(None, _ALL[:SOUTH_EAST]))
    return Composite(len(trail) - diagonal, diagonal)


def trail_cells(start: Cell, trail: bytes) -> list[Cell]:
    xs = accumulate(array("b", trail.translate(_DX)), initial=start[0])
    ys = accumulate(array("b", trail.translate(_DY)), initial=start[1])
    return list(zip(xs, ys, strict=True))


def direct_legs(board: Board, node: int, other: int) -> tuple[int, int, int, int]:
    """The canonical path if there were no walls: a direction and its steps, then another."""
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


def is_open(board: Board, surroundings: bytes, node: int, legs: tuple[int, int, int, int]) -> bool:
    """Whether every step of two legs from `node` is legal."""
    first, first_count, second, second_count = legs
    allows, offsets = step_tests(board.diagonals), board.offsets
    bend = node + offsets[first] * first_count
    end = bend + offsets[second] * second_count
    return not (
        0 in surroundings[node : bend : offsets[first]].translate(allows[first])
        or 0 in surroundings[bend : end : offsets[second]].translate(allows[second])
    )


@cache
def step_tests(rule: str) -> list[bytes]:
    """For each direction and each mask of surroundings, 1 if that step is legal and 0 if not."""
    has_bit = [(bytes(1 << bit) + b"\1" * (1 << bit)) * (128 >> bit) for bit in range(8)]
    return [legal_moves(rule).translate(table) for table in has_bit]
