"""Running a solver's code so that an exception or an endless loop is only that maze's failure.

Limits are on CPU time, so that a busy machine fails no one.
"""

from __future__ import annotations

import dis
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count
from time import process_time
from types import FrameType
from typing import Any, NamedTuple, Protocol, TypeAlias

from vgdcore.grading.calling.responses import Breakdown, SourceLine, hang
from vgdcore.messages import Message
from vgdcore.messages.jobs import Result

# Is told of each call, line and return in the solver's own code, as by `sys.settrace`.
Tracer: TypeAlias = Callable[[FrameType, str, Any], object]

# The file of the calls that we write.
OUR_CALL = "<vgd>"

_FRAMES_SHOWN = 4
_LONGEST_ERROR = 300
_ATTEMPTS_TO_STOP, _SECONDS_TO_STOP = 5, 0.02
_SECONDS_BETWEEN_LOOKS, _LONGEST_BETWEEN_LOOKS = 0.05, 1
# Code that gets less than this share of a core is waiting, and not just short of a turn.
_IDLE_SHARE = 0.01
# On an overloaded machine, code may get no turn for a while. Only a longer pause counts as a wait.
_LONGEST_STARVATION = 6
_EVENTS_BETWEEN_LOOKS = 512
_BLOCKING = {"wait", "sleep"}
# In the page, our files are named from the top of their zip.
_NOT_THE_SOLVERS = (
    *(__file__.rpartition("grading")[0], threading.__file__.rpartition(os.sep)[0] + os.sep),
    *("vgdcore/", "app/code/", "/python.zip/", "<frozen", OUR_CALL),
)


class OutOfTime(BaseException):
    """Raised inside a solver to end it. `except Exception` lets it pass."""


class Allowance(NamedTuple):
    """Seconds of CPU time, and the longest that it may wait without using any."""

    cpu: float
    idle: float


class Limiter(Protocol):
    """Does `guarded(work, ...)`, and raises OutOfTime inside it once the allowance is spent."""

    def __call__(self, work: Callable[[], Result], allowance: Allowance) -> Result | Breakdown: ...


def guarded(work: Callable[[], Result], allowance: Allowance) -> Result | Breakdown:
    """Its result, or how it broke down. Alone it sets no limit, so a debugger can stop in it."""
    try:
        return work()
    except OutOfTime as error:
        return hang(allowance.cpu, _shown(traceback.extract_tb(error.__traceback__)))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return crash(error)


def limited(work: Callable[[], Result], allowance: Allowance) -> Result | Breakdown:
    """The Limiter that suits this Python: Pyodide has no threads."""
    return (by_tracing if sys.platform == "emscripten" else in_thread)(work, allowance)


def in_thread(work: Callable[[], Result], allowance: Allowance) -> Result | Breakdown:
    """A Limiter. A thread can be left behind even when it waits for ever, as on an empty queue."""
    ends: list[Result | Breakdown | KeyboardInterrupt] = []

    def run() -> None:
        try:
            ends.append(guarded(work, allowance))
        except KeyboardInterrupt as interrupt:
            ends.append(interrupt)
        except OutOfTime:
            pass

    def has_ended(seconds: float) -> bool:
        thread.join(seconds)
        return not thread.is_alive()

    def innermost_frame() -> FrameType | None:
        return sys._current_frames().get(thread.ident or 0)

    def longest_wait() -> float:
        frame = innermost_frame()
        is_blocked = frame and _BLOCKING.intersection(
            [frame.f_code.co_name, *frame.f_code.co_names]
        )
        return allowance.idle if is_blocked else max(allowance.idle, _LONGEST_STARVATION)

    thread = threading.Thread(target=run, name="vgd.grade", daemon=True)
    thread.start()
    try:
        if seconds := overrun(has_ended, _time_of_other_threads, allowance, longest_wait):
            frame = innermost_frame()
            return hang(seconds, _shown(traceback.extract_stack(frame)) if frame else "")
    finally:
        if thread.is_alive():
            _stop(thread)
    if isinstance(ends[0], KeyboardInterrupt):
        raise ends[0]
    return ends[0]


