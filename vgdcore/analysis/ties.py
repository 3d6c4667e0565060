"""All the shortest paths between two cells: how many, where they run, and each one by number."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush

from vgdcore.cells.moves import DIRECTIONS, open_distance
from vgdcore.composite import Composite
from vgdcore.errors import OptionError
from vgdcore.grid import Cell, Grid
from vgdcore.messages.digits import int_to_text
from vgdcore.messages.jobs import Job, Pausable, Progress, finish
from vgdcore.route import Route, Statistics
from vgdcore.search.best_first import Entry, Order, Tree, best_first
from vgdcore.search.fast.whole_tree import whole_tree
from vgdcore.search.query import Query, unwatched

# The values of TiedPaths.corridor, besides 0.
ON_SOME_PATH, ON_EVERY_PATH = 1, 2

_CELLS_BETWEEN_PAUSES = 4096
# A field as far as the start mostly takes about as long as A* does for this fraction of the board.
_FIELD_SPEED_UP = 128


@dataclass(frozen=True, repr=False)
class TiedPaths:
    """Every shortest path from start to goal. With no path, `length` is None and `count` is 0.

    `corridor` has one byte a cell, row by row: 0, ON_SOME_PATH or ON_EVERY_PATH.
    """

    length: Composite | None
    count: int
    corridor: bytes
    _width: int
    # The corridor's positions, start first, so that every step of a shortest path goes forward.
    _order: array[int] = field(hash=False)
    # By position, bit i is set if the step DIRECTIONS[i] stays on a shortest path.
    _onward: bytes

    def cells_on_any(self) -> list[Cell]:
        """The cells that lie on at least one shortest path, nearest to the start first."""
        return [self._cell(position) for position in self._order]

    def cells_on_all(self) -> list[Cell]:
        """The cells that no shortest path avoids, from start to goal."""
        return [self._cell(at) for at in self._order if self.corridor[at] == ON_EVERY_PATH]

    def has_step(self, before: Cell, after: Cell) -> bool:
        """Whether some shortest path steps from one cell straight to the other.

        >>> ties = vgd.tied_paths(vgd.Grid(["...", "..."]), (0, 0), (2, 1))
        >>> ties.has_step((0, 0), (1, 1)), ties.has_step((0, 0), (0, 1))
        (True, False)
        """
        x, y = before
        direction = after[0] - x, after[1] - y
        position = y * self._width + x
        inside = 0 <= x < self._width and 0 <= position < len(self._onward)
        if not inside or direction not in DIRECTIONS:
            return False
        return bool(self._onward[position] >> DIRECTIONS.index(direction) & 1)

    def path(self, number: int) -> list[Cell]:
        """One of the paths, numbered from 0 to `count` − 1. Close numbers give similar paths."""
        return finish(self.path_job(number))

    def path_job(self, number: int) -> Job[list[Cell]]:
        """The pausable form of `path`."""
        if not isinstance(number, int) or not 0 <= number < self.count:
            raise OptionError(
                "There is no such path: they are numbered from 0, and their count is {count}.",
                count=int_to_text(self.count),
            )
        # Counts above `number` all act alike, and capping them keeps them small.
        position, goal = self._order[0], self._order[-1]
        ways_on = {goal: 1}
        for done, at in enumerate(reversed(self._order[:-1]), 1):
            ways_on[at] = min(number + 1, sum(ways_on[after] for _, after in self._steps(at)))
            if done % _CELLS_BETWEEN_PAUSES == 0:
                yield Progress(done, len(self._order))
        path = [self._cell(position)]
        while position != goal:
            for _, after in self._steps(position):
                if number < ways_on[after]:
                    position = after
                    break
                number -= ways_on[after]
            path.append(self._cell(position))
            if len(path) % _CELLS_BETWEEN_PAUSES == 0:
                yield Progress(len(self._order), len(self._order))
        return path

    def _straightest(self) -> Job[list[Cell]]:
        """Find the path with the fewest turns; it is empty if there is no path."""
        if not self.count:
            return []
        start, position = self._order[0], self._order[-1]
        # The fewest turns to each cell, and a mask of the directions that arrive with so few.
        # No other arrival matters: it has spent at least the one turn that it could save.
        best = {start: (0, 0xFF)}
        for done, at in enumerate(self._order, 1):
            turns, arrivals = best[at]
            for bit, after in self._steps(at):
                needed = turns if arrivals >> bit & 1 else turns + 1
                known, others = best.get(after, (needed, 0))
                if needed <= known:
                    best[after] = needed, 1 << bit | (others if needed == known else 0)
            if done % _CELLS_BETWEEN_PAUSES == 0:
                yield Progress(done, len(self._order))
        path = [self._cell(position)]
        bit = 0
        while position != start:
            arrivals = best[position][1]
            if not arrivals >> bit & 1:
                bit = arrivals.bit_length() - 1
            dx, dy = DIRECTIONS[bit]
            position -= dy * self._width + dx
            path.append(self._cell(position))
        return path[::-1]

    def __repr__(self) -> str:
        return f"<TiedPaths: {int_to_text(self.count)} of length {self.length}>"

    def _cell(self, position: int) -> Cell:
        return position % self._width, position // self._width

    def _steps(self, position: int) -> Iterator[tuple[int, int]]:
        for bit, dx, dy in _DIRECTIONS_IN[self._onward[position]]:
            yield bit, position + dy * self._width + dx


_DIRECTIONS_IN = [
    [(bit, dx, dy) for bit, (dx, dy) in enumerate(DIRECTIONS) if mask >> bit & 1]
    for mask in range(256)
]


@Pausable
def tied_paths(grid: Grid, start: Cell | None, goal: Cell | None) -> Job[TiedPaths]:
    """Every shortest path at once, however many there are.

    >>> vgd.tied_paths(vgd.Grid(["...", "..."]), (0, 0), (2, 1))
    <TiedPaths: 2 of length 1 + √2>
    """
    query = Query.checked(grid, start, goal)
    board, source = query.board, query.source
    to_goal = yield from distances_to_goal(query)
    if (total := to_goal(source)) is None:
        nothing = bytes(len(grid.cells))
        return TiedPaths(None, 0, nothing, grid.width, array("q"), nothing)

    bits = {offset: 1 << bit for bit, offset in enumerate(board.offsets)}
    corridor, onward, order = bytearray(board.size), bytearray(board.size), array("q")
    # Only the counts at the advancing front are kept, as each can have thousands of digits.
    ways_to, front = {source: 1}, [(-total, source)]
    while front:
        rank, node = heappop(front)
        ways, remaining = ways_to.pop(node), -rank
        # A path that avoided this node would have a step that ends further along the front.
        corridor[node] = ON_SOME_PATH if front else ON_EVERY_PATH
        x, y = board.cell(node)
        order.append(y * grid.width + x)
        for offset, cost in board.steps_from(node):
            if to_goal(after := node + offset) == remaining - cost:
                onward[node] |= bits[offset]
                if after not in ways_to:
                    heappush(front, (cost - remaining, after))
                ways_to[after] = ways_to.get(after, 0) + ways
        if len(order) % _CELLS_BETWEEN_PAUSES == 0:
            yield Progress(len(order), board.free_count)
    length = board.ruler.length(total)
    return TiedPaths(
        length, ways, board.unpadded(corridor), grid.width, order, board.unpadded(onward)
    )


@Pausable
def count_shortest_paths(grid: Grid, start: Cell | None, goal: Cell | None) -> Job[int]:
    """How many shortest paths there are: an int of any size, and 0 if there is no path.

    >>> vgd.count_shortest_paths(vgd.Grid(["..."] * 3, "never"), (0, 0), (2, 2))
    6
    """
    return (yield from tied_paths.job(grid, start, goal)).count


@Pausable
def fewest_turns(grid: Grid, start: Cell | None, goal: Cell | None) -> Job[Route]:
    """Of all the shortest paths, one that changes direction least often.

    >>> vgd.fewest_turns(vgd.Grid(["..#", "...", "..."], "never"), (0, 0), (2, 2)).path
    [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
    """
    ties = yield from tied_paths.job(grid, start, goal)
    path = yield from ties._straightest()
    examined = len(ties._order)
    return Route(ties.length, path, Statistics("fewest-turns", examined, examined))


def distances_to_goal(query: Query) -> Job[Callable[[int], int | None]]:
    """A node's key, which is final for every node on a shortest path."""
    board, source = query.board, query.source
    stride, prices, (y, x) = board.stride, board.open_prices, divmod(source, board.stride)

    def entry(node: int, cost: int, _: int) -> Entry:
        # One less than A*'s estimate, so that every tie is settled before the source is.
        h = (open_distance(node % stride - x, node // stride - y, prices) or 1) - 1
        return cost + h, h, node

    backwards, tree = Query(board, query.target, source), Tree()
    for progress in unwatched(best_first(backwards, Order(entry), tree, board.steps_into)):
        if len(tree.settled) * _FIELD_SPEED_UP > board.size:
            near = yield from whole_tree(board, [query.target], outward=False, until=source)
            return near.distance
        yield progress
    return tree.cost_so_far.get
