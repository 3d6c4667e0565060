"""A file that is opened again, and the preview in which a question about it is answered."""

import io
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

import vgdcore as vgd
from app.opening.pins import pixel_asked_about
from tests.app.test_opening_again import LEVEL, matrix, ros
from tests.browser.test_file_kinds import png_of
from tests.browser.test_files import DOUBTFUL
from tests.formats.drawn_mazes import Sheet, plan

PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True}


def rows_in(app):
    return str(app.maze().grid).splitlines()


def test_options_follow_the_content_and_a_resized_file_keeps_its_ends(app):
    app.open(matrix(LEVEL, "0", "1"), "level.csv")
    for value, is_wall in (("1", True), ("0", False)):
        app.page.set_checked(f"[name=walls][value='{value}']", is_wall)
        app.settle()
    app.press("option-invert")
    app.press("preview-accept")
    app.open("S..E")
    app.open(matrix(LEVEL, "0", "1"), "level.csv")
    expect(app.message).to_contain_text("options are kept")
    assert rows_in(app) == LEVEL
    app.open(matrix(LEVEL), "level.csv")
    expect(app.message).to_contain_text("set aside")
    assert rows_in(app) == LEVEL

    app.choose("diagonals", "never")
    app.type_cell("start", "3,2")
    app.open(matrix(["." * 8, *LEVEL]), "level.csv")
    expect(app.message).to_contain_text("Kept from last time: the start, the goal, the diagonal")
    maze = app.maze()
    assert (maze.start, maze.grid.diagonals) == ((3, 3), "never")
    app.press("message-action")
    expect(app.page.get_by_test_id("diagonals")).to_have_value("always")


def test_a_map_at_another_resolution_keeps_the_robot_and_the_ends(app, tmp_path):
    def open_map(scale, resolution):
        text, name, files = ros(scale, resolution)
        (tmp_path / name).write_text(text)
        (tmp_path / "map.pgm").write_bytes(files["map.pgm"])
        app.open([tmp_path / name, tmp_path / "map.pgm"])

    open_map(1, "0.6")
    app.choose("units", "m")
    app.type_cell("start", "-0.7,1.1")
    app.choose("body-shape", "round")
    app.page.fill("#body-size", "0.22")
    app.page.press("#body-size", "Enter")
    open_map(3, "0.2")
    expect(app.page.locator("#maze-name")).to_contain_text("24×18")
    expect(app.page.locator("#body-size")).to_have_value("0.22")
    app.press("show-save")
    expect(app.page.locator("#save-left-out")).to_contain_text("The body is kept in a link")
    app.press("save-close")
    expect(app.page.get_by_test_id("start")).to_have_value("-0.7,1.1")


def test_a_tiled_map_keeps_its_tileset_after_a_reload(app):
    level = '<map width="3" height="2"><tileset firstgid="1" source="cave.tsx"/><layer name="a" '
    level += 'width="3" height="2"><data encoding="csv">1,2,1,1,1,1</data></layer></map>'
    solid = '<properties><property name="collides" value="true"/></properties>'
    app.open(f'<tileset tilecount="2"><tile id="1">{solid}</tile></tileset>', "cave.tsx")
    app.open(level, "cave.tmx")
    app.example("ties")
    app.reload()
    app.open(level, "cave.tmx")
    expect(app.message).to_contain_text("Kept from last time: cave.tsx")
    assert rows_in(app) == [".#.", "..."]


def test_boxes_stay_unticked_and_every_tile_can_be_reached(app, data):
    page = app.page
    app.open("1,5,9,2\n3,7,1,4\n2,8,6,1\n", "mud.csv")
    app.press("option-costs")
    expect(page.locator("#option-costs")).not_to_be_checked()
    app.open(Sheet(plan(n=6), ink="white", paper="black").file(), "light.png")
    app.press("reread")
    expect(page.locator("#option-invert")).to_be_checked()
    app.press("option-invert")
    expect(page.locator("#option-invert")).not_to_be_checked()

    page.set_viewport_size({"width": 1000, "height": 560})
    app.open(data / "formats/dungeon.tmx")
    tiles = page.locator("[name=walls]")
    expect(tiles).to_have_count(28)
    tiles.first.hover()
    app.turn_wheel(400)
    expect(tiles.last).to_be_in_viewport()
    tiles.last.click()
    app.settle()
    expect(tiles.last).to_be_in_viewport()


def test_a_rival_reading_is_chosen_by_its_thumbnail(app):
    text = DOUBTFUL
    with pytest.raises(vgd.AmbiguousError) as question:
        vgd.loads(text)
    app.open(text)
    rivals = app.page.locator("#preview-rivals button")
    expect(rivals).to_have_text([rival.words for rival in question.value.rivals])
    expect(rivals.first).to_have_attribute("aria-pressed", "true")
    app.press("rival-1")
    expect(rivals.nth(1)).to_have_attribute("aria-pressed", "true")
    app.press("preview-accept")
    assert app.maze() == question.value.rivals[1].reading.maze


def spot_of(app, pixel, size):
    """Where a pixel of the fitted picture is in the window."""
    canvas = app.page.locator("#preview-canvas")
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    scale = 0.96 * min(box["width"] / size[0], box["height"] / size[1])
    return (
        box["x"] + box["width"] / 2 + (pixel[0] + 0.5 - size[0] / 2) * scale,
        box["y"] + box["height"] / 2 + (pixel[1] + 0.5 - size[1] / 2) * scale,
    )


def is_tinted(app, spot):
    red, green, blue = app.page.evaluate(COLOUR_AT, spot)
    return min(red, blue) > green + 40


