"""The start and the goal that a program gives beside its grid, and in which order it has them."""

from __future__ import annotations

import re
from typing import TypeAlias

from vgdcore.formats.text.start_and_goal import StartAndGoal
from vgdcore.grid import Cell

# Two indexes as they are written. A negative one counts from the far side, as `rows - 1` does.
_Indexes: TypeAlias = tuple[int, int]

_SIZE = r"(?:len\([\w.\[\]]{1,30}\)|[\w.\[\]]{0,30}?(?:length|size|rows|cols|width|height)|[nmwh])"
_INDEX = rf"([0-9]{{1,9}}|{_SIZE} ?- ?[12])"
_PAIR = rf"[(\[{{] ?(?:(?:x|r|row): ?)?{_INDEX}, ?(?:(?:y|c|col): ?)?{_INDEX} ?[)\]}}]"
_EQUALS = " {0,9}[=:] {0,9}"
_NAMES = ("start|source|src|init|entrance", "goal|end|target|dest|exit|finish")
_CALL = re.compile(rf"\((?:maze|grid)\w{{0,9}}, ?{_PAIR}, ?{_PAIR}", re.IGNORECASE)
_ROW_INDEX = re.compile(
    r"(?:maze|grid|map|board|matrix|lab)\w{0,9}\[(?:\w{1,30}\.)?([a-z][\w\[\]]{0,30}?)(?:\]\[|,)",
    re.IGNORECASE,
)
_FIRST_OF_A_PAIR = re.compile(r"(?:.*(?:x|row|\[0\])|(?:n|.*_|new|next)?[ri])[0-9]?", re.IGNORECASE)


def ends_in(code: str, width: int, height: int) -> list[list[StartAndGoal]]:
    """The ways to read `start = (0, 0)` and `goal = (8, 10)`, if the code has one of each."""
    starts, goals = (_pairs_named(names, code) for names in _NAMES)
    for written in _CALL.findall(code):
        starts.add(_indexes(*written[:2]))
        goals.add(_indexes(*written[2:]))
    readings: list[StartAndGoal] = []
    for is_row_first in (True,) if _has_rows_first(code) else (True, False):
        start, goal = (
            {_cell(pair[::-1] if is_row_first else pair, width, height) for pair in pairs}
            for pairs in (starts, goals)
        )
        if len(start) != 1 or len(goal) != 1:
            return []
        readings.append((start.pop(), goal.pop()))
    return [readings]


def _pairs_named(names: str, code: str) -> set[_Indexes]:
    """What is assigned as `start = (1, 2)`, or as `start_x = 1` and then `start_y = 2`."""
    together = rf"\b(?:{names})\w{{0,9}}{_EQUALS}[\w.<> ]{{0,20}}{_PAIR}"
    apart = (
        rf"\b(?:{names})_?(?:x|r|row){_EQUALS}{_INDEX}[,;\s]{{1,40}}(?:[a-z]{{1,9}}[ .]){{0,4}}"
        rf"(?:{names})_?(?:y|c|col){_EQUALS}{_INDEX}(?![\w.]| ?[-+*/])"
    )
    found = (each for form in (together, apart) for each in re.findall(form, code, re.IGNORECASE))
    return {_indexes(*written) for written in found}


def _indexes(*written: str) -> _Indexes:
    first, second = (int(each) if each.isdecimal() else -int(each[-1]) for each in written)
    return first, second


def _cell(indexes: _Indexes, width: int, height: int) -> Cell:
    x, y = indexes
    return x + width if x < 0 else x, y + height if y < 0 else y


def _has_rows_first(code: str) -> bool:
    """Whether the code picks a row by the first of a pair throughout, as in `maze[x][y]`."""
    # Names in capitals are the sizes in a declaration.
    used = [index for index in _ROW_INDEX.findall(code) if not index.isupper()]
    return bool(used) and all(map(_FIRST_OF_A_PAIR.fullmatch, used))
