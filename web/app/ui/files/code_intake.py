"""Sends a solver that arrives to the editor, and offers the maze that it holds."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

import vgdcore as vgd
from app.code.arriving import listing_in, solver_in
from app.code.listing import Listing
from app.opening.opened import NO_OPTIONS
from app.opening.uploads import PASTED_TEXT, Content, Upload
from app.solver import file_reading
from app.ui.code.code_panel import CodePanel
from app.ui.page import Page

_CHANNEL = "maze-in-code"


class CodeIntake:
    """`open_maze` reads a file as a maze, whatever else it holds."""

    def __init__(self, page: Page, panel: CodePanel, open_maze: Callable[[Upload], None]) -> None:
        self._page, self._panel, self._open_maze = page, panel, open_maze
        # The solver's file, while it is read as a maze without the user having asked for that.
        self._unasked: Content | None = None

    def take_solver(self, contents: Mapping[str, Content]) -> dict[str, Content]:
        """The files to read as mazes. Of those that hold a solver, the first opens in the editor.

        Alone, and unless the editor was open already, that one is read as a maze as well.
        """
        found = {name: solver_in(name, content) for name, content in contents.items()}
        solvers = {name: listing for name, listing in found.items() if listing}
        if not solvers:
            return dict(contents)
        name, *others = solvers
        opens_maze = len(contents) == 1 and not self._panel.is_open
        self._take(solvers[name])
        self._unasked = contents[name] if opens_maze else None
        if opens_maze:
            return dict(contents)
        self._look_for_maze(Upload(name, contents[name], {}, name is PASTED_TEXT))
        if others:
            names = ", ".join(others)
            note = vgd.Message("One solver opens at a time. Left out: {names}.", names=names)
            self._page.notices.tell(note)
        return {name: content for name, content in contents.items() if name not in solvers}

    def take_question(self, upload: Upload) -> bool:
        """A solver's maze that is not clear is only offered, so that no dialog covers the code."""
        is_unasked, self._unasked = upload.content is self._unasked, None
        if is_unasked:
            self._offer(upload)
        return is_unasked

    def take_other(self, upload: Upload) -> bool:
        """Code that holds no maze is for the editor, if that is open or the code has a function."""
        if upload.content is self._unasked:
            return True
        listing = listing_in(upload.name, upload.content)
        if listing and (self._panel.is_open or "def " in listing.text):
            self._take(listing)
            return True
        return False

    def _take(self, listing: Listing) -> None:
        self._page.client.cancel(_CHANNEL)
        self._panel.take(listing)

    def _look_for_maze(self, upload: Upload) -> None:
        self._page.client.run(
            _CHANNEL,
            file_reading.read,
            upload,
            NO_OPTIONS,
            done=lambda _: self._offer(upload),
            failed=lambda _: None,
        )

    def _offer(self, upload: Upload) -> None:
        self._panel.offer_maze(partial(self._open_maze, upload))
