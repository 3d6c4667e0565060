"""Where to put an end that is too near a wall for the body."""

from __future__ import annotations

import vgdcore as vgd
from app.editing.cells import nearest_free
from app.editing.setup import ROLES, Role, Setup


def clear_ends(setup: Setup, room: bytes) -> dict[Role, vgd.Cell]:
    """The nearest cell with room, for each end that has none."""
    ends = {role: cell for role in ROLES if (cell := getattr(setup, role))}
    cramped = {
        role: (x, y) for role, (x, y) in ends.items() if room[y * setup.width + x] == vgd.WALL
    }
    moved = {role: nearest_free(room, setup.width, cell) for role, cell in cramped.items()}
    return {role: cell for role, cell in moved.items() if cell}
