"""A maze that is typed, or drawn in dots: each character stands for a whole cell.

As drawn, its walls would have a way between any two characters. So the cells are filled in.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from itertools import groupby, pairwise, product
from math import ceil, floor
from operator import itemgetter
from statistics import median_low
from typing import NamedTuple

from vgdcore.formats.pictures.blobs import blobs_of
from vgdcore.formats.pictures.channels import (
    Channels,
    Rgb,
    distance,
    median_colour,
    widest_difference,
)
from vgdcore.formats.pictures.hues import name_of
from vgdcore.formats.pictures.mask import Mask, rows_of
from vgdcore.formats.pictures.outer_wall import is_too_fine
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.formats.pictures.ruling import CellMarks, Redrawn, even_steps
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job, Progress

_FEWEST_LINES = 5
_SMALLEST_GLYPH = 4
_LEAST_OF_THE_BORDER = 0.7
# The share of its ink by which one character may differ from place to place.
_SAME_GLYPH = 0.6
_OTHER_COLOUR = 80
# Neither of these says which end it is.
_FOR_A_LETTER = ((255, 0, 255), (255, 255, 0))


class _Glyph(NamedTuple):
    """What one cell has: the `bold` part of its ink, and the `area` and mean `colour` of all.

    Its `weight` is the sum of its ink, which is the same wherever it falls between pixels.
    """

    bold: Mask
    area: int
    colour: Rgb
    weight: int

    @property
    def kind(self) -> CellMarks:
        is_solid = self.bold.hull() == self.bold and 2 * self.bold.area > self.bold.bounds().area
        return "dots" if is_solid else "characters"

    def is_like(self, usual: _Glyph) -> bool:
        shifted = (self.bold.moved(*by).bits for by in product((-1, 0, 1), repeat=2))
        unlike = min((bits ^ usual.bold.bits).bit_count() for bits in shifted)
        is_as_heavy = 5 * abs(self.weight - usual.weight) < usual.weight
        return is_as_heavy and unlike < _SAME_GLYPH * usual.bold.area

    def is_paint(self, usual: _Glyph) -> bool:
        is_apart = widest_difference(self.colour, usual.colour) > _OTHER_COLOUR
        return is_apart and bool(name_of(self.colour)) and 2 * self.area > usual.area

    def is_blank(self, usual: _Glyph) -> bool:
        """Whether it is a space or a full stop, but for a sliver of the character beside it."""
        core = self.bold.without_border()
        short, long = sorted(core.bounds().sides)
        is_a_dot = long <= min(short + 1, min(core.box.sides) / 2)
        return is_a_dot and 3 * core.area < usual.bold.area


def filled_in(channels: Channels, paper: Rgb) -> Job[Redrawn | None]:
    """The picture in solid cells, or None unless it is rows and columns of one character."""
    values = channels.contrast_with(paper).values
    depths = sorted(values[at] for at in channels.places())
    deepest = depths[-1 - len(depths) // 200]
    filled = yield from _filled_in(channels, paper, deepest)
    # A caption or a title may be far bolder than the walls.
    usual = median_low([depth for depth in depths if 3 * depth >= deepest])
    if not filled and 4 * usual <= 3 * deepest:
        return (yield from _filled_in(channels, paper, usual))
    return filled


def _filled_in(channels: Channels, paper: Rgb, depth: int) -> Job[Redrawn | None]:
    contrast = channels.contrast_with(paper)
    # The walls of any other maze leave no row blank. Nor does a trail, but it is paler.
    if len(lines_of(contrast.above(depth * 3 / 4))) < _FEWEST_LINES:
        return None
    if is_too_fine(bold := contrast.above(depth / 2)):
        return None
    blobs = yield from blobs_of(bold.without_pinches())
    boxes = [blob.box for blob in blobs if min(blob.box.sides) >= _SMALLEST_GLYPH]
    if len(boxes) < 2 * _FEWEST_LINES:
        return None
    [((width, height), _)] = Counter(box.sides for box in boxes).most_common(1)
    lone = [box for box in boxes if widest_difference(box.sides, (width, height)) <= 1]
    centres = bold.with_pixels(box.centre for box in lone).grown(1)
    across, down = (
        even_steps(_middles([b"1" in line for line in lines]))
        for lines in (centres.columns(), centres.rows())
    )
    if not (across and down and height < down[1]):
        return None
    ink = median_colour(channels.sample(bold & centres.grown(width // 2)) or [paper])
    # Characters that touch along a row stand alone only in the upright walls, a few columns apart.
    for parts in range(min(int(across[1] / (width - 1)), 4), 0, -1):
        xs, ys = _edges(across[0], across[1] / parts, bold.width), _edges(*down, bold.height)
        cells = {
            (x, y): PixelBox(left, top, right, bottom)
            for y, (top, bottom) in enumerate(pairwise(ys))
            for x, (left, right) in enumerate(pairwise(xs))
        }
        glyphs = yield from _glyphs_in(cells, channels, paper, depth)
        if (usual := _usual(glyphs)) and (colours := _colours_of(glyphs, usual, paper, ink)):
            fills = {cells[at]: colour for at, colour in colours.items()}
            field = min(fills).joined(max(fills))
            return Redrawn(_painted(channels, paper, fills), field, usual.kind, _rgb(ink))
    return None


def is_text(ink: Mask) -> Job[bool]:
    """Whether nearly all of it is strokes, in evenly spaced lines with blank rows between."""
    middles = lines_of(ink)
    if len(middles) < _FEWEST_LINES or not (steps := even_steps(middles)) or is_too_fine(ink):
        return False
    blobs = yield from blobs_of(ink.without_pinches())
    small = [
        each for each in blobs if each.size >= _SMALLEST_GLYPH and each.box.sides[1] < steps[1]
    ]
    strokes = {blob for blob in small if 3 * blob.area < 2 * blob.box.area}
    if len(strokes) > len(middles):
        # Bars such as | and - count beside other characters.
        strokes |= {blob for blob in small if 2 * min(blob.box.sides) < blob.size < steps[1]}
    is_most = 3 * sum(blob.area for blob in strokes) > 2 * ink.area
    return is_most and len(strokes) > 2 * len(middles)


def lines_of(ink: Mask) -> list[float]:
    """The middle of each band of ink that lies between blank rows."""
    return _middles(list(map(bool, ink.numbers())))


def _middles(are_inked: list[bool]) -> list[float]:
    bands = groupby(range(len(are_inked)), are_inked.__getitem__)
    runs = (list(run) for is_inked, run in bands if is_inked)
    return [(run[0] + run[-1] + 1) / 2 for run in runs]


def _edges(middle: float, pitch: float, size: int) -> list[int]:
    """Where the cells meet. One that the picture's edge cuts a little short still counts."""
    first = middle - pitch / 2
    steps = range(ceil(-first / pitch - 1 / 3), floor((size - first) / pitch + 1 / 3) + 1)
    return [min(max(floor(first + step * pitch), 0), size) for step in steps]


