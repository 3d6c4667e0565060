"""A record as it is autosaved."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import vgdcore as vgd
from app.editing.origin import Origin
from app.editing.setup import MAX_CELLS
from app.storage.record import DAMAGE, FIELDS, Record
from app.storage.vault import Row

VERSION = 3

# The members of a maze document that it can do without, and what stands in for each.
_STAND_INS = dict.fromkeys(("start", "goal", "algorithm", "resolution", "frame")) | {
    "diagonals": "always"
}
# A JavaScript date reaches no further.
_LAST_MILLISECOND = 8 * 10**15


@dataclass(frozen=True)
class Draft:
    """`maze` is the text of a maze document, and `settings` are as `Record.stored` gives them.

    A draft that is not `edited` is only a copy of a file, a link or an example. `saved` is in
    milliseconds since 1970. It `replaces` the revision of another draft that it was made from.
    """

    name: str = "?"
    saved: int = field(default=0, compare=False)
    edited: bool = True
    width: int = 0
    height: int = 0
    maze: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    view: Mapping[str, str] = field(default_factory=dict)
    replaces: Row | None = field(default=None, compare=False)

    @staticmethod
    def read(members: Mapping[str, Any]) -> Draft | None:
        """None if its version is unknown. A damaged member gets its default."""
        if members.get("version") not in (1, 2, VERSION):
            return None
        sound = {
            name: members[name]
            for name, default in vars(Draft()).items()
            if default is not None and type(members.get(name)) is type(default)
        }
        if members.get("body"):  # version 2
            sound["settings"] = {"body": members["body"]}
        match members.get("replaces"):
            case [str(key), int(revision)]:
                sound["replaces"] = key, revision
        draft = Draft(**sound)
        view = {key: value for key, value in draft.view.items() if isinstance(value, str)}
        return replace(draft, view=view, saved=min(abs(draft.saved), _LAST_MILLISECOND))

    def members(self) -> dict[str, Any]:
        return {"version": VERSION, **vars(self)}

    def asks_the_same(self, other: Draft) -> bool:
        return (self.maze, self.settings) == (other.maze, other.settings)

    @property
    def origin(self) -> Origin | None:
        with suppress(*DAMAGE):
            origin: Origin = FIELDS["origin"].read(self.settings[FIELDS["origin"].key])
            return origin
        return None

    def record(self) -> Record:
        """The record, less any field that can't be read. Without its cells it is a FormatError."""
        text, unread = self.maze, []
        while True:
            try:
                maze = vgd.loads(text, max_cells=MAX_CELLS)
                break
            except vgd.FormatError as error:
                member = str(error.message.values.get("field"))
                if member not in _STAND_INS:
                    raise
                unread.append(member)
                text = json.dumps(json.loads(text) | {member: _STAND_INS[member]})
        record = Record.read(maze, self.name, self.settings, self.view)
        return replace(record, unread=(*unread, *record.unread))
