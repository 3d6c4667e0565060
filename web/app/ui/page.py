"""What every part of the page is given."""

from __future__ import annotations

from dataclasses import dataclass, replace

from app.editing.document import Document
from app.editing.tools import Toolbox
from app.session import Session
from app.solver.client import Client
from app.storage.shelf import Shelf
from app.ui.canvas.stage import Stage
from app.ui.controls.notices import Notices
from vgdcore.generators.first_example import OPENING


@dataclass(frozen=True)
class Page:
    document: Document
    client: Client
    session: Session
    toolbox: Toolbox
    stage: Stage
    notices: Notices
    shelf: Shelf

    def prefer(self, setting: str, value: str) -> None:
        """Set the rule or the algorithm, for this maze and for new ones."""
        self.session.preferred[setting] = value
        if setting == "algorithm":
            self.document.choose_algorithm(value)
        else:
            self.document.configure(**{setting: value})
            self.document.commit()

    def open_small_maze(self) -> None:
        """For an algorithm that the maze on show is too large for."""
        maze = replace(OPENING.build(), algorithm=self.document.setup.algorithm)
        self.document.open(maze, OPENING.title)
