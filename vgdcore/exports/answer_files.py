"""An answer as a file, for the command and the page alike."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import replace

from vgdcore.drawing.answer_scenes import answer_scene
from vgdcore.drawing.scene import Backdrop, Scene
from vgdcore.exports.animation import animation
from vgdcore.exports.on_picture import poster_on
from vgdcore.exports.pictures import png_of, poster_of, svg_of
from vgdcore.exports.worksheet import worksheet
from vgdcore.formats.paths.writer import path_to_csv, path_to_json
from vgdcore.frame import Frame
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job
from vgdcore.question.answer import Answer
from vgdcore.question.waypoints import waypoints_csv


def answer_file(
    answer: Answer, suffix: str, write: Callable[[Message], str] = str
) -> Job[str | bytes]:
    """A picture, an animation, a worksheet or the path, as the suffix says."""
    question, maze = answer.question, answer.maze
    match suffix:
        case ".gif":
            search = question.search
            if search.algorithm == "auto":  # it jumps over most cells, and leaves little to watch
                search = replace(search, algorithm="astar")
            recording = yield from search.record(*question.query())
            return (yield from animation(question, [recording], write))
        case ".html":
            return worksheet(question, answer.best.path, write)
        case ".csv" if question.waypoints:
            return waypoints_csv(answer.waypoints)
        case ".json" if question.waypoints:
            return json.dumps(answer.to_dict()) + "\n"
        case ".csv":
            return path_to_csv(answer.shown_path, question.room, question.typed_frame)
        case ".json":
            return path_to_json(answer.shown_path, question.room, maze.frame)
    backdrop = None
    if question.picture:
        backdrop = Backdrop(question.picture, maze.frame or Frame.pixels(), maze.grid.cells)
    scene = answer_scene(answer, (yield from answer.drawn_path()))
    return picture_file(scene, maze, suffix, write, backdrop)


def picture_file(
    scene: Scene,
    maze: Maze,
    suffix: str,
    write: Callable[[Message], str],
    backdrop: Backdrop | None = None,
) -> str | bytes:
    """The scene as an .svg, or as a .png that is drawn on the user's picture if there is one."""
    if suffix == ".svg":
        return svg_of(poster_of(scene, write=write))
    poster = poster_on(backdrop, scene, write) if backdrop else poster_of(scene, write=write)
    return png_of(poster, maze)
