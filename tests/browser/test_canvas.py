"""Gestures on the canvas, by real mouse, touch and keyboard input, and what it then shows."""

import io
from itertools import combinations
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

import vgdcore as vgd
from tests.browser.driver import OPEN_FIELD

_PIXELS = """([x, y, width, height]) => {
    const box = canvas.getBoundingClientRect();
    const area = [x - box.left, y - box.top, width, height].map(n => n * devicePixelRatio);
    return [...canvas.getContext("2d").getImageData(...area).data];
}"""
_TITLE_BOXES = """() => [...document.querySelectorAll("#pane-titles p")].map(
    title => title.getBoundingClientRect().toJSON()
)"""


def lightness(app, x, y, width=1, height=1):
    """The relative luminance of each pixel in a rectangle of the window."""
    linear = [(value / 255) ** 2.2 for value in app.page.evaluate(_PIXELS, [x, y, width, height])]
    return [
        0.2126 * linear[at] + 0.7152 * linear[at + 1] + 0.0722 * linear[at + 2]
        for at in range(0, len(linear), 4)
    ]


def test_a_path_is_dragged_along_a_diagonal_and_undo_follows_it(field):
    field.drag((0, 5))
    field.panel("check")
    field.press("check-draw")
    field.page.mouse.move(*field.point((1.1, 0.9)))
    field.page.mouse.down()
    field.page.mouse.move(*field.point((4.1, 3.85)), steps=25)
    field.page.mouse.up()
    diagonal = [(1, 1), (2, 2), (3, 3), (4, 4)]
    text = field.page.locator("#check-text")
    assert vgd.read_path(text.input_value()) == diagonal
    field.drag((5, 4), (6, 4))
    field.page.keyboard.press("Control+z")
    assert vgd.read_path(text.input_value()) == diagonal
    field.press("undo")
    expect(field.page.locator("#undo")).to_have_attribute("aria-disabled", "true")
    assert field.shows("wall", (0, 5))


def test_a_click_in_a_search_points_at_the_cell_and_a_drag_draws(field):
    field.press("play-search", "play")
    field.drag((2, 4))
    field.page.mouse.move(2, 2)
    expect(field.page.locator("#pointed")).to_contain_text("2, 4")
    assert field.maze().grid == vgd.loads(OPEN_FIELD).grid
    field.drag((5, 0), (5, 3))
    expect(field.length).to_have_text("3 + 6√2")


def test_small_cells_beside_an_endpoint_can_be_drawn_on_and_it_can_still_be_carried(app):
    app.open(vgd.dumps(vgd.Maze(vgd.Grid(["." * 120] * 60), (9, 9), (90, 9)), "json"))
    app.drag((10, 9))
    app.drag((9, 10), (19, 20))
    maze = app.maze()
    assert (maze.grid.is_free((10, 9)), maze.grid.cells.count(1), maze.start) == (
        False,
        1,
        (19, 19),
    )


def test_a_phone_shows_grid_lines_and_a_finger_draws_beside_an_endpoint(warm_tab, site):
    size = {"width": 390, "height": 780}
    app = warm_tab(viewport=size, has_touch=True, is_mobile=True).visit(site)
    app.open(vgd.dumps(vgd.Maze(vgd.Grid(["." * 24] * 12), (2, 2), (20, 2)), "json"))
    across = lightness(app, *app.point((5, 8)), width=14)
    assert min(across) < 0.85 * across[0]
    app.page.touchscreen.tap(*app.point((3, 2)))
    touch = app.page.context.new_cdp_session(app.page)
    for kind, cells in (("Start", [(19, 2)]), ("Move", [(19, 5)]), ("End", [])):
        points = [dict(zip("xy", app.point(cell), strict=True)) for cell in cells]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    app.settle()
    assert app.shows("wall", (3, 2), (19, 2), (19, 5))


