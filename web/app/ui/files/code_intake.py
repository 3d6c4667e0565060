"""Sends a solver that arrives to the editor, and offers the maze that it holds."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

import vgdcore as vgd
from app.code.arriving import listing_in, solver_in
from app.code.listing import Listing
from app.opening.opened import NO_OPTIONS
from app.opening.uploads import PASTED_TEXT, Content, Upload
from app.solver import reading
from app.ui.code.panel import CodePanel
from app.ui.page import Page

_CHANNEL = "maze-in-code"


class CodeIntake:
    """`open_maze` reads a file as a maze, whatever else it holds."""

    def __init__(self, page: Page, panel: CodePanel, open_maze: Callable[[Upload], None]) -> None:
        self._page, self._panel, self._open_maze = page, panel, open_maze

    def take_solver(self, contents: Mapping[str, Content]) -> dict[str, Content]:
        """The files that hold no solver. Of those that do, the first opens in the editor."""
        found = {name: solver_in(name, content) for name, content in contents.items()}
        solvers = {name: listing for name, listing in found.items() if listing}
        if solvers:
            name, *others = solvers
            self._take(solvers[name])
            self._look_for_maze(Upload(name, contents[name], {}, name is PASTED_TEXT))
            if others:
                names = ", ".join(others)
                note = vgd.Message("One solver opens at a time. Left out: {names}.", names=names)
                self._page.notices.tell(note)
        return {name: content for name, content in contents.items() if name not in solvers}

    def take_other(self, upload: Upload) -> bool:
        """Code that holds no maze is for the editor, if that is open or the code has a function."""
        listing = listing_in(upload.name, upload.content)
        if listing and (self._panel.is_open or "def " in listing.text):
            self._take(listing)
            return True
        return False

    def _take(self, listing: Listing) -> None:
        self._page.client.cancel(_CHANNEL)
        self._panel.take(listing)

    def _look_for_maze(self, upload: Upload) -> None:
        def done(_: object) -> None:
            self._panel.offer_maze(partial(self._open_maze, upload))

        self._page.client.run(
            _CHANNEL, reading.read, upload, NO_OPTIONS, done=done, failed=lambda _: None
        )
