"""Opening what was kept: autosaved drafts and share links."""

from __future__ import annotations

import js

import vgdcore as vgd
from app.storage.drafts import Draft
from app.storage.record import Record
from app.ui.browser import bookmarks, dom
from app.ui.browser.dialog import Dialog, close_all
from app.ui.files.autosave import Autosave
from app.ui.files.beginning import Beginning, take_link
from app.ui.files.draft_list import DraftList
from app.ui.files.views import Views
from app.ui.page import Page

SHARED = vgd.Message("Shared maze")


class Links:
    """A link that is followed while the page is open, or is pasted into it."""

    def __init__(self, page: Page, views: Views) -> None:
        self._page, self._views = page, views
        dom.on(js.window, "hashchange", lambda _: self._follow())

    def open(self, record: Record) -> None:
        close_all()
        _show(self._page, self._views, record)

    def _follow(self) -> None:
        try:
            if record := take_link():
                self.open(record)
        except vgd.VgdError as error:
            self._page.notices.complain(error)


class SavedWork:
    def __init__(self, page: Page, views: Views, began: Beginning) -> None:
        self._page, self._views = page, views
        self._autosave = Autosave(page, views)
        self._dialog = Dialog("open", DraftList(page, self._autosave, self._open).show)
        if began.draft:
            self._autosave.resume(*began.draft)
        elif began.is_shared:
            self._autosave.keep_present_maze()

    def _open(self, key: str, draft: Draft) -> None:
        # The maze on show stays as it is, with its undo history.
        if key != self._page.shelf.key_of(self._page.document.setup.serial):
            try:
                _show(self._page, self._views, draft.record())
            except vgd.VgdError as error:
                self._dialog.complain(error)
                return
            self._autosave.resume(key, draft)
            bookmarks.mark_next_visit(key)
        self._dialog.close()


def _show(page: Page, views: Views, record: Record) -> None:
    page.document.open(record.maze, record.name or SHARED, **record.settings)
    views.restore(record.view)
    if record.complaint:
        page.notices.complain(record.complaint)
