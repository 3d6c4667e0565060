"""The places that a call can fill: parameters, attributes and globals."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping
from inspect import Parameter
from typing import Any, Literal, NamedTuple, TypeAlias

from vgdcore.grading.calling.bytecode import functions_behind, globals_read, names_used
from vgdcore.grading.calling.convention import Call, Ends
from vgdcore.grading.calling.demo import Demo, shape_of
from vgdcore.grading.calling.naming_habits import LIMIT_NAME, WALLS_NAME, role_of
from vgdcore.grading.calling.targets import Target
from vgdcore.grading.calling.top_level import TopLevel

Home: TypeAlias = Literal["class", "function", "attribute", "global"]

SIZES = ("rows", "columns")
GIVEN_ROLES = ("maze", "start", "goal", *SIZES)


class Slot(NamedTuple):
    """`role` is what its name suggests, and `shown` is what the demo passes for it."""

    name: str
    home: Home
    is_required: bool = True
    role: str = ""
    shown: str = ""

    @property
    def is_shown_a_maze(self) -> bool:
        return re.search(r"\bmaze\b", self.shown) is not None


# The text that each slot is given.
Filling: TypeAlias = dict[Slot, str]


def parameter_slots(target: Target, demo: Demo) -> list[Slot]:
    owner, _, function = target.name.rpartition(".")
    homes: tuple[tuple[Home, str], ...] = (("class", owner), ("function", function))
    slots = []
    for (home, callee), group in zip(homes, target.parameters, strict=True):
        shown = demo.arguments(callee, [each.name for each in group])
        slots += [
            Slot(name, home, each.default is each.empty, role_of(name), shown.get(name, ""))
            for each in group
            if each.kind not in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
            and (name := each.name)
        ]
    has_maze = any(slot.role == "maze" for slot in slots)

    def role_shown(slot: Slot) -> str:
        if slot.shown in GIVEN_ROLES:
            return slot.shown
        return "maze" if slot.is_shown_a_maze and not has_maze else ""

    return [slot._replace(role=slot.role or role_shown(slot)) for slot in slots]


def attributes_used(*things: object, opname: str = "STORE_ATTR") -> dict[str, str]:
    """The attributes that their code sets or reads, and what each seems to hold of what we give."""
    # A node's g and h are no goal and height.
    names = (name for name in names_used(*things, opname=opname) if len(name) > 1)
    return {name: role_of(name) for name in names if role_of(name) in GIVEN_ROLES}


def globals_behind(target: Target, top_level: TopLevel | None) -> list[str]:
    """The globals that it reads, and those from which the script works them out."""
    read = [globals_read(each.__code__) for each in functions_behind(target.function, target.owner)]
    if top_level:
        behind = top_level.behind(frozenset([target.name.partition(".")[0]]))
        read += [set(statement.reads) for statement in behind]
    return sorted(set().union(*read))


def lifted_limits(target: Target) -> Filling:
    """Higher values for limits such as `max_iterations=10_000`, which a caller is to set."""
    homes: tuple[Home, Home] = ("class", "function")
    return {
        Slot(each.name, home): "10**6"
        for home, group in zip(homes, target.parameters, strict=True)
        for each in group
        if LIMIT_NAME.search(each.name)
        and type(each.default) is int
        and 1000 <= each.default < 10**6
    }


def global_filling(target: Target, names: Mapping[str, Any], top_level: TopLevel | None) -> Filling:
    """Texts for the globals that seem to hold the maze, its size or its ends, or are asked for."""
    statements = top_level.statements if top_level else []
    texts: dict[str, str] = {}
    for name in globals_behind(target, top_level):
        makers = [each for each in statements if name in each.writes]
        if name in names or (top_level and top_level.binds(name)):
            asking = next((each.node for each in makers if "input" in each.reads), None)
            if text := _global_text(name, names.get(name), asking, [*texts.values()]):
                texts[name] = text
    # Where the script measures its maze, that is left to it.
    mazes = {name for name, text in texts.items() if text == "maze"}
    measured = set().union(*(each.writes for each in statements if each.reads & mazes))
    return {
        Slot(name, "global"): text
        for name, text in texts.items()
        if text not in SIZES or name not in measured
    }


def _global_text(name: str, value: Any, asking: ast.stmt | None, taken: list[str]) -> str | None:
    """`asking` is the statement that reads it from the user, if one does."""
    role = role_of(name)
    is_unset = value is None or (isinstance(value, list | set) and not value)
    is_count = value is None or (type(value) is int and (value > 2 or len(name) > 1))
    if role in SIZES and is_count:
        return role
    if role == "size" and is_count and not re.search("(?i)cell|tile|block|pix|font", name):
        return "columns" if "rows" in taken else "rows"
    if role in ("start", "goal") and (value is None or _is_pair(value)):
        return f"list({role})" if type(value) is list else role
    if role == "maze" and (is_unset or shape_of(value) or _holds_pairs(value)):
        return "maze"
    if role != "seen" and shape_of(value) and _is_varied(value) and "maze" not in taken:
        return "maze"
    if asking and is_unset:
        has_rows = any(isinstance(node, ast.For | ast.comprehension) for node in ast.walk(asking))
        return "maze" if has_rows else "1"
    return None


def _is_pair(value: object) -> bool:
    return isinstance(value, tuple | list) and [type(part) for part in value] == [int, int]


def _holds_pairs(value: object) -> bool:
    return isinstance(value, list | set) and all(map(_is_pair, value))


def _is_varied(rows: Any) -> bool:
    """A table of distances or parents starts with one value everywhere."""
    return len({repr(cell) for row in rows for cell in row}) > 1


def call_with(target: Target, filling: Filling, ends: Ends) -> Call:
    def texts_at(home: Home) -> dict[str, str]:
        return {slot.name: text for slot, text in filling.items() if slot.home == home}

    of_class, own = target.parameters
    owner, _, function = target.name.rpartition(".")
    callee, maker = target.name, ""
    if target.owner:
        callee = f"finder.{function}"
        maker = with_attributes(owner + listed(of_class, texts_at("class")), texts_at("attribute"))
    expression = callee + listed(own, texts_at("function"))
    takers = " ".join(f"{slot.name} {text}" for slot, text in filling.items() if "maze" in text)
    shared = tuple(texts_at("global").items())
    return Call(target.name, expression, maker, shared, ends, bool(WALLS_NAME.search(takers)))


def listed(parameters: list[Parameter], texts: Mapping[str, str]) -> str:
    """Arguments in brackets. After one that is left out, they go by name."""
    words, is_by_name = [], False
    for each in parameters:
        is_by_name |= each.name not in texts or each.kind is Parameter.KEYWORD_ONLY
        if each.name in texts:
            words.append(f"{each.name}={texts[each.name]}" if is_by_name else texts[each.name])
    return f"({', '.join(words)})"


def with_attributes(made: str, texts: Mapping[str, str]) -> str:
    settings = ", ".join(f"{name}={text}" for name, text in texts.items())
    return f"having({made}, {settings})" if texts else made
