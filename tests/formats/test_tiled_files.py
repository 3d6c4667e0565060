"""Tiled's encodings, tilesets and limits."""

import gzip
import json
import zlib

import pytest

import vgdcore as vgd
from tests.formats.tiled_maps import CSV, GRID, RAW, TILES, TILESET, packed, tiled_json, tmx
from vgdcore.formats.maps.tiled.tilesets import is_tileset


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
        (TILESET, "tileset, not a map"),
        ('{"tilecount": 4}', "tileset, not a map"),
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


def test_too_many_layers_are_refused_by_their_true_size():
    layers = [(f"L{n}", {"data": []}) for n in range(9)]
    with pytest.raises(vgd.LimitError, match="900,000,000 tiles"):
        vgd.loads(tiled_json(*layers, width=10_000, height=10_000))


def test_a_tileset_is_told_from_a_map():
    files = [TILESET, '{"tilecount": 4}', tmx(), tiled_json(), "#tile"]
    assert [is_tileset(file.encode()) for file in files] == [True, True, False, False, False]


def test_a_tileset_may_be_listed_over_and_over():
    entries = (f'<tileset firstgid="{11 + 9 * n}" source="{n}/t.tsx"/>' for n in range(1000))
    maze = vgd.loads(tmx(tileset="".join(entries)), files={"t.tsx": TILESET.encode()})
    assert maze.grid == GRID
