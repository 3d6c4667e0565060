"""A maze to solve on paper, as an HTML file that prints on two pages: the task, and the answer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from html import escape

from vgdcore.drawing.layout import Layout, Size
from vgdcore.drawing.scene import Scene, answer_scene, length_text
from vgdcore.drawing.svg import svg_of
from vgdcore.drawing.walls import wall_style
from vgdcore.grid import GOAL, START, WATER, Cell, checked_endpoint
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.search.solvers import shortest_path

_PAGE = Size(660, 680, 56, 12, whole_pixels=False, ruled=True)
_STYLE = """
body { font: 12pt/1.5 Helvetica, Arial, sans-serif; color: #1e293b; max-width: 180mm; margin: auto }
h1 { font-size: 18pt } svg { display: block; margin: auto; max-width: 100%; height: auto }
svg g rect { fill: #fff } .walls { fill: #7d8aa3 }
.blanks { margin: 8mm 0 } section + section { break-before: page }
@media screen { section { min-height: 100vh; padding: 10mm 4mm } }
"""
_RULES = {
    "always": Message("Diagonal steps are allowed, even between two walls."),
    "no-squeeze": Message("Diagonal steps are allowed, but not between two walls."),
    "no-cut": Message("Diagonal steps are allowed, but not past the corner of a wall."),
    "never": Message("Diagonal steps are not allowed."),
}


def to_worksheet(
    maze: Maze, path: Sequence[Cell] | None = None, write: Callable[[Message], str] = str
) -> str:
    """The answer is `path`, or else a shortest one. `write` may translate the words."""
    grid = maze.grid
    if path is None:
        path = shortest_path(grid, maze.start, maze.goal).path
    answer = replace(answer_scene(maze, path), caption="")
    for cell, role in ((answer.maze.start, START), (answer.maze.goal, GOAL)):
        checked_endpoint(grid, cell, role)
    result = Message("There is no path.")
    if answer.lines:
        length = _own_length(maze, answer.lines[0].path)
        result = Message("Length: {length}", length=length)
    blank = "_______" if grid.diagonals == "never" else "_______ + _______ √2"

    def element(tag: str, *sentences: Message) -> str:
        return f"<{tag}>{escape(' '.join(map(write, sentences)))}</{tag.split()[0]}>"

    title = Message("Find a shortest path")
    parts = [
        '<!doctype html>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        element("title", title),
        f"<style>{_STYLE}</style>\n<section>",
        element("h1", title),
        element('p class="blanks"', Message("Name: {blank}", blank="_" * 36)),
        element("p", *_task(maze)),
        svg_of(Layout(Scene(answer.maze), _PAGE)),
        element('p class="blanks"', Message("Length: {length}", length=blank)),
        "</section>\n<section>",
        element("h1", Message("The answer")),
        element("p", result),
        svg_of(Layout(answer, _PAGE)),
        element("p", Message("Other paths may be just as short.")) if answer.lines else "",
        "</section>\n",
    ]
    return "\n".join(parts)


def _task(maze: Maze) -> list[Message]:
    grid = maze.grid
    task = [Message("Draw a shortest path from S to G."), _RULES[grid.diagonals]]
    if grid.diagonals == "never":
        task.append(Message("Each step counts 1."))
    else:
        task.append(Message("A straight step counts 1, and a diagonal one √2."))
    if grid.costs:
        task.append(Message("A step into a numbered cell counts that many times as much."))
    if WATER in grid.cells:
        task.append(Message("No step leads between land and blue water."))
    return task


def _own_length(maze: Maze, path: Sequence[Cell]) -> str:
    """On paper, the cells of a maze with thin walls are the only ones to be seen."""
    if maze.frame and wall_style(maze) == "thin" and not maze.grid.costs:
        return maze.frame.measure(path)
    return length_text(maze.grid.path_cost(path))
