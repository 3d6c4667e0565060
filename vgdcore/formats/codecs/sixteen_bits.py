"""Decoders disagree about a PNG of 16 bits a sample, so they are all handed one of 8.

A PNG's filters never mix a sample's high byte with a low one. So the low bytes can be dropped
from the filtered rows as they are, and nothing needs decoding here.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator

from vgdcore.formats.codecs.picture_header import damaged_picture, picture_kind, picture_size
from vgdcore.formats.codecs.png import SIGNATURE, chunk
from vgdcore.formats.codecs.standalone_svg import standalone_svg
from vgdcore.formats.options import MAX_CELLS

_CHANNELS = {0: 1, 2: 3, 4: 2, 6: 4}
# The first column and row of each pass over the picture, and the steps between them.
_ONE_PASS = [(0, 0, 1, 1)]
_INTERLACED = [
    *[(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4)],
    *[(0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)],
]


def for_decoder(data: bytes, max_cells: int = MAX_CELLS) -> bytes:
    """The bytes that a library or a browser should decode in place of this picture's own."""
    if picture_kind(data) == "SVG":
        return standalone_svg(data, max_cells)[0]
    width, height = picture_size(data, max_cells)
    if picture_kind(data) != "PNG" or data[24:25] != b"\x10":
        return data
    header = data[16:29]
    if len(header) < 13 or header[9] not in _CHANNELS:
        raise damaged_picture()
    chunks = list(_chunks(data))
    passes = [
        (1 + 2 * _CHANNELS[header[9]] * len(range(x, width, across)), len(range(y, height, down)))
        for x, y, across, down in (_INTERLACED if header[12] else _ONE_PASS)
        if x < width
    ]
    size = sum(length * count for length, count in passes)
    try:
        packed = b"".join(content for name, content in chunks if name == b"IDAT")
        rows = zlib.decompressobj().decompress(packed, size)
    except zlib.error:
        raise damaged_picture() from None
    if len(rows) < size:
        raise damaged_picture()
    narrowed, at = bytearray(), 0
    for length, count in passes:
        for _ in range(count):
            narrowed.append(rows[at])
            narrowed += rows[at + 1 : at + length : 2]
            at += length
    pieces = [SIGNATURE, chunk(b"IHDR", header[:8] + b"\x08" + header[9:])]
    for name, content in chunks:
        if name == b"tRNS":
            pieces.append(chunk(name, b"".join(bytes([0, high]) for high in content[:6:2])))
        elif name == b"eXIf":
            pieces.append(chunk(name, content))
    return b"".join([*pieces, chunk(b"IDAT", zlib.compress(narrowed, 0)), chunk(b"IEND", b"")])


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(SIGNATURE)
    while at + 8 <= len(data):
        end = at + 8 + int.from_bytes(data[at : at + 4], "big")
        yield data[at + 4 : at + 8], data[at + 8 : end]
        at = end + 4
