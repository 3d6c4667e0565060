"""A look at a maze of the grader's, and the way back to the user's own."""

from __future__ import annotations

from collections.abc import Callable

import vgdcore as vgd
from app.editing.document import Document
from app.storage.shelf import Shelf


class Detour:
    """Such a maze becomes a draft only if it is edited, so it crowds out none of the user's."""

    def __init__(self, document: Document, shelf: Shelf) -> None:
        self._document, self._shelf = document, shelf
        self._way_back: Callable[[], None] | None = None

    @property
    def is_away(self) -> bool:
        return self._document.setup.serial in self._shelf.passing

    def show(self, maze: vgd.Maze, name: str) -> None:
        document = self._document
        if not self.is_away:
            self._way_back = document.set_aside()
        document.open(maze, name)
        self._shelf.passing.add(document.setup.serial)

    def go_back(self) -> None:
        if self._way_back and self.is_away:
            self._way_back()
