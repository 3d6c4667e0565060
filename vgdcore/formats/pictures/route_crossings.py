"""Where the colours under a route look like those of the walls beside it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby, pairwise, product
from statistics import median_low
from typing import NamedTuple

from vgdcore.formats.pictures.channels import (
    FLAT,
    Channels,
    Rgb,
    commonest,
    median_colour,
    widest_difference,
)
from vgdcore.formats.pictures.inks import WIDEST_SOFT_EDGE
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.route_survey import DIRECTIONS, Ray, RouteSurvey
from vgdcore.grid import Cell

_WIDEST_DETOUR = 6
# How far from the floor's colour towards the walls' a line must be, to look like one of them.
_FAINTEST_WALL = 0.2
_LIKE_A_WALL = 0.7
_GRAINS_IN_A_LINE = 5
_STRETCH = 12
# Faint lines that are crossed more often than this are ruled, or are a solution drawn in.
_MOST_FAINT_WALLS = 3
# How far a colour must be from the ground under a route, in one channel, to be something else.
_OTHER_GROUND = 32
_MOST_STRIPS = 3
_LEAST_IN_STRIPS = 0.02
_STRIPS_TRIED = 20


def crossings(
    route: RouteSurvey,
    floor_at: Sequence[Cell],
    figures: Mask,
    is_ruled: bool = False,
    is_shrunk: bool = False,
) -> list[Cell]:
    """Pixels of lines that look like the walls and that the route can't step round.

    There is one for each colour, but none on `figures` or for that of a pixel in `floor_at`.
    A picture that `is_shrunk` has no room for rules or a solution, so any faint line counts.
    """
    pixels, rays = list(route.pixels_along()), route.rays
    if len(pixels) < 3 or not rays:
        return []
    colours = list(map(route.colour, pixels))
    thickness = sorted(ray.wall for ray in rays)[len(rays) // 5]
    overall = _Scale.between(colours, rays, list(map(route.colour, floor_at)))
    if is_shrunk:
        # What seems to be grain is the edges of the walls.
        overall = overall._replace(grain=0)
    scales = overall.along(colours, _STRETCH + 2 * thickness)
    depths = list(map(_Scale.depth, scales, colours))
    # A letter or a figure may stand on an end.
    spare = max(2, min(median_low(ray.floor for ray in rays), len(pixels) // 8))
    spared = figures.grown(1) | figures.with_pixels(_squeezes(route)).grown(WIDEST_SOFT_EDGE + 1)

    def is_paler(than: int, pixel: Cell) -> bool:
        return scales[than].depth(route.colour(pixel)) < _LIKE_A_WALL * depths[than]

    bold, faint = list[int](), list[int]()
    for is_inked, group in groupby(range(len(pixels)), lambda at: depths[at] > 0):
        run = list(group)
        if not is_inked or run[0] < spare or run[-1] >= len(pixels) - spare:
            continue
        deepest = max(run, key=depths.__getitem__)
        if pixels[deepest] in spared:
            continue
        is_bold = depths[deepest] >= _LIKE_A_WALL
        if 2 * len(run) < thickness or (len(run) > 3 * thickness + 2 and not is_bold):
            continue
        over = pixels[run[0] - 1 : run[-1] + 2]
        if not _can_step_round(over, partial(is_paler, deepest)):
            (bold if is_bold else faint).append(deepest)
    are_too_many = len(faint) > _MOST_FAINT_WALLS and not is_shrunk
    crossed = bold if is_ruled or are_too_many else bold + faint
    by_shade = {round(4 * depths[at]): pixels[at] for at in reversed(crossed)}
    return [by_shade[shade] for shade in sorted(by_shade, reverse=True)]


def strips_crossed(
    route: RouteSurvey, channels: Channels, trail: Mask, floor_at: Sequence[Cell]
) -> tuple[Cell, Cell] | None:
    """A pixel of a strip and one of the ground, if the route keeps leaving its ground for strips.

    This asks nothing of the walls' colour, so it holds where that was mistaken.
    """
    if _is_on_one_colour(route):
        return None
    (width, height), on_trail = trail.box.sides, trail.to_bytes(1)
    within = ((x, y) for x, y in route.pixels_along() if 0 <= x < width and 0 <= y < height)
    pixels = [(x, y) for x, y in within if not on_trail[y * width + x]]
    if not pixels:
        return None
    colours = channels.colours([y * width + x for x, y in pixels])
    swatches = commonest(colours[:: len(colours) // 1000 + 1], FLAT, 3)
    # The ends stand on the ground, unless they are on markers.
    ground = min(
        (colour for colour, share in swatches if 3 * share > swatches[0].share),
        key=lambda own: sum(widest_difference(own, colours[at]) > _OTHER_GROUND for at in (0, -1)),
    )
    grounds = [ground, *map(channels.at, floor_at)]
    apart = {own: min(widest_difference(own, each) for each in grounds) for own in set(colours)}
    runs = groupby(range(len(pixels)), lambda at: apart[colours[at]] > _OTHER_GROUND)
    strips = [run for is_off, group in runs if is_off and len(run := list(group)) > 2]

    def is_ground(pixel: Cell) -> bool:
        x, y = pixel
        if not (0 <= x < width and 0 <= y < height):
            return False
        is_alike = widest_difference(channels.at(pixel), ground) <= _OTHER_GROUND
        return is_alike or bool(on_trail[y * width + x])

    def are_many(runs: list[list[int]], step: int = 1) -> bool:
        is_much = step * sum(map(len, runs)) > _LEAST_IN_STRIPS * len(pixels)
        return is_much and step * len(runs) > _MOST_STRIPS

    if not are_many(strips):
        return None
    # A route hugs the walls, and so runs through their soft edges and their shadows.
    step = len(strips) // _STRIPS_TRIED + 1
    crossed = [
        run
        for run in strips[::step]
        if not _can_step_round(pixels[max(run[0] - 1, 0) : run[-1] + 2], is_ground)
    ]
    if not are_many(crossed, step):
        return None
    [(colour, _)] = commonest([colours[at] for run in crossed for at in run], FLAT, 1)
    spot, plain = (
        min(places, key=lambda at: widest_difference(colours[at], own))
        for places, own in ((chain(*crossed), colour), (range(len(pixels)), ground))
    )
    return pixels[spot], pixels[plain]


def _is_on_one_colour(route: RouteSurvey) -> bool:
    """Whether a sample shows far too little of any other for strips, as it does of most routes."""
    cells = route.path[:: len(route.path) // 1000 + 1]
    colours = [route.colour(route.pixel(cell)) for cell in cells]
    usual = median_colour(colours)
    others = sum(widest_difference(usual, colour) > _OTHER_GROUND for colour in colours)
    # Between the middles of larger cells, a strip may go unseen.
    return route.frame.scale == 1 and 2 * others < _LEAST_IN_STRIPS * len(colours)


def _squeezes(route: RouteSurvey) -> Iterator[Cell]:
    """Where the route passes between two corners, which is for the diagonal rule to judge."""
    for (x, y), (next_x, next_y) in pairwise(route.path):
        if not (route.grid.is_free((x, next_y)) or route.grid.is_free((next_x, y))):
            yield route.pixel((x, y))


def _can_step_round(pixels: list[Cell], is_clear: Callable[[Cell], bool]) -> bool:
    """Whether clear pixels close by join the first of these to the last."""
    reach = min(2 + len(pixels) // 4, _WIDEST_DETOUR)
    around = list(product(range(-reach, reach + 1), repeat=2))
    near = {(x + across, y + down) for x, y in pixels for across, down in around}
    clear = set(filter(is_clear, near))
    waiting = [pixels[0]]
    while waiting and pixels[-1] in clear:
        x, y = waiting.pop()
        beside = {(x + across, y + down) for across, down in DIRECTIONS} & clear
        clear -= beside
        waiting += beside
    return pixels[-1] not in clear


class _Scale(NamedTuple):
    """The colours from the `floor` to the `wall`. Those within the `grain` are floor."""

    floor: Rgb
    wall: Rgb
    grain: int
    allowed: list[Rgb]

    @classmethod
    def between(cls, underfoot: list[Rgb], rays: list[Ray], allowed: list[Rgb]) -> _Scale:
        floor = median_colour(underfoot)
        beside = sorted((ray.colour for ray in rays), key=partial(widest_difference, floor))
        grain = median_low(widest_difference(*pair) for pair in pairwise(underfoot[:1000]))
        return cls(floor, beside[len(beside) * 2 // 3], _GRAINS_IN_A_LINE * grain, allowed)

    def along(self, underfoot: list[Rgb], stretch: int) -> list[_Scale]:
        """A scale for each pixel, from the floor round its stretch, which may be in shadow."""
        starts = range(0, len(underfoot), stretch)
        floors = (
            median_colour(underfoot[max(at - stretch, 0) : at + 2 * stretch]) for at in starts
        )
        return [scale for floor in floors for scale in [self._replace(floor=floor)] * stretch]

    def depth(self, colour: Rgb) -> float:
        """How far a colour lies on the way from floor to wall, or 0 if it is off that way."""
        if colour == self.floor:
            return 0
        from_floor = partial(widest_difference, self.floor)
        whole, apart = from_floor(self.wall), from_floor(colour)
        if apart <= max(self.grain, _FAINTEST_WALL * whole) or not whole:
            return 0
        if any(apart < from_floor(other) + whole / 8 for other in self.allowed):
            return 0
        depth = apart / whole
        blend = [round(a + (b - a) * depth) for a, b in zip(self.floor, self.wall, strict=True)]
        return depth if 8 * widest_difference(colour, tuple(blend)) < whole else 0