def test_a_value_on_the_darkest_heat_can_be_read(field):
    field.panel("heat")
    x, y = field.point((11, 5))
    field.page.mouse.move(x, y)
    expect(field.page.locator("#pointed")).to_contain_text("6 + 4√2")
    field.next_frames()
    label = sorted(lightness(field, x - 22, y - 7, 44, 14))
    assert (label[len(label) * 2 // 3] + 0.05) / (label[0] + 0.05) > 7


def test_each_compared_search_has_its_title_over_its_own_pane(app):
    for rows, axis in ((["." * 40] * 4, "y"), (["." * 6] * 20, "x")):
        app.open(vgd.dumps(vgd.Maze(vgd.Grid(rows), (0, 0), (3, 3)), "json"))
        if not app.page.locator("#panel-compare[open]").count():
            app.panel("compare")
        titles = app.page.locator("#pane-titles p")
        expect(titles).to_contain_text(["Dijkstra", "A*"])
        boxes = app.page.evaluate(_TITLE_BOXES)
        assert boxes[1][axis] > boxes[0][axis] + 100
        for box in boxes:
            middle, under = box["x"] + box["width"] / 2, box["y"] + box["height"]
            assert (
                max(lightness(app, middle, under - 12))
                == 0
                < min(lightness(app, middle, under + 4))
            )


def test_terrain_is_painted_named_and_gone_round(field):
    field.press("tool-terrain")
    field.page.click("#named-costs [data-key='2']")
    field.drag((3, 0), (3, 5))
    expect(field.length).to_have_text("10")
    field.page.fill("#custom-cost", "40")
    field.drag((6, 0), (6, 1))
    expect(field.length).to_have_text("8 + 2√2")
    expect(field.page.locator("#legend li")).to_have_text(["Cost ×40"])
    field.page.mouse.move(2, 2)
    field.next_frames()
    shades = [lightness(field, *field.point(cell))[0] for cell in ((8, 5), (3, 5), (6, 0))]
    assert all(lighter > 1.2 * darker for lighter, darker in combinations(shades, 2))
    assert field.maze().grid.cost((6, 1)) == 40
    field.press("undo", "tool-draw")
    expect(field.page.locator("#legend li")).to_have_text(["Sand ×2"])
    expect(field.page.locator("#terrains")).to_be_hidden()


def test_a_typed_cost_is_just_that(field):
    field.press("tool-terrain")
    for x, typed in ((2, "300"), (4, "1000"), (5, "2.5"), (7, "0,25"), (8, "12x")):
        field.page.fill("#custom-cost", "")
        field.page.locator("#custom-cost").press_sequentially(typed)
        field.drag((x, 0), (x, 5))
    expect(field.page.locator("#custom-cost")).to_have_value("0.25")
    expect(field.length).to_have_text("1307")
    assert field.maze().grid.cost_rows()[1][:9] == [1, 1, 300, 1, 1000, 2.5, 1, 0.25, 0.25]
    field.press("undo")
    expect(field.length).to_have_text("1307.75")


def test_a_robot_on_a_ros_map_is_measured_in_metres(app, data):
    app.open([data / "formats/tb3_sandbox.yaml", data / "formats/tb3_sandbox.pgm"])
    maze = app.maze()
    app.press("fit")
    app.page.select_option("#body-shape", "round")
    expect(app.page.locator("#body-unit")).to_have_text("Radius, m")
    app.page.fill("#body-size", "0,22 m")
    app.page.press("#body-size", "Enter")
    expect(app.message).to_contain_text("too near a wall")
    ends = [maze.frame.cell(point) for point in ((-2, -0.5), (1.8, 0.5))]
    for role, cell in zip(("start", "goal"), ends, strict=True):
        app.page.mouse.move(*app.point(cell))
        expect(app.page.locator("#pointed")).to_contain_text(maze.frame.label(cell))
        app.page.locator("#body-size").blur()
        app.page.keyboard.press(role[0])
    expect(app.length).to_have_text(str(vgd.solve(maze, *ends, radius="0.22").route.length))
    expect(app.page.locator("#legend")).to_have_text("No room for the body")
    expect(app.message).to_be_empty()
    app.page.fill("#body-size", "22")
    app.page.press("#body-size", "Enter")
    expect(app.message).to_contain_text("fits nowhere")


def test_another_maze_drops_the_legend_of_the_last(app):
    app.open(vgd.dumps(vgd.Maze(vgd.Grid.from_costs([[1, 5, 1]]), (0, 0), (2, 0)), "json"))
    expect(app.page.locator("#legend")).to_have_text("Mud ×5")
    app.open(OPEN_FIELD)
    expect(app.page.locator("#legend")).to_be_empty()


def test_the_answer_is_drawn_on_the_users_own_picture(app):
    picture = Image.new("RGB", (160, 80), "#fff0c8")
    picture.paste("#000080", (70, 0, 90, 60))
    picture.save(file := io.BytesIO(), "PNG")
    app.open(file.getvalue(), "plan.png")
    grid = app.maze().grid
    on_wall = app.point((grid.width / 2 - 0.5, grid.height / 4 - 0.5))
    assert app.page.evaluate(_PIXELS, [*on_wall, 1, 1]) == [0, 0, 128, 255]
    app.press("show-picture")
    assert app.shows("wall", (grid.width / 2 - 0.5, grid.height / 4 - 0.5))


def test_every_tool_fits_a_small_phone_and_has_a_tooltip(warm_tab, site):
    app = warm_tab(viewport={"width": 360, "height": 700}, has_touch=True, locale="ru").visit(site)
    app.press("tool-terrain")
    assert app.page.evaluate("() => document.documentElement.scrollWidth") == 360
    assert app.page.locator("#terrains").bounding_box()["height"] < 70
    assert app.page.locator("#tools button:not([title])").count() == 0


def test_the_saved_view_is_the_step_or_the_panel_on_screen(field):
    def saved_words():
        svg = ElementTree.fromstring(field.download("save-view-svg"))
        return {text.text for text in svg.iterfind(".//{*}text")}

    field.press("play-search", "show-save")
    title = field.page.text_content("#pane-title")
    assert {title, "In the queue", "S", "put the start in the queue"} <= saved_words()
    picture = Image.open(io.BytesIO(field.download("save-view-png")))
    assert (247, 197, 68, 255) in {colour for _, colour in picture.getcolors(1 << 20)}
    assert title in saved_words()
    field.press("save-close")
    field.panel("heat")
    field.press("show-save")
    assert "Distance 6 + 4√2 ≈ 11.657" in saved_words()
