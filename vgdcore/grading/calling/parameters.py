"""The calls that a function's parameters, and the globals that it reads, would allow."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from inspect import Parameter
from itertools import combinations, islice, product
from typing import Any, NamedTuple

from vgdcore.grading.calling.bytecode import functions_behind, globals_read, is_own_function
from vgdcore.grading.calling.convention import Call
from vgdcore.grading.calling.naming_habits import ESTIMATE_NAME, role_of
from vgdcore.grading.calling.targets import Target, own_classes, parameters_of

_MOST_CALLS = 40
_SIZES = {"rows": "rows", "columns": "columns"}
_EXTRAS = {
    "seen": ("set()", "[[False] * columns for _ in range(rows)]", "[]"),
    "free": ("free",),
    "wall": ("wall",),
}


class _Slot(NamedTuple):
    """A parameter of the class or of the function, or a global."""

    name: str
    home: str
    is_required: bool = True
    role: str = ""


# The text that each slot is given.
_Filling = dict[_Slot, str]


def plain_call(target: Target) -> Call:
    """The call that our docs show, with the arguments in their order."""
    slots = [each for each in _parameter_slots(target) if each.is_required]
    roles = [slot.role for slot in slots]
    if sorted(roles) != ["goal", "maze", "start"]:
        roles = ["maze", "start", "goal"]
    if len(slots) == len(roles):
        return _call(target, dict(zip(slots, roles, strict=True)), "pairs")
    maker = f"{target.name.partition('.')[0]}()" if target.owner else ""
    return Call(target.name, f"{_callee(target)}(maze, start, goal)", maker)


def calls_of(
    target: Target, names: Mapping[str, Any], demo: Sequence[ast.stmt], given: Mapping[str, str]
) -> list[Call]:
    """The calls to try, the likeliest first. `given` has the user's values for some parameters."""
    slots = _parameter_slots(target)
    fixed = {slot: given[slot.name] for slot in slots if slot.name in given}
    open_slots = [slot for slot in slots if slot not in fixed]
    shared = _shared(target, names, demo)
    calls = (
        _call(target, {**globals_set, **filling, **fixed}, ends)
        for filling, ends in _fillings(open_slots, names, set(shared.values()))
        for globals_set in ([shared, {}] if shared else [shared])
    )
    usable = (call for call in calls if call.uses("maze"))
    has_star = any(each.kind is Parameter.VAR_POSITIONAL for each in target.parameters[1])
    return list(
        dict.fromkeys([*([plain_call(target)] if has_star else []), *islice(usable, _MOST_CALLS)])
    )


def _parameter_slots(target: Target) -> list[_Slot]:
    return [
        _Slot(each.name, home, each.default is Parameter.empty, role_of(each.name))
        for home, group in zip(("class", "function"), target.parameters, strict=True)
        for each in group
        if each.kind not in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    ]


def _fillings(
    slots: list[_Slot], names: Mapping[str, Any], shared: set[str]
) -> Iterator[tuple[_Filling, str]]:
    """Each way to give the slots a maze, two ends and the rest, and the form that the ends take."""
    slots = [slot for slot in slots if slot.is_required or slot.role in ("maze", "start", "goal")]
    layouts = [
        (maze, ends, [slot for slot in slots if slot != maze and slot not in ends])
        for maze in [*slots, None]
        for count in (2, 4, 0, 1)
        for ends in combinations([slot for slot in slots if slot != maze], count)
    ]
    scored = [(_oddness(*layout, shared), layout) for layout in layouts]
    least = min(oddness for oddness, _ in scored)
    plausible = sorted((each for each in scored if each[0] <= least + 2), key=lambda each: each[0])
    for is_wrapped in (False, True):
        for _, (maze, ends, rest) in plausible:
            choices = [_values_for(slot, rest, names) for slot in rest]
            for chosen, form in _ends(ends, shared):
                for values in islice(product(*choices), 6):
                    filling = {**chosen, **dict(zip(rest, values, strict=True))}
                    filling |= {maze: "maze"} if maze else {}
                    for each in _wrapped(filling, names) if is_wrapped else [filling]:
                        yield each, form


def _oddness(maze: _Slot | None, ends: Sequence[_Slot], rest: list[_Slot], shared: set[str]) -> int:
    """How far a layout goes against the names."""
    oddness = 0 if maze and maze.role == "maze" else 1 if maze and not maze.role else 3
    if maze is None:
        oddness = 1 if "maze" in shared else 9
    oddness += sum(2 for slot in ends if slot.role not in ("start", "goal", ""))
    oddness += sum({"": 2, "maze": 3, "start": 3, "goal": 3}.get(slot.role, 0) for slot in rest)
    return oddness + {0: 1, 1: 2}.get(len(ends), 0)


def _ends(slots: Sequence[_Slot], shared: set[str]) -> Iterator[tuple[_Filling, str]]:
    if len({slot.role for slot in slots} & {"start", "goal"}) == 2:
        slots = sorted(slots, key=lambda slot: slot.role == "goal")
    numbers = ("start[0]", "start[1]", "goal[0]", "goal[1]")
    forms: dict[int, list[tuple[Sequence[str], str]]] = {
        0: [((), "pairs")] if "goal" in shared else [((), "marks"), ((), "corners")],
        1: [(["start"], "pairs"), (["start"], "marks"), (["goal"], "marks")],
        2: [(["start", "goal"], "pairs"), (numbers[:2], "marks"), (numbers[:2], "numbers")],
        4: [(numbers, "numbers")],
    }
    for texts, form in forms[len(slots)]:
        yield dict(zip(slots, texts, strict=True)), form


