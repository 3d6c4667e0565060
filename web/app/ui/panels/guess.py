"""The answer is hidden while a student draws a guess, and then revealed with the verdict."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress

import vgdcore as vgd
from app.solver import analysing
from app.storage.record import cells_in, cells_text
from app.ui.browser import dom
from app.ui.controls.result import Result
from app.ui.page import Page
from app.ui.panels.panel import Panel
from app.viewing.judging import in_full, judged, unjudged
from vgdcore.drawing.scene import Overlay
from vgdcore.question.lengths import steps_along


class GuessPanel(Panel):
    name = "guess"

    def __init__(self, page: Page, result: Result) -> None:
        super().__init__(page)
        self._result = result
        self._is_revealed = False
        self._verdict: vgd.Verdict | None = None
        self._overlay: Overlay | None = None
        dom.on_click("guess-reveal", self._reveal_answer)
        dom.on_click("guess-again", self._begin)
        dom.on_click("guess-draw", lambda: page.toolbox.choose("trace"))
        page.toolbox.traced.connect(self._traced)
        page.toolbox.changed.connect(self.render)

    def switched(self) -> None:
        if self.is_open:
            self._begin()
        else:
            self.page.toolbox.set_trace([])
            self._put_pencil_back()

    def document_changed(self) -> None:
        before, now = self._setup, self.page.document.setup
        super().document_changed()
        if self.is_open and (before.serial, before.start) != (now.serial, now.start):
            self._begin()

    def forget(self) -> None:
        self._verdict = None
        self._overlay = None if self._is_revealed else unjudged(self.page.toolbox.trace)
        self._result.conceal(self.is_open and not self._is_revealed)

    def ask(self) -> None:
        if self._is_revealed and len(path := self.page.toolbox.trace) > 1:
            self.run(analysing.check_cells, list(path), done=self._received)

    def render(self) -> None:
        verdict, path = self._verdict, self.page.toolbox.trace
        dom.by_id("guess-reveal").ariaDisabled = str(self._is_revealed).lower()
        dom.show("guess-draw", self.page.toolbox.tool != "trace")
        dom.say("guess-progress", "" if self._is_revealed else self._progress(path))
        self.pronounce("guess-verdict", "" if verdict is None else in_full(verdict), bool(verdict))

    def view(self) -> dict[str, str]:
        path = self.page.toolbox.trace
        guess = cells_text(path) if len(path) > 1 else ""
        return {"guess": guess, "revealed": "1" if self._is_revealed else ""}

    def restore(self, view: Mapping[str, str]) -> None:
        self.open()
        with suppress(ValueError):
            path = cells_in(view.get("guess", ""))
            if all(cell in self.page.document for cell in path):
                self.page.toolbox.set_trace(path, stops_at_walls=True)
        self._is_revealed = bool(view.get("revealed"))
        self.restart()

    def panes(self) -> Sequence[Overlay] | None:
        return [self._overlay] if self._overlay else None

    def _progress(self, path: Sequence[vgd.Cell]) -> str:
        if (count := steps_along(path, self.page.document.setup.frame)) < 1:
            return ""
        if path[-1] == self.page.document.setup.goal:
            return vgd.Message("At the goal in {count:,} {count:step|steps}", count=count)
        return vgd.Message("{count:,} {count:step|steps} so far", count=count)

    def _begin(self) -> None:
        toolbox, start = self.page.toolbox, self.page.document.setup.start
        self._is_revealed = False
        toolbox.set_trace([start] if start else [], stops_at_walls=True)
        toolbox.choose("trace")
        self.restart()

    def _traced(self) -> None:
        if self.is_open:
            self.restart()

    def _reveal_answer(self) -> None:
        self._is_revealed = True
        self.restart()

    def _received(self, verdict: vgd.Verdict) -> None:
        self._verdict, self._overlay = verdict, judged(verdict, self.page.document.setup)

    def _put_pencil_back(self) -> None:
        if self.page.toolbox.tool == "trace":
            self.page.toolbox.choose("draw")
