"""LDtk projects, NumPy arrays, and the maps among the ordinary files."""

import csv
import io
import json

import numpy as np
import pytest

import vgdcore as vgd
from vgdcore.formats.load import read_file

ORDINARY = {
    "occupancy.npy": "",
    "level.ldtk": "“Player”, “Exit”",
    "utf-16.txt": "",
    "ros-scale.yaml": "grades are ignored",
    "ros-raw.yaml": "grades are ignored",
    "object-walls.tmx": "“Collisions”",
    "hidden-layer.tmx": "“Old draft”",
}


@pytest.mark.parametrize("name", ORDINARY)
def test_ordinary_files(data, name):
    with (data / "ordinary/expected.tsv").open(encoding="utf-8") as file:
        row = next(row for row in csv.DictReader(file, delimiter="\t") if row["file"] == name)
    start, goal = (tuple(map(int, row[end].split(","))) for end in ("start", "goal"))
    maze = vgd.load(data / "ordinary" / name)
    assert maze.grid.diagonals == row["rule"]
    assert (maze.start or start, maze.goal or goal) == (start, goal)
    length = vgd.shortest_path(maze.grid, start, goal).length
    assert length == vgd.Composite(int(row["a"]), int(row["b"]))
    assert ORDINARY[name] in " ".join(maze.notes)


def test_two_layers_of_one_name_are_not_merged(data):
    file = data / "ordinary/same-name-layers.tmx"
    with pytest.raises(vgd.AmbiguousError, match=r"2 layers .* share the name") as caught:
        vgd.load(file)
    suggested = caught.value.suggested
    grid = read_file(file, suggested).maze.grid
    assert vgd.shortest_path(grid, (1, 1), (13, 9)).length == vgd.Composite(16, 2)
    with pytest.raises(vgd.AmbiguousError, match="share the name"):
        vgd.load(file, layer=suggested.layer.removesuffix("#2"))


def test_a_reading_lists_the_files_that_it_opened(data):
    files = read_file(data / "ordinary/ros-raw.yaml").files
    assert [file.name for file in files] == ["ros-raw.yaml", "ros-raw.pgm"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_encodings(encoding):
    assert vgd.loads("S.█\r\n..E".encode(encoding)) == vgd.loads("S.#\n..E")


WALLS = np.array([[0, 1, 0], [1, 0, 0]])


def npy(array, version=None):
    file = io.BytesIO()
    np.lib.format.write_array(file, np.asanyarray(array), version)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["?", "u1", "i1", ">i2", "<u4", "i8", "f2", ">f4", "f8"])
def test_arrays_of_every_type_and_order(kind):
    array = WALLS.astype(kind)
    for data in (npy(array), npy(array, (2, 0)), npy(np.asfortranarray(array)), npy(array[None])):
        assert vgd.loads(data).grid == vgd.Grid(WALLS)


def test_the_keys_of_an_array_s_header_in_any_order():
    header = b'{"shape": (2, 3), "fortran_order": False, "descr": "|u1"}\n'
    data = b"\x93NUMPY\1\0" + bytes([len(header), 0]) + header + WALLS.astype("u1").tobytes()
    assert vgd.loads(data).grid == vgd.Grid(WALLS)


def test_arrays_of_letters_and_of_costs():
    letters = np.array([["S", 1, 0], [1, 0, "E"]])
    for array in (letters, letters.astype("S1"), letters.astype(">U1", order="F")):
        assert vgd.loads(npy(array)) == vgd.loads("S#.\n#.E")
    assert vgd.loads(npy([[1, 5], [0, 9]]), costs=True).grid.cost_rows() == [[1, 5], [0, 9]]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (npy(WALLS)[:-1], "cut short"),
        (npy(WALLS)[:30], "cut short"),
        (npy(np.zeros((2, 2, 3))), r"shape \(2, 2, 3\)"),
        (npy([0, 1]), r"shape \(2,\)"),
        (npy(WALLS.astype(object)), "type"),
        (npy(np.zeros((2, 2), "i4,i4")), "type"),
    ],
    ids=range(6),
)
def test_arrays_that_are_no_maze(data, cause):
    with pytest.raises(vgd.FormatError, match=cause):
        vgd.loads(data)


def level(name="One", values=(0, 1, 2, 1, 0, 0), layer="Terrain", entities=()):
    grid = {"__type": "IntGrid", "__identifier": layer, "__cWid": 3, "__cHei": 2, "__gridSize": 8}
    things = {"__type": "Entities", "entityInstances": list(entities)}
    return {"identifier": name, "layerInstances": [things, {**grid, "intGridCsv": list(values)}]}


