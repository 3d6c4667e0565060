"""Small mazes of straight fences, with their ends at the edges, where a flat index can wrap round.

A longer run is optional: python -m tests.core.test_fences COUNT [SEED]
"""

import itertools
import random
import sys
from functools import partial

import pytest

import vgdcore as vgd
from tests import oracle
from vgdcore.board import Board
from vgdcore.search.fast.dead_ends import DeadEnds

# The path through the wall at (4, 0) and out of the grid, which two releases gave.
KNOWN = ["....#....", "....#....", "....#....", "..#.#....", "..#......", "..#......"]


def with_dead_ends_closed(grid, start, goal):
    vgd.finish(Board.around(grid, start).table(DeadEnds.find))
    return vgd.shortest_path(grid, start, goal)


def after_an_edit(grid, start, goal):
    """On tables that were built with one wall missing, and patched."""
    if (at := grid.cells.find(vgd.WALL)) < 0:
        return vgd.shortest_path(grid, start, goal)
    wall = at % grid.width, at // grid.width
    before = grid.with_cells({wall: vgd.FREE})
    with_dead_ends_closed(before, start, goal)
    return vgd.shortest_path(before.with_cells({wall: vgd.WALL}), start, goal)


def one_of_the_ties(grid, start, goal):
    ties = vgd.tied_paths(grid, start, goal)
    return ties.path(ties.count // 2) if ties.count else []


def by_next_cell(grid, start, goal):
    field = vgd.distances_to(grid, [goal])
    path = [start] if start in field else []
    while path and (cell := field.next_cell(path[-1])):
        path.append(cell)
    return path


def nearest_reachable(grid, start, goal):
    """Its way to another cell is walked here, and then counts as no path."""
    route = vgd.nearest_reachable(grid, start, goal)
    oracle.walk(str(grid).splitlines(), grid.diagonals, route.path)
    return route if route.path[-1] == goal else []


def traced(algorithm, grid, start, goal):
    return vgd.record(grid, start, goal, algorithm).traced_path


def search(algorithm, grid, start, goal, **settings):
    return vgd.find_path(grid, start, goal, algorithm, **settings)


# Each gives a Route or a list of cells.
SHORTEST = {
    **{name: partial(search, name) for name, method in vgd.SEARCHES.items() if method.exact},
    **{f"traced {name}": partial(traced, name) for name in ("auto", "jps", "astar")},
    "euclidean": partial(search, "astar", heuristic="euclidean"),
    "after an edit": after_an_edit,
    "dead ends closed": with_dead_ends_closed,
    "index": lambda grid, start, goal: vgd.Index(grid).shortest_path(start, goal),
    "all pairs": lambda grid, start, goal: vgd.AllPairs(grid).shortest_path(start, goal),
    "route_to": lambda grid, start, goal: vgd.distances(grid, start).route_to(goal),
    "route_from": lambda grid, start, goal: vgd.distances_to(grid, [goal]).route_from(start),
    "next_cell": by_next_cell,
    "nearest_goal": lambda grid, start, goal: vgd.nearest_goal(grid, start, [goal]),
    "nearest_reachable": nearest_reachable,
    "fewest_turns": vgd.fewest_turns,
    "tied_paths": one_of_the_ties,
    "check_path": lambda grid, start, goal: vgd.check_path(grid, [], start, goal).shortest,
}
ANY_LENGTH = {
    **{name: partial(search, name) for name, method in vgd.SEARCHES.items() if not method.exact},
    "weighted": partial(search, "astar", weight=2),
    "rounding": lambda grid, start, goal: vgd.rounding_cost(grid, start, goal, "1").route,
}
FUNCTIONS = SHORTEST | ANY_LENGTH
# Their time grows as a cube, so they get a turn only on the smallest mazes.
CUBIC, MAX_CUBIC_CELLS = ("floyd-warshall", "all pairs"), 30


def fenced(rng):
    """Rows, and two cells at the edges, between which the fences mostly make a slalom."""
    width, height = rng.randint(2, 13), rng.randint(2, 8)
    walls, from_top, x = set(), rng.random() < 0.5, 0
    while (x := x + rng.randint(1, 4)) < width:
        length = rng.randint(height // 2, height - 1)
        top = 0 if from_top else height - length
        walls |= {(x, y) for y in range(top, top + length)}
        from_top = not from_top
    if rng.random() < 0.25:
        x, y = rng.randrange(width), rng.randrange(height)
        walls |= {(x + step, y) for step in range(rng.randint(1, width))}
    start, goal = ((x, rng.choice([0, height - 1, rng.randrange(height)])) for x in (0, width - 1))
    walls -= {start, goal}
    rows = ["".join("#" if (x, y) in walls else "." for x in range(width)) for y in range(height)]
    return rows, start, goal


def symmetries(rows, start, goal):
    """The maze in each of its four turns, and the mirror image of each."""
    for _ in range(4):
        yield rows, start, goal
        rows, start, goal = (
            ["".join(row) for row in zip(*rows, strict=True)],
            start[::-1],
            goal[::-1],
        )
        yield rows, start, goal
        rows, start, goal = rows[::-1], *[(x, len(rows) - 1 - y) for x, y in (start, goal)]


def check(name, rows, rule, start, goal, shortest, costs=None):
    grid = vgd.Grid.from_costs(costs, rule) if costs else vgd.Grid(rows, rule)
    answer = FUNCTIONS[name](grid, start, goal)
    path = answer.path if isinstance(answer, vgd.Route) else answer
    context = f"{name}, {rule}: {start} to {goal} in {'/'.join(rows)}"
    assert bool(path) == (shortest is not None), context
    if path:
        assert (path[0], path[-1]) == (start, goal), context
        walked = oracle.walk(rows, rule, path, costs)
        assert name in ANY_LENGTH or walked == shortest, context
        assert path is answer or answer.length == vgd.Composite(*walked), context


def check_many(count, seed):
    """Put each of `count` mazes to the default search, and to one other function in turn."""
    rng = random.Random(seed)
    names = itertools.cycle(name for name in FUNCTIONS if name != "auto")
    for _ in range(count // 8):
        (rows, start, goal), rule = fenced(rng), rng.choice(["always", *oracle.RULES])
        shortest = oracle.distances(rows, rule, start).get(goal)
        is_large = len(rows) * len(rows[0]) > MAX_CUBIC_CELLS
        other = next(name for name in names if not (is_large and name in CUBIC))
        for turned, *ends in symmetries(rows, start, goal):
            check("auto", turned, rule, *ends, shortest)
            check(other, turned, rule, *ends, shortest)


def test_the_eight_symmetries_differ():
    assert len({tuple(rows) for rows, _, _ in symmetries(KNOWN, (0, 5), (8, 0))}) == 8


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_path_near_the_edge_stays_on_the_grid(name):
    for rows, *ends in symmetries(KNOWN, (0, 5), (8, 0)):
        check(name, rows, "always", *ends, oracle.distances(rows, "always", ends[0])[ends[1]])


def test_every_function_gives_legal_paths_among_fences():
    check_many(2400, seed=1)


@pytest.mark.parametrize("name", ["auto", "astar", "route_to", "route_from", "fewest_turns"])
def test_with_costs_too(name):
    rng = random.Random(name)
    for _ in range(10):
        rule = rng.choice(oracle.RULES)
        for rows, start, goal in symmetries(*fenced(rng)):
            costs = oracle.random_costs(rng, rows)
            shortest = oracle.distances(rows, rule, start, costs).get(goal)
            check(name, rows, rule, start, goal, shortest, costs)


if __name__ == "__main__":
    check_many(int(sys.argv[1]), seed=" ".join(sys.argv[2:]))
    print("Every path was legal, and as short as it should be.")
