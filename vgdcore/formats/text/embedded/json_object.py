"""A grid that is a member of a JSON object, with the ends that stand beside it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from vgdcore.errors import FormatError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.paths.cell import cell_of
from vgdcore.formats.reading import Choice, Reading
from vgdcore.formats.text.alphabets import WORDS
from vgdcore.formats.text.clues import clues_in
from vgdcore.formats.text.embedded.json_cells import (
    cells_among,
    measures_in,
    objects_in,
    rows_with_walls,
    sides_of,
    size_in,
    symbols_of,
)
from vgdcore.formats.text.embedded.named_ends import ends_among
from vgdcore.formats.text.embedded.several import (
    GRID_NAME,
    chosen_grid,
    is_a_graph,
    is_named_otherwise,
    mazes_among,
)
from vgdcore.formats.text.layout.matrix import sheet_of_values
from vgdcore.formats.text.sheet import without_offer
from vgdcore.formats.text.start_and_goal import StartAndGoal, both_orders
from vgdcore.formats.text.terrain import read_sheet
from vgdcore.grid import Grid
from vgdcore.messages import Message

_LEGEND = re.compile("legend|leyenda|key|symbol|types|values|description", re.IGNORECASE)
_OF_A_GRAPH = re.compile("nodes|vertices|directed", re.IGNORECASE)
_DEEPEST = 3
# As in x, y, width and height.
_NUMBERS_OF_A_BOX = 4


class _Member(NamedTuple):
    """A grid, and the object that holds it. With a `size`, `rows` are only the walls' cells."""

    name: str
    rows: list[Any]
    owner: Mapping[str, Any]
    is_row_first: bool
    size: tuple[int, int] | None = None


def read_json_matrix(members: dict[str, Any], options: ReadOptions) -> Reading:
    """The one grid in an object, with the ends that stand beside it."""
    found = dict(_grids(members))
    if not found:
        raise FormatError(
            "This JSON object is neither a VGD Maze document nor a map, and holds no list of rows."
        )
    # Pairs beside a wider matrix are a path, or other places on it.
    wide = [name for name, grid in found.items() if len(grid.rows[0]) > 2]
    wide = wide or [name for name, grid in found.items() if grid.size] or list(found)
    rivals = mazes_among({name: (found[name].rows, _ends_in(found[name])) for name in wide})
    are_others = all(is_named_otherwise(found[name].name) for name in rivals)
    rivals = rivals[:1] if are_others else rivals
    name = chosen_grid(dict.fromkeys(rivals if options.layer is None else found, ""), options)
    if options.layer is None and (are_others or _may_be_records(name, found[name])):
        question = Message(
            "This JSON object has no member that is plainly a grid: “{name}” looks like a list of "
            "places or walls, or a graph. If it is the grid, name it with {option:option}.",
            name=excerpt(name),
            option="layer",
        )
        raise without_offer(question, "layer", [name], tuple(map(Choice, found)))
    grid = found[name]._replace(owner={**members, **found[name].owner})
    note = Message("The grid is “{name}”.", name=excerpt(name))
    reading = _read_grid(grid, note, replace(options, layer=name))
    if options.layer is None and not grid.size:
        _refuse_further_walls(name, grid, reading.maze.grid)
    return replace(reading, choices={**reading.choices, "layer": tuple(map(Choice, found))})


def read_json_list(text: str, options: ReadOptions) -> Reading | None:
    """The maze, if the text is a list with an object for each cell or each row."""
    try:
        items = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if objects := objects_in(items):
        return read_json_matrix({"cells": objects}, options)
    # Only its name tells a row from a date or a place.
    name = next(iter(items[0]), "") if isinstance(items[0], dict) else ""
    is_a_row = GRID_NAME.search(name) or re.match("row|line", name, re.IGNORECASE)
    return read_json_matrix({name: items}, options) if is_a_row and _rows_in(items, {}) else None


def _may_be_records(name: str, grid: _Member) -> bool:
    """Whether rows of no maze's name are a graph, or narrow beside other lists or another size."""
    first = grid.rows[0]
    if GRID_NAME.search(name) or not isinstance(first, list):
        return False
    # A graph's ends are single numbers, and a wall all round puts 1 in the corners.
    is_square = len(first) == len(grid.rows) > 2 and first[0] == 0 and not _ends_in(grid)
    if is_square and (is_a_graph(grid.rows) or any(map(_OF_A_GRAPH.search, grid.owner))):
        return True
    if len(first) > _NUMBERS_OF_A_BOX:
        return False
    if size := size_in(grid.owner):
        return sorted(size) != sorted((len(first), len(grid.rows)))
    lists = (value for value in grid.owner.values() if isinstance(value, list))
    return sum(1 for value in lists if not _is_flat(value)) > 1


def _refuse_further_walls(name: str, member: _Member, grid: Grid) -> None:
    """Raise if a list of walls beside the grid has free places, whichever number is the row."""
    for other, value in member.owner.items():
        if not (isinstance(value, list) and re.fullmatch(WORDS["wall"], other.lower())):
            continue
        places = [] if value is member.rows else list(filter(None, map(cell_of, value)))
        if any(map(grid.is_free, places)) and any(grid.is_free((y, x)) for x, y in places):
            question = Message(
                "“{other}” lists walls that the grid “{name}” doesn't have. Put them in the grid, "
                "or to take it as written, name it with {option:option}.",
                other=excerpt(other),
                name=excerpt(name),
                option="layer",
            )
            raise without_offer(question, "layer", [name], [Choice(name)])


