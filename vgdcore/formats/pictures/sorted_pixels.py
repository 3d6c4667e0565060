"""Each pixel of a picture as wall, floor, marker or scenery, once its scheme is chosen."""

from __future__ import annotations

from typing import NamedTuple

from vgdcore.formats.codecs.pixels import Picture, seen_shades
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.channels import Channels, distance
from vgdcore.formats.pictures.inks import NARROWEST_DRAWN_CORRIDOR, Inking, inking_of
from vgdcore.formats.pictures.markers import Marker, chequers_in, loose_ink
from vgdcore.formats.pictures.mask import Mask, Rect
from vgdcore.formats.pictures.mending import mended
from vgdcore.formats.pictures.paintwork import paintwork_of
from vgdcore.formats.pictures.prepared import Prepared
from vgdcore.formats.pictures.schemes import Scheme
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job, Progress

_UNKNOWN_GREY = (205,)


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


def sorted_pixels(
    picture: Picture, prepared: Prepared, scheme: Scheme, options: ReadOptions, ends: list[Cell]
) -> Job[SortedPixels]:
    inking = inking_of(prepared.channels, scheme, prepared.hues.paint(scheme.floor, scheme.wall))
    yield Progress(0, 1)
    markers, painted, doubtful, scenery = yield from paintwork_of(prepared, scheme, inking, ends)
    nothing, unknown = prepared.channels.nothing, _unknown(prepared, scheme)
    if options.threshold is None:
        lines = inking.ink - painted - scenery
        lines = yield from mended(lines, inking)
        chequers = yield from chequers_in(lines, inking)
        for marker in chequers:
            lines -= lines.filled(marker.box)
        markers += chequers
    else:
        dark = Mask.where(seen_shades(picture), picture.width, range(options.threshold))
        is_drawn = inking.corridor > NARROWEST_DRAWN_CORRIDOR or len(markers) == 2
        painted &= prepared.hues.paint().grown(inking.soft) if is_drawn else nothing
        lines, scenery, doubtful = (~dark if options.invert else dark) - painted, nothing, []
    if inking.corridor > NARROWEST_DRAWN_CORRIDOR:
        for box in [*(marker.box for marker in markers), *map(Rect.of_pixel, ends)]:
            lines -= yield from loose_ink(lines, box, inking.corridor // 2)
    closed = scenery
    if prepared.field and options.seal:
        closed |= ~nothing.filled(prepared.field)
    if options.unknown == "free":
        lines, closed = lines - unknown, closed - unknown
    else:
        closed |= unknown
    pixels = SortedPixels(inking, lines, closed, unknown, painted, doubtful, markers)
    return _as_told(pixels, prepared.channels, scheme, options)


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


def _as_told(
    pixels: SortedPixels, channels: Channels, scheme: Scheme, options: ReadOptions
) -> SortedPixels:
    """Each pixel that the user has named settles its colour, or else just its own place."""
    inking, lines, closed, _, _, doubtful, _ = pixels
    told = [(pixel, False) for pixel in options.floor_at] + [(at, True) for at in options.wall_at]
    for pixel, is_wall in told:
        colour = channels.at(pixel)
        apart = distance(colour, scheme.floor if is_wall else scheme.wall)
        if meant := next((mask for mask in doubtful if pixel in mask), None):
            doubtful = [mask for mask in doubtful if mask is not meant]
        elif (pixel in lines | closed) == is_wall:
            continue
        elif is_wall and pixel in scheme.margin:
            closed |= ~lines.hull()
            continue
        elif 8 * apart > scheme.contrast:
            meant = channels.contrast_with(colour).within(min(apart / 2, scheme.contrast / 5))
        else:
            reach = inking.corridor if is_wall else inking.thickness
            meant = lines.filled(Rect.of_pixel(pixel).grown(reach * 3 // 4))
        lines, closed = (lines | meant, closed) if is_wall else (lines - meant, closed - meant)
    return pixels._replace(lines=lines, closed=closed, doubtful=doubtful)
