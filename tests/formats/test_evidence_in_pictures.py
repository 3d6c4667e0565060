"""What counts as evidence of a picture's ends and of its floor, and what is too little to offer."""

import io

import numpy as np
import pytest
from PIL import Image, ImageDraw

import vgdcore as vgd
from tests.formats.drawn_mazes import Sheet, plan
from tests.formats.test_busy_pictures import beside_gaps
from tests.formats.test_pictures import encoded
from tests.formats.test_ruled_pictures import FIELD, GOAL, START, drawn


def blocks(text):
    colours = {"#": (0, 0, 0), ".": (255, 255, 255), "S": START, "E": GOAL}
    return np.array([[colours[symbol] for symbol in row] for row in text.split()], np.uint8)


def ends_of(maze):
    return [end and maze.frame.point(end) for end in (maze.start, maze.goal)]


def as_jpeg(pixels, quality):
    Image.fromarray(pixels).save(file := io.BytesIO(), "JPEG", quality=quality)
    return file.getvalue()


def test_a_figure_that_stands_before_a_gap_neither_hides_nor_doubles_it():
    sheet = Sheet(plan("circular", 14), 14, margin=70)
    for foot, tip in zip(beside_gaps(sheet, 1.2), beside_gaps(sheet, 3.2), strict=True):
        side = (tip - foot)[::-1] * (1, -1)
        sheet.line([tip, foot - side, foot + side, tip], 2, "black")
    assert sheet.judge(vgd.loads(sheet.file())) == "right"


def test_a_chink_between_two_strokes_is_no_gap():
    sheet = Sheet(plan(n=7), 40, 3)
    x, y = sheet.pixel((0, 3.5))
    sheet.pen.rectangle((x - 3, y, x + 3, y + 2), "white")
    assert sheet.judge(vgd.loads(sheet.file())) == "right"


def test_bumps_in_a_thick_wall_are_no_gaps_behind_a_frame():
    pixels = np.zeros((100, 100), np.uint8)
    for at in range(12, 90, 18):
        pixels[at : at + 4, 12:88] = pixels[12:88, at : at + 4] = 255
    pixels[20:24, 11] = pixels[88, 60:64] = 255
    assert ends_of(vgd.loads(encoded(pixels), floor_at=(13, 13))) == [None, None]


def test_a_green_and_a_red_marker_beside_a_few_walls_are_the_ends():
    rows = (
        "......... .#.####.. .#....#.. .####.#.. ......#.. ......#.. ..#####.. ..#...... E.#.....S"
    )
    assert ends_of(vgd.loads(encoded(blocks(rows)))) == [(8, 8), (0, 8)]


def test_a_green_and_a_red_speck_are_markers_even_if_blurred():
    image = Image.new("RGB", (210, 210), "white")
    pen = ImageDraw.Draw(image)
    pen.line([(20, 60), (150, 120), (120, 190)], "black", 15)
    pen.circle((30, 170), 5, "#2b4")
    pen.circle((190, 20), 5, "#e22")
    start, goal = ends_of(vgd.loads(encoded(np.array(image.resize((70, 70), Image.BOX)))))
    assert np.allclose([start, goal], [(10, 56), (63, 6)], atol=1)


@pytest.mark.parametrize(
    ("rows", "ends"),
    [
        ("########## S........E ##########", [(0, 1), (9, 1)]),
        (
            "###.##### #......## #.####.## #.####.## #.####.## #......## ######.## ######.##",
            [(3, 0), (6, 7)],
        ),
    ],
)
def test_a_dark_edge_with_two_doors_is_wall_however_thick(rows, ends):
    assert ends_of(vgd.loads(encoded(blocks(rows)))) == ends


@pytest.mark.parametrize(("line", "margin"), [(4, 0), (6, 20)])
def test_two_doors_show_that_light_lines_are_walls(line, margin):
    sheet = Sheet(plan(), 16, line, margin, "white", "black")
    assert sheet.judge(vgd.loads(sheet.file())) == "right"


