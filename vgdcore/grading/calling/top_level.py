"""Running as much of a script as its functions need, and none of its demo."""

from __future__ import annotations
import __future__

import ast
import builtins
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from vgdcore.grading.calling.bytecode import globals_read
from vgdcore.grading.calling.limits import Allowance, Limiter
from vgdcore.grading.calling.responses import Breakdown, is_hang
from vgdcore.grading.calling.script import Script, Statement

_MODULE = "graded_solver"
# They only show things, and would open windows or be missing.
_DISPLAYS = {"matplotlib", "pylab", "seaborn", "pygame", "turtle", "tkinter", "IPython", "colorama"}
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)
# For each statement after one has hung.
_IMPATIENT = Allowance(0.2, 0.2)
_LONGEST_SLEEP_SKIPPED = 1


class _Part(NamedTuple):
    """A compiled statement, the globals that it reads, and those that it binds or changes."""

    node: ast.stmt
    code: CodeType
    reads: set[str]
    writes: set[str]

    @property
    def is_data(self) -> bool:
        return not any(isinstance(node, _DEFINITIONS + _IMPORTS) for node in ast.walk(self.node))


class TopLevel:
    """A script's globals in `names`. `failures` are those of statements that had to be left out.

    `wanted` is a name that is needed even if no function reads it, as in `solve = wrap(search)`.
    """

    def __init__(self, script: Script, wanted: str, limiter: Limiter, allowance: Allowance) -> None:
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        self.names: dict[str, Any] = vars(module)
        self.names.update(__file__=script.name, __builtins__=_quiet_builtins())
        self.failures: list[Breakdown] = []
        self._setup: list[_Part] = []
        self._parts = list(_parts(script))
        for part in _needed(self._parts, wanted):
            failure = limiter(partial(exec, part.code, self.names), allowance)
            if failure is not None:
                self.failures.append(failure)
                allowance = _IMPATIENT if is_hang(failure) else allowance
            if part.is_data and not is_hang(failure):
                self._setup.append(part)

    @property
    def nodes(self) -> list[ast.stmt]:
        """All of its statements, those of the demo too."""
        return [part.node for part in self._parts]

    def binds(self, name: str) -> bool:
        return any(name in _written(node) for node in self.nodes)

    def start_again(self, given: Mapping[str, object]) -> None:
        """Set some globals, and work out the others again, as if the script had been edited."""
        self.names.update(given)
        for part in self._setup:
            if not part.writes <= given.keys():
                with suppress(Exception, SystemExit):
                    exec(part.code, self.names)
                self.names.update(given)


def _parts(script: Script) -> Iterator[_Part]:
    """The statements, with those under `if __name__ == "__main__"` that add a new name."""
    bound: set[str] = set()
    for file, node in script.statements:
        is_guard = isinstance(node, ast.If) and "__name__" in ast.unparse(node.test)
        for inner in node.body if isinstance(node, ast.If) and is_guard else [node]:
            with suppress(SyntaxError):
                part = _compiled(Statement(file, inner))
                if not is_guard:
                    bound |= part.writes
                elif part.writes & bound or isinstance(inner, ast.Expr):
                    part = part._replace(code=compile("", file, "exec"), reads=set(), writes=set())
                yield part


def _compiled(statement: Statement) -> _Part:
    file, node = statement
    flags = __future__.annotations.compiler_flag
    code = compile(ast.Module([node], []), file, "exec", flags, dont_inherit=True)
    writes = {node.name} if isinstance(node, _DEFINITIONS) else _written(node)
    return _Part(node, code, globals_read(code), writes)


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


def _needed(parts: list[_Part], wanted: str) -> list[_Part]:
    """Imports and definitions, and the statements that make what those read."""
    imported = {
        (alias.asname or alias.name).partition(".")[0]
        for part in parts
        if isinstance(part.node, _IMPORTS)
        for alias in part.node.names
    }
    functions = {each.node.name: each.node for each in parts if isinstance(each.node, _DEFINITIONS)}
    kept = {at for at, part in enumerate(parts) if not part.is_data or "sys" in part.writes}
    while True:
        names = {wanted}.union(*(parts[at].reads for at in kept)) - imported
        more = {
            at
            for at, part in enumerate(parts)
            if not isinstance(part.node, ast.While)
            and names & (part.writes | _written_by_call(part, functions))
        }
        if more <= kept:
            return [parts[at] for at in sorted(kept)]
        kept |= more


def _written_by_call(part: _Part, functions: Mapping[str, ast.AST]) -> set[str]:
    """The globals that a statement such as `make_moves()` fills."""
    match part.node:
        case ast.Expr(ast.Call(ast.Name(name), [], [])) if name in functions and name != "main":
            return _written(functions[name]) & _global_names(functions[name])
    return set()


def _global_names(function: ast.AST) -> set[str]:
    nodes = list(ast.walk(function))
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    names = [node for node in nodes if isinstance(node, ast.Name)]
    local = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return declared | ({name.id for name in names} - local)


def _quiet_builtins() -> dict[str, Any]:
    """Builtins with which nothing is shown, asked or paused for."""
    hurried = ModuleType("time")
    vars(hurried).update(vars(time), sleep=_sleep)

    def import_module(name: str, *details: Any, **named: Any) -> Any:
        if name.partition(".")[0] in _DISPLAYS:
            return _Nothing()
        return hurried if name == "time" else builtins.__import__(name, *details, **named)

    return {
        **vars(builtins),
        "__import__": import_module,
        "input": lambda prompt="": "",
        "display": _Nothing(),
        "get_ipython": _Nothing(),
        "exit": sys.exit,
        "quit": sys.exit,
    }


def _sleep(seconds: float) -> None:
    """A short pause is an animation's."""
    if seconds > _LONGEST_SLEEP_SKIPPED:
        time.sleep(seconds)


class _Nothing:
    """Stands for a display's module, and for anything that comes from it."""

    __all__ = ()

    def __getattr__(self, name: str) -> _Nothing:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def _same(self, *arguments: object, **named: object) -> _Nothing:
        return self

    __call__ = __getitem__ = __setitem__ = __add__ = __radd__ = __enter__ = _same

    def __exit__(self, *error: object) -> None:
        pass

    def __iter__(self) -> Iterator[_Nothing]:
        """As many as `figure, axes = plt.subplots()` takes."""
        return iter((self, self))

    def __eq__(self, other: object) -> bool:
        """No event is ever the one to quit."""
        return False

    def __hash__(self) -> int:
        return 0

    def __mro_entries__(self, bases: object) -> tuple[()]:
        return ()
