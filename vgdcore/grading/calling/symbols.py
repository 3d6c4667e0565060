"""The values that a solver's cells may have. Its own constants give odd ones away."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Iterator, Mapping
from enum import Enum
from itertools import pairwise, permutations, product
from math import inf
from typing import Any

from vgdcore.grading.calling.bytecode import functions_behind, instructions, values_read
from vgdcore.grading.calling.targets import Target, own_classes

_USUAL_PAIRS = (("1", "0"), ("0", "1"), ("'#'", "'.'"), ("'#'", "' '"), ("'1'", "'0'"))
_USUAL_MARKS = (("'S'", "'E'"), ("'S'", "'G'"), ("'A'", "'B'"), ("'O'", "'X'"), ("2", "3"))
_MOST_SYMBOLS, _LONGEST_WORD = 24, 8


def symbols_of(target: Target, names: Mapping[str, Any]) -> list[str]:
    """Its constants as Python text, beginning with those that it compares something with."""
    compared: list[Any] = []
    others: list[Any] = []
    for function in functions_behind(target.function, target.owner):
        steps = instructions(function.__code__)
        for step, after in pairwise(steps):
            if step.opname in ("LOAD_CONST", "LOAD_SMALL_INT"):
                is_compared = after.opname in ("COMPARE_OP", "CONTAINS_OP")
                (compared if is_compared else others).append(step.argval)
        compared += values_read(function)
    for kind in own_classes(names).values():
        compared += list(kind) if issubclass(kind, Enum) else vars(kind).values()
    texts = (text for value in compared + others for text in _texts(value))
    return list(dict.fromkeys(texts))[:_MOST_SYMBOLS]


def walls_and_floors(symbols: list[str]) -> list[tuple[str, str]]:
    """Pairs of a wall's value and a free cell's, the likeliest first."""
    pairs = list(_USUAL_PAIRS)
    for symbol in [*symbols, "-1", "float('inf')"]:
        is_text = symbol.startswith("'")
        walls, floors = (["'#'"], ["'.'", "' '"]) if is_text else (["1", "0"], ["0", "1"])
        pairs += [*product([symbol], floors), *product(walls, [symbol])]
    pairs += [pair for pair in permutations(symbols[:10], 2) if are_alike(*pair)]
    return [(wall, free) for wall, free in dict.fromkeys(pairs) if wall != free]


def marks_among(symbols: list[str]) -> list[tuple[str, str]]:
    """Pairs of values for the start's cell and the goal's."""
    known = [pair for pair in _USUAL_MARKS if pair[1] in symbols]
    odd = [each for each in symbols if each not in ("0", "1", "-1", "'#'", "'.'", "' '")][:6]
    pairs = [pair for pair in permutations(odd, 2) if are_alike(*pair)]
    return list(dict.fromkeys([*known, *pairs, *product(["free"], odd)]))


def are_alike(*symbols: str) -> bool:
    """Whether all are text, or none is."""
    return len({symbol.startswith("'") for symbol in symbols if symbol != "free"}) == 1


def as_python(typed: str) -> str:
    """A value that a user typed, as Python: `#` becomes `'#'`, and `-1` or `Cell.WALL` stays."""
    if typed in ("inf", "-inf"):
        return f"float('{typed}')"
    try:
        tree = ast.parse(typed, mode="eval").body
    except (SyntaxError, ValueError):
        return repr(typed)
    return repr(typed) if isinstance(tree, ast.Name) else ast.unparse(tree)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, Enum):
        yield f"{type(value).__name__}.{value.name}"
        yield from _texts(value.value)
    elif type(value) in (int, float):
        yield "float('inf')" if value == inf else repr(value)
    elif type(value) is str and 0 < len(value) <= _LONGEST_WORD and "'" not in value:
        yield repr(value)
        if not value.isalpha() and len(value) <= 4:
            yield from map(repr, value)
    elif isinstance(value, tuple | list | set | frozenset | dict) and len(value) <= _LONGEST_WORD:
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        for part in sorted(parts, key=repr):
            if not inspect.isclass(part) and not isinstance(part, tuple | list | dict):
                yield from _texts(part)
