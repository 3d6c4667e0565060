"""The worker's copy of the document, and what has been worked out about it."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import islice
from operator import ne
from typing import Any

import vgdcore as vgd
from app.editing.planes import EVERYTHING, Planes, Strip
from app.editing.setup import POINT, Setup, grid_of, maze_of
from app.solver.protocol import Patch
from vgdcore.drawing.cost_planes import CostPlane, PlaneCost
from vgdcore.grid import TERRAINS

# With more changed cells than this, new tables are made sooner than the old ones are patched.
_MAX_PATCHED_CELLS = 200
# The most cells at which a second search, in four directions, doesn't slow a drag.
_MAX_CELLS_IN_FOUR_DIRECTIONS = 100_000


class Workspace:
    setup: Setup

    def __init__(self, parse_yaml: Callable[[str], object] | None = None) -> None:
        self.parse_yaml = parse_yaml
        self.index: vgd.Index | None = None
        # Results too large to send, kept for later questions until the document changes.
        self.kept: dict[str, Any] = {}
        self._planes, self._body = Planes(), POINT
        self._drawn: vgd.Grid | None = None
        self._room: vgd.Grid | None = None

    def apply(self, patch: Patch) -> None:
        setup, strip = patch
        drawn = self._drawn
        if drawn and strip.cells:
            drawn = self._patched(drawn, strip)
        if drawn:
            drawn = drawn.with_diagonals(setup.diagonals)
        if drawn is not self._drawn or setup.body != self._body:
            self._room = self.index = None
        self.setup, self._drawn, self._body, self.kept = setup, drawn, setup.body, {}
        self._planes.paste(strip)

    def _patched(self, grid: vgd.Grid, strip: Strip) -> vgd.Grid | None:
        """A stroke changes a few cells, and the solvers' tables for the rest are still good."""
        if strip.span == EVERYTHING:
            return None
        old, ones = self._planes.cut(strip.span), b"\1" * len(strip.cells)
        cells = _changes(old.cells, strip.cells, strip.span.start, grid.width)
        costs = _changes(old.costs or ones, strip.costs or ones, strip.span.start, grid.width)
        if len(cells) + len(costs) > _MAX_PATCHED_CELLS:
            return None
        terrains = {cell: TERRAINS[int(code)] for cell, code in cells.items()}
        return grid.with_cells(terrains).with_costs(costs)

    @property
    def maze(self) -> vgd.Maze:
        """As it is drawn, whatever the body."""
        if self._drawn is None:
            self._drawn = grid_of(self.setup, self._planes)
        return maze_of(self.setup, self._drawn)

    @property
    def grid(self) -> vgd.Grid:
        """Where the body can go. One object until that changes, so that solvers reuse tables."""
        if self._room is None:
            self._room = self._body.room_in(self.maze.grid)
        return self._room

    @property
    def question(self) -> vgd.Question:
        """What the document asks."""
        setup = self.setup
        is_small = setup.width * setup.height <= _MAX_CELLS_IN_FOUR_DIRECTIONS
        return vgd.Question(
            maze=self.maze,
            room=self.grid,
            body=setup.body,
            keep_clear=setup.keep_clear,
            goals=setup.goals,
            search=setup.search,
            four_directions=setup.rule_is_default and is_small,
        )


def room_for_body(workspace: Workspace) -> vgd.Job[bytes]:
    """A task: the cells, with a wall wherever the body doesn't fit."""
    yield vgd.Progress(0, 0)
    return workspace.grid.cells


def _changes(old: CostPlane, new: CostPlane, first: int, width: int) -> dict[vgd.Cell, PlaneCost]:
    """The new value of each cell that differs, up to one more than are worth patching."""
    if isinstance(old, list) or isinstance(new, list):
        differences = bytes(map(ne, old, new))
    else:
        differing = int.from_bytes(old, "big") ^ int.from_bytes(new, "big")
        differences = differing.to_bytes(len(old), "big")
    found = (
        at.start() for at in islice(re.finditer(b"[^\0]", differences), _MAX_PATCHED_CELLS + 1)
    )
    return {divmod(first + at, width)[::-1]: new[at] for at in found}
