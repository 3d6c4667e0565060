"""What the page opens on: a link's maze, or else the draft that was left, or the opening maze."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import js

import vgdcore as vgd
from app.storage.drafts import Draft
from app.storage.record import Record
from app.storage.shelf import Shelf
from app.storage.vault import CODE_KEY, Vault
from app.ui.browser import bookmarks, dom
from app.ui.browser.database import IndexedDatabase
from app.ui.browser.storage import Storage
from vgdcore.generators.first_example import OPENING

# A database that another tab holds up, or that a browser has lost, may never answer.
_PATIENCE_MILLISECONDS = 4000


class Beginning(NamedTuple):
    """The record that the page opens on, where it came from, and why not another."""

    record: Record
    is_shared: bool = False
    draft: tuple[str, Draft] | None = None
    problem: vgd.VgdError | None = None


def is_embedded() -> bool:
    """Whether it is inside another site's page, which leaves the visitor's own drafts alone."""
    return bool(js.document.documentElement.hasAttribute("data-embed"))


def open_shelf(done: Callable[[Shelf], None]) -> None:
    """Call back as soon as the draft to begin with is in hand. The others are read afterwards."""
    database = IndexedDatabase()
    vault = Vault(Storage("localStorage"), database)
    shelf, callbacks = Shelf(vault), [done]
    if is_embedded():
        done(shelf)
        return

    def begin(_: object = None) -> None:
        if callbacks:
            callbacks.pop()(shelf)
            database.changed_elsewhere.connect(vault.refresh)
            dom.on(js.window, "storage pageshow", lambda _: vault.refresh())
            vault.retry()
            vault.refresh(lambda _: shelf.tidy())
            shelf.sweep_files()

    def look_further(_: object) -> None:
        if any(key in vault.entries for key in bookmarks.marked()):
            begin()
        else:
            vault.refresh(begin)

    dom.Timer(begin).start(_PATIENCE_MILLISECONDS)
    vault.refresh(look_further, only=[*bookmarks.marked(), CODE_KEY])


def beginning(shelf: Shelf) -> Beginning:
    problem = None
    try:
        if record := take_link():
            return Beginning(record, is_shared=True)
    except vgd.VgdError as error:
        problem = error
    drafts, marked = shelf.drafts(), bookmarks.marked()
    own_view = None if is_embedded() else bookmarks.marked_view()
    for key in filter(drafts.__contains__, [*marked, *drafts]):
        try:
            record = drafts[key].record()
        except vgd.VgdError as error:
            problem = problem or error
            continue
        if key == marked[0] and own_view is not None:
            record = replace(record, view=own_view)
        return Beginning(record, draft=(key, drafts[key]), problem=problem)
    return Beginning(Record(OPENING.build(), OPENING.title, view=own_view or {}), problem=problem)


def take_link() -> Record | None:
    """The record in the address. That loses a good link, so that a reload shows later edits."""
    if len(js.location.hash) < 2:
        return None
    from app.storage.links import read_link

    record = read_link(js.location.href)
    if not is_embedded():
        js.history.replaceState(None, "", js.location.pathname)
    return record
