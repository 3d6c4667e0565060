"""How the user's search looks at each step."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

import vgdcore as vgd
from app.code.replies import Reply
from app.editing.setup import Setup
from app.playback.playback import Film
from vgdcore.drawing.answer_scenes import CURRENT_KEY, EXPANDED_KEY
from vgdcore.drawing.scene import Highlight, Overlay, Shade

_SHADES = bytes.maketrans(b"\0\1\2", bytes([vgd.UNSEEN, vgd.FRONTIER, vgd.SETTLED]))
_SHADED = (("frontier", vgd.Message("Seen")), EXPANDED_KEY)
_LEGEND = (*_SHADED, CURRENT_KEY)


def asked_film(reply: Reply, setup: Setup, verdict: Overlay) -> Film:
    """The film of the cells that the user's code asked about. It ends with the `verdict`."""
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
        marks = [Highlight(divmod(touched[end - 1], setup.width)[::-1], "current")] if end else []
        return [Overlay(shade=shade, highlights=marks, legend=_LEGEND, title=title)]

    return Film(len(reply.ends), panes)
