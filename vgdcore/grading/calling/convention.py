"""How one solver is called. It is all Python text, so the same words run, and are shown."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from vgdcore.errors import OptionError
from vgdcore.grading.suite.case import Case, padded, squared, walled_in
from vgdcore.grid import Cell, Grid

AXES = ("row-col", "x-y")
# `walls` is a set of the cells that are walls, and `grid` is our own Grid.
CONTAINERS = ("lists", "numpy", "strings", "text", "walls", "grid")
# What the expressions of a call may use.
GIVEN = ("maze", "start", "goal", "rows", "columns")

ValueKind: TypeAlias = Literal["anything", "cells", "moves", "steps", "length"]


class Call(NamedTuple):
    """`result = {expression}`, after `finder = {maker}` if there is one.

    `shared` sets globals first: a script may keep the maze or its size in them. `ends` says how it
    learns of the start and the goal; with "corners" they are the top left and the bottom right.
    """

    target: str
    expression: str
    maker: str = ""
    shared: tuple[tuple[str, str], ...] = ()
    ends: Literal["pairs", "numbers", "marks", "corners"] = "pairs"

    @property
    def written(self) -> str:
        return (
            self.expression.replace("finder.", f"{self.maker}.", 1)
            if self.maker
            else self.expression
        )

    def uses(self, name: str) -> bool:
        texts = [self.maker, self.expression, *(value for _, value in self.shared)]
        return re.search(rf"\b{name}\b(?!=)", " ".join(texts)) is not None

    def with_names(self, texts: Mapping[str, str]) -> Call:
        """The call with other text in place of some names."""

        def changed(text: str) -> str:
            return re.sub(r"(?<![.\w])\w+\b(?!=)", lambda name: texts.get(name[0], name[0]), text)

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


class Convention(NamedTuple):
    """`wall`, `free` and `marks` are the cells' values. A fixed `shape` is (width, height)."""

    call: Call
    container: str = "grid"
    axes: str = "x-y"
    wall: str = "1"
    free: str = "0"
    marks: tuple[str, ...] = ()
    shape: tuple[int, int] | Literal["any", "square"] = "any"
    returned: Returned = Returned()

    @property
    def takes_our_grid(self) -> bool:
        return self.container == "grid"

    @property
    def takes_costs(self) -> bool:
        """Whether a cell can hold its cost without being taken for a wall."""
        is_no_cost = re.fullmatch(r"0|-[0-9.]+|[0-9]{4,}|.*inf.*", self.wall) is not None
        has_numbers = self.container in ("lists", "numpy") and self.free == "1" and not self.marks
        return self.takes_our_grid or (has_numbers and is_no_cost)

    def their(self, cell: Cell) -> Cell:
        return cell if self.axes == "x-y" else (cell[1], cell[0])

    def fitted(self, case: Case) -> Case | None:
        """The nearest maze that it can be asked about, or None if there is none."""
        grid = case.grid
        if self.call.ends == "corners":
            case = _between_corners(case, self.shape == "square")
        if isinstance(self.shape, tuple) and (
            grid.width > self.shape[0] or grid.height > self.shape[1]
        ):
            return None
        # One cell can't hold both marks.
        return None if self.marks and case.start == case.goal else case

    def sheltered(self, case: Case) -> Case | None:
        """The maze walled in and made square if it can be, so that no bug at the edges shows."""
        shapes = (squared(walled_in(case)), case)
        return next((each for each in shapes if self.fitted(each) == each), None)

    def shaped(self, case: Case) -> Case:
        """The maze with walls added below it and to its right, if it needs a certain shape."""
        if self.shape == "any":
            return case
        return squared(case) if self.shape == "square" else padded(case, *self.shape)


AS_DOCUMENTED = Convention(Call("solve", "solve(maze, start, goal)"))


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
    returns: str | None = None
    no_path: str | None = None

    def check(self) -> None:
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


def _between_corners(case: Case, is_square: bool) -> Case:
    rows = case.grid.cost_rows()
    if is_square:
        side = min(case.grid.width, case.grid.height)
        rows = [row[:side] for row in rows[:side]]
    rows[0][0], rows[-1][-1] = rows[0][0] or 1, rows[-1][-1] or 1
    grid = Grid.from_costs(rows, case.grid.diagonals)
    return Case(grid, (0, 0), (grid.width - 1, grid.height - 1), case.purpose)
