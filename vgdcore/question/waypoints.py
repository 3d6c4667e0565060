"""A path as a robot follows it: the points where it turns, each with the heading to leave by."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import atan2
from typing import NamedTuple

from vgdcore.cells.moves import turns
from vgdcore.frame import Frame
from vgdcore.grid import Cell

_PLACES = 6


class Waypoint(NamedTuple):
    """`heading` is in radians from the x axis towards the y axis, as a ROS pose's yaw is."""

    x: float
    y: float
    heading: float


def waypoints_of(path: Sequence[Cell], frame: Frame | None) -> list[Waypoint]:
    """The path's ends and turns, in the frame's coordinates. The last keeps its heading."""
    corners = turns(path) if len(path) > 1 else path
    points = list(map(frame.point, corners)) if frame else corners
    headings = [round(atan2(v - y, u - x), _PLACES) for (x, y), (u, v) in pairwise(points)]
    headings.append(headings[-1] if headings else 0.0)
    return [
        Waypoint(
            x if isinstance(x, int) else float(x), y if isinstance(y, int) else float(y), heading
        )
        for (x, y), heading in zip(points, headings, strict=False)
    ]


def waypoints_csv(waypoints: Sequence[Waypoint]) -> str:
    rows = (f"{step},{x},{y},{heading}\n" for step, (x, y, heading) in enumerate(waypoints))
    return "step,x,y,heading\n" + "".join(rows)
