"""From a picture file's bytes to its pixels, and on to its maze."""

from __future__ import annotations

from itertools import count
from weakref import WeakValueDictionary

from vgdcore.formats.codecs.decoders import decode_picture
from vgdcore.formats.codecs.netpbm import is_netpbm, read_netpbm
from vgdcore.formats.codecs.picture_header import needs_decoding
from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.options import ReadOptions, check_size
from vgdcore.formats.pictures.proposals import read_walls
from vgdcore.formats.pictures.shade_costs import read_costs
from vgdcore.formats.reading import Reading
from vgdcore.messages.jobs import Job, Progress, reported_as

_USUAL_STEPS = 12
# Each rival reads the file again, while the first reading still holds its picture.
_DECODED: WeakValueDictionary[tuple[bytes, int], Picture] = WeakValueDictionary()


def is_picture(data: bytes) -> bool:
    """Whether the bytes are a picture, other than one of ours that carries its own maze."""
    return needs_decoding(data) or is_netpbm(data)


def pixels_of(data: bytes | Picture, max_cells: int) -> Picture:
    if isinstance(data, Picture):
        check_size(data.width, data.height, max_cells)
        return data
    decode = read_netpbm if is_netpbm(data) else decode_picture
    picture = _DECODED[data, max_cells] = _DECODED.get((data, max_cells)) or decode(data, max_cells)
    return picture


def read_picture(data: bytes | Picture, options: ReadOptions) -> Job[Reading]:
    picture = pixels_of(data, options.max_cells)
    yield Progress(0, 1)
    if options.costs:
        return read_costs(picture, options)
    steps = count(1)
    # How many views will be tried is not known, so each pause brings the end a little nearer.
    job = read_walls(picture, options)
    return (
        yield from reported_as(job, lambda _: Progress(done := next(steps), done + _USUAL_STEPS))
    )
