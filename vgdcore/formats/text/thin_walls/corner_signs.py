"""Mazes that give two walls of each cell below their size: as one sign, or in two matrices."""

from __future__ import annotations

from vgdcore.formats.options import ReadOptions
from vgdcore.formats.text.layout.preamble import numbers_in
from vgdcore.formats.text.sheet import TextLine
from vgdcore.formats.text.thin_walls.blocks import ThinWalls, block_of
from vgdcore.formats.text.thin_walls.listed import SIDES, blocks_of

# The sign for both walls is drawn as they stand, and tells the two alphabets apart.
_ALPHABETS = (
    {"7": "ne", "_": "n", "|": "e", "*": ""},
    {"L": "sw", "_": "s", "|": "w", "-": ""},
)
_HEADING_LINES = 3


def signed_walls(lines: list[TextLine], options: ReadOptions) -> ThinWalls | None:
    """The maze, if the text is its size, its start, its goal, and rows in one of the alphabets."""
    texts = [line.text.strip() for line in lines if line.text.strip()]
    heading, rows = list(map(numbers_in, texts[:_HEADING_LINES])), texts[_HEADING_LINES:]
    if options.walls is not None or set(map(len, heading)) != {2} or len(set(map(len, rows))) != 1:
        return None
    size, *ends = heading
    signs, width, height = set("".join(rows)), len(rows[0]), len(rows)
    sides = next((each for each in _ALPHABETS if signs <= each.keys()), None)
    if sides is None or signs.isdisjoint("7L") or sorted(size) != sorted((width, height)):
        return None
    codes = {sign: sum(SIDES[side] for side in walls) for sign, walls in sides.items()}
    maze = _enclosed([[codes[sign] for sign in row] for row in rows], options)
    # The ends are in the same order as the size, and a square doesn't show that.
    orders = [order for order in (1, -1) if size[::order] == [width, height]]
    readings = {
        tuple(block_of((x, y)) for x, y in (end[::order] for end in ends)) for order in orders
    }
    if len(readings) == 1 and all(end in maze.grid for end in min(readings)):
        maze.start, *maze.goals = min(readings)
    return maze


def walls_in_two_matrices(lines: list[TextLine], options: ReadOptions) -> ThinWalls | None:
    """The maze, if the text is its size, then each cell's right wall, and then its bottom one."""
    size, *rows = (line.text.split() for line in lines if line.text.strip())
    right, bottom = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    if options.walls is not None or len(right) != len(bottom):
        return None
    is_sized = all(size == [str(len(right)), str(len(row))] for row in rows)
    if not is_sized or set().union(*rows) != {"0", "1"} or "0" in bottom[-1]:
        return None
    # Two mazes of blocks would be walled in at the top or on the left as well.
    if "0" not in bottom[0] or all(row[0] == "1" for row in right):
        return None
    cells = [
        [int(e) * SIDES["e"] + int(s) * SIDES["s"] for e, s in zip(*pair, strict=True)]
        for pair in zip(right, bottom, strict=True)
    ]
    return _enclosed(cells, options)


def _enclosed(rows: list[list[int]], options: ReadOptions) -> ThinWalls:
    for row in rows:
        row[0] |= SIDES["w"]
        row[-1] |= SIDES["e"]
    rows[0] = [cell | SIDES["n"] for cell in rows[0]]
    rows[-1] = [cell | SIDES["s"] for cell in rows[-1]]
    # No note, as here each wall is listed by only one of its cells.
    return ThinWalls(blocks_of(list(map(bytes, rows)), options).grid)
