"""A pen that makes pixels, for PNG and GIF, by the standard library alone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist, floor
from operator import itemgetter

from vgdcore.drawing.cell_layers import CellLayer
from vgdcore.drawing.lettering import advance, strokes, text_width
from vgdcore.drawing.outlines import Segment, Spot
from vgdcore.drawing.pen import Font, Pen, Phrase, Placement, Rect
from vgdcore.drawing.raster import Raster, covered_by, quarter
from vgdcore.drawing.scene import Backdrop, FloorPlan, Track
from vgdcore.drawing.theme import Ink, Theme
from vgdcore.drawing.wall_shapes import FILLET_RADIUS, Bar, wall_pieces

# A path with more is too slow to draw smoothly.
_MAX_SMOOTH_CORNERS = 2000
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
# A letter may begin at this many places within a pixel.
_SHIFTS = 3


class PixelPen(Pen):
    """Its `pixels` are RGB, or RGBA if it `has_alpha`, which a backdrop needs."""

    def __init__(
        self, theme: Theme, ratio: float, size: tuple[int, int], has_alpha: bool = False
    ) -> None:
        super().__init__(theme, ratio)
        self._opaque = b"\xff" if has_alpha else b""
        self._raster = Raster(*size, self._colour(Ink("paper")))
        self.pixels = self._raster.pixels

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before, edges = self._raster.bounds, self._edges(rect)
        (left, top), (right, bottom) = map(max, edges[:2], before), map(min, edges[2:], before[2:])
        self._raster.bounds = left, top, right, bottom
        yield
        self._raster.bounds = before

    def backdrop(self, backdrop: Backdrop, corner: Spot, zoom: float) -> None:
        """Copy the picture. It is neither turned nor scaled, so that it stays the user's own."""
        picture, (x, y) = backdrop.picture, self._pixel(corner)
        assert round(zoom * self.ratio, 6) == 1 and self._opaque and not backdrop.frame.swapped
        for row in range(picture.height):
            (span, part), at = self._raster.span(x, y + row, picture.width), row * picture.width
            self.pixels[span] = picture.rgba[4 * (at + part.start) : 4 * (at + part.stop)]

    def cells(self, layer: CellLayer, place: Placement) -> None:
        left, top, right, _ = place.seen
        codes, columns = layer.codes(place.seen)
        x, y = (at * self.ratio for at in place.spot(left, top))
        side = place.scale * self.ratio * (right - left) / columns
        across, down = (pixel_edges(x, side, columns), pixel_edges(y, side, len(codes) // columns))
        owners = [n for n, (begin, end) in enumerate(pairwise(across)) for _ in range(begin, end)]
        spread = itemgetter(*owners, 0)  # one more, as a single index would give no tuple
        glaze = _Glaze([(self._colour(ink), ink.opacity) for ink in layer.palette.inks])
        for number, lines in enumerate(pairwise(down)):
            row = codes[number * columns : (number + 1) * columns]
            if row.count(0) == columns:
                continue
            if round(side, 6) != 1:
                row = bytes(spread(row))
            under = over = bytearray()
            for line in range(*lines):
                span, part = self._raster.span(across[0], line, len(owners))
                if self.pixels[span] != under:
                    under = self.pixels[span]
                    over = glaze.laid_on(under, row[part])
                self.pixels[span] = over

    def walls(self, plan: FloorPlan, place: Placement, ink: Ink) -> None:
        (x, y), side = self._pixel(place.spot(*place.seen[:2])), place.scale * self.ratio
        colour, size = self._colour(ink), round(FILLET_RADIUS * side)
        for piece in wall_pieces(plan.cells, plan.width, plan.wall_style, place.seen):
            left, top = x + round(piece[0] * side), y + round(piece[1] * side)
            if isinstance(piece, Bar):
                edges = left, top, x + round(piece.right * side), y + round(piece.bottom * side)
                self._rounded(edges, [round(radius * side) for radius in piece.radii], colour, 1)
            else:
                mask = quarter(size, 0, -piece.dx, -piece.dy, is_hollow=True)
                corner = left + min(piece.dx, 0) * size, top + min(piece.dy, 0) * size
                self._raster.stamp(*corner, mask, colour, 1)

    def track(
        self, track: Track, place: Placement, ink: Ink, width: float, dashes: Sequence[float] = ()
    ) -> None:
        line = [place.spot(x + 0.5, y + 0.5) for x, y in track.corners]
        if dashes or len(line) <= _MAX_SMOOTH_CORNERS:
            self.lines(_dashed(line, *dashes) if dashes else [line], ink, width)
            return
        colour = self._colour(ink)
        for (x0, y0), (x1, y1) in pairwise(line):
            # A level or upright stretch is one rectangle, and a slanting one is a row of squares.
            count = 1 if x0 == x1 or y0 == y1 else ceil(abs(x1 - x0) * self.ratio)
            dx, dy = (x1 - x0) / count, (y1 - y0) / count
            for step in range(count):
                x, y = x0 + step * dx + min(dx, 0), y0 + step * dy + min(dy, 0)
                rect = x - width / 2, y - width / 2, abs(dx) + width, abs(dy) + width
                self._raster.fill(self._edges(rect), colour)

    def lines(self, lines: Iterable[Sequence[Spot]], ink: Ink, width: float) -> None:
        scaled = ([(x * self.ratio, y * self.ratio) for x, y in line] for line in lines)
        self._raster.spray(covered_by(scaled, width * self.ratio), self._colour(ink), ink.opacity)

    def stripes(self, stripes: Iterable[Segment], ink: Ink, width: float) -> None:
        for left, top, right, bottom in stripes:
            rect = left, top - width / 2, right - left, width
            if left == right:
                rect = left - width / 2, top, width, bottom - top
            self._raster.fill(self._edges(rect), self._colour(ink), ink.opacity)

    def box(self, rect: Rect, radius: float, ink: Ink, edge: float = 0) -> None:
        x, y, width, height = rect
        edges = self._edges((x - edge / 2, y - edge / 2, width + edge, height + edge))
        left, top, right, bottom = edges
        outer = min(
            round((radius + edge / 2) * self.ratio), (right - left) // 2, (bottom - top) // 2
        )
        if not edge:
            self._rounded(edges, [outer] * 4, self._colour(ink), ink.opacity)
            return
        thick = max(round(edge * self.ratio), 1)
        outer = max(outer, thick)
        for side in (
            (left + outer, top, right - outer, top + thick),
            (left + outer, bottom - thick, right - outer, bottom),
            (left, top + outer, left + thick, bottom - outer),
            (right - thick, top + outer, right, bottom - outer),
        ):
            self._raster.fill(side, self._colour(ink), ink.opacity)
        self._corners(edges, [outer] * 4, outer - thick, self._colour(ink), ink.opacity)

    def write(self, phrases: Iterable[Phrase], font: Font, ink: Ink) -> None:
        size, colour = font.size * self.ratio, self._colour(ink)
        for words, x, y, _ in phrases:
            x, y = x * self.ratio, round(y * self.ratio)
            if font.is_centred:
                x -= text_width(words, size) / 2
            for sign in words:
                whole, shift = divmod(round(x * _SHIFTS), _SHIFTS)
                left, top, mask = _glyph(sign, size, font.weight, shift)
                self._raster.stamp(whole + left, y + top, mask, colour, ink.opacity)
                x += advance(sign, size)

    def _colour(self, ink: Ink) -> bytes:
        return ink.rgb(self.theme) + self._opaque

    def _pixel(self, spot: Spot) -> tuple[int, int]:
        return _nearest(spot[0] * self.ratio), _nearest(spot[1] * self.ratio)

    def _edges(self, rect: Rect) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of a rectangle, in whole real pixels."""
        x, y, width, height = (length * self.ratio for length in rect)
        return _nearest(x), _nearest(y), _nearest(x + width), _nearest(y + height)

    def _rounded(
        self, edges: tuple[int, int, int, int], radii: list[int], colour: bytes, opacity: float
    ) -> None:
        """Fill a rectangle whose corners have these radii, clockwise from the top left."""
        (left, top, right, bottom), (a, b, c, d) = edges, radii
        for y, end in pairwise(sorted({top, top + a, top + b, bottom - c, bottom - d, bottom})):
            first = left + (a if y < top + a else d if y >= bottom - d else 0)
            last = right - (b if y < top + b else c if y >= bottom - c else 0)
            self._raster.fill((first, y, last, end), colour, opacity)
        self._corners(edges, radii, 0, colour, opacity)

    def _corners(
        self, edges: Sequence[int], radii: list[int], inner: int, colour: bytes, opacity: float
    ) -> None:
        left, top, right, bottom = edges
        for radius, (dx, dy) in zip(radii, _CORNERS, strict=True):
            if radius:
                x, y = left if dx < 0 else right - radius, top if dy < 0 else bottom - radius
                self._raster.stamp(x, y, quarter(radius, inner, dx, dy), colour, opacity)


def pixel_edges(start: float, side: float, count: int) -> list[int]:
    """The pixels at which each of some equal stretches begins, and at which the last one ends."""
    return [_nearest(start + side * number) for number in range(count + 1)]


def _nearest(length: float) -> int:
    """The nearest whole number. Halves all go up, so that equal lengths stay equal."""
    return floor(length + 0.5001)


class _Glaze:
    """Lays colours, each with its opacity, on rows of pixels. Code 0 leaves a pixel as it is."""

    def __init__(self, inks: Sequence[tuple[bytes, float]]) -> None:
        self._depth = len(inks[0][0])
        self._opacities = [0, *(opacity for _, opacity in inks)]
        # For each channel, what a code adds; for each opacity, its codes and what it leaves.
        self._added = [
            bytes([0, *(round(colour[channel] * opacity) for colour, opacity in inks)]).ljust(256)
            for channel in range(self._depth)
        ]
        self._left = [
            (
                bytes(255 if each == opacity else 0 for each in self._opacities).ljust(256),
                bytes(int(level * (1 - opacity)) for level in range(256)),
            )
            for opacity in set(self._opacities) - {1}
        ]
        self._on_level = lru_cache(self._table_on_level)

    def laid_on(self, under: bytearray, codes: bytes) -> bytearray:
        over = bytearray(under)
        for channel, added in enumerate(self._added):
            levels = under[channel :: self._depth]
            if not levels:
                break
            if levels.count(levels[0]) == len(levels):
                over[channel :: self._depth] = codes.translate(self._on_level(channel, levels[0]))
                continue
            total = int.from_bytes(codes.translate(added), "big")
            for has_it, faded in self._left:
                mask = int.from_bytes(codes.translate(has_it), "big")
                total += mask & int.from_bytes(levels.translate(faded), "big")
            over[channel :: self._depth] = total.to_bytes(len(levels), "big")
        return over

    def _table_on_level(self, channel: int, level: int) -> bytes:
        """What each code makes of a channel that is the same all along a row, as the floor's is."""
        inks = zip(self._added[channel], self._opacities, strict=False)
        return bytes(added + int(level * (1 - opacity)) for added, opacity in inks).ljust(256)


def _dashed(line: Sequence[Spot], dash: float, gap: float) -> Iterator[list[Spot]]:
    """The straight pieces of a line's dashes."""
    travelled = 0.0
    for start, end in pairwise(line):
        length, period = dist(start, end), dash + gap
        for number in range(int(travelled / period), ceil((travelled + length) / period)):
            begin = number * period - travelled
            if length and begin + dash > 0:
                shares = max(begin, 0) / length, min(begin + dash, length) / length
                (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
                yield [(x + dx * share, y + dy * share) for share in shares]
        travelled += length


@lru_cache(1024)
def _glyph(sign: str, size: float, weight: int, shift: int) -> tuple[int, int, list[bytes]]:
    """The left and top of a sign's mask, and the mask."""
    lines = [[(x + shift / _SHIFTS, y) for x, y in line] for line in strokes(sign, size)]
    coverage = covered_by(lines, size * (0.035 + weight / 8000))
    if not coverage:
        return 0, 0, []
    across, down = (range(min(axis), max(axis) + 1) for axis in zip(*coverage, strict=True))
    mask = [bytes(round(255 * min(coverage.get((x, y), 0), 1)) for x in across) for y in down]
    return across[0], down[0], mask
