"""Reads a picture again with the ends that the user placed, as the command does with its flags.

Only with ends can the reader check a route against the pixels, and they show it where the floor is.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import vgdcore as vgd
from app.opening.opened import Opened
from app.opening.pins import has_ends, with_ends
from app.opening.uploads import Upload
from app.solver import file_reading
from app.solver.file_reading import Earlier
from app.ui.browser import dom
from app.ui.files.shown_file import ReadFile, ShownFile
from app.ui.page import Page

_CHANNEL = "placed-ends"
# By then the draft has the ends, and a user who is still moving them has gone on.
_DELAY_MILLISECONDS = 500


class PlacedEnds:
    """`differs` hears of a reading that has a question, or whose cells lie in other places."""

    def __init__(
        self,
        page: Page,
        shown: ShownFile,
        earlier: Callable[[], Earlier | None],
        differs: Callable[[Upload, Earlier | None, Opened], object],
    ) -> None:
        self._page, self._shown, self._earlier, self._differs = page, shown, earlier, differs
        self._checked: object = None
        timer = dom.Timer(self._check)
        page.document.changed.connect(lambda: page.client.cancel(_CHANNEL))
        page.document.committed.connect(lambda: timer.start(_DELAY_MILLISECONDS))

    def _check(self) -> None:
        source, setup = self._shown.source, self._page.document.setup
        if not (source and source.opened.picture):
            return
        if self._page.document.missing_role and not has_ends(source.opened.options):
            return
        read, asked = source.opened.reading.maze, (setup.serial, setup.start, setup.goal)
        if asked in (self._checked, (setup.serial, read.start, read.goal)):
            return
        if self._shown.is_edited():
            return
        self._page.client.run(
            _CHANNEL,
            file_reading.read,
            source.upload,
            with_ends(source.opened.options, read, setup.start, setup.goal),
            self._earlier(),
            done=partial(self._was_read, source, asked),
            failed=self._page.notices.complain,
        )

    def _was_read(self, source: ReadFile, asked: object, opened: Opened) -> None:
        self._checked = asked
        old, new = source.opened.reading.maze, opened.reading.maze
        has_other_walls = new.grid.cells != old.grid.cells
        has_same_places = _layout(new) == _layout(old)
        if opened.questions or (has_other_walls and not has_same_places):
            self._differs(source.upload, self._earlier(), opened)
        # Ends that were left in the options would come back at the next change to those.
        elif has_other_walls or has_ends(source.opened.options):
            self._shown.take_reading(source, opened)


def _layout(maze: vgd.Maze) -> object:
    return maze.frame, maze.grid.width, maze.grid.height
