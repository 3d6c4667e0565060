"""The bugs that few random mazes show are caught by the built ones, which no seed changes."""

import itertools
import math
import os
import random
from functools import partial

import pytest

import vgdcore as vgd
from tests.grading.collection import BUGS as BUGGY
from tests.grading.searches import STEPS, from_both_ends, length_of, manhattan, octile

A_STAR = """
import heapq, math
class Node:
    def __init__(self, cell):
        self.cell, self.g, self.f = cell, math.inf, 0
    def __lt__(self, other):
        return self.f < other.f
def estimate(cell, goal):
    dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return {estimate}
def astar(maze, start, goal):
    def is_free(y, x):
        return 0 <= y < len(maze) and 0 <= x < len(maze[0]) and not maze[y][x]
    nodes, costs, parents, closed = {{start: Node(start)}}, {{start: 0}}, {{}}, set()
    heap = [({key}, start)]
    while heap:
        r, c = here = heapq.heappop(heap)[1]
        if here == goal:
            path = [goal]
            while path[-1] != start:
                path.append(parents[path[-1]])
            return path
        closed.add(here)
        for dy, dx in {steps}:
            cell = r + dy, c + dx
            if cell in closed or not is_free(*cell) or not ({corners}):
                continue
            cost, is_new = costs[here] + math.hypot(dx, dy), cell not in costs
            if is_new or ({improves} and cost < costs[cell]):
                costs[cell] = cost
                parents[cell] = here
                node = nodes.setdefault(cell, Node(cell))
                node.f = cost + estimate(cell, goal), {tie}
                if is_new or {pushes}:
                    heapq.heappush(heap, ({pushed}, cell))
"""
CORNERS = {
    "always": "True",
    "no-squeeze": "is_free(r + dy, c) or is_free(r, c + dx)",
    "no-cut": "is_free(r + dy, c) and is_free(r, c + dx)",
    "never": "not (dx and dy)",
}
RIGHT = {"improves": True, "pushes": True, "key": 0, "pushed": "node.f", "tie": 0}
IN_THE_HEAP = {"key": "nodes[start]", "pushed": "node"}
BUGS = {
    "ignores a better one": {"improves": False},
    "old priority": {"pushes": False},
    "heap is out of order": {**IN_THE_HEAP, "pushes": False},
    "a cost is changed inside it": IN_THE_HEAP,
    "Manhattan": {"estimate": "dx + dy"},
}


def a_star(rule, changes, seed=0):
    steps = [step for step in itertools.product((-1, 0, 1), repeat=2) if any(step)]
    random.Random(seed).shuffle(steps)
    fair = ["math.hypot(dx, dy)", "max(dx, dy) + (2**0.5 - 1) * min(dx, dy)"][seed % 2]
    estimate = "dx + dy" if rule == "never" else fair
    usual = {"estimate": estimate, "steps": steps, "corners": CORNERS[rule], **RIGHT}
    return A_STAR.format(**usual | changes)


