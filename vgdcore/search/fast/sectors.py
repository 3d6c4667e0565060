"""What each step adds to A*'s f, without working out an estimate for any node.

That depends only on the node's *sector*: the sides of the goal that it is on, and whether it is on,
beside or clear of the goal's diagonals. A sector is named by its cell nearest to the goal, which is
at most 3 away on either axis.
"""

from __future__ import annotations

from functools import lru_cache

from vgdcore.cells.moves import DIRECTIONS, open_distance

# Sectors are numbered from here, which leaves the smaller values of a byte to their user.
FIRST_SECTOR = 16

_NEAREST_CELLS = [(dx, dy) for dy in range(-3, 4) for dx in range(-3, 4)]
LAST_SECTOR = FIRST_SECTOR + len(_NEAREST_CELLS) - 1


def _sector(dx: int, dy: int) -> bytes:
    return bytes([FIRST_SECTOR + _NEAREST_CELLS.index((dx, dy))])


_MIRRORED = bytes.maketrans(
    b"".join(_sector(dx, dy) for dx, dy in _NEAREST_CELLS),
    b"".join(_sector(-dx, dy) for dx, dy in _NEAREST_CELLS),
)


def _eastward(dy: int) -> tuple[bytes, bytes, bytes, bytes]:
    """A row's sectors: in the goal's column, then steep, around the diagonal, and shallow."""
    if dy == 0:
        return _sector(0, 0), b"", _sector(1, 0), _sector(2, 0)
    side = 1 if dy > 0 else -1
    near = _sector(1, side) + _sector(2, side)
    if dy != side:
        near = _sector(1, 2 * side) + near
    return _sector(0, dy), _sector(1, 3 * side), near, _sector(3, side)


_EASTWARD = {dy: _eastward(dy) for dy in range(-2, 3)}
_WESTWARD = {
    dy: [part[::-1].translate(_MIRRORED) for part in parts] for dy, parts in _EASTWARD.items()
}


def sector_row(stride: int, target_x: int, dy: int) -> bytes:
    """The sector of each node in the row that is `dy` below the goal's."""
    nearest, count = -2 if dy < -2 else 2 if dy > 2 else dy, min(abs(dy) - 2, stride)
    _, steep, near, shallow = _WESTWARD[nearest]
    west = (near + steep * count).rjust(target_x, shallow)[-target_x:]
    middle, steep, near, shallow = _EASTWARD[nearest]
    return (west + middle + steep * count + near).ljust(stride, shallow)[:stride]


@lru_cache(1024)
def rises(sector: int, straight: int, diagonal: int, prices: tuple[int, int]) -> tuple[int, ...]:
    """For each direction, what a step from this sector adds to f, at those keys and open prices."""
    x, y = _NEAREST_CELLS[sector - FIRST_SECTOR]
    here = open_distance(x, y, prices)
    return tuple(
        (diagonal if dx and dy else straight) + open_distance(x + dx, y + dy, prices) - here
        for dx, dy in DIRECTIONS
    )
