"""Paths as programs print them: JSON, bracketed cells, and tables.

Labels around a path are skipped, but text that could be a cell never is: it is read or refused.
"""

from __future__ import annotations

import csv
import json
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any

from vgdcore.errors import FormatError, LimitError
from vgdcore.grid import Cell

MAX_PATH_TEXT = 16_000_000
_MAX_COORDINATE = 10**18

# The names that programs give to x and to y.
_AXES = (("x", "y"), ("col", "row"), ("column", "row"), ("c", "r"))
_PATH_KEYS = ("path", "cells", "waypoints", "points", "route")

_NUMBER = r"[+-]?[0-9]{1,30}(?:\.[0-9]{0,30})?(?:[eE][+-]?[0-9]{1,3})?"
# A spreadsheet's 12,0 or 12,00. Three zeros would as likely be thousands.
_COMMA_NUMBER = r"[+-]?[0-9]{1,30},(?:0{1,2}|0{4,30})"
_PAIR = re.compile(rf"\s*({_NUMBER})(?:\s*[,;:|]\s*|\s+)({_NUMBER})[\s,;|]*")
_COMMA_PAIR = re.compile(rf"({_COMMA_NUMBER})\s*[;\t]\s*({_COMMA_NUMBER})")
_BETWEEN_PAIRS = re.compile(r"(?:-{1,3}>|=>|→|[\s;|])+")
_FIELD = re.compile(r"""\b([A-Za-z]\w{0,30})["']?\s*[:=]\s*["']?([^\s,;"']+)""")
_BRACKET = re.compile(r"[(\[{]|[)\]}]")
_SHORTENED = re.compile(r"(?<![^\W\d])(?:\.\.\.|…)")
# What reprs add: NumPy's scalar types and array keywords, and python-pathfinding's addresses.
_SCALAR = re.compile(r"\b(?:np|numpy)\.\w{1,12}\(([^()]{0,60})\)")
_CLUTTER = re.compile(r"\bdtype=\w+|\bshape=\([\d, ]*\)| 0x[0-9a-f]+(?=\))")
_PLAIN = str.maketrans("−–\u00a0\u202f“”（）［］，", '--  ""()[],', "\ufeff\u200b")
# Neither a step's number, #3, nor a spreadsheet's error, #REF!, begins a comment.
_COMMENT = re.compile(r"(?://|#(?![0-9]|N/A|[A-Z/0]{3,6}[!?])).*")
_MAX_TITLE_LINES = 20


def read_path(text: str) -> list[Cell]:
    """The cells in JSON, printed tuples, arrays or objects, or a table such as CSV.

    Unnamed coordinates are x, then y. `[]`, `null` and `None` are the empty path.
    """
    if len(text) > MAX_PATH_TEXT:
        raise LimitError("A path's text has at most {limit} characters.", limit=MAX_PATH_TEXT)
    text = "\n".join(text.translate(_PLAIN).splitlines())
    if text.strip() in ("None", "()"):
        return []
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        pass
    else:
        if document is None or isinstance(document, list | dict):
            return _from_json(document)
    code = _COMMENT.sub("", text)
    if shortened := _SHORTENED.search(code):
        raise FormatError(
            "The path was shortened with “...” when it was printed. Print all of it, "
            "for example with .tolist() or as JSON.",
            line=_line_at(code, shortened.start()),
        )
    lines = text.split("\n")
    if any(map(_is_header, lines[:_MAX_TITLE_LINES])):
        return _from_table(lines)
    bracketed = _from_brackets(_CLUTTER.sub("", _SCALAR.sub(r"\1", code)))
    return _from_table(lines) if bracketed is None else bracketed


def cells_of(path: Iterable[object] | str | None) -> list[Cell]:
    """The cells of text, or of pairs, mappings or objects with `x` and `y`."""
    if isinstance(path, str):
        return read_path(path)
    if path is None:
        return []
    if not isinstance(path, Iterable):
        raise FormatError("A path is a list of cells, not {value}.", value=_shown(path))
    cells = []
    for number, item in enumerate(path, 1):
        if (cell := _cell_of(item)) is None:
            raise FormatError(
                "Item {number} of the path must be two whole numbers (x, y), not {value}.",
                number=number,
                value=_shown(item),
            )
        cells.append(cell)
    return cells


