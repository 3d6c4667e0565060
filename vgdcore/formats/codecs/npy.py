"""NumPy's `.npy`: a short header that describes an array, then its values."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Literal

from vgdcore.errors import FormatError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.options import check_size

_HEADER_FIELDS = (
    re.compile(r"""['"]descr['"] ?: ?(\[|['"][^'"]{1,40}['"])"""),
    re.compile(r"""['"]fortran_order['"] ?: ?(True|False)"""),
    re.compile(r"""['"]shape['"] ?: ?\(([0-9L, ]{0,200})\)"""),
)
_CODES = {
    **{"b1": "B", "u1": "B", "u2": "H", "u4": "I", "u8": "Q"},
    **{"i1": "b", "i2": "h", "i4": "i", "i8": "q", "f2": "e", "f4": "f", "f8": "d"},
}
_UNSIGNED: dict[str, Literal["B", "H", "I", "Q"]] = {"1": "B", "2": "H", "4": "I", "8": "Q"}


def array_rows(data: bytes, max_cells: int) -> Iterable[Sequence[object]]:
    """The rows of an array that has two axes."""
    header_at = 10 if data[6:7] == b"\1" else 12
    values_at = header_at + int.from_bytes(data[8:header_at], "little")
    header = data[header_at:values_at].decode("latin-1")
    described, by_columns, shape = (_field(pattern, header) for pattern in _HEADER_FIELDS)
    order, kind = ">" if ">" in described else "<", described.strip("'\"<>|=")
    code = _code_of(kind, described)
    height, width = _sides([int(side) for side in re.findall("[0-9]+", shape)])
    check_size(width, height, max_cells)
    size = width * height * struct.calcsize(order + code)
    body = memoryview(data)[values_at : values_at + size]
    if len(body) != size:
        raise _damaged()
    cuts = (
        slice(y, None, height) if by_columns == "True" else slice(y * width, (y + 1) * width)
        for y in range(height)
    )
    if code.endswith("s"):
        encoding = "latin-1" if kind[0] == "S" else "utf-32-be" if order == ">" else "utf-32-le"
        words = (word.decode(encoding, "replace") for (word,) in struct.iter_unpack(code, body))
        return map([word.rstrip("\0") or " " for word in words].__getitem__, cuts)
    items = body.cast(_UNSIGNED[kind[1]])
    packed = (items[cut].tobytes() for cut in cuts)
    if code == "B":
        return packed
    rows = map(struct.Struct(f"{order}{width}{code}").unpack, packed)
    if code in "ef":
        written = cache(partial(_as_printed, short=struct.Struct(code)))
        return ([*map(written, row)] for row in rows)
    return rows


def _as_printed(value: float, short: struct.Struct) -> str:
    """The fewest digits that give this float of 16 or 32 bits, as NumPy prints it."""
    for text in (f"{value:.{digits}g}" for digits in range(1, 10)):
        with suppress(OverflowError):
            if short.unpack(short.pack(float(text))) == (value,):
                return text
    return str(value)


def _field(pattern: re.Pattern[str], header: str) -> str:
    if found := pattern.search(header):
        return found[1]
    raise _damaged()


def _code_of(kind: str, as_written: str) -> str:
    """What the struct module calls a type."""
    if words := re.fullmatch("([SU])([1-9][0-9]?)", kind):
        return f"{int(words[2]) * (4 if words[1] == 'U' else 1)}s"
    if kind not in _CODES:
        raise FormatError(
            "This NumPy array has the type {type}. Save plain numbers, or one letter a cell.",
            type=excerpt(as_written),
        )
    return _CODES[kind]


def _sides(shape: list[int]) -> list[int]:
    """Rows and columns. A further axis of length 1, as a batch or a channel has, is dropped."""
    sides = list(shape)
    while len(sides) > 2 and 1 in sides:
        sides.remove(1)
    if len(sides) != 2:
        raise FormatError(
            "This NumPy array has the shape {shape}, and a maze has only rows and columns.",
            shape=excerpt(tuple(shape)),
        )
    return sides


def _damaged() -> FormatError:
    return FormatError("This NumPy file is cut short or damaged.")
