import subprocess
import sys
from collections import Counter

import pytest

import vgdcore as vgd
from tests.grading.collection import BUGS, RIGHT, is_there, outcome, plain, remembering, unless
from tests.grading.searches import astar, manhattan
from vgdcore.grading.assignment import Assignment
from vgdcore.grading.calling.convention import AS_DOCUMENTED
from vgdcore.grading.calling.limits import guarded
from vgdcore.grading.calling.pathfinder import Namespace, Pathfinder
from vgdcore.grading.calling.responses import GivenLength, response_of
from vgdcore.grading.diagnosis import suspects
from vgdcore.grading.examiner import Examiner
from vgdcore.grading.habits import learn_habits
from vgdcore.grading.suite.built_mazes import race


def size(case):
    return case.size


def small(case):
    return case.size < 60


def first_failure(solver, cases):
    examiner = Examiner(Pathfinder(Namespace({"solve": solver}, guarded), AS_DOCUMENTED), 10)
    learn_habits(examiner, Assignment(cases[0].grid.diagonals))
    return next((case for case in cases if examiner.attempt(case).symptom), None)


def test_a_plain_a_star_passes_the_whole_suite():
    report = vgd.grade(plain, "no-squeeze", timeout=None)
    assert report
    assert report.tried > 400
    assert (report.failures, report.notes) == ((), ())


@pytest.mark.parametrize(("number", "name"), list(enumerate(RIGHT)))
def test_right_solvers_pass(cases, number, name):
    suite = cases(vgd.DIAGONAL_RULES[number % 4], costs=True)
    assert first_failure(RIGHT[name], list(filter(small, suite))[number % 3 :: 3]) is None


@pytest.mark.parametrize(("number", "name"), list(enumerate(BUGS)))
def test_every_bug_is_caught(cases, number, name):
    bug = BUGS[name]
    suite = cases(bug.rules[number % len(bug.rules)], bug.costs)
    # Only the order is changed, to reach the failure sooner: each kind of maze gets equal time.
    spent = Counter()

    def turn(case):
        spent[kind := (case.purpose, bool(case.grid.costs))] += case.size + 20
        return spent[kind]

    suite = sorted(sorted(suite, key=size), key=turn)
    if name in ("gives up at 20,000", "a buffer of 65,536 cells"):
        suite = [max(suite, key=size)]
    elif "99,999" in name:
        suite = [case for case in suite if case.purpose == "winding" and case.grid.costs]
    assert first_failure(bug.solver, suite)


@pytest.mark.parametrize("rule", vgd.DIAGONAL_RULES[:3])
@pytest.mark.parametrize(("straight", "diagonal"), [(6, 4), (10, 7), (24, 17), (140, 99)])
def test_a_race_turns_on_its_ratio(rule, straight, diagonal):
    grid, start, goal, _ = race(straight, diagonal, rule)
    ratio = straight / diagonal
    cheap, dear = (astar(diagonal=ratio + by)(grid, start, goal) for by in (-1e-6, 1e-6))
    lead = grid.path_cost(dear) - grid.path_cost(cheap)
    assert lead in [vgd.Composite(straight, -diagonal) * times for times in (1, 2, 4)]


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("diagonal 1.4", "always"),
        ("breadth first", "no-cut"),
        ("Manhattan", "no-squeeze"),
        ("weight 1.5", "never"),
        ("no improving, ties last", "always"),
        ("stops at sight, costs", "always"),
        ("rule always", "no-cut"),
        ("reads rows[x][y]", "never"),
        ("negative index", "always"),
        ("no path raises", "always"),
        ("costs: left", "always"),
        ("None by chance", "always"),
        ("depth first", "no-cut"),
        ("meets too soon", "no-cut"),
        ("squared, relinking", "always"),
    ],
)
def test_the_cause_is_the_bug_or_none_is_named(only, name, rule):
    only(lambda case: case.size < (100 if case.is_corridors else 40), every=2)
    bug = BUGS[name]
    report = vgd.grade(bug.solver, rule, costs=bug.costs, timeout=None)
    assert outcome(bug, report) == ("named" if bug.words else "unnamed"), str(report)


