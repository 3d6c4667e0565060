"""Mazes that list each cell's four walls: micromouse `.maz` and `.num`, pyamaze, hex digits."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import compress
from math import isqrt

from vgdcore.errors import FormatError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.options import ReadOptions, check_size
from vgdcore.formats.reading import Reading
from vgdcore.formats.text.layout.matrix import tokens_of, value_of
from vgdcore.formats.text.sheet import TextLine
from vgdcore.formats.text.thin_walls.blocks import MICROMOUSE_SIDES, ThinWalls, block_of
from vgdcore.grid import FREE, WALL, Grid
from vgdcore.messages import Message

# A cell is the sum of the sides that have a wall.
SIDES = {"n": 1, "e": 2, "s": 4, "w": 8}
_HAS = {
    side: bytes(WALL if cell & bit else FREE for cell in range(256)) for side, bit in SIDES.items()
}
_WORD = re.compile(r"[^\W_]+")
_LAST_NUM_ROW = re.compile(r"(?:(?:[2-9]|[1-9][0-9])[ \t,]){2}1[ \t,]1(?:[ \t,][01]){2}")
_HEX_ROW = re.compile("[0-9A-Fa-f]{2,}")
_FROM_HEX = bytes.maketrans(b"0123456789ABCDEF", bytes(range(16)))
_CELL = re.compile(r"([0-9]{1,9}), ?([0-9]{1,9})")
_CELL_IN_BRACKETS = re.compile(rf"\({_CELL.pattern}\)")


def _sides(rows: Sequence[bytes]) -> tuple[list[bytes], ...]:
    return tuple([row.translate(_HAS[side]) for row in rows] for side in "nesw")


def _disagreements(rows: Sequence[bytes]) -> int:
    """How many walls are known to only one of the two cells that share them."""
    north, east, south, west = _sides(rows)
    pairs = [*zip(north[1:], south, strict=False)]
    pairs += [(left[:-1], right[1:]) for left, right in zip(east, west, strict=True)]
    return sum((int.from_bytes(a, "big") ^ int.from_bytes(b, "big")).bit_count() for a, b in pairs)


def _is_enclosed(rows: Sequence[bytes]) -> bool:
    north, east, south, west = _sides(rows)
    border = north[0] + south[-1] + bytes(row[0] for row in west) + bytes(row[-1] for row in east)
    return border.count(FREE) <= 2


def is_consistent(rows: Sequence[bytes], slips: int = 0) -> bool:
    """Whether a wall goes round but for two gaps, and both cells know of all walls but `slips`."""
    return _is_enclosed(rows) and _disagreements(rows) <= slips


def blocks_of(rows: Sequence[bytes], options: ReadOptions) -> ThinWalls:
    """A wall stands where either of its two cells says so."""
    width, height = 2 * len(rows[0]) + 1, 2 * len(rows) + 1
    check_size(width, height, options.max_cells)
    north, east, south, west = _sides(rows)
    cells, nothing = bytearray([WALL]) * (width * height), bytes(len(rows[0]))
    for y, (above, below) in enumerate(zip([nothing, *south], [*north, nothing], strict=True)):
        cells[2 * y * width + 1 : (2 * y + 1) * width : 2] = map(max, above, below)
    for y, (left, right) in enumerate(zip(east, west, strict=True)):
        begin = (2 * y + 1) * width
        cells[begin : begin + width : 2] = map(max, b"\0" + left, right + b"\0")
        cells[begin + 1 : begin + width : 2] = nothing
    maze = ThinWalls(Grid.from_bytes(width, height, cells))
    if count := _disagreements(rows):
        maze.notes.append(
            Message("Walls that only one of their two cells lists are kept: {count}.", count=count)
        )
    return maze


def is_maz(data: bytes) -> bool:
    """A micromouse maze has no signature, but it has a size, an outer wall and few other bits."""
    if len(data) not in (side * side for side in MICROMOUSE_SIDES):
        return False
    rows = _maz_rows(data)
    return _is_enclosed(rows) and 16 * _disagreements(rows) < len(data)


def _maz_rows(data: bytes) -> list[bytes]:
    # The file goes up each column in turn, from the bottom left.
    side = isqrt(len(data))
    return [data[y::side] for y in reversed(range(side))]


def read_maz(data: bytes, options: ReadOptions) -> Reading:
    maze = blocks_of(_maz_rows(data), options)
    maze.take_micromouse_ends()
    return maze.reading(options)


def listed_walls(lines: list[TextLine], options: ReadOptions) -> ThinWalls | None:
    """The maze, if the text is a table of walls."""
    lines = [TextLine(number, text.strip()) for number, text in lines if text.strip(" \t,;")]
    for at, line in enumerate(lines[:5]):
        separator = max(",;\t", key=line.text.count)
        header = [value_of(name).lower() for name in tokens_of(line.text[:200], separator)]
        if {"cell", *SIDES} <= set(header):
            return _from_pyamaze(lines[at + 1 :] or [line], header, separator, options)
    return _from_num(lines, options) or _from_hex(lines, options)


def _from_pyamaze(
    lines: list[TextLine], header: list[str], separator: str, options: ReadOptions
) -> ThinWalls:
    """A row has a cell as (row, column) from 1, and 1 for each side that is open."""

    def fields_of(text: str) -> list[str]:
        named = dict(
            zip(header, tokens_of(_CELL_IN_BRACKETS.sub(r"\1 \2", text), separator), strict=False)
        )
        cell, *sides = (value_of(named.get(name, "")) for name in ("cell", *SIDES))
        return [*cell.split(), *sides]

    cells = _listed_cells(lines, fields_of, wall=0, first=1)
    maze = blocks_of(cells, options)
    maze.start, maze.goals = block_of((len(cells[0]) - 1, len(cells) - 1)), [block_of((0, 0))]
    maze.notes.append(
        Message("As in pyamaze, the start is the bottom right cell and the goal the top left.")
    )
    return maze


def _from_num(lines: list[TextLine], options: ReadOptions) -> ThinWalls | None:
    """A row is x and y from the bottom left, and then 1 for each side that has a wall."""
    if not lines or not _LAST_NUM_ROW.fullmatch(lines[-1].text):
        return None
    try:
        columns = _listed_cells(lines, _WORD.findall, wall=1, first=0)
    except FormatError:
        return None
    maze = blocks_of([bytes(row) for row in zip(*columns, strict=True)][::-1], options)
    maze.take_micromouse_ends()
    return maze


def _listed_cells(
    lines: list[TextLine], fields_of: Callable[[str], list[str]], wall: int, first: int
) -> list[bytes]:
    """The cells by their first and then their second number, each of which counts from `first`."""
    cells: dict[tuple[int, int], int] = {}
    for number, text in lines:
        fields = fields_of(text)
        numbers = [int(each) for each in fields if each.isdecimal() and len(each) < 10]
        if not len(fields) == len(numbers) == 6 or min(numbers[:2]) < first or max(numbers[2:]) > 1:
            raise FormatError(
                "“{text}” is not a row of a pyamaze file: a cell, and 0 or 1 for each side.",
                line=number,
                text=excerpt(text),
            )
        if (cell := (numbers[0], numbers[1])) in cells:
            raise FormatError("The cell {cell} is listed twice.", line=number, cell=cell)
        cells[cell] = sum(compress(SIDES.values(), map(wall.__eq__, numbers[2:])))
    outer, inner = (range(first, max(axis) + 1) for axis in zip(*cells, strict=True))
    try:
        return [bytes(cells[a, b] for b in inner) for a in outer]
    except KeyError as missing:
        raise FormatError(
            "The cell {cell} is missing. Is the file cut short?", cell=missing.args[0]
        ) from None


def _from_hex(lines: list[TextLine], options: ReadOptions) -> ThinWalls | None:
    """A hex digit a cell. Below the rows may stand the start and the goal, each as x,y."""
    # The top left cell has walls to the north and the west, which no grid of 0 and 1 does.
    if not lines or lines[0].text[0] not in "9BDbd":
        return None
    rows = []
    for _, text in lines:
        if len(text) != len(lines[0].text) or not _HEX_ROW.fullmatch(text):
            break
        rows.append(text.upper().encode().translate(_FROM_HEX))
    if len(rows) < 2 or not is_consistent(rows):
        return None
    maze = blocks_of(rows, options)
    stated = [_CELL.fullmatch(line.text) for line in lines[len(rows) :][:2]]
    ends = [block_of((int(cell[1]), int(cell[2]))) for cell in stated if cell]
    if len(ends) == 2 and all(end in maze.grid for end in ends):
        maze.start, maze.goals = ends[0], ends[1:]
    maze.take_doors()
    return maze
