"""Playing recorded searches, in step with each other."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial

import vgdcore as vgd
from app.model.algorithms import ALGORITHM_NAMES
from app.model.overlay import Line, Mark, Overlay, Shade

_LEGEND = (
    ("frontier", vgd.Message("Frontier")),
    ("settled", vgd.Message("Settled")),
    ("current", vgd.Message("Current cell")),
)


class Playback:
    """`position` steps have been taken; a search with fewer steps waits at its end."""

    def __init__(self, recordings: Sequence[vgd.Recording]) -> None:
        self.recordings = recordings
        self.length = max(map(len, recordings))
        self.position = 0
        self.playing = False
        self._part_step = 0.0
        self._lines = [Line.through(recording.route.path) for recording in recordings]
        # Frames that only pan or zoom get the same objects again, which keeps the canvas's caches.
        self._pane = lru_cache(len(recordings))(self._make_pane)

    def seek(self, position: int) -> None:
        self.position = min(max(position, 0), self.length)
        self.playing &= self.position < self.length

    def step(self, count: int) -> None:
        self.playing = False
        self.seek(self.position + count)

    def toggle(self) -> None:
        if not self.playing and self.position == self.length:
            self.position = 0
        self.playing = not self.playing

    def advance(self, seconds: float, steps_per_second: float) -> None:
        if self.playing:
            steps, self._part_step = divmod(self._part_step + seconds * steps_per_second, 1)
            self.seek(self.position + int(steps))

    def panes(self) -> list[Overlay]:
        return [
            self._pane(index, min(self.position, len(recording)))
            for index, recording in enumerate(self.recordings)
        ]

    def _make_pane(self, index: int, position: int) -> Overlay:
        recording = self.recordings[index]
        finished = position == len(recording)
        step = recording[position - 1] if position else None
        name = ALGORITHM_NAMES[recording.route.stats.algorithm]
        return Overlay(
            lines=[self._lines[index]] if finished else [],
            shade=Shade(recording.states(position), "search"),
            marks=[Mark(step.cell, "current")] if step and not finished else [],
            labels=partial(recording.label, position=position),
            legend=_LEGEND,
            name=name,
            title=_title(name, recording, position, step),
        )


def _title(
    name: str, recording: vgd.Recording, position: int, step: vgd.Step | None
) -> vgd.Message:
    algorithm, route = recording.route.stats.algorithm, recording.route
    detail: object
    if position == len(recording):
        detail = route.length if route.found else vgd.Message("No path")
    elif step and step.round and algorithm == "floyd-warshall":
        detail = vgd.Message("pivot {cell}", cell=step.cell)
    elif step and step.round:
        detail = vgd.Message("round {round:,}", round=step.round)
    else:
        detail = None
    title = vgd.Message("{name} · step {step:,}", name=name, step=position)
    return title if detail is None else vgd.Message("{left} · {right}", left=title, right=detail)
