"""A record's view: the units in which the ends are shown, and the open panel's state."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from app.ui.controls.query_fields import QueryFields

if TYPE_CHECKING:
    from app.ui.panels.explore import Explore


class Views:
    def __init__(self, query: QueryFields, explore: Callable[[], Explore]) -> None:
        self._query, self._explore = query, explore

    def present(self, with_panel: bool = True) -> dict[str, str]:
        view = self._query.view() | (self._explore().view() if with_panel else {})
        return {key: value for key, value in view.items() if value}

    def restore(self, view: Mapping[str, str]) -> None:
        self._query.restore(view)
        self._explore().restore(view)
