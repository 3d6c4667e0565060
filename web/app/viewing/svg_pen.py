"""A stand-in for a canvas's 2D context that writes SVG, so that one painter makes both.

It has only what the painter uses, under the canvas's own names.
"""

# ruff: noqa: N802, N815
from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import count
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from app.viewing.bitmap import Palette
from vgdcore.drawing.ground import values_in
from vgdcore.drawing.outlines import cells_outline

_ANCHORS = {"left": "start", "center": "middle"}
# Slide programs ignore `dominant-baseline`, so text is moved down by this share of its size.
_DROPS = {"top": 0.8, "middle": 0.35}


class SvgPen:
    """`measure(font, text)` gives a text's width, and `address_of(image)` a data URL."""

    fillStyle = strokeStyle = "#000000"
    font, textAlign, textBaseline = "400 10px sans-serif", "left", "top"
    lineCap, lineJoin, lineWidth, globalAlpha = "butt", "miter", 1.0, 1.0
    imageSmoothingEnabled = True

    def __init__(
        self,
        width: int,
        height: int,
        measure: Callable[[str, str], float],
        address_of: Callable[[Any], str],
    ) -> None:
        size = {"width": str(width), "height": str(height), "viewBox": f"0 0 {width} {height}"}
        self._root = self._group = Element("svg", size, xmlns="http://www.w3.org/2000/svg")
        self._measure, self._address_of = measure, address_of
        self._saved: list[dict[str, Any]] = []
        self._clips = count()
        self._dashes: str | None = None
        self._path = ""

    def __str__(self) -> str:
        return tostring(self._root, "unicode") + "\n"

    def save(self) -> None:
        self._saved.append(dict(vars(self)))

    def restore(self) -> None:
        self.__dict__ = self._saved.pop()

    def transform(self, *matrix: float) -> None:
        self._group = self._add("g", transform=f"matrix({' '.join(map(_text, matrix))})")

    def translate(self, x: float, y: float) -> None:
        self.transform(1, 0, 0, 1, x, y)

    def scale(self, x: float, y: float) -> None:
        self.transform(x, 0, 0, y, 0, 0)

    def setLineDash(self, lengths: Iterable[float]) -> None:
        self._dashes = " ".join(map(_text, lengths))

    def beginPath(self) -> None:
        self._path = ""

    def roundRect(self, x: float, y: float, width: float, height: float, r: float) -> None:
        arc, across, down = f"a{r:g} {r:g} 0 0 1", width - 2 * r, height - 2 * r
        self._path += (
            f"M{x + r:g} {y:g}h{across:g}{arc} {r:g} {r:g}v{down:g}{arc} {-r:g} {r:g}"
            f"h{-across:g}{arc} {-r:g} {-r:g}v{-down:g}{arc} {r:g} {-r:g}z"
        )

    def rect(self, x: float, y: float, width: float, height: float) -> None:
        self._path += f"M{x} {y}h{width}v{height}h{-width}z"

    def clip(self) -> None:
        name = f"clip{next(self._clips)}"
        SubElement(self._add("clipPath", id=name), "path", d=self._path)
        self._group = self._add("g", clip_path=f"url(#{name})")

    def fill(self, path: Any = None) -> None:
        self._add("path", d=path.data if path else self._path, **self._paint(self.fillStyle))

    def stroke(self, path: Any = None) -> None:
        self._add(
            "path",
            d=path.data if path else self._path,
            fill="none",
            stroke_width=self.lineWidth,
            stroke_linecap=self.lineCap,
            stroke_linejoin=self.lineJoin,
            stroke_dasharray=self._dashes,
            **self._paint(self.strokeStyle, "stroke"),
        )

    def fillText(self, text: object, x: float, y: float, room: float | None = None) -> None:
        weight, size, family = self.font.replace("px", "", 1).split(" ", 2)
        is_tight = room is not None and self._measure(self.font, str(text)) > room
        self._add(
            "text",
            x=x,
            y=y + _DROPS[self.textBaseline] * float(size),
            font_weight=weight,
            font_size=float(size),
            font_family=family,
            text_anchor=_ANCHORS[self.textAlign],
            textLength=room if is_tight else None,
            lengthAdjust="spacingAndGlyphs" if is_tight else None,
            **self._paint(self.fillStyle),
        ).text = str(text)

    def drawImage(self, image: Any, x: float, y: float, width: float, height: float) -> None:
        self._add(
            "image",
            x=x,
            y=y,
            width=width,
            height=height,
            preserveAspectRatio="none",
            opacity=self.globalAlpha,
            style=None if self.imageSmoothingEnabled else "image-rendering:pixelated",
            href=self._address_of(image),
        )

    def draw_cells(self, values: bytes, columns: int, palette: Palette) -> None:
        """Cells one unit wide, as shapes: a bitmap of them would blur on a slide."""
        for value in values_in(values):
            if (colour := palette.rgba(bytes([value])))[3]:
                outline, paint = cells_outline(values, columns, value), "#" + colour.hex()
                self._add("path", d=outline, shape_rendering="crispEdges", **self._paint(paint))

    def _paint(self, colour: str, part: str = "fill") -> dict[str, object]:
        opacity = self.globalAlpha * int(colour[7:] or "ff", 16) / 255
        return {part: colour[:7], f"{part}_opacity": None if opacity == 1 else round(opacity, 3)}

    def _add(self, tag: str, **attributes: object) -> Element:
        given = {name: value for name, value in attributes.items() if value is not None}
        return SubElement(self._group, tag, {n.replace("_", "-"): _text(given[n]) for n in given})


def _text(value: object) -> str:
    return f"{value:.7g}" if isinstance(value, float) else str(value)
