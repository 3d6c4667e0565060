"""Text with no header to say what it is: a typed maze, a matrix, or walls between cells.

The text is cut down to a `Sheet` of one symbol a cell, and `terrain.read_sheet` makes the maze.
"""

from __future__ import annotations

import re

from vgdcore.formats.options import SEPARATORS, ReadOptions
from vgdcore.formats.reading import Reading
from vgdcore.formats.text.bracketed_rows import bracketed_rows
from vgdcore.formats.text.character_grid import is_spaced_out, typed_sheet
from vgdcore.formats.text.ends import Ends
from vgdcore.formats.text.headings import typical_rows, without_headings
from vgdcore.formats.text.levels import one_level
from vgdcore.formats.text.line_art import read_drawing
from vgdcore.formats.text.matrix import matrix_sheet
from vgdcore.formats.text.separators import separator_in
from vgdcore.formats.text.sheet import (
    BLANK,
    FREE_SYMBOLS,
    LINE_OPTIONS,
    Line,
    Sheet,
    no_maze,
    without_margins,
)
from vgdcore.formats.text.terrain import read_sheet
from vgdcore.formats.text.wall_tables import listed_walls
from vgdcore.messages import Message

# What web pages, word processors and emoji keyboards put in place of plain signs.
_TYPOGRAPHY = {
    **dict.fromkeys("\u00a0\u2007\u202f\u3000", BLANK),
    **dict.fromkeys("\ufe0f\ufeff\u200b\x1a", ""),
    **dict.fromkeys("\u2028\x85", "\n"),
    **{"…": "...", "−": "-", "“": '"', "”": '"', "‘": "'", "’": "'"},
}
# A label beside a gap in the outer wall.
_END = "(?:start|entrance|enter|in|end|exit|finish|goal|out)"
_POINTER = re.compile(
    rf"^ *(?:{_END} ?)?-{{1,4}}>|(?<= )(?:<-{{1,4}}|-{{1,4}}>) ?{_END}?$", re.I | re.M
)
_QUOTED_ROW = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)')[\s,]*""")


def read_plain(text: str, options: ReadOptions) -> Reading:
    text = _chosen_text(text, options)
    lines = _lines_of(text, options)
    if maze := listed_walls(lines, options):
        return maze.reading(options, LINE_OPTIONS)
    bracketed = bracketed_rows(text, options.first_line or 1)
    lines = bracketed or lines
    if not (typical := typical_rows(lines)):
        raise no_maze()
    if quoted := all(_QUOTED_ROW.fullmatch(row) for row in typical):
        lines = [Line(number, _unquoted(text)) for number, text in lines]
    if reading := read_drawing(lines, options):
        return reading
    return read_sheet(_sheet_of(lines, options, bool(bracketed), quoted), options)


def _chosen_text(text: str, options: ReadOptions) -> str:
    """From the first line to the last, in plain signs."""
    for sign, plain in _TYPOGRAPHY.items():
        text = text.replace(sign, plain)
    if "->" in text or "<-" in text:
        text = _POINTER.sub(lambda label: BLANK * len(label[0]), text)
    lines = text.removesuffix("\n").split("\n")
    return "\n".join(lines[(options.first_line or 1) - 1 : options.last_line])


def _lines_of(text: str, options: ReadOptions) -> list[Line]:
    texts, first = text.split("\n"), options.first_line or 1
    if "free" in (options.margins, options.blank_lines):
        return [Line(*numbered) for numbered in enumerate(texts, first)]
    # A blank line can matter only if it is as long as a row, or next to one.
    lengths = {len(text) for text in texts if text.strip(BLANK)}
    rows = (at for at, text in enumerate(texts) if len(text) in lengths)
    kept = {near for at in rows for near in (at - 1, at, at + 1)} - {-1, len(texts)}
    return [Line(first + at, texts[at]) for at in sorted(kept)]


def _sheet_of(lines: list[Line], options: ReadOptions, bracketed: bool, quoted: bool) -> Sheet:
    notes: list[Message] = []
    stated_ends: list[list[Ends]] = []
    if not bracketed:
        lines = _unterminated(one_level(lines, options, notes))
    separator = (
        SEPARATORS[options.separator] if options.separator else separator_in(typical_rows(lines))
    )
    if not bracketed:
        lines, stated_ends = without_headings(lines, separator, options, notes)
    if not separator or (separator == BLANK and _has_blank_cells(lines)):
        sheet = typed_sheet(lines, options, quoted or bracketed)
    else:
        sheet = matrix_sheet(lines, separator, options, bracketed)
    sheet.stated_ends = stated_ends
    sheet.notes += notes
    sheet.adjustable += ["separator", *LINE_OPTIONS]
    return sheet


def _unterminated(lines: list[Line]) -> list[Line]:
    """Without the sign that ends each row, if no row has it between cells."""
    rows = [line.text.rstrip() for line in lines if line.text.strip()]
    for sign in ";,":
        if rows and all(len(row) > 2 and row.find(sign) == len(row) - 1 for row in rows):
            return [line._replace(text=line.text.partition(sign)[0]) for line in lines]
    return lines


def _unquoted(text: str) -> str:
    quoted = _QUOTED_ROW.fullmatch(text)
    return text.strip() if quoted is None else quoted[1] or quoted[2] or ""


def _has_blank_cells(lines: list[Line]) -> bool:
    """Whether spaces are both the free cells and what stands between cells."""
    floor = ("0", "1", "'", '"', *FREE_SYMBOLS)
    if any(symbol in line.text for line in lines for symbol in floor):
        return False
    return is_spaced_out(without_margins(lines))
