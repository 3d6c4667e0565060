"""The parts of a question that a maze doesn't hold, as links and drafts write them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from vgdcore.errors import FormatError
from vgdcore.grid import Cell
from vgdcore.question.body import Body

# Far more digits than a typed number can come to, even in a map's own units.
_FRACTION = re.compile("[0-9]{1,600}(/[0-9]{1,600})?")


def linked(query: Mapping[str, str]) -> tuple[Body, Fraction, tuple[Cell, ...]]:
    """The body, the gap to keep clear and the goals in a link's query."""
    try:
        goals = cells_in(query["goals"]) if "goals" in query else ()
        return body_in(query.get("body", "1")), fraction_in(query.get("clear", "0")), goals
    except (ValueError, ZeroDivisionError):
        raise FormatError("The body, the gap or the goals in this link are damaged.") from None


def fraction_in(text: str) -> Fraction:
    if not _FRACTION.fullmatch(text):
        raise ValueError(text)
    return Fraction(text)


def body_text(body: Body) -> str:
    """“2” is a 2×2 square, and “r22/5” a disc of that radius in cells."""
    return f"r{body.radius}" if body.radius else str(body.size)


def body_in(text: str) -> Body:
    if re.fullmatch("[1-9][0-9]{0,5}", text):
        return Body(int(text))
    return Body(radius=fraction_in(text[1:] if text.startswith("r") else ""))


def cells_text(cells: Iterable[Cell]) -> str:
    """Such as “3-0_12-7”, which an address holds as it is."""
    return "_".join(f"{x}-{y}" for x, y in cells)


def cells_in(text: str) -> tuple[Cell, ...]:
    return tuple((int(x), int(y)) for x, y in (cell.split("-") for cell in text.split("_")))
