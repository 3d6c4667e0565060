"""All that is drawn in other colours than the floor's and the walls', sorted by its purpose."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from vgdcore.formats.pictures.blobs import Blob, blobs_of
from vgdcore.formats.pictures.coats import Coat, coats_of
from vgdcore.formats.pictures.inks import Inking
from vgdcore.formats.pictures.markers import Marker, markers_of, without_legend
from vgdcore.formats.pictures.mask import LARGE_PART, Mask
from vgdcore.formats.pictures.outer_wall import MOST_EDGES
from vgdcore.formats.pictures.paint_judge import PaintJudge, SortedCoat
from vgdcore.formats.pictures.prepared import Prepared
from vgdcore.formats.pictures.schemes import Scheme
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job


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

    def union(masks: Iterable[Mask]) -> Mask:
        return Mask.union([nothing, *masks])

    coats = list(coats_of(prepared, scheme, inking))
    if inking.is_motley:
        wide = inking.ink.without_border().wide_parts(inking.thickness)
        coats = [coat._replace(pixels=coat.pixels & wide) for coat in coats]
    coats = [coat for coat in coats if 0 < coat.pixels.edge_length() < MOST_EDGES]
    vivid = union(coat.pixels for coat in coats if coat.hue)
    patches = []
    for coat in coats:
        # A letter written on a marker may cut it up.
        patches.append((yield from blobs_of(coat.pixels.closed(soft).without_pinches())))
    judges = [
        PaintJudge(coat, each, inking, ~inking.ink | vivid - coat.pixels)
        for coat, each in zip(coats, patches, strict=True)
    ]
    spots = _without_patches([(judge.coat, judge.lone_spots()) for judge in judges])
    markers = without_legend(markers_of(spots, inking))
    floor = union(nothing.filled(marker.box) for marker in markers) | nothing.with_pixels(ends)
    # A trail leads to an end, and the cells that a search has seen lie along the trail.
    for _ in range(2):
        sorts = [judge.sorted(floor) for judge in judges]
        floor |= union(each.floor for each in sorts)
    sorts = _without_bricks(sorts)
    if not _has_inner_walls(scheme, union(each.floor | each.spots for each in sorts)):
        # The walls' colour is only a frame's, so the true walls may be among the paint.
        sorts = [each.in_doubt() if each.floor else each for each in sorts]
    free = union(each.floor | each.spots for each in sorts)
    scenery = union(each.scenery for each in sorts)
    # Where two paints meet, they blend into a colour that is neither, and is not pure.
    unblended = union(coat.pixels for coat in coats if coat.is_pure) | scheme.wall_area - vivid
    free |= (free | ~inking.ink).closed(soft) & free.grown(soft) - unblended
    markers = [marker for marker in markers if _is_on(marker, free, scenery, soft)]
    return Paintwork(markers, free, [each.doubtful for each in sorts if each.doubtful], scenery)


def _without_patches(coats: list[tuple[Coat, list[Blob]]]) -> list[tuple[Coat, Blob]]:
    """Beside two colours with one like spot each, patches of many sizes are a search's cells."""
    lone = [spots[0] for _, spots in coats if len(spots) == 1]
    if len(lone) == 2 and lone[0].box.sides == lone[1].box.sides:
        coats = [(coat, spots) for coat, spots in coats if not _are_patches(spots, lone[0])]
    return [(coat, spot) for coat, spots in coats for spot in spots]


def _are_patches(spots: list[Blob], marker: Blob) -> bool:
    sizes = {spot.area for spot in spots}
    return len(sizes) > 2 and max(sizes) > 2 * marker.area


def _without_bricks(sorts: list[SortedCoat]) -> list[SortedCoat]:
    """Markers and a trail fill little. Several colours that each fill much may all be walls."""
    large = [
        each for each in sorts if (each.floor | each.spots).area > LARGE_PART * each.floor.box.area
    ]
    if len(large) < 3:
        return sorts
    return [each.in_doubt() if each in large else each for each in sorts]


def _has_inner_walls(scheme: Scheme, paint: Mask) -> bool:
    """Whether more of the walls' colour lies amid the floor than the paint's edges explain."""
    if not paint:
        return True
    inner = scheme.wall_area & (scheme.floor_area | paint).hull() - paint
    return 10 * inner.area > paint.edge_length()


def _is_on(marker: Marker, free: Mask, scenery: Mask, soft: int) -> bool:
    """Whether it is free, and is no button in a title bar."""
    around = marker.box.grown(soft + 2)
    is_in_scenery = 2 * scenery.cropped(around).area >= around.area - marker.box.area
    return 8 * free.cropped(marker.box).area > marker.box.area and not is_in_scenery
