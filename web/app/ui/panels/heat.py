"""The distance from the start to every cell, as a heat map."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

import vgdcore as vgd
from app.solver import analysing
from app.ui.browser import dom
from app.ui.page import Page
from app.ui.panels.notation import is_decimal
from app.ui.panels.panel import Panel
from vgdcore.drawing.colour_keys import scale_text
from vgdcore.drawing.scene import Overlay, Shade
from vgdcore.drawing.theme import HEAT_STOPS
from vgdcore.messages.digits import exact_number
from vgdcore.search.distances import no_limit

_CHANNEL = "distance"


class HeatPanel(Panel):
    name = "heat"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.forget()
        scale = dom.by_id("heat-scale")
        scale.style.background = f"linear-gradient(90deg, {', '.join(HEAT_STOPS)})"
        dom.on("heat-all", "change", lambda _: page.stage.refresh())
        dom.on("heat-limit", "input", self._limit_typed)
        dom.on("notation", "change", lambda _: self.render())
        page.stage.cursor_moved.connect(self._ask_about_cursor)

    def forget(self) -> None:
        self.page.client.cancel(_CHANNEL)
        self._shade: Shade | None = None
        self._heat: analysing.Heat | None = None
        self._pointed: dict[vgd.Cell, vgd.Composite] = {}

    def ask(self) -> None:
        if self.may_run("dijkstra"):
            self.run(analysing.heat_map, _limit(), done=self._received)

    def render(self) -> None:
        farthest = scale_text(self._heat.farthest, is_decimal()) if self._heat else ""
        dom.say("heat-farthest", farthest)
        is_wrong = bool(_typed_limit()) and _limit() is None
        dom.say("heat-limit-error", no_limit(_typed_limit()).message if is_wrong else "")
        dom.by_id("heat-limit").setAttribute("aria-invalid", str(is_wrong).lower())
        if self._heat:
            dom.show("heat-all-field", self._heat.table)

    def view(self) -> dict[str, str]:
        return {"all": "1" if dom.by_id("heat-all").checked else "", "limit": _typed_limit()}

    def restore(self, view: Mapping[str, str]) -> None:
        dom.by_id("heat-all").checked = bool(view.get("all"))
        dom.by_id("heat-limit").value = view.get("limit", "")
        self.open()

    def panes(self) -> Sequence[Overlay] | None:
        table = self._heat.table if self._heat and dom.by_id("heat-all").checked else {}
        labels = partial(_label, table or self._pointed)
        overlay = self.page.session.overlay
        return [replace(overlay, shade=self._shade, labels=labels, legend=(), points=True)]

    def _limit_typed(self, _: dom.Event) -> None:
        self._pointed = {}
        self.ask()
        self.render()

    def _received(self, heat: analysing.Heat) -> None:
        self._heat, self._shade = heat, Shade(heat.bands, "heat", heat.farthest)
        self._ask_about_cursor()

    def _ask_about_cursor(self) -> None:
        if self._shade is None or (cell := self.page.stage.cursor) is None:
            return

        def answered(distance: vgd.Composite | None) -> None:
            self._pointed = {} if distance is None else {cell: distance}
            self.page.stage.refresh()

        complain = self.page.notices.complain
        self.page.client.run(
            _CHANNEL, analysing.distance_to, cell, _limit(), done=answered, failed=complain
        )


def _typed_limit() -> str:
    return str(dom.by_id("heat-limit").value).strip()


def _limit() -> Fraction | None:
    return exact_number(_typed_limit())


def _label(distances: Mapping[vgd.Cell, vgd.Composite], cell: vgd.Cell) -> vgd.Label | None:
    return vgd.Label(distances[cell], None, None, None) if cell in distances else None
