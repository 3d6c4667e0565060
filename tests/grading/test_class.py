"""Marks, and the files that a teacher gets."""

import csv
import json
from pathlib import Path

import pytest

from tests.grading.styles import function
from vgdcore.cli.main import main

RIGHT, CRASHES = function(), function(result="[*path]")
UNCALLABLE = function("robot", "maze, start, goal = robot.sense()")
# From Gradescope's "Autograder Specifications".
RESULT_FIELDS = {
    *("score", "execution_time", "output", "output_format", "test_output_format"),
    *("test_name_format", "visibility", "stdout_visibility", "extra_data", "tests", "leaderboard"),
}
TEST_FIELDS = {
    *("score", "max_score", "status", "name", "name_format", "number", "output", "output_format"),
    *("tags", "visibility", "extra_data"),
}


@pytest.fixture
def grade(tmp_path, monkeypatch, capsys, only, unhosted):
    monkeypatch.chdir(tmp_path)
    only(lambda case: case.size < 20, every=9)

    def run(files, *words):
        for name, code in files.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(code, encoding="utf-8")
        return main(["grade", *words]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("body", ["pass", "raise NotImplementedError"])
def test_a_stub_gets_next_to_nothing(grade_code, body):
    report = grade_code(f"def astar(maze, start, end):\n    {body}\n")
    assert not report and report.mark <= 10
    assert ("It never finds a path." in report.causes) == (body == "pass")


def test_a_bug_costs_the_marks_of_its_check(grade_code, only):
    only(lambda case: case.size < 20 or case.sides == (40, 40), every=1)
    marks = {check.key: check.mark for check in grade_code(CRASHES).marks}
    assert marks == {"legal": 25, "shortest": 35, "no_path": 0, "edges": 15, "size": 10}


def test_mazes_that_are_skipped_as_it_hangs_earn_nothing(grade_code, only):
    only(lambda case: case.size < 40, every=3)
    report = grade_code(function(first="while len(maze) == 9: pass"), timeout=0.02)
    shortest = report.marks[1]
    assert (shortest.key, shortest.failed) == ("shortest", 0) and shortest.forfeited > 10
    assert shortest.mark == 35 * shortest.tried // (2 * (shortest.tried + shortest.forfeited))
    assert f"{report.skipped} mazes were skipped and earn no marks" in report.heading[0]


def test_a_class_gets_a_table_of_marks_and_feedback(grade):
    files = {"class/ann.py": RIGHT, "class/bob.py": CRASHES, "mazes/own.txt": "S.#\n#.E\n"}
    outputs = "--csv", "marks.csv", "--feedback", "notes", "--mazes", "mazes"
    status, out, _ = grade(files, "class/*.py", *outputs, "--jobs", "1")
    _, ann, bob = map(str.split, out.splitlines())
    assert (status, ann[1:5]) == (1, ["100/100", "passed", "never", "costs"])
    rows = list(csv.DictReader(Path("marks.csv").read_text(encoding="utf-8").splitlines()))
    assert [(row["teacher"], row["no_path"]) for row in rows] == [("20", "12"), ("20", "0")]
    assert (bob[1], rows[1]["untested"]) == (f"{rows[1]['mark']}/100", "Costs were not tested.")
    feedback = Path("notes/bob.txt").read_text(encoding="utf-8")
    assert "It crashes when there is no path." in feedback and "result = bfs(maze" in feedback
    assert "http" not in feedback + out + rows[1]["link"]


def test_files_are_graded_side_by_side(grade):
    files = {"a.py": "def solve(:", "b.py": ""}
    status, out, _ = grade(files, "a.py", "b.py", "--jobs", "2", "--json")
    first, second = json.loads(out)["solvers"]
    assert (status, first["mark"], second["error"][:11]) == (1, 0, "No function")


@pytest.mark.parametrize(("code", "expected"), [(CRASHES, 1), (UNCALLABLE, 2)], ids="12")
def test_gradescope_gets_its_results(grade, code, expected):
    status, _, _ = grade({"a.py": code}, "a.py", "--gradescope", "results.json")
    results = json.loads(Path("results.json").read_bytes())
    tests = results["tests"]
    assert (status, results["output_format"]) == (expected, "text")
    assert results.keys() <= RESULT_FIELDS and all(test.keys() <= TEST_FIELDS for test in tests)
    assert {test["status"] for test in tests} <= {"passed", "failed"}
    assert results["score"] == sum(test["score"] for test in tests)
    assert (results["score"] > 0, sum(test["max_score"] for test in tests)) == (status == 1, 100)


def test_the_adapter_works_once_it_is_filled_in(grade, grade_code):
    status, out, err = grade({"a.py": UNCALLABLE}, "a.py")
    assert (status, out) == (2, "")
    assert "Tried bfs(maze) with lists" in err and "no attribute 'sense'" in err
    adapter = err[err.index("def solve") : err.index("\n\nOr say")]
    robot = "    class robot:\n        sense = lambda: (maze, start, goal)\n    path = "
    assert grade_code(UNCALLABLE + adapter.replace("    path = ", robot), diagonals="never")


def test_json_has_the_conventions_and_links_lead_to_the_page(grade):
    words = "a.py:bfs", "--wall", "#", "--diagonals", "no-cut", "--diagonal-cost", "7/5", "--json"
    status, out, _ = grade({"a.py": RIGHT}, *words, "--page", "https://example.org/maze/")
    fields = json.loads(out)
    wanted = {"axes": "row-col", "diagonals": "no-cut", "diagonal_cost": "1.4", "wall": "'#'"}
    assert status == 1 and wanted.items() <= fields["conventions"].items()
    assert fields["failures"][0]["link"].startswith("https://example.org/maze/#v1")
