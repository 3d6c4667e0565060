"""The answer to a query."""

from __future__ import annotations

from dataclasses import dataclass, field

from vgdcore.cells.moves import path_length as path_length
from vgdcore.composite import Composite
from vgdcore.grid import Cell


@dataclass(frozen=True, slots=True)
class Statistics:
    """The method that ran, the cells it expanded, and the cells it gave a distance to.

    >>> vgd.shortest_path(vgd.Grid(["..."]), (0, 0), (2, 0), "astar").stats
    Statistics(algorithm='astar', expanded=3, reached=3)
    """

    algorithm: str
    expanded: int = 0
    reached: int = 0


@dataclass(frozen=True, slots=True)
class Route:
    """A path, as every cell from start to goal, and its length: empty and None if there is none.

    It is true if a path was found.

    On a grid with costs, `length` is the total cost, and `plain_length` what it would be without.

    `stats` takes no part in equality: the same query can take less work once a grid has tables.

    >>> route = vgd.shortest_path(vgd.Grid([".#."]), (0, 0), (2, 0))
    >>> bool(route), route.length, route.path
    (False, None, [])
    """

    length: Composite | None
    path: list[Cell]
    stats: Statistics = field(compare=False)

    @property
    def found(self) -> bool:
        return self.length is not None

    def __bool__(self) -> bool:
        return self.found

    @property
    def plain_length(self) -> Composite | None:
        return path_length(self.path) if self.found else None
