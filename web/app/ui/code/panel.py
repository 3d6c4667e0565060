"""The user's own pathfinder: run it on the maze on show, or grade it. It runs only on a click."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import js

import vgdcore as vgd
from app.code.draft import STARTER
from app.code.film import asked_film
from app.code.replies import Finding, Reply
from app.opening.uploads import Content
from app.playback.playback import Place
from app.storage.record import Record
from app.ui.browser import dom
from app.ui.code.editor import Editor
from app.ui.code.sandbox import Sandbox
from app.ui.page import Page
from app.ui.panels.panel import Panel
from app.ui.panels.player import Player
from app.viewing.judging import compared
from vgdcore.drawing.scene import Overlay
from vgdcore.formats.characters import text_of

_FAILING_MAZE = vgd.Message("A maze that your code fails")


class CodePanel(Panel):
    """A finding is about the maze on show, and goes when that changes.

    A grade stays until other code is run.
    """

    name = "code"

    def __init__(self, page: Page, player: Player) -> None:
        super().__init__(page)
        self._player = player
        self._is_loading = self._is_grading = False
        self._editor: Editor | None = None
        self._sandbox: Sandbox | None = None
        self._finding: Finding | None = None
        self._overlay: Overlay | None = None
        self._grade: Finding | None = None
        self._graded_code = ""
        self._failures: Sequence[Finding] = ()
        self._way_back: Callable[[], None] | None = None
        self._failing_serial: int | None = None

    def switched(self) -> None:
        if self._sandbox and self.is_open:
            self._sandbox.prepare()
        elif self._sandbox:
            self._sandbox.end()
        elif self.is_open and not self._is_loading:
            self._is_loading = True
            js.vgdBoot.load("editor.js").then(self._loaded, self._not_loaded)

    def forget(self) -> None:
        if self._sandbox and self._sandbox.is_busy and not self._is_grading:
            self._sandbox.end()
        self._finding = self._overlay = None
        self._player.claim(self, False)

    def panes(self) -> Sequence[Overlay] | None:
        if self._overlay and self._player.playback:
            return self._player.panes(1)
        return [self._overlay] if self._overlay else None

    def render(self) -> None:
        is_busy = self._is_loading or (self._sandbox is not None and self._sandbox.is_busy)
        # While anything is busy the legend is held, and grading is too long for that.
        if is_busy and not self._is_grading:
            self._element.setAttribute("aria-busy", "true")
        else:
            self._element.removeAttribute("aria-busy")
        dom.show("code-busy", is_busy and not self._is_loading)
        for name, finding in (("code-verdict", self._finding), ("code-report", self._grade)):
            text = finding.text[dom.language.code] if finding else ""
            self.pronounce(name, text, finding is not None and finding.is_good)
        details = (each.detail for each in (self._finding, self._grade) if each)
        dom.by_id("code-detail").textContent = next(filter(None, details), "")
        with dom.keeping_focus():
            dom.fill("code-failures", map(self._failure_button, range(len(self._failures))))

    def view(self) -> dict[str, str]:
        return {"costs": "1" if dom.by_id("code-costs").checked else ""}

    def restore(self, view: Mapping[str, str]) -> None:
        dom.by_id("code-costs").checked = bool(view.get("costs"))
        self.open()

    def reveal(self) -> None:
        self._element.scrollIntoView(dom.options(block="start"))

    def document_changed(self) -> None:
        super().document_changed()
        dom.show("code-back", self._is_on_failing_maze)

    def take_file(self, contents: Mapping[str, Content]) -> bool:
        """While this panel is open, a Python file is meant for it."""
        name, content = next(iter(contents.items()), ("", b""))
        is_code = name.lower().endswith(".py") and len(contents) == 1
        if not (self.is_open and self._editor and is_code and isinstance(content, bytes)):
            return False
        self._replace_code(text_of(content))
        return True

    @property
    def _is_on_failing_maze(self) -> bool:
        return self.page.document.setup.serial == self._failing_serial

    def _loaded(self, library: Any) -> None:
        self._is_loading = False
        self._editor = Editor(library, self._solve, self.page.shelf.vault)
        self._sandbox = Sandbox(library.startWorker, self._replied, self._broke)
        dom.on_click("code-solve", self._solve)
        dom.on_click("code-grade", self._start_grading)
        dom.on_click("code-stop", self._stop)
        dom.on_click("code-reset", partial(self._replace_code, STARTER))
        dom.on_click("code-back", lambda: self._way_back and self._way_back())
        dom.on_pick("code-failures", self._show_failure)
        self.switched()
        self.render()

    def _not_loaded(self, _: object) -> None:
        self._is_loading = False
        self.rest(vgd.Message("The editor could not be loaded. Check the connection and reload."))

    def _solve(self) -> None:
        document = self.page.document
        self._start("solve", document.maze(), document.setup.body)

    def _start_grading(self) -> None:
        self._start("grade", self.page.document.setup.diagonals, dom.by_id("code-costs").checked)

    def _start(self, task: str, *arguments: object) -> None:
        assert self._editor and self._sandbox
        self.restart()
        self._is_grading = task == "grade"
        if self._is_grading or self._editor.code != self._graded_code:
            self._grade, self._failures, self._graded_code = None, (), self._editor.code
        self._show_printed("")
        dom.show_progress("code-done", vgd.Progress(0, 0))
        self._sandbox.ask(task, self._editor.code, *arguments)
        self.render()

    def _stop(self) -> None:
        assert self._sandbox
        self._sandbox.end()
        self._sandbox.prepare()
        self._broke(vgd.Message("Stopped."))

    def _broke(self, note: vgd.Message) -> None:
        self.rest(note)
        self.render()

    def _replied(self, reply: Reply) -> None:
        if reply.printed is not None:
            self._show_printed(reply.printed)
        if reply.total:
            dom.show_progress("code-done", vgd.Progress(reply.done, reply.total))
        if not reply.is_final:
            return
        if self._is_grading:
            self._grade, self._failures = reply.finding, reply.failures
        elif reply.finding:
            self._show(reply.finding)
            if reply.ends and self._overlay:
                self._player.claim(self, True)
                self._player.begin_at(Place(None))
                self._player.load(asked_film(reply, self.page.document.setup, self._overlay))
        self.update()
        self._reveal_results()

    def _reveal_results(self) -> None:
        dom.by_id("code-results").scrollTop = 0
        name = "code-report" if self._is_grading and not self._finding else "code-verdict"
        dom.by_id(name).scrollIntoView(dom.options(block="nearest"))

    def _show(self, finding: Finding) -> None:
        self._finding = finding
        if finding.path or finding.shortest:
            setup = self.page.document.setup
            overlay = compared(finding.path, finding.shortest, finding.step, setup)
            self._overlay = replace(overlay, remarks=finding.text[dom.language.code].splitlines())

    def _show_printed(self, text: str) -> None:
        log = dom.by_id("code-printed")
        log.textContent, log.hidden = text, not text
        log.scrollTop = log.scrollHeight

    def _failure_button(self, number: int) -> dom.Element:
        failure = self._failures[number]
        is_shown = failure is self._finding
        return dom.make(
            "button",
            vgd.Message("Open a maze that it fails"),
            dom.make("small", "" if is_shown else failure.text[dom.language.code]),
            id=f"code-failure-{number}",
            data_key=number,
            aria_pressed=str(is_shown).lower(),
        )

    def _show_failure(self, key: str) -> None:
        document, failure = self.page.document, self._failures[int(key)]
        if not self._is_on_failing_maze:
            setup = document.setup
            is_only_copy = setup.is_only_copy or document.can_undo
            record = Record.of(document)
            self._way_back = partial(
                document.open, record.maze, record.name, is_only_copy, **record.settings
            )
        document.open(vgd.from_link(failure.maze), _FAILING_MAZE)
        self._failing_serial = document.setup.serial
        self.open()
        self._show(failure)
        self.update()
        self._reveal_results()
        dom.show("code-back")

    def _replace_code(self, code: str) -> None:
        assert self._editor and self._sandbox
        undo = vgd.Message("Undo"), partial(self._editor.replace, self._editor.code)
        if self._editor.code != code:
            self._sandbox.end()
            self._editor.replace(code)
            self._grade, self._failures = None, ()
            self._show_printed("")
            self.restart()
            self.page.notices.tell(vgd.Message("Your code was replaced."), action=undo)
