"""Sorting out files that arrive together, or one after the other."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import NamedTuple, TypeAlias

import vgdcore as vgd

MAX_FILE_BYTES = 300_000_000

Content: TypeAlias = bytes | vgd.Picture

# A file that refers to others comes before those that are referred to.
_LEADING_SUFFIXES = (".yaml", ".yml", ".tmx", ".tmj", ".map", ".json")
_TILESET_SUFFIXES = (".tsx", ".tsj")


class Upload(NamedTuple):
    """The file to read as a maze, and the others that it may refer to."""

    name: str
    content: Content
    companions: Mapping[str, Content]

    @property
    def is_pasted(self) -> bool:
        """Pasted text is named by the page, and a file by its owner."""
        return isinstance(self.name, vgd.Message)


def base_name(path: str) -> str:
    return PureWindowsPath(path).name.lower()


def about_file(name: str, error: vgd.VgdError) -> vgd.Message:
    return vgd.Message("{name}: {problem}", name=name, problem=error.message)


def refers_to_others(name: str) -> bool:
    return name.lower().endswith(_LEADING_SUFFIXES) and not name.lower().endswith(".map")


def is_scenario(name: str) -> bool:
    return name.lower().endswith(".scen")


class Inbox:
    """Remembers the last files, so that a map and its picture can be dropped in either order."""

    def __init__(self) -> None:
        self._last: dict[str, Content] = {}
        self._waiting: tuple[Upload, str] | None = None

    def wait_for(self, upload: Upload, missing: str) -> None:
        self._waiting = upload, base_name(missing)

    def sort(self, files: Mapping[str, Content]) -> Upload:
        waiting, self._waiting = self._waiting, None
        name = min(files, key=lambda name: _rank(name, files[name]))
        is_a_part = _rank(name, files[name]) >= _LEADING_SUFFIXES.index(".json")
        if waiting and is_a_part and waiting[1] in map(base_name, files):
            return waiting[0]._replace(companions={**waiting[0].companions, **files})
        companions = {**self._last, **files}
        self._last = dict(files)
        return Upload(name, companions.pop(name), companions)


def _rank(name: str, content: Content) -> int:
    suffix = PureWindowsPath(name).suffix.lower()
    is_json_tileset = (
        isinstance(content, bytes) and suffix == ".json" and b'"layers"' not in content
    )
    if suffix in _TILESET_SUFFIXES:
        return len(_LEADING_SUFFIXES) + 1
    if suffix in _LEADING_SUFFIXES and not is_json_tileset:
        return _LEADING_SUFFIXES.index(suffix)
    return len(_LEADING_SUFFIXES)
