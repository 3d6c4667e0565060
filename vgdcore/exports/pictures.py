"""A poster as a PNG or an SVG file, and a maze and its path as either."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from html import escape
from itertools import pairwise

from vgdcore.drawing.answer_scenes import answer_scene
from vgdcore.drawing.pixel_pen import PixelPen
from vgdcore.drawing.poster import SLIDE, Pane, Paper, Poster
from vgdcore.drawing.scene import FloorPlan, Overlay, Scene, Track
from vgdcore.drawing.svg_pen import SvgPen
from vgdcore.drawing.theme import SLIDE_THEME, Theme
from vgdcore.formats.codecs.own_pictures import SVG_LABEL
from vgdcore.formats.codecs.png import pixels_png
from vgdcore.formats.paths.reader import cells_of
from vgdcore.formats.saved.json_document import write_document
from vgdcore.grid import Cell
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.question.answer import Answer
from vgdcore.question.question import Question
from vgdcore.route import Route, Statistics


def to_png(
    maze: Maze, path: Sequence[Cell] = (), *, shortest: Sequence[Cell] | None = None
) -> bytes:
    """A picture for a slide: the maze, its ends, and the path with its exact length.

    Give `shortest` if an inexact search found the path. The picture then shows its excess.
    The file carries the maze, and so opens as it.

    >>> maze = vgd.loads("S.#\\n..E")
    >>> vgd.loads(vgd.to_png(maze, [(0, 0), (1, 0), (2, 1)])) == maze
    True
    """
    return png_of(poster_of(path_scene(maze, path, shortest)), maze)


def to_svg(maze: Maze, path: Sequence[Cell] = (), *, shortest: Sequence[Cell] | None = None) -> str:
    """The same picture as `to_png` gives, as SVG. It doesn't carry the maze.

    >>> "1 + √2 ≈ 2.414" in vgd.to_svg(vgd.loads("S.#\\n..E"), [(0, 0), (1, 0), (2, 1)])
    True
    """
    return svg_of(poster_of(path_scene(maze, path, shortest)))


def path_scene(maze: Maze, path: Sequence[Cell], shortest: Sequence[Cell] | None = None) -> Scene:
    """The scene of anyone's path. With `shortest`, it is an inexact search's."""
    if not (path := cells_of(path)):
        return Scene(FloorPlan.of(maze))
    if path[0] != maze.start or maze.goal is None:
        maze = replace(maze, start=path[0], goal=path[-1])
    if any(abs(x1 - x0) > 1 or abs(y1 - y0) > 1 for (x0, y0), (x1, y1) in pairwise(path)):
        return Scene(FloorPlan.of(maze), Overlay([Track.through(path)]))  # waypoints have no length

    def route(cells: list[Cell]) -> Route:
        return Route(maze.grid.path_cost(cells), cells, Statistics("auto"))

    best = None if shortest is None else route(cells_of(shortest))
    return answer_scene(Answer(Question(maze=maze, room=maze.grid), route(path), best))


def poster_of(scene: Scene, paper: Paper = SLIDE, write: Callable[[Message], str] = str) -> Poster:
    return Poster([scene], Pane.for_whole(scene.plan, paper), write)


def png_of(poster: Poster, maze: Maze) -> bytes:
    """A file that carries the maze's JSON document, so that it opens as the maze that it shows."""
    has_alpha = poster.scenes[0].plan.backdrop is not None
    pen = PixelPen(SLIDE_THEME, poster.pane.ratio, poster.size, has_alpha)
    poster.draw(pen)
    return pixels_png(pen.pixels, *poster.size, write_document(maze))


def svg_of(poster: Poster, theme: Theme = SLIDE_THEME, *, is_light: bool = False) -> str:
    """A file that says that it is only a picture. If it `is_light`, it is small for any maze."""
    pen, plan = SvgPen(theme, poster.pane.ratio, is_light), poster.scenes[0].plan
    poster.draw(pen)
    width, height = poster.size
    name = f"{plan.width}×{plan.height} {poster.title}".rstrip()
    elements = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}" height="{height}" '
        f'viewBox="0 0 {width / pen.ratio:.7g} {height / pen.ratio:.7g}" role="img" {SVG_LABEL}>',
        f"<title>{escape(name)}</title>",
        f'<rect width="100%" height="100%" fill="{theme["paper"]}"/>',
        *pen.elements,
        "</svg>\n",
    ]
    return "\n".join(elements)
