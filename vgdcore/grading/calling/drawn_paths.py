"""A path that is only drawn in a maze: which mark it could have, and its cells in order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from vgdcore.grid import Cell

_STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
# A shortest path leaves next to no choice, so only a wrong one can use these up.
_TRIES_A_CELL = 50
# The paths through the gates of `probes` have so many cells between their ends, or with them.
_MARKS_IN_A_GATE = range(3, 18)


def drawings(place: str, value: Any, outcome: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """If the value is a maze, an expression and its axes for each mark that could be a path's."""
    given = (outcome["wall"], outcome["free"]) if value is outcome["maze"] else ()
    if isinstance(value, str):
        place, value = f"{place}.splitlines()", value.splitlines()
    rows = value.tolist() if hasattr(value, "ndim") else value
    if not isinstance(rows, list) or len(rows) != outcome["rows"]:
        return
    if all(isinstance(row, list | str) and len(row) == outcome["columns"] for row in rows):
        marks = Counter(each for row in rows for each in row if isinstance(each, str | int | float))
        for mark, count in marks.items():
            if count in _MARKS_IN_A_GATE and mark not in given:
                yield f"drawn_path({place}, {mark!r}, start, goal)", "row-col"
                yield f"drawn_path(zip(*{place}), {mark!r}, start, goal)", "x-y"


def drawn_path(rows: Iterable[Iterable[Any]], mark: object, start: Cell, goal: Cell) -> list[Cell]:
    """The path through every cell that holds the mark, or else those cells as they come.

    >>> drawn_path(["S#E", "***"], "*", (0, 0), (0, 2))
    [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]
    """
    marked = {(r, c) for r, row in enumerate(rows) for c, each in enumerate(row) if each == mark}
    between = marked - {start, goal}
    if start == goal and not between:
        return [start]
    for steps in (_STRAIGHT, _STRAIGHT + _DIAGONAL):
        if path := _through_all(between, start, goal, steps):
            return path
    return [start, *sorted(between), goal] if between else []


def _through_all(cells: set[Cell], start: Cell, goal: Cell, steps: Sequence[Cell]) -> list[Cell]:
    left, path, untried = set(cells), [start], [iter(steps)]
    for _ in range(_TRIES_A_CELL * (len(cells) + 1)):
        if step := next(untried[-1], None):
            cell = path[-1][0] + step[0], path[-1][1] + step[1]
            if cell == goal and not left:
                return [*path, goal]
            if cell in left:
                left.remove(cell)
                path.append(cell)
                untried.append(iter(steps))
        elif len(path) > 1:
            left.add(path.pop())
            untried.pop()
        else:
            break
    return []
