"""JSON objects that outlast the tab, in a database that other tabs share.

The database answers only later, which a closing tab can't wait for. So an object goes at once into
a journal, the small `localStorage`, and leaves that only when the database holds it. Earlier
releases kept everything in `localStorage` under the same keys, so their work moves in the same way.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Mapping, MutableMapping, Sequence
from contextlib import suppress
from time import time
from typing import Any, NamedTuple, Protocol, TypeAlias

from app.signal import Signal

DRAFT_PREFIX, CODE_KEY = "vgd-maze:draft:", "vgd-maze:code"

# A key, and a revision of what it holds.
Row: TypeAlias = tuple[str, int]


class Database(Protocol):
    """Each call is one transaction, and they run in order. A failed one gives None or False."""

    def rows(self, done: Callable[[list[Row] | None], object]) -> None: ...

    def read(self, rows: Sequence[Row], done: Callable[[list[Any] | None], object]) -> None: ...

    def write(self, row: Row, text: str, done: Callable[[bool], object]) -> None:
        """Also remove the key's earlier revisions."""

    def remove(self, row: Row) -> None:
        """Remove that revision and the earlier ones, and never a later one."""

    def digests(self, done: Callable[[list[str] | None], object]) -> None: ...

    def read_files(
        self, digests: Sequence[str], done: Callable[[list[bytes] | None], object]
    ) -> None: ...

    def write_files(self, contents: Mapping[str, bytes]) -> None: ...

    def remove_files(self, digests: Collection[str]) -> None: ...


class Stored(NamedTuple):
    revision: int
    members: dict[str, Any]


class Vault:
    """`entries` is this tab's copy. `changed` tells of others' changes, and of `unwritten`."""

    def __init__(self, journal: MutableMapping[str, str], database: Database) -> None:
        self._journal, self.database = journal, database
        self.entries: dict[str, Stored] = {}
        # Keys that both places refused, and those that have only the database left to hope for.
        self.unwritten: set[str] = set()
        self._awaited: set[str] = set()
        self.changed = Signal()
        self._in_database: set[str] = set()
        self._removed: dict[str, int] = {}
        self._parsed: dict[str, tuple[str, Stored | None]] = {}
        self._clock = 0

    def is_safe(self, key: str) -> bool:
        """Whether it would outlast this tab."""
        return key not in self.unwritten and key not in self._awaited

    def write(self, key: str, members: Mapping[str, Any]) -> None:
        revision = self._tick(self.entries[key].revision if key in self.entries else 0)
        entry = self.entries[key] = Stored(revision, {**members, "revision": revision})
        text = json.dumps(entry.members)
        try:
            self._journal[key] = text
        except OSError:
            self._awaited.add(key)
        else:
            self._parsed[key] = text, entry
            self._settle(key, is_written=True)
        self._send(key, entry, text)

    def remove(self, key: str) -> None:
        """Remove what this tab knows under a key. What another tab has written since stays."""
        if entry := self.entries.pop(key, None):
            self._removed[key] = entry.revision
            self._awaited.discard(key)
            self.unwritten.discard(key)
            self._clear_journal(key, entry.revision)
            self.database.remove((key, entry.revision))

    def retry(self) -> None:
        """Offer the database whatever it lacks, and the journal what neither holds."""
        for key, entry in self._read_journal().items():
            self._send(key, entry, self._parsed[key][0])
        for key in self.unwritten - self._awaited:
            self.write(key, self.entries[key].members)

    def refresh(
        self, done: Callable[[bool], object] = bool, only: Collection[str] | None = None
    ) -> None:
        """Take in what is stored, or `only` some keys. `done` hears if the database answered."""
        # The journal first, as that is the way that entries travel.
        journaled = self._read_journal()
        self._take(journaled)
        before = {key: self.entries[key] for key in self.entries.keys() - journaled.keys()}

        def listed(rows: list[Row] | None) -> None:
            if rows is not None:
                self._in_database = {key for key, _ in rows}
            self._drop_missing(before)
            wanted = [
                row for row in rows or () if self._is_new(*row) and (only is None or row[0] in only)
            ]
            if wanted:
                self.database.read(wanted, lambda texts: read(wanted, texts))
            else:
                done(rows is not None)

        def read(rows: list[Row], texts: list[Any] | None) -> None:
            found = zip(rows, map(_members_in, texts or ()), strict=False)
            self._take({key: Stored(at, each) for (key, at), each in found if each is not None})
            done(texts is not None and None not in texts)

        self.database.rows(listed)

    def _send(self, key: str, entry: Stored, text: str) -> None:
        def written(is_written: bool) -> None:
            if is_written:
                self._in_database.add(key)
                self._clear_journal(key, entry.revision)
            if self.entries.get(key) is entry and key in self._awaited:
                self._settle(key, is_written)

        self.database.write((key, entry.revision), text, written)

    def _settle(self, key: str, is_written: bool) -> None:
        was_written = key not in self.unwritten
        self._awaited.discard(key)
        if is_written:
            self.unwritten.discard(key)
        else:
            self.unwritten.add(key)
        if is_written != was_written:
            self.changed.emit()

    def _is_new(self, key: str, revision: int) -> bool:
        known = self.entries[key].revision if key in self.entries else self._removed.get(key, -1)
        return revision > known and self.is_safe(key)

    def _take(self, found: Mapping[str, Stored]) -> None:
        if new := {key: entry for key, entry in found.items() if self._is_new(key, entry.revision)}:
            self.entries |= new
            self.changed.emit()

    def _drop_missing(self, candidates: Mapping[str, Stored]) -> None:
        missing = [
            key
            for key, entry in candidates.items()
            if self.entries.get(key) is entry and self.is_safe(key) and key not in self._in_database
        ]
        for key in missing:
            del self.entries[key]
        if missing:
            self.changed.emit()

    def _read_journal(self) -> dict[str, Stored]:
        keys = [key for key in self._journal if key.startswith((DRAFT_PREFIX, CODE_KEY))]
        return {key: entry for key in keys if (entry := self._journaled(key))}

    def _journaled(self, key: str) -> Stored | None:
        """The journal's entry. One from an earlier release has no revision, and counts as new."""
        if (text := self._journal.get(key)) is None:
            return None
        if key not in self._parsed or self._parsed[key][0] != text:
            entry = None
            if (members := _members_in(text)) is not None:
                revision = members.get("revision")
                entry = Stored(revision if type(revision) is int else self._tick(0), members)
            self._parsed[key] = text, entry
        return self._parsed[key][1]

    def _clear_journal(self, key: str, revision: int) -> None:
        if (entry := self._journaled(key)) and entry.revision <= revision:
            del self._journal[key], self._parsed[key]

    def _tick(self, after: int) -> int:
        """A revision: the time in milliseconds, unless the clock has been set back."""
        self._clock = max(int(time() * 1000), self._clock + 1, after + 1)
        return self._clock


def _members_in(text: Any) -> dict[str, Any] | None:
    with suppress(ValueError, TypeError, RecursionError):
        if isinstance(members := json.loads(text), dict):
            return members
    return None
