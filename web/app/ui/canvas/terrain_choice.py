"""What the terrain brush lays: a named cost, or one that is typed."""

from __future__ import annotations

import vgdcore as vgd
from app.editing.tools import NAMED_COSTS, typed_cost
from app.ui.browser import dom
from app.ui.canvas.captions import swatch
from app.ui.page import Page
from vgdcore.drawing.colour_keys import cost_key
from vgdcore.drawing.cost_planes import PlaneCost, cost_text


class TerrainChoice:
    def __init__(self, page: Page) -> None:
        self._toolbox, self._document, self._notices = page.toolbox, page.document, page.notices
        self._tinted_up_to: PlaneCost = 0
        self._settled_cost = page.toolbox.cost
        self._fill()
        dom.on_pick("named-costs", self._pick)
        dom.on("custom-cost", "input", self._typed)
        dom.on("custom-cost", "change", self._finished)
        dom.language.changed.connect(self._fill)
        page.toolbox.changed.connect(self._render)
        page.document.committed.connect(self._follow_costs)

    def _dearest(self) -> PlaneCost:
        return max([*NAMED_COSTS, *self._document.used_costs[-1:]])

    def _follow_costs(self) -> None:
        """A dearer cell stretches the scale of tints."""
        if self._tinted_up_to != self._dearest():
            self._fill()

    def _fill(self) -> None:
        self._tinted_up_to = dearest = self._dearest()
        keys = {n: cost_key(n, (1, dearest), NAMED_COSTS) for n in NAMED_COSTS}
        buttons = (
            dom.make("button", swatch(key), key.meaning, class_="quiet", data_key=cost)
            for cost, key in keys.items()
        )
        dom.fill("named-costs", buttons)
        self._render()

    def _pick(self, cost: str) -> None:
        self._toolbox.set_cost(int(cost))
        self._render(settled=True)

    def _typed(self, event: dom.Event) -> None:
        """What is no cost leaves the one from before, and never a part of what was typed."""
        try:
            cost, is_valid = typed_cost(event.target.value), True
        except vgd.OptionError:
            cost, is_valid = self._settled_cost, False
        event.target.setAttribute("aria-invalid", str(not is_valid).lower())
        self._toolbox.set_cost(cost)

    def _finished(self, event: dom.Event) -> None:
        try:
            typed_cost(event.target.value)
        except vgd.OptionError as error:
            self._notices.complain(error)
        self._render(settled=True)

    def _render(self, settled: bool = False) -> None:
        """The field is left alone while it is typed in, and then shows the cost in force."""
        cost = self._toolbox.cost
        dom.show("terrains", self._toolbox.lays_terrain)
        for button in dom.by_id("named-costs").children:
            button.setAttribute("aria-pressed", str(int(button.dataset.key) == cost).lower())
        if settled:
            self._settled_cost, field = cost, dom.by_id("custom-cost")
            field.value = cost_text(cost)
            field.setAttribute("aria-invalid", "false")
