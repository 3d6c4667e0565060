"""The values that a solver's cells may have. Its own constants give odd ones away."""

from __future__ import annotations

import inspect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import pairwise, permutations, product
from math import inf
from typing import Any

from vgdcore.grading.calling.bytecode import functions_behind, instructions, values_read
from vgdcore.grading.calling.targets import Target, own_classes

_USUAL_PAIRS = (("1", "0"), ("0", "1"), ("'#'", "'.'"), ("'#'", "' '"), ("'1'", "'0'"))
_TRUTHS = (("True", "False"), ("False", "True"))
_USUAL_MARKS = (("'S'", "'E'"), ("'S'", "'G'"), ("'A'", "'B'"), ("'O'", "'X'"), ("2", "3"))
_TEXT_WALLS = ("'#'", "'X'", "'x'", "'W'")
# For code that asks whether a cell is above or below some level.
_ODD_WALLS = ("-1", "100", "255", "float('inf')")
_MOST_SYMBOLS, _MOST_MARKS, _LONGEST_WORD = 24, 6, 8


@dataclass(frozen=True)
class CellValues:
    """Values as Python text: those `shown` in its demo's mazes, and the `texts` of all."""

    shown: list[str]
    texts: list[str]

    @cached_property
    def walls_and_floors(self) -> list[tuple[str, str]]:
        """Pairs of a wall's value and a free cell's, the likeliest first."""
        pairs = [pair for pair in _USUAL_PAIRS if {*pair} == {*self.shown[:2]}]
        pairs += [*permutations(self.shown[1::-1], 2), *_USUAL_PAIRS[:4]]
        pairs += [(wall, "0") for wall in (*self.odd_ones[:2], *_ODD_WALLS)]
        for symbol in [*self.texts, *_ODD_WALLS]:
            walls, floors = (
                (["'#'"], ["'.'", "' '"]) if is_text(symbol) else (["1", "0"], ["0", "1"])
            )
            pairs += [*product([symbol], floors), *product(walls, [symbol])]
        pairs += [*_USUAL_PAIRS, *_TRUTHS, *permutations(self.texts[:10], 2)]
        return [pair for pair in dict.fromkeys(pairs) if are_alike(*pair)]

    @property
    def mixed_pairs(self) -> list[tuple[str, str]]:
        """Walls of text among zeros, as a solver that numbers the free cells may need."""
        values = self.shown or self.texts
        is_likely = "0" in values and not {"'.'", "' '"}.intersection(values)
        return [(wall, "0") for wall in _TEXT_WALLS if is_likely and wall in values]

    @property
    def odd_ones(self) -> list[str]:
        """Those that could mark an end."""
        plain = ("0", "1", "-1", "'#'", "'.'", "' '", *self.shown[:2])
        return [each for each in self.texts if each not in plain][:_MOST_MARKS]

    @property
    def marks(self) -> list[tuple[str, str]]:
        """Pairs of values for the start's cell and the goal's."""
        known = [pair for pair in _USUAL_MARKS if pair[1] in self.texts]
        pairs = [pair for pair in permutations(self.odd_ones, 2) if are_alike(*pair)]
        return list(dict.fromkeys([*known, *pairs]))


def symbols_of(target: Target, names: Mapping[str, Any], in_demo: list[Any]) -> CellValues:
    """Its constants: first those in its demo's mazes, then those that it compares with."""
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
    shown = list(map(repr, in_demo[:_MOST_MARKS]))
    texts = (text for value in compared + others for text in _texts(value))
    return CellValues(shown, list(dict.fromkeys([*shown, *texts]))[:_MOST_SYMBOLS])


def is_text(symbol: str) -> bool:
    return symbol.startswith("'")


def are_alike(*symbols: str) -> bool:
    """Whether all are text, or none is."""
    return len({is_text(symbol) for symbol in symbols if symbol != "free"}) == 1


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
