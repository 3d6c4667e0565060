"""What typed mazes and matrices have in common: rows of symbols, and what is known of them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from vgdcore.errors import FormatError
from vgdcore.formats.characters import UNDECODED, not_text
from vgdcore.formats.decide import MOST_RIVALS, Doubt, Proposal
from vgdcore.formats.names import quoted
from vgdcore.formats.options import ReadOptions, check_size
from vgdcore.formats.reading import Choice
from vgdcore.formats.text.alphabets import BLANK, KNOWN_SYMBOLS
from vgdcore.grid import FREE, WALL, Cell, Grid
from vgdcore.messages import Message

MAX_SYMBOLS = 1100
# After hundreds of different numbers, as costs can be, this one symbol stands for the rest.
FURTHER_NUMBER = "\U0010fffd"
# A smaller grid has a closed border by chance.
SMALLEST_TELLING_SIDE = 5
LINE_OPTIONS = ("first_line", "last_line")

_MOST_PLACES = 50
_MOST_WIDTHS = 3


class TextLine(NamedTuple):
    number: int
    text: str


class Clues(NamedTuple):
    """What a file's words say of its values: evidence as the wall, and the ends' marks.

    `may_be_ours` says that it is written just as we save a CSV, in which 1 is the wall.
    """

    points: Mapping[str, int] = {}
    start: str = ""
    goal: str = ""
    are_from_code: bool = False
    may_be_ours: bool = False


class Legend(NamedTuple):
    """The symbols that are walls, and those that mark each end."""

    walls: set[str]
    starts: set[str]
    goals: set[str]

    @property
    def marks(self) -> set[str]:
        return self.starts | self.goals


@dataclass(repr=False, eq=False)
class Sheet:
    """Rows of one character a cell. `names` has the values that take more than one to write.

    `stated_ends` are the ways to read a start and a goal that the file gives as numbers, in
    groups from the likeliest. `further_numbers` has the value of each FURTHER_NUMBER, in order.
    `is_ragged` says that short rows were filled with blanks.
    """

    rows: list[TextLine]
    is_matrix: bool
    names: dict[str, str] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)
    adjustable: list[str] = field(default_factory=list)
    stated_ends: list[list[tuple[Cell | None, Cell | None]]] = field(default_factory=list)
    clues: Clues = field(default_factory=Clues)
    further_numbers: list[str] = field(default_factory=list)
    is_ragged: bool = False

    def name(self, symbol: str) -> str:
        return self.names.get(symbol, symbol)

    def names_of(self, symbols: Collection[str]) -> list[str]:
        return [self.name(symbol) for symbol in self.counts if symbol in symbols]

    def listed(self, symbols: Collection[str]) -> str:
        return quoted(self.names_of(symbols))

    def count_of(self, symbols: Collection[str]) -> int:
        return sum(self.counts[symbol] for symbol in symbols)

    def choices(self) -> tuple[Choice, ...]:
        return tuple(Choice(self.name(symbol), count) for symbol, count in self.counts.items())

    def symbol_at(self, cell: Cell) -> str:
        """The cell's symbol, or "" outside the rows."""
        x, y = cell
        return self.rows[y].text[x : x + 1] if x >= 0 and 0 <= y < len(self.rows) else ""

    def symbols_beside(self, cell: Cell) -> list[str]:
        x, y = cell
        return list(map(self.symbol_at, ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1))))

    def places_of(self, symbols: Collection[str], most: int | None = _MOST_PLACES) -> list[Cell]:
        """The first cells that have one of the symbols."""
        if not symbols:
            return []
        pattern = re.compile(f"[{re.escape(''.join(symbols))}]")
        found = (
            (mark.start(), y)
            for y, row in enumerate(self.rows)
            if any(symbol in row.text for symbol in symbols)
            for mark in pattern.finditer(row.text)
        )
        return list(islice(found, most))

    def plane(self, values: Mapping[str, int], filler: int) -> bytes:
        """One byte a cell: its symbol's value, or `filler` beyond the end of a short row."""
        table, fill = {ord(symbol): value for symbol, value in values.items()}, bytes([filler])
        rows = (row.text.translate(table).encode("latin-1") for row in self.rows)
        return b"".join(row.ljust(self.width, fill) for row in rows)

    def grid_of(self, floor: Collection[str]) -> Grid:
        """The grid in which only these symbols are free, with no diagonal steps."""
        cells = self.plane(dict.fromkeys(self.counts, WALL) | dict.fromkeys(floor, FREE), WALL)
        return Grid.from_bytes(self.width, len(self.rows), cells, "never")

    @property
    def is_large(self) -> bool:
        return min(self.width, len(self.rows)) >= SMALLEST_TELLING_SIDE

    @cached_property
    def width(self) -> int:
        return max(len(row.text) for row in self.rows)

    @cached_property
    def counts(self) -> dict[str, int]:
        """Each symbol's number of cells, in order of first appearance."""
        rest = "".join(row.text for row in self.rows)
        if rest.isascii():
            counts, letters = {}, rest.encode()
            while letters:
                others = letters.translate(None, letters[:1])
                counts[chr(letters[0])] = len(letters) - len(others)
                letters = others
            return counts
        symbols = set(rest)
        if len(symbols) > MAX_SYMBOLS:
            raise too_many_symbols(None)
        return {symbol: rest.count(symbol) for symbol in sorted(symbols, key=rest.find)}

    def square_up(self, options: ReadOptions) -> None:
        """Rows may be shorter only if the pad option says what to add."""
        # Words round the grid may be in any encoding, but its cells must be told apart.
        if any(UNDECODED in self.name(symbol) for symbol in self.counts):
            raise not_text()
        widths = Counter(len(row.text) for row in self.rows)
        if len(widths) > 1:
            self.adjustable.append("pad")
            if options.pad is None:
                raise self._about_uneven_rows(widths, options)
            self.notes.append(Message("Short rows are filled up on the right."))
        check_size(self.width, len(self.rows), options.max_cells)

    def _about_uneven_rows(self, widths: Counter[int], options: ReadOptions) -> Exception:
        ((usual, count),) = widths.most_common(1)
        refusal = FormatError(
            "These lines have from {least} to {most} cells, so they are not one grid.",
            least=min(widths),
            most=max(widths),
        )
        if len(widths) > _MOST_WIDTHS and 2 * count < len(self.rows):
            return refusal
        rows, odd = self.rows, next(row for row in self.rows if len(row.text) != usual)
        for edge, beside, given in ((0, 1, options.first_line), (-1, -2, options.last_line)):
            is_edge = odd is rows[edge] and given is None and odd.number != rows[beside].number
            if is_edge and _may_be_no_row(odd.text, rows[beside].text, self.is_matrix):
                return heading_or_row(odd, rows[beside])
        question = Message(
            "This row has {found} {found:cell|cells}, but others have {width}. "
            "Mend it, or fill the short rows with {option:option}.",
            found=len(odd.text),
            width=usual,
            option="pad",
        )
        was_stripped = not self.is_matrix and usual == self.width
        proposals = [
            Proposal({"pad": "wall"}, Message("short rows end in walls")),
            Proposal(
                {"pad": "free"}, Message("short rows end in free cells"), 2 if was_stripped else 1
            ),
        ]
        return Doubt(question, proposals, must_ask=True, line=odd.number, refusal=refusal)


