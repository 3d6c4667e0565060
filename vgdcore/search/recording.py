"""A search, recorded step by step so that it can be replayed in either direction."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from typing import NamedTuple

from vgdcore.board import Board
from vgdcore.composite import Composite
from vgdcore.errors import LimitError
from vgdcore.grid import FREE, Cell, Grid
from vgdcore.jobs import Job, Pausable, Progress
from vgdcore.route import Route
from vgdcore.search.query import Expansion, Query
from vgdcore.search.solvers import INFORMED_SOLVERS, WATCHABLE_SOLVERS, solver_named

UNSEEN, FRONTIER, SETTLED = 0, 1, 2

_MAX_EVENTS = 5_000_000
_SNAPSHOT_BYTES = 32 << 20
_MAX_SNAPSHOTS = 128


class Step(NamedTuple):
    """The cell that a search worked on, and the new distance of each cell that it improved.

    `round` counts the rounds of Bellman–Ford and Lee, and Floyd–Warshall's pivots; else it is 0.
    """

    cell: Cell
    improved: dict[Cell, Composite]
    round: int


class Label(NamedTuple):
    """What a search knows of a cell. `h` and `f` are None if it uses no estimate."""

    g: Composite
    h: Composite | None
    f: Composite | None
    parent: Cell | None


class Recording:
    """A sequence of Steps, held in flat arrays, and the `route` that they led to.

    A `position` is a number of steps taken, from 0 to `len(recording)`.
    """

    route: Route

    def __init__(self, grid: Grid, query: Query, informed: bool) -> None:
        # A board of its own, so that no solver's tables are pickled with the recording.
        self._board = Board(grid, FREE)
        self._grid, self._informed = grid, informed
        self._source, self._target = query.source, query.target
        self._nodes, self._rounds, self._first_change = array("i"), array("i"), array("i", [0])
        # Each change points to the same node's previous one, so a label needs no replay.
        self._changed, self._keys = array("i"), array("q")
        self._step_of, self._previous = array("i"), array("i")
        self._latest = array("i", [-1]) * self._board.size
        self._states = bytearray(self._board.size)
        self._states[query.source] = FRONTIER
        self._snapshots, self._interval = [bytes(self._states)], 256
        self._max_snapshots = max(2, min(_MAX_SNAPSHOTS, _SNAPSHOT_BYTES // self._board.size))

    def _append(self, expansion: Expansion) -> None:
        step = len(self._nodes)
        self._nodes.append(expansion.node)
        self._rounds.append(expansion.round)
        self._states[expansion.node] = SETTLED
        for node, key in expansion.improved:
            self._previous.append(self._latest[node])
            self._latest[node] = len(self._changed)
            self._changed.append(node)
            self._keys.append(key)
            self._step_of.append(step)
            self._states[node] = FRONTIER
        self._first_change.append(len(self._changed))
        if (step + 1) % self._interval == 0:
            self._snapshots.append(bytes(self._states))
            if len(self._snapshots) > self._max_snapshots:
                del self._snapshots[1::2]
                self._interval *= 2

    def __len__(self) -> int:
        return len(self._nodes)

    def __getitem__(self, index: int) -> Step:
        index = range(len(self))[index]
        board = self._board
        changes = range(self._first_change[index], self._first_change[index + 1])
        improved = {
            board.cell(self._changed[change]): board.keys.decode(self._keys[change])
            for change in changes
        }
        return Step(board.cell(self._nodes[index]), improved, self._rounds[index])

    def __iter__(self) -> Iterator[Step]:
        return map(self.__getitem__, range(len(self)))

    def states(self, position: int) -> bytes:
        """One byte a cell, row by row: UNSEEN, FRONTIER or SETTLED."""
        position = range(len(self) + 1)[position]
        snapshot = position // self._interval
        states = bytearray(self._snapshots[snapshot])
        nodes, changed, first_change = self._nodes, self._changed, self._first_change
        for step in range(snapshot * self._interval, position):
            states[nodes[step]] = SETTLED
            for node in changed[first_change[step] : first_change[step + 1]]:
                states[node] = FRONTIER
        return self._board.unpadded(states)

    def label(self, cell: Cell, position: int) -> Label | None:
        """The cell's values at that position, or None if the search has not reached it."""
        if cell not in self._grid:
            return None
        board = self._board
        node = board.node(cell)
        change = self._latest[node]
        while change >= 0 and self._step_of[change] >= position:
            change = self._previous[change]
        if change >= 0:
            key, parent = self._keys[change], board.cell(self._nodes[self._step_of[change]])
        elif node == self._source:
            key, parent = 0, None
        else:
            return None
        g = board.keys.decode(key)
        if not self._informed:
            return Label(g, None, None, parent)
        h = board.keys.decode(board.open_distance(node, self._target))
        return Label(g, h, g + h, parent)


@Pausable
def record(
    grid: Grid,
    start: Cell | None,
    goal: Cell | None,
    algorithm: str = "astar",
    *,
    max_cells: int | None = None,
    max_events: int = _MAX_EVENTS,
) -> Job[Recording]:
    """Run any algorithm, or `lee`, and keep its steps. An event is a step or one improvement."""
    solver = solver_named(algorithm, WATCHABLE_SOLVERS)
    query = Query.checked(grid, start, goal, watched=True, max_cells=max_cells)
    recording = Recording(grid, query, algorithm in INFORMED_SOLVERS)
    search = solver(query)
    events = 0
    while True:
        try:
            event = next(search)
        except StopIteration as stop:
            recording.route = stop.value
            return recording
        if isinstance(event, Progress):
            yield event
            continue
        events += 1 + len(event.improved)
        if events > max_events:
            raise LimitError(
                "This search is too long to record: it has over {limit:,} events (max_events). "
                "Try a smaller maze, or A*.",
                limit=max_events,
            )
        recording._append(event)
