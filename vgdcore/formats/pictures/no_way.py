"""The evidence that “no path” needs: few mazes have none, so more often a wall is misread."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby

from vgdcore.formats.options import ReadOptions
from vgdcore.formats.pictures import picture_doubts as doubts
from vgdcore.formats.pictures.blobs import Blob, blobs_of, mask_of
from vgdcore.formats.pictures.channels import Channels, distance
from vgdcore.formats.pictures.interpretation import Interpretation
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.formats.pictures.pointing import names_a_colour
from vgdcore.formats.pictures.schemes import Scheme
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job

_MOST_POCKETS = 3


def check_no_way(
    found: Interpretation,
    channels: Channels,
    scheme: Scheme,
    options: ReadOptions,
    ends: list[Cell],
    path_among: Callable[[Mask], Job[Sequence[Cell]]],
) -> Job[None]:
    """Raise a Doubt, unless what parts the ends is plainly wall."""
    inking, lines, lattice = found.pixels.inking, found.pixels.lines, found.lattice
    # Rules that the user has kept box in every marker.
    is_told = names_a_colour(options) or (options.cell_size == 1 and inking.has_thin_walls)
    if not is_told and any(_is_walled_in(end, found) for end in ends):
        raise doubts.about_the_floor(scheme, channels, options)
    is_drawn = lattice.is_pixels and inking.is_drawn and options.cell_size is None
    sure = bold = channels.contrast_with(scheme.wall).within(scheme.contrast / 4)
    if is_drawn:
        # A figure may be drawn on an end.
        sure &= inking.solid(lines) - lines.with_pixels(ends).grown(inking.corridor // 3)
    if any(pixel not in sure for pixel in options.wall_at):
        # The user has said that such a line is a wall.
        return
    # The faintest ink is asked about first, so that its answer rubs out no more than it must.
    for unsure in (lines & scheme.floor_area, lines - sure):
        if unsure and (path := (yield from path_among(found.without(unsure)))):
            pixels = map(lattice.pixel, (yield from _barrier(found.walls, path)))
            darkest = min(pixels, key=lambda at: distance(channels.at(at), scheme.wall))
            floor = scheme.floor_pixel(channels) if darkest in bold else None
            raise doubts.about_no_way(darkest, floor, options)
    if found.is_sealable and options.seal and not options.wall_at:
        # If corridors were sealed, the outer wall may be mistaken.
        among = lattice.cells_of(lines.hull() - lines - found.pixels.closed)
        if path := (yield from path_among(found.walls - among)):
            spot = lattice.pixel((yield from _barrier(found.walls, path))[0])
            raise doubts.about_the_outside(spot, scheme, channels, options)
    if is_drawn and _is_cut_up((yield from blobs_of(~found.walls)), ends, inking.corridor):
        raise doubts.about_bridges(scheme)
    if inking.is_shrunk and lattice.is_pixels:
        raise doubts.about_blur(scheme)


def _is_walled_in(end: Cell, found: Interpretation) -> bool:
    """Whether an end, or the marker that it is on, has nothing but wall beside it."""
    lattice, pixels = found.lattice, found.pixels
    # Floor that was sealed says nothing against its colour.
    walls = lattice.cells_of(pixels.lines)
    spot, at = walls.with_pixels([end]), PixelBox.of_pixel(lattice.pixel(end))
    for box in (marker.box for marker in pixels.markers if marker.box.distance(at) < 0):
        spot |= lattice.cells_of(pixels.lines.filled(box.grown(pixels.inking.soft)))
    spot -= walls
    beside = Mask.union(spot.moved(*step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1)))
    return not beside - spot - walls


def _barrier(walls: Mask, path: Sequence[Cell]) -> Job[list[Cell]]:
    """The wall that a path enters when it has left the floor round its start for good."""
    first = [part for part in (yield from blobs_of(~walls)) if path[0] in part]
    near, blocked = mask_of(first, walls).rows(), walls.rows()
    last = max(at for at, (x, y) in enumerate(path) if near[y][x] == ord("1"))
    stretches = groupby(path[last:], lambda cell: blocked[cell[1]][cell[0]] == ord("1"))
    return next(list(cells) for is_wall, cells in stretches if is_wall)


def _is_cut_up(parts: list[Blob], ends: list[Cell], corridor: int) -> bool:
    """Whether much of the floor is in stretches that neither end reaches, as under bridges."""
    reached = [part for part in parts if any(end in part for end in ends)]
    pockets = [part for part in parts if part.area > corridor**2 and part not in reached]
    lost, kept = (sum(part.area for part in each) for each in (pockets, reached))
    return len(pockets) > _MOST_POCKETS and 4 * lost > kept
