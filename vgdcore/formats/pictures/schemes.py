"""Which of a picture's two main colours is the floor, by the user's word or else by its signs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from vgdcore.formats.kept import kept
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.channels import FLAT, Channels, Rgb, brightness, commonest, distance
from vgdcore.formats.pictures.corridors import usual_width
from vgdcore.formats.pictures.floor_signs import (
    WEAK_SIGN,
    cell_width,
    is_on_a_spot,
    looks_like_floor,
    votes_of_markers,
    votes_of_shapes,
)
from vgdcore.formats.pictures.hues import name_of
from vgdcore.formats.pictures.mask import NEARLY_ALL, Mask
from vgdcore.formats.pictures.prepared import Prepared
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job

CLEAR_LEAD = 1
# More than any one weak sign, such as darkness, would give.
FIRM_LEAD = WEAK_SIGN + CLEAR_LEAD
# Nobody types the floor all round a maze, and leaves its walls blank.
_FOR_BEING_TYPED = 10
_FOR_THE_USERS_WORD = 100
_LEAST_IN_PLAIN_COLOURS = 0.7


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
    def middle_shade(self) -> int:
        return round((brightness(self.floor) + brightness(self.wall)) / 2)

    @property
    def margin(self) -> Mask:
        """The floor that lies round the walls, and not among them."""
        return self.floor_area - self.wall_area.hull()

    @property
    def slack(self) -> float:
        """How far a pixel may stray from the floor's colour or the walls', and still have it."""
        return self.contrast / 8

    def reversed(self) -> Scheme:
        return Scheme(self.wall, self.floor, self.wall_area, self.floor_area, -self.lead)

    def with_votes(self, votes: float) -> Scheme:
        """This scheme with more votes, or its reverse if that then leads."""
        scheme = self._replace(lead=self.lead + votes)
        return scheme if scheme.lead >= 0 else scheme.reversed()

    def plain(self, channels: Channels) -> Mask:
        """The pixels that have just the floor's colour or the walls'."""
        return Mask.union(channels.contrast_with(c).within(FLAT) for c in (self.floor, self.wall))

    def explains(self, channels: Channels) -> bool:
        """Whether the picture has only a few exact colours, or hardly any but these two."""
        return (
            channels.is_crisp or self.plain(channels).area > NEARLY_ALL * channels.nothing.box.area
        )

    def has_plain_colours(self, channels: Channels) -> bool:
        """Whether a few colours make up most of the picture, as they do of no landscape."""
        if channels.is_crisp:
            return True
        swatches = commonest(channels.sample(), min(2 * FLAT, self.contrast // 6), 5)
        return sum(each.share for each in swatches) >= _LEAST_IN_PLAIN_COLOURS

    def floor_pixel(self, channels: Channels) -> Cell:
        """A pixel by which a user can name the floor."""
        plain = channels.contrast_with(self.floor).within(self.slack / 2)
        return (plain - self.margin or plain or self.floor_area).deep_pixel()


def likeliest_scheme(prepared: Prepared, options: ReadOptions, ends: list[Cell]) -> Job[Scheme]:
    """The scheme that leads. `ends` are the pixels at which the user has put the two ends."""
    scheme, channels = with_dark_walls(prepared, options), prepared.channels
    if options.invert or options.threshold is not None:
        return scheme.with_votes(-_FOR_THE_USERS_WORD if options.invert else _FOR_THE_USERS_WORD)
    given = scheme.floor, scheme.wall, ends
    scheme = yield from kept(channels, given, _by_its_signs(scheme, prepared, ends))
    walls = options.wall_at
    if walls and scheme.lead >= CLEAR_LEAD:
        # To close the margin says nothing of its colour.
        walls = tuple(pixel for pixel in walls if pixel not in scheme.margin)
    # The first pixel of either colour names the floor. Any later one opens a wall.
    named = next(filter(None, (_on_floor(scheme, channels, [at]) for at in options.floor_at)), 0)
    agreeing = named or -_on_floor(scheme, channels, walls)
    if options.floor_at and not named and agreeing < 0:
        # What was taken for floor is wall, and a third colour is the floor, as among hedges.
        scheme = _of_colours(channels, channels.at(options.floor_at[0]), scheme.floor)
        return scheme.with_votes(_FOR_THE_USERS_WORD)
    return scheme.with_votes(_FOR_THE_USERS_WORD * agreeing)


def _by_its_signs(scheme: Scheme, prepared: Prepared, ends: list[Cell]) -> Job[Scheme]:
    channels = prepared.channels
    paint = prepared.hues.paint(scheme.floor, scheme.wall)
    light, dark = (area - paint - prepared.bar for area in (scheme.floor_area, scheme.wall_area))
    darkness = min(1, (brightness(scheme.floor) - brightness(scheme.wall)) / scheme.contrast)
    if name_of(scheme.floor) and name_of(scheme.wall):
        # In a plot's colours, either may stand for 1.
        darkness /= 2
    # A figure under an end says nothing of the floor.
    grounded = []
    for end in ends:
        colour = dark if end in dark else light
        if end in colour and not (yield from is_on_a_spot(end, colour)):
            grounded.append(end)
    cell = yield from cell_width(paint)
    if prepared.drawn_with == "rules":
        # On a dark floor, rules would be lighter than it, or they would hardly show.
        rules = prepared.ruled.contrast_with(scheme.floor).above(scheme.contrast + FLAT) & light
        if 2 * rules.area > light.edge_length():
            darkness, cell = 2 * darkness, usual_width(light)
    scheme = scheme.with_votes(
        WEAK_SIGN * darkness
        + votes_of_shapes(dark, light, paint, cell)
        + (yield from votes_of_markers(dark, light, paint))
        + WEAK_SIGN * _on_floor(scheme, channels, grounded)
    )
    if (ink := prepared.glyph_ink) and prepared.drawn_with == "characters":
        is_wall = distance(ink, scheme.wall) < distance(ink, scheme.floor)
        scheme = scheme.with_votes(_FOR_BEING_TYPED if is_wall else -_FOR_BEING_TYPED)
    # A program may draw either colour as the wall, and markers would make that an answer.
    if paint and channels.is_flat and scheme.lead < FIRM_LEAD:
        areas = scheme.floor_area - paint, scheme.wall_area - paint
        if not (yield from looks_like_floor(*areas, paint)):
            scheme = scheme._replace(lead=min(scheme.lead, CLEAR_LEAD / 2))
    if prepared.drawn_with == "dots":
        # Dots mark the way as often as the walls, and filling them in gives either a wall's shape.
        scheme = scheme._replace(lead=min(scheme.lead, CLEAR_LEAD / 2))
    return scheme


def with_dark_walls(prepared: Prepared, options: ReadOptions) -> Scheme:
    dark, light = sorted(_pair(prepared, options), key=brightness)
    return _of_colours(prepared.channels, light, dark)


def _of_colours(channels: Channels, floor: Rgb, wall: Rgb) -> Scheme:
    halfway = (distance(floor, wall) - 1) / 2
    areas = (channels.contrast_with(each).within(halfway) for each in (floor, wall))
    return Scheme(floor, wall, next(areas), next(areas))


def _pair(prepared: Prepared, options: ReadOptions) -> tuple[Rgb, Rgb]:
    """The picture's main colours, unless the user has pointed at two of which neither is one."""
    if options.wall_at and options.floor_at:
        colours = list(map(prepared.channels.at, (*options.wall_at, *options.floor_at)))
        wall, floor = colours[0], colours[-1]
        nearest = min(distance(one, other) for one in colours for other in prepared.pair)
        if 4 * min(nearest, distance(wall, floor)) > distance(*prepared.pair):
            return wall, floor
    return prepared.pair


def _on_floor(scheme: Scheme, channels: Channels, pixels: Sequence[Cell]) -> int:
    """How many more of these pixels have the floor's colour than the walls'."""
    colours = list(map(channels.at, pixels))
    on_floor, on_wall = (
        [colour for colour in colours if distance(colour, own) < scheme.slack]
        for own in (scheme.floor, scheme.wall)
    )
    return len(on_floor) - len(on_wall)
