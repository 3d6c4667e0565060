"""A random spanning tree of a lattice of rooms, which perfect mazes and rooms are built on."""

from __future__ import annotations

from vgdcore.generators.dice import Dice
from vgdcore.grid import FREE, WALL
from vgdcore.messages.jobs import Job, Progress

_ROOMS_BETWEEN_PAUSES = 8192
_UNVISITED = 3


def spanning_tree(columns: int, rows: int, dice: Dice) -> Job[bytes]:
    """A (2·columns + 1)×(2·rows + 1) maze with one way between any two rooms, dug depth first.

    Room (i, j) is the cell (2i + 1, 2j + 1).
    """
    width, height = 2 * columns + 1, 2 * rows + 1
    wall = bytes([WALL])
    room_row = bytes([WALL, _UNVISITED]) * columns + wall
    # A spare row of wall catches looks past the bottom and, at index -1, past the top.
    cells = bytearray((wall * width + room_row) * rows + wall * 2 * width)
    room = (2 * dice.below(rows) + 1) * width + 2 * dice.below(columns) + 1
    cells[room] = FREE
    trail = [room]
    directions = (1, width, -1, -width)
    for dug in range(1, columns * rows):
        while not (ways := [way for way in directions if cells[room + 2 * way] == _UNVISITED]):
            room = trail.pop()
        trail.append(room)
        way = ways[dice.below(len(ways))]
        cells[room + way] = cells[room + 2 * way] = FREE
        room += 2 * way
        if dug % _ROOMS_BETWEEN_PAUSES == 0:
            yield Progress(dug, columns * rows)
    return bytes(cells[: width * height])
