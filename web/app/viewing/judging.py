"""How a path that someone gave, and the verdict on it, look on the maze."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import vgdcore as vgd
from app.editing.setup import Setup
from vgdcore.drawing.colour_keys import SHORTEST_KEY
from vgdcore.drawing.scene import Highlight, Overlay, Track

_GIVEN = ("other", vgd.Message("Your path"))
_FAULT = ("fault", vgd.Message("Where it goes wrong"))


def unjudged(path: Sequence[vgd.Cell]) -> Overlay:
    return Overlay([Track.through(path, "other")], legend=[_GIVEN])


def beside(answer: Overlay, path: Sequence[vgd.Cell]) -> Overlay:
    """The answer, with a path that is not ready for a verdict."""
    tracks = [*answer.tracks, *unjudged(path).tracks]
    return replace(answer, tracks=tracks, legend=[*(answer.legend or [SHORTEST_KEY]), _GIVEN])


def judged(verdict: vgd.Verdict, setup: Setup) -> Overlay:
    shortest = verdict.shortest.path if verdict.shortest else []
    overlay = compared(verdict.path, shortest, verdict.step, setup)
    return replace(overlay, remarks=[verdict.summary, *verdict.causes, *verdict.notes])


def in_full(verdict: vgd.Verdict) -> vgd.Message:
    """Its summary and its notes, as one paragraph."""
    return paragraph(verdict.summary, *verdict.notes)


def paragraph(text: vgd.Message, *notes: vgd.Message) -> vgd.Message:
    for note in notes:
        text = vgd.Message("{summary} {note}", summary=text, note=note)
    return text


def compared(
    given: Sequence[vgd.Cell], shortest: Sequence[vgd.Cell], step: int | None, setup: Setup
) -> Overlay:
    # An illegal path can stray any distance, and is drawn no further than just outside.
    path = [(min(max(x, -1), setup.width), min(max(y, -1), setup.height)) for x, y in given]
    lines = [Track.through(shortest), Track.through(path, "other")]
    if not path or step is None:
        return Overlay(lines, legend=[SHORTEST_KEY, _GIVEN] if path else [SHORTEST_KEY])
    mark = Highlight(path[min(step, len(path) - 1)], "fault")
    return Overlay(lines, highlights=[mark], legend=[SHORTEST_KEY, _GIVEN, _FAULT])
