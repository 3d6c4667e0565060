"""PNG's chunks, by the standard library alone: the page has no imaging library."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Sequence

SIGNATURE = b"\x89PNG\r\n\x1a\n"

# The last capital means "unsafe to copy": an editor that changes the pixels must drop the chunk.
_DOCUMENT_CHUNK = b"vgDM"
AFTER_HEADER = 33
_PALETTE = 3
# PNG's colour types, by the number of bytes in a pixel.
_COLOUR_TYPES = {3: 2, 4: 6}
_QUICK_COMPRESSION_BYTES = 20_000_000


def pixels_png(pixels: bytes | bytearray, width: int, height: int, document: str = "") -> bytes:
    """RGB or RGBA pixels as a file, which may carry one of our JSON documents."""
    extra = chunk(_DOCUMENT_CHUNK, document.encode()) if document else b""
    return _encode(width, height, _COLOUR_TYPES[len(pixels) // (width * height)], extra, pixels)


def palette_png(codes: bytes, width: int, colours: Sequence[bytes]) -> bytes:
    """One byte a pixel as a file. Each byte is the place of an RGBA colour."""
    palette = chunk(b"PLTE", b"".join(colour[:3] for colour in colours))
    opacities = chunk(b"tRNS", bytes(colour[3] for colour in colours))
    return _encode(width, len(codes) // width, _PALETTE, palette + opacities, codes)


def embedded_document(data: bytes) -> bytes | None:
    """The JSON document inside a picture that `to_png` made."""
    start = AFTER_HEADER + 8
    if not data.startswith(SIGNATURE) or data[start - 4 : start] != _DOCUMENT_CHUNK:
        return None
    return data[start : start + int.from_bytes(data[start - 8 : start - 4], "big")]


def _encode(width: int, height: int, kind: int, extra: bytes, pixels: bytes | bytearray) -> bytes:
    stride, view = len(pixels) // height, memoryview(pixels)
    stream = zlib.compressobj(1 if len(pixels) > _QUICK_COMPRESSION_BYTES else 6)
    rows = [stream.compress(b"\0" + view[at : at + stride]) for at in range(0, len(view), stride)]
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, kind, 0, 0, 0))
    data = chunk(b"IDAT", b"".join(rows) + stream.flush())
    return SIGNATURE + header + extra + data + chunk(b"IEND", b"")


def chunk(name: bytes, content: bytes) -> bytes:
    checksum = zlib.crc32(content, zlib.crc32(name))
    return len(content).to_bytes(4, "big") + name + content + checksum.to_bytes(4, "big")
