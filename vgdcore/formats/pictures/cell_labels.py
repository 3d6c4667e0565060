"""Numbers or letters in the cells of a maze, which a route would go round as if they were walls."""

from __future__ import annotations

from statistics import median_low

from vgdcore.formats.pictures.blobs import blobs_of, mask_of
from vgdcore.formats.pictures.channels import FLAT, Channels, Rgb
from vgdcore.formats.pictures.corridors import spacing
from vgdcore.formats.pictures.glyphs import lines_of
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.outer_wall import is_too_fine
from vgdcore.formats.pictures.ruling import even_steps
from vgdcore.messages.jobs import Job

_FEWEST_LABELS = 9
_LOWEST_LABEL = 5
_SOFT_EDGE = 2


def cell_labels(channels: Channels, paper: Rgb) -> Job[Mask]:
    """Loose characters of one height, if about one group stands in each cell between long lines."""
    ink = channels.contrast_with(paper).above(5 * FLAT)
    # Counting pieces is far quicker than tracing them, but each hole would cancel one.
    if is_too_fine(ink) or ink.closed(_SOFT_EDGE).euler_number() < _FEWEST_LABELS:
        return channels.nothing
    blobs = yield from blobs_of(ink.without_pinches())
    # A pillar, a dot or a dash is more solid than a character.
    strokes = [blob for blob in blobs if 4 * blob.area < 3 * blob.box.area]
    height = median_low([blob.box.sides[1] for blob in strokes] or [0])
    alike = [blob for blob in strokes if 5 * abs(blob.box.sides[1] - height) <= height]
    if height < _LOWEST_LABEL or len(alike) < _FEWEST_LABELS:
        return channels.nothing
    small = [blob for blob in blobs if 2 * abs(blob.box.sides[1] - height) < height]
    small = [blob for blob in small if blob.size < 2 * height]
    walls = ink - mask_of(small, ink)
    corridor, field = spacing(walls) or 0, walls.hull()
    # The characters of a typed maze may join along a row, but turn no corners.
    bent = sum(blob.area for blob in blobs if min(blob.box.sides) > corridor)
    if 2 * corridor < 3 * height or 2 * bent < walls.area:
        return channels.nothing
    labels = (ink - walls) & field
    groups, cells = labels.closed(height // 3).euler_number(), field.area / corridor**2
    rows = even_steps(lines_of(labels))
    if not (rows and 3 * abs(rows[1] - corridor) < corridor and cells / 2 < groups < 2 * cells):
        return channels.nothing
    return labels.grown(_SOFT_EDGE) - walls.grown(1)
