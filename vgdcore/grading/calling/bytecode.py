"""What a function's compiled code shows, which is there even when its source is not."""

from __future__ import annotations

import ast
import dis
import inspect
import linecache
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from types import CodeType, FunctionType, MethodType
from typing import Any

from vgdcore.grading.calling.limits import is_own
from vgdcore.grading.calling.script import Script, Statement, parsed


def nested(code: CodeType) -> Iterator[CodeType]:
    """The code, and that of the functions, classes and comprehensions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


@cache
def instructions(code: CodeType) -> list[dis.Instruction]:
    return [each for part in nested(code) for each in dis.get_instructions(part)]


def globals_read(code: CodeType) -> set[str]:
    loads = ("LOAD_GLOBAL", "LOAD_NAME")
    return {each.argval for each in instructions(code) if each.opname in loads}


def names_used(*things: object, opname: str) -> list[Any]:
    """What each instruction of that kind names, in the code behind these things."""
    steps = (step for each in functions_behind(*things) for step in instructions(each.__code__))
    return [step.argval for step in steps if step.opname == opname]


def loops(code: CodeType) -> bool:
    """Whether it has a loop, or calls itself."""
    jumps = (each for each in instructions(code) if each.opcode in dis.hasjrel + dis.hasjabs)
    return code.co_name in code.co_names or any(each.argval < each.offset for each in jumps)


def functions_behind(*things: object) -> list[FunctionType]:
    """The solver's own functions that these functions, classes or objects can come to call."""
    found: dict[int, Any] = {}
    waiting = list(things)
    for thing in waiting:
        if id(thing) not in found:
            found[id(thing)] = thing
            waiting += _referents(thing)
    return [thing for thing in found.values() if is_own_function(thing)]


def script_behind(things: Iterable[object]) -> Script:
    """The whole numbers that their functions read from globals, and then their definitions."""
    functions = functions_behind(*things)
    numbers = {
        f"{name} = {each.__globals__[name]}"
        for each in functions
        for name in globals_read(each.__code__)
        if type(each.__globals__.get(name)) is int
    }
    script = parsed("\n".join(sorted(numbers)), "<globals>")
    names = {
        each.__qualname__.partition(".")[0] for each in functions if "<" not in each.__qualname__
    }
    for file in sorted({each.__code__.co_filename for each in functions}):
        with suppress(SyntaxError):
            nodes = ast.parse("".join(linecache.getlines(file))).body
            script.statements.extend(
                Statement(file, node) for node in nodes if getattr(node, "name", "") in names
            )
    return script


def is_own_function(thing: object) -> bool:
    return isinstance(thing, FunctionType) and is_own(thing.__code__.co_filename)


def values_read(function: FunctionType) -> list[Any]:
    """Its defaults, the variables that it closes over, and the globals that it reads."""
    names = sorted(globals_read(function.__code__) & function.__globals__.keys())
    values = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
    for cell in function.__closure__ or ():
        with suppress(ValueError):
            values.append(cell.cell_contents)
    return values + [function.__globals__[name] for name in names]


def _referents(thing: Any) -> list[Any]:
    if is_own_function(thing):
        return [value for value in values_read(thing) if callable(value)]
    if isinstance(thing, MethodType):
        return [thing.__func__, type(thing.__self__)]
    if isinstance(thing, partial):
        return [thing.func]
    if isinstance(thing, staticmethod | classmethod):
        return [thing.__func__]
    if isinstance(thing, property):
        return [thing.fget]
    if inspect.isclass(thing):
        members = [member for kind in thing.__mro__[:-1] for member in vars(kind).values()]
        return members if any(map(is_own_function, members)) else []
    return [thing.__wrapped__] if "__wrapped__" in getattr(thing, "__dict__", ()) else []
