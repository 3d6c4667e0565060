"""A solver that passes no probe is graded only if that is plainly its own doing, as with a stub."""

from __future__ import annotations

import re
from collections.abc import Sequence

from vgdcore.grading.calling.bytecode import functions_behind, instructions, loops
from vgdcore.grading.calling.convention import Convention
from vgdcore.grading.calling.naming_habits import is_search_name
from vgdcore.grading.calling.probes import probes_for
from vgdcore.grading.calling.responses import Breakdown, Response, is_hang
from vgdcore.grading.calling.targets import USUAL_NAME, Target
from vgdcore.grading.calling.top_level import TopLevel
from vgdcore.grading.calling.trying import Outcome, WayFinder

_OF_OUR_GRID = {"neighbours", "is_free", "cost_rows", "vgdcore", "vgd"}
_REFUSALS = ("ValueError", "Exception", "RuntimeError", "AssertionError", "SystemExit")
# No way of calling a function leads to these.
_OWN_ERRORS = ("UnboundLocalError", "ZeroDivisionError", "NotImplementedError", "NameError")
# Both walls, with both orders of axes.
_LIKELY_WAYS = 4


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
    words = {
        step.argval
        for each in functions_behind(target.function, target.owner)
        for step in instructions(each.__code__)
        if isinstance(step.argval, str)
    }
    error = response.error if isinstance(response, Breakdown) else ""
    if "'Grid'" in error:
        return False
    if not error:
        return bool(words & _OF_OUR_GRID) or _is_stub(target) or target.name == USUAL_NAME
    is_refusal = _is_stub(target) and error.startswith(_REFUSALS)
    return bool(words & _OF_OUR_GRID) or is_refusal or _is_own(error, top_level)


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
        is_its_doing = way.call.ends != "marks" and _is_own(outcome.error, top_level)
    return way if is_its_doing else None


def _is_stub(target: Target) -> bool:
    return not any(loops(each.__code__) for each in functions_behind(target.function, target.owner))


def _is_own(error: str, top_level: TopLevel | None) -> bool:
    """Whether an error can't be from how we called it, or from what we left out of its script."""
    if top_level and (missing := re.match(r"NameError: name '(\w+)'", error)):
        return not top_level.failures and not top_level.binds(missing[1])
    return error.startswith(_OWN_ERRORS)
