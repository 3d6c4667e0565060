"""Where a maze starts and ends: marks, symbols that occur once, gaps in the border, or numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TypeAlias

from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Choice
from vgdcore.formats.text.alphabets import FLOORS, MARKS
from vgdcore.formats.text.border import SHORTEST_TELLING_WALL, doors_in, ring_of
from vgdcore.formats.text.sheet import SMALLEST_TELLING_SIDE, Sheet
from vgdcore.grid import GOAL, START, Cell, Grid
from vgdcore.messages import Message
from vgdcore.messages.jobs import finish
from vgdcore.search.nearest import to_nearest
from vgdcore.search.reach import reachable

StartAndGoal: TypeAlias = tuple[Cell | None, Cell | None]

# The symbols that people choose, from the surest start to the surest goal. Any other is at "?".
_START_TO_GOAL = "ISAP@MR^OСН起入🐭🐁🐶🚶🟩🟢012?CEGDFBTXYZФК终出$*🧀🏁🏠🟥🔴3456789."
# These say which end they are even among other symbols, as inicio and fin, or początek and koniec.
_STARTS, _GOALS = frozenset("IiPp@🐭🐁"), frozenset("FfTK$🧀🏁9")
_MAX_CANDIDATES = 50


def marks_among(counts: Mapping[str, int], one_will_do: bool) -> tuple[set[str], set[str]]:
    """The names for the start and for the goal, given the count of each that is no terrain.

    They are S with E or G, or A with B. Names that occur once stand in for those that are absent,
    if there are just enough of them, or if there is one and `one_will_do`.
    """
    starts, goals = (counts.keys() & set(letters) for letters in ("Ss", "EGeg"))
    if not starts and not goals:
        starts, goals = (counts.keys() & set(letters) for letters in ("Aa", "Bb"))
    once = [name for name, count in counts.items() if count == 1]
    # Beside one G, many an E is an enemy.
    goals = goals.intersection(once) or goals
    first, last = (names.intersection(once) for names in (_STARTS, _GOALS))
    if not starts and len(first) == 1 and (goals or len(last) == 1):
        return set(first), goals or set(last)
    marked = starts | goals
    if len(once) == 2 and marked.issubset(once) and len(starts) < 2:
        # In French, one goes from the départ to the arrivée.
        start, goal = sorted(once, key=_rank, reverse=set(once) == {"A", "D"})
        return {start}, {goal}
    lone = set(once) - marked
    if len(lone) != 1 or (starts and goals):
        return starts, goals
    if marked:
        return starts or lone, goals or lone
    if not (one_will_do or first or last):
        return set(), set()
    return (lone, set()) if _rank(once[0]) < _rank("E") else (set(), lone)


def _rank(name: str) -> tuple[int, int, str]:
    """Of two unknown names, the lower is the start."""
    letter = name.upper()
    known = len(letter) == 1 and letter in _START_TO_GOAL
    return _START_TO_GOAL.index(letter if known else "?"), len(name), name


def choices_of(cells: list[Cell], options: ReadOptions) -> tuple[Choice, ...]:
    """Several candidates for one end, as cells of the finished maze."""
    if len(cells) < 2:
        return ()
    return tuple(
        Choice((y, x) if options.transpose else (x, y)) for x, y in cells[:_MAX_CANDIDATES]
    )


def only(cells: list[Cell], option: str, sheet: Sheet, options: ReadOptions) -> Cell | None:
    """The one cell that is marked as the "start" or the "goal"."""
    if len(cells) < 2:
        return cells[0] if cells else None
    if getattr(options, option) is not None:
        return None
    choices = choices_of(cells, options)
    question = Message(
        "{role} is marked at {first} and again at {second}. Choose with {option:option}.",
        role=START if option == "start" else GOAL,
        first=choices[0].value,
        second=choices[1].value,
        option=option,
    )
    proposals = [Proposal({option: choice.value}) for choice in choices]
    line = sheet.rows[cells[1][1]].number
    raise Doubt(question, proposals, must_ask=True, choices={option: choices}, line=line)


def nearest_goal(
    grid: Grid, start: Cell | None, goals: list[Cell], options: ReadOptions, notes: list[Message]
) -> Cell | None:
    if len(goals) < 2 or options.goal:
        return goals[0] if goals else None
    notes.append(
        Message("Of the {count} goals, the nearest to the start counts.", count=len(goals))
    )
    if options.start:
        start = options.start[::-1] if options.transpose else options.start
    free = list(filter(grid.is_free, goals))
    route = start and free and grid.is_free(start) and finish(to_nearest(grid, start, free))
    return route.path[-1] if route else goals[0]


def are_exits(grid: Grid, goals: list[Cell]) -> bool:
    """Whether the marks stand in an outer wall, where they are no gold, ghosts or enemies."""
    ring = ring_of(grid.width, grid.height) if goals[1:] else []
    is_large = min(grid.width, grid.height) >= SMALLEST_TELLING_SIDE
    return is_large and set(goals) < set(ring) and sum(map(grid.is_free, ring)) <= len(goals) + 1


def with_doors(grid: Grid, ends: StartAndGoal, notes: list[Message]) -> StartAndGoal:
    """The ends, with gaps in a closed border for those that are missing, if there are as many."""
    if None not in ends:
        return ends
    unmarked = _unmarked_doors(grid, ends)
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


def has_true_doors(grid: Grid, sheet: Sheet) -> bool:
    """False if the border's gaps are short rows, or a sign that marks other places as well."""
    doors = doors_in(grid.width, grid.height, grid.is_free) or []
    # Two short rows are mistyped, unless both lead into a wide maze: then they lost their blanks.
    behind = [(x - 1, y) for x, y in map(max, doors) if x == grid.width - 1]
    lead_in = grid.width >= SHORTEST_TELLING_WALL and all(map(grid.is_free, behind))
    if sheet.is_ragged and len(behind) == 2 and not lead_in:
        return False
    in_gaps = Counter(sheet.symbol_at(cell) for door in doors for cell in door)
    signs, shortest_trail = in_gaps.keys() - FLOORS - {""}, min(grid.width, grid.height)
    return not any(in_gaps[each] < sheet.counts[each] < shortest_trail for each in signs)


