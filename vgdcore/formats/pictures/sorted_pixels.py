"""Each pixel of a picture as wall, floor, marker or scenery, once its scheme is chosen."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from vgdcore.formats.codecs.pixels import Picture, seen_shades
from vgdcore.formats.kept import kept
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.blobs import blobs_of, mask_of
from vgdcore.formats.pictures.channels import Channels, distance
from vgdcore.formats.pictures.hues import Hues
from vgdcore.formats.pictures.inked_markers import chequers_in, loose_ink, odd_cells, twin_of
from vgdcore.formats.pictures.inks import Inking, inking_of
from vgdcore.formats.pictures.markers import Marker, is_compact
from vgdcore.formats.pictures.mask import LARGE_PART, Mask
from vgdcore.formats.pictures.mending import mended, with_stained_walls
from vgdcore.formats.pictures.outer_wall import is_too_fine
from vgdcore.formats.pictures.paintwork import paintwork_of
from vgdcore.formats.pictures.picture_ends import likeliest_markers
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.formats.pictures.prepared import Prepared
from vgdcore.formats.pictures.schemes import Scheme
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job, Progress

_UNKNOWN_GREY = (205,)
_LARGEST_SHEET = 0.55


class SortedPixels(NamedTuple):
    """A picture's pixels, sorted. `lines` are its walls, and `closed` all else that is no floor.

    Each of the `doubtful` masks is taken for wall, but may be floor.
    """

    inking: Inking
    lines: Mask
    closed: Mask
    unknown: Mask
    painted: Mask
    doubtful: list[Mask]
    markers: list[Marker]
    was_mended: bool


def sorted_pixels(
    picture: Picture, prepared: Prepared, scheme: Scheme, options: ReadOptions, ends: list[Cell]
) -> Job[SortedPixels]:
    """The pixels as sorted before the user's `wall_at` and `floor_at` are applied."""
    given = scheme.floor, scheme.wall, replace(options, wall_at=(), floor_at=()), ends
    return kept(prepared.channels, given, _sorted(picture, prepared, scheme, options, ends))


def _sorted(
    picture: Picture, prepared: Prepared, scheme: Scheme, options: ReadOptions, ends: list[Cell]
) -> Job[SortedPixels]:
    if table := (yield from _table(prepared.channels, scheme)):
        channels = prepared.channels.painted(scheme.wall, table)
        prepared = prepared._replace(channels=channels, hues=Hues(channels))
        scheme = scheme._replace(floor_area=scheme.floor_area - table)
    paints = [hue.vivid for hue in prepared.hues.apart_from(scheme.floor, scheme.wall)]
    inking = inking_of(prepared.channels, scheme, paints)
    yield Progress(0, 1)
    markers, painted, doubtful, scenery = yield from paintwork_of(prepared, scheme, inking, ends)
    nothing, unknown = prepared.channels.nothing, _unknown(prepared, scheme)
    if options.threshold is None:
        drawn = with_stained_walls(inking.ink - painted - scenery - prepared.bar, markers, inking)
        lines = yield from mended(drawn, inking, ends)
        was_mended = lines != drawn
        inked = yield from chequers_in(lines, inking)
        if not inked and len(lone := likeliest_markers(markers)) == 1:
            inked = yield from twin_of(lone[0], lines)
        for marker in inked:
            lines -= lines.filled(marker.box)
        markers += inked
    else:
        dark = Mask.where(seen_shades(picture), picture.width, range(options.threshold))
        is_drawn = inking.is_drawn or len(markers) == 2
        painted &= prepared.hues.paint().grown(inking.soft) if is_drawn else nothing
        lines, scenery, doubtful = (~dark if options.invert else dark) - painted, nothing, []
        was_mended = False
    if inking.is_drawn:
        for box in [*(marker.box for marker in markers), *map(PixelBox.of_pixel, ends)]:
            lines -= yield from loose_ink(lines, box, inking.corridor // 2)
    for end in (end for end in ends if end in lines and options.threshold is None):
        lines -= yield from _floor_under(end, lines, prepared.channels, scheme, inking)
    closed = scenery | prepared.bar if options.seal else scenery
    if prepared.field and options.seal:
        closed |= ~nothing.filled(prepared.field)
    if options.unknown == "free":
        lines, closed = lines - unknown, closed - unknown
    else:
        closed |= unknown
    return SortedPixels(inking, lines, closed, unknown, painted, doubtful, markers, was_mended)


def with_odd_cells(pixels: SortedPixels, plain: Mask) -> Job[SortedPixels]:
    """With two markers, if the walls that are not in `plain` colours make up that number."""
    odd = pixels.lines - plain - pixels.closed
    spots = yield from odd_cells(odd, pixels.inking)
    if not spots or len(pixels.markers + spots) != 2:
        return pixels
    freed = Mask.union(odd.filled(spot.box) for spot in spots)
    freed |= freed.grown(pixels.inking.soft) - pixels.inking.bold
    doubtful = [mask for mask in pixels.doubtful if mask - freed]
    markers, lines = pixels.markers + spots, pixels.lines - freed
    return pixels._replace(lines=lines, doubtful=doubtful, markers=markers)


def _table(channels: Channels, scheme: Scheme) -> Job[Mask]:
    """All that lies round a small sheet of paper in a photo, whatever its colours."""
    floor = scheme.floor_area
    most = _LARGEST_SHEET * floor.box.area
    if channels.is_flat or scheme.has_light_walls or floor.area > most or is_too_fine(floor):
        return channels.nothing
    parts = yield from blobs_of(floor.wide_parts(1) or floor)
    largest, *others = sorted(parts, key=lambda part: -part.area)
    sheet = largest.box
    for part in others:
        if part.area > LARGE_PART * largest.area and 20 * sheet.distance(part.box) < largest.size:
            sheet = sheet.joined(part.box)
    return ~floor.filled(sheet) if sheet.area < most else channels.nothing


def _floor_under(
    end: Cell, lines: Mask, channels: Channels, scheme: Scheme, inking: Inking
) -> Job[Mask]:
    """The ink that an end shows to be floor: a wall's soft edge, or a spot of another colour."""
    colour, box = channels.at(end), PixelBox.of_pixel(end)
    freed = channels.nothing.filled(box.grown(inking.soft)) & scheme.floor_area
    if (apart := distance(colour, scheme.wall)) < scheme.slack:
        return freed
    window = box.grown(2 * max(inking.corridor, inking.thickness))
    alike = channels.contrast_with(colour).within(apart / 2) & freed.filled(window)
    [spot] = [blob for blob in (yield from blobs_of(alike)) if end in blob]
    if not (window.surrounds(spot.box) and is_compact(spot, inking)):
        return freed
    figure = mask_of([spot], alike).grown(inking.soft)
    # A wall that runs by it may have its tinge, and stays whole.
    return freed | figure - (lines - figure).closed(spot.size // 3)


def _unknown(prepared: Prepared, scheme: Scheme) -> Mask:
    """Transparent space and ROS's grey, unless that is all the floor that there is."""
    channels, unknown = prepared.channels, prepared.clear
    if len(channels.planes) == 1 and _UNKNOWN_GREY in channels.sample() and scheme.floor[0] > 250:
        unknown |= channels.contrast_with(_UNKNOWN_GREY).within(0).wide_parts(1)
    known_floor = (scheme.floor_area - prepared.clear.grown(1)).area
    return (
        unknown
        if 10 * known_floor > (scheme.floor_area & prepared.clear).area
        else channels.nothing
    )
