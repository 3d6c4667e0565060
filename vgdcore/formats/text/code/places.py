"""A place as code writes one: two numbers, their axes, and which of them is the row."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from vgdcore.formats.text.alphabets import words_of
from vgdcore.formats.text.code.outline import Outline, items_at
from vgdcore.formats.text.embedded.several import GRID_NAME
from vgdcore.grid import Cell

_AXIS = re.compile(
    r"(?:^|_|^[sgetnc]|^start|^end|^goal|^new|^coord?|^cur+|^pos)"
    r"(x|y|row|col|column|r|c|i|j|fila|linha|colum?na)(?:_[0-9])?$"
)
# The order in which people write a pair. 0 and 1 are the indexes of a tuple.
_PAIRS = ("xy", "rc", "ij", "01")
_SIZE = re.compile(
    r"len\(|length|size|shape|width|height|(?:rows?|col(?:umn)?s?|filas|linhas|colum?nas)$"
    r"|^[nmwhrc]$",
    re.IGNORECASE,
)
_LENGTH = re.compile(r"len\([^()]{1,40}\)|\w{1,40}(?:\[0\])?\.(?:length|size\(\))")
_CELL = re.compile(
    r"(?<!\w)(\w{1,40})\[((?:[\w. +-]|\[[01]\]){1,40})(?:\]\[|,)((?:[\w. +-]|\[[01]\]){1,40})\]"
)
_UNPACKED = re.compile(r"(?<!\w)(\w{1,20}), ?(\w{1,20})[)\]]?(?:, ?\w{1,20})? ?(?:=(?!=)|in )")
_DEEPEST = 3


class Indexes(NamedTuple):
    """Two indexes, of which a negative one counts from the far side, as `rows - 1` does.

    `axes` are their names, as one of _PAIRS, or "" if they have none.
    """

    first: int
    second: int
    axes: str = ""


LAST_CELL = Indexes(-1, -1, "rc")


def cell_at(place: Indexes, is_row_first: bool, width: int, height: int) -> Cell:
    x, y = (place.second, place.first) if is_row_first else (place.first, place.second)
    return x + width if x < 0 else x, y + height if y < 0 else y


def place_of(first: int, second: int, axes: str) -> Indexes:
    """Two numbers with the axes that they are written in, such as "yx", if those are a pair."""
    if axes[::-1] in _PAIRS:
        return Indexes(second, first, axes[::-1])
    return Indexes(first, second, axes if axes in _PAIRS else "")


def pair_in(written: str, program: Outline) -> Indexes | None:
    """The place in `(1, 2)`, `new Point(1, 2)` or `{x: 1, y: 2}`, or in a name for one."""
    written = program.constant(written) if written.isidentifier() else written
    opening = re.match(r"[\w.<> ]{0,30}(?:\[\] ?)?[(\[{]", written)
    items = items_at(written, opening.end())[0] if opening else []
    # `np.array([1, 2])` and a state such as `Maze(grid, (1, 2))` hold their place.
    if items and items[-1].startswith(("(", "[")) and all(map(GRID_NAME.fullmatch, items[:-1])):
        return pair_in(items[-1], program)
    parts = [re.split(" ?[:=] ?", item.replace('"', "").replace("'", "")) for item in items if item]
    if len(parts) != 2:
        return None
    if len(parts[0]) == len(parts[1]) == 2:
        return next(places_in(((name, value) for name, value in parts), program), None)
    first, second = (number_in(part[0], program) for part in parts)
    return None if first is None or second is None else Indexes(first, second)


def places_in(named: Iterable[tuple[str, str]], program: Outline) -> Iterator[Indexes]:
    """The places that numbers make which are named for their axes. Two are enough to disagree."""
    numbers = defaultdict(set)
    for name, value in named:
        if axis_of(name) and (number := number_in(value, program)) is not None:
            numbers[axis_of(name)].add(number)
    for axes in _PAIRS:
        firsts, seconds = numbers[axes[0]], numbers[axes[1]]
        if firsts and seconds:
            yield from {Indexes(pick(firsts), pick(seconds), axes) for pick in (min, max)}


def number_in(written: str, program: Outline, depth: int = 0) -> int | None:
    """The value of `3`, of a constant, or of `rows - 1`, which is -1 if `rows` is not known."""
    whole, _, less = (part.strip() for part in written.partition("-"))
    if len(written) > 60 or not whole or less not in ("", "1", "2"):
        return None
    number = int(whole) if whole.isdecimal() else None
    if depth < _DEEPEST and (value := program.constant(whole)) != whole:
        number = number_in(value, program, depth + 1)
    if number is not None:
        return number - int(less or 0)
    return -int(less) if less and _is_a_size(whole, program) else None


def _is_a_size(name: str, program: Outline) -> bool:
    """A name such as `row` or `c` is one that the code counts with, unless it is given a size."""
    value = program.constant(name)
    is_an_index = axis_of(name) and name.islower() and not _SIZE.search(f" {value} ")
    return bool(_LENGTH.fullmatch(value) or (_SIZE.search(name) and not is_an_index))


def axis_of(name: str) -> str:
    """The axis that a name such as `new_x`, `startRow` or `cell[0]` is for, or ""."""
    name = re.split("[-+]", name)[0].strip()
    if name.endswith(("[0]", "[1]")):
        return name[-2]
    found = _AXIS.search("_".join(words_of(name)))
    return re.sub("fila|linha", "row", found[1])[0] if found else ""


def corners_in(program: Outline) -> set[Indexes]:
    """Which of the first and the last cell the code names, as in `steps[n - 1][m - 1]`."""
    text = _LENGTH.sub("n", program.text)
    found = _CELL.findall(text.replace("[-1]", "[n-1]"))
    cells = {(number_in(row, program), number_in(column, program)) for _, row, column in found}
    return {Indexes(at, at, "rc") for at in (0, -1) if (at, at) in cells}


def orders_in(program: Outline, grid: set[str]) -> dict[str, bool]:
    """Whether the row comes first in a place with these axes, as far as the code's indexes show."""
    cells = (found for found in _CELL.findall(program.text) if found[0] in grid)
    indexes = {axis_of(row) + axis_of(column) for _, row, column in cells if not row.isupper()}
    unpacked = {
        axis_of(first) + axis_of(second) for first, second in _UNPACKED.findall(program.text)
    }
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
