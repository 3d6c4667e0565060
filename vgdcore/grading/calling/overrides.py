"""What the user says of a solver in place of what is found, by a flag or a field of the page."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from vgdcore.errors import OptionError
from vgdcore.grading.calling.convention import AXES, CONTAINERS, Convention, MazeShape

_SIDES = re.compile(r"([1-9][0-9]{0,3})[x×]([1-9][0-9]{0,3})")


class Overrides(NamedTuple):
    """What the user says of a solver, in place of what would be found. Values are Python text."""

    function: str | None = None
    call: str | None = None
    arguments: tuple[tuple[str, str], ...] = ()
    container: str | None = None
    axes: str | None = None
    wall: str | None = None
    free: str | None = None
    marks: tuple[str, ...] = ()
    shape: str | None = None
    returns: str | None = None
    no_path: str | None = None

    @property
    def sides(self) -> MazeShape:
        """The `shape` but for its wall."""
        if fixed := _SIDES.fullmatch(self.shape or ""):
            return int(fixed[1]), int(fixed[2])
        return "square" if self.shape == "square" else "any"

    def check(self) -> None:
        if self.sides == "any" and self.shape not in (None, "any", "walled"):
            raise OptionError(
                "A shape is any, square, walled or a size such as 20x10, not “{text}”.",
                text=self.shape,
            )
        for value, choices in ((self.container, CONTAINERS), (self.axes, AXES)):
            if value is not None and value not in choices:
                names = ", ".join(choices)
                raise OptionError("“{value}” is not one of: {names}.", value=value, names=names)
        if len(self.marks) not in (0, 2):
            raise OptionError("The marks are two values: the start's, and the goal's.")
        for text in filter(None, (self.call, self.returns)):
            try:
                ast.parse(text, mode="eval")
            except (SyntaxError, ValueError):
                raise OptionError("“{text}” is not a Python expression.", text=text) from None


def typed_overrides(typed: Mapping[str, str | None], arguments: Sequence[str]) -> Overrides:
    """The overrides in what was typed for each flag, such as "maze_as", and in NAME=VALUE texts."""
    given = [[part.strip() for part in text.partition("=")] for text in arguments]
    if not all(name.isidentifier() and value for name, _, value in given):
        raise OptionError("Write an argument as NAME=VALUE, such as heuristic=octile.")
    wall, free, marks = typed.get("wall"), typed.get("free"), typed.get("marks") or ""
    each_mark = [mark.strip() or mark for mark in marks.split(",")] if "," in marks else marks
    overrides = Overrides(
        function=typed.get("function"),
        call=typed.get("call"),
        arguments=tuple((name, value) for name, _, value in given),
        container=typed.get("maze_as"),
        axes=typed.get("axes"),
        wall=wall and _as_python(wall),
        free=free and _as_python(free),
        marks=tuple(map(_as_python, each_mark)),
        shape=typed.get("shape"),
        returns=typed.get("returns"),
        no_path=typed.get("no_path"),
    )
    overrides.check()
    return overrides


def as_typed_overrides(convention: Convention) -> dict[str, str]:
    """By each flag's name, what would be typed to say what was found."""
    call, shape = convention.call, convention.shape
    typed = {"function": call.target, "call": call.written, "maze_as": convention.container}
    if convention.takes_our_grid:
        return typed
    if isinstance(shape, tuple):
        typed["shape"] = f"{shape[0]}x{shape[1]}"
    else:
        typed["shape"] = "walled" if convention.is_walled else shape
    return typed | {
        "axes": convention.axes,
        "wall": convention.wall,
        "free": convention.free,
        "marks": ",".join(convention.marks),
        "returns": convention.returned.place,
        "no_path": convention.returned.no_path,
    }


def _as_python(typed: str) -> str:
    """A value that a user typed, as Python: `#` becomes `'#'`, and `-1` or `Cell.WALL` stays."""
    if typed in ("inf", "-inf"):
        return f"float('{typed}')"
    try:
        tree = ast.parse(typed, mode="eval").body
    except (SyntaxError, ValueError):
        return repr(typed)
    return repr(typed) if isinstance(tree, ast.Name) else ast.unparse(tree)
