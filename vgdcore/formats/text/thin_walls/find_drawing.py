"""Finding a drawing of lines in a text: a maze of them, a frame round a grid, or a ruled table."""

from __future__ import annotations

import re
from itertools import groupby

from vgdcore.errors import FormatError
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Reading
from vgdcore.formats.text.alphabets import BLANK
from vgdcore.formats.text.layout.headings import skipped
from vgdcore.formats.text.layout.levels import chosen_level
from vgdcore.formats.text.layout.matrix import matrix_sheet
from vgdcore.formats.text.sheet import LINE_OPTIONS, Sheet, TextLine, indent_of
from vgdcore.formats.text.terrain import read_sheet
from vgdcore.formats.text.thin_walls.drawn import drawn_walls
from vgdcore.formats.text.thin_walls.strokes import ACROSS, BARS, POSTS, STROKES, UPRIGHT
from vgdcore.messages import Message

_BAR = re.compile(f"[{''.join(BARS)}]")
_RULE_WITHOUT_POSTS = re.compile("(?: -{1,8}){2,} ?")
_PRINTED_BY_PATHFINDING = frozenset("se#x ")
_MAX_TITLE_LINES = 40
_MOST_MARKS = 2


def read_drawing(lines: list[TextLine], options: ReadOptions) -> Reading | None:
    """The maze, or None if the text has no drawing of lines."""
    filled = [line for line in lines if line.text.strip()]
    if not any(_is_rule(line.text) for line in filled[:_MAX_TITLE_LINES]):
        return None
    # With no posts, a line on which no wall stands is blank.
    if any(_RULE_WITHOUT_POSTS.fullmatch(line.text) for line in filled[:_MAX_TITLE_LINES]):
        rows = {line.number for line in filled if line.text[0] in BARS}
        filled = sorted({*filled, *(e for e in lines if {e.number - 1, e.number + 1} <= rows)})
    filled = [TextLine(number, text.expandtabs().rstrip()) for number, text in filled]
    if not (drawings := _drawings(filled)):
        return None
    notes: list[Message] = []
    drawing = _with_first_indent(chosen_level(drawings, options, notes))
    first, last = drawing[0].number, drawing[-1].number
    if outside := [line for line in filled if not first <= line.number <= last]:
        notes.append(skipped(outside))
    if sheet := _framed(drawing, options) or _ruled_table(drawing, options):
        sheet.notes += [Message("The lines round the cells are no part of the grid."), *notes]
        sheet.adjustable += LINE_OPTIONS
        return read_sheet(sheet, options)
    if options.walls is not None:
        return None
    maze = drawn_walls(drawing, options)
    maze.notes += notes
    return maze.reading(options, LINE_OPTIONS)


def _is_rule(text: str) -> bool:
    """Whether a line is strokes from left to right, with posts and gaps and perhaps a mark."""
    signs = set(text) - set(" \t")
    others = signs - STROKES - set(POSTS)
    if signs.isdisjoint(ACROSS) or len(others) > _MOST_MARKS:
        return False
    # A row of `|_|` may hold a trail.
    return "_" in signs or sum(map(text.count, others)) <= _MOST_MARKS


def _drawings(lines: list[TextLine]) -> list[list[TextLine]]:
    """Each unbroken run of drawn lines, from its first rule to its last, if bars join those."""
    numbers = {line.number for line in lines}
    spacing = 1 if any(number + 1 in numbers for number in numbers) else 2
    drawn = [line for line in lines if _is_drawn(line.text)]
    drawings = []
    for _, numbered in groupby(enumerate(drawn), lambda each: each[1].number - spacing * each[0]):
        run = [line for _, line in numbered]
        rules = [at for at, line in enumerate(run) if _is_rule(line.text)]
        # A title's underline is no wall.
        if rules and rules[1:2] == [rules[0] + 1] and UPRIGHT.isdisjoint(run[rules[1]].text):
            rules = rules[1:]
        drawing = run[rules[0] : rules[-1] + 1] if rules[1:] else []
        if drawing and rules[0] and _is_a_row(run[rules[0] - 1], drawing[0]):
            number = run[rules[0] - 1].number
            raise FormatError("The maze has no top wall right above this line.", line=number)
        if any(not UPRIGHT.isdisjoint(line.text) for line in drawing):
            drawings.append(drawing if _is_whole(run, rules[-1]) else run[rules[0] :])
    return drawings


def _is_drawn(text: str) -> bool:
    """Whether a line has strokes, or could be a row of cells that has none."""
    return not STROKES.isdisjoint(text) or not re.search(r"\w\w", text)


def _is_a_row(line: TextLine, rule: TextLine) -> bool:
    return line.text.lstrip()[:1] in BARS and len(line.text) == len(rule.text)


def _is_whole(run: list[TextLine], last_rule: int) -> bool:
    """A row of cells below the last rule shows that the drawing is cut short or mistyped."""
    return not any(line.text.lstrip()[:1] in BARS for line in run[last_rule + 1 :])


def _with_first_indent(lines: list[TextLine]) -> list[TextLine]:
    """Text copied from an indented block often starts at the first wall, and not at the indent."""
    (number, top), bottom = lines[0], lines[-1].text
    # The top of `|_|_|` is narrower than the rest by a bar on each side.
    inset = int(top.startswith("_ _"))
    if indent_of(top) or len(top) + 2 * inset != len(bottom.lstrip()):
        return lines
    return [TextLine(number, BLANK * (indent_of(bottom) + inset) + top), *lines[1:]]


def _framed(lines: list[TextLine], options: ReadOptions) -> Sheet | None:
    """The cells inside a plain frame, as python-pathfinding prints one."""
    top, *inside, _ = (line.text for line in lines)
    left, right = indent_of(top), len(top) - 1
    rows = [TextLine(number, text[left + 1 : right]) for number, text in lines[1:-1]]
    signs = set("".join(row.text for row in rows))
    has_sides = all(len(text) == len(top) and {text[left], text[right]} <= BARS for text in inside)
    if not (signs and has_sides and len(set(top[left + 1 : right])) == 1) or signs & STROKES:
        return None
    sheet = Sheet(rows, is_matrix=False)
    if "x" in signs and signs <= _PRINTED_BY_PATHFINDING and options.walls is None:
        sheet.rows = [TextLine(number, text.replace("x", BLANK)) for number, text in rows]
        sheet.notes.append(
            Message("{symbols} is taken as a path drawn on free cells.", symbols="“x”")
        )
    return sheet


def _ruled_table(lines: list[TextLine], options: ReadOptions) -> Sheet | None:
    """A matrix with a value in each box."""
    rows = [
        TextLine(number, _BAR.sub("|", text).strip()[1:-1])
        for number, text in lines
        if not _is_rule(text)
    ]
    boxes = [row.text.split("|") for row in rows]
    is_full = all(len(box.split()) == 1 for row in boxes for box in row)
    if (
        not is_full
        or len(set(map(len, boxes))) != 1
        or not re.search("[0-9#]", rows[0].text + rows[-1].text)
    ):
        return None
    return matrix_sheet(rows, "|", options, is_literal=True)
