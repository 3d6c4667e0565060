"""A file's maze as it would be read, with a legend of the options that change that."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import js

import vgdcore as vgd
from app.opening.uploads import Upload
from app.solver import reading
from app.solver.client import Client
from app.solver.reading import NO_OPTIONS, Opened
from app.ui.browser import dom
from app.ui.browser.dialog import Dialog
from app.ui.canvas.thumbnail import paint_preview
from app.ui.files.preview_fields import fields_for, value_of
from vgdcore.drawing.scene import FloorPlan

_CHANNEL = "preview"


class Preview:
    _upload: Upload
    _options: vgd.ReadOptions

    def __init__(self, client: Client, accept: Callable[[Upload, Opened], None]) -> None:
        self._client, self._accept = client, accept
        self._dialog = Dialog("preview")
        self.question: vgd.Message | None = None
        # The reading that the fields describe: None while it is awaited, or if they are wrong.
        self._opened: Opened | None = None
        self._is_confirmed = self._is_typing = self._has_ticked_walls = False
        self._choices: dict[str, tuple[vgd.Choice, ...]] = {}
        dom.on("preview-options", "input", self._typed)
        dom.on("preview-options", "change", self._changed)
        dom.on_click("preview-accept", self._confirm)
        dom.on_click("preview-reset", self._reset)

    def open(self, upload: Upload, opened: Opened) -> None:
        self._client.cancel(_CHANNEL)
        self._upload, self._choices = upload, {}
        self._is_confirmed = self._is_typing = self._has_ticked_walls = False
        self.question = opened.questions[0].message if opened.questions else None
        guessed = vgd.Message("The settings below are a guess: open it so, or change them.")
        dom.say("preview-question", *([self.question, guessed] if self.question else []))
        self._dialog.open()
        self._show(opened)

    def close(self) -> None:
        self._dialog.close()

    def _confirm(self) -> None:
        if self._is_typing:
            js.document.activeElement.blur()  # not every browser's buttons take the focus
        self._is_confirmed = self._client.is_running(_CHANNEL)
        if self._opened:
            self.close()
            self._accept(self._upload, self._opened)

    def _typed(self, event: dom.Event) -> None:
        self._is_typing = event.target.type == "text"

    def _changed(self, event: dom.Event) -> None:
        try:
            self._read(replace(self._options, **self._changes(event.target)))
        except vgd.VgdError as error:
            self._opened, self._is_confirmed, self._is_typing = None, False, False
            self._client.cancel(_CHANNEL)
            self._refused(error)

    def _reset(self) -> None:
        dom.by_id("preview-accept").focus()
        self._read(NO_OPTIONS)

    def _read(self, options: vgd.ReadOptions) -> None:
        self._options = options
        self._opened, self._is_confirmed, self._is_typing = None, False, False
        self._dialog.element.setAttribute("aria-busy", "true")
        self._client.run(
            _CHANNEL,
            reading.read,
            self._upload,
            self._options,
            done=self._show,
            failed=self._refused,
        )

    def _changes(self, field: dom.Element) -> dict[str, Any]:
        option = field.name
        changes: dict[str, Any] = {option: value_of(option, field)}
        if option in ("layer", "tile_property", "separator") or (
            option == "costs" and not self._has_ticked_walls
        ):
            changes["walls"] = None  # those were symbols of another reading
        elif option == "walls":
            self._has_ticked_walls = True
            changes |= {"tile_property": None, "invert": False}
        elif option == "transpose":
            ends = {"start": self._options.start, "goal": self._options.goal}
            changes |= {role: cell and cell[::-1] for role, cell in ends.items()}
        return changes

    def _refused(self, error: vgd.VgdError | None) -> None:
        self._dialog.element.removeAttribute("aria-busy")
        self._dialog.complain(error)
        self._dialog.element.classList.toggle("refused", error is not None)
        is_first_guess = self._opened and self._opened.asked == NO_OPTIONS
        dom.show("preview-reset", not is_first_guess)

    def _show(self, opened: Opened) -> None:
        self._opened, self._options = opened, opened.options
        self._refused(None)
        if self._is_confirmed and self._dialog.element.open and not opened.questions:
            self._confirm()
            return
        maze, grid = opened.reading.maze, opened.reading.maze.grid
        for question in opened.questions:
            if isinstance(question, vgd.AmbiguousError):
                self._choices[question.option] = question.choices
        self._choices |= opened.reading.choices
        dom.say("preview-notes", f"{grid.width}×{grid.height}", *maze.notes)
        paint_preview(dom.by_id("preview-canvas"), FloorPlan.of(maze))
        if not self._is_typing:
            with dom.keeping_focus():
                dom.fill("preview-options", fields_for(opened, self._choices))