def doubt_neighbours(grid: Grid, start: Cell, goal: Cell, options: ReadOptions) -> None:
    """Raise a Doubt for marks side by side, such as an exit and its guard, if a gap is unused."""
    if not _is_at(start, [goal]) or not (doors := _unmarked_doors(grid, (start, goal))):
        return
    choices = choices_of([*(_middle(door, grid) for door in doors), start], options)
    question = Message(
        "The two marks stand side by side, so the start may be the gap at {gap} instead. "
        "Choose with {option:option}.",
        gap=choices[0].value,
        option="start",
    )
    proposals = [Proposal({"start": choice.value}) for choice in choices]
    raise Doubt(question, proposals, must_ask=True, choices={"start": choices})


def doubt_two_starts(grid: Grid, marks: dict[Cell, str], options: ReadOptions) -> None:
    """Raise a Doubt for two marks that both look like a start, if the only gap is unused."""
    if any(_rank(name) >= _rank("?") for name in marks.values()):
        return
    doors = doors_in(grid.width, grid.height, grid.is_free) or []
    if len(doors) != 1 or any(_is_at(mark, doors[0]) for mark in marks):
        return
    gap, one, other = (c.value for c in choices_of([_middle(doors[0], grid), *marks], options))
    question = Message(
        "Either mark may be the start, and the goal may be the gap at {gap}.", gap=gap
    )
    pairs = (one, gap), (other, gap), (one, other)
    raise Doubt(question, [Proposal({"start": s, "goal": g}) for s, g in pairs], must_ask=True)


def _unmarked_doors(grid: Grid, ends: StartAndGoal) -> list[list[Cell]]:
    doors = doors_in(grid.width, grid.height, grid.is_free) or []
    return [door for door in doors if not any(_is_at(end, door) for end in ends)]


def _is_at(end: Cell | None, door: list[Cell]) -> bool:
    return end is not None and any(abs(end[0] - x) + abs(end[1] - y) <= 1 for x, y in door)


def _middle(door: list[Cell], grid: Grid) -> Cell:
    corners = [(x, y) for x, y in door if x in (0, grid.width - 1) and y in (0, grid.height - 1)]
    return corners[0] if corners else sorted(door)[(len(door) - 1) // 2]


def stated_ends(
    grid: Grid, sheet: Sheet, marked: StartAndGoal, notes: list[Message]
) -> StartAndGoal:
    """The ends that a file gives as numbers, if one of the likeliest readings finds free cells.

    Gaps in the border stand in if none does, unless code has put its ends on the grid's walls.
    """
    fitting: set[StartAndGoal] = set()
    for readings in sheet.stated_ends:
        joined = filter(None, (_with_mark(ends, marked, sheet) for ends in readings))
        fitting = {ends for ends in joined if all(map(grid.is_free, filter(None, ends)))}
        if fitting:
            break
    if len(fitting) == 1:
        notes.append(Message("The ends are taken from the numbers beside the grid."))
        return with_doors(grid, fitting.pop(), notes)
    notes.append(
        Message(
            "The numbers beside the grid may be its ends, but don't name one pair of free cells "
            "for certain."
        )
    )
    is_on_walls = any(all(end in grid for end in ends if end) for ends in sheet.stated_ends[0])
    is_barred = is_on_walls and sheet.clues.are_from_code
    return marked if fitting or is_barred else with_doors(grid, marked, notes)


def _with_mark(stated: StartAndGoal, marked: StartAndGoal, sheet: Sheet) -> StartAndGoal | None:
    """The stated ends with the one that is marked, if any is. None if they disagree."""
    mark = marked[0] or marked[1]
    if mark is None or mark in stated:
        return stated
    # Only a letter is an end for certain, and tells which.
    is_sure = sheet.symbol_at(mark) in MARKS
    if all(stated):
        return None if is_sure else stated
    ends = stated[0] or mark, stated[1] or mark
    return None if is_sure and ends.index(mark) != marked.index(mark) else ends


def both_orders(start: Cell | None, goal: Cell | None) -> list[StartAndGoal]:
    """Two numbers may be x and y, or row and column."""
    return [(start, goal), (start and (start[1], start[0]), goal and (goal[1], goal[0]))]
