"""Numbers a + b√2 whose parts are ints or Fractions.

√2 is irrational, so two of them are equal only when both parts are, and every operation here is
exact: nothing passes through a float.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from math import isqrt, lcm
from numbers import Real
from operator import eq, ge, gt, index, le, lt
from typing import Any, NoReturn, SupportsIndex, TypeAlias, overload

from vgdcore.errors import NumberError
from vgdcore.messages.digits import fraction_text, int_to_text, rational_text, text_to_rational

Rational: TypeAlias = int | Fraction
Comparand: TypeAlias = "Composite | Rational | float | Decimal"

_ROOT = r"(?:√|sqrt)\s*(?:2|\(\s*2\s*\))"
_PART = r"[0-9]+(?:\.[0-9]+|/0*[1-9][0-9]*)?"
_TERM = (
    rf"(?i)\s*(?P<sign>[+-]?)\s*"
    rf"(?:(?:(?P<b>{_PART}|\({_PART}\))\s*(?:[*·×]\s*)?)?{_ROOT}|(?P<a>{_PART}))\s*"
)
_TYPOGRAPHIC_MINUS = str.maketrans("−–", "--")


def _sign(a: Rational, b: Rational) -> int:
    """The sign of a + b√2: that of the part which is larger in size."""
    if a >= 0 and b >= 0:
        return 1 if a or b else 0
    if a <= 0 and b <= 0:
        return -1
    larger = a if a * a > 2 * b * b else b
    return 1 if larger > 0 else -1


class Composite:
    """The immutable number a + b√2. Its parts are ints, or Fractions if they aren't whole.

    It adds and multiplies with those, and never with floats. It compares with a float exactly.

    >>> length = 1 + 2 * vgd.SQRT2
    >>> print(length, length.decimal(3), length < 4)
    1 + 2√2 3.828 True
    """

    __slots__ = ("a", "b")
    __match_args__ = ("a", "b")
    a: Rational
    b: Rational

    def __init__(self, a: SupportsIndex | Fraction = 0, b: SupportsIndex | Fraction = 0) -> None:
        try:
            object.__setattr__(self, "a", a if type(a) is int else _part(a))
            object.__setattr__(self, "b", b if type(b) is int else _part(b))
        except TypeError:
            raise NumberError(
                "Both parts must be integers or Fractions, not {a} and {b}.", a=repr(a), b=repr(b)
            ) from None

    @classmethod
    def parse(cls, text: str) -> Composite:
        """Read a sum such as `42 + 49√2`, `4.5 - sqrt2` or `2*sqrt(2)`.

        >>> vgd.Composite.parse("3 - 2sqrt2")
        Composite(3, -2)
        """
        plain = text.translate(_TYPOGRAPHIC_MINUS)
        a: Rational = 0
        b: Rational = 0
        position, terms = 0, re.compile(_TERM)
        while position == 0 or position < len(plain):
            term = terms.match(plain, position)
            if term is None or (position and not term["sign"]):
                raise NumberError(
                    "Can't read “{text}” as a + b√2. Write it like 3 - 2sqrt2.",
                    text=text[:40],
                )
            sign = -1 if term["sign"] == "-" else 1
            if term["a"]:
                a += sign * text_to_rational(term["a"])
            else:
                b += sign * text_to_rational((term["b"] or "1").strip("()"))
            position = term.end()
        return cls(a, b)

    def sign(self) -> int:
        """-1, 0 or 1."""
        return _sign(self.a, self.b)

    def compare(self, other: Comparand) -> int:
        """-1, 0 or 1 as this number is less than, equal to or greater than `other`."""
        return -1 if self < other else 1 if self > other else 0

    def whole_parts(self) -> tuple[int, int, int]:
        """The numerators of a and b over their least common denominator, and that denominator.

        >>> vgd.Composite.parse("1.5 + √2").whole_parts()
        (3, 2, 2)
        """
        over = lcm(self.a.denominator, self.b.denominator)
        return int(self.a * over), int(self.b * over), over

    def to_dict(self) -> dict[str, int | str]:
        """The parts as JSON holds them: whole ones as numbers, and others as text.

        >>> vgd.Composite.parse("4.5 + √2").to_dict()
        {'a': '9/2', 'b': 1}
        """
        parts = {"a": self.a, "b": self.b}
        return {name: n if isinstance(n, int) else fraction_text(n) for name, n in parts.items()}

    def decimal(self, digits: int = 6) -> str:
        """The value, correctly rounded to `digits` places after the point."""
        return decimal_text(self, 1, digits)

    def latex(self) -> str:
        r"""The number for a formula, such as `5 + 4\sqrt{2}`."""
        text = re.sub(r"\(?([0-9]+)/([0-9]+)\)?", r"\\frac{\1}{\2}", str(self))
        return text.replace("√2", r"\sqrt{2}")

    def _repr_latex_(self) -> str:
        return f"${self.latex()}$"

    def __format__(self, spec: str) -> str:
        """Exact digits for a number's spec, such as `.3f`; with any other spec, the text."""
        if not (fixed := re.fullmatch(r"(.*?)(?:\.([0-9]{1,6}))?([fFeEgG%])", spec, re.DOTALL)):
            return format(str(self), spec)
        # Rounded to odd, with digits to spare, so that rounding it again is right.
        places = int(fixed[2] or 6) + 4 + sum(map(int.bit_length, self.whole_parts()))
        kept = (scaled := abs(self) * 10**places).__floor__()
        sign = "-" if self.sign() < 0 else ""
        exact = Decimal(f"{sign}{int_to_text(kept)}{0 if scaled == kept else 1}e-{places + 1}")
        return format(exact, f"{fixed[1]}.{fixed[2] or 6}{fixed[3]}")

    @overload
    def __round__(self, digits: None = None) -> int: ...
    @overload
    def __round__(self, digits: int) -> Decimal: ...
    def __round__(self, digits: int | None = None) -> int | Decimal:
        """The nearest int, or with `digits` a Decimal, which unlike a float holds them exactly."""
        if digits is None:
            return (2 * self + 1).__floor__() // 2 if self.b else round(self.a)
        if digits >= 0:
            return Decimal(self.decimal(digits))
        # Halfway between two whole numbers lies on the same side of every tie as this does.
        near = self.__floor__() + Fraction(1, 2) if self.b else Fraction(self.a)
        return Decimal(round(near, digits).numerator)

    def __str__(self) -> str:
        if not self.b:
            return rational_text(self.a)
        times = "" if self.b in (1, -1) else rational_text(self.b).lstrip("-")
        root = f"({times})√2" if "/" in times else f"{times}√2"
        if not self.a:
            return root if self.b > 0 else f"-{root}"
        return f"{rational_text(self.a)} {'+' if self.b > 0 else '-'} {root}"

    def __repr__(self) -> str:
        return f"Composite({_part_repr(self.a)}, {_part_repr(self.b)})"

    def __floor__(self) -> int:
        a, b, over = self.whole_parts()
        root = isqrt(2 * b * b)
        return (a + (root if b >= 0 else -root - 1)) // over

    def __ceil__(self) -> int:
        return -(-self).__floor__()

    def __float__(self) -> float:
        # Near-cancelling parts leave a value as small as 1/(|a| + |b|√2), so keep that many bits.
        a, b, over = self.whole_parts()
        scale = 1 << (b.bit_length() + 128)
        return Composite(a * scale, b * scale).__floor__() / (scale * over)

    def __bool__(self) -> bool:
        return bool(self.a or self.b)

    def __hash__(self) -> int:
        return hash((self.a, self.b)) if self.b else hash(self.a)

    def _relates(self, relation: Callable[[Any, Any], bool], other: object) -> bool:
        if (that := _coerce(other)) is not None:
            return relation(_sign(self.a - that.a, self.b - that.b), 0)
        if not isinstance(other, Real | Decimal) or not hasattr(other, "as_integer_ratio"):
            return NotImplemented  # type: ignore[no-any-return]
        try:
            exact = Fraction(*other.as_integer_ratio())
        except (OverflowError, ValueError):
            # Every finite number stands alike to an infinity, or to a NaN.
            return bool(relation(0, other))
        return relation(_sign(self.a - exact, self.b), 0)

    def __eq__(self, other: object) -> bool:
        return self._relates(eq, other)

    def __lt__(self, other: Comparand) -> bool:
        return self._relates(lt, other)

    def __le__(self, other: Comparand) -> bool:
        return self._relates(le, other)

    def __gt__(self, other: Comparand) -> bool:
        return self._relates(gt, other)

    def __ge__(self, other: Comparand) -> bool:
        return self._relates(ge, other)

    def __add__(self, other: Composite | Rational) -> Composite:
        if (that := _coerce(other)) is None:
            return NotImplemented
        return Composite(self.a + that.a, self.b + that.b)

    __radd__ = __add__

    def __sub__(self, other: Composite | Rational) -> Composite:
        if (that := _coerce(other)) is None:
            return NotImplemented
        return Composite(self.a - that.a, self.b - that.b)

    def __rsub__(self, other: Rational) -> Composite:
        return (-self).__add__(other)

    def __mul__(self, other: Composite | Rational) -> Composite:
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
    return Composite(value) if isinstance(value, int | Fraction) else None


def quotient(numerator: int, denominator: int) -> Rational:
    """An int where the division comes out even, and else a Fraction."""
    whole, rest = divmod(numerator, denominator)
    return Fraction(numerator, denominator) if rest else whole


def _part(value: SupportsIndex | Fraction) -> Rational:
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else value
    return index(value)


def _part_repr(part: Rational) -> str:
    if isinstance(part, int):
        return int_to_text(part)
    return f"Fraction({int_to_text(part.numerator)}, {int_to_text(part.denominator)})"


ZERO = Composite(0, 0)
ONE = Composite(1, 0)
SQRT2 = Composite(0, 1)
