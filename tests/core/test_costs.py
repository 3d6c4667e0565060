import math
import pickle
import random
from itertools import pairwise

import numpy
import pytest
import tcod.path
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid as PeerGrid
from pathfinding.finder.dijkstra import DijkstraFinder

import vgdcore as vgd
from tests import oracle
from vgdcore.keys import Keys
from vgdcore.search.fast import two_waves, windows

every_rule = pytest.mark.parametrize("rule", oracle.RULES)


def random_queries(seed, count, max_side):
    rng = random.Random(seed)
    for rows, start, goal in oracle.random_queries(seed, count, max_side):
        yield rows, oracle.random_costs(rng, rows), start, goal


@every_rule
def test_every_algorithm_and_the_index_agree_with_the_oracle(rule):
    for rows, costs, start, goal in random_queries(rule, 50, 7):
        grid = vgd.Grid.from_costs(costs, rule)
        expected = oracle.distances(rows, rule, start, costs).get(goal)
        routes = [vgd.shortest_path(grid, start, goal, name) for name in vgd.ALGORITHMS]
        routes += [vgd.record(grid, start, goal, name).route for name in vgd.ALGORITHMS]
        routes += [vgd.find_path(grid, start, goal, "bidirectional")]
        routes += [vgd.Index(grid).shortest_path(start, goal)]
        for route in routes:
            oracle.assert_route(rows, rule, start, goal, route, expected, costs)


@every_rule
@pytest.mark.parametrize("in_windows", [False, True])
def test_the_tuned_search_agrees_with_the_oracle(rule, in_windows, monkeypatch):
    if in_windows:
        monkeypatch.setattr(windows, "_OVERHEAD", 0)
        monkeypatch.setattr(windows, "_WITH_COSTS", 1)
    rng = random.Random(1)
    for rows, costs, start, _ in random_queries(f"{rule} {in_windows}", 40, 40):
        grid = vgd.Grid.from_costs(costs, rule)
        expected = oracle.distances(rows, rule, start, costs)
        for goal in rng.choices(oracle.free_cells(rows), k=8):
            route = vgd.shortest_path(grid, start, goal)
            oracle.assert_route(rows, rule, start, goal, route, expected.get(goal), costs)


def test_a_way_too_long_for_small_keys_is_searched_again(monkeypatch):
    corridor = vgd.Grid.from_costs([[255] * 3000])
    assert vgd.shortest_path(corridor, (0, 0), (2999, 0)).length == 255 * 2999
    monkeypatch.setattr(two_waves, "_SMALL_KEYS", Keys(8))
    monkeypatch.setattr(two_waves, "_SMALL_LENGTH", Keys(8).diagonal)
    near_tie = vgd.Grid.from_costs([[1, 29], [255, 70]])
    assert vgd.shortest_path(near_tie, (0, 0), (1, 1)).length == vgd.Composite(0, 70)


def test_stats_name_the_search_that_ran():
    grid = vgd.Grid.from_costs([[1, 2, 1]])
    names = [
        vgd.shortest_path(grid, (0, 0), (2, 0), name).stats.algorithm for name in ("auto", "jps")
    ]
    assert names == ["two-waves", "astar"]
    assert vgd.Index(grid).shortest_path((0, 0), (2, 0)).stats.algorithm == "two-waves"


@pytest.mark.parametrize(("straight", "diagonal"), [(99, 70), (157, 111), (58, 41), (297, 210)])
def test_near_ties_that_keys_for_unit_costs_get_wrong(straight, diagonal):
    # One diagonal step into the goal is a hair cheaper than two straight ones.
    costs = [[1, straight - diagonal], [255, diagonal]]
    direct, around = vgd.Composite(0, diagonal), vgd.Composite(straight, 0)
    unit_keys = Keys(2 * 4)
    assert direct < around and unit_keys.encode(direct) > unit_keys.encode(around)
    for name in vgd.ALGORITHMS:
        route = vgd.shortest_path(vgd.Grid.from_costs(costs), (0, 0), (1, 1), name)
        assert route.length == direct


@every_rule
def test_counts_agree_with_the_oracle(rule):
    for rows, costs, start, goal in random_queries(rule, 60, 7):
        lengths, ways = oracle.distances(rows, rule, start, costs), {start: 1}
        for cell in list(lengths)[1:]:
            ways[cell] = sum(
                count
                for before, count in ways.items()
                if oracle.is_legal_step(rows, rule, before, cell)
                and vgd.Composite(*lengths[before])
                + vgd.Composite(*oracle.walk(rows, rule, [before, cell], costs))
                == vgd.Composite(*lengths[cell])
            )
        grid = vgd.Grid.from_costs(costs, rule)
        assert vgd.count_shortest_paths(grid, start, goal) == ways.get(goal, 0)


def test_python_pathfinding_and_tcod_take_the_same_matrix():
    for _, costs, start, goal in random_queries(5, 40, 14):
        route = vgd.shortest_path(vgd.Grid.from_costs(numpy.array(costs)), start, goal)
        peer = PeerGrid(matrix=costs)
        finder = DijkstraFinder(diagonal_movement=DiagonalMovement.always)
        nodes = finder.find_path(peer.node(*start), peer.node(*goal), peer)[0]
        total = sum(math.dist((a.x, a.y), (b.x, b.y)) * costs[b.y][b.x] for a, b in pairwise(nodes))
        field = tcod.path.maxarray((len(costs), len(costs[0])), numpy.int32)
        field[start[::-1]] = 0
        tcod.path.dijkstra2d(field, numpy.array(costs), 5741, 8119, out=field)
        assert route.found == bool(nodes)
        if route.found:
            assert float(route.length) == pytest.approx(total, rel=1e-12)
            assert float(route.length) == pytest.approx(field[goal[::-1]] / 5741, rel=1e-7)


def test_a_step_costs_the_cell_that_it_enters():
    grid = vgd.Grid.from_costs([[1, 5], [0, 9]], "no-cut")
    there, back = vgd.shortest_path(grid, (0, 0), (1, 1)), vgd.shortest_path(grid, (1, 1), (0, 0))
    assert (there.length, back.length, there.plain_length) == (14, 6, 2)
    assert (grid.cost((1, 0)), grid.is_free((0, 1))) == (5, False)
    assert pickle.loads(pickle.dumps(grid)) == grid != grid.with_costs(None)
    assert vgd.Grid([[0, 2, 5]]) == vgd.Grid.from_costs([[1.0, -1, 0]])
