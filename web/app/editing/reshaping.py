"""Edits to the whole maze. Each keeps the file's own coordinates only if they stay true."""

from __future__ import annotations

from dataclasses import replace

import vgdcore as vgd
from app.editing.planes import EVERYTHING, Planes, Strip
from app.editing.setup import Setup, check_size

_INVERTED = bytes.maketrans(
    bytes([vgd.FREE, vgd.WALL, vgd.WATER]), bytes([vgd.WALL, vgd.FREE, vgd.WALL])
)


def cleared(setup: Setup) -> tuple[Setup, Strip]:
    return _without_thin_walls(setup), Strip(EVERYTHING, bytes(setup.width * setup.height))


def inverted(setup: Setup, planes: Planes) -> tuple[Setup, Strip]:
    """The cells that had costs become walls, so no cost is left."""
    cells = _with_endpoints_free(setup, planes.cells.translate(_INVERTED))
    return _without_thin_walls(setup), Strip(EVERYTHING, cells)


def resized(old: Setup, planes: Planes, width: int, height: int) -> tuple[Setup, Strip]:
    """Crop or extend at the right and the bottom, keeping the endpoints inside."""
    check_size(width, height)
    kept = min(width, old.width)

    def fitted(plane: bytearray, blank: bytes) -> bytearray:
        starts = range(0, len(plane), old.width)[:height]
        rows = (plane[start : start + kept].ljust(width, blank) for start in starts)
        return bytearray().join(rows).ljust(width * height, blank)

    start, goal = (
        cell and (min(cell[0], width - 1), min(cell[1], height - 1))
        for cell in (old.start, old.goal)
    )
    setup = replace(old, width=width, height=height, start=start, goal=goal)
    # Metres count from the corner that stays. A picture, or a lattice of thin walls, has an end.
    if old.frame and old.frame.unit != "m" and (width, height) != (old.width, old.height):
        setup = replace(setup, frame=None)
    cells = _with_endpoints_free(setup, fitted(planes.cells, b"\0"))
    return setup, Strip(EVERYTHING, cells, fitted(planes.costs, b"\1") if planes.costs else b"")


def _without_thin_walls(setup: Setup) -> Setup:
    return replace(setup, frame=None) if setup.has_thin_walls else setup


def _with_endpoints_free(setup: Setup, cells: bytearray) -> bytearray:
    for x, y in filter(None, (setup.start, setup.goal)):
        if x < setup.width and y < setup.height and cells[y * setup.width + x] == vgd.WALL:
            cells[y * setup.width + x] = vgd.FREE
    return cells
