"""The files that a map refers to: a ROS map's picture, a Tiled map's tilesets."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, TypeAlias

from vgdcore.formats.characters import excerpt
from vgdcore.formats.reading import MissingFileError

if TYPE_CHECKING:
    from vgdcore.formats.codecs.pixels import Picture

Companion: TypeAlias = Callable[[str], "bytes | Picture"]


def among(files: Mapping[str, bytes | Picture]) -> Companion:
    """Find by name alone, as files dropped on a page come without their folders."""

    def find(reference: str) -> bytes | Picture:
        alike = (name for name in files if _name(name).lower() == _name(reference).lower())
        for name in (reference, _name(reference), *alike):
            if name in files:
                return files[name]
        raise _missing(reference)

    return find


def beside(folder: Path, opened: list[Path]) -> Companion:
    """Find where the reference points, or else in `folder`: maps get copied between machines.

    Each file that is read is added to `opened`.
    """

    def find(reference: str) -> bytes:
        for path in (folder / reference.replace("\\", "/"), folder / _name(reference)):
            try:
                if path.is_file():
                    opened.append(path)
                    return path.read_bytes()
            except (OSError, ValueError):
                continue
        raise _missing(reference)

    return find


def _name(reference: str) -> str:
    return PureWindowsPath(reference).name


def _missing(reference: str) -> MissingFileError:
    return MissingFileError(
        "This map also needs the file “{file_name}”. Keep or open the two together.",
        file_name=excerpt(_name(reference), 200),
    )
