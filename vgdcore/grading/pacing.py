"""How much CPU time a solver gets for each maze, and which mazes there is no time for.

Every solver must finish the small built mazes and a 40×40 one. The random and the large ones are
tried while time lasts. Two ladders of larger mazes, fields and windings, show how its time grows.
"""

from __future__ import annotations

from math import inf, log
from typing import NamedTuple

from vgdcore.grading.calling.limits import Allowance
from vgdcore.grading.calling.responses import TimedResponse, is_hang
from vgdcore.grading.clock import LARGE_MAZES_END, RANDOM_MAZES_END, Clock
from vgdcore.grading.suite.case import REQUIRED_SIDE, Case

# Mazes with this few free cells are tiny, and small.
TINY, SMALL = 100, 400
# Only random mazes have costs, so those of this size are required.
_LARGEST_REQUIRED_WITH_COSTS = 20
# As shares of the time limit: the least for a maze before and after a hang.
_PATIENT, _IMPATIENT = 1 / 4, 1 / 50
# However long the required mazes took, the random ones get these seconds, and so do the large ones.
_LEAST_SECONDS = 0.4
# A maze that takes this many times its forecast has met a bug, and not just a slow solver.
_MARGIN = 8
_LEAST_MEASURED, _QUICK_START = 0.002, 0.02
_LONGEST_WAIT, _WAIT_SHARE = 6, 20
_LADDER_OF = {"field": "field", "40×40": "field", "winding": "winding"}


class Pace(NamedTuple):
    """To run out of time is a failure only if it `is_binding`. Otherwise the maze is skipped."""

    allowance: Allowance
    is_binding: bool = True


def is_required(case: Case) -> bool:
    if not case.purpose:
        return bool(case.grid.costs) and case.size <= _LARGEST_REQUIRED_WITH_COSTS
    return _is_small(case) or case.purpose in ("40×40", "teacher's")


def _is_small(case: Case) -> bool:
    """Some solvers spend as much on a wall as on a free cell."""
    return case.size <= SMALL and case.area <= REQUIRED_SIDE**2


def turn_of(case: Case) -> tuple[int, int]:
    """Its place in the order of asking: those that catch the most for their time come first."""
    if _is_small(case):
        return 0 if is_required(case) else 1, case.size
    rank = {"race": 3, "lure": 3, "winding": 4}.get(case.purpose, 5)
    return 2 if is_required(case) else rank, case.size


class Pacer:
    """Time in which it hung is not taken from the other mazes, so one bug costs only its marks."""

    def __init__(self, timeout: float, clock: Clock, is_program: bool) -> None:
        self._clock, self._is_program = clock, is_program
        self.timeout, self.hangs = timeout, 0
        self._start_up, self._slowest = inf, 0.0
        self._hung_for = self._on_large_mazes = 0.0
        self._random_mazes_end: float | None = None
        self._rungs: dict[str, list[tuple[int, float]]] = {"field": [], "winding": []}

    def allowance(self, case: Case) -> Allowance:
        """For a maze that must be answered. Only the first hang decides, so it gets most time."""
        timeout = self.timeout
        if self.hangs:
            least = timeout * (_IMPATIENT if case.size <= SMALL else _PATIENT / 2)
            start_up = 0 if self._start_up == inf else self._start_up
            usual = min(_MARGIN * self._slowest, 3 * least)
            cpu = min(timeout, max(least, usual, _MARGIN * start_up))
            return Allowance(cpu, cpu)
        # A program's first start may include compiling it.
        if case.size > SMALL or (self._is_program and self._start_up == inf):
            share = 1.0
        else:
            share = _PATIENT if case.size <= TINY else 1 / 2
        cpu = min(timeout, max(timeout * share, _MARGIN * self._slowest))
        return Allowance(cpu, min(timeout * _WAIT_SHARE, max(_LONGEST_WAIT, timeout / 2)))

    def pace(self, case: Case) -> Pace | None:
        """For a maze of the suite. None if there is no time for it."""
        allowance, clock = self.allowance(case), self._clock
        if is_required(case) or self.timeout == inf:
            return Pace(allowance)
        if _is_small(case):
            if self._random_mazes_end is None:
                least = clock.now - self._hung_for + _LEAST_SECONDS
                self._random_mazes_end = max(RANDOM_MAZES_END, least)
            return Pace(allowance) if clock.now - self._hung_for < self._random_mazes_end else None
        left = clock.seconds_until(LARGE_MAZES_END + self._hung_for)
        if case.purpose:
            left = max(left, _LEAST_SECONDS - self._on_large_mazes)
        if case.purpose in _LADDER_OF:
            # A solver that copies what it has seen at each step is slow, but has not hung.
            forecast, slowly = self._forecast(case), self._forecast(case, least_power=2)
            cpu = max(self.timeout * _PATIENT, self._start_up + _MARGIN * slowly)
            is_binding = cpu <= self.timeout
            cpu = cpu if is_binding else min(left, self.timeout)
            return Pace(allowance._replace(cpu=cpu), is_binding) if forecast < left else None
        if left <= 0:
            return None
        if case.area <= REQUIRED_SIDE**2:
            return Pace(allowance)
        cpu = self._start_up + max(min(left, self.timeout) / 2, self.timeout * _IMPATIENT)
        return Pace(allowance._replace(cpu=cpu), is_binding=False)

    def note(self, case: Case, timed: TimedResponse, pace: Pace) -> None:
        response, cpu = timed
        if is_hang(response) and pace.is_binding:
            waited = pace.allowance.idle if cpu < pace.allowance.cpu / 2 else 0
            self.hangs += 1
            self._clock.waited += waited
            self._hung_for += (cpu + waited) / self._clock.stretch
            return
        # The first answer's time may include compiling or importing.
        is_first, self._start_up = self._start_up == inf, min(self._start_up, cpu)
        work = cpu - self._start_up
        if self._is_program:
            self._clock.excused += max(self._start_up - _QUICK_START, 0)
        if _is_small(case) and not is_first:
            self._slowest = max(self._slowest, cpu)
        if not _is_small(case) and not is_required(case):
            self._on_large_mazes += work
        if case.purpose in _LADDER_OF and not is_hang(response):
            self._rungs[_LADDER_OF[case.purpose]].append((case.size, max(work, _LEAST_MEASURED)))

    def _forecast(self, case: Case, least_power: int = 1) -> float:
        """By the power of the size that its time grew by on the rungs below."""
        ladder = self._rungs[_LADDER_OF[case.purpose]]
        rungs = sorted(rung for rung in ladder if rung[0] <= case.size)
        if not rungs:
            return inf
        size, work = rungs[-1]
        powers = [log(work / less) / log(size / fewer) for fewer, less in rungs if fewer * 2 < size]
        # One slow run may be chance, so the power is the mean of those from the last two rungs.
        power = max(sum(powers[-2:]) / len(powers[-2:]), least_power) if powers else 2
        return float(work * (case.size / size) ** power)
