"""A maze's outer wall: what lies inside it, and the gaps in it.

A ball too large for the corridors is rolled round the walls. Wherever it gets to is outside, and
where that borders on the corridors there is a gap. So the wall may have any shape and any tilt.
"""

from __future__ import annotations

from functools import reduce
from itertools import product
from math import hypot
from operator import or_
from typing import NamedTuple

from vgdcore.formats.pictures.corridors import is_all_corridors, spacing
from vgdcore.formats.pictures.mask import Box, Mask
from vgdcore.formats.pictures.pieces import Piece, mask_of, pieces_of
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job

_MOST_OF_THE_WALL_IN_GAPS = 0.13
_LEAST_SHARE_OF_THE_GROUND = 0.04
_DOORWAY_DEPTH = 2
_MOST_EDGES_A_PIXEL = 0.3
_EDGES_ALWAYS_TRACED = 400_000


class Outline(NamedTuple):
    """`regions` are the large parts of the ground inside, between which there is no way."""

    walls: Mask
    inside: Mask
    gaps: list[Piece]
    corridor: int
    regions: list[Mask]

    def joins(self, one: Cell, other: Cell) -> bool:
        return any(one in region and other in region for region in self.regions)

    def doorway(self, gap: Piece) -> Cell:
        """The middle of a gap, a little way in from the wall's outer edge."""
        depth, (x, y) = min(_DOORWAY_DEPTH, self.corridor // 6), gap.middle
        within = self.inside.shrunk(depth) - self.walls
        steps = sorted(product(range(-depth, depth + 1), repeat=2), key=lambda step: hypot(*step))
        near = ((x + across, y + down) for across, down in steps)
        return next((at for at in near if at in within and self.joins(at, (x, y))), (x, y))


def boxed_outline(ink: Mask) -> Job[Outline | None]:
    """The outline of a maze whose outer wall is an exact rectangle, which needs no ball."""
    box = ink.bounds()
    inside = ink.filled(box)
    ground = inside - ink
    openings = ground - ink.filled(box.grown(-1))
    corridor = spacing(ink)
    if corridor is None or min(box.sides) < 3 or not _is_mostly_wall(openings.area, box):
        return None
    # With no margin there is nothing to seal, so even the smallest maze will do.
    if (~inside or corridor > 2) and not is_all_corridors(ground, corridor):
        return None
    regions = [ground] if is_too_fine(ink) else (yield from _parts_of(ground))[0]
    gaps = yield from pieces_of(openings)
    return Outline(ink, inside, gaps, corridor, regions) if regions else None


def traced_outline(ink: Mask, walls: Mask) -> Job[Outline | None]:
    """The outline of `walls`, which are the part of the ink that is taken for the maze itself."""
    corridor = spacing(walls)
    if corridor is None:
        return None
    radius = corridor + corridor // 4 + 1
    outline = yield from _rolled(ink, walls, corridor, radius)
    if outline and len(outline.gaps) > 2:
        # A ball that sinks into a wide gap finds several corridors there.
        larger = yield from _rolled(ink, walls, corridor, 2 * radius)
        if larger and 0 < len(larger.gaps) <= 2:
            return larger
    return outline


def is_too_fine(ink: Mask) -> bool:
    """Whether tracing would take long: the picture is large, and noise or one pixel a cell."""
    most = max(_EDGES_ALWAYS_TRACED, _MOST_EDGES_A_PIXEL * ink.width * ink.height)
    return ink.edge_length() > most


def _rolled(ink: Mask, walls: Mask, corridor: int, radius: int) -> Job[Outline | None]:
    border = radius + 2
    open_space = ~walls.padded(border).grown_round(radius)
    beyond = mask_of((yield from pieces_of(open_space))[:1], open_space).grown_round(radius)
    inside, rim = (~beyond).padded(-border), beyond.grown(1).padded(-border)
    ground = inside - walls
    if not is_all_corridors(ground, corridor):
        return None
    regions, rest = yield from _parts_of(ground)
    if not regions:
        return None
    gaps = yield from pieces_of(reduce(or_, regions) & rim)
    # The ball leaves hollows in a jagged wall, which lead nowhere. Deep ones show there is no wall.
    rim_rows = rim.rows()
    hollows = [part for part in rest if part.touches(rim_rows)]
    deep = [part for part in hollows if min(part.box.sides) > 2 * corridor]
    if not _is_mostly_wall(sum(gap.size for gap in gaps) + corridor * len(deep), walls.bounds()):
        return None
    return Outline(ink, inside - mask_of(hollows, ground), gaps, corridor, regions)


def _parts_of(ground: Mask) -> Job[tuple[list[Mask], list[Piece]]]:
    """The large parts of the ground, and the rest. Ground that is mostly pockets is no maze's."""
    least = _LEAST_SHARE_OF_THE_GROUND * ground.area
    parts = yield from pieces_of(ground)
    large = [mask_of([part], ground) for part in parts if part.area >= least]
    rest = [part for part in parts if part.area < least]
    return (large, rest) if 3 * sum(part.area for part in large) >= ground.area else ([], parts)


def sealed(outline: Outline) -> Mask:
    """The walls with all that lies outside, but for a doorstep at each gap."""
    walls, inside, gaps, corridor, _ = outline
    free = inside
    for gap in gaps:
        # Two doorsteps that met would be a way round.
        nearest = (gap.box.distance(other.box) for other in gaps if other is not gap)
        reach = min(corridor - 1, (min(nearest, default=3 * corridor) - 2) // 2)
        free |= walls.filled(gap.box.grown(max(reach, 0)))
    return walls | ~free


def _is_mostly_wall(in_gaps: int, box: Box) -> bool:
    return in_gaps <= _MOST_OF_THE_WALL_IN_GAPS * 2 * sum(box.sides)
