"""The answer to a query."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from vgdcore.composite import Composite
from vgdcore.grid import Cell


@dataclass(frozen=True, slots=True)
class Statistics:
    """The method that ran, the cells it expanded, and the cells it gave a distance to."""

    algorithm: str
    expanded: int = 0
    reached: int = 0


@dataclass(frozen=True, slots=True)
class Route:
    """A path, as every cell from start to goal, and its length: empty and None if there is none.

    `stats` takes no part in equality: the same query can take less work once a grid has tables.
    """

    length: Composite | None
    path: list[Cell]
    stats: Statistics = field(compare=False)

    @property
    def found(self) -> bool:
        return self.length is not None


def path_length(path: Sequence[Cell]) -> Composite:
    """The length of a path whose cells are each one step from the last."""
    diagonal = sum(a[0] != b[0] and a[1] != b[1] for a, b in pairwise(path))
    return Composite(max(len(path) - 1, 0) - diagonal, diagonal)
