"""The ways to give a maze to one call: its container, its axes, and its cells' values."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from itertools import islice
from typing import NamedTuple

from vgdcore.grading.calling.convention import AXES, Call, Convention
from vgdcore.grading.calling.overrides import Overrides
from vgdcore.grading.calling.symbols import CellValues, are_alike, is_text

_MARKS_FOR_EACH_PAIR = 4
_WITHOUT_VALUES = ("walls", "grid")


class MazeForm(NamedTuple):
    """If a call can't take a maze of this form, no choice of values will help."""

    call: Call
    container: str
    has_text: bool

    def ways(self, symbols: CellValues, given: Overrides, most_pairs: int) -> Iterator[Convention]:
        """The likeliest first, from so many pairs of values for a wall and a free cell."""
        call, container, has_text = self
        likely = _pairs(symbols, given)[:most_pairs]
        pairs = [(wall, free) for wall, free in likely if is_text(wall) == has_text]
        if container == "lists" and not (has_text or given.wall or given.free):
            pairs = [*symbols.mixed_pairs, *pairs]
        if container in _WITHOUT_VALUES or call.uses_nodes:
            pairs = [] if has_text else [("1", "0")]
        has_axes = call.uses("start") or call.uses("goal")
        each_axes = [given.axes] if given.axes else AXES if has_axes else AXES[:1]
        each_marks = _marks(call, symbols, given)
        ways = (
            Convention(call, container, axes, wall, free, marks, is_walled=is_walled)
            for wall, free in pairs
            for marks in each_marks
            if not marks or (are_alike(wall, *marks) and not {wall, free} & {*marks})
            for axes in (["x-y"] if container == "grid" else each_axes)
            for is_walled in _borders(call, container)
        )
        return islice(ways, most_pairs * len(AXES) * _MARKS_FOR_EACH_PAIR)


def forms_of(calls: Sequence[Call], symbols: CellValues, given: Overrides) -> list[MazeForm]:
    """Each call with each container, and with text or numbers in it, the likeliest first."""
    either = list(dict.fromkeys(is_text(wall) for wall, _ in _pairs(symbols, given)))
    holds_text = {
        "lists": either,
        "numpy": either,
        "dict": either,
        "strings": [True],
        "text": [True],
    }
    forms = [
        MazeForm(call, container, has_text)
        for call in calls
        for container in ([given.container] if given.container else _containers(call))
        for has_text in holds_text.get(container, [False])
    ]
    # Our Grid may happen to stand in for a class of its own.
    return sorted(forms, key=lambda form: form.container == "grid")


def _pairs(symbols: CellValues, given: Overrides) -> list[tuple[str, str]]:
    pairs = [(given.wall or wall, given.free or free) for wall, free in symbols.walls_and_floors]
    different = [(wall, free) for wall, free in dict.fromkeys(pairs) if wall != free]
    return sorted(different, key=lambda pair: not are_alike(*pair))


def _containers(call: Call) -> list[str]:
    if call.rebuilt:
        return ["lists"]
    if call.uses("saved"):
        return ["text"]
    if call.uses("free_test") or call.uses("wall_test"):
        return ["dict"]
    takes_walls = call.ends != "marks" and (call.uses("rows") or call.ends == "pairs")
    walls = ["walls"] if takes_walls else []
    last = "text" if call.ends in ("marks", "corners") else "grid"
    numpy = ["numpy"] if _has_numpy() else []
    first = walls if call.asks_for_walls else []
    return list(dict.fromkeys([*first, "lists", *numpy, "strings", last, *walls, "dict"]))


def _borders(call: Call, container: str) -> list[bool]:
    """Whether to put a wall all round. A set of walls without a size has no other edge."""
    if container == "walls" and not call.uses("rows"):
        return [True]
    return [False, True] if call.ends == "corners" else [False]


@cache
def _has_numpy() -> bool:
    return find_spec("numpy") is not None


def _marks(call: Call, symbols: CellValues, given: Overrides) -> list[tuple[str, ...]]:
    """Pairs of values for the start's cell and the goal's. "free" is no mark."""
    if given.marks or call.ends not in ("marks", "corners"):
        return [given.marks]
    goal_only: list[tuple[str, ...]] = [("free", goal) for goal in symbols.odd_ones]
    if call.ends == "corners":
        return [(), *goal_only[:1]]
    return [*goal_only, *symbols.marks] if call.uses("start") else [*symbols.marks]
