"""Floyd–Warshall: the distance between every two cells."""

from __future__ import annotations

from array import array
from collections.abc import Generator, MutableSequence, Sequence

from vgdcore.board import Board
from vgdcore.composite import Composite
from vgdcore.errors import LimitError
from vgdcore.grid import FREE, WATER, Cell, Grid
from vgdcore.messages.jobs import Progress, ProgressCallback, finish
from vgdcore.route import Route, Statistics
from vgdcore.search.query import Expansion, Query, Searching, route_along, unwatched

FLOYD_WARSHALL_MAX_CELLS = 2000

_UNREACHED_IN_ARRAYS = 1 << 61
_BYTES_PER_PAIR = 8
_ROWS_BETWEEN_PAUSES = 64


class AllPairs:
    """A table of the shortest path between any two cells of a small grid.

    It refuses a grid with more than `max_cells` free cells, as memory grows with their square.

    >>> print(vgd.AllPairs(vgd.Grid(["..#.", "...."])).distance((0, 0), (3, 0)))
    1 + 2√2
    """

    def __init__(
        self, grid: Grid, *, max_cells: int | None = None, progress: ProgressCallback | None = None
    ) -> None:
        self.grid = grid
        self._tables = {
            terrain: _Table(Board(grid, terrain), max_cells) for terrain in (FREE, WATER)
        }
        for table in self._tables.values():
            finish(unwatched(table.fill()), progress)

    def distance(self, start: Cell, goal: Cell) -> Composite | None:
        query = Query.checked(self.grid, start, goal)
        table = self._tables[self.grid.terrain(start)]
        key = table.key(query.source, query.target)
        return None if key == table.unreached else table.board.ruler.length(key)

    def shortest_path(self, start: Cell, goal: Cell) -> Route:
        query = Query.checked(self.grid, start, goal)
        return self._tables[self.grid.terrain(start)].route(query.source, query.target)


def floyd_warshall(query: Query) -> Searching:
    table = _Table(query.board, query.max_cells)
    yield from table.fill(query.source if query.watched else None)
    return table.route(query.source, query.target)


class _Table:
    # Here too for tables that were pickled without it.
    unreached = _UNREACHED_IN_ARRAYS

    def __init__(self, board: Board, max_cells: int | None) -> None:
        count = board.free_count
        limit = FLOYD_WARSHALL_MAX_CELLS if max_cells is None else max_cells
        if count > limit:
            raise LimitError(
                "Floyd–Warshall would need {megabytes:,} MB and {steps:,} steps for {count:,} free "
                "cells, and its limit (max_cells) is {limit:,}. Use auto for one path, or an Index "
                "for many.",
                megabytes=-(-count * count * _BYTES_PER_PAIR // 10**6),
                steps=count**3,
                count=count,
                limit=limit,
            )
        self.board = board
        self.nodes = [node for node, free in enumerate(board.free) if free]
        self.position = {node: position for position, node in enumerate(self.nodes)}
        self.unreached = max(self.unreached, count * board.tariff.greatest * board.keys.diagonal)
        self.rows = [self._row([self.unreached] * count) for _ in self.nodes]
        for node, row in zip(self.nodes, self.rows, strict=True):
            for offset, cost in ((0, 0), *board.steps_from(node)):
                row[self.position[node + offset]] = cost

    def _row(self, keys: list[int]) -> MutableSequence[int]:
        """An array, which takes a fifth of a list's memory, where the keys fit one."""
        return array("q", keys) if self.unreached == _UNREACHED_IN_ARRAYS else keys

    def fill(self, watched_source: int | None = None) -> Generator[Progress | Expansion]:
        """Allow each node in turn as a stop on the way. A watcher sees one source's row change."""
        rows = self.rows
        if watched_source is not None:
            shown = self.position[watched_source]
            seen = self._row([self.unreached] * len(rows))
            seen[shown] = 0
            yield Expansion(watched_source, self._changes(seen, rows[shown]))
        for pivot, pivot_node in enumerate(self.nodes):
            onward = list(rows[pivot])
            seen = rows[shown] if watched_source is not None else rows[pivot]
            for position, row in enumerate(rows):
                if (to_pivot := row[pivot]) != self.unreached:
                    best = [
                        via if (via := to_pivot + rest) < known else known
                        for known, rest in zip(row, onward, strict=True)
                    ]
                    rows[position] = self._row(best)
                if position % _ROWS_BETWEEN_PAUSES == 0:
                    yield Progress(pivot, len(rows))
            if watched_source is not None:
                yield Expansion(pivot_node, self._changes(seen, rows[shown]), pivot + 1)

    def _changes(self, before: Sequence[int], after: Sequence[int]) -> list[tuple[int, int]]:
        rows = zip(self.nodes, before, after, strict=True)
        return [(node, new) for node, old, new in rows if new != old]

    def key(self, source: int, target: int) -> int:
        if target not in self.position:
            return self.unreached
        return self.rows[self.position[source]][self.position[target]]

    def route(self, source: int, target: int) -> Route:
        nodes = [] if self.key(source, target) == self.unreached else [source]
        while nodes and (node := nodes[-1]) != target:
            nodes.append(
                next(
                    node + offset
                    for offset, cost in self.board.steps_from(node)
                    if cost + self.key(node + offset, target) == self.key(node, target)
                )
            )
        stats = Statistics("floyd-warshall", len(self.nodes), len(self.nodes))
        return route_along(self.board, nodes, stats)
