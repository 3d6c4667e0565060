"""The answer is hidden while a student draws a guess, and then revealed with the verdict."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress

import vgdcore as vgd
from app.solver import analysing
from app.ui.browser import dom
from app.ui.controls.result import Result
from app.ui.page import Page
from app.ui.panels.panel import Panel
from app.viewing.drawn_guess import read_guess
from app.viewing.judging import beside, in_full, judged, unjudged
from vgdcore.drawing.scene import Overlay
from vgdcore.question.as_text import cells_in, cells_text

_REVEAL, _REVEAL_ANYWAY = vgd.Message("Reveal the answer"), vgd.Message("Reveal it anyway")
_HOPELESS = vgd.Message("No path reaches the goal, so no guess could.")


class GuessPanel(Panel):
    name = "guess"

    def __init__(self, page: Page, result: Result) -> None:
        super().__init__(page)
        self._result = result
        # A guess that stops short gets a reminder before the answer is given away.
        self._is_revealed = self._is_reminded = False
        self._guess = read_guess([], page.document.setup)
        self._verdict: vgd.Verdict | None = None
        self._overlay: Overlay | None = None
        dom.on_click("guess-reveal", self._reveal_answer)
        dom.on_click("guess-again", self._begin)
        dom.on_click("guess-another", self._another)
        dom.on_click("guess-draw", lambda: page.toolbox.choose("trace"))
        page.toolbox.traced.connect(self._traced)
        page.toolbox.changed.connect(self.render)
        page.session.changed.connect(lambda: self.render() if self._is_revealed else None)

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
        drawn = self.page.toolbox.trace
        self._guess, self._verdict = read_guess(drawn, self.page.document.setup), None
        self._overlay = None if self._is_revealed else unjudged(drawn)
        self._result.conceal(self.is_open and not self._is_revealed)

    def ask(self) -> None:
        if self._is_revealed and self._guess.is_whole:
            self.run(analysing.check_cells, self._guess.path, done=self._received)

    def render(self) -> None:
        guess, verdict = self._guess, self._verdict
        dom.say("guess-reveal", _REVEAL_ANYWAY if self._is_reminded else _REVEAL)
        dom.by_id("guess-reveal").ariaDisabled = str(self._is_revealed).lower()
        dom.show("guess-draw", self.page.toolbox.tool != "trace")
        dom.say("guess-so-far", guess.progress)
        if verdict is None:
            self.pronounce("guess-verdict", self._about_stopping_short(), None)
        else:
            self.pronounce("guess-verdict", in_full(verdict), bool(verdict))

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
        if self._overlay:
            return [self._overlay]
        if len(self._guess.path) > 1:
            return [beside(self.page.session.overlay, self._guess.path)]
        return None

    def _about_stopping_short(self) -> str:
        answer = self.page.session.answer
        if self._is_revealed and answer and answer.length is None:
            return _HOPELESS
        return self._guess.reminder if self._is_revealed or self._is_reminded else ""

    def _another(self) -> None:
        self.came_with_maze = False  # or it would leave with this one
        dom.by_id("random").click()

    def _begin(self) -> None:
        toolbox, start = self.page.toolbox, self.page.document.setup.start
        self._is_revealed = self._is_reminded = False
        toolbox.set_trace([start] if start else [], stops_at_walls=True)
        toolbox.choose("trace")
        self.restart()

    def _traced(self) -> None:
        if self.is_open:
            self._is_reminded = False
            self.restart()

    def _reveal_answer(self) -> None:
        is_due = not (self._is_revealed or self._is_reminded)
        self._is_reminded = is_due and bool(self._guess.reminder)
        self._is_revealed = not self._is_reminded
        self.restart()

    def _received(self, verdict: vgd.Verdict) -> None:
        self._verdict, self._overlay = verdict, judged(verdict, self.page.document.setup)

    def _put_pencil_back(self) -> None:
        if self.page.toolbox.tool == "trace":
            self.page.toolbox.choose("draw")
