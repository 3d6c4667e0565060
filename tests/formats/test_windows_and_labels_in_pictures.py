"""A window's title bar and the numbers in a maze's cells are neither walls, floor nor ends."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

import vgdcore as vgd
from tests.formats.drawn_mazes import Sheet, plan
from tests.formats.test_pictures import encoded
from tests.formats.test_ruled_pictures import drawn

BAR = 30
# With no wall along the top, a bar of the floor's colour would be the short way.
OPEN_ABOVE = vgd.loads("S.....#........E\n" + "......#.........\n" * 8 + "." * 16)


def in_a_window(pixels, buttons, bar="white"):
    image = Image.fromarray(np.pad(pixels, ((BAR, 0), (0, 0), (0, 0))))
    pen, width = ImageDraw.Draw(image), image.width
    pen.rectangle((0, 0, width, BAR - 1), bar)
    pen.text((width / 2, BAR / 2), "Maze solver", "#333", font_size=14, anchor="mm")
    if buttons == "dots":
        for x, colour in ((14, "#f55"), (34, "#fb2"), (54, "#2c4")):
            pen.circle((x, BAR // 2), 6, colour)
    else:
        pen.line((width - 110, 15, width - 100, 15), "black")
        pen.rectangle((width - 68, 10, width - 58, 20), outline="black")
        pen.line((width - 26, 10, width - 16, 20), "black")
        pen.line((width - 26, 20, width - 16, 10), "black")
    return encoded(np.array(image))


def route_in(file, **options):
    answer = vgd.solve(vgd.loads(file, **options))
    return answer.maze.frame.path(answer.route.path)


@pytest.mark.parametrize("buttons", ["dots", "signs"])
@pytest.mark.parametrize("bar", ["white", "#e4e4e4"])
def test_a_title_bar_is_no_way_round_and_holds_no_ends(buttons, bar):
    route = route_in(in_a_window(drawn(255, 0, 24, OPEN_ABOVE), buttons, bar))
    assert np.allclose([route[0], route[-1]], [(12, BAR + 12), (372, BAR + 12)], atol=2)
    assert max(y for _, y in route) >= BAR + 9 * 24


def test_a_title_bar_can_be_left_open():
    file = in_a_window(drawn(255, 0, 24, OPEN_ABOVE), "signs")
    assert any("title bar" in note for note in vgd.loads(file).notes)
    assert min(y for _, y in route_in(file, seal=False)) < BAR


def test_a_row_of_pillars_along_the_top_of_a_map_is_no_title_bar():
    image = Image.new("RGB", (400, 300), "white")
    for x in (14, 34, 54, 180, 200, 220, 240):
        ImageDraw.Draw(image).circle((x, 15), 6, "black")
    assert vgd.loads(encoded(np.array(image))).grid.is_free((100, 15))


def numbered(sheet, n, colour):
    for y, x in np.ndindex(n, n):
        at = sheet.pixel((x + 0.5, y + 0.5))
        sheet.pen.text(at, str(n * y + x), colour, font_size=16, anchor="mm")
    return sheet


@pytest.mark.parametrize(
    ("ink", "paper", "digits"), [("black", "white", "black"), ("red", "black", "#888")]
)
def test_numbers_in_the_cells_change_no_length(ink, paper, digits):
    def sheet():
        return Sheet(plan(n=7, seed=2), 40, 2, ink=ink, paper=paper)

    bare = vgd.loads(sheet().file(), cell_size=1)
    maze = vgd.loads(numbered(sheet(), 7, digits).file())
    assert any("labels" in note for note in maze.notes)
    assert sheet().judge(maze) == "right"
    assert vgd.solve(maze).route.length == vgd.solve(bare).route.length


def test_short_walls_that_stand_loose_are_no_labels():
    sheet = Sheet(plan(n=7, seed=2), 40, 2)
    for y, x in np.random.default_rng(0).random((40, 2)) * 6 + 0.3:
        sheet.line([(x, y), (x, y + 0.3), (x + 0.3, y + 0.3)], 2, "black")
    try:
        notes = vgd.loads(sheet.file()).notes
    except vgd.AmbiguousError as question:
        notes = question.rivals[0].reading.maze.notes
    assert not any("labels" in note for note in notes)
