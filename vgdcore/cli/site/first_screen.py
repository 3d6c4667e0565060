"""The solved maze that a first visit shows while Python is still loading."""

from __future__ import annotations

from vgdcore.drawing.inline_svg import inline_svg
from vgdcore.generators.first_example import OPENING
from vgdcore.search.solvers import shortest_path

OPENING_SEED = 7


def opening_fields() -> dict[str, str]:
    """Values for the page's template. Its stylesheet colours the picture, light or dark."""
    maze = OPENING.build()
    route = shortest_path(maze.grid, maze.start, maze.goal)
    picture = inline_svg(maze, route.path, side=800)
    return {"picture": picture, "length": str(route.length), "seed": str(OPENING_SEED)}
