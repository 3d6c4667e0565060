"""Finding the solver in a file, and how to call it or a function."""

from __future__ import annotations

import ast
import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from vgdcore.errors import OptionError
from vgdcore.grading.calling import demands
from vgdcore.grading.calling.adapter import CallingError, is_an_adapter, uncallable
from vgdcore.grading.calling.blame import ignores_its_arguments, takes_our_grid, way_to_blame
from vgdcore.grading.calling.convention import AS_DOCUMENTED, GIVEN, Call, Convention, MazeShape
from vgdcore.grading.calling.demo import Demo
from vgdcore.grading.calling.enlarging import with_enlargement
from vgdcore.grading.calling.limits import Limiter, crash, guarded, limited
from vgdcore.grading.calling.overrides import Overrides
from vgdcore.grading.calling.parameters import calls_of, plain_call
from vgdcore.grading.calling.pathfinder import Namespace, Pathfinder
from vgdcore.grading.calling.script import parsed
from vgdcore.grading.calling.slots import Slot, global_filling, globals_behind, parameter_slots
from vgdcore.grading.calling.symbols import symbols_of
from vgdcore.grading.calling.targets import (
    USUAL_NAME,
    Target,
    others_than,
    target_named,
    targets_in,
)
from vgdcore.grading.calling.top_level import TopLevel
from vgdcore.grading.calling.trying import WayFinder

_MOST_TARGETS, _MOST_DEMO_SHAPES = 4, 2
# A first call may have to import something.
SECONDS_FOR_A_PROBE = 2.5


def pathfinder_in(
    text: str,
    name: str,
    overrides: Overrides | None = None,
    *,
    costs: bool = False,
    limiter: Limiter = limited,
    seconds: float = SECONDS_FOR_A_PROBE,
    known: Convention | None = None,
) -> Pathfinder:
    """The solver in the text of a .py or .ipynb file. It raises CallingError if we can't tell.

    With `costs`, a convention that can carry them is preferred. A `known` one is taken as it is.
    """
    overrides = overrides or Overrides()
    overrides.check()
    script = parsed(text, name)
    top_level = TopLevel(script, overrides.function or USUAL_NAME, limiter)
    namespace = Namespace(top_level.names, limiter, top_level)
    if known and (not script.errors or known != AS_DOCUMENTED):
        return Pathfinder(namespace, known)
    try:
        targets = _targets(name, top_level.names, overrides)
        if not targets:
            raise uncallable(name, None, [], top_level.failures)
        return _found(namespace, targets, overrides, costs, seconds)
    except CallingError:
        if not script.errors:
            raise
    return Pathfinder(namespace, AS_DOCUMENTED, breakdown=crash(script.errors[0]))


def pathfinder_of(
    solver: Callable[..., Any],
    overrides: Overrides,
    values: Mapping[str, object],
    *,
    costs: bool = False,
    limiter: Limiter = limited,
    seconds: float = SECONDS_FOR_A_PROBE,
) -> Pathfinder:
    """The same for a function, a method or a class. `values` are for the overrides to name."""
    overrides.check()
    module = sys.modules.get(getattr(solver, "__module__", ""))
    names = getattr(inspect.unwrap(solver), "__globals__", None) or vars(module or sys)
    namespace = Namespace(names, limiter)
    name = getattr(solver, "__name__", "")
    name = name if name.isidentifier() else USUAL_NAME
    namespace.added = {**values, name: solver}
    targets = [Target(name, solver)]
    owner = getattr(solver, "__qualname__", "").rpartition(".")[0]
    if inspect.isclass(solver):
        targets = targets_in({name: solver, "__name__": solver.__module__})
    elif inspect.isfunction(solver) and inspect.isclass(names.get(owner)):
        targets = [target_named(f"{owner}.{name}", names) or targets[0]]
    if not targets:
        raise uncallable(name, None, [], [])
    return _found(namespace, targets, overrides, costs, seconds)


def _targets(file: str, names: Mapping[str, Any], overrides: Overrides) -> list[Target]:
    if call := overrides.call:
        words = [node.id for node in ast.walk(ast.parse(call)) if isinstance(node, ast.Name)]
        name = next((word for word in words if callable(names.get(word))), call)
        return [Target(name, names.get(name, print))]
    if not overrides.function:
        return targets_in(names)
    if named := target_named(overrides.function, names):
        return [named]
    values = {"file": file, "name": overrides.function}
    if found := ", ".join(target.name for target in targets_in(names)):
        raise CallingError(
            "{file} has no function “{name}”. These could be its search: {found}.",
            found=found,
            **values,
        )
    raise CallingError("{file} has no function “{name}”.", **values)


