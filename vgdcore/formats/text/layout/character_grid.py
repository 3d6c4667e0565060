"""Typed mazes: one character a cell, as editors, docstrings and web pages leave them."""

from __future__ import annotations

import re
from itertools import pairwise

from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.text.alphabets import BLANK, FREE_SYMBOLS, MARKS, OUR_SYMBOLS
from vgdcore.formats.text.layout.copying import refuse_damaged_rows
from vgdcore.formats.text.layout.margins import (
    account_for_margins,
    has_margins,
    is_walled_in,
    rectangle_in,
)
from vgdcore.formats.text.sheet import (
    Sheet,
    TextLine,
    filled_with_blanks,
    indent_of,
    without_margins,
)
from vgdcore.messages import Message

_ROWS_THAT_SHOW_A_STYLE = 3
_NARROWEST_SPACED_OUT = 5
_IN_PAIRS = re.compile(r"(?:(.)\1|\[\]|[A-Z][ .]|[ .][A-Z]|\. ){3,}[A-Z.]?")
_SPACED_WALLS = re.compile(r"(\S) \1 \S|\S (\S) \2")


def typed_sheet(lines: list[TextLine], options: ReadOptions, quoted: bool) -> Sheet:
    """If the rows were `quoted`, every blank in them is a cell."""
    lines = [TextLine(number, _without_tabs(text)) for number, text in lines]
    rows = without_margins(lines)
    if quoted and options.separator != "space":
        return Sheet([line for line in lines if line.text], is_matrix=False)
    filled = [row for row in rows if row.text]
    if _blanks_are_the_floor(filled):
        return _drawn_with_spaces(lines, options)
    sheet = Sheet(filled, is_matrix=False)
    stripped = [TextLine(number, text.lstrip(BLANK)) for number, text in filled]
    # Equal lines that hold unequal blanks at their two ends use those blanks as cells.
    blanks_fill_out = len({len(line.text) for line in lines if line.text.strip()}) == 1
    indented = not blanks_fill_out and not any(BLANK in row.text for row in stripped)
    if indented and len({len(row.text) for row in stripped}) == 1:
        sheet.rows = stripped
    elif blanks_fill_out:
        sheet.rows = filled_with_blanks(filled, options.max_cells)
    elif options.pad is None and _lost_trailing_spaces(filled):
        sheet.rows = filled_with_blanks(filled, options.max_cells)
        refuse_damaged_rows(filled)
        sheet.adjustable.append("pad")
        sheet.notes.append(Message("Short rows are taken to end in free cells."))
    if len(filled) < len(rows):
        sheet.notes.append(Message("Empty lines are skipped."))
    if has_margins(lines, sheet.rows):
        sheet.notes.append(Message("Blanks around the maze are left out."))
    return sheet


def _lost_trailing_spaces(rows: list[TextLine]) -> bool:
    """Whether short rows among dots ended in spaces. One alone may as well have lost a symbol."""
    width = max(len(row.text) for row in rows)
    short = sum(len(row.text) < width for row in rows)
    text = "".join(row.text for row in rows)
    is_dotted = "0" not in text and any(symbol in text for symbol in FREE_SYMBOLS)
    return is_dotted and len(rows) - short > 1 and short >= (1 if BLANK in text else 2)


def _without_tabs(text: str) -> str:
    """A tab is an indent at the start of a row and nothing at its end."""
    if "\t" not in text:
        return text
    cells = text.lstrip(" \t")
    return text[: len(text) - len(cells)].expandtabs() + cells.rstrip(" \t")


def _blanks_are_the_floor(rows: list[TextLine]) -> bool:
    """Whether free cells are spaces. Dots among many more spaces are a trail or food."""
    text = "".join(row.text.lstrip(BLANK) for row in rows)
    if ("0" in text and "1" in text) or (BLANK not in text and ("0" in text or "1" in text)):
        return False
    dots = sum(text.count(symbol) for symbol in FREE_SYMBOLS if symbol in text)
    if dots:
        return text.count(BLANK) > dots
    if BLANK in text:
        return True
    # With no space inside any row, a second kind of symbol is the floor, unless it is a lone mark.
    return sum(text.count(symbol) > 1 for symbol in set(text) - MARKS) <= 1


def _drawn_with_spaces(lines: list[TextLine], options: ReadOptions) -> Sheet:
    if options.margins == "free":
        sheet = Sheet(filled_with_blanks(lines, options.max_cells), False, adjustable=["margins"])
    else:
        rectangle = rectangle_in(lines)
        sheet = Sheet(rectangle or without_margins(lines), is_matrix=False)
        if not rectangle:
            _align_first_row(sheet)
            _settle_blank_lines(sheet, options)
            sheet.is_ragged = len({len(row.text) for row in sheet.rows}) > 1
            if sheet.is_ragged:
                sheet.notes.append(Message("Short rows are taken to end in free cells."))
        rows, sheet.rows = sheet.rows, filled_with_blanks(sheet.rows, options.max_cells)
        if sheet.is_ragged and options.pad is None:
            refuse_damaged_rows([row for row in rows if row.text])
        account_for_margins(sheet, lines, options)
    _settle_spacing(sheet, options)
    return sheet


