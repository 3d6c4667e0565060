"""Finding the solver in a file, and how to call it or a function."""

from __future__ import annotations

import ast
import inspect
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from vgdcore.errors import OptionError
from vgdcore.grading.calling.adapter import CallingError, uncallable
from vgdcore.grading.calling.bytecode import functions_behind, instructions, loops
from vgdcore.grading.calling.convention import AS_DOCUMENTED, Call, Convention, Overrides
from vgdcore.grading.calling.limits import Allowance, Limiter, crash, guarded, limited
from vgdcore.grading.calling.naming_habits import HELPER_NAME, SEARCH_NAME
from vgdcore.grading.calling.parameters import calls_of, plain_call, shape_of
from vgdcore.grading.calling.pathfinder import Namespace, Pathfinder
from vgdcore.grading.calling.probes import crosses, probes_for
from vgdcore.grading.calling.responses import Breakdown, is_hang
from vgdcore.grading.calling.script import parsed
from vgdcore.grading.calling.symbols import symbols_of
from vgdcore.grading.calling.targets import USUAL_NAME, Target, target_named, targets_in
from vgdcore.grading.calling.top_level import TopLevel
from vgdcore.grading.calling.ways import WayFinder

_MOST_TARGETS = 5
_TO_LOAD, _FOR_A_PROBE = Allowance(4, 4), Allowance(2.5, 2.5)
_OF_OUR_GRID = {"neighbours", "is_free", "cost_rows", "vgdcore", "vgd"}
# No way of calling a function leads to these.
_REFUSALS = ("ValueError", "Exception", "RuntimeError", "AssertionError", "SystemExit")
_OWN_ERRORS = ("UnboundLocalError", "ZeroDivisionError", "NotImplementedError", "NameError")


def pathfinder_in(
    text: str,
    name: str,
    overrides: Overrides | None = None,
    *,
    costs: bool = False,
    limiter: Limiter = limited,
    known: Convention | None = None,
) -> Pathfinder:
    """The solver in the text of a .py or .ipynb file. It raises CallingError if we can't tell.

    With `costs`, a convention that can carry them is preferred. A `known` one is taken as it is.
    """
    overrides = overrides or Overrides()
    overrides.check()
    script = parsed(text, name)
    top_level = TopLevel(script, overrides.function or USUAL_NAME, limiter, _TO_LOAD)
    namespace = Namespace(top_level.names, limiter, top_level)
    if known and (not script.errors or known != AS_DOCUMENTED):
        return Pathfinder(namespace, known)
    if overrides.call:
        return _found(namespace, [_target_of_call(overrides.call, namespace)], overrides, costs)
    targets = targets_in(top_level.names)
    if overrides.function:
        named = target_named(overrides.function, top_level.names)
        targets = [named] if named else []
    try:
        if targets:
            return _found(namespace, targets, overrides, costs)
        if overrides.function:
            raise CallingError(
                "{file} has no function “{name}”. Name it, as in {file}:FUNCTION.",
                file=name,
                name=overrides.function,
            )
        raise uncallable(name, None, [], top_level.failures)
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
    return _found(namespace, targets, overrides, costs)


def _found(
    namespace: Namespace, targets: Sequence[Target], overrides: Overrides, costs: bool
) -> Pathfinder:
    # A wrong way of calling it could loop, so those have a limit even where grading has none.
    limiter = limited if namespace.limiter is guarded else namespace.limiter
    finder = WayFinder(namespace.limited_by(limiter), overrides, _FOR_A_PROBE, costs)
    names, top_level = namespace.names, namespace.top_level
    demo = top_level.nodes if top_level else []
    first_tried = []
    blamed = None
    for target in targets[:_MOST_TARGETS]:
        plain = _with_our_grid(target, overrides)
        gates = probes_for(plain).gates if plain else []
        trusting = (
            WayFinder(namespace, overrides, _FOR_A_PROBE, costs)
            if limiter is not namespace.limiter
            else finder
        )
        if plain and any(crosses(trusting.respond(plain, gate), gate) for gate in gates):
            return Pathfinder(namespace, plain, _others(target, targets))
        begin = len(finder.tried)
        calls = _calls(target, namespace, demo, overrides)
        if way := finder.search(calls, symbols_of(target, names), _shapes_in(demo, names)):
            return Pathfinder(namespace, way, _others(target, targets))
        if target is targets[0]:
            first_tried = finder.tried[begin:]
            blamed = _blamed(target, plain, finder, first_tried, namespace)
            if blamed and target.name == USUAL_NAME:
                break
    if blamed:
        return Pathfinder(namespace, blamed)
    failures = top_level.failures if top_level else []
    raise uncallable(names.get("__file__", ""), targets[0], first_tried, failures)


