"""Draws a pane's cells: the floor or the user's picture, terrain, a shade, and the walls."""

from __future__ import annotations

from collections import defaultdict
from typing import Any, NamedTuple

import vgdcore as vgd
from app.editing.cells import Box
from app.session import Session
from app.ui.browser.colours import Colours
from app.ui.canvas.tiles import BitmapLayer, OutlineLayer
from app.viewing.bitmap import Palette
from app.viewing.overlay import Shade
from app.viewing.readout import CLOSED_OPACITY
from app.viewing.viewport import Viewport
from vgdcore.drawing.ground import tint
from vgdcore.drawing.walls import SHAPED_FROM
from vgdcore.frame import Frame

# What lies under a shade should still show.
_SHADE_OVER_DETAIL = 0.68
# Black and white lines on a transparent picture both show on this, whatever the theme.
_BEHIND_PICTURES = "#d3d7de"


class Picture(NamedTuple):
    """The user's own picture, and the cells that were read from it."""

    image: Any
    cells: bytes


class Ground:
    def __init__(self, session: Session, view: Viewport) -> None:
        self._session, self._document, self._view = session, session.document, view
        self._layers: defaultdict[str, BitmapLayer] = defaultdict(BitmapLayer)
        self._outlines = OutlineLayer()
        # What each layer's tiles were made from, besides the document's cells.
        self._sources: dict[str, tuple[object, str]] = {}
        self._wall_style = ""
        self._has_water = vgd.WATER in self._document.cells
        self._dearest = 0
        self._document.on_cells_changed.append(self._cells_changed)
        self.use(Colours())

    def use(self, colours: Colours) -> None:
        self.colours, self._dearest = colours, 0
        floor, wall, water = (colours[name] for name in ("floor", "wall", "water"))
        settled = _sheer(colours["settled"], _SHADE_OVER_DETAIL)
        self._palettes = colours.palettes | {
            "closed": Palette({vgd.WALL: _sheer(colours["closed"], CLOSED_OPACITY)}),
            "sheer search": Palette({vgd.FRONTIER: colours["frontier"], vgd.SETTLED: settled}),
            "edits": Palette({vgd.FREE + 1: floor, vgd.WALL + 1: wall, vgd.WATER + 1: water}),
        }
        self._layers.clear()

    def _cells_changed(self, box: Box) -> None:
        whole = box == self._document.bounds
        if whole:
            self._has_water = vgd.WATER in self._document.cells
        self._outlines.invalidate(None if whole else box)
        for name in self._layers.keys() & {"walls", "water", "terrain", "edits"}:
            self._layers[name].invalidate(None if whole else box)

    def draw(
        self, pen: Any, ratio: float, pane: int, shade: Shade | None, picture: Picture | None
    ) -> None:
        """The pen's origin is the pane's corner, and its unit is a device pixel."""
        view, document, room = self._view, self._document, self._session.room
        setup, scale = document.setup, view.scale * ratio
        is_shaped = view.scale >= SHAPED_FROM and not picture
        place = [round(n * ratio) for n in (view.x, view.y)]
        place += [round(n * scale) for n in (view.columns, view.rows)]

        def layer(name: str, values: bytes | bytearray, palette: str = "", **how: Any) -> None:
            colours, walls = self._palettes[palette or name], document.cells if is_shaped else None
            self._layers[name].draw(pen, view, ratio, values, colours, walls=walls, **how)

        pen.strokeStyle, pen.lineWidth = self.colours["edge"] + "66", 2
        pen.beginPath()
        pen.rect(*place)
        pen.stroke()
        pen.fillStyle = self.colours["floor"]
        pen.fill()
        if picture and setup.frame:
            _draw_picture(pen, place, scale, picture.image, setup.frame)
            layer("edits", document.cells, unless=picture.cells)
        if document.used_costs and document.costs:
            self._tint_up_to(document.used_costs[-1])
            layer("terrain", document.costs)
        if room:
            self._follow("closed", room)
            layer("closed", room)
        if is_shaped and self._has_water:
            layer("water", document.cells)
        if not is_shaped and not picture:
            layer("walls", document.cells)
        if shade:
            name = f"shade {pane}"
            palette: str = shade.palette
            is_sheer = bool(picture or (document.has_costs and palette != "heat"))
            if is_sheer and palette == "search":
                # Yellow over terrain would pass for another terrain, so the frontier stays solid.
                palette, is_sheer = "sheer search", False
            pen.globalAlpha = _SHADE_OVER_DETAIL if is_sheer else 1
            self._follow(name, shade, palette)
            layer(name, shade.values, palette)
            pen.globalAlpha = 1
        if is_shaped:
            style = "thin" if setup.has_thin_walls else setup.diagonals
            if self._wall_style != style:
                self._wall_style = style
                self._outlines.invalidate()
            pen.fillStyle = self.colours["wall"]
            self._outlines.draw(pen, view, ratio, document.cells, style)

    def _follow(self, name: str, source: object, palette: str = "") -> None:
        before, colours = self._sources.get(name, (None, ""))
        if before is not source or colours != palette:
            self._sources[name] = source, palette
            self._layers[name].invalidate()

    def _tint_up_to(self, dearest: int) -> None:
        if dearest != self._dearest:
            self._dearest, colour = dearest, self.colours["terrain"]
            tints = {cost: _sheer(colour, tint(cost, dearest)) for cost in range(2, dearest + 1)}
            self._palettes["terrain"] = Palette(tints)
            self._layers["terrain"].invalidate()


def _sheer(colour: str, opacity: float) -> str:
    return f"{colour}{round(255 * opacity):02x}"


def _draw_picture(pen: Any, place: list[int], scale: float, image: Any, frame: Frame) -> None:
    """Cells may have two widths in the picture, so it is their centres that are lined up."""
    left, top, right, bottom = map(float, frame.box((0, 0)))
    zoom = scale / float(frame.scale)
    pen.save()
    pen.beginPath()
    pen.rect(*place)
    pen.clip()
    pen.fillStyle = _BEHIND_PICTURES
    pen.fill()
    pen.translate(place[0] + scale / 2, place[1] + scale / 2)
    pen.transform(*((0, zoom, zoom, 0) if frame.swapped else (zoom, 0, 0, zoom)), 0, 0)
    pen.imageSmoothingEnabled, pen.imageSmoothingQuality = zoom < 3, "medium"
    pen.drawImage(image, -(left + right) / 2, -(top + bottom) / 2, image.width, image.height)
    pen.restore()
