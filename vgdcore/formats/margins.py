"""The blanks around a maze drawn with spaces: an editor's margins, or free cells at its edge."""

from __future__ import annotations

from dataclasses import replace

from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import AmbiguousError, Choice
from vgdcore.formats.sheet import BLANK, MARKS, Line, Sheet, indent_of
from vgdcore.messages import Message

# An outer wall has an entrance and an exit.
_MOST_DOORS = 2


def rectangle_in(lines: list[Line]) -> list[Line] | None:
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
    end = length if _is_open(_column(rows, end - 1)) else end
    return [Line(number, text[indent:end]) for number, text in rows]


def account_for_margins(sheet: Sheet, lines: list[Line], options: ReadOptions) -> None:
    """Blanks that `sheet` left out of `lines` beside an open edge could have been a way round."""
    rows = sheet.rows
    indent = min(indent_of(line.text) for line in lines if line.text.strip(BLANK))
    text_at = dict(lines)
    blank_rows = [
        Line(number, text_at[number])
        for edge, number in ((rows[0], rows[0].number - 1), (rows[-1], rows[-1].number + 1))
        if number in text_at and _is_open(edge.text)
    ]
    open_left = indent > 0 and _is_open(_column(rows, 0))
    if not (open_left or blank_rows):
        return
    sheet.adjustable.append("margins")
    # Editors indent by an even number, and leave no line of spaces just as long as a row.
    doubtful = [row for row in blank_rows if len(row.text) == indent + len(rows[0].text)]
    if open_left and indent % 2:
        doubtful.append(rows[0])
    if doubtful and options.margins is None:
        raise AmbiguousError(
            "The blanks at this open edge of the maze may be free cells, or only a margin. "
            "Say which with the {option} option.",
            line=doubtful[0].number,
            option="margins",
            choices=(Choice("free"), Choice("skip")),
            suggested=replace(options, margins="free"),
        )
    sheet.notes.append(
        Message("Blanks around the maze are left out. Change that with the margins option.")
    )


def _column(rows: list[Line], x: int) -> str:
    return "".join(row.text[x] for row in rows)


def _is_open(edge: str) -> bool:
    """Whether the cells along an edge make no outer wall."""
    free = sum(map(edge.count, (BLANK, *MARKS)))
    return free > _MOST_DOORS or 2 * free > len(edge)
