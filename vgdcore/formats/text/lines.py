"""From lines of text to a maze, wherever the lines came from.

Unless they draw or list walls between cells, they are cut down to a `Sheet` of one symbol a cell,
and `terrain.read_sheet` makes the maze.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from vgdcore.formats.options import SEPARATORS, ReadOptions
from vgdcore.formats.reading import Reading
from vgdcore.formats.text.alphabets import BLANK, FREE_SYMBOLS, MARKS
from vgdcore.formats.text.layout.character_grid import halved_rows, spacing_of, typed_sheet
from vgdcore.formats.text.layout.copying import without_gutters
from vgdcore.formats.text.layout.headings import typical_rows, without_headings
from vgdcore.formats.text.layout.levels import one_level
from vgdcore.formats.text.layout.matrix import matrix_sheet, values_in
from vgdcore.formats.text.layout.separators import separator_in
from vgdcore.formats.text.sheet import (
    LINE_OPTIONS,
    Clues,
    Sheet,
    TextLine,
    no_maze,
    without_margins,
)
from vgdcore.formats.text.start_and_goal import StartAndGoal
from vgdcore.formats.text.terrain import read_sheet
from vgdcore.messages import Message

_QUOTED_ROW = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)')[\s,]*""")
_STROKE = re.compile("[-–—=_─-╿]")
# pyamaze's header, the first cell of a micromouse .num, or a top left cell in hex.
_LISTS_WALLS = re.compile(r"cell|^\s*(?:[0-9]{1,2}(?:[ \t,][0-9]{1,2}){5}$|[9BD])", re.IGNORECASE)
_CORNER_SIGNS = re.compile(r"[7L_|*-]+ *")


def read_lines(
    lines: list[TextLine],
    options: ReadOptions,
    *,
    is_literal: bool = False,
    clues: Clues | None = None,
    ends_for_size: Callable[[int, int], list[list[StartAndGoal]]] | None = None,
) -> Reading:
    """A literal's lines are all rows, and every blank in them is a cell."""
    lines = lines if is_literal else _without_stray_blanks(lines, options)
    first = [line.text[:200] for line in lines if line.text.strip()][:40]
    if not is_literal and any(map(_LISTS_WALLS.search, first[:5])):
        from vgdcore.formats.text.thin_walls.listed import listed_walls

        if maze := listed_walls(lines, options):
            return maze.reading(options, LINE_OPTIONS)
    height = sum(bool(line.text.strip()) for line in lines) // 2
    if first[3:] and (_CORNER_SIGNS.fullmatch(first[3]) or first[0].startswith(f"{height} ")):
        from vgdcore.formats.text.thin_walls.corner_signs import signed_walls, walls_in_two_matrices

        if maze := signed_walls(lines, options) or walls_in_two_matrices(lines, options):
            return maze.reading(options, LINE_OPTIONS)
    if not (typical := typical_rows(lines)):
        raise no_maze()
    if is_quoted := all(_QUOTED_ROW.fullmatch(row) for row in typical):
        lines = [TextLine(number, _unquoted(text)) for number, text in lines]
        if not typical_rows(lines):
            raise no_maze()
    if any(map(_STROKE.search, first)):
        from vgdcore.formats.text.thin_walls.find_drawing import read_drawing

        drawing = without_gutters(_closed_up(lines, typical), "", options, [])
        if reading := read_drawing(drawing, options):
            return reading
    sheet = _sheet_of(lines, options, is_literal, is_quoted)
    if ends_for_size:
        sheet.stated_ends += ends_for_size(sheet.width, len(sheet.rows))
    sheet.clues = clues or sheet.clues
    return read_sheet(sheet, options)


def _closed_up(lines: list[TextLine], typical: list[str]) -> list[TextLine]:
    """The lines without their separators, if they are a drawing with one sign in each field."""
    for sign in ",;\t":
        fields = [values_in(row, sign) for row in typical]
        if all(len(row) > 2 and max(map(len, row)) == 1 for row in fields):
            return [TextLine(number, "".join(values_in(text, sign))) for number, text in lines]
    return lines


def _without_stray_blanks(lines: list[TextLine], options: ReadOptions) -> list[TextLine]:
    """A blank line can matter only if it is as long as a row, or next to one."""
    if "free" in (options.margins, options.blank_lines):
        return lines
    lengths = {len(line.text) for line in lines if line.text.strip(BLANK)}
    rows = (at for at, line in enumerate(lines) if len(line.text) in lengths)
    kept = {near for at in rows for near in (at - 1, at, at + 1)} - {-1, len(lines)}
    return [lines[at] for at in sorted(kept)]


def _sheet_of(
    lines: list[TextLine], options: ReadOptions, is_literal: bool, is_quoted: bool
) -> Sheet:
    notes: list[Message] = []
    stated_ends: list[list[StartAndGoal]] = []
    if not is_literal:
        lines = _unterminated(one_level(lines, options, notes), options)
    separator = (
        SEPARATORS[options.separator] if options.separator else separator_in(typical_rows(lines))
    )
    rows = lines
    if not is_literal:
        rows, stated_ends = without_headings(lines, separator, options, notes)
        rows = without_gutters(rows, separator, options, notes)
    if halved := halved_rows(rows, options):
        sheet = typed_sheet(halved, replace(options, separator="none"), is_quoted or is_literal)
    elif not separator or (separator == BLANK and _has_blank_cells(rows)):
        sheet = typed_sheet(rows, options, is_quoted or is_literal)
    else:
        sheet = matrix_sheet(rows, separator, options, is_literal)
    numbers = {row.number for row in rows}
    if captions := [line.text for line in lines if line.number not in numbers and line.text]:
        from vgdcore.formats.text.clues import clues_in

        sheet.clues = clues_in("\n".join(captions))
    sheet.stated_ends = stated_ends
    sheet.notes += notes
    sheet.adjustable += ["separator", *LINE_OPTIONS]
    return sheet


def _unterminated(lines: list[TextLine], options: ReadOptions) -> list[TextLine]:
    """Without the sign that ends each row, if no row has it between cells."""
    rows = [line.text.rstrip() for line in lines if line.text.strip()]
    # A number with a comma after it is a column of costs, and not a row of digits.
    is_a_column = all(re.fullmatch("[0-9]{1,9},", row) for row in rows)
    are_costs = all(len(row) <= len("255,") for row in rows) and re.search("[2-9]", "".join(rows))
    if is_a_column and (options.costs or are_costs):
        return lines
    for sign in ";,":
        if rows and all(len(row) > 2 and row.find(sign) == len(row) - 1 for row in rows):
            return [line._replace(text=line.text.partition(sign)[0]) for line in lines]
    return lines


def _unquoted(text: str) -> str:
    quoted = _QUOTED_ROW.fullmatch(text)
    return text.strip() if quoted is None else quoted[1] or quoted[2] or ""


def _has_blank_cells(lines: list[TextLine]) -> bool:
    """Whether spaces are both the free cells and what stands between cells."""
    floor = ("0", "1", "'", '"', *FREE_SYMBOLS)
    if any(symbol in line.text for line in lines for symbol in floor):
        return False
    rows = without_margins(lines)
    step = spacing_of(rows)
    symbols = set("".join(row.text[:: step or 1] for row in rows)) - MARKS
    return bool(step) and (BLANK in symbols or len(symbols) < 2)
