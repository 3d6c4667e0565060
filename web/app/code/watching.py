"""The cells that a search asked about, as the steps of a film."""

from __future__ import annotations

import vgdcore as vgd

MAX_STEPS = 200_000


def steps_of(grid: vgd.Grid, asked: list[vgd.Cell]) -> tuple[list[int], list[int]]:
    """A Reply's `touched` and `ends`. Each step ends with its own cell."""
    states = bytearray(len(grid.cells))
    touched: list[int] = []
    ends = []
    for cell in asked[:MAX_STEPS]:
        if all(hasattr(part, "__index__") for part in cell) and grid.is_free(cell):
            around = [(after, 1) for after in grid.neighbours(cell)]
            for (x, y), state in (*around, (cell, 2)):
                at = int(y * grid.width + x)
                touched += [at] * (state - states[at])
                states[at] = max(state, states[at])
            ends.append(len(touched))
    return touched, ends
