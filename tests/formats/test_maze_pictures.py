"""Pictures of mazes as people have them: the walls, the margin and the ends are found unaided."""

import csv
import io
import random
import re
from itertools import pairwise
from math import dist

import numpy as np
import pytest
from PIL import Image, ImageDraw

import vgdcore as vgd
from tests.formats.drawn_mazes import SHAPES, Sheet, plan
from tests.formats.test_pictures import GRID, encoded, scaled
from vgdcore.exports.answer_files import answer_file

RULES = ("always", "no-squeeze", "no-cut", "never")
ORDINARY = (
    "margin.png",
    "worksheet.png",
    "faint-lines.png",
    "honeycomb.png",
    "tilted-scan.jpg",
    "green-red-dots.png",
    "light-on-dark.png",
    "jpeg-noise.jpg",
    "transparent-white-lines.png",
)


def expected(data, name):
    with (data / "ordinary/expected.tsv").open(encoding="utf-8") as file:
        row = next(row for row in csv.DictReader(file, delimiter="\t") if row["file"] == name)
    return row, [tuple(map(int, row[end].split(","))) for end in ("start", "goal")]


def pixels_along(points):
    yield points[0]
    for (x0, y0), (x1, y1) in pairwise(points):
        steps = max(abs(x1 - x0), abs(y1 - y0))
        for step in range(1, steps + 1):
            yield x0 + (x1 - x0) * step // steps, y0 + (y1 - y0) * step // steps


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_picture_is_solved_inside_its_true_walls(data, name, rule):
    row, ends = expected(data, name)
    file = data / "ordinary" / name
    maze = vgd.load(file)
    route = vgd.shortest_path(maze.grid.with_diagonals(rule), maze.start, maze.goal)
    points = maze.frame.path(route.path)
    assert max(map(dist, (points[0], points[-1]), ends)) <= 8
    walls = np.array(Image.open(file.with_suffix(".walls.png")).convert("L")) < 128
    # JPEG rubs out the last pixel of a line.
    walls &= sum(np.roll(walls, (x, y), (1, 0)) for x in (-1, 0, 1) for y in (-1, 0, 1)) > 2
    for (x0, y0), (x1, y1) in pairwise(pixels_along(points[2:-2])):
        assert not walls[y1, x1] and not (walls[y0, x1] and walls[y1, x0]), (x1, y1)
    shortest = int(re.search(r"about (\d+) px", row["note"])[1])
    assert 0.95 * shortest < sum(map(dist, points, points[1:])) < 1.5 * shortest
    assert vgd.shortest_path(maze.grid, *map(maze.frame.cell, ends)).found


def test_coloured_pixels_are_the_ends(data):
    row, ends = expected(data, "green-red-pixels.png")
    maze = vgd.load(data / "ordinary/green-red-pixels.png")
    assert [maze.start, maze.goal] == ends
    assert vgd.shortest_path(maze.grid, *ends).length == vgd.Composite(int(row["a"]), int(row["b"]))


def solution_drawn_in(plan, colour):
    sheet = Sheet(plan, 22, smooth=2)
    return sheet.line(plan.way, 3, colour)


def two_tones(plan):
    chance = random.Random(0)
    return Sheet(plan, line=3, ink=lambda _: chance.choice(["black", "black", "#26d"]), smooth=2)


