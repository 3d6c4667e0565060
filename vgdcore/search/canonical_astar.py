"""A* over canonical paths, a cell at a time: the fastest method where walls leave no room to jump.

It keeps one byte a node and no costs. A frontier entry is one int, with f, the node and the arrival
in fields from high to low, so a step is one addition and the frontier sorts as plain ints.

A step adds either nothing to f or at least 2 − √2. So there is no heap: all entries within 2 − √2
of the least are taken as one sorted batch, which only steps that add nothing can join.
"""

from __future__ import annotations

from bisect import bisect_left

from vgdcore.board import Board, find_surroundings
from vgdcore.jobs import Progress
from vgdcore.reach import Flood
from vgdcore.route import Route, Statistics
from vgdcore.search.canonical import NO_ARRIVAL, onward_steps
from vgdcore.search.query import Expansion, Query, Search, route_by_trail
from vgdcore.search.sectors import FIRST_SECTOR, rises, sector_row

NAME = "canonical-astar"

_ENTRIES_BETWEEN_PAUSES = 8192
_FLOOD_RUNS_PER_PAUSE = 24

# A node's mark is its sector until it is settled, and from then on 1 + its arrival.
_ROW_NOT_MARKED, _GOAL = 0, 15


def canonical_astar(query: Query) -> Search:
    board, source, target, watched = query.board, query.source, query.target, query.watched
    surroundings = yield from board.table(find_surroundings)
    stride = board.stride
    node_mask = (1 << board.size.bit_length()) - 1
    f_shift = board.size.bit_length() + 4
    least_rise = 2 * board.keys.straight - board.keys.diagonal
    onward = [[], *onward_steps(board.diagonals)]
    additions: list[list[list[int]]] = [[]] * 256  # by sector, then by 1 + arrival and direction
    marks = bytearray(board.size)
    narrator = _Narrator(query)
    goal_side = Flood(board, target)

    frontier = [source << 4 | 1 + NO_ARRIVAL]
    batch: list[int] = []
    batch_end = taken = repeats = 0
    while True:
        for taken in range(taken + 1, taken + 1 + _ENTRIES_BETWEEN_PAUSES):  # noqa: B020
            if not batch:
                if not frontier:
                    return Route(None, [], Statistics(NAME, *[taken - 1 - repeats] * 2))
                frontier.sort()
                batch_end = (frontier[0] >> f_shift) + least_rise << f_shift
                count = bisect_left(frontier, batch_end)
                batch = frontier[count - 1 :: -1]
                del frontier[:count]
            entry = batch.pop()
            node = entry >> 4 & node_mask
            mark = marks[node]
            if mark < FIRST_SECTOR:
                if mark == _ROW_NOT_MARKED:
                    row = node // stride
                    sectors = sector_row(stride, target % stride, row - target // stride)
                    marks[row * stride : (row + 1) * stride] = sectors
                    marks[target] = _GOAL
                    mark = marks[node]
                elif mark != _GOAL:
                    repeats += 1
                    continue
                if mark == _GOAL:
                    marks[node] = entry & 15
                    if watched:
                        yield Expansion(node, [])
                    waiting = {entry >> 4 & node_mask for entry in batch + frontier}
                    reached = sum(not _ROW_NOT_MARKED < marks[at] < _GOAL for at in waiting)
                    stats = Statistics(NAME, taken - repeats, taken - repeats + reached)
                    return route_by_trail(board, source, _trace_back(board, marks, target), stats)
            marks[node] = arrival = entry & 15
            try:
                addition = additions[mark][arrival]
            except IndexError:
                additions[mark] = _additions(board, mark, f_shift)
                addition = additions[mark][arrival]
            for direction in onward[arrival][surroundings[node]]:
                successor = entry + addition[direction]
                if successor < batch_end:
                    batch.append(successor)
                else:
                    frontier.append(successor)
            if watched:
                yield narrator.expansion(node, onward[arrival][surroundings[node]])
        if not watched and goal_side.shuts_out(source, _FLOOD_RUNS_PER_PAUSE):
            return Route(None, [], Statistics(NAME, *[taken - repeats] * 2))
        yield Progress(taken - repeats, board.width * board.height)


def _additions(board: Board, sector: int, f_shift: int) -> list[list[int]]:
    """What turns an entry into its successor, for each arrival field and each direction."""
    steps = zip(rises(board, sector), board.offsets, range(1, 9), strict=True)
    fields = [(rise << f_shift) + (offset << 4) + arrival for rise, offset, arrival in steps]
    return [[field - arrival for field in fields] for arrival in range(2 + NO_ARRIVAL)]


def _trace_back(board: Board, marks: bytearray, node: int) -> bytes:
    offsets = board.offsets
    trail = bytearray()
    while (arrival := marks[node] - 1) != NO_ARRIVAL:
        trail.append(arrival)
        node -= offsets[arrival]
    return bytes(trail[::-1])


class _Narrator:
    """Keeps the costs that a watcher is shown, which the search itself has no use for."""

    def __init__(self, query: Query) -> None:
        self._board, self._cost_so_far = query.board, {query.source: 0}

    def expansion(self, node: int, directions: tuple[int, ...]) -> Expansion:
        cost_so_far = self._cost_so_far
        improved = []
        for offset, step_cost in self._board.steps[sum(1 << bit for bit in directions)]:
            neighbour, new_cost = node + offset, cost_so_far[node] + step_cost
            if neighbour not in cost_so_far or new_cost < cost_so_far[neighbour]:
                cost_so_far[neighbour] = new_cost
                improved.append((neighbour, new_cost))
        return Expansion(node, improved)
