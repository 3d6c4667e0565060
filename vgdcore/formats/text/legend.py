"""What a sheet's symbols mean: which are walls, and which mark the start and the goal.

Every symbol must be accounted for by evidence. Where that leaves a doubt, each reading is proposed.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import NamedTuple

from vgdcore.formats.characters import excerpt
from vgdcore.formats.decide import CLEARLY_BETTER, Doubt, Proposal
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.text import evidence
from vgdcore.formats.text.alphabets import (
    BLANK,
    FREE_SYMBOLS,
    MARKS,
    TRAIL_SYMBOLS,
    WALL_SYMBOLS,
    WATER_SYMBOL,
    WEAK_WALL_SYMBOLS,
)
from vgdcore.formats.text.border import Border, border_of
from vgdcore.formats.text.costs import (
    costs_question,
    evidence_of_costs,
    number_of,
    refuse_coordinates,
)
from vgdcore.formats.text.layout.matrix import value_of
from vgdcore.formats.text.sheet import Sheet, no_grid
from vgdcore.formats.text.start_and_goal import marks_among
from vgdcore.messages import Message

_FLOORS = FREE_SYMBOLS | {BLANK, "0"}
# Pacman, FrozenLake and so_long: the wall, the start, the goal, and the other symbols they have.
_GAMES = (("%", "P", ".", " oG1234"), ("H", "S", "G", "F"), ("1", "P", "E", "0C"))
_MARK = re.compile(r".|-?[0-9]{1,3}|start|end|goal|exit|finish", re.IGNORECASE)
_MOST_MARKS = 4
_MOST_TERRAINS = 6


class Legend(NamedTuple):
    walls: set[str]
    starts: set[str]
    goals: set[str]

    @property
    def marks(self) -> set[str]:
        return self.starts | self.goals


def legend_of(sheet: Sheet, options: ReadOptions) -> Legend:
    border = border_of(sheet)
    if options.walls is not None:
        return _with_marks(sheet, _given_walls(sheet, options), border, options)
    counts = sheet.counts
    for wall, start, goal, others in _GAMES:
        if {wall, start, goal} <= counts.keys() <= {wall, start, goal, *others}:
            return Legend({wall}, {start}, {goal} if counts[goal] == 1 else set())
    points = _points_as_wall(sheet, border, options)
    legend = _with_marks(sheet, _walls_with(next(iter(points), ""), sheet), border, options)
    if not options.costs:
        _doubt_unless_plain(sheet, legend, points, border, options)
    return legend


def _points_as_wall(sheet: Sheet, border: Border, options: ReadOptions) -> dict[str, int]:
    """The symbols that could be the wall, from the likeliest, with their evidence."""
    counts = sheet.counts
    terrain = [each for each in counts if counts[each] > 1 and not _could_mark(each, sheet)]
    terrain = [each for each in terrain if each != WATER_SYMBOL]
    # Whoever inverts zeros and ones has said that 0 is the wall, whatever goes round.
    if options.invert and {"0", "1"} <= counts.keys() and "1" in terrain and len(terrain) <= 2:
        return {"1": evidence.SURE}
    if _FLOORS.issuperset(terrain) and border.symbol != "0":
        terrain += _lone_walls(sheet)
    marks = {each for each in counts if each not in terrain and each != WATER_SYMBOL}
    points = {
        symbol: evidence.points_by_name(sheet, symbol)
        + evidence.points_by_place(sheet, symbol, border)
        + evidence.points_by_share(sheet, symbol, border)
        + evidence.points_by_ends(sheet, symbol, marks, options)
        for symbol in terrain
    }
    # The only terrain is the floor, unless its name says otherwise.
    if len(terrain) == 1 and evidence.points_by_name(sheet, terrain[0]) <= 0:
        return {}
    # So are zeros, blanks and dots together, unless they make a drawing.
    is_drawing = not sheet.is_matrix and all(counts[each] > _MOST_MARKS for each in terrain)
    if _FLOORS.issuperset(terrain) and not is_drawing and border.symbol != "0":
        return {}
    return dict(sorted(points.items(), key=lambda each: -each[1]))


def _could_mark(symbol: str, sheet: Sheet) -> bool:
    return symbol in MARKS and sheet.counts[symbol] <= _most_marks(sheet)


def _most_marks(sheet: Sheet) -> int:
    """A letter that fills more of the grid is terrain, as E is for "empty"."""
    return max(_MOST_MARKS, sum(sheet.counts.values()) // 10)


def _lone_walls(sheet: Sheet) -> list[str]:
    """A wall of one cell is known by its name, though one X beside one other end marks the spot."""
    lone = [each for each, count in sheet.counts.items() if count == 1]
    ends = [each for each in sheet.counts if each in MARKS | WEAK_WALL_SYMBOLS]
    named = [each for each in lone if evidence.points_by_name(sheet, each) > 0]
    return [each for each in named if len(ends) != 2 or each not in ends]


def _walls_with(wall: str, sheet: Sheet) -> set[str]:
    """The wall in either case, and whatever else the file calls a wall."""
    return {
        symbol
        for symbol in sheet.counts
        if symbol.upper() == wall.upper()
        or (wall and sheet.clues.points.get(sheet.name(symbol), 0) >= evidence.STRONG)
    }


def _with_marks(sheet: Sheet, walls: set[str], border: Border, options: ReadOptions) -> Legend:
    others = {symbol: count for symbol, count in sheet.counts.items() if symbol not in walls}
    start, goal = (
        {each for each in others if sheet.name(each) == name and others[each] == 1}
        for name in (sheet.clues.start, sheet.clues.goal)
    )
    if start and goal and start != goal:
        return Legend(walls, start, goal)
    floors = {symbol for symbol, count in others.items() if count > 1} - MARKS
    terrain = {*_FLOORS, *WALL_SYMBOLS, WATER_SYMBOL}
    if BLANK in floors and others.keys() - terrain:
        terrain -= {".", "0"} - floors
    most = _most_marks(sheet)
    symbol_of = {
        name: symbol
        for symbol, count in others.items()
        if count <= most and symbol not in terrain and _MARK.fullmatch(name := sheet.name(symbol))
        if symbol in MARKS or (floors and not (options.costs and name[-1].isdigit()))
    }
    is_walled_in = border.symbol in walls and sheet.is_large
    marks = marks_among({name: others[symbol] for name, symbol in symbol_of.items()}, is_walled_in)
    return Legend(walls, *({symbol_of[name] for name in names} for names in marks))


def _doubt_unless_plain(
    sheet: Sheet, legend: Legend, points: dict[str, int], border: Border, options: ReadOptions
) -> None:
    """Raise a Doubt unless one symbol is clearly the wall, and all the others are known."""
    best = max(points.values(), default=0)
    odds = {wall: 2.0 ** (score - best) for wall, score in points.items()}
    rivals = [wall for wall in odds if odds[wall] * CLEARLY_BETTER > 1 and wall not in legend.walls]
    unknown = _unexplained(sheet, legend)
    if not (rivals or unknown):
        return
    refuse_coordinates(sheet)
    as_costs = evidence_of_costs(sheet, legend.marks, border)
    has_evidence = best > 0 or 0 < len(points) <= _MOST_TERRAINS // 2
    is_mostly_plain = _is_mostly_plain(sheet, legend)
    if not (is_mostly_plain or as_costs or _is_numeric(sheet)):
        raise no_grid(sheet)
    weight = 1.0 if has_evidence and is_mostly_plain else 0.0
    proposals = [_proposal(sheet, legend.walls, border, weight)]
    proposals += (_proposal(sheet, {each}, border, weight * odds[each]) for each in rivals)
    if unknown and legend.walls == {border.symbol} and evidence.is_only_a_frame(sheet, border):
        # The walls inside the frame are then one of the two commonest others.
        inner = sorted(points.keys() - legend.walls, key=lambda each: (-sheet.counts[each], each))
        framed = [_proposal(sheet, {border.symbol, each}, border, 2 * weight) for each in inner[:2]]
        proposals, rivals = [*framed, *proposals], inner[:1]
    elif unknown and not rivals:
        more = set(unknown)
        are_walls = evidence.are_built_like(sheet, more, next(iter(points), ""))
        is_inked = best >= evidence.SURE
        share = 2 if are_walls and not is_inked else 0.5
        proposals.append(_proposal(sheet, legend.walls | more, border, weight * share))
    if as_costs:
        words = Message("the numbers are the costs of cells")
        proposals.insert(0, Proposal({"costs": True}, words, as_costs))
    if as_costs >= CLEARLY_BETTER:
        raise Doubt(costs_question(sheet), proposals[:1], must_ask=True)
    doubtful = (unknown if not rivals else [*legend.walls, *rivals])[0]
    x, y = sheet.places_of({doubtful})[0]
    question = Message(
        "Cell {column} of this row is {symbol}, which could be a wall or a free cell. "
        "List all that are walls with {option:option}; the file has {symbols}.",
        column=x + 1,
        symbol=sheet.listed([doubtful]),
        symbols=sheet.listed(sheet.counts),
        option="walls",
    )
    raise Doubt(
        question,
        proposals,
        must_ask=bool(as_costs or (rivals and unknown)) or not weight,
        choices={"walls": sheet.choices()},
        line=sheet.rows[y].number,
    )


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


def _is_mostly_plain(sheet: Sheet, legend: Legend) -> bool:
    """Whether there are few symbols, or walls and one floor fill most of the sheet."""
    counts = sheet.counts
    if len(counts.keys() - legend.marks) <= _MOST_TERRAINS:
        return max(counts.values()) > 1 or all(len(sheet.name(each)) == 1 for each in counts)
    walls = sum(counts[each] for each in legend.walls)
    floor = max(count for each, count in counts.items() if each not in legend.walls)
    cells = sum(counts.values())
    return 10 * walls >= cells and 3 * (walls + floor) >= 2 * cells


def _is_numeric(sheet: Sheet) -> bool:
    return all(number_of(sheet.name(symbol)) is not None for symbol in sheet.counts)


def _proposal(sheet: Sheet, walls: Collection[str], border: Border, weight: float) -> Proposal:
    listed = sheet.listed(walls)
    if set(walls) == {border.symbol}:
        words = Message("the walls are {walls}, which goes all round", walls=listed)
    else:
        words = Message("the walls are {walls}", walls=listed)
    # In a list with commas, a comma can only come last.
    names = sorted(sheet.names_of(walls), key=lambda name: (name == ",", len(name), name))
    return Proposal({"walls": tuple(names)}, words, weight)


def _given_walls(sheet: Sheet, options: ReadOptions) -> set[str]:
    symbol_of = {sheet.name(symbol): symbol for symbol in sheet.counts}
    names = list(options.walls or ())
    if isinstance(options.walls, str):
        # Both "#X" and "1,5" are lists.
        names = []
        for word in re.split("(?<=.),(?=.)", options.walls):
            whole = sheet.is_matrix and (value_of(word) in symbol_of or re.search(r"\w\w", word))
            names += [word] if whole else list(word)
    walls = set()
    for name in (value_of(str(name)) for name in names):
        if name in sheet.further_numbers:
            sheet.further_numbers[:] = ["0" if n == name else n for n in sheet.further_numbers]
        elif name in symbol_of:
            walls.add(symbol_of[name])
        elif alike := {symbol_of[other] for other in symbol_of if other.lower() == name.lower()}:
            walls |= alike
        else:
            sheet.notes.append(
                Message(
                    "“{symbol}” is named as a wall, but no cell has it.", symbol=excerpt(name, 20)
                )
            )
    return walls
