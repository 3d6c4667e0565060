"""The evidence that “no path” needs: few mazes have none, so more often a wall is misread."""

from __future__ import annotations

from vgdcore.formats.pictures.blobs import blobs_of
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.sorted_pixels import SortedPixels
from vgdcore.grid import Cell
from vgdcore.messages.jobs import Job

_MOST_POCKETS = 3


def stout_walls(pixels: SortedPixels, ends: list[Cell]) -> Mask:
    """The lines that are as thick as the rest, and are no figure drawn on an end."""
    lines, inking = pixels.lines, pixels.inking
    return inking.solid(lines) - lines.with_pixels(ends).grown(inking.corridor // 3)


def is_cut_up(walls: Mask, ends: list[Cell], corridor: int) -> Job[bool]:
    """Whether much of the floor is in stretches that neither end reaches, as under bridges."""
    parts = [part for part in (yield from blobs_of(~walls)) if part.area > corridor**2]
    reached = [part for part in parts if any(end in part for end in ends)]
    pockets = [part for part in parts if part not in reached]
    lost, kept = (sum(part.area for part in each) for each in (pockets, reached))
    return len(pockets) > _MOST_POCKETS and 4 * lost > kept
