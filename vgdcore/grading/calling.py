"""Calling a Python solver, so that an exception or an endless loop is only that maze's failure."""

from __future__ import annotations

import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any, TypeAlias

from vgdcore.grading.answers import Answer, Breakdown, Outcome, Runner, answer_of, hang
from vgdcore.grid import Cell, Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.jobs import Result

Solver: TypeAlias = Callable[[Grid, Cell, Cell], Any]

_FRAMES_SHOWN = 4
_LONGEST_ERROR = 300
_ATTEMPTS_TO_STOP, _SECONDS_TO_STOP = 5, 0.02
# In the page, our files are named from the top of their zip.
_NOT_THE_SOLVERS = (
    *(__file__.rpartition("grading")[0], threading.__file__),
    *("vgdcore/", "app/code/", "/python.zip/", "<frozen"),
)


class OutOfTime(BaseException):
    """Raised inside a solver to end it. `except Exception` lets it pass."""


def call(solver: Solver, maze: Maze, seconds: float) -> Answer:
    start, goal = maze.start, maze.goal
    assert start is not None and goal is not None
    return attempt(lambda: answer_of(solver(maze.grid, start, goal), start), seconds)


def attempt(work: Callable[[], Result], seconds: float) -> Result | Breakdown:
    """Its result, or how it broke down. Another hand raises OutOfTime after `seconds`."""
    try:
        return work()
    except OutOfTime as error:
        return hang(seconds, where(traceback.extract_tb(error.__traceback__)))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return crash(error)


def crash(error: BaseException) -> Breakdown:
    *source, text = "".join(traceback.format_exception_only(error)).splitlines()
    if not isinstance(error, SyntaxError):
        source, text = [], "\n".join([*source, text])
    summary = Message("It raised {error}", error=text[:_LONGEST_ERROR])
    if isinstance(error, TypeError | AttributeError) and "'Grid'" in text:
        summary = Message(
            "{seen}. For a matrix by [y][x] in which 1 is a wall, call grid.rows().", seen=summary
        )
    lines = [where(traceback.extract_tb(error.__traceback__)), *source]
    return Breakdown("crash", summary, "\n".join(filter(None, lines)))


def where(frames: traceback.StackSummary) -> str:
    """The innermost frames that are the solver's own."""
    own = [frame for frame in frames if not frame.filename.startswith(_NOT_THE_SOLVERS)]
    return "".join(traceback.format_list(own[-_FRAMES_SHOWN:])).rstrip()


def in_thread(solver: Solver) -> Runner:
    """A thread can be left behind even when it waits for ever, as on an empty `queue.Queue`."""

    def run(maze: Maze, seconds: float) -> Outcome:
        ends: list[Outcome | KeyboardInterrupt] = []

        def work() -> None:
            try:
                ends.append(Outcome(call(solver, maze, seconds), time.thread_time()))
            except KeyboardInterrupt as interrupt:
                ends.append(interrupt)
            except OutOfTime:
                pass

        thread = threading.Thread(target=work, name="vgd.grade", daemon=True)
        thread.start()
        try:
            thread.join(seconds)
            frame = sys._current_frames().get(thread.ident or 0)
            if not ends:
                place = where(traceback.extract_stack(frame)) if frame else ""
                return Outcome(hang(seconds, place), seconds)
        finally:
            if not ends:
                _stop(thread)
        if isinstance(ends[0], KeyboardInterrupt):
            raise ends[0]
        return ends[0]

    return run


def directly(solver: Solver) -> Runner:
    """With no limit on time, so that a debugger can stop in the solver."""
    return lambda maze, seconds: Outcome(call(solver, maze, seconds), 0)


def _stop(thread: threading.Thread) -> None:
    import ctypes  # only a solver that hangs pays for it

    for _ in range(_ATTEMPTS_TO_STOP):
        if thread.is_alive():
            ident, error = ctypes.c_ulong(thread.ident or 0), ctypes.py_object(OutOfTime)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, error)
            thread.join(_SECONDS_TO_STOP)
