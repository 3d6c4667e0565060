"""Moving AI scenario files: queries with their published lengths."""

from __future__ import annotations

import csv
import re
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from vgdcore.errors import FormatError, LimitError
from vgdcore.formats.characters import excerpt
from vgdcore.grid import Cell

MAX_SCENARIO_ROWS = 1_000_000
MAX_SCALED_SIDE = 8192

_VERSION = re.compile(r"""["']?version["'\s,;]+([^"'\s,;]+)["'\s,;]*""", re.IGNORECASE)
_WHOLE = re.compile(r"-?[0-9]{1,18}")
_LENGTH = re.compile(r"[0-9]{1,18}(\.[0-9]{1,40})?([eE][+-]?[0-9]{1,2})?")
# C++ streams print six significant digits, and drop zeros at the end.
_STREAM_DIGITS = 6


class ScenarioRow(NamedTuple):
    """One query. `size` is the (width, height) that it is meant for, if the file says.

    `published` is the length as written, and `tolerance` how far rounding can have moved it.
    """

    line: int
    bucket: int
    map: str
    size: tuple[int, int] | None
    start: Cell
    goal: Cell
    published: str
    tolerance: Fraction

    @property
    def says_no_path(self) -> bool:
        """Moving AI publishes 0 for two different cells that no path joins."""
        return self.start != self.goal and not Decimal(self.published)


def read_scenario(text: str) -> list[ScenarioRow]:
    """The rows of a `.scen` file: version 1, version 1.0, or the headerless kind with no sizes.

    >>> [row] = vgd.read_scenario("version 1\\n0 level.map 8 4 0 0 2 1 2.41421356")
    >>> row.start, row.goal
    ((0, 0), (2, 1))
    """
    lines = text.removeprefix("\ufeff").splitlines()
    if len(lines) > MAX_SCENARIO_ROWS + 1:
        raise LimitError("A scenario has at most {limit} rows.", limit=MAX_SCENARIO_ROWS)
    # Scenarios that were joined into one file each keep their own precision.
    parts: dict[tuple[int, str], list[ScenarioRow]] = {}
    heading = 0
    field_count = None
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line.strip('\t ,;"') or line.startswith("#"):
            continue
        if version := _VERSION.fullmatch(line):
            heading, field_count = number, _fields_in_version(version[1], number)
            continue
        fields = _fields(line)
        field_count = field_count or (7 if len(fields) == 7 else 9)
        if len(fields) != field_count:
            raise FormatError(
                "A scenario row has {expected} fields, from bucket and map to length, "
                "but “{text}” has {found}.",
                line=number,
                expected=field_count,
                text=excerpt(line, 80),
                found=len(fields),
            )
        row = _row(fields, number)
        parts.setdefault((heading, row.map), []).append(row)
    if not parts:
        raise FormatError("The scenario has no rows.")
    return sorted(row for part in parts.values() for row in _with_tolerances(part))


def _fields_in_version(version: str, line: int) -> int:
    if not re.fullmatch(r"[01](\.0+)?", version):
        raise FormatError(
            "Only scenarios of version 0 and 1 can be read, not version {version}.",
            line=line,
            version=excerpt(version, 20),
        )
    return 9 if version.startswith("1") else 7


def _fields(line: str) -> list[str]:
    # The bucket is a number, so what follows it is the delimiter.
    if delimited := re.match(r'"?[0-9]+"? *([\t;,])', line):
        try:
            fields = next(csv.reader([line], delimiter=delimited[1], skipinitialspace=True))
        except csv.Error:
            return [line]
        fields = [field.strip() for field in fields if field.strip()]
        if len(fields) in (7, 9) or delimited[1] != "\t":
            return fields
    # Between spaces, the map's name runs up to the numbers that end the row.
    words = line.split()
    end = len(words)
    while end > 2 and re.fullmatch(r"[0-9.,eE+-]+", words[end - 1]):
        end -= 1
    if len(words) - end not in (5, 7) or len(words) == 9:
        return words
    return [words[0], " ".join(words[1:end]), *words[end:]]


def _row(fields: list[str], line: int) -> ScenarioRow:
    bucket, name, *numbers, length = fields
    for field in (bucket, *numbers):
        if not _WHOLE.fullmatch(field):
            raise FormatError("“{text}” is not a whole number.", line=line, text=excerpt(field))
    published = length.replace(",", ".")
    if not _LENGTH.fullmatch(published):
        raise FormatError("“{text}” is not a length.", line=line, text=excerpt(length))
    *sides, start_x, start_y, goal_x, goal_y = map(int, numbers)
    if not all(1 <= side <= MAX_SCALED_SIDE for side in sides):
        raise FormatError(
            "A scenario's map has 1 to {limit} cells a side.", line=line, limit=MAX_SCALED_SIDE
        )
    size = (sides[0], sides[1]) if sides else None
    start, goal = (start_x, start_y), (goal_x, goal_y)
    return ScenarioRow(line, int(bucket), name, size, start, goal, published, Fraction(0))


def _with_tolerances(rows: list[ScenarioRow]) -> list[ScenarioRow]:
    """The rows, each with half a unit in the last place that was kept of its length.

    One number doesn't show that place, as zeros at its end may be dropped. The rows keep either
    so many decimals or so many significant digits, and their longest numbers show how many.
    """
    lengths = [Decimal(row.published) for row in rows]
    decimals = max(-int(length.as_tuple().exponent) for length in lengths)
    digits = max(len(length.as_tuple().digits) for length in lengths)
    if decimals <= 0:
        decimals, digits = _STREAM_DIGITS, max(digits, _STREAM_DIGITS)
    places = [max(-decimals, length.adjusted() + 1 - digits) for length in lengths]
    halves = {place: Fraction(10) ** place / 2 for place in set(places)}
    return [row._replace(tolerance=halves[place]) for row, place in zip(rows, places, strict=True)]