def _shown(value: object) -> str:
    try:
        return repr(value)[:60]
    except (ValueError, RecursionError):
        return type(value).__name__


def _cell_of(item: Any) -> Cell | None:
    if type(item) not in (tuple, list):
        if isinstance(item, str):
            return _cell_in(item.strip("()[] "))
        if hasattr(item, "_asdict") and _axes(item._fields):
            item = item._asdict()
        if isinstance(item, Mapping):
            named = {str(name).lower(): value for name, value in item.items()}
            item = [named[name] for name in _axes(named)]
        elif hasattr(item, "x") and hasattr(item, "y"):
            item = item.x, item.y
    try:
        x, y = map(_whole, item)
    except (TypeError, ValueError, ArithmeticError):
        return None
    return x, y


def _whole(value: Any) -> int:
    if isinstance(value, str):
        if not re.fullmatch(f"{_NUMBER}|{_COMMA_NUMBER}", value.strip()):
            raise ValueError(value)
        value = Decimal(value.replace(",", "."))
    if isinstance(value, bool) or not -_MAX_COORDINATE < value < _MAX_COORDINATE or value % 1:
        raise ValueError(value)
    return int(value)


def _axes(names: Iterable[str]) -> tuple[str, ...]:
    present = set(names)
    return next((pair for pair in _AXES if present.issuperset(pair)), ())


def _cell_in(text: str) -> Cell | None:
    if pair := _PAIR.fullmatch(text.replace('"', "").replace("'", "")):
        return _cell_of(pair.groups())
    fields = [(name.lower(), value) for name, value in _FIELD.findall(text)]
    return _cell_of(dict(fields)) if len(dict(fields)) == len(fields) else None


def _from_json(document: Any) -> list[Cell]:
    if isinstance(document, dict):
        named = {name.lower(): value for name, value in document.items()}
        columns = [named[name] for name in _axes(named)]
        if keys := [key for key in _PATH_KEYS if key in named]:
            document = named[keys[0]]
        elif columns and all(isinstance(column, list) for column in columns):
            if len(columns[0]) != len(columns[1]):
                raise FormatError("The lists of x and of y differ in length.")
            document = list(zip(*columns, strict=True))
        elif columns:
            document = [document]
        else:
            raise FormatError("The JSON object has no “path”.")
    return cells_of(document)


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _not_a_cell(text: str, line: int) -> FormatError:
    return FormatError(
        "“{text}” is not a cell. Write two whole numbers, such as 3,4.",
        line=line,
        text=text.strip()[:60],
    )


def _from_brackets(text: str) -> list[Cell] | None:
    """The cells in the innermost brackets, or None if no brackets hold any."""
    # The innermost groups, by where the bracket around them opens; -1 if there is none.
    lists: dict[int, list[tuple[int, int, Cell | None]]] = {}
    opened, innermost, stray = [-1], False, None
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in "([{":
            opened.append(bracket.start())
        elif len(opened) == 1:
            stray = bracket.start()
        else:
            begin, end = opened.pop(), bracket.end()
            if innermost and (len(opened) > 1 or re.search("[0-9]", text[begin:end])):
                cell = _cell_in(text[begin + 1 : end - 1])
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
            if _PAIR.fullmatch(row):
                raise FormatError("This cell has no brackets, but others do.", line=number)
    return _listed_cells(text, listed[0])


def _listed_cells(text: str, groups: list[tuple[int, int, Cell | None]]) -> list[Cell]:
    cells: list[Cell] = []
    label, previous_end = None, groups[0][0]
    for begin, end, cell in groups:
        if cell is None:
            raise _not_a_cell(text[begin:end], _line_at(text, begin))
        if cells:
            # Between cells there may be a step number, and words that are the same every time.
            gap = text[previous_end:begin]
            words = re.findall(r"[^\W\d]\w*", gap)
            label = words if label is None else label
            if words != label or len(re.findall(rf"(?<!\w){_NUMBER}", gap)) > 1:
                raise FormatError(
                    "The text between the cells changes here. Give the path's cells alone.",
                    line=_line_at(text, begin),
                )
        cells.append(cell)
        previous_end = end
    return cells


