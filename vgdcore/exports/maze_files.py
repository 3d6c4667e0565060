"""Writing a maze, and saying what a format leaves out."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import PurePath

from vgdcore.errors import OptionError
from vgdcore.exports.pictures import to_png, to_svg
from vgdcore.formats.atomic import write_atomically
from vgdcore.formats.maps.movingai import write_map
from vgdcore.formats.saved.json_document import write_document
from vgdcore.formats.text.text_and_csv import (
    advice_on_opening,
    markable_endpoints,
    write_csv,
    write_text,
)
from vgdcore.grid import WATER
from vgdcore.maze import Maze
from vgdcore.messages import Message

_WRITERS: dict[str, Callable[[Maze], str]] = {
    "text": write_text,
    "map": write_map,
    "csv": write_csv,
    "json": write_document,
    "svg": to_svg,
}
SAVE_FORMATS = (*_WRITERS, "png")
_SUFFIXES = {".txt" if name == "text" else f".{name}": name for name in SAVE_FORMATS}


def dumps(maze: Maze, format: str = "text", *, invert: bool = False) -> str:
    """The maze as "text", "map", "csv", "json" or "svg". `losses` says what is left out.

    With `invert`, a CSV has 0 for a wall.

    >>> print(vgd.dumps(vgd.Maze(vgd.Grid([[0, 1], [0, 0]]), (0, 0), (1, 1))), end="")
    S#
    .E
    """
    _check_format(format, tuple(_WRITERS))
    return write_csv(maze, invert) if format == "csv" else _WRITERS[format](maze)


def save(
    maze: Maze, path: str | os.PathLike[str], format: str | None = None, *, invert: bool = False
) -> list[Message]:
    """Write the maze atomically, in the format that its suffix names. Returns its `losses`.

    >>> vgd.save(vgd.loads("S.#\\n..E"), "maze.json")
    []
    """
    format = format or format_for(path)
    lost = losses(maze, format)
    write_atomically(path, file_content(maze, format, invert=invert))
    return lost


def file_content(maze: Maze, format: str, *, invert: bool = False) -> str | bytes:
    return to_png(maze) if format == "png" else dumps(maze, format, invert=invert)


def format_for(path: str | os.PathLike[str]) -> str:
    suffix = PurePath(path).suffix.lower()
    if suffix not in _SUFFIXES:
        raise OptionError(
            "The name “{name}” tells no format. End it with one of: {suffixes}.",
            name=PurePath(path).name,
            suffixes=" ".join(_SUFFIXES),
        )
    return _SUFFIXES[suffix]


def losses(maze: Maze, format: str) -> list[Message]:
    """What would differ if the maze were saved in `format` and opened again, a sentence each.

    >>> vgd.losses(vgd.loads("S.#\\n..E"), "csv")[0]
    "This format can't hold the start (0, 0)."
    """
    _check_format(format, SAVE_FORMATS)
    if format == "svg":
        return [Message("An SVG picture can't be opened as a maze again.")]
    grid, lost = maze.grid, []
    complete = format in ("json", "png")
    markable = markable_endpoints(maze) if format == "text" else (None, None)
    for which, cell in enumerate((maze.start, maze.goal)):
        if cell is not None and not (cell in grid if complete else markable[which]):
            lost.append(
                Message("This format can't hold the goal {cell}.", cell=cell)
                if which
                else Message("This format can't hold the start {cell}.", cell=cell)
            )
    if complete:
        return lost
    lost += advice_on_opening(maze, format)
    rule = "no-cut" if format == "map" else "always"
    if grid.diagonals != rule:
        lost.append(
            Message(
                "This format can't hold the diagonal rule “{rule:rule}”, "
                "and opens with “{default:rule}”.",
                rule=grid.diagonals,
                default=rule,
            )
        )
    if format == "csv" and WATER in grid.cells:
        lost.append(Message("This format can't hold water, which is saved as wall."))
    if maze.algorithm != "auto":
        lost.append(Message("This format can't hold the choice of algorithm."))
    if maze.frame is not None:
        lost.append(Message("This format can't hold the original file's own coordinates."))
    elif maze.resolution is not None:
        lost.append(Message("This format can't hold the size of a cell in metres."))
    if grid.costs is not None and format == "csv":
        lost.append(
            Message(
                "This CSV holds costs, with 0 for a wall. Open it with {option:option}.",
                option="costs",
            )
        )
    elif grid.costs is not None:
        lost.append(Message("This format can't hold the costs."))
    return lost


def _check_format(format: str, formats: tuple[str, ...]) -> None:
    if format not in formats:
        raise OptionError(
            "Unknown format “{name}”. Choose one of: {names}.",
            name=format,
            names=", ".join(formats),
        )
