"""How a path that someone gave, and the verdict on it, look on the maze."""

from __future__ import annotations

from collections.abc import Sequence

import vgdcore as vgd
from app.editing.setup import Setup
from app.editing.units import steps_along
from app.viewing.overlay import Line, Mark, Overlay

_SHORTEST = ("shortest", vgd.Message("Shortest path"))
_GIVEN = ("other", vgd.Message("Your path"))
_FAULT = ("fault", vgd.Message("Where it goes wrong"))


def unjudged(path: Sequence[vgd.Cell]) -> Overlay:
    return Overlay([Line.through(path, "other")], legend=[_GIVEN])


def judged(verdict: vgd.Verdict, setup: Setup) -> Overlay:
    shortest = verdict.shortest.path if verdict.shortest else []
    return compared(verdict.path, shortest, verdict.step, setup)


def in_words(verdict: vgd.Verdict | None, setup: Setup) -> str:
    """The referee measures on the grid, where a step of a thin-walled maze counts twice."""
    if verdict is None:
        return ""
    if not (setup.has_thin_walls and verdict.legal and verdict.path and verdict.shortest):
        return verdict.summary
    return vgd.Message(
        "Steps in the maze’s own cells: {steps:,} against {least:,}. On the grid: {summary}",
        steps=steps_along(verdict.path, setup),
        least=steps_along(verdict.shortest.path, setup),
        summary=verdict.summary,
    )


def compared(
    given: Sequence[vgd.Cell], shortest: Sequence[vgd.Cell], step: int | None, setup: Setup
) -> Overlay:
    # An illegal path can stray any distance, and is drawn no further than just outside.
    path = [(min(max(x, -1), setup.width), min(max(y, -1), setup.height)) for x, y in given]
    lines = [Line.through(shortest), Line.through(path, "other")]
    if not path or step is None:
        return Overlay(lines, legend=[_SHORTEST, _GIVEN] if path else [_SHORTEST])
    mark = Mark(path[min(step, len(path) - 1)], "fault")
    return Overlay(lines, marks=[mark], legend=[_SHORTEST, _GIVEN, _FAULT])
