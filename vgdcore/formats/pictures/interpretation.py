"""One reading of a picture: its walls in cells, its outer wall and its ends, for one scheme."""

from __future__ import annotations

from functools import reduce
from operator import or_
from typing import NamedTuple

from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures.cell_lattice import Lattice, find_lattice
from vgdcore.formats.pictures.corridors import spacing
from vgdcore.formats.pictures.inks import NARROWEST_DRAWN_CORRIDOR
from vgdcore.formats.pictures.markers import Marker
from vgdcore.formats.pictures.mask import Mask, Rect
from vgdcore.formats.pictures.maze_walls import find_maze, frame_of
from vgdcore.formats.pictures.outer_wall import OuterWall, sealed
from vgdcore.formats.pictures.picture_ends import ShownEnds, likely_ends
from vgdcore.formats.pictures.slants import has_slanted_lines, with_posts
from vgdcore.formats.pictures.sorted_pixels import SortedPixels
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job


class Interpretation(NamedTuple):
    """All but `pixels` is in cells. Only a maze has an `outer` wall."""

    pixels: SortedPixels
    lattice: Lattice
    walls: Mask
    outer: OuterWall | None
    ends: list[ShownEnds]
    is_sealable: bool
    has_joined_corners: bool


def interpreted(
    pixels: SortedPixels, options: ReadOptions, ends: list[Cell]
) -> Job[Interpretation]:
    """`ends` are the pixels at which the user has put the start and the goal."""
    lattice = find_lattice((pixels.lines | pixels.closed).rows(), options.cell_widths)
    if not all(map(lattice.covers, ends)):
        lattice = find_lattice(pixels.lines.rows(), options.cell_widths, margins=False)
    # Either reading takes the same way through a maze, so there is no need to ask.
    cells = lattice if not lattice.doubtful else find_lattice(pixels.lines.rows(), (1, 1))
    ink, closed = cells.cells_of(pixels.lines), cells.cells_of(pixels.closed)
    markers = [
        marker if cells.is_pixels else Marker(marker.colour, Rect.of_pixel(at), at)
        for marker in pixels.markers
        if (at := cells.cell(marker.middle)) in ~(ink | closed)
    ]
    is_blurred = cells.is_pixels and pixels.inking.is_blurred
    is_drawn = is_blurred or (spacing(ink) or 0) >= NARROWEST_DRAWN_CORRIDOR
    lines = with_posts(ink) if cells.has_thin_walls else _joined(ink, markers, is_drawn)
    marked = reduce(or_, (ink.filled(each.box) for each in markers if is_drawn), ink - ink)
    outer = yield from find_maze(lines, marked, is_sharp=not is_blurred)
    outer = outer if outer is None or outer.gaps else outer.with_hidden_gaps()
    shown = likely_ends(markers, outer)
    if outer is None or not (shown[0].goal or outer.is_plainly_a_maze):
        if not cells.has_thin_walls:
            lines = _joined(ink, markers, is_blurred)
        if len(markers) > 2 and (frame := (yield from frame_of(lines))):
            markers = [marker for marker in markers if frame.surrounds(marker.box)]
        ends_shown = likely_ends(markers, None)
        return Interpretation(
            pixels, lattice, lines | closed, None, ends_shown, False, lines != ink
        )
    has_ends = shown[0].goal is not None or len(outer.gaps) > 1 or bool(ends and outer.gaps)
    is_sealable = has_ends and 2 * (~outer.inside).area >= min(ink.width, ink.height)
    walls = outer.walls
    if is_sealable:
        given = list(map(cells.cell, ends))
        walls = sealed(outer, given) if options.seal else walls | (ink - outer.inside)
    walls |= closed - (outer.doorsteps([]) - outer.inside)
    return Interpretation(pixels, cells, walls, outer, shown, is_sealable, lines != ink)


def _joined(ink: Mask, markers: list[Marker], is_drawn: bool) -> Mask:
    """The ink with no way between its corners, if it is drawn with lines or has slanted ones."""
    if not (is_drawn or has_slanted_lines(ink)):
        return ink
    return ink.without_pinches() - ink.with_pixels([marker.middle for marker in markers])
