"""The file that a maze came from, and how it was read."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import vgdcore as vgd


class KeptFile(NamedTuple):
    """`digest` names the content, and `size` is a decoded picture's width and height."""

    name: str
    digest: str
    size: tuple[int, int] | None = None


class Origin(NamedTuple):
    """`companions` are the other files that it needs, such as a tileset or a map's picture.

    `first_ends` are the start and the goal that it opened with, unless those were the user's.
    """

    file: KeptFile
    companions: tuple[KeptFile, ...]
    options: vgd.ReadOptions
    is_pasted: bool = False
    first_ends: tuple[vgd.Cell | None, ...] = ()

    @property
    def files(self) -> tuple[KeptFile, ...]:
        return self.file, *self.companions

    def is_of(self, digest: str, companions: Mapping[str, str]) -> bool:
        """Whether it is the file with this digest, and none of its companions has another."""
        are_same = (companions.get(f.name, f.digest) == f.digest for f in self.companions)
        return digest == self.file.digest and all(are_same) and not self.is_pasted
