"""Coats of paint: the ink that is not of the walls' colour, parted into its own colours."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from vgdcore.formats.pictures.channels import (
    FLAT,
    Channels,
    Rgb,
    commonest,
    distance,
    median_colour,
    widest_difference,
)
from vgdcore.formats.pictures.hues import Hue, name_of
from vgdcore.formats.pictures.inks import NARROWEST_DRAWN_CORRIDOR, Inking
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.prepared import Prepared
from vgdcore.formats.pictures.schemes import Scheme

# As a share of the contrast between floor and walls.
_SAME_COLOUR = 0.35
_TINGE = 0.49
_SHADOW = 2
_PURE = 200


class Coat(NamedTuple):
    """The ink of one colour. `hue` is its name if it is vivid. A dull one may be faint."""

    pixels: Mask
    hue: str = ""
    is_faint: bool = False
    is_like_the_walls: bool = False
    is_pure: bool = False


def coats_of(prepared: Prepared, scheme: Scheme, inking: Inking) -> Iterator[Coat]:
    channels, ink, soft = prepared.channels, inking.ink, inking.soft
    rest = ink
    for hue in prepared.hues.apart_from(scheme.floor, scheme.wall):
        pixels = _with_fringe(hue, channels, scheme, inking) if soft else hue.vivid
        for part in filter(None, _flat_colours(pixels, channels, inking)):
            colour = _colour_of(part, channels)
            is_tinged = widest_difference(colour, scheme.wall) < _TINGE * scheme.contrast
            is_pure = max(colour) - min(colour) > _PURE
            yield Coat(part, hue.name, is_like_the_walls=is_tinged, is_pure=is_pure)
        rest -= pixels
    from_wall, from_floor = map(channels.contrast_with, (scheme.wall, scheme.floor))
    stronger = from_floor.above(scheme.contrast) - from_wall.above(_SHADOW * scheme.contrast)
    if scheme.has_light_walls and name_of(scheme.wall):
        # Vivid walls may have white posts, but a broad white line is no shade of them.
        white = stronger - prepared.hues.paint()
        stronger -= white.wide_parts(min(inking.thickness, inking.corridor // 3)).grown(1)
    known = from_wall.within(_SAME_COLOUR * scheme.contrast) | stronger | ink - rest
    rest = (rest - known.grown(soft)).grown(soft) & rest - known
    if rest:
        dull = (rest & from_floor.above(_SAME_COLOUR * scheme.contrast)).grown(soft) & rest
        for part in filter(None, _flat_colours(dull, channels, inking)):
            # Among flat colours, a red marker differs enough from brown walls.
            yield Coat(part, name_of(_colour_of(part, channels)) if channels.is_crisp else "")
        yield Coat(rest - dull, is_faint=True)


def _colour_of(pixels: Mask, channels: Channels) -> Rgb:
    return median_colour(channels.sample(pixels) or [channels.at(pixels.deep_pixel())])


def _with_fringe(hue: Hue, channels: Channels, scheme: Scheme, inking: Inking) -> Mask:
    """Paint fades into the floor. What is nearer the walls' colour is a wall that JPEG stained."""
    from_wall = channels.contrast_with(scheme.wall)
    levels = sorted(from_wall.values[at] for at in channels.places(hue.vivid)) or [0]
    unstained = from_wall.above(0.6 * levels[len(levels) // 8])
    near = (hue.vivid & unstained).grown(inking.soft + 1)
    return near & hue.trace & unstained & (inking.ink | hue.vivid)


def _flat_colours(pixels: Mask, channels: Channels, inking: Inking) -> list[Mask]:
    """A red marker apart from its pink trail. A gradient or a texture stays whole."""
    soft = max(inking.soft, 1) if inking.corridor > 2 * NARROWEST_DRAWN_CORRIDOR else inking.soft
    swatches = commonest(channels.sample(pixels.shrunk(soft)), FLAT, 4)
    colours = [colour for colour, _ in swatches]
    parts = []
    if sum(share for _, share in swatches) > 0.95:
        for number, colour in enumerate(colours[1:], 1):
            if min(distance(colour, other) for other in colours[:number]) > 2 * FLAT:
                core = (channels.contrast_with(colour).within(FLAT) & pixels).wide_parts(soft)
                parts.append(core.grown(soft) & pixels)
                pixels -= parts[-1]
    return [pixels, *parts]
