"""A maze to solve on paper, as an HTML file that prints on two pages: the task, and the answer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from html import escape

from vgdcore.drawing.answer_scenes import question_plan
from vgdcore.drawing.poster import Paper
from vgdcore.drawing.scene import Overlay, Scene, Track
from vgdcore.drawing.theme import SLIDE_THEME
from vgdcore.exports.pictures import poster_of, svg_of
from vgdcore.formats.paths.reader import cells_of
from vgdcore.grid import GOAL, START, WATER, Cell
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.question.question import Question
from vgdcore.search.solvers import shortest_path

# Half as large again as it is printed, so that small cells still have their lines and costs.
_PAPER = Paper(990, 1020, 84, 24, whole_pixels=False)
# A pencil shows on this, and it spares the printer's ink.
_THEME = {**SLIDE_THEME, "floor": "#ffffff", "wall": "#7d8aa3", "edge": "#475569"}
# A section is never taller than a page of any size, and its picture takes what the words leave.
_STYLE = """
body { font: 12pt/1.5 Helvetica, Arial, sans-serif; color: #1e293b; max-width: 180mm; margin: auto }
section { display: flex; flex-direction: column; max-height: min(98vh, 240mm); overflow: hidden }
section > svg { align-self: center; min-height: 0; width: auto; height: auto; max-width: 100% }
h1 { font-size: 18pt } h1, p { margin: 0 0 4mm }
.blanks { margin: 4mm 0 } section + section { break-before: page }
@media screen { section { min-height: 100vh; max-height: none; padding: 10mm 4mm } }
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
    """HTML with the task on one page and the answer on another: `path`, or else a shortest one.

    `write` may translate the words.

    >>> "Length: 1 + √2" in vgd.to_worksheet(vgd.loads("S.#\\n..E"))
    True
    """
    if path is None:
        path = shortest_path(maze.grid, maze.start, maze.goal).path
    if (path := cells_of(path)) and (path[0] != maze.start or maze.goal is None):
        maze = replace(maze, start=path[0], goal=path[-1])
    return worksheet(Question(maze=maze, room=maze.grid), path, write)


def worksheet(question: Question, path: Sequence[Cell], write: Callable[[Message], str]) -> str:
    """The same as `to_worksheet`, with the question's goals and body."""
    maze, plan = question.maze, question_plan(question)
    for cell, role in ((maze.start, START), (maze.goal, GOAL)):
        question.checked_end(cell, role)
    result = Message("There is no path.")
    if path:
        result = Message("Length: {length}", length=question.measure(path).text)
    blank = "_______" if maze.grid.diagonals == "never" else "_______ + _______ √2"

    def element(tag: str, *sentences: Message) -> str:
        return f"<{tag}>{escape(' '.join(map(write, sentences)))}</{tag.split()[0]}>"

    def picture(overlay: Overlay) -> str:
        return svg_of(poster_of(Scene(plan, overlay), _PAPER, write), _THEME)

    title = Message("Find a shortest path")
    parts = [
        '<!doctype html>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        element("title", title),
        f"<style>{_STYLE}</style>\n<section>",
        element("h1", title),
        element('p class="blanks"', Message("Name: {blank}", blank="_" * 36)),
        element("p", *_task(question)),
        picture(Overlay()),
        element('p class="blanks"', Message("Length: {length}", length=blank)),
        "</section>\n<section>",
        element("h1", Message("The answer")),
        element("p", result),
        picture(Overlay([Track.through(path)])),
        element("p", Message("Other paths may be just as short.")) if path else "",
        "</section>\n",
    ]
    return "\n".join(parts)


def _task(question: Question) -> list[Message]:
    grid = question.maze.grid
    task = [Message("Draw a shortest path from S to G."), _RULES[grid.diagonals]]
    if grid.diagonals == "never":
        task.append(Message("Each step counts 1."))
    else:
        task.append(Message("A straight step counts 1, and a diagonal one √2."))
    if grid.costs:
        task.append(Message("A step into a numbered cell counts that many times as much."))
    if WATER in grid.cells:
        task.append(Message("No step leads between land and blue water."))
    if question.body:
        task.append(Message("Keep out of the pale grey cells too: the body has no room there."))
    return task
