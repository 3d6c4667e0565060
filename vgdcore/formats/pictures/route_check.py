"""Checking a route against a picture's own pixels, by other means than found its walls.

Rays cast from the route sample the walls beside it, and show where it has left the maze. The
colours under the route are then compared with those of the walls.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median_low
from typing import NamedTuple

from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.channels import Rgb, median_colour
from vgdcore.frame import Frame
from vgdcore.grid import WALL, Cell, Grid
from vgdcore.messages import Message

_RAYS = 100
_DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1))
# How far from the floor's colour towards the walls' a line must be, to look like one of them.
_FAINTEST_WALL = 0.2
_LIKE_A_WALL = 0.7
_GRAINS_IN_A_LINE = 5
# Faint lines that are crossed more often than this are ruled, or are a solution drawn in.
_MOST_FAINT_WALLS = 3
_MOST_OF_THE_WAY_OUTSIDE = 0.2


class _Ray(NamedTuple):
    """A ray passed `floor` pixels, and then `wall` pixels of this `colour`."""

    floor: int
    wall: int
    colour: Rgb


def check_route(
    picture: Picture, grid: Grid, frame: Frame, path: Sequence[Cell], options: ReadOptions
) -> None:
    """Raise a Doubt if the route crosses what looks like a wall, or goes round the maze."""
    if options.costs or len(path) < 3:
        return
    places = [*path[: -1 : len(path) // _RAYS + 1], path[-1]]
    fans = [[_ray(picture, grid, frame, at, step) for step in _DIRECTIONS] for at in places]
    rays = [ray for fan in fans for ray in fan if ray]
    if not rays:
        return
    if options.threshold is None and (spot := _crossing(picture, frame, path, rays, options)):
        x, y = spot
        raise Doubt(
            Message("The route crosses what looks like a wall, at pixel ({x}, {y}).", x=x, y=y),
            [
                Proposal({"wall_at": (*options.wall_at, spot)}, Message("it is a wall")),
                Proposal({"floor_at": (*options.floor_at, spot)}, Message("it is floor")),
            ],
            must_ask=True,
        )
    if options.seal and (outside := _outside(places, fans)):
        spot = _pixel(frame, outside)
        raise Doubt(
            Message("The route leaves the walls and goes round them. Is the outside closed?"),
            [
                Proposal({"wall_at": (*options.wall_at, spot)}, Message("it is closed")),
                Proposal({"seal": False}, Message("it is open")),
            ],
            must_ask=True,
        )


def _ray(picture: Picture, grid: Grid, frame: Frame, cell: Cell, step: Cell) -> _Ray | None:
    """None if it leaves the grid without meeting a wall."""
    (x, y), width, (across, down) = cell, grid.width, step
    line = grid.cells[y * width : (y + 1) * width] if across else grid.cells[x::width]
    ahead = line[x if across else y :: across + down]
    first = ahead.find(WALL)
    if first < 0:
        return None
    count = len(ahead) - first - len(ahead[first:].lstrip(bytes([WALL])))
    near, far = (frame.box((x + across * n, y + down * n)) for n in (first, first + count - 1))
    side = 0 if across else 1
    thickness = int(max(near[side + 2], far[side + 2]) - min(near[side], far[side]))
    depth = first + min(count // 2, 2)
    colour = _colour(picture, _pixel(frame, (x + across * depth, y + down * depth)))
    return _Ray(int(first * frame.scale), thickness, colour)


def _outside(places: list[Cell], fans: list[list[_Ray | None]]) -> Cell | None:
    """A place in the open, if much of the route is, though both its ends are among walls."""
    open_ways = [fan.count(None) for fan in fans]
    outside = [at for at, ways in zip(places, open_ways, strict=True) if ways >= 3]
    has_ends_inside = max(open_ways[0], open_ways[-1]) <= 1
    if has_ends_inside and len(outside) > _MOST_OF_THE_WAY_OUTSIDE * len(places):
        return outside[len(outside) // 2]
    return None


def _crossing(
    picture: Picture, frame: Frame, path: Sequence[Cell], rays: list[_Ray], options: ReadOptions
) -> Cell | None:
    """A pixel of a line that looks like the walls, and that the route can't step round."""
    pixels = list(_pixels_along(frame, path))
    colours = [_colour(picture, pixel) for pixel in pixels]
    floor = median_colour(colours)
    by_contrast = sorted(rays, key=lambda ray: _apart(ray.colour, floor))
    wall = by_contrast[len(rays) * 2 // 3].colour
    thickness = sorted(ray.wall for ray in rays)[len(rays) // 5]
    allowed = [_colour(picture, pixel) for pixel in options.floor_at]
    grain = _GRAINS_IN_A_LINE * median_low(_apart(colour, floor) for colour in colours)
    depths = {
        colour: _depth(colour, floor, wall, allowed) if _apart(colour, floor) > grain else 0
        for colour in set(colours)
    }
    # A letter or a figure may stand on an end.
    spare = max(2, median_low(ray.floor for ray in rays))
    bold, faint = list[Cell](), list[Cell]()
    for is_inked, group in groupby(range(len(pixels)), lambda at: depths[colours[at]] > 0):
        first, *_, last = [*(run := list(group)), run[-1]]
        if not is_inked or first < spare or last >= len(pixels) - spare:
            continue
        deepest = max(run, key=lambda at: depths[colours[at]])
        depth = depths[colours[deepest]]
        is_bold = depth >= _LIKE_A_WALL
        if 2 * len(run) < thickness or (len(run) > 3 * thickness + 2 and not is_bold):
            continue
        near = {(x + dx, y + dy) for x, y in pixels[first - 1 : last + 2] for dx, dy in _AROUND}
        clear = {
            pixel
            for pixel in near
            if _depth(_colour(picture, pixel), floor, wall, allowed) < 0.7 * depth
        }
        if not _are_joined(pixels[first - 1], pixels[last + 1], clear):
            (bold if is_bold else faint).append(pixels[deepest])
    return next(iter(bold + faint if len(faint) <= _MOST_FAINT_WALLS else bold), None)


_AROUND = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3)]


