"""Reading what a solver returns, keeps or prints: where its answer could be, and what it says."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from enum import Enum
from functools import cache
from itertools import islice
from numbers import Real
from typing import Any

from vgdcore.errors import VgdError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.paths.cell import cell_of
from vgdcore.formats.paths.reader import cells_of
from vgdcore.grading.calling.aids import AIDS, stepped
from vgdcore.grading.calling.convention import AXES, Returned
from vgdcore.grading.calling.drawn_paths import drawings
from vgdcore.grading.calling.limits import OUR_CALL
from vgdcore.grading.calling.naming_habits import NAMED_PAIRS
from vgdcore.grading.calling.responses import (
    UNIT,
    Breakdown,
    GivenLength,
    Response,
    length_in,
    response_of,
    unreadable,
)
from vgdcore.grid import Cell
from vgdcore.messages import Message

_LONGEST_TUPLE, _MOST_LABELS, _MOST_SIGNS = 8, 12, 3
# No path is this long, so it stands for infinity.
_ENDLESS = 10**9 - 1
_LONGEST_IN_A_PROBE = 16


def possible_readings(outcome: Mapping[str, Any], place: str | None) -> Iterator[Returned]:
    """Each way to find an answer in a call's `outcome`, or in one `place` of it: paths first."""
    values = {}
    for each in [place] if place else _places(outcome):
        try:
            values[each] = _evaluated(each, outcome)
        except Exception:
            continue
    for where, value in values.items():
        if isinstance(value, str):
            yield Returned("moves", where)
        elif _is_row(value) and len(value):
            if isinstance(value[0], Enum):
                yield Returned("moves", where, "cell.name")
            elif isinstance(value[0], str):
                yield Returned("moves", where)
            for each in _pair_makers(value[0]):
                yield from (Returned("cells", where, each, axes) for axes in AXES)
            yield from (Returned("steps", where, "cell", axes) for axes in AXES)
    for where, value in values.items():
        if _is_number(value):
            for unit, extra in ((1, 0), (1, 1), (10, 0)):
                yield Returned("length", where, unit=unit, extra=extra)
    if not place:
        for where, value in {**values, "maze": outcome["maze"]}.items():
            for drawing, axes in drawings(where, value, outcome):
                yield Returned("cells", drawing, axes=axes)


def read_outcome(returned: Returned, outcome: Mapping[str, Any], start: Cell) -> Response:
    """What a call said. `outcome` has `result`, `finder`, `printed`, `start` and `goal`."""
    if returned.kind == "anything":
        is_no_move = isinstance(outcome["result"], str) and outcome["start"] == outcome["goal"]
        return response_of(outcome["result"] or [start] if is_no_move else outcome["result"], start)
    try:
        value = _evaluated(returned.place, outcome)
    except (TypeError, LookupError, AttributeError, ValueError):
        value = None
    if returned.kind == "length":
        says_none = repr(value) == returned.no_path and outcome["start"] != outcome["goal"]
        return None if says_none else _length(returned, value)
    if value is None or _is_number(value) or isinstance(value, bool):
        return [] if _is_number(value) and value == 0 else None
    try:
        path = _path(returned, value, start)
        return None if path and _is_its_no_path(returned, value, outcome) else path
    except (VgdError, TypeError, LookupError, AttributeError, ValueError):
        # Words in place of a path, or `None, None` where a path comes alone.
        if isinstance(value, str) or (
            _is_row(value) and not any(map(_is_row, filter(None, value)))
        ):
            return None
        shown = excerpt(repr(value), 60)
        return unreadable(Message("A path is a list of cells, not {value}.", value=shown))


def said_for_no_path(
    returned: Returned, outcome: Mapping[str, Any] | Breakdown, start: Cell
) -> str:
    """How it said that there is no path, as Python. It is "" if it did not say so."""
    if isinstance(outcome, Breakdown):
        return outcome.raising if outcome.is_deliberate else ""
    if returned.kind != "length" and read_outcome(returned, outcome, start):
        return ""
    try:
        value = _evaluated(returned.place, outcome)
    except Exception:
        value = outcome["result"]
    if _is_number(value) and 0 < value <= _LONGEST_IN_A_PROBE:
        return ""  # a length, and no sign
    return "" if " object at " in repr(value) else excerpt(repr(value), 40)


def _is_its_no_path(returned: Returned, value: Any, outcome: Mapping[str, Any]) -> bool:
    """Whether the user has said that such a path, as `[goal]`, means that there is none."""
    if returned.no_path in ("", "None", "[]") or outcome["start"] == outcome["goal"]:
        return False
    try:
        return repr(value) == repr(_evaluated(returned.no_path, outcome))
    except Exception:
        return repr(value) == returned.no_path


def _path(returned: Returned, value: Any, start: Cell) -> list[Cell]:
    items = value if returned.each == "cell" else list(map(_compiled_each(returned.each), value))
    if returned.kind == "moves":
        text = items if isinstance(items, str) else " ".join(items)
        if re.search(r"\d\D+\d", text) and not re.search("[A-Za-z]", text):
            raise ValueError(text)
        return cells_of(text, start) if text.strip() else []
    pairs = [cell_of(tuple(item)) for item in items]
    cells = [pair if returned.axes == "x-y" else pair[::-1] for pair in pairs if pair]
    if len(cells) < len(pairs):
        raise ValueError(items)
    if returned.kind == "steps" and cells:
        return stepped(start, cells)
    return cells


