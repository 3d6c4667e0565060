"""Two corridors of almost equal length: a zigzag of diagonal steps, and a way round below it.

Apart from two diagonal steps that both have, the zigzag takes d = width − 3 diagonal steps, and the
way round takes the even number of straight steps nearest to d√2. The tie is closest at the widths
10, 20, 44, 102, 242, 580…, where the two counts solve Pell's equation.
"""

from math import isqrt

from vgdcore.generators.dice import Dice
from vgdcore.generators.kind import MAX_SIDE, Floorplan, MazeKind, Setting
from vgdcore.grid import FREE, WALL
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress


def _lay_out(_dice: Dice, width: int) -> Job[Floorplan]:
    diagonal = width - 3
    straight = (isqrt(2 * diagonal * diagonal) + 1) // 2 * 2
    goal_row = width % 2
    height = (straight - diagonal + 5 + goal_row) // 2
    cells = bytearray((bytes([WALL, FREE]) * width)[:width])
    cells += (bytes([FREE, WALL]) * width)[: width - 1] + bytes([FREE])
    cells += bytes([FREE, *[WALL] * (width - 2), FREE]) * (height - 3) + bytes(width)
    yield Progress(1, 1)
    return Floorplan(width, height, cells, ((0, 1), (width - 1, goal_row)))


NEAR_TIE = MazeKind(
    Message("Near tie"),
    Message("Two corridors of almost equal length. Widths 20, 44, 102 and 242 come closest."),
    (Setting("width", Message("Width"), 44, 10, MAX_SIDE),),
    _lay_out,
)
