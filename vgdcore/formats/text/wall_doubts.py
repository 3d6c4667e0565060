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
    TRAIL_SYMBOLS,
    WALL_SYMBOLS,
    WATER_SYMBOL,
)
from vgdcore.formats.text.border import Border
from vgdcore.formats.text.costs import costs_question, evidence_of_costs
from vgdcore.formats.text.custom import lies_as_a_floor
from vgdcore.formats.text.refusals import (
    LONGEST_LONE_ROW,
    MOST_TERRAINS,
    are_tile_ids,
    is_mostly_plain,
    may_be_tiles,
    refuse_records,
)
from vgdcore.formats.text.sheet import Legend, Sheet, no_grid
from vgdcore.messages import Message


def doubt_unless_plain(
    sheet: Sheet, legend: Legend, points: dict[str, int], border: Border, options: ReadOptions
) -> None:
    """Raise a Doubt unless one symbol is clearly the wall, and all the others are known.

    `points` has the evidence for each symbol as the wall, from the likeliest.
    """
    best = max(points.values(), default=0)
    odds = {wall: 2.0 ** (score - best) for wall, score in points.items()}
    is_told = options.invert or (options.start and options.goal and not legend.marks)
    if not is_told and lies_as_a_floor(sheet, legend, points, border):
        odds = dict.fromkeys(odds, 1.0)
    rivals = [wall for wall in odds if odds[wall] * CLEARLY_BETTER > 1 and wall not in legend.walls]
    unknown = _unexplained(sheet, legend)
    if not (rivals or unknown):
        return
    refuse_records(sheet)
    if are_tile_ids(sheet):
        raise _which_tiles(sheet, legend, border)
    as_costs = evidence_of_costs(sheet, legend.marks, border)
    by_costs = [Proposal({"costs": True}, Message("the numbers are the costs of cells"), as_costs)]
    has_evidence = _has_evidence(sheet, legend, best)
    if as_costs >= CLEARLY_BETTER:
        # Beside a plain wall, the numbers may as well be things that lie on the floor.
        if has_evidence and best > evidence.USUAL:
            likely = [legend.walls, *({each} for each in rivals)]
            by_costs += (_proposal(sheet, walls, border, as_costs / 2) for walls in likely)
        raise Doubt(costs_question(sheet), by_costs, must_ask=True, refusal=no_grid())
    if sheet.counts.keys() - legend.marks == {"0", BLANK} and sheet.is_large and not rivals:
        either = [_proposal(sheet, {wall}, border, 1) for wall in (BLANK, "0")]
        raise _which_walls(sheet, BLANK, either, must_ask=True)
    if not (has_evidence or as_costs or may_be_tiles(sheet)):
        raise no_grid()
    readings = [(legend.walls, 1.0), *(({each}, odds[each]) for each in rivals)]
    if unknown and legend.walls == {border.symbol} and evidence.is_only_a_frame(sheet, border):
        # The walls inside the frame are then one of the two commonest others.
        inner = sorted(points.keys() - legend.walls, key=lambda each: (-sheet.counts[each], each))
        readings += (({border.symbol, each}, 2.0) for each in inner[:2])
        rivals = inner[:1]
    elif unknown and not rivals:
        readings += _with_unknown(sheet, legend, set(unknown), points)
    elif _leaves_a_floor(sheet, both := legend.walls.union(rivals)):
        readings.append((both, 2.0 if both <= WALL_SYMBOLS else 0.5))
    proposals = [
        _proposal(sheet, walls, border, weight if has_evidence else 0) for walls, weight in readings
    ]
    doubtful = [*legend.walls, *rivals] if rivals else unknown
    must_ask = bool(as_costs or (rivals and unknown)) or len(readings) == 1 or not has_evidence
    raise _which_walls(
        sheet, doubtful[0], by_costs + proposals if as_costs else proposals, must_ask
    )


def _leaves_a_floor(sheet: Sheet, walls: set[str]) -> bool:
    others = sheet.counts.keys() - walls
    return any(each in FLOORS or sheet.counts[each] > sheet.width for each in others)


