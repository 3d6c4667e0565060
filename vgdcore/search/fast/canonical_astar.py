"""A* over canonical paths, a cell at a time: the fastest method where walls leave no room to jump.

It keeps one byte a node and no costs. Exact lengths tie often, so the frontier is a stack for each
value of f, and only those values are in a heap. An entry is 16 times the node plus its arrival, so
a step is one addition.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable
from heapq import heappop, heappush
from itertools import chain

from vgdcore.board import Board, find_surroundings
from vgdcore.cells.tables import patched_by
from vgdcore.messages.jobs import Job, Progress
from vgdcore.route import Route, Statistics
from vgdcore.search.fast.canonical import NO_ARRIVAL, onward_steps
from vgdcore.search.fast.dead_ends import DeadEnds, dead_ends_for
from vgdcore.search.fast.sectors import FIRST_SECTOR, LAST_SECTOR, rises, sector_row
from vgdcore.search.query import Expansion, Query, Searching, route_for
from vgdcore.search.reach import Flood

_ENTRIES_BETWEEN_PAUSES = 8192
_FLOOD_RUNS_PER_PAUSE = 48

# The dead ends are closed once searches have expanded one node in this many. That is sooner than
# it has paid off, as a grid that has been searched so much is mostly searched again.
_RENT_PER_EXPANSION = 32

# A node's mark is its sector until it is settled, and from then on 1 + its arrival.
_ROW_NOT_MARKED, _GOAL = 0, FIRST_SECTOR - 1
_SETTLED = bytes(range(1, _GOAL))


def canonical_astar(query: Query) -> Searching:
    board = query.board
    surroundings: bytes | bytearray = yield from board.table(find_surroundings)
    if dead_ends := (yield from dead_ends_for(query)):
        if trail := (yield from dead_ends.only_trail(query.source, query.target)):
            stats = Statistics("canonical-astar")
            return route_for(query, trail, stats, as_found=True)
        surroundings = yield from dead_ends.surroundings_for(query.source, query.target)
    marks = bytearray(board.size)
    expanded, waiting = yield from _settle(query, surroundings, marks)
    board.pay_rent(DeadEnds.find, expanded * _RENT_PER_EXPANSION)
    unsettled = bytes(map(marks.__getitem__, {entry >> 4 for entry in waiting})).translate(
        None, _SETTLED
    )
    stats = Statistics("canonical-astar", expanded, expanded + len(unsettled))
    if marks[query.target] == _GOAL:
        return Route(None, [], stats)
    return route_for(query, _trace_back(board, marks, query.target), stats)


def _settle(
    query: Query, surroundings: bytes | bytearray, marks: bytearray
) -> Generator[Progress | Expansion, None, tuple[int, Iterable[int]]]:
    """Mark nodes until the goal is settled or can't be. Gives their number, and the frontier."""
    board, source, target, watched = query.board, query.source, query.target, query.watched
    stride = board.stride
    onward = [[], *onward_steps(board.diagonals)]  # by 1 + arrival, like the marks
    steps_by_sector = yield from board.table(_no_steps_yet)
    narrator = _Narrator(query)
    goal_side = Flood(board, target)

    # f counts from the source's own.
    f, stack = 0, [source << 4 | 1 + NO_ARRIVAL]
    stacks: dict[int, list[int]] = {}
    values: list[int] = []
    taken = passed_over = 0
    while True:
        turns = range(taken + 1, taken + 1 + _ENTRIES_BETWEEN_PAUSES)
        for taken in turns:
            if not stack:
                if not values:
                    return taken - 1 - passed_over, ()
                stack = stacks.pop(f := heappop(values))
            entry = stack.pop()
            node = entry >> 4
            mark = marks[node]
            if mark < FIRST_SECTOR:
                if mark == _GOAL:
                    marks[node] = entry & 15
                    if watched:
                        yield Expansion(node, [])
                    return taken - passed_over, chain(stack, *stacks.values())
                passed_over += 1
                if mark == _ROW_NOT_MARKED:
                    row = node // stride
                    sectors = sector_row(stride, target % stride, row - target // stride)
                    marks[row * stride : (row + 1) * stride] = sectors
                    marks[target] = _GOAL
                    stack.append(entry)
                continue
            marks[node] = arrival = entry & 15
            if (steps := steps_by_sector[mark][arrival]) is None:
                steps = steps_by_sector[mark][arrival] = _steps(board, mark, arrival)
            for direction in onward[arrival][surroundings[node]]:
                addition, rise = steps[direction]
                if not rise:
                    stack.append(entry + addition)
                elif (later := f + rise) in stacks:
                    stacks[later].append(entry + addition)
                else:
                    stacks[later] = [entry + addition]
                    heappush(values, later)
            if watched:
                yield narrator.expansion(node, onward[arrival][surroundings[node]])
        if not watched and goal_side.shuts_out(source, _FLOOD_RUNS_PER_PAUSE):
            return taken - passed_over, chain(stack, *stacks.values())
        yield Progress(taken - passed_over, board.width * board.height)


@patched_by(lambda board, before, changed: before)
def _no_steps_yet(_: Board) -> Job[list[list[list[tuple[int, int]] | None]]]:
    """Room for the steps of each sector and arrival field, which are made when first needed."""
    yield from ()
    return [[None] * (2 + NO_ARRIVAL) for _ in range(LAST_SECTOR + 1)]


def _steps(board: Board, sector: int, arrival: int) -> list[tuple[int, int]]:
    """By direction, what a step adds to an entry with that arrival field, and to f."""
    by_direction = rises(sector, board.keys.straight, board.keys.diagonal, board.open_prices)
    steps = zip(board.offsets, range(1, 9), by_direction, strict=True)
    return [((offset << 4) + field - arrival, rise) for offset, field, rise in steps]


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
