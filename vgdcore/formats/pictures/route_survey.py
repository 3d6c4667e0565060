"""A route as seen on a picture's own pixels, by other means than found its walls.

Rays cast from the route sample the walls beside it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.pictures.channels import Rgb
from vgdcore.formats.pictures.inks import WIDEST_SOFT_EDGE
from vgdcore.frame import Frame
from vgdcore.grid import FREE, WALL, Cell, Grid

_PLACES = 100
DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Ray(NamedTuple):
    """It passed `floor` pixels, then `wall` pixels of this `colour`, and `walls` in all."""

    floor: int
    wall: int
    colour: Rgb
    walls: int


class RouteSurvey:
    """Each of the `places` along the path has a fan of four rays. `rays` all met a wall."""

    def __init__(self, picture: Picture, grid: Grid, frame: Frame, path: Sequence[Cell]) -> None:
        self.picture, self.grid, self.frame, self.path = picture, grid, frame, path
        self.places = [*path[: -1 : len(path) // _PLACES + 1], path[-1]]
        self.fans = [[self._ray(at, step) for step in DIRECTIONS] for at in self.places]
        self.rays = [ray for fan in self.fans for ray in fan if ray]

    def _ray(self, cell: Cell, step: Cell) -> Ray | None:
        """What lies that way, or None if it leaves the grid without meeting a wall."""
        (x, y), (across, down), cells, width = cell, step, self.grid.cells, self.grid.width
        line = cells[y * width : (y + 1) * width] if across else cells[x::width]
        ahead = line[x if across else y :: across + down]
        first = ahead.find(WALL)
        if first < 0:
            return None
        count = len(ahead) - first - len(ahead[first:].lstrip(bytes([WALL])))
        ends = (first, first + count - 1)
        near, far = (self.frame.box((x + across * n, y + down * n)) for n in ends)
        side = 0 if across else 1
        thickness = int(max(near[side + 2], far[side + 2]) - min(near[side], far[side]))
        depth = first + min(count // 2, WIDEST_SOFT_EDGE)
        colour = self.colour(self.pixel((x + across * depth, y + down * depth)))
        walls = ahead.count(bytes([FREE, WALL]))
        return Ray(int(first * self.frame.scale), thickness, colour, walls)

    def pixels_along(self) -> Iterator[Cell]:
        """A diagonal step may cut a wall's corner, so only its ends count."""
        if self.frame == Frame.pixels():
            yield from self.path
            return
        points = list(map(self.pixel, self.path))
        for (x0, y0), (x1, y1) in pairwise(points):
            steps = max(abs(x1 - x0), abs(y1 - y0)) if x0 == x1 or y0 == y1 else 1
            for step in range(steps):
                yield x0 + (x1 - x0) * step // steps, y0 + (y1 - y0) * step // steps
        yield points[-1]

    def pixel(self, cell: Cell) -> Cell:
        x, y = self.frame.point(cell)
        return int(x), int(y)

    def colour(self, pixel: Cell) -> Rgb:
        """As seen on white."""
        width, height = self.picture.width, self.picture.height
        at = 4 * (min(max(pixel[1], 0), height - 1) * width + min(max(pixel[0], 0), width - 1))
        red, green, blue, alpha = self.picture.rgba[at : at + 4]
        return (red, green, blue) if alpha >= 128 else (255 - alpha,) * 3
