"""Ends that are typed in the grid's cells, or in the file's own coordinates."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

import vgdcore as vgd
from app.editing.setup import Setup
from vgdcore.frame import Frame


def own_frame(setup: Setup) -> Frame | None:
    """The file's coordinates, unless they are just the grid's."""
    return None if setup.frame == Frame.pixels() else setup.frame


def steps_along(path: Sequence[vgd.Cell], setup: Setup) -> int:
    """With thin walls, those between the maze's own cells."""
    points = setup.frame.path(path) if setup.frame and setup.has_thin_walls else path
    return max(len(points) - 1, 0)


def shows_own_units(text: str, frame: Frame | None) -> bool:
    """Whether a typed point can only be in the file's coordinates.

    A unit after the numbers says so, and so does a fraction or a minus on a map in metres.
    """
    if frame is None:
        return False
    is_metric = frame.unit == "m" and any(sign in text for sign in ".-−м")
    return is_metric or text.rstrip().endswith(frame.unit)


def check_inside(cell: vgd.Cell, setup: Setup, frame: Frame) -> None:
    """For a point that was typed in the file's coordinates, and needs an answer in them."""
    if not (0 <= cell[0] < setup.width and 0 <= cell[1] < setup.height):
        edge = int(setup.has_thin_walls)
        columns, rows = (edge, setup.width - 1 - edge), (edge, setup.height - 1 - edge)
        corners = sorted(product(columns, rows), key=frame.point)
        raise vgd.EndpointError(
            "That point is outside the maze, which runs from {first} to {last}.",
            first=frame.label(corners[0]),
            last=frame.label(corners[-1]),
        )


def in_units(problem: vgd.Message, frame: Frame | None) -> vgd.Message:
    """A complaint about an end, which names it in that frame's coordinates."""
    if frame is None or not isinstance(cell := problem.values.get("cell"), tuple):
        return problem
    template = problem.template
    return vgd.Message(template, **problem.values | {"cell": frame.label(cell)})
