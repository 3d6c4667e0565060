"""Walls scattered at random."""

from vgdcore.generators.dice import Dice
from vgdcore.generators.kind import Floorplan, MazeKind, density_setting, size_settings
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job


def _lay_out(dice: Dice, width: int, height: int, density: float) -> Job[Floorplan]:
    cells = yield from dice.scatter(width * height, density)
    return Floorplan(width, height, cells)


NOISE = MazeKind(
    Message("Noise"),
    Message("Walls scattered at random, as densely as you choose."),
    (*size_settings(112, 63), density_setting(0.3)),
    _lay_out,
)
