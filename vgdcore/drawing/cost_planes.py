"""Costs as they are drawn and edited: bytes where those will do, and else a list of numbers."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Context, Decimal
from fractions import Fraction
from itertools import chain
from typing import TypeAlias

from vgdcore.cells.cost_table import CostTable, GridCosts
from vgdcore.cells.masks import values_in
from vgdcore.messages.digits import rational_text

# A Decimal where it can be, as that is many times quicker than a Fraction to look up and compare.
PlaneCost: TypeAlias = int | Decimal | Fraction
# Empty if every cell costs 1.
CostPlane: TypeAlias = bytes | bytearray | list[PlaneCost]

_ROUGH = Context(3)
_MOST_SORTED = 1024


def plane_of(costs: GridCosts) -> CostPlane:
    if not isinstance(costs, CostTable):
        return costs or b""
    units, denominator = costs.units, costs.denominator
    by_code = {code: plane_cost(units[code], denominator) for code in set(costs.codes)}
    return [*map(by_code.__getitem__, costs.codes)]


def plane_cost(numerator: int, denominator: int) -> PlaneCost:
    """That very number."""
    if not numerator % denominator:
        return numerator // denominator
    if 10 ** denominator.bit_length() % denominator:
        return Fraction(numerator, denominator)
    # Enough digits to be exact. With MAX_PREC, a browser works out hundreds of millions.
    return Context(numerator.bit_length() + denominator.bit_length()).divide(numerator, denominator)


def picked(plane: CostPlane, spans: Iterable[slice]) -> CostPlane:
    """The costs of some spans of cells, one after another."""
    if isinstance(plane, list):
        return [*chain.from_iterable(plane[span] for span in spans)]
    return b"".join([plane[span] for span in spans])


def tinted_costs(plane: CostPlane) -> list[PlaneCost]:
    """The costs other than 1, in order. Of thousands, a sample with the least and the greatest."""
    distinct = list({*(plane if isinstance(plane, list) else values_in(plane))} - {1})
    if len(distinct) > _MOST_SORTED:
        distinct = [min(distinct), max(distinct), *distinct[:: len(distinct) // _MOST_SORTED]]
    return sorted(set(distinct))


def cost_text(cost: PlaneCost, most_letters: int | None = None) -> str:
    """A cost's exact text, or if that is too long, three digits of it.

    >>> cost_text(Fraction(5, 2)), cost_text(Fraction(1000, 7), 5)
    ('2.5', '≈143')
    """
    text = rational_text(exact := Fraction(cost))
    if most_letters is None or len(text) <= most_letters:
        return text
    rough = _ROUGH.divide(exact.numerator, exact.denominator).normalize()
    digits = f"{rough:f}" if len(f"{rough:f}") <= most_letters else f"{rough:e}".replace("+", "")
    return digits if rough == exact else f"≈{digits}"
