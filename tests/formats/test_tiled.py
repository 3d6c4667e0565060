import base64
import gzip
import json
import struct
import zlib

import pytest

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


@pytest.mark.parametrize(
    "data",
    [
        CSV,
        packed(RAW),
        packed(zlib.compress(RAW), "zlib"),
        packed(gzip.compress(RAW), "gzip"),
        "<data>" + "".join(f'<tile gid="{tile}"/>' for tile in TILES) + "</data>",
    ],
    ids=["csv", "base64", "zlib", "gzip", "elements"],
)
def test_every_encoding_with_flips_and_a_first_id(data):
    assert vgd.loads(tmx(data)).grid == GRID


def test_an_external_tileset(tmp_path):
    text = tmx(tileset='<tileset firstgid="11" source="../sets/t.tsx"/>')
    assert vgd.loads(text, files={"t.tsx": TILESET.encode()}).grid == GRID
    with pytest.raises(vgd.MissingFileError, match=r"t\.tsx"):
        vgd.loads(text, tile_property="solid")
    for name, content in (("maps/m.tmx", text), ("sets/t.tsx", TILESET)):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(content)
    assert vgd.load(tmp_path / "maps/m.tmx").grid == GRID


def test_the_chunks_of_an_infinite_map():
    chunks = [
        {"x": -2, "y": -1, "width": 2, "height": 1, "data": [0, 5]},
        {"x": 0, "y": 0, "width": 2, "height": 1, "data": [5, 0]},
    ]
    maze = vgd.loads(tiled_json(("Walls", {"chunks": chunks}), infinite=True))
    assert str(maze.grid) == ".#..\n..#."
    assert "(-2, -1)" in maze.notes[-1]


def test_a_layer_must_be_chosen_unless_its_name_tells():
    floor, rocks = {"data": [1] * 6}, {"data": [0, 2, 0, 3, 0, 0]}
    assert vgd.loads(tiled_json(("Floor", floor), ("Collision", rocks))).grid == GRID
    text = tiled_json(("Floor", floor), ("Rocks", rocks))
    with pytest.raises(vgd.AmbiguousError, match="“Floor”, “Rocks”") as caught:
        vgd.loads(text)
    assert vgd.read(text, caught.value.suggested).maze.grid == GRID
    assert str(vgd.loads(text, layer="rocks", walls="0,3").grid) == "#.#\n###"
    with pytest.raises(vgd.OptionError, match="“Floor”, “Rocks”"):
        vgd.loads(text, layer="Trees")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (tmx().replace("orthogonal", "hexagonal"), "hexagonal"),
        (tmx(packed(RAW, "zstd")), "zstd"),
        (tmx(packed(RAW[:-4])), "6 tiles"),
        (tmx(packed(zlib.compress(bytes(10**6)), "zlib")), "6 tiles"),
        (tmx()[:-3], "not valid XML"),
        ('<!DOCTYPE map [<!ENTITY a "b">]>' + tmx(), "entities"),
        (tiled_json(), "no tile layer"),
    ],
    ids=lambda value: value[:12],
)
def test_refusals(text, cause):
    with pytest.raises(vgd.FormatError, match=cause):
        vgd.loads(text)


def test_a_real_map_with_a_collision_property(data):
    file = data / "formats/tuxemon-town.json"
    source = json.loads(file.read_text())
    solid = {
        tile["id"] + 1
        for tile in source["tilesets"][0]["tiles"]
        for each in tile.get("properties", [])
        if each["name"] == "collides" and each["value"]
    }
    stacks = zip(*(layer["data"] for layer in source["layers"][:3]), strict=True)
    assert vgd.load(file).grid.cells == bytes(not solid.isdisjoint(stack) for stack in stacks)


def test_a_real_map_of_one_layer_asks_for_tile_ids(data):
    with pytest.raises(vgd.AmbiguousError) as caught:
        vgd.load(data / "formats/dungeon.tmx")
    assert caught.value.option == "walls"
    counts = dict(caught.value.choices)
    grid = vgd.load(data / "formats/dungeon.tmx", walls="4,59").grid
    assert grid.cells.count(vgd.WALL) == counts["4"] + counts["59"]
    assert str(grid).startswith("####...###.")
