"""Tiled's XML files, turned into the shape that its JSON files have."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from vgdcore.errors import FormatError
from vgdcore.formats.characters import excerpt
from vgdcore.formats.maps.members import bad_field

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_MAX_GROUP_DEPTH = 50


def parse_tmx(text: str) -> dict[str, Any]:
    root = _parse(text, "map")
    tilesets = [_tileset(element) for element in root.findall("tileset")]
    return {**root.attrib, "tilesets": tilesets, "layers": _layers(root, 0)}


def parse_part(text: str, tag: str) -> dict[str, Any]:
    """A "tileset" or a "template", which a map refers to."""
    root = _parse(text, tag)
    if tag == "tileset":
        return {**_tileset(root), "type": tag}
    tileset = next((each.attrib for each in root.findall("tileset")), None)
    return {"object": next(iter(_objects(root, "object")), None), "tileset": tileset}


def _parse(text: str, tag: str) -> Element:
    # Imported here, as a map in JSON has no need of it.
    from xml.etree import ElementTree

    if "<!ENTITY" in text:
        raise FormatError("This XML defines entities, which no map or workbook does.")
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise FormatError(
            "This is not valid XML: {cause}.",
            line=error.position[0] + blank_lines,
            cause=str(error).partition(":")[0],
        ) from None
    except ValueError as error:
        raise FormatError("This is not valid XML: {cause}.", cause=str(error)) from None
    if root.tag == "tileset" != tag:
        raise only_a_tileset()
    if root.tag != tag:
        raise FormatError(
            "This XML holds a <{found}>, where a Tiled <{wanted}> is needed.",
            found=excerpt(root.tag),
            wanted=tag,
        )
    return root


def only_a_tileset() -> FormatError:
    return FormatError("This is a Tiled tileset, not a map. Open the map that uses it.")


def _tileset(element: Element) -> dict[str, Any]:
    tiles = [
        {**_fields(tile), "objectgroup": {"objects": _objects(tile, "objectgroup/object")}}
        for tile in element.findall("tile")
    ]
    return {**element.attrib, "tiles": tiles}


def _fields(element: Element) -> dict[str, Any]:
    properties = element.findall("properties/property")
    listed = [{"value": each.text or "", **each.attrib} for each in properties]
    return {**element.attrib, "properties": listed}


def _objects(parent: Element, path: str) -> list[dict[str, Any]]:
    """An object's shape, such as an ellipse, is an element inside it."""
    return [
        {**{child.tag: _points(child) or True for child in each}, **_fields(each)}
        for each in parent.findall(path)
    ]


def _points(shape: Element) -> list[dict[str, str]]:
    pairs = (point.partition(",") for point in shape.get("points", "").split())
    return [{"x": x, "y": y} for x, _, y in pairs]


def _layers(parent: Element, depth: int) -> list[dict[str, Any]]:
    if depth > _MAX_GROUP_DEPTH:
        raise bad_field("group")
    layers: list[dict[str, Any]] = []
    for element in parent:
        if element.tag == "group":
            layers.append({**_fields(element), "layers": _layers(element, depth + 1)})
        elif element.tag == "imagelayer":
            layers.append({**_fields(element), "type": element.tag})
        elif element.tag == "objectgroup":
            layers.append({**_fields(element), "objects": _objects(element, "object")})
        elif element.tag == "layer" and (data := element.find("data")) is not None:
            layer = {**_fields(element), **data.attrib}
            chunks = [{**each.attrib, "data": _tiles(each)} for each in data.findall("chunk")]
            layers.append({**layer, "chunks": chunks, "data": None if chunks else _tiles(data)})
    return layers


def _tiles(element: Element) -> str | list[str]:
    return [tile.get("gid", "0") for tile in element.findall("tile")] or element.text or ""
