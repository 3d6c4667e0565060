"""Draws one pane: the maze, and an overlay on it."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary

import js

import vgdcore as vgd
from app.editing.cells import Box
from app.session import Session
from app.ui.browser import dom
from app.ui.browser.colours import FONT, Colours
from app.ui.canvas.ground import Ground, Picture
from app.ui.canvas.labels import DETAILED_FROM, LABELLED_FROM, draw_costs, draw_labels
from app.ui.canvas.tiles import path_of
from app.viewing.overlay import Line, Mark, Overlay
from app.viewing.viewport import Viewport
from vgdcore.drawing.outlines import grid_lines

# CSS pixels a cell, from which each detail is drawn.
_LINED_FROM, _COSTS_FROM = 10, 24


class Painter:
    def __init__(self, session: Session, view: Viewport) -> None:
        self.picture: Picture | None = None
        self._document, self._view = session.document, view
        self._ground = Ground(session, view)
        self._paths: WeakKeyDictionary[Line, Any] = WeakKeyDictionary()
        self._pen: Any = None

    @property
    def colours(self) -> Colours:
        return self._ground.colours

    def change_theme(self) -> None:
        self._ground.use(Colours())

    def draw(
        self, pen: Any, ratio: float, pane: int, overlay: Overlay, cursor: Box | None = None
    ) -> None:
        """The pen's origin is the pane's corner, and `ratio` of its units make a CSS pixel."""
        self._pen, view = pen, self._view
        self._ground.draw(pen, ratio, pane, overlay.shade, self.picture)
        pen.translate(round(view.x * ratio), round(view.y * ratio))
        pen.scale(ratio, ratio)
        if view.scale >= _LINED_FROM and not self.picture:
            self._draw_grid_lines(ratio)
        pen.lineCap = pen.lineJoin = "round"
        is_labelled = bool(overlay.labels) and view.scale >= LABELLED_FROM
        if self._document.has_costs and view.scale >= _COSTS_FROM and not is_labelled:
            draw_costs(pen, view, self.colours, self._document)
        if self._document.setup.body:
            self._draw_bodies()
        is_heat = overlay.shade is not None and overlay.shade.palette == "heat"
        # A search's values fill every cell that the path crosses. A heat map's are in just one.
        makes_way = is_labelled and not is_heat and view.scale >= DETAILED_FROM
        for line in overlay.lines:
            self._draw_line(line, 0.6 if makes_way else 1)
        if is_labelled:
            is_busy = is_heat or self.picture is not None
            draw_labels(pen, view, self.colours, overlay, on_plates=is_busy)
        if self._document.setup.goals:
            self._draw_other_goals()
        for mark in overlay.marks:
            self._draw_mark(mark)
        self._draw_endpoints(overlay if makes_way else Overlay())
        if cursor:
            self._draw_cursor(cursor)

    def _draw_grid_lines(self, ratio: float) -> None:
        scale, width = self._view.scale, max(1, round(ratio * 0.6))

        def sharp(place: float) -> float:
            return (round(place * scale * ratio) + width % 2 / 2) / ratio

        lines = [
            "M{} {}L{} {}".format(*map(sharp, ends))
            for ends in grid_lines(self._view.visible(), self._document.setup.has_thin_walls)
        ]
        self._pen.strokeStyle, self._pen.lineWidth = self.colours["wall"] + "40", width / ratio
        self._pen.stroke(path_of("".join(lines)))

    def _draw_bodies(self) -> None:
        pen, scale, setup = self._pen, self._view.scale, self._document.setup
        radius, side = float(setup.body.radius) * scale, setup.body.size * scale
        for cell, name in ((setup.goal, "goal"), (setup.start, "start")):
            if cell is not None:
                x, y = cell[0] * scale, cell[1] * scale
                pen.beginPath()
                if radius:
                    _circle(pen, x + scale / 2, y + scale / 2, radius)
                else:
                    pen.roundRect(x, y, side, side, scale / 6)
                pen.fillStyle, pen.strokeStyle = self.colours[name] + "33", self.colours[name]
                pen.lineWidth = 2
                pen.fill()
                pen.stroke()

    def _draw_line(self, line: Line, boldness: float) -> None:
        pen, scale = self._pen, self._view.scale
        if line not in self._paths:
            self._paths[line] = path_of(line.outline)
        width = boldness * max(2.6, min(scale * 0.36, 2 + scale * 0.17)) / scale
        pen.save()
        pen.transform(scale, 0, 0, scale, scale / 2, scale / 2)
        if line.style == "shortest":
            pen.strokeStyle, pen.lineWidth = self.colours["floor"], width + 2 / scale
            pen.stroke(self._paths[line])
            pen.strokeStyle, pen.lineWidth = self.colours["path"], width
        else:
            pen.setLineDash(js.Array.of(width * 1.3, width * 1.9))
            pen.strokeStyle, pen.lineWidth = self.colours["other"], width * 0.85
        pen.stroke(self._paths[line])
        pen.restore()

    def _draw_other_goals(self) -> None:
        scale, (left, top, right, bottom) = self._view.scale, self._view.visible()
        side = min(max(scale * 0.5, 6), 30)
        squares = (
            f"M{(x + 0.5) * scale - side / 2} {(y + 0.5) * scale - side / 2}h{side}v{side}h-{side}z"
            for x, y in self._document.setup.goals
            if left <= x < right and top <= y < bottom and self._document.is_free((x, y))
        )
        self._pen.strokeStyle, self._pen.lineWidth = self.colours["goal"], 2
        self._pen.stroke(path_of("".join(squares)))

    def _draw_endpoints(self, makes_way_for: Overlay) -> None:
        """A disc and a square with letters, so that colour is not what tells them apart."""
        pen, scale, setup = self._pen, self._view.scale, self._document.setup
        pen.textAlign, pen.textBaseline = "center", "middle"
        pen.strokeStyle, pen.lineWidth = self.colours["floor"], 3.5
        for cell, name, letter, roundness in (
            (setup.goal, "goal", vgd.Message("G"), 0.35),
            (setup.start, "start", vgd.Message("S"), 1),
        ):
            if cell is not None:
                in_corner = makes_way_for.labels and makes_way_for.labels(cell)
                radius = 9 if in_corner else min(max(scale * 0.42, 9), 26)
                x, y = (at * scale + (radius / 2 if in_corner else scale / 2) for at in cell)
                pen.font = f"700 {radius * 1.25}px {FONT}"
                pen.beginPath()
                pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius * roundness)
                pen.stroke()
                pen.fillStyle = self.colours[name]
                pen.fill()
                pen.fillStyle = self.colours["floor"]
                pen.fillText(dom.language.write(letter), x, y + radius * 0.08)

    def _draw_mark(self, mark: Mark) -> None:
        pen, scale = self._pen, self._view.scale
        x, y = ((at + 0.5) * scale for at in mark.cell)
        pen.beginPath()
        if mark.style == "current":
            half = max(scale / 2, 5)
            pen.roundRect(x - half, y - half, 2 * half, 2 * half, 3)
        else:
            _circle(pen, x, y, max(scale * 0.6, 13))
        pen.strokeStyle, pen.lineWidth = self.colours["floor"], 5.5
        pen.stroke()
        pen.strokeStyle = self.colours["text" if mark.style == "current" else "bad"]
        pen.lineWidth = 2.5
        pen.stroke()

    def _draw_cursor(self, box: Box) -> None:
        pen = self._pen
        left, top, right, bottom = (edge * self._view.scale for edge in box)
        grow = max(0, 6 - (right - left)) / 2
        pen.beginPath()
        pen.roundRect(left - grow, top - grow, right - left + 2 * grow, bottom - top + 2 * grow, 2)
        for colour, width in (("floor", 4), ("accent", 2)):
            pen.strokeStyle, pen.lineWidth = self.colours[colour], width
            pen.stroke()


def _circle(pen: Any, x: float, y: float, radius: float) -> None:
    pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius)
