"""A Python file or a notebook as statements, which have not been run."""

from __future__ import annotations

import ast
import json
import linecache
import re
import warnings
from collections.abc import Mapping
from copy import deepcopy
from importlib.util import decode_source
from typing import NamedTuple, TypeAlias

from vgdcore.errors import FormatError
from vgdcore.formats.characters import text_of
from vgdcore.grading.calling.naming_habits import SEARCH_NAME, role_of

# IPython's `%time x`, `!pip install` and `name?`.
_MAGIC = re.compile(r"^([ \t]*)(?:[%!].*|[\w.]+\?+|pip install .*)$", re.MULTILINE)
_TAKES_FROM_A_QUEUE = re.compile(r"heappop|popleft|\.pop\(0\)|\.get\(\)")


# A file, a line and a column.
SourcePlace: TypeAlias = tuple[str, int, int]


class Statement(NamedTuple):
    """`file` is as a traceback names it, which in a notebook includes the cell."""

    file: str
    node: ast.stmt


class Script(NamedTuple):
    """`errors` are those of the parts that are not Python, and so give no statements."""

    name: str
    statements: list[Statement]
    errors: list[Exception]

    def with_numbers(self, numbers: Mapping[SourcePlace, int]) -> Script:
        """A copy with other numbers written at these places."""
        statements = deepcopy(self.statements)
        for file, statement in statements:
            for node in ast.walk(statement):
                if isinstance(node, ast.Constant):
                    node.value = numbers.get((file, node.lineno, node.col_offset), node.value)
        return self._replace(statements=statements)


def parsed(text: str, name: str) -> Script:
    """The statements of a file's text. Its lines are put where tracebacks look for them."""
    script = Script(name, [], [])
    parts = code_cells(text, name) if name.lower().endswith(".ipynb") else {name: text}
    for file, code in parts.items():
        lines = re.sub(r"\r\n?", "\n", code).split("\n")
        linecache.cache[file] = (len(code), None, [f"{line}\n" for line in lines], file)
        try:
            script.statements.extend(Statement(file, node) for node in _tree(code, file).body)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            script.errors.append(error)
    return script


def source_text(data: bytes) -> str:
    """A file's text, in the encoding that Python would read, or else in the one that it shows."""
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeDecodeError):
        return text_of(data)


def code_cells(text: str, name: str) -> dict[str, str]:
    """A notebook's code by "NAME, cell N", where N counts all of its cells from 1."""
    try:
        return {
            f"{name}, cell {number}": "".join(cell["source"])
            for number, cell in enumerate(json.loads(text)["cells"], 1)
            if cell["cell_type"] == "code"
        }
    except (ValueError, KeyError, TypeError, RecursionError):
        raise FormatError("“{name}” is not a Jupyter notebook.", name=name) from None


def holds_solver(text: str, name: str = "solver.py") -> bool:
    """Whether a file or a notebook seems to define a pathfinder. None of it is run."""
    if "def " not in text:
        return False
    try:
        script = parsed(text, name)
    except FormatError:
        return False
    nodes = (node for statement in script.statements for node in ast.walk(statement.node))
    return any(_seems_to_search(node) for node in nodes if isinstance(node, ast.FunctionDef))


def _seems_to_search(function: ast.FunctionDef) -> bool:
    roles = {role_of(argument.arg) for argument in function.args.args}
    if {"maze", "start", "goal"} <= roles:
        return True
    loops = [ast.unparse(node) for node in ast.walk(function) if isinstance(node, ast.While)]
    is_named = SEARCH_NAME.search(function.name) is not None or "goal" in roles
    return any(is_named or _TAKES_FROM_A_QUEUE.search(loop) for loop in loops)


def _tree(code: str, file: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(code, file)
        except SyntaxError:
            if not _MAGIC.search(code):
                raise
        return ast.parse(_MAGIC.sub(r"\1pass", code), file)