def by_tracing(work: Callable[[], Result], allowance: Allowance) -> Result | Breakdown:
    """A Limiter that needs no thread or signal. It slows the solver, and can't end a wait."""
    deadline, events = process_time() + allowance.cpu, count()

    def look(*_: object) -> None:
        if next(events) % _EVENTS_BETWEEN_LOOKS == 0 and process_time() > deadline:
            raise OutOfTime

    with tracing(look):
        return guarded(work, allowance)


def overrun(
    has_ended: Callable[[float], bool],
    cpu_time: Callable[[], float],
    allowance: Allowance,
    longest_wait: Callable[[], float] | None = None,
) -> float:
    """Wait for some work: 0 once it has ended, or else the limit that it passed.

    Waiting is counted in our own looks, so a machine that is suspended adds nothing to it.
    `longest_wait` may allow more of it, by what the work is doing.
    """
    pause = least_pause = min(_SECONDS_BETWEEN_LOOKS, allowance.cpu)
    if has_ended(pause):
        return 0
    began = busy_until = cpu_time()
    idle = 0.0
    while not has_ended(pause):
        now, idle = cpu_time(), idle + pause
        if now - began >= allowance.cpu:
            return allowance.cpu
        if now - busy_until > idle * _IDLE_SHARE:
            busy_until, idle = now, 0
        elif idle >= (longest_wait() if longest_wait else allowance.idle):
            return allowance.idle
        # To look at another process is costly, so it is done seldom while both limits are far.
        far = min(allowance.cpu - (now - began), allowance.idle, 4 * _LONGEST_BETWEEN_LOOKS)
        pause = max(least_pause, far / 4)
    return 0


@contextmanager
def tracing(tracer: Tracer) -> Iterator[None]:
    def on_event(frame: FrameType, event: str, value: Any) -> Any:
        if event == "call" and not is_own(frame.f_code.co_filename):
            return None
        tracer(frame, event, value)
        return on_event

    before = sys.gettrace()
    sys.settrace(on_event)
    try:
        yield
    finally:
        sys.settrace(before)


@cache
def is_own(file: str) -> bool:
    """Whether code in this file is the solver's, and not ours or a library's."""
    return not file.startswith(_NOT_THE_SOLVERS) and "site-packages" not in file


def crash(error: BaseException) -> Breakdown:
    *source, text = "".join(traceback.format_exception_only(error)).splitlines()
    if not isinstance(error, SyntaxError):
        source, text = [], "\n".join([*source, text])
    text = text[:_LONGEST_ERROR]
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if is_own(frame.filename)]
    line = SourceLine(own[-1].filename, own[-1].lineno or 0, own[-1].line or "") if own else None
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        line = SourceLine(error.filename, error.lineno, (error.text or "").strip())
    detail = "\n".join(filter(None, [_shown(frames), *source]))
    summary = Message("It raised {error}", error=text)
    return Breakdown("crash", summary, detail, text, line, _is_deliberate(error))


def _is_deliberate(error: BaseException) -> bool:
    """Whether it comes from `exit()`, or its traceback ends on a `raise` of the solver's own."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if last is None or isinstance(error, NotImplementedError):
        return False
    code = last.tb_frame.f_code
    is_raise = dis.opname[code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
    return isinstance(error, SystemExit) or (is_raise and is_own(code.co_filename))


def _shown(frames: traceback.StackSummary) -> str:
    """The innermost frames that are the solver's own."""
    own = [frame for frame in frames if is_own(frame.filename)]
    return "".join(traceback.format_list(own[-_FRAMES_SHOWN:])).rstrip()


def _time_of_other_threads() -> float:
    from time import thread_time  # Pyodide has none

    return process_time() - thread_time()


def _stop(thread: threading.Thread) -> None:
    import ctypes  # only a solver that hangs pays for it

    for _ in range(_ATTEMPTS_TO_STOP):
        if thread.is_alive():
            ident, error = ctypes.c_ulong(thread.ident or 0), ctypes.py_object(OutOfTime)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, error)
            thread.join(_SECONDS_TO_STOP)
