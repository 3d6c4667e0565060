"""Where to put an end that is too near a wall for the body."""

from __future__ import annotations

import vgdcore as vgd
from app.editing.setup import ROLES, Role, Setup


def clear_ends(setup: Setup, room: bytes) -> dict[Role, vgd.Cell]:
    """The nearest cell with room, for each end that has none."""
    ends = {role: cell for role in ROLES if (cell := getattr(setup, role))}
    cramped = {
        role: (x, y) for role, (x, y) in ends.items() if room[y * setup.width + x] == vgd.WALL
    }
    moved = {role: _nearest_free(room, setup.width, cell) for role, cell in cramped.items()}
    return {role: cell for role, cell in moved.items() if cell}


def _nearest_free(cells: bytes, width: int, cell: vgd.Cell) -> vgd.Cell | None:
    """The nearest is in some row the first on one side of the cell's column."""
    x, y = cell
    found = (
        divmod(at, width)[::-1]
        for row in range(0, len(cells), width)
        for at in (cells.rfind(vgd.FREE, row, row + x), cells.find(vgd.FREE, row + x, row + width))
        if at >= 0
    )
    return min(found, key=lambda other: (other[0] - x) ** 2 + (other[1] - y) ** 2, default=None)
