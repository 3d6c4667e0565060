"""Someone else's process, which ends with all that it started, even if we are killed."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from signal import strsignal
from threading import Thread
from typing import IO, Any

from vgdcore.cli.output.quoting import as_typed
from vgdcore.grading.calling.responses import Breakdown
from vgdcore.messages import Message

if sys.platform == "win32":
    from vgdcore.cli.grade.windows_family import JobObject as Family
else:
    from vgdcore.cli.grade.posix_family import ProcessGroup as Family

_BYTES_KEPT, _LINES_SHOWN, _LONGEST_LINE = 8192, 10, 200
_SECONDS_TO_DRAIN, _SECONDS_TO_END = 0.5, 5


class Child:
    """`read(stdout)` runs in a thread of its own. Of standard error, only the end is kept."""

    def __init__(
        self, command: Sequence[str], stdin: int | IO[bytes], read: Callable[[IO[bytes]], None]
    ) -> None:
        # Python's pipes would have Windows' code page, which has no √.
        environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
        # cmd.exe reads a batch file's command line by its own rules.
        is_batch = sys.platform == "win32" and command[0].lower().endswith((".cmd", ".bat"))
        self.process = subprocess.Popen(
            as_typed(*command) if is_batch else command,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=environment,
            start_new_session=True,
        )
        self.family = Family(self.process.pid)
        self._errors = b""
        self._readers = [
            _reading(self.process.stdout, read),
            _reading(self.process.stderr, self._keep_errors),
        ]

    def end(self) -> float:
        """End it and its family, and give the CPU seconds that they used. It always returns."""
        self.family.end()
        with suppress(OSError, subprocess.TimeoutExpired):
            self.process.kill()
            self.process.wait(_SECONDS_TO_END)
        for reader in self._readers:
            reader.join(_SECONDS_TO_DRAIN)
        return self.family.final_cpu_time()

    def death(self) -> Breakdown:
        """How it ended."""
        status = self.process.returncode or 0
        if status < 0:
            values = {"number": -status, "name": strsignal(-status)}
            summary = Message("It was ended by signal {number}: {name}.", **values)
        else:
            summary = Message("It exited with status {status}.", status=status)
        return Breakdown("crash", summary, self.last_errors())

    def last_errors(self) -> str:
        return last_lines(self._errors.decode(errors="replace"))

    def forget_errors(self) -> None:
        self._errors = b""

    def _keep_errors(self, stream: IO[bytes]) -> None:
        while chunk := os.read(stream.fileno(), 1 << 16):
            self._errors = (self._errors + chunk)[-_BYTES_KEPT:]


def last_lines(text: str) -> str:
    lines = text.rstrip().splitlines()[-_LINES_SHOWN:]
    return "\n".join(line.expandtabs(4)[-_LONGEST_LINE:] for line in lines)


def _reading(stream: Any, read: Callable[[IO[bytes]], None]) -> Thread:
    def work() -> None:
        with stream:
            read(stream)

    thread = Thread(target=work, daemon=True)
    thread.start()
    return thread
