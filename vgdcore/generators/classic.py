"""The original VGD maze: a coin is tossed for every cell inside a wall."""

from vgdcore.generators.dice import Dice
from vgdcore.generators.kind import Floorplan, MazeKind, size_settings
from vgdcore.generators.walled_in import wall_in
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job


def _lay_out(dice: Dice, width: int, height: int) -> Job[Floorplan]:
    cells = yield from dice.scatter(width * height, 0.5)
    wall_in(cells, width, height)
    return Floorplan(width, height, cells)


CLASSIC = MazeKind(
    Message("Classic"),
    Message("Half of the cells are walls, inside a walled border."),
    size_settings(112, 63),
    _lay_out,
)
