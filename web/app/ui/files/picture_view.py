"""The user's own picture with the walls as read over it, to zoom into and to point at."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import dist

import js

import vgdcore as vgd
from app.opening.pins import Pin, cells_by_pixel
from app.ui.browser import dom
from app.ui.browser.stylesheet import present_theme
from app.ui.canvas.canvas_pen import CanvasPen
from app.viewing.viewport import Viewport
from vgdcore.drawing.outlines import Spot
from vgdcore.drawing.painter import paint
from vgdcore.drawing.scene import Backdrop, FloorPlan, Highlight, Overlay, Scene, Shade
from vgdcore.frame import Frame

# CSS pixels that a finger may slip and still tap.
_SLIP = 6
_ZOOM_STEP = 1.6
_WHEEL_PIXELS_A_STEP = 200


class PictureView:
    """It draws a scene whose cells are the picture's pixels."""

    def __init__(self, tapped: Callable[[vgd.Cell], None]) -> None:
        self._canvas, self._tapped = dom.by_id("preview-canvas"), tapped
        self._view = Viewport()
        self._scene: Scene | None = None
        self._pen: CanvasPen | None = None
        self._pointers: dict[int, Spot] = {}
        # Where the one pointer went down, until it is known to be no tap.
        self._pressed: Spot | None = None
        dom.on(self._canvas, "pointerdown", self._press)
        dom.on(self._canvas, "pointermove", self._move)
        dom.on(self._canvas, "pointerup pointercancel", self._release)
        dom.on(self._canvas, "wheel", self._wheel)
        dom.on_click("preview-closer", lambda: self._zoom(_ZOOM_STEP))
        dom.on_click("preview-further", lambda: self._zoom(1 / _ZOOM_STEP))

    def clear(self) -> None:
        self._scene = self._pen = None

    def show(
        self,
        picture: vgd.Picture,
        maze: vgd.Maze | None,
        pins: Sequence[Pin],
        doubted: vgd.Cell | None,
    ) -> None:
        """A ring goes round the `doubted` pixel. The zoom stays as it is, until `clear`."""
        if self._scene is None:
            self._view = Viewport(columns=picture.width, rows=picture.height)
        bare = bytes(picture.width * picture.height)
        backdrop = Backdrop(picture, Frame.pixels(), bare)
        plan = FloorPlan(
            width=picture.width,
            height=picture.height,
            cells=bare,
            wall_style="never",
            backdrop=backdrop,
        )
        rings = [Highlight(doubted, "fault")] if doubted else []
        overlay = Overlay(highlights=[*rings, *(Highlight(pin.pixel, "current") for pin in pins)])
        if maze and (frame := maze.frame):
            start, goal = (end and _pixel_of(end, frame) for end in (maze.start, maze.goal))
            plan = replace(plan, start=start, goal=goal)
            walls = Shade(cells_by_pixel(maze.grid, frame, picture), "walls")
            overlay = replace(overlay, shade=walls)
        self._scene = Scene(plan, overlay)
        self.draw()

    def draw(self) -> None:
        canvas, view, ratio = self._canvas, self._view, js.devicePixelRatio
        if self._scene is None or not canvas.clientWidth:
            return
        view.resize(canvas.clientWidth, canvas.clientHeight)
        # Until there is something to pan, a swipe scrolls the dialog.
        canvas.classList.toggle("zoomed", not view.fitted)
        canvas.width, canvas.height = round(view.width * ratio), round(view.height * ratio)
        if self._pen is None or self._pen.ratio != ratio:
            self._pen = CanvasPen(canvas.getContext("2d"), present_theme(), ratio)
        self._pen.begin()
        paint(self._pen, self._scene, view.placement(), dom.language.write)

    def _zoom(self, factor: float, about: Spot | None = None) -> None:
        view = self._view
        view.zoom(factor, *(about or (view.width / 2, view.height / 2)))
        if view.columns * view.scale < view.width and view.rows * view.scale < view.height:
            view.fit()
        self.draw()

    def _spot(self, event: dom.Event) -> Spot:
        box = self._canvas.getBoundingClientRect()
        return event.clientX - box.left, event.clientY - box.top

    def _wheel(self, event: dom.Event) -> None:
        if self._scene:
            event.preventDefault()
            self._zoom(_ZOOM_STEP ** (-event.deltaY / _WHEEL_PIXELS_A_STEP), self._spot(event))

    def _press(self, event: dom.Event) -> None:
        if self._scene and event.button == 0:
            self._canvas.setPointerCapture(event.pointerId)
            self._pressed = None if self._pointers else self._spot(event)
            self._pointers[event.pointerId] = self._spot(event)

    def _move(self, event: dom.Event) -> None:
        last, now = self._pointers.get(event.pointerId), self._spot(event)
        if last is None or (self._pressed and dist(self._pressed, now) < _SLIP):
            return
        self._pressed, self._pointers[event.pointerId] = None, now
        others = [spot for pointer, spot in self._pointers.items() if pointer != event.pointerId]
        if others:
            self._zoom(max(dist(now, others[0]), 1) / max(dist(last, others[0]), 1), others[0])
        elif not self._view.fitted:
            self._view.pan(now[0] - last[0], now[1] - last[1])
            self.draw()

    def _release(self, event: dom.Event) -> None:
        self._pointers.pop(event.pointerId, None)
        pressed, self._pressed = self._pressed, None
        if pressed and event.type == "pointerup":
            x, y = self._view.cell_at(*pressed)
            if 0 <= x < self._view.columns and 0 <= y < self._view.rows:
                self._tapped((x, y))


def _pixel_of(cell: vgd.Cell, frame: Frame) -> vgd.Cell:
    x, y = frame.point(cell)
    return int(x), int(y)
