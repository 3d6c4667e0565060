"""Lets a long chain of the user's objects, such as nodes with parents, be freed in the browser.

Python frees a chain by recursion, and can't see the browser's stack, which a few thousand links
overflow. That would end the worker.
"""

from __future__ import annotations

import builtins
from contextlib import suppress
from types import FunctionType
from typing import Any

from vgdcore.grading.calling.limits import is_own

_BATCH = 1000

_build_class = builtins.__build_class__


class Unchainer:
    """An object that is to be freed waits here instead, and is freed from a loop."""

    def __init__(self) -> None:
        self._waiting: list[object] = []
        self._is_freeing = False

    def build_class(self, body: FunctionType, *details: Any, **named: Any) -> Any:
        """For `builtins.__build_class__`. It changes only the user's own classes."""
        made = _build_class(body, *details, **named)
        if is_own(body.__code__.co_filename) and not hasattr(made, "__del__"):
            with suppress(AttributeError, TypeError):
                made.__del__ = lambda dying: self._hold(dying)
        return made

    def _hold(self, dying: object) -> None:
        self._waiting.append(dying)
        if len(self._waiting) > _BATCH and not self._is_freeing:
            self._is_freeing = True
            try:
                while self._waiting:
                    self._waiting.pop()
            finally:
                self._is_freeing = False
