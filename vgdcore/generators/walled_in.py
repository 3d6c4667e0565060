"""The wall around a maze."""

from vgdcore.grid import WALL


def wall_in(cells: bytearray, width: int, height: int) -> None:
    cells[:width] = cells[-width:] = bytes([WALL]) * width
    cells[::width] = cells[width - 1 :: width] = bytes([WALL]) * height
