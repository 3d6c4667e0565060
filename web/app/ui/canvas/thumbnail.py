"""A small picture of a maze, for a list. It follows the theme by itself."""

from __future__ import annotations

from collections.abc import Sequence

import vgdcore as vgd
from app.ui.browser import dom
from vgdcore.drawing.sketch import sketch


def thumbnail(maze: vgd.Maze, path: Sequence[vgd.Cell] = ()) -> dom.Element:
    frame = dom.make("span", class_="thumbnail")
    frame.innerHTML = sketch(maze, path, boldness=2)  # numbers only: none of the user's text
    return frame
