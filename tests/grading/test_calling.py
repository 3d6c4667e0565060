"""Finding the solver, how to call it, and the rules that it keeps."""

import json

import pytest

import vgdcore as vgd
from tests.grading.styles import DEMO, STYLES, eight_ways, function
from tests.grading.test_rare_bugs import a_star
from vgdcore.grading.assignment import Assignment
from vgdcore.grading.calling.discovery import pathfinder_in
from vgdcore.grading.calling.drawn_paths import drawn_path
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.habits import learn_habits
from vgdcore.grading.one_maze import run_on
from vgdcore.grading.pasted_test import pasted_test
from vgdcore.grading.suite.case import drawn_case
from vgdcore.messages.jobs import finish


@pytest.mark.parametrize("words", STYLES)
def test_a_right_solver_passes_in_its_own_style(grade_code, words):
    report = grade_code(STYLES[words])
    assert words in report.heading[0]
    assert report.verdict.startswith("Right for four directions"), str(report)


@pytest.mark.parametrize("words", list(STYLES)[:7] + list(STYLES)[14:19] + list(STYLES)[-6:-2])
def test_the_test_to_paste_passes_once_it_is_mended(words):
    solver = pathfinder_in(STYLES[words], "solver.py")
    examiner = Examiner(solver, 10)
    learn_habits(examiner, Assignment())
    for maze in ("S../.#./..E", "S#./.#E"):
        attempt = examiner.attempt(examiner.fitted(drawn_case(maze, "never")))
        test = pasted_test(attempt, solver.convention, examiner.form, examiner.rules)
        exec(test, dict(solver.namespace.names))
        if attempt.shortest:
            with pytest.raises((AssertionError, TypeError)):
                exec(test, {**solver.namespace.names, "bfs": lambda *query: None})


@pytest.mark.parametrize(
    ("code", "rules"),
    [
        (eight_ways("no-cut", 10, 14), ("no-cut", "1.4")),
        (eight_ways("no-squeeze", result="cost"), ("no-squeeze", "sqrt2")),
        (eight_ways(diagonal=1, ends="corners", result="len(path)"), ("always", "1")),
        (eight_ways("no-cut", diagonal=1.414, ends="inside"), ("no-cut", "1.414")),
        (eight_ways(result="path[-2::-1]"), ("always", "sqrt2")),
    ],
    ids=str.split("tenths length corners inside backwards"),
)
def test_it_is_judged_by_its_own_rules(grade_code, code, rules):
    report = grade_code(code)
    assert (bool(report), report.diagonals, report.rules.price_text) == (True, *rules)


def test_a_guessed_cost_gives_way_to_one_that_the_suite_bears_out(grade_code, only):
    only(lambda case: 60 < case.size < 200 and not case.purpose, every=5)
    report = grade_code(eight_ways("always", 2, 3, ends="corners"))
    assert report and report.rules.price_text != "1"


def test_a_rounded_cost_may_stand_beside_an_estimate_with_the_true_root(grade_code, only):
    only(lambda case: case.purpose == "lure" and 40 < min(case.sides) < 50)
    code = a_star("always", {"estimate": "math.hypot(dx, dy)"})
    report = grade_code(code.replace("+ math.hypot(dx, dy),", "+ (1.4 if dx and dy else 1),"))
    assert report and report.notes[0].startswith("A few paths are a shade too long at 1.4")


def test_its_own_cost_is_shown_to_differ_and_fails_the_assignment(grade_code, only):
    only(lambda case: case.size < 12 or (case.purpose == "race" and case.size < 70), every=2)
    code = eight_ways(diagonal=1)
    report = grade_code(code)
    assert report.verdict.startswith("Right for eight directions with a diagonal of 1:")
    assert "A true diagonal is √2, not 1" in str(report)
    assert len(report.difference.maze.grid.cells) <= 8
    assert not grade_code(code, diagonals="always")
    assert grade_code(code, diagonals="always", diagonal_cost="1")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (function(result="path and path[1:] + [goal]"), "gives the goal twice"),
        (function(result="path and path[len(path) % 2 :]"), "not all in the form"),
        (function(result="path and [cell[::-1] for cell in path]"), "the other way round"),
        (function(result="path or [goal]"), "a path even when there is no path"),
        (function(inside="y < len(maze) and x < len(maze[0]) and min(cell) > -2"), "off the edge"),
        (function(inside="True", then=DEMO), "edge"),
        (function(inside="True"), "edge"),
        (function(inside="maze[y][x] == 0 and 0 <= y and 0 <= x"), "edge"),
        (function(first="n = len(maze[0])", inside="0 <= y < n and 0 <= x < n"), "width and"),
        (function(result="[goal, *queue[1:2], goal] if path == [goal] else path"), "is the goal"),
        (
            function(result="path and queue[: queue.index(goal) + 1]"),
            "all the cells that it searched",
        ),
    ],
    ids=range(11),
)
def test_a_bug_is_not_taken_for_a_convention(grade_code, only, code, cause):
    only(lambda case: case.size < 9)
    report = grade_code(code)
    assert cause in " ".join(report.causes), str(report)


