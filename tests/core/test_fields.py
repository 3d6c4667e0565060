"""Distances from one cell and to many goals, with costs and without."""

import math
import pickle
import random
import tracemalloc

import numpy
import pytest

import vgdcore as vgd
from tests import oracle
from tests.benchmarks import maps
from vgdcore.search.fast import flat_tree, patches
from vgdcore.search.textbook import nearest_first

every_rule = pytest.mark.parametrize("rule", oracle.RULES)


def random_grids(rule, count):
    rng = random.Random(rule)
    for number in range(count):
        rows = oracle.random_rows(rng, rng.choice([5, 12, 26]))
        costs = oracle.random_costs(rng, rows) if number % 2 else None
        grid = vgd.Grid.from_costs(costs, rule) if costs else vgd.Grid(rows, rule)
        yield rng, rows, costs, grid


def pairs(field):
    return {cell: (length.a, length.b) for cell, length in field.items()}


@every_rule
def test_distances_agree_with_the_oracle(rule, monkeypatch):
    monkeypatch.setattr(patches, "_BAND_NODES", 1)
    for rng, rows, costs, grid in random_grids(rule, 150):
        start, goal = rng.choices(oracle.free_cells(rows), k=2)
        expected, field = oracle.distances(rows, rule, start, costs), vgd.distances(grid, start)
        assert (pairs(field), len(field)) == (expected, len(expected))
        assert field.greatest() == vgd.Composite(*max(expected.values(), key=oracle.value))
        oracle.assert_route(
            rows, rule, start, goal, field.route_to(goal), expected.get(goal), costs
        )


@every_rule
def test_a_flow_field_and_one_search_both_lead_to_the_nearest_goal(rule):
    for rng, rows, costs, grid in random_grids(rule, 60):
        cells = oracle.free_cells(rows)
        goals, expected = rng.choices(cells, k=rng.randint(1, 4)), {}
        for goal in goals:
            for cell, length in oracle.distances(rows, rule, goal, costs, towards=True).items():
                expected[cell] = min(length, expected.get(cell, length), key=oracle.value)
        field = vgd.distances_to(grid, iter(goals))
        assert pairs(field) == expected
        for start in rng.choices(cells, k=5):
            path = [start]
            while following := field.next_cell(path[-1]):
                path.append(following)
            for route in (vgd.nearest_goal(grid, start, goals), field.route_from(start)):
                end = route.path[-1] if route.found else None
                oracle.assert_route(rows, rule, start, end, route, expected.get(start), costs)
                assert (end in goals) == (path[-1] in goals) == (start in expected)
            assert oracle.walk(rows, rule, path, costs) == expected.get(start, (0, 0))


@pytest.mark.parametrize("with_costs", [False, True])
def test_long_runs_agree_with_the_textbook_search(with_costs):
    grid = vgd.generate("rooms", width=70, height=60).grid
    if with_costs:
        grid = grid.with_costs(bytes(1 + x // 30 * (y // 25) for y in range(60) for x in range(70)))
    start = divmod(grid.cells.find(vgd.FREE), 70)[::-1]
    expected = {start: vgd.ZERO}
    for _, improved in nearest_first(grid, start):
        expected |= improved
    assert dict(vgd.distances(grid, start)) == expected


@pytest.mark.parametrize("storage", ["usual", "array", "huge keys"])
def test_a_field_becomes_an_array(storage, monkeypatch):
    if storage == "array":
        monkeypatch.setattr(flat_tree, "_MAX_LIST_NODES", 0)
    if storage == "huge keys":
        monkeypatch.setattr("vgdcore.cells.cost_table.MAX_BYTE_COST", 10**18)
    for rng, rows, _, grid in random_grids("no-cut", 12):
        field = vgd.distances_to(grid, [rng.choice(oracle.free_cells(rows))])
        expected = [
            [float(field.get((x, y), math.inf)) for x in range(grid.width)]
            for y in range(grid.height)
        ]
        numpy.testing.assert_allclose(numpy.asarray(field), expected, rtol=1e-15)
    assert numpy.asarray(field, dtype=numpy.float32).dtype == numpy.float32


def test_land_and_water_each_flow_to_their_own_goals():
    grid = vgd.Grid.from_bytes(5, 1, bytes([vgd.FREE] * 2 + [vgd.WATER] * 3))
    field = vgd.distances_to(grid, [(0, 0), (4, 0)])
    assert list(field.values()) == [0, 1, 2, 1, 0]
    assert [field.next_cell((x, 0)) for x in (1, 2, 9)] == [(0, 0), (3, 0), None]
    assert vgd.nearest_goal(grid, (1, 0), [(2, 0), (0, 0)]).path == [(1, 0), (0, 0)]
    assert not vgd.nearest_goal(grid, (1, 0), [(2, 0), (3, 0)]).found
    assert pickle.loads(pickle.dumps(field)) == field


@pytest.mark.parametrize(
    ("goals", "complaint"),
    [
        ([], "not set"),
        ([(0, 0), (1, 0)], "on a wall"),
        ([(5, 5)], "outside"),
        ((0, 0), "two whole"),
    ],
)
def test_bad_goals_are_named(goals, complaint):
    grid = vgd.Grid([".#."])
    with pytest.raises(vgd.EndpointError, match=complaint):
        vgd.distances_to(grid, goals)
    with pytest.raises(vgd.EndpointError, match=complaint):
        vgd.nearest_goal(grid, (0, 0), goals)


def test_many_goals_take_one_search():
    grid = maps.noise(120, "always")
    goals = [(x, y) for x in range(100, 120) for y in range(120) if grid.is_free((x, y))]
    assert vgd.nearest_goal(grid, (0, 0), goals).stats.expanded < grid.cells.count(vgd.FREE)


def test_a_large_field_takes_few_bytes_a_cell(monkeypatch):
    monkeypatch.setattr(flat_tree, "_MAX_LIST_NODES", 0)
    grid = vgd.Grid.from_bytes(200, 200, bytes(200 * 200))
    vgd.distances(vgd.Grid(["."]), (0, 0))
    tracemalloc.start()
    try:
        field = vgd.distances(grid, (0, 0))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert field[199, 199] == vgd.Composite(0, 199)
    assert peak < 20 * len(grid.cells)
