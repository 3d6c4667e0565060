"""Which steps are worth taking after which: the pruning that all the fast methods share.

Tied paths mostly differ only in the order of their steps. The canonical one takes each *leading*
step as early as it can: a diagonal one, or under `never` a horizontal one. So after a leading step
a path goes on or branches off, and after any other step it only goes on, unless a wall kept it
from turning a step sooner. Such a turn is *forced*, and a cell that can have one is a *corner*.

A search may keep any one of a cell's tied parents. A step that it then prunes is either beaten
outright, or tied with a way in whose last step is not a leading one, and no tie prunes those.
"""

from __future__ import annotations

from functools import cache

from vgdcore.cells.masks import DIRECTIONS_IN
from vgdcore.cells.moves import DIRECTIONS, EAST, NORTH, SOUTH, WEST, allows_diagonal, legal_moves
from vgdcore.search.trails import opposite

# Stands for the step by which a search arrives at its source.
NO_ARRIVAL = 8


def _bit(dx: int, dy: int) -> int:
    return 1 << DIRECTIONS.index((dx, dy))


@cache
def branches(rule: str) -> dict[int, tuple[int, int]]:
    """For each leading direction, the two that branch off it."""
    if rule == "never":
        return {EAST: (SOUTH, NORTH), WEST: (SOUTH, NORTH)}
    return {
        direction: (EAST if dx > 0 else WEST, SOUTH if dy > 0 else NORTH)
        for direction, (dx, dy) in enumerate(DIRECTIONS)
        if dx and dy
    }


def _forcing_walls(rule: str, arrival: int) -> list[tuple[int, int]]:
    """Each neighbour that forces turns if it is a wall, with those turns, both as masks."""
    dx, dy = DIRECTIONS[arrival]
    cuts_corners = allows_diagonal(rule, open_sides=1)
    if arrival in branches(rule):
        if not cuts_corners:
            return []
        return [(_bit(-dx, 0), _bit(-dx, dy)), (_bit(0, -dy), _bit(dx, -dy))]
    if rule == "never" and dx and dy:
        return []
    sides = (dy, dx), (-dy, -dx)
    if cuts_corners:
        return [(_bit(x, y), _bit(x + dx, y + dy)) for x, y in sides]
    return [(_bit(x - dx, y - dy), _bit(x, y) | _bit(x + dx, y + dy)) for x, y in sides]


@cache
def forced_turns(rule: str) -> list[bytes]:
    """For each arrival and each mask of surroundings, the mask of the forced turns."""
    legal = legal_moves(rule)
    tables = []
    for arrival in range(8):
        turns = [0] * 256
        for wall, forced in _forcing_walls(rule, arrival):
            turns = [
                known if free & wall else known | forced & legal[free]
                for free, known in enumerate(turns)
            ]
        tables.append(bytes(turns))
    return tables


@cache
def onward_steps(rule: str) -> list[list[tuple[int, ...]]]:
    """For each arrival and each mask of surroundings, the ways that a canonical path goes on."""
    legal = legal_moves(rule)
    tables = []
    for arrival, forced in enumerate(forced_turns(rule)):
        natural = sum(1 << step for step in (arrival, *branches(rule).get(arrival, ())))
        tables.append([DIRECTIONS_IN[legal[free] & natural | forced[free]] for free in range(256)])
    return [*tables, [DIRECTIONS_IN[moves] for moves in legal]]


@cache
def corner_test(rule: str) -> bytes:
    """For each mask of surroundings, 1 if it makes a corner and 0 if not."""
    legal, forced = legal_moves(rule), forced_turns(rule)
    return bytes(
        any(legal[free] >> opposite(arrival) & 1 and forced[arrival][free] for arrival in range(8))
        for free in range(256)
    )