def _with_unknown(
    sheet: Sheet, legend: Legend, unknown: set[str], points: dict[str, int]
) -> list[tuple[set[str], float]]:
    """The ways in which unknown symbols may be walls, unless they are too many to list."""
    if len(unknown) > 2 * MOST_TERRAINS:
        return []
    wall, best = next(iter(points.items()), ("", 0))
    weight = 2.0 if evidence.are_built_like(sheet, unknown, wall) and best < evidence.SURE else 0.5
    readings = [(legend.walls | unknown, weight)]
    if len(unknown) > 1 and len(legend.marks) == 1 and min(legend.marks).isdigit():
        # Among kinds of wall, a number that occurs once may be one more.
        readings.append((legend.walls | unknown | legend.marks, weight))
    if 1 < len(unknown) <= MOST_TERRAINS // 2:
        readings += ((legend.walls | {each}, weight / 1.5) for each in sorted(unknown))
    named = {each for each in unknown if points.get(each, 0) >= evidence.USUAL}
    if named and best <= evidence.STRONG:
        readings.append((named, weight / 1.5))
    if best <= evidence.USUAL and wall == "1" and "0" in points and not legend.marks:
        # Only custom speaks for the ones, and many people walk on them.
        readings.append(({"0"}, weight / 1.5))
    return readings


def _which_walls(sheet: Sheet, doubtful: str, proposals: list[Proposal], must_ask: bool) -> Doubt:
    x, y = sheet.places_of({doubtful})[0]
    question = Message(
        "Cell {column} of this row is {symbol}, which could be a wall or a free cell. "
        "List all that are walls with {option:option}; the file has {symbols}.",
        column=x + 1,
        symbol=sheet.listed([doubtful]),
        symbols=sheet.listed(sheet.counts),
        option="walls",
    )
    choices = {"walls": sheet.choices()}
    return Doubt(question, proposals, must_ask=must_ask, choices=choices, line=sheet.rows[y].number)


def _which_tiles(sheet: Sheet, legend: Legend, border: Border) -> Doubt:
    question = Message(
        "These numbers look like the ids of tiles, which don't say what is a wall. List the walls "
        "with {option:option}, or if they are the costs of cells, say so with {other:option}.",
        option="walls",
        other="costs",
    )
    preview = _proposal(sheet, legend.walls or sheet.rows[0].text[0], border, 0)
    return Doubt(question, [preview], must_ask=True, choices={"walls": sheet.choices()})


def _has_evidence(sheet: Sheet, legend: Legend, points: int) -> bool:
    """Whether the likeliest wall has `points` for it, or is one of very few symbols in a grid."""
    is_a_line = not sheet.is_matrix and min(sheet.width, len(sheet.rows)) == 1
    if len(sheet.rows) == 1 and sheet.width >= LONGEST_LONE_ROW:
        return False
    are_few = len(sheet.counts.keys() - legend.marks) <= MOST_TERRAINS // 2 and not is_a_line
    is_likely = points > evidence.SLIGHT or (are_few and bool(legend.walls))
    return is_likely and is_mostly_plain(sheet, legend.walls, legend.marks)


def _unexplained(sheet: Sheet, legend: Legend) -> list[str]:
    """The symbols that are neither in the legend nor plainly free cells."""
    known = {WATER_SYMBOL}.union(*legend)
    rest = [symbol for symbol in sheet.counts if symbol not in known]
    floors = {each for each in rest if evidence.points_by_name(sheet, each) < 0}
    if "0" in rest:
        floors = (floors - FREE_SYMBOLS - {BLANK}) | {"0"}
    # Beside dots too, a table's empty cell is a missing value.
    if sheet.is_matrix and not FREE_SYMBOLS.isdisjoint(floors):
        floors.discard(BLANK)
    commonest = max(rest, key=sheet.counts.__getitem__, default="")
    if not floors and rest and sheet.counts[commonest] > 1 and commonest not in WALL_SYMBOLS:
        floors.add(commonest)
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


def _proposal(sheet: Sheet, walls: Collection[str], border: Border, weight: float) -> Proposal:
    listed = sheet.listed(walls)
    if set(walls) == {border.symbol}:
        words = Message("the walls are {walls}, which goes all round", walls=listed)
    else:
        words = Message("the walls are {walls}", walls=listed)
    # In a list with commas, a comma can only come last.
    names = sorted(sheet.names_of(walls), key=lambda name: (name == ",", len(name), name))
    return Proposal({"walls": tuple(names)}, words, weight)