def ldtk(*levels, names=("wall", "grass")):
    values = [{"value": value, "identifier": name} for value, name in enumerate(names, 1)]
    layer = {"__type": "IntGrid", "identifier": "Terrain", "intGridValues": values}
    return json.dumps({"defs": {"layers": [layer]}, "levels": levels})


def test_ldtk_values_are_walls_by_their_names():
    maze = vgd.loads(ldtk(level()))
    assert str(maze.grid) == ".#.\n#.."
    assert "“1 wall” as wall and “0”, “2 grass” as free" in maze.notes[0]
    assert str(vgd.loads(ldtk(level()), walls="Grass,1").grid) == ".##\n#.."
    assert str(vgd.loads(json.dumps(level(layer="Collisions"))).grid) == ".##\n#.."
    assert vgd.loads(ldtk(level()), costs=True).grid.cost_rows() == [[1, 0, 2], [0, 1, 1]]


@pytest.mark.parametrize(
    ("names", "suggested"),
    [
        (("wall", "water"), ".##\n#.."),
        (("dirt", "ladder"), ".#.\n#.."),
        (("floor", "lava"), "#.#\n.##"),
    ],
)
def test_ldtk_values_whose_names_tell_no_wall_are_asked_about(names, suggested):
    text = ldtk(level(), names=names)
    with pytest.raises(vgd.AmbiguousError, match=names[1]) as caught:
        vgd.loads(text)
    assert str(vgd.read(text, caught.value.suggested).maze.grid) == suggested


def test_all_the_collision_layers_of_an_ldtk_level_count():
    one = level(layer="Walls", values=(1, 0, 0, 0, 0, 0))
    one["layerInstances"] += level(layer="Collisions_2", values=(0, 0, 0, 0, 0, 1))[
        "layerInstances"
    ]
    reading = vgd.read(ldtk(one))
    assert str(reading.maze.grid) == "#..\n..#"
    assert vgd.read(ldtk(one), reading.options).maze == reading.maze


def test_one_ldtk_level_is_chosen_and_may_have_its_own_file():
    outside = {"identifier": "Two", "layerInstances": None, "externalRelPath": "w/Two.ldtkl"}
    text = ldtk(level(), outside)
    with pytest.raises(vgd.AmbiguousError, match="“One/Terrain”, “Two/Terrain”"):
        vgd.loads(text)
    with pytest.raises(vgd.MissingFileError, match=r"Two\.ldtkl"):
        vgd.loads(text, layer="Two")
    files = {"Two.ldtkl": json.dumps(level("Two", [1, 1, 1, 0, 0, 0])).encode()}
    assert str(vgd.loads(text, layer="two", files=files).grid) == "###\n..."


def test_ldtk_worlds_may_name_their_levels_alike():
    worlds = [
        {"identifier": name, "levels": [level(values=[value] * 6)]}
        for value, name in enumerate(("Sea", "Rock"))
    ]
    text = json.dumps({**json.loads(ldtk()), "worlds": worlds})
    with pytest.raises(vgd.AmbiguousError, match="“Sea/One/Terrain”, “Rock/One/Terrain”"):
        vgd.loads(text)
    assert str(vgd.loads(text, layer="Rock/One").grid) == "###\n###"


def test_an_early_ldtk_project_lists_its_cells_and_counts_from_0():
    project = json.loads(ldtk(level()))
    layer = project["levels"][0]["layerInstances"][1]
    layer["intGrid"] = [
        {"coordId": at, "v": v - 1} for at, v in enumerate(layer["intGridCsv"]) if v
    ]
    del layer["intGridCsv"]
    for value in project["defs"]["layers"][0]["intGridValues"]:
        del value["value"]
    assert vgd.loads(json.dumps(project)) == vgd.loads(ldtk(level()))


def test_an_entity_stands_where_its_middle_is():
    size = {"width": 8, "height": 8}
    player = {"__identifier": "PlayerStart", "px": [4, 8], "__pivot": [0.5, 1], **size}
    exits = [{"__identifier": "Exit", "px": [x, 8], **size} for x in (16, 8)]
    one, two = (vgd.loads(ldtk(level(entities=[player, *exits[:n]]))) for n in (1, 2))
    assert (one.start, one.goal, two.goal) == ((0, 0), (2, 1), None)
