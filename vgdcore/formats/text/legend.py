"""What a sheet's symbols mean: which are walls, and which mark the start and the goal."""

from __future__ import annotations

import re

from vgdcore.formats.characters import excerpt
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.text import evidence
from vgdcore.formats.text.alphabets import (
    BLANK,
    FLOORS,
    FREE_SYMBOLS,
    MARKS,
    WALL_SYMBOLS,
    WATER_SYMBOL,
    WEAK_WALL_SYMBOLS,
    role_of,
)
from vgdcore.formats.text.border import Border, border_of
from vgdcore.formats.text.layout.matrix import value_of
from vgdcore.formats.text.sheet import Legend, Sheet
from vgdcore.formats.text.start_and_goal import marks_among
from vgdcore.formats.text.wall_doubts import doubt_unless_plain
from vgdcore.messages import Message

# The wall, the start, the goal and the other symbols of some alphabets that many files share.
_GAMES = (
    ("%", "P", ".", " oG1234"),  # Pacman
    ("H", "S", "G", "F"),  # FrozenLake
    ("1", "P", "E", "0C"),  # so_long
    ("-", "#", "$", "*"),  # an exercise that is common in Brazil
)
_MARK = re.compile(r".|-?[0-9]{1,3}|0\.[0-9]{1,2}")
_MOST_MARKS = 4
# Each takes a pass over the sheet, and costs can have hundreds of values.
_MOST_WEIGHED = 32


def legend_of(sheet: Sheet, options: ReadOptions) -> Legend:
    border = border_of(sheet)
    # Inverting would open a frame, and among costs it is one of them.
    if options.invert or options.costs:
        border = border._replace(frame=frozenset())
    if options.walls is not None:
        return _with_marks(sheet, _given_walls(sheet, options), border, options)
    counts = sheet.counts
    for wall, start, goal, others in _GAMES:
        is_spelled_so = {wall, start, goal} <= counts.keys() <= {wall, start, goal, *others}
        if is_spelled_so and counts[start] == 1:
            return Legend({wall}, {start}, {goal} if counts[goal] == 1 else set())
    points = _points_as_wall(sheet, border, options)
    walls = _walls_with(next(iter(points), ""), sheet) | border.frame
    legend = _with_marks(sheet, walls, border, options)
    if not options.costs:
        doubt_unless_plain(sheet, legend, points, border, options)
    return legend


def _points_as_wall(sheet: Sheet, border: Border, options: ReadOptions) -> dict[str, int]:
    """The symbols that could be the wall, from the likeliest, with their evidence."""
    counts = sheet.counts
    terrain = [each for each in counts if counts[each] > 1 and not _could_mark(each, sheet)]
    terrain = [each for each in terrain if each not in (WATER_SYMBOL, *border.frame)]
    # Whoever inverts zeros and ones has said that 0 is the wall, whatever goes round.
    if options.invert and {"0", "1"} <= counts.keys() and "1" in terrain and len(terrain) <= 2:
        return {"1": evidence.SURE}
    if FLOORS.issuperset(terrain) and (border.symbol != "0" or len(counts.keys() - MARKS) == 2):
        terrain += _lone_walls(sheet)
    elif terrain == ["1"] and "0" in counts:
        terrain.append("0")
    elif len(counts.keys() & MARKS) > 1:  # with both ends marked, a lone # is no third mark
        terrain += [each for each in counts if counts[each] == 1 and each in WALL_SYMBOLS]
    marks = counts.keys() - {*terrain, WATER_SYMBOL, *border.frame}
    weighed = sorted(terrain, key=counts.__getitem__)[-_MOST_WEIGHED:] if options.costs else terrain
    points = {
        symbol: evidence.points_by_name(sheet, symbol)
        + evidence.points_by_place(sheet, symbol, border)
        + evidence.points_by_shape(sheet, symbol, border)
        + evidence.points_by_corners(sheet, symbol, border)
        + evidence.points_by_ends(sheet, symbol, marks, border, options)
        for symbol in terrain
        if symbol in weighed
    }
    # The only terrain is the floor, unless its name says otherwise.
    if len(terrain) == 1 and evidence.points_by_name(sheet, terrain[0]) <= evidence.SLIGHT:
        return {}
    # So are zeros, blanks and dots together, unless they make a drawing.
    is_drawing = not sheet.is_matrix and all(counts[each] > _MOST_MARKS for each in terrain)
    if FLOORS.issuperset(terrain) and not is_drawing and border.symbol != "0":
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
    named = [each for each in lone if evidence.points_by_name(sheet, each) > evidence.SLIGHT]
    return [each for each in named if len(ends) != 2 or each not in ends]


def _walls_with(wall: str, sheet: Sheet) -> set[str]:
    """The wall in either case, and whatever else the file calls a wall, if that leaves a floor."""
    walls = {symbol for symbol in sheet.counts if symbol.upper() == wall.upper()}
    said = sheet.clues.points
    called = {each for each in sheet.counts if said.get(sheet.name(each), 0) >= evidence.STRONG}
    has_floor = any(sheet.counts[each] > 1 for each in sheet.counts.keys() - walls - called)
    return walls | called if wall and has_floor else walls


def _with_marks(sheet: Sheet, walls: set[str], border: Border, options: ReadOptions) -> Legend:
    others = {symbol: count for symbol, count in sheet.counts.items() if symbol not in walls}
    start, goal = (
        {each for each in others if sheet.name(each) == name and others[each] == 1}
        for name in (sheet.clues.start, sheet.clues.goal)
    )
    if start and goal and start != goal:
        return Legend(walls, start, goal)
    lone = {symbol for symbol, count in others.items() if count == 1}
    signs = lone - FREE_SYMBOLS - {BLANK}
    floors = {each for each in others.keys() - signs if not _could_mark(each, sheet)}
    terrain = {*FLOORS, *WALL_SYMBOLS, WATER_SYMBOL}
    if others.get(BLANK, 0) > 1 and others.keys() - terrain:
        terrain -= lone & {".", "0"}
    # Beside another wall, a lone # is an end if just one other sign occurs once.
    if walls and sheet.is_large and len(lone) == 2 and len(lone & terrain) == 1:
        terrain -= lone & WALL_SYMBOLS
    most = _most_marks(sheet)
    symbol_of = {
        name: symbol
        for symbol, count in others.items()
        if count <= most
        and symbol not in terrain
        and _MARK.fullmatch(name := _initial(sheet.name(symbol)))
        if symbol in MARKS or (floors and not (options.costs and name[-1].isdigit()))
    }
    # Where the file gives one end as numbers, or puts one on a lone symbol, that is a mark.
    stated = (end for readings in sheet.stated_ends for ends in readings for end in ends)
    is_expected = any(end is None or sheet.symbol_at(end) in lone for end in stated)
    are_known = floors <= FLOORS and not walls.isdisjoint(WALL_SYMBOLS | WEAK_WALL_SYMBOLS)
    one_will_do = is_expected or (sheet.is_large and (are_known or border.symbol in walls))
    marks = marks_among({name: others[symbol] for name, symbol in symbol_of.items()}, one_will_do)
    return Legend(walls, *({symbol_of[name] for name in names} for names in marks))


def _initial(name: str) -> str:
    """S or E for a word such as `Tile.START` or `salida`, and any other name as it is."""
    return {"start": "S", "goal": "E"}.get(role_of(name) or "", name)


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
