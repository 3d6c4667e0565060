"""Blocks that meet at corners, and cells, bars and lines that only their colour sets apart."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

import vgdcore as vgd
from tests.formats.drawn_mazes import Sheet, plan
from tests.formats.test_ends_and_inks_in_pictures import COLOURS, rivals_of, route_of
from tests.formats.test_pictures import encoded

MORE = {"g": (64, 64, 64), "h": (128, 128, 128), "n": (0, 0, 77)}
WINDING = """
    #########  #S#.....#  #.#.###.#  #.#.#E#.#  #.#.#.#.#  #.#.#...#
    #.#.#####  #.......#  #########
"""


def cells(text, scale=1):
    rows = [[(COLOURS | MORE)[symbol] for symbol in row] for row in text.split()]
    return np.array(rows, np.uint8).repeat(scale, 0).repeat(scale, 1)


@pytest.mark.parametrize("scale", [1, 6])
def test_the_corners_of_blocks_are_left_to_the_rule_as_in_a_typed_maze(scale):
    rows = "#######  #S.#E.#  #.#.#.#  #.#...#  #.###.#  #.....#  #######"
    maze = vgd.loads(encoded(cells(rows, scale)))
    assert maze.grid == vgd.loads("\n".join(rows.split())).grid
    assert (3, 5) in vgd.solve(maze, diagonals="no-squeeze").route.path


@pytest.mark.parametrize("marks", ["gh", "gr"])
def test_the_only_two_cells_of_other_colours_are_the_ends_however_dull(marks):
    rows = WINDING.replace("S", marks[0]).replace("E", marks[1])
    maze = vgd.loads(encoded(cells(rows, 8)))
    assert {maze.start, maze.goal} == {(1, 1), (5, 3)}
    assert vgd.loads(encoded(cells(rows.replace("#.......#", "#...g...#"), 8))).goal is None


def test_a_plots_labels_do_not_make_its_margin_the_outer_wall():
    image = Image.new("RGB", (220, 160), "white")
    image.paste(
        Image.fromarray(cells(WINDING.replace("#", "n").replace("E", "r"), 14)).resize(
            (180, 126), 0
        ),
        (26, 12),
    )
    for at in range(12, 130, 28):
        ImageDraw.Draw(image).text((8, at), "10", "black")
        ImageDraw.Draw(image).text((at * 1.5, 144), "10", "black")
    maze = vgd.loads(encoded(np.array(image)))
    assert route_of(maze).found


def test_a_bar_in_each_of_two_doors_is_no_wall():
    sheet = Sheet(plan(n=7, seed=1), 22, 1)
    way = np.array(sheet.plan.way)
    for gap, cell in zip(way[[0, -1]], way[[1, -2]], strict=True):
        for reach, width in ((0.9, 1), (0.6, 4)):
            half = (gap - cell)[::-1] * reach
            sheet.line([gap - half, gap + half], width, "red")
    assert sheet.judge(vgd.loads(sheet.file())) == "right"


def test_a_thin_vivid_wall_is_no_soft_edge_of_the_black_ones():
    def ink(wall):
        return "magenta" if 3 <= wall[0][1] <= 5 else "black"

    sheet = Sheet(plan(n=20, seed=1), 4, 1, margin=10, ink=ink, paper="#f5edd6")
    walls = sheet.image.copy()
    sheet.line(sheet.plan.way[1:-1], 3, "#0e2")
    sheet.image.paste(walls, mask=walls.getchannel("G").point(lambda green: 255 * (green < 9)))
    for shade in range(100):
        # A title bar's shades make the picture seem blurred.
        sheet.pen.line([(shade, 0), (shade, 1)], (240, 255 - shade // 4, 214))
    start, goal = (tuple(map(int, end)) for end in sheet.ends)
    try:
        maze = vgd.loads(sheet.file(), start_at=start, goal_at=goal)
    except vgd.AmbiguousError as question:
        maze = question.rivals[0].reading.maze
    ys, xs = np.nonzero(np.array(sheet.image)[..., :3].sum(axis=2) == 510)
    assert not any(maze.grid.is_free(maze.frame.cell(at)) for at in zip(xs, ys, strict=True))


def test_hollows_in_a_winding_wall_are_no_rivals_to_the_markers_within_it():
    image = Image.new("RGB", (330, 200), "white")
    way = [
        (30, 170),
        (290, 170),
        (290, 30),
        (130, 30),
        (130, 60),
        (230, 80),
        (230, 115),
        (150, 115),
    ]
    for colour, width in (("black", 24), ("white", 20)):
        ImageDraw.Draw(image).line(way, colour, width, "curve")
        for x, y in (way[0], way[-1]):
            r = width // 2
            ImageDraw.Draw(image).rectangle((x - r, y - r, x + r, y + r), colour)
    for (x, y), colour in ((way[0], "green"), (way[2], "blue")):
        ImageDraw.Draw(image).ellipse((x - 6, y - 6, x + 6, y + 6), colour)
    assert route_of(vgd.loads(encoded(np.array(image)))).found


def test_rivals_that_all_part_the_ends_are_not_offered():
    pixels = cells("r......  .......  .......  .......  ......S", 20)
    pixels[::20] = pixels[:, ::20] = 0
    assert not rivals_of(encoded(pixels), "Point at a wall", start_at=(9, 9), goal_at=(130, 90))


def test_light_walls_within_a_dark_margin_are_not_silently_the_floor():
    sheet = Sheet(plan(n=9, gaps=0), 2, 1, margin=1, ink="white", paper="black")
    pixels = np.array(sheet.image.convert("RGB"))
    # Each stands between two wall tips, so it is in a line of either colour.
    doors = [(y, x) for y in range(4, 17, 2) for x in range(3, 18, 2) if not pixels[y, x, 0]]
    pixels[doors[0]], pixels[doors[-1]] = COLOURS["S"], COLOURS["r"]
    assert len(rivals_of(encoded(pixels.repeat(6, 0).repeat(6, 1)), "may be the floor")) > 1


def test_walls_that_are_mottled_in_several_hues_get_no_route():
    walls = np.array(Sheet(plan(n=8), 24, 8, margin=8).image.convert("L")) < 128
    pixels = np.where(walls[..., None], (20, 40, 160), 240)
    y, x = np.indices(walls.shape) % 8
    pixels[walls & (x < 5) & (y < 5)] = 250, 160, 40
    pixels += np.random.default_rng(0).integers(-2, 3, pixels.shape)
    assert not rivals_of(encoded(pixels.astype(np.uint8)), "too mottled")


def test_hairlines_whose_corner_pixels_are_missing_let_no_route_by():
    sheet = Sheet(plan(n=20, gaps=0), 10, 1, 0)
    pixels = np.array(sheet.image.convert("L"))
    is_corner = (pixels[:-1, 1:] > 0) != (np.roll(pixels, 1, 1)[:-1, :-1] > 0)
    pixels[:-1, :-1][::10, ::10][is_corner[::10, ::10]] = 255
    maze = vgd.loads(encoded(pixels[3:-3, 3:-3]), cell_size=1, start_at=(2, 2), goal_at=(192, 192))
    strict = vgd.solve(maze, diagonals="no-squeeze").route
    assert len(vgd.solve(maze).route.path) == len(strict.path)
