"""The start and the goal that a picture shows: markers, gaps in the outer wall, or its centre."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from vgdcore.formats.pictures.markers import Marker
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.outer_wall import OuterWall
from vgdcore.grid import Cell
from vgdcore.messages import Message

# The lower, the more surely a colour means the start. What has no colour is chequered.
_ORDER = {"green": 0, "blue": 1, "red": 3, "": 4}
_ANY_OTHER = 2
_DWARFED = 25


class ShownEnds(NamedTuple):
    """`words` say what the two are, or why there are not two."""

    start: Cell | None
    goal: Cell | None
    words: Message


def likely_ends(markers: list[Marker], outer: OuterWall | None) -> list[ShownEnds]:
    """One pair if the picture is clear about it, or else the rival pairs."""
    inside = [marker for marker in markers if outer is None or _is_within(marker, outer)]
    within = likeliest_markers(inside)
    if len(within) == 2 and (outer or within[0].colour != within[1].colour or len(markers) == 2):
        marked = [_two_markers(within)]
        if not outer or len(outer.gaps) != 2 or are_green_and_red(within):
            return marked
        are_apart = all(outer.is_far_from_gaps(each.box) for each in within)
        # A hollow in a winding wall has gaps too, but they lead to neither marker.
        joined = (outer.joins(each.middle, outer.gaps[0].middle) for each in within)
        are_apart &= any(joined) or not outer.joins(within[0].middle, within[1].middle)
        return marked + likely_ends([], outer) if are_apart else marked
    if outer is None:
        return [no_ends()]
    if len(outer.gaps) > 2:
        words = Message(
            "The outer wall has {count} {count:gap|gaps}, so choose the ends yourself.",
            count=len(outer.gaps),
        )
        return [ShownEnds(None, None, words)]
    gaps = [Marker("", gap.box, outer.doorway(gap)) for gap in outer.gaps]
    gaps.sort(key=lambda gap: _order_beside(gap, markers, 2 * outer.corridor))
    apart = [each for each in within if outer.is_far_from_gaps(each.box)]
    to_a_gap = [_marker_and_gap(apart[0], gap) for gap in gaps[::-1]] if len(apart) == 1 else []
    if to_a_gap and len(markers) == 2 and all(outer.is_far_from_gaps(each.box) for each in markers):
        # The other marker may be an emblem in the margin, or an end that the gap leads to.
        to_a_gap.append(_two_markers(markers))
    if len(gaps) == 2:
        words = Message("The two gaps in the outer wall are the start and the goal.")
        return [ShownEnds(gaps[0].middle, gaps[1].middle, words), *to_a_gap]
    if not gaps:
        return [no_ends()]
    if not apart and (centre := outer.central_room()):
        words = Message("The gap in the outer wall is the start, and the central room the goal.")
        return [ShownEnds(gaps[0].middle, centre, words)]
    words = Message("The only gap in the outer wall is the start. Choose the goal yourself.")
    return to_a_gap or [ShownEnds(gaps[0].middle, None, words)]


def are_strewn(within: list[Marker], strays: list[Marker]) -> bool:
    """Whether markers like those within a wall lie all about it too. A legend has one of each."""
    kinds = Counter((each.colour, each.box.sides) for each in strays)
    return any(kinds[each.colour, each.box.sides] > 1 for each in within)


def are_left_out(markers: list[Marker], outer: OuterWall) -> bool:
    """Whether markers that plainly belong with the rest show that this is no outer wall."""
    pair = likeliest_markers(markers)
    # With many gaps it is a field of blocks, at whose edge an end may well stand.
    is_a_field = len(outer.gaps) > 2 and len(pair) == 2 and _are_alike(*pair)
    if is_a_field and not all(_is_within(each, outer) for each in pair):
        return True
    if len(markers) != 2:
        within = [each for each in markers if each.middle in outer.inside]
        apart = [each for each in markers if outer.is_far_from_gaps(each.box)]
        return are_strewn(within, [each for each in apart if each not in within])
    outside = [marker.box for marker in markers if marker.middle not in outer.inside]
    strays = [box for box in outside if outer.is_far_from_gaps(box)]
    if not are_green_and_red(markers):
        return len(outer.gaps) == len(outside) == len(strays) == 1 and _are_alike(*markers)
    if outer.is_plainly_a_maze:
        return len(outside) == len(strays) == 1
    # A marker may stand in a wide gap, where no arrow that points at the gap would.
    return bool(strays) or any(map(outer.walls.bounds().grown(1).surrounds, outside))


def likeliest_markers(markers: list[Marker]) -> list[Marker]:
    """The two that dwarf the rest, or a green and a red one that stand out, or else all."""
    by_size = sorted(markers, key=lambda marker: -marker.box.area)
    if len(markers) > 2 and 4 * by_size[2].box.area < by_size[1].box.area > by_size[0].box.area / 2:
        return by_size[:2]
    markers = [each for each in markers if _DWARFED * each.box.area > by_size[0].box.area]
    pair = [marker for marker in markers if marker.colour in ("green", "red")]
    if not are_green_and_red(pair):
        # The cells that a search has seen may be red too, but are paler.
        pair = [each for each in pair if each.colour == "green" or each.is_pure]
    return pair if are_green_and_red(pair) and all(each.colour for each in markers) else markers


def no_ends() -> ShownEnds:
    words = Message("Neither two markers nor two gaps show the start and the goal.")
    return ShownEnds(None, None, words)


def cut_off_ends() -> ShownEnds:
    words = Message("No way joins the likely ends, so choose the ends yourself.")
    return ShownEnds(None, None, words)


def _is_within(marker: Marker, outer: OuterWall) -> bool:
    """Whether it is among the corridors, as a button on a title bar of the walls' colour is not."""
    ground = Mask.union(outer.regions).bounds()
    return marker.middle in outer.inside and ground.distance(marker.box) <= 0


def _are_alike(one: Marker, other: Marker) -> bool:
    small, large = sorted((one.box.area, other.box.area))
    return 2 * large < 3 * small


def are_green_and_red(markers: list[Marker]) -> bool:
    return sorted(marker.colour for marker in markers) == ["green", "red"]


def _two_markers(markers: list[Marker]) -> ShownEnds:
    start, goal = sorted(markers, key=lambda marker: (_order(marker), marker.middle[::-1]))
    words = Message("The two markers are the start and the goal.")
    return ShownEnds(start.middle, goal.middle, words)


def _marker_and_gap(marker: Marker, gap: Marker) -> ShownEnds:
    start, goal = (marker, gap) if _order(marker) < _ANY_OTHER else (gap, marker)
    words = Message("The marker and a gap in the outer wall are the two ends.")
    return ShownEnds(start.middle, goal.middle, words)


def _order(marker: Marker) -> int:
    return _ORDER.get(marker.colour, _ANY_OTHER)


def _order_beside(gap: Marker, markers: list[Marker], reach: int) -> int:
    """A coloured arrow or word beside a gap says which end it is."""
    near = [marker for marker in markers if marker.box.distance(gap.box) <= reach]
    return min(map(_order, near), default=_ANY_OTHER)
