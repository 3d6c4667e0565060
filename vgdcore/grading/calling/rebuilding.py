"""Calls for which the maze's rows are first rebuilt: as its own nodes, or as one flat list."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from inspect import Parameter
from itertools import islice
from typing import Any

from vgdcore.grading.calling.bytecode import is_own_function, names_used
from vgdcore.grading.calling.convention import Call
from vgdcore.grading.calling.naming_habits import WALLS_NAME, role_of
from vgdcore.grading.calling.slots import SIZES, listed, with_attributes
from vgdcore.grading.calling.targets import Target, named_parameters, own_classes

_FREE_NAME = re.compile(r"(?i)walk|passab|travers|reachab|free")
_POSITION_NAME = re.compile(r"(?i)pos|coord|loc|point")
_VALUE_NAME = re.compile(r"(?i)val|type|kind")
_WALL_MAKER_NAME = re.compile(r"(?i)(make|set)_?(wall|barr|obst|block)")
_LINKER_NAME = re.compile(r"(?i)(update|add|set|find)_?neighbo")
_MOST_NODE_CALLS, _MOST_PLAIN_CALLS = 24, 3
_ENDS = ("start", "goal")


def rebuilt_calls(calls: Sequence[Call], target: Target, names: Mapping[str, Any]) -> list[Call]:
    """The likeliest of the calls that take pairs, again with nodes and with a flat list."""
    plain = [call for call in calls if call.ends == "pairs"][:_MOST_PLAIN_CALLS]
    grids = [
        grid
        for name, kind in own_classes(names).items()
        if kind is not target.owner
        for grid in _node_grids(name, kind)
    ]
    as_nodes = {end: f"maze[{end}[0]][{end}[1]]" for end in _ENDS}
    as_indexes = {end: f"{end}[0] * columns + {end}[1]" for end in _ENDS}
    with_nodes = (
        call.with_names(ends)._replace(rebuilt=grid)
        for call in plain
        for grid in grids
        for ends in (as_nodes, {})
    )
    flat = (
        call.with_names(ends)._replace(rebuilt="flattened(maze)")
        for call in plain[:1]
        if call.uses("columns") and not call.asks_for_walls
        for ends in (as_indexes, {})
    )
    return [*islice(with_nodes, _MOST_NODE_CALLS), *flat]


def _node_grids(name: str, kind: type) -> Iterator[str]:
    """Expressions for rows of this class's objects, if it could stand for a cell."""
    parameters = named_parameters(kind)
    if any(role_of(each.name) == "maze" for each in parameters):
        return
    linkers = [each for each in _methods(kind, takes=1) if _LINKER_NAME.match(each)]
    for place in (("row", "column"), ("column", "row")):
        if (texts := _node_arguments(parameters, place)) is not None:
            node = _with_wall(name + listed(parameters, texts), name, kind)
            grid = f"node_rows(maze, lambda row, column, is_wall: {node})"
            yield f"linked({grid}, {name}.{linkers[0]})" if linkers else grid


def _node_arguments(parameters: list[Parameter], place: tuple[str, str]) -> dict[str, str] | None:
    """What to pass for each parameter of a node. None if we can't tell."""
    texts = {each.name: text for each in parameters if (text := _wall_text(each.name))}
    rest = [each for each in parameters if each.name not in texts]
    if pair := next((each for each in rest if _POSITION_NAME.match(each.name)), None):
        texts[pair.name] = f"({', '.join(place)})"
    elif len(rest) >= len(place):
        texts |= {each.name: text for each, text in zip(rest, place, strict=False)}
    else:
        return None
    required = [each.name for each in rest if each.default is Parameter.empty]
    texts |= {name: _other_text(name) for name in required if name not in texts}
    return texts if all(texts.values()) else None


def _other_text(name: str) -> str:
    """For one more parameter of a node. To guess at a search's own numbers could spoil it."""
    if role_of(name) in SIZES:
        return role_of(name)
    if re.search("(?i)parent|prev", name):
        return "None"
    return "1" if re.search("(?i)weight|size|gap", name) else ""


def _with_wall(node: str, name: str, kind: type) -> str:
    """The node as a wall or a free cell: by an argument, a method, an attribute, or else None."""
    if "is_wall" in node:
        return node
    if maker := next(filter(_WALL_MAKER_NAME.match, _methods(kind, takes=0)), None):
        return f"after({node}, {name}.{maker}) if is_wall else {node}"
    for attribute in (*names_used(kind, opname="STORE_ATTR"), *vars(kind)):
        if (text := _wall_text(attribute)) and not callable(getattr(kind, attribute, None)):
            return with_attributes(node, {attribute: text})
    return f"None if is_wall else {node}"


def _wall_text(name: str) -> str:
    """What something of this name holds, if that tells a wall from a free cell."""
    if WALLS_NAME.search(name):
        return "is_wall"
    if _FREE_NAME.search(name):
        return "not is_wall"
    return "int(is_wall)" if _VALUE_NAME.match(name) else ""


def _methods(kind: type, takes: int) -> list[str]:
    return [
        name
        for name, member in vars(kind).items()
        if is_own_function(member) and len(named_parameters(member)) == 1 + takes
    ]
