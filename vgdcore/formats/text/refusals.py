"""Sheets that get no suggestion: tables, prose, and the ids of a level's tiles."""

from __future__ import annotations

import re
from decimal import Decimal
from itertools import pairwise

from vgdcore.errors import FormatError
from vgdcore.formats.text.alphabets import BLANK, MARKS, OUR_SYMBOLS
from vgdcore.formats.text.costs import number_of
from vgdcore.formats.text.evidence import SLIGHT
from vgdcore.formats.text.sheet import Legend, Sheet, no_grid, without_offer
from vgdcore.messages import Message

MOST_TERRAINS = 6
# So many cells in one line are a grid's rows, run together.
LONGEST_LONE_ROW = 64
_FEWEST_JOINED = 24
_FEWEST_RECORDS = 3
_WIDEST_RECORD = 6
_TILE_ID = re.compile("-1|0|[1-9][0-9]{0,9}")


def refuse_records(sheet: Sheet) -> None:
    """Raise for numbers that are a list of places, a graph or a table of measurements."""
    numbers = {symbol: number_of(sheet.name(symbol)) for symbol in sheet.counts}
    height, width = len(sheet.rows), sheet.width
    labels = sheet.count_of([symbol for symbol in numbers if numbers[symbol] is None])
    if height == 1 and width >= LONGEST_LONE_ROW:
        raise flat_list()
    if sheet.is_large and _count_labels(sheet) >= _FEWEST_RECORDS:
        raise FormatError(
            "This looks like a table, not a grid: several columns have the same label in every row."
        )
    if not sheet.is_matrix or height < _FEWEST_RECORDS or labels > height // 10 + 3:
        return
    kinds = len(list(filter(None, numbers.values())))
    is_pairs = width == 2 and kinds >= _FEWEST_RECORDS
    if is_pairs or (2 < width <= min(_WIDEST_RECORD, height // 2) and kinds >= MOST_TERRAINS):
        raise FormatError(
            "This looks like a list of coordinates, not a grid. A maze has a row for each row of "
            "its cells, such as 0,1,0. If these numbers are a path, check it on its maze."
        )
    if kinds < _FEWEST_RECORDS or width > 5 * _WIDEST_RECORD:
        return
    rows = [row.text for row in sheet.rows]
    columns = ["".join(row[x : x + 1] for row in rows) for x in range(width)]
    is_graph = columns == rows and all(row[y] == "0" for y, row in enumerate(rows))
    values = [set(filter(None, map(numbers.get, column))) for column in columns]
    if is_graph or _have_ranges_of_their_own(values):
        raise no_grid()


def refuse_joined_rows(sheet: Sheet, unknown: list[str]) -> None:
    """Refuse a lone row that is long, or has a sign that may part rows, such as a slash."""
    signs = [each for each in unknown if not any(map(str.isalnum, sheet.name(each)))]
    if signs := signs or ([BLANK] if sheet.counts.keys() >= {BLANK, "."} else []):
        question = Message(
            "This is one line, in which {symbol} may end a row. Put each row on a line of its "
            "own, or if there is just one, list its walls with {option:option}.",
            symbol=sheet.listed(signs[:1]),
            option="walls",
        )
        raise without_offer(question, "walls", tuple(sheet.names_of(signs)), sheet.choices())
    is_foreign = not (sheet.is_matrix or OUR_SYMBOLS.issuperset(sheet.counts))
    if is_foreign and sheet.width >= _FEWEST_JOINED and not MARKS.isdisjoint(sheet.counts):
        raise flat_list()


def flat_list() -> FormatError:
    return FormatError(
        "This is one flat list, which doesn't say where a row ends. Give a list of rows."
    )


def _count_labels(sheet: Sheet) -> int:
    """The number of symbols that fill one column, and stand nowhere else."""
    return sum(
        sheet.counts[symbol] == len(sheet.rows)
        and all(row.text[x : x + 1] == symbol for row in sheet.rows)
        for x, symbol in enumerate(sheet.rows[0].text)
    )


def _have_ranges_of_their_own(columns: list[set[Decimal]]) -> bool:
    """Whether columns measure different things, as half of them don't overlap with the next."""
    apart = [
        (one, other)
        for one, other in pairwise(columns)
        if min(len(one), len(other)) >= _FEWEST_RECORDS
        if max(one) < min(other) or max(other) < min(one)
    ]
    return bool(apart) and 2 * len(apart) >= len(columns) - 1


def is_mostly_plain(sheet: Sheet, legend: Legend, points: int) -> bool:
    """Whether there are very few symbols, or a wall with `points` and one floor fill most cells."""
    counts, walls = sheet.counts, legend.walls
    kinds = len(counts.keys() - legend.marks)
    is_a_line = not sheet.is_matrix and min(sheet.width, len(sheet.rows)) == 1
    are_few = kinds <= MOST_TERRAINS // 2 and not is_a_line and (walls or sheet.is_large)
    if points <= SLIGHT and not are_few:
        return False
    if kinds <= MOST_TERRAINS:
        return max(counts.values()) > 1 or all(len(sheet.name(each)) == 1 for each in counts)
    closed = sheet.count_of(walls)
    floor = max(count for each, count in counts.items() if each not in walls)
    cells = sum(counts.values())
    return 10 * closed >= cells and 3 * (closed + floor) >= 2 * cells


def may_be_tiles(sheet: Sheet) -> bool:
    """Whether its many kinds of cell repeat, as a level's tiles do."""
    kinds = sheet.counts.keys()
    are_ids = all(sheet.name(each).lstrip("-").isdecimal() for each in kinds)
    repeats = MOST_TERRAINS * len(kinds) <= sum(sheet.counts.values())
    return sheet.is_large and repeats and (are_ids or len(kinds) <= 2 * MOST_TERRAINS)


def are_tile_ids(sheet: Sheet) -> bool:
    """Whether its numbers are a few odd ones from a wide range, as a tileset's are.

    Costs are round numbers or fill their range, and in a maze of codes the commonest are 0 and 1.
    """
    names = {sheet.name(symbol): count for symbol, count in sheet.counts.items()}
    if not all(_TILE_ID.fullmatch(name) for name in names):
        return False
    ids = sorted(map(int, names), key=lambda number: -names[str(number)])
    odd = [number for number in ids if number > 10 and number % 5 and number % 10 != 9]
    is_sparse = 3 * len(ids) < 2 * (max(ids) + 1)
    return may_be_tiles(sheet) and len(odd) > 1 and is_sparse and 1 not in ids[:2]
