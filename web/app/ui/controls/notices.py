"""The message beside the maze, and what screen readers are told."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

import vgdcore as vgd
from app.ui.browser import dom

Action: TypeAlias = tuple[vgd.Message, Callable[[], object]]

_NOTICE_MILLISECONDS = 14_000
_ANNOUNCE_MILLISECONDS = 250


class Notices:
    def __init__(self) -> None:
        self._action: Callable[[], object] = self.clear
        self._expiry = dom.Timer(self.clear)
        self._shown: object = None
        self._refusal: vgd.Message | None = None
        self._spoken: tuple[object, ...] = ()
        # A drag changes the result many times a second; only where it ends is worth hearing.
        self._speech = dom.Timer(lambda: dom.say("announcer", *self._spoken))
        dom.on_click("dismiss", self.clear)
        dom.on_click("message-action", lambda: self._action())

    def tell(self, *texts: object, action: Action | None = None) -> None:
        self._show(texts, is_error=False)
        self.offer(action)
        self._expiry.start(_NOTICE_MILLISECONDS)

    def offer(self, action: Action | None) -> None:
        """A button under the message on show."""
        dom.show("message-action", action)
        if action:
            dom.say("message-action", action[0])
            self._action = action[1]

    def complain(self, problem: vgd.VgdError | vgd.Message) -> None:
        """An error stays until it is dismissed or replaced."""
        self._show([problem.message if isinstance(problem, vgd.VgdError) else problem], True)

    def refuse(self, problem: vgd.Message) -> None:
        """Why an edit was not made. It goes with the next edit, which may make it untrue."""
        self.complain(problem)
        self._refusal = problem

    def retract_refusal(self) -> None:
        self.retract(self._refusal)

    def echo(self, problem: vgd.Message) -> None:
        """An error that the result states too. It shows only where that can be out of sight."""
        self.complain(problem)
        dom.by_id("toast").classList.add("echo")

    def shows(self, problem: str | None) -> bool:
        return problem is not None and self._shown is problem

    def retract(self, problem: str | None) -> None:
        """Take a message away, if it is still the one on show."""
        if self.shows(problem):
            self.clear()

    def clear(self) -> None:
        self._show([], is_error=False)

    def announce(self, *texts: object) -> None:
        self._spoken = texts
        self._speech.start(_ANNOUNCE_MILLISECONDS)

    def _show(self, texts: Sequence[object], is_error: bool) -> None:
        self._expiry.stop()
        self._shown = texts[0] if texts else None
        dom.say("message", *texts)
        self.offer(None)
        dom.by_id("toast").className = "error" if is_error else ""
