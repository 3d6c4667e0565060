import pickle
from functools import cache

import pytest

import vgdcore as vgd
from tests import oracle


@cache
def solved(rule, max_side):
    queries = oracle.random_queries(1, 150, max_side)
    return [
        (rows, start, goal, oracle.distances(rows, rule, start).get(goal))
        for rows, start, goal in queries
    ]


@pytest.mark.parametrize("rule", oracle.RULES)
@pytest.mark.parametrize("algorithm", vgd.ALGORITHMS)
def test_every_solver_agrees_with_the_oracle(algorithm, rule):
    for rows, start, goal, expected in solved(rule, 7 if algorithm == "floyd-warshall" else 14):
        route = vgd.shortest_path(vgd.Grid(rows, rule), start, goal, algorithm)
        oracle.assert_route(rows, rule, start, goal, route, expected)


@pytest.mark.parametrize("rule", oracle.RULES)
def test_distances_and_reach_agree_with_the_oracle(rule):
    for rows, start, goal in oracle.random_queries(2, 100):
        grid = vgd.Grid(rows, rule)
        expected = oracle.distances(rows, rule, start)
        found = vgd.distances(grid, start)
        assert {cell: (length.a, length.b) for cell, length in found.items()} == expected
        assert found.greatest() == max(found.values())
        oracle.assert_route(rows, rule, start, goal, found.route_to(goal), expected.get(goal))
        cells = [(x, y) for y in range(grid.height) for x in range(grid.width)]
        assert list(vgd.reachable(grid, start)) == [cell in expected for cell in cells]


def test_distances_have_no_entry_outside_the_grid_and_make_a_heat_map():
    found = vgd.distances(vgd.Grid(["....#.", "....#."], "never"), (0, 0))
    assert (8, 0) not in found
    assert found.bands(5) == bytes([1, 2, 3, 4, 0, 0, 2, 3, 4, 5, 0, 0])


@pytest.mark.parametrize("rule", oracle.RULES)
def test_the_all_pairs_table_answers_for_any_two_cells(rule):
    for rows, _, _ in oracle.random_queries(3, 12, 6):
        table = pickle.loads(pickle.dumps(vgd.AllPairs(vgd.Grid(rows, rule))))
        for start in oracle.free_cells(rows):
            expected = oracle.distances(rows, rule, start)
            for goal in oracle.free_cells(rows):
                route = table.shortest_path(start, goal)
                oracle.assert_route(rows, rule, start, goal, route, expected.get(goal))
                assert table.distance(start, goal) == route.length


def test_floyd_warshall_refuses_past_a_limit_that_can_be_moved():
    with pytest.raises(vgd.LimitError, match=r"800 MB.*10,000 free.*auto.*Index"):
        vgd.shortest_path(vgd.Grid(["." * 100] * 100), (0, 0), (1, 1), "floyd-warshall")
    grid = vgd.Grid(["..."] * 3)
    with pytest.raises(vgd.LimitError):
        vgd.AllPairs(grid, max_cells=8)
    assert vgd.shortest_path(grid, (0, 0), (2, 2), "floyd-warshall", max_cells=9).found


def test_the_wave_takes_the_fewest_steps_and_can_be_longer():
    longer = 0
    for rows, start, goal in oracle.random_queries(4, 300, 20):
        grid = vgd.Grid(rows)
        wave, best = vgd.lee_wave(grid, start, goal), vgd.shortest_path(grid, start, goal)
        assert wave.found == best.found
        if best.found:
            assert oracle.walk(rows, "always", wave.path) == (wave.length.a, wave.length.b)
            assert len(wave.path) <= len(best.path)
            longer += wave.length > best.length
    assert longer


def test_the_wave_is_not_offered_as_an_exact_solver():
    with pytest.raises(vgd.OptionError, match=r"find_path runs\. Choose one of: auto"):
        vgd.shortest_path(vgd.Grid([".."]), (0, 0), (1, 0), "lee")


@pytest.mark.parametrize("rule", oracle.RULES)
@pytest.mark.parametrize("algorithm", vgd.ALGORITHMS)
def test_a_path_across_open_ground_turns_at_most_once(algorithm, rule):
    grid = vgd.Grid(["." * 9] * 6, rule)
    for start, goal in [((0, 0), (8, 5)), ((8, 1), (1, 4)), ((4, 5), (2, 0))]:
        assert oracle.turns(vgd.shortest_path(grid, start, goal, algorithm).path) <= 1


@pytest.mark.parametrize("algorithm", vgd.ALGORITHMS)
def test_trivial_and_impossible_queries(algorithm):
    grid = vgd.Grid([".#.~~", ".#.~~"])
    same = vgd.shortest_path(grid, (0, 1), (0, 1), algorithm)
    assert (same.length, same.path) == (0, [(0, 1)])
    assert not vgd.shortest_path(grid, (0, 0), (2, 0), algorithm).found
    assert not vgd.shortest_path(grid, (2, 0), (3, 0), algorithm).found
    assert not vgd.shortest_path(grid, (3, 0), (2, 0), algorithm).found
    assert vgd.shortest_path(grid, (3, 0), (4, 1), algorithm).length == vgd.SQRT2


@pytest.mark.parametrize(
    ("start", "goal", "message"),
    [
        ((1, 0), (0, 0), r"start \(1, 0\) is on a wall"),
        ((0, 0), (-1, 0), r"goal \(-1, 0\) is outside the 2×1 grid"),
        ((0, 0), None, "goal is not set"),
        ((0.5, 0), (0, 0), "two whole numbers"),
        ((0, 0, 0), (0, 0), "two whole numbers"),
    ],
)
def test_a_bad_endpoint_is_named(start, goal, message):
    with pytest.raises(vgd.EndpointError, match=message):
        vgd.shortest_path(vgd.Grid([".#"]), start, goal)


@pytest.mark.parametrize("algorithm", ["auto", "astar", "dijkstra", "bellman-ford"])
def test_a_path_far_longer_than_the_recursion_limit(algorithm):
    route = vgd.shortest_path(vgd.Grid(["." * 20_000]), (0, 0), (19_999, 0), algorithm)
    assert route.length == 19_999


def test_a_job_pauses_and_gives_the_same_answer():
    grid = vgd.Grid(["." * 100] * 100)
    pauses = []
    job = vgd.shortest_path.job(grid, (0, 0), (99, 99), "dijkstra")
    route = vgd.finish(job, lambda done, total: pauses.append((done, total)))
    assert route == vgd.shortest_path(grid, (0, 0), (99, 99), "dijkstra")
    assert route.stats == vgd.Statistics("dijkstra", 10_000, 10_000)
    assert pauses[0] == (2048, 10_000)
    assert pickle.loads(pickle.dumps(vgd.shortest_path)) is vgd.shortest_path
