"""The controls that choose one search: its kind and, if it takes them, an estimate and a weight."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import vgdcore as vgd
from app.editing.document import Document
from app.playback.searches import (
    EXACT,
    FIRST_WEIGHT,
    INEXACT,
    WEIGHTED,
    default_estimate,
    from_menu,
    kind_of,
    menu_name,
    takes_estimate,
)
from app.ui.browser import dom
from vgdcore.search.chosen import ChosenSearch
from vgdcore.search.estimates import HEURISTIC_NAMES

_SUITED, _FIXED = vgd.Message("As suits the rule"), vgd.Message("Under any rule")
_GROUPS = {vgd.Message("Exact searches"): EXACT, vgd.Message("Inexact searches"): INEXACT}


class SearchFields:
    """`name` is the id of the select, and `keys` name the three settings in a link."""

    def __init__(
        self,
        document: Document,
        name: str,
        keys: Sequence[str],
        first: str,
        ungrouped: Sequence[str] = (),
    ) -> None:
        self._document, self._name, self._keys, self._ungrouped = document, name, keys, ungrouped
        self._rule = document.setup.diagonals
        dom.by_id(f"{name}-tuning").append(dom.copy_of("tuning", name))
        self._fields = [dom.by_id(name + part) for part in ("", "-estimate", "-weight")]
        dom.by_id(f"{name}-weight").value = FIRST_WEIGHT
        dom.language.changed.connect(lambda: self._offer(self.kind))
        document.changed.connect(self._follow_rule)
        self._offer(first)

    @property
    def search(self) -> ChosenSearch:
        return from_menu(*(field.value.strip() for field in self._fields))

    @property
    def kind(self) -> str:
        return kind_of(self.search)

    def on_change(self, action: Callable[[], object]) -> None:
        def changed(event: dom.Event) -> None:
            kind, estimate, _ = self._fields
            if kind.value == "auto" and event.target == kind:
                estimate.value = ""
            elif kind.value == "auto":
                kind.value = "astar"  # which it was played as
            self._show_what_applies()
            action()

        for field in self._fields:
            dom.on(field, "change", changed)

    def choose(self, search: ChosenSearch) -> None:
        kind, estimate, weight = self._fields
        kind.value, estimate.value = kind_of(search), search.heuristic or ""
        if search.is_weighted_astar:
            weight.value = str(search.weight)
        self._show_what_applies()

    def view(self) -> dict[str, str]:
        search = self.search
        weight = str(search.weight) if search.is_weighted_astar else ""
        return dict(zip(self._keys, (self.kind, search.heuristic or "", weight), strict=True))

    def restore(self, view: Mapping[str, str]) -> None:
        kind, estimate, weight = (view.get(key, "") for key in self._keys)
        if kind in (*self._ungrouped, *EXACT, *INEXACT):
            estimate = estimate if estimate in HEURISTIC_NAMES else ""
            self.choose(from_menu(kind, estimate, weight or FIRST_WEIGHT))

    def _offer(self, chosen: str) -> None:
        groups = (dom.make("optgroup", *_options(of), label=title) for title, of in _GROUPS.items())
        dom.fill(self._name, [*_options(self._ungrouped), *groups])
        self._fields[0].value = chosen
        self._offer_estimates()
        self._show_what_applies()

    def _follow_rule(self) -> None:
        if self._rule != self._document.setup.diagonals:
            self._rule = self._document.setup.diagonals
            self._offer_estimates()

    def _offer_estimates(self) -> None:
        """The default goes by the name of the estimate that it stands for."""
        select, chosen = self._fields[1], self._fields[1].value
        suited = dom.make("option", default_estimate(self._rule), value="")
        fixed = (dom.make("option", name, value=key) for key, name in HEURISTIC_NAMES.items())
        select.replaceChildren(
            dom.make("optgroup", suited, label=_SUITED), dom.make("optgroup", *fixed, label=_FIXED)
        )
        select.value = chosen

    def _show_what_applies(self) -> None:
        dom.show(f"{self._name}-tuning", takes_estimate(self.kind))
        dom.show(f"{self._name}-weighting", self.kind == WEIGHTED)


def _options(kinds: Sequence[str]) -> list[dom.Element]:
    return [dom.make("option", menu_name(kind), value=kind) for kind in kinds]
