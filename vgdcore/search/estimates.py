"""Guesses at the way that is left, by which A* and greedy search rank their frontier."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import isqrt

from vgdcore.board import Board
from vgdcore.cells.moves import allows_diagonal, open_distance, open_prices
from vgdcore.composite import ZERO, Composite
from vgdcore.errors import OptionError
from vgdcore.keys import Keys
from vgdcore.messages import Message
from vgdcore.messages.digits import exact_number
from vgdcore.search.radical import Radical, radical

HEURISTIC_NAMES = {
    "octile": Message("Octile"),
    "euclidean": Message("Euclidean"),
    "chebyshev": Message("Chebyshev"),
    "manhattan": Message("Manhattan"),
    "none": Message("No estimate"),
}
HEURISTICS = tuple(HEURISTIC_NAMES)

_MAX_WEIGHT = 1000


@dataclass(frozen=True)
class Estimate:
    """`weight` times a heuristic. With none named, it is the best that the grid's rule admits."""

    heuristic: str | None = None
    weight: Fraction = Fraction(1)

    @staticmethod
    def checked(heuristic: str | None, weight: object) -> Estimate:
        if heuristic not in (None, *HEURISTICS):
            raise OptionError(
                "Unknown estimate “{name}”. Choose one of: {names}.",
                name=str(heuristic)[:40],
                names=", ".join(HEURISTICS),
            )
        if (exact := exact_number(weight)) is None or exact > _MAX_WEIGHT:
            raise OptionError(
                "A weight is a number from 0 to {limit:,}, such as 1.5, not “{text}”.",
                limit=_MAX_WEIGHT,
                text=str(weight)[:40],
            )
        return Estimate(heuristic, exact)

    def can_overshoot(self, rule: str) -> bool:
        """Whether it can exceed the true distance, so that A* may miss the shortest path."""
        counts_a_diagonal_twice = self.heuristic == "manhattan" and allows_diagonal(rule, 2)
        most_squared = self.weight**2 * (2 if counts_a_diagonal_twice else 1)
        return self.heuristic != "none" and most_squared > 1

    def ranking(self, board: Board, target: int) -> Callable[[int, int, int], tuple[int, int, int]]:
        """An `Order`'s entry: ints that order like f and h, and the node."""
        if self == Estimate():
            stride, prices, (y, x) = board.stride, board.open_prices, divmod(target, board.stride)
            return lambda node, cost, serial: (
                cost + (h := open_distance(node % stride - x, node // stride - y, prices)),
                h,
                node,
            )
        times, over = self.weight.as_integer_ratio()
        # So fine that they order weighted sums too, and that cutting a root down to a whole
        # number, even at every step of a path, can't close the gap between two lengths.
        fine = Keys((board.keys.straight * (times + over)) ** 3)

        def rank(node: int, cost: int, serial: int) -> tuple[int, int, int]:
            h = times * self._key(*_units_apart(board, node, target), board.diagonals, fine)
            return over * fine.encode(board.keys.decode(cost)) + h, h, node

        return rank

    def added_to(
        self, cost: Composite, board: Board, node: int, target: int
    ) -> Composite | Radical:
        """The exact sum of a cost and this estimate for a node."""
        times = self.weight * Fraction(1, board.tariff.denominator)
        if self.heuristic == "euclidean":
            across, down = board.apart(node, target)
            return radical(cost, times * board.open_units, across * across + down * down)
        dx, dy = _units_apart(board, node, target)
        return cost + board.keys.decode(self._key(dx, dy, board.diagonals, board.keys)) * times

    def at(self, board: Board, node: int, target: int) -> Composite | Radical:
        return self.added_to(ZERO, board, node, target)

    def _key(self, dx: int, dy: int, rule: str, keys: Keys) -> int:
        straight = keys.straight
        if self.heuristic == "euclidean":
            return isqrt((dx * dx + dy * dy) * straight * straight)
        prices = {
            None: open_prices(rule, straight, keys.diagonal),
            "octile": open_prices("always", straight, keys.diagonal),
            "chebyshev": (straight, 0),
            "manhattan": (straight, straight),
            "none": (0, 0),
        }
        return open_distance(dx, dy, prices[self.heuristic])


def _units_apart(board: Board, node: int, other: int) -> tuple[int, int]:
    dx, dy = board.apart(node, other)
    return dx * board.open_units, dy * board.open_units
