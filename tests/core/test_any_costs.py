"""Costs that a byte can't hold, against the oracle."""

import math
import pickle
import random
from decimal import Decimal
from fractions import Fraction
from itertools import product

import numpy
import pytest

import vgdcore as vgd
from tests import oracle
from vgdcore.question.body import Body
from vgdcore.search.fast import windows

every_rule = pytest.mark.parametrize("rule", oracle.RULES)


def random_queries(seed, count, max_side):
    rng = random.Random(seed)
    for rows, start, goal in oracle.random_queries(seed, count, max_side):
        yield rows, oracle.random_fine_costs(rng, rows), start, goal


@every_rule
def test_every_search_recording_and_check_agrees_with_the_oracle(rule):
    for rows, costs, start, goal in random_queries(rule, 16, 6):
        grid = vgd.Grid.from_costs(costs, rule)
        known = oracle.distances(rows, rule, start, costs)
        routes = [vgd.shortest_path(grid, start, goal, name) for name in vgd.ALGORITHMS]
        routes += [vgd.find_path(grid, start, goal, heuristic="euclidean", algorithm="astar")]
        routes += [vgd.find_path(grid, start, goal, "bidirectional")]
        routes += [vgd.Index(grid).shortest_path(start, goal), vgd.fewest_turns(grid, start, goal)]
        routes += [vgd.solve(grid, start, goal).route]
        for name in ("astar", "textbook", "floyd-warshall"):
            routes += [(recording := vgd.record(grid, start, goal, name)).route]
            if label := recording.label(goal, len(recording)):
                assert label.g == vgd.Composite(*known[goal])
        for route in routes:
            oracle.assert_route(rows, rule, start, goal, route, known.get(goal), costs)
        if goal in known:
            least = vgd.Composite(*known[goal])
            assert vgd.AllPairs(grid).distance(start, goal) == least
            assert vgd.record(grid, start, goal).label(start, 0).h <= least
            assert vgd.rounding_cost(grid, start, goal, "1.4").least_excess >= 0
            path = vgd.find_path(grid, start, goal, "dfs").path
            excess = vgd.Composite(*oracle.walk(rows, rule, path, costs)) - least
            assert vgd.check_path(grid, path).excess == excess


@every_rule
@pytest.mark.parametrize("in_windows", [False, True])
def test_the_tuned_search_agrees_with_the_oracle_between_edits(rule, in_windows, monkeypatch):
    if in_windows:
        monkeypatch.setattr(windows, "_OVERHEAD", 0)
        monkeypatch.setattr(windows, "_WITH_COSTS", 1)
    rng = random.Random(1)
    for rows, costs, start, _ in random_queries(f"{rule} {in_windows}", 8, 28):
        grid, cells = vgd.Grid.from_costs(costs, rule), oracle.free_cells(rows)
        for _ in range(2):
            known = oracle.distances(rows, rule, start, costs)
            for goal in rng.choices(cells, k=6):
                route = vgd.shortest_path(grid, start, goal)
                oracle.assert_route(rows, rule, start, goal, route, known.get(goal), costs)
            x, y = rng.choice(cells)
            costs[y][x] = rng.choice([1, 7, Fraction(1, 700), 10**12])
            grid = grid.with_costs({(x, y): costs[y][x]})


def test_tenths_tie_where_floats_would_not():
    grid = vgd.Grid.from_costs([[1, 0.1, 0.2], [0.15, 0, 0.3], [0.15, 0.3, 1]], "never")
    assert vgd.count_shortest_paths(grid, (0, 0), (2, 2)) == 2
    assert vgd.shortest_path(grid, (0, 0), (2, 2)).length == Fraction(8, 5)


def test_a_near_tie_of_thirty_digits():
    p, q = 3, 2
    while q < 10**30:
        p, q = p + 2 * q, p + q
    for straight, diagonal in ((p, q), (p + 2 * q, p + q)):
        rows = [[1, Fraction(straight - diagonal, 10**30)], [0, Fraction(diagonal, 10**30)]]
        least = min(vgd.Composite(straight), vgd.Composite(0, diagonal)) * Fraction(1, 10**30)
        for name in vgd.ALGORITHMS:
            assert (
                vgd.shortest_path(vgd.Grid.from_costs(rows), (0, 0), (1, 1), name).length == least
            )


