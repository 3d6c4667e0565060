"""The control that gives the walker a width."""

from __future__ import annotations

from fractions import Fraction

import vgdcore as vgd
from app.editing.setup import POINT
from app.ui.browser import dom
from app.ui.page import Page
from vgdcore.frame import number_text
from vgdcore.question.body import Body

_FIRST_SQUARE, _FIRST_DISC, _FIRST_METRES = Body(size=2), Body(radius=Fraction(1)), "0.2"


class BodyFields:
    def __init__(self, page: Page) -> None:
        self._page, self._document = page, page.document
        self._shown: object = None
        self._complaint: vgd.Message | None = None
        dom.on("body-shape", "change", self._choose_shape)
        dom.on("body-size", "change", self._typed)
        page.document.changed.connect(self._follow)
        self._follow()

    def _choose_shape(self, event: dom.Event) -> None:
        resolution = self._document.setup.resolution
        disc = Body.round(_FIRST_METRES, resolution) if resolution else _FIRST_DISC
        self._use({"square": _FIRST_SQUARE, "round": disc}.get(event.target.value, POINT))

    def _typed(self, event: dom.Event) -> None:
        text = event.target.value.strip().replace(",", ".")
        if self._document.setup.resolution:
            text = text.rstrip("mм ")
        try:
            if dom.by_id("body-shape").value == "round":
                body = Body.round(text, self._document.setup.resolution)
            elif text.isdecimal() and len(text) < 6 and int(text):
                body = Body(size=int(text))
            else:
                raise vgd.OptionError("A square body’s side is a whole number of cells, such as 2.")
        except vgd.VgdError as error:
            self._complaint = error.message
            self._page.notices.complain(error)
            self._render()
        else:
            self._use(body)

    def _use(self, body: Body) -> None:
        self._page.notices.retract(self._complaint)
        self._document.configure(body=body)
        self._document.commit()
        self._render()

    def _follow(self) -> None:
        setup = self._document.setup
        if self._shown != (shown := (setup.body, setup.resolution)):
            self._shown = shown
            self._render()

    def _render(self) -> None:
        body, resolution = self._document.setup.body, self._document.setup.resolution
        dom.by_id("body-shape").value = "round" if body.radius else "square" if body else "point"
        dom.show("body-measure", body)
        if not body.radius:
            size, unit = str(body.size), vgd.Message("Side, cells")
        else:
            size = number_text(body.radius * (resolution or 1))
            unit = vgd.Message("Radius, m") if resolution else vgd.Message("Radius, cells")
        dom.by_id("body-size").value = size
        dom.say("body-unit", unit)
