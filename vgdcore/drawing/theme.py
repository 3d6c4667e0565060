"""Colours. The painter names them as the page's stylesheet does, and a pen's theme has values."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple, TypeAlias

Theme: TypeAlias = Mapping[str, str]

# For slides and paper, whose walls must show from the back row.
SLIDE_THEME: Theme = {
    "paper": "#ffffff",
    "floor": "#f1f5f9",
    "edge": "#94a3b8",
    "wall": "#334155",
    "water": "#93c5fd",
    "terrain": "#8a5a1e",
    "cheap": "#3f8f29",
    "closed": "#8494b0",
    "path": "#f97316",
    "other": "#6d28d9",
    "third": "#0369a1",
    "fourth": "#1e293b",
    "fifth": "#be185d",
    "start": "#059669",
    "goal": "#e11d48",
    "reach": "#b5e6cf",
    "settled": "#b9d6fb",
    "frontier": "#f7c544",
    "some": "#ffe3b3",
    "every": "#f7a94a",
    "text": "#1e293b",
    "accent": "#2c4f9e",
    "bad": "#b3261e",
}

# From near to far. Lightness falls all the way, so the order survives any colour blindness.
HEAT_STOPS = ("#fdf3b4", "#b4e0a8", "#5bbfc0", "#3a8ccb", "#5a4fb8")
HEAT_BANDS = 48


class Ink(NamedTuple):
    """`colour` is a name in the theme, or `#rrggbb` if it is the same in every theme."""

    colour: str
    opacity: float = 1

    def value(self, theme: Theme) -> str:
        return theme.get(self.colour, self.colour)

    def rgb(self, theme: Theme) -> bytes:
        return bytes.fromhex(self.value(theme)[1:])

    def rgba(self, theme: Theme) -> bytes:
        return self.rgb(theme) + bytes([round(255 * self.opacity)])


def mix(under: bytes | bytearray, over: bytes, share: float) -> bytes:
    """The colour that lies that share of the way from one to the other."""
    return bytes([round(a + (b - a) * share) for a, b in zip(under, over, strict=True)])


def heat_colours() -> list[str]:
    """A colour for each band of a distance map."""
    legs = list(pairwise(bytes.fromhex(stop[1:]) for stop in HEAT_STOPS))
    places = (divmod(band * len(legs), HEAT_BANDS) for band in range(HEAT_BANDS))
    return ["#" + mix(*legs[leg], part / HEAT_BANDS).hex() for leg, part in places]
