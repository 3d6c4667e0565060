"""A search with flaws that can be switched on, to see whether it would answer as a solver did."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import count, pairwise
from math import isqrt
from random import Random
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from vgdcore.cells.moves import DIRECTIONS, allows_diagonal
from vgdcore.grading.attempts import Attempt
from vgdcore.grading.calling.responses import ROOT_TWO, UNIT, Breakdown, GivenLength
from vgdcore.grid import DIAGONAL_RULES, Cell, Grid

# Below any real difference between two priorities, and above the rounding in them.
_NUDGE = UNIT // 10**8
# For a search that keeps its first routes, and so is the most at the mercy of ties.
_LARGEST_REPLAYED, _MORE_ORDERS = 80, 24

_StepsFrom: TypeAlias = Callable[[Cell], list[tuple[Cell, bool, int, int]]]
# Ranks a cell as it is queued, by its turn, its cost so far, its parent and itself.
_Tie: TypeAlias = Callable[[int, int, Cell, Cell], float]
_STEPS_BY_ATTEMPT: WeakKeyDictionary[Attempt, dict[object, _StepsFrom]] = WeakKeyDictionary()

# By the larger and the smaller of |dx| and |dy|, and the price of a diagonal step.
ESTIMATES: dict[str, Callable[[int, int, int], int]] = {
    "none": lambda far, near, price: 0,
    "chebyshev": lambda far, near, price: far * UNIT,
    "euclidean": lambda far, near, price: isqrt((far * far + near * near) * UNIT * UNIT),
    "octile": lambda far, near, price: (far - near) * UNIT + near * price,
    "true octile": lambda far, near, price: (far - near) * UNIT + near * ROOT_TWO,
    "octile at 1.5": lambda far, near, price: far * UNIT + near * UNIT // 2,
    "manhattan": lambda far, near, price: (far + near) * UNIT,
    "squared": lambda far, near, price: (far * far + near * near) * UNIT,
}
# By a step's length, and the costs of the cells that it leaves and enters.
CHARGES: dict[str, Callable[[int, int, int], int]] = {
    "entered": lambda length, left, entered: length * entered,
    "nothing": lambda length, left, entered: length,
    "left": lambda length, left, entered: length * left,
    "mean": lambda length, left, entered: length * (left + entered) // 2,
    "added": lambda length, left, entered: length + entered * UNIT,
    "added above 1": lambda length, left, entered: length + (entered - 1) * UNIT,
}


def _first_come(turn: int, cost: int, before: Cell, after: Cell) -> float:
    return turn


class Model(NamedTuple):
    """The defaults make Dijkstra's algorithm, with no flaw.

    `rule` may also be "beside x" or "beside y": only that neighbour of a diagonal is looked at.
    A better route to a closed cell is ignored, unless it `reopens` the cell or just `relinks` it.
    One to a queued cell is taken if it `improves`, and gets a new priority if it `requeues`.
    """

    rule: str
    unused: frozenset[Cell] = frozenset()
    price: int = ROOT_TWO
    charge: str = "entered"
    estimate: str = "none"
    weight: int = UNIT
    reopens: bool = False
    relinks: bool = False
    improves: bool = True
    requeues: bool = True
    stops_at_sight: bool = False

    def could_give(self, attempt: Attempt, orders: int) -> bool:
        """Whether one of so many orders for ties makes this search answer as in the attempt."""
        answer, path, grid = attempt.response, attempt.path, attempt.case.grid
        if isinstance(answer, Breakdown):
            return False
        if path and not self._can_walk(attempt):
            return False
        # Without improving, the excess on a larger maze turns on hundreds of ties.
        is_long = attempt.symptom in ("longer", "wrong-length") and not attempt.case.is_corridors
        is_chaotic = is_long and self._is_forgetful and attempt.case.size > _LARGEST_REPLAYED
        for found in self._paths(attempt, orders):
            if not found or not answer:
                return bool(found) == bool(path or answer)
            cost = self._cost(grid, found)
            if isinstance(answer, GivenLength):
                if answer.admits(cost):
                    return True
            elif cost == self._cost(grid, path):
                return True
            if is_chaotic and cost > self._cost(grid, attempt.shortest.path):
                return True
        return False

    @property
    def _is_forgetful(self) -> bool:
        return not (self.improves and self.requeues)

    def _paths(self, attempt: Attempt, orders: int) -> Iterator[list[Cell]]:
        """Its paths under orders for ties, of which most favour the solver's path."""
        favoured = set(attempt.path)
        yield self._search(attempt, favoured, _first_come)
        is_exact = self.estimate == "none" and not (self._is_forgetful or self.stops_at_sight)
        if self._is_forgetful and attempt.case.size <= _LARGEST_REPLAYED:
            orders += _MORE_ORDERS
        if is_exact or attempt.case.is_corridors:
            return
        dice = Random(0)
        for order in range(orders):
            yield self._search(attempt, favoured if order % 5 < 4 else set(), _habit(dice))

    def _search(self, attempt: Attempt, favoured: set[Cell], tie: _Tie) -> list[Cell]:
        _, start, goal, _ = attempt.case
        came_from = self.tree(attempt, favoured, tie)
        path = [goal] if goal in came_from else []
        while path and path[-1] != start:
            path.append(came_from[path[-1]])
        return path[::-1]

    def tree(
        self, attempt: Attempt, favoured: Container[Cell] = (), tie: _Tie = _first_come
    ) -> dict[Cell, Cell]:
        """Each cell that the search comes to, and the one before it."""
        _, start, goal, _ = attempt.case
        estimate, charge = ESTIMATES[self.estimate], CHARGES[self.charge]
        steps_from = _steps(attempt, self.rule, self.unused)
        cost_so_far, came_from, closed = {start: 0}, {start: start}, set()
        frontier, turns = [(0, 0.0, 0, start)], count()
        price, weight, (goal_x, goal_y) = self.price, self.weight, goal
        while frontier and not (self.stops_at_sight and goal in came_from):
            _, _, cost, cell = heappop(frontier)
            if cell == goal:
                break
            if cost > cost_so_far[cell] and self.requeues:
                continue
            closed.add(cell)
            cost = cost_so_far[cell]
            for after, is_diagonal, left, entered in steps_from(cell):
                total = cost + charge(price if is_diagonal else UNIT, left, entered)
                if after in cost_so_far and (
                    total >= cost_so_far[after]
                    or not self.improves
                    or (after in closed and not (self.reopens or self.relinks))
                ):
                    continue
                is_queued = after in cost_so_far and after not in closed
                cost_so_far[after], came_from[after] = total, cell
                if (self.relinks and after in closed) or (is_queued and not self.requeues):
                    continue
                dx, dy = abs(after[0] - goal_x), abs(after[1] - goal_y)
                to_go = estimate(dx, dy, price) if dx > dy else estimate(dy, dx, price)
                priority = total + to_go * weight // UNIT
                rank = tie(next(turns), total, cell, after)
                priority -= _NUDGE if after in favoured else 0
                heappush(frontier, (priority, rank, total, after))
        return came_from

    def _can_walk(self, attempt: Attempt) -> bool:
        case, path = attempt.case, attempt.path
        steps_from = _steps(attempt, self.rule, self.unused)
        return (path[0], path[-1]) == (case.start, case.goal) and all(
            any(step[0] == after for step in steps_from(before)) for before, after in pairwise(path)
        )

    def _cost(self, grid: Grid, path: list[Cell]) -> int:
        charge = CHARGES[self.charge]
        if not grid.costs:
            diagonal = sum(map(_is_diagonal, path, path[1:]))
            straight = len(path[1:]) - diagonal
            return straight * charge(UNIT, 1, 1) + diagonal * charge(self.price, 1, 1)
        return sum(
            charge(self.price if _is_diagonal(a, b) else UNIT, int(grid.cost(a)), int(grid.cost(b)))
            for a, b in pairwise(path)
        )


