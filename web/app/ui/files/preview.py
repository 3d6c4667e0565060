"""A file's maze as it would be read, with its rival readings and the options that change it."""

from __future__ import annotations

from collections.abc import Callable

import js

import vgdcore as vgd
from app.opening.guessing import with_field, with_rival
from app.opening.opened import NO_OPTIONS, Opened
from app.opening.pins import (
    Pin,
    about_ends_on_walls,
    pin_asked_for,
    pins_in,
    pixel_asked_about,
    with_pin,
    without_pin,
)
from app.opening.problems import in_page_terms
from app.opening.uploads import Upload
from app.solver import file_reading
from app.solver.client import Client
from app.solver.file_reading import Earlier
from app.ui.browser import dom
from app.ui.browser.dialog import Dialog
from app.ui.canvas.thumbnail import paint_preview
from app.ui.files.picture_view import PictureView
from app.ui.files.preview_choices import mark_chosen_rival, show_pins, show_rivals
from app.ui.files.preview_fields import fields_for, value_of
from vgdcore.drawing.scene import FloorPlan
from vgdcore.formats.reading import Rival

_CHANNEL = "preview"

_CHOOSE = vgd.Message("Choose the reading that looks right.")
_GUESSED = vgd.Message("What you see is a guess: open it so, or change it.")


