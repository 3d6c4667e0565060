import math
import queue
import select
import socket
import time

import pytest

import vgdcore as vgd
from tests.grading.collection import plain
from tests.grading.searches import length_of
from vgdcore.grading.assignment import Assignment
from vgdcore.grading.calling.limits import Allowance, by_tracing, in_thread
from vgdcore.grading.calling.responses import TimedResponse, hang, is_hang
from vgdcore.grading.procedure import graded
from vgdcore.messages.jobs import finish


def loop(*_):
    while True:
        pass


@pytest.mark.parametrize("forever", [lambda *_: queue.Queue().get(), loop])
def test_a_solver_that_never_returns_is_reported(forever, only):
    only(lambda case: case.size < 3)
    report = vgd.grade(forever, timeout=0.02)
    assert (report.tried, report.failures[0].symptom) == (2, "hang")
    assert report.causes == ("It hangs, even on the smallest mazes.",)


def test_a_limit_is_on_cpu_time():
    allowance = Allowance(cpu=0.05, idle=60)
    assert in_thread(lambda: time.sleep(0.2) or "done", allowance) == "done"
    assert is_hang(in_thread(loop, allowance))
    assert is_hang(by_tracing(loop, allowance))


def test_code_that_gets_no_turn_for_a_while_has_not_hung():
    def starved():
        select.select([pair[0]], [], [], 0.3)
        return "done"

    pair, allowance = socket.socketpair(), Allowance(cpu=5, idle=0.05)
    with pair[0], pair[1]:
        assert in_thread(starved, allowance) == "done"
    assert is_hang(in_thread(queue.Queue().get, allowance))


class Costly:
    """A right program, or one that `hangs` on some mazes, whose CPU time is only counted."""

    convention, others = None, ()

    def __init__(self, start_up, a_cell, hangs):
        self._start_up, self._a_cell, self._hangs = start_up, a_cell, hangs
        self.seconds_elsewhere = 0

    def respond(self, case, allowance):
        cpu = math.inf if self._hangs(case) else self._start_up + self._a_cell * case.size
        self.seconds_elsewhere += min(cpu, allowance.cpu)
        if cpu > allowance.cpu:
            return TimedResponse(hang(allowance.cpu), allowance.cpu)
        is_valid = all(map(case.grid.is_free, (case.start, case.goal)))
        return TimedResponse((is_valid and case.solved().path) or None, cpu)

    def studied(self, *_):
        return None


@pytest.mark.parametrize(
    ("start_up", "a_cell", "hangs", "seconds"),
    [
        (0.015, 0.00001, lambda case: False, 5),
        (0, 0.0002, lambda case: False, 5),
        (0, 0.0002, lambda case: case.size > 1000, 15),
        (0.015, 0.0001, lambda case: case.size > 150 or not case.solved(), 15),
    ],
    ids=["a program", "slow", "slow, and hangs when large", "hangs in two ways"],
)
def test_the_whole_grading_keeps_to_its_time(only, monkeypatch, start_up, a_cell, hangs, seconds):
    only(lambda case: True)
    monkeypatch.setattr("vgdcore.grading.clock.process_time", lambda: 0)
    solver = Costly(start_up, a_cell, hangs)
    report = finish(graded(solver, Assignment("never")))
    assert (bool(report), report.mark == 100) == (seconds == 5, seconds == 5)
    assert report.skipped and solver.seconds_elsewhere < seconds - 0.5


def test_a_solver_that_slows_down_on_long_paths_has_not_hung(only):
    only(lambda case: case.size < 3 or case.purpose == "winding")
    solver = Costly(0, 0.00002, lambda case: False)
    respond = solver.respond

    def slowing(case, allowance):
        solver._a_cell = 0.00002 if case.size < 5000 else 0.0003
        return respond(case, allowance)

    solver.respond = slowing
    assert finish(graded(solver, Assignment("never")))


def test_a_program_that_is_slow_to_start_still_gets_a_cause(only):
    only(lambda case: case.size < 12)
    solver = Costly(0.3, 0, lambda case: False)
    respond = solver.respond
    solver.respond = lambda case, *rest: respond(
        case._replace(grid=case.grid.with_diagonals("never")), *rest
    )
    report = finish(graded(solver, Assignment()))
    assert solver.seconds_elsewhere > 15 and "no diagonal steps" in report.causes[0]


def test_a_pause_does_not_excuse_a_loop_on_larger_mazes(only):
    only(lambda case: case.size < 3 or (case.purpose in ("field", "40×40") and case.size < 2000))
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
    only(lambda case: case.size < 3 or (case.purpose == "winding" and case.size < 300))
    monkeypatch.setattr("vgdcore.grading.diagnosis.explaining._FOR_MODELS", 0.2)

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
