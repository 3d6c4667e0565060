"""The stylesheet's colours, for the canvas."""

from __future__ import annotations

import re

import js

import vgdcore as vgd
from app.ui.browser import dom
from app.viewing.bitmap import Palette
from vgdcore.drawing.ground import terrain_and_tint
from vgdcore.drawing.palette import heat_colours, mix, rgb

FONT = "Inter, system-ui, sans-serif"

_NAMES = (
    "floor wall water terrain closed path other start goal reach settled frontier some every "
    "text accent bad edge"
)


class Colours:
    """A snapshot of the present theme."""

    def __init__(self) -> None:
        probe = dom.make("i", hidden="")
        js.document.body.append(probe)
        self._hex = {}
        for name in _NAMES.split():
            probe.style.color = f"var(--{name})"
            channels = re.findall(r"\d+", js.getComputedStyle(probe).color)[:3]
            self._hex[name] = "#" + bytes(map(int, channels)).hex()
        probe.remove()
        self.palettes = {
            "walls": Palette({vgd.WALL: self["wall"], vgd.WATER: self["water"]}),
            "preview": Palette({code: self._ground(code) for code in range(256)}),
            "water": Palette({vgd.WATER: self["water"]}),
            "reach": Palette({1: self["reach"]}),
            "search": Palette({vgd.FRONTIER: self["frontier"], vgd.SETTLED: self["settled"]}),
            "ties": Palette({1: self["some"], 2: self["every"]}),
            "heat": Palette(dict(enumerate(heat_colours(), 1))),
        }

    def _ground(self, code: int) -> str:
        """The colour of a byte of `ground_of`."""
        terrain, tint = terrain_and_tint(code)
        if terrain != vgd.FREE:
            return self["water" if terrain == vgd.WATER else "wall"]
        return "#" + mix(rgb(self["floor"]), rgb(self["terrain"]), min(tint, 1)).hex()

    def __getitem__(self, name: str) -> str:
        return self._hex[name]
