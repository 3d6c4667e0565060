"""The objects on a Tiled map's layers, with what they inherit from templates and tiles."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from math import cos, radians, sin, tau

from vgdcore.formats.companions import Companion
from vgdcore.formats.maps.members import Members, bad_field, number, objects, whole_number
from vgdcore.formats.maps.naming import Meaning, end_named, means_wall
from vgdcore.formats.maps.tiled.covering import MapShape, Vertex
from vgdcore.formats.maps.tiled.layers import Layer, is_isometric, tile_size
from vgdcore.formats.maps.tiled.tilesets import (
    Tiles,
    companion_members,
    declares_wall,
    properties_of,
)
from vgdcore.formats.reading import MissingFileError

_WITHOUT_FLIP_FLAGS = 0x0FFFFFFF
_SIDES_OF_AN_ELLIPSE = 96
_RIGHT_ANGLES = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


@dataclass(frozen=True)
class MapObject:
    """`is_wall` is what its property, name or tile says, if any does. A point has no extent."""

    names: list[str]
    tile: int | None
    is_wall: bool | None
    shape: MapShape
    has_extent: bool

    @property
    def is_an_end(self) -> bool:
        return any(map(end_named, self.names))


class ObjectReader:
    """Reads the objects of one map, and each of its templates once."""

    def __init__(self, tiled_map: Members, tiles: Tiles, companion: Companion) -> None:
        self._map, self._tiles, self._companion = tiled_map, tiles, companion
        self._templates: dict[str, Members] = {}
        self._wall_tiles, self._free_tiles = tiles.marked(tiles.wall_marks), tiles.not_walls
        self.missing: dict[Layer, MissingFileError] = {}

    def objects_on(self, layer: Layer) -> list[MapObject]:
        listed, found = objects(layer.fields, "objects"), []
        for fields in listed:
            try:
                whole = self._with_template(fields)
            except MissingFileError as error:
                self.missing[layer] = error
                whole = fields
            # An object that is alone on a layer named Start needs no name of its own.
            alone = [layer.name] if len(listed) == 1 and end_named(layer.name) else []
            found.append(self._object(whole, layer, alone))
        return found

    def _object(self, fields: Members, layer: Layer, more_names: list[str]) -> MapObject:
        names = [str(fields[key]) for key in ("name", "class", "type") if fields.get(key)]
        tile = whole_number(fields, "gid") & _WITHOUT_FLIP_FLAGS if "gid" in fields else None
        is_wall = declares_wall(fields)
        if is_wall is None and (any(map(means_wall, names)) or tile in self._wall_tiles):
            is_wall = True
        elif is_wall is None and tile in self._free_tiles:
            is_wall = False
        shape = self._placed(self._outline(fields, tile), fields, layer)
        has_extent = len(set(shape.vertices)) > 1 and not fields.get("text")
        return MapObject([*names, *more_names], tile, is_wall, shape, has_extent)

    def _with_template(self, fields: Members) -> Members:
        if "template" not in fields:
            return fields
        source = str(fields["template"])
        if source not in self._templates:
            self._templates[source] = self._template(source)
        inherited = self._templates[source]
        properties = properties_of(inherited) | properties_of(fields)
        return {**inherited, **fields, "properties": properties}

    def _template(self, source: str) -> Members:
        template = companion_members(source, self._companion, "template")
        fields, tileset = template.get("object"), template.get("tileset")
        if not isinstance(fields, dict):
            raise bad_field("template")
        if "gid" in fields and isinstance(tileset, dict):
            # A template numbers its tileset's tiles for itself.
            first = self._tiles.first_id_of(str(tileset.get("source")))
            tile = whole_number(fields, "gid") - whole_number(tileset, "firstgid")
            return {**fields, "gid": first + tile if first else 0}
        return fields

    def _outline(self, fields: Members, tile: int | None) -> MapShape:
        """In pixels from the object's own x and y, before it is turned."""
        for kind in ("polygon", "polyline"):
            if fields.get(kind):
                points = objects(fields, kind)
                vertices = [(number(point, "x"), number(point, "y")) for point in points]
                return MapShape(vertices, is_closed=kind == "polygon" and len(vertices) > 2)
        width, height = number(fields, "width", 0), number(fields, "height", 0)
        if fields.get("ellipse") and width and height:
            angles = (tau * n / _SIDES_OF_AN_ELLIPSE for n in range(_SIDES_OF_AN_ELLIPSE))
            circle = [(1 + Fraction(cos(angle)), 1 + Fraction(sin(angle))) for angle in angles]
            return MapShape([(x * width / 2, y * height / 2) for x, y in circle])
        left = top = Fraction(0)
        if tile is not None:
            width, height = (width, height) if width and height else tile_size(self._map)
            left, top = _corner(self._tiles.alignment_of(tile), width, height, self._map)
        right, bottom = left + width, top + height
        return MapShape([(left, top), (right, top), (right, bottom), (left, bottom)])

    def _placed(self, outline: MapShape, fields: Members, layer: Layer) -> MapShape:
        """Turned clockwise about the object's x and y, moved there, and measured in cells."""
        turn = number(fields, "rotation", 0) % 360
        exact = _RIGHT_ANGLES.get(int(turn)) if turn.denominator == 1 else None
        along, across = map(Fraction, exact or (cos(radians(turn)), sin(radians(turn))))
        left, top = (
            number(fields, axis, 0) + by for axis, by in zip("xy", layer.offset, strict=True)
        )
        width, height = tile_size(self._map)
        vertices = [
            ((left + x * along - y * across) / width, (top + x * across + y * along) / height)
            for x, y in outline.vertices
        ]
        return outline._replace(vertices=vertices)


def _corner(alignment: str, width: Fraction, height: Fraction, tiled_map: Members) -> Vertex:
    """A tile object's top left corner, from the point that its tileset aligns it by."""
    if alignment == "unspecified":
        # An isometric tile stands on the bottom of its diamond, which is the cell's far corner.
        alignment = "bottomright" if is_isometric(tiled_map) else "bottomleft"
    left = 0 if "left" in alignment else width if "right" in alignment else width / 2
    top = 0 if "top" in alignment else height if "bottom" in alignment else height / 2
    return -Fraction(left), -Fraction(top)


def walls_among(things: list[MapObject], layer: Layer, tiles: set[int]) -> list[MapObject]:
    """Those that say so or show one of the `tiles`; on a layer of walls, all that don't deny it."""
    is_whole = layer.meaning >= Meaning.WALL
    return [
        each
        for each in things
        if each.has_extent and each.is_wall is not False and not each.is_an_end
        if each.is_wall or is_whole or each.tile in tiles
    ]
