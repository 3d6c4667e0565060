"""Builtins for a script, with which nothing is shown, asked or paused for."""

from __future__ import annotations

import builtins
import sys
import time
from collections.abc import Iterator
from types import ModuleType
from typing import Any

# They only show things, and would open windows or be missing.
_DISPLAYS = {"matplotlib", "pylab", "seaborn", "pygame", "turtle", "tkinter", "IPython", "colorama"}
_LONGEST_SLEEP_SKIPPED = 1
# LeetCode has imported these for a `class Solution`.
_JUDGE_IMPORTS = """
import collections, heapq, itertools, math, sys
from collections import *
from heapq import *
from itertools import *
from math import inf, sqrt
from typing import List, Optional, Tuple
"""


def quiet_builtins() -> dict[str, Any]:
    hurried = ModuleType("time")
    vars(hurried).update(vars(time), sleep=_sleep)

    def import_module(name: str, *details: Any, **named: Any) -> Any:
        if name.partition(".")[0] in _DISPLAYS:
            return _Nothing()
        return hurried if name == "time" else builtins.__import__(name, *details, **named)

    return {
        **vars(builtins),
        "__import__": import_module,
        "input": _input,
        "display": _Nothing(),
        "get_ipython": _Nothing(),
        "exit": sys.exit,
        "quit": sys.exit,
    }


def judge_imports() -> dict[str, Any]:
    """The names that an online judge's solution takes for granted."""
    names: dict[str, Any] = {}
    exec(_JUDGE_IMPORTS, {}, names)
    return names


def _input(prompt: object = "") -> str:
    """A pause goes on at once. A question gets no answer, so that no loop asks it for ever."""
    if any(word in str(prompt).lower() for word in ("press", "continu")):
        return ""
    raise EOFError("A solver that is being graded has no input.")


def _sleep(seconds: float) -> None:
    """A short pause is an animation's."""
    if seconds > _LONGEST_SLEEP_SKIPPED:
        time.sleep(seconds)


class _Nothing:
    """Stands for a display's module, and for anything that comes from it."""

    __all__ = ()

    def __getattr__(self, name: str) -> _Nothing:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def _same(self, *arguments: object, **named: object) -> _Nothing:
        return self

    __call__ = __getitem__ = __setitem__ = __add__ = __radd__ = __enter__ = _same

    def __exit__(self, *error: object) -> None:
        pass

    def __iter__(self) -> Iterator[_Nothing]:
        """As many as `figure, axes = plt.subplots()` takes."""
        return iter((self, self))

    def __eq__(self, other: object) -> bool:
        """No event is ever the one to quit."""
        return False

    def __hash__(self) -> int:
        return 0

    def __mro_entries__(self, bases: object) -> tuple[()]:
        return ()
