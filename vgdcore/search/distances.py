"""Searches with many ends: from one cell to all, from all to some goals, and to the nearest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from vgdcore.board import Board
from vgdcore.cells.cost_rows import written_ratio
from vgdcore.composite import ZERO, Composite
from vgdcore.errors import OptionError
from vgdcore.grid import GOAL, START, Cell, Grid, checked_endpoint
from vgdcore.keys import Ruler
from vgdcore.messages.jobs import Job, Pausable
from vgdcore.route import Route, Statistics
from vgdcore.search.arrays import lengths_by_row
from vgdcore.search.fast.flat_tree import FlatTree
from vgdcore.search.fast.windows import route_in_window
from vgdcore.search.field_trees import FieldTree, field_tree
from vgdcore.search.nearest import to_nearest
from vgdcore.search.query import route_by_trail
from vgdcore.search.trails import backwards, trail_to_root


class Field(Mapping[Cell, Composite]):
    """An exact distance for each cell that has one. `numpy.asarray` gives them all as floats.

    >>> field = vgd.distances(vgd.Grid(["..#."]), (0, 0))
    >>> dict(field)
    {(0, 0): Composite(0, 0), (1, 0): Composite(1, 0)}
    """

    def __init__(
        self, grid: Grid, board: Board, tree: FieldTree, ruler: Ruler | None = None
    ) -> None:
        self._grid, self._board, self._tree = grid, board, tree
        self._ruler = ruler or board.ruler

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Fields were first pickled without a ruler."""
        vars(self).update({"_ruler": state["_board"].ruler, **state})

    def __getitem__(self, cell: Cell) -> Composite:
        if cell not in self._grid or (key := self._tree.distance(self._board.node(cell))) is None:
            raise KeyError(cell)
        return self._ruler.length(key)

    def __iter__(self) -> Iterator[Cell]:
        return map(self._board.cell, self._tree.nodes())

    def __len__(self) -> int:
        return self._tree.count

    def __repr__(self) -> str:
        return f"<{type(self).__name__} on {self._grid!r}, {len(self):,} cells>"

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return lengths_by_row(self._board, self._tree, self._ruler).astype(dtype, copy=False)

    @cached_property
    def _key_range(self) -> tuple[int, int]:
        if not self:
            raise OptionError("No cell is within this field's limit.")
        return self._tree.key_range()

    def least(self) -> Composite:
        """The distance of the nearest cell: 0, unless the goals have values."""
        return self._ruler.length(self._key_range[0])

    def greatest(self) -> Composite:
        """The distance of the farthest cell."""
        return self._ruler.length(self._key_range[1])

    def bands(self, count: int) -> bytes:
        """A heat map, one byte a cell: 1 (nearest) to `count` (farthest), and 0 if unreached."""
        if not 1 <= count <= 255:
            raise OptionError("A heat map has 1 to 255 bands, not {count}.", count=count)
        bands = bytearray(self._board.size)
        least, greatest = self._key_range if self else (0, 0)
        span = greatest - least + 1
        for node, key in self._tree.items():
            bands[node] = 1 + (key - least) * count // span
        return self._board.unpadded(bands)

    def _route(self, end: Cell) -> Route:
        stats = Statistics("dijkstra", len(self), len(self))
        if end not in self:
            return Route(None, [], stats)
        tree, board = self._tree_at(end), Board.around(self._grid, end)
        trail, root = trail_to_root(board, tree.step_to_root, board.node(end))
        if tree.outward:
            end, trail = board.cell(root), backwards(trail)
        if isinstance(tree, FlatTree):
            return route_by_trail(board, board.node(end), trail, stats)
        return route_in_window(board, end, trail, stats)

    def _tree_at(self, cell: Cell) -> FieldTree:
        """The tree with the steps of that cell's terrain."""
        tree, board = self._tree, Board.around(self._grid, cell)
        if isinstance(tree, FlatTree) and board is not tree.board:
            return replace(tree, board=board)
        return tree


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
        """The next cell of a shortest path to a goal: None at its end, or if there is none."""
        if cell not in self:
            return None
        board, node = self._board, self._board.node(cell)
        direction = self._tree_at(cell).step_to_root(node)
        return None if direction is None else board.cell(node + board.offsets[direction])

    def route_from(self, start: Cell) -> Route:
        """A shortest path to the nearest goal, with no further search."""
        return self._route(checked_endpoint(self._grid, start, START))