JPEG = {"kind": "JPEG"}
STYLES = {
    "one pixel lines": (lambda plan: Sheet(plan, 14, 1, 0), {}),
    "faint": (lambda plan: Sheet(plan, 16, 0.6, 10, "#777", smooth=5), {}),
    "poor JPEG": (lambda plan: Sheet(plan, smooth=2), {**JPEG, "quality": 30}),
    "grainy scan": (
        lambda plan: Sheet(plan, 20, 1, 20, "#555", "#eee", smooth=3, tilt=2),
        {**JPEG, "blur": 0.9, "grain": 9},
    ),
    "photo with a title": (
        lambda plan: Sheet(plan, 24, 3, 70, "#333", "#ddd5c5", smooth=2, tilt=14).words("#333"),
        {**JPEG, "blur": 1, "grain": 4, "shade": 0.6},
    ),
    "neon": (lambda plan: Sheet(plan, line=3, ink="#0f0", paper="#001", smooth=2), {}),
    "transparent": (lambda plan: Sheet(plan, paper=(0, 0, 0, 0), smooth=2), {}),
    "clear walls": (lambda plan: Sheet(plan, line=3, ink=(255, 255, 255, 0)), {}),
    "thin and blue on clear": (lambda plan: Sheet(plan, 20, 1, 20, "#357", (0, 0, 0, 0), 3), {}),
    "hedges": (lambda plan: Sheet(plan, 26, 7, 20, "#283", "#ed9", smooth=2), {}),
    "walls of two colours": (two_tones, {}),
    "arrows": (lambda plan: Sheet(plan, margin=50, smooth=2).arrows(), {}),
    "screenshot": (lambda plan: Sheet(plan, margin=60, smooth=2).window(), {}),
    "dots": (lambda plan: Sheet(plan, smooth=2).dots(("blue", "red")), JPEG),
    "solved in red": (lambda plan: solution_drawn_in(plan, "red"), JPEG),
    "solved in grey": (lambda plan: solution_drawn_in(plan, "#999"), {}),
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("style", STYLES)
def test_mazes_of_every_shape_and_style(style, shape):
    draw, saving = STYLES[style]
    sheet = draw(plan(shape, 9, seed=len(style)))
    assert sheet.judge(vgd.loads(sheet.file(**saving))) == "right"


@pytest.mark.parametrize("colours", [("green", "red"), ("red", "green")])
def test_a_green_arrow_shows_the_start(colours):
    sheet = Sheet(plan(), margin=50, smooth=2).arrows(colours)
    maze = vgd.loads(sheet.file())
    assert dist(maze.frame.point(maze.start), sheet.ends[colours.index("green")]) < 5


@pytest.mark.parametrize(
    ("gaps", "words"), [(0, "Neither two markers"), (1, "only gap"), (3, "has 3 gaps")]
)
def test_without_two_gaps_the_ends_are_left_to_the_user(gaps, words):
    maze = vgd.loads(Sheet(plan(gaps=gaps), smooth=2).file())
    assert maze.goal is None
    assert words in maze.notes[-1]


@pytest.mark.parametrize("is_open", [True, False])
def test_a_wall_round_the_rest_is_a_frame_only_if_it_is_closed(is_open):
    sheet = Sheet(plan(), margin=40, smooth=2)
    ring = [(0, -1), (-1, -1), (-1, 11), (11, 11), (11, -1), (1 if is_open else 0, -1)]
    maze = vgd.loads(sheet.line(ring, 2, "black").file())
    assert sheet.judge(maze) == ("no ends" if is_open else "right")


def test_sealing_is_said_and_can_be_undone():
    sheet = Sheet(plan("hexagonal"))
    sealed, opened = (vgd.read(sheet.file(), vgd.ReadOptions(seal=seal)) for seal in (True, False))
    assert "seal" in sealed.adjustable
    assert [any("seal option" in note for note in r.maze.notes) for r in (sealed, opened)] == [1, 0]
    assert [sheet.judge(reading.maze) for reading in (sealed, opened)] == ["right", "goes outside"]


def test_the_options_in_force_read_the_same_maze():
    file = Sheet(plan("circular"), ink="white", paper="#222", smooth=2).file()
    reading = vgd.read(file)
    assert vgd.read(file, reading.options).maze == reading.maze


def test_no_path_is_an_answer_only_where_the_walls_are_beyond_doubt():
    sheet = Sheet(plan(seed=3))
    x, y = sheet.plan.way[len(sheet.plan.way) // 4 * 2 + 1]
    sheet.line([(x - 0.5, y), (x + 0.5, y)], 2, "black")
    sheet.line([(x, y - 0.5), (x, y + 0.5)], 2, "black")
    assert sheet.judge(vgd.loads(sheet.file())) == "no path"
    blurred = vgd.loads(sheet.file("JPEG"))
    assert blurred.start is None and "No way joins" in blurred.notes[-1]
    start, goal = (tuple(map(round, end)) for end in sheet.ends)
    assert sheet.judge(vgd.loads(sheet.file("JPEG"), start_at=start, goal_at=goal)) == "no path"


def floor_plan(columns, rows, door):
    """Rooms with doors between them, two outer doors and a margin."""
    pixels = np.full((403, 503), 255, np.uint8)
    xs, ys = np.linspace(40, 460, columns + 1, dtype=int), np.linspace(40, 360, rows + 1, dtype=int)
    for at in range(3):
        pixels[40:363, xs + at] = pixels[ys + at, 40:463] = 0
    for y in ys[:-1]:
        pixels[y + 11 : y + 11 + door, 50:450] = 255
    for y in ys:
        pixels[y : y + 3, 53 : 53 + door] = 255
    return pixels


@pytest.mark.parametrize("rooms", [(2, 2, 40), (3, 2, 30), (5, 4, 24), (7, 5, 20)])
def test_a_floor_plan_is_not_sealed(rooms):
    pixels = floor_plan(*rooms)
    maze = vgd.loads(encoded(pixels))
    assert (maze.grid, maze.start) == (vgd.Grid(pixels == 0), None)
    assert "read as a map" in maze.notes[-1]


@pytest.mark.parametrize(
    "name", ["den520d", "brc202d", "maze512-32-0", "random512-10-0", "example1"]
)
def test_a_map_of_one_pixel_a_cell_keeps_every_cell(data, name):
    grid = vgd.load(next(file for file in data.rglob(f"{name}.*") if file.suffix != ".scen")).grid
    cells = np.frombuffer(grid.cells, np.uint8).reshape(grid.height, grid.width)
    assert vgd.loads(encoded(255 - 255 * cells)).grid.cells == grid.cells


@pytest.mark.parametrize("enlarged", [1, 3])
@pytest.mark.parametrize("end", [(39, 0), (39, 30), (39, 36), (20, 0)])
def test_no_route_slips_through_a_slanted_line(end, enlarged):
    image = Image.new("L", (40, 40), 255)
    ImageDraw.Draw(image).line([(0, 39), end], 0)
    pixels = np.array(image).repeat(enlarged, 0).repeat(enlarged, 1)
    maze = vgd.loads(encoded(pixels), cell_size=enlarged)
    assert not vgd.shortest_path(maze.grid, (0, 0), (39, 39)).found


def test_lines_drawn_by_hand_are_joined_and_the_narrow_way_between_them_stays():
    pixels = np.full((60, 60), 255, np.uint8)
    y, x = np.mgrid[:60, :60]
    for offset in (0, 6):
        pixels[y // 2 * 2 - x // 2 * 2 == offset] = 0
    grid = vgd.loads(encoded(pixels), cell_size=1).grid
    assert not vgd.shortest_path(grid, (59, 0), (0, 59)).found
    pixels[:] = 255
    pixels[(x == y) | (x == y + 4) | (x == y + 3) & (y % 2 == 0)] = 0
    grid = vgd.loads(encoded(pixels), cell_size=1).grid
    assert vgd.shortest_path(grid, (2, 0), (56, 54)).found


def test_thin_walls_that_meet_without_a_post_are_joined():
    pixels = scaled(2, 9)
    pixels[22:24, 44:46] = 255
    assert vgd.loads(encoded(pixels)).grid == GRID


def test_white_rooms_on_a_transparent_ground_are_free_and_the_ground_is_unknown():
    shades = np.pad(floor_plan(2, 2, 30)[40:363, 40:463], 150)
    alpha = np.pad(np.full((323, 423), 255, np.uint8), 150)
    file = encoded(np.dstack([shades, alpha]))
    assert vgd.loads(file).grid == vgd.Grid(shades == 0)
    assert vgd.loads(file, unknown="free").grid == vgd.Grid(alpha > shades)


@pytest.mark.parametrize("shape", [(1, 2), (1, 40_000), (40_000, 1), (2, 3), (9, 5)])
def test_any_pixels_of_any_shape_are_read(shape):
    pixels = np.random.default_rng(0).integers(0, 256, (*shape, 4), np.uint8)
    pixels[5:], pixels[:, 5:] = 255, 255
    assert vgd.loads(encoded(pixels), cell_size=1, threshold=128).grid.height == shape[0]


def test_two_marks_on_a_map_are_free_and_are_its_ends():
    image = Image.new("RGB", (90, 70), "white")
    pen = ImageDraw.Draw(image)
    pen.ellipse((30, 10, 60, 50), "black")
    pen.ellipse((76, 56, 84, 64), "green")
    pen.ellipse((6, 6, 14, 14), "red")
    maze = vgd.loads(encoded(np.array(image)))
    assert (maze.start, maze.goal) == ((80, 60), (10, 10))
    assert vgd.shortest_path(maze.grid, maze.start, maze.goal).found


@pytest.mark.parametrize(
    ("options", "costs"),
    [
        ({}, [1, 2, 128, 255, 0]),
        ({"threshold": 100}, [1, 2, 128, 0, 0]),
        ({"invert": True}, [0, 255, 129, 2, 1]),
    ],
)
def test_a_grey_picture_as_costs(options, costs):
    data = encoded(np.array([[255, 254, 128, 1, 0]], np.uint8))
    assert vgd.loads(data, costs=True, **options).grid == vgd.Grid.from_costs([costs])


def test_the_answer_is_drawn_on_the_picture_and_only_along_the_path():
    reading = vgd.read(Sheet(plan("circular"), paper="#ffe", smooth=2).file())
    maze = reading.maze
    path = vgd.shortest_path(maze.grid, maze.start, maze.goal).path
    question = vgd.Question(maze=maze, room=maze.grid, picture=reading.picture)
    file = vgd.finish(
        answer_file(vgd.Answer(question, vgd.shortest_path(*question.query())), ".png")
    )
    after = np.array(Image.open(io.BytesIO(file)))
    changed = (after != np.frombuffer(reading.picture.rgba, np.uint8).reshape(after.shape)).any(2)
    assert all(changed[y - 15 : y + 16, x - 15 : x + 16].any() for x, y in path)
    assert changed.sum() < 8 * len(path)
    assert vgd.loads(file) == maze


def test_reading_pauses_with_progress_that_only_grows():
    shares = [done / total for done, total in vgd.read.job(Sheet(plan(), tilt=5).file("JPEG"))]
    assert len(shares) > 4
    assert shares == sorted(shares)


@pytest.mark.parametrize("options", [{"lossless": True}, {"exif": b"Exif\0\0MM\0*\0\0\0\x08\0\0"}])
def test_every_kind_of_webp(options):
    data = encoded(scaled(8, 8), "WEBP", **options)
    assert (vgd.picture_size(data), vgd.loads(data).grid) == ((72, 56), GRID)


def test_a_gap_wide_enough_to_show_two_corridors_is_one_gap():
    sheet = Sheet(plan("circular", 40), 12, 2)
    assert sheet.judge(vgd.loads(sheet.file())) == "right"
