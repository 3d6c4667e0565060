"""What is drawn over the maze, described with no reference to a canvas."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import vgdcore as vgd
from vgdcore.drawing.outlines import path_outline


@dataclass(eq=False)
class Line:
    """A path's outline: the shortest one is solid, and any other is dashed."""

    outline: str
    style: Literal["shortest", "other"] = "shortest"
    path: Sequence[vgd.Cell] = ()

    @cached_property
    def cells(self) -> frozenset[vgd.Cell]:
        return frozenset(self.path)

    @staticmethod
    def through(path: Sequence[vgd.Cell], style: Literal["shortest", "other"] = "shortest") -> Line:
        return Line(path_outline(path), style, path)


class Shade(NamedTuple):
    """One byte a cell, and the name of the palette that colours them. Heat has a `farthest`."""

    values: bytes
    palette: Literal["reach", "search", "ties", "heat"]
    farthest: vgd.Composite | None = None


class Mark(NamedTuple):
    cell: vgd.Cell
    style: Literal["current", "fault"]


@dataclass(frozen=True)
class Overlay:
    """`legend` pairs a swatch's name with its meaning; `labels` gives a cell's values, if any.

    With `points`, a click only points at a cell. With `decimal`, values are written as decimals.
    """

    lines: Sequence[Line] = ()
    shade: Shade | None = None
    marks: Sequence[Mark] = ()
    labels: Callable[[vgd.Cell], vgd.Label | None] | None = None
    legend: Sequence[tuple[str, vgd.Message]] = ()
    name: str = ""
    title: str = ""
    # A saved picture adds it to the title. On screen it stands in the panel.
    verdict: str = ""
    # "g" or "f", if the labels are a search's.
    ranked_by: str = ""
    points: bool = False
    decimal: bool = False
