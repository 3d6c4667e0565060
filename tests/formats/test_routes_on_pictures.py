"""A route is checked against the picture's own pixels before it is given."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

import vgdcore as vgd
from tests.formats.drawn_mazes import Sheet, plan
from tests.formats.test_pictures import encoded
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.route_crossings import crossings
from vgdcore.formats.pictures.route_survey import RouteSurvey


def window_with_a_pale_title_bar():
    image = Image.new("RGB", (600, 600), "white")
    pen = ImageDraw.Draw(image)
    pen.ellipse((20, 14, 44, 38), "red")
    pen.ellipse((100, 14, 124, 38), "#0c0")
    pen.rectangle((281, 56, 321, 470), "black")
    pen.rectangle((61, 301, 201, 341), "black")
    for side in (0, 598):
        pen.rectangle((side, 0, side + 1, 599), "black")
    return encoded(np.array(image.resize((300, 300), Image.LANCZOS)))


def test_a_title_bar_holds_no_ends_and_is_no_way_round():
    assert vgd.loads(window_with_a_pale_title_bar()).start is None
    with pytest.raises(vgd.AmbiguousError, match="outside") as caught:
        vgd.loads(window_with_a_pale_title_bar(), start_at=(60, 70), goal_at=(240, 70))
    mazes = [rival.reading.maze for rival in caught.value.rivals]
    paths = [
        maze.frame.path(vgd.shortest_path(maze.grid, maze.start, maze.goal).path) for maze in mazes
    ]
    assert [min(y for _, y in path) < 30 for path in paths] == [False, True]


def test_a_route_round_an_open_plan_is_asked_about():
    pixels = np.full((200, 200), 255, np.uint8)
    pixels[40:160, 40:160] = 0
    pixels[44:156, 44:156] = pixels[40:44, 47:61] = pixels[156:160, 47:61] = 255
    pixels[98:102, 40:150] = pixels[60:140, 120:123] = 0
    ends = {"start_at": (53, 47), "goal_at": (53, 152)}
    with pytest.raises(vgd.AmbiguousError, match="outside") as caught:
        vgd.loads(encoded(pixels), **ends)
    mazes = [rival.reading.maze for rival in caught.value.rivals]
    paths = [vgd.shortest_path(maze.grid, maze.start, maze.goal).path for maze in mazes]
    assert [min(x for x, _ in path) < 40 for path in paths] == [False, True]


@pytest.mark.parametrize("shade", [0, 150])
def test_the_check_finds_a_wall_that_the_reading_lost(shade):
    pixels = np.full((21, 60, 4), 255, np.uint8)
    pixels[:3, :, :3] = pixels[-3:, :, :3] = 0
    grid = vgd.Grid(pixels[..., 0] == 0)
    pixels[3:-3, 30:33, :3] = shade
    picture, path = vgd.Picture(60, 21, pixels.tobytes()), [(x, 10) for x in range(60)]
    survey = RouteSurvey(picture, grid, vgd.Frame.pixels(), path)
    assert crossings(survey, [], Mask(picture.width, picture.height)) == [(30, 10)]
    assert crossings(survey, [(31, 9)], Mask(picture.width, picture.height)) == []


def test_the_check_takes_no_shadow_for_a_wall():
    pixels = np.full((21, 200, 4), 255, np.uint8)
    pixels[..., :3] = np.minimum(255, 50 + 5 * np.abs(np.arange(200) - 100))[:, None]
    pixels[:3, :, :3] = pixels[-3:, :, :3] = 0
    picture, path = vgd.Picture(200, 21, pixels.tobytes()), [(x, 10) for x in range(200)]
    survey = RouteSurvey(picture, vgd.Grid(pixels[..., 0] == 0), vgd.Frame.pixels(), path)
    assert crossings(survey, [], Mask(picture.width, picture.height)) == []


def test_a_break_in_a_line_is_asked_about():
    sheet = Sheet(plan(n=6, seed=1), 50, 3, smooth=2)
    for wall in sheet.plan.walls:
        if all(0 < value < 6 for value in np.mean(wall, axis=0)):
            x, y = (2 * value for value in sheet.pixel(np.mean(wall, axis=0)))
            sheet.pen.rectangle((x - 4, y - 4, x + 4, y + 4), "white")
    with pytest.raises(vgd.AmbiguousError, match="crosses") as caught:
        vgd.loads(sheet.file("JPEG"))
    verdicts = [sheet.judge(rival.reading.maze) for rival in caught.value.rivals]
    assert verdicts == ["right", "crosses a wall"]


def test_the_outermost_corridor_may_be_the_way_from_gap_to_gap():
    pixels = np.full((220, 220), 255, np.uint8)
    for at in range(10, 100, 20):
        pixels[at:-at, at:-at] = 0
        pixels[at + 3 : -at - 3, at + 3 : -at - 3] = pixels[102:118, at : at + 3] = 255
    pixels[102:118, 10:13] = 0
    pixels[10:13, 170:187] = pixels[207:210, 150:167] = 255
    maze = vgd.loads(encoded(pixels))
    assert [round(maze.frame.point(end)[0], -1) for end in (maze.start, maze.goal)] == [180, 160]
    assert vgd.loads(encoded(pixels), start_at=(120, 20)).goal == maze.goal


def test_the_check_counts_every_faint_line_of_a_shrunk_picture():
    pixels = np.full((4, 80, 4), 255, np.uint8)
    pixels[[0, -1], :, :3] = 0
    grid = vgd.Grid(pixels[..., 0] == 0)
    pixels[1:-1, 10:70:10, :3] = pixels[1:-1, 11:70:10, :3] = 170
    picture, path = vgd.Picture(80, 4, pixels.tobytes()), [(x, 1) for x in range(80)]
    survey = RouteSurvey(picture, grid, vgd.Frame.pixels(), path)
    assert crossings(survey, [], Mask(picture.width, picture.height)) == []
    assert crossings(survey, [], Mask(picture.width, picture.height), is_shrunk=True) == [(10, 1)]


@pytest.mark.parametrize(("cell", "line", "smooth"), [(3.5, 1, 2), (3.6, 0.8, 5)])
def test_walls_and_corners_that_shrinking_has_made_pale_stay_whole(cell, line, smooth):
    sheet = Sheet(plan(n=16, seed=1), cell, line, margin=5, smooth=smooth)
    maze = vgd.loads(sheet.file())
    assert sheet.judge_route(maze, *(sheet.pixel(sheet.plan.way[at]) for at in (1, -2))) == "right"


@pytest.mark.parametrize(("wall_y", "has_ends"), [(21, False), (221, True)])
def test_gaps_in_one_corner_are_not_taken_for_the_ends(wall_y, has_ends):
    sheet = Sheet(plan(n=10, seed=1, gaps=0), 20, 2)
    sheet.pen.rectangle((18, 43, 24, 58), "white")
    sheet.pen.rectangle((23, 38, 38, 44), "white")
    sheet.pen.rectangle((23, wall_y - 3, 38, wall_y + 3), "white")
    assert (vgd.loads(sheet.file()).goal is not None) == has_ends


def test_a_passage_between_blocks_is_no_maze():
    pixels = np.full((90, 130), 255, np.uint8)
    pixels[1:44, 3:39] = pixels[36:, 33:56] = pixels[51:, :29] = 0
    pixels[7:51, 96:] = pixels[62:, 119:] = 0
    assert vgd.loads(encoded(pixels), cell_size=1).grid == vgd.Grid(pixels == 0)
