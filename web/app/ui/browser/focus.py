"""The keyboard's focus, which browsers drop when its element is hidden or removed."""

from __future__ import annotations

import js
from pyodide.ffi import create_proxy

from app.ui.browser import dom


class FocusKeeper:
    """Covers a button that has done its job, and a dialog whose opener is gone or never was."""

    def __init__(self) -> None:
        self._focused: dom.Element = None
        self._soon = dom.Timer(self._hand_on)
        # An element that goes is reported as shrinking to nothing.
        self._observer = js.ResizeObserver.new(create_proxy(lambda *_: self._soon.start(0)))
        dom.on(js.document, "focusin", self._follow)

    def _follow(self, event: dom.Event) -> None:
        self._focused = event.target
        self._observer.disconnect()
        self._observer.observe(event.target)
        self._soon.start(0)

    def _hand_on(self) -> None:
        lost = self._focused
        if not lost.checkVisibility() and js.document.activeElement in (lost, js.document.body):
            _heir_of(lost).focus(dom.options(preventScroll=True))


def _heir_of(lost: dom.Element) -> dom.Element:
    """The open dialog, or else the open panel that held the element, or else the maze."""
    if dialog := js.document.querySelector("dialog[open]"):
        return dialog.querySelector("button")
    if panel := lost.closest("details[open]"):
        return panel.firstElementChild
    return dom.by_id("canvas")
