"""A part of the page that the first answer doesn't wait for."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TypeVar

import js

from app.ui.browser import dom

Part = TypeVar("Part")

_MILLISECONDS = 200
_INPUT = "pointerdown keydown click input change toggle dragover drop paste"


def postponed(make: Callable[[], Part], is_busy: Callable[[], bool]) -> Callable[[], Part]:
    """A function that gives the part, which is made once: when asked for, or else when not busy.

    Any input also makes it, before that reaches its target, so the part misses nothing.
    """
    part = cache(make)
    dom.on(js.window, _INPUT, lambda _: part(), capture=True)
    timer: dom.Timer = dom.Timer(lambda: timer.start(_MILLISECONDS) if is_busy() else part())
    timer.start(_MILLISECONDS)
    return part
