"""Opening a maze."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from vgdcore.formats.movingai import is_map, read_map
from vgdcore.formats.options import ReadOptions
from vgdcore.grid import Grid
from vgdcore.maze import Maze


def loads(data: str | bytes, *, name: str = "", **options: Any) -> Maze:
    text = data if isinstance(data, str) else data.decode("utf-8-sig")
    if is_map(text[:4096]):
        return read_map(text, ReadOptions(**options)).maze
    grid = Grid(text)
    marks = map("".join(text.split()).find, "SE")
    start, goal = (None if at < 0 else (at % grid.width, at // grid.width) for at in marks)
    return Maze(grid, start, goal)


def load(path: str | Path, **options: Any) -> Maze:
    return loads(Path(path).read_bytes(), **options)
