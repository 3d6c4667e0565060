"""Mazes that JSON lists cell by cell: an object for each cell, or the places of the walls."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeAlias

from vgdcore.formats.options import ReadOptions, check_size
from vgdcore.formats.paths.cell import cell_of
from vgdcore.formats.text.alphabets import WORDS, words_of
from vgdcore.formats.text.thin_walls.blocks import ThinWalls
from vgdcore.formats.text.thin_walls.listed import SIDES, blocks_of
from vgdcore.formats.text.thin_walls.masks_of_sides import ALL_SIDES, masked_walls
from vgdcore.grid import Cell

Objects: TypeAlias = list[list[dict[str, Any]]]

_SIDE_NAMES = {
    **dict.fromkeys(("n", "north", "top", "t", "up", "u"), SIDES["n"]),
    **dict.fromkeys(("e", "east", "right", "r"), SIDES["e"]),
    **dict.fromkeys(("s", "south", "bottom", "b", "down", "d"), SIDES["s"]),
    **dict.fromkeys(("w", "west", "left", "l"), SIDES["w"]),
}
_FILLERS = frozenset({"is", "has", "can", "go", "move"})
_KIND = re.compile("(?:cell|tile)?(?:type|kind|value|val|state|status|terrain|char|symbol|content)")
_HOLDS_A_SIZE = re.compile("(?:grid|maze|map)?_?(?:size|dim|dimensions)?", re.IGNORECASE)
_OF_THE_GRID = re.compile("^(?:grid|maze|map|num|n)_?")
_LABELS = frozenset({"id", "name", "color"})
_SIGNS = {"start": "S", "goal": "E", "wall": "#", "floor": "."}


def objects_in(value: object) -> Objects | None:
    """The rows, if the value is rows of objects, or objects whose places fill a rectangle."""
    if not isinstance(value, list) or len(value) < 2:
        return None
    are_rows = all(isinstance(row, list) and len(row) == len(value[0]) > 1 for row in value)
    cells = [cell for row in value for cell in row] if are_rows else value
    if not all(isinstance(cell, dict) for cell in cells):
        return None
    placed = {place: cell for cell in cells if (place := cell_of(cell))}
    if len(placed) == len(cells):
        xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*placed, strict=True))
        if len(xs) * len(ys) == len(cells) and len(xs) > 1 < len(ys):
            # The ends beside cells that count from elsewhere would be misplaced.
            return [[placed[x, y] for x in xs] for y in ys] if xs.start == ys.start == 0 else None
    return value if are_rows else None


def symbols_of(rows: Objects) -> list[list[str]] | None:
    """A symbol for each cell, if all say whether they are a wall, or of what kind they are."""
    symbols = [list(map(_symbol_of, row)) for row in rows]
    return symbols if all(map(all, symbols)) else None


def _symbol_of(cell: Mapping[str, Any]) -> str:
    """A flag such as `isWall` or `walkable` decides, and else a member such as `type`."""
    flags, kind = {}, ""
    for name, value in cell.items():
        word = _stem_of(name)
        if isinstance(value, int) and (role := _role_of(word)):
            flags[role] = bool(value)
        elif isinstance(value, str | int) and _KIND.fullmatch(word):
            kind = _SIGNS.get(_role_of(str(value).lower()), str(value))
    if end := next((role for role in ("start", "goal") if flags.get(role)), None):
        return _SIGNS[end]
    if "wall" in flags or (not kind and "floor" in flags):
        return "#" if flags.get("wall", not flags.get("floor")) else "."
    return kind


@lru_cache(maxsize=100)
def _stem_of(name: str) -> str:
    """A member's name without words such as "is"."""
    return "".join(word for word in words_of(name) if word not in _FILLERS)


@lru_cache(maxsize=100)
def _role_of(word: str) -> str:
    return next((role for role in WORDS if re.fullmatch(WORDS[role], word)), "")


