"""A byte for every node at once. In a mask, bit i stands for the neighbour at DIRECTIONS[i]."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from vgdcore.cells.moves import DIRECTIONS, legal_moves
from vgdcore.messages.jobs import Job, Progress

BYTES_BETWEEN_PAUSES = 1 << 21
_SAMPLE = 4096

# For each direction, 1 for a mask that has its bit and 0 for one that hasn't.
HAS_BIT = [(bytes(1 << bit) + b"\1" * (1 << bit)) * (128 >> bit) for bit in range(8)]

# For each mask, the directions whose bits it has.
DIRECTIONS_IN: list[tuple[int, ...]] = [()]
for _direction in range(8):
    DIRECTIONS_IN += [(*earlier, _direction) for earlier in DIRECTIONS_IN]

# The order in which the shifts of `neighbour_masks` leave the neighbours.
_SHIFTED = ((-1, 0), (1, 0), (-1, -1), (1, -1), (0, -1), (-1, 1), (1, 1), (0, 1))
_SHIFTED_BITS = [1 << DIRECTIONS.index(step) for step in _SHIFTED]
_REORDERED = bytes(sum(map(_SHIFTED_BITS.__getitem__, bits)) for bits in DIRECTIONS_IN)


@cache
def step_tests(rule: str) -> list[bytes]:
    """For each direction and each mask of free neighbours, 1 if that step is legal and 0 if not."""
    return [legal_moves(rule).translate(table) for table in HAS_BIT]


def neighbour_masks(marks: bytes, stride: int) -> bytearray:
    """For all rows but the outer two: which neighbours are marked 1, or 0 if the node isn't."""
    # The rows are one big int, a byte a node, so each operation covers every node in them.
    marked = int.from_bytes(marks, "little")
    beside = marked << 8 | marked >> 7
    three = beside | marked << 2
    masks = (beside | three << 8 * stride + 2 | three >> 8 * stride - 5) & marked * 255
    return bytearray(masks.to_bytes(len(marks), "little")[stride:-stride]).translate(_REORDERED)


def translated(by_node: bytes, table: bytes) -> Job[bytes]:
    """`by_node.translate(table)`, with pauses."""
    pieces = []
    for start in range(0, len(by_node), BYTES_BETWEEN_PAUSES):
        if start:
            yield Progress(start, len(by_node))
        # A bytearray translates twice as fast, which repays the copy.
        pieces.append(bytearray(by_node[start : start + BYTES_BETWEEN_PAUSES]).translate(table))
    return b"".join(pieces)


def replaced(before: bytes, changes: Mapping[int, int]) -> bytes:
    """The bytes with a few of them changed, in one copy where a bytearray would take two."""
    view, start = memoryview(before), 0
    pieces: list[bytes | memoryview] = []
    for at in sorted(changes):
        pieces += view[start:at], bytes([changes[at]])
        start = at + 1
    return b"".join([*pieces, view[start:]])


def with_ones(plane: bytes, marks: bytes) -> bytes:
    """The bytes, but 1 wherever `marks` has a 1."""
    ones = int.from_bytes(marks, "little")
    return (int.from_bytes(plane, "little") & ~(ones * 255) | ones).to_bytes(len(plane), "little")


def values_in(plane: bytes | bytearray) -> list[int]:
    """The distinct bytes in order, without a Python step for each cell."""
    found: set[int] = set()
    while plane:
        found.update(plane[:: len(plane) // _SAMPLE + 1])
        plane = plane.translate(None, bytes(found))
    return sorted(found)
