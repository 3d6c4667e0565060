"""If we can't tell how to call a solver: what was tried, and an adapter to fill in."""

from __future__ import annotations

import linecache
from collections.abc import Sequence
from typing import Any

from vgdcore.errors import OptionError
from vgdcore.formats.characters import excerpt
from vgdcore.grading.calling.bytecode import is_own_function
from vgdcore.grading.calling.convention import Convention
from vgdcore.grading.calling.description import given_as
from vgdcore.grading.calling.naming_habits import role_of
from vgdcore.grading.calling.responses import Breakdown, missing_modules
from vgdcore.grading.calling.targets import USUAL_NAME, Target
from vgdcore.messages import Message

_MOST_WAYS_SHOWN = 4
_BY_ROLE = {
    "maze": "maze",
    "start": "start",
    "goal": "goal",
    "rows": "grid.height",
    "columns": "grid.width",
}
_ADAPTER = """\
def {name}(grid, start, goal):
    # If yours takes no diagonal steps, grade this with the diagonal rule "never".
    maze = grid.rows()  # maze[row][column] is 1 for a wall, and 0 if it is free
    start, goal = start[::-1], goal[::-1]  # from (x, y) to (row, column)
    path = {call}  # call your code here
    return [(column, row) for row, column in path or []]"""


class CallingError(OptionError):
    """We could not tell how to call a solver, which is no failure of the solver's.

    `tried` says what was tried, and `adapter` is Python for its author to fill in. `missing` are
    the modules that it imports in vain.
    """

    tried: tuple[Message, ...] = ()
    adapter: str = ""
    missing: tuple[str, ...] = ()

    def __str__(self) -> str:
        return "\n".join([self.message, *self.tried, *(["", self.adapter] if self.adapter else [])])


def uncallable(
    file: str,
    target: Target | None,
    tried: Sequence[tuple[Convention, Any]],
    failures: Sequence[Breakdown],
) -> CallingError:
    """`tried` has ways to call `target` and their outcomes. `failures` are those of loading."""
    if target is None:
        error = CallingError("No function in {file} looks like a pathfinder.", file=file)
    else:
        error = CallingError("We could not tell how to call {name}.", name=target.name)
    lines = [_left_out(failure) for failure in failures[:_MOST_WAYS_SHOWN]]
    outcomes: dict[str, Convention] = {}
    for way, outcome in tried:
        outcomes.setdefault(_said_of(outcome), way)
    for seen, way in list(outcomes.items())[:_MOST_WAYS_SHOWN]:
        values = {"call": way.call.written, "given": given_as(way), "seen": seen}
        lines.append(Message("Tried {call} with {given}. {seen}", **values))
    if target and not tried:
        lines.append(Message("None of its arguments seems to take a maze."))
    name = "adapter" if target and target.name == USUAL_NAME else USUAL_NAME
    lines.append(Message("Add this to your code, fill it in, and grade {name}:", name=name))
    error.tried, error.adapter = tuple(lines), _ADAPTER.format(name=name, call=_call_of(target))
    error.missing = missing_modules(failures)
    return error


def is_an_adapter(target: Target) -> bool:
    """Whether it begins as the one that we print does."""
    if target.owner or [each.name for each in target.parameters[1]] != ["grid", "start", "goal"]:
        return False
    if target.name not in (USUAL_NAME, "adapter") or not is_own_function(target.function):
        return False
    lines = linecache.getlines(target.function.__code__.co_filename)
    return any("maze = grid.rows()" in line for line in lines)


def _left_out(failure: Breakdown) -> Message:
    if failure.line is None:
        return failure.summary
    file, number, _ = failure.line
    return Message("{file}, line {number}: {seen}", file=file, number=number, seen=failure.summary)


def _said_of(outcome: Any) -> Message:
    if isinstance(outcome, Breakdown):
        return outcome.summary
    shown = excerpt(repr(outcome["result"]), 60)
    return Message("It returned {value}, where there is a path.", value=shown)


def _given_for(parameter: str) -> str:
    """What the adapter has for it, or else its own name, for its author to replace."""
    return _BY_ROLE.get(role_of(parameter), parameter)


def _call_of(target: Target | None) -> str:
    if target is None:
        return "your_search(maze, start, goal)"
    of_class, own = (
        ", ".join(_given_for(each.name) for each in group if each.default is each.empty)
        for group in target.parameters
    )
    owner, _, method = target.name.rpartition(".")
    return f"{owner}({of_class}).{method}({own})" if target.owner else f"{target.name}({own})"
