"""The calls that a function's parameters, and the globals that it reads, would allow."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from inspect import Parameter
from itertools import combinations, islice, product
from typing import Any, NamedTuple

from vgdcore.grading.calling.argument_guesses import end_wrappers, maze_arguments, other_arguments
from vgdcore.grading.calling.convention import Call, Ends
from vgdcore.grading.calling.demo import Demo
from vgdcore.grading.calling.rebuilding import rebuilt_calls
from vgdcore.grading.calling.slots import (
    SIZES,
    Filling,
    Slot,
    attributes_used,
    call_with,
    lifted_limits,
    parameter_slots,
)
from vgdcore.grading.calling.targets import Target, set_up_methods

_MOST_CALLS, _MOST_LAYOUTS, _MOST_CHOICES = 60, 12, 6
# So many of the likeliest calls are tried before any with a set-up or a rebuilt maze.
FEW_CALLS = 2
_NUMBERS = ("start[0]", "start[1]", "goal[0]", "goal[1]")
_PAIRS, _START = ("start", "goal"), ("start",)
# By how many parameters take the ends, what they may be given.
_END_ARGUMENTS: dict[int, list[tuple[Sequence[str], Ends]]] = {
    0: [((), "marks"), ((), "corners")],
    1: [
        (_START, "pairs"),
        (_START, "marks"),
        (_START, "corners"),
        (["goal"], "corners"),
        (["goal"], "pairs"),
    ],
    2: [
        (_PAIRS, "pairs"),
        (_NUMBERS[:2], "marks"),
        (_NUMBERS[:2], "corners"),
        (_NUMBERS[:2], "numbers"),
        (_PAIRS, "marks"),
    ],
    4: [(_NUMBERS, "numbers")],
}


class _Layout(NamedTuple):
    """Which parameters take the maze and the ends. With no `maze`, it must come another way."""

    maze: Slot | None
    ends: Sequence[Slot]
    rest: list[Slot]

    def oddness(self, has_maze_elsewhere: bool) -> int:
        """How far it goes against the names."""
        if self.maze is None:
            oddness = 1 if has_maze_elsewhere else 9
        else:
            oddness = {"maze": 0, "free test": 0, "wall test": 0, "": 1}.get(self.maze.role, 3)
        oddness += sum(2 for slot in self.ends if slot.role not in ("start", "goal", ""))
        left_over = {"": 1, "maze": 3, "start": 3, "goal": 3}
        oddness += sum(left_over.get(slot.role, 0) for slot in self.rest)
        return oddness + {0: 1, 1: 2}.get(len(self.ends), 0)


def plain_call(target: Target) -> Call:
    """The call that our docs show, with the arguments in their order."""
    slots = [each for each in parameter_slots(target, Demo([])) if each.is_required]
    roles = [slot.role for slot in slots]
    if sorted(roles) != ["goal", "maze", "start"]:
        roles = ["maze", "start", "goal"]
    if len(slots) == len(roles):
        return call_with(target, dict(zip(slots, roles, strict=True)), "pairs")
    call = call_with(target, {}, "pairs")
    return call._replace(expression=call.expression.removesuffix("()") + "(maze, start, goal)")


def calls_of(
    target: Target, names: Mapping[str, Any], demo: Demo, shared: Filling, given: Filling
) -> list[Call]:
    """The calls to try, the likeliest first. `shared` has globals, and `given` is the user's."""
    given = lifted_limits(target) | given
    settled = {slot.name for slot in given}
    slots = [
        slot
        for slot in parameter_slots(target, demo)
        if slot.name not in settled and (slot.is_required or slot.role in ("maze", "start", "goal"))
    ]
    kept = attributes_used(target.owner)
    has_maze_elsewhere = "maze" in (*shared.values(), *kept.values())
    ranked = []
    for oddness, layout in _layouts(slots, has_maze_elsewhere):
        for rank, filling, ends in _fillings(layout, target, names):
            for more_odd, more in _besides(filling, shared, kept):
                call = call_with(target, {**more, **filling, **given}, ends)
                is_told = call.uses("start") and call.uses("goal") and not layout.ends
                call = call._replace(ends="pairs") if is_told else call
                ranked.append((oddness + rank + more_odd, call))
    ranked.sort(key=lambda each: each[0])
    calls = [call for _, call in ranked if call.uses("maze") and not _lacks_the_start(call)]
    if any(each.kind is Parameter.VAR_POSITIONAL for each in target.parameters[1]):
        calls.insert(0, plain_call(target))
    calls = list(dict.fromkeys(calls))[:_MOST_CALLS]
    first, rest = calls[:FEW_CALLS], calls[FEW_CALLS:]
    set_up = [
        call._replace(maker=f"after({call.maker}, {method})")
        for method in set_up_methods(target)
        for call in first
    ]
    return [*first, *set_up, *rebuilt_calls([*set_up[:1], *calls], target, names), *rest]


def _lacks_the_start(call: Call) -> bool:
    return call.ends == "pairs" and call.uses("goal") and not call.uses("start")


def _layouts(slots: list[Slot], has_maze_elsewhere: bool) -> list[tuple[int, _Layout]]:
    """The least odd ones, each with its oddness."""
    layouts = (
        _Layout(maze, ends, [slot for slot in slots if slot != maze and slot not in ends])
        for maze in [*slots, None]
        for count in (2, 4, 0, 1)
        for ends in combinations([slot for slot in slots if slot != maze], count)
    )
    scored = [(layout.oddness(has_maze_elsewhere), layout) for layout in layouts]
    scored.sort(key=lambda each: each[0])
    return [each for each in scored[:_MOST_LAYOUTS] if each[0] <= scored[0][0] + 2]


def _fillings(
    layout: _Layout, target: Target, names: Mapping[str, Any]
) -> Iterator[tuple[float, Filling, Ends]]:
    """Each way to fill a layout, how far down the lists of choices it is, and the ends' form."""
    maze, end_slots, rest = layout
    if {"start", "goal"} <= {slot.role for slot in end_slots}:
        end_slots = sorted(end_slots, key=lambda slot: slot.role == "goal")
    others = product(*(other_arguments(slot, rest, target, names) for slot in rest))
    choices: list[list[Any]] = [
        maze_arguments(maze, target, names) if maze else [""],
        _END_ARGUMENTS[len(end_slots)],
        end_wrappers(target, names),
        list(islice(others, _MOST_CHOICES)),
    ]
    for chosen in product(*(enumerate(each[:_MOST_CHOICES]) for each in choices)):
        places, (maze_text, (texts, ends), wrapper, values) = zip(*chosen, strict=True)
        texts = [wrapper.format(text) if text in _PAIRS else text for text in texts]
        filling = dict(zip([*end_slots, *rest], [*texts, *values], strict=True))
        rank = sum(place**0.5 for place in places)
        yield rank, {**filling, maze: maze_text} if maze else filling, ends


def _besides(
    filling: Filling, shared: Filling, kept: Mapping[str, str]
) -> Iterator[tuple[int, Filling]]:
    """The globals and attributes to set as well, each time with how much odder that is."""
    yield 0, shared
    yield 1, {}
    passed = " ".join(filling.values())
    # An object that is given the maze measures it by itself.
    lacking = {
        Slot(name, "attribute"): role
        for name, role in kept.items()
        if role not in passed and not (role in SIZES and "maze" in passed)
    }
    if lacking:
        yield 1, shared | lacking
