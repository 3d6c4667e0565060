"""The algorithm control, and its Play button, which shows the search step by step."""

from __future__ import annotations

from collections.abc import Mapping

import vgdcore as vgd
from app.playback.playback import Place
from app.ui.browser import dom
from app.ui.page import Page
from app.ui.panels.inexact import InexactResult
from app.ui.panels.player import Player
from app.ui.panels.search_fields import SearchFields
from app.ui.panels.searching import LINK_KEYS, SearchPanel
from app.ui.panels.workings import Workings
from vgdcore.search.chosen import ChosenSearch


class WatchPanel(SearchPanel):
    """The choice outlasts the panel. The answer never comes from a search that isn't exact."""

    name = "watch"

    def __init__(self, page: Page, player: Player) -> None:
        first = page.document.setup.algorithm
        self._fields = SearchFields(page.document, "algorithm", LINK_KEYS, first, ["auto"])
        super().__init__(page, player, self._fields)
        self.inexact, self._workings = InexactResult(page), Workings()
        self._is_lent = False
        self._said_of: list[ChosenSearch] = []
        self._fields.on_change(self._chosen)
        dom.on_click("play-search", self._play)
        player.changed.connect(self._follow_player)
        page.document.replaced.connect(self._give_back)
        dom.on("notation", "change", lambda _: self.render())

    def choice(self) -> dict[str, str]:
        """The search for a link, if the document's algorithm doesn't say it all."""
        is_plain = self._fields.search == ChosenSearch(self.page.document.setup.algorithm)
        return {} if is_plain else self._fields.view()

    def restore_choice(self, view: Mapping[str, str]) -> None:
        if "algorithm" in view:
            self._fields.restore(view)
            self.page.prefer("algorithm", self._answering)
            self._choose(self._fields.search)
        else:
            self._choose(ChosenSearch(self.page.document.setup.algorithm))

    def restore(self, view: Mapping[str, str]) -> None:
        self.restore_choice(view)
        super().restore(view)

    def lend(self, search: ChosenSearch) -> None:
        """Choose the search that an example is about, for as long as its maze is on show."""
        self._choose(search)
        self._is_lent = True

    def document_changed(self) -> None:
        algorithm = self.page.document.setup.algorithm
        if algorithm not in (self._setup.algorithm, self._answering):
            self._choose(ChosenSearch(algorithm))
            if self.is_open:
                self.open()
        super().document_changed()

    def render(self) -> None:
        # The workings stay while an edit is being solved, so that a drag doesn't shake the page.
        is_renewing = self._said_of == self.searches and self.page.client.is_running(self.name)
        if self.runs or not is_renewing:
            self._said_of = self.searches
            self._workings.show(self.runs[0] if self.runs else None, self.player.playback)

    @property
    def _answering(self) -> str:
        """The algorithm that gives the page's answer: the chosen one, if it can."""
        kind = self._fields.kind
        return kind if kind in vgd.ALGORITHMS else "auto"

    def _choose(self, search: ChosenSearch) -> None:
        self._is_lent = False
        self._fields.choose(search)
        self.inexact.follow(search)

    def _give_back(self) -> None:
        if self._is_lent:
            self._choose(ChosenSearch(self.page.document.setup.algorithm))

    def _chosen(self) -> None:
        self._choose(self._fields.search)
        self.page.prefer("algorithm", self._answering)
        if self.is_open or self._answering != self._fields.kind:
            self.open()
            self.player.begin_at(Place(0))  # whichever is chosen, Play then plays it

    def _play(self) -> None:
        """It plays whatever is in the player, which may be a comparison."""
        if self.player.playback:
            self.player.toggle()
        else:
            self.open()
            self.player.begin_at(Place(0, playing=True))

    def _follow_player(self) -> None:
        dom.by_id("play-search").classList.toggle("playing", self.player.is_playing)
        if self.runs:
            self._workings.show(self.runs[0], self.player.playback)
