import base64
import gzip
import json
import random
import struct
import zlib

import pytest

import vgdcore as vgd
from vgdcore.formats.maps.tiled.tilesets import is_tileset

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
READINGS = {
    "a loose rectangle": (
        drawn(GROUND, things("Collision", box(8.5, -20, 23, 31.2))),
        ".##./..../....",
        "“Collision”",
    ),
    "a thin one": (drawn(things("Walls", box(0, 11, 20, 2))), "..../##../....", "objects"),
    "a turned one": (
        drawn(things("Walls", box(40, 0, 20, 10, 'rotation="90"'))),
        "...#/...#/....",
        "objects",
    ),
    "a tile object": (drawn(things("Walls", box(0, 30, 10, 10, 'gid="1"'))), "..../..../#...", ""),
    "an ellipse": (
        drawn(things("Walls", box(0, 0, 10, 10), box(10, 0, 30, 30, inside="<ellipse/>"))),
        "####/.###/.###",
        "“Walls”",
    ),
    "a polygon": (
        drawn(things("Walls", box(0, 0, 0, 0, inside='<polygon points="0,0 34,0 0,34"/>'))),
        "###./##../#...",
        "",
    ),
    "a line that no diagonal step crosses": (
        drawn(things("Walls", box(0, 0, 0, 0, inside='<polyline points="0,0 30,30"/>'))),
        "##../.##./..#.",
        "",
    ),
    "a level line": (
        drawn(things("Walls", box(0, 12, 0, 0, inside='<polyline points="0,0 30,0"/>'))),
        "..../###./....",
        "",
    ),
    "a slanted rectangle": (
        drawn(things("Walls", box(1, 0, 40, 1, 'rotation="45"'))),
        "##../.##./..#.",
        "",
    ),
    "an end on a layer of collisions": (
        drawn(things("Collisions", box(0, 0, 10, 10), box(10, 0, 10, 10, 'name="Exit"'))),
        "#.../..../....",
        "“Exit”",
    ),
    "a tile object that inherits": (
        drawn(GROUND, things("Props", box(0, 10, 10, 10, 'gid="4"')), tiles=tile(4, COLLIDES)),
        "#.../..../....",
        "“Props”",
    ),
    "a group, and names of several words": (
        drawn(
            GROUND,
            f'<group name="Solid">{layer("A", CORNER)}</group>',
            layer("outerWalls 2", "0100/0000/0000"),
            layer("Hedges", "0010/0000/0000", 'class="collision"'),
            layer("No collision", "0001/0000/0000"),
        ),
        "###./..../....",
        "“A”, “outerWalls 2”, “Hedges”",
    ),
    "a layer beside a property": (
        drawn(GROUND, layer("Collision", "4000/0000/0000"), tiles=tile(2, COLLIDES)),
        "#.../.#../....",
        "“Collision” is a wall too",
    ),
    "marked objects": (
        drawn(GROUND, things("Things", box(0, 0, 10, 10, 'class="wall"'), box(10, 0, 10, 10))),
        "#.../..../....",
        "“Things”",
    ),
    "an object that does not collide": (
        drawn(things("Walls", box(0, 0, 10, 10), box(10, 0, 10, 10, inside=DOES_NOT))),
        "#.../..../....",
        "",
    ),
    "other objects": (
        drawn(layer("Walls", CORNER), things("Doors", box(10, 0, 10, 10))),
        "#.../..../....",
        "Nothing on “Doors”",
    ),
    "objects beside a property": (
        drawn(
            GROUND,
            things("Walls", box(0, 0, 10, 10), attributes='visible="0" offsetx="30"'),
            tiles=tile(2, COLLIDES),
        ),
        "...#/.#../....",
        "",
    ),
    "shapes": (drawn(GROUND, tiles=tile(3, SHAPE)), "..../..#./....", "collision shape"),
    "a hidden group": (
        drawn(
            GROUND,
            f'<group visible="0">{layer("Draft", "2222/0000/0000")}</group>',
            tiles=tile(2, COLLIDES),
        ),
        "..../.#../....",
        "“Draft”",
    ),
    "a hidden collision layer": (
        drawn(GROUND, layer("Collision", CORNER, 'visible="0"')),
        "#.../..../....",
        "",
    ),
    "offsets": (
        drawn(
            GROUND,
            '<group offsetx="10">',
            layer("Walls", "1001/0000/0100", 'offsetx="1" offsety="10"'),
            "</group>",
        ),
        "..../.#../....",
        "offset",
    ),
    "not walkable": (
        drawn(GROUND, tiles=tile(1, having("walkable", "true")) + tile(3, having("walkable", 0))),
        "..../..#./....",
        "walkable=false",
    ),
    "a false wall": (
        drawn(GROUND, layer("Walls", "2300/0000/0000"), tiles=tile(3, DOES_NOT)),
        "#.../..../....",
        "false",
    ),
    "a layer's own property": (
        drawn(layer("Walls", "1111/0000/0000", "", DOES_NOT), layer("Rocks", CORNER, "", COLLIDES)),
        "#.../..../....",
        "“Rocks”",
    ),
    "a layer and a property that agree": (
        drawn(GROUND, layer("Walls", "4000/0000/0000"), tiles=tile(4, COLLIDES, 'class="wall"')),
        "#.../..../....",
        "“collides”",
    ),
    "two properties that agree": (
        drawn(GROUND, tiles=tile(2, COLLIDES, 'class="wall"')),
        "..../.#../....",
        "",
    ),
    "objects beside one kind of tile": (
        drawn(layer("Level", CORNER), things("Collision", box(10, 0, 10, 10))),
        "##../..../....",
        "",
    ),
    "an image layer": (
        drawn('<imagelayer name="Cliffs"/>', layer("Walls", CORNER)),
        "#.../..../....",
        "Image layers are not read: “Cliffs”",
    ),
    "a class": (drawn(GROUND, tiles=tile(2, "", 'type="Wall"')), "..../.#../....", "class=Wall"),
}


