"""The canvas: its size, its panes, and when it is painted."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import nullcontext

import js
from pyodide.ffi import create_proxy

import vgdcore as vgd
from app.editing.cells import Box
from app.editing.tools import Toolbox
from app.session import Session
from app.signal import Signal
from app.ui.browser import dom
from app.ui.browser.stylesheet import present_theme
from app.ui.canvas.canvas_pen import CanvasPen
from app.viewing.floor_plan import PlanMaker
from app.viewing.panes import divide
from app.viewing.viewport import Viewport
from vgdcore.drawing.framing import inhabited_part
from vgdcore.drawing.painter import OVERHANG, paint
from vgdcore.drawing.pen import Placement
from vgdcore.drawing.scene import Backdrop, Overlay, Scene
from vgdcore.drawing.theme import Ink


class Stage:
    """Shows one pane for each overlay that `source` gives, all through the same viewport."""

    def __init__(self, session: Session, toolbox: Toolbox) -> None:
        self.view = Viewport()
        self.canvas = dom.by_id("canvas")
        self.source: Callable[[], Sequence[Overlay] | None] = lambda: None
        self.panes: Sequence[Overlay] = [Overlay()]
        self.cursor: vgd.Cell | None = None
        # A cell that was clicked to be read, to which the cursor returns when the pointer leaves.
        self.pinned: vgd.Cell | None = None
        self.layout = divide(1, 1, 1, 1, 1)
        self.theme = present_theme()
        self._plans = PlanMaker(session)
        # What was last painted under the panes' overlays.
        self.plan = self._plans.plan()
        self.is_embedded = js.document.documentElement.hasAttribute("data-embed")
        self.before_frame, self.painted, self.cursor_moved = Signal(), Signal(), Signal()
        self._session, self._toolbox = session, toolbox
        self._context = self.canvas.getContext("2d")
        # One for each pane, as each keeps its own tiles.
        self._pens: list[CanvasPen] = []
        self._picture: Backdrop | None = None
        self._wants_picture = True
        self._frame_is_due = False
        self._shown = (-1, 0, 0)
        self._size, self._ratio = (1.0, 1.0), 1.0
        self._measure()
        session.changed.connect(self._session_changed)
        session.document.on_cells_changed.append(self._cells_changed)
        session.document.replaced.connect(lambda: self.show_picture(None))
        toolbox.changed.connect(self.refresh)
        dom.language.changed.connect(self.refresh)
        js.ResizeObserver.new(create_proxy(lambda *_: self._resized())).observe(self.canvas)
        # Moving to a screen of another density resizes the window but not the element.
        dom.on(js.window, "resize", lambda _: self._resized())
        self._dark = dom.prefers("color-scheme: dark")
        dom.on(self._dark, "change", lambda _: self.change_theme())

    def change_theme(self) -> None:
        self.theme, self._pens = present_theme(), []
        self.refresh()

    @property
    def picture(self) -> Backdrop | None:
        """The user's own picture, unless the maze has been reshaped since it was read."""
        return self._picture if self._session.document.setup.frame else None

    def show_picture(self, reading: vgd.Reading | None) -> None:
        """Draw on the picture that the maze was read from."""
        frame, self._picture = self._session.document.setup.frame, None
        if reading and reading.picture and frame and frame.unit == "px":
            self._picture = Backdrop(reading.picture, frame, reading.maze.grid.cells)
        self._wants_picture |= reading is None
        self.refresh()

    def toggle_picture(self) -> None:
        self._wants_picture = not self._wants_picture
        self.refresh()

    def locate(self, event: dom.Event) -> tuple[int, float, float]:
        """The pane under a pointer event, and the event's position on the whole canvas."""
        box = self.canvas.getBoundingClientRect()
        x, y = event.clientX - box.left, event.clientY - box.top
        return self.layout.pane_at(x, y), x, y

    def within(self, pane: int, x: float, y: float) -> tuple[float, float]:
        left, top = self.layout.corners[min(pane, len(self.panes) - 1)]
        return x - left, y - top

    def point_at(self, cell: vgd.Cell | None) -> None:
        if cell is not None and cell not in self._session.document:
            cell = None
        if cell != self.cursor:
            self.cursor = cell
            self.cursor_moved.emit()
            self.refresh()

    def zoom(self, factor: float) -> None:
        """About the cursor if there is one, and otherwise about the middle."""
        view = self.view
        middle = view.width / 2, view.height / 2
        view.zoom(factor, *(view.centre_of(self.cursor) if self.cursor else middle))
        self.refresh()

    def fit(self) -> None:
        self.view.fit()
        self.refresh()

    def refresh(self) -> None:
        if not self._frame_is_due:
            self._frame_is_due = True
            dom.next_frame(self._frame)

    def _frame(self, _: float) -> None:
        self._frame_is_due = False
        self.before_frame.emit()
        if self._session.answer_is_imminent:
            self.refresh()
        else:
            self._paint()

    def _session_changed(self) -> None:
        setup = self._session.document.setup
        if self._shown != setup.shape:
            self._shown, self.cursor, self.pinned = setup.shape, None, None
            focus = inhabited_part(self._session.document.cells, setup.width)
            self.view.show(setup.width, setup.height, focus)
        if self._session.status == "solved":
            # Not at the next frame: in a drag, a newer edit would come before it.
            self._paint()
        else:
            self.refresh()

    def _cells_changed(self, box: Box) -> None:
        if box == self._session.document.bounds:
            self._pens = []
        for pen in self._pens:
            pen.cells_changed(box)

    def _resized(self) -> None:
        self._measure()
        self._paint()

    def _measure(self) -> None:
        box, ratio = self.canvas.getBoundingClientRect(), js.devicePixelRatio
        self._size = max(box.width, 1), max(box.height, 1)
        if ratio != self._ratio:
            self._ratio, self._pens = ratio, []
        self.canvas.width, self.canvas.height = (round(side * ratio) for side in self._size)
        self._divide()

    def _divide(self) -> None:
        view = self.view
        self.layout = divide(*self._size, len(self.panes), view.columns, view.rows)
        if self.layout[:2] != (view.width, view.height):
            view.resize(*self.layout[:2])

    def _paint(self) -> None:
        self.panes = self.source() or [self._session.overlay]
        self._divide()
        self.plan = self._plans.plan(self.picture if self._wants_picture else None)
        if not self.panes[0].points:
            self.pinned = None
        while len(self._pens) < len(self.panes):
            self._pens.append(CanvasPen(self._context, self.theme, self._ratio))
        self._pens[0].begin()
        self._context.clearRect(0, 0, self._size[0] + 1, self._size[1] + 1)
        view = self.view
        # An end in the top row reaches into the title's strip.
        above = OVERHANG if view.fitted and not view.focus else 0
        for overlay, pen, (x, y) in zip(self.panes, self._pens, self.layout.corners, strict=False):
            own_part = x + 1, y - above, view.width - 2, view.height + above
            with pen.clipped(own_part) if len(self.panes) > 1 else nullcontext():
                place = view.placement(x, y)
                paint(pen, Scene(self.plan, overlay), place, dom.language.write)
                self._paint_cursor(pen, place)
        self.painted.emit()

    def _paint_cursor(self, pen: CanvasPen, place: Placement) -> None:
        if self.cursor is None:
            return
        is_exact = self._toolbox.tool in ("fill", "pan", "trace") or self.panes[0].points
        size = 1 if is_exact else self._toolbox.brush
        x, y = place.spot(*(at - (size - 1) // 2 + size / 2 for at in self.cursor))
        side = max(size * place.scale, 6)
        for colour, width in (("floor", 4), ("accent", 2)):
            pen.box((x - side / 2, y - side / 2, side, side), 2, Ink(colour), edge=width)
