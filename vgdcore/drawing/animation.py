"""Recorded searches as a GIF, side by side and in step.

Each maze is drawn only four times: with every cell in each of the three states, and as it ends.
A frame copies the cells that changed out of those pictures.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from itertools import accumulate
from math import ceil

from vgdcore.drawing.layout import Layout, Size
from vgdcore.drawing.painting import raster_of
from vgdcore.drawing.scene import search_scene
from vgdcore.errors import LimitError, OptionError
from vgdcore.formats.codecs import gif
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Pausable, Progress
from vgdcore.search.recording import FRONTIER, SETTLED, UNSEEN, Recording

_ROOM = Size(1100, 560, 40, 14, ruled=True)
_MAX_SIDE, _MAX_SEARCHES = 1024, 4
_MAX_FRAMES = 70
# In hundredths of a second.
_PLAYING, _LONGEST_STEP, _OPENING, _CLOSING = 490, 30, 70, 300
_CHANGED = re.compile(b"[^\0]")


@Pausable
def to_gif(maze: Maze, *recordings: Recording, write: Callable[[Message], str] = str) -> Job[bytes]:
    """The searches from start to end in about five seconds, then their paths, again and again."""
    _check(maze, recordings)
    size = _ROOM._replace(width=_ROOM.width // len(recordings))
    layouts = [Layout(search_scene(maze, each).written(write), size) for each in recordings]
    *lefts, width = accumulate((layout.width for layout in layouts), initial=0)
    height = max(layout.height for layout in layouts)
    steps = max(map(len, recordings))
    count = max(1, min(steps, _MAX_FRAMES))
    pictures = []
    for layout in layouts:
        for picture in _four_pictures(layout):
            pictures.append(picture)
            yield Progress(0, count)
    palette, stills = gif.indexed(pictures)
    panes = [
        _Pane(recording, layout, stills[4 * n : 4 * n + 4], left, width)
        for n, (recording, layout, left) in enumerate(zip(recordings, layouts, lefts, strict=True))
    ]
    parts = [gif.header(width, height, palette)]
    for number in range(count + 1):
        paper = stills[0][:1] if number == 0 else bytes([gif.UNCHANGED])
        pixels = bytearray(paper) * (width * height)
        for pane in panes:
            pane.advance(pixels, steps * number // count)
        pause = {0: _OPENING, count: _CLOSING}.get(number, min(_PLAYING // count, _LONGEST_STEP))
        parts.append(gif.frame(pixels, width, pause))
        yield Progress(number, count)
    return b"".join([*parts, gif.TRAILER])


def _check(maze: Maze, recordings: tuple[Recording, ...]) -> None:
    are_searches = all(isinstance(recording, Recording) for recording in recordings)
    if not (are_searches and 1 <= len(recordings) <= _MAX_SEARCHES):
        raise OptionError("An animation shows 1 to {limit} recorded searches.", limit=_MAX_SEARCHES)
    if max(maze.grid.width, maze.grid.height) > _MAX_SIDE:
        raise LimitError(
            "An animation shows up to {limit}×{limit} cells. This maze is {width}×{height}.",
            limit=_MAX_SIDE,
            width=maze.grid.width,
            height=maze.grid.height,
        )


def _four_pictures(layout: Layout) -> Iterator[bytearray]:
    scene, shade, unsolved = layout.scene, layout.scene.shade, copy(layout)
    assert shade is not None
    # The caption and the keys to the paths would give the answer away.
    early = [scene.title, *(key.meaning for key in scene.shade_keys)]
    unsolved.texts = [text for text in layout.texts if text.words in early]
    unsolved.swatches = layout.swatches[: len(scene.shade_keys)]
    for state in (UNSEEN, FRONTIER, SETTLED):
        everywhere = shade._replace(values=bytes([state]) * len(shade.values))
        unsolved.scene = replace(scene, lines=(), shade=everywhere)
        yield raster_of(unsolved).pixels
    yield raster_of(layout).pixels


class _Pane:
    """One search's part of each frame, from `left` in rows that are `stride` pixels long."""

    def __init__(
        self, recording: Recording, layout: Layout, stills: list[bytes], left: int, stride: int
    ) -> None:
        self._recording, self._layout, self._stills = recording, layout, stills
        self._left, self._stride = left, stride
        self._states = b""
        self._has_ended = False

    def advance(self, pixels: bytearray, position: int) -> None:
        layout, recording = self._layout, self._recording
        if position >= len(recording):
            if not self._has_ended:
                self._copy(pixels, self._stills[-1], 0, 0, layout.width, layout.height)
            self._has_ended = True
            return
        if not self._states:
            self._copy(pixels, self._stills[UNSEEN], 0, 0, layout.width, layout.height)
        before, (now, parts) = self._states, layout.in_parts(recording.states(position))
        self._states, side = now, layout.scale / parts
        changes = int.from_bytes(before, "big") ^ int.from_bytes(now, "big")
        for change in _CHANGED.finditer(changes.to_bytes(len(now), "big")):
            y, x = divmod(change.start(), parts * layout.grid.width)
            left, top, right, bottom = (ceil(edge * side) for edge in (x, y, x + 1, y + 1))
            place = layout.left + left, layout.top + top, right - left, bottom - top
            self._copy(pixels, self._stills[now[change.start()]], *place)

    def _copy(self, pixels: bytearray, still: bytes, x: int, y: int, wide: int, high: int) -> None:
        for row in range(y, y + high):
            source, target = row * self._layout.width + x, row * self._stride + self._left + x
            pixels[target : target + wide] = still[source : source + wide]
