"""What a step is: which are legal, and what each costs. Everything else derives from this.

A straight step has length 1 and a diagonal one √2. It costs its length times the cost of the cell
that it enters. Whether a diagonal step is legal depends on the two cells beside it.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import compress, pairwise

from vgdcore.composite import ONE, SQRT2, Composite, Rational

# As (dx, dy). Diagonal 4 + i lies between the straight directions i and i + 1.
DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
EAST, SOUTH, WEST, NORTH, SOUTH_EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST = range(8)

_OPEN_SIDES_NEEDED = {"always": 0, "no-squeeze": 1, "no-cut": 2, "never": 3}
DIAGONAL_RULES = tuple(_OPEN_SIDES_NEEDED)


def allows_diagonal(rule: str, open_sides: int) -> bool:
    """Whether a diagonal step is legal when 0, 1 or 2 of the cells beside it are open."""
    return open_sides >= _OPEN_SIDES_NEEDED[rule]


@cache
def legal_moves(rule: str) -> bytes:
    """For each mask of free neighbours, the mask of the legal steps. Bit i is DIRECTIONS[i]."""
    diagonals = [
        sum(
            1 << 4 + i
            for i in range(4)
            if allows_diagonal(rule, (sides >> i & 1) + (sides >> (i + 1) % 4 & 1))
        )
        for sides in range(16)
    ]
    return bytes([free & (diagonals[free & 15] | 15) for free in range(256)])


def step_length(dx: int, dy: int) -> Composite:
    return SQRT2 if dx and dy else ONE


def total_cost(is_diagonal: bytes, entered: Sequence[Rational] | None = None) -> Composite:
    """The sum of some steps: 1 or 0 for each, and the cost of the cell that each enters."""
    if entered is None:
        return Composite(is_diagonal.count(0), is_diagonal.count(1))
    total, diagonal = sum(entered), sum(compress(entered, is_diagonal))
    return Composite(total - diagonal, diagonal)


def path_length(
    path: Sequence[tuple[int, int]], entered: Sequence[Rational] | None = None
) -> Composite:
    """The length of a path of adjacent cells, or its cost given that of each cell but the first."""
    return total_cost(bytes([a[0] != b[0] and a[1] != b[1] for a, b in pairwise(path)]), entered)


def turns(path: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """A path's ends, and the cells where it changes direction."""
    corners = [
        (x, y)
        for (a, b), (x, y), (c, d) in zip(path, path[1:], path[2:], strict=False)
        if x + x != a + c or y + y != b + d
    ]
    return [path[0], *corners, path[-1]] if path else []


def open_prices(rule: str, straight: int, diagonal: int) -> tuple[int, int]:
    """With no walls, what each cell along a journey's longer side adds, and along its shorter."""
    longer = min(straight, diagonal)
    has_diagonals = allows_diagonal(rule, 2)
    return longer, (min(diagonal, 2 * straight) if has_diagonals else 2 * straight) - longer


def open_distance(dx: int, dy: int, prices: tuple[int, int]) -> int:
    """The octile distance at these `open_prices`, which no path can beat."""
    dx, dy = dx if dx > 0 else -dx, dy if dy > 0 else -dy  # faster than abs
    return dx * prices[0] + dy * prices[1] if dx > dy else dy * prices[0] + dx * prices[1]
