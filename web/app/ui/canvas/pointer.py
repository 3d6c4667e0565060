"""Mouse, pen and fingers on the canvas."""

from __future__ import annotations

from math import dist, exp
from typing import NamedTuple

import js

import vgdcore as vgd
from app.editing.gestures import EndpointDrag, Gesture, can_hold_end, place_for_end
from app.editing.setup import ROLES, Role
from app.ui.browser import dom
from app.ui.page import Page

Point = tuple[float, float]

_MIDDLE_BUTTON, _RIGHT_BUTTON = 1, 2
# How near, in CSS pixels, a press must come to take hold of an endpoint.
_GRIP = {"mouse": 10, "pen": 12, "touch": 22}
# In cells of this size, each can be aimed at, and the grip stops short of the neighbours' middles.
_AIMABLE_FROM, _GRIP_IN_CELLS = 14, 0.7
_SNAP_PIXELS = 6
# Far out, a finger covers more cells than are worth searching.
_MOST_CELLS_REACHED = 100
_TAP_PIXELS = 6
_PIXELS_A_WHEEL_LINE = 16

_A_WALL = vgd.Message("That is a wall. Click a free cell.")
# A sealed margin looks like any floor.
_READ_AS_CLOSED = vgd.Message("That is read as a wall, or as outside the maze. Click a corridor.")


class _Press(NamedTuple):
    """One that may yet turn out to be a click, a drag or half of a pinch."""

    point: Point
    role: Role | None
    erasing: bool
    # The missing end, which a click places in place of any edit.
    places: Role | None