def _values_for(slot: _Slot, rest: list[_Slot], names: Mapping[str, Any]) -> Sequence[str]:
    """What a parameter that is no end may be given."""
    if slot.role in _SIZES and (slot.name != "h" or any(each.role == "columns" for each in rest)):
        return [_SIZES[slot.role]]
    if slot.role == "size":
        sizes = [each for each in rest if each.role == "size"]
        return ["(rows, columns)", "rows"] if len(sizes) == 1 else [[*_SIZES][slot != sizes[0]]]
    if slot.role in _EXTRAS:
        return _EXTRAS[slot.role]
    estimates = [
        name
        for name, thing in names.items()
        if is_own_function(thing) and ESTIMATE_NAME.search(name) and parameters_of(thing)
    ]
    if slot.role == "estimate" or slot.name == "h":
        return [*estimates[:2], "1", "None"]
    if re.search("path|route|trail", slot.name):
        return ["[]", "''"]
    return (
        ["False"]
        if re.search("diag|show|draw|verb|debug|anim|vis", slot.name)
        else ["1", "0", "None", "lambda *_: None"]
    )


def _wrapped(filling: _Filling, names: Mapping[str, Any]) -> Iterator[_Filling]:
    """The filling with its ends as lists, or with its ends or its maze in the script's classes."""
    ends, mazes = ["list({})"], []
    for name, kind in own_classes(names).items():
        parameters = parameters_of(kind)
        required = [each for each in parameters if each.default is Parameter.empty]
        if len(required) == 1 and role_of(required[0].name) == "maze":
            mazes.append(f"{name}({{}})")
        elif len(required) == 2:
            ends.append(f"{name}(*{{}})")
        elif len(required) == 1:
            ends.append(f"{name}({{}})")
    for maze, end in islice(product(["{}", *mazes], ["{}", *ends]), 1, None):
        wrappers = {"maze": maze, "start": end, "goal": end}
        yield {slot: wrappers.get(text, "{}").format(text) for slot, text in filling.items()}


def _shared(target: Target, names: Mapping[str, Any], demo: Sequence[ast.stmt]) -> _Filling:
    """The globals that it reads which seem to hold the maze, its size or its ends."""
    functions = functions_behind(target.function, target.owner)
    read = sorted({name for each in functions for name in globals_read(each.__code__)})
    measured = dict(_measured_sizes(demo))
    filling: _Filling = {}
    for name in read:
        value, role = names.get(name), role_of(name)
        is_unset = value is None
        is_count = is_unset or (type(value) is int and (value > 2 or len(name) > 1))
        if name in measured:
            filling[_Slot(name, "global")] = measured[name]
        elif role in _SIZES and is_count:
            filling[_Slot(name, "global")] = role
        elif name in ("R", "C") and is_count:
            filling[_Slot(name, "global")] = "rows" if name == "R" else "columns"
        elif role == "size" and is_count and not re.search("(?i)cell|tile|block|pix|font", name):
            filling[_Slot(name, "global")] = "columns" if "rows" in filling.values() else "rows"
        elif role in ("start", "goal") and (is_unset or _is_pair(value)):
            filling[_Slot(name, "global")] = f"list({role})" if type(value) is list else role
        elif (role == "maze" and is_unset) or (role != "seen" and shape_of(value)):
            is_rival = "maze" in filling.values() or not _is_varied(value)
            filling |= {_Slot(name, "global"): "maze"} if role == "maze" or not is_rival else {}
    return filling


def _measured_sizes(demo: Sequence[ast.stmt]) -> Iterator[tuple[str, str]]:
    """The names that the script sets to `len(maze)` or `len(maze[0])`."""
    for node in demo:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("len"), [measured])):
                is_row = isinstance(measured, ast.Subscript)
                if is_row or role_of(ast.unparse(measured)) == "maze":
                    yield name, "columns" if is_row else "rows"


def shape_of(value: Any) -> tuple[int, int] | None:
    """The width and height of what could be a maze. A table of moves is too narrow for one."""
    if not isinstance(value, list | tuple) and not getattr(value, "ndim", 0):
        return None
    try:
        (width,) = {len(row) for row in value}
    except (TypeError, ValueError):
        return None
    return (width, len(value)) if min(width, len(value)) > 3 else None


def _is_pair(value: object) -> bool:
    return isinstance(value, tuple | list) and [type(part) for part in value] == [int, int]


def _is_varied(rows: Any) -> bool:
    """A table of distances or parents starts with one value everywhere."""
    return rows is not None and len({repr(cell) for row in rows for cell in row}) > 1


def _call(target: Target, filling: _Filling, ends: Any) -> Call:
    def written(home: str, parameters: list[Parameter]) -> str:
        texts = {slot.name: text for slot, text in filling.items() if slot.home == home}
        words, is_by_name = [], False
        for each in parameters:
            is_by_name |= each.name not in texts or each.kind is Parameter.KEYWORD_ONLY
            if each.name in texts:
                words.append(f"{each.name}={texts[each.name]}" if is_by_name else texts[each.name])
        return f"({', '.join(words)})"

    of_class, own = target.parameters
    maker = target.name.partition(".")[0] + written("class", of_class) if target.owner else ""
    shared = tuple((slot.name, text) for slot, text in filling.items() if slot.home == "global")
    return Call(target.name, _callee(target) + written("function", own), maker, shared, ends)


def _callee(target: Target) -> str:
    return f"finder.{target.name.partition('.')[2]}" if target.owner else target.name