def test_a_rounded_root_does_not_hide_a_manhattan_estimate(only):
    only(lambda case: case.size < 100 or (case.purpose == "race" and case.grid.width > 90))
    report = vgd.grade(astar(diagonal=1.41421, estimate=manhattan), timeout=None)
    assert "about 1.4142" in str(report) and "Manhattan" in str(report)


def test_a_tie_breaker_is_not_taken_for_the_cost_of_a_diagonal(only, monkeypatch):
    only(lambda case: case.size < (100 if case.is_corridors else 5), every=2)
    monkeypatch.setattr(suspects, "_WEIGHTS", suspects._WEIGHTS[::6])
    report = vgd.grade(BUGS["a cross product for ties"].solver, timeout=None)
    assert report.failed and not report.causes


def test_swapped_coordinates_are_remarked_on_beside_another_bug(only, monkeypatch):
    def swapped(grid, start, goal):
        mirrored = vgd.Grid(list(zip(*grid.rows(), strict=True)))
        return astar(diagonal=1)(mirrored, start, goal)

    only(lambda case: case.size < 20, every=3)
    monkeypatch.setattr("vgdcore.grading.diagnosis.explaining._FOR_MODELS", 0)
    report = vgd.grade(swapped)
    assert "swapped" in report.causes[0]


def test_one_crash_is_shown_once(only):
    only(small, every=5)
    report = vgd.grade(lambda grid, start, goal: start != goal and grid.width / 0, timeout=None)
    assert [failure.symptom for failure in report.failures].count("crash") == 1


def test_state_kept_between_calls_is_named(only):
    only(lambda case: case.size < 10)
    assert "between calls" in vgd.grade(remembering()).failures[0].cause


def test_a_failure_is_small_and_can_be_pasted_and_opened(only, monkeypatch):
    monkeypatch.setattr("vgdcore.grading.diagnosis.shrinking._BUDGET", 400)
    only(lambda case: 30 < case.size < 40)
    solver = BUGS["breadth first"].solver
    failure = vgd.grade(solver).failures[0]
    assert len(failure.maze.grid.cells) <= 8
    assert vgd.from_link(failure.link).grid == failure.maze.grid
    exec(failure.test, {"vgd": vgd, "solve": plain})
    with pytest.raises(AssertionError):
        exec(failure.test, {"vgd": vgd, "solve": solver})


def test_a_failed_assertion_names_the_cause(only):
    only(lambda case: case.size < 10)
    with pytest.raises(AssertionError, match="It goes wrong when the start is the goal"):
        assert vgd.grade(unless(is_there, lambda: None))


def test_a_length_alone_shows_a_rounded_root(only):
    only(lambda case: case.purpose == "race" and case.size < 300)

    def solve(*query):
        length = vgd.shortest_path(*query).length
        return None if length is None else length.a + length.b * 1.4142

    assert not vgd.grade(solve, timeout=None)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("-1\n", None),
        ("No path found.", None),
        ("\n", []),
        ("2\n0 0\n1 1\n", [(0, 0), (1, 1)]),
        ("1.414\n0 0\n1 1\n", [(0, 0), (1, 1)]),
        ("RD", [(0, 0), (1, 0), (1, 1)]),
    ],
)
def test_what_an_answer_says(text, answer):
    assert response_of(text, (0, 0)) == answer


@pytest.mark.parametrize(
    ("given", "is_right"),
    [(8**0.5, True), ("Length: 2.83", True), ("2√2", True), ("2.82", False), (3, False)],
)
def test_a_length_is_right_to_its_last_digit(given, is_right):
    length = response_of(given, (0, 0))
    assert isinstance(length, GivenLength)
    assert length.admits(2_828_427_124_746_190) == is_right


def test_bad_input():
    for arguments in ({"solver": "astar"}, {"diagonals": "some"}, {"timeout": 0}):
        with pytest.raises(vgd.OptionError):
            vgd.grade(**{"solver": plain} | arguments)


def test_importing_the_package_does_not_load_the_grader():
    program = "import sys, vgdcore; print([m for m in sys.modules if 'grading.' in m])"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