def test_walls_in_all_the_colours_of_a_rainbow():
    def ink(wall):
        return f"hsl({int(18 * sum(wall[0]))}, 80%, 40%)"

    sheet = Sheet(plan(), 24, 5, ink=ink)
    assert sheet.judge(vgd.loads(sheet.file())) == "right"


def test_a_lone_coloured_trail_among_blocks_is_not_silently_a_wall():
    pixels = np.pad(np.full((15, 15, 3), 255, np.uint8), ((1, 1), (1, 1), (0, 0)))
    pixels[::2, ::2] = pixels[2::4, 6:14] = 0
    pixels[:, 3] = 0, 255, 0
    assert ends_of(vgd.loads(encoded(pixels))) == [(3, 0), (3, 16)]
    # Now it doesn't run from door to door.
    pixels[12:, 3] = 255
    with pytest.raises(vgd.AmbiguousError, match="may be wall or floor") as caught:
        vgd.loads(encoded(pixels))
    assert ends_of(caught.value.rivals[1].reading.maze) == [(3, 0), (3, 16)]


def test_a_jpeg_of_a_pixel_a_cell_is_not_smoothed_as_grain():
    walls = np.array(Sheet(plan(n=24, gaps=0), 2, 1, 0).image.convert("L")) < 128
    maze = vgd.loads(as_jpeg(np.where(walls, 30, 225).astype(np.uint8), 80))
    assert maze.grid == vgd.Grid(walls)


