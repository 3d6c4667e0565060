"""Keeps every finished edit, and the view, in the browser's storage."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from time import time

import js

import vgdcore as vgd
from app.solver import files
from app.storage.drafts import Draft
from app.storage.record import Record
from app.ui.browser import bookmarks, dom
from app.ui.browser.storage import ask_to_persist
from app.ui.files.views import Views
from app.ui.page import Page

_DELAY_MILLISECONDS = 120
# A smaller maze is saved without that delay, and a larger one is packed by the worker.
_MAX_CELLS_SAVED_AT_ONCE, _MAX_CELLS_PACKED_HERE = 40_000, 600_000

_FAILED = vgd.Message(
    "Autosave failed: this browser’s storage is full or blocked. Use Save to keep your maze."
)


def _left_behind(name: str) -> vgd.Message:
    return vgd.Message(
        "Another tab has changed this maze. Both versions are kept, and this one is “{name}”.",
        name=name,
    )


@dataclass
class _Due:
    record: Record
    is_edited: bool
    time: int


class Autosave:
    def __init__(self, page: Page, views: Views) -> None:
        self._page, self._views = page, views
        self._shelf, self._document = page.shelf, page.document
        self._serial = page.document.setup.serial
        # What the maze on show was when it opened, or None if it is kept whether edited or not.
        self._original: object = Record.of(page.document).work
        # The draft of the maze on show, as the page and the bookmarks last knew it.
        self._key = self._name = ""
        # By the serials of documents.
        self._due: dict[int, _Due] = {}
        self._has_warned = self._is_saving = False
        self._timer, self._view_timer = dom.Timer(self._save_soon), dom.Timer(self._keep_view)
        page.document.committed.connect(self.keep_present_maze)
        page.shelf.vault.changed.connect(self.catch_up)
        dom.on(js.window, "pagehide", lambda _: self._leave())
        dom.on(js.window, "beforeunload", self._guard)
        dom.on(js.document, "visibilitychange", lambda _: self._leave())
        # Whatever changes the view, the user set it off.
        touches = "click input change keyup pointerup"
        dom.on(js.document, touches, lambda _: self._view_timer.start(_DELAY_MILLISECONDS))

    def resume(self, key: str, draft: Draft) -> None:
        """The document is this draft, and its edits go on from there."""
        self._due.pop(self._serial, None)
        self._shelf.adopt(self._serial, key, draft)
        self._key, self._name = key, draft.name
        self.catch_up()

    def keep_present_maze(self) -> None:
        setup, record = self._document.setup, Record.of(self._document)
        if setup.serial != self._serial:
            # A document that is back from a detour has a draft already, or one on its way.
            known, due = self._shelf.draft_of(setup.serial), self._due.get(setup.serial)
            self._serial, self._key, self._name = setup.serial, "", known.name if known else ""
            is_kept = setup.is_only_copy or (known and known.edited) or (due and due.is_edited)
            self._original = None if is_kept else record.work
        self._due[setup.serial] = _Due(record, self._original != record.work, int(time() * 1000))
        is_small = len(self._document.cells) <= _MAX_CELLS_SAVED_AT_ONCE
        self._timer.start(0 if is_small else _DELAY_MILLISECONDS)

    def flush(self) -> None:
        for serial, due in list(self._due.items()):
            self._store(serial, due, vgd.dumps(due.record.maze, "json"))
        self._keep_view()

    def catch_up(self) -> None:
        """After a change to the drafts, here or in another tab."""
        if self._is_saving:
            return
        self._is_saving = True
        self._shelf.follow(self._serial)
        if self._shelf.is_work_at_risk():
            self._shelf.tidy()
        self._is_saving = False
        self._key = self._shelf.key_of(self._serial)
        if draft := self._shelf.draft_of(self._serial):
            if draft.edited:
                self._original = None
            if draft.name != self._name:
                self._name = draft.name
                self._document.rename(draft.name)
            if self._serial in self._shelf.left_behind:
                self._shelf.left_behind.remove(self._serial)
                self._page.notices.tell(_left_behind(draft.name))
            bookmarks.mark_this_tab(self._key)
        self._report()

    def _save_soon(self) -> None:
        for serial, due in list(self._due.items()):
            store, maze = partial(self._store, serial, due), due.record.maze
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

    def _store(self, serial: int, due: _Due, text: str) -> None:
        if self._due.get(serial) is not due:
            return
        del self._due[serial]
        record, grid, known = due.record, due.record.maze.grid, self._shelf.draft_of(serial)
        name = known.name if known else dom.language.write(record.name)
        if serial == self._serial:
            view, self._name = self._views.present(), self._name or name
        else:
            view = dict(known.view) if known else {}
        size = grid.width, grid.height
        self._save(serial, Draft(name, due.time, due.is_edited, *size, text, record.stored(), view))
        if key := self._shelf.key_of(serial):
            bookmarks.mark_next_visit(key)
        if due.is_edited:
            ask_to_persist()

    def _keep_view(self) -> None:
        view, draft = self._views.present(), self._shelf.draft_of(self._serial)
        bookmarks.mark_view(view)
        if draft and self._serial not in self._due:
            is_stored = self._key in self._shelf.drafts()
            # A copy that is gone was crowded out by other tabs. An edited one was deleted.
            if draft.view != view if is_stored else not draft.edited:
                old_key = self._key
                self._save(self._serial, replace(draft, view=view))
                bookmarks.move_next_visit(old_key, self._key)

    def _save(self, serial: int, draft: Draft) -> None:
        self._is_saving = True
        self._shelf.save(serial, draft)
        self._is_saving = False
        self.catch_up()

    def _report(self) -> None:
        dom.show("unsaved", self._key in self._shelf.vault.unwritten)
        had_warned, self._has_warned = self._has_warned, self._shelf.is_work_at_risk()
        if self._has_warned and not had_warned:
            self._page.notices.complain(_FAILED)
        elif had_warned and not self._has_warned:
            self._page.notices.retract(_FAILED)

    def _guard(self, event: dom.Event) -> None:
        self._leave()
        edited = (key for key, draft in self._shelf.drafts().items() if draft.edited)
        if not all(map(self._shelf.vault.is_safe, edited)):
            event.preventDefault()

    def _leave(self) -> None:
        # A tab that slept has heard nothing of the others.
        self._shelf.vault.refresh()
        self.flush()
