"""An answer as a file, whose suffix says what it holds."""

from __future__ import annotations

from argparse import ArgumentTypeError
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from vgdcore.drawing.animation import to_gif
from vgdcore.drawing.on_picture import solved_png
from vgdcore.drawing.png import to_png
from vgdcore.drawing.svg import to_svg
from vgdcore.drawing.worksheet import to_worksheet
from vgdcore.formats import path_to_csv, path_to_json
from vgdcore.grid import Cell
from vgdcore.messages.progress import with_progress
from vgdcore.question.answer import Answer


def _png(answer: Answer) -> bytes:
    maze, picture, shortest = answer.question.maze, answer.question.picture, answer.shortest
    # The user's own picture has no room to say that a search is inexact.
    if picture and shortest is None:
        return solved_png(picture, maze, answer.shown_path)
    return to_png(maze, answer.shown_path, shortest=_rival(answer))


def _svg(answer: Answer) -> str:
    return to_svg(answer.question.maze, answer.shown_path, shortest=_rival(answer))


def _rival(answer: Answer) -> list[Cell] | None:
    return answer.shortest.path if answer.shortest and answer.shortest.found else None


def _animation(answer: Answer) -> bytes:
    search = answer.question.search
    if search.algorithm == "auto":  # it jumps over most cells, and leaves little to watch
        search = replace(search, algorithm="astar")
    recording = with_progress(search.record(*answer.question.query()), "Recording")
    return with_progress(to_gif.job(answer.question.maze, recording), "Animating")


def _worksheet(answer: Answer) -> str:
    maze = replace(answer.question.maze, grid=answer.question.room)
    return to_worksheet(maze, answer.best.path)


def _csv(answer: Answer) -> str:
    return path_to_csv(answer.shown_path, answer.question.room, answer.question.typed_frame)


def _json(answer: Answer) -> str:
    return path_to_json(answer.shown_path, answer.question.room, answer.question.maze.frame)


_WRITERS: dict[str, Callable[[Answer], str | bytes]] = {
    ".png": _png,
    ".svg": _svg,
    ".gif": _animation,
    ".html": _worksheet,
    ".csv": _csv,
    ".json": _json,
}


def output_name(name: str) -> str:
    """An argparse type for a file that `content_of` can fill."""
    if Path(name).suffix.lower() not in _WRITERS:
        raise ArgumentTypeError(f"end the name with one of: {' '.join(_WRITERS)}")
    return name


def content_of(answer: Answer, name: str) -> str | bytes:
    return _WRITERS[Path(name).suffix.lower()](answer)
