import csv
from functools import cache
from itertools import groupby
from operator import itemgetter

import pytest

import vgdcore as vgd
from tests import oracle

SMALL = 8000
load = cache(vgd.load)


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


@pytest.mark.parametrize("rule", oracle.RULES)
def test_answers(data, rule):
    rows = table(data / "answers.tsv")
    assert len(rows) == 349 and {row["rule"] for row in rows} == set(oracle.RULES)
    for file, alike in groupby((row for row in rows if row["rule"] == rule), itemgetter("file")):
        grid = load(data / file).grid.with_diagonals(rule)
        text = str(grid).splitlines()
        for row in alike:
            start, goal = (
                (int(row[f"{end}_x"]), int(row[f"{end}_y"])) for end in ("start", "goal")
            )
            expected = None if row["a"] == "-" else (int(row["a"]), int(row["b"]))
            for route in routes(grid, start, goal):
                oracle.assert_route(text, rule, start, goal, route, expected)


def routes(grid, start, goal):
    """By each search that is quick enough for the grid. The one that auto chose runs only once."""
    yield (chosen := vgd.shortest_path(grid, start, goal))
    names = vgd.ALGORITHMS if len(grid.cells) <= SMALL else ["jps"]
    for name in names:
        if name not in ("auto", chosen.stats.algorithm, "floyd-warshall"):
            yield vgd.shortest_path(grid, start, goal, name)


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
