"""Small pictures of a maze that is not the one on the stage."""

from __future__ import annotations

from collections.abc import Sequence

import js

import vgdcore as vgd
from app.ui.browser import dom
from app.ui.browser.stylesheet import present_theme
from app.ui.canvas.canvas_pen import CanvasPen
from app.viewing.viewport import Viewport
from vgdcore.drawing.inline_svg import inline_svg
from vgdcore.drawing.painter import paint
from vgdcore.drawing.scene import FloorPlan, Scene

# CSS pixels. An end in a gap of the outer wall reaches beyond the maze.
_ROOM_FOR_ENDS = 8


def thumbnail(maze: vgd.Maze, path: Sequence[vgd.Cell] = ()) -> dom.Element:
    """A picture for a list, which follows the theme by itself."""
    frame = dom.make("span", class_="thumbnail")
    frame.innerHTML = inline_svg(maze, path, side=280, ratio=0.5)  # none of the user's text
    return frame


def paint_preview(canvas: dom.Element, plan: FloorPlan) -> None:
    """Fit a maze into a canvas that is on show."""
    width, height, ratio = canvas.clientWidth, canvas.clientHeight, js.devicePixelRatio
    view = Viewport(width - 2 * _ROOM_FOR_ENDS, height - 2 * _ROOM_FOR_ENDS)
    view.show(plan.width, plan.height)
    canvas.width, canvas.height = round(width * ratio), round(height * ratio)
    pen = CanvasPen(canvas.getContext("2d"), present_theme(), ratio)
    pen.begin()
    paint(pen, Scene(plan), view.placement(_ROOM_FOR_ENDS, _ROOM_FOR_ENDS), dom.language.write)
