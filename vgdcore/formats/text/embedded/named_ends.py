"""The names of variables and members that hold an end, with `_` between their words."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from vgdcore.formats.paths.cell import cell_of
from vgdcore.formats.text.alphabets import words_of

_OF_A_PLACE = (
    r"(?:ing|ial|ination)?_?(?:pos|position|point|pt|cell|node|coord|coordinate|loc|location|state"
    r"|tile)?s?_?(?P<axis>[xyrcij]|row|col|column)?(?:_[0-9])?$"
)
START_NAME = re.compile(
    r"(?:^|_)(?:start|source|src|init|entrance|entry|begin|spawn|orig[ie][nm]|in[ií]ci(?:o|al)"
    rf"|entrada|d[eé]part|eingang|старт|вход|起点|^s(?=_?[xyrc]$)){_OF_A_PLACE}"
)
GOAL_NAME = re.compile(
    r"(?:^|_)(?:goal|end|target|dest|dst|exit|stop|finish|final|fi[nm]|sal?[ií]da|meta|objetivo"
    rf"|destino|arriv[eé]e|sortie|ziel|ausgang|финиш|выход|终点|^[egt](?=_?[xyrc]$)){_OF_A_PLACE}"
)
WALKER_NAME = re.compile(rf"^(?:player|rat|mouse|robot|agent)(?:_start)?{_OF_A_PLACE}")
# The ends in any other object may be those of a portal or a guard.
_HOLDS_THE_ENDS = re.compile("points|positions|markers|meta|config|setting|agent|player", re.I)


def ends_among(owner: Mapping[str, Any], grid: str) -> tuple[Any, Any]:
    """The start and the goal as an object has them. Of `start1` and `start2`, `maze2` has one."""
    inner = (owner[name] for name in owner if _HOLDS_THE_ENDS.search(name))
    members = {
        "_".join(words_of(name)): value
        for each in (*inner, owner)
        for name, value in (each.items() if isinstance(each, dict) else ())
        if not name[-1:].isdigit() or name[-1] == grid[-1:]
    }
    return _place(START_NAME, members) or _place(WALKER_NAME, members), _place(GOAL_NAME, members)


def _place(role: re.Pattern[str], members: Mapping[str, Any]) -> Any:
    """The only place that is named for the role, as `start` is, or `startX` with `startY`."""
    names = {name: named["axis"] for name in members if (named := role.match(name))}
    places: list[Any] = [{axis: members[name] for name, axis in names.items()}]
    for value in map(members.get, names.keys() & {"start", "goal", "end"} or names):
        # It may be the only item of a list, or its object's `position`.
        place = value[0] if isinstance(value, list) and len(value) == 1 else value
        places.append(place.get("position", place) if isinstance(place, dict) else place)
    distinct = {cell: place for place in places if (cell := cell_of(place))}
    return distinct.popitem()[1] if len(distinct) == 1 else None
