"""JSON with an object for each cell, or a list of the walls' places."""

import json

import pytest

import vgdcore as vgd

PLAN = ["S.#.", "#...", "..#E"]
DRAWN = """
+--+--+--+
|     |  |
+--+  +  +
|        |
+--+--+--+
"""
WALLS = [["nsw", "ne", "new"], ["nsw", "s", "es"]]
COMPASS = {"north": "n", "east": "e", "south": "s", "west": "w"}
SCREEN = {"top": "n", "right": "e", "bottom": "s", "left": "w"}


def load(value):
    return vgd.loads(json.dumps(value, indent=1))


def cells(rows, make):
    return [[make(cell, x, y) for x, cell in enumerate(row)] for y, row in enumerate(rows)]


BLOCKS = {
    "flags": lambda c, x, y: {"isWall": c == "#", "isStart": c == "S", "isEnd": c == "E"},
    "walkable": lambda c, x, y: {"walkable": c != "#", "start": c == "S", "goal": c == "E"},
    "words": lambda c, x, y: {"type": {"#": "Wall", ".": "path", "S": "start", "E": "exit"}[c]},
    "symbols": lambda c, x, y: {"row": y, "col": x, "value": c, "visited": False},
}
SIDES = {
    "walls": lambda c, x, y: {name: side in c for name, side in COMPASS.items()},
    "openings": lambda c, x, y: {name: side not in c for name, side in COMPASS.items()},
    "nested": lambda c, x, y: {"walls": {name: side in c for name, side in SCREEN.items()}},
    "long names": lambda c, x, y: {f"{name}Wall": int(side in c) for name, side in SCREEN.items()},
    "four flags": lambda c, x, y: {"walls": [side in c for side in "nesw"]},
    "moves": lambda c, x, y: {"moves": ",".join(side for side in "nesw" if side not in c)},
}


@pytest.mark.parametrize("name", BLOCKS)
def test_an_object_says_what_its_cell_is(name):
    rows = cells(PLAN, BLOCKS[name])
    flat = {"width": 4, "height": 3, "cells": [cell for row in rows for cell in row]}
    for value in (rows, {"maze": rows}, flat):
        assert vgd.dumps(load(value)).split() == PLAN


@pytest.mark.parametrize("name", SIDES)
def test_an_object_gives_its_cell_s_four_sides(name):
    maze = load({"start": {"row": 0, "col": 2}, "goal": [0, 1], "maze": cells(WALLS, SIDES[name])})
    assert maze.grid == vgd.loads(DRAWN).grid
    assert maze.frame.path([maze.start, maze.goal]) == [(2, 0), (0, 1)]


def test_cells_stand_where_their_coordinates_say():
    rows = cells(PLAN, BLOCKS["symbols"])
    by_columns = list(map(list, zip(*rows, strict=True)))
    assert vgd.dumps(load(by_columns)).split() == PLAN
    assert vgd.dumps(load([cell for row in by_columns for cell in row])).split() == PLAN


@pytest.mark.parametrize(
    "make",
    [
        lambda c, x, y: {"colour": c},
        lambda c, x, y: {"walls": {name: x == 0 and name == "right" for name in SCREEN}},
    ],
    ids=["no walls", "inner walls alone"],
)
def test_objects_that_don_t_tell_their_walls_are_refused(make):
    with pytest.raises(vgd.FormatError, match="none of their members"):
        load({"maze": cells(WALLS, make)})


def test_walls_may_be_listed_by_their_places():
    by_x = {"width": 4, "height": 3, "obstacles": [[2, 0], [0, 1], [2, 2]], "end": [3, 2]}
    by_row = {"cols": 4, "rows": 3, "walls": [[0, 2], [1, 0], [2, 2]], "end": [2, 3]}
    for value in (by_x, by_row):
        assert vgd.dumps(load({**value, "start": [0, 0]})).split() == PLAN
    with pytest.raises(vgd.LimitError):
        load({**by_x, "width": 10**9})


@pytest.mark.parametrize(
    "beside", [{"walls": [{"at": [0, 2], "length": 2}]}, {"width": 9, "height": 9}]
)
def test_short_records_beside_other_lists_or_another_size_are_no_grid(beside):
    rows, ends = [[0, 1, 0], [0, 0, 0]], {"start": [0, 0], "goal": [2, 1]}
    with pytest.raises(vgd.FormatError, match="“bonus” looks like a list of places"):
        load({**beside, **ends, "bonus": rows})
    grid = vgd.loads(json.dumps({**beside, **ends, "bonus": rows}), layer="bonus").grid
    assert grid == load({**ends, "bonus": rows}).grid == load({**beside, "maze": rows}).grid


@pytest.mark.parametrize(
    "legend", [{"0": "wall", "1": "path"}, {"wall": 0, "free": 1}, "0 is a wall and 1 is a path"]
)
def test_a_legend_beside_the_grid_names_its_walls(legend):
    maze = load({"legend": legend, "grid": [[2, 1, 1, 0], [0, 0, 1, 0], [0, 0, 1, 3]]})
    assert vgd.dumps(maze).split() == ["S..#", "##.#", "##.E"]


