"""The editor, which shows the desk's code, and above it that code's name and the earlier code."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

import vgdcore as vgd
from app.code.desk import Desk
from app.code.listing import CELL_HEADING, Listing
from app.opening.uploads import is_notebook
from app.ui.browser import dom
from app.ui.browser.storage import ask_to_persist


class Editor:
    """`library` is scripts/editor.js."""

    def __init__(self, library: Any, desk: Desk, run: Callable[[], None]) -> None:
        self._desk, self._text = desk, desk.listing.text
        self._marked: Sequence[int] = []
        self._earlier: dict[str, Listing] = {}
        host = dom.by_id("code-editor")
        settings = dom.options(
            code=self._text,
            label=dom.language.write(vgd.Message("Your code")),
            cellHeading=CELL_HEADING,
            changed=create_proxy(self._typed),
            run=create_proxy(run),
            isForPage=create_proxy(_is_for_page),
        )
        self._view = library.mount(host, settings)
        dom.on(host, "keydown keyup copy cut paste dragover dragleave drop", _keep_to_itself)
        dom.on(js.window, "beforeunload", self._guard)
        desk.changed.connect(self._follow_desk)
        dom.language.changed.connect(self._list_earlier)
        self._follow_desk()

    def mark(self, lines: Sequence[int]) -> None:
        if lines != self._marked:
            self._marked = lines
            self._view.mark(to_js(lines))

    def go_to(self, line: int) -> None:
        """Put the cursor there."""
        self._view.goTo(line)

    def scroll_to(self, line: int) -> None:
        """Only the editor moves, and the cursor stays."""
        self._view.scrollTo(line)

    def _typed(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self._desk.edit(text)
            ask_to_persist()

    def _follow_desk(self) -> None:
        desk = self._desk
        if desk.listing.text != self._text:
            self._text = desk.listing.text
            self._view.replace(self._text)
        dom.say("code-name", desk.listing.file_name)
        dom.show("code-unsaved", desk.is_unsaved)
        if (earlier := desk.earlier()) != self._earlier:
            self._earlier = earlier
            self._list_earlier()

    def _list_earlier(self) -> None:
        options = [dom.make("option", vgd.Message("Earlier code"), value="", hidden="")]
        for key, each in self._earlier.items():
            label = vgd.Message(
                "{name}, {count} {count:line|lines}",
                name=each.file_name,
                count=len(each.text.splitlines()),
            )
            options.append(dom.make("option", label, value=key))
        dom.fill("code-earlier", options)
        dom.by_id("code-earlier").value = ""
        dom.show("code-earlier", self._earlier)

    def _guard(self, event: dom.Event) -> None:
        if not self._desk.is_safe:
            event.preventDefault()


def _is_for_page(event: dom.Event) -> bool:
    """Whether it brings a file, or a whole notebook, which is opened and never spliced in."""
    transfer = getattr(event, "dataTransfer", None) or getattr(event, "clipboardData", None)
    if not transfer or event.type in ("copy", "cut"):
        return False
    text = transfer.getData("text/plain")
    # Text that is copied from a document comes with a picture of itself.
    is_text = event.type == "paste" and "\n" in text.strip()
    return is_notebook(text) or ("Files" in list(transfer.types) and not is_text)


def _keep_to_itself(event: dom.Event) -> None:
    if not _is_for_page(event):
        event.stopPropagation()
