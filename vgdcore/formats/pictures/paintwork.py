"""What each patch of paint is: a marker, a trail on the floor, scenery, or a wall all the same.

A wall has room beside it. A trail has little: it fills a corridor, hugs its side or halves it.
In the open it has room too, but there it leads to an end.
"""

from __future__ import annotations

from collections import defaultdict
from functools import reduce
from operator import or_
from typing import Literal, NamedTuple, TypeAlias

from vgdcore.formats.pictures.blobs import Blob, blobs_of, mask_of
from vgdcore.formats.pictures.coats import Coat, coats_of
from vgdcore.formats.pictures.inks import Inking
from vgdcore.formats.pictures.markers import Marker, is_compact, markers_of, without_legend
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.prepared import Prepared
from vgdcore.formats.pictures.schemes import Scheme
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job

Purpose: TypeAlias = Literal["floor", "wall", "doubtful", "scenery", "spot"]

# The share of a patch's edge that has room beside it.
_LEAST_ROOM_BY_A_WALL = 0.5
_MOST_SPOTS = 60
_MOST_EDGE = 300_000


class Paintwork(NamedTuple):
    """`free` is the markers and the trails, and each `doubtful` mask may be wall or floor.

    `scenery` is closed, but is no part of a maze's walls.
    """

    markers: list[Marker]
    free: Mask
    doubtful: list[Mask]
    scenery: Mask


def paintwork_of(
    prepared: Prepared, scheme: Scheme, inking: Inking, ends: list[Cell]
) -> Job[Paintwork]:
    nothing, soft = prepared.channels.nothing, inking.soft
    coats = [
        coat
        for coat in coats_of(prepared, scheme, inking)
        if 0 < coat.pixels.edge_length() < _MOST_EDGE
    ]
    vivid = reduce(or_, (coat.pixels for coat in coats if coat.hue), nothing)
    judges = []
    for coat in coats:
        # A letter written on a marker may cut it up.
        patches = yield from blobs_of(coat.pixels.closed(soft).without_pinches())
        judges.append(_PaintJudge(coat, patches, inking, ~inking.ink | vivid - coat.pixels))
    spots = [(judge.coat.hue, spot) for judge in judges for spot in judge.lone_spots()]
    markers = without_legend(markers_of(spots, inking)) if len(spots) <= _MOST_SPOTS else []
    floor = reduce(or_, (nothing.filled(each.box) for each in markers), nothing.with_pixels(ends))
    # A trail leads to an end, and the cells that a search has seen lie along the trail.
    for _ in range(2):
        sorts = [judge.sorted(floor) for judge in judges]
        floor = reduce(or_, (each["floor"] for each in sorts), floor)
    free, scenery = (
        reduce(or_, (each[purpose] for each in sorts for purpose in purposes), nothing)
        for purposes in (("floor", "spot"), ("scenery",))
    )
    # Where two paints meet, they blend into a colour that is neither.
    free |= (free | ~inking.ink).closed(soft) & free.grown(soft) - (scheme.wall_area - vivid)
    markers = [marker for marker in markers if _is_on(marker, free, scenery, soft)]
    return Paintwork(
        markers, free, [each["doubtful"] for each in sorts if each["doubtful"]], scenery
    )


def _is_on(marker: Marker, free: Mask, scenery: Mask, soft: int) -> bool:
    """Whether it is free, and is no button in a title bar."""
    around = marker.box.grown(soft + 2)
    rim = around.area - marker.box.area
    return (
        8 * free.cropped(marker.box).area > marker.box.area
        and 2 * scenery.cropped(around).area < rim
    )


