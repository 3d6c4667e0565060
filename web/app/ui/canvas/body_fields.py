"""The controls that give the walker a width, and a gap to keep from the walls."""

from __future__ import annotations

from fractions import Fraction

import vgdcore as vgd
from app.editing.setup import POINT
from app.ui.browser import dom
from app.ui.page import Page
from vgdcore.frame import number_text
from vgdcore.question.body import Body, gap_in_cells

_FIRST_SQUARE, _FIRST_DISC, _FIRST_METRES = Body(size=2), Body(radius=Fraction(1)), "0.2"
_GAP_IN_METRES, _GAP_IN_CELLS = vgd.Message("Keep clear, m"), vgd.Message("Keep clear, cells")


class BodyFields:
    def __init__(self, page: Page) -> None:
        self._page, self._document = page, page.document
        self._shown: object = None
        dom.on("body-shape", "change", self._choose_shape)
        dom.on("body-size", "change", self._typed)
        dom.on("keep-clear", "change", self._typed)
        page.document.changed.connect(self._follow)
        self._follow()

    def _choose_shape(self, event: dom.Event) -> None:
        disc = Body.round(_FIRST_METRES, self._resolution) if self._resolution else _FIRST_DISC
        self._use(body={"square": _FIRST_SQUARE, "round": disc}.get(event.target.value, POINT))

    def _typed(self, event: dom.Event) -> None:
        text, resolution = event.target.value.strip().replace(",", "."), self._resolution
        if resolution:
            text = text.rstrip("mм ")
        try:
            if event.target.id == "keep-clear":
                self._use(keep_clear=gap_in_cells(text or 0, resolution))
            elif dom.by_id("body-shape").value == "round":
                self._use(body=Body.round(text, resolution))
            elif text.isdecimal() and len(text) < 6 and int(text):
                self._use(body=Body(size=int(text)))
            else:
                raise vgd.OptionError("A square body’s side is a whole number of cells, such as 2.")
        except vgd.VgdError as error:
            self._page.notices.refuse(error.message)
            self._render()

    @property
    def _resolution(self) -> Fraction | None:
        return self._document.setup.resolution

    def _use(self, **fields: object) -> None:
        self._page.notices.retract_refusal()
        self._document.configure(**fields)
        self._document.commit()
        self._render()

    def _follow(self) -> None:
        setup = self._document.setup
        if self._shown != (shown := (setup.body, setup.keep_clear, setup.resolution, setup.frame)):
            self._shown = shown
            self._render()

    def _render(self) -> None:
        setup, resolution = self._document.setup, self._resolution
        body, gap = setup.body, setup.keep_clear
        dom.by_id("body-shape").value = "round" if body.radius else "square" if body else "point"
        dom.show("body-measure", body)
        if not body.radius:
            size, unit = str(body.size), vgd.Message("Side, cells")
        else:
            size = number_text(body.radius * (resolution or 1))
            unit = vgd.Message("Radius, m") if resolution else vgd.Message("Radius, cells")
        dom.by_id("body-size").value = size
        dom.say("body-unit", unit)
        dom.show("gap-field", body or gap or (setup.frame and not setup.has_thin_walls))
        dom.by_id("keep-clear").value = number_text(gap * (resolution or 1)) if gap else ""
        dom.say("gap-unit", _GAP_IN_METRES if resolution else _GAP_IN_CELLS)