def _found(
    namespace: Namespace, targets: Sequence[Target], given: Overrides, costs: bool, seconds: float
) -> Pathfinder:
    seconds, top_level = min(seconds, SECONDS_FOR_A_PROBE), namespace.top_level
    finder = trusting = WayFinder(namespace, given, seconds)
    if namespace.limiter is guarded:
        # A wrong way of calling it could loop, so those have a limit even where grading has none.
        finder = WayFinder(namespace.limited_by(limited), given, seconds)
    first_tried, blamed = [], None
    for target in targets[:_MOST_TARGETS]:
        plain = _with_our_grid(target, given)
        way = plain if plain and takes_our_grid(plain, trusting, namespace.names) else None
        if not (way or (plain and ignores_its_arguments(target))):
            way = _own_way(target, namespace, finder, given, costs)
        if way:
            way = with_enlargement(way, finder.namespace)
            return Pathfinder(namespace, way, others_than(target, targets))
        if target is targets[0]:
            first_tried = list(finder.tried)
            blamed = way_to_blame(target, plain, finder, top_level)
        if blamed and target.name == USUAL_NAME:
            break
    if blamed:
        return Pathfinder(namespace, blamed)
    failures = top_level.failures if top_level else []
    raise uncallable(namespace.names.get("__file__", ""), targets[0], first_tried, failures)


def _with_our_grid(target: Target, overrides: Overrides) -> Convention | None:
    """The convention that our docs show, unless the user or the signature rules it out."""
    # Flags from the attempt that printed an adapter are about the code behind it.
    if is_an_adapter(target) and not overrides.call:
        return Convention(plain_call(target))
    if overrides._replace(function=None, container=None) != Overrides():
        return None
    try:
        inspect.signature(target.function).bind(*range(4 if target.owner else 3))
    except TypeError:
        return None
    except ValueError:
        pass
    return Convention(plain_call(target)) if overrides.container in (None, "grid") else None


def _own_way(
    target: Target, namespace: Namespace, finder: WayFinder, given: Overrides, costs: bool
) -> Convention | None:
    top_level = namespace.top_level
    demo = Demo([each.node for each in top_level.statements] if top_level else [])
    symbols = symbols_of(target, namespace.names, demo.cell_values)
    numbers = demo.numbers | {int(each) for each in symbols.texts if each.isdecimal()}
    side = 3 + max(each for each in (*numbers, 5) if each <= demands.LONGEST_FIXED_SIDE)
    shapes: list[MazeShape] = ["any", *demo.shapes[:_MOST_DEMO_SHAPES], (side, side)]
    calls = _calls(target, namespace, demo, given)
    way = finder.search(calls, symbols, [given.sides] if given.shape else shapes)
    if way is None:
        return None
    way = way if given.wall or given.free else demands.with_plainest_values(way, finder, symbols)
    way = way if given.free else demands.with_best_floor(way, finder, costs)
    way = way if given.call else demands.with_sides_in_order(way, finder)
    if given.shape:
        return way._replace(is_walled=way.is_walled or given.shape == "walled")
    way = demands.with_shape(way, finder, target, side)
    return demands.with_border(way, finder, demo)


def _calls(target: Target, namespace: Namespace, demo: Demo, overrides: Overrides) -> list[Call]:
    if overrides.call:
        call = Call(target.name, overrides.call)
        if call.uses("start") or call.uses("goal"):
            return [call]
        return [call._replace(ends="marks"), call._replace(ends="corners")]
    slots = {name: Slot(name, "global") for name in globals_behind(target, namespace.top_level)}
    slots |= {slot.name: slot for slot in parameter_slots(target, demo)}
    unknown = [name for name, _ in overrides.arguments if name not in slots]
    if unknown and overrides.function:
        raise OptionError(
            "{function} has no argument “{name}”.", function=target.name, name=unknown[0]
        )
    if unknown:
        return []
    given = {slots[name]: _named_or_text(text, namespace) for name, text in overrides.arguments}
    shared = global_filling(target, namespace.names, namespace.top_level)
    return calls_of(target, namespace.names, demo, shared, given)


def _named_or_text(text: str, namespace: Namespace) -> str:
    """An argument as Python. A word that names nothing is meant as text."""
    with suppress(NameError, SyntaxError):
        with suppress(TypeError, LookupError, AttributeError):
            namespace.value(text, dict.fromkeys(GIVEN, 1))
        return text
    return repr(text)
