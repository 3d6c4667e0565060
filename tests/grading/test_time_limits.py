import queue
import time

import pytest

import vgdcore as vgd
from tests.grading.collection import plain
from tests.grading.searches import length_of
from vgdcore.grading.calling.limits import Allowance, by_tracing, in_thread
from vgdcore.grading.calling.responses import is_hang


def loop(*_):
    while True:
        pass


@pytest.mark.parametrize("forever", [lambda *_: queue.Queue().get(), loop])
def test_a_solver_that_never_returns_is_reported(forever):
    report = vgd.grade(forever, timeout=0.02)
    assert (report.tried, report.failures[0].symptom) == (2, "hang")


def test_a_limit_is_on_cpu_time():
    allowance = Allowance(cpu=0.05, idle=60)
    assert in_thread(lambda: time.sleep(0.2) or "done", allowance) == "done"
    assert is_hang(in_thread(loop, allowance))
    assert is_hang(by_tracing(loop, allowance))


def test_a_pause_does_not_excuse_a_loop_on_larger_mazes(only):
    only(lambda case: case.size < 3 or (case.purpose == "field" and case.size < 2000))
    pauses = [0.1]

    def solve(grid, start, goal):
        if pauses:
            time.sleep(pauses.pop())
        return (loop if grid.cells.count(0) > 250 else plain)(grid, start, goal)

    report = vgd.grade(solve, timeout=0.1)
    assert [failure.symptom for failure in report.failures] == ["hang"]
    assert "only on" in report.causes[0]


def test_what_is_skipped_is_in_the_first_line(only):
    only(lambda case: case.size < 3 or case.size > 50_000)
    report = vgd.grade(plain)
    assert report and report.skipped
    assert "skipped for time. Costs were not tested." in str(report).splitlines()[0]


def test_the_search_for_a_cause_ends(only, monkeypatch):
    only(lambda case: case.size < 3 or (case.purpose == "winding" and case.size < 1500))
    monkeypatch.setattr("vgdcore.grading.examiner.TIMEOUT", 0)

    def solve(*query):
        return (path := plain(*query)) and length_of(path) % 256

    began = time.process_time()
    report = vgd.grade(solve, timeout=1)
    assert "only on long paths" in report.causes[0]
    assert time.process_time() - began < 3


def test_a_solver_gets_its_own_copy_of_the_maze(only):
    only(lambda case: case.size < 10, every=3)

    def solve(maze, start, goal):
        path = plain(vgd.Grid(maze, "never"), start, goal)
        maze[start[1]][start[0]] = 1
        return path

    assert vgd.grade(solve)