def _read_grid(grid: _Member, note: Message, options: ReadOptions) -> Reading:
    rows: list[Any] = rows_with_walls(grid.rows, grid.size, options) if grid.size else grid.rows
    ends = _ends_in(grid)
    if all(isinstance(cell, dict) for row in rows for cell in row):
        if maze := sides_of(rows, options):
            maze.notes.append(note)
            maze.take_stated_ends(ends)
            return maze.reading(options, ("layer",))
        if not (rows := symbols_of(rows) or []):
            raise FormatError(
                "The cells of this grid are objects, but none of their members tells the walls, "
                "as “wall”, “type” or “north” would."
            )
    sheet = sheet_of_values(rows)
    sheet.is_matrix = not isinstance(rows[0], str)
    sheet.stated_ends = ends
    sheet.clues = clues_in("\n".join(_legend_lines(grid.owner)))
    sheet.adjustable.append("layer")
    sheet.notes.append(note)
    return read_sheet(sheet, options)


def _legend_lines(members: Mapping[str, Any]) -> Iterator[str]:
    """A legend's entries as a caption would have them: `0 = wall` or `wall = '#'`."""
    for legend in (value for name, value in members.items() if _LEGEND.search(name)):
        if isinstance(legend, str):
            yield legend
        for entry in legend.items() if isinstance(legend, dict) else ():
            yield " = ".join(f"'{each}'" if len(str(each)) == 1 else str(each) for each in entry)


def _grids(owner: dict[str, Any], path: tuple[str, ...] = ()) -> Iterator[tuple[str, _Member]]:
    size = size_in(owner)
    for name, value in owner.items():
        label, lists_walls = ".".join((*path, name)), re.fullmatch(WORDS["wall"], name.lower())
        if isinstance(value, dict) and len(path) < _DEEPEST:
            yield from _grids(value, (*path, name))
        elif size and lists_walls and (walls := _listed_walls(name, owner, size)):
            yield label, walls
        elif rows := _rows_in(value, owner) or objects_in(value):
            yield label, _Member(name, rows, owner, _counts_rows(owner))
        elif isinstance(value, list) and len(path) < _DEEPEST:
            items = {str(at): each for at, each in enumerate(value) if isinstance(each, dict)}
            yield from _grids(items, (*path, name))


def _listed_walls(name: str, owner: Mapping[str, Any], size: tuple[int, int]) -> _Member | None:
    """The walls in the likelier order of a pair, unless they and the ends fit only the other."""
    ends = [end for end in ends_among(owner, name) if isinstance(end, list)]
    orders = _counts_rows(owner), not _counts_rows(owner)
    for is_row_first in sorted(orders, key=lambda order: not cells_among(ends, size, order)):
        if cells := cells_among(owner[name], size, is_row_first):
            return _Member(name, cells, owner, is_row_first, size)
    return None


def _counts_rows(members: Mapping[str, Any]) -> bool:
    """Whoever gives the size as rows and columns writes a place in that order."""
    return isinstance(measures_in(members).get("rows"), int | float | str)


def _rows_in(value: object, owner: Mapping[str, Any]) -> list[Any] | None:
    if isinstance(value, str) and "\n" in value:
        value = value.strip("\n").split("\n")
    if not isinstance(value, list) or not value:
        return None
    width, height = size_in(owner) or (0, 0)
    if width * height == len(value) and all(map(_is_a_cell, value)):
        return [value[at : at + width] for at in range(0, len(value), width)]
    # Each row may be the only member of an object.
    if all(isinstance(row, dict) and len(row) == 1 for row in value):
        value = [cells for row in value for cells in row.values()]
    if all(isinstance(row, list) and row and _is_flat(row) for row in value):
        return value
    is_drawn = len(value) > 1 and all(isinstance(row, str) and len(row) > 1 for row in value)
    if not is_drawn or len(set(map(len, value))) > 1:
        return None
    # Names of one length are no drawing: their letters hardly repeat.
    cells = "".join(value)
    return value if 2 * len(set(cells)) <= len(cells) or "#" in cells else None


def _is_a_cell(item: object) -> bool:
    """Whether it is one value, or an object that doesn't say where it stands."""
    if isinstance(item, dict):
        return cell_of(item) is None
    return len(item) < 2 if isinstance(item, str) else not isinstance(item, list)


def _is_flat(row: list[Any]) -> bool:
    return set(map(type, row)).isdisjoint((list, dict))


def _ends_in(grid: _Member) -> list[list[StartAndGoal]]:
    given = ends_among(grid.owner, grid.name)
    start, goal = map(cell_of, given)
    if not (start or goal):
        return []
    as_written, swapped = both_orders(start, goal)
    if all(end is None or isinstance(end, dict) for end in given):
        return [[as_written]]
    if grid.size:
        return [[swapped if grid.is_row_first else as_written]]
    return [[swapped], [as_written]] if grid.is_row_first else [[as_written, swapped]]