def _glyphs_in(
    cells: dict[Cell, PixelBox], channels: Channels, paper: Rgb, depth: int
) -> Job[dict[Cell, _Glyph]]:
    contrast, width = channels.contrast_with(paper), channels.width
    bold, pale = (contrast.above(depth / part).rows() for part in (2, 4))
    # Masks of one size can be compared, though the cells differ by a pixel.
    widest, tallest = map(max, zip(*(box.sides for box in cells.values()), strict=True))
    planes = [rows_of(plane, width) for plane in (contrast.values, *channels.planes)]
    glyphs = {}
    for (x, y), box in cells.items():
        if x == 0:
            yield Progress(box.top, channels.height)
        lines, span = slice(box.top, box.bottom), slice(box.left, box.right)
        cut = itemgetter(span)
        area = b"".join(map(cut, pale[lines])).count(b"1")
        rows = [row[span].ljust(widest, b"0") for row in bold[lines]]
        rows += [b"0" * widest] * (tallest - len(rows))
        # The coloured fringes of a screen's letters cancel out in the mean.
        weight, *totals = (sum(b"".join(map(cut, plane[lines]))) for plane in planes)
        means = (
            own + (total - own * box.area) // max(area, 1)
            for own, total in zip(paper, totals, strict=True)
        )
        colour = tuple(min(max(mean, 0), 255) for mean in means)
        glyphs[x, y] = _Glyph(Mask.from_rows(rows), area, colour, weight)
    return glyphs


