"""The file that a maze came from, and how it was read."""

from __future__ import annotations

from typing import NamedTuple

import vgdcore as vgd


class KeptFile(NamedTuple):
    """`digest` names the content, and `size` is a decoded picture's width and height."""

    name: str
    digest: str
    size: tuple[int, int] | None = None


class Origin(NamedTuple):
    """`companions` are the other files that it needs, such as a tileset or a map's picture."""

    file: KeptFile
    companions: tuple[KeptFile, ...]
    options: vgd.ReadOptions
    is_pasted: bool = False

    @property
    def files(self) -> tuple[KeptFile, ...]:
        return self.file, *self.companions