def _depth(colour: Rgb, floor: Rgb, wall: Rgb, allowed: list[Rgb]) -> float:
    """How far a colour lies on the way from the floor's to the walls', or 0 if it is off that."""
    whole = _apart(floor, wall)
    if not whole or any(8 * _apart(colour, other) < whole for other in allowed):
        return 0
    depth = _apart(colour, floor) / whole
    blend = tuple(round(a + (b - a) * depth) for a, b in zip(floor, wall, strict=True))
    return depth if depth >= _FAINTEST_WALL and 8 * _apart(colour, blend) < whole else 0


def _are_joined(one: Cell, other: Cell, clear: set[Cell]) -> bool:
    waiting = [one]
    while waiting and other in clear:
        x, y = waiting.pop()
        beside = {(x + across, y + down) for across, down in _DIRECTIONS} & clear
        clear -= beside
        waiting += beside
    return other not in clear


def _pixels_along(frame: Frame, path: Sequence[Cell]) -> Iterator[Cell]:
    """A diagonal step may cut a wall's corner, so only its ends count."""
    points = [_pixel(frame, cell) for cell in path]
    for (x0, y0), (x1, y1) in pairwise(points):
        steps = max(abs(x1 - x0), abs(y1 - y0)) if x0 == x1 or y0 == y1 else 1
        for step in range(steps):
            yield x0 + (x1 - x0) * step // steps, y0 + (y1 - y0) * step // steps
    yield points[-1]


def _pixel(frame: Frame, cell: Cell) -> Cell:
    x, y = frame.point(cell)
    return int(x), int(y)


def _colour(picture: Picture, pixel: Cell) -> Rgb:
    """As seen on white."""
    x, y = min(max(pixel[0], 0), picture.width - 1), min(max(pixel[1], 0), picture.height - 1)
    at = 4 * (y * picture.width + x)
    red, green, blue, alpha = picture.rgba[at : at + 4]
    return (red, green, blue) if alpha >= 128 else (255 - alpha,) * 3


def _apart(one: Rgb, other: Rgb) -> int:
    return max(abs(a - b) for a, b in zip(one, other, strict=True))
