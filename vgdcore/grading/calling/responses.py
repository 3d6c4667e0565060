"""What a solver can say about one maze: a path, a length, that there is none, or nothing."""

from __future__ import annotations

import re
from collections.abc import Iterable
from decimal import Decimal
from math import isqrt
from numbers import Real
from typing import Any, Literal, NamedTuple, TypeAlias

from vgdcore.composite import Composite
from vgdcore.errors import NumberError, VgdError
from vgdcore.formats.paths.reader import cells_of
from vgdcore.grid import Cell
from vgdcore.messages import Message

# Lengths that are not ours, and so not exact, are counted in these units.
UNIT = 10**15
ROOT_TWO = isqrt(2 * UNIT * UNIT)

_NO_PATH = re.compile(
    r"(-1(\.0*)?|none|null|nil|false|no|(there is )?no (path|route|solution)( found| exists)?"
    r"|(path )?not found|impossible|unreachable|\+?inf(inity)?)[.!]?",
    re.IGNORECASE,
)
_LABEL = re.compile(r"^(shortest |total |path )*(length|cost|distance) *[:=]? *", re.IGNORECASE)
_DECIMAL = re.compile(r"[0-9]{1,30}(\.[0-9]{1,60})?(e[+-]?[0-9]{1,2})?", re.IGNORECASE)
_EXACT = re.compile(r"[0-9 +*·×()]{0,60}(√|sqrt)[0-9 +()]{1,60}")
# Sums of doubles, with √2 written to eight places or more, are right to this share.
_SUMS_SHARE = 10**8
# From here on, the six digits of C's %g leave no room for decimals.
_WHOLE_BY_ROUNDING = 100_000


class GivenLength(NamedTuple):
    """A length given without a path: its text, and the least and most that it may stand for."""

    text: str
    low: int
    high: int

    def admits(self, units: int) -> bool:
        return self.low <= units <= self.high


class SourceLine(NamedTuple):
    """A line of the solver's own. In a notebook, `file` names the cell too."""

    file: str
    number: int
    text: str


class Breakdown(NamedTuple):
    """No answer came. `detail` is the end of a traceback or of standard error.

    `error` is the exception as Python prints it, and `line` is where it was raised.
    """

    kind: Literal["crash", "hang", "unreadable"]
    summary: Message
    detail: str = ""
    error: str = ""
    line: SourceLine | None = None
    is_deliberate: bool = False

    @property
    def raising(self) -> str:
        """Such as "raise KeyError"."""
        return f"raise {self.error.partition(':')[0].rpartition('.')[2]}"


# None says that there is no path. So does an empty list, unless the start is the goal.
Response: TypeAlias = list[Cell] | GivenLength | Breakdown | None


class TimedResponse(NamedTuple):
    response: Response
    cpu_seconds: float


def response_of(value: Any, start: Cell | None) -> Response:
    """What a function's result, or a program's output, says."""
    if value is None or value is False:
        return None
    if isinstance(value, Real | Decimal | Composite) and value is not True:
        value = str(value)
    try:
        if isinstance(value, str):
            text = value.strip()
            if not text:
                return []
            if _NO_PATH.fullmatch(text):
                return None
            first, _, rest = text.partition("\n")
            if length := length_in(_LABEL.sub("", first.strip())):
                # Before a path, it may as well be a count of cells.
                return cells_of(rest, start) if rest else length
        return cells_of(value, start)
    except VgdError as error:
        return unreadable(error.message)


def unreadable(cause: str) -> Breakdown:
    return Breakdown("unreadable", Message("Its answer can't be read. {cause}", cause=cause))


def hang(seconds: float, detail: str = "") -> Breakdown:
    summary = Message("It did not finish in {seconds} s.", seconds=f"{seconds:.3g}")
    return Breakdown("hang", summary, detail)


def is_hang(response: object) -> bool:
    return isinstance(response, Breakdown) and response.kind == "hang"


def missing_modules(failures: Iterable[Breakdown]) -> tuple[str, ...]:
    errors = "\n".join(failure.error for failure in failures)
    return tuple(dict.fromkeys(re.findall(r"ModuleNotFoundError: [^']*'(\w+)", errors)))


def length_in(text: str) -> GivenLength | None:
    """The length that is written, as finely as it is written. None if the text is no number."""
    if _EXACT.fullmatch(text):
        try:
            exact = Composite.parse(text)
        except NumberError:
            return None
        units = int(exact.a * UNIT + exact.b * ROOT_TWO)
        return GivenLength(text, units, units)
    if not _DECIMAL.fullmatch(text):
        return None
    number = Decimal(text)
    units, places = int(number * UNIT), -int(number.as_tuple().exponent)
    slack = units // _SUMS_SHARE
    # A whole number is taken at its word: 3 is no way to write 2√2.
    if places > 0 or number >= _WHOLE_BY_ROUNDING:
        slack += int(UNIT / Decimal(10) ** places) // 2
    return GivenLength(text, units - slack, units + slack)
