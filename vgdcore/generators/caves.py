"""Caves: noise, smoothed by letting each cell follow the majority of the nine around it."""

from vgdcore.generators.dice import Dice
from vgdcore.generators.kind import Floorplan, MazeKind, density_setting, size_settings
from vgdcore.generators.walled_in import wall_in
from vgdcore.messages import Message
from vgdcore.messages.jobs import Job, Progress

_ROUNDS = 4
_CELLS_BETWEEN_PAUSES = 1 << 20
_MAJORITY = bytes(walls >= 5 for walls in range(256))


def _lay_out(dice: Dice, width: int, height: int, density: float) -> Job[Floorplan]:
    cells = yield from dice.scatter(width * height, density)
    wall_in(cells, width, height)
    band = _CELLS_BETWEEN_PAUSES // width * width
    for round_number in range(_ROUNDS):
        smoothed = bytearray(width)
        for start in range(0, len(cells) - 2 * width, band):
            smoothed += _smooth_inner_rows(cells[start : start + band + 2 * width], width)
            yield Progress(round_number * len(cells) + start, _ROUNDS * len(cells))
        cells = smoothed + bytes(width)
        wall_in(cells, width, height)
    return Floorplan(width, height, cells)


def _smooth_inner_rows(rows: bytearray, width: int) -> bytes:
    # One big int, a byte a cell: no count exceeds 9, so none carries into its neighbour.
    walls = int.from_bytes(rows, "little")
    walls += (walls << 8) + (walls >> 8)
    walls += (walls << 8 * width) + (walls >> 8 * width)
    counts = walls.to_bytes(len(rows) + width + 1, "little")
    return counts[width : len(rows) - width].translate(_MAJORITY)


CAVES = MazeKind(
    Message("Caves"),
    Message("Open caverns with rounded walls."),
    (*size_settings(112, 63), density_setting(0.45)),
    _lay_out,
)
