"""A picture that a notebook shows by itself, and that can be saved for a slide."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import PurePath

from vgdcore.drawing.answer_scenes import answer_scene, question_plan
from vgdcore.drawing.painter import DASHES
from vgdcore.drawing.poster import Paper
from vgdcore.drawing.scene import Scene, Shade, Track
from vgdcore.drawing.theme import HEAT_BANDS
from vgdcore.errors import OptionError
from vgdcore.exports.animation import animation, check_same_size, search_scene
from vgdcore.exports.pictures import path_scene, png_of, poster_of, svg_of
from vgdcore.formats.atomic import write_atomically
from vgdcore.formats.paths.reader import cells_of
from vgdcore.grid import Cell, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.jobs import finish
from vgdcore.question.answer import Answer
from vgdcore.question.lengths import distance_shown
from vgdcore.question.question import Question
from vgdcore.route import Route
from vgdcore.search.distances import Field
from vgdcore.search.recording import Recording
from vgdcore.search.solvers import SEARCHES

_NOTEBOOK = Paper(640, 420, 32, 16, whole_pixels=False)


class Figure:
    """What `show` returns: a notebook draws it, and `save` writes it.

    >>> vgd.show(vgd.loads("S.#\\n..E"), [(0, 0), (1, 0), (2, 1)])
    <Figure 3×2 1 + √2 ≈ 2.414>
    """

    def __init__(self, scene: tuple[Question, Scene], recording: Recording | None = None) -> None:
        """The scene comes with its question, from which a PNG's maze and a GIF are made."""
        (self._question, self._scene), self._recording = scene, recording

    def _repr_svg_(self) -> str:
        return svg_of(poster_of(self._scene, _NOTEBOOK), is_light=True)

    def __repr__(self) -> str:
        plan, overlay = self._scene
        return f"<Figure {plan.width}×{plan.height} {overlay.title}".rstrip() + ">"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it at full size as .png or .svg, or its whole search as .gif."""
        plan = self._scene.plan
        match PurePath(path).suffix.lower():
            case ".png":
                maze = replace(self._question.maze, start=plan.start, goal=plan.goal)
                write_atomically(path, png_of(poster_of(self._scene), maze))
            case ".svg":
                write_atomically(path, svg_of(poster_of(self._scene)))
            case ".gif" if self._recording is not None:
                write_atomically(path, finish(animation(self._question, [self._recording])))
            case _:
                raise OptionError("Save a figure as .png or .svg, or as .gif if it shows a search.")


def show(
    maze: Maze | Grid | Answer,
    *layers: Route | Sequence[Cell] | Field | Recording,
    step: int | None = None,
) -> Figure:
    """A figure of a maze or an answer, with any routes, over a distance field or a search.

    A search is shown after `step` steps, or else at its end.

    >>> vgd.show(vgd.solve(vgd.loads("S.#\\n..E"), algorithm="dijkstra"))
    <Figure 3×2 Dijkstra: 1 + √2 ≈ 2.414>
    """
    if isinstance(maze, Answer):
        question, scene = maze.question, answer_scene(maze, finish(maze.drawn_path()))
    elif isinstance(maze, Maze | Grid):
        maze = maze if isinstance(maze, Maze) else Maze(maze)
        question = Question(maze=maze, room=maze.grid)
        scene = Scene(question_plan(question))
    else:
        raise OptionError(
            "A figure begins with a Maze, a Grid or an Answer, as in show(maze, route)."
        )
    recording: Recording | None = None
    match [layer for layer in layers if isinstance(layer, Field | Recording)]:
        case [Recording() as search]:
            recording, scene = search, search_scene(question, search, step)
        case [_, _, *_]:
            raise OptionError("A figure shows one field or one recording at a time.")
        case _ if step is not None:
            raise OptionError("Only a recording has steps.")
        case [Field() as field]:
            scene = Scene(scene.plan, replace(scene.overlay, shade=_heat(question.maze, field)))
    routes = [layer for layer in layers if not isinstance(layer, Field | Recording)]
    return Figure((question, _with_routes(scene, question.maze, routes)), recording)


def _heat(maze: Maze, field: Field) -> Shade:
    bands = field.bands(HEAT_BANDS)
    check_same_size(maze.grid, bands, maze.grid.width)
    if not field:
        return Shade(bands, "heat")
    # Values of goals are no steps between thin walls.
    nearest, farthest = field.least(), field.greatest()
    return Shade(
        bands, "heat", farthest if nearest else distance_shown(maze, None, farthest), nearest
    )


def _with_routes(scene: Scene, maze: Maze, routes: Sequence[Route | Sequence[Cell]]) -> Scene:
    """The scene with more routes. A single one's length is the title, and else each has a key."""
    plan, overlay = scene
    dashed = islice(cycle(DASHES), max(len(overlay.tracks) - 1, 0), None)
    for route in routes:
        alone = path_scene(maze, path := cells_of(route))
        words = (alone.overlay.title or Message("Waypoints")) if path else Message("No path")
        search = SEARCHES.get(route.stats.algorithm) if isinstance(route, Route) else None
        if search and not search.exact:
            words = f"{search.name}, inexact: {words}"
        if not overlay.tracks and path:
            plan = replace(plan, start=alone.plan.start, goal=alone.plan.goal)
        track = Track.through(path, next(dashed) if overlay.tracks else "shortest")
        overlay = replace(overlay, tracks=[*overlay.tracks, track])
        if len(routes) == 1 and not overlay.title:
            overlay = replace(overlay, title=words)
        else:
            overlay = replace(overlay, legend=[*overlay.legend, (track.style, words)])
    return Scene(plan, overlay)
