import pytest

import vgdcore as vgd
from tests import oracle


@pytest.mark.parametrize("rule", oracle.RULES)
def test_the_nearest_cell_and_the_connecting_rules_agree_with_the_oracle(rule):
    for rows, start, goal in oracle.random_queries(3, 200, 9):
        grid, distance = vgd.Grid(rows, rule), oracle.distances(rows, rule, start)
        ranks = {
            (x, y): ((x - goal[0]) ** 2 + (y - goal[1]) ** 2, oracle.value(length))
            for (x, y), length in distance.items()
        }
        route = vgd.nearest_reachable(grid, start, goal)
        end = route.path[-1]
        assert ranks[end] == min(ranks.values())
        oracle.assert_route(rows, rule, start, end, route, distance[end])
        others = [other for other in oracle.RULES if other != rule]
        connecting = [other for other in others if goal in oracle.distances(rows, other, start)]
        assert list(vgd.connecting_rules(grid, start, goal)) == connecting


def test_the_goal_may_be_a_wall_but_not_outside():
    grid = vgd.Grid(["...", ".#.", "..."])
    assert vgd.nearest_reachable(grid, (2, 1), (1, 1)).path == [(2, 1)]
    with pytest.raises(vgd.EndpointError, match="outside"):
        vgd.nearest_reachable(grid, (0, 0), (3, 0))
