"""The fields that overrule what was found of the code, as the command's flags do."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import vgdcore as vgd
from app.ui.browser import dom
from app.viewing.rules import RULE_NAMES

_CHOICES: dict[str, Mapping[str, vgd.Message]] = {
    "diagonals": RULE_NAMES,
    "axes": {"row-col": vgd.Message("(row, column)"), "x-y": vgd.Message("(x, y)")},
    "maze_as": {
        "lists": vgd.Message("Lists"),
        "strings": vgd.Message("Strings"),
        "text": vgd.Message("One text"),
        "dict": vgd.Message("A dictionary"),
        "walls": vgd.Message("A set of walls"),
        "grid": vgd.Message("A vgd.Grid"),
    },
}


class Corrections:
    """Each field has the name of a flag. Until it is filled in, it shows what was found."""

    def __init__(self, try_again: Callable[[], None], changed: Callable[[], None]) -> None:
        self._changed = changed
        form = dom.by_id("code-corrections")
        self._fields = {field.name: field for field in form.querySelectorAll("[name]")}
        self._found: Mapping[str, str] | None = None
        dom.on_submit("code-corrections", try_again)
        dom.on("code-corrections", "input", lambda _: self._edited())
        dom.on_click("code-uncorrect", self._clear)
        dom.language.changed.connect(self._offer_found)

    @property
    def typed(self) -> dict[str, str]:
        """A space alone is a cell's value."""
        values = ((name, field.value) for name, field in self._fields.items())
        return {name: value.strip() or value for name, value in values if value}

    def show(self, found: Mapping[str, str]) -> None:
        """What the user said stands in for a finding there, so the earlier one is kept."""
        earlier = self._found or {}
        self._found = {**found, **{name: earlier.get(name, "") for name in self.typed}}
        self._offer_found()

    def forget(self) -> None:
        """They were for other code."""
        self._found, dom.by_id("code-findings").open = None, False
        self._clear()

    def _clear(self) -> None:
        for field in self._fields.values():
            field.value = ""
        self._edited()

    def _edited(self) -> None:
        self._render()
        self._changed()

    def _offer_found(self) -> None:
        for name, field in self._fields.items():
            found, chosen = (self._found or {}).get(name, ""), field.value
            if name in _CHOICES:
                labels = {"": _CHOICES[name].get(found, vgd.Message("Not found")), **_CHOICES[name]}
                first, *others = (dom.make("option", labels[key], value=key) for key in labels)
                field.replaceChildren(first, dom.make("hr"), *others)
                field.value = chosen
            else:
                field.placeholder = found
        self._render()

    def _render(self) -> None:
        count = len(self.typed)
        for field in self._fields.values():
            field.parentElement.classList.toggle("corrected", bool(field.value))
        in_use = vgd.Message("{count} {count:correction is|corrections are} in use", count=count)
        dom.say("code-findings-title", in_use if count else vgd.Message("Correct what was found"))
        dom.show("code-findings", self._found is not None)
        dom.show("code-uncorrect", count)