def _align_first_row(sheet: Sheet) -> None:
    """Text copied from an indented block often starts at the first wall, and not at the indent."""
    first, *rest = sheet.rows
    texts = [row.text for row in rest if row.text]
    indent = min(map(indent_of, texts), default=0)
    fits = indent and len(texts) > 1 and max(map(len, texts)) == indent + len(first.text)
    if fits and any(BLANK in text.lstrip(BLANK) for text in texts):
        sheet.rows = [first, *(TextLine(number, text[indent:]) for number, text in rest)]
        sheet.notes.append(Message("The first row is taken to have lost its indent."))


def _settle_blank_lines(sheet: Sheet, options: ReadOptions) -> None:
    """An empty line may be a row of spaces that an editor stripped."""
    rows = sheet.rows
    filled = [row for row in rows if row.text]
    if len(filled) == len(rows):
        return
    sheet.adjustable.append("blank_lines")
    double_spaced = not any(above.text and below.text for above, below in pairwise(rows))
    walled_in = is_walled_in([row.text for row in filled_with_blanks(filled, options.max_cells)])
    evident = len(filled) >= _ROWS_THAT_SHOW_A_STYLE and (double_spaced or walled_in)
    if options.blank_lines is None and not evident:
        question = Message(
            "This empty line may be a row of free cells, or only a gap. "
            "Say which with {option:option}.",
            option="blank_lines",
        )
        proposals = [
            Proposal({"blank_lines": "free"}, Message("it is a row of free cells")),
            Proposal({"blank_lines": "skip"}, Message("it is only a gap")),
        ]
        raise Doubt(question, proposals, line=next(row.number for row in rows if not row.text))
    if options.blank_lines != "free":
        sheet.rows = filled
        sheet.notes.append(
            Message(
                "Empty lines are skipped. Change that with {option:option}.", option="blank_lines"
            )
        )


def spacing_of(rows: list[TextLine]) -> int:
    """The distance between cells, if one or two blank columns follow each, and else 0."""
    for step in (2, 3):
        if not any(row.text[at::step].strip(BLANK) for row in rows for at in range(1, step)):
            return step
    return 0


def halved_rows(lines: list[TextLine], options: ReadOptions) -> list[TextLine] | None:
    """One character for each two, if every symbol stands twice and `separator` says so."""
    texts = [line.text for line in lines if line.text.strip()]
    if options.separator not in (None, "space") or not all(map(_IN_PAIRS.fullmatch, texts)):
        return None
    # A thick maze has its rows twice too, and what we save is read back as it is.
    plans = [re.sub("[A-Z. ]", BLANK, text).rstrip() for text in texts]
    is_thick = all(above == below for above, below in zip(plans[::2], plans[1::2], strict=False))
    is_foreign = not OUR_SYMBOLS.issuperset("".join(texts))
    if len(texts) < _ROWS_THAT_SHOW_A_STYLE or is_thick or not is_foreign:
        return None
    if options.separator:
        return [TextLine(number, re.sub("..?", _as_one, text)) for number, text in lines]
    question = Message(
        "Every symbol stands twice, so a cell may be two characters wide. "
        "Say which with {option:option}.",
        option="separator",
    )
    proposals = [
        Proposal({"separator": "space"}, Message("two characters are one cell")),
        Proposal({"separator": "none"}, Message("each character is a cell")),
    ]
    raise Doubt(question, proposals, must_ask=True)


def _as_one(pair: re.Match[str]) -> str:
    return "#" if pair[0] == "[]" else max(pair[0], key=str.isalpha)


def _settle_spacing(sheet: Sheet, options: ReadOptions) -> None:
    rows = sheet.rows
    large = len(rows) >= _ROWS_THAT_SHOW_A_STYLE and len(rows[0].text) >= _NARROWEST_SPACED_OUT
    telling = large or any(_SPACED_WALLS.search(row.text) for row in rows[:_ROWS_THAT_SHOW_A_STYLE])
    step = spacing_of(rows)
    closed_up = [TextLine(number, text[:: step or 2]) for number, text in rows]
    if options.separator == "space":
        sheet.rows = closed_up
    elif options.separator is None and telling and step:
        # Nobody draws an outer wall with a gap after each cell.
        if len(rows) >= _NARROWEST_SPACED_OUT and is_walled_in([row.text for row in closed_up]):
            sheet.rows = closed_up
            sheet.notes.append(Message("Every second column only stands between cells."))
            return
        question = Message(
            "Every second column is blank, so those spaces may be cells, or only stand between "
            "cells. Say which with {option:option}.",
            option="separator",
        )
        proposals = [
            Proposal({"separator": "space"}, Message("the blanks stand between cells")),
            Proposal({"separator": "none"}, Message("the blanks are free cells")),
        ]
        raise Doubt(question, proposals, line=rows[0].number)
