"""Where the ends stand is evidence of the floor, and no ink is lost for being white or pale."""

import numpy as np
import pytest

import vgdcore as vgd
from tests.formats.drawn_mazes import Sheet, plan
from tests.formats.test_pictures import encoded

COLOURS = {
    "#": (0, 0, 0),
    ".": (255, 255, 255),
    "r": (255, 0, 0),
    "S": (0, 255, 0),
    "E": (0, 0, 255),
}


def painted(text):
    return np.array([[COLOURS[symbol] for symbol in row] for row in text.split()], np.uint8)


def rivals_of(file, match, **options):
    with pytest.raises(vgd.AmbiguousError, match=match) as caught:
        vgd.loads(file, **options)
    return [rival.reading.maze for rival in caught.value.rivals]


def route_of(maze):
    return vgd.shortest_path(maze.grid, maze.start, maze.goal)


def test_a_marker_amid_what_seemed_wall_is_evidence_of_the_floor():
    pixels = painted("""
        ####S######  #rrrrrrrrr#  #r#######r#  #r#rrrrr#r#  #r#r###r#r#  #r#r#E#r#r#
        #r#r###r#r#  #r#rr#rr#r#  #r#######r#  #rrrrrr#rr#  ###########
    """)
    grids = [maze.grid for maze in rivals_of(encoded(pixels), "may be the floor")]
    assert vgd.Grid(pixels[..., 0] == 255) in grids


@pytest.mark.parametrize("scale", [1, 9])
def test_no_path_is_not_said_unasked_of_an_end_that_is_walled_in_on_the_spot(scale):
    pixels = painted("""
        ###########  #S........#  #.#######.#  #.#.....#.#  #.#.###.#.#  #...#E#...#
        #.#.###.#.#  #.#.....#.#  #.###.###.#  #.........#  ###########
    """)
    file = encoded(pixels.repeat(scale, 0).repeat(scale, 1))
    assert not rivals_of(file, "may be the floor. Point at a wall")
    assert not route_of(vgd.loads(file, threshold=20)).found


def test_two_ends_given_on_what_seemed_a_maps_wall_raise_a_question():
    pixels = np.full((40, 60, 3), 255, np.uint8)
    pixels[5:9, 4:31] = pixels[5:33, 27:31] = pixels[29:33, 27:52] = COLOURS["r"]
    mazes = rivals_of(encoded(pixels), "may be the floor", start_at=(5, 6), goal_at=(50, 31))
    assert any(maze.grid.is_free(maze.start) and route_of(maze).found for maze in mazes)


@pytest.mark.parametrize("has_title", [False, True])
def test_white_walls_on_transparency_keep_their_markers_whatever_else_is_drawn(has_title):
    sheet = Sheet(plan(n=6, gaps=0), line=3, margin=50, ink="white", paper=(0, 0, 0, 0)).dots()
    if has_title:
        sheet.pen.text((4, 2), "A maze of white\nlines, and its title", "black", font_size=16)
    assert sheet.judge(vgd.loads(sheet.file())) == "right"


@pytest.mark.parametrize(("ink", "stroke"), [("white", "black"), ("black", "white")])
def test_a_stroke_on_transparency_merges_with_neither_the_walls_nor_the_floor(ink, stroke):
    sheet = Sheet(plan(n=6, seed=2), line=3, ink=ink, paper=(0, 0, 0, 0))
    (x, y), (next_x, _) = sheet.plan.way[4:6]
    across, down = (0.4, 0) if abs(x - next_x) < 0.1 else (0, 0.4)
    sheet.line([(x - across, y - down), (x + across, y + down)], 3, stroke)
    assert list(map(sheet.judge, rivals_of(sheet.file(), "wall"))) == ["no path", "right"]


def spiral(outer_marker):
    """Its lane runs along the picture's edge, and so lies outside the outer wall."""
    pixels = np.zeros((74, 91, 3), np.uint8)
    for top, bottom, left, right in [
        (0, 66, 0, 8),
        (58, 66, 0, 80),
        (9, 66, 72, 80),
        (9, 17, 24, 80),
        (9, 50, 24, 32),
        (42, 50, 24, 58),
        (27, 50, 50, 58),
    ]:
        pixels[top:bottom, left:right] = 255
    pixels[48:66, 0] = 0
    pixels[32, 53], pixels[outer_marker] = (255, 255, 0), COLOURS["S"]
    return encoded(pixels)


