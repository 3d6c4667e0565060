"""All the shortest paths: their number, their corridor, and each in turn."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import vgdcore as vgd
from app.solver import analysing
from app.ui.browser import dom
from app.ui.page import Page
from app.ui.panels.panel import Panel
from vgdcore.cells.moves import turns
from vgdcore.drawing.scene import Overlay, Shade, Track

_DIGITS_IN_A_LINE = 15
_LEGEND = (
    ("some", vgd.Message("On some of them")),
    ("every", vgd.Message("On all of them")),
)


class TiesPanel(Panel):
    name = "ties"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.forget()
        dom.on_click("ties-previous", partial(self._turn, -1))
        dom.on_click("ties-next", partial(self._turn, 1))
        dom.on("ties-fewest", "change", lambda _: self.ask())

    def forget(self) -> None:
        self._number = 0
        self._ties: analysing.Ties | None = None
        self._overlay: Overlay | None = None

    def ask(self) -> None:
        number = None if dom.by_id("ties-fewest").checked else self._number
        if self._ties or self.may_run("astar"):
            self.run(analysing.ties, number, done=self._received)

    def view(self) -> dict[str, str]:
        return {"tie": "fewest" if dom.by_id("ties-fewest").checked else str(self._number or "")}

    def restore(self, view: Mapping[str, str]) -> None:
        tie = view.get("tie", "")
        dom.by_id("ties-fewest").checked = tie == "fewest"
        self.open()
        if re.fullmatch("-?[0-9]{1,18}", tie):
            self._number = int(tie)
            self.ask()

    def panes(self) -> Sequence[Overlay] | None:
        title = self.page.session.overlay.title
        return [replace(self._overlay, title=title)] if self._overlay else None

    def render(self) -> None:
        ties = self._ties
        dom.show("ties-pager", ties and ties.total > 1)
        dom.show("ties-digits", ties and len(ties.digits) > _DIGITS_IN_A_LINE)
        dom.say("ties-count", _count(ties, self.page.document.has_costs) if ties else "")
        dom.say("ties-cells", _cells(ties.corridor) if ties and ties.total else "")
        if ties:
            dom.say("ties-all-digits", ties.digits)
            dom.say("ties-position", self._position(ties))

    def _position(self, ties: analysing.Ties) -> vgd.Message:
        if dom.by_id("ties-fewest").checked:
            return vgd.Message("{turns:,} {turns:turn|turns}", turns=len(turns(ties.path)[1:-1]))
        if self._number < 0 and len(ties.digits) > _DIGITS_IN_A_LINE:
            return vgd.Message("Path {number:,} from the end", number=-self._number)
        return vgd.Message("Path {number:,}", number=self._number % max(ties.total, 1) + 1)

    def _turn(self, by: int) -> None:
        dom.by_id("ties-fewest").checked = False
        self._number += by
        self.ask()

    def _received(self, ties: analysing.Ties) -> None:
        self._ties = ties
        if ties.total:
            shade = Shade(ties.corridor, "ties")
            self._overlay = Overlay(
                [Track.through(ties.path)],
                shade,
                legend=_LEGEND,
                remarks=[_count(ties, self.page.document.has_costs), self._position(ties)],
            )


def _count(ties: analysing.Ties, has_costs: bool) -> vgd.Message:
    if (digits := len(ties.digits)) > _DIGITS_IN_A_LINE:
        return vgd.Message("Their number has {count:,} {count:digit|digits}", count=digits)
    if has_costs:
        return vgd.Message("{count:,} cheapest {count:path|paths}", count=ties.total)
    return vgd.Message("{count:,} shortest {count:path|paths}", count=ties.total)


def _cells(corridor: bytes) -> vgd.Message:
    every = corridor.count(vgd.ON_EVERY_PATH)
    return vgd.Message(
        "Cells on any of them: {some:,}. On all of them: {every:,}.",
        some=every + corridor.count(vgd.ON_SOME_PATH),
        every=every,
    )
