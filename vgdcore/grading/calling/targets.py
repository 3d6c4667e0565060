"""The functions and methods that might be the solver, the likeliest first."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterator, Mapping, Sequence
from inspect import Parameter
from typing import Any, NamedTuple

from vgdcore.grading.calling.bytecode import functions_behind, is_own_function, loops
from vgdcore.grading.calling.naming_habits import (
    EXACT_NAME,
    HELPER_NAME,
    INEXACT_NAME,
    SEARCH_NAME,
    is_search_name,
    role_of,
)

USUAL_NAME = "solve"

_SET_UP_NAME = re.compile(r"(?i)init|set_?up|prepare")


class Target(NamedTuple):
    """`name` is "function" or "Class.method". A method needs an object of its `owner`."""

    name: str
    function: Any
    owner: type | None = None

    @property
    def parameters(self) -> tuple[list[Parameter], list[Parameter]]:
        """Those of its class, and its own."""
        if self.owner is None:
            return [], parameters_of(self.function)
        return parameters_of(self.owner), parameters_of(self.function)[1:]

    @property
    def roles(self) -> set[str]:
        return {role_of(each.name) for group in self.parameters for each in group}


def targets_in(names: Mapping[str, Any]) -> list[Target]:
    """Those that could search, as they or what they call has a loop, and anything named `solve`."""
    every = list(_every_target(names))

    def likelihood(target: Target) -> int:
        last = target.name.rpartition(".")[2]
        signs = (
            (12, target.name == USUAL_NAME),
            (3, SEARCH_NAME.search(last)),
            (2, any(loops(each.__code__) for each in functions_behind(target.function))),
            (2, EXACT_NAME.search(target.name)),
            (1, re.search("(?i)a_?star", target.name)),
            (-3, INEXACT_NAME.search(target.name)),
            (-7, HELPER_NAME.search(last)),
            (2, {"start", "goal"} <= target.roles),
            (1, "maze" in target.roles),
            # A method that must be handed the maze which its object has is a step of another.
            (-3, all(_takes_a_maze(group) for group in target.parameters)),
        )
        return sum(points for points, is_seen in signs if is_seen)

    def could_search(target: Target) -> bool:
        functions = functions_behind(target.function, target.owner)
        return likelihood(target) > 3 or any(loops(each.__code__) for each in functions)

    likely = sorted(filter(could_search, every), key=likelihood, reverse=True)
    return [*likely[:1], *(target for target in likely[1:] if likelihood(target) > 0)]


def others_than(chosen: Target, targets: Sequence[Target]) -> tuple[str, ...]:
    """The other searches in the file, which neither call this one nor are called by it."""
    called = {name for each in functions_behind(chosen.function) for name in each.__code__.co_names}
    return tuple(
        target.name
        for target in targets
        if {"start", "goal"} <= target.roles
        and is_search_name(last := target.name.rpartition(".")[2])
        and last not in called
        and chosen.function not in functions_behind(target.function)
    )


def set_up_methods(target: Target) -> list[str]:
    """The methods of its class that take nothing, and may have to be called before it."""
    owner = target.name.rpartition(".")[0]
    return [
        f"{owner}.{name}"
        for name, member in (vars(target.owner) if target.owner else {}).items()
        if _SET_UP_NAME.match(name) and is_own_function(member) and len(parameters_of(member)) == 1
    ]


def target_named(name: str, names: Mapping[str, Any]) -> Target | None:
    """A function, a `Class.method`, a method by its own name, or a class's likeliest method."""
    if callable(thing := names.get(name)) and not inspect.isclass(thing):
        return Target(name, thing)
    every = [*targets_in(names), *_every_target(names)]
    return next((each for each in every if name in (each.name, *each.name.split("."))), None)


def parameters_of(function: Any) -> list[Parameter]:
    try:
        return list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return [Parameter("arguments", Parameter.VAR_POSITIONAL)]


def named_parameters(function: Any) -> list[Parameter]:
    """Those but for *args and **kwargs."""
    starred = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    return [each for each in parameters_of(function) if each.kind not in starred]


def own_classes(names: Mapping[str, Any]) -> dict[str, type]:
    """The classes that the script defines or takes from a file beside it."""
    module = names.get("__name__")
    return {
        name: thing
        for name, thing in names.items()
        if inspect.isclass(thing)
        and (thing.__module__ == module or any(map(is_own_function, vars(thing).values())))
    }


def _takes_a_maze(parameters: list[Parameter]) -> bool:
    return any(role_of(each.name) == "maze" and each.default is each.empty for each in parameters)


def _every_target(names: Mapping[str, Any]) -> Iterator[Target]:
    for name, thing in list(names.items()):
        is_function = callable(thing) and not inspect.isclass(thing)
        if is_function and (name == USUAL_NAME or functions_behind(thing)):
            yield Target(name, thing)
    for name, owner in own_classes(names).items():
        for method in dir(owner):
            member = inspect.getattr_static(owner, method, None)
            if isinstance(member, staticmethod | classmethod):
                yield Target(f"{name}.{method}", getattr(owner, method))
            elif is_own_function(member) and (method == "__call__" or not method.startswith("__")):
                yield Target(f"{name}.{method}", member, owner)
