"""Whether the symbol that custom makes the wall, as it does 1, lies as a floor would.

That is never a reason to take it for the floor, and only one to ask.
"""

from __future__ import annotations

from vgdcore.formats.text import evidence
from vgdcore.formats.text.alphabets import BLANK, WEAK_WALL_SYMBOLS
from vgdcore.formats.text.border import SHORTEST_TELLING_WALL, Border, ring_symbols
from vgdcore.formats.text.sheet import Legend, Sheet
from vgdcore.grid import FREE, WALL, Cell, Grid
from vgdcore.search.reach import reachable


def lies_as_a_floor(sheet: Sheet, legend: Legend, points: dict[str, int], border: Border) -> bool:
    """Whether the first of two symbols leads by name alone or a small border, yet lies as a floor.

    A floor bears or joins the ends. Where neither joins them, the commoner is more like a floor.
    """
    ends = sheet.places_of(legend.marks) or [door[0] for door in border.doors or ()]
    if len(points) != 2 or not (ring := ring_symbols(sheet)):
        return False
    wall, floor = points
    wall_name, floor_name = (evidence.points_by_name(sheet, each) for each in points)
    goes_round = evidence.points_by_place(sheet, wall, border) > 0
    # In a small grid, one winding corridor goes all round too, but for the gaps that it turns at.
    is_small = min(sheet.width, len(sheet.rows)) < SHORTEST_TELLING_WALL
    is_thinly_framed = is_small and border.doors and wall_name < floor_name
    if is_thinly_framed and evidence.hangs_together(sheet, {wall}):
        return True
    if wall_name - floor_name <= evidence.USUAL and (
        evidence.bears_stated_ends(sheet, wall)
        or (not goes_round and _joining_stated_ends(sheet, {wall, floor}) == {wall})
    ):
        return True
    # A way from end to end would cut the other symbol in pieces.
    if len(ends) != 2 or evidence.points_by_shape(sheet, wall):
        return False
    corners = {(x, y) for x in (0, sheet.width - 1) for y in (0, len(sheet.rows) - 1)}
    # A floor may run round the edge from corner to corner, and look like an outer wall.
    if goes_round and not corners.issuperset(ends):
        return False
    # A sign such as * draws paths on blanks as often as walls.
    if wall in WEAK_WALL_SYMBOLS and floor == BLANK and wall_name < evidence.STRONG:
        return sheet.is_large and wall != border.symbol and _joins(sheet, wall, ends)
    if wall_name - floor_name > evidence.USUAL:
        # Even a wall's own sign draws the way, if it is one trail on no sign of a floor.
        is_unnamed = floor_name == 0 and not sheet.name(floor).isdigit()
        is_drawn = is_unnamed and wall != border.symbol and _joins(sheet, wall, ends)
        return is_drawn and evidence.is_trail(sheet, {wall}, legend.starts, legend.goals)
    walls, floors = sheet.counts[wall], sheet.counts[floor]
    if walls + floors > evidence.MOST_CELLS_FLOODED:
        return wall != border.symbol and walls > floors
    floor_joins = _joins(sheet, floor, ends)
    if wall == border.symbol and corners.isdisjoint(ends):
        return sheet.is_large and not floor_joins and walls - ring.count(wall) > floors
    # One wall across the grid may touch both ends too.
    is_thick = walls > max(sheet.width, len(sheet.rows))
    return is_thick and (_joins(sheet, wall, ends) or (not floor_joins and walls >= floors))


def _joining_stated_ends(sheet: Sheet, symbols: set[str]) -> set[str]:
    """The symbols that join the ends which the file gives as numbers, read in some way."""
    stated = [[start, goal] for each in sheet.stated_ends for start, goal in each if start and goal]
    return {
        symbol
        for symbol in symbols
        for ends in stated
        if set(map(sheet.symbol_at, ends)) == {symbol} and _joins(sheet, symbol, ends)
    }


def _joins(sheet: Sheet, symbol: str, ends: list[Cell]) -> bool:
    """Whether straight steps over the symbol lead from one end to the other."""
    cells = bytearray(sheet.plane(dict.fromkeys(sheet.counts, WALL) | {symbol: FREE}, WALL))
    places = [y * sheet.width + x for x, y in ends]
    for at in places:
        cells[at] = FREE
    grid = Grid.from_bytes(sheet.width, len(sheet.rows), cells, "never")
    return bool(reachable(grid, ends[0])[places[1]])
