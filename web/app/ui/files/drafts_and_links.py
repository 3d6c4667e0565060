"""Opening what was kept: autosaved drafts and share links."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

import js

import vgdcore as vgd
from app.editing.setup import MAX_CELLS
from app.storage.drafts import Draft, Shelf
from app.storage.links import Link, body_in
from app.ui.browser import dom
from app.ui.browser.dialog import Dialog, close_all
from app.ui.browser.storage import Storage
from app.ui.files.autosave import Autosave, bookmarks
from app.ui.files.draft_list import DraftList
from app.ui.page import Page
from app.ui.panels.explore import Explore
from vgdcore.generators.examples import OPENING
from vgdcore.question.body import Body

SHARED = vgd.Message("Shared maze")
_NO_PICTURE = vgd.Message(
    "A draft keeps the walls of a picture, but not the picture. Open the file again to see it."
)

_TAB, _GUESSING_KEY = Storage("sessionStorage"), "vgd-maze:guessing"


class Beginning(NamedTuple):
    """The maze that the page opens on, where it came from, and why not another."""

    link: Link
    is_shared: bool = False
    draft: tuple[str, Draft] | None = None
    problem: vgd.VgdError | None = None


def is_embedded() -> bool:
    """Inside another site's page, which leaves the visitor's own drafts alone."""
    return bool(js.document.documentElement.hasAttribute("data-embed"))


def beginning(shelf: Shelf) -> Beginning:
    """A link's maze, or else the one that was left, the newest draft, or the opening maze."""
    problem = None
    try:
        if link := _take_link():
            return Beginning(link, is_shared=True)
    except vgd.VgdError as error:
        problem = error
    drafts = {} if is_embedded() else shelf.drafts()
    for key in filter(drafts.__contains__, [*bookmarks(), *drafts]):
        try:
            link = _content_of(drafts[key])._replace(view=_view_before_reload())
            return Beginning(link, draft=(key, drafts[key]), problem=problem)
        except vgd.VgdError as error:
            problem = problem or error
    link = Link(OPENING.build(), Body(), _view_before_reload(), OPENING.title)
    return Beginning(link, problem=problem)


class Links:
    """A link that is followed while the page is open, or is pasted into it."""

    def __init__(self, page: Page, explore: Explore, began: Beginning) -> None:
        self._page, self._explore = page, explore
        if began.link.view:
            explore.restore(began.link.view)
        dom.on(js.window, "hashchange", lambda _: self._follow())
        if not is_embedded():
            dom.on(js.window, "pagehide visibilitychange", lambda _: self._note_guessing())

    def open(self, link: Link) -> None:
        close_all()
        self._page.document.open(link.maze, link.name or SHARED, body=link.body)
        if link.view:
            self._explore.restore(link.view)

    def _note_guessing(self) -> None:
        with suppress(OSError):
            _TAB[_GUESSING_KEY] = "1" * (self._explore.view().get("panel") == "guess")

    def _follow(self) -> None:
        try:
            if link := _take_link():
                self.open(link)
        except vgd.VgdError as error:
            self._page.notices.complain(error)


class SavedWork:
    def __init__(self, page: Page, shelf: Shelf, began: Beginning) -> None:
        self._page, self._shelf = page, shelf
        self._autosave = Autosave(page, shelf)
        self._dialog = Dialog("open", DraftList(page, shelf, self._autosave, self._open).show)
        if began.draft:
            self._resume(*began.draft)
        elif began.is_shared:
            self._autosave.keep_present_maze()

    def _open(self, key: str, draft: Draft) -> None:
        # The maze on show stays as it is, with its undo history.
        if key != self._shelf.key_of(self._page.document.setup.serial):
            try:
                maze, body, _, name = _content_of(draft)
                self._page.document.open(maze, name, body=body)
            except vgd.VgdError as error:
                self._dialog.complain(error)
                return
            self._resume(key, draft)
        self._dialog.close()

    def _resume(self, key: str, draft: Draft) -> None:
        self._autosave.resume(key, draft)
        if (frame := self._page.document.setup.frame) and frame.unit == "px":
            self._page.notices.tell(_NO_PICTURE)


def _content_of(draft: Draft) -> Link:
    return Link(vgd.loads(draft.maze, max_cells=MAX_CELLS), body_in(draft.body), {}, draft.name)


def _view_before_reload() -> dict[str, str]:
    """Phones reload by themselves, and that must not give away a hidden answer."""
    return {"panel": "guess"} if _TAB.get(_GUESSING_KEY) and not is_embedded() else {}


def _take_link() -> Link | None:
    """The address loses a good link, so that a reload shows later edits and not the link again."""
    if len(js.location.hash) < 2:
        return None
    link = Link.read(js.location.href)
    if not is_embedded():
        js.history.replaceState(None, "", js.location.pathname)
    return link