@pytest.mark.parametrize("name", READINGS)
def test_what_is_read_and_what_is_named(name):
    text, rows, noted = READINGS[name]
    reading = vgd.read(text)
    assert str(reading.maze.grid) == rows.replace("/", "\n")
    assert noted in " ".join(reading.maze.notes)
    assert vgd.read(text, reading.options).maze == reading.maze


@pytest.mark.parametrize(
    ("text", "cause", "suggested"),
    [
        (drawn(layer("Level", "1120/0000/0000"), tiles=tile(2, SHAPE)), "Only some", "..#."),
        (drawn(GROUND, tiles=tile(2, COLLIDES) + tile(3, SHAPE)), "more than one", "...."),
        (drawn(layer("Walls", CORNER), layer("Trees", "0100/0000/0000")), "more than one", "#..."),
        (drawn(layer("Walls", "1100/0000/0000"), layer("Solid", CORNER)), "more than one", "##.."),
        (drawn(layer("Walls", "1111/1221/1111")), "which of its tiles", "####\n#..#"),
        (drawn(GROUND, layer("Coins", CORNER), layer("Rocks", "0100/0000/0000")), "which", ".#.."),
    ],
    ids=range(6),
)
def test_what_is_not_evident_is_asked(text, cause, suggested):
    with pytest.raises(vgd.AmbiguousError, match=cause) as caught:
        vgd.loads(text)
    assert str(vgd.read(text, caught.value.suggested).maze.grid).startswith(suggested)


def test_overlapping_rectangles_cover_the_centres_inside_them():
    rng = random.Random(1)
    for _ in range(60):
        boxes = [[rng.randint(low, 35) for low in (-20, -20, 10, 10)] for _ in range(3)]
        grid = vgd.loads(drawn(things("Walls", *(box(*each) for each in boxes)))).grid
        assert grid.cells == bytes(
            any(x <= across < x + w and y <= down < y + h for x, y, w, h in boxes)
            for down in (5, 15, 25)
            for across in (5, 15, 25, 35)
        ), boxes


def test_a_property_that_is_never_true_can_still_be_chosen():
    maze = vgd.loads(drawn(GROUND, tiles=tile(2, DOES_NOT)), tile_property="collides")
    assert vgd.WALL not in maze.grid.cells


def test_a_reading_says_which_tiles_are_walls():
    text = drawn(GROUND, tiles=tile(2, COLLIDES))
    assert vgd.read(text).walls == ("2",)
    assert vgd.read(text, vgd.ReadOptions(invert=True)).walls == ("1", "3")


def test_objects_mark_the_ends():
    objects = box(5, 5, 0, 0, 'name="Spawn Point"'), box(30, 20, 9, 9, 'type="exit"')
    ends = things("Objects", *objects, attributes='visible="0"')
    maze = vgd.loads(drawn(layer("Walls", "0100/0000/0000"), ends))
    assert (maze.start, maze.goal) == ((0, 0), (3, 2))


