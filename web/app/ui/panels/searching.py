"""What Watch and Compare share: searches that are chosen, recorded and played."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from app.playback.playback import Place
from app.playback.search_film import search_film
from app.playback.searches import Recorded, has_unwieldy_values
from app.solver import solving
from app.ui.browser import dom
from app.ui.page import Page
from app.ui.panels.notation import is_decimal, use_decimals
from app.ui.panels.panel import Panel
from app.ui.panels.player import Player
from app.ui.panels.search_fields import SearchFields
from vgdcore.drawing.scene import Overlay
from vgdcore.search.chosen import ChosenSearch

LINK_KEYS = ("algorithm", "estimate", "weight")


class SearchPanel(Panel):
    """Each of `fields` chooses the search of one pane."""

    def __init__(self, page: Page, player: Player, *fields: SearchFields) -> None:
        super().__init__(page)
        self.player, self.fields = player, fields
        self.runs: Sequence[Recorded] = ()
        self._imposed_decimals = False
        dom.on("notation", "change", lambda _: setattr(self, "_imposed_decimals", False))

    @property
    def searches(self) -> list[ChosenSearch]:
        chosen = (fields.search for fields in self.fields)
        # The automatic choice is A* or a refinement of it, whose steps would explain little.
        return [
            ChosenSearch("astar") if search.algorithm == "auto" else search for search in chosen
        ]

    def view(self) -> dict[str, str]:
        view = {key: value for fields in self.fields for key, value in fields.view().items()}
        if playback := self.player.playback:
            view |= {"step": str(playback.position), "midway": "1" if playback.is_midway else ""}
        return view

    def restore(self, view: Mapping[str, str]) -> None:
        for fields in self.fields:
            fields.restore(view)
        self.open()
        if (step := view.get("step", "")[:12]).isdecimal():
            self.player.begin_at(Place(int(step), is_midway=bool(view.get("midway"))))

    def open(self) -> None:
        self.player.rewind()
        super().open()
        self._suit_notation()

    def switched(self) -> None:
        self._suit_notation()

    def document_changed(self) -> None:
        if self.is_open and self._setup.serial != self.page.document.setup.serial:
            self.player.rewind()
        super().document_changed()

    def forget(self) -> None:
        self.runs = ()
        self.player.claim(self, self.is_open)

    def ask(self) -> None:
        searches = self.searches
        if self.may_run(*(search.algorithm for search in searches)):
            self.run(solving.record, searches, done=self.received)

    def received(self, runs: Sequence[Recorded]) -> None:
        self.runs = runs
        self.player.load(search_film(runs))

    def panes(self) -> Sequence[Overlay]:
        return self.player.panes(len(self.fields))

    def _suit_notation(self) -> None:
        """Decimals that nobody asked for last only as long as the search that needs them."""
        are_needed = self.is_open and any(map(has_unwieldy_values, self.searches))
        if (are_needed and not is_decimal()) or (self._imposed_decimals and not are_needed):
            self._imposed_decimals = are_needed
            use_decimals(are_needed)
