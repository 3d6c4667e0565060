"""A process and all that it starts, on Windows: a job object, which ends when its handle closes."""

from __future__ import annotations

import ctypes
import struct
from time import monotonic
from typing import Any

_KERNEL: Any = ctypes.WinDLL("kernel32")  # type: ignore[attr-defined,unused-ignore]
_KERNEL.CreateJobObjectW.restype = _KERNEL.OpenProcess.restype = ctypes.c_void_p
_SET_QUOTA_AND_TERMINATE, _KILL_ON_JOB_CLOSE = 0x101, 0x2000
_BASIC_ACCOUNTING, _EXTENDED_LIMITS = 1, 9
# The sizes of those two structures, and where the limits' flags are.
_ACCOUNTING_BYTES, _FLAGS_AT = 48, 16
_LIMITS_BYTES = 144 if ctypes.sizeof(ctypes.c_void_p) == 8 else 112
_TICKS_A_SECOND = 10_000_000


class JobObject:
    """The job of the process `leader`. If it can't have one, only that process is ours to end."""

    def __init__(self, leader: int) -> None:
        self._began, self._used = monotonic(), 0.0
        self._job = ctypes.c_void_p(_KERNEL.CreateJobObjectW(None, None))
        limits = ctypes.create_string_buffer(_LIMITS_BYTES)
        struct.pack_into("I", limits, _FLAGS_AT, _KILL_ON_JOB_CLOSE)
        _KERNEL.SetInformationJobObject(self._job, _EXTENDED_LIMITS, limits, _LIMITS_BYTES)
        process = ctypes.c_void_p(_KERNEL.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, leader))
        _KERNEL.AssignProcessToJobObject(self._job, process)
        _KERNEL.CloseHandle(process)

    def cpu_time(self) -> float:
        """The CPU seconds so far, or the clock's on a system that won't tell."""
        times = ctypes.create_string_buffer(_ACCOUNTING_BYTES)
        _KERNEL.QueryInformationJobObject(self._job, _BASIC_ACCOUNTING, times, len(times), None)
        ticks: int = sum(struct.unpack_from("qq", times))
        return ticks / _TICKS_A_SECOND if ticks else monotonic() - self._began

    def end(self) -> None:
        if self._job:
            self._used = self.cpu_time()
            _KERNEL.TerminateJobObject(self._job, 1)
            _KERNEL.CloseHandle(self._job)
            self._job = ctypes.c_void_p()

    def final_cpu_time(self) -> float:
        return self._used
