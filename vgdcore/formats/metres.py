"""A length on a map whose cells have a size."""

from __future__ import annotations

from fractions import Fraction

from vgdcore.composite import Composite, decimal_text


def length_in_metres(length: Composite, resolution: Fraction, digits: int = 3) -> str:
    """`length` × `resolution`, correctly rounded to `digits` places; a tie goes away from zero.

    >>> vgd.length_in_metres(vgd.Composite(10, 10), Fraction(1, 20))
    '1.207'
    """
    # A float such as 0.05 means the decimal that it prints as.
    resolution = Fraction(str(resolution))
    return decimal_text(length * resolution.numerator, resolution.denominator, digits)
