"""Square rooms joined by narrow doors."""

from itertools import pairwise

from vgdcore.generators.dice import Dice
from vgdcore.generators.kind import Floorplan, MazeKind, Setting, size_settings
from vgdcore.generators.spanning_tree import spanning_tree
from vgdcore.grid import FREE, WALL
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress

# Beyond the doors that connect every room, this many walls in 100 get a door too.
_EXTRA_DOORS = 60


def _lay_out(dice: Dice, width: int, height: int, room: int) -> Job[Floorplan]:
    xs, ys = _wall_lines(width, room), _wall_lines(height, room)
    columns, rows = len(xs) - 1, len(ys) - 1
    tree = yield from spanning_tree(columns, rows, dice)
    tree_width = 2 * columns + 1

    wall_row, room_row = bytes([WALL]) * width, bytearray(width)
    for x in xs:
        room_row[x] = WALL
    cells = bytearray(wall_row)
    for top, bottom in pairwise(ys):
        cells += room_row * (bottom - top - 1) + wall_row

    def has_door(tree_position: int) -> bool:
        return tree[tree_position] == FREE or dice.below(100) < _EXTRA_DOORS

    for row, (top, bottom) in enumerate(pairwise(ys)):
        for column, (left, right) in enumerate(pairwise(xs)):
            in_tree = (2 * row + 1) * tree_width + 2 * column + 1
            if column and has_door(in_tree - 1):
                cells[(top + 1 + dice.below(bottom - top - 1)) * width + left] = FREE
            if row and has_door(in_tree - tree_width):
                cells[top * width + left + 1 + dice.below(right - left - 1)] = FREE
        yield Progress(row + 1, rows)
    return Floorplan(width, height, cells, ((1, 1), (width - 2, height - 2)))


def _wall_lines(side: int, room: int) -> list[int]:
    """Where walls cross one axis. What is left over is shared out among the rooms."""
    count = max(1, (side - 1) // (room + 1))
    return [line * (side - 1) // count for line in range(count + 1)]


ROOMS = MazeKind(
    Message("Rooms"),
    Message("Rooms joined by narrow doors, with many ways round."),
    (*size_settings(113, 65), Setting("room", Message("Room size"), 15, 2, 256)),
    _lay_out,
)
