"""A large grid in few pixels. One cell for each would lose thin walls, so walls are counted."""

from __future__ import annotations

from itertools import product
from math import ceil, sqrt

from vgdcore.drawing.palette import TERRAIN_COLOURS, mix, rgb
from vgdcore.grid import FREE, WALL, Grid

# The walls of so wide a square can still be counted in a byte.
_MAX_COUNTED_SIDE = 15
_WALL_SHADES = 4
_IS_WALL = bytes(code == WALL for code in range(256))


def shrunk(
    grid: Grid, codes: bytes, colours: list[bytes], max_pixels: int
) -> tuple[int, bytes, list[bytes]]:
    """The width, codes and colours of a picture in which a pixel stands for a square of cells.

    Where the square's free cells are plain floor, the pixel is as dark as its share of wall.
    """
    side = ceil(sqrt(len(codes) / max_pixels))
    if side == 1:
        return grid.width, codes, colours
    columns, rows = ceil(grid.width / side), ceil(grid.height / side)

    def sample(plane: bytes, dx: int, dy: int) -> bytes:
        starts = (min(row * side + dy, grid.height - 1) * grid.width for row in range(rows))
        parts = (plane[at + min(dx, grid.width - 1) : at + grid.width : side] for at in starts)
        return b"".join(part.ljust(columns, part[-1:]) for part in parts)

    def number(plane: bytes, table: bytes) -> int:
        return int.from_bytes(plane.translate(table), "big")

    wall = rgb(TERRAIN_COLOURS[WALL])
    unless_wall = bytes(code * (colour != wall) for code, colour in enumerate(colours))
    is_blank, size = b"\xff".ljust(256, b"\0"), columns * rows
    offsets = list(product(range(0, side, ceil(side / _MAX_COUNTED_SIDE)), repeat=2))
    walls, pixels = 0, bytes(size)

    def with_blanks_filled(plane: bytes, table: bytes) -> bytes:
        filling = number(pixels, is_blank) & number(plane, table.ljust(256, b"\0"))
        return (int.from_bytes(pixels, "big") | filling).to_bytes(size, "big")

    for dx, dy in offsets:
        walls += number(sample(grid.cells, dx, dy), _IS_WALL)
        pixels = with_blanks_filled(sample(codes, dx, dy), unless_wall)
    shades = (ceil(_WALL_SHADES * count / len(offsets)) for count in range(len(offsets) + 1))
    pixels = with_blanks_filled(
        walls.to_bytes(size, "big"), bytes(len(colours) + n for n in shades)
    )
    floor = rgb(TERRAIN_COLOURS[FREE])
    greys = [mix(floor, wall, shade / _WALL_SHADES) for shade in range(_WALL_SHADES + 1)]
    return columns, pixels, colours + greys
