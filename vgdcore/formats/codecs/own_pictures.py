"""The label inside a picture of ours that doesn't carry its maze, so that it isn't read as one."""

from __future__ import annotations

import re

from vgdcore.errors import FormatError
from vgdcore.formats.codecs.png import AFTER_HEADER, SIGNATURE, chunk

_WORDS = b"Only a picture of a maze, saved by VGD Maze"

# The last capital means "unsafe to copy": an editor that changes the pixels must drop the chunk.
_PNG_LABEL = chunk(b"vgDP", _WORDS)
GIF_LABEL = b"\x21\xfe" + bytes([len(_WORDS)]) + _WORDS + b"\0"
SVG_LABEL = f'data-vgd-maze="{_WORDS.decode()}"'

_HEAD_LENGTH = 1024
_LABELLED = re.compile(
    rb"%b.*%b|GIF89a.*%b|\s*<svg\b[^>]*%b"
    % tuple(map(re.escape, (SIGNATURE, _PNG_LABEL, GIF_LABEL, SVG_LABEL.encode()))),
    re.DOTALL,
)


def labelled_png(png: bytes) -> bytes:
    return png[:AFTER_HEADER] + _PNG_LABEL + png[AFTER_HEADER:]


def is_only_a_picture(data: bytes) -> bool:
    return _LABELLED.match(data, 0, _HEAD_LENGTH) is not None


def only_a_picture() -> FormatError:
    return FormatError(
        "This is only a picture of a maze: VGD Maze saved it to be looked at, and it doesn't hold "
        "the maze. Open the maze's own file or link, or a PNG picture of the whole maze."
    )