class Preview:
    _upload: Upload
    _options: vgd.ReadOptions

    def __init__(self, client: Client, accept: Callable[[Upload, Opened], None]) -> None:
        self._client, self._accept = client, accept
        self._dialog, self._picture_view = Dialog("preview"), PictureView(self._pointed)
        self.question: vgd.Message | None = None
        self._earlier: Earlier | None = None
        # The reading that the fields describe: None while it is awaited, or if they are wrong.
        self._opened: Opened | None = None
        self._picture: vgd.Picture | None = None
        self._is_confirmed = self._is_typing = self._has_ticked_walls = False
        self._unticked: set[str] = set()
        self._choices: dict[str, tuple[vgd.Choice, ...]] = {}
        self._rivals: tuple[Rival, ...] = ()
        dom.on("preview-options", "input", self._typed)
        dom.on("preview-options", "change", self._changed)
        dom.on_pick("preview-rivals", self._chosen)
        dom.on_pick("preview-pins", self._unpinned)
        dom.on_click("preview-accept", self._confirm)
        dom.on_click("preview-reset", self._reset)
        dom.on("dialog-preview", "close", lambda _: self._picture_view.clear())
        dom.on(js.window, "resize", lambda _: self._picture_view.draw())

    def open(self, upload: Upload, opened: Opened, earlier: Earlier | None) -> None:
        self._begin(upload, earlier, opened.picture)
        self.question = opened.questions[0].message if opened.questions else None
        dom.by_id(f"pin-{pin_asked_for(self.question)}").checked = True
        self._show(opened)

    def open_unread(self, upload: Upload, picture: vgd.Picture) -> None:
        """For a picture in which the reader found no maze by itself."""
        self._begin(upload, None, picture)
        self._opened, self._options = None, NO_OPTIONS
        dom.say("preview-question", vgd.Message("Show where a wall is, and where the floor is."))
        dom.say("preview-notes", "")
        dom.fill("preview-options", ())
        self._show_error(None)
        self._draw(None)

    @property
    def _pins(self) -> list[Pin]:
        """Not those of our own guess, which would come back as soon as they were taken away."""
        return pins_in(self._opened.asked if self._opened else self._options)

    def _begin(self, upload: Upload, earlier: Earlier | None, picture: vgd.Picture | None) -> None:
        self._client.cancel(_CHANNEL)
        self._upload, self._earlier, self._picture = upload, earlier, picture
        self._choices, self._unticked, self._rivals = {}, set(), ()
        self._is_confirmed = self._is_typing = self._has_ticked_walls = False
        self._picture_view.clear()
        self._dialog.element.classList.toggle("of-a-picture", picture is not None)
        dom.by_id("pin-wall_at").checked = True
        dom.say("preview-question")
        dom.by_id("preview-question").className = ""
        show_rivals(())
        self._dialog.open()
        dom.by_id("preview-body").scrollTop = dom.by_id("preview-side").scrollTop = 0

    def _confirm(self) -> None:
        if self._is_typing:
            js.document.activeElement.blur()  # not every browser's buttons take the focus
        self._is_confirmed = self._client.is_running(_CHANNEL)
        if self._opened:
            self._dialog.close()
            self._accept(self._upload, self._opened)

    def _typed(self, event: dom.Event) -> None:
        self._is_typing = event.target.type == "text"

    def _changed(self, event: dom.Event) -> None:
        option = event.target.name
        try:
            value = value_of(option, event.target)
            options = with_field(self._options, option, value, self._has_ticked_walls)
        except vgd.VgdError as error:
            self._opened, self._is_confirmed, self._is_typing = None, False, False
            self._client.cancel(_CHANNEL)
            self._show_error(error)
            return
        self._has_ticked_walls |= option == "walls"
        self._unticked.discard(option)
        if value is False:
            self._unticked.add(option)
        self._read(options)

    def _chosen(self, number: str) -> None:
        self._unticked.clear()
        self._read(with_rival(self._options, self._rivals[int(number)]))

    def _pointed(self, pixel: vgd.Cell) -> None:
        if self._picture and not dom.by_id("preview-pointing").hidden:
            option = dom.by_id("preview-pointing").querySelector(":checked").value
            self._unticked.discard("invert")
            self._read(with_pin(self._options, Pin(option, pixel), self._picture))

    def _unpinned(self, number: str) -> None:
        dom.by_id("preview-pointing").querySelector(":checked").focus()
        self._read(without_pin(self._options, self._pins[int(number)]))

    def _reset(self) -> None:
        dom.by_id("preview-accept").focus()
        self._unticked.clear()
        self._read(NO_OPTIONS)

    def _read(self, options: vgd.ReadOptions) -> None:
        self._opened, self._is_confirmed, self._is_typing = None, False, False
        self._use(options)
        self._dialog.element.setAttribute("aria-busy", "true")
        arguments = self._upload, options, self._earlier, self._unticked
        self._client.run(
            _CHANNEL, file_reading.read, *arguments, done=self._show, failed=self._refused
        )

    def _use(self, options: vgd.ReadOptions) -> None:
        self._options = options
        mark_chosen_rival(self._rivals, options)
        if self._picture:
            show_pins(self._pins, self._picture)

    def _refused(self, error: vgd.VgdError) -> None:
        self._show_error(error)
        if self._picture:
            self._draw(None)

    def _show_error(self, error: vgd.VgdError | None) -> None:
        self._dialog.element.removeAttribute("aria-busy")
        self._dialog.element.classList.toggle("refused", error is not None)
        dom.say("preview-error", in_page_terms(error) if error else "")
        asked = self._opened.asked if self._opened else self._options
        dom.show("preview-reset", error is not None or asked != NO_OPTIONS)
        dom.by_id("preview-accept").ariaDisabled = str(self._opened is None).lower()

    def _show(self, opened: Opened) -> None:
        self._opened, self._options = opened, opened.options
        self._show_error(None)
        if self._is_confirmed and self._dialog.element.open and not opened.questions:
            self._confirm()
            return
        for question in opened.questions:
            if isinstance(question, vgd.AmbiguousError):
                self._choices[question.option] = question.choices
        self._choices |= opened.reading.choices
        # An answered question stays, with its rivals, so that the user can think again.
        dom.by_id("preview-question").classList.toggle("answered", not opened.questions)
        if opened.questions:
            self._rivals = opened.rivals
            advice = _CHOOSE if len(self._rivals) > 1 else _GUESSED
            dom.say("preview-question", opened.questions[0].message, advice)
            show_rivals(self._rivals)
        grid = opened.maze.grid
        dom.say("preview-error", *about_ends_on_walls(opened.options, opened.reading.maze))
        dom.say("preview-notes", f"{grid.width}×{grid.height}", *opened.maze.notes)
        self._draw(opened)
        if not self._is_typing:
            with dom.keeping_focus():
                dom.fill("preview-options", fields_for(opened, self._choices))

    def _draw(self, opened: Opened | None) -> None:
        self._use(self._options)
        dom.show("preview-pointing", self._picture and (opened is None or opened.takes_pins))
        if self._picture:
            maze = opened.maze_as_known if opened else None
            question = opened.questions[0].message if opened and opened.questions else None
            self._picture_view.show(self._picture, maze, self._pins, pixel_asked_about(question))
        elif opened:
            paint_preview(dom.by_id("preview-canvas"), FloorPlan.of(opened.maze_as_known))
