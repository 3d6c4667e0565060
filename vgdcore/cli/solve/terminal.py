"""A small maze and its path, drawn in characters."""

from __future__ import annotations

import os
import re
import sys
from math import ceil

from vgdcore.composite import Rational
from vgdcore.maze import Maze
from vgdcore.question.answer import Answer
from vgdcore.question.question import Question

_SMALL_WIDTH, _SMALL_HEIGHT = 80, 40

# Backgrounds from the 256-colour palette, with black letters.
_COLOURS = {"#": 238, ".": 255, "~": 117, "*": 208, "o": 141, "S": 42, "E": 204, ":": 250, "-": 194}
_COLOURS |= dict(zip("23456789+", (230, 230, 223, 223, 180, 180, 137, 137, 94), strict=True))


def is_small(maze: Maze) -> bool:
    if _in_colour():
        columns, lines = _terminal_size()
        return maze.grid.width <= columns and maze.grid.height <= max(lines, _SMALL_HEIGHT)
    return maze.grid.width <= _SMALL_WIDTH and maze.grid.height <= _SMALL_HEIGHT


def draw(answer: Answer) -> str:
    """The maze as text, with `*` for the path and `o` where Lee's or a shortest one leaves it."""
    maze, other = answer.question.maze, answer.lee or answer.shortest
    rows = _cell_signs(answer.question)
    marks = {"o": other.path if other else [], "*": answer.shown_path}
    for mark, cells in (*marks.items(), ("E", answer.question.goals), ("S", [maze.start])):
        for cell in cells:
            if cell is not None and cell in maze.grid:
                rows[cell[1]][cell[0]] = mark
    lines = map("".join, rows)
    if not _in_colour():
        return "\n".join(lines)
    # Two characters make a square cell.
    cell_width = 2 if 2 * maze.grid.width <= _terminal_size().columns else 1
    return "\n".join(_coloured(line, cell_width) for line in lines)


def _cell_signs(question: Question) -> list[list[str]]:
    """A sign for each cell: `:` if closed to the body, and one for its cost."""
    grid, room = question.maze.grid, question.room
    rows = [list(row) for row in str(grid).split("\n")]
    for y, row in enumerate(rows if question.body or grid.costs else ()):
        for x in range(grid.width):
            if grid.is_free((x, y)) and (cost := room.cost((x, y))) != 1:
                row[x] = _cost_sign(cost)
    return rows


def _cost_sign(cost: Rational) -> str:
    """The cost rounded up to a digit, `+` above 9, and `-` below 1."""
    if cost < 1:
        return "-" if cost else ":"
    return str(ceil(cost)) if cost <= 9 else "+"


def _terminal_size() -> os.terminal_size:
    import shutil

    return shutil.get_terminal_size()


def _in_colour() -> bool:
    capable = os.environ.get("TERM", "dumb") != "dumb" or "WT_SESSION" in os.environ
    return sys.stdout.isatty() and capable and not os.environ.get("NO_COLOR")


def _coloured(line: str, cell_width: int) -> str:
    def paint(run: re.Match[str]) -> str:
        letter = run[1] if run[1] in "SE-23456789+" else ""
        return f"\x1b[30;48;5;{_COLOURS[run[1]]}m{letter.ljust(cell_width) * len(run[0])}"

    return re.sub(r"(.)\1*", paint, line) + "\x1b[0m"