def versions(bug, rule, count):
    """Solvers with the bug, in other orders of neighbours and ties, and with either axis first."""
    # In four directions, a search that prefers the lower cost never finds a better route.
    ties = ["0", "cell", "-cost", "len(costs)", "-len(costs)", *["cost"] * (rule != "never")]
    for seed in range(count):
        if bug == "first contact":
            steps = random.Random(seed).sample(STEPS, 8)
            estimate = manhattan if rule == "never" else (octile, math.hypot)[seed % 2]
            tie = (lambda cell, _: cell, lambda cell, _: cell[::-1], lambda _, cost: -cost)[
                seed % 3
            ]
            yield from_both_ends(steps, estimate, tie)
        else:
            names = {}
            exec(
                a_star(rule, {"tie": ties[seed // 2 % len(ties)], **BUGS.get(bug, {})}, seed), names
            )
            yield partial(rows_first if seed % 4 < 2 else x_first, names["astar"])


def rows_first(astar, grid, start, goal):
    return astar(grid.rows(), start[::-1], goal[::-1])


def x_first(astar, grid, start, goal):
    return astar(list(zip(*grid.rows(), strict=True)), start, goal)


@pytest.mark.parametrize("rule", CORNERS)
def test_the_traps_catch_every_version_of_each(cases, rule):
    """For a longer trial, set VERSIONS."""
    traps = [
        (*case[:3], float(case.solved().length)) for case in cases(rule) if case.purpose == "trap"
    ]

    def is_caught(solve):
        for at, (*query, least) in enumerate(traps):
            if length_of(solve(*query)) > least + 1e-6:
                traps.insert(0, traps.pop(at))
                return True
        return False

    count = int(os.environ.get("VERSIONS", "12"))
    for bug in [*BUGS, "first contact"]:
        if (bug, rule) != ("Manhattan", "never"):
            assert sum(map(is_caught, versions(bug, rule, count))) == count, bug
    assert not any(map(is_caught, versions("none", rule, 1)))


@pytest.mark.parametrize(
    ("bug", "line"),
    [
        ("old priority", "costs[cell] = cost"),
        ("heap is out of order", "r, c = here = heapq.heappop(heap)[1]"),
        ("Manhattan", "return dx + dy"),
    ],
)
def test_the_line_is_shown(grade_code, only, bug, line):
    only(lambda case: case.purpose == "trap", every=4)
    report = grade_code(a_star("no-cut", BUGS[bug]))
    assert bug in report.causes[0]
    assert [clue.line.text for clue in report.clues] == [line]


def test_two_bugs_do_not_hide_each_other(grade_code):
    code = a_star("always", {"estimate": "dx * dx + dy * dy"}) + "    return parents[goal]\n"
    report = grade_code(code)
    assert report.causes == (
        "Its estimate overshoots, as a squared distance does.",
        "It crashes when there is no path.",
    )
    assert [clue.line.text[:10] for clue in report.clues] == ["return dx ", "return par"]


def test_a_loop_that_never_ends_does_not_hide_the_estimate(grade_code, only):
    only(lambda case: case.size == 4 or (case.size, case.purpose) == (307, "field"))
    code = a_star("never", {"estimate": "dx * dx + dy * dy"})
    code = code.replace(
        "        closed.add(here)\n",
        "        while len(closed) > 20: pass\n        closed.add(here)\n",
    )
    causes = " ".join(grade_code(code, timeout=0.02).causes)
    assert "never ends" in causes and "squared" in causes


def test_an_estimate_without_abs_has_its_line(grade_code, only):
    only(lambda case: case.purpose == "trap", every=3)
    code = a_star("never", {"estimate": "3 * (goal[0] - cell[0]) + dy"})
    report = grade_code(code.replace("estimate(", "heuristic("))
    assert report.clues[0].line.text.startswith("return 3 *"), str(report)


def test_an_estimate_that_overshoots_does_not_hide_greed(grade_code, only):
    only(lambda case: case.purpose == "trap", every=9)
    fair, greedy = (
        grade_code(a_star("always", {"estimate": "dx + dy", "pushed": pushed})).causes[0]
        for pushed in ("node.f", "estimate(cell, goal)")
    )
    assert "greedy" in greedy and "Manhattan" in fair and "greedy" not in fair


def test_a_search_that_no_model_matches_is_known_by_a_lure(grade_code, only, monkeypatch):
    only(lambda case: case.size < 20, every=3)
    monkeypatch.setattr("vgdcore.grading.diagnosis.explaining._FOR_MODELS", 0)
    greedy = a_star("never", {"pushed": "estimate(cell, goal)"})
    assert "greedy" in grade_code(greedy).causes[0]
    assert "overshoots" not in str(vgd.grade(BUGGY["length in cells"].solver).causes)


def test_an_estimate_of_nothing_shows_in_its_work(grade_code):
    assert "no estimate" in grade_code(a_star("always", {"estimate": 0})).work
    assert "no estimate" not in grade_code(a_star("always", {})).work
