"""The steps that undo and redo go through, compressed, and forgotten when there are too many."""

from __future__ import annotations

import pickle
import zlib
from typing import NamedTuple

from app.editing.planes import Strip
from app.editing.setup import Setup

MAX_UNDO_STEPS = 500
MAX_UNDO_BYTES = 64 << 20


class _Step(NamedTuple):
    setup: Setup
    span: slice
    cells: bytes
    costs: bytes


class Steps:
    """A stack of what to put back: a setup and a strip."""

    def __init__(self) -> None:
        self._steps: list[_Step] = []

    def __bool__(self) -> bool:
        return bool(self._steps)

    def push(self, setup: Setup, strip: Strip) -> None:
        steps = self._steps
        planes = strip.cells, pickle.dumps(strip.costs)
        steps.append(_Step(setup, strip.span, *(zlib.compress(plane, 1) for plane in planes)))
        del steps[:-MAX_UNDO_STEPS]
        while len(steps) > 1 and sum(len(s.cells) + len(s.costs) for s in steps) > MAX_UNDO_BYTES:
            del steps[0]

    def pop(self) -> tuple[Setup, Strip]:
        setup, span, cells, costs = self._steps.pop()
        return setup, Strip(span, zlib.decompress(cells), pickle.loads(zlib.decompress(costs)))
