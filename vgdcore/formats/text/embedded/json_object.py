"""A matrix that is a member of a JSON object, with the ends that stand beside it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from vgdcore.errors import FormatError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.options import ReadOptions
from vgdcore.formats.paths.cell import cell_of
from vgdcore.formats.reading import Choice, Reading
from vgdcore.formats.text.embedded.several import chosen_grid, mazes_among
from vgdcore.formats.text.layout.matrix import sheet_of_values
from vgdcore.formats.text.start_and_goal import StartAndGoal, both_orders
from vgdcore.formats.text.terrain import read_sheet
from vgdcore.messages import Message

_END_NAMES = ("start|source|entrance|entry", "goal|end|target|finish|exit|destination")
_DEEPEST = 3


def read_json_matrix(members: dict[str, Any], options: ReadOptions) -> Reading:
    """The one matrix in an object, with the ends that stand beside it."""
    found = {name: (rows, owner) for name, rows, owner in _matrices(members)}
    if not found:
        raise FormatError(
            "This JSON object is neither a VGD Maze document nor a map, and holds no list of rows."
        )
    # Pairs beside a wider matrix are a path, or other places on it.
    wide = [name for name, (rows, _) in found.items() if len(rows[0]) > 2] or list(found)
    rivals = mazes_among({name: (found[name][0], _ends_in(found[name][1])) for name in wide})
    name = chosen_grid(dict.fromkeys(rivals if options.layer is None else found, ""), options)
    rows, owner = found[name]
    sheet = sheet_of_values(rows)
    sheet.is_matrix = not isinstance(rows[0], str)
    sheet.stated_ends = _ends_in({**members, **owner})
    sheet.adjustable.append("layer")
    sheet.notes.append(Message("The grid is “{name}”.", name=excerpt(name)))
    reading = read_sheet(sheet, replace(options, layer=name))
    return replace(reading, choices={**reading.choices, "layer": tuple(map(Choice, found))})


def _matrices(owner: dict[str, Any], path: tuple[str, ...] = ()) -> Iterator[tuple[str, Any, Any]]:
    for name, value in owner.items():
        if isinstance(value, dict) and len(path) < _DEEPEST:
            yield from _matrices(value, (*path, name))
        elif rows := _rows_in(value, owner):
            yield ".".join((*path, name)), rows, owner
        elif isinstance(value, list) and len(path) < _DEEPEST:
            items = {str(at): each for at, each in enumerate(value) if isinstance(each, dict)}
            yield from _matrices(items, (*path, name))


def _rows_in(value: object, owner: Mapping[str, Any]) -> list[Any] | None:
    if isinstance(value, str) and "\n" in value:
        value = value.strip("\n").split("\n")
    if not isinstance(value, list) or not value:
        return None
    # Each row may be the only member of an object.
    if all(isinstance(row, dict) and len(row) == 1 for row in value):
        value = [cells for row in value for cells in row.values()]
    if all(isinstance(row, list) and row and _is_flat(row) for row in value):
        return value
    width, height = owner.get("width"), owner.get("height")
    if type(width) is type(height) is int and width > 0 and width * height == len(value):
        rows = [value[at : at + width] for at in range(0, len(value), width)]
        if _is_flat(value) and all(len(item) < 2 for item in value if isinstance(item, str)):
            return rows
    is_drawn = len(value) > 1 and all(isinstance(row, str) and len(row) > 1 for row in value)
    if not is_drawn or len(set(map(len, value))) > 1:
        return None
    # Names of one length are no drawing: their letters hardly repeat.
    cells = "".join(value)
    return value if 2 * len(set(cells)) <= len(cells) or "#" in cells else None


def _is_flat(row: list[Any]) -> bool:
    return set(map(type, row)).isdisjoint((list, dict))


def _ends_in(members: Mapping[str, Any]) -> list[list[StartAndGoal]]:
    given = [_member_named(names, members) for names in _END_NAMES]
    start, goal = map(cell_of, given)
    if not (start or goal):
        return []
    has_axes = all(end is None or isinstance(end, dict) for end in given)
    return [[(start, goal)] if has_axes else both_orders(start, goal)]


def _member_named(names: str, members: Mapping[str, Any]) -> Any:
    """The value of `start` or `start_position`, or `startX` and `startY` as one object."""
    pattern = f"(?:{names})_?(?:pos|position|point|cell|node|coords?|(x|y|row|col|column))?"
    found = [(re.fullmatch(pattern, name.lower()), value) for name, value in members.items()]
    by_axis = {name[1]: value for name, value in reversed(found) if name}
    return by_axis.get(None, by_axis or None)
