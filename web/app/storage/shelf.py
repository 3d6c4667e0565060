"""The drafts of all tabs.

A tab writes only under keys that it made itself, so no tab can overwrite another's work. To go on
with any other draft it writes a new one, which `replaces` the revision that it began from.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import count
from os import urandom

from app.opening.uploads import Upload
from app.storage.drafts import Draft
from app.storage.kept_files import KeptFiles, digest_of
from app.storage.vault import DRAFT_PREFIX, Stored, Vault

# Of the mazes that were only looked at: files, for how they were read, and the rest.
FILES_KEPT, OTHERS_KEPT = 10, 2
_DOCUMENTS_REMEMBERED = 50

_NUMBERED = re.compile(r"(.*?)(?: \([0-9]+\))?(\.[A-Za-z]\w{0,4})?", re.DOTALL)


class Shelf:
    def __init__(self, vault: Vault) -> None:
        self.vault, self.files = vault, KeptFiles(vault.database)
        self._own_keys: set[str] = set()
        # What each document last read or wrote, by its serial.
        self._held: dict[int, tuple[str, Draft]] = {}
        # Each entry as a draft, since every edit goes through all of them several times.
        self._read: dict[str, tuple[Stored, Draft | None]] = {}
        # The serials of mazes that are only shown in passing, and are kept only if edited.
        self.passing: set[int] = set()
        # The serials of those that another tab's edit has made a copy, until the user is told.
        self.left_behind: set[int] = set()

    def drafts(self) -> dict[str, Draft]:
        """By key, newest first."""
        stored = self._stored()
        replaced = self._replaced(stored)
        current = [(key, draft) for key, draft in stored.items() if key not in replaced]
        return dict(sorted(current, key=lambda item: item[1].saved, reverse=True))

    def earlier_version(self, upload: Upload, serial: int) -> tuple[Draft, bool] | None:
        """The latest draft of this very file, with True, or else of a file of its name.

        That of the document `serial` counts as the latest. A paste is always a new maze.
        """
        if upload.is_pasted:
            return None
        drafts = [*filter(None, [self.draft_of(serial)]), *self.drafts().values()]
        digest = digest_of(upload.content)
        companions = {name: digest_of(each) for name, each in upload.companions.items()}
        for draft in drafts:
            if draft.origin and draft.origin.is_of(digest, companions):
                return draft, True
        for draft in drafts:
            # A released draft knows only the name of its file.
            if upload.name == (draft.origin.file.name if draft.origin else draft.name):
                return draft, False
        return None

    def key_of(self, serial: int) -> str:
        return self._held[serial][0] if serial in self._held else ""

    def draft_of(self, serial: int) -> Draft | None:
        return self._held[serial][1] if serial in self._held else None

    def adopt(self, serial: int, key: str, draft: Draft) -> None:
        """The document `serial` is this draft, and goes on with it."""
        others = [(at, held) for at, held in self._held.items() if held[0] != key]
        self._held = dict(others[-_DOCUMENTS_REMEMBERED:])
        self._held[serial] = key, draft

    def save(self, serial: int, draft: Draft) -> None:
        before = self.draft_of(serial)
        if serial in self.passing and not (draft.edited or before):
            return
        self.follow(serial)
        drafts, key, known = self.drafts(), self.key_of(serial), self.draft_of(serial)
        if known is None:
            # Opening the same thing again makes no second copy of it.
            twins = (key for key, each in drafts.items() if replace(each, view=draft.view) == draft)
            key = next(twins, "")
        elif before and before.name == draft.name:
            draft = replace(draft, name=known.name)
        if draft.edited and not (key in drafts and drafts[key].edited):
            taken = {each.name for each in drafts.values() if each.edited}
            draft = replace(draft, name=_unused(draft.name, taken))
        if drafts.get(key) != draft or (known is None and not draft.edited):
            key = self._write(key if key in drafts else "", draft)
        self.adopt(serial, key, draft)
        self.tidy()

    def follow(self, serial: int) -> None:
        """Take in what was done to a document's draft elsewhere.

        If another tab has changed the question, this one's version becomes a draft of its own.
        """
        if serial not in self._held:
            return
        (key, known), drafts = self._held[serial], self.drafts()
        heirs = (at for at, each in drafts.items() if each.replaces and each.replaces[0] == key)
        if (latest := next(heirs, key)) not in drafts:
            return
        if drafts[latest].asks_the_same(known):
            self.adopt(serial, latest, drafts[latest])
            return
        known = replace(known, name=_unused(known.name, {each.name for each in drafts.values()}))
        # If both tabs wrote at one moment, the document's own revision is still there.
        earlier = key if key in drafts and drafts[key].asks_the_same(known) else ""
        self._own_keys.discard(key)
        self.adopt(serial, self._write(earlier, known), known)
        self.left_behind.add(serial)

    def rename(self, key: str, name: str) -> str:
        """Returns its key from now on. A maze that is worth a name is worth keeping."""
        if draft := self.drafts().get(key):
            key = self._write(key, replace(draft, name=name, edited=True))
            self.tidy()
        return key

    def remove(self, key: str) -> None:
        for old, heir in self._replaced(self._stored()).items():
            if heir == key:
                self.vault.remove(old)
        self.vault.remove(key)
        self.vault.retry()
        self.sweep_files()

    def tidy(self) -> None:
        """Remove what has been replaced, and the copies that are one too many."""
        for old, heir in self._replaced(self._stored()).items():
            if self.vault.is_safe(heir):
                self.vault.remove(old)
        shown = self.key_of(max(self._held, default=0))
        copies = {key: each for key, each in self.drafts().items() if not each.edited}
        files = [key for key, each in copies.items() if each.origin and not each.origin.is_pasted]
        others = [key for key in copies if key not in files]
        if self.is_work_at_risk():
            spare = set(copies) - {shown}
        else:
            spare = {*files[FILES_KEPT:], *others[OTHERS_KEPT:]} - {shown}
        for key in spare:
            self.remove(key)

    def is_work_at_risk(self) -> bool:
        return any(
            each.edited for key, each in self.drafts().items() if key in self.vault.unwritten
        )

    def sweep_files(self) -> None:
        """Remove the files that no draft came from. The drafts are read last, to miss none."""

        def sweep(digests: list[str], is_complete: bool) -> None:
            stored = self._stored()
            has_unknown = any(key not in stored for key in self._keys())
            if is_complete and not has_unknown:
                origins = filter(None, (draft.origin for draft in stored.values()))
                self.files.remove({*digests} - {f.digest for each in origins for f in each.files})

        def listed(digests: list[str] | None) -> None:
            if digests:
                self.vault.refresh(lambda is_complete: sweep(digests, is_complete))

        self.vault.database.digests(listed)

    def _write(self, key: str, draft: Draft) -> str:
        """Write a draft in place of `key`, if that is given, and return where it went."""
        if key in self._own_keys:
            replaces = self._stored()[key].replaces
        else:
            replaces = (key, self.vault.entries[key].revision) if key else None
            key = DRAFT_PREFIX + urandom(8).hex()
            self._own_keys.add(key)
            self.files.put_back()
        self.vault.write(key, replace(draft, replaces=replaces).members())
        return key

    def _keys(self) -> list[str]:
        return [key for key in self.vault.entries if key.startswith(DRAFT_PREFIX)]

    def _stored(self) -> dict[str, Draft]:
        """A draft from a later release is left alone."""
        known, self._read = self._read, {}
        for key in self._keys():
            entry = self.vault.entries[key]
            is_known = key in known and known[key][0] is entry
            self._read[key] = known[key] if is_known else (entry, Draft.read(entry.members))
        return {key: draft for key, (_, draft) in self._read.items() if draft}

    def _replaced(self, stored: dict[str, Draft]) -> dict[str, str]:
        """The key of each draft that another has replaced, with that other's key."""
        claims = ((*draft.replaces, heir) for heir, draft in stored.items() if draft.replaces)
        return {
            key: heir
            for key, revision, heir in claims
            if key in stored and self.vault.entries[key].revision <= revision
        }


def _unused(name: str, taken: Collection[str]) -> str:
    """The name, or if that is taken, one such as “level (2).txt”."""
    parts = _NUMBERED.fullmatch(name)
    if name not in taken or parts is None:
        return name
    numbered = (f"{parts[1]} ({number}){parts[2] or ''}" for number in count(2))
    return next(each for each in numbered if each not in taken)
