"""A pen that draws on a canvas. It makes no call into JavaScript for each cell of a large maze."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from weakref import WeakKeyDictionary

import js

import vgdcore as vgd
from app.ui.canvas.tile_cache import TileCache
from vgdcore.drawing.cell_layers import CellLayer
from vgdcore.drawing.outlines import Spot, wall_outline
from vgdcore.drawing.pen import DIGIT_HEIGHT, Font, OutlinePen, Phrase, Placement, Rect
from vgdcore.drawing.scene import Backdrop, FloorPlan, Track
from vgdcore.drawing.theme import Ink, Theme
from vgdcore.drawing.wall_shapes import Area

_FONT = "Inter, system-ui, sans-serif"
# In cells.
_BITMAP_SIDE, _OUTLINE_SIDE = 256, 16
# On iOS a larger canvas stays blank.
_MAX_CANVAS_PIXELS = 4096 * 4096


class CanvasPen(OutlinePen):
    """It keeps what it has drawn as tiles, so it must be told of cells that change in place."""

    def __init__(self, context: Any, theme: Theme, ratio: float) -> None:
        super().__init__(theme, ratio)
        self._context = context
        self._tiles: defaultdict[str, TileCache] = defaultdict(TileCache)
        self._tracks: WeakKeyDictionary[Track, Any] = WeakKeyDictionary()
        self._picture: tuple[vgd.Picture | None, dict[int, Any]] = None, {}

    def cells_changed(self, area: Area) -> None:
        for tiles in self._tiles.values():
            tiles.invalidate(area)

    def begin(self) -> None:
        """Set the canvas up for this pen. A change of its size undoes that."""
        self._context.setTransform(self.ratio, 0, 0, self.ratio, 0, 0)
        self._context.lineJoin = "round"

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        context = self._context
        context.save()
        context.beginPath()
        context.rect(*(round(length * self.ratio) / self.ratio for length in rect))
        context.clip()
        try:
            yield
        finally:
            context.restore()

    def backdrop(self, backdrop: Backdrop, corner: Spot, zoom: float) -> None:
        picture, context = backdrop.picture, self._context
        if self._picture[0] is not picture:
            self._picture = picture, _bands_of(picture)
        context.save()
        turn = (0, zoom, zoom, 0) if backdrop.frame.swapped else (zoom, 0, 0, zoom)
        context.transform(*turn, *corner)
        context.imageSmoothingEnabled = zoom * self.ratio < 3
        context.imageSmoothingQuality = "medium"
        for top, band in self._picture[1].items():
            context.drawImage(band, 0, top)
        context.restore()

    def cells(self, layer: CellLayer, place: Placement) -> None:
        # Far out, cells are skipped until each one that is drawn covers half a pixel.
        step, context = 1, self._context
        while step * place.scale * self.ratio < 0.5:
            step *= 2

        def bitmap(area: Area, canvas: Any) -> Any:
            codes, columns = layer.codes(area, step)
            return _canvas_of(layer.palette.rgba(codes, self.theme), columns, canvas)

        tiles, size = self._tiles[layer.name], (layer.width, len(layer.values) // layer.width)
        tiles.follow(layer.values, layer.palette, layer.walls, layer.unless)
        context.resetTransform()
        context.imageSmoothingEnabled = place.scale * self.ratio < 2
        for tile, _, rect in tiles.seen(place, self.ratio, size, _BITMAP_SIDE * step, bitmap):
            context.drawImage(tile, *rect)
        self.begin()

    def walls(self, plan: FloorPlan, place: Placement, ink: Ink) -> None:
        def outline(area: Area, _: Any) -> Any:
            return js.Path2D.new(wall_outline(plan.cells, plan.width, plan.wall_style, area))

        context, tiles = self._context, self._tiles[f"{plan.wall_style} walls"]
        tiles.follow(plan.cells)
        context.fillStyle = self._style(ink)
        seen = tiles.seen(place, self.ratio, (plan.width, plan.height), _OUTLINE_SIDE, outline)
        for tile, (left, top, right, bottom), (x, y, width, height) in seen:
            context.setTransform(width / (right - left), 0, 0, height / (bottom - top), x, y)
            context.fill(tile)
        self.begin()

    def track(
        self, track: Track, place: Placement, ink: Ink, width: float, dashes: Sequence[float] = ()
    ) -> None:
        context, scale = self._context, place.scale
        if track not in self._tracks:
            self._tracks[track] = js.Path2D.new(track.outline)
        context.save()
        context.transform(scale, 0, 0, scale, *place.spot(0.5, 0.5))
        if dashes:
            context.setLineDash(js.Array.of(*(length / scale for length in dashes)))
        self._stroke(self._tracks[track], ink, width / scale, "round")
        context.restore()

    def fill(self, outline: str, ink: Ink) -> None:
        self._context.fillStyle = self._style(ink)
        self._context.fill(js.Path2D.new(outline))

    def stroke(self, outline: str, ink: Ink, width: float, ends: str = "round") -> None:
        self._stroke(js.Path2D.new(outline), ink, width, ends)

    def write(self, phrases: Iterable[Phrase], font: Font, ink: Ink) -> None:
        context, drop = self._context, font.size * DIGIT_HEIGHT / 2
        context.font, context.fillStyle = f"{font.weight} {font.size}px {_FONT}", self._style(ink)
        context.textAlign = "center" if font.is_centred else "left"
        fill_text = context.fillText
        for words, x, y, width in phrases:
            if width:
                fill_text(words, x, y + drop, width)
            else:
                fill_text(words, x, y + drop)

    def _stroke(self, path: Any, ink: Ink, width: float, ends: str) -> None:
        context = self._context
        context.strokeStyle, context.lineWidth, context.lineCap = self._style(ink), width, ends
        context.stroke(path)

    def _style(self, ink: Ink) -> str:
        return "#" + ink.rgba(self.theme).hex()


def _bands_of(picture: vgd.Picture) -> dict[int, Any]:
    """Canvases that hold a picture between them, by their top rows."""
    rows, row_bytes = max(_MAX_CANVAS_PIXELS // picture.width, 1), 4 * picture.width
    return {
        top: _canvas_of(picture.rgba[top * row_bytes : (top + rows) * row_bytes], picture.width)
        for top in range(0, picture.height, rows)
    }


def _canvas_of(rgba: bytes | bytearray, columns: int, canvas: Any = None) -> Any:
    """A canvas that holds these pixels: a new one, or the one given."""
    rows = len(rgba) // (4 * columns)
    image = js.ImageData.new(columns, rows)
    image.data.assign(rgba)
    if canvas is None:
        canvas = js.OffscreenCanvas.new(columns, rows)
    elif (canvas.width, canvas.height) != (columns, rows):
        canvas.width, canvas.height = columns, rows
    canvas.getContext("2d").putImageData(image, 0, 0)
    return canvas
