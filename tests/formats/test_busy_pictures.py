"""Mazes with more in the picture than walls."""

import io
import random
from math import dist

import numpy as np
import pytest
from PIL import Image, ImageDraw

import vgdcore as vgd
from tests.formats.drawn_mazes import Sheet, plan
from tests.formats.test_pictures import GRID, encoded, scaled
from tests.formats.test_ruled_pictures import drawn
from vgdcore.formats.pictures.channels import Channels
from vgdcore.formats.pictures.lighting import evened
from vgdcore.formats.pictures.markers import Marker, without_legend
from vgdcore.formats.pictures.mask import Mask
from vgdcore.formats.pictures.outer_wall import OuterWall
from vgdcore.formats.pictures.pixel_box import PixelBox


def box(sheet, point, radius):
    x, y = sheet.pixel(point)
    return [value * sheet.smooth for value in (x - radius, y - radius, x + radius, y + radius)]


def beside_gaps(sheet, far):
    way = np.array(sheet.plan.way)
    for gap, cell in zip(way[[0, -1]], way[[1, -2]], strict=True):
        yield gap + far * (gap - cell) / np.hypot(*(gap - cell))


def cartoon(seed):
    sheet = Sheet(plan(seed=seed), margin=80, smooth=2)
    for (x, y), colour in zip(beside_gaps(sheet, 2), ("#c84", "#fd2"), strict=True):
        sheet.pen.ellipse(box(sheet, (x, y), 26), colour, "black", 4)
        for eye in (-0.5, 0, 0.5):
            sheet.pen.ellipse(box(sheet, (x + eye, y - 0.9), 7), "white", "black", 3)
    return sheet


def under_a_landscape(seed):
    sheet = Sheet(plan(seed=seed), 24, 5, 90, "#c5a", "#fdf6dd", smooth=2)
    width = sheet.image.width
    sheet.pen.rectangle((0, 0, width, 110), "#8cf")
    for left in range(-60, width, 210):
        sheet.pen.ellipse((left, 50, left + 260, 140), "#4a3")
    sheet.pen.ellipse((40, 5, 100, 65), "#fd0")
    return sheet


