"""Watching a solver's heap: one that is out of order, or keeps a priority that is out of date."""

from __future__ import annotations

import heapq
import queue
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from math import inf
from numbers import Real
from types import FrameType
from typing import Any

from vgdcore.grading.calling.limits import is_own
from vgdcore.grading.calling.observing import FOR_A_STUDY, pair_in, traced
from vgdcore.grading.calling.pathfinder import Pathfinder
from vgdcore.grading.calling.returns import attributes_of
from vgdcore.grading.diagnosis.faulty_lines import Clue, line_at
from vgdcore.grading.diagnosis.flaws import STALE_PRIORITY
from vgdcore.grading.suite.case import Case
from vgdcore.messages import Message

# A fall by less than this is rounding.
_TOLERANCE = 1e-6
_MOST_EVENTS = 400_000


def disordered_heap(pathfinder: Pathfinder, case: Case) -> list[Clue]:
    """The first pop from a heap that gives an entry other than its least."""
    clues: list[Clue] = []

    def check(heap: list[Any]) -> None:
        if not clues and any(entry < heap[0] for entry in heap[1:]):
            frame = sys._getframe()
            while frame.f_back and not is_own(frame.f_code.co_filename):
                frame = frame.f_back
            seen = Message("It pops an entry here while a smaller one is still in the heap.")
            cause = Message(
                "Its heap is out of order: a cost is changed inside it, "
                "or its list is edited without heapq."
            )
            clues.append(Clue(line_at(frame.f_code.co_filename, frame.f_lineno), seen, cause))

    with _listening(pathfinder, heapq.heappop, check):
        pathfinder.respond(case, FOR_A_STUDY)
    return clues


def stale_priority(pathfinder: Pathfinder, case: Case) -> list[Clue]:
    """The first line that lowers a queued cell's cost, with no push for it between two pops."""
    costs: dict[tuple[int, Any], float] = {}
    lowered: dict[object, Clue] = {}
    pushed: set[object] = set()
    clues: list[Clue] = []
    searching: dict[FrameType, int] = {}

    def note(frame: FrameType, event: str, _: object) -> None:
        if frame not in searching or clues:
            return
        for table, cell, cost in _costs_in(frame):
            before, costs[table, cell] = costs.get((table, cell), inf), cost
            if cost + _TOLERANCE < before < inf and cell not in lowered:
                seen = Message(
                    "The cost of {cell} falls from {before} to {cost}, "
                    "but it is not pushed on the heap again.",
                    cell=pathfinder.convention.named(pathfinder.convention.their(cell)),
                    before=f"{before:.4g}",
                    cost=f"{cost:.4g}",
                )
                line = line_at(frame.f_code.co_filename, searching[frame])
                lowered[cell] = Clue(line, seen, STALE_PRIORITY)
        searching[frame] = frame.f_lineno

    def on_pop(heap: list[Any]) -> None:
        # Entries that are tuples can't have been changed in the heap.
        queued = (part for entry in heap if isinstance(entry, tuple) for part in entry)
        stale = (lowered.keys() & map(pair_in, queued)) - pushed
        clues.extend(clue for cell, clue in lowered.items() if cell in stale)
        lowered.clear()
        pushed.clear()
        searching.setdefault(sys._getframe(2), 0)

    def on_push(heap: list[Any], entry: Any) -> None:
        pushed.update(map(pair_in, entry if isinstance(entry, tuple | list) else [entry]))

    with (
        _listening(pathfinder, heapq.heappop, on_pop),
        _listening(pathfinder, heapq.heappush, on_push),
        _listening(pathfinder, heapq.heapify, lambda heap: lowered.clear()),
    ):
        traced(pathfinder, case, note, most_events=_MOST_EVENTS)
    return clues[:1]


def _costs_in(frame: FrameType) -> Iterator[tuple[int, Any, float]]:
    """By each dictionary's id, the numbers that it holds for the cells in its variables."""
    names = frame.f_locals
    cells = [value for value in names.values() if type(value) is tuple and pair_in(value)]
    for table in (*names.values(), *attributes_of(names.get("self")).values()):
        for cell in cells if isinstance(table, dict) else ():
            if isinstance(cost := table.get(cell), Real):
                yield id(table), cell, float(cost)


@contextmanager
def _listening(
    pathfinder: Pathfinder, function: Callable[..., Any], listener: Callable[..., object]
) -> Iterator[None]:
    """Tell the listener of each call of one of heapq's functions, however it was imported."""

    def heard(*arguments: Any) -> Any:
        listener(*arguments)
        return function(*arguments)

    with ExitStack() as stack:
        for names in (vars(heapq), vars(queue), pathfinder.namespace.names):
            for name in [name for name, value in names.items() if value is function]:
                names[name] = heard
                stack.callback(names.__setitem__, name, function)
        yield
