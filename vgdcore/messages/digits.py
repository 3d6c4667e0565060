"""Numbers as decimal text, exactly. `str` and `int` refuse more than a few thousand digits."""

import re
from fractions import Fraction

_NUMBER = re.compile(
    r"[0-9]{1,30}/0*[1-9][0-9]{0,29}|([0-9]{1,30}(\.[0-9]{0,60})?|\.[0-9]{1,60})([eE]-?[0-9]{1,2})?"
)

# Below the lowest limit that Python can be set to, which is 640 digits.
_SAFE_DIGITS = 600
_SAFE_BITS = 1900


def int_to_text(number: int) -> str:
    """Like `str(number)`, with no limit on the number of digits.

    >>> len(vgd.int_to_text(10**5000))
    5001
    """
    if number.bit_length() <= _SAFE_BITS:
        return str(number)
    low_digits = number.bit_length() * 3 // 20
    high, low = divmod(abs(number), 10**low_digits)
    return ("-" if number < 0 else "") + int_to_text(high) + int_to_text(low).zfill(low_digits)


def text_to_int(digits: str) -> int:
    """Like `int(digits)` for digits without a sign, with no limit on their number."""
    if len(digits) <= _SAFE_DIGITS:
        return int(digits)
    half = len(digits) // 2
    scale: int = 10**half
    return text_to_int(digits[:-half]) * scale + text_to_int(digits[-half:])


def rational_text(number: int | Fraction) -> str:
    """A number's exact digits, such as `4.5`, or a fraction such as `1/3` if they never end."""
    over = number.denominator
    places = over.bit_length()
    if over == 1 or pow(10, places, over):
        return fraction_text(number)
    digits = int_to_text(abs(number.numerator) * 10**places // over).zfill(places + 1)
    return f"{'-' if number < 0 else ''}{digits[:-places]}.{digits[-places:].rstrip('0')}"


def fraction_text(number: int | Fraction) -> str:
    """Like `str(number)`, with no limit on the number of digits."""
    text = int_to_text(number.numerator)
    return text if number.denominator == 1 else f"{text}/{int_to_text(number.denominator)}"


def text_to_rational(text: str) -> Fraction:
    """The number that `rational_text` writes so, if it has no sign."""
    top, _, bottom = text.partition("/")
    whole, _, places = top.partition(".")
    return Fraction(text_to_int(whole + places), text_to_int(bottom or "1") * 10 ** len(places))


def exact_number(value: object) -> Fraction | None:
    """A number from 0 just as it is written, such as 1.41, "1,41" or "7/5". None if it is none."""
    written = re.sub(" ?/ ?", "/", str(value).strip()).replace(",", ".")
    return Fraction(written) if _NUMBER.fullmatch(written) else None
