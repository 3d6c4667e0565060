"""What stands around a grid and is no part of it: titles, captions, sizes and labels.

A line that could be a mistyped row is never lost: it is kept and so reported, or asked about.
"""

from __future__ import annotations

import re
from collections import Counter
from itertools import takewhile

from vgdcore.formats.options import ReadOptions
from vgdcore.formats.text.alphabets import BLANK, KNOWN_SYMBOLS, MARKS, WATER_SYMBOL
from vgdcore.formats.text.layout.labels import is_column_labels, without_row_labels
from vgdcore.formats.text.layout.matrix import tokens_of, values_in
from vgdcore.formats.text.layout.preamble import ends_beside, numbers_in, states_size
from vgdcore.formats.text.sheet import TextLine, heading_or_row, no_maze
from vgdcore.formats.text.start_and_goal import StartAndGoal
from vgdcore.messages import Message

_WORD = re.compile(r"[^\W\d_]{2,}")
_NUMBERED_NAME = re.compile(r"\b[cvwyz][0-9]{1,4}\b")
_FENCE = re.compile(r"""(?:\w+\s*=\s*r?)?(?:```\w*|\"\"\"|''')\\?""")
_UNDERLINE = re.compile(r"[-=]{3,}|_{3,}|(?=[^|]*\|)(?=.*--)[-:| ]*")
_LEADING_SIZE = re.compile("[0-9]{1,9} ?[x×] ?[0-9]{1,9}(?=[^0-9]{2})")
_NOT_WORDS = ("true", "false", "nan", "inf", "na", "null", "none")
_LIKE_DIGITS = frozenset("01OoIl")
_SURELY_CELLS = KNOWN_SYMBOLS - {"*", WATER_SYMBOL, *"segab"} | {BLANK}
_MOST_SLIPS = 4
_ENOUGH_TO_JUDGE = 2000
_SAMPLE_SIZE = 9
_FEWEST_ROWS_AMID_TEXT = 3


def is_wordy(text: str) -> bool:
    start = text[:_ENOUGH_TO_JUDGE].lower()
    if not any(map(str.isalpha, set(start))):
        return False
    return bool(_NUMBERED_NAME.search(start)) or any(
        set(word) - MARKS - {"x"} and len(set(word)) > 1 and word not in _NOT_WORDS
        for word in _WORD.findall(start)
    )


