"""Sheets that get no suggestion: tables, prose, and the ids of a level's tiles."""

from __future__ import annotations

import re
from decimal import Decimal
from itertools import pairwise

from vgdcore.errors import FormatError
from vgdcore.formats.text.alphabets import BLANK
from vgdcore.formats.text.costs import number_of
from vgdcore.formats.text.evidence import SLIGHT, is_no_tile
from vgdcore.formats.text.sheet import (
    SMALLEST_TELLING_SIDE,
    Legend,
    Sheet,
    no_grid,
    without_offer,
)
from vgdcore.messages import Message

MOST_TERRAINS = 6
# So many cells in one line are a grid's rows, run together.
_LONGEST_LONE_ROW = 64
_SMALLEST_MAZE = 3 * 3
_FEWEST_RECORDS = 3
_WIDEST_RECORD = 6
_TILE_ID = re.compile("-1|0|[1-9][0-9]{0,9}")


def refuse_records(sheet: Sheet) -> None:
    """Raise for numbers that are a list of places, a graph or a table of measurements."""
    numbers = {symbol: number_of(sheet.name(symbol)) for symbol in sheet.counts}
    height, width = len(sheet.rows), sheet.width
    labels = sheet.count_of([symbol for symbol in numbers if numbers[symbol] is None])
    if height == 1 and width >= _LONGEST_LONE_ROW:
        raise flat_list()
    # Numbers alone may be costs that lie in strips, so they must fill their columns.
    least = max(height // 3, SMALLEST_TELLING_SIDE) if labels else height
    if (labels or sheet.is_large) and _count_labels(sheet, least) >= _FEWEST_RECORDS:
        raise FormatError(
            "This looks like a table, not a grid: several columns have labels of their own."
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


def refuse_joined_rows(sheet: Sheet, legend: Legend, unknown: list[str]) -> None:
    """Raise for a lone row that has a sign that may part rows, or is long and cut by a wall."""
    signs = [each for each in unknown if not any(map(str.isalnum, sheet.name(each)))]
    ends = [x for x, _ in sheet.places_of(legend.marks)]
    between = sheet.rows[0].text[slice(*ends) if len(ends) == 2 else slice(None)]
    is_long = sheet.width >= (_SMALLEST_MAZE if ends else _LONGEST_LONE_ROW)
    may_be_cut = not legend.walls.isdisjoint(between) and (ends or not (sheet.is_matrix or unknown))
    if signs or (is_long and may_be_cut):
        question = Message(
            "This is one line, as if the rows were run together. Put each row on a line of its "
            "own, or if there is just one, list its walls with {option:option}.",
            option="walls",
        )
        walls = sheet.names_of({*legend.walls, *signs})
        raise without_offer(question, "walls", [tuple(walls)], sheet.choices())


def refuse_blocks(sheet: Sheet) -> None:
    """Raise for a table in which empty rows or columns part a full block from further ones."""
    if not sheet.is_matrix or BLANK not in sheet.counts:
        return
    rows = [row.text for row in sheet.rows]
    columns = list(map("".join, zip(*rows, strict=False)))
    down, across = _filled_spans(rows), _filled_spans(columns)
    if len(down) * len(across) < 2:
        return
    first = "".join(row[across[0]] for row in rows[down[0]])
    # Where empty cells are the floor, an empty row is a corridor.
    if BLANK not in first and len(set(first)) > 1:
        question = Message(
            "Empty rows or columns part this table into several grids. Keep one of them, or if "
            "it is all one maze, list its walls with {option:option}.",
            option="walls",
        )
        raise without_offer(question, "walls", [(BLANK,)], sheet.choices())


def _filled_spans(lines: list[str]) -> list[slice]:
    """The runs of lines between empty ones that are long enough for a maze."""
    filled = bytes(bool(line.strip(BLANK)) for line in lines)
    runs = (slice(*run.span()) for run in re.finditer(b"\1+", filled))
    return [run for run in runs if run.stop - run.start >= SMALLEST_TELLING_SIDE]


def flat_list() -> FormatError:
    return FormatError(
        "This is one flat list, which doesn't say where a row ends. Give a list of rows."
    )


def _count_labels(sheet: Sheet, least: int) -> int:
    """The number of symbols that fill at least so many cells of one column, and no others."""
    height = len(sheet.rows)
    common = (symbol for symbol, count in sheet.counts.items() if least <= count <= height)
    return sum(len({x for x, _ in sheet.places_of({symbol})}) == 1 for symbol in common)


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
    # What occurs once is a thing on the floor, and no terrain.
    terrains = sum(count > 1 for count in counts.values()) if sheet.is_large else kinds
    are_few = min(kinds, terrains) <= MOST_TERRAINS // 2 and (walls or sheet.is_large)
    is_one_word = len(sheet.rows) > 2 and len({row.text for row in sheet.rows}) == 1
    if points <= SLIGHT and (not are_few or (is_one_word and sheet.rows[0].text.isalpha())):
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
    """Whether its numbers are a few odd ones from a wide range, or lie about on −1.

    Costs are round numbers or fill their range evenly, and a maze of codes is mostly 0 and 1.
    """
    names = {sheet.name(symbol): count for symbol, count in sheet.counts.items()}
    if not all(_TILE_ID.fullmatch(name) for name in names):
        return False
    ids = sorted(map(int, names), key=lambda number: -names[str(number)])
    odd = [number for number in ids if number > 10 and number % 5 and number % 10 != 9]
    is_sparse = 3 * len(ids) < 2 * (max(ids) + 1)
    is_uneven = len(ids) * names[str(ids[0])] > 3 * sum(names.values())
    are_odd = len(odd) > 1 and (is_sparse or is_uneven) and 1 not in ids[:2]
    is_a_layer = len(ids) > 2 and any(is_no_tile(sheet, each) for each in sheet.counts)
    return sheet.is_large and (are_odd or is_a_layer)