@Pausable
def distances(grid: Grid, start: Cell | None, limit: object = None) -> Job[Distances]:
    """The distance from `start` to every cell, or only to those at most `limit` away.

    >>> print(vgd.distances(vgd.Grid(["..#.", "...."]), (0, 0))[3, 0])
    1 + 2√2
    >>> list(vgd.distances(vgd.Grid(["....."]), (0, 0), limit=2))
    [(0, 0), (1, 0), (2, 0)]
    """
    start = checked_endpoint(grid, start, START)
    tree, ruler = yield from field_tree(grid, {start: ZERO}, True, _checked_limit(limit))
    return Distances(grid, Board.around(grid, start), tree, ruler)


@Pausable
def distances_to(
    grid: Grid, goals: Iterable[Cell] | Mapping[Cell, Any], limit: object = None
) -> Job[FlowField]:
    """The distance from every cell to the nearest of the goals, where it is at most `limit`.

    In a mapping, each goal has a value that is added to the distance to it.

    >>> print(vgd.distances_to(vgd.Grid(["....."]), [(0, 0), (4, 0)])[3, 0])
    1
    >>> print(vgd.distances_to(vgd.Grid(["....."]), {(0, 0): -5, (4, 0): 0})[3, 0])
    -2
    """
    values = _goal_values(grid, goals)
    limit = _checked_limit(limit, is_signed=isinstance(goals, Mapping))
    tree, ruler = yield from field_tree(grid, values, False, limit)
    return FlowField(grid, Board.around(grid, next(iter(values))), tree, ruler)


@Pausable
def nearest_goal(
    grid: Grid, start: Cell | None, goals: Iterable[Cell] | Mapping[Cell, Any]
) -> Job[Route]:
    """A shortest path to whichever goal is nearest, counting any values as `distances_to` does.

    >>> vgd.nearest_goal(vgd.Grid(["....."]), (3, 0), [(0, 0), (4, 0)]).path
    [(3, 0), (4, 0)]
    """
    start, values = checked_endpoint(grid, start, START), _goal_values(grid, goals)
    if len(set(values.values())) > 1:
        return _to_best_goal(grid, start, values)
    return to_nearest(grid, start, values)


def _to_best_goal(grid: Grid, start: Cell, values: Mapping[Cell, Composite]) -> Job[Route]:
    return (yield from distances_to.job(grid, values)).route_from(start)


def _checked_limit(limit: object, is_signed: bool = False) -> Composite | None:
    """A limit just as it is written, or None for none. It is below 0 only if it `is_signed`."""
    if limit is None or written_ratio(limit) == (1, 0):
        return None
    if (exact := _as_written(limit)) is None or (exact < 0 and not is_signed):
        raise no_limit(limit)
    return exact


def no_limit(limit: object) -> OptionError:
    text = str(limit)[:40]
    return OptionError("A limit is a number from 0, such as 12, not “{text}”.", text=text)


def _goal_values(grid: Grid, goals: Iterable[Cell] | Mapping[Cell, Any]) -> dict[Cell, Composite]:
    """The goals in order, each with its value."""
    values = {}
    for goal in goals:
        cell = checked_endpoint(grid, goal, GOAL)
        if (value := _as_written(goals[goal]) if isinstance(goals, Mapping) else ZERO) is None:
            raise OptionError("The value of the goal {cell} is no finite number.", cell=cell)
        values[cell] = value
    return dict(sorted(values.items())) or {checked_endpoint(grid, None, GOAL): ZERO}


def _as_written(number: object) -> Composite | None:
    if isinstance(number, Composite):
        return number
    ratio = written_ratio(number)
    return Composite(Fraction(*ratio)) if ratio and ratio[1] else None
