"""Composite numbers on a machine with x-bit registers, as a model for ports to C.

Parts are x-bit signed. Their differences take x + 1 bits, and the squares of those 2x bits
unsigned. 2b² fits no such register, so it is never formed.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import isqrt, lcm
from typing import NamedTuple

from vgdcore.composite import Composite
from vgdcore.errors import GridError, OptionError, VgdError
from vgdcore.messages import Message
from vgdcore.messages.digits import int_to_text

MIN_BITS, MAX_BITS = 2, 4096


class RegisterOverflowError(VgdError, OverflowError):
    """A value that its register can't hold.

    >>> try:
    ...     vgd.FixedWidth(8).add(vgd.Composite(100), vgd.Composite(100))
    ... except vgd.RegisterOverflowError as error:
    ...     print(error)
    a₁ + a₂ = 200 overflows its 8-bit register, which holds -128 to 127.
    """


@dataclass(frozen=True)
class Register:
    """A named value in `bits` bits. Making one that doesn't fit raises RegisterOverflowError.

    >>> vgd.Register("a", 255, bits=8, signed=False).value
    255
    """

    name: str
    value: int
    bits: int
    signed: bool = True

    def __post_init__(self) -> None:
        low = -(1 << self.bits - 1) if self.signed else 0
        high = low + (1 << self.bits) - 1
        if not low <= self.value <= high:
            raise RegisterOverflowError(
                "{name} = {value} overflows its {bits}-bit register, which holds {low} to {high}.",
                name=self.name,
                value=int_to_text(self.value),
                bits=self.bits,
                low=int_to_text(low),
                high=int_to_text(high),
            )


class MazeCapacity(NamedTuple):
    """The most cells that a maze may have, and the side of the largest square one.

    >>> vgd.largest_maze(8).side
    11
    """

    cells: int
    side: int


class ComparisonStep(NamedTuple):
    """One sentence of an explanation, and the registers that it fills.

    >>> step = vgd.explain_comparison(vgd.Composite(3), 2 * vgd.SQRT2).steps[1]
    >>> [(register.name, register.value) for register in step.registers]
    [('a', 3), ('b', -2)]
    """

    text: Message
    registers: tuple[Register, ...] = ()


class Comparison(NamedTuple):
    """-1, 0 or 1, and the steps that lead there. The last step states the verdict.

    >>> vgd.explain_comparison(vgd.ONE, vgd.SQRT2).verdict
    -1
    """

    verdict: int
    steps: tuple[ComparisonStep, ...]


def bits_needed(width: int, height: int, max_cost: int = 1) -> int:
    """The bits, sign included, that each part of a total needs in a maze of this size.

    >>> vgd.bits_needed(112, 63)
    14
    """
    if width < 1 or height < 1:
        raise GridError("A grid needs at least one cell.")
    return (width * height * _checked_cost(max_cost)).bit_length() + 1


def register_width(width: int, height: int, max_cost: int = 1) -> int:
    """The smallest of 8, 16, 32, 64… bits that is enough for a maze of this size.

    >>> vgd.register_width(112, 63)
    16
    """
    return max(8, 1 << (bits_needed(width, height, max_cost) - 1).bit_length())


def largest_maze(bits: int, max_cost: int = 1) -> MazeCapacity:
    """How large a maze can be if the parts of a length have this many bits.

    >>> vgd.largest_maze(16)
    MazeCapacity(cells=32767, side=181)
    """
    cells = ((1 << _checked_bits(bits) - 1) - 1) // _checked_cost(max_cost)
    return MazeCapacity(cells, isqrt(cells))


@dataclass(frozen=True)
class FixedWidth:
    """Arithmetic on parts of `bits` bits, in which any overflow raises RegisterOverflowError.

    >>> vgd.FixedWidth(8).compare(vgd.Composite(99, 0), vgd.Composite(0, 70))
    1
    """

    bits: int

    def __post_init__(self) -> None:
        _checked_bits(self.bits)

    def add(self, x: Composite, y: Composite) -> Composite:
        a1, b1, a2, b2 = (Register(*part, self.bits).value for part in _parts(x, y))
        a, b = Register("a₁ + a₂", a1 + a2, self.bits), Register("b₁ + b₂", b1 + b2, self.bits)
        return Composite(a.value, b.value) * Fraction(1, _common_denominator(x, y))

    def compare(self, x: Composite, y: Composite) -> int:
        """-1, 0 or 1. It overflows only if a part of `x` or `y` doesn't fit."""
        return _compare(x, y, self.bits, Register)


