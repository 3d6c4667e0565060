"""Closing what is too narrow to be a way: slits in a plot's walls, and spaces in typed ones."""

from __future__ import annotations

from statistics import median_low

from vgdcore.formats.pictures.blobs import blobs_of, mask_of
from vgdcore.formats.pictures.inks import NARROWEST_DRAWN_CORRIDOR, Inking
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.outer_wall import is_too_fine
from vgdcore.messages.jobs import Job

_SLITS_IN_A_WALL = 5
_FEWEST_SLITS = 3
_LONGEST_STEP = 8
_FEWEST_GLYPHS = 30


def mended(walls: Mask, inking: Inking) -> Job[Mask]:
    walls |= yield from _slits_in(walls, inking)
    return (yield from _with_glyphs_joined(walls))


def _slits_in(walls: Mask, inking: Inking) -> Job[Mask]:
    """Hairlines of floor that run straight through thick walls."""
    widest = min(inking.thickness, inking.corridor) // _SLITS_IN_A_WALL
    narrow = walls.closed((widest + 1) // 2) - walls
    blobs = (yield from blobs_of(narrow)) if narrow else []
    slits = [blob for blob in blobs if 3 * blob.size > 2 * inking.thickness]
    half = min(inking.thickness // 4, _LONGEST_STEP)
    level, upright = (narrow.moved(x, y) & narrow.moved(-x, -y) for x, y in ((half, 0), (0, half)))
    lines = (narrow & (level | upright)).rows() if slits else []
    straight = [blob for blob in slits if 5 * blob.count_in(lines) > 2 * blob.area]
    return mask_of(slits if len(straight) >= max(_FEWEST_SLITS, len(slits) / 2) else [], walls)


def _with_glyphs_joined(walls: Mask) -> Job[Mask]:
    """Walls that are rows of characters or tiles, less than one of which apart, made solid."""
    pieces = walls.without_pinches()
    if abs(pieces.grown(1).euler_number()) < _FEWEST_GLYPHS or is_too_fine(walls):
        return walls
    blobs = [
        blob
        for blob in (yield from blobs_of(pieces))
        if min(blob.box.sides) > NARROWEST_DRAWN_CORRIDOR
    ]
    size = median_low([blob.size for blob in blobs] or [0])
    glyphs = [blob for blob in blobs if 4 * abs(blob.size - size) <= size]
    if len(glyphs) < _FEWEST_GLYPHS or 5 * sum(blob.area for blob in glyphs) < 2 * walls.area:
        return walls
    radius = (median_low(min(blob.box.sides) for blob in glyphs) - 1) // 2
    rows = mask_of(glyphs, walls).closed(radius)
    are_joined = 3 * rows.euler_number() < len(glyphs)
    # Blocks with nothing but streets between them would leave no floor.
    return walls | rows if are_joined and 5 * rows.area < 4 * rows.bounds().area else walls
