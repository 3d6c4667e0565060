"""Beside a search that is watched: its pseudocode with one line lit, and the head of its queue."""

from __future__ import annotations

from time import perf_counter

import vgdcore as vgd
from app.playback.playback import Playback
from app.playback.searches import Recorded, moment_at
from app.ui.browser import dom
from app.ui.panels.notation import is_decimal
from vgdcore.drawing.answer_scenes import has_queue

_ROWS = 5
# While it plays, ordering the queue gets at most this share of the time.
_QUEUE_SHARE = 0.15


class Workings:
    def __init__(self) -> None:
        self._code: object = None
        self._moment: object = None
        self._lit: object = None
        self._crowded: object = None
        self._queue_is_due = 0.0

    def show(self, run: Recorded | None, playback: Playback | None) -> None:
        dom.show("workings", run and playback)
        if not run or not playback:
            return
        place = playback.position, playback.is_midway
        moment = run, place, playback.playing, is_decimal(), dom.language.code
        if moment == self._moment:
            return
        self._moment = moment
        self._light(run, *place)
        dom.show("queue-room", has_queue(run.recording))
        if has_queue(run.recording) and (
            (began := perf_counter()) > self._queue_is_due or not playback.playing
        ):
            _list_queue(run, *place)
            self._fit_queue(run)
            self._queue_is_due = began + (perf_counter() - began) / _QUEUE_SHARE

    def _fit_queue(self, run: Recorded) -> None:
        """A value that is cut off reads as another number, so h gives way for the rest of a run."""
        room, listing = dom.by_id("queue-room"), (run, is_decimal())
        if self._crowded != listing:
            room.classList.remove("crowded")
            is_crowded = room.classList.toggle("crowded", room.scrollWidth > room.clientWidth)
            self._crowded = listing if is_crowded else None

    def _light(self, run: Recorded, position: int, is_midway: bool) -> None:
        lines = run.search.pseudocode(run.recording.grid)
        if self._code != (code := (lines, dom.language.code)):
            self._code, self._lit = code, None
            dom.fill(
                "pseudocode", (dom.make("li", each.text, data_depth=each.depth) for each in lines)
            )
        if (moment := moment_at(run.recording, position, is_midway)) is self._lit:
            return
        self._lit = moment
        for item, line in zip(dom.by_id("pseudocode").children, lines, strict=True):
            item.setAttribute("aria-current", "step" if line.moment is moment else "false")


def _list_queue(run: Recorded, position: int, is_midway: bool) -> None:
    # Midway, it is the queue of the step before, less the cell that has just left it.
    recording, gone = run.recording, 1 if is_midway else 0
    head = recording.queue(position - gone, _ROWS + gone)[gone:]
    waiting = recording.states(position - gone).count(vgd.FRONTIER) - gone
    fresh = recording[position - 1].improved if position and not is_midway else {}
    dom.say("queue-size", vgd.Message("Queue: {count:,}", count=waiting))
    dom.by_id("queue").classList.toggle("informed", vgd.SEARCHES[recording.algorithm].informed)
    dom.fill("queue-rows", (_row(cell, label, cell in fresh) for cell, label in head))


def _row(cell: vgd.Cell, label: vgd.Label, is_fresh: bool) -> dom.Element:
    values = (value for value in label[:3] if value is not None)
    texts = (value.decimal(2) if is_decimal() else str(value) for value in values)
    cells = (dom.make("td", text) for text in (f"{cell[0]}, {cell[1]}", *texts))
    return dom.make("tr", *cells, class_=is_fresh and "fresh")
