"""The members of a map's JSON, XML or YAML, each checked as it is taken."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, TypeAlias

from vgdcore.errors import FormatError

Members: TypeAlias = Mapping[str, Any]

_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,30}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})(?:e[+-]?[0-9]{1,2})?")


def objects(fields: Members, name: str) -> list[dict[str, Any]]:
    members = fields.get(name, [])
    if not isinstance(members, list) or not all(isinstance(member, dict) for member in members):
        raise bad_field(name)
    return members


def decimal(value: object) -> Fraction | None:
    """A number as it was written, not the float nearest to it. None for anything else."""
    if not isinstance(value, str | int | float) or (isinstance(value, int) and abs(value) > 10**30):
        return None
    text = str(value).strip().lower()
    if not _DECIMAL.fullmatch(text):
        return None
    return Fraction(int(text) if text.isdecimal() else text)


def number(fields: Members, name: str, default: int | None = None) -> Fraction:
    value = decimal(fields.get(name, default))
    if value is None or abs(value) >= 10**15:
        raise bad_field(name)
    return value


def whole_number(fields: Members, name: str) -> int:
    value = number(fields, name)
    if value.denominator != 1:
        raise bad_field(name)
    return value.numerator


def bad_field(name: str) -> FormatError:
    return FormatError("This map has no valid “{field}”.", field=name)
