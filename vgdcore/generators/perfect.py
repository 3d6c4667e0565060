"""A maze with no loops, and corridors of any width between thin walls."""

from vgdcore.errors import OptionError
from vgdcore.generators.dice import Dice
from vgdcore.generators.kind import Floorplan, MazeKind, Setting, size_settings
from vgdcore.generators.spanning_tree import spanning_tree
from vgdcore.grid import WALL
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job


def _lay_out(dice: Dice, width: int, height: int, corridor: int) -> Job[Floorplan]:
    pitch = corridor + 1
    columns, rows = (width - 1) // pitch, (height - 1) // pitch
    if not columns or not rows:
        raise OptionError(
            "Corridors {corridor} cells wide need a maze of at least {side}×{side}.",
            corridor=corridor,
            side=corridor + 2,
        )
    thin = yield from spanning_tree(columns, rows, dice)
    thin_width, span = 2 * columns + 1, columns * pitch
    cells = bytearray()
    for y in range(2 * rows + 1):
        thin_row = thin[y * thin_width : (y + 1) * thin_width]
        # What is left over after the last whole corridor stays wall.
        row = bytearray([WALL]) * width
        row[: span + 1 : pitch] = thin_row[::2]
        for lane in range(1, pitch):
            row[lane:span:pitch] = thin_row[1::2]
        cells += row * (corridor if y % 2 else 1)
    cells = cells.ljust(width * height, bytes([WALL]))
    return Floorplan(width, height, cells, ((1, 1), (span - 1, rows * pitch - 1)))


PERFECT = MazeKind(
    Message("Perfect maze"),
    Message("Winding corridors with no loops: one way leads from anywhere to anywhere."),
    (*size_settings(85, 49), Setting("corridor", Message("Corridor width"), 1, 1, 64)),
    _lay_out,
)
