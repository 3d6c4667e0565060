"""Sorting out files that arrive together, or one after the other."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import NamedTuple, TypeAlias

import vgdcore as vgd

MAX_FILE_BYTES = 300_000_000
PASTED_TEXT = vgd.Message("Pasted text")

Content: TypeAlias = "bytes | vgd.Picture"

# A file that refers to others comes before those that are referred to.
_LEADING_SUFFIXES = (".yaml", ".yml", ".tmx", ".tmj", ".ldtk", ".map", ".json")
_TILESET_SUFFIXES = (".tsx", ".tsj")
_TILESET_RANK = len(_LEADING_SUFFIXES) + 1


class Upload(NamedTuple):
    """The file to read as a maze, and the others that it may refer to."""

    name: str
    content: Content
    companions: Mapping[str, Content]
    is_pasted: bool = False

    def with_spare(self, files: Mapping[str, Content]) -> Upload:
        """With these files too, unless it has its own of their names."""
        return self._replace(companions={**files, **self.companions})

    def mentions(self, name: str) -> bool:
        text = self.content.decode(errors="replace") if isinstance(self.content, bytes) else ""
        return base_name(name) in text.lower()


def base_name(path: str) -> str:
    return PureWindowsPath(path).name.lower()


def is_scenario(name: str, content: Content) -> bool:
    from vgdcore.formats.signatures import lists_queries

    return name.lower().endswith(".scen") or (isinstance(content, bytes) and lists_queries(content))


def may_be_tileset(name: str) -> bool:
    return name.lower().endswith((*_TILESET_SUFFIXES, ".tx", ".json", ".xml"))


def is_code_file(name: str) -> bool:
    return name.lower().endswith((".py", ".ipynb"))


def is_notebook(text: str) -> bool:
    return text.lstrip().startswith("{") and '"cell_type"' in text and '"nbformat"' in text


class Inbox:
    """Lets a map and its picture or tilesets arrive in either order.

    A picture serves one map only: the next `map.yaml` has a `map.pgm` of its own.
    """

    def __init__(self) -> None:
        self._unclaimed: dict[str, Content] = {}
        self._map: Upload | None = None
        self._missing = ""

    def wait_for(self, upload: Upload, missing: str) -> None:
        self._map, self._missing = upload, base_name(missing)

    def expect_parts_of(self, upload: Upload | None) -> None:
        """The file on show, if any, which a tileset may yet complete."""
        self._map, self._missing = upload, ""

    def sort(self, files: Mapping[str, Content], is_pasted: bool = False) -> Upload | None:
        """What to open. None if these are only tilesets, which then wait for their map."""
        missing, self._missing = self._missing, ""
        ranks = {name: _rank(name, content) for name, content in files.items()}
        name = min(ranks, key=ranks.__getitem__)
        are_parts = ranks[name] >= _LEADING_SUFFIXES.index(".json")
        are_tilesets = ranks[name] == _TILESET_RANK
        if self._map and (
            (are_parts and missing in map(base_name, files))
            or (are_tilesets and any(map(self._map.mentions, files)))
        ):
            self._map = self._map._replace(companions={**self._map.companions, **files})
        elif are_tilesets:
            self._unclaimed |= files
            return None
        else:
            companions = {**self._unclaimed, **files}
            self._unclaimed = dict(files) if are_parts else {}
            self._map = Upload(name, companions.pop(name), companions, is_pasted)
        return self._map


def _rank(name: str, content: Content) -> int:
    from vgdcore.formats.maps.tiled.tilesets import is_tileset

    suffix = PureWindowsPath(name).suffix.lower()
    if suffix in _TILESET_SUFFIXES or (
        suffix in (".json", ".xml") and isinstance(content, bytes) and is_tileset(content)
    ):
        return _TILESET_RANK
    if suffix in _LEADING_SUFFIXES:
        return _LEADING_SUFFIXES.index(suffix)
    return len(_LEADING_SUFFIXES)
