"""Round bodies, routes that keep clear, waypoints, and ends that are moved or gone up to."""

import json
import random
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from math import pi

import pytest

import vgdcore as vgd
from tests import oracle
from vgdcore.cli.main import main
from vgdcore.question.body import Body


@cache
def walls_of(grid):
    return [(x, y) for y, row in enumerate(grid.rows()) for x, is_wall in enumerate(row) if is_wall]


def squared_gap(grid, x, y):
    """From a point to the edge of the nearest wall."""
    # In quarters of a cell, which are whole for every point that is asked about.
    assert 4 * x % 1 == 4 * y % 1 == 0
    x, y = int(4 * x), int(4 * y)
    gaps = ((abs(x - 4 * u) - 2, abs(y - 4 * v) - 2) for u, v in walls_of(grid))
    return Fraction(min(max(dx, 0) ** 2 + max(dy, 0) ** 2 for dx, dy in gaps), 16)


def swept_gap(grid, path):
    quarters = [Fraction(k, 4) for k in range(5)]
    steps = pairwise([path[0], *path])
    points = {(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in steps for t in quarters}
    return min(squared_gap(grid, *point) for point in points)


def yard(seed):
    rng = random.Random(seed)
    rows = [[0] * 16 for _ in range(13)]
    for _ in range(rng.randint(1, 5)):
        x, y, (dx, dy) = rng.randrange(3, 13), rng.randrange(13), rng.choice([(0, 1), (1, 0)])
        for k in range(rng.randint(1, 4)):
            rows[min(y + k * dy, 12)][x + k * dx] = 1
    return rng, vgd.Grid(rows, rng.choice(vgd.DIAGONAL_RULES))


@pytest.mark.parametrize("seed", range(40))
def test_a_round_body_has_room_just_where_it_overlaps_no_wall(seed):
    rng, grid = yard(seed)
    radius = Fraction(rng.choice(["0.2", "0.5", "0.51", "0.71", "1.5", "1.42", "1.58", "2.9"]))
    room = Body(radius=radius).room_in(grid)
    cells = list(product(range(16), range(13)))
    assert [room.is_free(cell) for cell in cells] == [
        squared_gap(grid, *cell) >= radius**2 for cell in cells
    ]
    start, goal = rng.sample([cell for cell in cells if room.is_free(cell)], 2)
    if answer := vgd.solve(grid, start, goal, radius=radius):
        assert swept_gap(grid, answer.route.path) >= radius**2


def test_a_round_body_cuts_no_corner_in_mid_step():
    pinch = vgd.solve(vgd.loads("S#\n#E"), radius="0.1")
    assert (bool(pinch), pinch.other_rules, pinch.is_too_wide) == (False, (), True)
    post = vgd.Grid(["#...", "....", "....", "...."])
    assert vgd.solve(post, (2, 1), (1, 2), radius="1.5").route.length == 2
    assert vgd.solve(post, (2, 1), (1, 2), radius="1.4").route.length == vgd.SQRT2


def test_a_robot_does_not_pass_a_door_narrower_than_itself():
    grid = vgd.Grid(["..#..", "..#..", ".....", "..#..", "..#.."])
    maze = vgd.Maze(grid, (0, 2), (4, 2), resolution=Fraction(1, 4))
    assert [bool(vgd.solve(maze, radius=r)) for r in ("0.22", "0.126", "0.125")] == [0, 0, 1]


@pytest.mark.parametrize("seed", range(40))
def test_a_route_keeps_as_clear_as_any_can(seed):
    rng, grid = yard(seed)
    grid, gap = grid.with_diagonals(rng.choice(["no-cut", "never"])), rng.choice([1, 2, 3])
    gaps = {cell: squared_gap(grid, *cell) for cell in product(range(16), range(13))}
    start, goal = (0, rng.randrange(13)), max(gaps, key=lambda cell: (cell[0], gaps[cell]))

    def length_at(least):
        rows = ["".join(".#"[gaps[x, y] < least] for x in range(16)) for y in range(13)]
        return gaps[start] >= least and oracle.distances(rows, grid.diagonals, start).get(goal)

    levels = sorted({min(value, gap**2) for value in gaps.values()} - {0})
    widest = max(filter(length_at, levels))
    answer = vgd.solve(grid, start, goal, keep_clear=gap)
    kept = swept_gap(grid, answer.route.path)
    assert (min(kept, gap**2), answer.lacks_room) == (widest, widest < gap**2)
    assert (
        Fraction(answer.clearance) ** 2 <= kept < Fraction(answer.clearance + Decimal("1e-6")) ** 2
    )
    assert answer.excess == answer.route.length - vgd.shortest_path(grid, start, goal).length
    if widest == gap**2:
        assert answer.route.length == vgd.Composite(*length_at(widest))


def test_it_takes_the_middle_of_a_corridor_even_from_ends_by_the_wall():
    grid = vgd.Grid(["#" * 40, *["." * 40] * 7, "#" * 40])
    path = vgd.solve(grid, (0, 1), (39, 1), keep_clear=20).route.path
    assert {y for x, y in path if 4 < x < 35} == {4}


def test_a_gap_that_the_body_only_just_fits_is_still_passed():
    grid = vgd.Grid(["....#...."] * 3 + ["........."] + ["....#...."] * 3)
    answer = vgd.solve(grid, (0, 0), (8, 0), radius="0.5", keep_clear=3)
    assert ((4, 3) in answer.route.path, answer.clearance) == (True, 0)


def test_a_robot_on_a_real_map(data, tmp_path, capsys):
    ros, ends = data / "formats/tb3_sandbox.yaml", ((-2, 0), (2, 0.5))
    answer = vgd.solve(ros, *ends, native=True, radius="0.22", keep_clear="0.25", waypoints=True)
    assert answer.clearance >= Decimal("0.1") and answer.excess > 0
    assert "Least clearance 0.1" in str(answer)
    flags = ["--native", "--from=-2,0", "--to=2,0.5", "--radius=0.22"]
    plan = str(tmp_path / "plan.csv")
    assert (
        main(["solve", str(ros), *flags, "--keep-clear=0.25", "--waypoints", "--json", "-o", plan])
        == 0
    )
    assert json.loads(capsys.readouterr().out) == answer.to_dict()
    assert (tmp_path / "plan.csv").read_text().startswith("step,x,y,heading\n0,-1.975,0.025,")
    main(["check", str(ros), plan, *flags, "--json"])
    assert json.loads(capsys.readouterr().out)["path"] == answer.to_dict()["path"]


def test_headings_are_in_the_map_s_frame():
    frame = vgd.Frame.metres(1, (0, 0), 3)
    maze = vgd.Maze(vgd.Grid(["##.", "##.", "..."], "never"), (0, 2), (2, 0), frame=frame)
    up = round(pi / 2, 6)
    assert vgd.solve(maze).waypoints == [(0.5, 0.5, 0), (2.5, 0.5, up), (2.5, 2.5, up)]
    assert vgd.solve(maze, goal=(0, 2)).waypoints == [(0.5, 0.5, 0)]


def test_an_end_is_moved_clear_on_its_own_side_of_the_wall():
    grid = vgd.Grid([".....#......", ".....#.#....", ".....#.#....", ".....#......"])
    with pytest.raises(vgd.EndpointError, match="With the move_clear option"):
        vgd.solve(grid, (6, 1), (11, 0), radius=1)
    answer = vgd.solve(grid, (6, 1), (11, 0), radius=1, move_clear=True)
    assert answer.route.path[0] == (9, 1)
    assert answer.maze.notes == ("The end (6, 1) was moved to (9, 1) to make room.",)


def test_beside_is_where_a_step_would_come_from():
    for seed in range(20):
        rng, grid = yard(seed)
        for cell in rng.sample(list(product(range(16), range(13))), 40):
            assert grid.beside(cell) == sorted(grid.with_cells({cell: vgd.FREE}).neighbours(cell))


def test_a_path_goes_up_to_something_solid():
    grid = vgd.Grid([".......", ".......", "......#"], "never")
    with pytest.raises(vgd.EndpointError, match="With the beside option"):
        vgd.solve(grid, (0, 1), (6, 2))
    for body, end in (({}, 6), ({"size": 2}, 4), ({"radius": 1}, 4)):
        assert vgd.solve(grid, (0, 1), (6, 2), beside=True, **body).route.length == end
    with pytest.raises(vgd.EndpointError, match="no room beside it"):
        vgd.solve(vgd.Grid([".##"]), (0, 0), (2, 0), beside=True)


def test_a_route_on_a_picture_is_drawn_down_the_middle():
    rows = ["#" * 41, *["#" + "." * 39 + "#"] * 9, "#" * 31 + "." * 9 + "#"]
    rows += [*["#" * 31 + "." * 9 + "#"] * 30, "#" * 41]
    answer = vgd.solve(vgd.Maze(vgd.Grid(rows), (1, 5), (35, 40), frame=vgd.Frame.pixels()))
    drawn = vgd.finish(answer.drawn_path())
    assert vgd.check_path(answer.maze.grid, drawn, (1, 5), (35, 40), strict=True).legal
    assert {y for x, y in drawn if 8 < x < 27} == {5} and {x for x, y in drawn if 15 < y < 33} == {
        35
    }
    assert (31, 10) in answer.route.path


def test_a_link_s_gap_is_not_blamed_on_an_option_that_nobody_gave():
    link = f"https://example.org/#{vgd.to_link(vgd.loads('S..E'))}?clear=1".encode()
    with pytest.raises(vgd.OptionError, match="this link keeps a gap") as refusal:
        vgd.solve(link, algorithm="astar")
    assert "keep_clear" not in str(refusal.value)
