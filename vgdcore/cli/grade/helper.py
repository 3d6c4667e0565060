"""Another Python process, in which our functions can be called."""

from __future__ import annotations

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import PIPE
from typing import IO, Any

from vgdcore.cli.grade.child import Child
from vgdcore.errors import VgdError
from vgdcore.grading.calling.limits import Allowance, overrun
from vgdcore.grading.calling.responses import Breakdown, hang
from vgdcore.messages.jobs import Result

# The first entry of sys.path would be the current folder, where a queue.py could hide Python's own.
_START = f"import sys; sys.path[0] = sys.argv[1]; from {__name__} import serve; serve()"
_PACKAGES = str(Path(__file__).resolve().parents[3])


class Helper:
    """Close it to end its process. After a Breakdown it has closed itself."""

    def __init__(self) -> None:
        # A reply comes in a list of its own, and an empty list says that the process has gone.
        self._replies: SimpleQueue[list[Any]] = SimpleQueue()
        self.child = Child([sys.executable, "-B", "-c", _START, _PACKAGES], PIPE, self._receive)
        self.is_open = True

    def call(
        self, allowance: Allowance, function: Callable[..., Result], *arguments: Any
    ) -> Result | Breakdown:
        """What the function returns there, or how the process broke down. Our errors are raised."""
        assert self.child.process.stdin is not None
        self.child.forget_errors()
        with suppress(OSError):  # if it has died, the reply says so
            _send((function, arguments), self.child.process.stdin)
        replies: list[list[Any]] = []

        def has_replied(seconds: float) -> bool:
            with suppress(Empty):
                replies.append(self._replies.get(timeout=seconds))
            return bool(replies)

        seconds = overrun(has_replied, self.child.family.cpu_time, allowance)
        if seconds or not replies[0]:
            if not seconds:
                with suppress(Exception):
                    self.child.process.wait(1)
            self.close()
            return hang(seconds, self.child.last_errors()) if seconds else self.child.death()
        result: Result = replies[0][0]
        if isinstance(result, VgdError | OSError):
            raise result
        return result

    def close(self) -> None:
        if self.is_open and self.child.process.stdin:
            self.is_open = False
            self.child.end()
            with suppress(OSError):
                self.child.process.stdin.close()

    def _receive(self, stream: IO[bytes]) -> None:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._replies.put([pickle.load(stream)])
        self._replies.put([])


def serve() -> None:
    """The process's side. What is printed there goes to standard error, and it has no input."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdin, sys.stdout = (
        os.fdopen(*each, encoding="utf-8", errors="replace") for each in ((0, "r"), (1, "w"))
    )
    while requests.peek(1):
        function, arguments = pickle.load(requests)
        try:
            _send(function(*arguments), replies)
        except (VgdError, OSError) as error:
            _send(error, replies)


def _send(value: object, stream: IO[bytes]) -> None:
    stream.write(pickle.dumps(value))
    stream.flush()
