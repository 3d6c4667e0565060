"""The panels together: the open one decides what the canvas shows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import js

import vgdcore as vgd
from app.playback.searches import WEIGHTED, from_menu
from app.ui.browser import dom
from app.ui.code.code_panel import CodePanel
from app.ui.controls.result import Result
from app.ui.page import Page
from app.ui.panels.check import CheckPanel
from app.ui.panels.compare import ComparePanel
from app.ui.panels.guess import GuessPanel
from app.ui.panels.heat import HeatPanel
from app.ui.panels.notation import is_decimal, use_decimals
from app.ui.panels.numbers import NumbersPanel
from app.ui.panels.panel import Panel
from app.ui.panels.pitfalls import PitfallsPanel
from app.ui.panels.player import Player
from app.ui.panels.scenario import ScenarioPanel
from app.ui.panels.searching import SearchPanel
from app.ui.panels.ties import TiesPanel
from app.ui.panels.watch import WatchPanel
from vgdcore.drawing.scene import Overlay
from vgdcore.search.chosen import ChosenSearch

# The views of examples that are not named after their panels.
_PANEL_FOR = {
    "wave": "pitfalls",
    "rounding": "pitfalls",
    "heat-map": "heat",
    "arithmetic": "numbers",
    "costs": "pitfalls",
}
# Those that make sense on the maze alone.
_EMBEDDED = ("watch", "compare", "heat", "ties", "pitfalls", "numbers")


class Explore:
    """To add a panel: a `<details>` with a `data-group`, and its `Panel` in the list below."""

    def __init__(self, page: Page, result: Result) -> None:
        self._page, player = page, Player(page)
        self.scenario, self.check = ScenarioPanel(page), CheckPanel(page)
        self._compare, self._pitfalls = ComparePanel(page, player), PitfallsPanel(page)
        self._watch, self._numbers = WatchPanel(page, player), NumbersPanel(page)
        self.code, self._guess = CodePanel(page, player), GuessPanel(page, result)
        panels = (
            HeatPanel(page),
            TiesPanel(page),
            self._watch,
            self._compare,
            self._pitfalls,
            self._guess,
            self._numbers,
            self.check,
            self.code,
            self.scenario,
        )
        self._panels = {panel.name: panel for panel in panels}
        page.stage.source = self._panes
        dom.on("notation", "change", lambda _: page.stage.refresh())
        page.document.replaced.connect(self._meet_maze)
        # An edit may make the example's words untrue. Their room stays, or the canvas would move.
        page.document.committed.connect(lambda: dom.by_id("caption").classList.add("outdated"))

    @property
    def searches(self) -> list[ChosenSearch]:
        """Those on show, or else the one that Play would show."""
        return (self._open if isinstance(self._open, SearchPanel) else self._watch).searches

    @property
    def is_guessing(self) -> bool:
        """Whether the user has asked for answers to be hidden, on this maze and the next."""
        return self._guess.is_open and not self._guess.came_with_maze

    def view(self) -> dict[str, str]:
        """The chosen search, and the open panel with its settings, for a link."""
        view = self._watch.choice()
        if panel := self._open:
            view |= {"panel": panel.name, **panel.view(), "decimal": "1" if is_decimal() else ""}
        return view

    def restore(self, view: Mapping[str, str]) -> None:
        panel = self._panels.get(view.get("panel", ""))
        if not isinstance(panel, SearchPanel):
            self._watch.restore_choice(view)
        if panel and (panel.name in _EMBEDDED or not self._page.stage.is_embedded):
            panel.restore(view)
            use_decimals(bool(view.get("decimal")))
            panel.came_with_maze = True

    def present(self, example: vgd.Example) -> None:
        """Say the example's point, and open the panel that makes it."""
        if self.is_guessing:
            return
        for panel in self._panels.values():
            panel.close()
        _caption(example.title, example.description)
        self._watch.lend(ChosenSearch("lee" if example.show == "wave" else "auto"))
        match example.show:
            case "compare":
                first, second = example.algorithms
                kind = second if example.weight == 1 else WEIGHTED
                rival = from_menu(kind, example.heuristic or "", str(example.weight))
                self._compare.fields[0].choose(ChosenSearch(first))
                self._compare.fields[1].choose(rival)
            case "wave" | "rounding":
                self._pitfalls.choose(example.diagonal_cost or "lee")
            case "costs":
                self._pitfalls.choose("plain")
            case "arithmetic":
                self._numbers.weigh(example.rival)
        if shown := self._panels.get(_PANEL_FOR.get(example.show, example.show)):
            shown.open()
            shown.came_with_maze = True

    def _meet_maze(self) -> None:
        _caption("", "")
        if (panel := self._open) and panel.came_with_maze:
            panel.close()
        if not self._page.stage.is_embedded:
            js.scrollTo(0, 0)

    def _panes(self) -> Sequence[Overlay] | None:
        if not self._open:
            return [overlay] if (overlay := self._watch.inexact.overlay) else None
        panes = self._open.panes()
        return [replace(pane, decimal=True) for pane in panes] if panes and is_decimal() else panes

    @property
    def _open(self) -> Panel | None:
        return next((panel for panel in self._panels.values() if panel.is_open), None)


def _caption(title: str, lesson: str) -> None:
    dom.say("lesson-title", title)
    dom.say("lesson", lesson)
    dom.by_id("caption").classList.remove("outdated")
