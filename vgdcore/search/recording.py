"""A search, recorded step by step so that it can be replayed in either direction."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, MutableSequence
from heapq import nsmallest
from itertools import pairwise
from typing import NamedTuple

from vgdcore.board import Board
from vgdcore.composite import Composite
from vgdcore.errors import LimitError
from vgdcore.grid import FREE, Cell, Grid
from vgdcore.messages.jobs import Job, Pausable, Progress
from vgdcore.route import Route
from vgdcore.search.estimates import Estimate
from vgdcore.search.query import Expansion, Query
from vgdcore.search.radical import Radical
from vgdcore.search.solvers import SEARCHES, estimate_for, is_exact, start_search
from vgdcore.search.trails import direct_trail, trail_cells

UNSEEN, FRONTIER, SETTLED = 0, 1, 2

_MAX_EVENTS = 5_000_000
_SNAPSHOT_BYTES = 32 << 20
_MAX_SNAPSHOTS = 128


class Step(NamedTuple):
    """The cell that a search worked on, and the new distance of each cell that it improved.

    `round` counts the rounds of Bellman–Ford and Lee, and Floyd–Warshall's pivots; else it is 0.

    >>> recording = vgd.record(vgd.Grid(["..."]), (0, 0), (2, 0))
    >>> recording[0]
    Step(cell=(0, 0), improved={(1, 0): Composite(1, 0)}, round=0)
    """

    cell: Cell
    improved: dict[Cell, Composite]
    round: int


class Label(NamedTuple):
    """What a search knows of a cell. `h` and `f` are None if it uses no estimate.

    `h` is without its weight, which only `f` includes. A Euclidean value may be no
    a + b√2. It then has only `str` and `decimal`.

    >>> recording = vgd.record(vgd.Grid(["..."]), (0, 0), (2, 0))
    >>> recording.label((1, 0), position=1)
    Label(g=Composite(1, 0), h=Composite(1, 0), f=Composite(2, 0), parent=(0, 0))
    """

    g: Composite
    h: Composite | Radical | None
    f: Composite | Radical | None
    parent: Cell | None


class Recording:
    """A sequence of Steps, held in flat arrays, and the `route` that they led to.

    A `position` is a number of steps taken, from 0 to `len(recording)`. `exact` says whether the
    search is sure to find a shortest path.

    >>> recording = vgd.record(vgd.Grid(["..."]), (0, 0), (2, 0))
    >>> len(recording), list(recording.states(1))
    (3, [2, 1, 0])
    """

    route: Route
    # Here too for recordings that were pickled without them.
    algorithm, exact, _estimate = "auto", True, Estimate()
    # The position last asked for and its states, from which playing goes on.
    _replayed = 0, b""

    def __init__(self, grid: Grid, query: Query, informed: bool, algorithm: str = "auto") -> None:
        # A board of its own, so that no solver's tables are pickled with the recording.
        self._board = Board(grid, FREE)
        self.algorithm, self._estimate = algorithm, query.estimate
        self.exact = is_exact(grid, algorithm, query.estimate.heuristic, query.estimate.weight)
        self._grid, self._informed = grid, informed
        self._source, self._target = query.source, query.target
        self._nodes, self._rounds, self._first_change = array("i"), array("i"), array("i", [0])
        # Each change points to the same node's previous one, so a label needs no replay.
        self._changed = array("i")
        self._keys: MutableSequence[int] = [] if self._board.has_fine_costs else array("q")
        self._step_of, self._previous = array("i"), array("i")
        self._latest = array("i", [-1]) * self._board.size
        self._states = bytearray(self._board.size)
        for node in self._roots:
            self._states[node] = FRONTIER
        self._snapshots, self._interval = [bytes(self._states)], 256
        self._max_snapshots = max(2, min(_MAX_SNAPSHOTS, _SNAPSHOT_BYTES // self._board.size))

    @property
    def grid(self) -> Grid:
        return self._grid

    @property
    def start(self) -> Cell:
        return self._board.cell(self._source)

    @property
    def goal(self) -> Cell:
        return self._board.cell(self._target)

    @property
    def estimate(self) -> Estimate:
        """Its `heuristic` and `weight`."""
        return self._estimate

    @property
    def _roots(self) -> tuple[int, ...]:
        """The nodes that the search sets out from."""
        from_both_ends = self.algorithm == "bidirectional"
        return (self._source, self._target) if from_both_ends else (self._source,)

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
            board.cell(self._changed[change]): board.ruler.length(self._keys[change])
            for change in changes
        }
        return Step(board.cell(self._nodes[index]), improved, self._rounds[index])

    def __iter__(self) -> Iterator[Step]:
        return map(self.__getitem__, range(len(self)))

    def __repr__(self) -> str:
        return f"<Recording of {self.algorithm} on {self._grid!r}, {len(self):,} steps>"

    def states(self, position: int) -> bytes:
        """One byte a cell, row by row: UNSEEN, FRONTIER or SETTLED."""
        position = range(len(self) + 1)[position]
        snapshot = position // self._interval
        begin, known = snapshot * self._interval, self._snapshots[snapshot]
        if begin < (replayed := self._replayed)[0] <= position:
            begin, known = replayed
        states = bytearray(known)
        nodes, changed, first_change = self._nodes, self._changed, self._first_change
        for step in range(begin, position):
            states[nodes[step]] = SETTLED
            for node in changed[first_change[step] : first_change[step + 1]]:
                states[node] = FRONTIER
        self._replayed = position, bytes(states)
        return self._board.unpadded(states)

    def label(self, cell: Cell, position: int) -> Label | None:
        """The cell's values at that position, or None if the search has not reached it."""
        if cell not in self._grid:
            return None
        board = self._board
        node = board.node(cell)
        if (change := self._change_to(node, position)) >= 0:
            key, parent = self._keys[change], board.cell(self._nodes[self._step_of[change]])
        elif node in self._roots:
            key, parent = 0, None
        else:
            return None
        g = board.ruler.length(key)
        if not self._informed:
            return Label(g, None, None, parent)
        h = Estimate(self._estimate.heuristic).at(board, node, self._target)
        if self.algorithm == "greedy":
            return Label(g, h, h, parent)
        return Label(g, h, self._estimate.added_to(g, board, node, self._target), parent)

    def _change_to(self, node: int, position: int) -> int:
        """The last change to a node before that position, or -1."""
        change = self._latest[node]
        while change >= 0 and self._step_of[change] >= position:
            change = self._previous[change]
        return change

    def queue(self, position: int, count: int = 8) -> list[tuple[Cell, Label]]:
        """The head of the frontier at that position, in the search's own order."""
        position = range(len(self) + 1)[position]
        if (order := SEARCHES[self.algorithm].order) is None:
            return []
        board, states = self._board, self.states(position)
        entry = order(Query(board, self._source, self._target, estimate=self._estimate)).entry
        # Of cells that the order ties, the one that the search takes next belongs first.
        next_node = self._nodes[position] if position < len(self) else None
        entries, at = [], -1
        while (at := states.find(FRONTIER, at + 1)) >= 0:
            node = board.node((at % board.width, at // board.width))
            change = self._change_to(node, position)
            key = self._keys[change] if change >= 0 else 0
            entries.append((node != next_node, *entry(node, key, change + 1)))
        cells = board.cells(node for *_, node in nsmallest(count, entries))
        return [(cell, label) for cell in cells if (label := self.label(cell, position))]

    @property
    def traced_path(self) -> list[Cell]:
        """The path that the parents lead along. `route` may be a straighter one that ties."""
        if not self.route.found or self.algorithm in ("floyd-warshall", "bidirectional"):
            return self.route.path
        nodes = [self._target]
        while nodes[-1] != self._source:
            nodes.append(self._nodes[self._step_of[self._latest[nodes[-1]]]])
        # A jump's parent is many cells away.
        trails = [direct_trail(self._board, *ends) for ends in pairwise(reversed(nodes))]
        return trail_cells(self.route.path[0], b"".join(trails))


@Pausable
def record(
    grid: Grid,
    start: Cell | None,
    goal: Cell | None,
    algorithm: str = "astar",
    *,
    heuristic: str | None = None,
    weight: object = 1,
    max_cells: int | None = None,
    max_events: int = _MAX_EVENTS,
) -> Job[Recording]:
    """The steps of any of SEARCHES. An event is a step or one improvement.

    >>> [step.cell for step in vgd.record(vgd.Grid(["..."]), (1, 0), (2, 0), "dijkstra")]
    [(1, 0), (0, 0), (2, 0)]
    """
    estimate = estimate_for(algorithm, heuristic, weight)
    query = Query.checked(grid, start, goal, True, max_cells)._replace(estimate=estimate)
    recording = Recording(grid, query, SEARCHES[algorithm].informed, algorithm)
    search = start_search(algorithm, query)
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
        try:
            recording._append(event)
        except OverflowError:
            # Only millions of steps at the highest costs outgrow a 64-bit key.
            max_events = events - 1
        if events > max_events:
            raise LimitError(
                "This search is too long to record: it has over {limit:,} events (max_events). "
                "Try a smaller maze, or A*.",
                limit=max_events,
            )
