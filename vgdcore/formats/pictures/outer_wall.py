"""A maze's outer wall: what lies inside it, and the gaps in it.

A ball too large for the corridors is rolled round the walls. Wherever it gets to is outside, and
where that borders on the corridors there is a gap. So the wall may have any shape and any tilt.
"""

from __future__ import annotations

import re
from functools import reduce
from itertools import product
from math import hypot, pi
from operator import or_
from typing import NamedTuple

from vgdcore.formats.pictures.blobs import Blob, blobs_of, mask_of
from vgdcore.formats.pictures.corridors import (
    FEWEST_ACROSS,
    MOST_GAPS,
    is_all_corridors,
    spacing,
    usual_width,
)
from vgdcore.formats.pictures.mask import LARGE_PART, NEARLY_ALL, Mask
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job

_MOST_OF_THE_WALL_IN_GAPS = 0.13
_DOORWAY_DEPTH = 2
_LONGEST_DOORSTEPS_ACROSS = 3
_MOST_EDGES_A_PIXEL = 0.3
MOST_EDGES = 400_000


class OuterWall(NamedTuple):
    """`regions` are the large parts of the ground inside, between which there is no way."""

    walls: Mask
    inside: Mask
    gaps: list[Blob]
    corridor: int
    regions: list[Mask]

    @property
    def is_plainly_a_maze(self) -> bool:
        """Whether it is one even with no ends to show it: caves and plans have corridors too."""
        walls = self.walls.without_border()
        is_lines = 10 * walls.wide_parts(self.corridor).area < walls.area
        is_large = self.inside.area > (FEWEST_ACROSS * self.corridor) ** 2
        return is_lines and is_large and len(self.gaps) <= MOST_GAPS

    @property
    def is_a_passage(self) -> bool:
        """Whether it is only a short way between solid blocks, as an open plan may have."""
        walls = self.walls & self.inside
        is_short = (self.inside - walls).area < (FEWEST_ACROSS * self.corridor) ** 2
        return is_short and walls.wide_parts(self.corridor).area > NEARLY_ALL * walls.area

    @property
    def has_two_doors(self) -> bool:
        """Whether it has two gaps, neither much wider than a corridor."""
        return len(self.gaps) == 2 and all(gap.size <= 3 * self.corridor for gap in self.gaps)

    def joins(self, one: Cell, other: Cell) -> bool:
        return any(one in region and other in region for region in self.regions)

    def is_far_from_gaps(self, box: PixelBox) -> bool:
        return all(box.distance(gap.box) > 2 * self.corridor for gap in self.gaps)

    def doorway(self, gap: Blob) -> Cell:
        """The middle of a gap, a little way in from the wall's outer edge."""
        depth, (x, y) = min(_DOORWAY_DEPTH, self.corridor // 6), gap.middle
        within = self.inside.shrunk(depth) - self.walls
        # The tip of an arrow may stand in the middle.
        reach = self.corridor // 2 if (x, y) in self.walls else depth
        steps = sorted(product(range(-reach, reach + 1), repeat=2), key=lambda step: hypot(*step))
        near = ((x + across, y + down) for across, down in steps)
        return next((at for at in near if at in within and self.joins(at, (x, y))), (x, y))

    def doorsteps(self, ends: list[Cell]) -> Mask:
        """A little ground before each gap, which reaches out to an end that is nearest to it."""
        steps = self.walls.with_pixels([])
        for gap in self.gaps:
            # Two doorsteps that met would be a way round.
            others = [other.box for other in self.gaps if other is not gap]
            nearest = min((gap.box.distance(other) for other in others), default=3 * self.corridor)
            step = gap.box.grown(max(min(self.corridor - 1, (nearest - 2) // 2), 0))
            for end in (PixelBox.of_pixel(end) for end in ends if end not in self.inside):
                way = end.distance(gap.box)
                is_near = way < max(self.walls.box.sides) / _LONGEST_DOORSTEPS_ACROSS
                if is_near and all(2 * way < end.distance(other) for other in others):
                    step = step.joined(end.grown(1))
            steps |= self.walls.filled(step)
        return steps

    def central_room(self) -> Cell | None:
        """The middle of a round maze, or of one that has a hall there and nowhere else."""
        box, ground = self.inside.bounds(), self.inside - self.walls
        sizes = (ground.rounded(self.corridor * quarters // 4) for quarters in (3, 4, 5))
        is_round = abs(self.inside.area / box.area - pi / 4) < 0.03
        has_one_hall = any(box.centre in halls and halls.euler_number() == 1 for halls in sizes)
        return box.centre if box.centre in ground and (is_round or has_one_hall) else None

    def with_hidden_gaps(self) -> OuterWall:
        """A frame that lies against the outer wall shuts its gaps, and leaves them as notches."""
        ground = reduce(or_, self.regions)
        box, notches = ground.bounds(), []
        thickness = usual_width(self.walls.cropped(box))
        inwards = ((0, 1), (1, 0), (-1, 0), (0, -1))
        for side, (across, down) in zip(box.borders(), inwards, strict=True):
            row = b"".join(ground.cropped(side).rows())
            runs = [run.span() for run in re.finditer(b"1+", row)]
            widths = range(self.corridor // 4, 2 * self.corridor + 1)
            # Two notches in one side are more often dead ends.
            if len(runs) > 1 or any(end - start not in widths for start, end in runs):
                continue
            # A wall that curves away from this side has no frame against it.
            if (ground | self.walls).cropped(side).area < NEARLY_ALL * len(row):
                continue
            # Behind a notch the ground widens all at once, as it doesn't behind a curve.
            depths = range(1, min(3 * self.corridor, *box.sides))
            behind = (ground.cropped(side.moved(across * at, down * at)).area for at in depths)
            wider = 3 * row.count(b"1") / 2 + self.corridor
            depth, width = next((each for each in enumerate(behind, 1) if each[1] > wider), (0, 0))
            # A bump in a wall that was drawn by hand goes only a little way into it.
            if 3 * width > len(row) and 4 * depth >= thickness:
                for start, end in runs:
                    x, y = side.left, side.top
                    run = (x + start, y, x + end, y + 1) if down else (x, y + start, x + 1, y + end)
                    notches.append(Blob([run]))
        are_gaps = len(notches) == 2 and self.joins(notches[0].middle, notches[1].middle)
        return self._replace(gaps=notches) if are_gaps else self


def boxed_outline(ink: Mask) -> Job[OuterWall | None]:
    """The outline of a maze whose outer wall is an exact rectangle, which needs no ball."""
    box = ink.bounds()
    inside = ink.filled(box)
    ground = inside - ink
    openings = ground - ink.filled(box.grown(-1))
    # Round a small maze, lines that thicken would gain as much as within it.
    corridor = spacing(ink | ~inside)
    if corridor is None or min(box.sides) < 3 or not _is_mostly_wall(openings.area, box):
        return None
    # With no margin there is nothing to seal, so even the smallest maze will do.
    if (~inside or corridor > 2) and not is_all_corridors(ground, corridor):
        return None
    regions = [ground] if is_too_fine(ink) else (yield from _parts_of(ground))[0]
    gaps = yield from blobs_of(openings)
    return OuterWall(ink, inside, gaps, corridor, regions) if regions else None


def traced_outline(ink: Mask, walls: Mask) -> Job[OuterWall | None]:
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


def _rolled(ink: Mask, walls: Mask, corridor: int, radius: int) -> Job[OuterWall | None]:
    border = radius + 2
    open_space = ~walls.padded(border).grown_round(radius)
    beyond = mask_of((yield from blobs_of(open_space))[:1], open_space).grown_round(radius)
    inside, rim = (~beyond).padded(-border), beyond.grown(1).padded(-border)
    ground = inside - walls
    if not is_all_corridors(ground, corridor):
        return None
    regions, rest = yield from _parts_of(ground)
    if not regions:
        return None
    openings = yield from blobs_of(reduce(or_, regions) & rim)
    # A chink where two strokes fail to meet is no door.
    gaps = [gap for gap in openings if 5 * gap.size > corridor]
    # The ball leaves hollows in a jagged wall, which lead nowhere. Deep ones show there is no wall.
    rim_rows = rim.rows()
    hollows = [part for part in rest if part.touches(rim_rows)]
    deep = [part for part in hollows if min(part.box.sides) > 2 * corridor]
    if not _is_mostly_wall(sum(gap.size for gap in gaps) + corridor * len(deep), walls.bounds()):
        return None
    # Several dead ends that open to the outside show that a side has no wall, and are gaps too.
    dead_ends = [part for part in hollows if part.area > 2 * corridor**2]
    if len(gaps) == 2 and len(dead_ends) > 1:
        gaps += yield from blobs_of(mask_of(dead_ends, ground) & rim)
        hollows = [part for part in hollows if part not in dead_ends]
    return OuterWall(ink, inside - mask_of(hollows, ground), gaps, corridor, regions)


def is_too_fine(ink: Mask) -> bool:
    """Whether tracing would take long: the picture is large, and noise or one pixel a cell."""
    most = max(MOST_EDGES, _MOST_EDGES_A_PIXEL * ink.width * ink.height)
    return ink.edge_length() > most


def _parts_of(ground: Mask) -> Job[tuple[list[Mask], list[Blob]]]:
    """The large parts of the ground, and the rest. Ground that is mostly pockets is no maze's."""
    least = LARGE_PART * ground.area
    parts = yield from blobs_of(ground)
    large = [mask_of([part], ground) for part in parts if part.area >= least]
    rest = [part for part in parts if part.area < least]
    return (large, rest) if 3 * sum(part.area for part in large) >= ground.area else ([], parts)


def sealed(outer: OuterWall, ends: list[Cell]) -> Mask:
    """The walls with all that lies outside, but for the doorsteps."""
    # An end in a pocket of the wall is free, though it leads nowhere.
    pockets = outer.walls.with_pixels(end for end in ends if end in outer.walls.hull())
    return outer.walls | ~(outer.inside | outer.doorsteps(ends) | pockets)


def _is_mostly_wall(in_gaps: int, box: PixelBox) -> bool:
    return in_gaps <= _MOST_OF_THE_WALL_IN_GAPS * 2 * sum(box.sides)