def test_a_numeric_property_as_costs():
    tiles = tile(2, having("move_cost", 5)) + tile(3, having("move_cost", -1))
    tiles += tile(4, having("move_cost", 2.0)) + tile(1, having("height", 7))
    text = drawn(GROUND, layer("Road", "4000/0000/0000"), tiles=tiles)
    assert vgd.loads(text, costs=True).grid.cost_rows() == [[2, 1, 1, 1], [1, 5, 0, 1], [1] * 4]
    assert vgd.loads(text, costs=True, tile_property="height").grid.cost((0, 0)) == 7
    walled = text.replace("Road", "Walls")
    assert vgd.loads(walled, costs=True).grid.cost_rows()[:2] == [[0, 1, 1, 1], [1, 5, 0, 1]]
    assert "“move_cost” is ignored" in vgd.loads(walled).notes[-1]
    assert vgd.loads(text.replace("2.0", "2.5"), costs=True).grid.cost((0, 0)) == 2.5
    many = "".join(tile(n, having("move_cost", 1000 - n)) for n in range(1, 300))
    costs = vgd.loads(drawn(GROUND, tiles=many), costs=True).grid.cost_rows()
    assert costs == [[999] * 4, [999, 998, 997, 999], [999] * 4]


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


@pytest.mark.parametrize(
    ("alignment", "x", "y"),
    [("unspecified", 10, 20), ("topleft", 10, 10), ("center", 15, 15), ("bottomright", 20, 20)],
)
def test_a_tile_object_stands_as_its_tileset_aligns_it(alignment, x, y):
    text = drawn(things("Walls", box(x, y, 10, 10, 'gid="1"')))
    text = text.replace('firstgid="1"', f'firstgid="1" objectalignment="{alignment}"')
    assert str(vgd.loads(text).grid) == "....\n.#..\n...."


def test_an_object_takes_its_shape_from_its_template():
    text = drawn(things("Walls", '<object template="../t/long.tx" x="10" y="0"/>'))
    template = b'<template><object width="20" height="10"/></template>'
    assert str(vgd.loads(text, files={"long.tx": template}).grid).startswith(".##.\n")
    with pytest.raises(vgd.MissingFileError, match=r"long\.tx"):
        vgd.loads(text)


def test_no_step_crosses_a_line_or_a_thin_polygon():
    rng = random.Random(2)
    for _ in range(150):
        xs = [rng.randint(12, 88) for _ in range(4)]
        points = [f"{x},{y}" for x, y in zip(xs, (0, rng.randint(1, 50), 60, 100), strict=True)]
        back = [f"{x + 1},{point.split(',')[1]}" for x, point in zip(xs, points, strict=True)]
        for shape, outline in (("polyline", points), ("polygon", points + back[::-1])):
            inside = f'<{shape} points="{" ".join(outline)}"/>'
            text = drawn(things("Walls", box(0, 0, 0, 0, inside=inside)))
            grid = vgd.loads(text.replace('width="4" height="3"', 'width="11" height="10"')).grid
            assert not vgd.shortest_path(grid, (0, 5), (10, 5)).found, inside


def test_a_group_can_be_chosen_by_its_name():
    inner = layer("A", CORNER) + layer("B", "0100/0000/0000")
    text = drawn(GROUND, f'<group name="Town">{inner}</group>')
    assert str(vgd.loads(text, layer="town").grid).startswith("##..")


def test_an_end_on_a_wall_is_kept_and_reported():
    maze = vgd.loads(drawn(layer("Walls", CORNER), things("", box(5, 5, 0, 0, 'name="Start"'))))
    assert maze.start == (0, 0)
    assert "“Start” is at (0, 0), which is a wall" in maze.notes[-1]


def test_a_layer_of_floor_is_never_the_walls_and_its_gaps_are_offered():
    with pytest.raises(vgd.AmbiguousError) as caught:
        vgd.loads(tiled_json(("Walkable", {"data": [1, 0, 1, 0, 1, 1]})))
    assert [rival.reading.maze.grid for rival in caught.value.rivals] == [GRID]


def test_a_collision_layer_that_the_given_ids_leave_out_is_named():
    text = tiled_json(("World", {"data": [0, 2, 0, 2, 0, 0]}), ("Collisions", {"data": [3] * 6}))
    assert "Nothing on “Collisions”" in " ".join(vgd.loads(text, walls="2").notes)


def test_a_line_along_the_map_s_edge_closes_no_cell():
    corners = [{"x": x, "y": y} for x, y in [(0, 2), (0, 0), (3, 0), (3, 2), (0, 2)]]
    layers = (
        ("Walls", {"data": [0, 2, 0, 2, 0, 0]}),
        ("Solid", {"objects": [{"polyline": corners}]}),
    )
    assert vgd.loads(tiled_json(*layers, tilewidth=1, tileheight=1)).grid == GRID
