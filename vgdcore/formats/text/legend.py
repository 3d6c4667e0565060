"""What a sheet's symbols mean: which are walls, and which mark the start and the goal.

Every symbol must be accounted for by its name or by its place. If one is not, the user is asked.
"""

from __future__ import annotations

import re
from dataclasses import replace
from typing import NamedTuple

from vgdcore.formats.characters import excerpt
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.reading import AmbiguousError
from vgdcore.formats.text.border import SMALLEST_TELLING_SIDE, Outline, outline_of
from vgdcore.formats.text.costs import ask_about_costs
from vgdcore.formats.text.ends import marks_among, places_of
from vgdcore.formats.text.matrix import value_of
from vgdcore.formats.text.sheet import (
    BLANK,
    FREE_SYMBOLS,
    MARKS,
    WALL_SYMBOLS,
    WATER_SYMBOL,
    WEAK_WALL_SYMBOLS,
    Sheet,
)
from vgdcore.grid import FREE, WALL, Grid
from vgdcore.messages import Message
from vgdcore.search.reach import reachable

_FLOORS = FREE_SYMBOLS | {BLANK, "0"}
_LIKELY_FLOORS = frozenset("Oo-_")
# Pacman, FrozenLake and so_long: the wall, the start, the goal, and the other symbols they have.
_GAMES = (("%", "P", ".", " oG1234"), ("H", "S", "G", "F"), ("1", "P", "E", "0C"))
_MARK = re.compile(r".|-?[0-9]{1,3}|start|end|goal|exit|finish", re.IGNORECASE)
_MOST_MARKS = 4


class Legend(NamedTuple):
    walls: set[str]
    starts: set[str]
    goals: set[str]


def legend_of(sheet: Sheet, options: ReadOptions) -> Legend:
    counts = sheet.counts
    for wall, start, goal, others in _GAMES if options.walls is None else ():
        if {wall, start, goal} <= counts.keys() <= {wall, start, goal, *others}:
            return Legend({wall}, {start}, {goal} if counts[goal] == 1 else set())
    outline = outline_of(sheet)
    if options.walls is not None:
        return _with_marks(sheet, _given_walls(sheet, options), outline, options)
    legend = _with_marks(sheet, _usual_walls(sheet, outline), outline, options)
    if options.costs:
        return legend
    is_inside_out = not options.invert and _is_inside_out(sheet, legend, outline)
    walls = {outline.symbol} if is_inside_out else legend.walls
    if unknown := _unexplained(sheet, legend, outline):
        ask_about_costs(sheet, outline.symbol in walls, options)
        raise _question(sheet, walls, is_inside_out, unknown, options)
    return legend._replace(walls=walls)


def _usual_walls(sheet: Sheet, outline: Outline) -> set[str]:
    """The wall by its name, or else by its place."""
    counts = sheet.counts
    named: list[set[str]] = []
    for names in (WALL_SYMBOLS, {"-1"}, {"1"}, WEAK_WALL_SYMBOLS):
        if found := [symbol for symbol in counts if sheet.name(symbol) in names]:
            commonest = max(found, key=counts.__getitem__)
            named.append({symbol for symbol in found if symbol.upper() == commonest.upper()})
    repeated = [walls for walls in named if sum(map(counts.__getitem__, walls)) > 1]
    if repeated:
        return next((walls for walls in repeated if outline.symbol in walls), repeated[0])
    terrain = {symbol for symbol in counts if counts[symbol] > _MOST_MARKS}
    # Beside spaces a zero is ink, and beside other values it is ground.
    floors = {BLANK} if terrain == {"0", BLANK} and not sheet.is_matrix else _FLOORS
    if len(terrain) == 2 and len(inks := terrain - floors - {WATER_SYMBOL, "-", "_"}) == 1:
        (ink,) = inks
        is_plain = not terrain & {"0", WATER_SYMBOL} and not ink.isdigit()
        if len(sheet.name(ink)) == 1 and (is_plain or ink == outline.symbol):
            return inks
    # One X beside one other end marks the spot.
    ends = [symbol for symbol in counts if symbol in MARKS | WEAK_WALL_SYMBOLS]
    return next((walls for walls in named if len(ends) != 2 or walls.isdisjoint(ends)), set())


