"""What to pass for a parameter: the maze and the ends in their own types, and anything else."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterator, Mapping, Sequence
from inspect import Parameter
from typing import Any

from vgdcore.grading.calling.bytecode import is_own_function, names_used
from vgdcore.grading.calling.naming_habits import (
    ESTIMATE_NAME,
    EXACT_NAME,
    NAMED_PAIRS,
    WALLS_NAME,
    role_of,
)
from vgdcore.grading.calling.slots import (
    GIVEN_ROLES,
    SIZES,
    Slot,
    attributes_used,
    listed,
    with_attributes,
)
from vgdcore.grading.calling.targets import Target, named_parameters, own_classes, parameters_of

_CONVERTER_NAME = re.compile(r"(?i)graph|neighbo|build|make|creat|pars|convert|to_")
_CHOICE_NAME = re.compile(r"(?i)method|algo|mode|strategy")
_PLACE_NAME = re.compile(r"(?i)loc|pos|agent|player|current")
# To try such a function could write a file.
_OUTPUT_NAME = re.compile(r"(?i)save|write|file|draw|plot|print|show|image|png|gif|report")
_TABLE = "[[{}] * columns for _ in range(rows)]"
_ESTIMATES = ("chebyshev", "lambda *_: 0", _TABLE.format(0), "1", "None")
_TESTS = {"free test": "free_test(maze)", "wall test": "wall_test(maze)"}
_BY_ROLE = {
    "seen": ("set()", _TABLE.format(False), "[]"),
    "free": ("free",),
    "wall": ("wall",),
}
_BY_NAME = {
    "path|route|trail|frames|history": ("[]", "''"),
    "diag|show|draw|verb|debug|anim|vis": ("False", "None"),
    "max|limit": ("10**9",),
    "": ("1", "0", "None", "[]", "lambda *_: None"),
}


def other_arguments(
    slot: Slot, rest: Sequence[Slot], target: Target, names: Mapping[str, Any]
) -> list[str]:
    """What may be given to one of the `rest`, which are neither the maze nor an end."""
    if slot.role in SIZES and (slot.name != "h" or any(each.role == "columns" for each in rest)):
        return [slot.role]
    letters = [each for each in rest if len(each.name) == 1 and not each.role]
    if slot.role == "size" or (slot in letters and len(letters) == 2):
        sizes = [each for each in rest if each.role == "size"] or letters
        if len(sizes) == 1:
            return ["(rows, columns)", "rows"]
        return ["rows" if slot == sizes[0] else "columns"]
    if slot.role == "estimate" or slot.name == "h":
        guesses = [*_estimates(names)[:2], *_ESTIMATES]
    elif _CHOICE_NAME.search(slot.name) and (searches := _searches_named(target)):
        # Its demo may well choose one that is not meant to be shortest.
        return searches
    else:
        by_name = next(
            each for words, each in _BY_NAME.items() if re.search(words, slot.name.lower())
        )
        guesses = [*_BY_ROLE.get(slot.role, by_name)]
    # A table that was made for the demo's maze fits no other.
    is_table = slot.shown == "maze" or (slot.shown.startswith("[[") and slot.role != "")
    return [*dict.fromkeys([slot.shown, *guesses] if slot.shown and not is_table else guesses)]


def maze_arguments(slot: Slot, target: Target, names: Mapping[str, Any]) -> list[str]:
    """The maze as it is, as the demo passes it, and as whatever the script can make of it."""
    if re.search("(?i)file|fname", slot.name):
        return ["saved(maze)"]
    if slot.role in _TESTS:
        return [*filter(None, [slot.shown]), _TESTS[slot.role], "maze"]
    texts = ["maze", *([slot.shown] if slot.is_shown_a_maze else []), *_made_mazes(target, names)]
    if WALLS_NAME.search(slot.name):
        texts.append("[list(each) for each in maze]")
    kept = attributes_used(target.owner)
    read = attributes_used(target.function, target.owner, opname="LOAD_ATTR")
    read = {name: role for name, role in read.items() if name not in kept}
    if "maze" in read.values():
        texts.append(f"SimpleNamespace({', '.join(map('='.join, read.items()))})")
    return list(dict.fromkeys(texts))


def end_wrappers(target: Target, names: Mapping[str, Any]) -> list[str]:
    """Templates for an end: a pair, a list, a record, or one of its own points, nodes or states."""
    wrappers = ["{}", "list({})"]
    for name, kind in own_classes(names).items():
        parameters = named_parameters(kind)
        required = [each for each in parameters if each.default is Parameter.empty]
        if "maze" not in (role_of(each.name) for each in parameters) and parameters:
            wrappers.append(f"{name}({{}})" if len(required) == 1 else f"{name}(*{{}})")
        elif len(required) == 2 and role_of(required[0].name) == "maze":
            wrappers.append(f"{name}(maze, {{}})")
    keys = _texts_in(target)
    attributes = names_used(target.function, target.owner, opname="LOAD_ATTR")
    for record, fields in (("dict", keys), ("SimpleNamespace", attributes)):
        wrappers += [
            f"{record}({first}={{0}}[0], {second}={{0}}[1])"
            for first, second in NAMED_PAIRS
            if first in fields and second in fields
        ]
    return wrappers


def _texts_in(target: Target) -> list[str]:
    """The texts in its code, alone or in a tuple."""
    constants = names_used(target.function, target.owner, opname="LOAD_CONST")
    parts = (part for each in constants for part in (each if type(each) is tuple else [each]))
    return list(dict.fromkeys(part for part in parts if isinstance(part, str)))


def _searches_named(target: Target) -> list[str]:
    """The words in its code, such as 'bfs', that could choose a search for a shortest path."""
    words = (text for text in _texts_in(target) if re.fullmatch(r"[\w*-]+", text))
    return [repr(word) for word in words if EXACT_NAME.search(word.replace("*", "star"))]


def _estimates(names: Mapping[str, Any]) -> list[str]:
    return [
        name
        for name, thing in names.items()
        if is_own_function(thing) and ESTIMATE_NAME.search(name) and parameters_of(thing)
    ]


def _made_mazes(target: Target, names: Mapping[str, Any]) -> Iterator[str]:
    """Calls that need only what we give, such as `Map(maze)` or `to_graph(maze, rows, columns)`."""
    converters = {
        name: thing
        for name, thing in names.items()
        if is_own_function(thing) and _CONVERTER_NAME.search(name) and not _OUTPUT_NAME.search(name)
    }
    for name, maker in (own_classes(names) | converters).items():
        if (
            maker not in (target.owner, target.function)
            and (roles := _roles_for(maker)) is not None
        ):
            yield from _made_by(name, maker, roles)


def _roles_for(maker: Any) -> dict[str, str] | None:
    """What to pass for each of its parameters. None if it needs what we don't have."""
    roles = {
        each.name: "rows" if role_of(each.name) == "size" else role_of(each.name)
        for each in named_parameters(maker)
        if each.default is Parameter.empty or role_of(each.name) in GIVEN_ROLES
    }
    match [each for each in roles if roles[each] not in GIVEN_ROLES]:
        case []:
            return roles
        # A class may ask for one thing more: where the walker stands, or what it can do without.
        case [other] if len(roles) > 1 and inspect.isclass(maker):
            return roles | {other: "start" if _PLACE_NAME.search(other) else "None"}
    return None


def _made_by(name: str, maker: Any, roles: Mapping[str, str]) -> Iterator[str]:
    """Its call, with what that is not given set as attributes: the maze, and then the ends too."""
    made = name + listed(named_parameters(maker), roles)
    if WALLS_NAME.search(last := next(reversed([*roles]), "")):
        # By name, the call shows that it asks for walls.
        made = made.replace(", maze)", f", {last}=maze)")
    kept = attributes_used(maker) if inspect.isclass(maker) else {}
    # Of several attributes for one role, the first is taken.
    lacking = {kept[each]: each for each in reversed(kept) if kept[each] not in roles.values()}
    if "maze" in roles.values():
        yield made
    elif "maze" in lacking:
        yield with_attributes(made, {lacking["maze"]: "maze"})
    else:
        return
    if {"start", "goal"} <= lacking.keys():
        settings = {each: role for role, each in lacking.items() if role not in SIZES}
        yield with_attributes(made, settings)