def _length(returned: Returned, value: Any) -> GivenLength | None:
    length = length_in(str(value)) if _is_number(value) and 0 <= value < _ENDLESS else None
    if length is None:
        return None
    low, high = (each // returned.unit - returned.extra * UNIT for each in length[1:])
    return GivenLength(length.text, low, high)


def _places(outcome: Mapping[str, Any]) -> Iterator[str]:
    inner = _parts_of("result", outcome["result"]) | _parts_of("finder", outcome["finder"])
    parts = {"result": outcome["result"], **inner}
    for place, value in inner.items():
        if isinstance(value, tuple | Mapping) and not all(map(_is_number, value)):
            parts |= _parts_of(place, value)
    for place, value in parts.items():
        yield place
        if isinstance(value, str):
            yield f"pairs_in(str({place}))"
        elif isinstance(value, Mapping):
            yield from (f"traced_back({place}, {end})" for end in ("goal", "start"))
            yield f"{place}[goal]"
        elif _is_row(value) and len(value):
            yield from (f"{place}[goal[0]][goal[1]]", f"{place}[goal[1]][goal[0]]")
            if len(value) == 2 and all(
                _is_row(part) and all(map(_is_number, part)) for part in value
            ):
                yield f"list(zip(*{place}))"
            if type(value[0]) is int and _is_flat(outcome["maze"]):
                yield f"unflattened({place}, columns)"
        for name, part in attributes_of(value).items():
            if type(part) is type(value):
                yield f"followed({place}, lambda node: node.{name})"
    yield from _places_with_a_sign(parts)
    labels = re.findall(r"^[^\W\d][^\d(\[\n]{2,60}", outcome["printed"], re.MULTILINE)
    for label in islice(dict.fromkeys(map(str.strip, reversed(labels))), _MOST_LABELS):
        after = f"printed.partition({label!r})[2]"
        yield from (f"pairs_in({after})", f"pairs_in({after}.strip().split('\\n')[0])")
        yield f"number_in({after})"
    yield from ("pairs_in(printed)", "number_in(printed)")


def _places_with_a_sign(parts: Mapping[str, Any]) -> Iterator[str]:
    """A solver may give its best effort where there is no path, and say so by a flag or a cost."""
    given = {place: value for place, value in parts.items() if place.startswith("result")}
    signs = [place for place, value in given.items() if isinstance(value, bool)]
    signs += [f"0 <= {place} < float('inf')" for place, value in given.items() if _is_number(value)]
    if not isinstance(parts["result"], list):
        rows = [place for place, value in given.items() if _is_row(value) and place != "result"]
        yield from (
            f"({row} if {sign} else None)"
            for sign in signs[:_MOST_SIGNS]
            for row in rows[:_MOST_SIGNS]
        )


def _parts_of(place: str, value: Any) -> dict[str, Any]:
    """By their places, the items of a tuple, the last of a long list, and named things."""
    parts = {f"{place}.{name}": part for name, part in attributes_of(value).items()}
    if isinstance(value, tuple | list) and value:
        indexes = [*range(len(value))] if len(value) <= _LONGEST_TUPLE else []
        # A list of snapshots ends with the answer.
        indexes = [-1, *indexes] if isinstance(value, list) else indexes
        parts |= {f"{place}[{index}]": value[index] for index in indexes}
    elif isinstance(value, Mapping):
        parts |= {f"{place}[{key!r}]": value[key] for key in value if isinstance(key, str)}
    return parts


def _pair_makers(item: Any) -> Iterator[str]:
    attributes = attributes_of(item)
    if _is_row(item):
        yield "cell" if len(item) == 2 else "cell[:2]"
        yield from (f"cell[{index}]" for index, part in enumerate(item[:3]) if _is_row(part))
    yield from (f"cell.{name}" for name, value in attributes.items() if _is_row(value))
    for first, second in NAMED_PAIRS:
        if first in attributes and second in attributes:
            yield f"(cell.{first}, cell.{second})"
        elif isinstance(item, Mapping) and first in item and second in item:
            yield f"(cell[{first!r}], cell[{second!r}])"
    # Whatever their names, a node's first two numbers are often its place.
    numbers = [name for name, value in attributes.items() if type(value) is int]
    if len(numbers) >= 2:
        yield f"(cell.{numbers[0]}, cell.{numbers[1]})"


def attributes_of(thing: Any) -> dict[str, Any]:
    names = [*getattr(thing, "__dict__", ()), *getattr(thing, "__slots__", ())]
    return {name: getattr(thing, name, None) for name in names if str(name).isidentifier()}


def _is_row(value: Any) -> bool:
    is_array = getattr(value, "ndim", 0) > 0
    return is_array or (isinstance(value, Sequence) and not isinstance(value, str | bytes))


def _is_flat(maze: Any) -> bool:
    return isinstance(maze, list) and bool(maze) and not _is_row(maze[0])


def _is_number(value: Any) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def _evaluated(place: str, outcome: Mapping[str, Any]) -> Any:
    return eval(_compiled_place(place), {**AIDS, **outcome})


@cache
def _compiled_place(place: str) -> Any:
    return compile(place, OUR_CALL, "eval")


@cache
def _compiled_each(each: str) -> Any:
    return eval(compile(f"lambda cell: {each}", OUR_CALL, "eval"))
