"""A Tiled map's layers of tiles and of objects, taken out of their groups."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from vgdcore.errors import FormatError, LimitError
from vgdcore.formats.maps.members import Members, bad_field, number, objects, whole_number
from vgdcore.formats.maps.naming import Meaning, meaning_of, means_scenery
from vgdcore.formats.maps.tiled.encoding import tile_ids
from vgdcore.formats.maps.tiled.tilesets import declares_wall, is_true
from vgdcore.formats.names import numbered
from vgdcore.formats.options import check_size

EMPTY = 0
# Many small compressed layers could claim far more than one large one.
_MOST_FULL_LAYERS = 8
_DEEPEST_GROUP = 50


class CellBox(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def within(self, bounds: CellBox) -> CellBox:
        """The part inside `bounds`, which may have no width or height."""
        x, y = max(self.x, bounds.x), max(self.y, bounds.y)
        right = min(self.x + self.width, bounds.x + bounds.width)
        bottom = min(self.y + self.height, bounds.y + bounds.height)
        return (
            CellBox(x, y, right - x, bottom - y)
            if right > x and bottom > y
            else CellBox(x, y, 0, 0)
        )


@dataclass(frozen=True, eq=False)
class Layer:
    """`label` is the name, numbered if layers share it. `offset` is in pixels.

    `meaning` is what its property, class or name says, or else those of the `groups` that it is in.
    A finite map's tile layer is one chunk. A chunk's data stays encoded until it is needed.
    """

    label: str
    name: str
    fields: Members
    groups: tuple[str, ...]
    meaning: Meaning
    visible: bool
    offset: tuple[Fraction, Fraction]
    chunks: list[tuple[CellBox, object]]

    @property
    def has_tiles(self) -> bool:
        return "objects" not in self.fields

    @property
    def is_walls(self) -> bool:
        return self.meaning >= Meaning.WALL

    @cached_property
    def counts(self) -> Counter[int]:
        """How many cells have each tile."""
        counts: Counter[int] = Counter()
        for _, tiles in self.tiles():
            counts.update(tiles)
        return counts

    def tiles(self) -> Iterator[tuple[CellBox, array[int]]]:
        for box, data in self.chunks:
            yield box, tile_ids(self.fields, data, box.width * box.height)


def is_isometric(tiled_map: Members) -> bool:
    return str(tiled_map.get("orientation")).strip().lower() == "isometric"


def tile_size(tiled_map: Members) -> tuple[Fraction, Fraction]:
    """The pixels of a cell. An isometric map measures both of its axes in tile heights."""
    width, height = number(tiled_map, "tilewidth"), number(tiled_map, "tileheight")
    if min(width, height) <= 0:
        raise bad_field("tilewidth" if width <= 0 else "tileheight")
    return height if is_isometric(tiled_map) else width, height


def read_layers(tiled_map: Members, max_cells: int) -> tuple[list[Layer], CellBox]:
    """Every layer from the bottom up, and the box of cells that the map covers."""
    layers = [each for each in _walk(tiled_map) if each.chunks or objects(each.fields, "objects")]
    # Options list layers with commas between them.
    labels = numbered([layer.name.replace(",", ";") for layer in layers])
    layers = [replace(layer, label=label) for layer, label in zip(layers, labels, strict=True)]
    boxes = [box for layer in layers for box, _ in layer.chunks]
    if not boxes and all(layer.has_tiles for layer in layers):
        raise FormatError("This Tiled map has no tile layer and no objects.")
    bounds = _around(boxes or [_box({**tiled_map, "x": 0, "y": 0})])
    check_size(bounds.width, bounds.height, max_cells)
    if (total := sum(box.width * box.height for box in boxes)) > _MOST_FULL_LAYERS * max_cells:
        raise LimitError(
            "This map's layers hold {total:,} tiles, which is more than {times} times the limit "
            "of {limit:,} cells that {option:option} sets.",
            total=total,
            times=_MOST_FULL_LAYERS,
            limit=max_cells,
            option="max_cells",
        )
    return [_moved(layer, tiled_map) for layer in layers], bounds


def picture_layers(tiled_map: Members) -> list[Layer]:
    return [each for each in _walk(tiled_map) if each.fields.get("type") == "imagelayer"]


def _walk(tiled_map: Members) -> Iterator[Layer]:
    """Every layer and group. A group passes on its meaning, its offset, and that it is hidden."""
    top = Layer("", "", tiled_map, (), Meaning.UNKNOWN, True, (Fraction(0), Fraction(0)), [])
    waiting = [(fields, top) for fields in reversed(objects(tiled_map, "layers"))]
    while waiting:
        fields, group = waiting.pop()
        name, own = str(fields.get("name", ""))[:200], _meaning(fields)
        x, y = group.offset
        layer = Layer(
            label=name,
            name=name,
            fields=fields,
            groups=() if group is top else (*group.groups[-_DEEPEST_GROUP:], group.name),
            meaning=own if own is Meaning.FREE else _within(group.meaning, own, name),
            visible=group.visible and is_true(fields.get("visible", True)),
            offset=(x + number(fields, "offsetx", 0), y + number(fields, "offsety", 0)),
            chunks=_chunks(fields, tiled_map),
        )
        waiting += [(each, layer) for each in reversed(objects(fields, "layers"))]
        yield layer


def _meaning(fields: Members) -> Meaning:
    if (declared := declares_wall(fields)) is not None:
        return Meaning.COLLISION if declared else Meaning.FREE
    meanings = [meaning_of(str(fields.get(key, ""))) for key in ("class", "name")]
    return max(meanings) or min(meanings)


def _within(group: Meaning, own: Meaning, name: str) -> Meaning:
    """A group of walls may also hold their shadows."""
    if means_scenery(name) and group is Meaning.WALL:
        group = Meaning.PERHAPS
    return max(group, own)


def _chunks(fields: Members, tiled_map: Members) -> list[tuple[CellBox, object]]:
    if tiled_map.get("infinite") in (True, "1") or fields.get("chunks"):
        return [(_box(chunk), chunk.get("data")) for chunk in objects(fields, "chunks")]
    if "data" not in fields:
        return []
    return [(_box({**tiled_map, **fields, "x": 0, "y": 0}), fields["data"])]


def _moved(layer: Layer, tiled_map: Members) -> Layer:
    """Tiles go to the nearest cell. In an isometric map, an offset only raises them on screen."""
    if not any(layer.offset):
        return layer
    if is_isometric(tiled_map):
        return replace(layer, offset=(Fraction(0), Fraction(0)))
    dx, dy = (round(by / size) for by, size in zip(layer.offset, tile_size(tiled_map), strict=True))
    chunks = [(box._replace(x=box.x + dx, y=box.y + dy), data) for box, data in layer.chunks]
    return replace(layer, chunks=chunks)


def _box(fields: Members) -> CellBox:
    box = CellBox(*(whole_number(fields, name) for name in CellBox._fields))
    if box.width < 1 or box.height < 1:
        raise bad_field("width" if box.width < 1 else "height")
    return box


def _around(boxes: Iterable[CellBox]) -> CellBox:
    edges = [(x, y, x + width, y + height) for x, y, width, height in boxes]
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    return CellBox(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))
