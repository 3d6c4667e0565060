"""How one solver is called. It is all Python text, so the same words run, and are shown."""

from __future__ import annotations

import re
from collections.abc import Mapping
from operator import gt, le
from typing import Literal, NamedTuple, TypeAlias

from vgdcore.grading.calling.script import SourcePlace
from vgdcore.grading.suite.case import Case, between_corners, padded, squared, unwalled, walled_in
from vgdcore.grid import Cell
from vgdcore.messages import Message

AXES = ("row-col", "x-y")
# `dict` has each cell's value, `walls` is a set of cells, and `grid` is our own Grid.
CONTAINERS = ("lists", "numpy", "strings", "text", "dict", "walls", "grid")
# What the expressions of a call may use.
GIVEN = ("maze", "start", "goal", "rows", "columns")

# Neither an attribute nor a keyword.
_NAME = re.compile(r"(?<![.\w])\w+\b(?!=)")
_LONGEST_SQUARED = 64

Ends: TypeAlias = Literal["pairs", "numbers", "marks", "corners"]
# A fixed one is (width, height).
MazeShape: TypeAlias = tuple[int, int] | Literal["any", "square"]
ValueKind: TypeAlias = Literal["anything", "cells", "moves", "steps", "length"]


class Call(NamedTuple):
    """`result = {expression}`, after `finder = {maker}` if there is one.

    `shared` sets globals first: a script may keep the maze or its size in them. `ends` says how it
    learns of the start and the goal; with "corners" they are the top left and the bottom right.
    It `asks_for_walls` if the maze goes to a name such as `obstacles`. Before all that,
    `maze = {rebuilt}` may make nodes or a flat list of its rows.
    """

    target: str
    expression: str
    maker: str = ""
    shared: tuple[tuple[str, str], ...] = ()
    ends: Ends = "pairs"
    asks_for_walls: bool = False
    rebuilt: str = ""

    @property
    def written(self) -> str:
        return (
            self.expression.replace("finder.", f"{self.maker}.", 1)
            if self.maker
            else self.expression
        )

    @property
    def names(self) -> frozenset[str]:
        texts = [self.maker, self.expression, *(value for _, value in self.shared)]
        return frozenset(_NAME.findall(" ".join(texts)))

    @property
    def uses_nodes(self) -> bool:
        return "node_rows(" in self.rebuilt

    def uses(self, name: str) -> bool:
        return name in self.names

    def with_names(self, texts: Mapping[str, str]) -> Call:
        """The call with other text in place of some names."""

        def changed(text: str) -> str:
            return _NAME.sub(lambda name: texts.get(name[0], name[0]), text)

        shared = tuple((name, changed(value)) for name, value in self.shared)
        expression, maker = changed(self.expression), changed(self.maker)
        return self._replace(expression=expression, maker=maker, shared=shared)


class Returned(NamedTuple):
    """Where the answer is, and what it is.

    `place` is an expression of `result`, `finder` or `printed`, and `each` makes a pair of a `cell`
    in it. A length is `unit` for each step, and `extra` more. `no_path` is how it says so.
    """

    kind: ValueKind = "anything"
    place: str = "result"
    each: str = "cell"
    axes: str = "x-y"
    unit: int = 1
    extra: int = 0
    no_path: str = ""

    @property
    def is_drawn(self) -> bool:
        return self.place.startswith("drawn_path(")


class Enlargement(NamedTuple):
    """With these new `numbers` in its code, a solver of a fixed size is one for this `shape`."""

    shape: tuple[int, int]
    numbers: tuple[tuple[SourcePlace, int], ...]


