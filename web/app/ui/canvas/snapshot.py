"""What is on screen as a picture: each pane as far as it shows, with all that is said of it."""

from __future__ import annotations

from math import ceil

import js

from app.ui.browser import dom
from app.ui.canvas.canvas_pen import CanvasPen
from app.ui.canvas.side_notes import SideNotes
from app.ui.canvas.stage import Stage
from vgdcore.drawing.painter import OVERHANG
from vgdcore.drawing.poster import Pane, Poster
from vgdcore.drawing.scene import Scene
from vgdcore.drawing.theme import Ink
from vgdcore.formats.codecs.own_pictures import labelled_png

# At least this many of the picture's pixels make a CSS pixel. A phone's view gets more.
_LEAST_RATIO, _LEAST_SIDE = 2, 1400


async def screen_png(stage: Stage) -> bytes:
    poster = _poster(stage)
    canvas = js.OffscreenCanvas.new(*poster.size)
    pen = CanvasPen(canvas.getContext("2d"), stage.theme, poster.pane.ratio)
    pen.begin()
    pen.box((0, 0, *poster.size), 0, Ink("paper"))
    poster.draw(pen)
    return labelled_png((await (await canvas.convertToBlob()).arrayBuffer()).to_bytes())


def screen_svg(stage: Stage) -> str:
    from vgdcore.exports.pictures import svg_of  # the page starts sooner without the exports

    return svg_of(_poster(stage), stage.theme)


def _poster(stage: Stage) -> Poster:
    view = stage.view
    left, top = max(view.x - OVERHANG, 0), max(view.y - OVERHANG, 0)
    width = min(view.x + view.columns * view.scale + OVERHANG, view.width) - left
    height = min(view.y + view.rows * view.scale + OVERHANG, view.height) - top
    ratio = max(_LEAST_RATIO, ceil(_LEAST_SIDE / max(view.width, view.height) / len(stage.panes)))
    return Poster(
        [Scene(stage.plan, overlay) for overlay in stage.panes],
        Pane(width, height, view.placement(-left, -top), ratio),
        dom.language.write,
        is_stacked=stage.layout.corners[-1][0] == 0,
        aside=SideNotes.on_show(),
    )
