"""The public face of the index."""

from __future__ import annotations

from vgdcore.board import Board
from vgdcore.composite import Composite
from vgdcore.grid import FREE, GOAL, START, WATER, Cell, Grid, checked_endpoint
from vgdcore.index.building import PARTS, build_hierarchy, stage
from vgdcore.index.edges import UNREACHED
from vgdcore.index.hierarchy import Hierarchy
from vgdcore.messages.jobs import Job, Progress, ProgressCallback, finish
from vgdcore.route import Route, Statistics
from vgdcore.search.solvers import shortest_path
from vgdcore.search.trails import trail_cells


class Index:
    """Exact answers to many queries on one grid, each far faster than a search.

    Building it calls `progress(done, total)` now and then. It never changes, so threads can share
    it, and it can be pickled. A grid with costs is not indexed: each query on it is a search.

    >>> index = vgd.Index(vgd.Grid(["..#.", "...."]))
    >>> print(index.distance((0, 0), (3, 0)))
    1 + 2√2
    """

    grid: Grid
    _hierarchies: dict[int, Hierarchy]

    def __init__(self, grid: Grid, progress: ProgressCallback | None = None) -> None:
        finish(self._build(grid), progress)

    @classmethod
    def job(cls, grid: Grid) -> Job[Index]:
        """`Index(grid)`, in a form that can be paused."""
        index = cls.__new__(cls)
        yield from index._build(grid)
        return index

    def _build(self, grid: Grid) -> Job[None]:
        self.grid, self._hierarchies = grid, {}
        terrains = [terrain for terrain in (FREE, WATER) if terrain in grid.cells]
        if grid.costs is not None:
            terrains = []
        for done, terrain in enumerate(terrains):
            # A board of its own, so that no solver's tables are pickled with the index.
            building = build_hierarchy(Board(grid, terrain))
            share = PARTS * done // len(terrains), PARTS * (done + 1) // len(terrains)
            self._hierarchies[terrain] = yield from stage(building, *share)
        yield Progress(PARTS, PARTS)

    def shortest_path(self, start: Cell | None, goal: Cell | None) -> Route:
        """A shortest path and its exact length."""
        if self.grid.costs is not None:
            return shortest_path(self.grid, start, goal)
        start, goal = self._checked(start, goal)
        board, key, trail, seen = self._search(start, goal, trace=True)
        stats = Statistics("index", seen, seen)
        if key == UNREACHED:
            return Route(None, [], stats)
        return Route(board.keys.decode(key), trail_cells(start, trail), stats)

    def distance(self, start: Cell | None, goal: Cell | None) -> Composite | None:
        """The length of a shortest path, or None if there is no path."""
        if self.grid.costs is not None:
            return self.shortest_path(start, goal).length
        board, key, _, _ = self._search(*self._checked(start, goal), trace=False)
        return None if key == UNREACHED else board.keys.decode(key)

    def _checked(self, start: Cell | None, goal: Cell | None) -> tuple[Cell, Cell]:
        return checked_endpoint(self.grid, start, START), checked_endpoint(self.grid, goal, GOAL)

    def _search(self, start: Cell, goal: Cell, trace: bool) -> tuple[Board, int, bytes, int]:
        hierarchy = self._hierarchies[self.grid.terrain(start)]
        board = hierarchy.board
        if self.grid.terrain(goal) != board.terrain:
            return board, UNREACHED, b"", 0
        return board, *hierarchy.search(board.node(start), board.node(goal), trace)

    def __repr__(self) -> str:
        return f"<Index of {self.grid!r}>"
