"""The evidence that a symbol is the wall: its name, its place, the file's words, and the ends.

It is counted in points, each of which doubles the odds. So a lead of two points decides.
"""

from __future__ import annotations

from vgdcore.formats.options import ReadOptions
from vgdcore.formats.text.alphabets import (
    BLANK,
    FREE_SYMBOLS,
    INFINITIES,
    WALL_SYMBOLS,
    WEAK_WALL_SYMBOLS,
    role_of,
)
from vgdcore.formats.text.border import SHORTEST_TELLING_WALL, Border, ring_symbols
from vgdcore.formats.text.costs import number_of
from vgdcore.formats.text.sheet import Sheet
from vgdcore.grid import FREE
from vgdcore.search.reach import reachable

SURE, STRONG, USUAL, SLIGHT = 12, 6, 3, 1
# More than the custom that 1 is the wall, and less than a wall that goes all round.
_AGAINST_THE_CUSTOM = 4
# A larger grid's border tells enough, and flooding it takes long.
MOST_CELLS_FLOODED = 40_000
_PLACES_TRIED = 8


def points_by_name(sheet: Sheet, symbol: str) -> int:
    """What the symbol usually stands for, and what the file says of it."""
    name = sheet.name(symbol)
    custom = -SLIGHT if is_no_tile(sheet, symbol) else _custom(name, sheet)
    return custom + sheet.clues.points.get(name, 0)


def _custom(name: str, sheet: Sheet) -> int:
    role = role_of(name)
    if name in WALL_SYMBOLS or name.rpartition(".")[2].lower() in INFINITIES or role == "wall":
        return SURE
    if name == BLANK or role == "floor":
        return -SURE
    if name in FREE_SYMBOLS:
        return SLIGHT - SURE
    if name == "_":
        return -USUAL
    # A star draws the way as often as the walls, and W is a wall's initial or water's.
    if name in ("*", "W", "w"):
        return USUAL
    if name in WEAK_WALL_SYMBOLS:
        return STRONG - SLIGHT
    # Beside other numbers alone, 1 may be a cost, and -1 a level editor's empty cell.
    others = sheet.counts.keys()
    if name == "-1" and not others.isdisjoint("01"):
        return STRONG
    if name == "1" and (len(others) == 1 or not others.isdisjoint({"0", BLANK, *FREE_SYMBOLS})):
        return USUAL
    is_high = (number_of(name) or 0) > 1 and not others.isdisjoint("01")
    return SLIGHT if is_high else 0


def is_no_tile(sheet: Sheet, symbol: str) -> bool:
    """Whether it is −1 and fills more cells than walls do, as it does in a layer of tiles.

    Such a layer comes with no ends.
    """
    if sheet.name(symbol) != "-1" or any(sheet.stated_ends):
        return False
    # The outer wall alone is half of a small maze.
    ring = ring_symbols(sheet, depth=0)
    inside = sum(sheet.counts.values()) - len(ring)
    return 5 * (sheet.counts[symbol] - ring.count(symbol)) > 3 * inside


def points_by_place(sheet: Sheet, symbol: str, border: Border) -> int:
    """A wall goes round a maze, one cell thick. What goes round an open field fills it too."""
    is_empty = symbol in {BLANK, *FREE_SYMBOLS} or is_no_tile(sheet, symbol)
    if symbol != border.symbol or not sheet.is_large or is_empty:
        return 0
    inside = ring_symbols(sheet, depth=1)
    if 2 * inside.count(symbol) <= len(inside):
        return _AGAINST_THE_CUSTOM if border.doors is None else STRONG
    if border.doors is None or symbol != "0":
        return 0
    cells = sum(sheet.counts.values())
    is_filled = 4 * (cells - sheet.counts[symbol]) >= cells
    return USUAL if is_filled else SLIGHT


