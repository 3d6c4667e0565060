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
_GUTTER = re.compile(r""".{0,8}(?:([-+>/\\|│$•:)*=]) ?|([`'"])|[#.] +)""")
_LABEL = re.compile(r"^ *([a-z]{0,3}[0-9]+(?=[ :)|=])|[A-Z](?= )|[0-9])")
_OUTER_WALL = WALL_SYMBOLS | {"+", "|"}
_FEWEST_ROWS = 3


def without_gutters(
    rows: list[TextLine], separator: str, options: ReadOptions, notes: list[Message]
) -> list[TextLine]:
    """The rows without what stands before or after each, such as `> `, and nowhere between."""
    texts = [row.text for row in rows if row.text.strip()]
    if len(texts) < _FEWEST_ROWS:
        return rows
    if not (separator or options.costs) and _are_numbered(texts):
        notes.append(Message("The first column numbers the rows, and is skipped."))
        rows = [TextLine(number, _LABEL.sub("", text, 1)) for number, text in rows]
        texts = [row.text for row in rows if row.text.strip()]
    mirrored = [text[::-1] for text in texts]
    before, after = _shared_start(texts), _shared_start(mirrored)
    between = "".join(text[before : len(text) - after] for text in texts)
    left = _gutter_in(texts, before, between, options)
    right = _gutter_in(mirrored, after, between, options)
    if left or right:
        notes.append(Message("The signs that stand beside every row are skipped."))
    return [TextLine(number, text[left : len(text) - right]) for number, text in rows]


def _are_numbered(texts: list[str]) -> bool:
    # A few digits that touch their rows may be cells that count by chance.
    if len(texts) < SMALLEST_TELLING_SIDE and texts[0][:2].isdigit():
        return False
    return is_series([label[1] if label else "" for label in map(_LABEL.match, texts)])


def _shared_start(texts: list[str]) -> int:
    """The number of characters with which all the texts begin alike."""
    first, last = min(texts), max(texts)
    return next((at for at, symbol in enumerate(first) if symbol != last[at]), len(first))


def _gutter_in(texts: list[str], shared: int, between: str, options: ReadOptions) -> int:
    """How many of the characters that all rows have `shared` at their start are no cells."""
    gutter = _GUTTER.match(texts[0], 0, shared)
    # A minus before a digit belongs to a number.
    if not gutter or not between or re.match("-[0-9]", texts[0][gutter.end() - 1 :]):
        return 0
    sign, end = gutter[1] or gutter[2] or BLANK, gutter.end()
    if sign in (options.walls or ()):
        return 0
    # Even a wall's sign is no cell if blanks part it from an outer wall that has no gap.
    is_parted = gutter[0].endswith(BLANK) and texts[0][end + 1 : end + 2].strip()
    if is_parted and all(text[end : end + 1] in _OUTER_WALL for text in texts):
        return end
    return 0 if sign in between or (sign == BLANK and "." not in between) else end


def refuse_damaged_rows(rows: list[TextLine]) -> None:
    """Raise if rows are of unequal length for another cause than free cells at their ends."""
    if len(rows) < SMALLEST_TELLING_SIDE or len({len(row.text) for row in rows}) == 1:
        return
    walled = [row for row in rows if row.text[-1] in WALL_SYMBOLS]
    is_walled = len(walled) >= len(rows) - 1
    usual = Counter(len(row.text) for row in (walled if is_walled else rows)).most_common(1)[0][0]
    were_moved = is_walled and (_were_squeezed(rows) or _were_shifted(walled, usual))
    if were_moved or _were_wrapped(rows):
        question = Message(
            "The rows don't line up, as if copying had wrapped them or changed their spaces. "
            "Mend them, or keep them as they are with {option:option}.",
            option="pad",
        )
        line = next(row.number for row in rows if len(row.text) != usual)
        raise without_offer(question, "pad", ["free"], [Choice("free")], line)


def _were_wrapped(rows: list[TextLine]) -> bool:
    """Whether most of the first halves have one length, which none of the second halves has."""
    firsts, seconds = ([len(row.text) for row in rows[half::2]] for half in (0, 1))
    usual, count = Counter(firsts).most_common(1)[0]
    return len(firsts) == len(seconds) < 2 * count and usual not in seconds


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
