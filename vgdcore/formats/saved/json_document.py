"""The JSON document: the one file format that holds everything about a maze."""

from __future__ import annotations

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import Any

from vgdcore.errors import FormatError
from vgdcore.formats.codecs.inflating import inflate
from vgdcore.formats.saved.packing import (
    VERSIONS,
    bad_field,
    pack_maze,
    packed_size,
    unpack_maze,
)
from vgdcore.maze import Maze

FORMAT = "vgd-maze"


def write_document(maze: Maze) -> str:
    version, held, packed = pack_maze(maze)
    # The quickest level, as the page saves a document after every edit.
    cells = b64encode(zlib.compress(packed, 1)).decode()
    fields = {"format": FORMAT, "version": version, **held, "cells": cells}
    members = ",\n".join(f'  "{name}": {json.dumps(value)}' for name, value in fields.items())
    return f"{{\n{members}\n}}\n"


def read_document(fields: Mapping[str, Any], max_cells: int) -> Maze:
    version = fields.get("version")
    if not isinstance(version, int):
        raise bad_field("version")
    if version not in VERSIONS:
        raise FormatError(
            "This document has format version {found}, and only versions up to {known} can be "
            "read. A newer VGD Maze may open it.",
            found=str(version)[:20],
            known=VERSIONS[-1],
        )
    size = packed_size(fields, version, max_cells)
    try:
        packed = inflate(b64decode(fields.get("cells", "")), size)
    except (TypeError, ValueError):
        packed = None
    if packed is None:
        raise FormatError("The document's cells are damaged, or don't match its width and height.")
    return unpack_maze(fields, version, packed)
