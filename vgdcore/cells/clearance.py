"""Where a body has room. A grid is one big int, a bit a cell, so each operation covers it all."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile
from math import floor, isqrt

from vgdcore.cells.masks import HAS_BIT


def centre_reach(radius: Fraction, rows: int) -> list[int]:
    """For `dilated`: the cells whose centre is at most `radius` from that of a mark."""
    squared = floor(radius * radius)
    return [isqrt(squared - dy * dy) for dy in range(min(isqrt(squared) + 1, rows))]


def edge_reach(spacing: int, rows: int) -> list[int]:
    """For `dilated`: the cells whose centre is under √`spacing` half cells from a mark's edge."""
    gaps = takewhile(lambda gap: gap * gap < spacing, (max(2 * dy - 1, 0) for dy in range(rows)))
    return [(isqrt(spacing - 1 - gap * gap) + 1) // 2 for gap in gaps]


def dilated(marks: bytes | bytearray, width: int, reach: Sequence[int]) -> bytes:
    """1 for each cell that is dy rows and at most `reach[dy]` columns from a cell marked 1."""
    reach = [min(columns, width - 1) for columns in reach]
    # With this margin after each row, no shift carries a mark into the next.
    stride, height = width + reach[0], len(marks) // width
    rows = (marks[at : at + width] for at in range(0, len(marks), width))
    bits = _packed(bytes(reach[0]).join(rows))
    # A disc is a box, with rows above and below it and columns on either side. Shifts only go up,
    # so all are laid round a `centre`, which is taken off at the end.
    half_height = sum(columns >= dy for dy, columns in enumerate(reach)) - 1
    half_width, centre = reach[half_height], (len(reach) - 1) * stride + reach[0]
    covered = _smeared(_smeared(bits, 1, 2 * half_width), stride, 2 * half_height)
    covered <<= centre - half_height * stride - half_width
    beyond = range(half_width + 1, reach[0] + 1)
    heights = {dx: sum(columns >= dx for columns in reach) - 1 for dx in beyond}
    widths = {dy * stride: reach[dy] for dy in range(half_height + 1, len(reach))}
    for along, strips in ((1, widths), (stride, heights)):
        strip, done = bits, 0
        for offset, half in reversed(strips.items()):
            strip, done = _smeared(strip, along, 2 * half, done), 2 * half
            first = centre - half * along
            covered |= strip << first + offset | strip << first - offset
    padded = _unpacked(covered >> centre, stride * height)
    return b"".join(padded[at : at + width] for at in range(0, len(padded), stride))


def _smeared(bits: int, shift: int, times: int, done: int = 0) -> int:
    """The bits, and copies shifted by `shift` up to that many times, of which `done` are there."""
    while done < times:
        more = min(done + 1, times - done)
        bits |= bits << more * shift
        done += more
    return bits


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
    far_enough_left = _smeared((1 << width - size + 1) - 1, width, height - 1)
    return _unpacked(fits & far_enough_left, len(marks))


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
