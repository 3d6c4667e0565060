"""The algorithm control, and its Play button, which shows the search step by step."""

from __future__ import annotations

from collections.abc import Mapping

import vgdcore as vgd
from app.playback.playback import Place
from app.ui.browser import dom
from app.ui.page import Page
from app.ui.panels.player import Player
from app.ui.panels.search_fields import SearchFields
from app.ui.panels.searching import LINK_KEYS, SearchPanel
from app.ui.panels.workings import Workings
from vgdcore.search.chosen import ChosenSearch


class WatchPanel(SearchPanel):
    """A search that isn't exact can only be watched: the answer never comes from it."""

    name = "watch"

    def __init__(self, page: Page, player: Player) -> None:
        self._fields = SearchFields("algorithm", LINK_KEYS, page.document.setup.algorithm, ["auto"])
        super().__init__(page, player, self._fields)
        self._workings = Workings()
        self._said_of: list[ChosenSearch] = []
        self._fields.on_change(self._chosen)
        dom.on_click("play-search", self._play)
        player.changed.connect(self._follow_player)
        dom.on("notation", "change", lambda _: self.render())

    def restore(self, view: Mapping[str, str]) -> None:
        self._fields.restore(view)
        self.page.prefer("algorithm", self._answering)
        super().restore(view)

    def document_changed(self) -> None:
        algorithm = self.page.document.setup.algorithm
        if algorithm not in (self._setup.algorithm, self._answering):
            self._fields.choose(ChosenSearch(algorithm))
            if self.is_open:
                self.open()
        super().document_changed()

    def switched(self) -> None:
        super().switched()
        if not self.is_open:
            self._fields.choose(ChosenSearch(self.page.document.setup.algorithm))

    def render(self) -> None:
        # What is said stays while an edit is being solved, so that a drag doesn't shake the page.
        is_renewing = self._said_of == self.searches and self.page.client.is_running(self.name)
        if self.runs or not is_renewing:
            self._said_of = self.searches
            run = self.runs[0] if self.runs else None
            dom.say("excess", (run and run.verdict) or "")
            dom.show("inexact", run and not run.recording.exact)
            self._workings.show(run, self.player.playback)

    @property
    def _answering(self) -> str:
        """The algorithm that gives the page's answer: the chosen one, if it can."""
        kind = self._fields.kind
        return kind if kind in vgd.ALGORITHMS else "auto"

    def _chosen(self) -> None:
        self.page.prefer("algorithm", self._answering)
        if self.is_open or self._answering != self._fields.kind:
            self.open()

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
