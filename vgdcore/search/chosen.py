"""One of SEARCHES with its settings, as the library, the command and the page all ask for it."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from decimal import Context
from typing import TYPE_CHECKING

from vgdcore.grid import Cell, Grid
from vgdcore.messages import Message
from vgdcore.messages.digits import exact_number
from vgdcore.messages.jobs import Job
from vgdcore.route import Route
from vgdcore.search.estimates import HEURISTIC_NAMES
from vgdcore.search.pseudocode import ASTAR, WEIGHTED_ASTAR, Pseudocode
from vgdcore.search.solvers import Method, find_path, is_exact, method_named

if TYPE_CHECKING:
    from vgdcore.search.recording import Recording

WEIGHTED_ASTAR_NAME = Message("Weighted A*")

_MAX_WEIGHT_LETTERS = 12


@dataclass(frozen=True)
class ChosenSearch:
    """A search and its settings, which are checked when it is used. `weight` may be as typed.

    >>> print(ChosenSearch("astar", "euclidean", "1.5").name(is_exact=False))
    Weighted A* ×1.5, Euclidean (inexact)
    """

    algorithm: str = "auto"
    heuristic: str | None = None
    weight: object = 1
    max_cells: int | None = None

    @staticmethod
    def of(recording: Recording) -> ChosenSearch:
        """The search that a recording was made with."""
        estimate = recording.estimate
        weight = 1 if estimate.weight == 1 else estimate.weight
        return ChosenSearch(recording.algorithm, estimate.heuristic, weight)

    @property
    def method(self) -> Method:
        return method_named(self.algorithm)

    @property
    def is_weighted_astar(self) -> bool:
        """Whether it is A* with a weight given. A 1 that was typed counts as given."""
        return self.algorithm == "astar" and self.weight != 1

    def pseudocode(self, grid: Grid) -> Pseudocode:
        """The lines that it runs on this grid. With costs there are no jumps, which leaves A*."""
        if self.algorithm == "jps" and grid.costs is not None:
            return ASTAR
        return WEIGHTED_ASTAR if self.is_weighted_astar else self.method.pseudocode

    def is_exact(self, grid: Grid) -> bool:
        """Whether it is sure to find a shortest path under this grid's rule."""
        return is_exact(grid, self.algorithm, self.heuristic, self.weight)

    def name(self, is_exact: bool = True) -> Message:
        """Its name for people, with its settings."""
        name = WEIGHTED_ASTAR_NAME if self.is_weighted_astar else self.method.name
        if self.weight != 1:
            name = Message("{name} ×{weight}", name=name, weight=_weight_text(self.weight))
        if self.heuristic in HEURISTIC_NAMES:
            name = Message(
                "{name}, {estimate}", name=name, estimate=HEURISTIC_NAMES[self.heuristic]
            )
        return name if is_exact else Message("{name} (inexact)", name=name)

    def find(self, grid: Grid, start: Cell | None, goal: Cell | None) -> Job[Route]:
        return find_path.job(grid, start, goal, **asdict(self))

    def record(self, grid: Grid, start: Cell | None, goal: Cell | None) -> Job[Recording]:
        from vgdcore.search.recording import record

        return record.job(grid, start, goal, **asdict(self))


def _weight_text(weight: object) -> str:
    """A short decimal if there is an exact one, else a fraction; what is no number, as typed."""
    if (exact := exact_number(weight)) is None:
        return str(weight)[:_MAX_WEIGHT_LETTERS]
    decimal = Context().divide(exact.numerator, exact.denominator)
    text = f"{decimal:f}" if decimal == exact else str(exact)
    return text if len(text) <= _MAX_WEIGHT_LETTERS else f"≈{decimal:.6g}"
