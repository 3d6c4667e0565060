"""How much CPU time a solver gets for each maze, and which large mazes there is no time for.

Every solver must finish the small mazes and a 40×40 one. The others are tried while a budget lasts.
Two ladders of ever larger mazes, fields and windings, show how its time grows.
"""

from __future__ import annotations

from math import inf, log
from typing import NamedTuple

from vgdcore.grading.calling.limits import Allowance
from vgdcore.grading.calling.responses import TimedResponse, is_hang
from vgdcore.grading.suite.case import REQUIRED_SIDE, Case

# Mazes with this few free cells are tiny, and small.
TINY, SMALL = 100, 400
# As shares of the time limit: the budget, and the least for a maze before and after a hang.
_BUDGET, _PATIENT, _IMPATIENT = 1 / 4, 1 / 4, 1 / 50
# A maze that takes this many times its forecast has met a bug, and not just a slow solver.
_MARGIN = 8
_LEAST_MEASURED = 0.002
_LONGEST_WAIT, _WAIT_SHARE = 6, 20
_LADDERS = ("field", "winding")


class Pace(NamedTuple):
    """To run out of time is a failure only if it `is_binding`. Otherwise the maze is skipped."""

    allowance: Allowance
    is_binding: bool = True


def is_required(case: Case) -> bool:
    if case.purpose == "field":
        return case.area <= REQUIRED_SIDE**2
    return case.size <= SMALL or case.purpose == "teacher's"


class Pacer:
    """`spent` is the solver's CPU time so far, without the start of a program each time."""

    def __init__(self, timeout: float, is_program: bool) -> None:
        self._is_program = is_program
        self.timeout, self.spent, self.hangs = timeout, 0.0, 0
        self._start_up, self._slowest = inf, 0.0
        self._rungs: dict[str, list[tuple[int, float]]] = {name: [] for name in _LADDERS}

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
        allowance = self.allowance(case)
        left = self.timeout * _BUDGET - self.spent
        # It has failed already, and is slow besides.
        if self.hangs and left <= 0 and case.size > TINY:
            return None
        if is_required(case) or self.timeout == inf:
            return Pace(allowance)
        if case.purpose in _LADDERS:
            forecast = self._forecast(case)
            cpu = max(self.timeout * _PATIENT, self._start_up + _MARGIN * forecast)
            is_binding = cpu <= self.timeout
            pace = Pace(allowance._replace(cpu=cpu if is_binding else left), is_binding)
            return pace if forecast < left else None
        if left <= 0:
            return None
        if case.area <= REQUIRED_SIDE**2:
            return Pace(allowance)
        cpu = self._start_up + max(left / 2, self.timeout * _IMPATIENT)
        return Pace(allowance._replace(cpu=cpu), is_binding=False)

    def note(self, case: Case, timed: TimedResponse, is_binding: bool = True) -> None:
        response, cpu = timed
        if is_hang(response):
            if is_binding:
                self.hangs += 1
            else:
                self.spent += cpu
            return
        # The first answer's time may include compiling or importing.
        is_first, self._start_up = self._start_up == inf, min(self._start_up, cpu)
        work = cpu - self._start_up
        self.spent += work
        if case.size <= SMALL and not is_first:
            self._slowest = max(self._slowest, cpu)
        if case.purpose in _LADDERS:
            self._rungs[case.purpose].append((case.size, max(work, _LEAST_MEASURED)))

    def _forecast(self, case: Case) -> float:
        """By the power of the size that its time grew by on the rungs below."""
        rungs = sorted(rung for rung in self._rungs[case.purpose] if rung[0] <= case.size)
        if not rungs:
            return inf
        size, work = rungs[-1]
        powers = [log(work / less) / log(size / fewer) for fewer, less in rungs if fewer * 2 < size]
        # One slow run may be chance, so the power is the mean of those from the last two rungs.
        power = max(sum(powers[-2:]) / len(powers[-2:]), 1) if powers else 2
        return float(work * (case.size / size) ** power)
