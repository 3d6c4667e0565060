"""Lines of a few numbers above or below a grid, as assignments and contests give: size and ends."""

from __future__ import annotations

import re
from collections.abc import Sequence

from vgdcore.formats.text.alphabets import WORDS
from vgdcore.formats.text.sheet import TextLine
from vgdcore.formats.text.start_and_goal import StartAndGoal, both_orders
from vgdcore.grid import Cell

_NUMBERS = re.compile(r"[(\[]?[0-9]{1,9}(?:[\s,;x×()\[\]]{1,9}-?[0-9]{1,9}){0,5}[,;)\]\s]{0,400}")
_NAMED_END = (
    rf"\b(?:(entr|{WORDS['start']})|{WORDS['goal']})\D{{0,20}}([0-9]{{1,9}})[^\w\n]{{1,9}}"
    r"(?:[a-z]{1,6}\W{1,3})?([0-9]{1,9})"
)


def numbers_in(text: str) -> list[int]:
    """The numbers of a line that holds a few and nothing else."""
    text = text.strip()
    return list(map(int, re.findall("-?[0-9]+", text))) if _NUMBERS.fullmatch(text) else []


def states_size(numbers: Sequence[int], width: int, height: int) -> bool:
    """Whether a line's numbers begin with both sides of the grid, or are one of them."""
    if len(numbers) == 1:
        return numbers[0] in (width, height)
    return sorted(numbers[:2]) == sorted((width, height))


def ends_beside(
    above: list[TextLine], below: list[TextLine], width: int, height: int
) -> list[list[StartAndGoal]]:
    """The ways to read the start and the goal that the lines round a grid may give."""
    rows = [numbers for line in above + below if (numbers := numbers_in(line.text))]
    if len(rows) > 1 and len(rows[0]) == 1 == len(rows[1]):
        rows[:2] = [rows[0] + rows[1]]
    size: list[int] = []
    if rows and states_size(rows[0], width, height):
        # Four numbers may be the ends, of which the first happens to be the size.
        if sum(map(len, rows)) == 4 and len(rows[0]) != 2:
            return []
        size, rows[0] = rows[0][:2], rows[0][2:]
    numbers = _named(above + below) or [number for row in rows for number in row]
    # Above a grid, two numbers alone are a size of some kind.
    is_a_start = len(numbers) == 2 and (len(size) == 2 or not above)
    if not (is_a_start or len(numbers) == 4):
        return []
    from_0, from_1 = (
        both_orders(_cell(numbers[:2], first), _cell(numbers[2:], first)) for first in (0, 1)
    )
    by_x, by_row = map(list, zip(from_0, from_1, strict=True))
    # The ends are most likely in the same order as the size.
    if len(size) == 2 and width != height:
        return [by_x, by_row] if size[0] == width else [by_row, by_x]
    return [by_x + by_row]


def _cell(numbers: list[int], first: int) -> Cell | None:
    return (numbers[0] - first, numbers[1] - first) if numbers else None


def _named(lines: list[TextLine]) -> list[int]:
    """The numbers in `Start: (1, 1)` and `Goal: (5, 3)`, if there is one of each."""
    found = (end for line in lines for end in re.finditer(_NAMED_END, line.text.lower()))
    ends = sorted({(not end[1], int(end[2]), int(end[3])) for end in found})
    is_a_pair = [is_goal for is_goal, *_ in ends] == [False, True]
    return [*ends[0][1:], *ends[1][1:]] if is_a_pair else []
