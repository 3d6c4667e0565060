import itertools
import random
import tracemalloc

import pytest

import vgdcore as vgd
from tests import oracle
from tests.benchmarks import maps
from vgdcore import board as board_module
from vgdcore.board import Board, find_surroundings
from vgdcore.cells import masks
from vgdcore.cells.moves import DIRECTIONS
from vgdcore.search.fast import choice, jumps, windows

every_rule = pytest.mark.parametrize("rule", oracle.RULES)


@pytest.fixture(params=["jps", "canonical-astar"])
def method(request, monkeypatch):
    """Makes `auto` run each of its methods in turn, whatever the grid."""
    monkeypatch.setattr(choice, "_suits_jumps", lambda board: request.param == "jps")
    return request.param


def noise_rows(rng, width, height, density):
    return ["".join(".#"[rng.random() < density] for _ in range(width)) for _ in range(height)]


@every_rule
def test_random_grids_agree_with_the_oracle(method, rule):
    rng = random.Random(f"{method} {rule}")
    for _ in range(600):
        rows = oracle.random_rows(rng, rng.choice([6, 12, 22]))
        grid, cells = vgd.Grid(rows, rule), oracle.free_cells(rows)
        start = rng.choice(cells)
        expected = oracle.distances(rows, rule, start)
        # Later goals meet the tables that earlier ones left, which must not change a path.
        for goal in [*rng.choices(cells, k=4), cells[-1]]:
            route = vgd.shortest_path(grid, start, goal)
            assert route.stats.algorithm == method
            if goal == cells[-1]:
                assert route == vgd.shortest_path(vgd.Grid(rows, rule), start, goal)
            oracle.assert_route(rows, rule, start, goal, route, expected.get(goal))


@every_rule
def test_watching_changes_nothing_and_shows_true_distances(method, rule):
    rng = random.Random(2)
    for _ in range(60):
        rows = oracle.random_rows(rng, 16)
        start, goal = rng.choices(oracle.free_cells(rows), k=2)
        recording = vgd.record(vgd.Grid(rows, rule), start, goal, "auto")
        route = vgd.shortest_path(vgd.Grid(rows, rule), start, goal)
        assert (recording.route, recording.route.stats) == (route, route.stats)
        assert len(recording) == route.stats.expanded
        labels = [recording.label(step.cell, at) for at, step in enumerate(recording)]
        assert [label.f for label in labels] == sorted(label.f for label in labels)
        if route.found:
            assert (recording[-1].cell, labels[-1].g) == (goal, route.length)


@every_rule
def test_a_window_gives_the_path_that_the_whole_grid_does(method, rule, monkeypatch):
    rng = random.Random(3)
    monkeypatch.setattr(windows, "_OVERHEAD", 0)
    monkeypatch.setattr(windows, "_WITHOUT_TABLES", 2)
    from_windows = 0
    for density in (0.05, 0.3, 0.4, 0.55):
        rows = noise_rows(rng, 90, 70, density)
        whole, cells = vgd.Grid(rows, rule), oracle.free_cells(rows)
        for start in rng.sample(cells, 25):
            near = [(start[0] + dx, start[1] + dy) for dy in range(-6, 7) for dx in range(-6, 7)]
            goal = rng.choice([cell for cell in near if oracle.is_open(rows, *cell)])
            grid = vgd.Grid.from_bytes(90, 70, whole.cells, rule)
            route = vgd.shortest_path(grid, start, goal)
            from_windows += find_surroundings not in Board.around(grid, start)._tables
            assert route == vgd.record(whole, start, goal, "auto").route
    assert from_windows > 50


@pytest.mark.parametrize("walled_in", [False, True])
def test_a_short_query_on_a_huge_grid_takes_little_memory(method, walled_in):
    cells = bytearray(3000 * 3000)
    for x, y in DIRECTIONS * walled_in:
        cells[(1505 + y) * 3000 + 1505 + x] = vgd.WALL
    grid = vgd.Grid.from_bytes(3000, 3000, cells)
    tracemalloc.start()
    try:
        route = vgd.shortest_path(grid, (1500, 1500), (1505, 1505))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert route.length == (None if walled_in else vgd.Composite(0, 5))
    assert peak < len(cells) // 10


def test_a_goal_that_is_walled_in_takes_less_search_than_one_that_is_not(method):
    ends = (0, 0), (299, 299)
    reachable = vgd.shortest_path(maps.noise(300, "no-cut"), *ends)
    walled_in = vgd.shortest_path(maps.noise(300, "no-cut", walled_in=True), *ends)
    assert (reachable.found, walled_in.found) == (True, False)
    assert walled_in.stats.expanded < reachable.stats.expanded


def test_jumps_are_remembered_only_up_to_a_limit(monkeypatch):
    monkeypatch.setattr(jumps, "_MAX_REMEMBERED", 10)
    grid = maps.noise(40, "no-cut")
    route = vgd.shortest_path(grid, (0, 0), (39, 39), "jps")
    assert route.length == vgd.shortest_path(grid, (0, 0), (39, 39), "dijkstra").length
    assert len(vgd.finish(Board.around(grid, (0, 0)).table(jumps.find_jumps)).remembered) == 10


def test_auto_jumps_in_rooms_and_steps_through_noise():
    rooms = vgd.generate("rooms", width=200, height=200)
    assert vgd.shortest_path(rooms.grid, rooms.start, rooms.goal).stats.algorithm == "jps"
    route = vgd.shortest_path(maps.noise(200, "always"), (0, 0), (199, 199))
    assert route.stats.algorithm == "canonical-astar"


def test_a_path_does_not_zigzag_along_a_stepped_wall(method):
    rows = ["".join(".#"[2 * y > x + 1] for x in range(21)) for y in range(11)]
    assert oracle.turns(vgd.shortest_path(vgd.Grid(rows), (0, 0), (20, 10)).path) == 1


def test_searches_can_be_paused_side_by_side_or_dropped(method):
    grid = maps.noise(300, "no-cut")
    queries = [((0, 0), (299, 299)), ((298, 298), (1, 1)), ((2, 2), (297, 299))]
    jobs = [vgd.shortest_path.job(grid, *query) for query in queries]
    for job in jobs:
        done, total = next(job)
        assert 0 < done < total
    jobs.pop().close()
    for job, query in zip(jobs, queries, strict=False):
        assert vgd.finish(job) == vgd.shortest_path(maps.noise(300, "no-cut"), *query)


@every_rule
def test_moves_are_right_across_the_bands_that_they_are_built_in(rule, monkeypatch):
    monkeypatch.setattr(board_module, "_BAND_NODES", 1)
    monkeypatch.setattr(masks, "BYTES_BETWEEN_PAUSES", 50)
    rng = random.Random(4)
    for height in (1, 8, 9, 16, 150):
        rows = noise_rows(rng, 7, height, 0.3)
        board = Board(vgd.Grid(rows, rule), vgd.FREE)
        for x, y in itertools.product(range(7), range(height)):
            legal = [
                oracle.is_legal_step(rows, rule, (x, y), (x + u, y + v)) for u, v in DIRECTIONS
            ]
            assert board.moves[board.node((x, y))] == sum(on << bit for bit, on in enumerate(legal))


@pytest.mark.parametrize("name", maps.NAMES)
def test_published_lengths(name, data):
    grid = maps.load(name)
    text = maps.text_rows(grid)
    for start, goal, published in maps.spread_rows(name, 4):
        for algorithm in ("auto", "jps"):
            path = vgd.shortest_path(grid, start, goal, algorithm).path
            assert maps.matches(maps.path_length(text, "no-cut", start, goal, path), published)
