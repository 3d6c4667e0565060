"""Rows of values, as programs hold a grid, turned into one byte a cell."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from numbers import Number
from typing import Any

from vgdcore.cells.moves import MAX_COST
from vgdcore.errors import FormatError, GridError

_FROM_SYMBOLS = bytes.maketrans(b".#~SE", bytes([0, 1, 2, 0, 0]))


def flattened(
    rows: Iterable[Iterable[Any]], encode: Callable[[list[Any], int], bytes]
) -> tuple[int, int, bytes]:
    """The width, the height, and `encode(values, row number)` of each row, joined."""
    try:
        encoded = [
            encode(row.tolist() if hasattr(row, "tolist") else list(row), line)
            for line, row in enumerate(rows, 1)
        ]
    except TypeError as error:
        raise GridError("A grid is made of rows, and each row of single values.") from error
    width = len(encoded[0]) if encoded else 0
    for line, row in enumerate(encoded, 1):
        if len(row) != width:
            raise GridError(
                "Row {row} has {found} {found:cell|cells}, but the first row has {width}.",
                row=line,
                found=len(row),
                width=width,
            )
    return width, len(encoded), b"".join(encoded)


def as_terrain(values: list[Any], line: int, is_wall: Callable[[Any], object] | None) -> bytes:
    if is_wall is not None:
        return bytes(map(bool, map(is_wall, values)))
    # Text has a truth value too, which would make "0" and "." walls.
    distinct = set(values)
    if not any(isinstance(value, str | bytes | tuple) for value in distinct):
        return bytes(map(bool, values))
    if unknown := distinct - set(".#~SE"):
        raise FormatError(
            "{symbol} is neither “#” nor “.”. Pass is_wall to say which values are walls.",
            line=line,
            symbol=repr(next(value for value in values if value in unknown)),
        )
    return "".join(values).encode().translate(_FROM_SYMBOLS)


def as_costs(values: list[Any], line: int) -> bytes:
    """0 stands for a wall."""
    costs = {value: _cost(value, values, line - 1) for value in dict.fromkeys(values)}
    return bytes(map(costs.__getitem__, values))


def _cost(value: Any, row: list[Any], y: int) -> int:
    is_number = isinstance(value, Number) and value == value
    if is_number and value <= 0:
        return 0
    if is_number and value <= MAX_COST and value == int(value):
        return int(value)
    about = {"cell": (row.index(value), y), "value": repr(value)[:40]}
    if not is_number:
        raise GridError("The cost of {cell} is {value}, which is no number.", **about)
    if value > MAX_COST:
        raise GridError(
            "The cost of {cell} is {value}, and the limit is {limit}. Scale the costs down: divide "
            "them all by one number and round up. Write a wall as 0.",
            limit=MAX_COST,
            **about,
        )
    raise GridError(
        "The cost of {cell} is {value}, and costs are whole numbers. Scale them up: multiply them "
        "all by one number, such as 10, and round. The limit is {limit}.",
        limit=MAX_COST,
        **about,
    )