def _usual(glyphs: dict[Cell, _Glyph]) -> _Glyph | None:
    counts = Counter(glyphs.values())
    # A cell that is mostly ink is a block, or part of a title bar.
    sparse = (glyph for glyph in counts if 0 < 2 * glyph.bold.area < glyph.bold.box.area)
    return max(sparse, key=lambda glyph: counts[glyph] * glyph.bold.area, default=None)


def _colours_of(
    glyphs: dict[Cell, _Glyph], usual: _Glyph, paper: Rgb, ink: Rgb
) -> dict[Cell, Rgb] | None:
    """The colour that fills each cell of the maze, or None if these glyphs make no maze."""
    kinds = set(glyphs.values())
    painted = {glyph for glyph in kinds if glyph.is_paint(usual)}
    alike = {glyph for glyph in kinds if glyph.is_like(usual)} - painted
    columns, rows = max(glyphs)
    layout = Mask(columns + 1, rows + 1)
    marked = layout.with_pixels(at for at, glyph in glyphs.items() if glyph in alike)
    lines = marked | layout.with_pixels(at for at, glyph in glyphs.items() if glyph in painted)
    # A heading or a prompt may have a lone character that looks the same.
    field = marked.without_crumbs().bounds()
    if not _are_a_mazes_lines(lines.cropped(field)):
        return None
    hues = defaultdict[str, list[Rgb]](list)
    for glyph in painted:
        hues[name_of(glyph.colour)].append(glyph.colour)
    fills = dict.fromkeys(alike, ink)
    fills |= {glyph: median_colour(hues[name_of(glyph.colour)]) for glyph in painted}
    colours, letters = dict[Cell, Rgb](), list[Cell]()
    for at in product(range(field.left, field.right), range(field.top, field.bottom)):
        glyph = glyphs[at]
        colours[at] = fills.get(glyph, paper)
        if not (glyph in fills or glyph.is_blank(usual)):
            letters.append(at)
    # Two letters are the ends. Any more might be walls of another kind.
    spot = max(_FOR_A_LETTER, key=lambda own: min(distance(own, _rgb(c)) for c in (paper, ink)))
    return colours | dict.fromkeys(letters, spot) if len(letters) <= 2 else None


def _are_a_mazes_lines(cells: Mask) -> bool:
    """Whether they go round the rest and fill no field, as pillars or the dots of a grid would."""
    border = ~cells.filled(cells.box.grown(-1))
    goes_round = (cells & border).area >= _LEAST_OF_THE_BORDER * border.area
    is_lines = 4 * cells.without_border().wide_parts(1).area < cells.area
    return min(cells.box.sides) >= _FEWEST_LINES and goes_round and is_lines


def _painted(channels: Channels, paper: Rgb, cells: dict[PixelBox, Rgb]) -> Channels:
    width = channels.width
    planes = [bytearray([own]) * (width * channels.height) for own in _rgb(paper)]
    for (left, top, right, bottom), colour in cells.items():
        for plane, own in zip(planes, _rgb(colour), strict=True):
            row = bytes([own]) * (right - left)
            for line in range(top, bottom):
                plane[line * width + left : line * width + right] = row
    return Channels(list(map(bytes, planes)), width)


def _rgb(colour: Rgb) -> Rgb:
    return (colour * 3)[:3]
