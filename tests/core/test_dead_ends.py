"""Closing dead ends saves work in corridors of any width, and changes no path."""

import random

import pytest

import vgdcore as vgd
from tests import oracle
from tests.benchmarks import maps
from tests.benchmarks.contenders import without_tables
from vgdcore import board as board_module
from vgdcore.board import Board
from vgdcore.search.fast import choice, dead_ends, run_tree
from vgdcore.search.fast.dead_ends import DeadEnds


def are_closed(grid):
    return any(DeadEnds.find in board._tables for board in grid._boards.values())


def some_rows(rng):
    """Noise, or a maze of any corridor width with a few cells changed."""
    if rng.random() < 0.3:
        return oracle.random_rows(rng, 12)
    width, height, corridor = rng.randint(5, 17), rng.randint(5, 17), rng.choice([1, 1, 2, 3])
    seed = rng.randrange(10**6)
    grid = vgd.generate("perfect", width=width, height=height, corridor=corridor, seed=seed).grid
    cells = [(rng.randrange(width), rng.randrange(height)) for _ in range(rng.choice([0, 0, 6]))]
    return str(grid.with_cells(dict.fromkeys(cells, vgd.FREE))).splitlines()


def check_edits(rng, rule):
    """Ask and edit a grid whose dead ends are closed. Gives how many answers had them so."""
    grid, count = vgd.Grid(some_rows(rng), rule), 0
    vgd.finish(Board.around(grid, oracle.free_cells(str(grid).split())[0]).table(DeadEnds.find))
    x, y = rng.randrange(grid.width), rng.randrange(grid.height)
    for _ in range(8):
        rows = str(grid).split()
        if not (free := oracle.free_cells(rows)):
            break
        start = rng.choice(free)
        expected = oracle.distances(rows, rule, start)
        for goal in rng.choices(free, k=3):
            route = vgd.shortest_path(grid, start, goal)
            oracle.assert_route(rows, rule, start, goal, route, expected.get(goal))
            assert route == vgd.shortest_path(without_tables(grid), start, goal)
            count += are_closed(grid)
        # Edits mostly touch, to dig tunnels and build fences.
        changes = {}
        for _ in range(rng.randint(1, 3)):
            reach = rng.choice([1, 1, 9])
            x = (x + rng.randint(-reach, reach)) % grid.width
            y = (y + rng.randint(-reach, reach)) % grid.height
            changes[x, y] = rng.choice([vgd.FREE, vgd.WALL])
        grid = grid.with_cells(changes)
    return count


@pytest.mark.parametrize("rule", oracle.RULES)
@pytest.mark.parametrize("jumps", [True, False])
def test_no_path_changes_before_or_after_edits(rule, jumps, monkeypatch):
    monkeypatch.setattr(choice, "_suits_jumps", lambda board: jumps)
    monkeypatch.setattr(board_module, "_NODES_PER_PATCH", 1)
    monkeypatch.setattr(dead_ends, "_REOPENED_SHARE", 1)
    monkeypatch.setattr(dead_ends, "_NEAR_CELLS", 5)
    monkeypatch.setattr(dead_ends, "_RUNS_BETWEEN_PAUSES", 3)
    monkeypatch.setattr(run_tree, "_RUNS_BETWEEN_PAUSES", 5)
    monkeypatch.setattr(run_tree, "_NODES_BETWEEN_PAUSES", 37)
    rng = random.Random(f"{rule} {jumps}")
    assert sum(check_edits(rng, rule) for _ in range(20)) > 300


def maze_and_queries(corridor, rule):
    side = 40 * (corridor + 1) + 1
    grid = vgd.generate("perfect", width=side, height=side, corridor=corridor, diagonals=rule).grid
    rng, free = random.Random(1), oracle.free_cells(str(grid).split())
    return grid, [rng.sample(free, 2) for _ in range(10)]


@pytest.mark.parametrize("rule", ["no-cut", "always"])
@pytest.mark.parametrize("corridor", [1, 2])
def test_a_maze_has_its_dead_ends_closed_once_it_is_used(rule, corridor):
    grid, queries = maze_and_queries(corridor, rule)
    vgd.shortest_path(grid, *queries[0])
    assert not are_closed(grid)
    for query in queries:
        vgd.shortest_path(grid, *query)
    assert are_closed(grid)


@pytest.mark.parametrize("corridor", [1, 2, 5])
def test_they_save_work_at_any_width_and_after_an_edit(corridor):
    grid, queries = maze_and_queries(corridor, "no-cut")
    vgd.finish(Board.around(grid, (1, 1)).table(DeadEnds.find))
    grid = grid.with_cells({(corridor + 1, 1): vgd.FREE, (1, corridor + 1): vgd.FREE})
    closed = sum(vgd.shortest_path(grid, *ends).stats.expanded for ends in queries)
    new = sum(vgd.shortest_path(without_tables(grid), *ends).stats.expanded for ends in queries)
    assert closed < new * 2 / 3


def test_edits_wait_for_a_query_that_goes_far_and_too_many_start_anew():
    def edits_behind(grid):
        return len(Board.around(grid, (1, 1)).built(DeadEnds.find).edits_behind)

    grid, _ = maze_and_queries(1, "no-cut")
    vgd.finish(Board.around(grid, (1, 1)).table(DeadEnds.find))
    grid = grid.with_cells({(0, 1): vgd.FREE})
    assert vgd.shortest_path(grid, (1, 1), (3, 3)).found
    assert edits_behind(grid) == 1
    assert vgd.shortest_path(grid, (1, 1), (79, 79)).found
    assert edits_behind(grid) == 0
    for y in range(2, 80, 2):
        for x in range(1, 80, 8):
            grid = grid.with_cells({(x, y): vgd.FREE})
    assert are_closed(grid)
    route = vgd.shortest_path(grid, (1, 1), (79, 79))
    assert route == vgd.shortest_path(without_tables(grid), (1, 1), (79, 79))
    assert not are_closed(grid)


def test_they_stay_open_in_noise_and_where_jumps_are_long():
    wide = vgd.generate("perfect", width=199, height=199, corridor=32).grid
    for grid in (maps.noise(199, "no-cut"), wide):
        for _ in range(20):
            assert vgd.shortest_path(grid, (1, 1), (197, 197)).found
        assert not are_closed(grid)
