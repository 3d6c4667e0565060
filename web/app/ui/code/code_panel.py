"""The user's own pathfinder: run it on the maze on show, or grade it. It runs only on a click."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import js

import vgdcore as vgd
from app.code.desk import FIRST_LISTING, Desk
from app.code.detour import Detour
from app.code.film import search_film, verdict_overlay
from app.code.listing import Listing
from app.code.outcomes import Errand, Outcomes
from app.code.replies import Finding, Footage, Reply
from app.playback.playback import Place
from app.ui.browser import dom
from app.ui.code.corrections import Corrections
from app.ui.code.editor import Editor
from app.ui.code.results import PLACES, ResultsBox
from app.ui.code.sandbox import Sandbox
from app.ui.page import Page
from app.ui.panels.panel import Panel
from app.ui.panels.player import Player
from vgdcore.drawing.scene import Overlay

_REPLACED = vgd.Message("Your code was replaced.")


class CodePanel(Panel):
    """A run is about the maze on show, and goes when that changes. A grade stays."""

    name = "code"

    def __init__(self, page: Page, player: Player) -> None:
        super().__init__(page)
        self._player, self._box, self._outcomes = player, ResultsBox(), Outcomes()
        self._desk, self._detour = Desk(page.shelf.vault), Detour(page.document, page.shelf)
        self._corrections = Corrections(self._try_again, self._corrected)
        self._is_loading = False
        self._editor: Editor | None = None
        self._sandbox: Sandbox | None = None
        self._asked: tuple[Errand, str, dict[str, str]] = "run", "", {}
        self._drawn: tuple[Finding, Overlay] | None = None
        self._open_its_maze: Callable[[], object] | None = None

    def switched(self) -> None:
        if self._sandbox and self.is_open:
            self._sandbox.prepare()
        elif self._sandbox:
            self._sandbox.end()
        elif self.is_open and not self._is_loading:
            self._is_loading = True
            js.vgdBoot.load("editor.js").then(self._loaded, self._not_loaded)

    def forget(self) -> None:
        if self._sandbox and self._busy_with == "run":
            self._sandbox.end()
        self._outcomes.drop("run")
        self._erase()

    def panes(self) -> Sequence[Overlay] | None:
        if self._drawn and self._player.playback:
            return self._player.panes(1)
        return [self._drawn[1]] if self._drawn else None

    def render(self) -> None:
        # While anything is busy the legend is held, and grading is too long for that.
        if self._is_loading or self._busy_with == "run":
            self._element.setAttribute("aria-busy", "true")
        else:
            self._element.removeAttribute("aria-busy")
        dom.by_id("code-actions").classList.toggle("busy", self._busy_with is not None)
        dom.show("code-back", self._detour.is_away)
        dom.show("code-its-maze", self._open_its_maze)
        listing, drawn = self._desk.listing, self._drawn[0] if self._drawn else None
        for errand in PLACES:
            self._box.show(errand, self._outcomes.of(errand, listing), drawn)
        if self._editor:
            self._editor.mark(self._outcomes.marked_lines(listing))

    def view(self) -> dict[str, str]:
        return {"costs": "1" if dom.by_id("code-costs").checked else ""}

    def restore(self, view: Mapping[str, str]) -> None:
        dom.by_id("code-costs").checked = bool(view.get("costs"))
        self.open()

    def reveal(self) -> None:
        self._element.scrollIntoView(dom.options(block="start"))

    def document_changed(self) -> None:
        super().document_changed()
        dom.show("code-back", self._detour.is_away)

    def take(self, listing: Listing) -> None:
        """Open with this code in place of the present code, which stays within reach."""
        before = self._desk.listing
        if before.text != listing.text:
            if self._sandbox and self._busy_with:
                self._stop()
            self._outcomes.drop("run", "grade")
            self._corrections.forget()
            self._box.show_printed("")
            self._open_its_maze = None
            if before != FIRST_LISTING:
                undo = vgd.Message("Undo"), partial(self._take_back, before)
                self.page.notices.tell(_REPLACED, action=undo)
        self._desk.replace(listing)
        self.open()
        self.came_with_maze = False
        self.reveal()

    def offer_maze(self, open_it: Callable[[], object]) -> None:
        """The code that was just taken holds a maze too."""
        self._open_its_maze = open_it
        self.render()

    @property
    def _busy_with(self) -> Errand | None:
        return self._asked[0] if self._sandbox and self._sandbox.is_busy else None

    def _loaded(self, library: Any) -> None:
        self._is_loading = False
        self._editor = Editor(library, self._desk, self._run)
        self._sandbox = Sandbox(library.startWorker, self._replied, self._broke)
        self._desk.changed.connect(self._code_changed)
        dom.on_click("code-solve", self._run)
        dom.on_click("code-grade", self._grade)
        dom.on_click("code-stop", self._stop)
        dom.on_click("code-reset", partial(self.take, FIRST_LISTING))
        dom.on_click("code-back", self._detour.go_back)
        dom.on_click("code-its-maze", lambda: self._open_its_maze and self._open_its_maze())
        dom.on("code-earlier", "change", self._take_earlier)
        for errand, place in PLACES.items():
            dom.on_pick(place, partial(self._picked, errand))
        self.switched()
        self.render()

    def _not_loaded(self, _: object) -> None:
        self._is_loading = False
        self.rest(vgd.Message("The editor could not be loaded. Check the connection and reload."))

    def _take_earlier(self, event: dom.Event) -> None:
        self._take_back(self._desk.earlier()[event.target.value])

    def _take_back(self, listing: Listing) -> None:
        self.take(listing)
        self.page.notices.retract(_REPLACED)

    def _corrected(self) -> None:
        self._outcomes.corrections = self._corrections.typed
        self._code_changed()

    def _code_changed(self) -> None:
        if self._drawn and not self._outcomes.still_has(self._drawn[0], self._desk.listing):
            self._erase()
            self.page.stage.refresh()
        self.render()

    def _run(self) -> None:
        document = self.page.document
        self._start("run", document.has_costs, document.maze(), document.setup.body)

    def _grade(self) -> None:
        self._start("grade", dom.by_id("code-costs").checked, self.page.document.setup.diagonals)

    def _try_again(self) -> None:
        if self._asked[0] == "grade":
            self._grade()
        else:
            self._run()

    def _start(self, errand: Errand, *arguments: object) -> None:
        assert self._sandbox
        listing, typed = self._desk.listing, self._corrections.typed
        if self._busy_with == "grade" and self._asked == (errand, listing.text, typed):
            return  # a second click
        self.page.notices.retract(_REPLACED)
        self._box.hold_height()
        self._outcomes.drop(*([errand] if typed == self._asked[2] else PLACES))
        self.restart()
        self.came_with_maze = False
        self._asked = errand, listing.text, typed
        self._box.show_printed("")
        dom.show_progress("code-done", vgd.Progress(0, 0))
        self._sandbox.ask(errand, listing, typed, *arguments)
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
            self._box.show_printed(reply.printed)
        if reply.total:
            dom.show_progress("code-done", vgd.Progress(reply.done, reply.total))
        if not (feedback := reply.feedback):
            return
        errand, text, typed = self._asked
        if feedback.found is not None:
            self._corrections.show(feedback.found)
        if feedback.finding.maze:
            self._visit(feedback.finding, vgd.Message("A copy that suits your code"))
        self._outcomes.add(errand, feedback, text, typed)
        if errand == "run" and self._outcomes.of(errand, self._desk.listing):
            self._draw(feedback.finding, reply.footage)
        self.update()
        self._box.reveal(errand)
        if self._editor and feedback.lines:
            self._editor.scroll_to(feedback.lines[0].number)

    def _picked(self, errand: Errand, key: str) -> None:
        kind, number = key.split()
        assessment = self._outcomes.of(errand, self._desk.listing)
        assert assessment and self._editor
        if kind == "maze":
            example = assessment.feedback.examples[int(number)]
            self._visit(example, vgd.Message("A maze from the grader"))
            self._draw(example, Footage())
            self.update()
        else:
            line = assessment.feedback.lines[int(number)]
            self._editor.go_to(self._desk.listing.line_with(line.code, line.number) or line.number)

    def _visit(self, finding: Finding, name: str) -> None:
        # Any other maze is met at the top of the page.
        scrolled = js.scrollY
        self._detour.show(vgd.from_link(finding.maze), name)
        js.scrollTo(0, scrolled)

    def _draw(self, finding: Finding, footage: Footage) -> None:
        if not (finding.path or finding.shortest or footage.ends):
            return
        setup = self.page.document.setup
        overlay = verdict_overlay(finding, setup, dom.language.code)
        self._drawn = finding, overlay
        if footage.ends:
            self._player.claim(self, True)
            self._player.begin_at(Place(None))
            self._player.load(search_film(footage, setup, overlay))

    def _erase(self) -> None:
        self._drawn = None
        self._player.claim(self, False)
