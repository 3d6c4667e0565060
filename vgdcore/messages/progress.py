"""A progress bar on stderr, shown only on a terminal and only once work turns out to be long."""

from __future__ import annotations

import sys
from time import monotonic

from vgdcore.messages.jobs import Job, Result, finish

_SECONDS_BEFORE_SHOWING = 0.5
_SECONDS_BETWEEN_DRAWS = 0.1
_BAR_WIDTH = 30


class ProgressBar:
    """A `progress(done, total)` callback. As a context manager it wipes itself at the end."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._on_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._next_draw = monotonic() + _SECONDS_BEFORE_SHOWING
        self._drawn_width = 0

    def __call__(self, done: int, total: int) -> None:
        if not self._on_terminal or monotonic() < self._next_draw:
            return
        import shutil

        self._next_draw = monotonic() + _SECONDS_BETWEEN_DRAWS
        percent = min(100, 100 * done // max(total, 1))
        bar = ("#" * (percent * _BAR_WIDTH // 100)).ljust(_BAR_WIDTH, "-")
        line = f"{self._label} [{bar}] {percent:3}%"[: shutil.get_terminal_size().columns - 1]
        print(f"\r{line}", end="", file=sys.stderr, flush=True)
        self._drawn_width = len(line)

    def clear(self) -> None:
        """Wipe the bar, so that a line can be printed. It comes back at the next draw."""
        if self._drawn_width:
            print(f"\r{' ' * self._drawn_width}\r", end="", file=sys.stderr, flush=True)
            self._drawn_width = 0

    def __enter__(self) -> ProgressBar:
        return self

    def __exit__(self, *exception: object) -> None:
        self.clear()


def with_progress(job: Job[Result], label: str) -> Result:
    """Run a job to its end under a progress bar."""
    with ProgressBar(label) as bar:
        return finish(job, bar)
