"""The ways to split a sheet's symbols into wall and floor, weighed by how like a maze each is.

This only chooses what a question offers, and in which order. It never settles one.
"""

from __future__ import annotations

from collections.abc import Iterator
from operator import ne
from typing import TypeAlias

from vgdcore.formats.decide import CLEARLY_BETTER, MOST_RIVALS
from vgdcore.formats.text.alphabets import FLOORS, WALL_SYMBOLS, WEAK_WALL_SYMBOLS
from vgdcore.formats.text.border import ring_symbols
from vgdcore.formats.text.evidence import MOST_CELLS_FLOODED, pieces_of
from vgdcore.formats.text.refusals import MOST_TERRAINS
from vgdcore.formats.text.sheet import Legend, Sheet

Split: TypeAlias = frozenset[str]

_MOST_TRIED_SINGLY = 4
_LEAST_FLOOR = 1 / 10
_LEAST_IN_ONE_PIECE = 1 / 4


def likely_splits(
    sheet: Sheet, legend: Legend, suspects: list[Split], unknown: Split, frame: Split
) -> dict[Split, float]:
    """The sets of walls that have evidence, from the best, which weighs 1.

    Each is one of the `suspects`, which are walls by their name or place, alone or with more.
    """
    candidates = dict.fromkeys(_candidates(sheet, legend, suspects, unknown))
    weights = {walls: _weight(sheet, walls, legend) for walls in candidates}
    best = max(weights.values(), default=0)
    # Of two digits either may be the wall: diagonal steps join a floor that lies in crumbs.
    terrain = sheet.counts.keys() - legend.marks - frame
    if len(terrain) == 2 and all(map(str.isdigit, terrain)):
        either = (frame | {each} for each in sorted(terrain))
        weights |= {each: max(weights.get(each, 0), best / 3) for each in either}
    # One place is left for reading the numbers as costs.
    ranked = sorted(weights, key=lambda walls: -weights[walls])[: MOST_RIVALS - 1]
    return {each: weights[each] / best for each in ranked if weights[each] * CLEARLY_BETTER > best}


def _candidates(
    sheet: Sheet, legend: Legend, suspects: list[Split], unknown: Split
) -> Iterator[Split]:
    """Each suspect, and the likeliest wall with all the unknown symbols, or with one other."""
    yield from suspects
    walls, others = Split(legend.walls), unknown.union(*suspects) - legend.walls
    if not suspects or len(unknown) > 2 * MOST_TERRAINS:
        return
    yield walls | unknown
    # Among kinds of wall, a number that occurs once may be one more.
    if len(unknown) > 1 and len(legend.marks) == 1 and min(legend.marks).isdigit():
        yield walls | unknown | legend.marks
    if len(others) <= _MOST_TRIED_SINGLY:
        # A letter that occurs once is a thing on the floor.
        things = {each for each in others if each.isalpha() and sheet.counts[each] == 1}
        yield from (walls | {each} for each in sorted(((others - FLOORS) | unknown) - things))


def _weight(sheet: Sheet, walls: Split, legend: Legend) -> float:
    """0 for what no maze looks like, and more for each sign of one."""
    floor = sheet.counts.keys() - walls
    closed, free = sheet.count_of(walls), sheet.count_of(floor)
    if not (walls and floor - legend.marks) or free < _LEAST_FLOOR * (closed + free):
        return 0
    if sheet.is_large and not _is_mixed(sheet, walls):
        return 0
    weight = 1.5 if walls == legend.walls else 1.0
    if closed + free <= MOST_CELLS_FLOODED:
        region = pieces_of(sheet, floor)[0]
        room = region.count(1)
        # A few scattered cells are no floor, though one of them is a large share of it.
        is_scattered = sheet.is_large and room < min(sheet.width, len(sheet.rows))
        share = 0 if is_scattered else room / free
        # Doors and teleports join rooms that the likeliest sign of a wall parts.
        if walls == legend.walls and walls <= WALL_SYMBOLS | WEAK_WALL_SYMBOLS:
            share = max(share, _LEAST_IN_ONE_PIECE)
        weight *= share if share >= _LEAST_IN_ONE_PIECE else 0
        if all(region[y * sheet.width + x] for x, y in sheet.places_of(legend.marks - walls)):
            weight *= 1.5
    ring = ring_symbols(sheet)
    in_ring = sum(map(ring.count, walls))
    goes_round = ring and 4 * in_ring >= 3 * len(ring)
    # Where two other symbols fill a frame, one of them is likely to be wall too.
    common = [each for each in floor if sheet.counts[each] > sheet.width]
    is_only_a_frame = in_ring == closed and len(common) > 1
    return 2 * weight if goes_round and not is_only_a_frame else weight


def _is_mixed(sheet: Sheet, walls: Split) -> bool:
    """Whether the wall is not nearly absent, and it and the floor are no two solid areas."""
    cells = sheet.plane({each: int(each in walls) for each in sheet.counts}, 1)
    closed, sides = cells.count(1), sheet.width + len(sheet.rows)
    if 4 * closed < sides and WALL_SYMBOLS.isdisjoint(walls):
        return False
    # Thin walls change to floor about once a cell, and thick ones several times a row.
    cells = cells[:MOST_CELLS_FLOODED]
    changes = sum(map(ne, cells, cells[1:])) + sum(map(ne, cells, cells[sheet.width :]))
    return changes >= min(2 / 3 * cells.count(1), 2 / 3 * cells.count(0), 4 * sides)
