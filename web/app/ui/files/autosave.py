"""Keeps every finished edit in the browser's storage."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import time

import js

import vgdcore as vgd
from app.solver import files
from app.storage.drafts import Draft, Shelf
from app.storage.links import body_text
from app.ui.browser import dom
from app.ui.browser.storage import Storage, ask_to_persist
from app.ui.page import Page

_DELAY_MILLISECONDS = 120
# Larger mazes are packed by the worker, so that drawing stays smooth.
_MAX_CELLS_PACKED_HERE = 600_000

# Where the key of the draft on show is noted: for a reload of this tab, and for the next visit.
_BOOKMARK_KEY = "vgd-maze:tab"
_BOOKMARKS = Storage("sessionStorage"), Storage("localStorage")

_FAILED = vgd.Message(
    "Autosave failed: this browser’s storage is full or blocked. Use Save to keep your maze."
)


def bookmarks() -> list[str]:
    return [store.get(_BOOKMARK_KEY, "") for store in _BOOKMARKS]


class Autosave:
    def __init__(self, page: Page, shelf: Shelf) -> None:
        self._page, self._shelf, self._document = page, shelf, page.document
        self._serial = page.document.setup.serial
        # What the maze on show was when it opened, or None if it is kept whether edited or not.
        self._original: object = _work_in(page.document.maze())
        # By the serials of documents. A draft here has no text yet.
        self._due: dict[int, tuple[Draft, vgd.Maze]] = {}
        self._warned: set[str] = set()
        self._timer = dom.Timer(self._save_soon)
        page.document.committed.connect(self.keep_present_maze)
        dom.on(js.window, "pagehide", lambda _: self._leave())
        dom.on(js.window, "beforeunload", self._guard)
        dom.on(js.window, "storage", lambda _: self.catch_up())
        dom.on(js.document, "visibilitychange", lambda _: self._leave())

    def resume(self, key: str, draft: Draft) -> None:
        """The document is this draft, and its edits go there."""
        self._due.pop(self._serial, None)
        self._shelf.adopt(self._serial, key, draft)
        self.catch_up()
        self._bookmark()

    def keep_present_maze(self) -> None:
        setup, maze = self._document.setup, self._document.maze()
        if setup.serial != self._serial:
            self._serial = setup.serial
            self._original = None if setup.is_only_copy else _work_in(maze)
        name, edited = dom.language.write(setup.name), self._original != _work_in(maze)
        now = int(time() * 1000)
        draft = Draft(name, now, edited, setup.width, setup.height, "", body_text(setup.body))
        self._due[setup.serial] = draft, maze
        self._timer.start(_DELAY_MILLISECONDS)

    def flush(self) -> None:
        for serial, (_, maze) in list(self._due.items()):
            self._store(serial, maze, vgd.dumps(maze, "json"))

    def catch_up(self) -> None:
        """After a change to the drafts, here or in another tab."""
        self._shelf.retry()
        if (draft := self._shelf.follow(self._serial)) and self._serial not in self._due:
            if draft.edited:
                self._original = None
            if draft.edited and draft.name != dom.language.write(self._document.setup.name):
                self._document.rename(draft.name)
        self._report()

    def _save_soon(self) -> None:
        for serial, (_, maze) in list(self._due.items()):
            store = partial(self._store, serial, maze)
            if len(maze.grid.cells) <= _MAX_CELLS_PACKED_HERE:
                store(vgd.dumps(maze, "json"))
            else:
                self._page.client.run(
                    f"autosave-{serial}",
                    files.document_text,
                    maze,
                    done=store,
                    failed=lambda _: self.flush(),
                )

    def _store(self, serial: int, maze: vgd.Maze, text: str) -> None:
        if serial not in self._due or self._due[serial][1] is not maze:
            return
        draft = replace(self._due.pop(serial)[0], maze=text)
        key = self._shelf.save(serial, draft)
        self._bookmark()
        self._report()
        if draft.edited:
            ask_to_persist()
            if key in self._shelf.unwritten and key not in self._warned:
                self._warned.add(key)
                self._page.notices.complain(_FAILED)

    def _report(self) -> None:
        dom.show("unsaved", self._shelf.key_of(self._serial) in self._shelf.unwritten)
        if self._warned and not self._is_work_at_risk():
            self._warned.clear()
            self._page.notices.retract(_FAILED)

    def _is_work_at_risk(self) -> bool:
        return any(draft.edited for draft in self._shelf.unwritten.values())

    def _guard(self, event: dom.Event) -> None:
        self.flush()
        if self._is_work_at_risk():
            event.preventDefault()

    def _leave(self) -> None:
        self.flush()
        # Looking at other mazes in another tab may have crowded this one out.
        draft, key = self._shelf.follow(self._serial), self._shelf.key_of(self._serial)
        if draft and not draft.edited and key not in self._shelf.drafts():
            self._shelf.save(self._serial, draft)
        self._bookmark()

    def _bookmark(self) -> None:
        if key := self._shelf.key_of(self._serial):
            for store in _BOOKMARKS:
                # Without it, a visit still finds the newest draft.
                with suppress(OSError):
                    store[_BOOKMARK_KEY] = key


def _work_in(maze: vgd.Maze) -> object:
    """Trying another rule, algorithm or body is only looking."""
    return maze.grid.width, maze.grid.cells, maze.grid.costs, maze.start, maze.goal
