"""What copying does to a maze's rows: signs beside each, and rows that are wrapped or shifted."""

from __future__ import annotations

import re
from collections import Counter

from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import Choice
from vgdcore.formats.text.alphabets import BLANK, WALL_SYMBOLS
from vgdcore.formats.text.layout.labels import is_series
from vgdcore.formats.text.sheet import SMALLEST_TELLING_SIDE, TextLine, without_offer
from vgdcore.messages import Message

# The innermost sign of a quote, a comment, a list, a diff or a prompt.
_GUTTER = re.compile(r""".{0,8}(?:([-+>/\\|│$•:)*]) |([-+>/\\|│$`'"])|[#.]( ))""")
_LABEL = re.compile(r"^ *([0-9]+(?=[ :)|])|[A-Z](?= ))")
_FEWEST_ROWS = 3
_PADS = (Choice("free"),)


def without_gutters(
    rows: list[TextLine], separator: str, options: ReadOptions, notes: list[Message]
) -> list[TextLine]:
    """The rows without what stands before or after each, such as `> `, and nowhere between."""
    texts = [row.text for row in rows if row.text.strip()]
    if len(texts) < _FEWEST_ROWS:
        return rows
    if not separator and len(texts) >= SMALLEST_TELLING_SIDE:
        labels = [_LABEL.match(text) for text in texts]
        if is_series([label[1] if label else "" for label in labels]):
            notes.append(Message("The first column numbers the rows, and is skipped."))
            rows = [TextLine(number, _LABEL.sub("", text, 1)) for number, text in rows]
            texts = [row.text for row in rows if row.text.strip()]
    before, after = _shared_start(texts), _shared_start([text[::-1] for text in texts])
    between = "".join(text[before : len(text) - after] for text in texts)
    left, right = (
        _gutter_in(text, shared, between, options)
        for text, shared in ((texts[0], before), (texts[0][::-1], after))
    )
    if left or right:
        notes.append(Message("The signs that stand beside every row are skipped."))
    return [TextLine(number, text[left : len(text) - right]) for number, text in rows]


def _shared_start(texts: list[str]) -> int:
    """The number of characters with which all the texts begin alike."""
    first, last = min(texts), max(texts)
    return next((at for at, symbol in enumerate(first) if symbol != last[at]), len(first))


def _gutter_in(text: str, shared: int, between: str, options: ReadOptions) -> int:
    """How many of the characters that all rows have `shared` at this end are no cells."""
    gutter = _GUTTER.match(text, 0, shared)
    # A minus before a digit belongs to a number.
    if not gutter or not between or re.match("-[0-9]", text[gutter.end() - 1 :]):
        return 0
    sign = gutter[1] or gutter[2] or gutter[3]
    is_a_cell = sign in between or sign in (options.walls or ())
    return 0 if is_a_cell or (sign == BLANK and "." not in between) else gutter.end()


def refuse_damaged_rows(rows: list[TextLine]) -> None:
    """Raise if rows are of unequal length for another cause than free cells at their ends."""
    lengths = [len(row.text) for row in rows]
    if len(rows) < SMALLEST_TELLING_SIDE or len(set(lengths)) == 1:
        return
    if len(rows) % 2 == 0 and min(lengths[::2]) > max(lengths[1::2]):
        question = Message(
            "Every second line is shorter, as if long rows were wrapped. Put each row on one "
            "line, or keep them as they are with {option:option}.",
            option="pad",
        )
        raise without_offer(question, "pad", "free", _PADS, rows[1].number)
    walled = [row for row in rows if row.text[-1] in WALL_SYMBOLS]
    ends = Counter(len(row.text) for row in walled)
    if len(walled) < len(rows) - 1:
        return
    ((usual, _),) = ends.most_common(1)
    if _were_squeezed(rows) or _were_shifted(walled, usual):
        question = Message(
            "The rows don't line up, as if copying had changed their spaces. Mend them, or keep "
            "them as they are with {option:option}.",
            option="pad",
        )
        line = next(row.number for row in rows if len(row.text) != usual)
        raise without_offer(question, "pad", "free", _PADS, line)


def _were_squeezed(rows: list[TextLine]) -> bool:
    """Whether runs of spaces have become one space, as on a web page, or tabs."""
    inside = "".join(row.text.lstrip(BLANK) for row in rows)
    width = len(rows[0].text)
    short = sum(len(row.text) < width - 1 for row in rows)
    return "\t" in inside or (short > 1 and BLANK in inside and 2 * BLANK not in inside)


def _were_shifted(rows: list[TextLine], usual: int) -> bool:
    """Whether rows stick out only by what stands before their outer wall."""
    long = [row.text for row in rows if len(row.text) > usual]
    return bool(long) and all(
        WALL_SYMBOLS.isdisjoint(text[:-usual]) and text[-usual] in WALL_SYMBOLS for text in long
    )
