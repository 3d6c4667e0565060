"""A grid's costs, one for each cell.

Whole costs up to 255 are plain bytes. Any others are a CostTable, which counts every cost in one
small unit, so that the searches still add integers.
"""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count
from math import gcd, lcm
from operator import mul
from typing import Any, TypeAlias, overload

from vgdcore.cells.masks import replaced, values_in
from vgdcore.composite import Rational, quotient
from vgdcore.errors import LimitError

Codes: TypeAlias = "bytes | array[int]"
# None if every cell costs 1.
GridCosts: TypeAlias = "bytes | CostTable | None"
# A numerator and a denominator, which are much quicker to make than a Fraction.
Ratio: TypeAlias = tuple[int, int]

MAX_BYTE_COST = 255
MAX_COST_DIGITS = 4000

_BYTE_UNITS = tuple(range(256))
_TOO_LARGE: int = 10**MAX_COST_DIGITS
# A longer denominator may owe its length to costs that edits have since replaced.
_SHORT_DENOMINATOR_BITS = 256


class CostTable(Sequence[Rational]):
    """Exact costs, row by row. That of cell i is `units[codes[i]]` over the `denominator`.

    No cell has fewer units than `least` or more than `greatest`. An edit may leave units that no
    code uses, so tables are equal when their costs are.

    >>> list(vgd.Grid.from_costs([[1.5, 1000]]).costs)
    [Fraction(3, 2), 1000]
    """

    __slots__ = ("codes", "denominator", "greatest", "least", "units")

    def __init__(
        self,
        codes: Codes,
        units: tuple[int, ...],
        denominator: int,
        bounds: tuple[int, int] | None = None,
    ) -> None:
        self.codes, self.units, self.denominator = codes, units, denominator
        self.least, self.greatest = bounds or (min(units), max(units))
        _check_digits(max(self.greatest, denominator))

    @staticmethod
    def of(costs: bytes | CostTable) -> CostTable:
        """The same costs as a table, in which a byte is its own code."""
        if isinstance(costs, CostTable):
            return costs
        return CostTable(costs, _BYTE_UNITS, 1, (1, MAX_BYTE_COST))

    @staticmethod
    def of_ratios(codes: Iterable[int], ratios: Sequence[Ratio]) -> CostTable:
        """The table in which code i costs `ratios[i]`."""
        denominators = {denominator for _, denominator in ratios}
        common = _common_denominator(denominators)
        factors = {denominator: common // denominator for denominator in denominators}
        units = tuple([numerator * factors[denominator] for numerator, denominator in ratios])
        return CostTable(packed_codes(codes, len(units)), units, common)

    def with_codes(self, codes: Codes) -> CostTable:
        return CostTable(codes, self.units, self.denominator, (self.least, self.greatest))

    def simplest(self) -> GridCosts:
        """These costs as a grid holds them: as None or as bytes, where those will do."""
        codes, units, denominator = self.codes, self.units, self.denominator

        def is_byte(unit: int) -> bool:
            return not unit % denominator and unit <= MAX_BYTE_COST * denominator

        if not isinstance(codes, bytes):
            if not all(is_byte(units[code]) for code in codes):
                return self
            return unless_all_one(bytes([units[code] // denominator for code in codes]))
        whole = bytes([unit // denominator if is_byte(unit) else 0 for unit in units])
        if any(units[code] and code in codes for code, cost in enumerate(whole) if not cost):
            return self
        is_own_code = all(cost in (0, code) for code, cost in enumerate(whole))
        return unless_all_one(codes if is_own_code else codes.translate(whole.ljust(256)))

    def compacted(self) -> CostTable:
        """The one table of these costs that has only the units in use, in order and reduced."""
        old = self.units
        used = values_in(self.codes) if isinstance(self.codes, bytes) else set(self.codes)
        units = sorted({old[code] for code in used})
        rank = {unit: code for code, unit in enumerate(units)}
        ranks = [rank.get(unit, 0) for unit in old]
        if isinstance(self.codes, bytes):
            codes: Codes = self.codes.translate(bytes(ranks).ljust(256))
        else:
            codes = packed_codes(map(ranks.__getitem__, self.codes), len(units))
        common = gcd(self.denominator, *units)
        reduced = tuple([unit // common for unit in units])
        return CostTable(codes, reduced, self.denominator // common)

    def edited(self, changes: Mapping[int, Fraction]) -> CostTable:
        """The table with some cells at other costs. The rest are copied, but not looked at."""
        table, denominators = self, {cost.denominator for cost in changes.values()}
        is_bloated = len(self.units) > 2 * len(self.codes) + 256
        if is_bloated or self.denominator.bit_length() > _SHORT_DENOMINATOR_BITS:
            table = self.compacted()
        denominator = _common_denominator({table.denominator, *denominators})
        factor = denominator // table.denominator
        wanted = {at: n.numerator * denominator // n.denominator for at, n in changes.items()}
        units = table.units if factor == 1 else tuple([unit * factor for unit in table.units])
        units, code_of = _with_units(table.codes, units, set(wanted.values()))
        codes = _recoded(table.codes, {at: code_of[unit] for at, unit in wanted.items()}, units)
        bounds = min(table.least * factor, *code_of), max(table.greatest * factor, *code_of)
        return CostTable(codes, units, denominator, bounds)

    def __len__(self) -> int:
        return len(self.codes)

    @overload
    def __getitem__(self, at: int) -> Rational: ...
    @overload
    def __getitem__(self, at: slice) -> CostTable: ...
    def __getitem__(self, at: int | slice) -> Rational | CostTable:
        if isinstance(at, slice):
            return self.with_codes(self.codes[at])
        return quotient(self.units[self.codes[at]], self.denominator)

    def __iter__(self) -> Iterator[Rational]:
        costs = {code: quotient(self.units[code], self.denominator) for code in set(self.codes)}
        return map(costs.__getitem__, self.codes)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, CostTable):
            return NotImplemented
        return (
            self._held() == other._held() or self.compacted()._held() == other.compacted()._held()
        )

    def _held(self) -> tuple[Codes, tuple[int, ...], int]:
        return self.codes, self.units, self.denominator

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"<CostTable of {len(self):,} cells>"

    def __reduce__(self) -> tuple[Any, ...]:
        return CostTable, (*self._held(), (self.least, self.greatest))


def packed_codes(codes: Iterable[int], limit: int) -> Codes:
    """Codes below `limit`, each in as few bytes as that takes."""
    if limit <= 1 << 8:
        return bytes(iter(codes))
    return array("H" if limit <= 1 << 16 else "I", iter(codes))


def joined_codes(pieces: Iterable[Codes], like: Codes) -> Codes:
    joined = b"".join(pieces)
    return joined if isinstance(like, bytes) else array(like.typecode, joined)


def with_changes(costs: GridCosts, cells: int, changes: Mapping[int, Fraction]) -> GridCosts:
    """The costs of that many cells, with a few of them changed."""
    if any(cost.denominator > 1 or cost > MAX_BYTE_COST for cost in changes.values()):
        table = CostTable(bytes(cells), (1,), 1) if costs is None else CostTable.of(costs)
        return table.edited(changes)
    if isinstance(costs, CostTable):
        return costs.edited(changes).simplest()
    whole = replaced(costs or b"\1" * cells, {at: int(cost) for at, cost in changes.items()})
    return unless_all_one(whole) if 1 in changes.values() else whole


def rearranged(costs: GridCosts, spans: Iterable[slice]) -> GridCosts:
    """The costs of some spans of cells, one after another."""
    if costs is None:
        return None
    table = CostTable.of(costs)
    codes = joined_codes([table.codes[span] for span in spans], table.codes)
    return table.with_codes(codes) if table is costs else bytes(codes)


def multiplied(costs: GridCosts, factors: bytes) -> bytes | CostTable:
    """Each cell's cost times its factor."""
    if costs is None:
        return factors
    table, code_of = CostTable.of(costs), defaultdict[int, int](count().__next__)
    products = map(mul, map(table.units.__getitem__, table.codes), factors)
    codes = [*map(code_of.__getitem__, products)]
    return CostTable(packed_codes(codes, len(code_of)), tuple(code_of), table.denominator)


def unless_all_one(costs: bytes) -> bytes | None:
    return None if costs == b"\1" * len(costs) else costs


def _with_units(
    codes: Codes, units: tuple[int, ...], wanted: Collection[int]
) -> tuple[tuple[int, ...], dict[int, int]]:
    """Units that have all those `wanted`, and the code of each of those."""
    # A long table is not searched to its beginning: two codes for one cost do no harm.
    recent = dict(zip(units[-256:], range(len(units))[-256:], strict=True))
    code_of = {unit: recent[unit] for unit in wanted if unit in recent}
    missing = [unit for unit in wanted if unit not in recent]
    if missing and isinstance(codes, bytes) and len(units) + len(missing) > 256:
        reused, taken = [*units], set(code_of.values())
        spare = (code for code in range(len(units)) if code not in taken and code not in codes)
        while missing and (code := next(spare, None)) is not None:
            reused[code] = missing.pop()
            code_of[reused[code]] = code
        units = tuple(reused)
    code_of.update((unit, code) for code, unit in enumerate(missing, len(units)))
    return units + tuple(missing), code_of


def _recoded(codes: Codes, changes: Mapping[int, int], units: tuple[int, ...]) -> Codes:
    if isinstance(codes, bytes) and len(units) <= 256:
        return replaced(codes, changes)
    has_room = isinstance(codes, array) and len(units) <= 1 << 8 * codes.itemsize
    copy = codes[:] if has_room else packed_codes(codes, len(units))
    assert isinstance(copy, array)
    for at, code in changes.items():
        copy[at] = code
    return copy


def _common_denominator(denominators: Iterable[int]) -> int:
    common = 1
    for denominator in denominators:
        _check_digits(common := lcm(common, denominator))
    return common


def _check_digits(number: int) -> None:
    if number >= _TOO_LARGE:
        raise LimitError(
            "Over one denominator, these costs have more than {limit:,} digits. Round them.",
            limit=MAX_COST_DIGITS,
        )
