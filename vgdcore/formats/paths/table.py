"""A path as a table: columns under a header, or bare pairs of numbers."""

from __future__ import annotations

import csv
import re

from vgdcore.errors import FormatError
from vgdcore.formats.paths.cell import (
    COMMA_NUMBER,
    COMMENT,
    NUMBER,
    PathPoint,
    axes_among,
    cell_in,
    cell_of,
    not_a_cell,
)

_BETWEEN_PAIRS = re.compile(r"(?:-{1,3}>|=>|→|[\s;|])+")
_COUNT = re.compile(r'^[ \t"]*([0-9]{1,9})[ \t",;|]*(?=\n|#|//)', re.MULTILINE)
_ROW = re.compile(r"\w.*")
_MAX_TITLE_CHARACTERS = 2000


def from_table(lines: list[str], whole: bool) -> list[PathPoint]:
    rows = [(number, line) for number, line in enumerate(lines, 1) if re.search(r"\w", line)]
    header = None
    for position, (_, line) in enumerate(rows):
        if is_header(line):
            header = line
        elif not _is_comment(line) and (_is_data(line) or (header and re.search("[0-9]", line))):
            rows = [row for row in rows[position:] if not _is_comment(row[1])]
            return _from_columns(header, rows, whole) if header else _from_pairs(rows, whole)
    raise FormatError(
        "No cells were found. Write a path like (0, 0), (1, 1), (2, 1), or as moves, like RRDL."
    )


def without_count(text: str) -> str:
    """The text without the number of cells, or of steps, that contest programs print first."""
    if (count := _COUNT.search(text, endpos=_MAX_TITLE_CHARACTERS)) is None:
        return text
    before, after = text[: count.start()], text[count.end() :]
    titles = COMMENT.sub("", before).rstrip()
    if titles.endswith(("(", "[")) or any(map(_is_data, titles.split("\n"))):
        return text
    _, rows = _ROW.subn("", COMMENT.sub("", after))
    return before + after if rows and int(count[1]) in (rows, rows - 1) else text


def _is_comment(line: str) -> bool:
    return bool(COMMENT.match(line.lstrip()))


def is_header(line: str) -> bool:
    return bool(axes_among(_column_names(line))) and not re.search(r"[:=]|(?<!\w)[0-9]", line)


def _is_data(line: str) -> bool:
    return bool(
        re.match(r"\W*[0-9]", line)
        or re.search(r"[0-9], ?-?[0-9]|^\S{1,9}[,;\t]-?[0-9]+$", line)
        or cell_in(line, whole=False)
    )


def _delimiter(header: str) -> str | None:
    return next((mark for mark in "\t;,|" if mark in header), None)


def _split(line: str, delimiter: str | None) -> list[str]:
    if delimiter is None:
        return line.split()
    try:
        fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []
    return [field.strip(" '\t") for field in fields]


def _column_names(header: str) -> list[str]:
    names = _split(header.lstrip("#/ ").lower(), _delimiter(header))
    return [re.sub(r"[(\[].*", "", name).strip() for name in names]


def _from_columns(header: str, rows: list[tuple[int, str]], whole: bool) -> list[PathPoint]:
    names = _column_names(header)
    axes = axes_among(names)
    # A printed data frame numbers its rows in a column that has no name.
    if header.startswith("  ") and all(len(line.split()) == len(names) + 1 for _, line in rows):
        names.insert(0, "")
    cells, delimiter = [], _delimiter(header)
    named_twice = max(map(names.count, axes)) > 1
    for number, line in rows:
        fields = _split(line, delimiter)
        named = dict(zip(names, fields, strict=False))
        cell = cell_of([named.get(axis, "").strip("()[]") for axis in axes], whole)
        if any(fields[len(names) :]) or named_twice:
            raise FormatError("The columns don't match the header.", line=number)
        if cell is not None:
            cells.append(cell)
        elif _column_names(line) != names:
            raise not_a_cell(line, number)
    return cells


def _from_pairs(rows: list[tuple[int, str]], whole: bool) -> list[PathPoint]:
    rows = [(at, COMMENT.sub("", line).replace('"', "").strip(" \t,;|")) for at, line in rows]
    value = COMMA_NUMBER if whole else r"[+-]?[0-9]{1,30}(?:,[0-9]{1,30})?"
    with_decimal_commas = re.compile(rf"{value} *[;\t] *{value}")
    if len(rows) > 1 and all(with_decimal_commas.fullmatch(line) for _, line in rows):
        rows = [(at, line.replace(",", ".")) for at, line in rows]
    cells = []
    for number, line in rows:
        if cell := cell_in(line, whole):
            cells.append(cell)
            continue
        unlabelled = line if cells else re.sub(r"^[^0-9]*[:=]", "", line)
        joined = ",".join(part.strip() for part in unlabelled.split(","))
        for piece in filter(None, _BETWEEN_PAIRS.split(joined)):
            if (cell := cell_in(piece, whole)) is None:
                raise _bad_row(line, number)
            cells.append(cell)
    return cells


def _bad_row(line: str, number: int) -> FormatError:
    fields = re.split(r"[\s,;|]+", line)
    if len(fields) > 2 and all(re.fullmatch(NUMBER, field) for field in fields):
        return FormatError(
            "There are more than two numbers here. Write one cell a line, "
            "or add a header that names the columns x and y.",
            line=number,
        )
    return not_a_cell(line, number)
