"""A long printed path is one wording over and over, so only a sample needs reading word by word.

The sample is the text without most of its middle. It is read once with each number replaced by its
own position, which shows where the coordinates stand. The middle need only match a cell's wording.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain, islice, pairwise

from vgdcore.errors import FormatError
from vgdcore.formats.paths.cell import PathPoint, coordinate

# Digits in a word, such as int64, belong to the wording. So do those that keep # from a comment.
# For speed it begins with a plain set of characters, and has `(?:…|)` for `(?:…)?`.
_NUMBER = re.compile(r"([-0-9](?<![\w.#].)[0-9]*(?<!-)(?:\.[0-9]*|)(?:[eE][+-]?[0-9]+|))")
# Spaces before a number are no part of the wording, as they only line it up.
_PADDING = " {0,64}"
# The numbers before the middle. The first of them may be worded otherwise, as a title is.
_HEAD_NUMBERS, _TITLE_NUMBERS = 128, 64
_MAX_NUMBERS_IN_A_CELL, _MAX_WORDING = 10, 200
# The middle is read about so many characters at a time.
_STRETCH = 2000


def from_repeats(
    text: str, whole: bool, read: Callable[[str, bool], list[PathPoint]]
) -> list[PathPoint] | None:
    """What `read` gives for the text, or None if it is short, or isn't worded alike throughout."""
    head = list(islice(_NUMBER.finditer(text), _HEAD_NUMBERS))
    if len(head) < _HEAD_NUMBERS or not (cell := _cell_pattern(text, head[_TITLE_NUMBERS:])):
        return None
    if len(seams := _seams(text, cell, head[-1].end())) < 2:
        return None
    sample = text[: seams[0]] + text[seams[-1] :]
    pieces = _NUMBER.split(sample)
    wording, numbers = pieces[::2], pieces[1::2]
    try:
        columns = _evenly_spaced(read(_joined(wording, map(str, range(len(numbers)))), whole))
        if not columns or columns[0].step != cell.groups:
            return None
        if not all(column[0] < _HEAD_NUMBERS <= column[-1] for column in columns):
            return None
        # The numbers themselves may change the reading, as a decimal comma does.
        if read(sample, whole) != _cells(numbers, [], columns, whole):
            return None
        return _cells(numbers, _middle(text, cell, seams), columns, whole)
    except (FormatError, ValueError, ArithmeticError):
        return None  # Reading all of it says what is wrong, and where.


def _cell_pattern(text: str, numbers: list[re.Match[str]]) -> re.Pattern[str] | None:
    """What matches one more cell after those numbers, if the wording between them repeats."""
    wording = [text[one.end() : other.start()].rstrip(" ") for one, other in pairwise(numbers)]
    if max(map(len, wording)) > _MAX_WORDING:
        return None
    for count in range(2, _MAX_NUMBERS_IN_A_CELL + 1):
        if wording[count:] == wording[:-count]:
            parts = (re.escape(words) + _PADDING + _NUMBER.pattern for words in wording[-count:])
            return re.compile("".join(parts))
    return None


def _seams(text: str, cell: re.Pattern[str], first: int) -> list[int]:
    """Where cells end, a stretch apart. They leave a stretch of cells for the sample's end."""
    seams = [first]
    while found := cell.search(text, seams[-1] + _STRETCH, seams[-1] + 2 * _STRETCH):
        seams.append(found.end())
    return seams[:-1]


def _middle(text: str, cell: re.Pattern[str], seams: list[int]) -> Iterator[list[str]]:
    """The numbers of each stretch. Anything but cells there raises a ValueError."""
    for begin, end in pairwise(seams):
        pieces, between_cells = cell.split(text[begin:end]), slice(None, None, cell.groups + 1)
        if any(pieces[between_cells]):
            raise ValueError(begin)
        del pieces[between_cells]
        yield pieces


def _joined(wording: list[str], numbers: Iterable[str]) -> str:
    return "".join(chain(*zip(wording, numbers, strict=False), wording[-1:]))


def _evenly_spaced(positions: list[PathPoint]) -> list[range] | None:
    """The positions of x and those of y, if both go up by one step."""
    if len(positions) < 2 or (step := int(positions[1][0] - positions[0][0])) <= 0:
        return None
    columns = [
        range(int(first), int(first) + step * len(positions), step) for first in positions[0]
    ]
    return columns if list(zip(*columns, strict=True)) == positions else None


def _cells(
    sample: list[str], middle: Iterable[list[str]], columns: list[range], whole: bool
) -> list[PathPoint]:
    """The cells in those columns of the sample's numbers, with the middle's put back in."""
    value = cache(partial(coordinate, whole=whole))
    axes = [[value(sample[at]) for at in column if at < _HEAD_NUMBERS] for column in columns]
    for numbers in middle:
        for axis, column in zip(axes, columns, strict=True):
            axis += map(value, numbers[(column.start - _HEAD_NUMBERS) % column.step :: column.step])
    for axis, column in zip(axes, columns, strict=True):
        axis += [value(sample[at]) for at in column if at >= _HEAD_NUMBERS]
    return list(zip(*axes, strict=True))
