"""A picture that a notebook shows by itself, and that can be saved for a slide."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import PurePath

from vgdcore.drawing.animation import to_gif
from vgdcore.drawing.layout import SLIDE, Layout, Size
from vgdcore.drawing.png import png_of
from vgdcore.drawing.scene import Scene, field_scene, search_scene, with_routes
from vgdcore.drawing.svg import svg_of
from vgdcore.errors import OptionError
from vgdcore.formats.atomic import write_atomically
from vgdcore.grid import Cell, Grid
from vgdcore.maze import Maze
from vgdcore.route import Route
from vgdcore.search.distances import Field
from vgdcore.search.recording import Recording

_NOTEBOOK = Size(640, 420, 32, 11, whole_pixels=False, ruled=True)
_SLIDE = SLIDE._replace(ruled=True)


class Figure:
    """What `show` returns."""

    def __init__(self, scene: Scene, recording: Recording | None = None) -> None:
        self._scene, self._recording = scene, recording

    def _repr_svg_(self) -> str:
        return svg_of(Layout(self._scene, _NOTEBOOK), light=True)

    def __repr__(self) -> str:
        grid = self._scene.maze.grid
        return f"<Figure {grid.width}×{grid.height} {self._scene.caption}".rstrip() + ">"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it at full size as .png or .svg, or its whole search as .gif."""
        match PurePath(path).suffix.lower():
            case ".png":
                write_atomically(path, png_of(Layout(self._scene, _SLIDE), self._scene.maze))
            case ".svg":
                write_atomically(path, svg_of(Layout(self._scene, _SLIDE)))
            case ".gif" if self._recording is not None:
                write_atomically(path, to_gif(self._scene.maze, self._recording))
            case _:
                raise OptionError("Save a figure as .png or .svg, or as .gif if it shows a search.")


def show(
    maze: Maze | Grid,
    *layers: Route | Sequence[Cell] | Field | Recording,
    step: int | None = None,
) -> Figure:
    """The maze with any routes on it, over a distance field or a search at some step or its end."""
    if not isinstance(maze, Maze | Grid):
        raise OptionError("A figure begins with a Maze or a Grid, as in show(maze, route).")
    scene = Scene(maze if isinstance(maze, Maze) else Maze(maze))
    routes = [layer for layer in layers if not isinstance(layer, Field | Recording)]
    match [layer for layer in layers if isinstance(layer, Field | Recording)]:
        case [Recording() as recording]:
            return Figure(with_routes(search_scene(scene.maze, recording, step), routes), recording)
        case [_, _, *_]:
            raise OptionError("A figure shows one field or one recording at a time.")
        case _ if step is not None:
            raise OptionError("Only a recording has steps.")
        case [Field() as field]:
            scene = field_scene(scene.maze, field)
    return Figure(with_routes(scene, routes))