COLOUR_AT = """([x, y]) => {
    const canvas = document.getElementById("preview-canvas"), box = canvas.getBoundingClientRect();
    const at = [(x - box.left) * devicePixelRatio, (y - box.top) * devicePixelRatio];
    return [...canvas.getContext("2d").getImageData(...at, 1, 1).data.slice(0, 3)];
}"""


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "finger"])
def test_a_click_says_what_is_floor_and_places_an_end(warm_tab, site, data, device):
    app, file = warm_tab(**device).visit(site), data / "misread/grey-closed.png"
    page, image = app.page, Image.open(io.BytesIO(file.read_bytes())).convert("L")
    click = page.touchscreen.tap if device else page.mouse.click
    pixels = [(x, y) for y in range(image.height) for x in range(image.width)]
    greys = [pixel for pixel in pixels if 60 < image.getpixel(pixel) < 220]
    grey = tuple(sum(axis) // len(greys) for axis in zip(*greys, strict=True))
    app.open(file)
    assert is_tinted(app, spot_of(app, grey, image.size))
    for pin, pixel in (("floor_at", grey), ("goal_at", (16, 27)), ("goal_at", (49, 27))):
        page.check(f"#pin-{pin}")
        click(*spot_of(app, pixel, image.size))
        app.settle()
        assert ("goal is on a wall" in page.text_content("#preview-error")) == (pixel == (16, 27))
    assert not is_tinted(app, spot_of(app, grey, image.size))
    page.locator("#preview-pins button").filter(has_text="Floor").click()
    app.settle()
    assert is_tinted(app, spot_of(app, grey, image.size)), "the pin is taken back"
    page.check("#pin-floor_at")
    click(*spot_of(app, grey, image.size))
    app.press("preview-accept")
    expected = vgd.load(file, floor_at=grey, goal_at=(49, 27))
    assert app.maze() == expected and vgd.solve(expected)


def test_a_picture_that_is_refused_can_be_zoomed_and_pointed_at(app):
    size = 120, 90
    image = Image.frombytes("RGB", size, Random(1).randbytes(3 * 120 * 90))
    image.paste("black", (50, 30, 70, 60))
    image.paste("white", (80, 30, 100, 60))
    app.open(content := png_of(image), "photo.png")
    expect(app.message).to_contain_text("no maze")
    app.press("message-action")
    expect(app.page.locator("#preview-accept")).to_be_disabled()
    wall = spot_of(app, (60, 45), size)
    app.page.mouse.move(*wall)
    app.turn_wheel(-400)
    app.page.mouse.down()
    app.page.mouse.move(wall[0] + 80, wall[1], steps=2)
    app.page.mouse.up()
    expect(app.page.locator("#preview-pins button")).to_have_count(0)
    app.page.mouse.click(wall[0] + 80, wall[1])
    app.settle()
    app.page.click("#typed-pins summary")
    expect(app.page.locator("#option-wall_at")).to_have_value("60,45")
    app.page.fill("#option-floor_at", "90,45")
    app.press("preview-accept")
    assert app.maze().grid == vgd.loads(content, wall_at=(60, 45), floor_at=(90, 45)).grid


def test_ends_that_are_placed_later_get_the_question_that_the_library_asks(app, data):
    image = Image.open(data / "misread/grey-closed.png").convert("RGB")
    for gap in ((18, 14, 36, 18), (238, 212, 256, 216)):
        image.paste("black", gap)
    content = png_of(image)
    with pytest.raises(vgd.AmbiguousError, match="fainter or thinner"):
        vgd.solve(content, (1, 1), (21, 17))
    app.open(content, "closed.png")
    expect(app.page.locator("#dialog-preview")).to_be_hidden()
    expect(app.page.locator("#details")).to_contain_text("place the start")
    app.type_cell("start", "1,1")
    app.type_cell("goal", "21,17")
    expect(app.page.locator("#preview-question")).to_contain_text("fainter or thinner")


def test_so_do_the_pictures_own_ends_when_they_are_moved(app, data):
    image = Image.open(data / "misread/grey-closed.png").convert("RGB")
    image.paste("black", (238, 212, 256, 216))
    image.paste("black", (18, 14, 36, 18))
    image.paste("green", (22, 22, 32, 32))
    image.paste("red", (132, 66, 142, 76))
    content = png_of(image)
    with pytest.raises(vgd.AmbiguousError, match="fainter or thinner"):
        vgd.solve(content, goal=(21, 17))
    app.open(content, "short.png")
    expect(app.length).not_to_be_empty()
    app.type_cell("goal", "21,17")
    expect(app.page.locator("#preview-question")).to_contain_text("fainter or thinner")


def test_a_ring_marks_the_pixel_in_question(app, data):
    file = data / "misread/grey-closed.png"
    with pytest.raises(vgd.AmbiguousError) as question:
        vgd.solve(vgd.load(file))
    pixel = pixel_asked_about(question.value.message)
    assert f"at pixel {pixel}" in str(question.value)
    app.open(file)
    x, y = spot_of(app, pixel, Image.open(io.BytesIO(file.read_bytes())).size)
    red, green, blue = app.page.evaluate(COLOUR_AT, [x, y - 13])
    assert red > max(green, blue) + 80


def test_an_end_on_the_edge_of_a_small_preview_is_whole(warm_tab, site):
    app = warm_tab(**PHONE).visit(site)
    app.open("S" + "." * 59 + "\n" + ("." * 60 + "\n") * 58 + "." * 59 + "E")
    app.press("reread")
    top_row = "canvas => [...canvas.getContext('2d').getImageData(0, 0, canvas.width, 1).data]"
    assert max(app.page.locator("#preview-canvas").evaluate(top_row)) < 128
