"""How the user's search looks at each step."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

import vgdcore as vgd
from app.code.replies import Reply
from app.editing.setup import Setup
from app.playback.playback import Film
from app.viewing.overlay import Mark, Overlay, Shade

_SHADES = bytes.maketrans(b"\0\1\2", bytes([vgd.UNSEEN, vgd.FRONTIER, vgd.SETTLED]))
_SHADED = (("frontier", vgd.Message("Seen")), ("settled", vgd.Message("Expanded")))
_LEGEND = (*_SHADED, ("current", vgd.Message("Current cell")))


def asked_film(reply: Reply, setup: Setup, verdict: Overlay) -> Film:
    """It ends with the `verdict`'s paths."""
    touched, ends = reply.touched, [0, *reply.ends]
    states, applied = bytearray(setup.width * setup.height), 0

    @lru_cache(1)
    def panes(position: int, _: bool) -> list[Overlay]:
        nonlocal applied
        end = ends[position]
        for at in touched[applied:end]:
            states[at] += 1
        for at in touched[end:applied]:
            states[at] -= 1
        applied = end
        shade = Shade(bytes(states).translate(_SHADES), "search")
        title = vgd.Message("{name} · step {step:,}", name=vgd.Message("Your code"), step=position)
        if position == len(reply.ends):
            return [replace(verdict, shade=shade, title=title, legend=[*_SHADED, *verdict.legend])]
        marks = [Mark(divmod(touched[end - 1], setup.width)[::-1], "current")] if end else []
        return [Overlay(shade=shade, marks=marks, legend=_LEGEND, title=title)]

    return Film(len(reply.ends), panes)
