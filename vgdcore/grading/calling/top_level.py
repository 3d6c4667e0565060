"""Running as much of a script as its functions need, and none of its demo."""

from __future__ import annotations
import __future__

import ast
import sys
from collections.abc import Iterator, Mapping, Sized
from contextlib import suppress
from functools import partial
from queue import Queue
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from vgdcore.grading.calling.bytecode import globals_read, instructions
from vgdcore.grading.calling.limits import Allowance, Limiter
from vgdcore.grading.calling.responses import Breakdown, is_hang
from vgdcore.grading.calling.script import Script, Statement
from vgdcore.grading.calling.stand_ins import judge_imports, quiet_builtins

_MODULE = "graded_solver"
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)
# For each statement, before and after one has hung.
_TO_LOAD, _IMPATIENT = Allowance(4, 4), Allowance(0.2, 0.2)


class CompiledStatement(NamedTuple):
    """It `reads` some globals, and `writes` those that it binds or changes.

    It `is_data` unless it defines or imports something.
    """

    node: ast.stmt
    code: CodeType
    reads: frozenset[str]
    writes: frozenset[str]
    is_data: bool

    @property
    def only_binds(self) -> bool:
        """Whether it sets names, and changes no object that they had."""
        targets = self.node.targets if isinstance(self.node, ast.Assign) else []
        return bool(targets) and all(isinstance(each, ast.Name | ast.Tuple) for each in targets)


class TopLevel:
    """A script's globals in `names`. `failures` are those of statements that had to be left out.

    `wanted` is a name that is needed even if no function reads it, as in `solve = wrap(search)`.
    The `inherited` names are there before it runs.
    """

    def __init__(
        self,
        script: Script,
        wanted: str,
        limiter: Limiter,
        inherited: Mapping[str, Any] | None = None,
    ) -> None:
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        self.script, self.wanted, allowance = script, wanted, _TO_LOAD
        self.names: dict[str, Any] = vars(module)
        self.names.update(inherited or {}, __name__=_MODULE)
        self.names.update(__file__=script.name, __builtins__=quiet_builtins())
        self.statements = list(_statements(script))
        if self.binds("Solution"):
            self.names["__builtins__"].update(judge_imports())
        self.failures: list[Breakdown] = []
        self._hung: set[CompiledStatement] = set()
        self._filled_by_search: set[str] = set()
        self._behind: dict[frozenset[str], list[CompiledStatement]] = {}
        always = [each for each in self.statements if not each.is_data or "sys" in each.writes]
        read = frozenset([wanted]).union(*(each.reads for each in always))
        needed = {*always, *self.behind(read)}
        for statement in filter(needed.__contains__, self.statements):
            failure = limiter(partial(exec, statement.code, self.names), allowance)
            if failure is not None:
                self.failures.append(failure)
            if is_hang(failure):
                self._hung.add(statement)
                allowance = _IMPATIENT
            empty = (name for name in statement.writes if _is_empty(self.names.get(name)))
            self._filled_by_search.update(empty)

    def binds(self, name: str) -> bool:
        """Whether the script sets this global, be it in a function."""
        steps = (step for each in self.statements for step in instructions(each.code))
        stored = (step.argval for step in steps if step.opname == "STORE_GLOBAL")
        return any(name in each.writes for each in self.statements) or name in stored

    def behind(self, names: frozenset[str]) -> list[CompiledStatement]:
        """The statements that make these globals, and those that make what they read, in order."""
        if names not in self._behind:
            imports = (each for each in self.statements if isinstance(each.node, _IMPORTS))
            modules = set().union(*(each.writes for each in imports))
            runnable = [each for each in self.statements if not isinstance(each.node, ast.While)]
            wanted, before = names - modules, None
            while wanted != before:
                found = [each for each in runnable if each.writes & wanted]
                wanted, before = wanted.union(*(each.reads for each in found)) - modules, wanted
            self._behind[names] = found
        return self._behind[names]

    def start_again(self, called: frozenset[str], given: Mapping[str, object]) -> None:
        """Work out the globals that a call needs, as if the script were run with the `given` ones.

        A script is written to run once, so its `visited = set()` is made anew too.
        """
        setup = [each for each in self.behind(called) if each.is_data and each not in self._hung]
        if not given and not any(each.writes & self._filled_by_search for each in setup):
            return
        for statement in setup:
            others = statement.writes - given.keys()
            if others == statement.writes or (others and statement.only_binds):
                with suppress(Exception, SystemExit):
                    exec(statement.code, self.names)
                self.names.update(given)


def _statements(script: Script) -> Iterator[CompiledStatement]:
    """Of those under `if __name__ == "__main__"`, only those that add a new name write anything."""
    functions = {node.name: node for _, node in script.statements if isinstance(node, _DEFINITIONS)}
    bound: set[str] = set()
    for file, node in script.statements:
        is_guard = isinstance(node, ast.If) and "__name__" in ast.unparse(node.test)
        for inner in node.body if isinstance(node, ast.If) and is_guard else [node]:
            with suppress(SyntaxError):
                statement = _compiled(Statement(file, inner), functions)
                adds_nothing = statement.writes & bound or isinstance(inner, ast.Expr)
                if not is_guard:
                    bound |= statement.writes
                elif statement.is_data and adds_nothing:
                    statement = statement._replace(writes=frozenset())
                yield statement


def _compiled(statement: Statement, functions: Mapping[str, ast.AST]) -> CompiledStatement:
    file, node = statement
    flags = __future__.annotations.compiler_flag
    code = compile(ast.Module([node], []), file, "exec", flags, dont_inherit=True)
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            writes = {name}
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            writes = {(each.asname or each.name).partition(".")[0] for each in aliases}
        # A call such as `make_moves()` fills globals.
        case ast.Expr(ast.Call(ast.Name(name), [], [])) if name in functions and name != "main":
            writes = _written(functions[name]) & _global_names(functions[name])
        case _:
            writes = _written(node)
    is_data = not any(isinstance(each, _DEFINITIONS + _IMPORTS) for each in ast.walk(node))
    return CompiledStatement(node, code, frozenset(globals_read(code)), frozenset(writes), is_data)


def _is_empty(value: object) -> bool:
    if isinstance(value, Queue):
        return value.empty()
    return isinstance(value, Sized) and type(value).__hash__ is None and len(value) == 0


def _written(statement: ast.AST) -> set[str]:
    """The names that it binds, and those whose objects it may change: `a[0] = 1`, `a.add(1)`."""
    names = set()
    nodes = [statement]
    while nodes:
        node = nodes.pop()
        changed = None
        if isinstance(getattr(node, "ctx", None), ast.Store):
            changed = node
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            changed = node.value.func if isinstance(node.value.func, ast.Attribute) else None
        while isinstance(changed, ast.Attribute | ast.Subscript):
            changed = changed.value
        if isinstance(changed, ast.Name):
            names.add(changed.id)
        if not isinstance(node, ast.comprehension):
            nodes += ast.iter_child_nodes(node)
    return names


def _global_names(function: ast.AST) -> set[str]:
    nodes = list(ast.walk(function))
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    names = [node for node in nodes if isinstance(node, ast.Name)]
    local = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return declared | ({name.id for name in names} - local)
