"""The GIF file format, by the standard library alone: the page has no imaging library."""

from __future__ import annotations

import re
import struct
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from math import dist

from vgdcore.formats.codecs.own_pictures import GIF_LABEL

# A pixel of a frame that leaves the one before showing.
UNCHANGED = 0

_CLEAR, _END, _MAX_CODES = 256, 257, 4096
_UNCHANGED_RUN = re.compile(b"\0+")
_LOOP_FOR_EVER = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
TRAILER = b";"


def indexed(pictures: Sequence[bytes | bytearray]) -> tuple[bytes, list[bytes]]:
    """A palette of the commonest colours in some RGB pictures, and each with a byte a pixel."""
    views = []
    for picture in pictures:
        padded = bytearray(len(picture) // 3 * 4)
        for channel in range(3):
            padded[channel::4] = picture[channel::3]
        views.append(memoryview(padded).cast("I"))
    counts: Counter[int] = Counter()
    for view in views:
        counts.update(view)
    colours = {number: struct.pack("I", number)[:3] for number, _ in counts.most_common()}
    palette = [tuple(colour) for colour in colours.values()][:255]
    places = {colour: place for place, colour in enumerate(palette, 1)}
    nearest = {
        number: places.get(tuple(colour)) or places[min(palette, key=partial(dist, tuple(colour)))]
        for number, colour in colours.items()
    }
    table = bytes(3) + b"".join(map(bytes, palette))
    return table.ljust(3 * 256, b"\0"), [bytes(map(nearest.__getitem__, view)) for view in views]


def header(width: int, height: int, palette: bytes) -> bytes:
    """The beginning of an animation of ours."""
    screen = struct.pack("<HHBBB", width, height, 0xF7, 0, 0)
    return b"GIF89a" + screen + palette + _LOOP_FOR_EVER + GIF_LABEL


def frame(pixels: bytes | bytearray, width: int, hundredths: int) -> bytes:
    """A frame of the pixels that change, which is held for that part of a second."""
    top = min(len(pixels) - len(pixels.lstrip(b"\0")), len(pixels) - 1) // width
    bottom = max(top, (len(pixels.rstrip(b"\0")) - 1) // width) + 1
    data = _packed(_lzw(pixels[top * width : bottom * width]))
    blocks = (data[at : at + 255] for at in range(0, len(data), 255))
    return (
        struct.pack("<4sHBB", b"\x21\xf9\x04\x05", hundredths, UNCHANGED, 0)
        + struct.pack("<cHHHHBB", b",", 0, top, width, bottom - top, 0, 8)
        + b"".join(bytes([len(block)]) + block for block in blocks)
        + b"\0"
    )


def _lzw(data: bytes | bytearray) -> Iterator[int]:
    at, size = 0, len(data)
    while at < size:
        yield _CLEAR
        table: dict[int, int] = {}
        # The codes of 1, 2, 3... unchanged pixels. Most of a frame is those, and is leapt over.
        runs = [UNCHANGED]
        for unused in range(_END + 1, _MAX_CODES):
            if run := _UNCHANGED_RUN.match(data, at, at + len(runs)):
                code, at = runs[run.end() - at - 1], run.end()
            else:
                code, at = data[at], at + 1
            while at < size and (longer := table.get(code << 8 | data[at])):
                code, at = longer, at + 1
            yield code
            if at == size:
                break
            table[code << 8 | data[at]] = unused
            if code == runs[-1] and data[at] == UNCHANGED:
                runs.append(unused)
    yield _END


def _packed(codes: Iterator[int]) -> bytearray:
    """The codes as bytes. Each has as many bits as the greatest that could stand there."""
    data, pending, bits, greatest = bytearray(), 0, 0, _END
    for code in codes:
        pending |= code << bits
        bits += greatest.bit_length()
        greatest = _END if code == _CLEAR else greatest + 1
        while bits >= 8:
            data.append(pending & 255)
            pending, bits = pending >> 8, bits - 8
    if bits:
        data.append(pending)
    return data
