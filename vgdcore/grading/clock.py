"""The CPU time that one grading has cost in all its processes, and when each part must end."""

from __future__ import annotations

from math import inf
from time import process_time

from vgdcore.grading.assignment import TIMEOUT
from vgdcore.grading.calling.pathfinder import Examinee

# In seconds at the default limit. A right solver is to take 5 s, and one that hangs 15 s.
RANDOM_MAZES_END, LARGE_MAZES_END = 2.2, 3.8
SUITE_ENDS, SHRINKING_ENDS, DIAGNOSIS_ENDS = 11, 12, 13


class Clock:
    """It runs slower for a longer `timeout`. A shorter one is for the solver, and doesn't hurry us.

    `waited` is for the time in which the solver was stuck without using any CPU. Every end is put
    off by the `excused` seconds, so that a program that is slow to start is still diagnosed.
    """

    def __init__(self, examinee: Examinee, timeout: float) -> None:
        self.stretch = max(timeout / TIMEOUT, 1)
        self.waited = self.excused = 0.0
        self._examinee, self._began = examinee, process_time()

    @property
    def now(self) -> float:
        here = process_time() - self._began
        return (here + self._examinee.seconds_elsewhere + self.waited) / self.stretch

    def seconds_until(self, moment: float) -> float:
        return inf if self.stretch == inf else (moment - self.now) * self.stretch + self.excused