def sides_of(rows: Objects, options: ReadOptions) -> ThinWalls | None:
    """The maze, if each cell tells of its four sides. The outer wall shows what true stands for."""
    for name, value in rows[0][0].items():
        if _are_four_flags(value):
            lists = [[cell.get(name) for cell in row] for row in rows]
            if all(_are_four_flags(each) for row in lists for each in row):
                return masked_walls([bytes(map(_as_bits, row)) for row in lists], options)
    found = [[_true_sides(cell) for cell in row] for row in rows]
    if any(None in row for row in found):
        return None
    masks = [bytes(mask or 0 for mask in row) for row in found]
    edges = masks[0], [row[-1] for row in masks], masks[-1], [row[0] for row in masks]
    outer = [bool(m & bit) for edge, bit in zip(edges, SIDES.values(), strict=True) for m in edge]
    if 4 * outer.count(True) >= 3 * len(outer):
        return blocks_of(masks, options)
    # Where only inner walls are listed, nothing tells them from openings but their name.
    if 4 * outer.count(False) < 3 * len(outer) or "wall" in repr(rows[0][0]).lower():
        return None
    return blocks_of([bytes(mask ^ ALL_SIDES for mask in row) for row in masks], options)


def _are_four_flags(value: object) -> bool:
    return isinstance(value, list) and len(value) == 4 and all(each in (0, 1) for each in value)


def _as_bits(flags: Any) -> int:
    return sum(1 << at for at, flag in enumerate(flags) if flag)


def _true_sides(cell: Mapping[str, Any]) -> int | None:
    """The sides that are flagged, as in `"north": true`, or listed, as in `"moves": "n,e"`."""
    flags = dict(_side_flags(cell))
    if len(flags) == len(SIDES):
        return sum(bit for bit, flag in flags.items() if flag)
    for name, value in cell.items():
        if isinstance(value, str | list) and re.search("wall|move|exit|open|dir", name.lower()):
            names = re.findall(r"\w+", str(value).lower())
            names = names if _SIDE_NAMES.keys() >= set(names) else list("".join(names))
            if _SIDE_NAMES.keys() >= set(names):
                return sum({_SIDE_NAMES[each] for each in names})
    return None


def _side_flags(cell: Mapping[str, Any]) -> Iterator[tuple[int, bool]]:
    inner = (each for value in cell.values() if isinstance(value, dict) for each in value.items())
    for name, value in (*cell.items(), *inner):
        side = _stem_of(name).replace("walls", "").replace("wall", "").replace("open", "")
        if side in _SIDE_NAMES and value in (0, 1):
            yield _SIDE_NAMES[side], bool(value)


def measures_in(members: Mapping[str, Any]) -> dict[str, Any]:
    """The members, with those of its `dimensions`, by names such as "rows" for `numRows`."""
    inner = (members[name] for name in members if _HOLDS_A_SIZE.fullmatch(name))
    objects = [*(each for each in inner if isinstance(each, dict)), members]
    return {_OF_THE_GRID.sub("", name.lower()): each[name] for each in objects for name in each}


def size_in(members: Mapping[str, Any]) -> tuple[int, int] | None:
    """The width and the height that an object states."""
    sizes = measures_in(members)
    stated = [
        next((sizes[name] for name in (*names.split(), "size") if name in sizes), 0)
        for names in ("width cols columns ancho", "height rows alto")
    ]
    width, height = cell_of(stated) or (0, 0)
    return (width, height) if width > 0 < height else None


def cells_among(places: object, size: tuple[int, int], is_row_first: bool) -> list[Cell]:
    """The places as cells, if all are those of a grid of that size, and else none."""
    cells = []
    for place in places if isinstance(places, list) else ():
        if (cell := cell_of(place)) is None or _has_a_shape(place):
            return []
        x, y = cell[::-1] if is_row_first and not isinstance(place, dict) else cell
        if not (0 <= x < size[0] and 0 <= y < size[1]):
            return []
        cells.append((x, y))
    return cells


def _has_a_shape(place: object) -> bool:
    """Whether it has more than a place and labels, as a box or one side of a cell does."""
    members = place.items() if isinstance(place, dict) else ()
    details = [value for name, value in members if name not in _LABELS]
    return sum(_role_of(str(value).lower()) != "wall" for value in details) > 2


def rows_with_walls(walls: list[Cell], size: tuple[int, int], options: ReadOptions) -> list[str]:
    width, height = size
    check_size(width, height, options.max_cells)
    cells = bytearray(b".") * (width * height)
    for x, y in walls:
        cells[y * width + x] = ord("#")
    return [cells[at : at + width].decode() for at in range(0, len(cells), width)]
