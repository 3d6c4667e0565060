"""The referee: paste or draw a path, and get a verdict."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import vgdcore as vgd
from app.opening.uploads import Content
from app.solver import analysing
from app.ui.browser import dom
from app.ui.controls.query_fields import uses_own_units
from app.ui.page import Page
from app.ui.panels.panel import Panel
from app.viewing.judging import judged, unjudged
from vgdcore.drawing.scene import Overlay
from vgdcore.formats.characters import text_of


class CheckPanel(Panel):
    name = "check"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._text = dom.by_id("check-text")
        self._verdict: vgd.Verdict | None = None
        self._overlay: Overlay | None = None
        self._given_ends: tuple[vgd.Cell, ...] = ()
        self._is_drawn = False
        # What a drawn path has replaced, and undo brings back.
        self._pasted = ""
        dom.on("check-text", "input", self._typed)
        for setting in ("check-ends", "units"):
            dom.on(setting, "change", lambda _: self.restart())
        dom.on_click("check-draw", self._toggle_drawing)
        dom.on_click("check-clear", self._clear)
        dom.on_click("check-adopt", self._adopt_ends)
        page.toolbox.traced.connect(self._traced)
        page.toolbox.changed.connect(self.render)

    def take_pasted(self, text: str) -> bool:
        """While this panel is open, text that is pasted anywhere is meant for it."""
        if self.is_open:
            self._text.value = text
            self._typed(None)
        return self.is_open

    def take_file(self, content: Content) -> bool:
        """So is a file that is no clear maze, if it holds a path."""
        if not self.is_open or not isinstance(content, bytes):
            return False
        setup = self.page.document.setup
        frame = setup.frame if uses_own_units() else None
        try:
            cells = vgd.read_path(text := text_of(content), setup.start, frame=frame)
        except vgd.VgdError:
            return False
        return len(cells) > 1 and self.take_pasted(text)

    def switched(self) -> None:
        toolbox = self.page.toolbox
        if not self.is_open and toolbox.tool == "trace":
            toolbox.choose("draw")

    def forget(self) -> None:
        trace = self.page.toolbox.trace
        self._verdict, self._overlay = None, unjudged(trace) if trace else None

    def ask(self) -> None:
        if text := self._text.value.strip():
            joins_endpoints = dom.by_id("check-ends").checked
            # A drawn path is always written in cells.
            is_native = uses_own_units() and not self._is_drawn
            self.run(analysing.check, text, joins_endpoints, is_native, done=self._checked)

    def render(self) -> None:
        verdict = self._verdict
        dom.show("check-adopt", self._other_ends())
        dom.press("check-draw", self.page.toolbox.tool == "trace")
        self.pronounce("check-verdict", "" if verdict is None else verdict.summary, bool(verdict))
        remarks = () if verdict is None else (*verdict.causes, *verdict.notes)
        dom.fill("check-causes", (dom.make("li", remark) for remark in remarks))

    def view(self) -> dict[str, str]:
        ends = "" if dom.by_id("check-ends").checked else "any"
        return {"path": self._text.value, "ends": ends, "drawn": "1" if self._is_drawn else ""}

    def restore(self, view: Mapping[str, str]) -> None:
        self.page.toolbox.set_trace([])
        self._text.value, self._is_drawn = view.get("path", ""), bool(view.get("drawn"))
        dom.by_id("check-ends").checked = view.get("ends") != "any"
        self.open()

    def panes(self) -> Sequence[Overlay] | None:
        return [self._overlay] if self._overlay else None

    def _checked(self, result: analysing.Checked) -> None:
        self._verdict, self._given_ends = result
        self._overlay = judged(result.verdict, self.page.document.setup)

    def _other_ends(self) -> tuple[vgd.Cell, ...] | None:
        """The path's own ends, if they are free cells and not the maze's."""
        document, verdict = self.page.document, self._verdict
        if verdict is None or verdict or not verdict.path or self.page.toolbox.tool == "trace":
            return None
        ends = self._given_ends
        differ = {*ends} != {document.setup.start, document.setup.goal}
        return ends if ends and differ and all(map(document.is_free, ends)) else None

    def _adopt_ends(self) -> None:
        if ends := self._other_ends():
            self.page.document.configure(start=ends[0], goal=ends[1])
            self.page.document.commit()

    def _toggle_drawing(self) -> None:
        toolbox, verdict = self.page.toolbox, self._verdict
        if self._is_drawn and verdict is not None and not toolbox.trace:
            toolbox.set_trace(verdict.path)  # it was drawn before a reload, or before a guess
        toolbox.choose("draw" if toolbox.tool == "trace" else "trace")

    def _typed(self, _: dom.Event) -> None:
        self._is_drawn = False
        self.page.toolbox.set_trace([])
        self.restart()

    def _traced(self) -> None:
        if self.is_open:
            if not self._is_drawn:
                self._pasted = self._text.value
            trace = self.page.toolbox.trace
            self._text.value, self._is_drawn = str(trace) if trace else self._pasted, bool(trace)
            self.restart()

    def _clear(self) -> None:
        self._text.value = ""
        self._typed(None)