def typical_rows(lines: list[TextLine]) -> list[str]:
    """A few lines, from all over, that are most likely rows of the grid."""
    filled = [line.text for line in lines if line.text.strip()]
    spread = filled[len(filled) // 2 :: len(filled) // _SAMPLE_SIZE + 1] + filled[:_SAMPLE_SIZE]
    # In an alphabet of letters rows look like words, but they are equally long.
    lengths = Counter(len(text) for text in set(spread) if text.isalpha())
    plain = [
        text
        for text in spread
        if (text.isalpha() and lengths[len(text)] > 2) or not (is_wordy(text) or _is_ornament(text))
    ]
    # Beside rows of symbols, a few numbers are a size or a place.
    drawn = [text for text in plain if not numbers_in(text)]
    if len(set(drawn)) > 1 and not any(re.search("[0-9]", text) for text in drawn):
        plain = drawn
    return plain[:_SAMPLE_SIZE] or spread[:1]


def _is_ornament(text: str) -> bool:
    return bool(_FENCE.fullmatch(text.strip()) or _UNDERLINE.fullmatch(text.strip()))


class _Style:
    """What this grid's rows look like."""

    def __init__(self, lines: list[TextLine], separator: str) -> None:
        self.separator = separator
        typical = [values_in(text, separator) for text in typical_rows(lines)[:3]]
        self.widths = set(map(len, typical))
        self.width = max(self.widths)
        self.length = max(len(text.strip()) for text in typical_rows(lines))
        # In an alphabet of letters, most rows look like words.
        text = lines[len(lines) // 2].text
        middle = values_in(text, separator)
        fits = len(middle) in self.widths and BLANK not in text.strip()
        if len(lines) > 2 and fits and not _is_ornament(text):
            typical.append(middle)
        self.seen = set().union(*typical) - {BLANK}
        self._has_digits = any(cell[0].isdigit() for cell in self.seen)

    def is_heading(self, text: str) -> bool:
        if _FENCE.fullmatch(text.strip()) or (text == "~~~" and self.width > len(text)):
            return True
        if _UNDERLINE.fullmatch(text.strip()):
            return not self.seen & {"-", "=", "_"}
        cells = values_in(text, self.separator)
        if not is_wordy(text):
            # A stub of another sign, such as *, opens or closes the input.
            is_foreign = self.seen.union(_SURELY_CELLS, "0123456789").isdisjoint(cells)
            return 2 * len(cells) < min(self.widths) and is_foreign and not numbers_in(text)
        filled = len(cells) - cells.count(BLANK)
        usual = self._count_usual(cells)
        if not self.separator and usual >= max(filled - 1, 1):
            return False
        if len(cells) in self.widths:
            is_sentence = filled < len(cells) or self.separator == BLANK
            return (
                not usual
                or "=" in set(cells) - self.seen
                or (is_sentence and 2 * usual < filled and filled - usual > 2)
            )
        unbroken = not self.separator and filled == len(cells)
        if unbroken and sum(map((self.seen - MARKS).__contains__, cells)) > 1:
            return False
        has_a_row = any(map(self._is_row, (cells[: self.width], cells[-self.width :])))
        return 4 * usual < 3 * filled and not has_a_row

    def could_be_a_row(self, text: str) -> bool:
        """Whether a heading also begins and ends as a row does, as one with a typo would."""
        cells = [cell for cell in values_in(text, self.separator) if cell != BLANK]
        if self.separator:
            is_sentence = self.separator == BLANK and 2 * self._count_usual(cells) < len(cells)
            return bool(cells) and cells[0] in self.seen and not is_sentence
        text, terrain = text.strip(), self.seen - MARKS
        # A prompt or a name may stand before the first row.
        if text[_MOST_SLIPS:] and terrain.issuperset(text[-_MOST_SLIPS - 1 :]):
            return not _is_ornament(text)
        if abs(len(text) - self.length) > _MOST_SLIPS or _is_ornament(text):
            return False
        if terrain <= {"0", "1"}:
            return _LIKE_DIGITS.issuperset(text)
        if text[0] not in terrain:
            return text[0] in MARKS and text[-1] in terrain - {"."}
        # One # and then words is a comment.
        is_unbroken = BLANK not in text and text[0] != "#"
        return text[-1] in terrain or text[-2:] in (" S", " E", " G") or is_unbroken

    def is_numbers(self, text: str) -> bool:
        """Whether a line is a few numbers, and not laid out as a row is."""
        if not (numbers := numbers_in(text)):
            return False
        if self.separator:
            return not len(numbers) == len(tokens_of(text, self.separator)) == self.width
        return len(text.strip()) != self.width or (len(numbers) > 1 and not self._has_digits)

    def are_no_rows(self, texts: list[str]) -> bool:
        """Whether lines of numbers can't be rows that are cut short."""
        cells = [values_in(text.rstrip(f" {self.separator}"), self.separator) for text in texts]
        short = all(
            2 * len(row) < self.width
            or len(numbers_in(text)) > len(row)
            or (not self.separator and BLANK in row)
            for row, text in zip(cells, texts, strict=True)
        )
        is_foreign = any(cell not in self.seen | {"0", "1"} for row in cells for cell in row)
        return not self._has_digits or (short and is_foreign)

    def _count_usual(self, cells: list[str]) -> int:
        # Letters are everywhere in a title, so a mark counts only as a value of its own.
        known = KNOWN_SYMBOLS if self.separator else KNOWN_SYMBOLS - MARKS
        return sum(map((self.seen | known).__contains__, cells))

    def _is_row(self, cells: list[str]) -> bool:
        known = self.seen | KNOWN_SYMBOLS | {BLANK}
        return self._count_usual(cells) > 1 and known.issuperset(cells)


def without_headings(
    lines: list[TextLine], separator: str, options: ReadOptions, notes: list[Message]
) -> tuple[list[TextLine], list[list[StartAndGoal]]]:
    """The grid's own lines with the empty ones around them, and the ends that the others give."""
    body = [line for line in lines if line.text.strip(f" \t{separator}")]
    if not body:
        raise no_maze()
    style = _Style(body, separator)
    stated = _stated_span(body, separator, options)
    first, last = stated or _span_of_rows(body, style, options)
    may_have_labels = options.first_line is None and first < last
    if may_have_labels and is_column_labels(body[first].text, separator, options.costs):
        first += 1
    above, below = body[:first], body[last + 1 :]
    # Prose and code have a line or two that could be a row, such as a rule of dashes.
    prose = sum(is_wordy(line.text) for line in above + below)
    if min(last + 1 - first, style.width) < _FEWEST_ROWS_AMID_TEXT < prose - 1:
        raise no_maze()
    if above or below:
        notes.append(skipped(above + below))
    if not separator:
        _doubt_foreign_edges(body[first : last + 1], options)
    rows = lines[lines.index(above[-1]) + 1 if above else 0 :]
    rows = rows[: rows.index(below[0])] if below else rows
    header = above[-1] if above else None
    cells = body[first : last + 1]
    if separator and (unlabelled := without_row_labels(cells, header, separator, options.costs)):
        notes.append(Message("The first column numbers the rows, and is skipped."))
        return unlabelled, []
    # Beside a narrow matrix, a line of ends passes for a typical row.
    width = len(tokens_of(cells[0].text, separator)) if stated else style.width
    return rows, ends_beside(above, below, width, len(cells))


def _doubt_foreign_edges(rows: list[TextLine], options: ReadOptions) -> None:
    """Ask about a first or last row with several signs that no row between has, as a rule has."""
    if len(rows) <= _FEWEST_ROWS_AMID_TEXT:
        return
    for at, beside, given in ((0, 1, options.first_line), (-1, -2, options.last_line)):
        signs = set(rows[at].text).difference(_SURELY_CELLS, map(str, options.walls or ()))
        foreign = [sign for sign in signs if not any(sign in row.text for row in rows[1:-1])]
        if given is None and sum(map(rows[at].text.count, foreign)) > len("SE"):
            raise heading_or_row(rows[at], rows[beside])


def _stated_span(
    body: list[TextLine], separator: str, options: ReadOptions
) -> tuple[int, int] | None:
    """Where the rows are, if the first line is their size, and one other holds four numbers."""
    size, height = numbers_in(body[0].text), len(body) - 2
    if options.first_line or options.last_line or not separator or height not in size[:2]:
        return None
    spans = []
    for first, other in ((1, body[-1]), (2, body[1])):
        if len(numbers_in(other.text)) == 4:
            rows = [values_in(row.text.strip(), separator) for row in body[first : first + height]]
            is_foreign = not set(values_in(other.text.strip(), separator)) <= set().union(*rows)
            if is_foreign and all(states_size(size, len(row), height) for row in rows):
                spans.append((first, first + height - 1))
    return spans[0] if len(spans) == 1 and len(size) <= 2 else None


def _span_of_rows(body: list[TextLine], style: _Style, options: ReadOptions) -> tuple[int, int]:
    """Where in `body` the first and the last row are."""
    first, last = 0, len(body) - 1
    # Any signs may follow a size such as 10x20, as a legend of the symbols does.
    if options.first_line is None and (size := _LEADING_SIZE.match(body[0].text)):
        first = int(states_size(numbers_in(size[0]), len(body[-1].text), last))
    while options.first_line is None and first < last and style.is_heading(body[first].text):
        first += 1
    while options.last_line is None and first < last and style.is_heading(body[last].text):
        last -= 1
    for at, beside in ((first - 1, first), (last + 1, last)):
        touches = 0 <= at < len(body) and abs(body[at].number - body[beside].number) == 1
        if touches and style.could_be_a_row(body[at].text):
            raise heading_or_row(body[at], body[beside])
    texts = [line.text for line in body[first : last + 1]]
    if options.last_line is None:
        below = list(takewhile(style.is_numbers, texts[:0:-1]))
        if style.are_no_rows(below):
            last -= len(below)
    if options.first_line is None and first < last:
        above = list(takewhile(style.is_numbers, texts[: last - first]))
        # In a narrow matrix, the size is as long as a row.
        is_size = len(numbers_in(texts[0])) == 2 and re.search("[2-9]", texts[0])
        if not (above or options.costs) and is_size and style.seen <= KNOWN_SYMBOLS | {"2", "3"}:
            above = texts[:1]
        height = last + 1 - first - len(above)
        numbers = numbers_in(above[0]) if above else []
        # The size may follow a place, and the last cell counted from 1 is the size too.
        sizes = [numbers, numbers[2:]] if len(numbers) == 4 else [numbers]
        if above and (
            any(states_size(size, style.width, height) for size in sizes)
            or style.are_no_rows(above)
        ):
            first += len(above)
    return first, last


def skipped(lines: list[TextLine]) -> Message:
    numbers = ", ".join(str(line.number) for line in lines[:10])
    return Message(
        "Skipped as no part of the grid: {count:line|lines} {numbers}.",
        count=len(lines),
        numbers=f"{numbers}…" if len(lines) > 10 else numbers,
    )
