"""Pathfinders as people write them, with a switch for each usual mistake."""

import heapq
import itertools
import math
import random
from collections import deque

ROOT = math.sqrt(2)
STEPS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
CORNERS = {
    "always": lambda beside_x, beside_y: True,
    "no-squeeze": lambda beside_x, beside_y: beside_x or beside_y,
    "no-cut": lambda beside_x, beside_y: beside_x and beside_y,
    "never": lambda beside_x, beside_y: False,
    "one corner": lambda beside_x, beside_y: beside_x,
}


def octile(dx, dy, diagonal=ROOT):
    return abs(dx - dy) + min(diagonal, 2) * min(dx, dy)


def zero(dx, dy):
    return 0


def manhattan(dx, dy):
    return dx + dy


def scaled(weight, estimate=octile):
    return lambda dx, dy: weight * estimate(dx, dy)


def on_the_grid(rows, x, y):
    return rows[y][x] if 0 <= x < len(rows[0]) and 0 <= y < len(rows) else 0


def moves(rows, cell, rule, steps=STEPS, cost_at=on_the_grid):
    x, y = cell
    for dx, dy in steps:
        if cost_at(rows, x + dx, y + dy) and (
            not (dx and dy) or CORNERS[rule](cost_at(rows, x + dx, y), cost_at(rows, x, y + dy))
        ):
            yield x + dx, y + dy


def cross_product(origin, one, other):
    (a, b), (c, d) = ((x - origin[0], y - origin[1]) for x, y in (one, other))
    return a * d - b * c


def traced(came_from, cell):
    path = []
    while cell is not None:
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]


def astar(
    *,
    diagonal=ROOT,
    estimate=None,
    rule=None,
    steps=STEPS,
    cost_at=on_the_grid,
    charge=lambda length, left, entered: length * entered,
    ties="first",
    improves=True,
    requeues=True,
    reopens=False,
    relinks=False,
    off_the_line=0,
    stops_at_sight=False,
    number=float,
    margin=0,
    most_expanded=math.inf,
    unreachable=lambda came_from, start, goal: None,
):
    estimate = estimate or (lambda dx, dy: octile(dx, dy, diagonal))

    def solve(grid, start, goal):
        rows, turns = grid.cost_rows(), itertools.count()
        dice = random.Random(1) if ties == "chance" else None
        best, came_from, closed, frontier = {start: 0}, {start: None}, set(), [(0, 0, start)]
        while frontier and len(closed) < most_expanded:
            cell = heapq.heappop(frontier)[2]
            if cell == goal:
                return traced(came_from, goal)
            if cell in closed and not reopens:
                continue
            closed.add(cell)
            cost_here = cost_at(rows, *cell)
            for after in moves(rows, cell, rule or grid.diagonals, steps, cost_at):
                if after in closed and not (reopens or relinks):
                    continue
                length = diagonal if after[0] != cell[0] and after[1] != cell[1] else 1
                total = best[cell] + charge(length, cost_here, cost_at(rows, *after))
                total, is_known = number(total), after in best
                if is_known and (not improves or total >= best[after] - margin):
                    continue
                best[after], came_from[after] = total, cell
                if stops_at_sight and after == goal:
                    return traced(came_from, goal)
                left, turn = estimate(abs(after[0] - goal[0]), abs(after[1] - goal[1])), next(turns)
                if off_the_line:
                    left += off_the_line * abs(cross_product(goal, start, after))
                tie = {"first": turn, "last": -turn, "cell": 0, "near": left}.get(ties)
                if requeues or not is_known:
                    entry = (total + left, dice.random() if tie is None else tie, after)
                    heapq.heappush(frontier, entry)
        return unreachable(came_from, start, goal)

    return solve


def flood(take):
    """Breadth first with `deque.popleft`, and depth first with `deque.pop`."""

    def solve(grid, start, goal):
        rows, came_from, frontier = grid.cost_rows(), {start: None}, deque([start])
        while frontier:
            if (cell := take(frontier)) == goal:
                return traced(came_from, goal)
            for after in moves(rows, cell, grid.diagonals):
                if after not in came_from:
                    came_from[after] = cell
                    frontier.append(after)
        return None

    return solve


def with_a_list(sort_once=False, closes_when_queued=False):
    """The tutorials' A*: an open list that is searched for its least f."""

    def solve(grid, start, goal):
        best, came_from, waiting, closed = {start: 0}, {start: None}, [start], set()

        def priority(cell):
            return best[cell] + math.dist(cell, goal)

        while waiting:
            cell = waiting[0] if sort_once else min(waiting, key=priority)
            waiting.remove(cell)
            if cell == goal:
                return traced(came_from, goal)
            closed.add(cell)
            for after in grid.neighbours(cell):
                total = best[cell] + math.dist(cell, after) * grid.cost(after)
                if after not in closed and total < best.get(after, math.inf):
                    best[after], came_from[after] = total, cell
                    if after not in waiting:
                        waiting.append(after)
                    if closes_when_queued:
                        closed.add(after)
        return None

    return solve


def from_both_ends(steps=STEPS, estimate=zero, tie=lambda cell, cost: cell):
    """It stops where the two searches first meet, which need not be on a shortest path."""

    def solve(grid, start, goal):
        rows = grid.cost_rows()
        sides = [({end: 0}, {end: None}, [(0, 0, end)], set()) for end in (start, goal)]
        for side, (x, y) in itertools.cycle(enumerate((goal, start))):
            best, came_from, frontier, closed = sides[side]
            if not frontier:
                return None
            closed.add(cell := heapq.heappop(frontier)[2])
            if cell in sides[1 - side][3]:
                return traced(sides[0][1], cell) + traced(sides[1][1], cell)[-2::-1]
            for after in moves(rows, cell, grid.diagonals, steps):
                if (total := best[cell] + math.dist(cell, after)) < best.get(after, math.inf):
                    best[after], came_from[after] = total, cell
                    left = estimate(abs(after[0] - x), abs(after[1] - y))
                    heapq.heappush(frontier, (total + left, tie(after, total), after))
        return None

    return solve


def then(solver, change):
    """The solver, with `change` made to each path that it finds."""

    def solve(grid, start, goal):
        path = solver(grid, start, goal)
        return path and change(path)

    return solve


def corners_of(path):
    def direction(a, b):
        return b[0] - a[0], b[1] - a[1]

    turns = zip(path, path[1:], path[2:], strict=False)
    return [path[0], *(b for a, b, c in turns if direction(a, b) != direction(b, c)), path[-1]]


def length_of(path):
    return sum(math.dist(a, b) for a, b in itertools.pairwise(path))
