"""The user's code in the browser's storage, and what stands there at first."""

from __future__ import annotations

from app.storage.vault import CODE_KEY, Vault

STARTER = """\
from heapq import heappop, heappush
from math import dist

# A*, with one bug. A cell is (x, y).
def solve(grid, start, goal):
    cost, parent = {start: 0}, {}
    queue = [(0, start)]
    while queue:
        _, cell = heappop(queue)
        if cell == goal:
            path = [goal]
            while path[-1] != start:
                path.append(parent[path[-1]])
            return path[::-1]
        for after in grid.neighbours(cell):
            step = dist(cell, after) * grid.cost(after)
            if after not in cost:
                cost[after] = cost[cell] + step
                parent[after] = cell
                guess = cost[after] + dist(after, goal)
                heappush(queue, (guess, after))
    return None
"""


def saved_code(vault: Vault) -> str | None:
    match vault.entries.get(CODE_KEY):
        case _, {"version": 1, "code": str(code)}:
            return code
    return None


def save_code(vault: Vault, code: str) -> None:
    vault.write(CODE_KEY, {"version": 1, "code": code})
