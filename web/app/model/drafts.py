"""Autosaved mazes. Each has its own key, so opening one never overwrites another.

A record is JSON: `version`, `name`, `saved` (ms since 1970), `edited`, `width`, `height`, and
`maze`, the text of a maze document.
"""

from __future__ import annotations

import json
from collections.abc import MutableMapping
from dataclasses import asdict, dataclass, replace
from secrets import token_hex

FORMAT_VERSION = 1
KEY_PREFIX = "vgd-maze:draft:"
UNEDITED_KEPT = 3


@dataclass(frozen=True)
class Draft:
    name: str
    saved: int
    edited: bool
    width: int
    height: int
    maze: str


class Shelf:
    """The drafts in a store that other tabs share. A store that is full raises OSError."""

    def __init__(self, store: MutableMapping[str, str]) -> None:
        self._store = store
        self._mine: dict[int, tuple[str, Draft]] = {}

    def drafts(self) -> dict[str, Draft]:
        """By key, newest first. A record that can't be read is left alone."""
        found = ((key, self._read(key)) for key in self._store if key.startswith(KEY_PREFIX))
        readable = [(key, draft) for key, draft in found if draft]
        return dict(sorted(readable, key=lambda item: item[1].saved, reverse=True))

    def adopt(self, serial: int, key: str, draft: Draft) -> None:
        """Let the document `serial` go on writing to a draft, for as long as no one else does."""
        self._mine[serial] = key, draft

    def owns(self, key: str) -> bool:
        return any(mine == key for mine, _ in self._mine.values())

    def save(self, serial: int, draft: Draft) -> str:
        drafts = self.drafts()
        key, written = self._mine.get(serial, ("", None))
        if written is None or drafts.get(key) != written:
            # Opening the same thing again makes no second copy of it.
            for key, kept in drafts.items():
                if not self.owns(key) and replace(kept, saved=draft.saved) == draft:
                    return key
            key = KEY_PREFIX + token_hex(8)
        # An unedited draft is only a copy of a file or an example, so it may make room.
        spare = [old for old, kept in drafts.items() if not kept.edited and old != key]
        self._write(key, json.dumps({"version": FORMAT_VERSION, **asdict(draft)}), spare[:])
        for old in spare[UNEDITED_KEPT:]:
            self.remove(old)
        self._mine = {at: mine for at, mine in self._mine.items() if mine[0] not in (*spare, key)}
        self.adopt(serial, key, draft)
        return key

    def _write(self, key: str, record: str, spare: list[str]) -> None:
        """Take out spare drafts, oldest first, until it fits. If it never does, put them back."""
        taken: dict[str, str] = {}
        while True:
            try:
                self._store[key] = record
            except OSError:
                if not spare:
                    self._store.update(taken)
                    raise
                oldest = spare.pop()
                taken[oldest] = self._store.pop(oldest)
            else:
                return

    def remove(self, key: str) -> None:
        self._store.pop(key, None)

    def _read(self, key: str) -> Draft | None:
        try:
            record = json.loads(self._store[key])
            return Draft(**record) if record.pop("version") == FORMAT_VERSION else None
        except (KeyError, ValueError, TypeError, AttributeError):
            return None
