"""The controls that choose one search: its kind and, if it takes them, an estimate and a weight."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import vgdcore as vgd
from app.playback.searches import (
    ESTIMATE_NAMES,
    EXACT,
    FIRST_WEIGHT,
    INEXACT,
    SEARCH_NAMES,
    WEIGHTED,
    Search,
)
from app.ui.browser import dom

_GROUPS = {vgd.Message("Exact searches"): EXACT, vgd.Message("Inexact searches"): INEXACT}


class SearchFields:
    """`name` is the id of the select, and `keys` name the three settings in a link."""

    def __init__(self, name: str, keys: Sequence[str], first: str, ungrouped: Sequence[str] = ()):
        self._name, self._keys, self._ungrouped = name, keys, ungrouped
        dom.by_id(f"{name}-tuning").append(dom.copy_of("tuning", name))
        self._fields = [dom.by_id(name + part) for part in ("", "-estimate", "-weight")]
        dom.offer(f"{name}-estimate", ESTIMATE_NAMES, "")
        dom.by_id(f"{name}-weight").value = FIRST_WEIGHT
        dom.language.changed.connect(lambda: self._offer(self.search.kind))
        self._offer(first)

    @property
    def search(self) -> Search:
        return Search.of(*(field.value.strip() for field in self._fields))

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

    def choose(self, search: Search) -> None:
        kind, estimate, weight = self._fields
        kind.value, estimate.value = search.kind, search.estimate
        if search.kind == WEIGHTED:
            weight.value = search.weight
        self._show_what_applies()

    def view(self) -> dict[str, str]:
        kind, estimate, weight = self.search
        return dict(zip(self._keys, (kind, estimate, weight * (kind == WEIGHTED)), strict=True))

    def restore(self, view: Mapping[str, str]) -> None:
        kind, estimate, weight = (view.get(key, "") for key in self._keys)
        if kind in (*self._ungrouped, *EXACT, *INEXACT):
            estimate *= estimate in ESTIMATE_NAMES
            self.choose(Search.of(kind, estimate, weight or FIRST_WEIGHT))

    def _offer(self, chosen: str) -> None:
        groups = (dom.make("optgroup", *_options(of), label=title) for title, of in _GROUPS.items())
        dom.fill(self._name, [*_options(self._ungrouped), *groups])
        self._fields[0].value = chosen
        self._show_what_applies()

    def _show_what_applies(self) -> None:
        dom.show(f"{self._name}-tuning", self.search.takes_estimate)
        dom.show(f"{self._name}-weighting", self.search.kind == WEIGHTED)


def _options(kinds: Sequence[str]) -> list[dom.Element]:
    return [dom.make("option", SEARCH_NAMES[kind], value=kind) for kind in kinds]
