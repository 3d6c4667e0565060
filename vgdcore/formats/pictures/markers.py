"""Markers: the dots, figures and flags that may show the ends."""

from __future__ import annotations

from typing import NamedTuple

from vgdcore.formats.pictures.blobs import Blob
from vgdcore.formats.pictures.coats import Coat
from vgdcore.formats.pictures.corridors import LONG_LINE
from vgdcore.formats.pictures.inks import WIDEST_SOFT_EDGE, Inking
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.grid import Cell

_LONGEST = 2.6
_MARKERS_ACROSS = 5


class Marker(NamedTuple):
    """`colour` is the name of its main hue, if it has one. A `pure` one is as vivid as can be."""

    colour: str
    box: PixelBox
    middle: Cell
    is_pure: bool = False


def is_compact(blob: Blob, inking: Inking) -> bool:
    """Whether it has the size and the shape of a marker."""
    largest = max(inking.ink.width, inking.ink.height) // _MARKERS_ACROSS + 1
    largest = max(largest, min(inking.thickness, inking.corridor) + 2)
    if blob.size > LONG_LINE * max(inking.corridor, blob.width):
        # It winds through the corridors, as one hue of a shaded trail does.
        return False
    # An arrow or a word is longer, but is no solid bar.
    longest = _LONGEST if 5 * blob.area > 3 * blob.box.area else _LONGEST + 1
    return blob.size <= min(largest, longest * min(blob.box.sides))


def markers_of(spots: list[tuple[Coat, Blob]], inking: Inking) -> list[Marker]:
    """One marker for each figure, however many colours it has. Specks are left out."""
    markers: list[Marker] = []
    speck = WIDEST_SOFT_EDGE * max(inking.soft, 1) if inking.is_blurred else 0
    is_a_pair = sorted(coat.hue for coat, _ in spots) == ["green", "red"]
    for coat, blob in sorted(spots, key=lambda spot: -spot[1].area):
        for number, marker in enumerate(markers):
            if box := _as_one_figure(marker.box, blob, inking):
                markers[number] = marker._replace(box=box)
                break
        else:
            fills_a_corridor = inking.has_thin_walls and blob.size >= inking.corridor
            is_one_of_two = len(spots) == 2 and (coat.is_pure or fills_a_corridor)
            if min(blob.box.sides) > speck or is_a_pair or is_one_of_two:
                markers.append(Marker(coat.hue, blob.box, blob.middle, coat.is_pure))
    largest = max((max(marker.box.sides) for marker in markers), default=0)
    return [each for each in markers if 4 * min(each.box.sides) > min(largest, inking.corridor)]


def _as_one_figure(box: PixelBox, blob: Blob, inking: Inking) -> PixelBox | None:
    """The box of a marker with this smaller spot, or None if the spot is no part of it."""
    both, apart = box.joined(blob.box), box.distance(blob.box)
    if apart > 2 * inking.soft + blob.size // 2:
        return None
    if 4 * both.area < 5 * box.area or 2 * blob.size < max(box.sides):
        # It is a mere fringe.
        return box
    is_a_limb = 4 * blob.area < 3 * blob.box.area
    is_a_head = 3 * blob.area < 2 * box.area and max(both.sides) <= inking.corridor
    return both if apart <= 0 and (is_a_limb or is_a_head) else None


def without_legend(markers: list[Marker]) -> list[Marker]:
    """A legend repeats markers that stand elsewhere, one close beneath or beside the other."""

    def is_repeated(marker: Marker) -> bool:
        return any(other.colour == marker.colour for other in markers if other is not marker)

    def are_stacked(one: Marker, other: Marker) -> bool:
        size = min(max(one.box.sides), max(other.box.sides))
        (x, _), (other_x, _) = one.box.centre, other.box.centre
        is_close = 3 * abs(x - other_x) <= size and 0 < one.box.distance(other.box) < 2 * size
        return one.colour != other.colour and is_close

    repeats = [marker for marker in markers if is_repeated(marker)]
    keys = [one for one in repeats if any(are_stacked(one, other) for other in repeats)]
    return [marker for marker in markers if marker not in keys]
