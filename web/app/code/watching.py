"""The cells that a search read, as the steps of a film."""

from __future__ import annotations

import vgdcore as vgd
from app.code.replies import Footage
from vgdcore.grading.one_maze import SingleRun

MAX_STEPS = 200_000

_SEEN, _EXPANDED = 1, 2


def footage_of(run: SingleRun, grid: vgd.Grid) -> Footage:
    """A step for each cell that it expanded, or else for each that it read, and ending there."""
    if not run.expanded:
        touched = [y * grid.width + x for x, y in run.looked_at[:MAX_STEPS]]
        return Footage(touched, list(range(1, len(touched) + 1)))
    states, touched, ends = bytearray(len(grid.cells)), [], []
    for cell in run.expanded[:MAX_STEPS]:
        around = [(after, _SEEN) for after in grid.neighbours(cell)]
        for (x, y), state in (*around, (cell, _EXPANDED)):
            at = y * grid.width + x
            touched += [at] * (state - states[at])
            states[at] = max(state, states[at])
        ends.append(len(touched))
    return Footage(touched, ends, has_expansions=True)