def _with_marks(sheet: Sheet, walls: set[str], outline: Outline, options: ReadOptions) -> Legend:
    others = {symbol: count for symbol, count in sheet.counts.items() if symbol not in walls}
    floors = {symbol for symbol, count in others.items() if count > 1} - MARKS
    terrain = {*_FLOORS, *WALL_SYMBOLS, WATER_SYMBOL}
    if BLANK in floors and others.keys() - terrain:
        terrain -= {".", "0"} - floors
    # A letter that fills much of the grid is terrain, as E is for "empty".
    most = max(_MOST_MARKS, sum(sheet.counts.values()) // 10)
    symbol_of = {
        name: symbol
        for symbol, count in others.items()
        if count <= most and symbol not in terrain and _MARK.fullmatch(name := sheet.name(symbol))
        if symbol in MARKS or (floors and not (options.costs and name[-1].isdigit()))
    }
    is_walled_in = outline.symbol in walls and _is_large(sheet)
    marks = marks_among({name: others[symbol] for name, symbol in symbol_of.items()}, is_walled_in)
    return Legend(walls, *({symbol_of[name] for name in names} for names in marks))


def _is_large(sheet: Sheet) -> bool:
    return min(sheet.width, len(sheet.rows)) >= SMALLEST_TELLING_SIDE


def _unexplained(sheet: Sheet, legend: Legend, outline: Outline) -> list[str]:
    """The symbols that are neither in the legend nor plainly free cells."""
    walls, known = legend.walls, {WATER_SYMBOL}.union(*legend)
    rest = [symbol for symbol in sheet.counts if symbol not in known]
    if len(rest) == 1 and walls and sheet.counts[rest[0]] > 1:
        # Beside sure walls, the only other terrain is the floor, unless it may be a wall or a cost.
        name = sheet.name(rest[0])
        are_sure = walls <= WALL_SYMBOLS or sheet.names_of(walls) == ["-1"]
        are_sure |= outline.symbol in walls and _is_large(sheet)
        is_sign = re.fullmatch("[^2-9]", name) and name not in WALL_SYMBOLS
        is_floor = is_sign and (are_sure or (walls != {"1"} and name in _LIKELY_FLOORS))
        if is_floor and not _are_buried(sheet, legend, rest[0]):
            return []
    floors = {"0"} if "0" in rest else set(FREE_SYMBOLS)
    # Beside zeros or dots, a table's empty cell is a missing value. With no wall, dots may be it.
    is_dotted = not FREE_SYMBOLS.isdisjoint(rest)
    is_sketch = not walls and sheet.counts.get(BLANK, 0) > _MOST_MARKS
    if "0" not in rest and not (is_dotted and (sheet.is_matrix or is_sketch)):
        floors.add(BLANK)
    return [symbol for symbol in rest if symbol not in floors]


def _are_buried(sheet: Sheet, legend: Legend, floor: str) -> bool:
    """Whether there are marks, and none is next to the floor."""
    ends = places_of(legend.starts | legend.goals, sheet.rows)
    around = (
        row.text[max(x - 1, 0) : x + 2]
        for x, y in ends
        for row in sheet.rows[max(y - 1, 0) : y + 2]
    )
    return bool(ends) and floor not in "".join(around)


def _is_inside_out(sheet: Sheet, legend: Legend, outline: Outline) -> bool:
    """Whether the floor goes all round, and the walls are a maze's corridors from end to end."""
    if outline.symbol in ("", BLANK, ".", *legend.walls) or not _is_large(sheet):
        return False
    ends = places_of(legend.starts | legend.goals, sheet.rows)
    ends += [door[0] for door in outline.doors if len(door) == 1 and door[0] not in ends]
    width, height = sheet.width, len(sheet.rows)
    corridors = width * height - sheet.counts[outline.symbol]
    if len(ends) < 2 or 4 * corridors < width * height:
        return False
    swapped = dict.fromkeys(sheet.counts, FREE) | {outline.symbol: WALL}
    reached = reachable(
        Grid.from_bytes(width, height, sheet.plane(swapped, WALL), "never"), ends[0]
    )
    return all(reached[y * width + x] for x, y in ends) and 10 * sum(reached) > 9 * corridors


def _question(
    sheet: Sheet, walls: set[str], are_shown: bool, unknown: list[str], options: ReadOptions
) -> AmbiguousError:
    if not (are_shown or walls & {*WALL_SYMBOLS, "1"}):
        # With no sure wall, the likeliest is what the top row has most of.
        inks = sheet.counts.keys() & FREE_SYMBOLS if unknown == [BLANK] else unknown
        repeated = [symbol for symbol in (*inks, *walls) if sheet.counts[symbol] > 1]
        walls = set(sorted(repeated, key=sheet.rows[0].text.count)[-1:])
    x, y = places_of({unknown[0]}, sheet.rows)[0]
    return AmbiguousError(
        "Cell {column} of this row is {symbol}, which could be a wall or a free cell. "
        "List all that are walls with {option:option}; the file has {symbols}.",
        line=sheet.rows[y].number,
        column=x + 1,
        symbol=sheet.listed(unknown[:1]),
        symbols=sheet.listed(sheet.counts),
        option="walls",
        choices=sheet.choices(),
        suggested=replace(options, walls=sheet.names_of(walls)),
    )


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
        if name in symbol_of:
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
