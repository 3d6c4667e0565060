"""What the user's code prints, passed on as it comes, without flooding the page."""

from __future__ import annotations

import io
from collections import deque
from collections.abc import Callable
from time import perf_counter

_CHARACTERS_KEPT = 20_000
# The first lines go at once, as the code may hang straight after them.
_LINES_UNHELD, _SECONDS_HELD = 100, 0.2


class Printed(io.StringIO):
    """Only the end is kept."""

    def __init__(self, show: Callable[[str], object]) -> None:
        super().__init__()
        self._show = show
        self.clear()

    def clear(self) -> None:
        self._parts: deque[str] = deque()
        self._size = self._lines = 0
        self._next_showing = 0.0

    @property
    def text(self) -> str:
        kept = "".join(self._parts)[-_CHARACTERS_KEPT:]
        return f"…{kept}" if self._size > _CHARACTERS_KEPT else kept

    def write(self, text: str) -> int:
        if text:
            self._parts.append(text[-_CHARACTERS_KEPT - 1 :])
            self._size += len(self._parts[-1])
            while self._size - len(self._parts[0]) > _CHARACTERS_KEPT:
                self._size -= len(self._parts.popleft())
        if is_line := "\n" in text:
            self._lines += 1
        if (is_line and self._lines <= _LINES_UNHELD) or perf_counter() > self._next_showing:
            self._next_showing = perf_counter() + _SECONDS_HELD
            self._show(self.text)
        return len(text)
