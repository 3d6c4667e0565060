"""Closing what is too narrow to be a way: slits and stains in walls, and spaces in typed ones."""

from __future__ import annotations

from itertools import product
from statistics import median_low

from vgdcore.formats.pictures.blobs import blobs_of, mask_of
from vgdcore.formats.pictures.inks import NARROWEST_DRAWN_CORRIDOR, WIDEST_SOFT_EDGE, Inking
from vgdcore.formats.pictures.markers import Marker
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.outer_wall import is_too_fine
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job

_SLITS_IN_A_WALL = 5
_FEWEST_SLITS = 3
_LONGEST_STEP = 8
_FEWEST_GLYPHS = 30


def mended(walls: Mask, inking: Inking, ends: list[Cell]) -> Job[Mask]:
    walls |= yield from _slits_in(walls, inking.thickness)
    return (yield from _with_glyphs_joined(walls, inking.bold, ends))


def with_stained_walls(walls: Mask, markers: list[Marker], inking: Inking) -> Mask:
    """Thin walls made whole where blur has tinged them, or given them a marker's colour."""
    if not (inking.is_blurred and inking.has_thin_walls and inking.ink - walls):
        return walls
    depth = inking.thickness + inking.soft
    thin = inking.ink - inking.ink.wide_parts(depth // 2)
    whole = walls | walls.closed(min(inking.corridor // 5, WIDEST_SOFT_EDGE)) & thin
    for box in (marker.box for marker in markers):
        side = min(box.sides)
        rim = walls.filled(box.grown(1)) - walls.filled(box.grown(-min(depth, side // 4)))
        whole |= walls.closed(min(inking.corridor, side) // 3) & rim & inking.ink
    return whole


def _slits_in(walls: Mask, thickness: int) -> Job[Mask]:
    """Hairlines of floor that run straight through thick walls, and cut them all into bits."""
    narrow, nothing = walls.closed((thickness // _SLITS_IN_A_WALL + 1) // 2) - walls, walls - walls
    half = min(thickness // 4, _LONGEST_STEP)
    level, upright = (narrow.moved(x, y) & narrow.moved(-x, -y) for x, y in ((half, 0), (0, half)))
    straight = narrow & (level | upright)
    if straight.area < _FEWEST_SLITS * thickness / 2 or 3 * straight.area < narrow.area:
        return nothing
    # Streets are all the floor there is, and a dungeon's passages leave its rock whole.
    floor = walls.filled(walls.bounds()) - walls
    longest = max(walls.box.sides) / 2
    bits = sum(blob.area for blob in (yield from blobs_of(walls)) if blob.size < longest)
    return narrow if 3 * narrow.area < floor.area and 3 * bits > 2 * walls.area else nothing


def _with_glyphs_joined(walls: Mask, bold: Mask, ends: list[Cell]) -> Job[Mask]:
    """Walls that are rows of characters or tiles, less than one of which apart, made solid."""
    pieces = (walls & bold.grown(1)).without_pinches()
    if abs(pieces.grown(1).euler_number()) < _FEWEST_GLYPHS or is_too_fine(walls):
        return walls
    blobs = [
        blob
        for blob in (yield from blobs_of(pieces))
        if min(blob.box.sides) > NARROWEST_DRAWN_CORRIDOR
    ]
    size = median_low([blob.size for blob in blobs] or [0])
    glyphs = [blob for blob in blobs if 4 * abs(blob.size - size) <= size]
    if len(glyphs) < _FEWEST_GLYPHS or 5 * sum(blob.area for blob in glyphs) < 2 * pieces.area:
        return walls
    # A letter or a flag under an end is no wall, unless it is just like the rest.
    usual = median_low(blob.area for blob in glyphs)
    figures = [
        blob
        for blob, end in product(glyphs, map(PixelBox.of_pixel, ends))
        if blob.box.distance(end) < 0 and 10 * abs(blob.area - usual) > usual
    ]
    glyphs = [blob for blob in glyphs if blob not in figures]
    radius = (median_low(min(blob.box.sides) for blob in glyphs) - 1) // 2
    rows = mask_of(glyphs, walls).closed(radius)
    are_joined = 3 * rows.euler_number() < len(glyphs)
    # Blocks with nothing but streets between them would leave no floor.
    if not are_joined or 5 * rows.area >= 4 * rows.bounds().area:
        return walls
    return walls - mask_of(figures, walls).grown(1) | rows
