"""The tiny mazes that show whether a way of calling a solver is the right one.

They are square and walled in, so that a bug at the edges doesn't hide the solver from us.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from vgdcore.analysis.walk import Claim, walk
from vgdcore.grading.calling.convention import Convention
from vgdcore.grading.calling.responses import UNIT, GivenLength, Response
from vgdcore.grading.suite.case import Case, drawn_case, turned, walled_in
from vgdcore.grid import Cell, Grid
from vgdcore.messages.jobs import finish


class ProbeSet(NamedTuple):
    """A solver that is called rightly passes a `gate`, and finds no way through the `sealed` maze.

    The `finer` ones choose among the ways that get that far.
    """

    gates: list[Case]
    sealed: Case
    finer: list[Case]


# The last is a long way round, whose length no reading gives by chance.
_GATES = ("#S../#.#./###E/####", "#S../#.#./###./##E.", "#E../###./##../S..#")
_CORNER_GATES = ("S..#/.#.#/##.#/##.E", "S.##/#.../#.#./###E", "S..../####./...../.####/....E")
_ROOM = drawn_case("..../..../S..E/....")
_OBLONG = drawn_case("S.....#/#####.E")
_FOR_ANY_ENDS = ProbeSet(
    [*map(drawn_case, _GATES)],
    drawn_case("#S##/#.##/####/##E#"),
    [drawn_case("####/S..E/####/####"), _ROOM, turned(_ROOM, 5), _OBLONG, turned(_OBLONG, 4)],
)
_WALLED = ProbeSet(
    [*map(walled_in, _FOR_ANY_ENDS.gates)],
    walled_in(_FOR_ANY_ENDS.sealed),
    [*map(walled_in, _FOR_ANY_ENDS.finer)],
)
_FOR_CORNERS = ProbeSet(
    [*map(drawn_case, _CORNER_GATES)],
    drawn_case("S.##/#.##/####/###E"),
    [drawn_case("B"), drawn_case("S#/.E"), _OBLONG, turned(_OBLONG, 4)],
)


def probes_for(convention: Convention) -> ProbeSet:
    if convention.call.ends == "corners":
        return _FOR_CORNERS
    return _FOR_ANY_ENDS if isinstance(convention.shape, tuple) else _WALLED


def crosses(response: Response, case: Case) -> bool:
    """Whether it is a way between the ends, or such a way's length, by any rule and in any form."""
    if isinstance(response, GivenLength):
        least, most = _steps(case)
        return response.high >= least * UNIT and response.low <= most * UNIT
    if not isinstance(response, list) or not response or len(response) > 4 * case.area:
        return False
    if not {case.start, case.goal} & {response[0], response[-1]} and has_gaps(response):
        return False
    paths = ([case.start, *cells, case.goal] for cells in (response, response[::-1]))
    claims = (Claim(case.grid, path, None, None, False) for path in paths)
    return any(finish(walk(claim)).fault is None for claim in claims)


def stops_short(response: Response, case: Case) -> bool:
    """Whether it is a path that comes no nearer than two steps to one of the ends."""
    if not isinstance(response, list) or not response:
        return False
    return any(all(span(cell, end) > 1 for cell in response) for end in (case.start, case.goal))


def opened(case: Case) -> Case:
    """The maze without its walls."""
    return case._replace(grid=Grid.from_bytes(*case.sides, bytes(case.area)))


def has_gaps(cells: list[Cell]) -> bool:
    return any(span(*pair) > 1 for pair in pairwise(cells))


def span(cell: Cell, other: Cell) -> int:
    """The fewest steps between two cells, with diagonals and no walls."""
    return max(abs(cell[0] - other[0]), abs(cell[1] - other[1]))


def merit(response: Response, case: Case) -> int:
    """0 unless it crosses, and 2 if it takes no more steps than four directions need."""
    if not crosses(response, case):
        return 0
    return 1 if isinstance(response, list) and len(response) > _steps(case)[1] + 2 else 2


@lru_cache(maxsize=256)
def _steps(case: Case) -> tuple[int, int]:
    """The fewest steps with diagonals, and without."""
    rules = (case._replace(grid=case.grid.with_diagonals(rule)) for rule in ("always", "never"))
    least, most = (len(each.solved().path) - 1 for each in rules)
    return least, most
