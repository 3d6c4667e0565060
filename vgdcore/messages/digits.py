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
    return "-" * (number < 0) + int_to_text(high) + int_to_text(low).zfill(low_digits)


def text_to_int(digits: str) -> int:
    """Like `int(digits)` for digits without a sign, with no limit on their number."""
    if len(digits) <= _SAFE_DIGITS:
        return int(digits)
    half = len(digits) // 2
    scale: int = 10**half
    return text_to_int(digits[:-half]) * scale + text_to_int(digits[-half:])


def exact_number(value: object) -> Fraction | None:
    """A number from 0 just as it is written, such as 1.41, "1,41" or "7/5". None if it is none."""
    written = re.sub(" ?/ ?", "/", str(value).strip()).replace(",", ".")
    return Fraction(written) if _NUMBER.fullmatch(written) else None
