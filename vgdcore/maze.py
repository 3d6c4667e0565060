"""A grid with everything else that a file can say about it."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction

from vgdcore.frame import Frame
from vgdcore.grid import Cell, Grid
from vgdcore.messages.notebook import Drawable


@dataclass(frozen=True)
class Maze(Drawable):
    """`start` and `goal` are None if unmarked, and `resolution` is metres per cell, if known.

    `notes` say how a file was read, and `frame` gives its own coordinates, if it has any. They are
    no part of the maze, and equality ignores them.
    """

    grid: Grid
    start: Cell | None = None
    goal: Cell | None = None
    algorithm: str = "auto"
    resolution: Fraction | None = None
    notes: tuple[str, ...] = field(default=(), compare=False)
    frame: Frame | None = field(default=None, compare=False)