def _habit(dice: Random) -> _Tie:
    """A way of breaking ties. Real ones lean one way throughout, which pure chance seldom does."""
    by_turn, by_cost, by_x, by_y, by_dx, by_dy, by_chance = (
        dice.choice((-1, 0, 0, 1)) * dice.random() ** 3 for _ in range(7)
    )
    return lambda turn, cost, before, after: (
        by_turn * turn
        + by_cost * cost / UNIT
        + by_x * after[0]
        + by_y * after[1]
        + by_dx * (after[0] - before[0])
        + by_dy * (after[1] - before[1])
        + by_chance * dice.random() * 8
    )


def _is_diagonal(before: Cell, after: Cell) -> bool:
    return before[0] != after[0] and before[1] != after[1]


def _steps(attempt: Attempt, rule: str, unused: frozenset[Cell]) -> _StepsFrom:
    """For a cell, each step's end, whether it is diagonal, and the costs at both of its ends."""
    known = _STEPS_BY_ATTEMPT.setdefault(attempt, {})
    if (rule, unused) in known:
        return known[rule, unused]
    rows = [[*map(int, row), 0] for row in attempt.case.grid.cost_rows()]
    rows.append([0] * len(rows[0]))  # index -1 finds this wall too
    directions = [step for step in DIRECTIONS if step not in unused]
    grid = attempt.case.grid

    @cache
    def steps_from(cell: Cell) -> list[tuple[Cell, bool, int, int]]:
        x, y = cell
        return [
            ((x + dx, y + dy), bool(dx and dy), rows[y][x], entered)
            for dx, dy in (directions if grid.is_free(cell) else ())
            if (entered := rows[y + dy][x + dx])
            and (not (dx and dy) or _allows(rule, rows[y][x + dx] > 0, rows[y + dy][x] > 0))
        ]

    known[rule, unused] = steps_from
    return steps_from


def _allows(rule: str, beside_x: bool, beside_y: bool) -> bool:
    if rule in DIAGONAL_RULES:
        return allows_diagonal(rule, beside_x + beside_y)
    return beside_x if rule == "beside x" else beside_y
