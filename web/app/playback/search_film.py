"""How recorded searches look at each step.

Midway through a step, its cell has left the queue, and no neighbour has been looked at yet.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

import vgdcore as vgd
from app.playback.playback import Film
from app.playback.searches import Recorded
from app.viewing.overlay import Line, Mark, Overlay, Shade

_CURRENT = ("current", vgd.Message("Current cell"))
_LEGEND = (
    ("frontier", vgd.Message("In the queue")),
    ("settled", vgd.Message("Expanded")),
    _CURRENT,
)
_TWO_PATHS = (("shortest", vgd.Message("Shortest path")), ("other", vgd.Message("What it finds")))
# Floyd–Warshall has no frontier: any distance may improve until the last pivot.
_PIVOTING_LEGEND = (("reach", vgd.Message("Has a distance so far")), _CURRENT)
_HAS_DISTANCE = bytes.maketrans(bytes([vgd.FRONTIER, vgd.SETTLED]), b"\1\1")


def search_film(runs: Sequence[Recorded], width: int) -> Film:
    """A pane for each, in step; a search with fewer steps waits at its end."""
    lengths = [len(run.recording) for run in runs]

    def legend(position: int) -> list[tuple[str, vgd.Message]]:
        keys = [key for run in runs for key in (_LEGEND if has_queue(run) else _PIVOTING_LEGEND)]
        if any(run.excess and position >= len(run.recording) for run in runs):
            keys += _TWO_PATHS
        is_over = position == max(lengths)
        return [key for key in dict.fromkeys(keys) if not (is_over and key == _CURRENT)]

    # Frames that only pan or zoom get the same objects again, which keeps the canvas's caches.
    @lru_cache(len(runs))
    def pane(index: int, position: int, is_midway: bool) -> Overlay:
        run = runs[index]
        is_over = position == lengths[index] and not is_midway
        step = run.recording[position - 1] if position and not is_over else None
        return Overlay(
            lines=_paths(run) if is_over else [],
            shade=_shade(run, position, is_midway, width),
            marks=[Mark(step.cell, "current")] if step else [],
            labels=partial(run.recording.label, position=position - is_midway),
            name=run.name,
            title=_title(run, position, step, is_over),
            verdict=_verdict(run) if is_over else "",
            ranked_by="f" if vgd.SEARCHES[run.search.algorithm].informed else "g",
            points=True,
        )

    def panes(position: int, is_midway: bool) -> list[Overlay]:
        keys = legend(position - is_midway)
        return [
            replace(pane(index, min(position, length), is_midway), legend=keys)
            for index, length in enumerate(lengths)
        ]

    return Film(max(lengths), panes, has_halves=len(runs) == 1 and has_queue(runs[0]))


def has_queue(run: Recorded) -> bool:
    return vgd.SEARCHES[run.search.algorithm].order is not None


def _verdict(run: Recorded) -> str:
    if run.recording.exact or run.excess is None:
        return ""
    return vgd.Message("excess {excess}", excess=run.excess)


def _paths(run: Recorded) -> list[Line]:
    traced = run.recording.traced_path
    if run.excess:
        return [Line.through(run.shortest.path), Line.through(traced, "other")]
    return [Line.through(traced)]


def _shade(run: Recorded, position: int, is_midway: bool, width: int) -> Shade:
    states = run.recording.states(position - is_midway)
    if not has_queue(run):
        return Shade(states.translate(_HAS_DISTANCE), "reach")
    if is_midway:
        x, y = run.recording[position - 1].cell
        at = y * width + x
        states = states[:at] + bytes([vgd.SETTLED]) + states[at + 1 :]
    return Shade(states, "search")


def _title(run: Recorded, position: int, step: vgd.Step | None, is_over: bool) -> vgd.Message:
    route = run.recording.route
    detail: object = None
    if is_over:
        detail = route.length if route.found else vgd.Message("No path")
    elif step and step.round and not has_queue(run):
        detail = vgd.Message("pivot {cell}", cell=step.cell)
    elif step and step.round:
        detail = vgd.Message("round {round:,}", round=step.round)
    title = vgd.Message("{name} · step {step:,}", name=run.name, step=position)
    # After a number, a dot would read as a product.
    return title if detail is None else vgd.Message("{left}: {right}", left=title, right=detail)
