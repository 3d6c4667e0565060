"""Tables that are built when first worth it, kept between queries, and patched after an edit."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from vgdcore.messages.jobs import Job

Table = TypeVar("Table")
Owner = TypeVar("Owner", bound="TableKeeper")
Builder = TypeVar("Builder", bound=Callable[..., Any])

# For a table's builder, `patch(owner, old table, changed nodes)`, which gives the new table.
_PATCHES: dict[object, Callable[[Any, Any, list[int]], Any]] = {}


def patched_by(patch: Callable[[Any, Any, list[int]], Any]) -> Callable[[Builder], Builder]:
    """Decorates a builder whose table an edit need not build anew.

    `patch` leaves the old table alone, and gives None if the new one is better built again.
    """

    def register(build: Builder) -> Builder:
        _PATCHES[build] = patch
        return build

    return register


class TableKeeper:
    """A table is known by its builder: a job that takes the keeper."""

    # What building a table costs, in the unit of `pay_rent`.
    size: int

    def __init__(self) -> None:
        self._tables: dict[object, Any] = {}
        self._rents: dict[object, int] = {}

    def table(self: Owner, build: Callable[[Owner], Job[Table]]) -> Job[Table]:
        """The result of the job `build(self)`, which is kept once it has run to its end."""
        if build not in self._tables:
            self._tables[build] = yield from build(self)
        table: Table = self._tables[build]
        return table

    def built(self: Owner, build: Callable[[Owner], Job[Table]]) -> Table:
        """A table that is known to be there."""
        table: Table = self._tables[build]
        return table

    def kept(self: Owner, build: Callable[[Owner], Job[Table]]) -> Table | None:
        """A table, if it is there."""
        return self._tables.get(build)

    def pay_rent(self, build: object, cost: int) -> None:
        """Note work that a table would have saved."""
        self._rents[build] = self._rents.get(build, 0) + cost

    def has_earned(self, build: object, times: int = 1) -> bool:
        """Whether a table is there, or doing without it has cost so many `times` its building."""
        return build in self._tables or self._rents.get(build, 0) >= times * self.size

    def share(self, other: TableKeeper, *builders: object) -> None:
        """Keep those of another's tables too, where it has them. They must be right as they are."""
        shared = {build: other._tables[build] for build in builders if build in other._tables}
        self._tables = shared | self._tables

    def take_over(self, other: TableKeeper, changed: list[int]) -> None:
        """Patch another's tables in the order that they were built, as later ones use earlier."""
        self._rents = other._rents.copy()
        for build, table in [*other._tables.items()]:
            self.keep(build, _PATCHES[build](self, table, changed) if build in _PATCHES else None)

    def keep(self, build: object, table: object | None) -> None:
        """Put a table in place of a builder's. With None, one has to be earned and built anew."""
        if table is None:
            self._rents.pop(build, None)
            self._tables.pop(build, None)
        else:
            self._tables[build] = table