def _may_be_no_row(text: str, beside: str, is_matrix: bool) -> bool:
    """Whether an edge line has strange symbols, other than one stray sign after a whole row."""
    cells = text[:-1] if len(text) == len(beside) + 1 and not is_matrix else text
    return bool(set(cells) - KNOWN_SYMBOLS - set(beside))


def heading_or_row(line: TextLine, beside: TextLine) -> Doubt:
    """The question about a line just above or below the row `beside`."""
    option = "first_line" if line.number < beside.number else "last_line"
    question = Message(
        "This line is unlike the rows beside it. Mend it, or if it is no part of the grid, "
        "set {option:option} to {number}.",
        option=option,
        number=beside.number,
    )
    choices = {option: (Choice(beside.number), Choice(line.number))}
    proposal = Proposal({option: beside.number})
    return Doubt(
        question, [proposal], must_ask=True, choices=choices, line=line.number, refusal=no_grid()
    )


def without_offer(
    question: Message,
    option: str,
    values: Sequence[object],
    choices: Sequence[Choice],
    line: int | None = None,
) -> Doubt:
    """A refusal that the option overrules, as a question so that the page shows that option.

    Its preview has the first of the `values` that can be read. Of several, one must.
    """
    first, *rest = (Proposal({option: each}, evidence=0) for each in values[:MOST_RIVALS])
    error = None if rest else FormatError("{cause}", cause=question, line=line)
    return Doubt(
        question, [first], unlikely=rest, choices={option: choices}, line=line, refusal=error
    )


def indent_of(text: str) -> int:
    return len(text) - len(text.lstrip(BLANK))


def without_margins(rows: list[TextLine]) -> list[TextLine]:
    """Drop blanks at the ends of rows, blank rows at either end, and the indent that all share."""
    rows = [TextLine(number, text.rstrip(BLANK)) for number, text in rows]
    filled = [at for at, row in enumerate(rows) if row.text]
    if not filled:
        raise no_maze()
    indent = min(indent_of(rows[at].text) for at in filled)
    return [TextLine(number, text[indent:]) for number, text in rows[filled[0] : filled[-1] + 1]]


def filled_with_blanks(rows: list[TextLine], max_cells: int) -> list[TextLine]:
    width = max(len(row.text) for row in rows)
    check_size(width, len(rows), max_cells)
    return [TextLine(number, text.ljust(width)) for number, text in rows]


def no_maze() -> FormatError:
    return FormatError("There is no maze here: the text has no rows of cells.")


def no_grid() -> FormatError:
    return FormatError(
        "This is no grid of walls and free cells: its symbols or values don't repeat as those of "
        "a maze do."
    )


def too_many_symbols(line: int | None) -> FormatError:
    return FormatError(
        "There are more than {limit:,} different values, so this is no grid of walls and "
        "free cells.",
        line=line,
        limit=MAX_SYMBOLS,
    )
