"""What is on screen as a picture: each pane as far as it shows, with its title and the legend."""

from __future__ import annotations

from math import ceil
from typing import Any

import js

import vgdcore as vgd
from app.ui.browser import dom
from app.ui.browser.colours import FONT
from app.ui.canvas.labels import key_to_labels
from app.ui.canvas.side_notes import SideNotes, measure
from app.ui.page import Page
from app.viewing import readout
from app.viewing.overlay import Overlay
from app.viewing.panes import TITLE_HEIGHT
from vgdcore.drawing.palette import HEAT_STOPS
from vgdcore.drawing.scene import length_text

# Lengths are CSS pixels, and this many of the picture's make one. A phone's view gets more.
_LEAST_RATIO, _LEAST_SIDE = 2, 1600
_MARGIN, _OVERHANG = 12, 10
_KEY_HEIGHT, _SWATCH, _KEY_GAP = 24, 13, 20
_HEAT_ENDS = {"near": HEAT_STOPS[0], "far": HEAT_STOPS[-1]}
_TITLE_FONT, _KEY_FONT = f"600 16px {FONT}", f"400 13px {FONT}"


async def screen_png(page: Page) -> bytes:
    sheet = _Sheet(page)
    canvas = js.OffscreenCanvas.new(*sheet.size)
    sheet.draw(canvas.getContext("2d"))
    content: bytes = (await (await canvas.convertToBlob()).arrayBuffer()).to_bytes()
    return content


def screen_svg(page: Page) -> str:
    from app.viewing.svg_pen import SvgPen  # XML is slow to import, and seldom needed

    sheet = _Sheet(page)
    pen = SvgPen(*sheet.size, measure, _address_of)
    sheet.draw(pen)
    return str(pen)


