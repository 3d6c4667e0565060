"""Whether the symbol that custom makes the wall, as it does 1, lies as a floor would.

That is never a reason to take it for the floor, and only one to ask.
"""

from __future__ import annotations

from vgdcore.formats.text import evidence
from vgdcore.formats.text.alphabets import BLANK
from vgdcore.formats.text.border import SHORTEST_TELLING_WALL, Border, ring_symbols
from vgdcore.formats.text.sheet import Legend, Sheet
from vgdcore.grid import FREE, WALL, Cell, Grid
from vgdcore.search.reach import reachable


def lies_as_a_floor(sheet: Sheet, legend: Legend, points: dict[str, int], border: Border) -> bool:
    """Whether the first of two symbols leads by name alone or a small border, yet lies as a floor.

    A floor bears or joins the ends. Where neither joins them, the commoner is more like a floor.
    """
    marks = sheet.places_of(legend.marks)
    ends = marks or [door[0] for door in border.doors or ()]
    if len(points) != 2 or not (ring := ring_symbols(sheet)):
        return False
    wall, floor = points
    wall_name, floor_name = (evidence.points_by_name(sheet, each) for each in points)
    # A wall's own sign is no likely floor, whatever goes round it.
    if floor_name > max(wall_name, evidence.USUAL):
        return True
    goes_round = evidence.points_by_place(sheet, wall, border) > 0
    # In a small grid, one winding corridor goes all round too, but for the gaps that it turns at.
    is_small = min(sheet.width, len(sheet.rows)) < SHORTEST_TELLING_WALL
    is_thinly_framed = is_small and border.doors and wall_name < floor_name
    if is_thinly_framed and evidence.hangs_together(sheet, {wall}):
        return True
    walls, floors = sheet.counts[wall], sheet.counts[floor]
    is_huge, is_open = walls + floors > evidence.MOST_CELLS_FLOODED, wall != border.symbol
    if wall_name - floor_name > evidence.USUAL:
        # Even a wall's own sign draws roads, on a ground that has no sign of a floor.
        is_ground = floor == BLANK or (floor_name == 0 and not sheet.name(floor).isdigit())
        # A star does so as often as it draws walls.
        if wall == "*" and floor == BLANK and wall_name < evidence.STRONG and len(ends) == 2:
            is_in_pieces = evidence.points_by_shape(sheet, wall, border)
            return sheet.is_large and is_open and not is_in_pieces and _joins(sheet, wall, ends)
        is_sparse = is_open and not is_huge and walls < floors
        return is_ground and is_sparse and _is_a_road(sheet, wall, marks)
    if evidence.bears_stated_ends(sheet, wall):
        return True
    if not goes_round and _joining_stated_ends(sheet, {wall, floor}) == {wall}:
        return True
    # A way from end to end would cut the other symbol in pieces.
    if evidence.points_by_shape(sheet, wall, border):
        return False
    is_bare = (wall, floor) == ("1", "0") and not (marks or is_huge or any(sheet.stated_ends))
    if is_bare and not sheet.clues.may_be_ours and _are_ones_open(sheet, ring, is_open):
        return True
    if len(ends) != 2:
        return False
    corners = {(x, y) for x in (0, sheet.width - 1) for y in (0, len(sheet.rows) - 1)}
    # A floor may run round the edge from corner to corner, and look like an outer wall.
    if goes_round and not corners.issuperset(ends):
        return False
    if is_huge:
        return is_open and walls > floors
    floor_joins = _joins(sheet, floor, ends)
    if 4 * ring.count(wall) >= 3 * len(ring) and floor_joins and not corners.issuperset(ends):
        return False
    if not is_open and corners.isdisjoint(ends):
        return sheet.is_large and not floor_joins and walls - ring.count(wall) > floors
    # One wall across the grid may touch both ends too.
    is_thick = walls > max(sheet.width, len(sheet.rows))
    return is_thick and (_joins(sheet, wall, ends) or (not floor_joins and walls >= floors))


def _is_a_road(sheet: Sheet, symbol: str, marks: list[Cell]) -> bool:
    """Whether the symbol is one piece that reaches every mark, and ends at one."""
    touching = [sheet.symbols_beside(mark).count(symbol) for mark in marks]
    is_long = sheet.is_large and sheet.counts[symbol] > min(sheet.width, len(sheet.rows))
    return is_long and min(touching, default=0) == 1 and evidence.hangs_together(sheet, {symbol})


def _are_ones_open(sheet: Sheet, ring: list[str], is_open: bool) -> bool:
    """Whether the ones hang together as a floor does, and no outer wall explains that."""
    width, height = sheet.width, len(sheet.rows)
    is_walled_in = "0" not in ring or (not is_open and min(width, height) >= SHORTEST_TELLING_WALL)
    if is_walled_in or sheet.counts["1"] < width + height:
        return False
    if evidence.hangs_together(sheet, {"0"}):
        return 2 * ring.count("1") < len(ring) and evidence.hangs_together(sheet, {"1"})
    return evidence.share_in_pieces(sheet, {"1"}) > evidence.share_in_pieces(sheet, {"0"})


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