class Convention(NamedTuple):
    """`wall`, `free` and `marks` are the cells' values. `is_walled` asks for a wall all round."""

    call: Call
    container: str = "grid"
    axes: str = "x-y"
    wall: str = "1"
    free: str = "0"
    marks: tuple[str, ...] = ()
    shape: MazeShape = "any"
    is_walled: bool = False
    returned: Returned = Returned()
    enlargement: Enlargement | None = None

    @property
    def takes_our_grid(self) -> bool:
        return self.container == "grid"

    @property
    def is_borne_out(self) -> bool:
        """Whether it was found by its answers, and is neither ours nor just a guess."""
        return self.returned.kind != "anything"

    @property
    def takes_costs(self) -> bool:
        """Whether a cell can hold its cost without being taken for a wall."""
        is_no_cost = re.fullmatch(r"0|-[0-9.]+|[0-9]{4,}|.*inf.*", self.wall) is not None
        has_numbers = self.container in ("lists", "numpy") and self.free == "1" and not self.marks
        return self.takes_our_grid or (has_numbers and is_no_cost)

    @property
    def enlarged(self) -> Convention:
        """How it is called with its `enlargement`, which is only for the 40×40 maze."""
        assert self.enlargement
        return self._replace(shape=self.enlargement.shape, enlargement=None)

    def is_enlarged_for(self, case: Case) -> bool:
        return self.enlargement is not None and case.purpose == "40×40"

    def their(self, cell: Cell) -> Cell:
        return cell if self.axes == "x-y" else (cell[1], cell[0])

    def named(self, cell: tuple[object, object]) -> Message:
        """One of our (x, y) cells in its order, which can't be taken for the other order."""
        x, y = cell
        if self.axes == "x-y":
            return Message("({x}, {y})", x=x, y=y)
        return Message("(row {y}, column {x})", x=x, y=y)

    def fitted(self, case: Case) -> Case | None:
        """The nearest maze that it can be asked about, or None if there is none."""
        if self.is_enlarged_for(case):
            return self.enlarged.fitted(case)
        if self.is_walled:
            case = unwalled(case)
        if self.call.ends == "corners":
            case = between_corners(case, *self._room_for(case))
        if self.is_walled:
            case = walled_in(case)
        if isinstance(self.shape, tuple) and any(map(gt, case.sides, self.shape)):
            return None
        # A long corridor would become a huge square.
        if self.shape == "square" and max(case.sides) > max(_LONGEST_SQUARED, 2 * min(case.sides)):
            return None
        if self.returned.is_drawn and _may_need_no_mark(case):
            return None
        # One cell can't hold both marks.
        has_both_marks = self.marks and self.marks[0] != "free"
        return None if has_both_marks and case.start == case.goal else case

    def sheltered(self, case: Case) -> Case | None:
        """The maze walled in and made square if it can be, so that no bug at the edges shows."""
        if self.call.ends == "corners":
            fits = all(map(le, case.sides, self._room_for(case)))
            has_its_ends = between_corners(case, *case.sides) == case
            return self.fitted(case) if fits and has_its_ends else None
        shapes = (squared(walled_in(case)), case)
        return next(filter(None, map(self.fitted, shapes)), None)

    def _room_for(self, case: Case) -> tuple[int, int]:
        """The sides of the rectangle whose corners are its ends."""
        if isinstance(self.shape, tuple):
            border = 2 if self.is_walled else 0
            return self.shape[0] - border, self.shape[1] - border
        side = max(case.sides) if max(case.sides) <= _LONGEST_SQUARED else min(case.sides)
        return (side, side) if self.shape == "square" else case.sides

    def shaped(self, case: Case) -> Case:
        """The maze with walls added below it and to its right, if it needs a certain shape."""
        if self.is_enlarged_for(case):
            return self.enlarged.shaped(case)
        if self.shape == "any":
            return case
        return squared(case) if self.shape == "square" else padded(case, *self.shape)


def _may_need_no_mark(case: Case) -> bool:
    """Whether a maze with nothing drawn could mean one diagonal step as well as no path."""
    (x, y), (goal_x, goal_y) = case.start, case.goal
    if (abs(x - goal_x), abs(y - goal_y)) != (1, 1):
        return False
    return not case._replace(grid=case.grid.with_diagonals("never")).solved()


AS_DOCUMENTED = Convention(Call("solve", "solve(maze, start, goal)"))
