"""Large layers of cells, drawn from square tiles that are made when first seen.

An edit remakes only the tiles that it touches, and no tile outgrows what a canvas can hold.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import js

from app.editing.cells import Box
from app.viewing.bitmap import Palette, differences, sample
from app.viewing.viewport import Viewport
from vgdcore.drawing.ground import quartered
from vgdcore.drawing.outlines import wall_outline

_BITMAP_SIDE = 256
_OUTLINE_SIDE = 16
_MAX_TILES = 160
_MAX_CELLS_AS_SHAPES = 60_000


def path_of(data: str) -> Any:
    """A canvas's path, which keeps the text that a pen writing SVG needs."""
    path = js.Path2D.new(data)
    path.data = data
    return path


def bitmap_of(values: bytes, columns: int, palette: Palette, canvas: Any = None) -> Any:
    """Paint a canvas, a new one by default, with one pixel a value."""
    return canvas_of(palette.rgba(values), columns, len(values) // columns, canvas)


def canvas_of(rgba: bytes | bytearray, columns: int, rows: int, canvas: Any = None) -> Any:
    image = js.ImageData.new(columns, rows)
    image.data.assign(rgba)
    if canvas is None:
        canvas = js.OffscreenCanvas.new(columns, rows)
    elif (canvas.width, canvas.height) != (columns, rows):
        canvas.width, canvas.height = columns, rows
    canvas.getContext("2d").putImageData(image, 0, 0)
    return canvas


class _Tiles:
    def __init__(self) -> None:
        self._tiles: dict[tuple[Box, int], Any] = {}
        self._stale: set[tuple[Box, int]] = set()

    def invalidate(self, changed: Box | None = None) -> None:
        """A wall's shape depends on its neighbours, so tiles that only border the box go too."""
        self._stale |= {
            (box, side)
            for box, side in self._tiles
            if changed is None
            or (
                box.left <= changed.right
                and changed.left <= box.right
                and box.top <= changed.bottom
                and changed.top <= box.bottom
            )
        }

    def _is_fresh(self, key: tuple[Box, int]) -> bool:
        return key in self._tiles and key not in self._stale

    def _keep(self, key: tuple[Box, int], tile: Any) -> None:
        self._tiles[key] = tile
        self._stale.discard(key)

    def _visible(
        self, view: Viewport, ratio: float, side: int
    ) -> Iterator[tuple[Box, tuple[int, int, int, int]]]:
        """Each tile in view, and where it goes in whole device pixels, so that no seam shows."""
        seen, scale = view.visible(), view.scale * ratio
        x, y = view.x * ratio, view.y * ratio
        boxes = [
            Box(left, top, min(left + side, view.columns), min(top + side, view.rows))
            for top in range(seen.top - seen.top % side, seen.bottom, side)
            for left in range(seen.left - seen.left % side, seen.right, side)
        ]
        if len(self._tiles) > _MAX_TILES + len(boxes):
            wanted = self._tiles.keys() & {(box, side) for box in boxes}
            self._tiles = {key: self._tiles[key] for key in wanted}
            self._stale &= wanted
        for box in boxes:
            left, top = round(x) + round(box.left * scale), round(y) + round(box.top * scale)
            right, bottom = (
                round(x) + round(box.right * scale),
                round(y) + round(box.bottom * scale),
            )
            yield box, (left, top, max(right - left, 1), max(bottom - top, 1))


class BitmapLayer(_Tiles):
    _parts = 1

    def draw(
        self,
        pen: Any,
        view: Viewport,
        ratio: float,
        values: bytes | bytearray,
        palette: Palette,
        unless: bytes | None = None,
        walls: bytearray | None = None,
    ) -> None:
        """With `unless`, only the cells that differ from those are drawn, as value + 1.

        Given the cells whose `walls` will be drawn with a shape, the layer goes on behind them.
        """
        parts = 2 if walls else 1
        if parts != self._parts:
            self._parts = parts
            self.invalidate()

        def pixels_in(box: Box, step: int) -> bytes:
            pixels = sample(values, view.columns, box, step)
            if unless:
                return differences(pixels, sample(unless, view.columns, box, step))
            if walls:
                return quartered(pixels, sample(walls, view.columns, box, 1), box.right - box.left)
            return pixels

        left, top, right, bottom = seen = view.visible()
        if hasattr(pen, "draw_cells") and (right - left) * (bottom - top) <= _MAX_CELLS_AS_SHAPES:
            scale = view.scale * ratio
            pen.save()
            pen.transform(scale, 0, 0, scale, round(view.x * ratio), round(view.y * ratio))
            pen.translate(left, top)
            pen.scale(1 / parts, 1 / parts)
            pen.draw_cells(pixels_in(seen, 1), parts * (right - left), palette)
            pen.restore()
            return
        # Far out, cells are skipped until each one that is drawn covers half a pixel.
        step = 1
        while step * view.scale * ratio < 0.5:
            step *= 2
        pen.imageSmoothingEnabled = view.scale * ratio < 2
        for box, place in self._visible(view, ratio, _BITMAP_SIDE * step):
            key = box, _BITMAP_SIDE * step
            if not self._is_fresh(key):
                columns = parts * len(range(box.left, box.right, step))
                pixels = pixels_in(box, step)
                self._keep(key, bitmap_of(pixels, columns, palette, self._tiles.get(key)))
            pen.drawImage(self._tiles[key], *place)


class OutlineLayer(_Tiles):
    def draw(self, pen: Any, view: Viewport, ratio: float, cells: bytearray, style: str) -> None:
        for box, (x, y, width, height) in self._visible(view, ratio, _OUTLINE_SIDE):
            key = box, _OUTLINE_SIDE
            if not self._is_fresh(key):
                self._keep(key, path_of(wall_outline(cells, view.columns, style, box)))
            pen.save()
            pen.transform(
                width / (box.right - box.left), 0, 0, height / (box.bottom - box.top), x, y
            )
            pen.fill(self._tiles[key])
            pen.restore()
