"""Looking inside a Python solver as it runs: the cells that it reads, and its sums."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import count, groupby
from numbers import Real
from types import FrameType, FunctionType, NoneType
from typing import Any, NamedTuple

from vgdcore.grading.calling.limits import Allowance, OutOfTime, Tracer
from vgdcore.grading.calling.naming_habits import NAMED_PAIRS
from vgdcore.grading.calling.noting import WHOLE, CellRead
from vgdcore.grading.calling.pathfinder import Pathfinder
from vgdcore.grading.calling.responses import Breakdown, Response
from vgdcore.grading.calling.returns import attributes_of
from vgdcore.grading.suite.case import Case, drawn_case
from vgdcore.grid import Cell

FOR_A_STUDY = Allowance(1.5, 0.3)

_MOST_EVENTS, _MOST_VALUES = 60_000, 20_000
# The straight steps that follow one diagonal step, or none, in the corridors that show its sums.
_RUN = 8
_POSITIONS = ("pos", "loc", "coord", "cell", "point", "state", "where", "xy")
# This is asked of every variable at every line, so the plain types come first.
_NEVER_PAIRS = {int, float, bool, str, dict, set, deque, NoneType, FunctionType}
_UNITS = (1000, 100, 10)
# A search reads at most three cells in a row, so a longer run is a scan of the whole maze.
_LONGEST_RUN = 3


class WatchedRun(NamedTuple):
    """`cells` are the free cells that it looked at, each once, in order.

    Those that it asked `Grid.neighbours` about are also `expanded`.
    """

    response: Response
    cells: list[Cell]
    expanded: list[Cell]


class Sums(NamedTuple):
    """A straight step adds `unit` to its sums, and a diagonal one `price` times that, if we saw.

    It `is_sure` if the sums were made during the search, and not perhaps after it.
    """

    unit: int = 1
    price: Fraction | None = None
    is_sure: bool = False


def watched_run(pathfinder: Pathfinder, case: Case, allowance: Allowance) -> WatchedRun:
    """Run it on one maze. If it works on a copy, the cells in its variables stand for its reads."""
    reads: list[CellRead] = []
    response, _ = pathfinder.respond(case, allowance, reads)
    cells = _free(_without_scans([read.cell for read in reads]), case)
    if set(cells) <= {case.start, case.goal} and not isinstance(response, Breakdown):
        held: list[Cell] = []
        traced(pathfinder, case, noting_held_cells(held))
        cells = _free(map(pathfinder.convention.their, held), case)
    return WatchedRun(
        response, cells, _free((read.cell for read in reads if read.is_expansion), case)
    )


def noting_held_cells(held: list[Cell]) -> Tracer:
    """A tracer that adds each cell that one of its variables is given, in the solver's order."""
    before: dict[str, Any] = {}

    def note(frame: FrameType, *_: object) -> None:
        for name, value in frame.f_locals.items():
            if value is not before.get(name):
                before[name] = value
                if cell := pair_in(value):
                    held.append(cell)

    return note


def traced(
    pathfinder: Pathfinder,
    case: Case,
    tracer: Tracer,
    reads: list[CellRead] | None = None,
    most_events: int = _MOST_EVENTS,
) -> Response:
    """Run it under a tracer for so many events, after which it counts as hung."""
    events = count()

    def follow(frame: FrameType, event: str, value: Any) -> None:
        if next(events) > most_events:
            raise OutOfTime
        tracer(frame, event, value)

    return pathfinder.respond(case, FOR_A_STUDY, reads, follow).response


def pair_in(value: Any) -> Cell | None:
    """The two whole numbers of a pair, or of a node that has a position."""
    if type(value) in _NEVER_PAIRS:
        return None
    if isinstance(value, tuple | list) or getattr(value, "shape", None) == (2,):
        is_pair = len(value) == 2 and isinstance(value[0], WHOLE) and isinstance(value[1], WHOLE)
        return (int(value[0]), int(value[1])) if is_pair else None
    attributes = attributes_of(value)
    named = [tuple(map(attributes.get, names)) for names in NAMED_PAIRS]
    held = [each for name, each in attributes.items() if name.startswith(_POSITIONS)]
    return next(
        filter(None, (pair_in(each) for each in named + held if type(each) in (tuple, list))), None
    )