def test_a_size_in_rows_says_that_the_row_comes_first():
    value = {"grid": ["...", ".#.", "..."], "start": [0, 1], "end": [2, 2]}
    assert load(value).start is None
    assert load({**value, "rows": 3, "cols": 3}).start == (1, 0)


@pytest.mark.parametrize("value", ["", {"maze": cells(PLAN, lambda c, x, y: {"x": x + 1, "y": y})}])
def test_an_empty_string_and_cells_that_count_from_one_are_refused(value):
    with pytest.raises(vgd.FormatError, match=r"no maze here|no list of rows"):
        load(value)


ROWS = ["..#...", "#.#.#.", "#...#.", "##.#..", "...#.."]
PLACES = [[x, y] for y, row in enumerate(ROWS) for x, sign in enumerate(row) if sign == "#"]
START, GOAL = {"x": 1, "y": 0}, {"x": 5, "y": 3}


@pytest.mark.parametrize(
    "value",
    [
        {"grid": ROWS, "src": [0, 1], "dest": [3, 5]},
        {"grid": ROWS, "inicio": [0, 1], "fim": [3, 5]},
        {"grid": ROWS, "origin": [0, 0], "start": START, "goals": [GOAL]},
        {"grid": ROWS, "player": {"position": START}, "exitLocation": GOAL},
        {"grid": ROWS, "points": {"start": START, "end": GOAL}},
        {"maze2": ROWS, "start1": [0, 0], "start2": START, "end2": GOAL},
        {"dimensions": {"width": 6, "height": 5}, "walls": PLACES, "start": START, "end": GOAL},
        {"gridWidth": 6, "gridHeight": 5, "walls": PLACES, "start": [1, 0], "end": [5, 3]},
        {
            "width": 6,
            "height": 5,
            "walls": [p[::-1] for p in PLACES],
            "src": [0, 1],
            "end": [3, 5],
        },
    ],
    ids=range(9),
)
def test_ends_and_sizes_go_by_many_names(value):
    maze = load(value)
    assert (maze.grid, maze.start, maze.goal) == (vgd.Grid(ROWS), (1, 0), (5, 3))


def test_a_portal_s_ends_and_one_of_two_goals_are_not_the_maze_s():
    assert load({"grid": ROWS, "portal": {"entrance": START, "exit": GOAL}}).start is None
    assert load({"grid": ROWS, "start": START, "goals": [GOAL, [0, 0]]}).goal is None


@pytest.mark.parametrize(
    "walls",
    [
        {"walls": [{**START, "width": 3, "height": 1}]},
        {"walls": [{**START, "side": "top"}]},
        {"horizontalWalls": [[0, 1, 0, 1, 1]] * 3, "verticalWalls": [[1, 1, 0, 0, 1]] * 3},
    ],
)
def test_boxes_and_sides_of_cells_are_not_taken_for_blocks(walls):
    with pytest.raises(vgd.FormatError) as refused:
        load({"width": 5, "height": 3, **walls})
    assert not getattr(refused.value, "rivals", ())


def test_a_graph_s_matrix_is_no_grid_unless_its_name_or_its_ends_say_so():
    rows = [[0, 1, 1, 0, 0], [1, 0, 0, 1, 0], [1, 0, 0, 0, 1], [0, 1, 0, 0, 1], [0, 0, 1, 1, 0]]
    one_way = [[0, 1, 1], [0, 0, 1], [0, 0, 0]]
    for graph in ({"matrix": rows, "start": 0, "end": 4}, {"nodes": 3, "matrix": one_way}):
        with pytest.raises(vgd.FormatError, match=r"“matrix” looks like .* a graph"):
            load(graph)
    grid = vgd.loads(json.dumps({"matrix": rows}), layer="matrix").grid
    assert grid == load({"maze": rows}).grid
    assert grid == load({"matrix": rows, "start": [0, 0], "end": [4, 4]}).grid


def test_a_list_with_an_object_for_each_row():
    assert load([{"line": row} for row in PLAN]) == vgd.loads("\n".join(PLAN))


@pytest.mark.parametrize("values", [[[0, 0], [0, 1], [1, 1]], ["2020-01-01", "2020-01-02"]])
def test_objects_of_another_name_are_no_rows(values):
    with pytest.raises(vgd.FormatError) as caught:
        vgd.loads(json.dumps([{"at": value} for value in values]))
    assert not getattr(caught.value, "rivals", ())


@pytest.mark.parametrize("indent", [None, 2])
def test_a_list_of_places_is_offered_as_no_grids(indent):
    with pytest.raises(vgd.FormatError) as caught:
        vgd.loads(json.dumps([{"at": [x, x + 1]} for x in range(3)], indent=indent))
    assert not isinstance(caught.value, vgd.AmbiguousError)
