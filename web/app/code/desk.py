"""The user's code in the browser's storage, with all that other code has replaced."""

from __future__ import annotations

from collections.abc import Mapping
from secrets import token_hex
from typing import Any

from app.code.listing import UNNAMED, Listing
from app.code.starter import STARTER
from app.signal import Signal
from app.storage.vault import CODE_KEY, Vault

FIRST_LISTING = Listing(STARTER, is_copy=True)

_EARLIER_PREFIX = f"{CODE_KEY}:"


class Desk:
    """`listing` is the code at hand. All tabs share it."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self.listing = self._stored() or FIRST_LISTING
        self.changed = Signal()
        # By their texts, so that the editor's own undo brings back a name too.
        self._replaced: dict[str, Listing] = {}
        vault.changed.connect(self._follow_vault)

    @property
    def is_unsaved(self) -> bool:
        return any(key.startswith(CODE_KEY) for key in self._vault.unwritten)

    @property
    def is_safe(self) -> bool:
        """Whether all of it would outlast this tab."""
        return all(map(self._vault.is_safe, [CODE_KEY, *self.earlier()]))

    def earlier(self) -> dict[str, Listing]:
        """What was replaced and stands in no file, by key and newest first."""
        entries = self._vault.entries
        keys = [key for key in entries if key.startswith(_EARLIER_PREFIX)]
        keys.sort(key=lambda key: entries[key].revision, reverse=True)
        return {key: each for key in keys if (each := _listing_of(entries[key].members))}

    def edit(self, text: str) -> None:
        if text in self._replaced and text != self.listing.text:
            self.replace(self._replaced[text])
        elif text != self.listing.text:
            self._keep(Listing(text, self.listing.name))

    def replace(self, listing: Listing) -> None:
        """Put other code in its place. The present code is set aside first."""
        present, earlier = self.listing, self.earlier()
        if present.text.strip() and present.text != listing.text:
            self._replaced[present.text] = present
            if not present.is_copy and present not in earlier.values():
                self._vault.write(_EARLIER_PREFIX + token_hex(8), _members_of(present))
        taken_back = [key for key, each in earlier.items() if each.text == listing.text]
        self._keep(listing)
        if self._vault.is_safe(CODE_KEY):
            for key in taken_back:
                self._vault.remove(key)
            self.changed.emit()

    def _keep(self, listing: Listing) -> None:
        self.listing = listing
        self._vault.write(CODE_KEY, _members_of(listing))
        self.changed.emit()

    def _stored(self) -> Listing | None:
        entry = self._vault.entries.get(CODE_KEY)
        return _listing_of(entry.members) if entry else None

    def _follow_vault(self) -> None:
        self.listing = self._stored() or self.listing
        self.changed.emit()


def _members_of(listing: Listing) -> dict[str, Any]:
    return {"version": 2, "code": listing.text, "name": listing.name, "copy": listing.is_copy}


def _listing_of(members: Mapping[str, Any]) -> Listing | None:
    match members:
        case {"version": 1 | 2, "code": str(text)}:
            return Listing(text, str(members.get("name") or UNNAMED), members.get("copy") is True)
    return None
