"""Edits to the whole maze. Each keeps the file's own coordinates only if they stay true."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar

import vgdcore as vgd
from app.editing.cells import nearest_free
from app.editing.planes import EVERYTHING, Planes, Strip, cells_with, simplest
from app.editing.setup import ROLES, Setup, check_size
from vgdcore.drawing.cost_planes import CostPlane, PlaneCost

Plane = TypeVar("Plane", bytearray, list[PlaneCost])

_WALL, _FREE, _WATER = (bytes([code]) for code in (vgd.WALL, vgd.FREE, vgd.WATER))
_INVERTED = bytes.maketrans(_FREE + _WALL, _WALL + _FREE)


def without_walls(setup: Setup, planes: Planes) -> tuple[Setup, Strip]:
    cells = planes.cells.replace(_WALL, _FREE)
    return _without_thin_walls(setup), Strip(EVERYTHING, cells, simplest(planes.costs[:]))


def without_terrain(setup: Setup, planes: Planes) -> tuple[Setup, Strip]:
    return setup, Strip(EVERYTHING, planes.cells.replace(_WATER, _FREE))


def inverted(setup: Setup, planes: Planes) -> tuple[Setup, Strip]:
    """Walls and plain floor swapped. Terrain and water stay, as a wall couldn't remember them."""
    cells = planes.cells.translate(_INVERTED)
    if planes.costs:
        old, new = int.from_bytes(planes.cells, "big"), int.from_bytes(cells, "big")
        plain = cells_with(planes.costs, 1)
        cells = bytearray((new & plain | old & ~plain).to_bytes(len(cells), "big"))
    for x, y in filter(None, (setup.start, setup.goal, *setup.goals)):
        if x < setup.width and y < setup.height and cells[y * setup.width + x] == vgd.WALL:
            cells[y * setup.width + x] = vgd.FREE
    return _without_thin_walls(setup), Strip(EVERYTHING, cells, simplest(planes.costs[:]))


def resized(old: Setup, planes: Planes, width: int, height: int) -> tuple[Setup, Strip]:
    """The maze cropped or extended at the right and the bottom, with its ends inside and apart."""
    check_size(width, height)
    kept = min(width, old.width)

    def fitted(plane: Plane, blank: Plane) -> Plane:
        whole = blank * (width * height)
        for y in range(min(height, old.height)):
            whole[y * width : y * width + kept] = plane[y * old.width : y * old.width + kept]
        return whole

    setup = replace(old, width=width, height=height)
    # Metres count from the corner that stays. A picture, or a lattice of thin walls, has an end.
    if old.frame and old.frame.unit != "m" and (width, height) != (old.width, old.height):
        setup = replace(setup, frame=None)
    cells = fitted(planes.cells, bytearray(_FREE))
    if isinstance(planes.costs, list):
        one: list[PlaneCost] = [1]
        costs: CostPlane = fitted(planes.costs, one)
    else:
        costs = bytes(fitted(planes.costs, bytearray([1]))) if planes.costs else b""
    return _with_ends_inside(setup, cells), Strip(EVERYTHING, cells, simplest(costs))


def _with_ends_inside(setup: Setup, cells: bytearray) -> Setup:
    """The setup with each end that was cut off on the nearest spare cell, or unplaced if none."""

    def is_inside(cell: vgd.Cell) -> bool:
        return cell[0] < setup.width and cell[1] < setup.height

    setup = replace(setup, goals=tuple(filter(is_inside, setup.goals)))
    if setup.goals and setup.goal not in setup.goals:
        setup = replace(setup, goal=setup.goals[0])
    for role in ROLES:
        if (cell := getattr(setup, role)) is None or is_inside(cell):
            continue
        spare = cells.replace(_WATER, _FREE)
        for x, y in filter(is_inside, filter(None, (setup.start, setup.goal, *setup.goals))):
            spare[y * setup.width + x] = vgd.WALL
        edge = min(cell[0], setup.width - 1), min(cell[1], setup.height - 1)
        moved = nearest_free(spare, setup.width, edge)
        setup = replace(setup, start=moved) if role == "start" else replace(setup, goal=moved)
    return setup


def _without_thin_walls(setup: Setup) -> Setup:
    return replace(setup, frame=None) if setup.has_thin_walls else setup
