"""Recorded searches as a film: a pane for each, with its title."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import vgdcore as vgd
from app.playback.playback import Film
from app.playback.searches import Recorded
from vgdcore.drawing.answer_scenes import has_queue, search_overlay
from vgdcore.drawing.scene import Overlay


def search_film(runs: Sequence[Recorded]) -> Film:
    """A pane for each, in step; a search with fewer steps waits at its end."""
    lengths = [len(run.recording) for run in runs]

    # Frames that only pan or zoom get the same objects again, which keeps the canvas's caches.
    @lru_cache(len(runs))
    def pane(index: int, position: int, is_midway: bool) -> Overlay:
        run = runs[index]
        is_over = position == lengths[index] and not is_midway
        shorter = run.shortest.path if run.excess else ()
        return replace(
            search_overlay(run.recording, position, shorter, is_midway),
            name=run.name,
            title=_title(run, position, is_over),
            remarks=[run.verdict] if is_over and run.verdict else [],
        )

    def panes(position: int, is_midway: bool) -> list[Overlay]:
        return [pane(n, min(position, length), is_midway) for n, length in enumerate(lengths)]

    return Film(max(lengths), panes, has_halves=len(runs) == 1 and has_queue(runs[0].recording))


def _title(run: Recorded, position: int, is_over: bool) -> vgd.Message:
    recording = run.recording
    detail: object = None
    if is_over:
        detail = recording.route.length if recording.route.found else vgd.Message("No path")
    elif position and (step := recording[position - 1]).round:
        if has_queue(recording):
            detail = vgd.Message("round {round:,}", round=step.round)
        else:
            detail = vgd.Message("pivot {cell}", cell=step.cell)
    title = vgd.Message("{name} · step {step:,}", name=run.name, step=position)
    # After a number, a dot would read as a product.
    return title if detail is None else vgd.Message("{left}: {right}", left=title, right=detail)
