"""Two searches side by side, and a table of the work that each does against its excess."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import vgdcore as vgd
from app.playback.searches import EXACT, INEXACT, Recorded, from_menu
from app.solver import solving
from app.ui.browser import dom
from app.ui.page import Page
from app.ui.panels.player import Player
from app.ui.panels.search_fields import SearchFields
from app.ui.panels.searching import LINK_KEYS, SearchPanel
from vgdcore.analysis.wording import about
from vgdcore.search.chosen import ChosenSearch

_CHANNEL = "trials"
_ALL = tuple(map(from_menu, (*EXACT, *INEXACT)))
_RIVAL_KEYS = ("rival", "rival-estimate", "rival-weight")


class ComparePanel(SearchPanel):
    name = "compare"

    def __init__(self, page: Page, player: Player) -> None:
        first = SearchFields(page.document, "compare-first", LINK_KEYS, "dijkstra")
        second = SearchFields(page.document, "compare-second", _RIVAL_KEYS, "astar")
        super().__init__(page, player, first, second)
        self._rows: dict[ChosenSearch, solving.Timing | vgd.Message] = {}
        self._wanted: list[ChosenSearch] = []
        for fields in self.fields:
            fields.on_change(self.open)
        dom.on_click("compare-all", self._start_or_stop)

    def forget(self) -> None:
        super().forget()
        self.page.client.cancel(_CHANNEL)
        self._rows, self._wanted = {}, []

    def received(self, runs: Sequence[Recorded]) -> None:
        super().received(runs)
        self._try(self.searches)

    def render(self) -> None:
        label = vgd.Message("Stop") if self._is_trying_all else vgd.Message("Time them all")
        dom.say("compare-all", label)
        dom.show("compare-all", self._is_trying_all or not self._rows.keys() >= {*_ALL})
        dom.by_id("compare-table").classList.toggle("timed", len(self._wanted) > len(self.fields))
        dom.show("compare-table", self._rows)
        trials = [row for row in self._rows.values() if isinstance(row, solving.Timing)]
        most = max((trial.expanded for trial in trials), default=0) or 1
        dom.fill("compare-rows", (_row(*row, most) for row in self._rows.items()))

    @property
    def _is_trying_all(self) -> bool:
        return len(self._wanted) > len(self.fields) and self.page.client.is_running(_CHANNEL)

    def _start_or_stop(self) -> None:
        if self._is_trying_all:
            self.page.client.cancel(_CHANNEL)
        else:
            self._try([*self.searches, *_ALL])
        self.render()

    def _try(self, searches: list[ChosenSearch]) -> None:
        self._wanted = searches
        for search in (search for search in searches if search not in self._rows):
            is_allowed = self.is_confirmed and search in self.searches
            if not is_allowed and (warning := self.page.session.long_run_warning(search.algorithm)):
                self._rows[search] = warning
                continue
            done, failed = partial(self._tried, search), partial(self._refused, search)
            self.page.client.run(_CHANNEL, solving.try_search, search, done=done, failed=failed)
            return

    def _refused(self, search: ChosenSearch, error: vgd.VgdError) -> None:
        too_large = isinstance(error, vgd.LimitError)
        self._tried(search, vgd.Message("The maze is too large.") if too_large else error.message)

    def _tried(self, search: ChosenSearch, result: solving.Timing | vgd.Message) -> None:
        self._rows[search] = result
        self._try(self._wanted)
        self.render()
        if len(self._rows) > len(self.fields):
            dom.by_id("compare-rows").lastChild.scrollIntoView(dom.options(block="nearest"))


def _row(search: ChosenSearch, trial: solving.Timing | vgd.Message, most: int) -> dom.Element:
    if isinstance(trial, vgd.Message):
        return dom.make("tr", dom.make("td", search.name()), dom.make("td", trial, colspan=3))
    expanded = dom.make("td", vgd.Message("{n:,}", n=trial.expanded), class_="bar")
    expanded.style.setProperty("--share", f"{trial.expanded / most:.1%}")
    if trial.excess is None:
        excess = dom.make("td", vgd.Message("No path"))
    elif trial.excess:
        excess = dom.make("td", _size_first(trial.excess), class_="excess")
    else:
        excess = dom.make("td", 0)
    time = dom.make("td", vgd.Message("{n:,}", n=round(trial.seconds * 1000)))
    return dom.make("tr", dom.make("td", search.name(trial.is_exact)), expanded, excess, time)


def _size_first(excess: vgd.Composite) -> dom.Element:
    if not excess.b:
        return dom.make("span", excess)
    return dom.make("span", f"≈ {about(excess)}", dom.make("small", excess), class_="stacked")
