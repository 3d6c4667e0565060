"""Rows of values, as programs hold a grid, turned into one byte a cell."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence, Sized
from typing import Any, TypeVar

from vgdcore.errors import FormatError, GridError

Value = TypeVar("Value")

_SYMBOLS = frozenset(".#~SE")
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
        raise not_rows() from error
    return check_widths(encoded), len(encoded), b"".join(encoded)


def in_rows(flat: Sequence[Value], width: int) -> list[list[Value]]:
    return [list(flat[at : at + width]) for at in range(0, len(flat), width)]


def not_rows() -> GridError:
    return GridError("A grid is made of rows, and each row of single values.")


def check_widths(rows: Sequence[Sized]) -> int:
    """The width that all the rows have, or an error that names the first to differ."""
    width = len(rows[0]) if rows else 0
    for line, row in enumerate(rows, 1):
        if len(row) != width:
            raise GridError(
                "Row {row} has {found} {found:cell|cells}, but the first row has {width}.",
                row=line,
                found=len(row),
                width=width,
            )
    return width


def as_terrain(values: list[Any], line: int, is_wall: Callable[[Any], object] | None) -> bytes:
    if is_wall is not None:
        return bytes(map(bool, map(is_wall, values)))
    distinct = set(values)
    if not (unknown := distinct - _SYMBOLS):
        return "".join(values).encode().translate(_FROM_SYMBOLS)
    # Text has a truth value too, which would make "0" and "." walls.
    if any(isinstance(value, str | bytes | tuple) for value in distinct):
        raise FormatError(
            "{symbol} is neither “#” nor “.”. Pass is_wall to say which values are walls.",
            line=line,
            symbol=repr(next(value for value in values if value in unknown)),
        )
    return bytes(map(bool, values))