def sums_of(pathfinder: Pathfinder, rule: str) -> Sums:
    """What its steps cost, by the numbers in its variables along a corridor.

    The corridor points at the goal, so any usual estimate is a whole number there. It is blocked
    at first, so that only the search makes sums, and not a measuring of the path that it found.
    """
    run, top = "." * _RUN, "#" * _RUN
    level = _numbers(pathfinder, f"S.{run}#{run}{run}E", rule)
    unit = next((each for each in _UNITS if _has_chain(level, each, each)), 1)
    if rule == "never":
        return Sums(unit)
    blocked = _numbers(pathfinder, f"S.{top}#{top}{top}#/..{run}#{run}{run}E", rule) - level
    for first in sorted(blocked):
        if unit < first < 2 * unit and _has_chain(blocked | level, first, unit):
            return Sums(unit, _price(first / unit), is_sure=True)
    level = _numbers(pathfinder, f"S{run}E", rule)
    whole = _numbers(pathfinder, f"S.{top}/.{run}E", rule) - level
    prices = [total / each - _RUN for total in sorted(whole) for each in (1, *_UNITS)]
    return Sums(unit, next(map(_price, filter(_may_be_a_price, prices)), None))


def _may_be_a_price(number: float) -> bool:
    """Whether it is near √2 as people write that, and so no chance part of an estimate."""
    return (1.3 < number < 1.6 and round(number, 8) == round(number, 3)) or 1.414 < number < 1.415


def _price(number: float) -> Fraction:
    return Fraction(str(round(number, 8)))


def _has_chain(numbers: set[float], first: float, step: int) -> bool:
    """Whether a number comes with those that straight steps would make of it."""
    rounded = {round(number, 4) for number in numbers}
    return all(round(first + step * steps, 4) in rounded for steps in range(_RUN))


def _numbers(pathfinder: Pathfinder, maze: str, rule: str) -> set[float]:
    case = pathfinder.convention.sheltered(drawn_case(maze, rule))
    found: set[float] = set()
    last_locals: dict[object, list[Any]] = {}

    def note(frame: FrameType, event: str, value: Any) -> None:
        values = last_locals[frame.f_code] = [*frame.f_locals.values(), value]
        found.update(each for each in values if type(each) in (int, float))

    if case:
        traced(pathfinder, case, note, most_events=_MOST_EVENTS // 3)
    found.update(_numbers_inside(list(last_locals.values())))
    return {float(number) for number in found if 0 < number < 10**6}


def _numbers_inside(holder: Any) -> Iterator[Any]:
    waiting, seen = [holder], set()
    for value in waiting:
        if isinstance(value, Real):
            yield value
        elif id(value) not in seen and len(waiting) < _MOST_VALUES and not callable(value):
            seen.add(id(value))
            if isinstance(value, Mapping):
                waiting += value.values()
            elif isinstance(value, list | tuple | set | deque):
                waiting += value
            elif getattr(value, "ndim", 0):
                waiting += value.ravel().tolist()
            elif not hasattr(value, "__spec__"):
                waiting += attributes_of(value).values()


def _free(cells: Iterable[Cell], case: Case) -> list[Cell]:
    return [cell for cell in dict.fromkeys(cells) if case.grid.is_free(cell)]


def _without_scans(cells: list[Cell]) -> list[Cell]:
    """The reads but for a scan of the whole maze at first, row by row or column by column."""
    cells = [cell for cell, _ in groupby(cells)]
    begin = cells.index((0, 0)) if (0, 0) in cells[:4] else 0
    while cells[begin : begin + 1] == [(0, 0)]:
        lengths = (_scan_length(cells, begin, axis) for axis in (0, 1))
        if (length := max(lengths)) <= _LONGEST_RUN:
            break
        del cells[begin : begin + length]
    return cells


def _scan_length(cells: list[Cell], begin: int, axis: int) -> int:
    for at in range(begin + 1, len(cells)):
        (along, across), (next_along, next_across) = (
            cell[:: -1 if axis else 1] for cell in cells[at - 1 : at + 1]
        )
        if (next_along, next_across) not in ((along + 1, across), (0, across + 1)):
            return at - begin
    return len(cells) - begin
