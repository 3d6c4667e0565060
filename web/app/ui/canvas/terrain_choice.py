"""What the terrain brush lays: a named cost, or one that is typed."""

from __future__ import annotations

from app.editing.tools import NAMED_COSTS
from app.ui.browser import dom
from app.ui.canvas.captions import swatch
from app.ui.page import Page
from vgdcore.drawing.colour_keys import cost_key


class TerrainChoice:
    def __init__(self, page: Page) -> None:
        self._toolbox, self._document = page.toolbox, page.document
        self._tinted_up_to = 0
        self._fill()
        dom.on_pick("named-costs", self._pick)
        dom.on("custom-cost", "input", self._typed)
        dom.on("custom-cost", "change", lambda _: self._render(settled=True))
        dom.language.changed.connect(self._fill)
        page.toolbox.changed.connect(self._render)
        page.document.committed.connect(self._follow_costs)

    def _dearest(self) -> int:
        return max(*NAMED_COSTS, *self._document.used_costs)

    def _follow_costs(self) -> None:
        """A dearer cell stretches the scale of tints."""
        if self._tinted_up_to != self._dearest():
            self._fill()

    def _fill(self) -> None:
        self._tinted_up_to = dearest = self._dearest()
        keys = {n: cost_key(n, dearest, NAMED_COSTS) for n in NAMED_COSTS}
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
        if event.target.validity.valid:
            self._toolbox.set_cost(int(event.target.valueAsNumber))

    def _render(self, settled: bool = False) -> None:
        """The field is left alone while it is typed in, and then shows the cost in force."""
        cost = self._toolbox.cost
        dom.show("terrains", self._toolbox.lays_terrain)
        for button in dom.by_id("named-costs").children:
            button.setAttribute("aria-pressed", str(button.dataset.key == str(cost)).lower())
        if settled:
            dom.by_id("custom-cost").value = cost
