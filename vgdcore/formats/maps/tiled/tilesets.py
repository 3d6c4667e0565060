"""What a Tiled map's tilesets say about its tiles: properties, classes and collision shapes."""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import PureWindowsPath
from typing import Any

from vgdcore.errors import FormatError, LimitError
from vgdcore.formats.characters import excerpt, text_of
from vgdcore.formats.companions import Companion
from vgdcore.formats.maps.members import Members, bad_field, decimal, objects, whole_number
from vgdcore.formats.maps.naming import means_wall
from vgdcore.formats.maps.tiled.tmx import parse_part
from vgdcore.formats.reading import MissingFileError
from vgdcore.formats.signatures import describes_tiles, is_xml

SHAPES = "shapes"
# Each listing of a tileset numbers all its tiles anew, so the work could outgrow the input.
_MOST_DESCRIBED_TILES = 1_000_000
_KINDS = ("class", "type", "kind", "terrain")
_PASSABLE = re.compile("(is|can)?[ _-]?(walk|walkable|passable|traversable)", re.IGNORECASE)


@dataclass
class Tiles:
    """`marks` holds the ids of the tiles that each value of the tile_property option selects.

    A mark is a property's name where it is true, `name=false`, `name=text`, or SHAPES. `numbers`
    holds the numeric properties, and `missing` the error for a tileset that was not found.
    `listed` has each tileset's first id, its file's name and its alignment, by that id.
    """

    marks: dict[str, set[int]] = field(default_factory=dict)
    numbers: dict[str, dict[int, Fraction]] = field(default_factory=dict)
    missing: MissingFileError | None = None
    listed: list[tuple[int, str, str]] = field(default_factory=list)

    def add(self, tile: int, name: str, value: object) -> None:
        self.marks.setdefault(name, set())
        if (amount := decimal(value)) is not None:
            self.numbers.setdefault(name, {})[tile] = amount
        if not is_true(value):
            self.marks.setdefault(f"{name}=false", set()).add(tile)
            return
        self.marks[name].add(tile)
        if amount is None and isinstance(value, str) and value.lower() != "true":
            self.marks.setdefault(f"{name}={value}", set()).add(tile)

    def marked(self, marks: Iterable[str]) -> set[int]:
        return {tile for mark in marks for tile in self.marks.get(mark, ())}

    def alignment_of(self, tile: int) -> str:
        """Which point of an object that shows the tile is at its x and y."""
        at = bisect_right(self.listed, tile, key=lambda tileset: tileset[0])
        return self.listed[at - 1][2] if at else "unspecified"

    def first_id_of(self, source: str) -> int | None:
        name = PureWindowsPath(source).name
        return next((first for first, file, _ in self.listed if file == name), None)

    @property
    def wall_marks(self) -> list[str]:
        """The marks that some tile has, and whose words say that it is a wall."""
        return [mark for mark, tiles in self.marks.items() if tiles and _verdict(mark)]

    @property
    def not_walls(self) -> set[int]:
        """The tiles on which a property such as `collides` is false."""
        return self.marked(mark for mark in self.marks if _verdict(mark) is False)


def _verdict(mark: str) -> bool | None:
    """Whether a mark says that its tiles are walls, that they are not, or neither."""
    name, _, value = mark.partition("=")
    if value and value != "false":
        return True if name.lower() in _KINDS and means_wall(value) else None
    if means_wall(name):
        return not value
    return bool(value) if _PASSABLE.fullmatch(name) else None


def declares_wall(fields: Members) -> bool | None:
    """What a property of a layer or an object, such as `collides` or `walkable`, says."""
    marks = (
        f"{name}={value}" if name.lower() in _KINDS else name if is_true(value) else f"{name}=false"
        for name, value in properties_of(fields).items()
    )
    verdicts = [verdict for verdict in map(_verdict, marks) if verdict is not None]
    return any(verdicts) if verdicts else None


def is_true(value: object) -> bool:
    return str(value).lower() not in ("false", "0", "0.0", "", "no", "none")


def properties_of(fields: Members) -> dict[str, object]:
    """The properties of a tile, a layer or an object."""
    # Before version 1.2, Tiled's JSON kept properties in an object.
    if isinstance(older := fields.get("properties"), dict):
        return older
    listed = objects(fields, "properties") if fields.get("properties") else []
    return {str(each.get("name")): each.get("value", "") for each in listed}


def read_tilesets(tiled_map: Members, companion: Companion) -> Tiles:
    tiles, described = Tiles(), 0
    external = cache(lambda source: companion_members(source, companion, "tileset"))
    for tileset in objects(tiled_map, "tilesets"):
        first_id, source = whole_number(tileset, "firstgid"), str(tileset.get("source", ""))
        fields: Members = tileset
        try:
            fields = external(source) if source else tileset
        except MissingFileError as error:
            tiles.missing = error
        alignment = str(fields.get("objectalignment", "unspecified"))
        tiles.listed.append((first_id, PureWindowsPath(source).name, alignment))
        for tile in _described_tiles(fields):
            described += 1
            if described > _MOST_DESCRIBED_TILES:
                raise LimitError(
                    "A Tiled map's tilesets may describe {limit:,} tiles at most.",
                    limit=_MOST_DESCRIBED_TILES,
                )
            tile_id = first_id + whole_number(tile, "id")
            for name, value in properties_of(tile).items():
                tiles.add(tile_id, name, value)
            if kind := tile.get("class") or tile.get("type"):
                tiles.marks.setdefault(f"class={kind}", set()).add(tile_id)
            if isinstance(shapes := tile.get("objectgroup"), dict) and shapes.get("objects"):
                tiles.add(tile_id, SHAPES, True)
    tiles.listed.sort()
    return tiles


def _described_tiles(tileset: Members) -> Iterator[Members]:
    # Before version 1.2, Tiled's JSON kept tiles and their properties in objects, by id.
    for name in ("tileproperties", "tiles"):
        by_id = tileset.get(name)
        if not isinstance(by_id, dict):
            yield from objects(tileset, name)
        elif all(isinstance(each, dict) for each in by_id.values()):
            for key, each in by_id.items():
                yield {**each, "id": key} if name == "tiles" else {"id": key, "properties": each}
        else:
            raise bad_field(name)


def companion_members(source: str, companion: Companion, tag: str) -> Members:
    """The tileset or the template in a file of its own."""
    data = companion(source)
    if not isinstance(data, bytes) or (members := _parsed(data, tag)) is None:
        raise FormatError("The file “{name}” is damaged.", name=excerpt(source, 80))
    return members


def is_tileset(data: bytes) -> bool:
    """Whether a file is a tileset, which goes with a map and is no maze itself."""
    fields = _parsed(data, "tileset") if b"tile" in data else None
    return fields is not None and describes_tiles(fields)


# A map may list one file under many names.
@lru_cache(maxsize=1)
def _parsed(data: bytes, tag: str) -> dict[str, Any] | None:
    try:
        text = text_of(data)
        fields = parse_part(text, tag) if is_xml(text) else json.loads(text)
    except (ValueError, RecursionError):
        return None
    return fields if isinstance(fields, dict) else None
