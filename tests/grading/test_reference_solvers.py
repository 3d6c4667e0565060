"""The solvers of the reference data get the conventions and verdicts in its expected.tsv."""

import csv

import pytest

from tests.conftest import DATA
from vgdcore.grading.calling.script import holds_solver

TABLE = DATA / "solvers/expected.tsv"
LINES = TABLE.read_text(encoding="utf-8").splitlines() if TABLE.exists() else []
ROWS = {row["file"]: row for row in csv.DictReader(LINES, delimiter="\t")}
# Words of each bug's cause, and whether there is evidence for its line.
CAUSES = {
    "campus_route.py": ("Manhattan", True),
    "numpy_astar.py": ("squared", True),
    "node_search.py": ("never ends when there is no path", True),
    "flood.py": ("off the edge", True),
    "dijkstra_grid.py": ("width and height", True),
    "tower_defence.py": ("ignores a better one", False),
    "two_way.py": ("first contact", False),
    "labyrinth.py": ("drops the start from its path, and gives the goal twice", False),
    "mouse.py": ("depth-first", False),
}


def test_every_bug_has_a_cause_to_look_for(data):
    assert {name for name, row in ROWS.items() if row["verdict"] == "fail"} == CAUSES.keys()


@pytest.mark.parametrize("name", ROWS)
def test_a_solver_gets_its_true_verdict_unchanged(data, grade_code, only, name):
    row, code = ROWS[name], (data / "solvers" / name).read_text(encoding="utf-8")
    is_rare = name in ("tower_defence.py", "two_way.py")
    only(
        lambda case: case.purpose == "trap" if is_rare else case.size < 30,
        every=3 if name in CAUSES else 7,
    )
    report = grade_code(code, name, **{"timeout": 0.1} if name == "node_search.py" else {})
    convention = report.convention
    assert holds_solver(code, name)
    assert (convention.call.target, convention.axes) == (row["target"], row["axes"])
    assert convention.wall.strip("'") == row["wall"]
    assert report.diagonals == ("never" if row["moves"] == "4" else row["corners"])
    if row["moves"] == "8":
        assert report.rules.price_text == row["diagonal"].replace("1.41421356", "sqrt2")
    assert bool(report) == (row["verdict"] == "pass"), str(report)
    if name in CAUSES:
        words, has_line = CAUSES[name]
        assert words in " ".join(report.causes), str(report)
        lines = [clue.line.number for clue in report.clues]
        assert lines[:1] == ([int(row["line"])] if has_line else [])
