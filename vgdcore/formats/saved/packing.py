"""What the JSON document and the share link both hold: a few fields, and the cells as bits.

The cells are two planes of one bit a cell, row by row, high bit first, each filled up to a whole
byte with zeros: the walls, then the water. Version 1 of both formats depends on this for ever.
Version 2 adds a byte a cell for its cost, and is written only for a maze that has costs.
Version 3 has `packed_costs` there, and is written only for costs that a byte can't hold.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from vgdcore.cells.cost_table import CostTable, GridCosts
from vgdcore.errors import FormatError, OptionError
from vgdcore.formats.options import check_size
from vgdcore.formats.saved.packed_costs import pack_costs, packed_costs_size, unpack_costs
from vgdcore.frame import Frame
from vgdcore.grid import DIAGONAL_RULES, WALL, WATER, Cell, Grid
from vgdcore.maze import Maze

VERSIONS = (1, 2, 3)

_PLANES = (WALL, WATER)
_ALGORITHM = re.compile("[a-z0-9-]{1,40}")
_RESOLUTION = re.compile("[1-9][0-9]{0,99}(/[1-9][0-9]{0,99})?")
_NUMBER = re.compile("-?[0-9]{1,99}(/[1-9][0-9]{0,99})?")


class PackedMaze(NamedTuple):
    """`version` is the oldest that holds the maze, so that as many releases as can will open it."""

    version: int
    fields: dict[str, object]
    cells: bytes


def pack_maze(maze: Maze) -> PackedMaze:
    fields, cells, costs = _maze_fields(maze), _pack_cells(maze.grid), maze.grid.costs
    if not isinstance(costs, CostTable):
        return PackedMaze(1 if costs is None else 2, fields, cells + (costs or b""))
    fields["costs"], packed = pack_costs(costs)
    return PackedMaze(3, fields, cells + packed)


def _maze_fields(maze: Maze) -> dict[str, object]:
    grid = maze.grid
    start, goal = (
        None if cell is None or cell not in grid else [int(cell[0]), int(cell[1])]
        for cell in (maze.start, maze.goal)
    )
    fields: dict[str, object] = {
        "width": grid.width,
        "height": grid.height,
        "diagonals": grid.diagonals,
        "start": start,
        "goal": goal,
        "algorithm": maze.algorithm,
        "resolution": None if maze.resolution is None else str(Fraction(str(maze.resolution))),
    }
    if frame := maze.frame:
        numbers = {name: list(map(str, getattr(frame, name))) for name in ("corner", "widths")}
        fields["frame"] = {
            "unit": frame.unit,
            **numbers,
            "y_up": frame.y_up,
            "swapped": frame.swapped,
        }
    return fields


def _pack_cells(grid: Grid) -> bytes:
    cells = grid.cells
    size = -(-len(cells) // 8)
    planes = []
    for terrain in _PLANES:
        to_digits = bytes(ord("1" if code == terrain else "0") for code in range(256))
        bits = int(cells.translate(to_digits), 2) if terrain in cells else 0
        planes.append((bits << -len(cells) % 8).to_bytes(size, "big"))
    return b"".join(planes)


def packed_size(fields: Mapping[str, Any], version: int, max_cells: int) -> int:
    """How many bytes the cells must take, once the claimed size is known to be within the limit."""
    for name in ("width", "height"):
        if type(fields.get(name)) is not int or not 0 < fields[name] < 10**18:
            raise bad_field(name)
    width: int = fields["width"]
    height: int = fields["height"]
    check_size(width, height, max_cells)
    count = width * height
    costs = {1: 0, 2: count, 3: packed_costs_size(fields.get("costs"), count)}[version]
    if costs is None:
        raise bad_field("costs")
    return len(_PLANES) * -(-count // 8) + costs


def unpack_maze(fields: Mapping[str, Any], version: int, packed: bytes) -> Maze:
    """The maze, from fields that passed `packed_size` and that many bytes."""
    width, height = fields["width"], fields["height"]
    count = width * height
    size = -(-count // 8)
    walls, water = (int.from_bytes(packed[at : at + size], "big") >> -count % 8 for at in (0, size))
    rest = packed[2 * size :]
    if walls & water or (version == 2 and 0 in rest):
        raise bad_field("cells")
    costs: GridCosts = unpack_costs(fields["costs"], rest, count) if version == 3 else rest
    if costs is None:
        raise bad_field("costs")
    cells = _spread(walls, count, WALL)
    if water:
        flooded = int.from_bytes(_spread(water, count, WATER), "big")
        cells = (int.from_bytes(cells, "big") | flooded).to_bytes(count, "big")
    if fields.get("diagonals") not in DIAGONAL_RULES:
        raise bad_field("diagonals")
    grid = Grid.from_bytes(width, height, cells, fields["diagonals"], costs or None)
    resolution = _text_field(fields, "resolution", _RESOLUTION)
    return Maze(
        grid,
        _cell_field(fields, "start", grid),
        _cell_field(fields, "goal", grid),
        _text_field(fields, "algorithm", _ALGORITHM) or "auto",
        Fraction(resolution) if resolution else None,
        frame=_frame_field(fields),
    )


def _frame_field(fields: Mapping[str, Any]) -> Frame | None:
    match fields.get("frame"):
        case None:
            return None
        case {
            "unit": unit,
            "corner": [str(x), str(y)],
            "widths": [str(even), str(odd)],
            "y_up": bool(y_up),
            "swapped": bool(swapped),
        } if all(map(_NUMBER.fullmatch, (x, y, even, odd))):
            corner, widths = (Fraction(x), Fraction(y)), (Fraction(even), Fraction(odd))
            with suppress(OptionError):
                return Frame(unit, corner, widths, y_up, swapped)
    raise bad_field("frame")


def _spread(bits: int, count: int, terrain: int) -> bytes:
    return f"{bits:0{count}b}".encode().translate(bytes.maketrans(b"01", bytes([0, terrain])))


def _text_field(fields: Mapping[str, Any], name: str, pattern: re.Pattern[str]) -> str | None:
    value = fields.get(name)
    if value is None or (isinstance(value, str) and pattern.fullmatch(value)):
        return value
    raise bad_field(name)


def _cell_field(fields: Mapping[str, Any], name: str, grid: Grid) -> Cell | None:
    match fields.get(name):
        case None:
            return None
        case [int(x), int(y)] if (x, y) in grid:
            return int(x), int(y)
    raise bad_field(name)


def bad_field(name: str) -> FormatError:
    return FormatError("The saved maze has no valid “{field}”.", field=name)
