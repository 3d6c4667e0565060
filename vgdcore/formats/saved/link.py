"""The share link: `v1.`, `v2.` or `v3.`, then one zlib stream in URL-safe base64.

The stream holds a line of JSON and the packed cells. Its checksum shows a cut or damaged link.
"""

from __future__ import annotations

import json
import re
import zlib
from base64 import b64decode, urlsafe_b64encode
from urllib.parse import unquote

from vgdcore.errors import FormatError, LimitError
from vgdcore.formats.codecs.inflating import inflate
from vgdcore.formats.options import MAX_CELLS
from vgdcore.formats.saved.link_in_text import find_link
from vgdcore.formats.saved.packing import (
    VERSIONS,
    pack_maze,
    packed_size,
    unpack_maze,
)
from vgdcore.maze import Maze

MAX_LINK_LENGTH = 32_000

_MAX_FIELDS_BYTES = 1024
_PIECE = 1 << 16


def to_link(maze: Maze) -> str:
    """The fragment of a share link, without its `#`. A maze too large for one is a LimitError.

    >>> vgd.to_link(vgd.loads("S.E"))
    'v1...'
    """
    version, fields, packed = pack_maze(maze)
    content = f"{json.dumps(fields, separators=(',', ':'))}\n".encode() + packed
    prefix = f"v{version}."
    room = (MAX_LINK_LENGTH - len(prefix)) * 3 // 4
    stream, compressed = zlib.compressobj(9), b""
    # In pieces, so that a huge maze is refused after its first few.
    for at in range(0, len(content), _PIECE):
        compressed += stream.compress(content[at : at + _PIECE])
        if len(compressed) > room:
            break
    compressed += stream.flush()
    if len(compressed) > room:
        raise LimitError(
            "This maze doesn't fit in a link of {limit:,} characters. Share it as a file instead.",
            limit=MAX_LINK_LENGTH,
        )
    return prefix + urlsafe_b64encode(compressed).decode().rstrip("=")


def from_link(fragment: str, max_cells: int = MAX_CELLS) -> Maze:
    """The maze in a share link: the URL, its fragment alone, or a sentence or HTML that has it.

    >>> vgd.from_link("https://example.org/#" + vgd.to_link(vgd.loads("S.E"))).goal
    (2, 0)
    """
    fragment = (find_link(fragment) or fragment).rpartition("#")[2].partition("?")[0]
    # Mail programs wrap long lines, and some chat programs percent-encode.
    version, _, payload = "".join(unquote(fragment).split()).partition(".")
    if version not in [f"v{known}" for known in VERSIONS]:
        if not re.fullmatch("v[0-9]{1,6}", version):
            raise _damaged()
        raise FormatError(
            "This link has format version {found}, and only versions up to {known} can be read. "
            "A newer VGD Maze may open it.",
            found=version[1:],
            known=VERSIONS[-1],
        )
    try:
        # Words after the link may leave one letter over, which is no base64.
        compressed = b64decode(payload[: -1 if len(payload) % 4 == 1 else None] + "==", b"-_")
        line, newline, _ = (
            zlib.decompressobj().decompress(compressed, _MAX_FIELDS_BYTES).partition(b"\n")
        )
        fields = json.loads(line)
    except (ValueError, zlib.error, RecursionError):
        raise _damaged() from None
    if not newline or not isinstance(fields, dict):
        raise _damaged()
    try:
        size = packed_size(fields, int(version[1:]), max_cells)
    except FormatError:
        raise _damaged() from None
    content = inflate(compressed, len(line) + 1 + size, may_go_on=True)
    if content is None:
        raise _damaged()
    return unpack_maze(fields, int(version[1:]), content[-size:])


def _damaged() -> FormatError:
    return FormatError("This link is cut short or damaged. Ask for it again, or for the file.")
