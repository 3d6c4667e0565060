"""Work that a picture's rival readings share, as each reads the picture again."""

from __future__ import annotations

from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

from vgdcore.messages.jobs import Job

_T = TypeVar("_T")
_KEPT: WeakKeyDictionary[object, dict[str, list[tuple[object, Any]]]] = WeakKeyDictionary()


def kept(owner: object, given: object, job: Job[_T]) -> Job[_T]:
    """The job's result, which depends only on these. The last two stay while the owner lives."""
    if owner is None:
        return (yield from job)
    last = _KEPT.setdefault(owner, {}).setdefault(cast(Any, job).__name__, [])
    for key, result in last:
        if key == given:
            return cast(_T, result)
    made = yield from job
    last[:] = (given, made), *last[:1]
    return made
