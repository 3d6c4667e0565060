"""The worker's end: it runs tasks a slice at a time, so that a newer request can stop them."""

from __future__ import annotations

import pickle
import traceback
from collections.abc import Callable
from time import perf_counter
from typing import Any

import vgdcore as vgd
from app.solver.protocol import Crashed, Done, Refused, Request, TaskReply
from app.solver.workspace import Workspace

BACKGROUND_CHANNEL = "index"

_SLICE_SECONDS = 0.02
_REPORT_SECONDS = 0.15


class Host:
    def __init__(self, workspace: Workspace, send: Callable[[bytes], object]) -> None:
        self._workspace, self._send = workspace, send
        self._jobs: dict[str, tuple[int, vgd.Job[Any]]] = {}
        self._reported: dict[str, float] = {}

    def receive(self, message: bytes) -> None:
        ticket, channel, patch, task, arguments = Request(*pickle.loads(message))
        if patch is not None:
            self._workspace.apply(patch)
        self._jobs.pop(channel, None)
        if task is not None:
            self._jobs[channel] = ticket, task(self._workspace, *arguments)
            self._reported[channel] = perf_counter()

    def work(self) -> bool:
        """Give one slice to the job that has waited longest. True if any work remains."""
        if self._jobs:
            channel = min(self._jobs, key=lambda name: name == BACKGROUND_CHANNEL)
            ticket, job = self._jobs.pop(channel)
            try:
                outcome = _advance(job)
                if isinstance(outcome, vgd.Progress):
                    self._jobs[channel] = ticket, job
                    if perf_counter() - self._reported[channel] < _REPORT_SECONDS:
                        return True
                    self._reported[channel] = perf_counter()
                message = pickle.dumps(TaskReply(ticket, channel, outcome))
            except Exception as error:
                report = "" if isinstance(error, MemoryError) else traceback.format_exc()
                message = pickle.dumps(TaskReply(ticket, channel, Crashed(report)))
            self._send(message)
        return bool(self._jobs)


def _advance(job: vgd.Job[Any]) -> Done | Refused | vgd.Progress:
    deadline = perf_counter() + _SLICE_SECONDS
    try:
        while True:
            progress = next(job)
            if perf_counter() > deadline:
                return progress
    except StopIteration as stop:
        return Done(stop.value)
    except vgd.VgdError as error:
        return Refused(error)
