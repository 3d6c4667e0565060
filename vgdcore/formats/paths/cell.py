"""One cell of a path, as a program holds it or prints it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from itertools import chain
from operator import itemgetter
from typing import Any, TypeAlias

from vgdcore.errors import FormatError
from vgdcore.formats.characters import excerpt

PathPoint: TypeAlias = tuple[Any, Any]

NUMBER = r"[+-]?[0-9]{1,30}(?:\.[0-9]{0,30})?(?:[eE][+-]?[0-9]{1,3})?"
# A spreadsheet's 12,0 or 12,00. Three zeros would as likely be thousands.
COMMA_NUMBER = r"[+-]?[0-9]{1,30},(?:0{1,2}|0{4,30})"
PAIR = re.compile(rf"\s*({NUMBER})(?:\s*[,;:|]\s*|\s+)({NUMBER})[\s,;|]*")
# Neither a step's number, #3, nor a spreadsheet's error, #REF!, begins a comment.
COMMENT = re.compile(r"(?://|#(?![0-9]|N/A|[A-Z/0]{3,6}[!?])).*")
_FIELD = re.compile(r"""\b([A-Za-z]\w{0,30})["']?\s*[:=]\s*["']?([^\s,;"']+)""")
# The names that programs give to x and to y.
_AXES = (("x", "y"), ("col", "row"), ("column", "row"), ("c", "r"))
_MAX_COORDINATE = 10**18


def cell_of(item: Any, whole: bool = True) -> PathPoint | None:
    """Unless they must be `whole`, the two numbers may have fractions, as metres do."""
    if type(item) not in (tuple, list):
        if isinstance(item, str):
            return cell_in(item.strip("()[] "), whole)
        if hasattr(item, "_asdict") and axes_among(item._fields):
            item = item._asdict()
        if isinstance(item, Mapping):
            named = {str(name).lower(): value for name, value in item.items()}
            item = [named[name] for name in axes_among(named)]
        elif hasattr(item, "x") and hasattr(item, "y"):
            item = item.x, item.y
    try:
        x, y = (coordinate(value, whole) for value in item)
    except (TypeError, ValueError, ArithmeticError):
        return None
    return x, y


def plain_cells(items: list[Any]) -> list[PathPoint] | None:
    """`cell_of` for all the items at once, if they are pairs of ints, or dicts of x and y alone."""
    kinds = set(map(type, items))
    if kinds == {dict} and set(map(tuple, items)) <= {("x", "y"), ("y", "x")}:
        items = list(map(itemgetter("x", "y"), items))
    elif not kinds <= {tuple, list} or set(map(len, items)) != {2}:
        return None
    numbers = list(chain.from_iterable(items))
    if set(map(type, numbers)) != {int} or max(map(abs, set(numbers))) >= _MAX_COORDINATE:
        return None
    return list(map(tuple, items))


def coordinate(value: Any, whole: bool) -> Any:
    """The number, as an int if it must be `whole`. Anything else raises a ValueError."""
    if isinstance(value, str):
        if not re.fullmatch(f"{NUMBER}|{COMMA_NUMBER}", value.strip()):
            raise ValueError(value)
        value = Decimal(value.replace(",", "."))
    if isinstance(value, bool) or not -_MAX_COORDINATE < value < _MAX_COORDINATE:
        raise ValueError(value)
    if whole and value % 1:
        raise ValueError(value)
    return int(value) if whole else value


def axes_among(names: Iterable[str]) -> tuple[str, ...]:
    present = set(names)
    return next((pair for pair in _AXES if present.issuperset(pair)), ())


def cell_in(text: str, whole: bool = True) -> PathPoint | None:
    if pair := PAIR.fullmatch(text.replace('"', "").replace("'", "")):
        return cell_of(pair.groups(), whole)
    fields = [(name.lower(), value) for name, value in _FIELD.findall(text)]
    return cell_of(dict(fields), whole) if len(dict(fields)) == len(fields) else None


def not_a_cell(text: str, line: int) -> FormatError:
    return FormatError(
        "“{text}” is not a cell. Write two whole numbers, such as 3,4.",
        line=line,
        text=excerpt(text, 60),
    )