def _with_our_grid(target: Target, overrides: Overrides) -> Convention | None:
    """The convention that our docs show, unless the user or the signature rules it out."""
    if overrides._replace(function=None, container=None) != Overrides():
        return None
    try:
        inspect.signature(target.function).bind(*range(4 if target.owner else 3))
    except TypeError:
        return None
    except ValueError:
        pass
    return Convention(plain_call(target)) if overrides.container in (None, "grid") else None


def _calls(
    target: Target, namespace: Namespace, demo: Sequence[ast.stmt], overrides: Overrides
) -> list[Call]:
    if overrides.call:
        call = Call(target.name, overrides.call)
        if call.uses("start") or call.uses("goal"):
            return [call]
        return [call._replace(ends="marks"), call._replace(ends="corners")]
    known = {each.name for group in target.parameters for each in group}
    unknown = [name for name, _ in overrides.arguments if name not in known]
    if unknown and overrides.function:
        raise OptionError(
            "{function} has no argument “{name}”.", function=target.name, name=unknown[0]
        )
    if unknown:
        return []
    given = {name: _named_or_text(text, namespace) for name, text in overrides.arguments}
    return calls_of(target, namespace.names, demo, given)


def _named_or_text(text: str, namespace: Namespace) -> str:
    """An argument as Python. A word that names nothing is meant as text."""
    with suppress(Exception):
        namespace.value(text, dict.fromkeys(("maze", "start", "goal", "rows", "columns"), 1))
        return text
    return repr(text)


def _target_of_call(call: str, namespace: Namespace) -> Target:
    words = [node.id for node in ast.walk(ast.parse(call)) if isinstance(node, ast.Name)]
    name = next((word for word in words if callable(namespace.names.get(word))), call)
    return Target(name, namespace.names.get(name, print))


def _shapes_in(demo: Sequence[ast.stmt], names: dict[str, Any]) -> list[tuple[int, int]]:
    """The sizes of the mazes that are written in the script."""
    values = list(names.values()) if not demo else []
    for node in (each for statement in demo for each in ast.walk(statement)):
        if isinstance(node, ast.List) and len(node.elts) > 3:
            with suppress(ValueError, TypeError):
                values.append(ast.literal_eval(node))
    return list(dict.fromkeys(filter(None, map(shape_of, values))))[:2]


def _blamed(
    target: Target,
    plain: Convention | None,
    finder: WayFinder,
    tried: Sequence[tuple[Convention, Any]],
    namespace: Namespace,
) -> Convention | None:
    """A way to grade a solver that passed no probe, if that is plainly its own doing."""
    functions = functions_behind(target.function, target.owner)
    words = {
        step.argval
        for each in functions
        for step in instructions(each.__code__)
        if isinstance(step.argval, str)
    }
    is_meant = SEARCH_NAME.search(target.name) and not HELPER_NAME.search(target.name)
    is_meant = is_meant or namespace.top_level is None or {"start", "goal"} <= target.roles
    is_stub = not any(loops(each.__code__) for each in functions)
    if plain and is_meant:
        response = finder.respond(plain, probes_for(plain).gates[0])
        error = response.error if isinstance(response, Breakdown) else ""
        if not error or (
            "'Grid'" not in error
            and (
                words & _OF_OUR_GRID
                or (is_stub and error.startswith(_REFUSALS))
                or _is_own(error, namespace)
            )
        ):
            return plain
    if not tried or not is_meant:
        return None
    for way, outcome in tried:
        is_none = not isinstance(outcome, Breakdown) and repr(outcome["result"]) in (
            "None",
            "[]",
            "-1",
        )
        if is_hang(outcome) or (is_stub and is_none):
            return way
    way, outcome = tried[0]
    return way if isinstance(outcome, Breakdown) and _is_own(outcome.error, namespace) else None


def _is_own(error: str, namespace: Namespace) -> bool:
    """Whether an error can't be from how we called it, or from what we left out of its script."""
    top_level = namespace.top_level
    if top_level and (missing := re.match(r"NameError: name '(\w+)'", error)):
        return not top_level.failures and not top_level.binds(missing[1])
    return error.startswith(_OWN_ERRORS)


def _others(chosen: Target, targets: Sequence[Target]) -> tuple[str, ...]:
    """The other searches in the file, which neither call this one nor are called by it."""
    parts = functions_behind(chosen.function)
    return tuple(
        target.name
        for target in targets
        if {"start", "goal"} <= target.roles
        and SEARCH_NAME.search(last := target.name.rpartition(".")[2])
        and not HELPER_NAME.search(last)
        and target is not chosen
        and not any(last in each.__code__.co_names for each in parts)
        and chosen.function not in functions_behind(target.function)
    )
