"""Pieces of sentences: a length with its decimal, and a list of alternatives."""

from __future__ import annotations

from collections.abc import Sequence

from vgdcore.composite import Composite
from vgdcore.messages import Message


def about(amount: Composite) -> str:
    """A positive amount as a decimal, with at least three significant digits."""
    digits = 2
    while amount * 10**digits < 100:
        digits += 1
    return amount.decimal(digits)


def with_decimal(amount: Composite, places: int | None = None) -> str:
    """A length with its decimal, such as `-24 + 17√2 ≈ 0.0416`. A whole one needs none.

    Without `places`, the amount is positive and gets three significant digits.
    """
    if not amount.b:
        return str(amount)
    return f"{amount} ≈ {about(amount) if places is None else amount.decimal(places)}"


def either(options: Sequence[str]) -> str:
    """`a, b or c`, in a form that can be translated."""
    text = options[-1]
    for position, option in enumerate(reversed(options[:-1])):
        if position:
            text = Message("{first}, {rest}", first=option, rest=text)
        else:
            text = Message("{first} or {second}", first=option, second=text)
    return text
