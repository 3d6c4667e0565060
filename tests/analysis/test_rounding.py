import random
from decimal import Decimal
from fractions import Fraction
from itertools import cycle

import pytest

import vgdcore as vgd
from tests import oracle
from tests.analysis.judges import neighbours
from vgdcore.search.fast import choice


def cheapest_lengths(rows, rule, start, goal, cost, costs):
    """Every (a, b) that ties for cheapest, by relaxing steps until nothing changes."""
    diagonal, straight = cost.as_integer_ratio()
    best, changed = {start: (0, {(0, 0)})}, [start]
    for cell in changed:
        price, lengths = best[cell]
        for after in neighbours(rows, rule, cell):
            da, db = oracle.walk(rows, rule, [cell, after], costs)
            offer = price + da * straight + db * diagonal, {(a + da, b + db) for a, b in lengths}
            known = best.get(after, (offer[0], set()))
            if offer[0] < known[0] or (offer[0] == known[0] and offer[1] - known[1]):
                best[after] = offer[0], offer[1] | (known[1] if offer[0] == known[0] else set())
                changed.append(after)
    return best[goal][1] if goal in best else None


@pytest.mark.parametrize("cost", ["0.5", "1", "1.4", "3/2", "2", "3"])
def test_the_best_and_worst_choices_agree_with_brute_force(cost, monkeypatch):
    by_turns = cycle([True, False])
    monkeypatch.setattr(choice, "_suits_jumps", lambda _: next(by_turns))
    for number, (rows, start, goal) in enumerate(oracle.random_queries(2, 100, 10)):
        rule = oracle.RULES[number % 4]
        costs = oracle.random_costs(random.Random(number), rows) if number % 3 == 0 else None
        grid = vgd.Grid.from_costs(costs, rule) if costs else vgd.Grid(rows, rule)
        rounding = vgd.rounding_cost(grid, start, goal, cost)
        lengths = cheapest_lengths(rows, rule, start, goal, Fraction(cost), costs)
        if lengths is None:
            assert (rounding.route.found, rounding.excess) == (False, None)
            continue
        least = vgd.Composite(*oracle.distances(rows, rule, start, costs)[goal])
        worst, best = max(lengths, key=oracle.value), min(lengths, key=oracle.value)
        oracle.assert_route(rows, rule, start, goal, rounding.route, worst, costs)
        assert rounding.excess == vgd.Composite(*worst) - least
        assert rounding.least_excess == vgd.Composite(*best) - least


@pytest.mark.parametrize(
    "cost", ["1.41", " 1,41 ", "141 / 100", 1.41, Decimal("1.41"), Fraction(141, 100)]
)
def test_a_cost_is_taken_as_it_is_written(cost):
    maze = vgd.generate("near-tie", width=20)
    rounding = vgd.rounding_cost(maze.grid, maze.start, maze.goal, cost)
    assert rounding.cost == Fraction(141, 100)
    assert rounding.summary.endswith("longer by -24 + 17√2 ≈ 0.0416.")


def test_the_summary_owns_up_to_ties():
    grid = vgd.Grid(["..."] * 2)
    assert "can't tell" in vgd.rounding_cost(grid, (0, 0), (2, 0), 1).summary
    assert "still chooses" in vgd.rounding_cost(grid, (0, 0), (2, 0), 1.4).summary


@pytest.mark.parametrize("cost", ["", "0", "-1", "1/0", "sqrt2", "1e999999999", float("nan"), None])
def test_bad_costs(cost):
    with pytest.raises(vgd.OptionError, match="diagonal cost"):
        vgd.rounding_cost(vgd.Grid([".."]), (0, 0), (1, 0), cost)
