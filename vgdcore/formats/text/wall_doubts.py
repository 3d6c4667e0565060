"""The readings to propose where a sheet's walls are in doubt, or a symbol is unexplained."""

from __future__ import annotations

from collections.abc import Collection

from vgdcore.formats.decide import CLEARLY_BETTER, Doubt, Proposal
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.text import evidence
from vgdcore.formats.text.alphabets import (
    BLANK,
    FLOORS,
    FREE_SYMBOLS,
    MARKS,
    TRAIL_SYMBOLS,
    WALL_SYMBOLS,
    WATER_SYMBOL,
)
from vgdcore.formats.text.border import Border
from vgdcore.formats.text.costs import costs_question, evidence_of_costs
from vgdcore.formats.text.custom import lies_as_a_floor
from vgdcore.formats.text.refusals import (
    MOST_TERRAINS,
    are_tile_ids,
    is_mostly_plain,
    may_be_tiles,
    refuse_blocks,
    refuse_joined_rows,
    refuse_records,
)
from vgdcore.formats.text.sheet import Legend, Sheet, no_grid
from vgdcore.formats.text.splits import Split, likely_splits
from vgdcore.messages import Message


def doubt_unless_plain(
    sheet: Sheet, legend: Legend, points: dict[str, int], border: Border, options: ReadOptions
) -> None:
    """Raise a Doubt unless one symbol is clearly the wall, and all the others are known.

    `points` has the evidence for each symbol as the wall, from the likeliest.
    """
    best = max(points.values(), default=0)
    is_told = options.start and options.goal and not legend.marks
    is_called_floor = any(
        sheet.clues.points.get(each, 0) < 0 for each in legend.walls & WALL_SYMBOLS
    )
    is_suspect = not is_told and lies_as_a_floor(sheet, legend, points, border)
    if is_called_floor or is_suspect:
        close = list(points)
    else:
        close = [each for each in points if 2 ** (best - points[each]) < CLEARLY_BETTER]
    rivals = [each for each in close if each not in legend.walls]
    unknown = _unexplained(sheet, legend, border)
    if len(sheet.rows) == 1:
        refuse_joined_rows(sheet, legend, unknown)
    if rivals or unknown or not legend.walls:
        refuse_records(sheet)
    if not (rivals or unknown):
        return
    # One start and one goal say which block is meant, and the readings may yet agree.
    if sheet.count_of(legend.marks) != 2:
        refuse_blocks(sheet)
    are_tiles = are_tile_ids(sheet)
    as_costs = 0 if are_tiles else evidence_of_costs(sheet, legend.marks, border)
    is_plain = not are_tiles and is_mostly_plain(sheet, legend, best)
    if not (is_plain or as_costs or are_tiles or may_be_tiles(sheet)):
        raise no_grid()
    by_costs = Proposal({"costs": True}, Message("the numbers are the costs of cells"), as_costs)
    suspects = _suspects(sheet, legend, rivals, points, border) if is_plain else []
    if as_costs >= CLEARLY_BETTER:
        # Digits that are all the floor from a start to a goal are its costs.
        floor = sheet.counts.keys() - legend.walls - legend.marks
        has_ends = (legend.marks <= MARKS and len(legend.marks) == 2) or any(sheet.stated_ends)
        if best >= evidence.STRONG and has_ends and sheet.is_large and _are_grades(floor):
            raise Doubt(costs_question(sheet), [by_costs], refusal=no_grid())
        # Otherwise they may as well be things that lie on the floor.
        suspects = suspects if best > evidence.USUAL else []
        splits = likely_splits(sheet, legend, suspects, Split(), border.frame)
        offers = [_proposal(sheet, walls, border, 2 * splits[walls]) for walls in splits]
        raise Doubt(costs_question(sheet), [by_costs, *offers], must_ask=True, refusal=no_grid())
    splits = likely_splits(sheet, legend, suspects, Split(unknown), border.frame)
    offers = [_proposal(sheet, walls, border, splits[walls]) for walls in splits]
    # However unlike a maze they are, no answer is given unless these agree with it.
    possible = dict.fromkeys([Split(legend.walls), *suspects, Split({*legend.walls, *unknown})])
    unlikely = [_proposal(sheet, walls, border, 0) for walls in possible if walls not in splits]
    doubtful = [*points] if rivals else sorted(unknown, key=str.isspace)
    question, line = (_about_tiles(), None) if are_tiles else _about_symbol(sheet, doubtful[0])
    raise Doubt(
        question,
        [by_costs, *offers] if as_costs else offers or unlikely[:1],
        unlikely=unlikely,
        must_ask=bool(as_costs or (rivals and unknown) or unknown[2 * MOST_TERRAINS :]),
        choices={"walls": sheet.choices()},
        line=line,
    )


