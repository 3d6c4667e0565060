"""Right solvers, and buggy ones with the words that their cause must have.

`python -m tests.grading.collection` grades them all under every rule, and counts the causes.
"""

import math
import random
import struct
import sys
from collections import Counter, deque
from itertools import pairwise
from typing import NamedTuple

import vgdcore as vgd
from tests.grading.searches import (
    STEPS,
    astar,
    corners_of,
    flood,
    from_both_ends,
    length_of,
    manhattan,
    octile,
    on_the_grid,
    scaled,
    then,
    with_a_list,
    zero,
)

ALL = vgd.DIAGONAL_RULES
DIAGONAL = ALL[:3]
plain = astar()


class Bug(NamedTuple):
    """`words` is None where the grader has no name for the bug, and so must give none."""

    solver: object
    words: str | None
    rules: tuple = DIAGONAL
    costs: bool = False


def single_precision(value):
    return struct.unpack("f", struct.pack("f", value))[0]


def as_row_and_column(grid, start, goal):
    mirrored = vgd.Grid.from_costs(zip(*grid.cost_rows(), strict=True), grid.diagonals)
    return plain(mirrored, start, goal)


def wraps_round(rows, x, y):
    return rows[y][x] if -len(rows[0]) <= x < len(rows[0]) and -len(rows) <= y < len(rows) else 0


def runs_into_the_next_row(rows, x, y):
    row, column = divmod(y * len(rows[0]) + x, len(rows[0]))
    return on_the_grid(rows, column, row) if -3 < x < len(rows[0]) + 3 else 0


def within(is_inside):
    return lambda rows, x, y: rows[y][x] if is_inside(x, y, len(rows[0]), len(rows)) else 0


def unless(is_special, answer, solver=plain):
    def solve(grid, start, goal):
        return answer() if is_special(grid, start, goal) else solver(grid, start, goal)

    return solve


def is_there(grid, start, goal):
    return start == goal


def recursive(grid, start, goal):
    def rebuilt(path, count):
        return [*rebuilt(path, count - 1), path[count - 1]] if count else []

    path = plain(grid, start, goal)
    return path and rebuilt(path, len(path))


def remembering():
    earlier = []

    def solve(grid, start, goal):
        if path := plain(grid, start, goal):
            earlier.extend(path)
            del earlier[:-50]
        return path and list(earlier)

    return solve


def now_and_then(wrong):
    dice = random.Random(0)
    return lambda *query: (wrong if dice.random() < 0.04 else plain)(*query)


def caching_by_ends():
    known = {}
    return lambda grid, start, goal: known.setdefault((start, goal), plain(grid, start, goal))


def inverted(grid, start, goal):
    return plain(vgd.Grid.from_costs(grid.rows(), grid.diagonals), start, goal)


def nearest(came_from, start, goal):
    return plain_path(came_from, min(came_from, key=lambda cell: math.dist(cell, goal)))


def plain_path(came_from, cell):
    return [] if cell is None else [*plain_path(came_from, came_from[cell]), cell]


RIGHT = {
    **{f"ties: {ties}": astar(ties=ties) for ties in ("first", "last", "cell", "near", "chance")},
    "Dijkstra": astar(estimate=zero),
    "Euclid": astar(estimate=math.hypot, reopens=True),
    "Chebyshev": astar(estimate=max, steps=STEPS[::-1]),
    "a margin for floats": astar(margin=1e-9),
    "√2 to eight places": astar(diagonal=1.41421356),
    "a tiny tie-breaker": astar(estimate=scaled(1 + 1e-10)),
    "an open list": with_a_list(),
    "waypoints": then(plain, corners_of),
    "no start": then(plain, lambda path: path[1:]),
    "backwards": then(plain, lambda path: path[::-1]),
    "a generator of lists": then(plain, lambda path: (list(cell) for cell in path)),
    "an empty list for no path": astar(unreachable=lambda *_: []),
    "a route": vgd.shortest_path,
    "an exact length": lambda *query: vgd.shortest_path(*query).length,
}

