"""What a picture's header claims, so that a huge one is refused before it is decoded."""

from __future__ import annotations

import re
import struct

from vgdcore.errors import FormatError
from vgdcore.formats.codecs.png import SIGNATURE, embedded_document
from vgdcore.formats.options import MAX_CELLS, check_size

_SIGNATURES = {
    "PNG": re.compile(re.escape(SIGNATURE)),
    "JPEG": re.compile(rb"\xff\xd8\xff"),
    "GIF": re.compile(rb"GIF8[79]a"),
    "BMP": re.compile(rb"BM.{12}[\x0c\x10\x28\x34\x38\x40\x6c\x7c]\0\0\0", re.DOTALL),
    "WEBP": re.compile(rb"RIFF....WEBP", re.DOTALL),
    "SVG": re.compile(
        rb"(?:\xef\xbb\xbf)?\s*(?:(?:<\?[^>]*>|<!--(?:[^-]|-(?!->))*-->"
        rb"|<!DOCTYPE[^>\[]*(?:\[[^\]]*\]\s*)?>)\s*)*<(?:svg:)?svg[\s>]"
    ),
}
_JPEG_MARKER = re.compile(rb"\xff([^\0\xff])")
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_OLD_BMP_HEADER = 12


def picture_kind(data: bytes) -> str | None:
    return next((kind for kind, start in _SIGNATURES.items() if start.match(data)), None)


def needs_decoding(data: bytes) -> bool:
    """Whether the bytes are a picture that a library or a browser must decode before it is read.

    >>> needs_decoding(b"GIF89a\\x20\\0\\x10\\0"), needs_decoding(b"S.#\\n..E")
    (True, False)
    """
    return picture_kind(data) is not None and embedded_document(data) is None


def picture_size(data: bytes, max_cells: int = MAX_CELLS) -> tuple[int, int]:
    """The width and height that a picture's header claims. Past the limit, a LimitError.

    >>> picture_size(b'<svg width="320" height="160"/>')
    (320, 160)
    """
    if picture_kind(data) == "SVG":
        from vgdcore.formats.codecs.standalone_svg import standalone_svg

        return standalone_svg(data, max_cells)[1:]
    try:
        width, height = _claimed_size(data)
    except struct.error:
        width = height = 0
    if width < 1 or height < 1:
        raise damaged_picture()
    check_size(width, height, max_cells)
    return width, height


def damaged_picture() -> FormatError:
    return FormatError("This picture is cut short or damaged.")


def _claimed_size(data: bytes) -> tuple[int, ...]:
    match picture_kind(data):
        case "PNG" if data[12:16] == b"IHDR":
            return struct.unpack_from(">II", data, 16)
        case "GIF":
            return _gif_size(data)
        case "WEBP":
            return _webp_size(data)
        case "BMP":
            layout = "<HH" if data[14] == _OLD_BMP_HEADER else "<ii"
            width, height = struct.unpack_from(layout, data, 18)
            return width, abs(height)
        case "JPEG":
            at = 2
            while marker := _JPEG_MARKER.search(data, at):
                if marker[1][0] in _JPEG_FRAMES:
                    return struct.unpack_from(">HH", data, marker.end() + 3)[::-1]
                at = marker.end() + struct.unpack_from(">H", data, marker.end())[0]
    return 0, 0


def _gif_size(data: bytes) -> tuple[int, int]:
    """Decoders grow a GIF to hold its first frame, so that frame's claim counts too."""
    width, height, flags = struct.unpack_from("<HHB", data, 6)
    at = 13 + (6 << (flags & 7) if flags & 0x80 else 0)
    while data[at : at + 1] == b"!":
        at += 2
        while block := struct.unpack_from("B", data, at)[0]:
            at += block + 1
        at += 1
    start, left, top, frame_width, frame_height = struct.unpack_from("<cHHHH", data, at)
    if start != b",":
        return 0, 0
    return max(width, left + frame_width), max(height, top + frame_height)


def _webp_size(data: bytes) -> tuple[int, int]:
    match data[12:16]:
        case b"VP8 ":
            width, height = struct.unpack_from("<HH", data, 26)
            return width & 0x3FFF, height & 0x3FFF
        case b"VP8L":
            (bits,) = struct.unpack_from("<I", data, 21)
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"VP8X":
            width, height = struct.unpack_from("3s3s", data, 24)
            return int.from_bytes(width, "little") + 1, int.from_bytes(height, "little") + 1
    return 0, 0
