"""Recorded searches as a GIF, side by side and in step.

The poster is drawn only a few times: with every cell in each of a search's states, and as each
search ends. A frame copies the cells that changed out of those stills.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from vgdcore.drawing.answer_scenes import CURRENT_KEY, about_excess, question_plan, search_overlay
from vgdcore.drawing.cell_layers import quartered
from vgdcore.drawing.painter import SHAPED_FROM
from vgdcore.drawing.pixel_pen import PixelPen, pixel_edges
from vgdcore.drawing.poster import Pane, Paper, Poster
from vgdcore.drawing.scene import Scene
from vgdcore.drawing.theme import SLIDE_THEME
from vgdcore.errors import LimitError, OptionError
from vgdcore.formats.codecs import gif
from vgdcore.grid import Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Pausable, Progress
from vgdcore.question.answer import Answer
from vgdcore.question.question import Question
from vgdcore.search.chosen import ChosenSearch
from vgdcore.search.recording import FRONTIER, SETTLED, UNSEEN, Recording
from vgdcore.search.solvers import shortest_path

_PAPER = Paper(1100, 560, 40, 20)
_MAX_SIDE, _MAX_SEARCHES = 1024, 4
_MAX_FRAMES = 70
# In hundredths of a second.
_PLAYING, _LONGEST_STEP, _OPENING, _CLOSING = 490, 30, 70, 300
_CHANGED = re.compile(b"[^\0]")


@Pausable
def to_gif(maze: Maze, *recordings: Recording, write: Callable[[Message], str] = str) -> Job[bytes]:
    """A GIF of the searches from start to end in about five seconds, and then of their paths.

    >>> maze = vgd.loads("S.#\\n..E")
    >>> vgd.to_gif(maze, vgd.record(maze.grid, maze.start, maze.goal))[:6]
    b'GIF89a'
    """
    return (yield from animation(Question(maze=maze, room=maze.grid), recordings, write))


def animation(
    question: Question, recordings: Sequence[Recording], write: Callable[[Message], str] = str
) -> Job[bytes]:
    """The same as `to_gif`, with the question's goals and body."""
    _check(question.maze.grid, recordings)
    scenes = [search_scene(question, recording) for recording in recordings]
    # No cell holds a value, as those change from step to step.
    scenes = [Scene(plan, replace(overlay, labels=None, ranked_by="")) for plan, overlay in scenes]
    paper = _PAPER._replace(width=_PAPER.width // len(scenes))
    poster = Poster(scenes, Pane.for_whole(scenes[0].plan, paper), write)
    steps = max(map(len, recordings))
    count = max(1, min(steps, _MAX_FRAMES))
    pictures = []
    for shown in _stills(scenes, recordings):
        pen = PixelPen(SLIDE_THEME, poster.pane.ratio, poster.size)
        poster.draw(pen, shown)
        pictures.append(pen.pixels)
        yield Progress(0, count)
    palette, stills = gif.indexed(pictures)
    reels = [_Reel(each, poster, index, stills) for index, each in enumerate(recordings)]
    width, height = poster.size
    parts = [gif.header(width, height, palette)]
    for number in range(count + 1):
        pixels = bytearray([gif.UNCHANGED]) * (width * height)
        if number == count:
            pixels[:] = stills[-1]
        else:
            if number == 0:
                pixels[:] = stills[UNSEEN]
            for reel in reels:
                reel.advance(pixels, steps * number // count)
        pause = {0: _OPENING, count: _CLOSING}.get(number, min(_PLAYING // count, _LONGEST_STEP))
        parts.append(gif.frame(pixels, width, pause))
        yield Progress(number, count)
    return b"".join([*parts, gif.TRAILER])


def search_scene(question: Question, recording: Recording, step: int | None = None) -> Scene:
    """A search after that many steps, or at its end, with the length that it found."""
    check_same_size(question.room, recording.grid.cells, recording.grid.width)
    grid, ends, steps = recording.grid, (recording.start, recording.goal), len(recording)
    if step is not None and step not in range(steps + 1):
        raise OptionError("This search has steps 0 to {last:,}.", last=steps)
    question = replace(
        question, maze=replace(question.maze, start=ends[0], goal=ends[1]), room=grid
    )
    if step is not None and step < steps:
        overlay = search_overlay(recording, int(step))
        remarks: list[str] = [Message("Step {step:,} of {steps:,}", step=int(step), steps=steps)]
    else:
        shortest = None if recording.exact else shortest_path(grid, *ends)
        answer = Answer(question, recording.route, shortest)
        overlay = search_overlay(recording, steps, answer.best.path if answer.excess else ())
        result = answer.measure.caption if answer.measure else Message("No path")
        count = recording.route.stats.expanded
        remarks = [Message("{result} · {count:,} expanded", result=result, count=count)]
        remarks += about_excess(answer)
    title = ChosenSearch.of(recording).name(recording.exact)
    return Scene(question_plan(question), replace(overlay, title=title, remarks=remarks))


def check_same_size(grid: Grid, values: bytes, width: int) -> None:
    """Refuse values, one a cell in rows of that width, that belong to another grid."""
    if (len(values), width) != (len(grid.cells), grid.width):
        raise OptionError(
            "That was worked out on a grid of another size than this {width}×{height} one.",
            width=grid.width,
            height=grid.height,
        )


def _check(grid: Grid, recordings: Sequence[Recording]) -> None:
    are_searches = all(isinstance(recording, Recording) for recording in recordings)
    if not (are_searches and 1 <= len(recordings) <= _MAX_SEARCHES):
        raise OptionError("An animation shows 1 to {limit} recorded searches.", limit=_MAX_SEARCHES)
    if max(grid.width, grid.height) > _MAX_SIDE:
        raise LimitError(
            "An animation shows up to {limit}×{limit} cells. This maze is {width}×{height}.",
            limit=_MAX_SIDE,
            width=grid.width,
            height=grid.height,
        )


def _stills(endings: Sequence[Scene], recordings: Sequence[Recording]) -> Iterator[Sequence[Scene]]:
    """The scenes with all their cells in each state in turn, and then as they end."""
    for state in (UNSEEN, FRONTIER, SETTLED):
        scenes = []
        for (plan, ending), recording in zip(endings, recordings, strict=True):
            # The remarks and the keys to the paths would give the answer away.
            begun = search_overlay(recording, 0)
            assert begun.shade is not None
            value = state if begun.shade.palette == "search" else min(state, 1)
            shade = begun.shade._replace(values=bytes([value]) * len(plan.cells))
            keys = [key for key in begun.legend if key != CURRENT_KEY]
            early = replace(ending, tracks=(), shade=shade, legend=keys, remarks=())
            scenes.append(Scene(plan, early))
        yield scenes
    yield endings


class _Reel:
    """One search's part of each frame."""

    def __init__(self, recording: Recording, poster: Poster, index: int, stills: list[bytes]):
        self._recording, self._stills, self._stride = recording, stills, poster.size[0]
        self._plan, self._column = poster.scenes[index].plan, poster.column(index)
        place, ratio = poster.placement(index), poster.pane.ratio
        # The colour of a cell goes on behind the walls beside it, if they have a shape.
        self._parts = parts = 2 if place.scale >= SHAPED_FROM else 1
        side = place.scale * ratio / parts
        self._across = pixel_edges(round(place.x * ratio), side, parts * self._plan.width)
        self._down = pixel_edges(round(place.y * ratio), side, parts * self._plan.height)
        self._states = b""
        self._has_ended = False

    def advance(self, pixels: bytearray, position: int) -> None:
        """Write into a frame what has changed since the one before."""
        if position >= len(self._recording):
            if not self._has_ended:
                self._copy(pixels, self._stills[-1], *self._column)
            self._has_ended = True
            return
        plan, across, down = self._plan, self._across, self._down
        before, now = self._states, self._recording.states(position)
        if self._parts == 2:
            now = quartered(now, bytes(plan.cells), plan.width)
        self._states = now
        changes = int.from_bytes(before, "big") ^ int.from_bytes(now, "big")
        for change in _CHANGED.finditer(changes.to_bytes(len(now), "big")):
            y, x = divmod(change.start(), self._parts * plan.width)
            still = self._stills[now[change.start()]]
            self._copy(pixels, still, across[x], down[y], across[x + 1], down[y + 1])

    def _copy(
        self, pixels: bytearray, still: bytes, left: int, top: int, right: int, bottom: int
    ) -> None:
        for row in range(top * self._stride, bottom * self._stride, self._stride):
            pixels[row + left : row + right] = still[row + left : row + right]
