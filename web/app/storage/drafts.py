"""Autosaved mazes. Each has its own key, so opening one never overwrites another."""

from __future__ import annotations

import json
from collections.abc import MutableMapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from secrets import token_hex

KEY_PREFIX = "vgd-maze:draft:"
# Besides the maze on show: the one before it, as a way back from a slip.
UNEDITED_KEPT = 1
MAX_NAME_LENGTH = 100

_VERSIONS = (1, 2)


@dataclass(frozen=True)
class Draft:
    """`maze` is the text of a maze document, and `saved` is in milliseconds since 1970.

    A draft that is not `edited` is only a copy of a file, a link or an example.
    """

    name: str
    saved: int
    edited: bool
    width: int
    height: int
    maze: str
    body: str = ""

    def record(self) -> str:
        """Version 1 has no body, and is still written when that is enough."""
        fields = {"version": 2 if self.body else 1, **asdict(self)}
        if not self.body:
            del fields["body"]
        return json.dumps(fields)


class Shelf:
    """The drafts in a store that other tabs share. One that the store refuses waits in memory."""

    def __init__(self, store: MutableMapping[str, str]) -> None:
        self._store = store
        self.unwritten: dict[str, Draft] = {}
        # What each document last read or wrote, by its serial.
        self._mine: dict[int, tuple[str, Draft]] = {}

    def drafts(self) -> dict[str, Draft]:
        """By key, newest first. A record that can't be read is left alone."""
        found = {key: self._read(key) for key in self._store if key.startswith(KEY_PREFIX)}
        readable = [(key, draft) for key, draft in (found | self.unwritten).items() if draft]
        return dict(sorted(readable, key=lambda item: item[1].saved, reverse=True))

    def key_of(self, serial: int) -> str:
        return self._mine[serial][0] if serial in self._mine else ""

    def adopt(self, serial: int, key: str, draft: Draft) -> None:
        """Let the document `serial` go on writing to a draft, for as long as no one else does."""
        self._mine = {at: mine for at, mine in self._mine.items() if mine[0] != key}
        self._mine[serial] = key, draft

    def save(self, serial: int, draft: Draft) -> str:
        drafts = self.drafts()
        key, known = self._mine.get(serial, ("", None))
        if known is None or not _is_alike(drafts.get(key), known):
            # Opening the same thing again makes no second copy of it.
            twins = (key for key, kept in drafts.items() if _is_alike(kept, draft))
            key = next(twins, KEY_PREFIX + token_hex(8))
        spare = [old for old, kept in drafts.items() if not kept.edited and old != key]
        for old in spare[UNEDITED_KEPT:]:
            self.remove(old)
        self._write(key, draft, spare[:UNEDITED_KEPT])
        self.adopt(serial, key, draft)
        return key

    def rename(self, key: str, name: str) -> None:
        """A maze that is worth a name is worth keeping."""
        if draft := self.drafts().get(key):
            self._write(key, replace(draft, name=name, edited=True), [])

    def remove(self, key: str) -> None:
        self._store.pop(key, None)
        self.unwritten.pop(key, None)

    def retry(self) -> None:
        """Write what did not fit before."""
        for key, draft in list(self.unwritten.items()):
            self._write(key, draft, [])

    def follow(self, serial: int) -> Draft | None:
        """Take in what was done to a document's draft elsewhere, and return that draft.

        If another tab has edited the maze, this one's version becomes a draft of its own.
        """
        if serial not in self._mine:
            return None
        key, known = self._mine[serial]
        found = self.unwritten.get(key) or self._read(key)
        if found and _work_in(found) == _work_in(known):
            self.adopt(serial, key, found)
        elif found and known.edited:
            self.save(serial, known)
        return self._mine[serial][1]

    def _write(self, key: str, draft: Draft, spare: list[str]) -> None:
        """Take out spare drafts, oldest first, until it fits. If it never does, put them back."""
        taken: dict[str, str] = {}
        self.unwritten[key] = draft
        while True:
            with suppress(OSError):
                self._store[key] = draft.record()
                del self.unwritten[key]
                return
            if not spare:
                break
            if (oldest := spare.pop()) in self._store:
                taken[oldest] = self._store.pop(oldest)
        with suppress(OSError):
            self._store.update(taken)

    def _read(self, key: str) -> Draft | None:
        try:
            record = json.loads(self._store[key])
            draft = Draft(**record) if record.pop("version") in _VERSIONS else None
        except (KeyError, ValueError, TypeError, AttributeError):
            return None
        return draft if draft and isinstance(draft.saved, int) else None


def _is_alike(one: Draft | None, other: Draft) -> bool:
    return one is not None and replace(one, saved=other.saved) == other


def _work_in(draft: Draft) -> object:
    """Trying another rule or algorithm is only looking."""
    try:
        return {**json.loads(draft.maze), "diagonals": None, "algorithm": None}
    except (ValueError, TypeError):
        return draft.maze