def points_by_shape(sheet: Sheet, symbol: str, border: Border) -> int:
    """A floor hangs together, while walls may lie about in pieces.

    This is too little to make the custom's floor a wall, and only puts that in doubt. A floor in
    two pieces, as a maze with no way through has, is no evidence at all.
    """
    lone = {each for each, count in sheet.counts.items() if count == 1}
    is_small = sum(sheet.counts.values()) <= MOST_CELLS_FLOODED
    is_telling = sheet.is_large and sheet.counts[symbol] > sheet.width
    if len(sheet.counts.keys() - lone - border.frame) != 2 or not (is_telling and is_small):
        return 0
    floor, rest = {symbol} | lone, sheet.counts.keys() - {symbol} - border.frame
    is_scattered = not hangs_together(sheet, floor, pieces=2)
    return _AGAINST_THE_CUSTOM if is_scattered and hangs_together(sheet, rest) else 0


def pieces_of(sheet: Sheet, symbols: set[str]) -> list[bytes]:
    """The symbols' regions at a few places, from the largest, each with 1 for its cells."""
    grid = sheet.grid_of(symbols)
    cells = grid.cells
    found: list[bytes] = []
    for begin in range(0, len(cells), len(cells) // _PLACES_TRIED + 1):
        at = cells.find(FREE, begin)
        if at >= 0 and not any(piece[at] for piece in found):
            found.append(reachable(grid, (at % sheet.width, at // sheet.width)))
    return sorted(found, key=lambda piece: -piece.count(1))


def share_in_pieces(sheet: Sheet, symbols: set[str], pieces: int = 1) -> float:
    """How much of the symbols' cells lies in so few pieces."""
    inside = sum(piece.count(1) for piece in pieces_of(sheet, symbols)[:pieces])
    return inside / sheet.count_of(symbols)


def hangs_together(sheet: Sheet, symbols: set[str], pieces: int = 1) -> bool:
    return share_in_pieces(sheet, symbols, pieces) > 9 / 10


def points_by_ends(
    sheet: Sheet, symbol: str, marks: set[str], border: Border, options: ReadOptions
) -> int:
    """Both ends stand on the floor, or if they are marks, touch it."""
    if options.start and options.goal:
        # The reader's walls are the finished maze's floor, if it is inverted.
        if options.invert:
            return 0
        ends = [end[::-1] if options.transpose else end for end in (options.start, options.goal)]
        if all(sheet.symbol_at(end) == symbol for end in ends):
            return -_AGAINST_THE_CUSTOM
    elif bears_stated_ends(sheet, symbol) and not options.invert:
        return -_AGAINST_THE_CUSTOM
    places = sheet.places_of(marks)
    around = {each for place in places for each in sheet.symbols_beside(place)}
    if sheet.is_large and len(places) > 1 and around - marks - {"", *border.frame} == {symbol}:
        return -_AGAINST_THE_CUSTOM
    return 0


def bears_stated_ends(sheet: Sheet, symbol: str) -> bool:
    """Whether the ends that the file gives as numbers stand on the symbol, however read."""
    stated = [ends for readings in sheet.stated_ends for ends in readings]
    return {sheet.symbol_at(end) for ends in stated for end in ends if end} - {""} == {symbol}


def points_by_corners(sheet: Sheet, symbol: str, border: Border) -> int:
    """Exercises lead from the top left to the bottom right, which confirms what their code says."""
    is_outer_wall = symbol == border.symbol and sheet.width >= SHORTEST_TELLING_WALL
    if is_outer_wall or not sheet.clues.are_from_code:
        return 0
    clues = [sheet.clues.points.get(sheet.name(each), 0) for each in sheet.counts]
    is_called_floor = sheet.clues.points.get(sheet.name(symbol), 0) < max(clues)
    corners = {sheet.symbol_at((0, 0)), sheet.symbol_at((sheet.width - 1, len(sheet.rows) - 1))}
    return SLIGHT - STRONG if is_called_floor and corners == {symbol} else 0


def is_trail(sheet: Sheet, symbols: set[str], start: set[str], goal: set[str]) -> bool:
    """Whether the symbols' cells are one unbroken line from the start to the goal."""
    ends = sheet.places_of(start | goal)
    if not (start and goal) or len(ends) != 2:
        return False
    grid = sheet.grid_of(symbols | start | goal).with_diagonals("always")
    return reachable(grid, ends[0]).count(1) == grid.cells.count(FREE)
