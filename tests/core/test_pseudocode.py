"""Each search's pseudocode, carried out word for word beside its recording.

A line's meaning is looked up by its text, so new words need a new meaning here.
"""

import random

import pytest

import vgdcore as vgd
from tests import oracle
from vgdcore.search.chosen import ChosenSearch
from vgdcore.search.pseudocode import ASTAR, Moment


class ByHand:
    """One side of a search. It ranks by the h and f on show, and breaks ties as the search did."""

    def __init__(self, recording, root, is_backwards=False):
        self.recording, self.grid, self.is_backwards = recording, recording.grid, is_backwards
        self.g, self.queue, self.taken = {root: vgd.ZERO}, [root], set()

    def offers(self, cell, g):
        for other in self.grid.neighbours(cell):
            step = [other, cell] if self.is_backwards else [cell, other]
            yield other, g + self.grid.path_cost(step)

    def is_nearer(self, cell, g):
        return cell not in self.g or g < self.g[cell]

    def next_cells(self, line, position):
        """All that the line lets the search take now."""

        def shown(field, cell):
            value = getattr(self.recording.label(cell, position), field)
            return float(value.decimal(12))

        rank = {
            "take the cell with the least g": self.g.get,
            "scan the whole queue for the least g": self.g.get,
            "take the least g, from each in turn": self.g.get,
            "take the cell with the least f = g + h": lambda cell: shown("f", cell),
            "take the least f = g + weight × h": lambda cell: shown("f", cell),
            "take the cell with the least h": lambda cell: shown("h", cell),
            "take the oldest cell": self.queue.index,
            "take the newest cell, as from a stack": lambda cell: -self.queue.index(cell),
        }[line]
        least = min(map(rank, self.queue))
        return [cell for cell in self.queue if rank(cell) == least]

    def take(self, cell):
        self.queue.remove(cell)
        self.taken.add(cell)

    def update(self, lines, offers):
        passes = {
            "for each neighbour not yet seen:": lambda cell, g: cell not in self.g,
            "for each neighbour not yet taken:": lambda cell, g: cell not in self.taken,
            "for each neighbour, new or improved:": self.is_nearer,
            "for each jump point, new or improved:": self.is_nearer,
        }[lines[Moment.NOTHING_IMPROVED]]
        is_set = {
            "set its g and parent, and queue it": lambda cell, g: True,
            "if new or nearer: set g, parent; queue it": self.is_nearer,
        }[lines[Moment.IMPROVED]]
        improved = {cell: g for cell, g in offers if passes(cell, g) and is_set(cell, g)}
        self.g |= improved
        self.queue = [cell for cell in self.queue if cell not in improved] + list(improved)
        return improved


def with_a_queue(recording, lines):
    side = ByHand(recording, recording.start)
    jumps = lines[Moment.FOUND] == "if the goal is in sight: follow parents back"
    assert jumps or lines[Moment.FOUND] == "if it is the goal: follow parents back"
    for position, (cell, improved, _) in enumerate(recording):
        assert cell in side.next_cells(lines[Moment.TAKEN], position)
        side.take(cell)
        if cell == recording.goal:
            assert (improved, position + 1) == ({}, len(recording))
            return
        offers = improved.items() if jumps else side.offers(cell, side.g[cell])
        assert side.update(lines, offers) == improved
    assert not side.queue


def in_rounds(recording, lines):
    assert lines[Moment.TAKEN] == "take each cell as the last round left it"
    side, steps = ByHand(recording, recording.start), []
    stops_at_goal = {
        "in rounds, until nothing changes:": False,
        "in rounds, until the goal or nothing is new:": True,
    }[lines[Moment.EXHAUSTED]]
    changed = dict(side.g)
    while changed and not (stops_at_goal and recording.goal in side.g):
        last_round, changed = changed, {}
        for cell, g in last_round.items():
            steps.append((cell, side.update(lines, side.offers(cell, g))))
            changed |= steps[-1][1]
    assert steps == [step[:2] for step in recording]


