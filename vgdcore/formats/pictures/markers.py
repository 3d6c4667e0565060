"""Markers: the dots, figures and flags that may show the ends."""

from __future__ import annotations

from typing import NamedTuple

from vgdcore.formats.pictures.blobs import Blob, blobs_of, mask_of
from vgdcore.formats.pictures.inks import Inking
from vgdcore.formats.pictures.mask import Mask, Rect
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job

_LONGEST = 2.6
_MARKERS_ACROSS = 5
_NARROWEST_CORRIDOR_WITH_FIGURES = 12


class Marker(NamedTuple):
    """`colour` is the name of its main hue, if it has one."""

    colour: str
    box: Rect
    middle: Cell


def is_compact(blob: Blob, inking: Inking) -> bool:
    """Whether it has the size and the shape of a marker."""
    largest = max(inking.ink.width, inking.ink.height) // _MARKERS_ACROSS + 1
    largest = max(largest, min(inking.thickness, inking.corridor) + 2)
    return blob.size <= min(largest, _LONGEST * min(blob.box.sides))


def markers_of(spots: list[tuple[str, Blob]], inking: Inking) -> list[Marker]:
    """One marker for each figure, however many colours it has. Specks are left out."""
    markers: list[Marker] = []
    for colour, blob in sorted(spots, key=lambda spot: -spot[1].area):
        for number, marker in enumerate(markers):
            both = marker.box.joined(blob.box)
            is_near = marker.box.distance(blob.box) <= 2 * inking.soft + blob.size // 2
            is_a_fringe = 2 * blob.size < max(marker.box.sides)
            if is_near and (is_a_fringe or max(both.sides) <= inking.corridor > 3 * blob.size / 2):
                markers[number] = marker._replace(box=marker.box if is_a_fringe else both)
                break
        else:
            markers.append(Marker(colour, blob.box, blob.middle))
    largest = max((max(marker.box.sides) for marker in markers), default=0)
    least = max(min(largest, inking.corridor) / 4, 4 * inking.soft)
    return [marker for marker in markers if min(marker.box.sides) > least]


def without_legend(markers: list[Marker]) -> list[Marker]:
    """A legend repeats markers that stand elsewhere, one close beneath or beside the other."""

    def is_repeated(marker: Marker) -> bool:
        return any(other.colour == marker.colour for other in markers if other is not marker)

    def are_stacked(one: Marker, other: Marker) -> bool:
        size, (x, _), (other_x, _) = max(one.box.sides), one.box.centre, other.box.centre
        is_close = 3 * abs(x - other_x) <= size and 0 < one.box.distance(other.box) < 2 * size
        return one.colour != other.colour and is_close

    repeats = [marker for marker in markers if is_repeated(marker)]
    keys = [one for one in repeats if any(are_stacked(one, other) for other in repeats)]
    return [marker for marker in markers if marker not in keys]


def chequers_in(walls: Mask, inking: Inking) -> Job[list[Marker]]:
    """Chequered squares: patches, as wide as a corridor, in which corners touch all over."""
    corridor = inking.corridor
    if corridor < _NARROWEST_CORRIDOR_WITH_FIGURES:
        return []
    fine = (~walls - (~walls).wide_parts(corridor // 5)).wide_parts(corridor // 24)
    patches = fine.closed(corridor // 5).wide_parts(corridor // 5)
    markers = []
    for blob in (yield from blobs_of(patches)) if patches else ():
        box = blob.box
        if not (is_compact(blob, inking) and blob.size <= 2 * corridor):
            continue
        patch = walls.cropped(box)
        squares = patch.shrunk(inking.soft + 1).euler_number() + patch.pinches().area
        if squares >= 4 and box.area < 3 * patch.area < 2 * box.area:
            markers.append(Marker("", box, box.centre))
    return markers


def loose_ink(walls: Mask, box: Rect, reach: int) -> Job[Mask]:
    """The ink that touches a box, and ends within `reach` of it: a rim, a letter or a figure."""
    window = box.grown(reach + 1).within(walls.box)
    inner = Rect(0, 0, *window.sides)
    near = box.moved(-window.left, -window.top)
    part = walls.cropped(window)
    loose = [
        blob
        for blob in (yield from blobs_of(part.without_pinches()))
        if inner.surrounds(blob.box)
        and blob.box.distance(near) <= 0
        and 4 * blob.area < 3 * max(blob.box.area, box.area)
    ]
    return walls.placed(mask_of(loose, part), window) & walls