OVER, QUEUED, SIGHT = "overshoots", "queued cell", "first sees the goal"
BUGS = {
    **{
        f"diagonal {price}": Bug(astar(diagonal=price), f"about {price},")
        for price in (1.3, 1.4, 1.41, 1.414, 1.4142, 1.415, 1.42, 1.5, 1.7)
    },
    "diagonal 1": Bug(astar(diagonal=1), "costs it 1,"),
    "diagonal 2": Bug(astar(diagonal=2), "2"),
    "diagonal 1.4, Dijkstra": Bug(astar(diagonal=1.4, estimate=zero, ties="last"), "1.4,"),
    "diagonal 1.4, Euclid": Bug(astar(diagonal=1.4, estimate=math.hypot), "1.4,"),
    "diagonal 1, Manhattan": Bug(astar(diagonal=1, estimate=manhattan), OVER),
    "diagonal 1, squared": Bug(astar(diagonal=1, estimate=lambda x, y: x * x + y * y), "squared"),
    "whole-number distances": Bug(astar(number=int, estimate=zero), "costs it 1,"),
    "distances to two places": Bug(astar(number=lambda g: round(g, 2), estimate=zero), "1.41,"),
    "breadth first": Bug(flood(deque.popleft), "costs it 1,"),
    "depth first": Bug(flood(deque.pop), "depth-first", ALL),
    **{
        f"weight {weight}": Bug(astar(estimate=scaled(weight), ties=ties), OVER, ALL)
        for weight, ties in ((1.001, "first"), (1.01, "cell"), (1.07, "last"), (1.5, "near"))
    },
    "weight 1.0001": Bug(astar(estimate=scaled(1.0001)), OVER),
    "weight 2, reopening": Bug(astar(estimate=scaled(2, math.hypot), reopens=True), OVER, ALL),
    "weight 1.2, Manhattan": Bug(astar(estimate=scaled(1.2, manhattan)), OVER, ALL),
    "estimate times 10": Bug(astar(estimate=scaled(10, manhattan)), OVER, ALL),
    "greedy": Bug(astar(estimate=scaled(1e6, math.hypot), improves=False), OVER, ALL),
    "Manhattan": Bug(astar(estimate=manhattan), "Manhattan"),
    "Manhattan, reopening": Bug(astar(estimate=manhattan, reopens=True, ties="cell"), "Manhattan"),
    "squared": Bug(astar(estimate=lambda dx, dy: dx * dx + dy * dy), "squared", ALL),
    "squared, relinking": Bug(astar(estimate=lambda x, y: x * x + y * y, relinks=True), "squared"),
    "a cross product for ties": Bug(astar(off_the_line=0.001), None),
    "octile at 1.5": Bug(astar(estimate=lambda dx, dy: octile(dx, dy, 1.5)), OVER),
    "octile at 1.42": Bug(astar(estimate=lambda dx, dy: octile(dx, dy, 1.42)), OVER),
    "estimate rounded up": Bug(astar(estimate=lambda *d: math.ceil(math.hypot(*d))), OVER),
    "octile, min for max": Bug(astar(estimate=lambda *d: min(d) + 1.414 * max(d)), OVER, ALL),
    **{
        f"no improving, ties {ties}": Bug(astar(improves=False, ties=ties), QUEUED)
        for ties in ("first", "last", "cell", "near", "chance")
    },
    "no improving, Dijkstra": Bug(astar(improves=False, estimate=zero), QUEUED),
    "no improving, Manhattan": Bug(
        astar(improves=False, estimate=manhattan, ties="last"), QUEUED, ("never",)
    ),
    "no improving, four ways": Bug(
        astar(improves=False, estimate=manhattan, ties="cell"), QUEUED, ("never",)
    ),
    "closed when queued": Bug(with_a_list(closes_when_queued=True), QUEUED),
    "not queued again": Bug(astar(requeues=False), "old priority"),
    "not queued again, Dijkstra": Bug(
        astar(requeues=False, estimate=zero), "old priority", costs=True
    ),
    "never sorted": Bug(with_a_list(sort_once=True), None),
    "a margin of 0.1": Bug(astar(margin=0.1, estimate=zero), None),
    "stops at sight": Bug(astar(stops_at_sight=True, estimate=zero), SIGHT),
    "stops at sight, Chebyshev": Bug(astar(stops_at_sight=True, estimate=max), SIGHT),
    "stops at sight, costs": Bug(astar(stops_at_sight=True), SIGHT, costs=True),
    "meets too soon": Bug(from_both_ends(), "both ends"),
    **{
        f"rule {rule}": Bug(astar(rule=rule), f"“{rule}”", tuple(r for r in ALL if r != rule))
        for rule in ALL
    },
    "one corner": Bug(astar(rule="one corner"), "one of the two corners"),
    "cuts corners at 1.4": Bug(astar(rule="always", diagonal=1.4), "“always”", ALL[1:3]),
    "a direction missing": Bug(astar(steps=STEPS[:2] + STEPS[3:]), "(+1, -1)"),
    "right and down only": Bug(astar(steps=[(1, 0), (0, 1), (1, 1)]), "(-1, 0)", ALL),
    "answers (y, x)": Bug(then(plain, lambda path: [(y, x) for x, y in path]), "swapped", ALL),
    "reads rows[x][y]": Bug(as_row_and_column, "swapped", ALL),
    "indexes rows[x][y]": Bug(
        astar(
            cost_at=lambda rows, x, y: (
                on_the_grid(rows, x, y) * 0
                + (rows[x][y] if 0 <= x < len(rows[0]) and 0 <= y < len(rows) else 0)
            )
        ),
        "swapped",
        ALL,
    ),
    "width for height": Bug(
        astar(cost_at=within(lambda x, y, w, h: 0 <= x < h and 0 <= y < w)), "width and", ALL
    ),
    "counts from 1": Bug(then(plain, lambda p: [(x + 1, y + 1) for x, y in p]), "from 1", ALL),
    "walls inverted": Bug(inverted, "walls for free", ALL),
    "negative index": Bug(astar(cost_at=wraps_round), "off the edge", ALL),
    "into the next row": Bug(astar(cost_at=runs_into_the_next_row), "off the edge", ALL),
    "index past the end": Bug(
        astar(cost_at=within(lambda x, y, w, h: 0 <= x <= w and 0 <= y <= h)), "edge", ALL
    ),
    "skips row 0": Bug(
        astar(cost_at=within(lambda x, y, w, h: 0 <= x < w and 0 < y < h)), "edge", ALL
    ),
    "skips the last column": Bug(
        astar(cost_at=within(lambda x, y, w, h: 0 <= x < w - 1 and 0 <= y < h)), "edge", ALL
    ),
    "no goal": Bug(then(plain, lambda path: path[:-1]), "leaves the goal out", ALL),
    "None when already there": Bug(unless(is_there, lambda: None), "start is the goal", ALL),
    "empty when already there": Bug(unless(is_there, list), "start is the goal", ALL),
    "raises when already there": Bug(unless(is_there, lambda: 1 / 0), "start is the goal", ALL),
    "1.5, and None when there": Bug(unless(is_there, lambda: None, astar(diagonal=1.5)), "1.5"),
    "no path raises": Bug(astar(unreachable=lambda seen, _, goal: seen[goal]), "no path", ALL),
    "no path gives the goal": Bug(astar(unreachable=lambda *ends: [ends[2]]), "no path", ALL),
    "no path gives the nearest": Bug(astar(unreachable=nearest), "no path", ALL),
    "recursive": Bug(recursive, "recurses", ALL),
    "gives up at 1,000": Bug(astar(most_expanded=1000), "only on", ALL),
    "gives up at 20,000": Bug(astar(most_expanded=20_000), "only on", ALL),
    "a buffer of 256 cells": Bug(then(plain, lambda path: path[:256]), "256 or more steps", ALL),
    "a buffer of 65,536 cells": Bug(then(plain, lambda path: path[:65536]), "long paths", ALL),
    "sides of 100": Bug(
        unless(lambda grid, *_: max(grid.width, grid.height) > 100, lambda: [][0]), "101", ALL
    ),
    "distances in a byte": Bug(astar(number=lambda g: g % 256, estimate=zero), None, ALL),
    "single precision": Bug(
        astar(number=single_precision, diagonal=single_precision(2**0.5)), None
    ),
    "a shared list": Bug(remembering(), "between calls", ALL),
    "None by chance": Bug(now_and_then(lambda *query: None), None, ALL),
    "a cache without the grid": Bug(caching_by_ends(), None, ALL),
    "length at 1.41": Bug(
        lambda *query: (
            (p := astar(diagonal=1.41)(*query))
            and sum(1.41 if a[0] != b[0] and a[1] != b[1] else 1 for a, b in pairwise(p))
        ),
        "1.41,",
    ),
    "length of breadth first": Bug(then(flood(deque.popleft), lambda p: len(p) - 1), "it 1,"),
    "length, Manhattan": Bug(then(astar(estimate=manhattan), length_of), "Manhattan"),
    "length in cells": Bug(then(plain, len), None, ALL),
    **{
        f"costs: {name}": Bug(astar(charge=charge), words, rules, costs=True)
        for name, words, rules, charge in (
            ("ignored", "ignores the cells' costs", ALL, lambda step, left, entered: step),
            ("left", "leaves", DIAGONAL, lambda step, left, entered: step * left),
            ("mean", "mean", DIAGONAL, lambda step, left, entered: step * (left + entered) / 2),
            ("added", "adds", DIAGONAL, lambda step, left, entered: step + entered),
            ("squared", None, ALL, lambda step, left, entered: step * entered**2),
            ("capped", None, ALL, lambda step, left, entered: step * min(entered, 127)),
        )
    },
    "costs: 99,999 for infinity": Bug(
        unless(lambda *query: (vgd.shortest_path(*query).length or 0) > 99_999, lambda: None),
        "only on",
        ALL,
        costs=True,
    ),
    "costs: diagonal 1.41": Bug(astar(diagonal=1.41), "1.41,", costs=True),
    "costs: no improving": Bug(astar(improves=False), QUEUED, ALL, costs=True),
}


def outcome(bug, report):
    """ "missed", "unnamed", "named" or "misnamed"."""
    if report:
        return "missed"
    if not report.causes:
        return "unnamed"
    return "named" if bug.words and bug.words in " ".join(report.causes) else "misnamed"


def main(names):
    counts = Counter()
    for name, bug in BUGS.items():
        for rule in bug.rules if not names or any(part in name for part in names) else ():
            report = vgd.grade(bug.solver, rule, costs=bug.costs)
            counts[outcome(bug, report)] += 1
            print(f"{outcome(bug, report):9} {name}, {rule}: {report!r}", flush=True)
    for name, solver in RIGHT.items() if not names else ():
        for rule in ALL:
            counts["right, passed" if vgd.grade(solver, rule) else f"FAILED {name}"] += 1
    print(dict(counts))


if __name__ == "__main__":
    main(sys.argv[1:])
