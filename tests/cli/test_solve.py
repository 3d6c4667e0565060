import json

import pytest
from PIL import Image

from vgdcore import ALGORITHMS, Composite
from vgdcore.cli.main import main

OPEN = "S...\n.#..\n...E\n"
SQUEEZE = "S.#\n.#E\n"


@pytest.fixture
def solve(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(text, *flags):
        (tmp_path / "maze.txt").write_text(text)
        return main(["solve", "maze.txt", *flags]), *capsys.readouterr()

    return run


def test_the_answer_and_a_drawing_go_to_stdout_and_the_reading_to_stderr(solve):
    status, out, err = solve(SQUEEZE)
    assert status == 0
    assert out.splitlines() == [
        "Length 1 + √2 ≈ 2.414214, in 2 steps",
        "1 straight and 1 diagonal steps from (0, 0) to (2, 1), with diagonals: always",
        "In four directions (--diagonals never): no path",
        "",
        "S*#",
        ".#E",
    ]
    assert "“#” as wall" in err
    assert solve(SQUEEZE, "--quiet", "--no-draw")[1:] == (out.partition("\n\n")[0] + "\n", "")


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_json(solve, algorithm):
    answer = json.loads(solve(SQUEEZE, "--json", "--algorithm", algorithm)[1])
    assert answer["found"] is True
    assert answer["length"] == {"a": 1, "b": 1}
    assert answer["path"] == [[0, 0], [1, 0], [2, 1]]


def test_no_path_names_the_rule_that_connects_and_offers_the_nearest_cell(solve):
    status, out, _ = solve(SQUEEZE, "--diagonals", "no-cut", "--nearest")
    assert status == 1
    assert "--diagonals always" in out
    assert "nearest reachable cell is (1, 0), by a route of 1" in out
    answer = json.loads(solve(SQUEEZE, "--diagonals", "never", "--json")[1])
    assert (answer["found"], answer["length"], answer["path"]) == (False, None, [])
    assert answer["connecting_rules"] == ["always"]


def test_nearest_accepts_a_goal_on_a_wall(solve):
    status, out, _ = solve("S..#", "--to", "3,0", "--nearest", "--json")
    assert (status, json.loads(out)["nearest"]["path"][-1]) == (1, [2, 0])


def test_the_length_alone(solve):
    assert solve(OPEN, "--length", "latex")[1] == "1 + 2\\sqrt{2}\n"
    assert solve(OPEN, "--length", "text", "--from", "3,0")[1] == "2\n"


def test_fewest_turns(solve):
    out = solve("S...\n....\n.#.E", "--fewest-turns", "--diagonals", "never", "--json")[1]
    assert json.loads(out)["path"] == [[0, 0], [1, 0], [2, 0], [3, 0], [3, 1], [3, 2]]


def test_lee_beside_the_shortest(solve, data):
    answer = json.loads(solve((data / "near-ties/24-vs-17.txt").read_text(), "--lee", "--json")[1])
    assert answer["lee"]["excess"] == {"a": -24, "b": 17}


def test_four_directions_are_shown_only_where_no_one_chose_the_rule(solve):
    assert "In four directions (--diagonals never): 5 steps" in solve(OPEN)[1]
    answer = json.loads(solve(OPEN, "--json")[1])
    assert answer["four_directions"] == {"length": {"a": 5, "b": 0}, "steps": 5}
    assert (answer["steps"], answer["exact"], "native" in answer) == (3, True, False)
    assert "four" not in solve(OPEN, "--diagonals", "always")[1]
    assert "four" not in solve(OPEN, "--diagonals", "always", "--json")[1]


def test_the_nearest_of_several_goals_is_nearest_by_path(solve):
    maze = "S#E.\n.#..\n....\n...E\n"
    out = solve(maze, "--to", "2,0", "--to", "1,3", "--json")[1]
    assert (json.loads(out)["goal"], json.loads(out)["length"]) == ([1, 3], {"a": 2, "b": 1})
    out = solve(maze, "--to", "2,0", "--to", "3,2", "--diagonals", "never")[1]
    assert "to (3, 2), the nearest of 2 goals" in out


def test_costs_give_the_total_and_the_plain_length(solve, tmp_path):
    flags = "--costs", "--from", "0,0", "--to", "2,0", "--diagonals", "never"
    assert solve("1,9,2\n1,1,1", *flags, "-o", "a.json")[1].splitlines() == [
        "Cost 5",
        "Plain length 4, in 4 steps",
        "4 straight and 0 diagonal steps from (0, 0) to (2, 0), with diagonals: never",
        *("", "S9E", "***"),
    ]
    assert json.loads((tmp_path / "a.json").read_text())["length"] == {"a": 5, "b": 0}
    answer = json.loads(solve("1,9,2\n1,1,1", *flags, "--json")[1])
    assert (answer["length"]["a"], answer["plain_length"]["a"]) == (5, 4)


def test_a_body_takes_the_wide_door(solve):
    maze = "S..#.E.\n.......\n...#...\n.......\n.......\n"
    assert solve(maze, "--diagonals", "never", "--length", "text")[1] == "7\n"
    out = solve(maze, "--diagonals", "never", "--size", "2")[1]
    assert out.startswith("Length 11,")
    assert "for a 2×2 body" in out
    assert out.endswith(":::::::\n")
    status, out, _ = solve("S....E.\n...#...", "--size", "2")
    assert (status, "The body is too wide" in out) == (1, True)
    assert "too wide" not in solve("S..#.E.\n...#...", "--size", "2")[1]


@pytest.mark.parametrize(
    "flags", ["--algorithm bfs", "--algorithm dfs", "--algorithm greedy", "--weight 3"]
)
def test_an_inexact_search_is_labelled_in_every_style(solve, flags):
    maze = "S..#....\n.#...##.\n.#.##...\n.....#.E\n"
    least = Composite(**json.loads(solve(maze, "--json")[1])["length"])
    answer = json.loads(solve(maze, *flags.split(), "--json")[1])
    assert (answer["exact"], Composite(**answer["shortest"]["length"])) == (False, least)
    assert Composite(**answer["excess"]) == Composite(**answer["length"]) - least
    assert "Inexact search" in solve(maze, *flags.split())[1]
    assert "Inexact search" in solve(maze, *flags.split(), "-q", "--length", "text")[2]
    assert "Inexact search" in solve("S#E", *flags.split())[1]


def test_an_excess_is_exact(solve, data):
    out = solve((data / "near-ties/24-vs-17.txt").read_text(), "--algorithm", "bfs")[1]
    assert "Inexact search, bfs: longer by -24 + 17√2 ≈ 0.041631 than the shortest" in out


def test_manhattan_is_inexact_only_with_diagonals(solve):
    assert "astar with the manhattan estimate" in solve(OPEN, "--heuristic", "manhattan")[1]
    assert "Inexact" not in solve(OPEN, "--heuristic", "manhattan", "--diagonals", "never")[1]


def test_outputs(solve, tmp_path):
    assert solve(SQUEEZE, "-o", "a.png", "-o", "a.svg", "-o", "a.csv", "-o", "a.json")[0] == 0
    assert Image.open(tmp_path / "a.png").width > 300
    assert "1 + √2" in (tmp_path / "a.svg").read_text("utf-8")
    assert (tmp_path / "a.csv").read_text().endswith("2,2,1,1,1,2.414214\n")
    assert json.loads((tmp_path / "a.json").read_text())["length"] == {"a": 1, "b": 1}


def test_an_inexact_search_as_an_animation_a_picture_and_a_worksheet(solve, tmp_path):
    outputs = "-o", "a.gif", "-o", "a.svg", "-o", "a.html"
    out = solve("S....\n.....\n.....\n.##..\n..#.E", "--algorithm", "dfs", "--json", *outputs)[1]
    found, least = (
        Composite(**each["length"]) for each in (json.loads(out), json.loads(out)["shortest"])
    )
    assert found > least
    with Image.open(tmp_path / "a.gif") as animation:
        assert animation.n_frames > 3
    assert f"(exactly {found - least})" in (tmp_path / "a.svg").read_text("utf-8")
    assert f"Length: {least}" in (tmp_path / "a.html").read_text("utf-8")


def test_an_output_never_replaces_the_maze(tmp_path):
    (file := tmp_path / "maze.csv").write_text("S,0,E")
    assert main(["solve", str(file), "--output", str(file)]) == 2
    assert file.read_text() == "S,0,E"


def test_metres(data, capsys):
    main(["solve", str(data / "formats/tb3_sandbox.yaml"), "--from", "160,200", "--to", "163,203"])
    assert capsys.readouterr().out.startswith("Length 3√2 ≈ 4.242641 (0.212 m)")


def test_the_limit_of_floyd_warshall_can_be_set(solve):
    status, _, err = solve(OPEN, "--algorithm", "floyd-warshall", "--floyd-max-cells", "10")
    assert status == 2
    assert "--floyd-max-cells" in err
    assert solve(OPEN, "--algorithm", "floyd-warshall", "--floyd-max-cells", "11")[0] == 0


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("S..", [], "Give --to X,Y."),
        (OPEN, ["--from", "1,1"], "(1, 1) is on a wall"),
        (OPEN, ["--to", "9,9"], "outside"),
        (OPEN, ["--to", "9"], "X,Y"),
        (OPEN, ["--algorithm", "fastest"], "invalid choice"),
        (OPEN, ["--algorithm", "jps", "--weight", "2"], "Only astar and greedy"),
        (OPEN, ["--fewest-turns", "--weight", "2"], "Leave out --weight"),
        (OPEN, ["--weight", "-1"], "A weight is a number"),
        (OPEN, ["--radius", "wide"], "A radius is a number"),
        (OPEN, ["--radius", "1.5"], "The start (0, 0) is too near a wall"),
        (OPEN, ["--size", "2", "--from", "2,0"], "The goal (3, 2) is too near a wall or the edge"),
        (OPEN, ["--to", "3,0", "--to", "1,1"], "The goal (1, 1) is on a wall"),
        (OPEN, ["--from", "-1,0"], "(-1, 0) is outside"),
        ("S.E\n..E", [], "Repeat --to"),
        ("1,5,9\n2,7,3\n4,4,8", [], "For example: --costs\n"),
        (OPEN, ["--output", "a.doc"], ".png"),
        (OPEN, ["--output", "absent/a.png"], "absent/a.png"),
        (OPEN, ["--max-cells", "11"], "--max-cells"),
        ("S.S\n..E", [], "\n  --from 0,0\n  --from 2,0"),
        ("S,2,1\n0,0,E", [], "\n  --walls 1 "),
        (OPEN, ["--start", "0,0"], "--start 0,0\nSee vgd solve --help"),
    ],
)
def test_bad_input(solve, text, flags, cause):
    status, out, err = solve(text, *flags)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_file_with_no_command_is_shown_one(solve, capsys):
    solve(OPEN)
    assert main(["maze.txt", "--json"]) == 2
    assert "vgd solve maze.txt --json" in capsys.readouterr().err


def test_all_but_the_commonest_tile_is_no_suggestion(data, capsys):
    assert main(["solve", str(data / "formats/dungeon.tmx")]) == 2
    err = capsys.readouterr().err
    assert "--walls" in err and "For example" not in err
