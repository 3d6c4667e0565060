"""What the page and the worker send each other, pickled.

The worker keeps a copy of the document, which patches keep up to date. A channel holds one task at
a time, and a new task on it replaces the old one.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import vgdcore as vgd
from app.editing.planes import Strip
from app.editing.setup import Setup


class Patch(NamedTuple):
    """The document's setup, and the rows that changed."""

    setup: Setup
    strip: Strip


class Request(NamedTuple):
    """Run `task(workspace, *arguments)`, which is a job. No task means: stop."""

    ticket: int
    channel: str
    patch: Patch | None
    task: Callable[..., vgd.Job[Any]] | None
    arguments: tuple[Any, ...] = ()


class Done(NamedTuple):
    result: Any


class Refused(NamedTuple):
    error: vgd.VgdError


class Crashed(NamedTuple):
    """The worker can't be trusted any more. `report` is a traceback, or empty if memory ran out."""

    report: str


class TaskReply(NamedTuple):
    ticket: int
    channel: str
    outcome: Done | Refused | Crashed | vgd.Progress