def test_two_like_markers_outrank_a_marker_and_a_gap():
    maze = vgd.loads(spiral(np.s_[3, 3]))
    assert (maze.start, maze.goal) == ((3, 3), (53, 32))


def test_an_unlike_marker_outside_the_wall_is_asked_about():
    to_the_gap, marked = rivals_of(spiral(np.s_[2:5, 2:5]), "markers and the gaps")
    assert (marked.start, marked.goal) == ((3, 3), (53, 32))
    assert route_of(marked).length > route_of(to_the_gap).length


def test_pale_pixels_on_a_clean_floor_are_not_dropped_from_a_maze_of_a_pixel_a_cell():
    text = """
        #.#########  #.#.......#  #.#.#####.#  #.#.#...#.#  #.#.#.#.#.#  #...#.#...#
        #####.#####  #...#.....#  #.#.#####.#  #.#.......#  #########.#
    """
    walls = painted(text)[..., 0] == 0
    pixels = np.where(walls, np.random.default_rng(0).integers(160, 185, walls.shape), 255)
    pixels[4, 2] = pixels[4, 8] = pixels[4, 6] = 225
    assert vgd.loads(encoded(pixels.astype(np.uint8))).grid == vgd.Grid(walls)


def test_a_viewers_dark_margins_are_not_taken_for_a_small_maze():
    sheet = Sheet(plan(n=4, seed=1), cell=60, line=8, margin=55, smooth=2)
    width, height = sheet.image.size
    for box in (0, 0, 60, height), (0, 0, width, 24), (width - 24, 0, width, height):
        sheet.pen.rectangle(box, "#333")
    assert sheet.judge(vgd.loads(sheet.file())) == "right"


def test_two_dull_dots_that_fill_narrow_corridors_are_no_specks():
    sheet = Sheet(plan(n=14, gaps=0), cell=5, line=1, margin=4, smooth=3)
    sheet.dots(("#d44", "#d44"), radius=0.35)
    assert sheet.judge(vgd.loads(sheet.file(blur=0.3))) == "right"


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_hairline_wall_that_a_jpeg_has_stained_with_a_markers_colour_stays_whole(seed):
    sheet = Sheet(plan(n=7, seed=seed, gaps=0), cell=16, line=1, ink="#c22").dots(radius=0.45)
    for wall in sheet.plan.walls:
        sheet.line(wall, 1, "#c22")
    start, goal = (tuple(map(int, end)) for end in sheet.ends)
    assert sheet.judge(vgd.loads(sheet.file("JPEG"), start_at=start, goal_at=goal)) == "right"


def test_no_end_is_put_on_the_tip_of_an_arrow_in_a_gap():
    sheet = Sheet(plan(), 24, 4, 0)
    for x, y in sheet.ends:
        sheet.pen.circle((min(x, sheet.size[0] - 1), min(y, sheet.size[1] - 1)), 4, "black")
    assert sheet.judge(vgd.loads(sheet.file("JPEG", quality=90))) == "right"


def test_a_thin_solution_shows_which_colour_is_the_floor():
    sheet = Sheet(plan(n=7, gaps=0), 40, 14, 0, ink="#ddd", paper="#111")
    sheet.line(sheet.plan.way[1:-1], 2, "red").dots(("green", "blue"), 0.12)
    assert sheet.judge(vgd.loads(sheet.file())) == "right"


def test_a_green_and_a_red_marker_are_the_ends_however_close_in_a_jpeg():
    sheet = Sheet(plan(n=12, gaps=0), 24, 3, 10)
    first, second = (sheet.pixel(at) for at in sheet.plan.way[:5:4])
    sheet.pen.circle(first, 7, "#0c0")
    sheet.pen.circle(second, 7, "red")
    maze = vgd.loads(sheet.file("JPEG", quality=80))
    assert np.allclose(
        [maze.frame.point(end) for end in (maze.start, maze.goal)], [first, second], atol=3
    )


def test_a_broad_white_trail_is_no_shade_of_red_walls():
    sheet = Sheet(plan(n=8), 36, 2, 10, ink="#f44336", paper="black")
    sheet.line(sheet.plan.way[1:-1], 12, "white")
    start, goal = (tuple(map(int, sheet.pixel(sheet.plan.way[at]))) for at in (1, -2))
    maze = vgd.loads(sheet.file(), start_at=start, goal_at=goal, floor_at=(2, 2))
    assert sheet.judge_route(maze, start, goal) == "right"
