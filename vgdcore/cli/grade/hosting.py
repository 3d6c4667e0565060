"""A Python solver in a process of its own, started again if it dies or can't be stopped."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

from vgdcore.cli.grade.helper import Helper
from vgdcore.grading.assignment import Assignment
from vgdcore.grading.calling.convention import AS_DOCUMENTED, Convention
from vgdcore.grading.calling.discovery import pathfinder_in
from vgdcore.grading.calling.limits import Allowance
from vgdcore.grading.calling.overrides import Overrides
from vgdcore.grading.calling.pathfinder import Pathfinder
from vgdcore.grading.calling.responses import Breakdown, TimedResponse, is_hang
from vgdcore.grading.calling.script import source_text
from vgdcore.grading.suite.case import Case
from vgdcore.messages.jobs import Result

# The process keeps its own time, and says where the solver was. These are for when it can't.
_GRACE, _TO_OPEN, _TO_STUDY = Allowance(1, 10), Allowance(20, 30), Allowance(5, 10)
# A search that never ends can fill any memory before its time is up.
_MOST_BYTES = 4 << 30
_SECONDS_TO_RESTART = 0.3

# In that process, the solver.
_hosted: list[Pathfinder] = []


class _HostReply(NamedTuple):
    """A process `is_spoiled` by a busy thread that was left behind. One that waits does no harm."""

    result: Any
    cpu_seconds: float
    is_spoiled: bool


class HostedPathfinder:
    """An Examinee. It raises CallingError if we can't tell how to call it. Close it after use."""

    def __init__(self, file: str, overrides: Overrides, assignment: Assignment) -> None:
        self._opening = file, overrides, assignment.costs, assignment.timeout
        self._helper = Helper()
        self.seconds_elsewhere = self._before_restart = 0.0
        try:
            opened = self._helper.call(_TO_OPEN, _open, *self._opening, None)
        except BaseException:
            self.close()
            raise
        self._breakdown = opened if isinstance(opened, Breakdown) else None
        self.convention, self.others = (
            (AS_DOCUMENTED, ()) if isinstance(opened, Breakdown) else opened
        )

    def respond(self, case: Case, allowance: Allowance) -> TimedResponse:
        outer = Allowance(allowance.cpu + _GRACE.cpu, allowance.idle + _GRACE.idle)
        timed = self._call(outer, Pathfinder.respond, case, allowance)
        return TimedResponse(timed, 0) if isinstance(timed, Breakdown) else timed

    def studied(self, study: Callable[..., Result], *arguments: Any) -> Result | None:
        result = self._call(_TO_STUDY, study, *arguments)
        return None if isinstance(result, Breakdown) else result

    def close(self) -> None:
        self._helper.close()

    def _call(
        self, allowance: Allowance, function: Callable[..., Result], *arguments: Any
    ) -> Result | Breakdown:
        if self._breakdown:
            return self._breakdown
        if not self._helper.is_open:
            self._helper, self._before_restart = Helper(), self.seconds_elsewhere
            opened = self._helper.call(_TO_OPEN, _open, *self._opening, self.convention)
            if isinstance(opened, Breakdown):
                return opened
        reply = self._helper.call(allowance, _with_pathfinder, function, arguments)
        if isinstance(reply, Breakdown):
            self.seconds_elsewhere += _GRACE.cpu if is_hang(reply) else _SECONDS_TO_RESTART
            return reply
        self.seconds_elsewhere = self._before_restart + reply.cpu_seconds
        if reply.is_spoiled:
            self.close()
        result: Result = reply.result
        return result


def _open(
    file: str, overrides: Overrides, costs: bool, seconds: float, known: Convention | None
) -> tuple[Convention, tuple[str, ...]]:
    text = source_text(Path(file).read_bytes())
    # Files beside it can be imported, but a classmate's queue.py doesn't hide Python's.
    packages = (at for at, folder in enumerate(sys.path) if at and "-packages" in folder)
    sys.path.insert(next(packages, len(sys.path)), str(Path(file).resolve().parent))
    sys.argv = [file]
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
    _hosted.append(pathfinder_in(text, file, overrides, costs=costs, seconds=seconds, known=known))
    return _hosted[0].convention, _hosted[0].others


def _with_pathfinder(function: Callable[..., Any], arguments: tuple[Any, ...]) -> _HostReply:
    result = function(_hosted[0], *arguments)
    has_hung = isinstance(result, TimedResponse) and is_hang(result.response)
    was_busy = has_hung and result.cpu_seconds >= arguments[-1].cpu
    return _HostReply(result, process_time(), was_busy and threading.active_count() > 1)
