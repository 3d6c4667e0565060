"""What a program is sure to put in its grid: constants, and marks as in `maze[0][0] = "S"`."""

from __future__ import annotations

import re

from vgdcore.formats.text.code.candidates import cell_spans
from vgdcore.formats.text.code.edits import Uses
from vgdcore.formats.text.code.literals import GridLiteral
from vgdcore.formats.text.code.mentions import Mention, mentions_of
from vgdcore.formats.text.code.outline import Outline
from vgdcore.formats.text.code.places import number_in
from vgdcore.formats.text.layout.matrix import value_of
from vgdcore.formats.text.sheet import TextLine

_INDEXES = re.compile(r"\[([^\[\],]+)(?:\]\[|,)([^\[\],]+)\]")
_GETS_A_VALUE = re.compile(r""" *= *('.'|"."|-?[\w.]{1,30}) *(?:;|$)""")
_ONE_VALUE = re.compile(r"""-?[0-9]{1,9}|'.'|"."|[Tt]rue|[Ff]alse""")
_NAME = re.compile(r"""(?<![\w'".])[A-Za-z_]\w*""")
# On the same line, only other such statements may come first.
_PLAIN_START = re.compile(r"(?: *[\w.]+\[[^;=]+=[^;]+;)* *(?:\w+\.)?")


def finished(literal: GridLiteral, program: Outline) -> GridLiteral:
    """The literal with the marks that its first uses set, where it stands or in `main`."""
    if literal.is_text or literal.fault or not literal.name:
        return literal
    rows, uses = list(literal.rows), Uses(literal, program)
    for use in mentions_of({literal.name}, uses.home, program):
        if use.line <= rows[-1].number or not _is_on_the_main_line(use.line, uses.home, program):
            continue
        if not (change := _cell_set_by(use, program)) or uses.marks_the_first_cell(use):
            break
        y, x, value = change
        text = rows[y].text if y in range(-len(rows), len(rows)) else ""
        spans = cell_spans(text)
        if x not in range(-len(spans), len(spans)) or value_of(value) in uses.terrain:
            break
        begin, end = spans[x]
        value = value if "," in text else value.strip("'\"")
        rows[y] = rows[y]._replace(text=text[:begin] + value + text[end:])
    return literal._replace(rows=rows)


def _is_on_the_main_line(line: int, home: int | None, program: Outline) -> bool:
    function = program.function_at(line)
    is_main = function is not None and program.functions[function].name.lower() == "main"
    return function == home or is_main


def _cell_set_by(use: Mention, program: Outline) -> tuple[int, int, str] | None:
    """The row, the column and the value, if they are constants and no condition stands over it."""
    indexes, written = _INDEXES.fullmatch(use.indexes), _GETS_A_VALUE.match(use.after)
    is_direct = program.blocks_round(use.line)[:1] in ([], [program.function_at(use.line)])
    if not (indexes and written and is_direct and _PLAIN_START.fullmatch(use.before.lstrip("\n"))):
        return None
    y, x = (-1 if each.strip() == "-1" else number_in(each, program) for each in indexes.groups())
    value = program.constant(written[1])
    return None if y is None or x is None or not _ONE_VALUE.fullmatch(value) else (y, x, value)


def with_constants(literal: GridLiteral, program: Outline) -> list[TextLine]:
    """The rows, with the values of names that the code defines, as in `W = 1`."""
    constants = ((name, program.constant(name)) for name in program.values)
    values = {name: value for name, value in constants if _ONE_VALUE.fullmatch(value)}
    if not values or literal.is_text or not all("," in row.text for row in literal.rows):
        return literal.rows
    return [
        TextLine(number, _NAME.sub(lambda name: values.get(name[0], name[0]), text))
        for number, text in literal.rows
    ]
