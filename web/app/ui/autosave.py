"""Keeps every finished edit in the browser's storage."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from time import time
from typing import NamedTuple

import js

import vgdcore as vgd
from app.model.drafts import Draft, Shelf
from app.solver import files
from app.ui import dom
from app.ui.page import Page
from app.ui.storage import Storage

# Which draft this tab is working on. It outlives a reload, and other tabs don't see it.
TAB_KEY = "vgd-maze:tab"

_DELAY_MILLISECONDS = 120
# Larger mazes are packed by the worker, so that drawing stays smooth.
_MAX_CELLS_PACKED_HERE = 600_000


class _Unsaved(NamedTuple):
    name: str
    maze: vgd.Maze


class Autosave:
    def __init__(self, page: Page, shelf: Shelf) -> None:
        self._page, self._shelf = page, shelf
        self._serial = page.document.setup.serial
        self._edited: set[int] = set()
        self._unsaved: dict[int, _Unsaved] = {}
        self._has_warned = False
        self._timer = dom.Timer(self._save_soon)
        page.document.committed.connect(self._committed)
        dom.on(js.window, "pagehide", lambda _: self.flush())
        dom.on(js.document, "visibilitychange", lambda _: self.flush())

    def resume(self, key: str, draft: Draft, is_own: bool) -> None:
        """The document is this draft. Edits go to a copy, unless it is this tab's own."""
        serial = self._page.document.setup.serial
        self._unsaved.pop(serial, None)
        if draft.edited:
            self._edited.add(serial)
        if is_own:
            self._shelf.adopt(serial, key, draft)
            self._remember(key)

    def keep_present_maze(self) -> None:
        document = self._page.document
        name = dom.language.write(document.setup.name)
        self._unsaved[document.setup.serial] = _Unsaved(name, document.maze())
        self._timer.start(_DELAY_MILLISECONDS)

    def flush(self) -> None:
        for serial, unsaved in list(self._unsaved.items()):
            self._store(serial, unsaved, vgd.dumps(unsaved.maze, "json"))

    def _committed(self) -> None:
        serial = self._page.document.setup.serial
        if serial == self._serial:
            self._edited.add(serial)
        self._serial = serial
        self.keep_present_maze()

    def _save_soon(self) -> None:
        for serial, unsaved in list(self._unsaved.items()):
            store = partial(self._store, serial, unsaved)
            if len(unsaved.maze.grid.cells) <= _MAX_CELLS_PACKED_HERE:
                store(vgd.dumps(unsaved.maze, "json"))
            else:
                self._page.client.run(
                    f"autosave-{serial}",
                    files.document_text,
                    unsaved.maze,
                    done=store,
                    failed=lambda _: self.flush(),
                )

    def _store(self, serial: int, unsaved: _Unsaved, text: str) -> None:
        if self._unsaved.get(serial) is not unsaved:
            return
        del self._unsaved[serial]
        grid, now = unsaved.maze.grid, int(time() * 1000)
        draft = Draft(unsaved.name, now, serial in self._edited, grid.width, grid.height, text)
        try:
            key = self._shelf.save(serial, draft)
        except OSError:
            if draft.edited and not self._has_warned:
                self._has_warned = True
                self._page.notices.complain(
                    vgd.Message(
                        "Autosave failed: this browser’s storage is full or blocked. "
                        "Use Save to keep your maze."
                    )
                )
            return
        self._has_warned = False
        if serial == self._serial:
            self._remember(key)

    def _remember(self, key: str) -> None:
        # Without this, a reload still finds the newest draft.
        with suppress(OSError):
            Storage("sessionStorage")[TAB_KEY] = key
