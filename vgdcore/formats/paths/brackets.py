"""A printed path whose cells stand in brackets: tuples, arrays and objects."""

from __future__ import annotations

import re

from vgdcore.errors import FormatError
from vgdcore.formats.paths.cell import NUMBER, PAIR, PathPoint, cell_in, not_a_cell

_BRACKET = re.compile(r"[(\[{]|[)\]}]")
_SHORTENED = re.compile(r"(?<![^\W\d])(?:\.\.\.|…)")
# What reprs add: NumPy's scalar types and array keywords, and python-pathfinding's addresses.
_SCALAR = re.compile(r"\b(?:np|numpy)\.\w{1,12}\(([^()]{0,60})\)")
_CLUTTER = re.compile(r"\bdtype=\w+|\bshape=\([\d, ]*\)| 0x[0-9a-f]+(?=\))")


def refuse_shortened(text: str) -> None:
    if (shortened := _SHORTENED.search(text)) and re.search(r"[0-9,]", text):
        raise FormatError(
            "The path was shortened with “...” when it was printed. Print all of it, "
            "for example with .tolist() or as JSON.",
            line=_line_at(text, shortened.start()),
        )


def from_brackets(text: str, whole: bool) -> list[PathPoint] | None:
    """The cells in the innermost brackets, or None if no brackets hold any."""
    text = _CLUTTER.sub("", _SCALAR.sub(r"\1", text))
    # The innermost groups, by where the bracket around them opens; -1 if there is none.
    lists: dict[int, list[tuple[int, int, PathPoint | None]]] = {}
    opened, innermost, stray = [-1], False, None
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in "([{":
            opened.append(bracket.start())
        elif len(opened) == 1:
            stray = bracket.start()
        else:
            begin, end = opened.pop(), bracket.end()
            if innermost and (len(opened) > 1 or re.search("[0-9]", text[begin:end])):
                cell = cell_in(text[begin + 1 : end - 1], whole)
                lists.setdefault(opened[-1], []).append((begin, end, cell))
        innermost = bracket[0] in "([{"
    if not any(cell for groups in lists.values() for _, _, cell in groups):
        if not lists and "[]" in text and not re.search("[0-9]", text):
            return []
        if not lists.keys() - {-1}:
            return None
    if stray is not None or len(opened) > 1:
        line = _line_at(text, opened[-1] if stray is None else stray)
        raise FormatError("A bracket has no partner. Is the path cut off?", line=line)
    # Beside a list of cells, a lone one is a label such as the start.
    listed = [groups for parent, groups in lists.items() if parent >= 0] or [lists[-1]]
    if len(listed) > 1:
        line = _line_at(text, listed[1][0][0])
        raise FormatError("A second list of cells begins here. Give one path.", line=line)
    if -1 in lists and len(lists) == 1:
        for number, row in enumerate(text.split("\n"), 1):
            if PAIR.fullmatch(row):
                raise FormatError("This cell has no brackets, but others do.", line=number)
    return _listed_cells(text, listed[0])


def _listed_cells(text: str, groups: list[tuple[int, int, PathPoint | None]]) -> list[PathPoint]:
    cells: list[PathPoint] = []
    label, previous_end = None, groups[0][0]
    for begin, end, cell in groups:
        if cell is None:
            raise not_a_cell(text[begin:end], _line_at(text, begin))
        if cells:
            # Between cells there may be a step number, and words that are the same every time.
            gap = text[previous_end:begin]
            words = re.findall(r"[^\W\d]\w*", gap)
            label = words if label is None else label
            if words != label or len(re.findall(rf"(?<!\w){NUMBER}", gap)) > 1:
                raise FormatError(
                    "The text between the cells changes here. Give the path's cells alone.",
                    line=_line_at(text, begin),
                )
        cells.append(cell)
        previous_end = end
    return cells


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