def test_rules_between_pixels_leave_no_fringe():
    pixels = drawn(255, 0, 90)
    for offset in range(-1, 2):
        pixels[offset % 90 :: 90] = pixels[:, offset % 90 :: 90] = 0
    maze = vgd.loads(encoded(np.array(Image.fromarray(pixels).resize((195, 146), Image.LANCZOS))))
    route = vgd.shortest_path(maze.grid, maze.start, maze.goal)
    assert route.found
    assert all(FIELD.grid.is_free((x * 8 // 195, y * 6 // 146)) for x, y in route.path[::30])


def test_guesses_about_a_busy_picture_are_not_offered():
    sheet = Sheet(plan(seed=2), line=3, paper="#ddd")
    for height, colour in ((3, "#999"), (7, "#555")):
        sheet.line([(0, height), (10, height)], 3, colour)
    with pytest.raises(vgd.AmbiguousError, match="Point at a wall") as caught:
        vgd.loads(sheet.file("JPEG", grain=8), start_at=(30, 30), goal_at=(210, 210))
    assert not caught.value.rivals


def test_a_small_maze_of_blocks_inside_a_margin_shows_its_gaps():
    assert ends_of(vgd.loads(Sheet(plan(n=5), 2, 1, 2).file())) == [(2, 3), (12, 11)]


def test_a_route_that_winds_from_side_to_side_is_in_no_lane():
    pixels = np.pad(np.full((119, 119), 255, np.uint8), 1)
    pixels[:110, 10::20] = pixels[10:, 20::20] = 0
    maze = vgd.loads(encoded(pixels), start_at=(5, 5), goal_at=(115, 5), cell_size=1)
    assert len(vgd.shortest_path(maze.grid, maze.start, maze.goal).path) > 1000


def test_no_path_is_not_said_where_blur_may_have_shut_a_corridor():
    image = Sheet(plan(gaps=0), 12, 4, 0).line([(0, 5), (10, 5)], 4, "black").image
    file = encoded(np.array(image.resize((44, 44), Image.BILINEAR)))
    with pytest.raises(vgd.AmbiguousError, match="No way joins"):
        vgd.loads(file, start_at=(2, 2), goal_at=(41, 41))


def test_two_dots_in_the_walls_ink_are_the_ends_beside_a_loose_stroke():
    sheet = Sheet(plan(gaps=0), 20, 1).dots(("black",) * 2, 0.3)
    sheet.line([(4.3, 4.3), (4.7, 4.3), (4.7, 4.7)], 2, "black")
    assert sheet.judge(vgd.loads(sheet.file())) == "right"


def test_chinks_in_a_windows_frame_are_no_ends():
    sheet = Sheet(plan(n=16, gaps=0), 12, 3, 14)
    right, bottom = (side - 1 for side in sheet.size)
    sheet.pen.rectangle((0, 0, right, bottom), outline="black", width=4)
    sheet.pen.rectangle((0, bottom - 22, 4, bottom - 14), "white")
    sheet.pen.rectangle((right - 4, 120, right, 128), "white")
    sheet.pen.rectangle((60, bottom - 14, 63, bottom), "black")
    assert ends_of(vgd.loads(sheet.file("JPEG"))) == [None, None]


def test_lines_that_a_route_would_go_round_may_be_tracks():
    whole = plan(n=7, seed=1)
    tracks = whole._replace(walls=[wall for at, wall in enumerate(whole.walls) if at % 5])
    pixels = np.array(Sheet(tracks, 6, 1, 2, "white", "black").image.convert("RGB"))
    pixels[:3, 20] = pixels[-3:, 20] = 255
    pixels[0, 20], pixels[-1, 20] = START, GOAL
    with pytest.raises(vgd.AmbiguousError, match="may be the floor") as caught:
        vgd.loads(encoded(pixels))
    [tracks] = [rival for rival in caught.value.rivals if "light" in rival.words]
    assert tracks.reading.maze.grid.is_free((20, 1))


def test_two_of_the_like_markers_that_lie_all_about_are_no_ends():
    sheet = Sheet(plan(gaps=0), margin=60).dots(("green",) * 2)
    x, y = map(int, sheet.ends[0])
    dot = sheet.image.crop((x - 8, y - 8, x + 8, y + 8))
    for corner in ((5, 5), (290, 20), (20, 290)):
        sheet.image.paste(dot, corner)
    assert ends_of(vgd.loads(sheet.file(), cell_size=1)) == [None, None]


def test_the_steps_of_a_thin_curve_are_no_letters():
    image = Image.new("RGB", (200, 50), "white")
    pen = ImageDraw.Draw(image)
    for ring in range(3):
        pen.ellipse((20 + 12 * ring, 5 + 6 * ring, 180 - 12 * ring, 45 - 6 * ring), None, "black")
    pen.rectangle((95, 10, 103, 18), "white")
    assert ends_of(vgd.loads(encoded(np.array(image)))) == [None, None]


def test_the_patches_that_a_search_has_seen_are_no_markers():
    pixels = blocks(" ".join(["#" * 30, *["#" + "." * 28 + "#"] * 18, "#" * 30]))
    pixels[2:18:2, 2:28:2] = 0
    pixels[9, 2:28] = 220, 235, 113
    pixels[6:9, 4:6] = pixels[10:12, 12:14] = pixels[6:9, 20:23] = 212, 97, 85
    pixels[6, 4] = pixels[11, 12] = pixels[6, 20] = 255
    pixels[9, 1], pixels[9, 28] = START, GOAL
    maze = vgd.loads(encoded(pixels.repeat(10, 0).repeat(10, 1)))
    assert (maze.start, maze.goal) == ((1, 9), (28, 9))


def test_a_clear_row_among_loose_blocks_is_no_lane_round_them():
    pixels = np.full((15, 60, 3), 255, np.uint8)
    pixels[:13:2][np.random.default_rng(0).random((7, 60)) < 0.7] = 0
    pixels[14] = pixels[:, [0, -1]] = 0
    pixels[13, 1], pixels[13, 58] = START, GOAL
    maze = vgd.loads(encoded(pixels.repeat(10, 0).repeat(10, 1)))
    assert (maze.start, maze.goal) == ((1, 13), (58, 13))


@pytest.mark.parametrize(("across", "down"), [(85, 22), (70, 18)])
def test_the_tips_of_a_flat_spiral_are_no_gaps_behind_a_frame(across, down):
    image, turns = Image.new("RGB", (200, 60), "white"), np.linspace(0, 7 * np.pi, 600)
    xs, ys = (np.sign(wave) * abs(wave) ** 0.7 for wave in (np.sin(turns), np.cos(turns)))
    points = zip(100 - (across - 2 * turns) * xs, 30 - (down - 0.9 * turns) * ys, strict=True)
    ImageDraw.Draw(image).line(list(points), "black")
    assert vgd.loads(encoded(np.array(image))).goal is None
