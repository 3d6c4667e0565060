"""A solver that is written for one size must finish a 40×40 maze too, where we can set that."""

import csv

import pytest

import vgdcore as vgd
from tests.grading.styles import DEMO, eight_ways, function
from vgdcore.cli.main import main

WITHIN_9_BY_7 = "0 <= y < 7 and 0 <= x < 9"
RIGHT = {
    "literals": function(inside=WITHIN_9_BY_7),
    "a global": function(inside="0 <= min(cell) and max(cell) <= LAST", then="LAST = 11"),
    "corners": function("maze", "start, goal = (0, 0), (3, 4)", then=DEMO),
    "a number that is its size by chance": function(
        first="assert len('abcdefg') == 7", inside=WITHIN_9_BY_7
    ),
    "a step that costs as much": eight_ways("no-cut", 10, 14, result="cost")
    .replace("len(maze[0])", "10")
    .replace("len(maze)", "10"),
}
CANNOT_BE_SET = function(inside="0 <= min(cell) and max(cell) < len('abcdefghi')")


@pytest.fixture(autouse=True)
def with_the_large_maze(grade_code, only):
    only(lambda case: case.size == 4 or case.purpose == "40×40")


@pytest.mark.parametrize("name", RIGHT)
def test_its_size_is_raised(grade_code, name):
    report = grade_code(RIGHT[name])
    assert (report.mark, report.marks[-1].tried) == (100, 1), str(report)
    assert "one of 40×40 with that size raised" in report.heading[0]


def test_a_function_from_a_module_is_enlarged_too(tmp_path):
    (tmp_path / "lab.py").write_text(RIGHT["a global"])
    names = {}
    exec(compile(RIGHT["a global"], str(tmp_path / "lab.py"), "exec"), names)
    assert vgd.grade(names["bfs"]).marks[-1][2:5] == (10, 10, 1)
    assert names["LAST"] == 11


def test_one_that_does_not_finish_fails(grade_code):
    code = RIGHT["literals"].replace(
        "        y, x = cell", "        y, x = cell\n            while len(queue) > 999: pass"
    )
    report = grade_code(code, timeout=0.1)
    assert [failure.symptom for failure in report.failures] == ["hang"]
    assert report.failures[0].test.count("# First raise the size in your code to 42×40.") == 1


def test_a_limit_that_suited_its_own_size_is_no_failure(grade_code):
    report = grade_code(
        RIGHT["literals"].replace("in parents:\n    ", "in parents and len(parents) < 100:\n    ")
    )
    assert (bool(report), report.mark, report.skipped) == (True, 90, 1)


def test_a_size_that_cannot_be_set_earns_no_marks_and_says_so(
    tmp_path, monkeypatch, capsys, unhosted
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.py").write_text(CANNOT_BE_SET)
    assert main(["grade", "a.py", "absent.py", "--csv", "marks.csv", "--jobs", "1"]) == 2
    assert capsys.readouterr().out.splitlines()[1].split()[1:] == [
        "90/100",
        "passed",
        "never",
        "costs,",
        "40×40",
    ]
    row = next(csv.DictReader((tmp_path / "marks.csv").read_text(encoding="utf-8").splitlines()))
    assert row["size"] == "0" and "even 40×40, and it earns no marks for size" in row["untested"]
