"""A part of the page that the first answer doesn't wait for."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TypeVar

import js

from app.ui.browser import dom

Part = TypeVar("Part")

# Long enough for a small maze's answer to be drawn.
_MILLISECONDS = 200
_INPUT = "pointerdown keydown click input change toggle dragover drop paste"


def postponed(make: Callable[[], Part]) -> Callable[[], Part]:
    """A function that gives the part, which is made once: when asked for, or else in a moment.

    Any input also makes it, before that reaches its target, so the part misses nothing.
    """
    part = cache(make)
    dom.on(js.window, _INPUT, lambda _: part(), capture=True)
    dom.Timer(part).start(_MILLISECONDS)
    return part
