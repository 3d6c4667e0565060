"""What the panels share: one is open at a time, and its work follows the document."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, TypeVar

import vgdcore as vgd
from app.ui.browser import dom
from app.ui.page import Page
from vgdcore.drawing.scene import Overlay

Result = TypeVar("Result")


class Panel:
    """Subclasses fill in `forget`, `ask`, `render` and `panes`."""

    name: str
    _all: ClassVar[list[Panel]] = []

    def __init__(self, page: Page) -> None:
        self.page = page
        self._all.append(self)
        self.is_open = False
        # Opened by an example or a link, with which it leaves. The page doesn't scroll to it.
        self.came_with_maze = False
        self.is_confirmed = self._just_opened = False
        self._element = dom.by_id(f"panel-{self.name}")
        self._setup = page.document.setup
        self._element.append(dom.copy_of("panel-footer", self.name))
        dom.on(self._element, "toggle", lambda _: self._toggled())
        dom.on_click(f"{self.name}-cancel", self._cancel)
        dom.on_click(f"{self.name}-run", lambda: self.restart(confirmed=True))
        dom.on_click(f"{self.name}-small", page.open_small_maze)
        page.document.changed.connect(self.document_changed)
        dom.language.changed.connect(self.render)

    def switched(self) -> None:
        """It has just been opened or closed."""

    def forget(self) -> None:
        """Drop the results, which are out of date."""

    def ask(self) -> None:
        """Start the work for the present document and settings."""

    def render(self) -> None:
        """Write the results, or their absence, into the panel."""

    def panes(self) -> Sequence[Overlay] | None:
        """What the canvas shows while this is open; None leaves it to the main answer."""
        return None

    def view(self) -> dict[str, str]:
        """Its settings, for a link."""
        return {}

    def restore(self, view: Mapping[str, str]) -> None:
        """Open with the settings from a link. Any of them may be missing or nonsense."""
        self.open()

    def open(self) -> None:
        if not self.is_open:
            # The browser would close the other itself, but would tell it only later.
            for panel in self._all:
                panel.close()
        self._element.open = True
        self._follow_element(again=True)

    def close(self) -> None:
        self._element.open = False
        self._follow_element()

    def document_changed(self) -> None:
        before, now = self._setup, self.page.document.setup
        self._setup = now
        # Watch alone uses the main algorithm, and follows it itself.
        is_only_that = before != now and replace(before, algorithm=now.algorithm) == now
        if self.is_open and not is_only_that:
            self.restart()

    def restart(self, confirmed: bool = False) -> None:
        self.is_confirmed = confirmed
        height = self._element.offsetHeight
        self.page.client.cancel(self.name)
        self.rest("")
        self.forget()
        if self.is_open:
            self.ask()
        if self.page.client.is_running(self.name):
            # Held until the answer comes, so that the sidebar stays still in a drag.
            self._element.style.minHeight = f"{height}px"
        self.update()

    def update(self) -> None:
        self.render()
        self.page.stage.refresh()

    def may_run(self, *algorithms: str) -> bool:
        """False, with a warning and a button to go on, if these would take minutes."""
        warning = None if self.is_confirmed else self.page.session.long_run_warning(*algorithms)
        if warning:
            self.rest(warning, can_run=True)
            dom.show(f"{self.name}-small")
        return warning is None

    def run(
        self,
        task: Callable[..., vgd.Job[Result]],
        *arguments: object,
        done: Callable[[Result], object],
    ) -> None:
        def finished(result: Result) -> None:
            self.rest("")
            done(result)
            self.update()
            if self._just_opened:
                self._just_opened = False
                self.reveal()

        def refused(error: vgd.VgdError) -> None:
            self.rest(error.message)
            dom.show(f"{self.name}-small", isinstance(error, vgd.LimitError))
            self.update()

        self._element.setAttribute("aria-busy", "true")
        self.page.client.run(
            self.name, task, *arguments, done=finished, failed=refused, progress=self._advanced
        )

    def pronounce(self, name: str, text: object, is_good: bool | None) -> None:
        """Write a verdict. With None, it neither praises nor blames."""
        dom.say(name, text)
        tone = "good" if is_good else "bad"
        dom.by_id(name).dataset.tone = "" if is_good is None else tone

    def _toggled(self) -> None:
        self._follow_element()
        self._just_opened = self.is_open and not self.came_with_maze
        if self.is_open and (group := self._element.getAttribute("data-group")):
            dom.by_id(f"group-{group}").checked = True
        if self._just_opened:
            self.reveal()

    def _follow_element(self, again: bool = False) -> None:
        has_switched, self.is_open = self.is_open != self._element.open, self._element.open
        if has_switched:
            self.came_with_maze = False
            self.switched()
        if has_switched or again:
            self.restart()

    def reveal(self) -> None:
        """Scroll to its heading if that is out of sight; what opened it stays in place."""
        self._element.firstElementChild.scrollIntoView(dom.options(block="nearest"))

    def _advanced(self, progress: vgd.Progress) -> None:
        dom.show(f"{self.name}-working")
        dom.show_progress(f"{self.name}-progress", progress)

    def _cancel(self) -> None:
        self.page.client.cancel(self.name)
        self.rest(vgd.Message("Cancelled."), can_run=True)

    def rest(self, note: object, can_run: bool = False) -> None:
        self._element.removeAttribute("aria-busy")
        self._element.style.minHeight = ""
        dom.show(f"{self.name}-working", False)
        dom.show(f"{self.name}-run", can_run)
        dom.show(f"{self.name}-small", False)
        dom.say(f"{self.name}-note", note)
