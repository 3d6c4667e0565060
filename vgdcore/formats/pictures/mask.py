"""A set of pixels as one big number, so that a shift and an OR treat the whole picture at once."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from operator import or_

from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.grid import Cell

# Blank bits after each row catch what a sideways shift pushes out, so no step is longer than this.
_GUTTER = 32
# For each bit of a byte, its digit.
_DIGITS = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]
# Shares of a whole: a part that is no mere speck, and one that is all but the whole.
LARGE_PART = 0.04
NEARLY_ALL = 0.92


@dataclass(frozen=True)
class Mask:
    """Pixel (x, y) is bit `y * stride + x`. As text, a row is made of the digits 0 and 1."""

    width: int
    height: int
    bits: int = field(default=0, repr=False)

    @classmethod
    def from_rows(cls, rows: list[bytes]) -> Mask:
        width = len(rows[0])
        gutter = b"0" * (_stride(width) - width)
        return cls(width, len(rows), int(gutter.join(rows)[::-1], 2))

    @classmethod
    def from_numbers(cls, width: int, rows: list[int]) -> Mask:
        size = _stride(width) // 8
        packed = b"".join(row.to_bytes(size, "little") for row in rows)
        return cls(width, len(rows), int.from_bytes(packed, "little"))

    @classmethod
    def where(cls, values: bytes, width: int, wanted: Iterable[int]) -> Mask:
        """The pixels, of one byte each, whose value is among those wanted."""
        table = bytearray(b"0" * 256)
        for value in wanted:
            table[value] = ord("1")
        return cls.from_rows(rows_of(values.translate(table), width))

    @staticmethod
    def union(masks: Iterable[Mask]) -> Mask:
        return reduce(or_, masks)

    @property
    def stride(self) -> int:
        return _stride(self.width)

    @property
    def area(self) -> int:
        return self.bits.bit_count()

    @property
    def box(self) -> PixelBox:
        return PixelBox(0, 0, self.width, self.height)

    def numbers(self) -> list[int]:
        """Each row as a number, which is far quicker to make than its text."""
        rows = rows_of(self._packed, self.stride // 8)
        return [int.from_bytes(row, "little") for row in rows]

    def rows(self) -> list[bytes]:
        numbers, form = self.numbers(), f"0{self.width}b"
        texts = {row: format(row, form).encode()[::-1] for row in set(numbers)}
        return [texts[row] for row in numbers]

    def columns(self, step: int = 1) -> list[bytes]:
        packed, size = self._packed, self.stride // 8
        return [
            packed[x // 8 :: size].translate(_DIGITS[x % 8]) for x in range(0, self.width, step)
        ]

    def to_bytes(self, inside: int, outside: int = 0) -> bytes:
        return b"".join(self.rows()).translate(bytes.maketrans(b"10", bytes([inside, outside])))

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __contains__(self, pixel: Cell) -> bool:
        x, y = pixel
        return 0 <= x < self.width and y >= 0 and bool(self.bits >> y * self.stride + x & 1)

    def __and__(self, other: Mask) -> Mask:
        return self._with(self.bits & other.bits)

    def __or__(self, other: Mask) -> Mask:
        return self._with(self.bits | other.bits)

    def __sub__(self, other: Mask) -> Mask:
        return self._with(self.bits ^ self.bits & other.bits)

    def __invert__(self) -> Mask:
        return self._with(self.bits ^ self._all)

    def filled(self, box: PixelBox) -> Mask:
        """A mask of this size that holds just the box."""
        left, right = max(box.left, 0), min(box.right, self.width)
        top, bottom = max(box.top, 0), min(box.bottom, self.height)
        return self._with(
            _block(right - left, bottom - top, self.stride) << top * self.stride + left
        )

    def outlined(self, box: PixelBox) -> Mask:
        """A mask of this size that holds just the box's outermost pixels."""
        return self.filled(box) - self.filled(box.grown(-1))

    def with_pixels(self, pixels: Iterable[Cell]) -> Mask:
        """A mask of this size that holds just these pixels."""
        bits = bytearray(self.stride * self.height // 8 + 1)
        for x, y in pixels:
            at = y * self.stride + x
            bits[at // 8] |= 1 << at % 8
        return self._with(int.from_bytes(bits, "little"))

    def cropped(self, box: PixelBox) -> Mask:
        left, top, right, bottom = box.within(self.box)
        band = self.bits >> top * self.stride & _block(self.width, bottom - top, self.stride)
        rows, kept = Mask(self.width, bottom - top, band).numbers(), (1 << right - left) - 1
        return Mask.from_numbers(right - left, [row >> left & kept for row in rows])

    def placed(self, part: Mask, box: PixelBox) -> Mask:
        """A mask of this size that holds just a part which was cropped from that box."""
        band = Mask.from_numbers(self.width, part.numbers())
        return self._with(band.bits << box.top * self.stride + box.left)

    def deep_pixel(self) -> Cell:
        """One of these pixels, away from their edge and near the middle of the picture."""
        core = next(filter(None, (self.shrunk(radius) for radius in (4, 2, 1, 0))))
        skipped = self.height // 2 * self.stride
        bits = core.bits >> skipped << skipped or core.bits
        y, x = divmod(_lowest_bit(bits), self.stride)
        return x, y

    def bounds(self) -> PixelBox:
        bits, stride = self.bits or 1, self.stride
        top, bottom = _lowest_bit(bits) // stride, (bits.bit_length() - 1) // stride + 1
        # Folding it in half, again and again, leaves one row with every column that is used.
        rows = bottom
        while rows > 1:
            rows = (rows + 1) // 2
            bits = bits >> rows * stride | bits & (1 << rows * stride) - 1
        return PixelBox(_lowest_bit(bits), top, bits.bit_length(), bottom)

    def full_lines(self) -> tuple[list[int], list[int]]:
        """The rows and the columns that are nearly all filled."""
        across, down = (
            [at for at, line in enumerate(lines) if 10 * line.count(b"1") >= 9 * len(line)]
            for lines in (self.rows(), self.columns())
        )
        return across, down

    def has_a_margin(self) -> bool:
        """Whether there are pixels, and none on the picture's border."""
        return bool(self) and self == self.without_border()

    def without_border(self) -> Mask:
        """Without the picture's outermost pixels, beside which every line would count as wide."""
        return self & self.filled(self.box.grown(-1))

    def padded(self, by: int) -> Mask:
        """The same pixels with a blank border. A negative width takes it off again."""
        if by < 0:
            return self.cropped(self.box.grown(by))
        rows = [0] * by + [row << by for row in self.numbers()] + [0] * by
        return Mask.from_numbers(self.width + 2 * by, rows)

    def grown(self, radius: int) -> Mask:
        """Every pixel within a square of that radius round one of these."""
        return self._spread(radius, 1)._spread(radius, self.stride)

    def grown_round(self, radius: int) -> Mask:
        """Like `grown`, with an octagon, which treats slanted and upright lines alike."""
        slant = radius * 2 // 7
        square = self.grown(radius - 2 * slant)
        return square._spread(slant, self.stride + 1)._spread(slant, self.stride - 1)

    def shrunk(self, radius: int) -> Mask:
        return ~(~self).grown(radius)

    def shrunk_round(self, radius: int) -> Mask:
        return ~(~self).grown_round(radius)

    def wide_parts(self, radius: int) -> Mask:
        """The parts in which a square of that radius fits."""
        return self.shrunk(radius).grown(radius)

    def rounded(self, radius: int) -> Mask:
        """The parts in which an octagon of that radius fits."""
        return self.shrunk_round(radius).grown_round(radius)

    def closed(self, radius: int) -> Mask:
        """With every space filled in which a square of that radius doesn't fit."""
        return self.grown(radius).shrunk(radius)

    def hull(self) -> Mask:
        """These pixels, and all that lies between two of them in a row or a column."""
        rows = [row and (1 << row.bit_length()) - (row & -row) for row in self.numbers()]
        below = above = self.bits
        for doubling in range(self.height.bit_length()):
            below |= below << (self.stride << doubling) & self._all
            above |= above >> (self.stride << doubling)
        return Mask.from_numbers(self.width, rows) | self._with(below & above)

    def moved(self, across: int, down: int) -> Mask:
        by = down * self.stride + across
        return self._with((self.bits << by if by > 0 else self.bits >> -by) & self._all)

    def pinches(self) -> Mask:
        """The top left pixel of each square of four in which two touch only at a corner."""
        bits, stride = self.bits, self.stride
        right, below, across = bits >> 1, bits >> stride, bits >> stride + 1
        return self._with((bits ^ right) & (bits ^ below) & (right ^ across) & self._all)

    def without_pinches(self) -> Mask:
        """With a pixel added at every pinch, so that nothing slips between."""
        thickened = self
        while pinches := thickened.pinches():
            thickened |= pinches | pinches.moved(1, 0)
        return thickened

    def edge_length(self) -> int:
        bits = self.bits
        return (bits ^ bits << 1).bit_count() + (bits ^ bits << self.stride).bit_count()

    def euler_number(self) -> int:
        """The number of pieces less the number of holes in them, counted without tracing any."""
        pairs = self.bits & self.bits >> 1
        stacked, squares = self.bits & self.bits >> self.stride, pairs & pairs >> self.stride
        return self.area - pairs.bit_count() - stacked.bit_count() + squares.bit_count()

    def without_crumbs(self) -> Mask:
        """Without the pieces of one or two pixels, counting corners as touching."""
        once = twice = self._with(0)
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)):
            beside = self.moved(*step)
            once, twice = once | beside, twice | once & beside
        return (twice & self).grown(1) & self

    def lone_pixels(self) -> int:
        bits, stride = self.bits, self.stride
        return (bits & ~(bits << 1 | bits >> 1 | bits << stride | bits >> stride)).bit_count()

    def _spread(self, distance: int, step: int) -> Mask:
        """Smear both ways along a direction, in strides that double."""
        bits, done, every, gutter = self.bits, 0, self._all, self.stride - self.width
        while done < distance:
            more = min(done + 1, distance - done, gutter)
            bits = (bits | bits << more * step | bits >> more * step) & every
            done += more
        return self._with(bits)

    @property
    def _all(self) -> int:
        return _block(self.width, self.height, self.stride)

    @property
    def _packed(self) -> bytes:
        return self.bits.to_bytes(self.stride * self.height // 8, "little")

    def _with(self, bits: int) -> Mask:
        return Mask(self.width, self.height, bits)


def rows_of(values: bytes, width: int) -> list[bytes]:
    return [values[at : at + width] for at in range(0, len(values), width)]


def _stride(width: int) -> int:
    """The bits of a row and its gutter, in whole bytes."""
    return (width + min(width, _GUTTER) + 7) // 8 * 8


def _lowest_bit(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


@lru_cache(maxsize=4)
def _block(width: int, height: int, stride: int) -> int:
    bits, rows = (1 << max(width, 0)) - 1, 1
    while rows < height:
        more = min(rows, height - rows)
        bits |= bits << more * stride
        rows += more
    return bits if height > 0 else 0
