"""What the page calls each reading option, in the order of the preview's fields."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import vgdcore as vgd

if TYPE_CHECKING:
    from vgdcore.formats.reading import Rival

OPTION_NAMES = {
    "walls": vgd.Message("Which of these are walls"),
    "layer": vgd.Message("Layer"),
    "tile_property": vgd.Message("Tile property"),
    "threshold": vgd.Message("Darker than this is a wall"),
    "cell_size": vgd.Message("Pixels a cell"),
    "unknown": vgd.Message("Unknown cells"),
    "separator": vgd.Message("Between cells"),
    "first_line": vgd.Message("First line of the grid"),
    "last_line": vgd.Message("Last line of the grid"),
    "margins": vgd.Message("Blanks around the maze"),
    "pad": vgd.Message("Fill short rows with"),
    "blank_lines": vgd.Message("Blank lines"),
    "start": vgd.Message("Start"),
    "goal": vgd.Message("Goal"),
    "wall_at": vgd.Message("Wall"),
    "floor_at": vgd.Message("Floor"),
    "start_at": vgd.Message("Start"),
    "goal_at": vgd.Message("Goal"),
    "costs": vgd.Message("Read values as costs"),
    "seal": vgd.Message("Keep the route inside the outer wall"),
    "invert": vgd.Message("Invert walls"),
    "transpose": vgd.Message("Swap rows and columns"),
}


def rival_caption(rival: Rival, rivals: Sequence[Rival]) -> list[str]:
    """The reader's words for it, and settings such as “Goal: (5, 2)” where words don't suffice."""
    alike = [each for each in rivals if each.words == rival.words]
    settings = [
        vgd.Message("{name}: {value}", name=OPTION_NAMES[option], value=value)
        for option, value in rival.changes.items()
        if any(each.changes.get(option) != value for each in alike)
        or (len(alike) == 1 and not rival.words)
    ]
    return [rival.words, *settings] if rival.words else [*settings]
