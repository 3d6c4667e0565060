"""The stylesheet's colours, for a pen."""

from __future__ import annotations

import re

import js

from app.ui.browser import dom
from vgdcore.drawing.theme import SLIDE_THEME, Theme


def present_theme() -> Theme:
    """The values that the painter's colours have now, light or dark."""
    probe, theme = dom.make("i", hidden=""), {}
    js.document.body.append(probe)
    for name in SLIDE_THEME:
        probe.style.color = "var(--surface)" if name == "paper" else f"var(--{name})"
        channels = re.findall(r"\d+", js.getComputedStyle(probe).color)[:3]
        theme[name] = "#" + bytes(map(int, channels)).hex()
    probe.remove()
    return theme