def _from_table(lines: list[str]) -> list[Cell]:
    rows = [(number, line) for number, line in enumerate(lines, 1) if re.search(r"\w", line)]
    header = None
    for position, (_, line) in enumerate(rows):
        if _is_header(line):
            header = line
        elif not _is_comment(line) and (_is_data(line) or (header and re.search("[0-9]", line))):
            rows = [row for row in rows[position:] if not _is_comment(row[1])]
            return _from_columns(header, rows) if header else _from_pairs(rows)
    raise FormatError("No cells were found. Write a path like (0, 0), (1, 1), (2, 1).")


def _is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line.lstrip()))


def _is_header(line: str) -> bool:
    return bool(_axes(_column_names(line))) and not re.search(r"[:=]|(?<!\w)[0-9]", line)


def _is_data(line: str) -> bool:
    return bool(
        re.match(r"\W*[0-9]", line)
        or re.search(r"[0-9], ?-?[0-9]|^\S{1,9}[,;\t]-?[0-9]+$", line)
        or _cell_in(line)
    )


def _split(line: str, header: str) -> list[str]:
    delimiter = next((mark for mark in "\t;,|" if mark in header), None)
    if delimiter is None:
        return line.split()
    try:
        fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []
    return [field.strip(" '\t") for field in fields]


def _column_names(header: str) -> list[str]:
    names = _split(header.lstrip("#/ ").lower(), header)
    return [re.sub(r"[(\[].*", "", name).strip() for name in names]


def _from_columns(header: str, rows: list[tuple[int, str]]) -> list[Cell]:
    names = _column_names(header)
    axes = _axes(names)
    # A printed data frame numbers its rows in a column that has no name.
    if header.startswith("  ") and all(len(line.split()) == len(names) + 1 for _, line in rows):
        names.insert(0, "")
    cells = []
    for number, line in rows:
        fields = _split(line, header)
        named = dict(zip(names, fields, strict=False))
        cell = _cell_of([named.get(axis, "").strip("()[]") for axis in axes])
        if any(fields[len(names) :]) or max(map(names.count, axes)) > 1:
            raise FormatError("The columns don't match the header.", line=number)
        if cell is not None:
            cells.append(cell)
        elif _column_names(line) != names:
            raise _not_a_cell(line, number)
    return cells


def _from_pairs(rows: list[tuple[int, str]]) -> list[Cell]:
    rows = [(at, _COMMENT.sub("", line).replace('"', "").strip(" \t,;|")) for at, line in rows]
    # Contest programs print the number of cells, or of steps, first.
    if len(rows) > 1 and rows[0][1] in (str(len(rows) - 1), str(len(rows) - 2)):
        rows = rows[1:]
    decimal_commas = [_COMMA_PAIR.fullmatch(line) for _, line in rows]
    if len(rows) > 1 and all(decimal_commas):
        return cells_of(pair.groups() for pair in decimal_commas if pair)
    cells = []
    for number, line in rows:
        if cell := _cell_in(line):
            cells.append(cell)
            continue
        unlabelled = line if cells else re.sub(r"^[^0-9]*[:=]", "", line)
        joined = ",".join(part.strip() for part in unlabelled.split(","))
        for piece in filter(None, _BETWEEN_PAIRS.split(joined)):
            if (cell := _cell_in(piece)) is None:
                raise _bad_row(line, number)
            cells.append(cell)
    return cells


def _bad_row(line: str, number: int) -> FormatError:
    fields = re.split(r"[\s,;|]+", line)
    if len(fields) > 2 and all(re.fullmatch(_NUMBER, field) for field in fields):
        return FormatError(
            "There are more than two numbers here. Write one cell a line, "
            "or add a header that names the columns x and y.",
            line=number,
        )
    return _not_a_cell(line, number)