def from_both_ends(recording, lines):
    ends = recording.start, recording.goal
    sides = ByHand(recording, ends[0]), ByHand(recording, ends[1], is_backwards=True)
    first_to_see = {ends[0]: 0, ends[1]: 1}
    for position, (cell, improved, _) in enumerate(recording):
        turn = position % 2
        side = sides[turn]
        assert cell in side.next_cells(lines[Moment.TAKEN], position)
        side.take(cell)
        if cell != ends[1 - turn]:
            updated = side.update(lines, side.offers(cell, side.g[cell]))
            own = {at: g for at, g in updated.items() if first_to_see.setdefault(at, turn) == turn}
            assert own == improved
    meetings = [g + sides[1].g[cell] for cell, g in sides[0].g.items() if cell in sides[1].g]
    assert recording.route.length == min(meetings, default=None)


def by_pivots(recording, lines):
    assert lines[Moment.IMPROVED] == "if shorter, d[i, j] ← d[i, k] + d[k, j]"
    side, cells = ByHand(recording, recording.start), oracle.free_cells(str(recording.grid).split())
    d = {i: {i: vgd.ZERO, **dict(side.offers(i, vgd.ZERO))} for i in cells}
    assert [step.cell for step in recording][1:] == cells
    for k, step in zip(cells, list(recording)[1:], strict=True):
        for i in (i for i in cells if k in d[i]):
            ways = {j: d[i][k] + rest for j, rest in d[k].items()}
            shorter = {j: way for j, way in ways.items() if j not in d[i] or way < d[i][j]}
            d[i] |= shorter
            assert i != recording.start or shorter == step.improved
    assert recording.route.length == d[recording.start].get(recording.goal)


def carry_out(search, grid, start, goal, pseudocode=None):
    lines = {line.moment: line.text for line in pseudocode or search.pseudocode(grid)}
    run = {
        "while the queue is not empty:": with_a_queue,
        "in rounds, until nothing changes:": in_rounds,
        "in rounds, until the goal or nothing is new:": in_rounds,
        "until no better meeting is possible:": from_both_ends,
        "for each pivot cell k:": by_pivots,
    }[lines[Moment.EXHAUSTED]]
    run(vgd.finish(search.record(grid, start, goal)), lines)


@pytest.mark.parametrize(
    "search",
    [
        *(ChosenSearch(name) for name, method in vgd.SEARCHES.items() if method.pseudocode),
        *(ChosenSearch(name, h) for name in ("astar", "greedy") for h in vgd.HEURISTICS),
        *(ChosenSearch("astar", None, weight) for weight in ("0.5", "2", "7/5")),
    ],
    ids=lambda search: str(search.name()),
)
def test_a_search_does_what_its_pseudocode_says(search):
    rng = random.Random(search.name())
    for rows, start, goal in oracle.random_queries(1, 20, max_side=7):
        rule = rng.choice(oracle.RULES)
        costs = oracle.random_costs(rng, rows) if rng.random() < 0.3 else None
        grid = vgd.Grid.from_costs(costs, rule) if costs else vgd.Grid(rows, rule)
        carry_out(search, grid, start, goal)


def test_weighted_astar_does_not_go_back_to_a_cell_that_it_took():
    maze = next(example for example in vgd.EXAMPLES if example.key == "first").build()
    search, query = ChosenSearch("astar", weight=2), (maze.grid, maze.start, maze.goal)
    carry_out(search, *query)
    reopening = (*search.pseudocode(maze.grid)[:4], *vgd.SEARCHES["dijkstra"].pseudocode[4:])
    with pytest.raises(AssertionError):
        carry_out(search, *query, reopening)


def test_with_costs_jump_point_search_shows_the_astar_that_it_runs():
    assert ChosenSearch("jps").pseudocode(vgd.Grid.from_costs([[1, 2]])) == ASTAR
