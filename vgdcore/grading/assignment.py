"""What a solver is asked to do, and the rules by which its steps are judged."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import inf
from typing import NamedTuple

from vgdcore.analysis.rounding import cheapest_route
from vgdcore.composite import Composite
from vgdcore.errors import OptionError
from vgdcore.grading.calling.responses import ROOT_TWO, UNIT
from vgdcore.grading.suite.case import Case
from vgdcore.grid import Grid
from vgdcore.maze import Maze
from vgdcore.messages import Message
from vgdcore.messages.digits import exact_number
from vgdcore.messages.jobs import finish
from vgdcore.route import Route
from vgdcore.search.query import Query

TIMEOUT = 10
ROOT_TWO_NAME = "sqrt2"

_SECONDS_IN_A_DAY = 86_400
# From 1.4 to 1.43.
_ROUNDING = UNIT // 50


@dataclass(frozen=True)
class Assignment:
    """The options of `vgd.grade`. Where `diagonals` is None, the solver's own rules may count."""

    diagonals: str | None = None
    diagonal_cost: object = None
    costs: bool = False
    seed: int = 0
    timeout: float = TIMEOUT
    strict: bool = False
    mazes: tuple[Maze, ...] = ()

    def __post_init__(self) -> None:
        Grid([[0]], "always" if self.diagonals is None else self.diagonals)
        price_of(self.diagonal_cost)
        seconds = self.timeout
        is_number = isinstance(seconds, int | float)
        if not (is_number and (0 < seconds <= _SECONDS_IN_A_DAY or seconds == inf)):
            raise OptionError(
                "The time limit is from above 0 seconds to a day, not {value}.", value=repr(seconds)
            )
        for maze in self.mazes:
            if not isinstance(maze, Maze):
                raise OptionError("Each of the mazes to add is a Maze, as vgd.load gives it.")
            Query.checked(maze.grid, maze.start, maze.goal)


class StepRules(NamedTuple):
    """Which steps are legal, and the `price` of a diagonal one: None for √2.

    A price that `is_own` was found in the solver, and not asked of it.
    """

    diagonals: str = "always"
    price: Fraction | None = None
    is_own: bool = False

    @property
    def price_text(self) -> str:
        """As `--diagonal-cost` takes it."""
        if self.price is None:
            return ROOT_TWO_NAME
        decimal = Decimal(self.price.numerator) / self.price.denominator
        return str(decimal if Fraction(decimal) == self.price else self.price)

    @property
    def price_units(self) -> int:
        return ROOT_TWO if self.price is None else int(self.price * UNIT)

    @property
    def in_words(self) -> Message:
        if self.diagonals == "never":
            return Message("four directions")
        price = "√2" if self.price is None else self.price_text
        eight = Message("eight directions with a diagonal of {price}", price=price)
        if self.diagonals == "no-cut":
            return Message("{eight} that cuts no corner", eight=eight)
        if self.diagonals == "no-squeeze":
            return Message("{eight} that never squeezes between two walls", eight=eight)
        return eight

    def priced(self, length: Composite) -> Composite | Fraction:
        return length if self.price is None else length.a + length.b * self.price

    def in_units(self, length: Composite) -> int:
        return int(length.a * UNIT + length.b * self.price_units)

    def written(self, length: Composite) -> str:
        """A length at this price, for people."""
        if self.price is None:
            return f"{length} ≈ {length.decimal(6)}" if length.b else str(length)
        return f"{float(length.a + length.b * self.price):.12g}"

    def is_least(self, length: Composite, shortest: Route) -> bool:
        """Whether a legal path of this length is a shortest one, but for its `leeway`."""
        assert shortest.length is not None
        if self.priced(length) == self.priced(shortest.length):
            return True
        excess = self.in_units(length) - self.in_units(shortest.length)
        return 0 < excess <= self.leeway(max(length.b, shortest.length.b))

    def leeway(self, diagonals: int | Fraction) -> int:
        """In units, how far a solver's own rounding of √2 is from √2 over so many diagonal steps.

        Such a cost often stands beside an estimate that has the true √2, which is no bug.
        """
        error = abs(self.price_units - ROOT_TWO)
        return int(error * diagonals) if self.is_own and error < _ROUNDING else 0

    def shortest(self, case: Case) -> Route:
        # At any usual price, a winding has the same way through it.
        if self.price is None or (case.purpose == "winding" and 1 <= self.price <= 2):
            return case.solved()
        query = Query.checked(case.grid, case.start, case.goal)
        return finish(cheapest_route(query, self.price, longest=False))


def price_of(cost: object) -> Fraction | None:
    """A diagonal cost as it is written. None stands for √2, which is also the default."""
    if cost is None or cost == 2**0.5 or str(cost).lower() in (ROOT_TWO_NAME, "sqrt(2)", "√2"):
        return None
    if not (price := exact_number(cost)):
        raise OptionError(
            "A diagonal cost is sqrt2 or a number above 0, such as 1.4 or 7/5, not “{text}”.",
            text=str(cost)[:40],
        )
    return price
