"""What each patch of one colour is: a marker, a trail on the floor, scenery, or a wall after all.

A wall has room beside it. A trail has little: it fills a corridor, hugs its side or halves it.
In the open it has room too, but there it leads to an end.
"""

from __future__ import annotations

from collections import defaultdict
from typing import Literal, NamedTuple, TypeAlias

from vgdcore.formats.pictures.blobs import Blob, mask_of
from vgdcore.formats.pictures.coats import Coat
from vgdcore.formats.pictures.corridors import LONG_LINE
from vgdcore.formats.pictures.inks import NARROWEST_DRAWN_CORRIDOR, Inking
from vgdcore.formats.pictures.markers import is_compact
from vgdcore.formats.pictures.mask import Mask

PaintUse: TypeAlias = Literal["floor", "spots", "doubtful", "scenery", "wall"]

# The share of a patch's edge that has room beside it.
_LEAST_ROOM_BY_A_WALL = 0.5
MOST_SPOTS = 60


class SortedCoat(NamedTuple):
    """The pixels of a coat that are not plainly wall."""

    floor: Mask
    spots: Mask
    doubtful: Mask
    scenery: Mask

    def in_doubt(self) -> SortedCoat:
        nothing = self.floor - self.floor
        return SortedCoat(nothing, nothing, self.floor | self.spots | self.doubtful, self.scenery)


class PaintJudge:
    """Sorts the patches of one coat."""

    def __init__(self, coat: Coat, patches: list[Blob], inking: Inking, floor: Mask) -> None:
        self.coat, self._patches, self._inking = coat, patches, inking
        room = max(inking.corridor * 3 // 10, 1) if inking.has_thin_walls else inking.thickness // 4
        edge = coat.pixels - coat.pixels.shrunk(1)
        whole = edge.rows()
        exposed = (edge & floor.wide_parts(room).grown(inking.soft + 1)).rows()
        self._cramped = {
            each
            for each in patches
            if each.count_in(exposed) < _LEAST_ROOM_BY_A_WALL * each.count_in(whole)
        }
        cores = coat.pixels.closed(inking.soft).shrunk(inking.thickness + inking.soft).rows()
        self._wide = {each for each in patches if each.count_in(cores)}
        self._spots = {each for each in patches if self._is_a_spot(each)}

    def lone_spots(self) -> list[Blob]:
        """Its compact patches, unless they are mere bits of a trail, a wall or a texture."""
        spots = [each for each in self._patches if each in self._spots]
        if not 0 < len(spots) <= MOST_SPOTS:
            return []
        longest = max(self._patches, key=lambda patch: patch.area)
        spots = [each for each in spots if not self._is_a_tinge(each)]
        return [each for each in spots if longest in spots or each.width > 2 * longest.width]

    def sorted(self, floor: Mask) -> SortedCoat:
        """The coat's pixels by purpose, given the ends and the paint known to be `floor`."""
        by_floor = floor.grown(self._inking.soft + 1).rows()
        patches: defaultdict[PaintUse, list[Blob]] = defaultdict(list)
        for patch in self._patches:
            patches[self._purpose(patch, patch.count_in(by_floor) > 0)].append(patch)
        self._reconcile(patches)
        pixels = self.coat.pixels
        purposes: tuple[PaintUse, ...] = ("floor", "spots", "doubtful", "scenery")
        return SortedCoat(*(mask_of(patches[purpose], pixels) & pixels for purpose in purposes))

    def _reconcile(self, patches: defaultdict[PaintUse, list[Blob]]) -> None:
        """One colour has one purpose as a rule."""
        is_thin = self._inking.has_thin_walls
        as_floor = sum(patch.area for patch in patches["floor"])
        as_wall = sum(patch.area for patch in patches["wall"] + patches["doubtful"])
        if self.coat.is_like_the_walls:
            patches["doubtful"] += patches.pop("floor")
        elif self.coat.hue and as_floor > 2 * as_wall:
            patches["floor"] += patches.pop("doubtful") + patches.pop("wall")
            return
        blocks = self._spots_like_walls(patches["spots"], as_wall > 0)
        patches["spots"] = [spot for spot in patches["spots"] if spot not in blocks]
        patches["wall" if is_thin else "doubtful"] += blocks
        if as_wall:
            is_wall = is_thin and as_wall > as_floor
            patches["wall" if is_wall else "doubtful"] += patches.pop("floor", [])

    def _is_a_spot(self, patch: Blob) -> bool:
        if not (self.coat.hue and is_compact(patch, self._inking)):
            return False
        # A tinged bit of a wall is hemmed in, and ragged.
        is_ragged = 3 * patch.area < 2 * patch.box.area
        return not (self.coat.is_like_the_walls and patch in self._cramped and is_ragged)

    def _is_a_tinge(self, spot: Blob) -> bool:
        """Whether it is one of many spots, much of the walls' colour and no wider than they."""
        return self.coat.is_like_the_walls and len(self._spots) > 2 and spot not in self._wide

    def _spots_like_walls(self, spots: list[Blob], has_walls: bool) -> list[Blob]:
        """Posts among walls of their colour, or more square blocks than there are ends."""
        if tinges := list(filter(self._is_a_tinge, spots)):
            return tinges
        if self._inking.has_thin_walls:
            return [spot for spot in spots if has_walls and spot not in self._wide]
        large = [spot for spot in spots if 4 * spot.size > 3 * self._inking.thickness]
        blocks = [spot for spot in large if 10 * spot.area > 9 * spot.box.area]
        return blocks if has_walls or len(blocks) > 2 else []

    def _purpose(self, patch: Blob, is_by_floor: bool) -> PaintUse:
        inking, hue = self._inking, self.coat.hue
        if patch in self._spots:
            return "spots"
        if self._is_along_a_side(patch):
            return "floor" if is_by_floor and hue else "scenery"
        is_long, is_wide = patch.size > 1.5 * inking.corridor, patch in self._wide
        may_be_a_trail = patch.size > LONG_LINE * inking.corridor
        if patch in self._cramped and (hue or may_be_a_trail or is_wide):
            return "floor"
        if 2 * patch.width < inking.thickness:
            return "floor" if hue else "wall"
        is_alone = len(self._patches) == 1 and may_be_a_trail
        if inking.has_thin_walls and not is_wide:
            return "doubtful" if hue and (is_alone or (is_by_floor and is_long)) else "wall"
        if hue or self.coat.is_faint:
            if is_by_floor:
                return "floor"
            return "wall" if hue and is_long and not (is_wide or is_alone) else "doubtful"
        is_like_a_trail = is_long and (is_by_floor or patch in self._cramped)
        return "doubtful" if inking.has_thin_walls or is_like_a_trail else "wall"

    def _is_along_a_side(self, patch: Blob) -> bool:
        """Whether it has a whole side of the picture, as a title bar, a margin or a sky does."""
        ink = self._inking.ink
        if ink.box.surrounds(patch.box) or 10 * patch.size < 9 * min(ink.box.sides):
            return False
        if self._inking.has_thin_walls and patch.width < NARROWEST_DRAWN_CORRIDOR:
            # It is the outer wall, a little paler than the rest.
            return False
        whole = mask_of([patch], ink)
        return any(10 * whole.cropped(side).area > 9 * side.area for side in ink.box.borders())
