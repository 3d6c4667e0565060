"""What a script's own example shows of how to call its solver. It is read, and never run."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any

from vgdcore.grading.calling.naming_habits import role_of

_NARROWEST_MAZE = 4
_GIVEN_ROLES = ("maze", "start", "goal", "rows", "columns")


class Demo:
    """`mazes` are those that are written in the script, and `numbers` are its whole numbers."""

    def __init__(self, statements: Sequence[ast.stmt]) -> None:
        nodes = [node for statement in statements for node in ast.walk(statement)]
        self.mazes = list(filter(None, map(_maze_in, nodes)))
        constants = (node.value for node in nodes if isinstance(node, ast.Constant))
        self.numbers = {value for value in constants if type(value) is int}
        self._nodes = list(_outside_solvers(statements))
        self._values: dict[str, ast.expr] = {}
        for node in self._nodes:
            match node:
                case ast.Assign([ast.Name(name)], value):
                    self._values.setdefault(name, value)

    @property
    def shapes(self) -> list[tuple[int, int]]:
        return list(dict.fromkeys(filter(None, map(shape_of, self.mazes))))

    @property
    def cell_values(self) -> list[Any]:
        """The values in its mazes, the commonest first."""
        counts = Counter(cell for maze in self.mazes for row in maze for cell in row)
        return [value for value, _ in counts.most_common()]

    def is_walled_by(self, wall: str) -> bool:
        """Whether each of its mazes has that wall all round, but for a way in and a way out."""

        def is_walled(rows: Sequence[Any]) -> bool:
            sides = (row[at] for row in rows[1:-1] for at in (0, -1))
            return sum(repr(cell) != wall for cell in (*rows[0], *rows[-1], *sides)) <= 2

        return bool(self.mazes) and all(map(is_walled, self.mazes))

    def arguments(self, callee: str, parameters: Sequence[str]) -> dict[str, str]:
        """What it passes for each parameter, as Python in terms of maze, start and goal."""
        for node in self._nodes:
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == callee:
                passed = dict(zip(parameters, node.args, strict=False))
                passed |= {each.arg: each.value for each in node.keywords if each.arg}
                return {
                    name: ast.unparse(_InOurTerms(self._values).visit(deepcopy(value)))
                    for name, value in passed.items()
                    if not isinstance(value, ast.Starred)
                }
        return {}


class _InOurTerms(ast.NodeTransformer):
    """Puts each variable's value in its place, unless it holds what we give."""

    def __init__(self, values: dict[str, ast.expr]) -> None:
        self._values = values

    def visit_List(self, node: ast.List) -> ast.AST:
        return ast.Name("maze") if _maze_in(node) else self.generic_visit(node)

    def visit_keyword(self, node: ast.keyword) -> ast.AST:
        role = role_of(node.arg or "")
        if role in _GIVEN_ROLES and isinstance(node.value, ast.Tuple | ast.Constant):
            return ast.keyword(node.arg, ast.Name(role))
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id not in self._values:
            return node
        others = dict(self._values)
        value: ast.AST = _InOurTerms(others).visit(deepcopy(others.pop(node.id)))
        role = role_of(node.id)
        is_made_of_maze = any(getattr(each, "id", "") == "maze" for each in ast.walk(value))
        if role in _GIVEN_ROLES and not (role == "maze" and is_made_of_maze):
            return ast.Name(role)
        return value


def shape_of(value: Any) -> tuple[int, int] | None:
    """The width and height of what could be a maze. A table of moves is too narrow for one."""
    if not isinstance(value, list | tuple) and not getattr(value, "ndim", 0):
        return None
    try:
        (width,) = {len(row) for row in value}
    except (TypeError, ValueError):
        return None
    return (width, len(value)) if min(width, len(value)) >= _NARROWEST_MAZE else None


def _maze_in(node: ast.AST) -> Any:
    if isinstance(node, ast.List) and len(node.elts) >= _NARROWEST_MAZE:
        with suppress(ValueError, TypeError):
            rows = ast.literal_eval(node)
            if shape_of(rows) and all(isinstance(cell, int | str) for row in rows for cell in row):
                return rows
    return None


def _outside_solvers(statements: Sequence[ast.stmt]) -> Iterator[ast.AST]:
    """The nodes of the top level, and then of functions such as `main()` that take nothing."""
    for statement in sorted(statements, key=lambda each: isinstance(each, ast.FunctionDef)):
        takes_something = isinstance(statement, ast.FunctionDef) and statement.args.args
        if not takes_something and not isinstance(statement, ast.ClassDef):
            yield from ast.walk(statement)