def _are_grades(symbols: set[str]) -> bool:
    """Whether they count from 1 to at least 3, with none left out."""
    return len(symbols) > 2 and symbols == set("123456789"[: len(symbols)])


def _suspects(
    sheet: Sheet, legend: Legend, rivals: list[str], points: dict[str, int], border: Border
) -> list[Split]:
    """What may be the wall by its name or its place, from the likeliest."""
    terrain = sheet.counts.keys() - legend.marks
    if not legend.walls:
        return [Split(each) for each in sorted(terrain) if terrain == {"0", BLANK}]
    near = [each for each in points if points[each] >= max(points.values()) - evidence.USUAL]
    # Where only custom speaks for the ones, many people walk on them.
    zeros = {"0"} if not legend.marks else set()
    named = [each for each in near if points[each] >= evidence.USUAL or each in zeros]
    suspects = [Split(legend.walls), *(border.frame | {each} for each in rivals + named)]
    if border.symbol in terrain - FLOORS - border.frame:
        suspects.append(Split(border.symbol))
        # An outer wall may have a number of its own, round walls of zeros.
        if "0" in terrain and evidence.points_by_name(sheet, border.symbol) <= evidence.SLIGHT:
            suspects.append(Split({border.symbol, "0"}))
    return suspects


def _about_symbol(sheet: Sheet, symbol: str) -> tuple[Message, int]:
    """The question, and the line that it is about."""
    x, y = sheet.places_of({symbol})[0]
    question = Message(
        "Cell {column} of this row is {symbol}, which could be a wall or a free cell. "
        "List all that are walls with {option:option}; the file has {symbols}.",
        column=x + 1,
        symbol=sheet.listed([symbol]),
        symbols=sheet.listed(sheet.counts),
        option="walls",
    )
    return question, sheet.rows[y].number


def _about_tiles() -> Message:
    return Message(
        "These numbers look like the ids of tiles, which don't say what is a wall. List the walls "
        "with {option:option}, or if they are the costs of cells, say so with {other:option}.",
        option="walls",
        other="costs",
    )


def _unexplained(sheet: Sheet, legend: Legend, border: Border) -> list[str]:
    """The symbols that are neither in the legend nor plainly free cells."""
    known = {WATER_SYMBOL}.union(*legend)
    rest = [symbol for symbol in sheet.counts if symbol not in known]
    floors = {each for each in rest if evidence.points_by_name(sheet, each) < 0}
    if "0" in rest:
        floors = (floors - FREE_SYMBOLS - {BLANK}) | {"0"}
    # Beside dots too, a table's empty cell is a missing value, and a blank column may be a gap.
    if not FREE_SYMBOLS.isdisjoint(floors) and (sheet.is_matrix or _has_a_blank_column(sheet)):
        floors.discard(BLANK)
    commonest = max(rest, key=sheet.counts.__getitem__, default="")
    if not floors and rest and sheet.counts[commonest] > 1 and commonest not in WALL_SYMBOLS:
        floors.add(commonest)
    # A sign that stands only in the two gaps of an outer wall marks those.
    gaps = [sheet.symbol_at(cell) for door in border.doors or () for cell in door]
    if sheet.is_large and not legend.marks and len(gaps) == 2 == sheet.count_of(set(gaps)):
        floors.update(gaps)
    unknown = [symbol for symbol in rest if symbol not in floors]
    is_drawn = unknown and TRAIL_SYMBOLS.issuperset(unknown) and legend.walls & WALL_SYMBOLS
    if is_drawn and evidence.is_trail(sheet, set(unknown), legend.starts, legend.goals):
        sheet.notes.append(
            Message(
                "{symbols} is taken as a path drawn on free cells.", symbols=sheet.listed(unknown)
            )
        )
        return []
    return unknown


def _has_a_blank_column(sheet: Sheet) -> bool:
    blanks = (x for x, symbol in enumerate(sheet.rows[0].text) if symbol == BLANK)
    return any(all(row.text[x : x + 1] == BLANK for row in sheet.rows) for x in blanks)


def _proposal(sheet: Sheet, walls: Collection[str], border: Border, weight: float) -> Proposal:
    listed = sheet.listed(walls)
    if set(walls) == {border.symbol}:
        words = Message("the walls are {walls}, which goes all round", walls=listed)
    else:
        words = Message("the walls are {walls}", walls=listed)
    # In a list with commas, a comma can only come last.
    names = sorted(sheet.names_of(walls), key=lambda name: (name == ",", len(name), name))
    return Proposal({"walls": tuple(names)}, words, weight)
