"""What a picture shows, with no word of sizes or of a file format."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, pairwise
from typing import NamedTuple

from vgdcore.composite import Composite
from vgdcore.drawing import palette
from vgdcore.drawing.palette import Shade
from vgdcore.errors import OptionError
from vgdcore.formats.paths.reader import cells_of
from vgdcore.frame import Frame
from vgdcore.grid import Cell
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.route import Route
from vgdcore.search.chosen import ChosenSearch
from vgdcore.search.distances import Field
from vgdcore.search.recording import Recording
from vgdcore.search.solvers import SEARCHES, shortest_path

_NO_PATH = Message("No path")


class Line(NamedTuple):
    """A path. One that is `thin` shows on top of another, whatever their colours."""

    path: Sequence[Cell]
    colour: str = palette.PATH
    thin: bool = False


class Key(NamedTuple):
    colour: str
    meaning: str


@dataclass(frozen=True)
class Scene:
    """Its words are ours, never the user's."""

    maze: Maze
    lines: Sequence[Line] = ()
    shade: Shade | None = None
    title: str = ""
    caption: str = ""
    shade_keys: Sequence[Key] = ()
    line_keys: Sequence[Key] = ()

    def written(self, write: Callable[[Message], str]) -> Scene:
        """With its words in another language."""

        def words(text: str) -> str:
            return write(text) if isinstance(text, Message) else text

        def keys(english: Sequence[Key]) -> list[Key]:
            return [Key(colour, words(meaning)) for colour, meaning in english]

        texts = words(self.title), words(self.caption), keys(self.shade_keys), keys(self.line_keys)
        return Scene(self.maze, self.lines, self.shade, *texts)


def answer_scene(maze: Maze, path: Sequence[Cell], shortest: Sequence[Cell] | None = None) -> Scene:
    """With `shortest`, the path is an inexact search's, and is measured against that one."""
    if not (path := cells_of(path)):
        return Scene(maze)
    if path[0] != maze.start or maze.goal is None:
        maze = replace(maze, start=path[0], goal=path[-1])
    if any(abs(x1 - x0) > 1 or abs(y1 - y0) > 1 for (x0, y0), (x1, y1) in pairwise(path)):
        return Scene(maze, [Line(path)])  # waypoints, whose length is no count of steps
    length = maze.grid.path_cost(path)
    caption = length_caption(length, maze.frame, maze.frame.measure(path) if maze.frame else None)
    if shortest is None:
        return Scene(maze, [Line(path)], caption=caption)
    least = maze.grid.path_cost(shortest := cells_of(shortest))
    lines = [Line(shortest), Line(path, palette.OTHER_PATHS[0], thin=True)]
    keys = [
        Key(
            lines[1].colour, Message("Inexact, excess {excess}", excess=length_text(length - least))
        ),
        Key(lines[0].colour, Message("Shortest, {length}", length=least)),
    ]
    return Scene(maze, lines, caption=caption, line_keys=keys)


def search_scene(maze: Maze, recording: Recording, step: int | None = None) -> Scene:
    """After that many steps, or at the end, with the path that it found."""
    grid, steps = recording.grid, len(recording)
    _check_size(maze, (grid.width, grid.height) == (maze.grid.width, maze.grid.height))
    if step is not None and step not in range(steps + 1):
        raise OptionError("This search has steps 0 to {last:,}.", last=steps)
    maze = replace(maze, start=recording.start, goal=recording.goal)
    title = ChosenSearch.of(recording).name(recording.exact)
    step = steps if step is None else int(step)
    if step < steps:
        scene = Scene(maze, caption=f"Step {step:,} of {steps:,}")
    else:
        best = None if recording.exact else shortest_path(grid, maze.start, maze.goal).path
        scene = answer_scene(maze, recording.traced_path, best)
        result, count = scene.caption or _NO_PATH, recording.route.stats.expanded
        caption = Message("{result} · {count:,} expanded", result=result, count=count)
        scene = replace(scene, caption=caption)
    keys = [
        Key(palette.FRONTIER_COLOUR, Message("In the queue")),
        Key(palette.SETTLED_COLOUR, Message("Expanded")),
    ]
    if SEARCHES[recording.algorithm].order is None:
        keys = [Key(palette.SETTLED_COLOUR, Message("Has a distance so far"))]
    shade = Shade(recording.states(step), [keys[0].colour, keys[-1].colour])
    return replace(scene, shade=shade, title=title, shade_keys=keys)


def field_scene(maze: Maze, field: Field) -> Scene:
    bands, colours = field.bands(palette.HEAT_BANDS), palette.heat_colours()
    _check_size(maze, len(bands) == len(maze.grid.cells))
    farthest = length_text(field.greatest())
    keys = [Key(colours[0], "Distance 0"), Key(colours[-1], f"Distance {farthest}")]
    return Scene(maze, shade=Shade(bands, colours), shade_keys=keys)


def with_routes(scene: Scene, routes: Sequence[Route | Sequence[Cell]]) -> Scene:
    """One route's length is the caption, and each of several has a key."""
    colours = cycle(palette.OTHER_PATHS)
    for route in routes:
        alone = answer_scene(scene.maze, path := cells_of(route))
        words = (alone.caption or "Waypoints") if path else _NO_PATH
        search = route.stats.algorithm if isinstance(route, Route) else ""
        if search in SEARCHES and not SEARCHES[search].exact:
            words = f"{SEARCHES[search].name}, inexact: {words}"
        line = Line(path, next(colours), thin=True) if scene.lines else Line(path)
        scene = replace(scene, maze=scene.maze if scene.lines else alone.maze)
        scene = replace(scene, lines=[*scene.lines, line])
        if len(routes) == 1 and not scene.caption:
            return replace(scene, caption=words)
        scene = replace(scene, line_keys=[*scene.line_keys, Key(line.colour, words)])
    return scene


def length_text(length: Composite) -> str:
    return f"{length} ≈ {length.decimal(3)}" if length.b else str(length)


def length_caption(length: Composite, frame: Frame | None, measure: Message | None) -> str:
    """Led by the path's `measure` in the file's own units, unless those are pixels."""
    if frame is None or frame.unit == "px":
        return length_text(length)
    return Message("{own} · {length} on the grid", own=measure, length=length_text(length))


def _check_size(maze: Maze, fits: bool) -> None:
    if not fits:
        raise OptionError(
            "That was worked out on a grid of another size than this {width}×{height} one.",
            width=maze.grid.width,
            height=maze.grid.height,
        )
