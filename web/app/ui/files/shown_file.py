"""The file that the maze on show was read from. A draft's is read again in the background."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

import vgdcore as vgd
from app.editing.origin import Origin
from app.opening.opened import Opened
from app.opening.reading_notes import MATRIX_FORMATS
from app.opening.uploads import Inbox, Upload
from app.solver import file_reading
from app.ui.browser import dom
from app.ui.page import Page

_NO_PICTURE = vgd.Message("The browser has not kept the picture. Open its file again to see it.")
_CHANNEL = "origin"


class ReadFile(NamedTuple):
    upload: Upload
    opened: Opened
    origin: Origin

    @property
    def has_zero_for_wall(self) -> bool:
        return self.opened.reading.format in MATRIX_FORMATS and "0" in self.opened.reading.walls


class ShownFile:
    def __init__(self, page: Page, inbox: Inbox) -> None:
        self._page, self._inbox = page, inbox
        self.source: ReadFile | None = None
        page.document.replaced.connect(self._follow_origin)
        self._follow_origin()

    def open(self, upload: Upload, opened: Opened) -> None:
        """Keep the file, and make its maze the one on show."""
        origin = self._page.shelf.files.keep(upload, opened)
        self.source = ReadFile(upload, opened, origin)
        maze, settings = opened.reading.maze, opened.settings
        self._page.document.open(maze, upload.name, upload.is_pasted, origin=origin, **settings)
        self._show(self.source)

    def take_reading(self, source: ReadFile, opened: Opened) -> None:
        """Put other walls under the same ends, and leave the view and the history as they are."""
        origin = source.origin._replace(options=opened.options)
        self._show(ReadFile(source.upload, opened, origin))
        self._page.document.take_reading(opened.reading.maze.grid, origin)

    def is_edited(self) -> bool:
        """Whether the cells on show are no longer those of the file."""
        shown = self._page.document.maze().grid
        read = self.source.opened.reading.maze.grid if self.source else shown
        return (shown.cells, shown.costs) != (read.cells, read.costs)

    def _show(self, source: ReadFile | None) -> None:
        self.source = source
        self._inbox.expect_parts_of(source.upload if source else None)
        dom.show("reread", source)
        dom.by_id("reread").removeAttribute("aria-busy")
        dom.by_id("check-reading").disabled = not (source and source.opened.reading.picture)
        if source and source.opened.reading.picture:
            self._page.stage.show_picture(source.opened.reading)

    def _follow_origin(self) -> None:
        origin = self._page.document.setup.origin
        self._page.client.cancel(_CHANNEL)
        if self.source and self.source.origin is origin:
            return
        self._show(None)
        if origin:
            dom.by_id("reread").setAttribute("aria-busy", "true")
            self._page.shelf.files.fetch(origin, partial(self._fetched, origin))

    def _fetched(self, origin: Origin, upload: Upload | None) -> None:
        if self._page.document.setup.origin is not origin:
            return
        if upload is None:
            self._lost()
            return
        self._page.client.run(
            _CHANNEL,
            file_reading.read,
            upload,
            origin.options,
            done=lambda opened: self._show(ReadFile(upload, opened, origin)),
            failed=lambda _: self._lost(),
        )

    def _lost(self) -> None:
        self._show(None)
        if (frame := self._page.document.setup.frame) and frame.unit == "px":
            self._page.notices.tell(_NO_PICTURE)
