"""Where a body has room. A grid is one big int, a bit a cell, so each operation covers it all."""

from __future__ import annotations

from fractions import Fraction
from math import floor, isqrt

from vgdcore.cells.masks import HAS_BIT


def within_radius(marks: bytes, width: int, radius: Fraction) -> bytes:
    """1 for each cell whose centre is at most `radius` from that of a cell marked 1."""
    height, squared = len(marks) // width, floor(radius * radius)
    not_first = _every_row((1 << width) - 2, width, height)
    not_last = not_first >> 1
    # A disc is a stack of runs, so one run is widened step by step and laid at each row's offset.
    run, half_width, covered = _packed(marks), 0, 0
    for dy in range(min(isqrt(squared), height - 1), -1, -1):
        while half_width < min(isqrt(squared - dy * dy), width - 1):
            run |= run << 1 & not_first | run >> 1 & not_last
            half_width += 1
        covered |= run << dy * width | run >> dy * width
    return _unpacked(covered, len(marks))


def square_fits(marks: bytes, width: int, size: int) -> bytes:
    """1 for each cell that is the top left one of a square of cells marked 1."""
    height = len(marks) // width
    if size > min(width, height):
        return bytes(len(marks))
    fits, side = _packed(marks), 1
    while side < size:
        grown = min(side, size - side)
        fits &= fits >> grown
        fits &= fits >> grown * width
        side += grown
    return _unpacked(fits & _every_row((1 << width - size + 1) - 1, width, height), len(marks))


def _every_row(bits: int, width: int, height: int) -> int:
    rows = 1
    while rows < height:
        added = min(rows, height - rows)
        bits |= bits << added * width
        rows += added
    return bits


def _packed(marks: bytes) -> int:
    return sum(int.from_bytes(marks[bit::8], "little") << bit for bit in range(8))


def _unpacked(bits: int, count: int) -> bytes:
    size = -(-count // 8)
    packed = (bits & (1 << count) - 1).to_bytes(size, "little")
    marks = bytearray(8 * size)
    for bit, has_bit in enumerate(HAS_BIT):
        marks[bit::8] = packed.translate(has_bit)
    del marks[count:]
    return bytes(marks)
