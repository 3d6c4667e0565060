"""The page's end of the line to the worker. A replaced or cancelled task never calls back."""

from __future__ import annotations

import pickle
import sys
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, Protocol, TypeVar

import vgdcore as vgd
from app.editing.cells import Box, union
from app.editing.document import Document
from app.editing.planes import EVERYTHING, NOTHING
from app.editing.setup import Setup
from app.signal import Signal
from app.solver.host import Host
from app.solver.protocol import Crashed, Done, Patch, Refused, Request, TaskReply
from app.solver.workspace import Workspace

Result = TypeVar("Result")

# Deaths in a row, with no answer between them, after which only a new request starts a worker.
_MAX_RESTARTS = 2
# How much the page's own thread takes on, as it can't paint meanwhile.
_MAX_CELLS_HERE, _MAX_SLICES_HERE = 20_000, 10


class Line(Protocol):
    """A running worker."""

    def send(self, message: bytes) -> None: ...

    def close(self) -> None: ...


class WorkerError(vgd.VgdError):
    """The worker died under a task."""


class _Waiting(NamedTuple):
    request: Request
    done: Callable[[Any], object]
    failed: Callable[[vgd.VgdError], object]
    progress: Callable[[vgd.Progress], object] | None


class Client:
    def __init__(self, document: Document, connect: Callable[[Client], Line]) -> None:
        self.restarted = Signal()
        self.last_fault = vgd.Message("")
        self._document, self._connect = document, connect
        self._line: Line | None = None
        self._waiting: dict[str, _Waiting] = {}
        self._tickets = count()
        self._sent_setup: Setup | None = None
        self._unsent: Box | None = None
        self._deaths = 0
        document.on_cells_changed.append(self._note_change)

    @property
    def may_retry(self) -> bool:
        return self._deaths <= _MAX_RESTARTS

    def run(
        self,
        channel: str,
        task: Callable[..., vgd.Job[Result]],
        *arguments: object,
        done: Callable[[Result], object],
        failed: Callable[[vgd.VgdError], object],
        progress: Callable[[vgd.Progress], object] | None = None,
    ) -> None:
        if self._line is None:
            self._line, self._sent_setup = self._connect(self), None
        request = Request(next(self._tickets), channel, None, task, arguments)
        self._waiting[channel] = _Waiting(request, done, failed, progress)
        self._line.send(pickle.dumps(request._replace(patch=self._patch())))

    def run_here_too(self, channel: str) -> None:
        """Try the channel's task on this thread for a moment, while the worker is still starting.

        The worker runs it all the same, as later tasks use what it keeps. The first reply counts.
        """
        document, waiting = self._document, self._waiting.get(channel)
        if waiting is None or len(document.cells) > _MAX_CELLS_HERE:
            return
        whole = Patch(document.setup, document.planes.cut(EVERYTHING))
        host = Host(Workspace(), self.receive)
        host.receive(pickle.dumps(waiting.request._replace(patch=whole)))
        for _ in range(_MAX_SLICES_HERE):
            host.work()

    def is_running(self, channel: str) -> bool:
        return channel in self._waiting

    def cancel(self, channel: str) -> None:
        if self._waiting.pop(channel, None) and self._line:
            self._line.send(pickle.dumps(Request(next(self._tickets), channel, None, None)))

    def receive(self, message: bytes) -> None:
        ticket, channel, outcome = TaskReply(*pickle.loads(message))
        waiting = self._waiting.get(channel)
        if isinstance(outcome, Crashed):
            if outcome.report:
                print(outcome.report, file=sys.stderr)
            self.worker_died(out_of_memory=not outcome.report)
        elif waiting is None or waiting.request.ticket != ticket:
            return
        elif isinstance(outcome, Done):
            del self._waiting[channel]
            self._deaths = 0
            waiting.done(outcome.result)
        elif isinstance(outcome, Refused):
            del self._waiting[channel]
            waiting.failed(outcome.error)
        elif waiting.progress:
            waiting.progress(outcome)

    def worker_died(self, out_of_memory: bool = False) -> None:
        """Fail every task. The next one starts a new worker, which is sent the whole document."""
        if self._line:
            self._line.close()
        self._line = None
        self._deaths += _MAX_RESTARTS + 1 if out_of_memory else 1
        if out_of_memory:
            error = WorkerError(
                "The solver ran out of memory and was restarted. The maze is intact."
            )
        elif self.may_retry:
            error = WorkerError("The solver stopped and was restarted. The maze is intact.")
        else:
            error = WorkerError("The solver keeps stopping. The maze is intact; reload the page.")
        self.last_fault = error.message
        orphans, self._waiting = self._waiting, {}
        for waiting in orphans.values():
            waiting.failed(error)
        self.restarted.emit()

    def _note_change(self, box: Box) -> None:
        self._unsent = union(self._unsent, box)

    def _patch(self) -> Patch | None:
        setup, sent, box = self._document.setup, self._sent_setup, self._unsent
        self._sent_setup, self._unsent = setup, None
        if sent is None or box == self._document.bounds or sent.shape != setup.shape:
            span = EVERYTHING
        elif box:
            span = slice(box.top * setup.width, box.bottom * setup.width)
        elif sent != setup:
            span = NOTHING
        else:
            return None
        return Patch(setup, self._document.planes.cut(span))
