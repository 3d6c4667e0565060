"""Whether a solver is written for our Grid, and whose fault it is if it passes no probe.

It is graded then only if that is plainly its own doing, as with a stub.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from vgdcore.grading.calling.bytecode import functions_behind, instructions, is_own_function, loops
from vgdcore.grading.calling.convention import Convention
from vgdcore.grading.calling.naming_habits import is_search_name
from vgdcore.grading.calling.probes import crosses, opened, probes_for
from vgdcore.grading.calling.responses import Breakdown, Response, is_hang
from vgdcore.grading.calling.targets import USUAL_NAME, Target, own_classes
from vgdcore.grading.calling.top_level import TopLevel
from vgdcore.grading.calling.trying import Outcome, WayFinder
from vgdcore.grid import Grid

_OF_OUR_GRID = {"neighbours", "is_free", "cost_rows", "vgdcore", "vgd"}
_REFUSALS = ("ValueError", "Exception", "RuntimeError", "AssertionError", "SystemExit")
# No way of calling a function leads to these.
_OWN_ERRORS = ("UnboundLocalError", "ZeroDivisionError", "NotImplementedError", "NameError")
# Both walls, with both orders of axes.
_LIKELY_WAYS = 4


def takes_our_grid(plain: Convention, finder: WayFinder, names: Mapping[str, Any]) -> bool:
    """Whether it keeps to our Grid's walls, or asks of a list what only a Grid has."""
    if any(hasattr(each, "neighbours") for each in own_classes(names).values()):
        return False
    gates, sealed, _ = probes_for(plain)
    if any(finder.score(plain, [gate]) for gate in gates):
        return not crosses(finder.respond(plain, sealed), opened(sealed))
    if plain.call.asks_for_walls:
        return False
    # A class of its own may have a `width` or `rows` too, but will differ in something else.
    if _error(finder.respond(plain, gates[0])).startswith(("AttributeError", "TypeError")):
        return False
    with_lists = _error(finder.respond(plain._replace(container="lists"), gates[0]))
    lacking = re.match(r"AttributeError: 'list' .* '(\w+)'", with_lists)
    return lacking is not None and hasattr(Grid, lacking[1])


def ignores_its_arguments(target: Target) -> bool:
    """Whether it is a stub that no way of calling could change."""
    if not is_own_function(target.function) or not _is_stub(target):
        return False
    names = (step.opname for step in instructions(target.function.__code__))
    return not any("FAST" in name or "DEREF" in name for name in names)


def way_to_blame(
    target: Target, plain: Convention | None, finder: WayFinder, top_level: TopLevel | None
) -> Convention | None:
    """The way to grade it by, if any. `plain` gives it our Grid, and `finder` has tried others."""
    if top_level and not is_search_name(target.name) and not {"start", "goal"} <= target.roles:
        return None
    if plain:
        response = finder.respond(plain, probes_for(plain).gates[0])
        if _fails_our_grid(target, response, top_level):
            return plain
    return _failed_way(target, finder.tried, top_level)


def _fails_our_grid(target: Target, response: Response, top_level: TopLevel | None) -> bool:
    """Whether it was written for our Grid, or for nothing yet, by its response to one."""
    functions = functions_behind(target.function, target.owner)
    uses_it = any(_OF_OUR_GRID.intersection(each.__code__.co_names) for each in functions)
    is_as_documented = top_level is None or target.name == USUAL_NAME
    if not (error := _error(response)):
        return uses_it or _is_stub(target) or target.name == USUAL_NAME
    if "'Grid'" in error:
        return False
    is_refusal = _is_stub(target) and error.startswith(_REFUSALS)
    return (uses_it and is_as_documented) or is_refusal or _is_own(response, top_level)


def _failed_way(
    target: Target, tried: Sequence[tuple[Convention, Outcome]], top_level: TopLevel | None
) -> Convention | None:
    """The likeliest way, if it ends in a stub's answer or an error of its own, or all hang."""
    if not tried:
        return None
    way, outcome = tried[0]
    if not isinstance(outcome, Breakdown):
        is_its_doing = _is_stub(target) and repr(outcome["result"]) in ("None", "[]", "-1")
    elif is_hang(outcome):
        is_its_doing = all(is_hang(each) for _, each in tried[:_LIKELY_WAYS])
    else:
        # A mark that isn't found leaves a variable unset.
        is_its_doing = way.call.ends != "marks" and _is_own(outcome, top_level)
    return way if is_its_doing else None


def _error(response: Response) -> str:
    return response.error if isinstance(response, Breakdown) else ""


def _is_stub(target: Target) -> bool:
    return not any(loops(each.__code__) for each in functions_behind(target.function, target.owner))


def _is_own(response: Response, top_level: TopLevel | None) -> bool:
    """Whether an error can't be from how we called it, or from what we left out of its script."""
    if not isinstance(response, Breakdown) or response.line is None:
        return False
    error = response.error
    if top_level and (missing := re.match(r"NameError: name '(\w+)'", error)):
        return not top_level.failures and not top_level.binds(missing[1])
    return error.startswith(_OWN_ERRORS)
