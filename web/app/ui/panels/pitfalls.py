"""What Lee's wave, a rounded diagonal cost or ignoring the terrain would choose instead."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import vgdcore as vgd
from app.solver import analysing
from app.ui.browser import dom
from app.ui.page import Page
from app.ui.panels.panel import Panel
from vgdcore.drawing.scene import Overlay, Track

_LEGEND = (("shortest", vgd.Message("Shortest path")), ("other", vgd.Message("What it chooses")))
_TASKS = {"lee": analysing.wave, "plain": analysing.ignoring_costs}


class PitfallsPanel(Panel):
    name = "pitfalls"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.forget()
        dom.on("pitfalls-method", "change", lambda _: self.restart())
        dom.on("pitfalls-cost", "input", lambda _: self.restart())

    def choose(self, method: str) -> None:
        """One of the list's methods, or else a diagonal cost."""
        select = dom.by_id("pitfalls-method")
        select.value = method
        if not select.value:
            select.value, dom.by_id("pitfalls-cost").value = "typed", method

    def view(self) -> dict[str, str]:
        return {"method": _method()}

    def restore(self, view: Mapping[str, str]) -> None:
        self.choose(view.get("method", "lee")[:40])
        self.open()

    def forget(self) -> None:
        self._rival: analysing.OtherPath | None = None
        self._track = Track("")

    def ask(self) -> None:
        has_costs = self.page.document.has_costs
        dom.show("pitfalls-plain", has_costs)
        if _method() == "plain" and not has_costs:
            self.choose("lee")
        if not self.may_run("astar"):
            return
        if task := _TASKS.get(_method()):
            self.run(task, done=self._received)
        else:
            self.run(analysing.rounded, _method(), done=self._received)

    def render(self) -> None:
        rival = self._rival
        dom.show("pitfalls-typed", dom.by_id("pitfalls-method").value == "typed")
        self.pronounce(
            "pitfalls-verdict", rival.summary if rival else "", not (rival and rival.is_longer)
        )

    def panes(self) -> Sequence[Overlay] | None:
        if not (self._rival and self._track.outline):
            return None
        answer = self.page.session.overlay
        tracks, remarks = [*answer.tracks, self._track], [self._rival.summary]
        return [replace(answer, tracks=tracks, legend=_LEGEND, remarks=remarks)]

    def _received(self, rival: analysing.OtherPath) -> None:
        self._rival, self._track = rival, Track.through(rival.path, "other")


def _method() -> str:
    chosen = dom.by_id("pitfalls-method").value
    return str(dom.by_id("pitfalls-cost").value if chosen == "typed" else chosen)
