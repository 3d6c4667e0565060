"""Text for people, kept with its template so that a front end can translate it.

The rest of this folder is what else the core tells its caller: progress, and numbers as text.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from string import Formatter
from typing import Any


def _english_form(count: int) -> int:
    return count != 1


def _library_name(option: str) -> str:
    return f"the {option} option"


@dataclass(repr=False, eq=False)
class _Formatter(Formatter):
    """Adds three format specs.

    `{n:cell|cells}` writes the form that agrees with n. `{name:option}` writes an option as its
    reader knows it: "the walls option" in Python, a flag in the command, a control in the page.
    `{name:rule}` does the same for a diagonal rule.
    """

    plural_form: Callable[[int], int] = _english_form
    thousands: str = ","
    name_option: Callable[[str], str] = _library_name
    name_rule: Callable[[str], str] = str

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "rule":
            return self.name_rule(value)
        if format_spec == "option":
            return self.name_option(value)
        if "|" in format_spec:
            return format_spec.split("|")[self.plural_form(value)]
        text = format(value, format_spec)
        return text.replace(",", self.thousands) if format_spec == "," else text


_ENGLISH = _Formatter()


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
        self,
        catalogue: Mapping[str, str],
        plural_form: Callable[[int], int] = _english_form,
        thousands: str = ",",
        name_option: Callable[[str], str] = _library_name,
        name_rule: Callable[[str], str] = str,
    ) -> str:
        """Write it in the language of `catalogue`, which maps English templates to its own.

        `name_option` turns an option's name, such as "cell_size", into the front end's word for
        it, and `name_rule` a diagonal rule's.
        """
        values = {
            name: value.localize(catalogue, plural_form, thousands, name_option, name_rule)
            if isinstance(value, Message)
            else value
            for name, value in self.values.items()
        }
        form = plural_form if self.template in catalogue else _english_form
        template = catalogue.get(self.template, self.template)
        return _Formatter(form, thousands, name_option, name_rule).vformat(template, (), values)
