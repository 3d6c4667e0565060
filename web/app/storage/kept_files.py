"""The files that drafts were read from. Each content is stored once, under its digest."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import vgdcore as vgd
from app.editing.origin import KeptFile, Origin
from app.editing.setup import ROLES
from app.opening.uploads import Content, Upload, base_name, may_be_tileset
from app.storage.vault import Database

if TYPE_CHECKING:
    from app.opening.opened import Opened


def digest_of(content: Content) -> str:
    from hashlib import blake2b

    return blake2b(_bytes_of(content), digest_size=16).hexdigest()


class KeptFiles:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Those of the maze on show, by digest, in case another tab clears them out.
        self._at_hand: dict[str, bytes] = {}

    def keep(self, upload: Upload, opened: Opened) -> Origin:
        """The origin of the maze that was read from an upload."""
        companions = [each for each in upload.companions.items() if each[0] in opened.used]
        self._at_hand, kept = {}, []
        for name, content in [(upload.name, upload.content), *companions]:
            size = (content.width, content.height) if isinstance(content, vgd.Picture) else None
            kept.append(KeptFile(name, digest_of(content), size))
            self._at_hand[kept[-1].digest] = _bytes_of(content)
        self._database.write_files(self._at_hand)
        ends = () if {*opened.carried} & {*ROLES} else opened.ends
        return Origin(kept[0], tuple(kept[1:]), opened.options, upload.is_pasted, ends)

    def fetch_tilesets(
        self, origin: Origin | None, upload: Upload, done: Callable[[dict[str, bytes]], object]
    ) -> None:
        """Call back with the origin's tilesets that the upload lacks, by name.

        A picture is never taken from before: the next `map.yaml` has a `map.pgm` of its own.
        """
        given = {*map(base_name, upload.companions)}
        wanted = {
            file.name: file.digest
            for file in (origin.companions if origin else ())
            if may_be_tileset(file.name) and base_name(file.name) not in given
        }
        if {*wanted.values()} <= self._at_hand.keys():
            done({name: self._at_hand[digest] for name, digest in wanted.items()})
        else:
            self._database.read_files(
                [*wanted.values()], lambda found: done(dict(zip(wanted, found or (), strict=False)))
            )

    def fetch(self, origin: Origin, done: Callable[[Upload | None], object]) -> None:
        """Call back with the files as they arrived, or with None if any is gone."""
        digests = [file.digest for file in origin.files]

        def read(found: list[bytes] | None) -> None:
            if found is None:
                done(None)
                return
            self._at_hand = dict(zip(digests, found, strict=True))
            content, *others = map(_content_of, origin.files, found)
            names = (file.name for file in origin.companions)
            companions = dict(zip(names, others, strict=True))
            done(Upload(origin.file.name, content, companions, origin.is_pasted))

        if self._at_hand.keys() >= {*digests}:
            read([self._at_hand[digest] for digest in digests])
        else:
            self._database.read_files(digests, read)

    def put_back(self) -> None:
        """Store any file of the maze on show that the database lacks."""

        def listed(stored: list[str] | None) -> None:
            if stored is not None and (missing := self._at_hand.keys() - stored):
                self._database.write_files({digest: self._at_hand[digest] for digest in missing})

        if self._at_hand:
            self._database.digests(listed)

    def remove(self, digests: set[str]) -> None:
        """Remove these, except the files of the maze on show."""
        if unused := digests - self._at_hand.keys():
            self._database.remove_files(unused)


def _bytes_of(content: Content) -> bytes:
    return content.rgba if isinstance(content, vgd.Picture) else content


def _content_of(file: KeptFile, data: bytes) -> Content:
    return vgd.Picture(*file.size, data) if file.size else data
