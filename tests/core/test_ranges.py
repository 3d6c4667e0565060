"""Fields with a limit, and goals with values."""

import math
import pickle
import random
import tracemalloc
from fractions import Fraction

import numpy
import pytest

import vgdcore as vgd
from tests import oracle
from vgdcore.search import field_trees

every_rule = pytest.mark.parametrize("rule", oracle.RULES)


def random_grids(rng, rule, count):
    for _ in range(count):
        rows = oracle.random_rows(rng, 20)
        make = rng.choice([None, oracle.random_costs, oracle.random_fine_costs])
        costs = make and make(rng, rows)
        yield rows, costs, vgd.Grid.from_costs(costs, rule) if costs else vgd.Grid(rows, rule)


def assert_field(field, grid, expected):
    assert dict(field) == expected
    floats = numpy.full((grid.height, grid.width), math.inf)
    for (x, y), length in expected.items():
        floats[y, x] = float(length)
    assert numpy.allclose(field, floats, rtol=1e-12, atol=1e-12)
    assert [bool(band) for band in field.bands(9)] == list(numpy.isfinite(floats).flat)
    if expected:
        assert (field.least(), field.greatest()) == (min(expected.values()), max(expected.values()))


@every_rule
@pytest.mark.parametrize("near_cells", [0, 2048])
def test_a_range_is_the_cells_within_it(rule, near_cells, monkeypatch):
    monkeypatch.setattr(field_trees, "_ALWAYS_NEAR_CELLS", near_cells)
    rng = random.Random(rule)
    for rows, costs, grid in random_grids(rng, rule, 10):
        start = rng.choice(oracle.free_cells(rows))
        known = oracle.distances(rows, rule, start, costs)
        lengths = {cell: vgd.Composite(*parts) for cell, parts in known.items()}
        edge = rng.choice([*lengths.values()])
        for limit in (edge, max(edge - Fraction(1, 10**40), 0), math.ceil(edge)):
            field = vgd.distances(grid, start, limit=limit)
            assert_field(field, grid, {cell: n for cell, n in lengths.items() if n <= limit})
            for goal in rng.choices([*known], k=3):
                expected = known[goal] if goal in field else None
                oracle.assert_route(rows, rule, start, goal, field.route_to(goal), expected, costs)


@every_rule
@pytest.mark.parametrize("near_cells", [0, 2048])
def test_a_value_is_added_to_the_distance(rule, near_cells, monkeypatch):
    monkeypatch.setattr(field_trees, "_ALWAYS_NEAR_CELLS", near_cells)
    rng = random.Random(f"{rule} {near_cells}")
    choices = [0, 0, -5, 3, Fraction(-7, 3), vgd.Composite(40, -29), 10**20]
    for rows, costs, grid in random_grids(rng, rule, 8):
        cells = oracle.free_cells(rows)
        values = {cell: rng.choice(choices) for cell in rng.choices(cells, k=rng.randint(1, 3))}
        best = {}
        for goal, value in values.items():
            for cell, parts in oracle.distances(rows, rule, goal, costs, towards=True).items():
                length = vgd.Composite(*parts) + value
                best[cell] = min(best.get(cell, length), length)
        for limit in (math.inf, rng.choice([*best.values()]), -100):
            field = vgd.distances_to(grid, values, limit=limit)
            assert_field(field, grid, {cell: n for cell, n in best.items() if n <= limit})
            for start in rng.choices([*field], k=3) if field else ():
                route = field.route_from(start)
                walked = vgd.Composite(*oracle.walk(rows, rule, route.path, costs))
                assert walked == route.length == best[start] - values[route.path[-1]]
                assert field.next_cell(route.path[-1]) is None
        start = rng.choice([*best])
        route = vgd.nearest_goal(grid, start, values)
        assert route.length + values[route.path[-1]] == best[start]


def test_a_better_goal_draws_a_unit_past_a_nearer_one():
    field = vgd.distances_to(vgd.Grid(["....."]), {(1, 0): 0, (4, 0): -3.5})
    assert (field[0, 0], field.next_cell((1, 0))) == (0.5, (2, 0))
    with pytest.raises(vgd.EndpointError, match="nearest_goal"):
        vgd.solve(vgd.Grid(["....."]), (0, 0), {(1, 0): 0, (4, 0): -3.5})
    assert "Distance -3.5" in vgd.show(vgd.Grid(["....."]), field)._repr_svg_()


@pytest.mark.parametrize("limit", [None, 1])
def test_land_and_water_lie_side_by_side(limit):
    field = vgd.distances_to(vgd.Grid(["..~~"]), {(0, 0): 0, (3, 0): -1}, limit)
    field = pickle.loads(pickle.dumps(field))
    assert list(field.values()) == [0, 1, 0, -1]
    assert field.route_from((2, 0)).path == [(2, 0), (3, 0)]


def test_a_limit_is_taken_as_written():
    grid = vgd.Grid.from_costs([[0.1] * 6])
    assert len(vgd.distances(grid, (0, 0), limit=0.3)) == 4
    for wrong in (-1, math.nan, "far"):
        with pytest.raises(vgd.OptionError, match="A limit"):
            vgd.distances(grid, (0, 0), limit=wrong)
    with pytest.raises(vgd.OptionError, match=r"\(0, 0\)"):
        vgd.distances_to(grid, {(0, 0): "door"})


def test_a_range_makes_nothing_as_large_as_the_grid():
    plain = vgd.Grid.from_bytes(2048, 2048, bytes(2048 * 2048))
    for grid in (plain, plain.with_costs({(1001, 1000): 0.001})):
        tracemalloc.start()
        field = vgd.distances_to(grid, [(1000, 1000), (5, 2040)], limit=12)
        route, cells = field.route_from((1005, 1003)), dict(field)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert route.found and len(cells) > 500 and peak < len(grid.cells) // 4
