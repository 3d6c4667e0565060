"""A window's title bar, whose buttons would pass for markers, and whose ground for a way round."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median_low

from vgdcore.formats.pictures.blobs import Blob, blobs_of
from vgdcore.formats.pictures.channels import FLAT, Channels
from vgdcore.formats.pictures.mask import Mask, rows_of
from vgdcore.formats.pictures.pixel_box import PixelBox
from vgdcore.messages.jobs import Job

_HIGHEST_BAR = 70
_BUTTON_SIZES = range(6, 33)
_SHORTEST_TITLE = 3
_STANDS_OUT = 3 * FLAT


def title_bar(channels: Channels) -> Job[Mask]:
    """The band along the top that has buttons and a title, with blank rows above and below."""
    width, height = channels.width, min(_HIGHEST_BAR, channels.height // 4)
    if height < 2 * _BUTTON_SIZES.start:
        return channels.nothing
    planes = [rows_of(plane[: width * height], width) for plane in channels.planes]
    # A bar may be shaded from top to bottom.
    grounds = [[median_low(row[:: width // 100 + 1]) for row in rows] for rows in planes]
    marks = Mask.union(map(_marks, planes, grounds)).without_pinches()
    # Only a frame or a rounded corner reaches into a blank row.
    are_blank = [not row[width // 30 : -width // 30].strip(b"0") for row in marks.rows()]
    if sum(are_blank) < _BUTTON_SIZES.start:
        return channels.nothing
    for button in _outer_buttons((yield from blobs_of(marks)), width):
        level = button.centre[1]
        if not (any(are_blank[level // 3 : button.top]) and any(are_blank[level : 2 * level])):
            continue
        lowest = min(5 * level // 2, height)
        for y in range(are_blank.index(True, level) + 1, lowest):
            if not are_blank[y] or any(abs(each[y] - each[y - 1]) > FLAT for each in grounds):
                return channels.nothing.filled(PixelBox(0, 0, width, y))
        return channels.nothing.filled(PixelBox(0, 0, width, 2 * level))
    return channels.nothing


def _marks(rows: list[bytes], grounds: list[int]) -> Mask:
    tables = {
        ground: bytes(b"01"[abs(own - ground) > _STANDS_OUT] for own in range(256))
        for ground in set(grounds)
    }
    return Mask.from_rows(
        [row.translate(tables[at]) for row, at in zip(rows, grounds, strict=True)]
    )


def _outer_buttons(blobs: list[Blob], width: int) -> Iterator[PixelBox]:
    """Each square mark near an end that is one of two or three, in line with a title far off."""
    blobs = [blob for blob in blobs if blob.size >= _BUTTON_SIZES.start]
    for button in (blob for blob in blobs if 3 * min(blob.box.sides) > 2 * blob.size):
        (x, y), size = button.box.centre, button.size
        if size not in _BUTTON_SIZES or min(x, width - x) > 3 * size:
            continue
        in_line = [blob for blob in blobs if 2 * abs(blob.box.centre[1] - y) <= size]
        letters = [blob for blob in in_line if 4 * blob.area < 3 * blob.box.area]
        above = [blob for blob in blobs if blob.box.bottom < button.box.top]
        if len(letters) < _SHORTEST_TITLE or len(above) >= _SHORTEST_TITLE:
            continue
        _, step, *others = sorted(abs(blob.box.centre[0] - x) for blob in in_line)
        has_a_fourth = any(2 * step + size < other < 3 * step + size for other in others)
        if size <= step <= 5 * size and others[-1] > 3 * step and not has_a_fourth:
            yield button.box
