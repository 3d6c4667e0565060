"""Costs that a byte can't hold, as version 3 of the document and the link has them.

First come decimal numbers with a space between them: a denominator, and the numerator of each
different cost. Then comes each cell's place in that list, counted from 0, low byte first, in one,
two or four bytes: the fewest that hold every place.
"""

from __future__ import annotations

import re
import struct
from collections.abc import Mapping
from typing import Any

from vgdcore.cells.cost_table import MAX_COST_DIGITS, CostTable, packed_codes
from vgdcore.messages.digits import int_to_text, text_to_int

_NUMBER = re.compile(rb"[1-9][0-9]{0,%d}" % (MAX_COST_DIGITS - 1))
_MAX_LIST_BYTES = 1 << 28


def pack_costs(costs: CostTable) -> tuple[dict[str, int], bytes]:
    """The field `costs`, which says how long the list is, and the bytes."""
    table = costs.compacted()
    listed = " ".join(map(int_to_text, (table.denominator, *table.units))).encode()
    places = _places(len(table.units), len(table)).pack(*table.codes)
    return {"count": len(table.units), "bytes": len(listed)}, listed + places


def packed_costs_size(field: object, cells: int) -> int | None:
    """How many bytes they must take, or None if the field is not valid."""
    match field:
        case {"count": int(count), "bytes": int(size)} if 0 < count <= cells:
            most = min((count + 1) * (MAX_COST_DIGITS + 1), _MAX_LIST_BYTES)
            return size + _places(count, cells).size if 0 < size <= most else None
    return None


def unpack_costs(field: Mapping[str, Any], packed: bytes, cells: int) -> CostTable | None:
    """The costs, from a valid field and as many bytes as it says. None if they are damaged."""
    count, size = field["count"], field["bytes"]
    numbers, codes = packed[:size].split(b" ", count), _places(count, cells).unpack(packed[size:])
    if len(numbers) != count + 1 or not all(map(_NUMBER.fullmatch, numbers)) or max(codes) >= count:
        return None
    denominator, *units = (text_to_int(number.decode()) for number in numbers)
    return CostTable(packed_codes(codes, count), tuple(units), denominator)


def _places(count: int, cells: int) -> struct.Struct:
    return struct.Struct(f"<{cells}{memoryview(packed_codes((), count)).format}")
