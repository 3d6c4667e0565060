"""The start and the goal that a program gives beside its grid, and in which order it has them.

They are variables or parameters that are named so. Failing that, the start is where the search is
begun, and the goal is the place that it tests for.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from vgdcore.formats.text.alphabets import words_of
from vgdcore.formats.text.code.outline import SOLVER, Binding, Outline, items_at
from vgdcore.formats.text.code.ownership import Ownership
from vgdcore.formats.text.embedded.several import GRID_NAME
from vgdcore.formats.text.start_and_goal import StartAndGoal
from vgdcore.grid import Cell

_OF_A_PLACE = (
    r"(?:ing|ial|ination)?_?(?:pos|position|point|pt|cell|node|coord|loc|location|state|tile)?s?"
    r"_?(?:[xyrcij]|row|col|column)?(?:_[0-9])?$"
)
_START = re.compile(
    rf"(?:^|_)(?:start|source|src|init|entrance|entry|begin|orig[ie][nm]|inicio|entrada"
    rf"|depart){_OF_A_PLACE}|^s_?[xyrc]$"
)
_GOAL = re.compile(
    rf"(?:^|_)(?:goal|end|target|dest|dst|exit|finish|final|fi[nm]|sal?ida|meta|objetivo"
    rf"|destino|arrivee|sortie|ziel){_OF_A_PLACE}|^[egt]_?[xyrc]$"
)
_WALKER = re.compile(rf"^(?:player|rat|mouse|robot|agent){_OF_A_PLACE}")
_AXIS = re.compile(
    r"(?:^|_|^[sgetnc]|^start|^end|^goal|^new)(x|y|row|col|column|r|c|i|j)(?:_[0-9])?$"
)
# The order in which people write a pair. 0 and 1 are the indexes of a tuple.
_PAIRS = ("xy", "rc", "ij", "01")
_SIZE = re.compile(r"len\(|length|size|shape|rows?$|col(?:umn)?s?$|width|height|^[nmwhrc]$", re.I)
_CELL = re.compile(
    r"(?<!\w)(\w{1,40})\[((?:[\w. +-]|\[[01]\]){1,40})(?:\]\[|,)((?:[\w. +-]|\[[01]\]){1,40})\]"
)
_UNPACKED = re.compile(r"(?<!\w)(\w{1,20}), ?(\w{1,20})[)\]]?(?:, ?\w{1,20})? ?(?:=(?!=)|in )")
_SEED = re.compile(
    r"(?:queue|stack|frontier|\bq)\w{0,9}(?: ?=|\.(?:append|add|push|offer|put|enqueue))"
    r"[^\n0-9]{0,30}[(\[{] ?(?:([0-9]{1,9}), ?([0-9]{1,9}) ?[)\]}]|0, ?0,)",
    re.IGNORECASE,
)
_NUMBER = r"[\w.\[\]()]{1,40}?(?: ?- ?[12])?"
_ARRIVAL = re.compile(
    rf"\bif ?\(?\(?([\w.\[\]]{{1,20}}) ?===? ?\(?({_NUMBER})\)? ?(?:&&|and) ?\(?([\w.\[\]]{{1,20}})"
    rf" ?===? ?\(?({_NUMBER})(?=\)| ?:| ?&&| and)|\bif [\w(), ]{{1,20}}== ?(?=[(\[])"
)
_ENDS_A_SEARCH = re.compile(r"return|break|[Tt]rue|\.(?:append|add|push_back)\(|print")
_COMES_FROM_OUTSIDE = re.compile(r"input|rand|next_?int|parse|scan|read", re.IGNORECASE)
_DEEPEST = 3


class _Indexes(NamedTuple):
    """Two indexes, of which a negative one counts from the far side, as `rows - 1` does.

    `axes` are their names, as one of _PAIRS, or "" if they have none.
    """

    first: int
    second: int
    axes: str = ""


def ends_in(owner: Ownership, grid: set[str], width: int, height: int) -> list[list[StartAndGoal]]:
    """The ways to read the ends of the grid with those names, unless the code has several."""
    program = owner.program
    starts, goals = _named(_START, owner), _named(_GOAL, owner)
    if starts is None or goals is None:
        return []
    starts = starts or set(_begun_at(owner)) or _named(_WALKER, owner) or set()
    goals = goals or {each for each in _tested_for(program) if each[:2] != (0, 0)} - starts
    passed = list(_passed_with(grid - owner.other_names, program))
    starts = starts or {places[0] for places in passed} - goals
    goals = goals or {places[1] for places in passed if places[1:]}
    orders = _orders(program, grid)
    readings: list[StartAndGoal] = []
    for by_default in (True, False):
        start, goal = (
            {_cell(each, orders.get(each.axes, by_default), width, height) for each in places}
            for places in (starts, goals)
        )
        if len(start) > 1 or len(goal) > 1 or start == goal:
            return []
        readings.append((min(start, default=None), min(goal, default=None)))
    return [readings]


def _cell(place: _Indexes, is_row_first: bool, width: int, height: int) -> Cell:
    x, y = (place.second, place.first) if is_row_first else (place.first, place.second)
    return x + width if x < 0 else x, y + height if y < 0 else y


def _named(role: re.Pattern[str], owner: Ownership) -> set[_Indexes] | None:
    """What is given as `start = (1, 2)` or `start_x = 1`, or None if it is known only at a run."""
    given = [
        each
        for each in owner.program.assignments
        if role.search(owner.plain_name(each.name)) and owner.may_own(each)
    ]
    if any(_COMES_FROM_OUTSIDE.search(each.value) for each in given):
        return None
    given = [each for each in given if _may_be_a_place(each, owner)]
    for tie in owner.ties(given):
        if len(_places_given(given, owner)) > 1 and _places_given(filter(tie, given), owner):
            given = list(filter(tie, given))
    return _places_given(given, owner)


def _may_be_a_place(binding: Binding, owner: Ownership) -> bool:
    if _axis(owner.plain_name(binding.name)):
        return _number(binding.value, owner.program) is not None
    return _pair(binding.value, owner.program) is not None


def _places_given(bindings: Iterable[Binding], owner: Ownership) -> set[_Indexes]:
    named = [(owner.plain_name(each.name), each.value) for each in bindings]
    whole = (_pair(value, owner.program) for name, value in named if not _axis(name))
    return {*filter(None, whole), *_places(named, owner.program)}


def _begun_at(owner: Ownership) -> Iterator[_Indexes]:
    """The places that a search is first called with, or that its queue first holds."""
    program = owner.program
    searches = {program.function_at(line) for line in program.searches}
    parameters = {
        name for at, each in program.functions.items() if at in searches for name in each.parameters
    }
    calls = defaultdict(list)
    for name, value, _, call in filter(owner.may_own, program.assignments):
        if call is not None and name in parameters and not _GOAL.search(_words(name)):
            calls[call].append((name, value))
    for arguments in calls.values():
        yield from _places(arguments, program)
    for seed in _SEED.findall(program.text):
        yield _Indexes(int(seed[0] or 0), int(seed[1] or 0))


def _passed_with(grid: set[str], program: Outline) -> Iterator[list[_Indexes]]:
    """The places in each call such as `find_path((0, 0), (4, 4))` or `search(maze, 0, 0)`."""
    for name, (first, *rest), _ in program.calls:
        if not SOLVER.search(name):
            if first in grid and GRID_NAME.fullmatch(name) and rest:
                yield from ([start] for start in filter(None, [_pair(rest[0], program)]))
        elif first in grid:
            numbers = [_number(each, program) for each in rest[:4]]
            pairs = zip(numbers[::2], numbers[1::2], strict=False)
            apart = (None if a is None or b is None else _Indexes(a, b) for a, b in pairs)
            whole = (_pair(each, program) for each in rest[:2])
            for places in (apart, whole):
                if found := list(filter(None, takewhile(bool, places))):
                    yield found
        elif rest and (start := _pair(first, program)) and (goal := _pair(rest[0], program)):
            yield [start, goal]


def _tested_for(program: Outline) -> Iterator[_Indexes]:
    """The places in tests such as `if x == N - 1 and y == N - 1`, at which a search ends."""
    for at, line in enumerate(program.lines):
        is_broken = line.rstrip().endswith(("if (", "&&", "and"))
        line = " ".join(" ".join(program.lines[at : at + 2]).split()) if is_broken else line
        test = _ARRIVAL.search(line.replace("if ( ", "if ("))
        if not (test and _ENDS_A_SEARCH.search(" ".join(program.lines[at : at + 5]))):
            continue
        if test[1]:
            yield from _places([(test[1], test[2]), (test[3], test[4])], program)
        elif place := _pair(line[test.end() :], program):
            yield place


def _pair(written: str, program: Outline) -> _Indexes | None:
    """The place in `(1, 2)`, `new Point(1, 2)` or `{x: 1, y: 2}`, or in a name for one."""
    written = program.constant(written) if written.isidentifier() else written
    opening = re.match(r"[\w.<> ]{0,30}(?:\[\] ?)?[(\[{]", written)
    items = items_at(written, opening.end())[0] if opening else []
    # A state such as `Maze(grid, (1, 2))` holds its place.
    if len(items) == 2 and GRID_NAME.fullmatch(items[0]) and items[1].startswith("("):
        return _pair(items[1], program)
    parts = [re.split(" ?[:=] ?", item.replace('"', "").replace("'", "")) for item in items if item]
    if len(parts) != 2:
        return None
    if len(parts[0]) == len(parts[1]) == 2:
        return next(_places(((name, value) for name, value in parts), program), None)
    first, second = (_number(part[0], program) for part in parts)
    return None if first is None or second is None else _Indexes(first, second)


def _places(named: Iterable[tuple[str, str]], program: Outline) -> Iterator[_Indexes]:
    """The places that numbers make which are named for their axes. Two are enough to disagree."""
    numbers = defaultdict(set)
    for name, value in named:
        if _axis(name) and (number := _number(value, program)) is not None:
            numbers[_axis(name)].add(number)
    for axes in _PAIRS:
        firsts, seconds = numbers[axes[0]], numbers[axes[1]]
        if firsts and seconds:
            yield from {_Indexes(pick(firsts), pick(seconds), axes) for pick in (min, max)}


def _number(written: str, program: Outline, depth: int = 0) -> int | None:
    """The value of `3`, of a constant, or of `rows - 1`, which is -1 if `rows` is not known."""
    whole, _, less = (part.strip() for part in written.partition("-"))
    if len(written) > 60 or not whole or less not in ("", "1", "2"):
        return None
    number = int(whole) if whole.isdecimal() else None
    if depth < _DEEPEST and (value := program.constant(whole)) != whole:
        number = _number(value, program, depth + 1)
    if number is not None:
        return number - int(less or 0)
    return -int(less) if less and _SIZE.search(whole) and not _is_an_index(whole, program) else None


def _is_an_index(name: str, program: Outline) -> bool:
    """Whether a name such as `row` or `c` is one that the code counts with, and no size."""
    return bool(_axis(name)) and name.islower() and not _SIZE.search(program.constant(name)[1:-1])


def _words(name: str) -> str:
    return "_".join(words_of(name))


def _axis(name: str) -> str:
    """The axis that a name such as `new_x`, `startRow` or `cell[0]` is for, or ""."""
    name = re.split("[-+]", name)[0].strip()
    if name.endswith(("[0]", "[1]")):
        return name[-2]
    found = _AXIS.search(_words(name))
    return found[1][0] if found else ""


def _orders(program: Outline, grid: set[str]) -> dict[str, bool]:
    """Whether the row comes first in a place with these axes, as far as the code's indexes show."""
    cells = (found for found in _CELL.findall(program.text) if found[0] in grid)
    indexes = {_axis(row) + _axis(column) for _, row, column in cells if not row.isupper()}
    unpacked = {_axis(first) + _axis(second) for first, second in _UNPACKED.findall(program.text)}
    orders, of_tuples = {"rc": True}, set()
    for axes in _PAIRS:
        used = indexes & {axes, axes[::-1]}
        if len(used) == 1:
            orders[axes] = axes in used
        for index in used:
            # `maze[y][x]` alone doesn't tell whether a tuple is (x, y) or (y, x).
            written = unpacked & {axes, axes[::-1]} or {axes, index}
            of_tuples |= {each == index for each in written}
    return orders | ({"": of_tuples.pop()} if len(of_tuples) == 1 else {})
