"""A process and all that it starts, on Linux and macOS: a process group."""

from __future__ import annotations

import atexit
import os
import resource
import signal
import subprocess
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock
from time import monotonic
from typing import IO

# It hears of the living groups, and kills them when its input ends, which it does however we die.
_WARDEN = """
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
"""
_living: set[int] = set()
_telling = Lock()


class ProcessGroup:
    """The group that the process `leader` leads."""

    def __init__(self, leader: int) -> None:
        self._group, self._waited_for = leader, _children_time()
        self._tell_warden(is_alive=True)

    def cpu_time(self) -> float:
        """The CPU seconds so far, or the clock on a system that won't tell."""
        try:
            return self._from_proc() if Path("/proc/self/stat").exists() else self._from_ps()
        except (OSError, ValueError, subprocess.SubprocessError):
            return monotonic()

    def end(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._group, signal.SIGKILL)
        self._tell_warden(is_alive=False)

    def final_cpu_time(self) -> float:
        return _children_time() - self._waited_for

    def _tell_warden(self, is_alive: bool) -> None:
        with _telling, suppress(OSError):
            (_living.add if is_alive else _living.discard)(self._group)
            _warden().write(f"{' '.join(map(str, _living))}\n".encode())

    def _from_proc(self) -> float:
        ticks = 0
        for file in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError, IndexError):
                fields = file.read_bytes().rpartition(b")")[2].split()
                if int(fields[2]) == self._group:
                    ticks += sum(map(int, fields[11:15]))
        return ticks / os.sysconf("SC_CLK_TCK")

    def _from_ps(self) -> float:
        table = subprocess.check_output(["ps", "-A", "-o", "pgid=", "-o", "time="], text=True)
        times = (
            line.split()[1] for line in table.splitlines() if int(line.split()[0]) == self._group
        )
        return sum(
            float(part) * 60**place
            for time in times
            for place, part in enumerate(reversed(time.split(":")))
        )


def _children_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@cache
def _warden() -> IO[bytes]:
    nowhere = subprocess.DEVNULL
    warden = subprocess.Popen(
        ["/bin/sh", "-c", _WARDEN],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=nowhere,
        stderr=nowhere,
        start_new_session=True,
    )
    atexit.register(warden.communicate)
    assert warden.stdin is not None
    return warden.stdin