def explain_comparison(x: Composite, y: Composite, bits: int | None = None) -> Comparison:
    """A comparison, step by step. Without `bits`, each register is just wide enough.

    >>> print(vgd.explain_comparison(vgd.Composite(3), 2 * vgd.SQRT2).steps[-1].text)
    So 3 > 2√2.
    """
    filled: list[Register] = []

    def fill(name: str, value: int, width: int, signed: bool) -> Register:
        if bits is None:
            sign_bits = 1 if signed else 0
            width = max(1, (~value if value < 0 else value).bit_length() + sign_bits)
        filled.append(Register(name, value, width, signed))
        return filled[-1]

    verdict = _compare(x, y, 0 if bits is None else _checked_bits(bits), fill)
    parts, differences, squares, rest = filled[:4], filled[4:6], filled[6:8], filled[8:]
    a, b = (register.value for register in differences)
    loading = Message("Load a₁ + b₁√2 and a₂ + b₂√2.")
    if (over := _common_denominator(x, y)) > 1:
        loading = Message(
            "Multiply both by {factor}, which makes their parts whole, and load them.",
            factor=int_to_text(over),
        )
    steps = [
        ComparisonStep(loading, tuple(parts)),
        ComparisonStep(
            Message(
                "Subtract: the difference a + b√2 is {difference}, and its sign is the answer.",
                difference=Composite(a, b),
            ),
            tuple(differences),
        ),
        ComparisonStep(_about_signs(a, b)),
    ]
    if squares:
        steps.append(ComparisonStep(Message("Square both, to weigh a² against 2b²."), (*squares,)))
        steps.append(ComparisonStep(_about_squares(bool(rest), verdict * a > 0), tuple(rest)))
    relation = Message("So {x} {relation} {y}.", x=x, relation="<=>"[verdict + 1], y=y)
    return Comparison(verdict, (*steps, ComparisonStep(relation)))


def _compare(
    x: Composite, y: Composite, bits: int, fill: Callable[[str, int, int, bool], Register]
) -> int:
    a1, b1, a2, b2 = (fill(name, value, bits, True).value for name, value in _parts(x, y))
    a = fill("a", a1 - a2, bits + 1, True).value
    b = fill("b", b1 - b2, bits + 1, True).value
    sign_a, sign_b = Composite(a).sign(), Composite(b).sign()
    if sign_a * sign_b >= 0:
        return sign_a or sign_b
    a_squared = fill("a²", a * a, 2 * bits, False).value
    b_squared = fill("b²", b * b, 2 * bits, False).value
    if a_squared < b_squared:
        return sign_b
    rest = fill("a² − b²", a_squared - b_squared, 2 * bits, False).value
    return sign_a if rest > b_squared else sign_b


def _parts(x: Composite, y: Composite) -> tuple[tuple[str, int], ...]:
    """The four parts as registers hold them: whole, so fractions count their common unit."""
    over = _common_denominator(x, y)
    (a1, b1, _), (a2, b2, _) = (x * over).whole_parts(), (y * over).whole_parts()
    return ("a₁", a1), ("b₁", b1), ("a₂", a2), ("b₂", b2)


def _common_denominator(x: Composite, y: Composite) -> int:
    return lcm(x.whole_parts()[2], y.whole_parts()[2])


def _about_signs(a: int, b: int) -> Message:
    if not a and not b:
        return Message("Both a and b are 0.")
    if not a or not b:
        return Message("One part is 0, so the other gives the sign.")
    if (a > 0) == (b > 0):
        return Message("a and b have the same sign, which settles it.")
    return Message("a and b have opposite signs, so the larger of |a| and |b|√2 gives the sign.")


def _about_squares(subtracted: bool, a_wins: bool) -> Message:
    if not subtracted:
        return Message("a² < b², so a² < 2b², and b gives the sign.")
    if a_wins:
        return Message("a² − b² > b², so a² > 2b², and a gives the sign.")
    return Message("a² − b² < b², so a² < 2b², and b gives the sign.")


def _checked_bits(bits: int) -> int:
    if not isinstance(bits, int) or not MIN_BITS <= bits <= MAX_BITS:
        raise OptionError(
            "A register has {minimum} to {maximum} bits.", minimum=MIN_BITS, maximum=MAX_BITS
        )
    return bits


def _checked_cost(cost: int) -> int:
    if not isinstance(cost, int) or cost < 1:
        raise OptionError("The highest cost of a cell is a whole number from 1.")
    return cost
