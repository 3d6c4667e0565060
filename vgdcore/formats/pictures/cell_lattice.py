"""The cells that an enlarged picture was drawn with."""

from __future__ import annotations

from bisect import bisect
from itertools import pairwise
from math import gcd
from operator import itemgetter
from typing import NamedTuple

from vgdcore.formats.codecs.pixels import as_int
from vgdcore.formats.pictures.mask import Mask
from vgdcore.frame import Frame
from vgdcore.grid import Cell

# Fewer edges than this line up by chance, as they do for a few boxes in an open room.
_EDGES_FOR_A_GUESS = 4
_EDGES_FOR_A_GUESS_INSIDE_MARGINS = 6
# Beside walls of 1 px, corridors this narrow are as likely to be several cells wide.
_WIDEST_DOUBTFUL_CORRIDOR = 3
_PIXELS = (1, 1)


class Lattice(NamedTuple):
    """The widths of walls and corridors, and the pixels at which cells begin and end.

    It is `doubtful` if a map of one pixel a cell could look so by chance.
    """

    widths: tuple[int, int]
    xs: list[int]
    ys: list[int]
    doubtful: bool = False

    @property
    def is_pixels(self) -> bool:
        return self.widths == _PIXELS

    @property
    def has_thin_walls(self) -> bool:
        return self.widths[0] != self.widths[1]

    @property
    def cell_size(self) -> int | tuple[int, int]:
        return self.widths if self.has_thin_walls else self.widths[0]

    @property
    def frame(self) -> Frame:
        return Frame.pixels(*self.widths, corner=(self.xs[0], self.ys[0]))

    def covers(self, pixel: Cell) -> bool:
        return self.xs[0] <= pixel[0] < self.xs[-1] and self.ys[0] <= pixel[1] < self.ys[-1]

    def cell(self, pixel: Cell) -> Cell:
        return bisect(self.xs, pixel[0]) - 1, bisect(self.ys, pixel[1]) - 1

    def pixel(self, cell: Cell) -> Cell:
        x, y = self.frame.point(cell)
        return int(x), int(y)

    def sample(self, rows: list[bytes]) -> list[bytes]:
        """Each cell takes the pixel at its centre."""
        if self.is_pixels:
            return rows
        xs, ys = ([(a + b) // 2 for a, b in pairwise(lines)] for lines in (self.xs, self.ys))
        return [_picked(rows[y], xs) for y in ys]

    def cells_of(self, mask: Mask) -> Mask:
        return mask if self.is_pixels else Mask.from_rows(self.sample(mask.rows()))

    def percent_lost(self, rows: list[bytes]) -> int:
        """The share of a mask's pixels that differ from their cell."""
        if self.is_pixels:
            return 0
        columns = [x for x, (a, b) in enumerate(pairwise(self.xs)) for _ in range(b - a)]
        lost, span = 0, slice(self.xs[0], self.xs[-1])
        for cells, (top, bottom) in zip(self.sample(rows), pairwise(self.ys), strict=True):
            redrawn = as_int(_picked(cells, columns))
            lost += sum((redrawn ^ as_int(row[span])).bit_count() for row in rows[top:bottom])
        return 100 * lost // (len(rows) * len(rows[0]))


def find_lattice(rows: list[bytes], given: tuple[int, int] | None, margins: bool = True) -> Lattice:
    """A guess must explain every edge in the picture. In a mask, rows of 0 may be a margin."""
    if given != _PIXELS:
        xs, ys = _edges(rows)
        boxes = [(xs, ys, _EDGES_FOR_A_GUESS)]
        if margins and len(xs) + len(ys) > 4:
            boxes.append((*_without_margins(rows, xs, ys), _EDGES_FOR_A_GUESS_INSIDE_MARGINS))
        for xs, ys, needed in boxes:
            if given is None and min(len(xs), len(ys)) - 2 < needed:
                continue
            bands = [end - start for edges in (xs, ys) for start, end in pairwise(edges)]
            for widths in [given] if given else _likely_widths(bands):
                across, down = _lines(xs[0], xs[-1], widths), _lines(ys[0], ys[-1], widths)
                if set(xs) <= set(across) and set(ys) <= set(down):
                    return Lattice(widths, across, down, not given and _by_chance(widths, bands))
    widths = given or _PIXELS
    # A cell that the picture's edge cuts short still counts.
    xs, ys = ([*_lines(0, size - 1, widths), size] for size in (len(rows[0]), len(rows)))
    return Lattice(widths, xs, ys)


def _picked(row: bytes, places: list[int]) -> bytes:
    return bytes(itemgetter(0, *places)(row))[1:]


def _edges(rows: list[bytes]) -> tuple[list[int], list[int]]:
    """The columns and rows that differ from the one before, between the picture's own edges."""
    width = len(rows[0])
    ys = [y for y, row in enumerate(rows) if y == 0 or row != rows[y - 1]]
    changes = 0
    for y in ys:
        row = as_int(rows[y])
        changes |= row ^ (row >> 8)
    marks = changes.to_bytes(width, "big")
    return [x for x, mark in enumerate(marks) if mark or x == 0] + [width], [*ys, len(rows)]


def _without_margins(
    rows: list[bytes], xs: list[int], ys: list[int]
) -> tuple[list[int], list[int]]:
    left, right = (all(row[side] == ord("0") for row in rows) for side in (0, -1))
    top, bottom = (not rows[side].strip(b"0") for side in (0, -1))
    return _trimmed(xs, left, right), _trimmed(ys, top, bottom)


def _trimmed(edges: list[int], first: bool, last: bool) -> list[int]:
    return edges[1 if first else 0 : -1 if last else None]


def _by_chance(widths: tuple[int, int], bands: list[int]) -> bool:
    wall, corridor = widths
    if wall == corridor:
        return 2 * bands.count(wall) < len(bands)
    return wall == 1 and corridor <= _WIDEST_DOUBTFUL_CORRIDOR


def _likely_widths(bands: list[int]) -> list[tuple[int, int]]:
    size = gcd(*bands)
    likely = []
    # Thin walls alternate with wider corridors. Stripes in a map with cells of one size don't.
    if bands[0] < bands[1] and set(bands) == {bands[0], bands[1]}:
        likely.append((bands[0], bands[1]))
    if size > 1 and size == min(bands):
        likely.append((size, size))
    return likely


def _lines(start: int, end: int, widths: tuple[int, int]) -> list[int]:
    period = sum(widths)
    return sorted([*range(start, end + 1, period), *range(start + widths[0], end + 1, period)])
