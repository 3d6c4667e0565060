"""What is seen of a solver as it runs, in the places where people keep their numbers."""

from vgdcore.grading.calling.discovery import pathfinder_in
from vgdcore.grading.calling.limits import guarded
from vgdcore.grading.calling.observing import sums_of
from vgdcore.grading.calling.overrides import Overrides
from vgdcore.grading.diagnosis.heap_faults import stale_priority
from vgdcore.grading.suite.case import drawn_case, turned

SEARCH = """
import heapq, math

def distance(a, b):
    return math.dist(a, b)

class Finder:
    def find(self, maze, {ends}):
        {begin}
        self.cost, queue = {{start: 0}}, [(0, start, [start])]
        while queue:
            _, cell, path = heapq.heappop(queue)
            if cell == goal:
                return path
            for dy, dx in {steps}:
                near = y, x = cell[0] + dy, cell[1] + dx
                if 0 <= y < len(maze) and 0 <= x < {width} and maze[y][x] == 0:
                    if (cost := self.cost[cell] + 1) < self.cost.get(near, math.inf):
                        is_new = near not in self.cost
                        self.cost[near] = cost
                        if is_new:
                            heapq.heappush(queue, (cost + {estimate}, near, path + [near]))
"""
FOUR = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def finder(**parts):
    return pathfinder_in(SEARCH.format(**parts), "finder.py", Overrides(), limiter=guarded)


def test_a_stale_priority_is_seen_in_an_objects_own_table():
    manhattan = "abs(y - goal[0]) + abs(x - goal[1])"
    solver = finder(
        ends="start, goal", begin="", steps=FOUR, estimate=manhattan, width="len(maze[0])"
    )
    cases = (turned(drawn_case("...../...#E/S....", "never"), turn) for turn in range(8))
    lines = {clue.line.text for case in cases for clue in stale_priority(solver, case)}
    assert {line.strip() for line in lines} == {"self.cost[near] = cost"}


def test_a_distance_in_its_estimate_is_not_taken_for_the_cost_of_a_diagonal():
    corners = "start, goal = (0, 0), (len(maze) - 1, len(maze) - 1)"
    eight = [*FOUR, (1, 1), (1, -1), (-1, 1), (-1, -1)]
    solver = finder(
        ends="", begin=corners, steps=eight, estimate="distance(near, goal)", width="len(maze)"
    )
    assert sums_of(solver, "always").price is None
