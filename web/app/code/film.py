"""How the user's answer looks on the maze, and their search at each step."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

import vgdcore as vgd
from app.code.replies import Finding, Footage
from app.editing.setup import Setup
from app.playback.playback import Film
from app.viewing.judging import compared
from vgdcore.drawing.answer_scenes import CURRENT_KEY, EXPANDED_KEY
from vgdcore.drawing.scene import Highlight, Overlay, Shade

_READS = bytes.maketrans(b"\0\1", bytes([vgd.UNSEEN, vgd.SETTLED]))
_READ_KEYS = (("settled", vgd.Message("Cells that it read")),)
_EXPANSIONS = bytes.maketrans(b"\0\1\2", bytes([vgd.UNSEEN, vgd.FRONTIER, vgd.SETTLED]))
_EXPANSION_KEYS = (("frontier", vgd.Message("Seen")), EXPANDED_KEY)


def verdict_overlay(finding: Finding, setup: Setup, language: str) -> Overlay:
    """Its path against the shortest, either of which there may not be."""
    has_paths = finding.path or finding.shortest
    drawn = compared(finding.path, finding.shortest, finding.step, setup)
    return replace(drawn if has_paths else Overlay(), remarks=finding.text[language].splitlines())


def search_film(footage: Footage, setup: Setup, verdict: Overlay) -> Film:
    """The film of the user's search. It ends with the `verdict`."""
    touched, ends = footage.touched, [0, *footage.ends]
    shades, keys = (
        (_EXPANSIONS, _EXPANSION_KEYS) if footage.has_expansions else (_READS, _READ_KEYS)
    )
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
        shade = Shade(bytes(states).translate(shades), "search")
        title = vgd.Message("{name} · step {step:,}", name=vgd.Message("Your code"), step=position)
        if position == len(footage.ends):
            return [replace(verdict, shade=shade, title=title, legend=[*keys, *verdict.legend])]
        marks = [Highlight(divmod(touched[end - 1], setup.width)[::-1], "current")] if end else []
        return [Overlay(shade=shade, highlights=marks, legend=[*keys, CURRENT_KEY], title=title)]

    return Film(len(footage.ends), panes)
