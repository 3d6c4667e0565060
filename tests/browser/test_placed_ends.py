"""A picture that shows no ends, and those that the user places on it."""

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import vgdcore as vgd
from tests.browser.test_file_again import COLOUR_AT, spot_of
from tests.browser.test_file_kinds import png_of

INSIDE, GOAL = (100, 75), (200, 225)


def three_gaps():
    image = Image.new("L", (301, 301), 255)
    pen = ImageDraw.Draw(image)
    pen.rectangle((60, 60, 240, 240), outline=0, width=3)
    for row, y in enumerate(range(90, 240, 30)):
        pen.line((60 + 30 * (row % 2), y, 210 + 30 * (row % 2), y), 0, 3)
    for gap in ((65, 58, 88, 64), (190, 58, 215, 64), (65, 236, 88, 242)):
        pen.rectangle(gap, 255)
    return png_of(image)


@pytest.fixture
def picture(app):
    app.open(three_gaps(), "gaps.png")
    return app


def place(app, **ends):
    for role, (x, y) in ends.items():
        app.type_cell(role, f"{x},{y}")


def wait_for_walls(app, grid):
    """Nothing shows that the picture is being read again."""
    for _ in range(100):
        if app.maze().grid == grid:
            return
        app.page.wait_for_timeout(200)
    pytest.fail("The walls are still other ones.")


def widen_a_doorstep(app):
    """An end on its edge does that."""
    first = vgd.loads(three_gaps()).grid
    start = next((76, y) for y in range(60) if first.is_free((76, y)))
    widened = vgd.loads(three_gaps(), start=start, goal=GOAL).grid
    assert widened != first
    place(app, start=start, goal=GOAL)
    wait_for_walls(app, widened)
    return first


def test_ends_that_change_the_walls_can_be_undone(picture):
    first = widen_a_doorstep(picture)
    expect(picture.message).to_be_empty()
    picture.press("undo", "undo")
    expect(picture.page.get_by_test_id("start")).to_have_value("")
    wait_for_walls(picture, first)
    picture.press("redo", "redo")
    expect(picture.length).not_to_be_empty()


def test_another_option_leaves_the_ends_where_they_were_last(picture):
    first = widen_a_doorstep(picture)
    place(picture, start=INSIDE)
    wait_for_walls(picture, first)
    picture.press("reread", "option-seal", "preview-accept")
    assert (picture.maze().start, picture.maze().goal) == (INSIDE, GOAL)
    expect(picture.message).not_to_contain_text("yourself")


def test_the_notice_goes_once_the_ends_are_placed_and_the_options_show_them(picture):
    picture.drag(INSIDE)
    assert picture.message.text_content().startswith("The outer wall has 3 gaps")
    picture.drag(GOAL)
    assert picture.message.text_content() == ""
    picture.press("reread")
    red, green, _ = picture.page.evaluate(COLOUR_AT, spot_of(picture, (96, 75), (301, 301)))
    assert green > red + 40
    picture.press("preview-accept")
    expect(picture.page.locator("#undo")).to_be_enabled()


def test_a_click_in_the_sealed_margin_is_explained(picture):
    picture.drag((10, 150))
    expect(picture.message).to_contain_text("outside the maze")
    picture.press("message-action")
    expect(picture.page.locator("#option-seal")).to_be_checked()
