"""Text for people, kept with its template so that a front end can translate it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from string import Formatter
from typing import Any


class _PluralFormatter(Formatter):
    """Adds one format spec: `{n:cell|cells}` writes the form that agrees with n."""

    def __init__(self, plural_form: Callable[[int], int], thousands: str = ",") -> None:
        self._plural_form, self._thousands = plural_form, thousands

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            return format_spec.split("|")[self._plural_form(value)]
        text = format(value, format_spec)
        return text.replace(",", self._thousands) if format_spec == "," else text


def _english_form(count: int) -> int:
    return count != 1


_ENGLISH = _PluralFormatter(_english_form)


class Message(str):
    """An English sentence that remembers the literal template and the values it was made of."""

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Message:
        message = super().__new__(cls, _ENGLISH.vformat(template, (), values))
        message.template = template
        message.values = values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Message, self.template, **self.values), ()

    def localize(
        self, catalogue: Mapping[str, str], plural_form: Callable[[int], int], thousands: str = ","
    ) -> str:
        """Write it in the language of `catalogue`, which maps English templates to its own."""
        values = {
            name: value.localize(catalogue, plural_form, thousands)
            if isinstance(value, Message)
            else value
            for name, value in self.values.items()
        }
        form = plural_form if self.template in catalogue else _english_form
        template = catalogue.get(self.template, self.template)
        return _PluralFormatter(form, thousands).vformat(template, (), values)
