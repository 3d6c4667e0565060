"""Small Tiled maps, and the parts that they are made of."""

import base64
import json
import struct

import vgdcore as vgd

FLIPPED = 0xF0000000
TILES = [11, 12, 11, 12 | FLIPPED, 0, 11]
RAW = struct.pack("<6I", *TILES)
GRID = vgd.Grid(".#.\n#..")
TILE = '<tile id="1"><properties><property name="solid" value="true"/></properties></tile>'
TILESET = f'<tileset firstgid="11">{TILE}</tileset>'
CSV = f'<data encoding="csv">\n{",".join(map(str, TILES))}\n</data>'


def tmx(data=CSV, tileset=TILESET):
    layer = f'<layer name="Ground" width="3" height="2">{data}</layer>'
    return (
        f'<map orientation="orthogonal" width="3" height="2">{tileset}<group>{layer}</group></map>'
    )


def packed(content, compression=""):
    text = base64.b64encode(content).decode()
    return f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'


def tiled_json(*layers, **fields):
    layers = [{"type": "tilelayer", "name": name, **layer} for name, layer in layers]
    return json.dumps({"width": 3, "height": 2, "layers": layers, "tilesets": [], **fields})


def drawn(*parts, tiles=""):
    """A 4×3 map of 10 px tiles."""
    size = 'width="4" height="3" tilewidth="10" tileheight="10"'
    return f'<map {size}><tileset firstgid="1">{tiles}</tileset>{"".join(parts)}</map>'


def layer(name, rows, attributes="", inside=""):
    data = f'<data encoding="csv">{",".join(rows.replace("/", ""))}</data>'
    return f'<layer name="{name}" {attributes}>{inside}{data}</layer>'


def having(name, value):
    return f'<properties><property name="{name}" value="{value}"/></properties>'


def tile(gid, inside="", attributes=""):
    return f'<tile id="{gid - 1}" {attributes}>{inside}</tile>'


def things(name, *objects, attributes=""):
    return f'<objectgroup name="{name}" {attributes}>{"".join(objects)}</objectgroup>'


def box(x, y, width, height, attributes="", inside=""):
    place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f"<object {place} {attributes}>{inside}</object>"


GROUND = layer("Ground", "1111/1231/1111")
COLLIDES, DOES_NOT = having("collides", "true"), having("collides", "false")
SHAPE = things("", box(0, 0, 10, 4))
CORNER = "1000/0000/0000"
