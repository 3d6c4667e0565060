"""Checking a route against a picture's own pixels, by other means than found its walls.

Rays cast from the route sample the walls beside it, and show where it has left the maze. The
colours under the route are then compared with those of the walls.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise, product
from statistics import median_low
from typing import NamedTuple

from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.pictures.channels import Rgb, median_colour, widest_difference
from vgdcore.formats.pictures.corridors import FEWEST_ACROSS, MOST_GAPS
from vgdcore.formats.pictures.inks import WIDEST_SOFT_EDGE
from vgdcore.formats.pictures.mask import NEARLY_ALL
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.frame import Frame
from vgdcore.grid import FREE, WALL, Cell, Grid

_PLACES = 100
_WIDEST_DETOUR = 6
_DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1))
# How far from the floor's colour towards the walls' a line must be, to look like one of them.
_FAINTEST_WALL = 0.2
_LIKE_A_WALL = 0.7
_GRAINS_IN_A_LINE = 5
_STRETCH = 12
# Faint lines that are crossed more often than this are ruled, or are a solution drawn in.
_MOST_FAINT_WALLS = 3
_MOST_OF_THE_WAY_OUTSIDE = 0.2
_BARS_ACROSS = 8


class _Ray(NamedTuple):
    """It passed `floor` pixels, then `wall` pixels of this `colour`, and `walls` in all."""

    floor: int
    wall: int
    colour: Rgb
    walls: int


_NO_WALL = _Ray(0, 0, (), 0)


def _span(rays: list[_Ray]) -> int:
    return sum(ray.floor for ray in rays)


class RouteCheck:
    def __init__(self, picture: Picture, grid: Grid, frame: Frame, path: Sequence[Cell]) -> None:
        self._picture, self._grid, self._frame, self._path = picture, grid, frame, path
        self._places = [*path[: -1 : len(path) // _PLACES + 1], path[-1]]
        self._fans = [[self._ray(at, step) for step in _DIRECTIONS] for at in self._places]
        self._rays = [ray for fan in self._fans for ray in fan if ray]

    def way_round(self, has_two_gaps: bool) -> Cell | None:
        """A pixel of the route, if it goes round the walls instead of between them."""
        counts = [[ray.walls if ray else 0 for ray in fan] for fan in self._fans]
        in_the_open = [at for at, walls in enumerate(counts) if walls.count(0) >= 3]
        share, ends = len(in_the_open) / len(counts), (counts[0], counts[-1])
        leaves = all(end.count(0) <= 1 for end in ends) and share > _MOST_OF_THE_WAY_OUTSIDE
        skirts = 2 * share > 1 and all(map(self._is_at_a_door, (self._fans[0], self._fans[-1])))
        if leaves or skirts:
            return self._pixel(self._places[in_the_open[len(in_the_open) // 2]])
        # A frame beside a maze makes a lane, with one wall to one side and all to the other.
        in_a_lane = [at for at, walls in enumerate(counts) if min(walls) <= 1]
        is_deep = median_low(map(max, counts)) >= FEWEST_ACROSS
        is_long = len(self._path) > min(self._grid.width, self._grid.height) / 2
        # Within a wall with two gaps, one that turns once or has doors is the outermost corridor.
        xs, ys = zip(*self._places, strict=True)
        short, long = sorted((max(xs) - min(xs), max(ys) - min(ys)))
        apart = abs(xs[0] - xs[-1]) + abs(ys[0] - ys[-1])
        turns_once = _BARS_ACROSS * short > long and 8 * apart > 7 * (long + short)
        winds = len(self._path) > 2 * (long + short)
        if winds or (has_two_gaps and (turns_once or self._passes_doors())):
            return None
        if is_deep and is_long and len(in_a_lane) > NEARLY_ALL * len(counts):
            return self._pixel(self._places[in_a_lane[len(in_a_lane) // 2]])
        return None

    def _passes_doors(self) -> bool:
        """Whether the view towards the most walls often reaches far beyond the route's corridor."""
        fans = [[ray or _NO_WALL for ray in fan] for fan in self._fans]
        across = [min(fan[:2], fan[2:], key=_span) for fan in fans]
        width = median_low(map(_span, across))
        doors = [pair for pair in across if max(pair, key=lambda ray: ray.walls).floor > width]
        return len(doors) > MOST_GAPS

    def keeps_to_a_bar(self) -> bool:
        """Whether the route never leaves a side of the picture, where a window has its bars."""
        return any(len(within) == len(self._places) for _, within in self._bars())

    def keeps_to_a_corner(self, cells: PixelBox) -> bool:
        """Whether the route crosses neither of the lines that halve this box."""
        xs, ys = zip(*self._path, strict=True)
        x, y = cells.centre
        return not (min(xs) <= x <= max(xs) or min(ys) <= y <= max(ys))

    def way_through_a_bar(self, icons: Sequence[PixelBox]) -> Cell | None:
        """A pixel of the route, if it strays into a side that has an icon and neither end."""
        ends = self._pixel(self._path[0]), self._pixel(self._path[-1])
        for bar, within in self._bars():
            if within and not any(end in within for end in ends) and any(map(bar.surrounds, icons)):
                return within[len(within) // 2]
        return None

    def _bars(self) -> Iterator[tuple[PixelBox, list[Cell]]]:
        """The strip along each side of the picture, and the places of the route within it."""
        whole = PixelBox(0, 0, self._picture.width, self._picture.height)
        pixels = list(map(self._pixel, self._places))
        for border in whole.borders():
            bar = border.grown(min(whole.sides) // _BARS_ACROSS)
            yield bar, [at for at in pixels if bar.surrounds(PixelBox.of_pixel(at))]

    def _is_at_a_door(self, fan: list[_Ray | None]) -> bool:
        """Whether this place stands close before one wall after another."""
        near = self._frame.scale * max(self._grid.width, self._grid.height) / FEWEST_ACROSS
        return any(ray.walls > 1 and ray.floor <= near for ray in fan if ray)

    def crossings(
        self,
        floor_at: Sequence[Cell],
        markers: Sequence[PixelBox],
        is_ruled: bool = False,
        is_shrunk: bool = False,
    ) -> list[Cell]:
        """Pixels of lines that look like the walls and that the route can't step round.

        There is one for each colour, and none for a marker or the colour of a pixel in `floor_at`.
        A picture that `is_shrunk` has no room for rules or a solution, so any faint line counts.
        """
        pixels, rays = list(self._pixels_along()), self._rays
        if len(pixels) < 3 or not rays:
            return []
        colours = list(map(self._colour, pixels))
        thickness = sorted(ray.wall for ray in rays)[len(rays) // 5]
        overall = _Scale.between(colours, rays, list(map(self._colour, floor_at)))
        if is_shrunk:
            # What seems to be grain is the edges of the walls.
            overall = overall._replace(grain=0)
        scales = overall.along(colours, _STRETCH + 2 * thickness)
        depths = list(map(_Scale.depth, scales, colours))
        # A letter or a figure may stand on an end.
        spare = max(2, median_low(ray.floor for ray in rays))
        markers = [*markers, *self._squeezes()]
        bold, faint = list[int](), list[int]()
        for is_inked, group in groupby(range(len(pixels)), lambda at: depths[at] > 0):
            run = list(group)
            if not is_inked or run[0] < spare or run[-1] >= len(pixels) - spare:
                continue
            deepest = max(run, key=depths.__getitem__)
            if any(box.distance(PixelBox.of_pixel(pixels[deepest])) <= 0 for box in markers):
                continue
            is_bold = depths[deepest] >= _LIKE_A_WALL
            if 2 * len(run) < thickness or (len(run) > 3 * thickness + 2 and not is_bold):
                continue
            over = pixels[run[0] - 1 : run[-1] + 2]
            if not self._can_step_round(over, scales[deepest], depths[deepest]):
                (bold if is_bold else faint).append(deepest)
        are_too_many = len(faint) > _MOST_FAINT_WALLS and not is_shrunk
        crossed = bold if is_ruled or are_too_many else bold + faint
        by_shade = {round(4 * depths[at]): pixels[at] for at in reversed(crossed)}
        return [by_shade[shade] for shade in sorted(by_shade, reverse=True)]

    def _squeezes(self) -> Iterator[PixelBox]:
        """Where the route passes between two corners, which is for the diagonal rule to judge."""
        for (x, y), (next_x, next_y) in pairwise(self._path):
            if not (self._grid.is_free((x, next_y)) or self._grid.is_free((next_x, y))):
                yield PixelBox.of_pixel(self._pixel((x, y))).grown(WIDEST_SOFT_EDGE)

    def _can_step_round(self, pixels: list[Cell], scale: _Scale, depth: float) -> bool:
        """Whether paler pixels close by join the first of these to the last."""
        reach = min(2 + len(pixels) // 4, _WIDEST_DETOUR)
        around = list(product(range(-reach, reach + 1), repeat=2))
        near = {(x + across, y + down) for x, y in pixels for across, down in around}
        clear = {at for at in near if scale.depth(self._colour(at)) < _LIKE_A_WALL * depth}
        waiting = [pixels[0]]
        while waiting and pixels[-1] in clear:
            x, y = waiting.pop()
            beside = {(x + across, y + down) for across, down in _DIRECTIONS} & clear
            clear -= beside
            waiting += beside
        return pixels[-1] not in clear

    def _ray(self, cell: Cell, step: Cell) -> _Ray | None:
        """What lies that way, or None if it leaves the grid without meeting a wall."""
        (x, y), (across, down), cells, width = cell, step, self._grid.cells, self._grid.width
        line = cells[y * width : (y + 1) * width] if across else cells[x::width]
        ahead = line[x if across else y :: across + down]
        first = ahead.find(WALL)
        if first < 0:
            return None
        count = len(ahead) - first - len(ahead[first:].lstrip(bytes([WALL])))
        ends = (first, first + count - 1)
        near, far = (self._frame.box((x + across * n, y + down * n)) for n in ends)
        side = 0 if across else 1
        thickness = int(max(near[side + 2], far[side + 2]) - min(near[side], far[side]))
        depth = first + min(count // 2, WIDEST_SOFT_EDGE)
        colour = self._colour(self._pixel((x + across * depth, y + down * depth)))
        walls = ahead.count(bytes([FREE, WALL]))
        return _Ray(int(first * self._frame.scale), thickness, colour, walls)

    def _pixels_along(self) -> Iterator[Cell]:
        """A diagonal step may cut a wall's corner, so only its ends count."""
        if self._frame == Frame.pixels():
            yield from self._path
            return
        points = list(map(self._pixel, self._path))
        for (x0, y0), (x1, y1) in pairwise(points):
            steps = max(abs(x1 - x0), abs(y1 - y0)) if x0 == x1 or y0 == y1 else 1
            for step in range(steps):
                yield x0 + (x1 - x0) * step // steps, y0 + (y1 - y0) * step // steps
        yield points[-1]

    def _pixel(self, cell: Cell) -> Cell:
        x, y = self._frame.point(cell)
        return int(x), int(y)

    def _colour(self, pixel: Cell) -> Rgb:
        """As seen on white."""
        width, height = self._picture.width, self._picture.height
        at = 4 * (min(max(pixel[1], 0), height - 1) * width + min(max(pixel[0], 0), width - 1))
        red, green, blue, alpha = self._picture.rgba[at : at + 4]
        return (red, green, blue) if alpha >= 128 else (255 - alpha,) * 3


class _Scale(NamedTuple):
    """The colours from the `floor` to the `wall`. Those within the `grain` are floor."""

    floor: Rgb
    wall: Rgb
    grain: int
    allowed: list[Rgb]

    @classmethod
    def between(cls, underfoot: list[Rgb], rays: list[_Ray], allowed: list[Rgb]) -> _Scale:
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