class Pointer:
    def __init__(self, page: Page) -> None:
        self._page, self._stage, self._view = page, page.stage, page.stage.view
        self._down: dict[int, Point] = {}
        self._gesture: Gesture | None = None
        self._undecided: _Press | None = None
        self._panning = False
        self._pane = 0
        canvas = page.stage.canvas
        page.document.replaced.connect(self._let_go)
        dom.on(canvas, "pointerdown", self._press)
        dom.on(canvas, "pointermove", self._move)
        dom.on(canvas, "pointerup pointercancel", self._release)
        dom.on(canvas, "pointerleave", self._leave)
        dom.on(canvas, "wheel", self._wheel)
        dom.on(canvas, "contextmenu", lambda event: event.preventDefault())

    def finish(self) -> None:
        if self._gesture:
            self._gesture.release()
        self._let_go()

    def abandon(self) -> None:
        if self._gesture:
            self._gesture.cancel()
        self._let_go()

    def _let_go(self) -> None:
        self._gesture = self._undecided = None

    def _point(self, event: dom.Event) -> Point:
        """Within the pane where the drag began, or else the one under the pointer."""
        pane, x, y = self._stage.locate(event)
        if not self._down:
            self._pane = pane
        return self._stage.within(self._pane, x, y)

    def _press(self, event: dom.Event) -> None:
        point = self._down[event.pointerId] = self._point(event)
        _keep_scroll_position()
        if event.isTrusted:
            self._stage.canvas.setPointerCapture(event.pointerId)
        page, cell = self._page, self._view.cell_at(*point)
        is_right, is_touch = event.button == _RIGHT_BUTTON, event.pointerType == "touch"
        role = None if is_right else self._endpoint_near(point, event.pointerType)
        can_place = page.toolbox.tool not in ("pan", "trace") and not is_right
        missing = page.document.missing_role if can_place else None
        press = _Press(point, role, is_right or event.shiftKey, missing)
        if len(self._down) > 1 or event.button == _MIDDLE_BUTTON:
            self.abandon()
            self._panning = True
        elif self._stage.is_embedded:
            self._panning = not is_touch and not self._view.fitted
        elif missing and not role and can_hold_end(page.document, cell):
            self._begin(press._replace(role=missing))
        elif page.toolbox.tool == "pan" and not role:
            self._panning = True
        elif role or missing or is_touch or (self._stage.panes[0].points and not press.erasing):
            self._undecided = press
        else:
            self._begin(press)
        self._stage.point_at(cell)
        self._show_cursor(role)

    def _begin(self, press: _Press) -> None:
        document, cell = self._page.document, self._view.cell_at(*press.point)
        self._undecided = None
        if press.role:
            x, y = getattr(document.setup, press.role) or cell
            reach = min(int(_SNAP_PIXELS / self._view.scale), 24)
            self._gesture = EndpointDrag(document, press.role, (x - cell[0], y - cell[1]), reach)
            self._gesture.move(cell)
        else:
            self._gesture = self._page.toolbox.press(cell, press.erasing)

    def _click(self, press: _Press) -> None:
        """A click beside an endpoint is meant for the cell there: only a drag carries it."""
        setup, cell = self._page.document.setup, self._view.cell_at(*press.point)
        is_on_end = press.role and cell in (setup.start, setup.goal)
        if press.places and not is_on_end:
            self._place_near(press.places, press.point)
        elif self._stage.panes[0].points:
            self._stage.pinned = cell
        elif not is_on_end:
            self._begin(press._replace(role=None))

    def _place_near(self, role: Role, point: Point) -> None:
        document, view = self._page.document, self._view
        reach = min(_GRIP["touch"] / view.scale, _MOST_CELLS_REACHED)
        if cell := place_for_end(document, view.spot_at(*point), reach):
            document.place(role, cell)
            document.commit()
        elif view.cell_at(*point) in document:
            self._page.notices.refuse(_READ_AS_CLOSED if self._stage.picture else _A_WALL)
            if self._stage.picture:
                show_options = dom.by_id("reread").click
                self._page.notices.offer((vgd.Message("Reading options"), show_options))

    def _move(self, event: dom.Event) -> None:
        point, pointer = self._point(event), event.pointerId
        if (press := self._undecided) and pointer in self._down:
            # A mouse holds still enough to carry an endpoint by a single small cell.
            slack = 1 if press.role and event.pointerType == "mouse" else _TAP_PIXELS
            if dist(point, press.point) > slack:
                self._begin(press)
        if pointer not in self._down:
            self._show_cursor(self._endpoint_near(point, event.pointerType))
        elif self._panning:
            self._pan(pointer, point)
        elif self._gesture:
            self._gesture.glide(self._view.spot_at(*point))
        if pointer in self._down:
            self._down[pointer] = point
        self._stage.point_at(None if self._panning else self._view.cell_at(*point))

    def _pan(self, pointer: int, point: Point) -> None:
        before = self._down[pointer]
        if others := [at for other, at in self._down.items() if other != pointer]:
            # Scaling about the finger that stays keeps the maze under both.
            factor = max(dist(point, others[0]), 1) / max(dist(before, others[0]), 1)
            self._view.zoom(factor, *((a + b) / 2 for a, b in zip(before, others[0], strict=True)))
        share = len(self._down)
        self._view.pan((point[0] - before[0]) / share, (point[1] - before[1]) / share)
        self._stage.refresh()

    def _release(self, event: dom.Event) -> None:
        self._down.pop(event.pointerId, None)
        if event.type == "pointercancel":
            self.abandon()
        if self._undecided:
            self._click(self._undecided)
        self.finish()
        self._panning &= bool(self._down)
        self._show_cursor(None)

    def _leave(self, event: dom.Event) -> None:
        # A finger leaves as it lifts, and what it pointed at is still worth reading.
        if event.pointerType != "touch":
            self._stage.point_at(self._stage.pinned)

    def _wheel(self, event: dom.Event) -> None:
        if self._stage.is_embedded and not event.ctrlKey:
            return  # it scrolls the page that this one stands in
        event.preventDefault()
        pixels = event.deltaY * (_PIXELS_A_WHEEL_LINE if event.deltaMode else 1)
        # A pinch on a touchpad arrives as small turns of the wheel, with Ctrl.
        turn = min(max(pixels * (5 if event.ctrlKey else 1), -400), 400)
        self._view.zoom(exp(-turn / 450), *self._point(event))
        self._stage.refresh()

    def _endpoint_near(self, point: Point, pointer_type: str) -> Role | None:
        setup, view = self._page.document.setup, self._view
        cells = {role: cell for role in ROLES if (cell := getattr(setup, role))}
        gaps = {role: dist(point, view.centre_of(cell)) for role, cell in cells.items()}
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        if nearest is None or self._page.toolbox.tool == "trace" or self._stage.is_embedded:
            return None
        grip: float = _GRIP.get(pointer_type, 10)
        if view.scale >= _AIMABLE_FROM:
            grip = min(grip, view.scale * _GRIP_IN_CELLS)
        return nearest if view.cell_at(*point) == cells[nearest] or gaps[nearest] <= grip else None

    def _show_cursor(self, role: Role | None) -> None:
        carrying = self._panning or isinstance(self._gesture, EndpointDrag)
        can_carry = role is not None or self._page.toolbox.tool == "pan"
        resting = "grab" if can_carry else ""
        self._stage.canvas.dataset.cursor = "grabbing" if carrying else resting


def _keep_scroll_position() -> None:
    """Keep the page this long. If words below the canvas went, it would scroll back in a stroke."""
    js.document.body.style.minHeight = f"calc({js.scrollY}px + 100dvh)" if js.scrollY else ""
