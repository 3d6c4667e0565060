from functools import cache
from pathlib import Path

import pytest

import vgdcore as vgd
from vgdcore.grading import procedure
from vgdcore.grading.assignment import Assignment
from vgdcore.grading.calling.discovery import pathfinder_in
from vgdcore.grading.calling.limits import guarded, limited
from vgdcore.grading.calling.overrides import Overrides
from vgdcore.messages.jobs import finish

solved_once = cache(vgd.shortest_path)


@cache
def whole_suite(rule, costs, seed, suite=procedure.suite):
    return finish(suite(rule, costs, seed))


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    """The same mazes come in many tests, and few tests need them shrunk to the last cell."""
    monkeypatch.setattr("vgdcore.grading.suite.case._last_solved", solved_once)
    monkeypatch.setattr("vgdcore.grading.diagnosis.shrinking._BUDGET", 40)
    monkeypatch.setattr("vgdcore.grading.calling.limits._SECONDS_BETWEEN_LOOKS", 0.01)


@pytest.fixture
def cases():
    return lambda rule, costs=False: whole_suite(rule, costs, 0)


@pytest.fixture
def only(monkeypatch):
    """Grade on part of the suite, to save time."""

    def restrict(is_kept, every=1):
        def suite(*terms):
            yield from ()
            return [case for case in whole_suite(*terms) if is_kept(case)][::every]

        monkeypatch.setattr(procedure, "suite", suite)

    return restrict


@pytest.fixture
def unhosted(monkeypatch):
    """The command grades files in this process, for tests of what it writes."""

    def opened(file, overrides, assignment):
        text = Path(file).read_text(encoding="utf-8")
        solver = pathfinder_in(text, file, overrides, costs=assignment.costs, limiter=guarded)
        solver.close = lambda: None
        return solver

    monkeypatch.setattr("vgdcore.cli.grade.entrants.HostedPathfinder", opened)


@pytest.fixture
def grade_code(only):
    """Grade a file's text in this process, by default on a few small mazes."""
    only(lambda case: case.size < 30, every=7)

    def grade(code, name="solver.py", overrides=None, **assignment):
        # A thread for each maze is only worth its time if the solver is to hang.
        limiter = limited if "timeout" in assignment else guarded
        assignment = Assignment(**assignment)
        given = Overrides(**overrides or {})
        terms = {"costs": assignment.costs, "seconds": assignment.timeout}
        solver = pathfinder_in(code, name, given, limiter=limiter, **terms)
        return finish(procedure.graded(solver, assignment))

    return grade