@pytest.mark.parametrize(
    ("code", "overrides"),
    [
        (function(free="maze[y][x] != 6 * len(goal) + 1"), {"wall": "13", "free": "7"}),
        (function(result="[[{0: path}]]"), {"returns": "result[0][0][0]"}),
        (function("maze, start, goal, key", "assert key == 'k'"), {"arguments": [("key", "k")]}),
        (function("all", "maze, start, goal = all"), {"call": "bfs((maze, start, goal))"}),
        (function(inside="True", then=DEMO), {"shape": "walled"}),
        (function(result="path or [goal]"), {"no_path": "[goal]"}),
        (function(result="path or parents[goal]"), {"no_path": "raise KeyError"}),
        (function(), {"container": "numpy", "axes": "row-col"}),
    ],
    ids=range(8),
)
def test_the_user_can_say_how_to_call_it(grade_code, code, overrides):
    assert grade_code(code, overrides=overrides)


def test_a_length_for_no_path_is_not_taken_for_a_diagonal_step(grade_code):
    ends = "start, goal = (0, 0), (len(maze) - 1, len(maze[0]) - 1)"
    report = grade_code(function("maze", ends, "len(path) if path else 1"))
    assert (report.diagonals, report.causes) == ("never", ("It goes wrong when there is no path.",))


def test_a_read_past_the_edge_is_named_beside_another_bug(grade_code):
    code = function(inside="min(cell) >= 0")
    report = grade_code(code, diagonals="always")
    assert "past the edge" in " ".join(report.causes), str(report)


def test_a_list_that_shrinks_in_its_loop_is_named(grade_code):
    prune = """
    def prune(cells):
        for i in range(len(cells)):
            if cells[i] == (1, 1):
                cells.pop(i)
    """
    report = grade_code(function(result="prune(queue) or path", then=prune))
    assert "removes from a list while it loops" in " ".join(report.causes), str(report)


def test_a_drawn_path_is_judged_by_all_its_cells():
    detour = drawn_path(["S*E", "**."], "*", (0, 0), (0, 2))
    assert detour == [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2)]
    assert drawn_path(["S.E"], "*", (0, 0), (0, 2)) == []


def test_a_function_is_graded_quietly_with_an_extra_argument(only, capsys):
    only(lambda case: case.size < 10, every=5)
    names = {}
    exec(function("start, goal, maze, tell", "tell('searching')"), names)
    report = vgd.grade(names["bfs"], arguments={"tell": print})
    assert report and report.found.startswith("Found bfs(start, goal, maze, print)")
    assert capsys.readouterr().out == ""


def test_costs_are_tested_only_if_its_cells_can_hold_them(grade_code, only):
    only(lambda case: case.size < 16 and case.grid.costs)
    assert "its cells can't hold them" in grade_code(function(), costs=True).heading[0]
    report = grade_code(function(free="maze[y][x]"), costs=True)
    assert report.costs and "ignores the cells' costs" in report.causes[0]


def test_a_notebook_names_the_cell_and_the_line(grade_code):
    sources = ["# Lab", "%pip install nothing\nx = 1", function(result="[*path]")]
    kinds = ["markdown", "code", "code"]
    cells = [
        {"cell_type": kind, "source": [text]} for kind, text in zip(kinds, sources, strict=True)
    ]
    (clue,) = grade_code(json.dumps({"cells": cells}), "lab.ipynb").clues
    assert clue.heading.startswith("lab.ipynb, cell 3, line 14: It raised TypeError")


@pytest.mark.parametrize(
    "code",
    [
        function(first="neighbours = start.neighbours"),
        function("maze, start, goal, ox", "maze = ox.map", then="def main():\n  bfs(a, b, c, ox)"),
        function(result="print('Steps', [(0, 1)] * 2 + [(1, 0)] * 2)"),
        function(result="[maze[r].__setitem__(c, 2) for r, c in queue] and None"),
    ],
    ids=["nodes", "a name of its demo", "printed", "searched cells drawn"],
)
def test_what_we_cannot_call_is_not_failed(code, monkeypatch):
    monkeypatch.setattr("vgdcore.grading.calling.trying._SECONDS_TO_SEARCH", 0.3)
    with pytest.raises(vgd.CallingError):
        pathfinder_in(code, "solver.py")


def test_the_adapter_works_as_it_is_printed(grade_code):
    code = function("grid, source, target", "maze, start, goal = grid, source, target")
    flags = {"wall": "0", "container": "walls"}
    with pytest.raises(vgd.CallingError) as caught:
        grade_code(code, overrides=flags)
    assert grade_code(code + caught.value.adapter, overrides=flags, diagonals="never")


def test_a_shrunk_maze_that_needs_a_wall_all_round_is_small(grade_code):
    report = grade_code(
        function(inside="True", result="path or [goal]"), overrides={"shape": "walled"}
    )
    assert len(report.failures[0].maze.grid.cells) <= 16
    assert report.failures[0].summary == "It gave a path, but there is none."


def test_a_missing_module_is_no_failure_of_the_solver():
    with pytest.raises(vgd.CallingError) as caught:
        pathfinder_in(function(first="absent.go()", then="import absent"), "solver.py")
    assert caught.value.missing == ("absent",)


@pytest.mark.parametrize("first", ["pass", "maze = [list(row) for row in maze]"])
def test_a_search_that_finds_no_path_can_be_played(first):
    solver = pathfinder_in(function(first=first), "solver.py")
    run = finish(run_on(solver, drawn_case("S..#E/##.#."), Assignment()))
    assert (run.is_right, run.path) == (True, [])
    assert [cell for cell in run.looked_at if 0 < cell[0] < 4] == [(1, 0), (2, 0), (2, 1)]
