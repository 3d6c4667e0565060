"""The worker's copy of the document, and what has been worked out about it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import vgdcore as vgd
from app.model.setup import Setup, grid_of, maze_of
from app.solver.protocol import Patch


class Workspace:
    setup: Setup

    def __init__(self, parse_yaml: Callable[[str], object]) -> None:
        self.parse_yaml = parse_yaml
        self.index: vgd.Index | None = None
        # Results too large to send, kept for later questions until the document changes.
        self.kept: dict[str, Any] = {}
        self._cells = bytearray()
        self._grid: vgd.Grid | None = None

    def apply(self, patch: Patch) -> None:
        self.setup = patch.setup
        self._cells[patch.span] = patch.cells
        self.kept = {}
        if patch.cells or (self._grid and self._grid.diagonals != patch.setup.diagonals):
            self._grid = self.index = None

    @property
    def grid(self) -> vgd.Grid:
        """One object for as long as the cells stay the same, so that solvers reuse their tables."""
        if self._grid is None:
            self._grid = grid_of(self.setup, self._cells)
        return self._grid

    @property
    def maze(self) -> vgd.Maze:
        return maze_of(self.setup, self.grid)

    @property
    def query(self) -> tuple[vgd.Grid, vgd.Cell | None, vgd.Cell | None]:
        return self.grid, self.setup.start, self.setup.goal
