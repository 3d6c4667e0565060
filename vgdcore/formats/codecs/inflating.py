"""Decompression that stops at the size which the file itself claims."""

from __future__ import annotations

import zlib

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def inflate(data: bytes, size: int, may_go_on: bool = False) -> bytes | None:
    """The `size` bytes that `data` holds, or None if it is damaged or holds more or fewer.

    With `may_go_on`, other data may follow the stream's end.
    """
    stream = zlib.decompressobj(_ZLIB_OR_GZIP)
    try:
        content = stream.decompress(data, size + 1)
    except zlib.error:
        return None
    has_ended = stream.eof and (may_go_on or not stream.unused_data)
    return content if len(content) == size and has_ended else None
