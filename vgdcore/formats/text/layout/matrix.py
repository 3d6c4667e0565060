"""Matrices: rows of values with a separator between them."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from vgdcore.errors import FormatError
from vgdcore.formats.options import ReadOptions, check_size
from vgdcore.formats.text.alphabets import BLANK, FREE_SYMBOLS, INFINITIES
from vgdcore.formats.text.layout.margins import is_walled_in
from vgdcore.formats.text.sheet import (
    FURTHER_NUMBER,
    MAX_SYMBOLS,
    Sheet,
    TextLine,
    filled_with_blanks,
    no_maze,
    too_many_symbols,
    without_margins,
)
from vgdcore.messages import Message

NUMBER = re.compile(
    r"[+-]?(?:[0-9]{1,40}(?:[.,][0-9]{0,40})?|[.,][0-9]{1,40})(?:e[+-]?[0-9]{1,3})?", re.IGNORECASE
)
_UNSIGNED = re.compile(r"[0-9]+([./][0-9]+)?")
_SPELLINGS = {"true": "1", "false": "0", **dict.fromkeys(INFINITIES, "inf")}
_ELLIPSES = ("...", "…", "..", "⋮", "⋯")
_PRIVATE_CHARACTERS = 0xF0000
# Beyond those, symbols are left for the walls and the ends.
_MOST_NAMED_NUMBERS = MAX_SYMBOLS - 100


def value_of(token: str) -> str:
    """One spelling for each value: `1.000e+00`, `"1"` and `True` are all 1."""
    value = token.strip()
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        value = value[1:-1].strip()
    # A leading zero makes a row of digits, not a number.
    if NUMBER.fullmatch(value) and not re.fullmatch("0[0-9]{2,}", value):
        number = Decimal(value.replace(",", "."))
        if not number:
            return "0"
        digits = f"{number:f}"
        return digits.rstrip("0").rstrip(".") if "." in digits else digits
    return _SPELLINGS.get(value.lower(), value or BLANK)


def tokens_of(text: str, separator: str) -> list[str]:
    if separator == BLANK:
        return text.split()
    if '"' in text and "'" not in text:
        try:
            return next(csv.reader([text], delimiter=separator, skipinitialspace=True))
        except csv.Error:
            pass
    return text.split(separator)


def values_in(text: str, separator: str) -> list[str]:
    """A line's cells, which are its characters if there is no separator."""
    return list(map(value_of, tokens_of(text, separator))) if separator else list(text.strip())


class SymbolTable(dict[str, str]):
    """Gives each token one character: itself if it is one, or else a private one."""

    def __init__(self) -> None:
        self.of_value: dict[str, str] = {}
        self.further_numbers: list[str] = []
        self.line = 0

    def __missing__(self, token: str) -> str:
        value = value_of(token)
        if token.strip() in _ELLIPSES:
            raise shortened(self.line)
        if (
            len(self.of_value) >= _MOST_NAMED_NUMBERS
            and value not in self.of_value
            and _is_long_number(value)
        ):
            self.further_numbers.append(value)
            return FURTHER_NUMBER
        if len(self.of_value) >= MAX_SYMBOLS:
            raise too_many_symbols(self.line)
        private = chr(_PRIVATE_CHARACTERS + len(self.of_value))
        is_plain = len(value) == 1 and ord(value) < _PRIVATE_CHARACTERS
        self[token] = self.of_value.setdefault(value, value if is_plain else private)
        return self[token]

    def sheet(self, rows: list[TextLine]) -> Sheet:
        names = {symbol: value for value, symbol in self.of_value.items()}
        if self.further_numbers:
            names[FURTHER_NUMBER] = self.further_numbers[0]
        return Sheet(rows, is_matrix=True, names=names, further_numbers=self.further_numbers)

    def row(self, line: TextLine, separator: str) -> TextLine:
        self.line, text = line
        for gap in (separator, separator + BLANK):
            # Single digits at even distances, as most large files have, need no splitting.
            cells = text[:: len(gap) + 1]
            if _is_spread_evenly(text, cells, gap):
                return TextLine(line.number, cells)
        return TextLine(line.number, "".join(map(self.__getitem__, tokens_of(text, separator))))


def _is_long_number(value: str) -> bool:
    return len(value) > 1 and _UNSIGNED.fullmatch(value) is not None


def _is_spread_evenly(text: str, cells: str, gap: str) -> bool:
    gaps, stride = len(cells) - 1, len(gap) + 1
    return (
        len(text) == gaps * stride + 1
        and all(text[at::stride] == sign * gaps for at, sign in enumerate(gap, 1))
        and cells.isascii()
        and cells.encode().isdigit()
    )


def matrix_sheet(
    lines: list[TextLine], separator: str, options: ReadOptions, is_literal: bool
) -> Sheet:
    """In the rows of a literal, every blank is a cell."""
    symbols = SymbolTable()
    lines = [line for line in lines if line.text.strip() or separator in line.text.strip(BLANK)]
    # Where no other field is empty, a separator after each row's last cell only ends the row.
    if not is_literal and all(_is_terminated(line.text, separator) for line in lines):
        lines = [TextLine(number, text[:-1]) for number, text in lines]
    if lines:
        # Twice the limit, as some lines may be margins. The exact check comes later.
        width = len(SymbolTable().row(lines[0], separator).text.strip())
        if width * len(lines) > 2 * options.max_cells:
            check_size(width, len(lines), options.max_cells)
    full_rows = [symbols.row(line, separator) for line in lines]
    if is_literal:
        return symbols.sheet(full_rows)
    rows = without_margins(full_rows)
    has_floor = any(symbol in row.text for row in rows for symbol in ("0", *FREE_SYMBOLS))
    even = len({len(row.text) for row in full_rows}) == 1
    if not has_floor and (even or any(BLANK in row.text for row in rows)):
        # A spreadsheet in which only the walls are filled in.
        rows = filled_with_blanks(rows, options.max_cells)
        if even and not is_walled_in([row.text for row in rows]):
            rows = full_rows
    elif even and len({len(row.text) for row in rows}) > 3:
        # So many rows are not cut short by mistake: their empty cells mean something.
        rows = filled_with_blanks(rows, options.max_cells)
    else:
        rows = [row for row in rows if row.text]
    sheet = symbols.sheet(rows)
    if len(rows) < len(full_rows) or (even and len(rows[0].text) < len(full_rows[0].text)):
        sheet.notes.append(Message("Rows and columns that hold no value at all are left out."))
    return sheet


def _is_terminated(text: str, separator: str) -> bool:
    return text.endswith(separator) and 2 * separator not in separator + text


def sheet_of_values(rows: Iterable[Sequence[object]]) -> Sheet:
    """Rows of numbers, truth values or symbols, read as those of a CSV file are."""
    symbols, lines = SymbolTable(), []
    for number, row in enumerate(rows, 1):
        symbols.line = number
        if isinstance(row, bytes):
            text = row.decode("latin-1").translate({n: symbols[str(n)] for n in set(row)})
        else:
            text = "".join(map(symbols.__getitem__, map(str, row)))
        lines.append(TextLine(number, text))
    if not lines:
        raise no_maze()
    return symbols.sheet(lines)


def shortened(line: int) -> FormatError:
    return FormatError(
        "“...” stands for cells that were left out when this array was printed. "
        "Write it whole, with numpy.savetxt or print(array.tolist()).",
        line=line,
    )
