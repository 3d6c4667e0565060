"""A matrix whose numbers from 0 to 15 have a bit for each side of a cell, in any order."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations, product

from vgdcore.formats.options import ReadOptions
from vgdcore.formats.text.thin_walls.blocks import ThinWalls
from vgdcore.formats.text.thin_walls.listed import SIDES, blocks_of, is_consistent

ALL_SIDES = 15


def masked_walls(rows: list[bytes], options: ReadOptions) -> ThinWalls | None:
    """The maze, if on some reading of the bits a wall goes round, and the neighbours agree."""
    # Whoever types these by hand forgets a wall's other side now and then.
    for slips, table in product((0, len(rows) * len(rows[0]) // 10), _readings()):
        # The top left cell has a wall to the north or the west, even if it is the entrance.
        if table[rows[0][0]] & (SIDES["n"] | SIDES["w"]):
            walls = [row.translate(table) for row in rows]
            if is_consistent(walls, slips):
                return blocks_of(walls, options)
    return None


def _readings() -> Iterator[bytes]:
    """For each order of the bits, as walls and as openings, the walls that each number means."""
    for order in permutations(SIDES.values()):
        walls = [sum(side for bit, side in enumerate(order) if n >> bit & 1) for n in range(256)]
        yield bytes(walls)
        yield bytes(each ^ ALL_SIDES for each in walls)
