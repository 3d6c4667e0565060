"""Markers that are drawn in the walls' own ink: chequered flags, words, letters and dots."""

from __future__ import annotations

from functools import reduce
from itertools import pairwise, product
from math import pi

from vgdcore.formats.pictures.blobs import Blob, blobs_of, mask_of
from vgdcore.formats.pictures.inks import Inking
from vgdcore.formats.pictures.markers import Marker, is_compact
from vgdcore.formats.pictures.mask import NEARLY_ALL, Mask
from vgdcore.formats.pictures.outer_wall import is_too_fine
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.messages.jobs import Job

_NARROWEST_CORRIDOR_WITH_FIGURES = 12
_MOST_SQUARES_ACROSS = 8
_MOST_LETTERS = 20


def chequers_in(walls: Mask, inking: Inking) -> Job[list[Marker]]:
    """Chequered squares: patches, as wide as a corridor, in which corners touch all over."""
    corridor = inking.corridor
    if corridor < _NARROWEST_CORRIDOR_WITH_FIGURES:
        return []
    fine = (~walls - (~walls).wide_parts(corridor // 5)).wide_parts(corridor // 24)
    patches = fine.closed(corridor // 5).wide_parts(corridor // 5)
    markers = []
    for blob in (yield from blobs_of(patches)) if patches else ():
        if not is_compact(blob, inking):
            continue
        # It may fill its cell, or stand loose in it.
        loose = yield from loose_ink(walls, blob.box.grown(-corridor // 8), corridor // 2)
        box = loose.bounds() if loose else blob.box
        if _is_chequered(walls.cropped(box)):
            markers.append(Marker("", box, box.centre))
    return markers


def _is_chequered(patch: Mask) -> bool:
    """Whether a board of some size fits nearly all of it, a pixel or two off."""
    rows = patch.rows()
    for across, down in product(range(3, _MOST_SQUARES_ACROSS + 1), repeat=2):
        xs = [(2 * at + 1) * patch.width // (2 * across) for at in range(across)]
        ys = [(2 * at + 1) * patch.height // (2 * down) for at in range(down)]
        board = [[rows[y][x] for x in xs] for y in ys]
        pairs = [pair for line in (*board, *zip(*board, strict=True)) for pair in pairwise(line)]
        if across + down > 6 and 10 * sum(one == other for one, other in pairs) <= len(pairs):
            return True
    return False


def figures_in(walls: Mask, inside: Mask, corridor: int) -> Job[list[Marker]]:
    """Words, letters and dots: what stands loose in a maze, and is too small for a wall."""
    # Only whole pieces count, as a bit of a thin curve would pass for a letter.
    rows = inside.rows()
    blobs = yield from blobs_of(walls.without_pinches())
    blobs = [blob for blob in blobs if 2 * blob.count_in(rows) > blob.area]
    dots = [blob for blob in blobs if _is_a_dot(blob) and corridor < 2 * blob.size < 4 * corridor]
    if len(dots) == 2:
        return [Marker("", dot.box, dot.middle) for dot in dots]
    loose = [
        blob
        for blob in blobs
        if corridor < 4 * blob.size <= 6 * corridor and blob.area < blob.box.area
    ]
    if len(loose) > _MOST_LETTERS:
        return []
    words: list[list[Blob]] = []
    for blob in sorted(loose, key=lambda blob: blob.box.left):
        near = (word for word in words if 2 * word[-1].box.distance(blob.box) < blob.size)
        if word := next(near, None):
            word.append(blob)
        else:
            words.append([blob])
    words = [word for word in words if len(word) > 2 or max(each.size for each in word) < corridor]
    boxes = [reduce(PixelBox.joined, (blob.box for blob in word)) for word in words]
    return [Marker("", box, box.centre) for box in boxes if 4 * min(box.sides) > corridor]


def twin_of(marker: Marker, walls: Mask) -> Job[list[Marker]]:
    """The only loose dot as large as this marker, whose colour was too dull to tell."""
    width, height = marker.box.sides
    if width < _NARROWEST_CORRIDOR_WITH_FIGURES or is_too_fine(walls):
        return []
    twins = [
        blob
        for blob in (yield from blobs_of(walls))
        if max(abs(blob.box.sides[0] - width), abs(blob.box.sides[1] - height)) < width / 5
        and _is_a_dot(blob)
    ]
    return [Marker("dull", twins[0].box, twins[0].middle)] if len(twins) == 1 else []


def odd_cells(odd: Mask, inking: Inking) -> Job[list[Marker]]:
    """The blocks in an `odd` colour, if they are few and each is one cell."""
    odd = odd.wide_parts(inking.soft)
    if inking.has_thin_walls or not 0 < odd.area < 4 * max(inking.corridor, inking.thickness) ** 2:
        return []
    spots = [spot for spot in (yield from blobs_of(odd)) if 2 * spot.size > inking.corridor]
    are_cells = all(
        spot.size < 2 * min(spot.box.sides) and spot.area > NEARLY_ALL * spot.box.area
        for spot in spots
    )
    return [Marker("dull", spot.box, spot.middle) for spot in spots if are_cells]


def _is_a_dot(blob: Blob) -> bool:
    return abs(blob.area / blob.size**2 - pi / 4) < 0.1


def loose_ink(walls: Mask, box: PixelBox, reach: int) -> Job[Mask]:
    """The ink that touches a box, and ends within `reach` of it: a rim, a letter or a figure."""
    window = box.grown(reach + 1).within(walls.box)
    inner = PixelBox(0, 0, *window.sides)
    near = box.moved(-window.left, -window.top)
    part = walls.cropped(window)
    loose = [
        blob
        for blob in (yield from blobs_of(part.without_pinches()))
        if inner.surrounds(blob.box)
        and blob.box.distance(near) <= 0
        and 6 * blob.area < 5 * max(blob.box.area, box.area)
    ]
    return walls.placed(mask_of(loose, part), window) & walls
