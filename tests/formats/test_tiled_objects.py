"""The cells that a Tiled map's objects cover, and the ends that they mark."""

import random

import pytest

import vgdcore as vgd
from tests.formats.tiled_maps import CORNER, GRID, box, drawn, layer, things, tiled_json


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


def test_objects_mark_the_ends():
    objects = box(5, 5, 0, 0, 'name="Spawn Point"'), box(30, 20, 9, 9, 'type="exit"')
    ends = things("Objects", *objects, attributes='visible="0"')
    maze = vgd.loads(drawn(layer("Walls", "0100/0000/0000"), ends))
    assert (maze.start, maze.goal) == ((0, 0), (3, 2))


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


def test_an_end_on_a_wall_is_kept_and_reported():
    maze = vgd.loads(drawn(layer("Walls", CORNER), things("", box(5, 5, 0, 0, 'name="Start"'))))
    assert maze.start == (0, 0)
    assert "“Start” is at (0, 0), which is a wall" in maze.notes[-1]


def test_a_line_along_the_map_s_edge_closes_no_cell():
    corners = [{"x": x, "y": y} for x, y in [(0, 2), (0, 0), (3, 0), (3, 2), (0, 2)]]
    layers = (
        ("Walls", {"data": [0, 2, 0, 2, 0, 0]}),
        ("Solid", {"objects": [{"polyline": corners}]}),
    )
    assert vgd.loads(tiled_json(*layers, tilewidth=1, tileheight=1)).grid == GRID
