import csv
from functools import cache

import pytest

import vgdcore as vgd
from tests import oracle

SMALL = 8000
load = cache(vgd.load)


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


@pytest.mark.parametrize("algorithm", [a for a in vgd.ALGORITHMS if a != "floyd-warshall"])
def test_answers(data, algorithm):
    rows = table(data / "answers.tsv")
    assert len(rows) == 349
    for row in rows:
        grid = load(data / row["file"]).grid.with_diagonals(row["rule"])
        if len(grid.cells) > SMALL and algorithm not in ("auto", "jps"):
            continue
        start, goal = ((int(row[f"{end}_x"]), int(row[f"{end}_y"])) for end in ("start", "goal"))
        expected = None if row["a"] == "-" else (int(row["a"]), int(row["b"]))
        route = vgd.shortest_path(grid, start, goal, algorithm)
        oracle.assert_route(str(grid).splitlines(), row["rule"], start, goal, route, expected)


@pytest.mark.parametrize("algorithm", vgd.ALGORITHMS)
def test_pitfalls(data, algorithm):
    rows = table(data / "pitfalls.tsv")
    assert rows
    for row in rows:
        maze = vgd.loads(row["maze"].replace("/", "\n"))
        for rule in oracle.RULES:
            route = vgd.shortest_path(
                maze.grid.with_diagonals(rule), maze.start, maze.goal, algorithm
            )
            expected = None if row[rule] == "-" else tuple(map(int, row[rule].split(",")))
            oracle.assert_route(
                row["maze"].split("/"), rule, maze.start, maze.goal, route, expected
            )