def player_and_chequers(seed):
    sheet = Sheet(plan(seed=seed, gaps=0), 30, 3)
    way = sheet.plan.way
    player, goal = way[len(way) // 4 * 2], way[-1]
    sheet.pen.ellipse(box(sheet, player, 9), "#27e")
    left, top, *_ = map(round, box(sheet, goal, 10))
    for x, y in np.ndindex(4, 4):
        if (x + y) % 2:
            sheet.pen.rectangle(
                (left + 5 * x, top + 5 * y, left + 5 * x + 4, top + 5 * y + 4), "black"
            )
    sheet.ends, sheet.plan = [sheet.pixel(player), sheet.pixel(goal)], sheet.plan._replace(loops=1)
    return sheet


def in_a_dark_frame(seed):
    sheet = Sheet(plan(seed=seed), 20, 4, 30)
    frame = (0, 0, sheet.size[0] - 1, sheet.size[1] - 1)
    sheet.pen.rectangle(frame, outline=("black", "#222")[seed % 2], width=30)
    return sheet


def under_a_legend(seed):
    sheet = Sheet(plan(n=14, seed=seed, gaps=0), smooth=2).dots()
    way = np.array(sheet.plan.way)
    x, y = max(np.ndindex(11, 12), key=lambda at: np.abs(way - np.add(at, (2, 1))).max(1).min())
    corners = [
        2 * v for point in ((x + 0.6, y + 0.3), (x + 3.4, y + 1.7)) for v in sheet.pixel(point)
    ]
    sheet.pen.rectangle(corners, "white", "#ccc", 2)
    for down, colour in ((0.68, "green"), (1.32, "red")):
        sheet.pen.ellipse(box(sheet, (x + 1, y + down), 5), colour)
        sheet.pen.text(
            box(sheet, (x + 1.5, y + down), 0)[:2], colour, "black", anchor="lm", font_size=20
        )
    return sheet


def under_a_rule(seed):
    sheet = Sheet(plan(seed=seed), margin=40, smooth=2)
    return sheet.line([(-0.5, -0.9), (10.5, -0.9)], 2, "black")


def with_letters(seed):
    sheet = Sheet(plan(seed=seed, gaps=0), 26, smooth=2)
    places = sheet.plan.way[0], sheet.plan.way[-1]
    sheet.ends = list(map(sheet.pixel, places))
    for place, letter in zip(places, "SE", strict=True):
        sheet.pen.text(box(sheet, place, 0)[:2], letter, "black", anchor="mm", font_size=40)
    return sheet


def on_graph_paper(seed):
    maze = plan(seed=seed)
    sheet = Sheet(maze._replace(walls=[*maze.walls]), line=1, ink="white")
    for at in range(11):
        sheet.line([(at, 0), (at, 10)], 1, "#ccc").line([(0, at), (10, at)], 1, "#ccc")
    for wall in maze.walls:
        sheet.line(wall, 1 + 2 * (seed % 2), "black")
    return sheet


def on_a_table(seed):
    sheet = Sheet(plan(seed=seed, gaps=0), 24, 4, 110, smooth=2).dots()
    frame = (0, 0, sheet.image.width - 1, sheet.image.height - 1)
    sheet.pen.rectangle(frame, outline="#111", width=190)
    sheet.pen.rectangle((10, 200, 120, 600), "#a52")
    sheet.pen.ellipse((400, 40, 440, 80), "red")
    return sheet


KINDS = (
    cartoon,
    under_a_landscape,
    player_and_chequers,
    in_a_dark_frame,
    under_a_legend,
    under_a_rule,
    with_letters,
    on_graph_paper,
    on_a_table,
)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("draw", KINDS)
def test_what_else_is_drawn_does_not_mislead(draw, seed):
    sheet = draw(seed)
    assert sheet.judge(vgd.loads(sheet.file())) == "right"


def test_the_player_is_the_start_and_the_chequers_the_goal():
    sheet = player_and_chequers(3)
    maze = vgd.loads(sheet.file())
    assert dist(maze.frame.point(maze.start), sheet.ends[0]) < 8


def test_a_start_beneath_a_windows_buttons_is_no_key_of_a_legend():
    markers = [
        Marker(colour, PixelBox(x, y, x + size, y + size), (x, y))
        for colour, x, y, size in (
            ("green", 0, 98, 50),
            ("red", 16, 8, 24),
            ("green", 96, 8, 24),
            ("red", 800, 900, 50),
        )
    ]
    assert without_legend(markers) == markers


def test_a_wall_that_parts_the_green_and_the_red_marker_is_no_outer_wall():
    sheet = Sheet(plan(seed=1), margin=90, smooth=2).dots(("white", "red"))
    sheet.pen.ellipse((20, 360, 42, 382), "green")
    maze = vgd.loads(sheet.file(), cell_size=1)
    assert dist(maze.frame.point(maze.start), (15, 185)) < 3


def test_a_screenshots_flat_colours_are_not_taken_for_uneven_light():
    pixels = np.full((256, 256), 255, np.uint8)
    pixels[:, 216:] = np.arange(256)[:, None] // 22 * 10 + 100
    pixels[20:200:20, 20:190] = pixels[21:200:20, 20:190] = pixels[22:200:20, 20:190] = 0
    screenshot = Channels([pixels.tobytes()], 256)
    assert evened(screenshot) is screenshot


def test_a_maze_whose_inner_walls_are_short_and_loose_is_still_a_maze():
    maze = plan(seed=1)
    outer = [
        wall
        for wall in maze.walls
        if any(a == b and a in (0, 10) for a, b in zip(*wall, strict=True))
    ]
    loose = [((x, y), (x, y + 2)) for x in range(1, 10) for y in (1, 4, 7)]
    sheet = Sheet(maze._replace(walls=outer + loose, loops=1), 30, 5, smooth=3)
    assert sheet.judge(vgd.loads(sheet.file("JPEG"))) == "right"


def test_a_central_room_is_found_among_smaller_hollows():
    pixels = np.ones((100, 100), np.uint8)
    pixels[35:65, 35:65] = pixels[5:19, 5:19] = pixels[5:19, 80:94] = 0
    walls = Mask.where(pixels.tobytes(), 100, [1])
    assert dist(OuterWall(walls, walls | ~walls, [], 8, []).central_room(), (50, 50)) < 2


def test_a_photo_that_shows_no_maze_is_refused_plainly():
    chance = random.Random(0)
    small = Image.frombytes("RGB", (9, 7), chance.randbytes(9 * 7 * 3))
    with pytest.raises(vgd.FormatError, match="no maze or map") as caught:
        vgd.loads(encoded(np.array(small.resize((180, 140), Image.BICUBIC))))
    assert "option" not in str(caught.value)


@pytest.mark.parametrize(("ink", "paper"), [("black", "white"), ("#ddd", "#111")])
def test_a_screenshot_of_a_typed_maze_has_solid_walls(ink, paper):
    image, file = Image.new("RGB", (9 * 14 + 30, 7 * 19 + 30), paper), io.BytesIO()
    for y, x in np.argwhere(np.array(GRID.rows())):
        ImageDraw.Draw(image).text((15 + 14 * x, 12 + 19 * y), "#", ink, font_size=20)
    image.save(file, "PNG")
    maze = vgd.loads(file.getvalue(), start_at=(35, 45), goal_at=(119, 120), seal=True)
    path = maze.frame.path(vgd.shortest_path(maze.grid, maze.start, maze.goal).path)
    assert min(dist(point, (119, 45)) for point in path) < 20


def test_of_several_mazes_the_user_chooses_one():
    sheets = [Sheet(plan(n=n, seed=n), smooth=2) for n in (10, 8)]
    width, height = sheets[0].size
    page = Image.new("RGB", (2 * width, height), "white")
    for number, sheet in enumerate(sheets):
        page.paste(sheet.image.reduce(2), (number * width, 0))
    with pytest.raises(vgd.AmbiguousError, match="several mazes") as caught:
        vgd.loads(encoded(np.array(page)))
    first, second = (rival.reading.maze for rival in caught.value.rivals)
    assert sheets[0].judge(first) == "right"
    path = vgd.shortest_path(second.grid, second.start, second.goal).path
    assert min(x for x, _ in path) > width and len(path) > 200


@pytest.mark.parametrize("seed", range(1, 8, 2))
def test_blocks_with_no_outer_wall_are_not_taken_for_floor_for_being_light(seed):
    walls = np.random.default_rng(seed).random((8, 8)) < 0.45
    walls[0, 0] = walls[7, 7] = False
    with pytest.raises(vgd.AmbiguousError, match="may be the floor") as caught:
        vgd.loads(encoded(drawn(0, 255, maze=vgd.Maze(vgd.Grid(walls), (0, 0), (7, 7)))))
    assert vgd.Grid(walls) in [rival.reading.maze.grid for rival in caught.value.rivals]


def test_a_line_along_the_pictures_edge_hides_no_gap():
    maze = vgd.loads(encoded(np.pad(scaled(8, 8), ((0, 2), (0, 0)))))
    assert [maze.frame.point(end)[0] // 8 for end in (maze.start, maze.goal)] == [1, 7]


@pytest.mark.parametrize(("shape", "n"), [("square", 3), ("hexagonal", 5)])
def test_a_small_maze_shows_its_ends(shape, n):
    sheet = Sheet(plan(shape, n, seed=1), 60, 9, smooth=2)
    assert sheet.judge(vgd.loads(sheet.file())) == "right"


def test_a_figure_of_two_colours_is_one_end():
    sheet = Sheet(plan(seed=1, gaps=1), 40, smooth=2)
    sheet.ends.append(sheet.pixel(sheet.plan.way[-1]))
    x, y = (2 * value for value in sheet.ends[1])
    sheet.pen.polygon([(x - 12, y), (x + 12, y), (x, y + 30)], "orange")
    sheet.pen.polygon([(x - 12, y - 24), (x + 12, y - 24), (x, y + 1)], "green")
    assert sheet.judge(vgd.loads(sheet.file())) == "right"


def test_bricks_of_many_colours_are_no_trails():
    colours = np.array([(0, 110, 180), (220, 30, 30), (0, 170, 80), (255, 200, 0)], np.uint8)
    walls = np.kron(np.array(GRID.rows(), bool), np.ones((2, 2), bool))
    y, x = np.indices(walls.shape)
    cells = np.where(walls[..., None], colours[(x // 4 + y // 2) % 4], np.uint8(240))
    pixels = cells.repeat(20, 0).repeat(20, 1)
    pixels[5::10, 5::10][walls.repeat(2, 0).repeat(2, 1)] //= 2
    try:
        maze = vgd.loads(encoded(pixels), start_at=(60, 20), goal_at=(300, 260))
    except vgd.AmbiguousError as question:
        maze = question.rivals[0].reading.maze
    path = maze.frame.path(vgd.shortest_path(maze.grid, maze.start, maze.goal).path)
    assert path and not any(walls[y // 20, x // 20] for x, y in path)


def test_an_outer_wall_that_is_paler_than_the_rest_is_no_scenery():
    sheet = Sheet(plan(seed=1), line=1, margin=0)
    pixels = np.array(sheet.image.convert("L"))
    pixels[:, -1] = np.maximum(pixels[:, -1], 145)
    assert sheet.judge(vgd.loads(encoded(pixels))) == "right"


def test_a_red_marker_stands_out_from_flat_brown_walls():
    pixels = np.full((25, 25, 3), 255, np.uint8)
    pixels[5:20, 12], pixels[24, 0], pixels[0, 24] = (121, 85, 72), (255, 235, 59), (211, 47, 47)
    maze = vgd.loads(encoded(pixels))
    assert (maze.start, maze.goal) == ((0, 24), (24, 0))
