"""What lies under a route and under the ends that a user gives."""

import numpy as np
import pytest

import vgdcore as vgd
from tests.formats.drawn_mazes import Sheet, plan
from tests.formats.test_pictures import encoded

WATER, STONE, SEAM = (92, 138, 167), (141, 141, 142), (33, 33, 34)
ENDS = {"start_at": (15, 15), "goal_at": (115, 115)}


def switchback():
    """13×13 cells of 10 px, where the way runs from side to side six times."""
    walls = np.ones((13, 13), bool)
    walls[1::2, 1:-1] = walls[2:-1:4, -2] = walls[4:-1:4, 1] = False
    return np.kron(walls, np.ones((10, 10))) > 0


def question_on(file, **options):
    with pytest.raises(vgd.AmbiguousError) as raised:
        vgd.loads(file, **options)
    return raised.value


def offers(question):
    return {str(rival.words): rival.reading.maze for rival in question.rivals}


def stones(grain):
    walls = switchback()
    y, x = np.indices(walls.shape) % 10
    seams = (x == 2) & (y > 2) | (y == 2) & (x > 4)
    noise = np.random.default_rng(0).normal(0, grain, walls.shape)[..., None]
    faces = np.where(seams[..., None], SEAM, STONE) + noise
    return encoded(np.where(walls[..., None], faces, WATER).astype(np.uint8))


def test_a_route_does_not_cross_stones_whose_seams_were_taken_for_the_walls():
    maze = question_on(stones(0), **ENDS).rivals[0].reading.maze
    assert float(vgd.solve(maze).route.length) * maze.frame.scale > 400


def test_a_route_through_a_texture_is_not_offered():
    question = question_on(stones(5), **ENDS)
    assert "crosses what looks like a wall" in str(question)
    assert "it is floor" not in offers(question)


def test_two_ends_on_the_lines_of_a_maze_ask_whether_those_are_a_track():
    sheet = Sheet(plan(n=8), 20, 3)
    start, goal = (tuple(map(int, sheet.pixel(at))) for at in ((0, 0), (0, 8)))
    question = question_on(sheet.file(), start_at=start, goal_at=goal)
    assert vgd.solve(offers(question)["the dark parts are the floor"]).route.found


def test_an_end_on_sealed_floor_is_not_said_to_be_on_a_wall():
    sheet = Sheet(plan(n=8), 20, 2, margin=90)
    question = question_on(sheet.file(), start_at=(340, 1), goal_at=tuple(map(int, sheet.ends[1])))
    assert vgd.solve(offers(question)["it is open"]).route.found


def test_an_end_on_a_pencil_stroke_asks_about_its_colour():
    pixels = np.where(switchback(), 0, 255).astype(np.uint8)
    pixels[15:17, 10:40] = 90
    question = question_on(encoded(pixels), **ENDS)
    assert vgd.solve(offers(question)["it is floor"]).route.found


def test_dead_ends_are_no_hidden_gaps_beside_a_marker_in_an_open_one():
    rows = ["#############", "###.######E##", "#.......#...#", "######..###.#", "S...........#"]
    colours = {"#": (40,) * 3, ".": (240,) * 3, "S": (255, 0, 0), "E": (0, 170, 0)}
    cells = np.array([[colours[each] for each in row] for row in [*rows, rows[0]]], np.uint8)
    cells[2, 9] = cells[4, 11] = (220, 100, 90)
    maze = vgd.loads(encoded(cells.repeat(20, 0).repeat(20, 1)), floor_at=(70, 50))
    assert (3, 1) not in (maze.start, maze.goal)
