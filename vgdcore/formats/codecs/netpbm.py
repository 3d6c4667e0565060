"""PBM, PGM and PPM, which ROS and small programs write, and browsers can't decode."""

from __future__ import annotations

import re
import sys
from array import array

from vgdcore.errors import FormatError
from vgdcore.formats.codecs.picture_header import damaged_picture
from vgdcore.formats.codecs.pixels import Picture
from vgdcore.formats.options import check_size

_NUMBER = rb"(?:\s|#[^\r\n]*[\r\n])+([0-9]{1,18})"
_HEADER_END = rb"(?:#[^\r\n]*)?\s"
_BITMAP_HEADER = re.compile(rb"P([14])" + _NUMBER * 2 + _HEADER_END)
_SHADED_HEADER = re.compile(rb"P([2356])" + _NUMBER * 3 + _HEADER_END)
_COMMENT = re.compile(rb"#[^\r\n]*")
_MAX_HEADER_BYTES = 1 << 16
_MAX_SHADE = 65535
_ONE_IS_BLACK = bytes.maketrans(b"01", b"\xff\0")


def is_netpbm(data: bytes) -> bool:
    """The whole header must be there, as `P1` alone may be the title of a typed maze."""
    return _header(data) is not None or re.match(rb"P[256]\s+[#0-9]|P[256]\s*\Z", data) is not None


def read_netpbm(data: bytes, max_cells: int) -> Picture:
    header = _header(data)
    if header is None:
        raise damaged_picture()
    kind, width, height, *rest = map(int, header.groups())
    check_size(width, height, max_cells)
    channels = 3 if kind in (3, 6) else 1
    body, count = data[header.end() :], width * height * channels
    white = rest[0] if rest else 1
    if kind > 3:
        size = (width + 7) // 8 * height if kind == 4 else count * (2 if white > 255 else 1)
        # A header saved with CRLF leaves its last LF before the pixels.
        body = body[1:] if header[0].endswith(b"\r") and len(body) == size + 1 else body[:size]
        if len(body) != size:
            raise _cut_short(kind, width, height)
    else:
        body = _COMMENT.sub(b"", body)
    try:
        values = _bits(body, kind, width) if kind in (1, 4) else _samples(body, kind, white)
    except (ValueError, IndexError):
        raise damaged_picture() from None
    if len(values) < count:
        raise _cut_short(kind, width, height)
    if len(values) > count:
        raise damaged_picture()
    rgba = bytearray(b"\xff") * (4 * width * height)
    for channel in range(3):
        rgba[channel::4] = values[channel % channels :: channels]
    return Picture(width, height, bytes(rgba))


def _cut_short(kind: int, width: int, height: int) -> FormatError:
    return FormatError(
        "This {kind} is cut short: it ends before the {width:,}×{height:,} pixels that its header "
        "promises. Copy or save it again.",
        kind=("PPM", "PBM", "PGM")[kind % 3],
        width=width,
        height=height,
    )


def _header(data: bytes) -> re.Match[bytes] | None:
    head = data[:_MAX_HEADER_BYTES]
    return _BITMAP_HEADER.match(head) or _SHADED_HEADER.match(head)


def _bits(body: bytes, kind: int, width: int) -> bytes:
    if kind == 1:
        digits = body.translate(None, b" \t\r\n\v\f")
        if digits.translate(None, b"01"):
            raise damaged_picture()
    else:
        padded = f"{int.from_bytes(body, 'big'):0{8 * len(body)}b}".encode()
        stride = (width + 7) // 8 * 8
        digits = b"".join(padded[at : at + width] for at in range(0, len(padded), stride))
    return digits.translate(_ONE_IS_BLACK)


def _samples(body: bytes, kind: int, white: int) -> bytes:
    if not 0 < white <= _MAX_SHADE:
        raise damaged_picture()
    shades = bytes((value * 255 + white // 2) // white for value in range(white + 1))
    if kind <= 3:
        if b"-" in body:
            raise damaged_picture()
        lines = map(bytes.split, body.splitlines())
        return b"".join(bytes(map(shades.__getitem__, map(int, words))) for words in lines)
    if white <= 255:
        return body.translate(shades.ljust(256, b"\xff"))
    samples = array("H", body)
    if sys.byteorder == "little":
        samples.byteswap()
    return bytes(map(shades.__getitem__, samples))
