"""A failing maze as plain text: drawn with both paths, and as Python."""

from __future__ import annotations

import json
from collections.abc import Sequence

from vgdcore.formats.saved.link import to_link
from vgdcore.grid import Cell
from vgdcore.maze import Maze

_WIDEST, _TALLEST, _GAP = 92, 30, 4
_CELLS_LISTED = 10
_LONGEST_ONE_LINER = 48


def both_paths(maze: Maze, path: Sequence[Cell], shortest: Sequence[Cell], axes: str) -> str:
    """Side by side, or one above the other, or only as lists if the maze is too large to draw."""
    paths = {"Its path": path, "Shortest": shortest}
    panes = [[title, *_drawn(maze, cells)] for title, cells in paths.items() if cells]
    order = "" if axes == "x-y" else ", as (row, column)"
    lists = [f"{title}{order}: {_listed(cells, axes)}" for title, cells in paths.items() if cells]
    if not fits(maze):
        return "\n".join([f"The maze is {maze.grid.width}×{maze.grid.height}.", *lists])
    panes = panes or [_drawn(maze, ())]
    width = max(map(len, panes[0])) + _GAP
    if width * len(panes) - _GAP <= _WIDEST:
        lines = ["".join(part.ljust(width) for part in row) for row in zip(*panes, strict=True)]
    else:
        lines = [line for pane in panes for line in pane]
    # A drawing can't show a step off the grid, or the order of a jump.
    is_plain = all(map(maze.grid.is_free, path)) and path[-1:] in ([], [maze.goal])
    return "\n".join(line.rstrip() for line in [*lines, *([] if is_plain else lists[:1])])


def grid_as_python(maze: Maze) -> str:
    grid = maze.grid
    if not fits(maze):
        made = f'vgd.from_link("{to_link(maze)}").grid'
    else:
        rows = grid.cost_rows() if grid.costs else str(grid).split("\n")
        written = as_list(list(map(json.dumps, rows)))
        made = f'vgd.Grid{".from_costs" if grid.costs else ""}({written}, "{grid.diagonals}")'
    return made


def as_list(items: list[str]) -> str:
    """Python's list of these, on one line if that is short."""
    written = f"[{', '.join(items)}]"
    if len(written) <= _WIDEST - 40:
        return written
    return "".join(["[\n", *(f"    {item},\n" for item in items), "]"])


def in_one_line(maze: Maze) -> str:
    text = "/".join(_drawn(maze, ())) if fits(maze) and not maze.grid.costs else ""
    if 0 < len(text) <= _LONGEST_ONE_LINER:
        return f"“{text}”"
    return f"a {maze.grid.width}×{maze.grid.height} maze"


def fits(maze: Maze) -> bool:
    grid = maze.grid
    return grid.width * (5 if grid.costs else 1) <= _WIDEST and grid.height <= _TALLEST


def _drawn(maze: Maze, path: Sequence[Cell]) -> list[str]:
    grid = maze.grid
    marks: dict[Cell | None, str] = {cell: "*" if grid.is_free(cell) else "X" for cell in path}
    marks |= {maze.goal: "E", maze.start: "S"}
    digits = len(str(max(grid.costs or [1])))

    def symbol(cell: Cell, cost: object) -> str:
        if grid.costs:
            return f"{cost or '#'!s:>{digits}}{marks.get(cell, ' ')} "
        return marks.get(cell, "." if cost else "#")

    return [
        "".join(symbol((x, y), cost) for x, cost in enumerate(row))
        for y, row in enumerate(grid.cost_rows())
    ]


def _listed(path: Sequence[Cell], axes: str) -> str:
    cells = [str(cell if axes == "x-y" else cell[::-1]) for cell in path]
    if len(cells) > _CELLS_LISTED:
        cells[_CELLS_LISTED - 4 : -3] = ["…"]
    return " ".join(cells)
