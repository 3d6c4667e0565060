"""A matrix whose values are the costs of cells, and the evidence that they are."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

from vgdcore.cells.cost_rows import stands_for_wall, written_ratio
from vgdcore.errors import FormatError
from vgdcore.formats.decide import CLEARLY_BETTER, Doubt, Proposal
from vgdcore.formats.text.alphabets import (
    BLANK,
    FLOORS,
    FREE_SYMBOLS,
    INFINITIES,
    WALL_SYMBOLS,
    WEAK_WALL_SYMBOLS,
)
from vgdcore.formats.text.border import Border, ring_symbols
from vgdcore.formats.text.layout.matrix import NUMBER
from vgdcore.formats.text.sheet import FURTHER_NUMBER, Sheet, without_offer
from vgdcore.grid import Grid
from vgdcore.messages import Message
from vgdcore.messages.digits import fraction_text

_BARRED = WALL_SYMBOLS | WEAK_WALL_SYMBOLS | INFINITIES
_FEWEST_COSTS = 3
# The weight of a reading that is offered, but not first.
_POSSIBLE = 0.9


def number_of(name: str) -> Decimal | None:
    return Decimal(name.replace(",", ".")) if NUMBER.fullmatch(name) else None


def costs_of(sheet: Sheet, walls: set[str], marks: set[str]) -> dict[str, Fraction | int]:
    """Each symbol's cost, or 0 for a wall. Marks and dots cost 1."""
    costs: dict[str, Fraction | int] = {}
    for symbol in sheet.counts:
        name = sheet.name(symbol)
        is_floor = symbol in FREE_SYMBOLS or (symbol == BLANK and not sheet.is_matrix)
        if symbol in marks or (is_floor and symbol not in walls):
            costs[symbol] = 1
        elif symbol in walls or _is_barred(name):
            costs[symbol] = 0
        elif name.isascii() and (ratio := written_ratio(name)):
            costs[symbol] = 0 if stands_for_wall(ratio) else Fraction(*ratio)
        else:
            raise _not_a_cost(sheet, symbol)
    return costs


def with_sheet_costs(grid: Grid, sheet: Sheet, costs: Mapping[str, Fraction | int]) -> Grid:
    """The grid with each symbol's cost."""
    if not sheet.further_numbers and all(cost in range(256) for cost in costs.values()):
        return grid.with_costs(
            sheet.plane({each: int(cost or 1) for each, cost in costs.items()}, 1)
        )
    # Text is quicker to look up than a Fraction.
    written = {symbol: fraction_text(cost or 1) for symbol, cost in costs.items()}
    further = iter(sheet.further_numbers)
    return grid.with_costs(
        [next(further) if each == FURTHER_NUMBER else written[each] for each in row.text]
        + ["1"] * (sheet.width - len(row.text))
        for row in sheet.rows
    )


def _not_a_cost(sheet: Sheet, symbol: str) -> Exception:
    x, y = sheet.places_of({symbol})[0]
    if symbol == BLANK:
        return FormatError(
            "Cell {column} of this row is empty. Write its cost there, or 0 for a wall.",
            line=sheet.rows[y].number,
            column=x + 1,
        )
    question = Message(
        "Cell {column} of this row is {symbol}, which is no number. Write its cost there, "
        "or 0 for a wall, or list it with {option:option}.",
        column=x + 1,
        symbol=sheet.listed([symbol]),
        option="walls",
    )
    walls = [(sheet.name(symbol),)]
    return without_offer(question, "walls", walls, sheet.choices(), sheet.rows[y].number)


def many_numbers_question() -> Doubt:
    """So many different numbers can only be costs, but that is for the user to say."""
    question = Message(
        "The hundreds of different numbers here look like costs of cells. "
        "Read them so with {option:option}.",
        option="costs",
    )
    return Doubt(question, [Proposal({"costs": True})], must_ask=True)


def evidence_of_costs(sheet: Sheet, marks: set[str], border: Border) -> float:
    """The weight of reading the numbers as costs, beside 1 for reading them as kinds of cell.

    Costs make 0 the wall, so they are no reading where 0 is plainly the floor.
    """
    counts, positive = sheet.counts, _positive(sheet)
    zeros, cells = counts.get("0", 0), sum(counts.values())
    others = counts.keys() - positive.keys() - marks - {"0", BLANK} - FREE_SYMBOLS
    has_words = any(not _is_barred(sheet.name(each)) for each in others)
    # A start and a goal among a few numbers, or a legend such as `2 = goal`, show them to be codes.
    is_marked = len(marks & positive.keys()) == 2 and len(positive) <= 2 * _FEWEST_COSTS
    is_named = not {sheet.clues.start, sheet.clues.goal}.isdisjoint(map(sheet.name, positive))
    is_coded = is_named or border.frame or (is_marked and sheet.is_large)
    is_one_number = not sheet.is_matrix and len(sheet.rows) == 1
    if len(positive.keys() - marks) < 2 or has_words or is_coded or is_one_number:
        return 0
    # No kind of cell is called 2.5, and few are called 1000.
    has_fractions = any(each > 1 and each != each.to_integral() for each in positive.values())
    if has_fractions and len(positive) >= _FEWEST_COSTS:
        return CLEARLY_BETTER
    usual, ring = max(map(counts.__getitem__, positive)), ring_symbols(sheet)
    if zeros and border.symbol != "0":
        is_walled_in = sheet.is_large and 4 * ring.count("0") < len(ring)
        is_floor = zeros >= usual and 3 * zeros >= cells
        if is_floor or others or (is_walled_in and 4 * zeros >= cells):
            return _POSSIBLE if max(positive.values()) > 255 and not others else 0
    numbers = sheet.count_of(positive)
    is_varied = 5 * usual <= 4 * numbers and 5 * numbers >= cells
    has_terrain = border.symbol in positive or not counts.keys().isdisjoint(FLOORS)
    are_kinds = len(positive) < _FEWEST_COSTS and has_terrain
    return CLEARLY_BETTER if is_varied and not are_kinds else _POSSIBLE


def costs_question(sheet: Sheet) -> Message:
    positive = _positive(sheet)
    return Message(
        "The {count} different numbers here, from {low} to {high}, look like costs of cells. "
        "Read them so with {option:option}, or list the walls with {other:option}.",
        count=len(positive),
        low=sheet.listed([min(positive, key=positive.__getitem__)]),
        high=sheet.listed([max(positive, key=positive.__getitem__)]),
        option="costs",
        other="walls",
    )


def _positive(sheet: Sheet) -> dict[str, Decimal]:
    numbers = {symbol: number_of(sheet.name(symbol)) for symbol in sheet.counts}
    return {symbol: number for symbol, number in numbers.items() if number and number > 0}


def _is_barred(name: str) -> bool:
    number = number_of(name)
    return name.lower() in _BARRED or (number is not None and number <= 0)
