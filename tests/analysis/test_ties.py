import csv
import functools
import math
import pickle
import random

import pytest

import vgdcore as vgd
from tests import oracle
from tests.analysis.judges import all_shortest_paths
from vgdcore.board import Board
from vgdcore.search.fast.whole_tree import whole_tree


@pytest.mark.parametrize("rule", oracle.RULES)
def test_ties_agree_with_brute_force(rule):
    for rows, start, goal in oracle.random_queries(1, 200, 8):
        grid, expected = vgd.Grid(rows, rule), all_shortest_paths(rows, rule, start, goal)
        ties = pickle.loads(pickle.dumps(vgd.tied_paths(grid, start, goal)))
        assert ties.count == len(expected)
        if ties.count < 200:
            assert sorted(ties.path(k) for k in range(ties.count)) == sorted(expected)
        on_any = {cell for path in expected for cell in path}
        on_all = on_any.intersection(*expected)
        assert (set(ties.cells_on_any()), set(ties.cells_on_all())) == (on_any, on_all)
        cells = [(x, y) for y in range(grid.height) for x in range(grid.width)]
        assert list(ties.corridor) == [(cell in on_any) + (cell in on_all) for cell in cells]

        route = vgd.fewest_turns(grid, start, goal)
        length = oracle.distances(rows, rule, start).get(goal)
        oracle.assert_route(rows, rule, start, goal, route, length)
        assert oracle.turns(route.path) == min(map(oracle.turns, expected), default=0)


@pytest.mark.parametrize("rule", oracle.RULES)
def test_the_reference_counts(data, rule):
    load = functools.cache(lambda name: vgd.load(data / name).grid.with_diagonals(rule))
    with (data / "answers.tsv").open() as file:
        answers = [row for row in csv.DictReader(file, delimiter="\t") if row["rule"] == rule]
    assert len(answers) >= 87
    for row in answers:
        start, goal = ((int(row[f"{end}_x"]), int(row[f"{end}_y"])) for end in ("start", "goal"))
        grid = load(row["file"])
        assert vgd.count_shortest_paths(grid, start, goal) == int(row["shortest_paths"]), row


@pytest.mark.parametrize("rule", oracle.RULES)
def test_a_wide_search_that_turns_to_a_field_finds_the_same_ties(rule, monkeypatch):
    rng = random.Random(rule)
    for palette in ([1] * 6 + [0], [1, 1, 2, 2, 3, 0]):
        costs = [rng.choices(palette, k=90) for _ in range(90)]
        costs[0][:3] = costs[1][:3] = costs[-1][-3:] = costs[-2][-3:] = [1, 1, 1]
        # The wall across the middle misleads A* over half of the grid.
        costs[45][8:] = [0] * 82
        query = vgd.Grid.from_costs(costs, rule), (0, 0), (89, 89)
        answers = set()
        for speed_up in (0, 1000):
            monkeypatch.setattr("vgdcore.analysis.ties._FIELD_SPEED_UP", speed_up)
            ties = vgd.tied_paths(*query)
            answers.add((ties.length, ties.count, ties.corridor))
        assert len(answers) == 1 and ties.count


@pytest.mark.parametrize("palette", [[1] * 6 + [0], [1, 1, 2, 2, 3, 0]])
def test_a_field_that_stops_at_a_cell_is_right_as_far_as_that(palette):
    rng = random.Random(1)
    costs = [rng.choices(palette, k=150) for _ in range(150)]
    costs[0][:2] = costs[60][:2] = [1, 1]
    board = Board(vgd.Grid.from_costs(costs), vgd.FREE)
    roots, last = [board.node((0, 0))], board.node((0, 60))
    whole, near = (
        dict(vgd.finish(whole_tree(board, roots, False, until)).items()) for until in (None, last)
    )
    assert len(near) < len(whole)
    assert all(near[node] == key for node, key in whole.items() if key <= whole[last])


def test_an_open_grid_has_a_binomial_count_and_its_last_path_can_be_had():
    ties = vgd.tied_paths(vgd.Grid(["." * 90] * 70, "never"), (0, 0), (89, 69))
    assert ties.count == math.comb(89 + 69, 69)
    assert ties.path(0)[89] == (89, 0)
    assert ties.path(ties.count - 1)[69] == (0, 69)
    for number in (-1, ties.count):
        with pytest.raises(vgd.OptionError, match="no such path"):
            ties.path(number)


def test_a_count_of_thousands_of_digits_prints():
    pillars = 15_000
    rows = ["#.##" * pillars, ".#.." * pillars, "#.##" * pillars]
    ties = vgd.tied_paths(vgd.Grid(rows), (0, 1), (4 * pillars - 1, 1))
    assert ties.count == 2**pillars
    assert len(repr(ties)) > 4500


def test_water_and_land_do_not_connect():
    grid = vgd.Grid(["..~~", "..~~"], "never")
    assert vgd.count_shortest_paths(grid, (0, 0), (3, 1)) == 0
    assert vgd.count_shortest_paths(grid, (2, 0), (3, 1)) == 2


def test_a_long_count_pauses():
    job = vgd.tied_paths.job(vgd.Grid(["." * 300] * 300, "never"), (0, 0), (299, 299))
    assert len(list(job)) > 20