class _PaintJudge:
    """Sorts the patches of one coat."""

    def __init__(self, coat: Coat, patches: list[Blob], inking: Inking, floor: Mask) -> None:
        self.coat, self._patches, self._inking = coat, patches, inking
        is_thin = inking.has_thin_walls
        roomy = floor.wide_parts(inking.corridor * 3 // 10 if is_thin else inking.thickness // 4)
        edge = coat.pixels - coat.pixels.shrunk(1)
        whole, exposed = edge.rows(), (edge & roomy.grown(inking.soft + 1)).rows()
        self._rooms = {
            each: each.count_in(exposed) / (each.count_in(whole) or 1) for each in patches
        }
        self._spots = {each for each in patches if coat.hue and is_compact(each, inking)}

    def lone_spots(self) -> list[Blob]:
        """Its compact patches, unless they are mere bits of a trail or of a wall."""
        longest = max(self._patches, key=lambda patch: patch.area)
        if longest in self._spots:
            return [patch for patch in self._patches if patch in self._spots]
        return [
            each for each in self._patches if each in self._spots and each.width > 2 * longest.width
        ]

    def sorted(self, floor: Mask) -> defaultdict[str, Mask]:
        """The coat's pixels by purpose, given the ends and the paint known to be `floor`."""
        inking = self._inking
        by_floor = floor.grown(inking.soft + 1).rows()
        patches: defaultdict[Purpose, list[Blob]] = defaultdict(list)
        for patch in self._patches:
            is_spot = patch in self._spots
            patches[
                "spot" if is_spot else self._purpose(patch, patch.count_in(by_floor) > 0)
            ].append(patch)
        areas = {purpose: sum(patch.area for patch in each) for purpose, each in patches.items()}
        as_floor, as_wall = areas.get("floor", 0), areas.get("wall", 0) + areas.get("doubtful", 0)
        blocks = self._spots_like_walls(patches["spot"], as_wall > 0)
        # One colour has one purpose as a rule.
        if self.coat.hue and as_floor > 2 * as_wall:
            patches["floor"] += patches.pop("doubtful", []) + patches.pop("wall", [])
            return self._masks(patches)
        patches["spot"] = [spot for spot in patches["spot"] if spot not in blocks]
        patches["wall" if inking.has_thin_walls else "doubtful"] += blocks
        if inking.has_thin_walls and as_wall:
            patches["wall" if as_wall > as_floor else "doubtful"] += patches.pop("floor", [])
        return self._masks(patches)

    def _masks(self, patches: dict[Purpose, list[Blob]]) -> defaultdict[str, Mask]:
        pixels = self.coat.pixels
        masks = {str(purpose): mask_of(each, pixels) & pixels for purpose, each in patches.items()}
        return defaultdict(lambda: pixels.with_pixels([]), masks)

    def _spots_like_walls(self, spots: list[Blob], has_walls: bool) -> list[Blob]:
        """Posts among walls of their colour, or more square blocks than there are ends."""
        thickness, soft = self._inking.thickness, self._inking.soft
        if self._inking.has_thin_walls:
            return [spot for spot in spots if has_walls and spot.width <= 2 * (thickness + soft)]
        blocks = [
            spot
            for spot in spots
            if 10 * spot.area > 9 * spot.box.area and 4 * spot.size > 3 * thickness
        ]
        return blocks if has_walls or len(blocks) > 2 else []

    def _purpose(self, patch: Blob, is_by_floor: bool) -> Purpose:
        inking, (_, hue, is_faint) = self._inking, self.coat
        if self._is_along_a_side(patch):
            return "floor" if is_by_floor and hue else "scenery"
        is_long = patch.size > 1.5 * inking.corridor
        is_wide = patch.width > 2 * (inking.thickness + inking.soft)
        is_a_hairline = 2 * patch.width < inking.thickness
        if self._rooms[patch] < _LEAST_ROOM_BY_A_WALL and (hue or is_long or is_wide):
            return "floor"
        if is_a_hairline:
            return "floor" if hue else "wall"
        if inking.has_thin_walls and not is_wide:
            is_a_lone_line = hue and len(self._patches) == 1 and patch.size > 4 * inking.corridor
            return "doubtful" if is_a_lone_line or (hue and is_by_floor and is_long) else "wall"
        if hue or is_faint:
            if is_by_floor:
                return "floor"
            return "wall" if hue and is_long and not is_wide else "doubtful"
        return "doubtful" if inking.has_thin_walls or (is_by_floor and is_long) else "wall"

    def _is_along_a_side(self, patch: Blob) -> bool:
        """Whether it has a whole side of the picture, as a title bar, a margin or a sky does."""
        ink = self._inking.ink
        if ink.box.surrounds(patch.box) or 10 * patch.size < 9 * min(ink.box.sides):
            return False
        whole = mask_of([patch], ink)
        return any(10 * whole.cropped(side).area > 9 * side.area for side in ink.box.borders())
