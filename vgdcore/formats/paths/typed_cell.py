"""A cell as people type it."""

from __future__ import annotations

import re

from vgdcore.errors import EndpointError
from vgdcore.grid import Cell

_PAIR = r"(-?[0-9]{1,18})(?:\s*[,;]\s*|\s+)(-?[0-9]{1,18})"


def parse_cell(text: str) -> Cell:
    """Read `12,7`, with a semicolon or a space for the comma, and with or without brackets."""
    found = re.fullmatch(_PAIR, text.strip().strip("([]) \t"))
    if found is None:
        raise EndpointError("Write a cell as x,y, such as 12,7, not “{text}”.", text=text[:40])
    return int(found[1]), int(found[2])
