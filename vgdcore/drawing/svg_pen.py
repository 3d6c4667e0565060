"""A pen that writes SVG."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from html import escape
from itertools import product
from math import ceil, sqrt

from vgdcore.cells.masks import values_in
from vgdcore.drawing.cell_layers import CellLayer
from vgdcore.drawing.outlines import Spot, cells_outline, wall_outline
from vgdcore.drawing.pen import DIGIT_HEIGHT, Font, OutlinePen, Phrase, Placement, Rect
from vgdcore.drawing.scene import Backdrop, FloorPlan, Track
from vgdcore.drawing.theme import Ink, Theme
from vgdcore.formats.codecs.png import palette_png, pixels_png

# Beyond this, outlines make a file that slide programs choke on, so the cells become a bitmap.
_MAX_OUTLINED_CELLS = 300_000
# A light picture has at most so many cells as outlines, pixels in a bitmap, and turns in a path.
_LIGHT_CELLS, _LIGHT_PIXELS, _LIGHT_TURNS = 2500, 90_000, 2000
# The cells of so wide a square can still be counted in a byte.
_MAX_COUNTED_SIDE = 15
_SHARES = 4
_IS_BLANK, _IS_INKED = b"\xff".ljust(256, b"\0"), b"\0".ljust(256, b"\1")


class SvgPen(OutlinePen):
    """It gathers `elements`. If it `is_light`, they are a small file whatever the maze."""

    def __init__(self, theme: Theme, ratio: float, is_light: bool = False) -> None:
        super().__init__(theme, ratio)
        self.elements: list[str] = []
        self._is_light = is_light

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        # An inner <svg> clips with no id, which could clash with another picture's in a notebook.
        x, y, width, height = numbers = [f"{number:.7g}" for number in rect]
        self.elements.append(
            f'<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{" ".join(numbers)}">'
        )
        yield
        self.elements.append("</svg>")

    def backdrop(self, backdrop: Backdrop, corner: Spot, zoom: float) -> None:
        picture = backdrop.picture
        turn = (0, zoom, zoom, 0) if backdrop.frame.swapped else (zoom, 0, 0, zoom)
        source = pixels_png(picture.rgba, picture.width, picture.height)
        self._image(source, (picture.width, picture.height), _matrix(*turn, *corner), zoom >= 3)

    def cells(self, layer: CellLayer, place: Placement) -> None:
        left, top, right, bottom = place.seen
        count = (right - left) * (bottom - top)
        if count <= 0:
            return
        (codes, columns), inks = layer.codes(place.seen), layer.palette.inks
        corner = place.spot(left, top)
        if count <= (_LIGHT_CELLS if self._is_light else _MAX_OUTLINED_CELLS):
            side = place.scale * (right - left) / columns
            how = f'{_matrix(side, 0, 0, side, *corner)} shape-rendering="crispEdges"'
            for code in filter(None, values_in(codes)):
                outline, paint = cells_outline(codes, columns, code), self._paint(inks[code - 1])
                self.elements.append(f'<path {paint} {how} d="{outline}"/>')
            return
        step = ceil(sqrt(len(codes) / _LIGHT_PIXELS)) if self._is_light else 1
        if step > 1:
            codes, columns, inks = _reduced(codes, columns, inks, step)
        source = palette_png(codes, columns, [bytes(4), *(ink.rgba(self.theme) for ink in inks)])
        where = _matrix(place.scale, 0, 0, place.scale, *corner)
        self._image(source, (right - left, bottom - top), where, step == 1)

    def walls(self, plan: FloorPlan, place: Placement, ink: Ink) -> None:
        where = _matrix(place.scale, 0, 0, place.scale, *place.spot(*place.seen[:2]))
        outline = wall_outline(plan.cells, plan.width, plan.wall_style, place.seen)
        self.elements.append(f'<path class="walls" {self._paint(ink)} {where} d="{outline}"/>')

    def track(
        self, track: Track, place: Placement, ink: Ink, width: float, dashes: Sequence[float] = ()
    ) -> None:
        corners = track.corners
        if self._is_light:
            corners = corners[: -1 : ceil(len(corners) / _LIGHT_TURNS)] + corners[-1:]
        points = ("{:.1f},{:.1f}".format(*place.spot(x + 0.5, y + 0.5)) for x, y in corners)
        how = self._line(ink, width, "round")
        if dashes:
            how += f' stroke-dasharray="{" ".join(f"{length:.2f}" for length in dashes)}"'
        self.elements.append(f'<polyline {how} points="{" ".join(points)}"/>')

    def fill(self, outline: str, ink: Ink) -> None:
        self.elements.append(f'<path {self._paint(ink)} d="{outline}"/>')

    def stroke(self, outline: str, ink: Ink, width: float, ends: str = "round") -> None:
        self.elements.append(f'<path {self._line(ink, width, ends)} d="{outline}"/>')

    def write(self, phrases: Iterable[Phrase], font: Font, ink: Ink) -> None:
        texts = []
        for words, x, y, width in phrases:
            held = f' textLength="{width:.1f}" lengthAdjust="spacingAndGlyphs"' if width else ""
            # Slide programs ignore `dominant-baseline`.
            baseline = y + font.size * DIGIT_HEIGHT / 2
            texts.append(f'<text x="{x:.1f}" y="{baseline:.1f}"{held}>{escape(words)}</text>')
        if texts:
            self.elements.append(
                f'<g font-family="Helvetica, Arial, sans-serif" font-size="{font.size:.4g}" '
                f'font-weight="{font.weight}" {self._paint(ink)} '
                f'text-anchor="{"middle" if font.is_centred else "start"}">{"".join(texts)}</g>'
            )

    def _paint(self, ink: Ink, part: str = "fill") -> str:
        paint = f'{part}="{ink.value(self.theme)}"'
        return paint if ink.opacity == 1 else f'{paint} {part}-opacity="{ink.opacity:g}"'

    def _line(self, ink: Ink, width: float, ends: str) -> str:
        return (
            f'fill="none" {self._paint(ink, "stroke")} stroke-width="{width:.3g}" '
            f'stroke-linecap="{ends}" stroke-linejoin="round"'
        )

    def _image(self, png: bytes, size: tuple[int, int], where: str, is_sharp: bool) -> None:
        style = ' style="image-rendering:pixelated"' if is_sharp else ""
        self.elements.append(
            f'<image width="{size[0]}" height="{size[1]}" preserveAspectRatio="none" {where}'
            f'{style} xlink:href="data:image/png;base64,{b64encode(png).decode()}"/>'
        )


def _matrix(*numbers: float) -> str:
    return f'transform="matrix({" ".join(f"{number:.7g}" for number in numbers)})"'


def _reduced(codes: bytes, width: int, inks: list[Ink], side: int) -> tuple[bytes, int, list[Ink]]:
    """The codes, width and inks of a bitmap in which a pixel stands for a square of cells.

    One cell for each would lose thin walls. So a pixel takes any ink in its square, and where there
    is only one ink, it is as opaque as that ink's share.
    """
    height = len(codes) // width
    columns, rows = ceil(width / side), ceil(height / side)
    offsets = list(product(range(0, side, ceil(side / _MAX_COUNTED_SIDE)), repeat=2))
    pixels, inked = bytes(columns * rows), 0
    for dx, dy in offsets:
        starts = (min(row * side + dy, height - 1) * width for row in range(rows))
        parts = (codes[at + min(dx, width - 1) : at + width : side] for at in starts)
        taken = b"".join(part.ljust(columns, part[-1:]) for part in parts)
        inked += int.from_bytes(taken.translate(_IS_INKED), "big")
        filling = int.from_bytes(pixels.translate(_IS_BLANK), "big") & int.from_bytes(taken, "big")
        pixels = (int.from_bytes(pixels, "big") | filling).to_bytes(len(pixels), "big")
    if len(inks) > 1:
        return pixels, columns, inks
    shares = bytes(ceil(_SHARES * count / len(offsets)) for count in range(len(offsets) + 1))
    pixels = inked.to_bytes(len(pixels), "big").translate(shares.ljust(256))
    colour, opacity = inks[0]
    return pixels, columns, [Ink(colour, opacity * (n + 1) / _SHARES) for n in range(_SHARES)]
