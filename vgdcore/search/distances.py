"""Searches with many ends: from one cell to all, from all to some goals, and to the nearest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import compress, count
from typing import Any

from vgdcore.board import Board
from vgdcore.composite import Composite
from vgdcore.errors import OptionError
from vgdcore.grid import GOAL, START, Cell, Grid, checked_endpoint
from vgdcore.messages.jobs import Job, Pausable
from vgdcore.route import Route, Statistics
from vgdcore.search.arrays import lengths_by_row
from vgdcore.search.fast.choice import whole_tree
from vgdcore.search.fast.flat_tree import FlatTree
from vgdcore.search.fast.two_waves import two_waves
from vgdcore.search.query import route_by_trail
from vgdcore.search.solvers import shortest_path
from vgdcore.search.trails import backwards


class Field(Mapping[Cell, Composite]):
    """An exact distance for each cell that has one. `numpy.asarray` gives them all as floats.

    >>> field = vgd.distances(vgd.Grid(["..#."]), (0, 0))
    >>> dict(field)
    {(0, 0): Composite(0, 0), (1, 0): Composite(1, 0)}
    """

    def __init__(self, grid: Grid, board: Board, tree: FlatTree) -> None:
        self._grid, self._board, self._tree = grid, board, tree

    def __getitem__(self, cell: Cell) -> Composite:
        if cell not in self._grid or (key := self._tree.distance(self._board.node(cell))) is None:
            raise KeyError(cell)
        return self._board.keys.decode(key)

    def __iter__(self) -> Iterator[Cell]:
        return map(self._board.cell, compress(count(), self._is_reached))

    def __len__(self) -> int:
        return self._is_reached.count(1)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} on {self._grid!r}, {len(self):,} cells>"

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return lengths_by_row(self._board, self._tree.keys, self._tree.reached).astype(
            dtype, copy=False
        )

    @cached_property
    def _is_reached(self) -> bytes:
        least, ceiling = self._tree.reached.start, self._tree.reached.stop
        return bytes(least <= key < ceiling for key in self._tree.keys)

    @cached_property
    def _greatest_key(self) -> int:
        return max(compress(self._tree.keys, self._is_reached)) - self._tree.reached.start

    def greatest(self) -> Composite:
        """The distance of the farthest cell."""
        return self._board.keys.decode(self._greatest_key)

    def bands(self, count: int) -> bytes:
        """A heat map, one byte a cell: 1 (nearest) to `count` (farthest), and 0 if unreached."""
        if not 1 <= count <= 255:
            raise OptionError("A heat map has 1 to 255 bands, not {count}.", count=count)
        least, span = self._tree.reached.start, self._greatest_key + 1
        nodes = zip(self._is_reached, self._tree.keys, strict=True)
        bands = bytes(reached and 1 + (key - least) * count // span for reached, key in nodes)
        return self._board.unpadded(bands)

    def _route(self, end: Cell) -> Route:
        stats = Statistics("dijkstra", len(self), len(self))
        if end not in self:
            return Route(None, [], stats)
        tree, node = self._tree_at(end), self._board.node(end)
        trail, root = tree.trail_to_root(node)
        if tree.outward:
            node, trail = root, backwards(trail)
        return route_by_trail(tree.board, node, trail, stats)

    def _tree_at(self, cell: Cell) -> FlatTree:
        """The tree with the steps of that cell's terrain."""
        board = Board.around(self._grid, cell)
        return self._tree if board is self._tree.board else replace(self._tree, board=board)


class Distances(Field):
    """The distance from the start to each cell that it can reach.

    >>> vgd.distances(vgd.Grid(["..."]), (0, 0)).route_to((2, 0)).path
    [(0, 0), (1, 0), (2, 0)]
    """

    def route_to(self, goal: Cell) -> Route:
        """A shortest path from the start, with no further search."""
        return self._route(checked_endpoint(self._grid, goal, GOAL))


class FlowField(Field):
    """The distance from each cell to its nearest goal, and the way there.

    >>> vgd.distances_to(vgd.Grid(["..."]), [(2, 0)]).next_cell((0, 0))
    (1, 0)
    """

    def next_cell(self, cell: Cell) -> Cell | None:
        """The next cell of a shortest path to a goal: None on a goal, or if there is no path."""
        if cell not in self:
            return None
        board, node = self._board, self._board.node(cell)
        direction = self._tree_at(cell).step_to_root(node)
        return None if direction is None else board.cell(node + board.offsets[direction])

    def route_from(self, start: Cell) -> Route:
        """A shortest path to the nearest goal, with no further search."""
        return self._route(checked_endpoint(self._grid, start, START))


@Pausable
def distances(grid: Grid, start: Cell | None) -> Job[Distances]:
    """The distance from `start` to every cell.

    >>> print(vgd.distances(vgd.Grid(["..#.", "...."]), (0, 0))[3, 0])
    1 + 2√2
    """
    tree = yield from _grow(grid, [checked_endpoint(grid, start, START)], outward=True)
    return Distances(grid, tree.board, tree)


@Pausable
def distances_to(grid: Grid, goals: Iterable[Cell]) -> Job[FlowField]:
    """The distance from every cell to the nearest of the goals.

    >>> print(vgd.distances_to(vgd.Grid(["....."]), [(0, 0), (4, 0)])[3, 0])
    1
    """
    by_terrain: dict[int, list[Cell]] = {}
    for goal in _checked_goals(grid, goals):
        by_terrain.setdefault(grid.terrain(goal), []).append(goal)
    tree = yield from _grow(grid, by_terrain.popitem()[1], outward=False)
    # No path joins land and water, so their fields lie side by side.
    for others in by_terrain.values():
        other = yield from _grow(grid, others, outward=False)
        for node, key in enumerate(other.keys):
            if key in other.reached:
                tree.keys[node] = key
    return FlowField(grid, tree.board, tree)


@Pausable
def nearest_goal(grid: Grid, start: Cell | None, goals: Iterable[Cell]) -> Job[Route]:
    """A shortest path to whichever goal is nearest, in one search.

    >>> vgd.nearest_goal(vgd.Grid(["....."]), (3, 0), [(0, 0), (4, 0)]).path
    [(3, 0), (4, 0)]
    """
    start, goals = checked_endpoint(grid, start, START), _checked_goals(grid, goals)
    alike = [goal for goal in goals if grid.terrain(goal) == grid.terrain(start)]
    if len(alike) < 2:
        return shortest_path.job(grid, start, (alike or goals)[0])
    board = Board.around(grid, start)
    return two_waves(board, board.node(start), [board.node(goal) for goal in alike])


def _checked_goals(grid: Grid, goals: Iterable[Cell]) -> list[Cell]:
    checked = {checked_endpoint(grid, goal, GOAL) for goal in goals}
    return sorted(checked) or [checked_endpoint(grid, None, GOAL)]


def _grow(grid: Grid, roots: list[Cell], outward: bool) -> Job[FlatTree]:
    board = Board.around(grid, roots[0])
    return whole_tree(board, [board.node(root) for root in roots], outward)