class _Sheet:
    def __init__(self, page: Page) -> None:
        self._stage = stage = page.stage
        view, write = stage.view, dom.language.write
        self._left, self._top = max(view.x - _OVERHANG, 0), max(view.y - _OVERHANG, 0)
        self._crop = (
            min(view.x + view.columns * view.scale + _OVERHANG, view.width) - self._left,
            min(view.y + view.rows * view.scale + _OVERHANG, view.height) - self._top,
        )
        self._titles = [
            " · ".join(write(part) for part in (_title(page, pane), pane.verdict) if part)
            for pane in stage.panes
        ]
        keys = _scale(stage.panes[0]) + readout.legend(page.session, stage.panes[0])
        keys += [readout.Key("", words) for words in key_to_labels(view, stage.panes)]
        self._heading = TITLE_HEIGHT * any(self._titles)
        widest = max(self._crop[0], *(measure(_TITLE_FONT, title) for title in self._titles))
        self._pitch = widest + _MARGIN, self._crop[1] + self._heading
        self._is_stacked = stage.layout.corners[-1][0] == 0
        across, down = (1, len(stage.panes)) if self._is_stacked else (len(stage.panes), 1)
        self._width = across * self._pitch[0] + _MARGIN
        self._legend_top = down * self._pitch[1] + _MARGIN
        self._keys: list[tuple[readout.Key, float, float]] = []
        x, y = _MARGIN + _OVERHANG + 0.0, self._legend_top
        for key in keys:
            extent = 1.5 * _SWATCH + measure(_KEY_FONT, write(key.meaning))
            if self._keys and x + extent > self._width - _MARGIN:
                x, y = _MARGIN + _OVERHANG, y + _KEY_HEIGHT
            self._keys.append((key, x, y))
            self._width = max(self._width, x + extent + _MARGIN)
            x += extent + _KEY_GAP
        self._notes, notes_top = SideNotes(), _MARGIN + self._heading + _OVERHANG
        self._notes_corner = self._width, notes_top
        self._width += self._notes.width + _MARGIN * bool(self._notes.width)
        height = max(y + _KEY_HEIGHT * bool(keys), notes_top + self._notes.height) + _MARGIN
        self._ratio = max(_LEAST_RATIO, ceil(_LEAST_SIDE / max(self._width, height)))
        self.size = ceil(self._width * self._ratio), ceil(height * self._ratio)

    def draw(self, pen: Any) -> None:
        stage, ratio, colours = self._stage, self._ratio, self._stage.painter.colours
        pen.beginPath()
        pen.rect(0, 0, *self.size)
        pen.fillStyle = colours["floor"]
        pen.fill()
        places = [
            (_MARGIN, _MARGIN + pane * self._pitch[1])
            if self._is_stacked
            else (_MARGIN + pane * self._pitch[0], _MARGIN)
            for pane in range(len(stage.panes))
        ]
        inset = (self._pitch[0] - _MARGIN - self._crop[0]) / 2
        for pane, (x, y) in enumerate(places):
            pen.save()
            corner = x + inset - self._left, y + self._heading - self._top
            pen.translate(*(round(at * ratio) for at in corner))
            pen.beginPath()
            pen.rect(*(round(n * ratio) for n in (self._left, self._top, *self._crop)))
            pen.clip()
            stage.painter.draw(pen, ratio, pane, stage.panes[pane])
            pen.restore()
        pen.scale(ratio, ratio)
        pen.font, pen.fillStyle = _TITLE_FONT, colours["text"]
        pen.textAlign, pen.textBaseline = "center", "middle"
        for title, (x, y) in zip(self._titles, places, strict=True):
            pen.fillText(title, x + inset + self._crop[0] / 2, y + TITLE_HEIGHT / 2)
        self._notes.draw(pen, colours, *self._notes_corner)
        pen.font, pen.textAlign = _KEY_FONT, "left"
        for key, x, y in self._keys:
            if key.swatch:
                self._draw_swatch(pen, key, x, y + (_KEY_HEIGHT - _SWATCH) / 2)
            pen.fillStyle = colours["text"]
            pen.fillText(dom.language.write(key.meaning), x + 1.5 * _SWATCH, y + _KEY_HEIGHT / 2)

    def _draw_swatch(self, pen: Any, key: readout.Key, x: float, y: float) -> None:
        colours, name = self._stage.painter.colours, key.swatch
        pen.beginPath()
        if name in ("current", "fault"):
            pen.roundRect(x, y, _SWATCH, _SWATCH, _SWATCH / 2 if name == "fault" else 3)
            pen.strokeStyle, pen.lineWidth = colours["bad" if name == "fault" else "text"], 2
            pen.stroke()
            return
        if name in ("shortest", "other"):
            for start, length in [(0, _SWATCH)] if name == "shortest" else [(0, 5), (8, 5)]:
                pen.rect(x + start, y + 5, length, 3)
        else:
            pen.roundRect(x, y, _SWATCH, _SWATCH, 3)
        colour = _HEAT_ENDS.get(name) or colours["path" if name == "shortest" else name]
        pen.fillStyle = f"{colour}{round(255 * key.opacity):02x}"
        pen.fill()


def _title(page: Page, pane: Overlay) -> object:
    """Its own, or else the length, unless the answer is hidden."""
    answer = page.session.answer
    shows_answer = any(line in page.session.overlay.lines for line in pane.lines)
    if pane.title or not shows_answer or answer is None or answer.measure is None:
        return pane.title
    return answer.measure.caption


def _scale(pane: Overlay) -> list[readout.Key]:
    """On screen, a heat map's scale stands in its panel."""
    if pane.shade is None or (farthest := pane.shade.farthest) is None:
        return []
    return [
        readout.Key(end, vgd.Message("Distance {length}", length=length))
        for end, length in zip(_HEAT_ENDS, (0, length_text(farthest)), strict=True)
    ]


def _address_of(image: Any) -> str:
    canvas = dom.make("canvas", width=image.width, height=image.height)
    canvas.getContext("2d").drawImage(image, 0, 0)
    address: str = canvas.toDataURL()
    return address
