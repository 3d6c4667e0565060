"""Writing a maze as typed text or as CSV."""

from __future__ import annotations

from contextlib import suppress

from vgdcore.formats.decide import Doubt
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.text.legend import legend_of
from vgdcore.formats.text.outside import with_margin_closed
from vgdcore.formats.text.sheet import Clues, Sheet, TextLine
from vgdcore.grid import FREE, WALL, WATER, Cell
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.digits import rational_text

_TERRAIN = bytes([FREE, WALL, WATER])


def markable_endpoints(maze: Maze) -> tuple[Cell | None, Cell | None]:
    """The endpoints that a letter can stand for: it takes a whole cell, and means free land."""
    start, goal = (
        cell if cell is not None and maze.grid.terrain(cell) == FREE else None
        for cell in (maze.start, maze.goal)
    )
    return start, None if goal == start else goal


def advice_on_opening(maze: Maze, format: str) -> list[Message]:
    """The option that the maze needs when it is opened again, if its shape would mislead."""
    grid = maze.grid
    ends = [end for end in markable_endpoints(maze) if end]
    if format == "text" and with_margin_closed(grid, ends, is_blank=False) not in (None, grid):
        return [
            Message(
                "An end is outside the outer wall. Open it with {option:option}.", option="seal"
            )
        ]
    if format != "csv" or grid.costs is not None or not any(grid.cells):
        return []
    digits = grid.cells.translate(bytes.maketrans(_TERRAIN, b"011")).decode()
    starts = range(0, len(digits), grid.width)
    rows = [TextLine(0, digits[at : at + grid.width]) for at in starts]
    sheet = Sheet(rows, is_matrix=True, clues=Clues(may_be_ours=True))
    with suppress(Doubt):
        if legend_of(sheet, ReadOptions()).walls == {"1"}:
            return []
    return [
        Message(
            "The zeros of this CSV lie as walls do. Open it with {option:option} set to 1.",
            option="walls",
        )
    ]


def write_text(maze: Maze) -> str:
    text = bytearray(f"{maze.grid}\n", "ascii")
    for cell, mark in zip(markable_endpoints(maze), b"SE", strict=True):
        if cell is not None:
            text[cell[1] * (maze.grid.width + 1) + cell[0]] = mark
    return text.decode()


def write_csv(maze: Maze, invert: bool = False) -> str:
    """1 for a wall and 0 for a free cell, or the reverse. With costs, those, and 0 for a wall."""
    grid = maze.grid
    if (costs := grid.costs) is not None:
        values = [
            rational_text(cost if cell == FREE else 0)
            for cell, cost in zip(grid.cells, costs, strict=True)
        ]
        # Without a comma, a single column would be read as rows of digits.
        end = "\n" if grid.width > 1 else ",\n"
        return "".join(
            ",".join(values[at : at + grid.width]) + end for at in range(0, len(values), grid.width)
        )
    text = bytearray(b",") * (2 * len(grid.cells))
    text[0::2] = grid.cells.translate(bytes.maketrans(_TERRAIN, b"100" if invert else b"011"))
    text[2 * grid.width - 1 :: 2 * grid.width] = b"\n" * grid.height
    return text.decode()
