"""Which layers and tiles of a Tiled map are walls, and what is asked."""

import pytest

import vgdcore as vgd
from tests.formats.tiled_maps import (
    COLLIDES,
    CORNER,
    DOES_NOT,
    GRID,
    GROUND,
    SHAPE,
    box,
    drawn,
    having,
    layer,
    things,
    tile,
    tiled_json,
)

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


def test_a_property_that_is_never_true_can_still_be_chosen():
    maze = vgd.loads(drawn(GROUND, tiles=tile(2, DOES_NOT)), tile_property="collides")
    assert vgd.WALL not in maze.grid.cells


def test_a_reading_says_which_tiles_are_walls():
    text = drawn(GROUND, tiles=tile(2, COLLIDES))
    assert vgd.read(text).walls == ("2",)
    assert vgd.read(text, vgd.ReadOptions(invert=True)).walls == ("1", "3")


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


def test_a_group_can_be_chosen_by_its_name():
    inner = layer("A", CORNER) + layer("B", "0100/0000/0000")
    text = drawn(GROUND, f'<group name="Town">{inner}</group>')
    assert str(vgd.loads(text, layer="town").grid).startswith("##..")


def test_a_layer_of_floor_is_never_the_walls_and_its_gaps_are_offered():
    with pytest.raises(vgd.AmbiguousError) as caught:
        vgd.loads(tiled_json(("Walkable", {"data": [1, 0, 1, 0, 1, 1]})))
    assert [rival.reading.maze.grid for rival in caught.value.rivals] == [GRID]


def test_a_collision_layer_that_the_given_ids_leave_out_is_named():
    text = tiled_json(("World", {"data": [0, 2, 0, 2, 0, 0]}), ("Collisions", {"data": [3] * 6}))
    assert "Nothing on “Collisions”" in " ".join(vgd.loads(text, walls="2").notes)


@pytest.mark.parametrize(
    ("name", "tiles", "offers"),
    [
        ("Fringe", [2] * 5, []),
        ("Stuff", [2, 3, 4, 5, 6], []),
        ("Stuff", [2] * 5, [{"layer": "Stuff"}]),
        ("Rocks", [2, 3, 4, 5, 6], [{"layer": "Rocks"}]),
    ],
)
def test_a_layer_is_offered_only_if_it_is_named_or_drawn_as_walls_are(name, tiles, offers):
    data = [0] * 8 + tiles + [0] * 8
    size = {"width": 7, "height": 3}
    text = tiled_json(
        ("Ground", {"data": [1] * 21, **size}), (name, {"data": data, **size}), **size
    )
    with pytest.raises(vgd.AmbiguousError) as caught:
        vgd.loads(text)
    assert [rival.changes for rival in caught.value.rivals] == offers
