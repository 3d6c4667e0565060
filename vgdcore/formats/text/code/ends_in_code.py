"""The start and the goal that a program gives beside its grid, and in which order it has them.

They are variables or parameters that are named so. Failing that, the start is where the search is
begun, and the goal is the place that it tests for.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import dropwhile, takewhile

from vgdcore.formats.text.code.harmless import SHOWS
from vgdcore.formats.text.code.outline import QUEUE, SOLVER, Binding, Outline
from vgdcore.formats.text.code.ownership import Ownership
from vgdcore.formats.text.code.places import (
    LAST_CELL,
    Indexes,
    axis_of,
    cell_at,
    corners_in,
    number_in,
    orders_in,
    pair_in,
    place_of,
    places_in,
)
from vgdcore.formats.text.embedded.named_ends import GOAL_NAME, START_NAME, WALKER_NAME
from vgdcore.formats.text.embedded.several import GRID_NAME
from vgdcore.formats.text.start_and_goal import StartAndGoal

_SEED = re.compile(
    rf"(?:{QUEUE})\w{{0,9}}(?: ?=|\.(?:append|add|push|offer|put|enqueue))"
    r"[^\n0-9]{0,30}[(\[{] ?(?:([0-9]{1,9}), ?([0-9]{1,9}) ?[)\]}]|0, ?0,)",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"\b(?:el)?if\b(.{1,200}?)(?:[:{]|\breturn\b|$)")
_EQUALITY = re.compile(r"([\w.\[\]]{1,20})===?(.{1,60})")
_IS_AT_A_PAIR = re.compile(r"[\w(), ]{1,20}== ?(?=[(\[])")
_TRAVELS = re.compile(f"{SOLVER.pattern}|shortest|travers|route|navig|explor|camin", re.IGNORECASE)
_GETS_A_WAY = re.compile(r"[^=(]{0,80}(?:path|route|way|solution|camin)[^=(]{0,40}=", re.I)
_COMES_FROM_OUTSIDE = re.compile(r"input|rand|next_?int|parse|scan|read", re.IGNORECASE)


def ends_in(owner: Ownership, grid: set[str], width: int, height: int) -> list[list[StartAndGoal]]:
    """The ways to read the ends of the grid with those names, unless the code has several."""
    program = owner.program
    starts, goals = _named(START_NAME, owner), _named(GOAL_NAME, owner)
    if starts is None or goals is None:
        return []
    starts = starts or set(_begun_at(owner)) or _named(WALKER_NAME, owner) or set()
    goals = goals or {each for each in _tested_for(program) if each[:2] != (0, 0)} - starts
    passed = list(_passed_with(grid - owner.other_names, owner))
    starts = starts or {places[0] for places in passed} - goals
    goals = goals or {places[1] for places in passed if places[1:]}
    # A count of steps is read off at the last cell, by a search that began at the first.
    corners = set() if goals else corners_in(program)
    if LAST_CELL in corners and (starts := starts or corners - {LAST_CELL}):
        goals = {LAST_CELL}
    # Of several, those beyond the grid are another's.
    starts, goals = (
        {each for each in places if max(each.first, each.second) < max(width, height)} or places
        for places in (starts, goals)
    )
    orders = orders_in(program, grid)
    readings: list[StartAndGoal] = []
    for by_default in (True, False):
        start, goal = (
            {cell_at(each, orders.get(each.axes, by_default), width, height) for each in places}
            for places in (starts, goals)
        )
        if len(start) > 1 or len(goal) > 1 or start == goal:
            return []
        readings.append((min(start, default=None), min(goal, default=None)))
    return [readings]


def _named(role: re.Pattern[str], owner: Ownership) -> set[Indexes] | None:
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
    if axis_of(owner.plain_name(binding.name)):
        return number_in(binding.value, owner.program) is not None
    return pair_in(binding.value, owner.program) is not None


def _places_given(bindings: Iterable[Binding], owner: Ownership) -> set[Indexes]:
    named = [(owner.plain_name(each.name), each.value) for each in bindings]
    whole = (pair_in(value, owner.program) for name, value in named if not axis_of(name))
    return {*filter(None, whole), *places_in(named, owner.program)}


def _begun_at(owner: Ownership) -> Iterator[Indexes]:
    """The places that a search is first called with, or that its queue first holds."""
    program = owner.program
    searches = program.searching_functions
    # In `go(i, j, x, y)`, the second pair is the goal.
    parameters = {
        name for at in searches for name in [*filter(axis_of, program.functions[at].parameters)][:2]
    }
    calls = defaultdict(list)
    for name, value, line, call in filter(owner.may_own, program.assignments):
        is_passed = call is not None or (line in searches and line in program.functions)
        if is_passed and name in parameters and not GOAL_NAME.search(owner.plain_name(name)):
            calls[call].append((name, value))
    for arguments in calls.values():
        yield from places_in(arguments, program)
    for seed in _SEED.findall(program.text):
        yield Indexes(int(seed[0] or 0), int(seed[1] or 0))


def _passed_with(grid: set[str], owner: Ownership) -> Iterator[list[Indexes]]:
    """The places in each call such as `find_path((0, 0), (4, 4))` or `search(maze, 0, 0)`."""
    program, others = owner.program, owner.other_names
    parameters = dict(program.functions.values())
    for name, arguments, at in program.calls:
        has_grid = arguments[0] in grid
        is_solver = name in program.search_names or _TRAVELS.search(name)
        is_a_maze = has_grid and GRID_NAME.fullmatch(name)
        gives_a_way = has_grid and _GETS_A_WAY.match(program.lines[program.line_at(at)])
        is_asked = is_a_maze or gives_a_way or (is_solver and others.isdisjoint(arguments))
        if SHOWS.search(name) or not is_asked:
            continue
        rest = list(dropwhile(lambda each: not _is_placed(each, program), arguments))
        skipped = len(arguments) - len(rest)
        axes = "".join(map(axis_of, parameters.get(name, [])[skipped : skipped + 2]))
        # The numbers that a maze is made with may be its size.
        numbers = [number_in(each, program) for each in rest[:4] if is_solver]
        pairs = zip(numbers[::2], numbers[1::2], strict=False)
        apart = (None if a is None or b is None else place_of(a, b, axes) for a, b in pairs)
        # One place is the start only if nothing else may be.
        one_will_do = has_grid and skipped == 1 and (is_solver or is_a_maze)
        for places in (apart, (pair_in(each, program) for each in rest[:2])):
            found = list(filter(None, takewhile(bool, places)))
            if found[1:] or (found and one_will_do):
                yield found


def _is_placed(argument: str, program: Outline) -> bool:
    return number_in(argument, program) is not None or pair_in(argument, program) is not None


def _tested_for(program: Outline) -> Iterator[Indexes]:
    """The places in tests such as `if x == N - 1 and y == N - 1`, at which a search ends."""
    for at, line in enumerate(program.lines):
        test = _CONDITION.search(line)
        if not (test and _ends_a_search(at, program)):
            continue
        if is_at := _IS_AT_A_PAIR.match(test[1]):
            yield from filter(None, [pair_in(test[1][is_at.end() :], program)])
        condition = re.sub(r"len\([^()]{1,40}\)", "length", test[1])
        terms = (re.sub(r"[\s()]", "", term) for term in re.split(r"&&|\band\b", condition))
        equal = [(found[1], found[2]) for found in map(_EQUALITY.fullmatch, terms) if found]
        yield from places_in(equal[:2], program)


def _ends_a_search(line: int, program: Outline) -> bool:
    """Whether the lines from this one stop, or in a search, keep or print what it has found."""
    block = [at for at in range(line, line + 40) if line in program.blocks_round(at)]
    below = " ".join(program.lines[line : max([line + 4, *block]) + 1])
    if re.search("return|break|[Tt]rue", below):
        return True
    is_searching = not program.searches.isdisjoint(program.blocks_round(line))
    return is_searching and bool(re.search(r"\.(?:append|add|push_back)\(|print", below))
