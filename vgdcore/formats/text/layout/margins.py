"""The blanks around a maze drawn with spaces: an editor's margins, or free cells at its edge."""

from __future__ import annotations

import re

from vgdcore.formats.decide import Doubt, Proposal
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.text.alphabets import BLANK, MARKS
from vgdcore.formats.text.sheet import Sheet, TextLine, indent_of
from vgdcore.messages import Message

# An outer wall has an entrance and an exit.
_MOST_DOORS = 2
_INDENT = 4
_DOOR = re.compile(f"[{BLANK}{''.join(MARKS)}]+")


def rectangle_in(lines: list[TextLine]) -> list[TextLine] | None:
    """The rows, if all are equally long. A line of that many spaces is then a row too."""
    filled = [at for at, line in enumerate(lines) if line.text.strip(BLANK)]
    first, last = filled[0], filled[-1]
    length = len(lines[first].text)
    if any(len(line.text) != length for line in lines[first : last + 1]):
        return None
    while first > 0 and len(lines[first - 1].text) == length:
        first -= 1
    while last + 1 < len(lines) and len(lines[last + 1].text) == length:
        last += 1
    rows = lines[first : last + 1]
    indent = min(indent_of(lines[at].text) for at in filled)
    end = max(len(row.text.rstrip(BLANK)) for row in rows)
    # Spaces beyond an outer wall are no cells.
    if not is_walled_in([lines[at].text[indent:end] for at in filled]):
        # Whoever typed a blank column on the right meant those on the left, short of an indent.
        indent, end = 0 if end < length and indent < _INDENT else indent, length
    return [TextLine(number, text[indent:end]) for number, text in rows]


def has_margins(lines: list[TextLine], rows: list[TextLine]) -> bool:
    """Whether the lines have spaces beside, above or below the rows that were made of them."""
    width = max(len(row.text) for row in rows)
    first, last = rows[0].number, rows[-1].number
    if any(len(text) > width if first <= number <= last else text for number, text in lines):
        return True
    was_indented = all(line.text[0] == BLANK for line in lines if line.text)
    return was_indented and not all(row.text[0] == BLANK for row in rows)


def account_for_margins(sheet: Sheet, lines: list[TextLine], options: ReadOptions) -> None:
    """Unless a wall goes round the maze, the blanks that `sheet` left out may have been cells."""
    rows = sheet.rows
    indent = min(indent_of(line.text) for line in lines if line.text.strip(BLANK))
    blank_rows = [
        line for line in lines if line.number in (rows[0].number - 1, rows[-1].number + 1)
    ]
    is_open = not is_walled_in([row.text for row in rows])
    if not (has_margins(lines, rows) or (blank_rows and is_open)):
        return
    sheet.adjustable.append("margins")
    # Editors indent by an even number, and leave no line of spaces that reaches into the maze.
    doubtful = [row for row in blank_rows if len(row.text) > indent + _INDENT]
    doubtful += (row for row in blank_rows if len(row.text) == indent + len(rows[0].text))
    if indent % 2 and has_margins(lines, rows):
        doubtful.append(rows[0])
    if doubtful and is_open and options.margins is None:
        question = Message(
            "No wall goes round this maze, so the blanks here may be free cells, or only a "
            "margin. Say which with {option:option}.",
            option="margins",
        )
        proposals = [
            Proposal({"margins": "free"}, Message("the blanks round it are free cells")),
            Proposal({"margins": "skip"}, Message("the blanks round it are only a margin")),
        ]
        raise Doubt(question, proposals, line=doubtful[0].number)
    sheet.notes.append(
        Message(
            "Blanks around the maze are left out. Change that with {option:option}.",
            option="margins",
        )
    )


def is_walled_in(rows: list[str]) -> bool:
    left, right = ("".join(row[side] for row in rows) for side in (0, -1))
    for edge in (rows[0], rows[-1], left, right):
        doors = _DOOR.findall(edge)
        if len(doors) > _MOST_DOORS or 2 * sum(map(len, doors)) >= len(edge):
            return False
    return True
