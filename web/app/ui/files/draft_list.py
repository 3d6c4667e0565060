"""The drafts in the Open dialog, each with its picture, to open, rename or delete."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import js

import vgdcore as vgd
from app.solver import files
from app.storage.drafts import Draft
from app.storage.record import MAX_NAME_LENGTH
from app.ui.browser import dom
from app.ui.files.autosave import Autosave
from app.ui.page import Page


class DraftList:
    def __init__(self, page: Page, autosave: Autosave, open_: Callable[[str, Draft], None]) -> None:
        self._page, self._shelf, self._autosave, self._open = page, page.shelf, autosave, open_
        # By the text of a draft's maze.
        self._pictures: dict[str, dom.Element] = {}
        self._renaming = ""
        # A draft that is renamed may get a new key, while its row keeps the old one.
        self._new_keys: dict[str, str] = {}
        page.shelf.vault.changed.connect(self._follow_shelf)
        dom.on_pick("kept", self._picked)
        dom.on("kept", "keydown", self._pressed)
        dom.on("kept", "focusout", self._left)

    def show(self, doomed: str = "") -> None:
        self._autosave.flush()
        self._new_keys.clear()
        drafts = self._shelf.drafts()
        texts = {draft.maze for draft in drafts.values()}
        self._pictures = {text: self._pictures[text] for text in texts & self._pictures.keys()}
        with dom.keeping_focus():
            for name, edited in (("drafts", True), ("recent", False)):
                keys = [key for key, draft in drafts.items() if draft.edited == edited]
                dom.fill(name, (self._row(key, drafts[key], key == doomed) for key in keys))
                dom.show(f"{name}-part", keys)

    def _follow_shelf(self) -> None:
        if dom.by_id("dialog-open").open and not self._renaming:
            self.show()

    def _row(self, key: str, draft: Draft, is_doomed: bool) -> dom.Element:
        style = dom.options(day="numeric", month="short", hour="numeric", minute="numeric")
        when = js.Date.new(float(draft.saved)).toLocaleString(dom.language.code, style)
        remark = dom.make("small", f"{draft.width}×{draft.height} · ", when)
        if key in self._shelf.vault.unwritten:
            remark.lastChild.replaceWith(dom.make("b", vgd.Message("Not saved"), class_="error"))
        is_shown = key == self._shelf.key_of(self._page.document.setup.serial)
        opening = dom.make(
            "button",
            self._picture(key, draft),
            dom.make("span", dom.make("span", draft.name), remark),
            id=f"open-{key}",
            class_="quiet",
            data_key=f"open {key}",
            aria_current=is_shown and "true",
        )
        title = vgd.Message("Rename “{name}”", name=draft.name)
        renaming = dom.icon_button("draw", title, f"rename {key}")
        if is_doomed:
            words = vgd.Message("Delete for good")
            deleting = dom.make("button", words, class_="danger", data_key=f"delete {key}")
        else:
            title = vgd.Message("Delete “{name}”", name=draft.name)
            deleting = dom.icon_button("delete", title, f"doom {key}")
        renaming.id, deleting.id, renaming.hidden = f"rename-{key}", f"delete-{key}", is_doomed
        return dom.make("li", opening, renaming, deleting)

    def _picture(self, key: str, draft: Draft) -> dom.Element:
        if draft.maze in self._pictures:
            return self._pictures[draft.maze].cloneNode(True)
        blank = dom.make("span", class_="thumbnail")
        done = partial(self._draw, blank, draft.maze)
        # A draft that can't be read says why when it is opened.
        self._page.client.run(key, files.saved_maze, draft, done=done, failed=lambda _: None)
        return blank

    def _draw(self, blank: dom.Element, text: str, maze: vgd.Maze) -> None:
        from app.ui.canvas.thumbnail import thumbnail

        self._pictures[text] = thumbnail(maze)
        blank.replaceWith(self._pictures[text])

    def _picked(self, choice: str) -> None:
        action, _, row = choice.partition(" ")
        key = self._new_keys.get(row, row)
        if not (draft := self._shelf.drafts().get(key)):
            self.show()
        elif action == "open":
            self._open(key, draft)
        elif action == "rename":
            self._begin_renaming(row, draft)
        elif action == "doom":
            self.show(doomed=key)
        else:
            self._shelf.remove(key)
            self._autosave.catch_up()
            self.show()
            dom.by_id("choose-files").focus()

    def _begin_renaming(self, key: str, draft: Draft) -> None:
        self._renaming = key
        field = dom.make(
            "input",
            value=draft.name,
            maxlength=MAX_NAME_LENGTH,
            aria_label=vgd.Message("Name"),
            enterkeyhint="done",
        )
        js.document.getElementById(f"open-{key}").after(field)
        field.focus()
        field.select()

    def _pressed(self, event: dom.Event) -> None:
        if self._renaming and event.key in ("Enter", "Escape") and not event.isComposing:
            event.preventDefault()  # or Escape would close the dialog as well
            if event.key == "Escape":
                event.target.value = ""
            row = self._renaming
            event.target.blur()
            key = self._new_keys.get(row, row)
            self.show()
            if button := js.document.getElementById(f"rename-{key}"):
                button.focus()

    def _left(self, event: dom.Event) -> None:
        """Changes the row in place: the press that took the focus may be on another row."""
        if event.target.tagName == "INPUT" and (row := self._renaming):
            self._renaming, field = "", event.target
            if name := field.value.strip():
                self._new_keys[row] = self._shelf.rename(self._new_keys.get(row, row), name)
                self._autosave.catch_up()
                field.previousSibling.lastChild.firstChild.textContent = name
            field.remove()
