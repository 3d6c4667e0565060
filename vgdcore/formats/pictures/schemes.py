"""Which of a picture's two main colours is the floor. Signs cast votes; a way through, none."""

from __future__ import annotations

from collections.abc import Sequence
from math import log2
from typing import NamedTuple

from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.blobs import blobs_of
from vgdcore.formats.pictures.channels import Channels, Rgb, brightness, distance
from vgdcore.formats.pictures.corridors import usual_width
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.outer_wall import is_too_fine
from vgdcore.formats.pictures.prepared import Prepared
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job

# A lead of 1 is clear.
_FOR_BEING_DARK = 1.5
_FOR_GOING_ROUND = 2
_FOR_BEING_ISLANDS = 3
_MOST_FOR_BEING_THIN = 3
_FOR_HOLDING_THE_MARKERS = 3
_FOR_HOLDING_AN_END = 1.1
_FOR_THE_USERS_WORD = 100
_NEARLY_ALL = 0.92


class Scheme(NamedTuple):
    """The colours of floor and walls, the pixels of each, and its `lead` over the reverse."""

    floor: Rgb
    wall: Rgb
    floor_area: Mask
    wall_area: Mask
    lead: float = 0

    @property
    def contrast(self) -> int:
        return distance(self.floor, self.wall)

    @property
    def has_light_walls(self) -> bool:
        return brightness(self.wall) > brightness(self.floor)

    @property
    def margin(self) -> Mask:
        """The floor that lies round the walls, and not among them."""
        return self.floor_area - self.wall_area.hull()

    def reversed(self) -> Scheme:
        return Scheme(self.wall, self.floor, self.wall_area, self.floor_area, -self.lead)


def likeliest_scheme(prepared: Prepared, options: ReadOptions, ends: list[Cell]) -> Job[Scheme]:
    """`ends` are the pixels at which the user has put the start and the goal."""
    scheme = with_dark_walls(prepared, options)
    if options.invert or options.threshold is not None:
        lead: float = -_FOR_THE_USERS_WORD if options.invert else _FOR_THE_USERS_WORD
    elif agreeing := _agreement_with_user(scheme, prepared.channels, options):
        lead = _FOR_THE_USERS_WORD * agreeing
    else:
        lead = _FOR_BEING_DARK * min(
            1, (brightness(scheme.floor) - brightness(scheme.wall)) / scheme.contrast
        )
        vivid = prepared.hues.paint(scheme.floor, scheme.wall)
        lead += _votes_of_shapes(scheme, vivid) + (yield from _votes_of_markers(scheme, vivid))
        lead += _FOR_HOLDING_AN_END * _on_floor(scheme, prepared.channels, ends)
    scheme = scheme._replace(lead=lead)
    return scheme if lead >= 0 else scheme.reversed()


def with_dark_walls(prepared: Prepared, options: ReadOptions) -> Scheme:
    dark, light = sorted(_pair(prepared, options), key=brightness)
    halfway = (distance(dark, light) - 1) / 2
    floor, wall = (prepared.channels.contrast_with(each).within(halfway) for each in (light, dark))
    return Scheme(light, dark, floor, wall)


def _pair(prepared: Prepared, options: ReadOptions) -> tuple[Rgb, Rgb]:
    """The picture's main colours, unless the user has pointed at two of which neither is one."""
    if options.wall_at and options.floor_at:
        wall, floor = map(prepared.channels.at, (options.wall_at[0], options.floor_at[0]))
        nearest = min(distance(one, other) for one in (wall, floor) for other in prepared.pair)
        if 4 * nearest > distance(*prepared.pair) and distance(wall, floor):
            return wall, floor
    return prepared.pair


def _agreement_with_user(scheme: Scheme, channels: Channels, options: ReadOptions) -> int:
    """To close the margin says nothing of its colour."""
    margins = scheme.margin | scheme.reversed().margin if options.wall_at else channels.nothing
    walls = [pixel for pixel in options.wall_at if pixel not in margins]
    return _on_floor(scheme, channels, options.floor_at) - _on_floor(scheme, channels, walls)


def _on_floor(scheme: Scheme, channels: Channels, pixels: Sequence[Cell]) -> int:
    """How many more of these pixels have the floor's colour than the walls'."""
    on_floor, on_wall = (
        [pixel for pixel in pixels if 6 * distance(channels.at(pixel), colour) < scheme.contrast]
        for colour in (scheme.floor, scheme.wall)
    )
    return len(on_floor) - len(on_wall)


def _votes_of_shapes(scheme: Scheme, paint: Mask) -> float:
    wall, floor = scheme.wall_area - paint, scheme.floor_area - paint
    widths = usual_width(wall), usual_width(floor)
    votes = _votes_as_wall(wall, floor, paint, *widths) - _votes_as_wall(
        floor, wall, paint, *widths[::-1]
    )
    wall_is_round, floor_is_round = _goes_round(wall, *widths), _goes_round(floor, *widths[::-1])
    # What goes round thin lines is their margin.
    floor_is_round &= 2 * widths[1] < 3 * widths[0]
    wall_is_round &= 2 * widths[0] < 3 * widths[1]
    if wall_is_round and floor_is_round:
        # A narrow margin goes round too, but outside.
        return votes + (wall.has_a_margin() - floor.has_a_margin()) * _FOR_GOING_ROUND / 2
    return votes + (wall_is_round - floor_is_round) * _FOR_GOING_ROUND


def _votes_as_wall(own: Mask, other: Mask, paint: Mask, width: int, other_width: int) -> float:
    """Walls are thin lines, or scattered islands."""
    if other_width > width and 10 * own.wide_parts(width + 1).area < own.area:
        return min(1.2 * log2(other_width / width), _MOST_FOR_BEING_THIN)
    # A trail cuts the floor that it lies on into islands.
    are_islands = (own | paint).euler_number() > 3 and 2 * (own | paint).area < (
        other & own.filled(own.bounds())
    ).area
    return _FOR_BEING_ISLANDS if are_islands and 2 * width >= other_width else 0


def _goes_round(own: Mask, width: int, other_width: int) -> bool:
    """Whether its outline is hardly broken, and is a line as its other parts are, not a margin."""
    radius = min(other_width, max(own.width, own.height) // 4) + 1
    own = own.padded(radius + 1)
    hull = own.grown_round(radius).shrunk_round(radius)
    rim = hull - hull.shrunk(1)
    is_a_margin = 2 * (own.wide_parts(width + 1) & rim).area > rim.area
    is_filled = 4 * hull.area > 5 * own.area
    return (
        is_filled
        and not is_a_margin
        and (rim & own.grown(width // 4)).area >= _NEARLY_ALL * rim.area
    )


def _votes_of_markers(scheme: Scheme, vivid: Mask) -> Job[float]:
    """A marker in a dead end has walls on three sides, so only all round will do."""
    if not vivid or is_too_fine(vivid):
        return 0
    blobs = yield from blobs_of(vivid.without_pinches())
    if any(
        blob.size > 2 * min(blob.box.sides) or 3 * blob.area < blob.box.area
        for blob in blobs
        if 20 * blob.area > vivid.area
    ):
        # A trail runs between walls.
        return 0
    rim = vivid.grown(min(3, max(blob.size for blob in blobs))) - vivid
    on_floor, on_wall = (rim & scheme.floor_area).area, (rim & scheme.wall_area).area
    if max(on_floor, on_wall) <= _NEARLY_ALL * (on_floor + on_wall):
        return 0
    return _FOR_HOLDING_THE_MARKERS if on_floor > on_wall else -_FOR_HOLDING_THE_MARKERS
