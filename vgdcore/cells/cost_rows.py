"""Costs as programs hold them, each taken just as it is written: 0.1 is one tenth."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from itertools import chain, count
from numbers import Number, Rational
from typing import Any, TypeGuard

from vgdcore.cells.cost_table import (
    MAX_COST_DIGITS,
    CostTable,
    GridCosts,
    Ratio,
    packed_codes,
    unless_all_one,
)
from vgdcore.cells.rows import check_widths, in_rows, not_rows
from vgdcore.errors import GridError

# Infinity, or its negative.
_ENDLESS = {False: (1, 0), True: (-1, 0)}


def costs_in_rows(rows: Iterable[Iterable[Any]]) -> tuple[int, int, bytes, GridCosts]:
    """The width, the height, 1 for each wall, and the costs, of which a wall's is 1."""
    code_of: dict[Any, int] = defaultdict(count().__next__)
    try:
        coded = [list(map(code_of.__getitem__, _values(row))) for row in rows]
    except TypeError as error:
        raise not_rows() from error
    width = check_widths(coded)
    codes = packed_codes(chain.from_iterable(coded), len(code_of))
    ratios = [written_ratio(value) for value in code_of]
    if None in ratios:
        y, x = divmod(codes.index(code := ratios.index(None)), width)
        raise no_cost((x, y), list(code_of)[code])
    if not codes:
        return width, len(coded), b"", None
    is_wall = bytes(map(stands_for_wall, filter(None, ratios)))
    if isinstance(codes, bytes):
        walls = codes.translate(is_wall.ljust(256))
    else:
        walls = bytes(map(is_wall.__getitem__, codes))
    costs = [
        ratio if ratio and not wall else (1, 1) for ratio, wall in zip(ratios, is_wall, strict=True)
    ]
    return width, len(coded), walls, CostTable.of_ratios(codes, costs).simplest()


def is_flat(costs: object) -> TypeGuard[Sequence[Any]]:
    """Whether these are numbers one after another, and not rows of them."""
    return isinstance(costs, Sequence) and len(costs) > 0 and isinstance(costs[0], Number)


def flat_costs(costs: Sequence[Any], width: int, height: int) -> GridCosts:
    """One cost for each cell as a grid holds them, or an error if any is missing or a wall."""
    if len(costs) == width * height:
        if isinstance(costs, CostTable):
            return costs.simplest()
        if isinstance(costs, bytes | bytearray):
            if 0 not in costs:
                return unless_all_one(bytes(costs))
        else:
            _, _, walls, found = costs_in_rows(in_rows(costs, width))
            if 1 not in walls:
                return found
    raise GridError(
        "A {width}×{height} grid needs one cost a cell, each above 0.", width=width, height=height
    )


def written_ratio(value: object) -> Ratio | None:
    """A number or its text as a ratio, with a denominator of 0 if it is infinite; else None."""
    if not isinstance(value, float | str):
        if isinstance(value, Rational):
            return int(value.numerator), int(value.denominator)
        if not isinstance(value, Number):
            return None
    try:
        number = Decimal(text := str(value))
    except InvalidOperation:
        with suppress(ValueError, ZeroDivisionError):
            return Fraction(text.replace(" ", "")).as_integer_ratio() if "/" in text else None
        return None
    if not number.is_finite():
        return None if number.is_nan() else _ENDLESS[number.is_signed()]
    # An exponent of many digits would fill the memory.
    return number.as_integer_ratio() if abs(number.adjusted()) <= MAX_COST_DIGITS else None


def stands_for_wall(ratio: Ratio) -> bool:
    return ratio[0] <= 0 or not ratio[1]


def no_cost(cell: tuple[int, int], value: object) -> GridError:
    return GridError(
        "The cost of {cell} is {value}, which is no number.", cell=cell, value=repr(value)[:40]
    )


def _values(row: Any) -> Iterable[Any]:
    if not hasattr(row, "tolist"):
        return list(row)
    # As a Python float, NumPy's float32 0.1 would be written 0.10000000149011612.
    is_short_float = str(getattr(row, "dtype", "")) in ("float16", "float32")
    return list((row.astype(str) if is_short_float else row).tolist())
