"""English, in which everything is written, and the catalogues that translate it."""

from __future__ import annotations

import json
import re

import vgdcore as vgd
from app.opening.option_names import OPTION_NAMES
from app.signal import Signal
from app.viewing.rules import RULE_NAMES

LANGUAGES = ("en", "ru")
# One catalogue for each part of the source. A string that several use stands in any one of them.
CATALOGUE_PARTS = (
    *("core", "formats", "text", "pictures", "drawing", "grading"),
    *("page", "canvas", "files", "code", "app"),
)

_LABELS = OPTION_NAMES | {"native": vgd.Message("Ends in")}

# Numbers that are written with spaces: 5 + 4√2, ≈ 10.66, (3, 4) and 4.2 m. One that is too long
# for a line is left to break.
_SPACED_NUMBER = re.compile(
    r"((?<![\d.])-?\d{1,14} [+-] \d{0,14}√2|≈ -?[\d.]{1,24}(?![\d.])"
    r"|\((?:row|строка) -?\d{1,6}, \w{6,7} -?\d{1,6}\)"
    r"|\(-?[\d.]{1,12}, -?[\d.]{1,12}\)(?: (?:m|px|м)\b)?|(?<![\d.])[\d.]{1,24} (?:m|px|м)\b)"
)


def split_numbers(text: str) -> list[str]:
    """The text in pieces, with each number that must stay on one line at an odd place."""
    return _SPACED_NUMBER.split(text)


def russian_plural(count: int) -> int:
    """0 for клетка, 1 for клетки, 2 for клеток."""
    tens, units = divmod(abs(count) % 100, 10)
    if tens == 1 or not 1 <= units <= 4:
        return 2
    return 0 if units == 1 else 1


def load_catalogue(code: str) -> dict[str, str]:
    if code == "en":
        return {}
    from pkgutil import get_data

    catalogue: dict[str, str] = {}
    for part in CATALOGUE_PARTS:
        catalogue |= json.loads(get_data("app", f"locales/{code}/{part}.json") or b"")
    return catalogue


class Language:
    def __init__(self) -> None:
        self.code = "en"
        self.changed = Signal()
        self._catalogue: dict[str, str] = {}

    def switch(self, code: str) -> None:
        self.code, self._catalogue = code, load_catalogue(code)
        self.changed.emit()

    def write(self, text: object) -> str:
        """A Message is translated. Anything else, such as a file's name, is left as it is."""
        if isinstance(text, vgd.Message):
            thousands = "\N{NO-BREAK SPACE}" if self._catalogue else ","
            names = self._name_option, lambda rule: self.write(RULE_NAMES.get(rule, rule))
            return text.localize(self._catalogue, russian_plural, thousands, *names)
        return str.__str__(text) if isinstance(text, str) else str(text)

    def _name_option(self, option: str) -> str:
        """The label of the control that sets it."""
        return self.write(vgd.Message("the “{label}” setting", label=_LABELS.get(option, option)))
