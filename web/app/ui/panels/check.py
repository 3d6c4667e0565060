"""The referee: paste or draw a path, and get a verdict."""

from __future__ import annotations

from collections.abc import Sequence

import vgdcore as vgd
from app.model.overlay import Line, Mark, Overlay
from app.solver import analysing
from app.ui import dom
from app.ui.page import Page
from app.ui.panels.panel import Panel

_PATHS = (("shortest", vgd.Message("Shortest path")), ("other", vgd.Message("Your path")))
_FAULT = ("fault", vgd.Message("Where it goes wrong"))


class CheckPanel(Panel):
    name = "check"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._text = dom.by_id("check-text")
        self._verdict: vgd.Verdict | None = None
        self._overlay: Overlay | None = None
        dom.on("check-text", "input", self._typed)
        dom.on("check-ends", "change", lambda _: self.restart())
        dom.on_click("check-draw", self._toggle_drawing)
        dom.on_click("check-clear", self._clear)
        page.toolbox.traced.connect(self._traced)
        page.toolbox.changed.connect(self.render)

    def forget(self) -> None:
        toolbox = self.page.toolbox
        self._verdict = None
        drawn = Overlay([Line.through(toolbox.trace, "other")], legend=_PATHS)
        self._overlay = drawn if toolbox.trace else None
        if not self.is_open and toolbox.tool == "trace":
            toolbox.choose("draw")

    def ask(self) -> None:
        if self._text.value.strip():
            joins_endpoints = dom.by_id("check-ends").checked
            self.run(analysing.check, self._text.value, joins_endpoints, done=self._received)

    def render(self) -> None:
        verdict = self._verdict
        dom.press("check-draw", self.page.toolbox.tool == "trace")
        self.pronounce("check-verdict", "" if verdict is None else verdict.summary, bool(verdict))
        remarks = () if verdict is None else (*verdict.causes, *verdict.notes)
        dom.fill("check-causes", (dom.make("li", remark) for remark in remarks))

    def panes(self) -> Sequence[Overlay] | None:
        return [self._overlay] if self._overlay else None

    def _received(self, verdict: vgd.Verdict) -> None:
        self._verdict = verdict
        shortest = verdict.shortest.path if verdict.shortest else []
        # An illegal path can stray any distance, and is drawn no further than just outside.
        setup = self.page.document.setup
        path = [
            (min(max(x, -1), setup.width), min(max(y, -1), setup.height)) for x, y in verdict.path
        ]
        lines = [Line.through(shortest), Line.through(path, "other")]
        marks = []
        if path and verdict.step is not None:
            marks.append(Mark(path[min(verdict.step, len(path) - 1)], "fault"))
        self._overlay = Overlay(lines, marks=marks, legend=(*_PATHS, _FAULT) if marks else _PATHS)

    def _toggle_drawing(self) -> None:
        toolbox = self.page.toolbox
        toolbox.choose("draw" if toolbox.tool == "trace" else "trace")

    def _typed(self, _: dom.Event) -> None:
        self.page.toolbox.trace.clear()
        self.restart()

    def _traced(self) -> None:
        self._text.value = str(self.page.toolbox.trace)
        self.restart()

    def _clear(self) -> None:
        self._text.value = ""
        self._typed(None)
