"""Decompression that stops at the size which the file itself claims."""

from __future__ import annotations

import zlib

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def inflate(data: bytes, size: int) -> bytes | None:
    """The `size` bytes that `data` holds, or None if it is damaged or holds more or fewer."""
    stream = zlib.decompressobj(_ZLIB_OR_GZIP)
    try:
        content = stream.decompress(data, size + 1)
    except zlib.error:
        return None
    return content if len(content) == size and stream.eof and not stream.unused_data else None
