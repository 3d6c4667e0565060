"""Where a maze starts and ends: marks, symbols that occur once, gaps in the border, or numbers."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeAlias

from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import AmbiguousError, Choice
from vgdcore.formats.text.border import SMALLEST_TELLING_SIDE, doors_in
from vgdcore.formats.text.sheet import Line
from vgdcore.grid import GOAL, START, Cell, Grid
from vgdcore.messages import Message
from vgdcore.search.reach import reachable

Ends: TypeAlias = tuple[Cell | None, Cell | None]

# The symbols that people choose, from the surest start to the surest goal. Any other is at "?".
_START_TO_GOAL = "SAP@MR^IO🐭🐁012?CEGFBTDXYZ$*🧀🏁39."
_TELLING = frozenset("P@🐭🐁FT$🧀🏁9")
_MAX_CANDIDATES = 50


def marks_among(counts: Mapping[str, int], is_walled_in: bool) -> tuple[set[str], set[str]]:
    """The names for the start and for the goal, given the count of each that is no terrain.

    They are S with E or G, or A with B. Names that occur once stand in for those that are absent,
    if there are just enough of them. In a maze that `is_walled_in`, one alone is enough.
    """
    starts, goals = (counts.keys() & set(letters) for letters in ("Ss", "EGeg"))
    if not starts and not goals:
        starts, goals = (counts.keys() & set(letters) for letters in ("Aa", "Bb"))
    once = [name for name, count in counts.items() if count == 1]
    # Beside one G, many an E is an enemy.
    goals = goals.intersection(once) or goals
    marked = starts | goals
    if len(once) == 2 and marked.issubset(once) and len(starts) < 2:
        start, goal = sorted(once, key=_rank)
        return {start}, {goal}
    lone = set(once) - marked
    if len(lone) != 1 or (starts and goals):
        return starts, goals
    if marked:
        return starts or lone, goals or lone
    if not (is_walled_in or lone <= _TELLING):
        return set(), set()
    return (lone, set()) if _rank(once[0]) < _rank("E") else (set(), lone)


def _rank(name: str) -> tuple[int, int, str]:
    """A word counts as its first letter. Of two other names, the lower is the start."""
    letter = name[0].upper() if name.isalpha() else name
    known = len(letter) == 1 and letter in _START_TO_GOAL
    return _START_TO_GOAL.index(letter if known else "?"), len(name), name


def places_of(
    marks: set[str], rows: Sequence[Line], most: int | None = _MAX_CANDIDATES
) -> list[Cell]:
    """The first cells that have one of the marks."""
    if not marks:
        return []
    pattern = re.compile(f"[{re.escape(''.join(marks))}]")
    found = (
        (mark.start(), y)
        for y, row in enumerate(rows)
        if any(mark in row.text for mark in marks)
        for mark in pattern.finditer(row.text)
    )
    return list(islice(found, most))


def choices_of(cells: list[Cell], options: ReadOptions) -> tuple[Choice, ...]:
    """Several candidates for one end, as cells of the finished maze."""
    if len(cells) < 2:
        return ()
    return tuple(
        Choice((y, x) if options.transpose else (x, y)) for x, y in cells[:_MAX_CANDIDATES]
    )


def only(cells: list[Cell], option: str, rows: Sequence[Line], options: ReadOptions) -> Cell | None:
    """The one cell that is marked as the "start" or the "goal"."""
    if len(cells) < 2:
        return cells[0] if cells else None
    if getattr(options, option) is not None:
        return None
    choices = choices_of(cells, options)
    first = cells[0][::-1] if options.transpose else cells[0]
    raise AmbiguousError(
        "{role} is marked at {first} and again at {second}. Choose with {option:option}.",
        line=rows[cells[1][1]].number,
        role=START if option == "start" else GOAL,
        first=first,
        second=choices[1].value,
        option=option,
        choices=choices,
        suggested=replace(options, start=first)
        if option == "start"
        else replace(options, goal=first),
    )


def with_doors(grid: Grid, ends: Ends, notes: list[Message]) -> Ends:
    """The ends, with gaps in a closed border for those that are missing, if there are as many."""
    if None not in ends:
        return ends
    doors = doors_in(grid.width, grid.height, grid.is_free) or []
    unmarked = [door for door in doors if not any(_is_at(end, door) for end in ends)]
    if len(unmarked) != ends.count(None):
        return ends
    # People enter at the top, or else on the left.
    middles = (_middle(door, grid) for door in unmarked)
    cells = iter(sorted(middles, key=lambda cell: (cell[1] > 0, cell[0] > 0, cell[::-1])))
    start, (x, y) = ends[0] or next(cells), ends[1] or next(cells)
    # A small grid has such a border by chance, so a way between the ends must confirm them.
    is_small = min(grid.width, grid.height) < SMALLEST_TELLING_SIDE
    if is_small and not reachable(grid, start)[y * grid.width + x]:
        return ends
    notes.append(
        Message("The two gaps in the border are taken as the start and the goal.")
        if len(unmarked) == 2
        else Message("The gap in the border is taken as the other end.")
    )
    return start, (x, y)


def _is_at(end: Cell | None, door: list[Cell]) -> bool:
    return end is not None and any(abs(end[0] - x) + abs(end[1] - y) <= 1 for x, y in door)


def _middle(door: list[Cell], grid: Grid) -> Cell:
    corners = [(x, y) for x, y in door if x in (0, grid.width - 1) and y in (0, grid.height - 1)]
    return corners[0] if corners else sorted(door)[(len(door) - 1) // 2]


def stated_ends(grid: Grid, stated: Sequence[Sequence[Ends]], notes: list[Message]) -> Ends:
    """The ends that a file gives as numbers, if one of the likeliest readings finds free cells."""
    for readings in stated:
        fitting = {ends for ends in readings if all(map(grid.is_free, filter(None, ends)))}
        if len(fitting) == 1:
            notes.append(Message("The ends are taken from the numbers beside the grid."))
            return fitting.pop()
        if fitting:
            break
    notes.append(
        Message(
            "The numbers beside the grid may be its ends, but don't name one pair of free cells "
            "for certain."
        )
    )
    return None, None


def both_orders(start: Cell | None, goal: Cell | None) -> list[Ends]:
    """Two numbers may be x and y, or row and column."""
    return [(start, goal), (start and (start[1], start[0]), goal and (goal[1], goal[0]))]
