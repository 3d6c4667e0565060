"""What is done to a picture before any reading: backed, evened out, and put in plain cells."""

from __future__ import annotations

from math import sqrt
from typing import NamedTuple

from vgdcore.errors import FormatError
from vgdcore.formats.codecs.pixels import Picture, planes_of
from vgdcore.formats.kept import kept
from vgdcore.formats.pictures.cell_labels import cell_labels
from vgdcore.formats.pictures.channels import (
    Channels,
    Rgb,
    Swatch,
    commonest,
    distance,
    median_colour,
)
from vgdcore.formats.pictures.glyphs import filled_in
from vgdcore.formats.pictures.hues import Hues, are_one_hue
from vgdcore.formats.pictures.lighting import evened
from vgdcore.formats.pictures.mask import LARGE_PART, Mask
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.formats.pictures.ruling import CellMarks, Redrawn, unruled
from vgdcore.formats.pictures.title_bar import title_bar
from vgdcore.messages.jobs import Job, Progress

_MOST_SLACK = 20
_EDGE_SAMPLES = 1500


class Prepared(NamedTuple):
    """`pair` is the two colours that meet most: the floor and the walls, in either order.

    `clear` is what is transparent. A picture whose cells were `drawn_with` rules, characters or
    dots has their `field`, and `ruled` still has the rules. A window's title `bar` is wiped blank,
    and so are the `labels` of cells.
    """

    channels: Channels
    ruled: Channels
    hues: Hues
    pair: tuple[Rgb, Rgb]
    clear: Mask
    bar: Mask
    labels: Mask
    field: PixelBox | None
    drawn_with: CellMarks | None
    glyph_ink: Rgb | None
    was_evened: bool


def prepare(picture: Picture, as_drawn: bool) -> Job[Prepared]:
    return kept(picture, as_drawn, _prepared(picture, as_drawn))


def _prepared(picture: Picture, as_drawn: bool) -> Job[Prepared]:
    red, green, blue = planes = planes_of(picture)
    raw = Channels([red] if red == green == blue else planes, picture.width)
    if raw.is_blank:
        raise FormatError("This picture is blank: it has only one colour.")
    alpha = picture.rgba[3::4]
    is_opaque = alpha.count(255) == len(alpha)
    clear = raw.nothing if is_opaque else Mask.where(alpha, picture.width, range(128))
    yield Progress(0, 1)
    bar = labels = raw.nothing
    if not as_drawn and (bar := (yield from title_bar(raw))):
        raw = raw.painted(median_colour(raw.sample(bar)), bar)
    channels = ruled = evened(raw)
    was_evened, field, drawn_with, ink = channels is not raw, None, None, None
    grounds, slack = _ground_colours(channels)
    yield Progress(0, 1)
    if not as_drawn and (redrawn := (yield from _redrawn(channels, grounds))):
        channels, field, drawn_with, ink = redrawn
        ruled = channels if ink else ruled
        grounds, slack = _ground_colours(channels)
    paper = grounds[0].colour
    if not (as_drawn or ink) and (labels := (yield from cell_labels(channels, paper))):
        channels, ruled = (each.painted(paper, labels) for each in (channels, ruled))
    yield Progress(0, 1)
    hues, pair = Hues(channels), _main_pair(channels, grounds, slack)
    return Prepared(
        channels, ruled, hues, pair, clear, bar, labels, field, drawn_with, ink, was_evened
    )


def _redrawn(channels: Channels, grounds: list[Swatch]) -> Job[Redrawn | None]:
    colours = [each.colour for each in grounds]
    return (yield from filled_in(channels, colours[0])) or unruled(channels, colours)


def _ground_colours(channels: Channels) -> tuple[list[Swatch], int]:
    """The colours that fill much of the picture, and how far a pixel may stray from one."""
    places, colours = channels.places(), channels.sample()
    spread = max(max(plane) - min(plane) for plane in zip(*colours, strict=True))
    slack = min(_MOST_SLACK, spread // 4)
    # The soft edge of a line is common too, but it is nowhere flat.
    left, above = (
        channels.colours([max(at - by, 0) for at in places]) for by in (1, channels.width)
    )
    flat = [
        colour
        for colour, *beside in zip(colours, left, above, strict=True)
        if beside == [colour, colour] or all(2 * distance(colour, each) <= slack for each in beside)
    ]
    first, *others = commonest(flat or colours, slack, 4)
    return [first, *(each for each in others if each.share >= LARGE_PART)], slack


def _main_pair(channels: Channels, grounds: list[Swatch], slack: int) -> tuple[Rgb, Rgb]:
    """The ground that is large and has a long edge, and the colour that stands out along it."""
    areas = {colour: channels.contrast_with(colour).within(slack) for colour, _ in grounds}
    first = max(grounds, key=lambda each: each.share * _prominence(areas[each.colour])).colour
    edge = channels.places(areas[first].grown(1) - areas[first])
    if not edge:
        raise FormatError("This picture is blank: it has only one colour.")
    contrast, step = channels.contrast_with(first).values, len(edge) // _EDGE_SAMPLES + 1
    beside = channels.colours([_summit(contrast, at, channels.width) for at in edge[::step]])
    swatches = commonest(beside, slack, 8)
    strongest = max(
        distance(colour, first) for colour, share in swatches if share >= swatches[0].share / 20
    )
    # What is far fainter than that is a shadow, a stain or a ruled line.
    swatches = [each for each in swatches if 4 * distance(each.colour, first) > strongest]

    def weight(swatch: Swatch) -> float:
        # The shades of a hedge count together.
        kin = sum(share for other, share in swatches if are_one_hue(other, swatch.colour))
        return (swatch.share + max(kin, swatch.share)) * sqrt(distance(swatch.colour, first))

    return first, max(swatches, key=weight).colour


def _prominence(ground: Mask) -> float:
    """The length of its edge, which counts for little if it is mostly a margin, as a plot's is."""
    within = (ground & ground.filled((~ground).bounds())).area / max(ground.area, 1)
    return ground.edge_length() * (within if 3 * within < 1 else 1)


def _summit(contrast: bytes, at: int, width: int) -> int:
    """Where a blurred edge stops rising. A sharp one is at its height already."""
    while True:
        beside = [
            near for near in (at - 1, at + 1, at - width, at + width) if 0 <= near < len(contrast)
        ]
        highest = max(beside, key=contrast.__getitem__, default=at)
        if (
            contrast[highest] <= contrast[at]
            or [contrast[near] for near in beside].count(contrast[at]) > 2
        ):
            return at
        at = highest
