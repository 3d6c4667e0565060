"""Whether a route runs through the maze, or round it, or keeps to the bars of a window."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import median_low

from vgdcore.formats.pictures.corridors import FEWEST_ACROSS, MOST_GAPS
from vgdcore.formats.pictures.mask import NEARLY_ALL
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.formats.pictures.route_survey import Ray, RouteSurvey
from vgdcore.grid import Cell

_MOST_OF_THE_WAY_OUTSIDE = 0.2
_BARS_ACROSS = 8
_NO_WALL = Ray(0, 0, (), 0)


def _span(rays: list[Ray]) -> int:
    return sum(ray.floor for ray in rays)


def way_round(route: RouteSurvey, has_two_gaps: bool, has_cells: bool) -> Cell | None:
    """A pixel of the route, if it goes round the walls instead of between them.

    In a picture that `has_cells`, every break in a wall is meant.
    """
    counts = [[ray.walls if ray else 0 for ray in fan] for fan in route.fans]
    in_the_open = [at for at, walls in enumerate(counts) if walls.count(0) >= 3]
    share, ends = len(in_the_open) / len(counts), (counts[0], counts[-1])
    leaves = all(end.count(0) <= 1 for end in ends) and share > _MOST_OF_THE_WAY_OUTSIDE
    skirts = 2 * share > 1 and all(_is_at_a_door(route, route.fans[at]) for at in (0, -1))
    if leaves or skirts:
        return route.pixel(route.places[in_the_open[len(in_the_open) // 2]])
    # A frame beside a maze makes a lane, with one wall to one side and all to the other.
    in_a_lane = [at for at, walls in enumerate(counts) if min(walls) <= 1]
    is_deep = median_low(map(max, counts)) >= FEWEST_ACROSS
    is_long = len(route.path) > min(route.grid.width, route.grid.height) / 2
    # Within a wall with two gaps, one that turns once or has doors is the outermost corridor.
    xs, ys = zip(*route.places, strict=True)
    short, long = sorted((max(xs) - min(xs), max(ys) - min(ys)))
    apart = abs(xs[0] - xs[-1]) + abs(ys[0] - ys[-1])
    turns_once = _BARS_ACROSS * short > long and 8 * apart > 7 * (long + short)
    winds = len(route.path) > 2 * (long + short)
    if winds or (has_two_gaps and turns_once):
        return None
    if (has_two_gaps or has_cells) and _passes_doors(route):
        return None
    if is_deep and is_long and len(in_a_lane) > NEARLY_ALL * len(counts):
        return route.pixel(route.places[in_a_lane[len(in_a_lane) // 2]])
    return None


def _passes_doors(route: RouteSurvey) -> bool:
    """Whether the view towards the most walls often reaches far beyond the route's corridor."""
    fans = [[ray or _NO_WALL for ray in fan] for fan in route.fans]
    across = [min(fan[:2], fan[2:], key=_span) for fan in fans]
    width = median_low(map(_span, across))
    doors = [pair for pair in across if max(pair, key=lambda ray: ray.walls).floor > width]
    return len(doors) > MOST_GAPS


def keeps_to_a_bar(route: RouteSurvey) -> bool:
    """Whether the route never leaves a side of the picture, where a window has its bars."""
    return any(len(within) == len(route.places) for _, within in _bars(route))


def keeps_to_a_corner(route: RouteSurvey, cells: PixelBox) -> bool:
    """Whether the route crosses neither of the lines that halve this box."""
    xs, ys = zip(*route.path, strict=True)
    x, y = cells.centre
    return not (min(xs) <= x <= max(xs) or min(ys) <= y <= max(ys))


def way_through_a_bar(route: RouteSurvey, icons: Sequence[PixelBox]) -> Cell | None:
    """A pixel of the route, if it strays into a side that has an icon and neither end."""
    ends = route.pixel(route.path[0]), route.pixel(route.path[-1])
    for bar, within in _bars(route):
        if within and not any(end in within for end in ends) and any(map(bar.surrounds, icons)):
            return within[len(within) // 2]
    return None


def _bars(route: RouteSurvey) -> Iterator[tuple[PixelBox, list[Cell]]]:
    """The strip along each side of the picture, and the places of the route within it."""
    whole = PixelBox(0, 0, route.picture.width, route.picture.height)
    pixels = list(map(route.pixel, route.places))
    for border in whole.borders():
        bar = border.grown(min(whole.sides) // _BARS_ACROSS)
        yield bar, [at for at in pixels if bar.surrounds(PixelBox.of_pixel(at))]


def _is_at_a_door(route: RouteSurvey, fan: list[Ray | None]) -> bool:
    """Whether this place stands close before one wall after another."""
    near = route.frame.scale * max(route.grid.width, route.grid.height) / FEWEST_ACROSS
    return any(ray.walls > 1 and ray.floor <= near for ray in fan if ray)
