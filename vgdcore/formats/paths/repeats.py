"""A long printed path is one wording over and over, so only a sample needs reading word by word.

The sample is the text without most of its middle. It is read once with each number replaced by its
own position, which shows where the coordinates stand.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import chain

from vgdcore.errors import FormatError
from vgdcore.formats.paths.cell import PathPoint, coordinate

# Digits in a word, such as int64, belong to the wording. So do those that keep # from a comment.
# It begins with a plain set of characters, which a search finds fastest.
_NUMBER = re.compile(r"([-0-9](?<![\w.#].)[0-9]*(?<!-)(?:\.[0-9]*)?(?:[eE][+-]?[0-9]+)?)")
# Some thousands of pieces. It ends before a space or a comma, and so never within a number.
_STRETCH = re.compile(r".{1,20000}[^\s,]*", re.DOTALL)
# This many numbers at each end may be worded otherwise, as a title is.
_EDGE = 64
# What is cut out is whole cells, if each is printed with up to ten numbers.
_WHOLE_CELLS = 2520


def from_repeats(
    text: str, whole: bool, read: Callable[[str, bool], list[PathPoint]]
) -> list[PathPoint] | None:
    """What `read` gives for the text, or None if it is short, or isn't worded alike throughout."""
    pieces = _pieces(text)
    wording, numbers = pieces[::2], pieces[1::2]
    if (cut := (len(numbers) - 4 * _EDGE) // _WHOLE_CELLS * _WHOLE_CELLS) <= 0:
        return None
    seam = 2 * _EDGE
    kept_wording, kept = (each[:seam] + each[seam + cut :] for each in (wording, numbers))
    try:
        positions = read(_joined(kept_wording, map(str, range(len(kept)))), whole)
        if not (columns := _evenly_spaced(positions)):
            return None
        step, middle = columns[0].step, wording[_EDGE:-_EDGE]
        spans_seam = all(column[0] < seam <= column[-1] for column in columns)
        if not spans_seam or cut % step or not _repeats(middle, step):
            return None
        # The numbers themselves may change the reading, as a decimal comma does.
        if read(_joined(kept_wording, kept), whole) != _cells(kept, columns, whole):
            return None
        return _cells(numbers, [range(at.start, at.stop + cut, step) for at in columns], whole)
    except (FormatError, ValueError, ArithmeticError):
        return None  # Reading all of it says what is wrong, and where.


def _pieces(text: str) -> list[str]:
    """Wording and numbers in turn. Equal ones nearby are one object, which saves much time."""
    pieces = [""]
    for stretch in _STRETCH.findall(text):
        first, *others = _NUMBER.split(stretch)
        pieces[-1] += first
        shared: dict[str, str] = {}
        pieces += map(shared.setdefault, others, others)
    return pieces


def _repeats(wording: list[str], step: int) -> bool:
    """Spaces before a number don't count, as they only line it up."""
    return all(
        len({words.rstrip(" ") for words in set(wording[at::step])}) == 1 for at in range(step)
    )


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


def _cells(numbers: list[str], columns: list[range], whole: bool) -> list[PathPoint]:
    xs, ys = (numbers[at.start : at.stop : at.step] for at in columns)
    value = cache(partial(coordinate, whole=whole))
    return list(zip(map(value, xs), map(value, ys), strict=True))