def test_each_number_is_taken_as_written():
    tenth = [0.1, "0.1", "1/10", "1e-1", Decimal("0.10"), Fraction(1, 10), numpy.float32(0.1)]
    grids = [vgd.Grid.from_costs([[value, 70_000, math.inf, -2]]) for value in tenth]
    for kind in (numpy.float32, numpy.float64):
        grids.append(vgd.Grid.from_costs(numpy.array([[0.1, 70_000, numpy.inf, 0]], kind)))
    assert {grid == grids[0] == pickle.loads(pickle.dumps(grid)) for grid in grids} == {True}
    assert grids[0].cost_rows() == [[Fraction(1, 10), 70_000, 0, 0]]
    assert vgd.Grid.from_costs([["2", 3.0]]).costs == b"\2\3"
    extremes = vgd.Grid.from_costs([[1, 5e-324, 1e308]])
    assert vgd.shortest_path(extremes, (0, 0), (2, 0)).length == 10**308 + Fraction("5e-324")


@pytest.mark.parametrize("value", [math.nan, None, "", "mud", "1/0", 1j, "1e999999999"])
def test_what_is_no_cost_is_named(value):
    with pytest.raises(vgd.GridError, match=r"\(1, 0\).*no number"):
        vgd.Grid.from_costs([[1, value]])
    with pytest.raises(vgd.GridError, match=r"\(1, 0\).*no number"):
        vgd.Grid([".."]).with_costs({(1, 0): value})


def test_endless_denominators_are_refused():
    with pytest.raises(vgd.LimitError, match="digits"):
        vgd.Grid.from_costs([[Fraction(1, n) for n in range(10**9, 10**9 + 2000)]])


def test_edits_give_the_grid_that_the_same_rows_do():
    rng = random.Random(2)
    rows = [[rng.randint(1, 255) for _ in range(20)] for _ in range(20)]
    grid = vgd.Grid.from_costs(rows)
    cells = list(product(range(20), repeat=2))
    fine, whole = (lambda: Fraction(rng.randint(1, 9999), 8)), (lambda: rng.randint(1, 255))
    for count, cost in (
        [(3, fine)] * 30 + [(400, fine)] * 3 + [(400, whole), (1, fine), (400, lambda: 1)]
    ):
        before, earlier = grid, grid.cost_rows()
        changes = {cell: cost() for cell in rng.sample(cells, count)}
        for (x, y), value in changes.items():
            rows[y][x] = value
        grid = grid.with_costs(changes)
        assert grid == vgd.Grid.from_costs(rows) == before.with_costs(rows)
        assert (grid.cost_rows(), before.cost_rows()) == (rows, earlier)
    assert grid.costs is None


def test_with_costs_keeps_walls_and_makes_them():
    grid = vgd.Grid([".#.."])
    assert grid.with_costs(numpy.array([[2.5, 7, numpy.inf, 1]])).cost_rows() == [[2.5, 0, 0, 1]]
    priced = grid.with_costs({(1, 0): 300, (2, 0): 0})
    assert priced.with_cells({(1, 0): vgd.FREE}).cost_rows() == [[1, 300, 0, 1]]
    with pytest.raises(vgd.GridError, match="2×1, and the grid is 4×1"):
        grid.with_costs([[1, 2]])


def test_a_bare_2_is_no_water():
    grid = vgd.Grid([".~"])
    with pytest.raises(vgd.GridError, match="with_costs"):
        grid.with_cells({(0, 0): 2})
    for water in (vgd.WATER, grid.terrain((1, 0)), pickle.loads(pickle.dumps(vgd.WATER))):
        assert str(grid.with_cells({(0, 0): water})) == "~~"


def test_a_body_pays_the_highest_cost_under_it():
    rng = random.Random(3)
    for rows, costs, _, _ in random_queries(3, 30, 22):
        rows = ["".join(rng.choice("." * 30 + sign) for sign in row) for row in rows]
        costs = [[cost or 1 for cost in row] for row in costs]
        grid = vgd.Grid(rows).with_costs(costs)
        size, radius = rng.randint(2, 4), Fraction(rng.randint(1, 30), 10)
        disc = [
            (dx, dy)
            for dx, dy in product(range(-3, 4), repeat=2)
            if sum(max(abs(d) - Fraction(1, 2), 0) ** 2 for d in (dx, dy)) < radius**2
        ]
        square = list(product(range(size), repeat=2))
        for room, shape in ((grid.for_agent(size), square), (Body(1, radius).room_in(grid), disc)):
            for x, y in oracle.free_cells(str(room).split()):
                under = [costs[y + dy][x + dx] for dx, dy in shape if (x + dx, y + dy) in grid]
                assert room.cost((x, y)) == max(under)


def test_keeping_clear_still_minds_the_terrain():
    # The only door is too narrow for the gap, and beyond it lava lies on the straight way.
    rows = ["....#" + "." * 14] * 5 + ["." * 19] + ["....#" + "." * 14] * 5
    lava = {(x, y): 1000.5 for x in (11, 12) for y in range(3, 8)}
    route = vgd.solve(vgd.Grid(rows).with_costs(lava), (0, 5), (18, 5), keep_clear=2).route
    assert route.found and not lava.keys() & set(route.path)
