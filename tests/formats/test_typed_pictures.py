"""Screenshots of typed mazes, and mazes drawn in dots."""

import io
from math import dist

import numpy as np
import pytest
from PIL import Image, ImageDraw

import vgdcore as vgd
from tests.formats.test_pictures import encoded

ROWS = [
    "###############",
    "E.....#.......#",
    "#####.#.#####.#",
    "#.....#...#...#",
    "#.#######.#.###",
    "#.........#...S",
    "###############",
]
LEFT, TOP = 20, 50


def typed(rows, pitch=(12, 26), ink="white", paper="#272727"):
    """Under a heading, and smoothed as a screen does it: each colour a third of a pixel apart."""
    image = Image.new("L", (3 * 260, 3 * 280))
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(["7 15", *rows], -1):
        for x, symbol in enumerate(row):
            at = 3 * (LEFT + x * pitch[0]), 3 * (TOP + y * pitch[1])
            pen.text(at, symbol, 255, font_size=57, anchor="mm")
    shifted = (Image.fromarray(np.roll(image, by, 1)).reduce(3) for by in (-1, 0, 1))
    cover = np.dstack(list(shifted)) / 255
    ink, paper = (np.array(Image.new("RGB", (1, 1), each), float) for each in (ink, paper))
    return encoded((paper + (ink - paper) * cover).astype(np.uint8))


def cells_passed(maze, pitch):
    path = maze.frame.path(vgd.shortest_path(maze.grid, maze.start, maze.goal).path)
    # A route hugs the corners, where a pixel may belong to either cell.
    places = (np.array(path, float) - (LEFT, TOP)) / pitch
    return {(x, y) for x, y in places[(abs(places - places.round()) < 0.4).all(1)].round()}, path


def is_through_the_maze(maze, pitch):
    cells, path = cells_passed(maze, pitch)
    turn = np.array((LEFT, TOP)) + np.array((1.5, 4.5)) * pitch
    is_on_floor = all(ROWS[int(y)][int(x)] != "#" for x, y in cells)
    return is_on_floor and min(dist(at, turn) for at in path) < max(pitch)


def is_filled_in(file, **options):
    try:
        return any("fills its cell" in note for note in vgd.loads(file, **options).notes)
    except vgd.AmbiguousError as question:
        notes = (note for rival in question.rivals for note in rival.reading.maze.notes)
        return any("fills its cell" in note for note in notes)


@pytest.mark.parametrize("pitch", [(11, 26), (12, 20), (37 / 3, 26), (15, 30)])
@pytest.mark.parametrize(("ink", "paper"), [("white", "#272727"), ("black", "white")])
@pytest.mark.parametrize("floor", ". ")
def test_a_typed_maze_is_solved_between_its_letters(pitch, ink, paper, floor):
    maze = vgd.loads(typed([row.replace(".", floor) for row in ROWS], pitch, ink, paper))
    assert dist(maze.frame.point(maze.start), (LEFT, TOP + pitch[1])) < 6
    assert is_through_the_maze(maze, pitch)


def test_light_characters_are_the_walls_though_the_letters_stand_among_them():
    rows = ["#######", "S.#...#", "#.#.#.#", "#...#.E", "#######"]
    maze = vgd.loads(typed(rows, (24, 26)))
    assert not maze.grid.is_free(maze.frame.cell((LEFT + 48, TOP + 26)))
    assert vgd.shortest_path(maze.grid, maze.start, maze.goal).found


def test_a_cell_size_of_one_keeps_the_characters():
    assert is_filled_in(typed(ROWS))
    assert not is_filled_in(typed(ROWS), cell_size=1)


@pytest.mark.parametrize("other", "-|X")
def test_walls_of_a_second_character_are_not_rubbed_out(other):
    with pytest.raises(vgd.FormatError, match="seems to be typed"):
        vgd.loads(typed([*ROWS[:4], ROWS[4].replace("#######", other * 7), *ROWS[5:]]))


def test_no_route_is_given_between_characters_that_are_not_filled_in():
    rows = [row.replace("##", "#X") for row in ROWS]
    file = typed(rows, (15, 30), "black", "white")
    ends = {"start_at": (LEFT + 30, TOP + 27), "goal_at": (LEFT + 180, TOP + 147)}
    with pytest.raises(vgd.FormatError, match="seems to be typed"):
        vgd.loads(file, **ends)
    assert vgd.solve(vgd.loads(file, cell_size=1, seal=False, **ends)).route.found


def dotted(cells):
    image = Image.new("RGB", (340, 200))
    pen = ImageDraw.Draw(image)
    for x, y in cells:
        pen.circle((LEFT + 20 * x, TOP + 20 * y), 4, "white")
    return image, pen


def test_dots_under_a_title_bar_and_a_trail_may_be_the_floor():
    floor = [(x, y) for y, row in enumerate(ROWS) for x in range(1, 14) if row[x] != "#"]
    image, pen = dotted(floor)
    pen.rectangle((0, 0, 340, 24), "#eee")
    pen.line([(40, 72), (122, 72), (122, 112), (42, 112)], "#2a5aff", 4)
    pen.circle((40, 70), 7, "#0f0")
    pen.circle((280, 150), 7, "red")
    with pytest.raises(vgd.AmbiguousError, match="may be the floor") as caught:
        vgd.loads(encoded(np.array(image)))
    [maze] = [rival.reading.maze for rival in caught.value.rivals if "light" in rival.words]
    assert dist(maze.frame.point(maze.goal), (280, 150)) < 3
    assert is_through_the_maze(maze, (20, 20))


@pytest.mark.parametrize("share", [0.4, 1])
def test_pillars_in_rows_keep_the_floor_between_them(share):
    image, _ = dotted(np.argwhere(np.random.default_rng(0).random((15, 7)) < share))
    assert not is_filled_in(encoded(np.array(image)))


def in_a_window(rows, frame):
    """Grey characters in a frame, over a caption that is far bolder."""
    pixels = np.array(Image.open(io.BytesIO(typed(rows, (15, 26), "#777", "black"))).convert("RGB"))
    pixels[:, :2] = pixels[:, -2:] = frame
    pixels[255:265, 20:120] = 255
    return encoded(pixels)


def test_a_bold_caption_does_not_hide_dim_characters():
    assert is_through_the_maze(vgd.loads(in_a_window(ROWS, 30)), (15, 26))


def test_a_frame_does_not_let_a_route_go_between_characters():
    rows = [row.replace(".", " ") for row in ROWS]
    rows[2], rows[4] = "#XKZW # #AB## #", "# ##HRN## # ###"
    with pytest.raises(vgd.FormatError, match="seems to be typed"):
        vgd.loads(in_a_window(rows, 119), start_at=(40, 76), goal_at=(205, 180))


def test_a_screenshot_of_bars_and_crosses_is_refused_before_any_question():
    rows = ["+--+--+--+--+--", "|     |     |  ", "+--+  +  +  +  ", "|        |  |  "] * 2
    with pytest.raises(vgd.FormatError, match="seems to be typed") as caught:
        vgd.loads(typed(rows, (15, 26)))
    assert not isinstance(caught.value, vgd.AmbiguousError)


def test_walls_that_stand_alone_between_joined_rows_are_no_labels_of_cells():
    rows = ["#" * 19, "A   #   #   #   # #"] * 3 + ["#" * 19, "# X #   # Y #   # B", "#" * 19]
    with pytest.raises(vgd.FormatError, match="seems to be typed"):
        vgd.loads(typed(rows, (10, 21)))
