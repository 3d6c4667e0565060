"""What lies round a maze or over it, and is neither its walls nor its ends."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

import vgdcore as vgd
from tests.formats.drawn_mazes import Sheet, plan
from tests.formats.test_evidence_in_pictures import as_jpeg, blocks, ends_of
from tests.formats.test_pictures import encoded
from tests.formats.test_ruled_pictures import FIELD, drawn


def test_a_small_sheet_is_read_whatever_lies_on_the_table():
    sheet = Sheet(plan(n=5), 24, 4, 8)
    chance = np.random.default_rng(0)
    table = chance.integers(10, 50, (200, 360, 3), np.uint8)
    table[20:180, 10:70] = 170, 90, 40
    table[30:170:4, 290:340] = table[30:170, 290:340:4] = 30, 30, 30
    table[30:170:5, 280:350:3] = 255
    table[30:170, 110:250] = np.array(sheet.image.convert("RGB"))
    ends = ends_of(vgd.loads(as_jpeg(table, 90)))
    assert np.allclose(ends, np.add(sheet.ends, (110, 30)), atol=4)


def test_the_white_round_a_plot_is_neither_floor_nor_wall():
    walls = np.array(Sheet(plan(n=5), 2, 1, 0).image.convert("L")) < 128
    cells = np.where(walls[..., None], (68, 1, 84), (32, 144, 140)).astype(np.uint8)
    pixels = np.full((200, 260, 3), 255, np.uint8)
    pixels[40:150, 80:190] = cells.repeat(10, 0).repeat(10, 1)
    pixels[40:150:6, 66:76] = pixels[154:164, 80:190:6] = 0
    maze = vgd.loads(encoded(pixels), floor_at=(95, 55))
    for y, x in np.ndindex(9, 9):
        cell = maze.frame.cell((95 + 10 * x, 55 + 10 * y))
        assert maze.grid.is_free(cell) != walls[y + 1, x + 1]


def test_an_icon_on_a_dark_title_bar_says_nothing_of_the_floor():
    pixels = np.array(Sheet(plan(gaps=0), 20, 4, 0, paper="cyan").image.convert("RGB"))
    pixels = np.pad(pixels, ((24, 0), (0, 0), (0, 0)), constant_values=30)
    pixels[8:14, 8:14] = 255, 0, 0
    assert vgd.loads(encoded(pixels)).grid.is_free((12, 36))


def test_the_hues_of_a_shaded_trail_are_no_markers():
    sheet = Sheet(plan(n=30, seed=3, gaps=0), 2, 1, 0)
    way = sheet.plan.way[::2][:160]
    for at in range(len(way) - 1):
        sheet.line(way[at : at + 2], 1, (255 * at // len(way), 0, 255 - 255 * at // len(way)))
    assert ends_of(vgd.loads(sheet.file())) == [None, None]


def test_a_texture_of_many_spots_hides_no_marker():
    pixels = drawn(255, 0, 40)
    for y, x in np.ndindex(12, 16):
        if pixels[20 * y, 20 * x].all():
            pixels[20 * y + 8 : 20 * y + 10, 20 * x + 8 : 20 * x + 10] = 0, 200, 255
    maze = vgd.loads(encoded(pixels))
    assert np.allclose(ends_of(maze), [(20, 20), (300, 220)], atol=1)


def test_rules_that_are_darker_one_way_are_no_walls():
    pixels = drawn(255, 0)
    pixels[::20], pixels[:, ::20] = pixels[::20] // 8 * 7, 0
    maze = vgd.loads(encoded(pixels))
    assert (maze.grid, maze.start, maze.goal) == (FIELD.grid, FIELD.start, FIELD.goal)


def test_dead_ends_that_no_way_joins_are_no_gaps_behind_a_frame():
    rows = """
        #############
        #...........#
        #.###########
        #.#.........#
        #.#.#######.#
        #.#.........#
        #.###.#####.#
        #...#.......#
        #.#######.###
        #############
    """
    assert ends_of(vgd.loads(encoded(blocks(rows)))) == [None, None]


def test_a_route_through_a_break_in_a_sharp_hairline_is_a_question():
    sheet = Sheet(plan(n=8, seed=1), 12, 1)
    for (x, y), (other_x, _) in sheet.plan.walls:
        if x != other_x and 0 < y < 8:
            sheet.pen.point(sheet.pixel((x + 0.5, y)), "white")
    with pytest.raises(vgd.AmbiguousError, match="crosses") as caught:
        vgd.loads(sheet.file())
    assert sheet.judge(caught.value.rivals[0].reading.maze) == "right"


def test_a_junction_that_a_jpeg_has_tinged_stays_whole():
    sheet = Sheet(plan(n=7, seed=2, gaps=0), 24, 1, ink="green").dots(("lime", "red"), 0.3)
    assert sheet.judge(vgd.loads(sheet.file("JPEG"))) == "right"


def test_markers_that_stand_in_one_line_of_the_walls_may_be_on_a_track():
    rows = """
        ............ .####....{}.. ....#....{}.. ....######.. ....#....... ..###.##E#..
        ....#....#.. ....######.. ............ ............
    """
    assert vgd.loads(encoded(blocks(rows.format("S", "#")))).grid.is_free((4, 4))
    # With neither at a tip, they may be two doors.
    rows = rows.format("#", "S")
    with pytest.raises(vgd.AmbiguousError, match="may be the floor") as caught:
        vgd.loads(encoded(blocks(rows)))
    assert any(rival.reading.maze.grid.is_free((4, 4)) for rival in caught.value.rivals)


def test_a_ruled_map_that_looks_enlarged_by_chance_keeps_its_pixels_in_place():
    pixels = drawn(255, 0)
    pixels[::20] = pixels[:, ::20] = 128
    pixels[62:64, 102:104] = 0
    assert np.allclose(ends_of(vgd.loads(encoded(pixels))), [(10, 10), (150, 110)], atol=1)


@pytest.mark.parametrize(
    ("cell", "line", "margin", "smooth", "rule"),
    [
        (24.5, 3, 20, 2, "#ddd"),
        (31.3, 1, 20, 2, "#ddd"),
        (14, 4, 3, 1, "#ddd"),
        (20, 3, 0, 1, "#8cf"),
    ],
)
def test_thin_walls_and_their_gaps_outlast_the_rules_under_them(cell, line, margin, smooth, rule):
    sheet = Sheet(plan(n=5, seed=166), cell, line, margin, smooth=smooth)
    for at in range(6):
        sheet.line([(at, 0), (at, 5)], 1, rule).line([(0, at), (5, at)], 1, rule)
    for wall in sheet.plan.walls:
        sheet.line(wall, line, "black")
    maze = vgd.loads(sheet.file())
    assert sheet.judge(maze) == "right"
    for wall in sheet.plan.walls:
        assert not maze.grid.is_free(maze.frame.cell(sheet.pixel(np.mean(wall, axis=0))))


def test_a_loose_wall_that_a_marker_touches_is_a_wall():
    sheet = Sheet(plan(n=7, seed=425, gaps=0, loops=4), 20, 3, 3, "white", "black")
    assert sheet.judge(vgd.loads(sheet.dots(("lime", "magenta"), 0.35).file(blur=0.6))) == "right"


def under_a_title(maze, bar):
    image = Image.new("RGB", (210, 234), bar)
    image.paste(Sheet(maze, 20, 10, 0).image, (0, 24))
    return image, ImageDraw.Draw(image)


def test_the_buttons_on_a_bar_of_the_walls_colour_are_no_ends():
    image, pen = under_a_title(plan(), "black")
    for x, colour in ((8, "#f55"), (20, "#fb2"), (32, "#2c4")):
        pen.circle((x, 12), 4, colour)
    ends = ends_of(vgd.loads(encoded(np.array(image))))
    assert np.allclose(ends, np.add(Sheet(plan(), 20, 10, 0).ends, (0, 24)), atol=6)


def test_an_island_within_both_halves_of_an_outer_wall_is_not_the_maze():
    image, pen = under_a_title(plan(seed=320, loops=5), "#eee")
    pen.text((30, 5), "Maze solver", "#999")
    maze = vgd.loads(encoded(np.array(image)))
    assert all(maze.grid.is_free(maze.frame.cell(at)) for at in [(15, 39), (195, 219)])


def test_no_path_is_not_said_of_gaps_while_two_markers_stand_unused():
    sheet = Sheet(plan(n=6), 20, 2, 60).line([(0, 3), (6, 3)], 2, "black")
    sheet.pen.circle((12, 12), 6, "blue")
    sheet.pen.circle((228, 228), 6, "orange")
    assert ends_of(vgd.loads(sheet.file())) == [None, None]


def test_an_island_with_four_ways_in_does_not_seal_the_corridors_round_it():
    sheet = Sheet(plan(n=16), 20, 2, 66)
    sheet.line([(4.1, 0), (4.9, 0)], 2, "white").line([(4.1, 16), (4.9, 16)], 2, "white")
    walls = [[(-3, -3), (19, -3), (19, 19), (-3, 19), (-3, -3)]]
    walls += [[(x, y), (x, y + 1)] for x in range(0, 16, 3) for y in (-3, 18)]
    walls += [[(x, y), (x + 1, y)] for x in (-2, 17) for y in range(-1, 18)]
    walls += [[(x, y), (x + 1, y)] for x in range(0, 18, 2) for y in (-1.5, 17.5)]
    for wall in walls:
        sheet.line(wall, 2, "black")
    maze = vgd.loads(sheet.file(), cell_size=1, start_at=(16, 16), goal_at=(200, 216))
    assert maze.grid.is_free((438, 232))


@pytest.mark.parametrize("seed", [0, 4, 10])
def test_a_side_whose_wall_was_cropped_off_shows_no_two_gaps(seed):
    pixels = np.array(Sheet(plan(n=19, seed=seed, gaps=0), 13, 7, 0).image.convert("L"))
    assert ends_of(vgd.loads(encoded(pixels[8:]), cell_size=1)) == [None, None]
