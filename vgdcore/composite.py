"""Numbers a + b√2 with integer parts.

√2 is irrational, so two of them are equal only when both parts are, and every operation here is
exact: nothing passes through a float.
"""

from __future__ import annotations

import re
from decimal import Decimal
from fractions import Fraction
from math import isqrt
from operator import index
from typing import Any, NoReturn, SupportsIndex, overload

from vgdcore.errors import NumberError
from vgdcore.messages.digits import int_to_text, text_to_int

_ROOT = r"(?:√|sqrt)\s*(?:2|\(\s*2\s*\))"
_TERM = re.compile(
    rf"\s*(?P<sign>[+-]?)\s*(?:(?:(?P<b>[0-9]+)\s*(?:[*·×]\s*)?)?{_ROOT}|(?P<a>[0-9]+))\s*",
    re.IGNORECASE,
)
_TYPOGRAPHIC_MINUS = str.maketrans("−–", "--")


def _sign(a: int, b: int) -> int:
    """The sign of a + b√2: that of the part which is larger in size."""
    if a >= 0 and b >= 0:
        return 1 if a or b else 0
    if a <= 0 and b <= 0:
        return -1
    larger = a if a * a > 2 * b * b else b
    return 1 if larger > 0 else -1


class Composite:
    """The immutable number a + b√2. It mixes with ints, and never with floats.

    >>> length = 1 + 2 * vgd.SQRT2
    >>> print(length, length.decimal(3), length < 4)
    1 + 2√2 3.828 True
    """

    __slots__ = ("a", "b")
    __match_args__ = ("a", "b")
    a: int
    b: int

    def __init__(self, a: SupportsIndex = 0, b: SupportsIndex = 0) -> None:
        try:
            object.__setattr__(self, "a", index(a))
            object.__setattr__(self, "b", index(b))
        except TypeError:
            raise NumberError(
                "Both parts must be integers, not {a} and {b}.", a=repr(a), b=repr(b)
            ) from None

    @classmethod
    def parse(cls, text: str) -> Composite:
        """Read a sum such as `42 + 49√2`, `3 - sqrt2` or `2*sqrt(2)`.

        >>> vgd.Composite.parse("3 - 2sqrt2")
        Composite(3, -2)
        """
        plain = text.translate(_TYPOGRAPHIC_MINUS)
        a = b = position = 0
        while position == 0 or position < len(plain):
            term = _TERM.match(plain, position)
            if term is None or (position and not term["sign"]):
                raise NumberError(
                    "Can't read “{text}” as a + b√2 with whole a and b. Write it like 3 - 2sqrt2.",
                    text=text[:40],
                )
            sign = -1 if term["sign"] == "-" else 1
            if term["a"]:
                a += sign * text_to_int(term["a"])
            else:
                b += sign * text_to_int(term["b"] or "1")
            position = term.end()
        return cls(a, b)

    def sign(self) -> int:
        """-1, 0 or 1."""
        return _sign(self.a, self.b)

    def compare(self, other: Composite | int) -> int:
        """-1, 0 or 1 as this number is less than, equal to or greater than `other`."""
        return (self - other).sign()

    def decimal(self, digits: int = 6) -> str:
        """The value, correctly rounded to `digits` places after the point."""
        return decimal_text(self, 1, digits)

    def latex(self) -> str:
        r"""The number for a formula, such as `5 + 4\sqrt{2}`."""
        return str(self).replace("√2", r"\sqrt{2}")

    def _repr_latex_(self) -> str:
        return f"${self.latex()}$"

    def __format__(self, spec: str) -> str:
        """Exact digits for a number's spec, such as `.3f`; with any other spec, the text."""
        if not (fixed := re.fullmatch(r"(.*?)(?:\.([0-9]{1,6}))?([fFeEgG%])", spec, re.DOTALL)):
            return format(str(self), spec)
        # Rounded to odd, with digits to spare, so that rounding it again is right.
        places = int(fixed[2] or 6) + 4 + self.b.bit_length() + self.a.bit_length()
        kept = (abs(self) * 10**places).__floor__()
        sign = "-" if self.sign() < 0 else ""
        exact = Decimal(f"{sign}{int_to_text(kept)}{1 if self.b else 0}e-{places + 1}")
        return format(exact, f"{fixed[1]}.{fixed[2] or 6}{fixed[3]}")

    @overload
    def __round__(self, digits: None = None) -> int: ...
    @overload
    def __round__(self, digits: int) -> Decimal: ...
    def __round__(self, digits: int | None = None) -> int | Decimal:
        """The nearest int, or with `digits` a Decimal, which unlike a float holds them exactly."""
        if digits is None:
            return (2 * self + 1).__floor__() // 2
        if digits >= 0:
            return Decimal(self.decimal(digits))
        # Halfway between two whole numbers lies on the same side of every tie as this does.
        return Decimal(round(self.__floor__() + Fraction(1 if self.b else 0, 2), digits).numerator)

    def __str__(self) -> str:
        if not self.b:
            return int_to_text(self.a)
        root = "√2" if abs(self.b) == 1 else f"{int_to_text(abs(self.b))}√2"
        if not self.a:
            return root if self.b > 0 else f"-{root}"
        return f"{int_to_text(self.a)} {'+' if self.b > 0 else '-'} {root}"

    def __repr__(self) -> str:
        return f"Composite({int_to_text(self.a)}, {int_to_text(self.b)})"

    def __floor__(self) -> int:
        root = isqrt(2 * self.b * self.b)
        return self.a + (root if self.b >= 0 else -root - 1)

    def __ceil__(self) -> int:
        return -(-self).__floor__()

    def __float__(self) -> float:
        # Near-cancelling parts leave a value as small as 1/(|a| + |b|√2), so keep that many bits.
        scale = 1 << (self.b.bit_length() + 128)
        return (self * scale).__floor__() / scale

    def __bool__(self) -> bool:
        return bool(self.a or self.b)

    def __hash__(self) -> int:
        return hash((self.a, self.b)) if self.b else hash(self.a)

    def __eq__(self, other: object) -> bool:
        if (that := _coerce(other)) is None:
            return NotImplemented
        return self.a == that.a and self.b == that.b

    def __lt__(self, other: Composite | int) -> bool:
        return NotImplemented if _coerce(other) is None else self.compare(other) < 0

    def __le__(self, other: Composite | int) -> bool:
        return NotImplemented if _coerce(other) is None else self.compare(other) <= 0

    def __gt__(self, other: Composite | int) -> bool:
        return NotImplemented if _coerce(other) is None else self.compare(other) > 0

    def __ge__(self, other: Composite | int) -> bool:
        return NotImplemented if _coerce(other) is None else self.compare(other) >= 0

    def __add__(self, other: Composite | int) -> Composite:
        if (that := _coerce(other)) is None:
            return NotImplemented
        return Composite(self.a + that.a, self.b + that.b)

    __radd__ = __add__

    def __sub__(self, other: Composite | int) -> Composite:
        if (that := _coerce(other)) is None:
            return NotImplemented
        return Composite(self.a - that.a, self.b - that.b)

    def __rsub__(self, other: int) -> Composite:
        return (-self).__add__(other)

    def __mul__(self, other: Composite | int) -> Composite:
        if (that := _coerce(other)) is None:
            return NotImplemented
        return Composite(self.a * that.a + 2 * self.b * that.b, self.a * that.b + self.b * that.a)

    __rmul__ = __mul__

    def __neg__(self) -> Composite:
        return Composite(-self.a, -self.b)

    def __pos__(self) -> Composite:
        return self

    def __abs__(self) -> Composite:
        return -self if self.sign() < 0 else self

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Composite is immutable")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Composite is immutable")

    def __reduce__(self) -> tuple[Any, ...]:
        return Composite, (self.a, self.b)


def decimal_text(numerator: Composite, denominator: int, digits: int) -> str:
    """The quotient, correctly rounded to `digits` places; a tie goes away from zero."""
    if digits < 0:
        raise NumberError("The number of digits can't be negative.")
    rounded = ((abs(numerator) * (2 * 10**digits)).__floor__() // denominator + 1) // 2
    text = int_to_text(rounded).zfill(digits + 1)
    minus = "-" if rounded and numerator.sign() < 0 else ""
    return f"{minus}{text[:-digits]}.{text[-digits:]}" if digits else minus + text


def _coerce(value: object) -> Composite | None:
    if isinstance(value, Composite):
        return value
    return Composite(value) if isinstance(value, int) else None


ZERO = Composite(0, 0)
ONE = Composite(1, 0)
SQRT2 = Composite(0, 1)
