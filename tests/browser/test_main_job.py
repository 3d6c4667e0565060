import re

from playwright.sync_api import expect

import vgdcore as vgd
from tests import oracle
from tests.browser.driver import OPEN_FIELD, Driver
from tests.browser.test_file_kinds import STYLED_SVG
from tests.run import installed_browser


def test_it_opens_on_a_solved_small_maze_with_no_outside_request(new_tab, site):
    app, requested = new_tab(device_scale_factor=2), []
    app.page.context.on("request", lambda request: requested.append(request.url))
    app.visit(site)
    assert [url for url in requested if not url.startswith(site)] == []
    maze = app.maze()
    assert (maze.grid.width, maze.grid.height) == (19, 13)
    length = oracle.distances(str(maze.grid).splitlines(), "always", maze.start)[maze.goal]
    expect(app.length).to_have_text(str(vgd.Composite(*length)))
    assert app.shows("path", *vgd.shortest_path(maze.grid, maze.start, maze.goal).path[1:-1])
    canvas = app.page.get_by_test_id("canvas")
    assert int(canvas.get_attribute("width")) == round(2 * canvas.bounding_box()["width"])


def test_the_path_follows_a_stroke_and_undo_takes_it_back(field):
    expect(field.length).to_have_text("9")
    assert field.shows("path", (3, 1), (5, 1), (8, 1))
    field.drag((5, 0), (5, 3), release=False)
    expect(field.length).to_have_text("3 + 6√2")
    field.page.mouse.up()
    assert field.shows("wall", (5, 0), (5, 1), (5, 2), (5, 3))
    assert field.shows("path", (5, 4))
    field.press("undo")
    expect(field.length).to_have_text("9")
    field.press("redo")
    field.drag((4, 2), (6, 2), button="right")
    expect(field.length).to_have_text("7 + 2√2")
    assert field.shows("path", (5, 2))


def test_endpoints_are_dragged_or_typed_and_the_rule_is_chosen(field):
    field.drag((10, 1), (7, 3), (6, 5))
    expect(field.page.get_by_test_id("goal")).to_have_value("6,5")
    expect(field.length).to_have_text("1 + 4√2")
    expect(field.page.locator("#pointed")).to_contain_text("6, 5")
    field.type_cell("start", "6, 5")
    expect(field.length).to_have_text("0")
    field.type_cell("start", "12,0")
    expect(field.message).to_have_text("The start (12, 0) is outside the 12×6 grid.")
    field.type_cell("start", "0,0")
    field.choose("diagonals", "never")
    expect(field.page.get_by_test_id("diagonals")).to_have_value("never")
    field.page.get_by_test_id("diagonals").select_option("no-cut")
    for algorithm in vgd.ALGORITHMS:
        field.page.get_by_test_id("algorithm").select_option(algorithm)
        field.settle()
        assert field.length.text_content() == "1 + 5√2"


def test_no_path_shades_the_reach_and_offers_ways_on(app):
    app.open("S..#..\n...#..\n..#..E")
    app.choose("diagonals", "no-squeeze")
    expect(app.page.locator("#headline")).to_have_text("No path")
    expect(app.length).to_be_empty()
    assert app.shows("reach", (1, 1), (0, 2))
    assert app.shows("floor", (4, 0))
    app.press("show-nearest")
    expect(app.page.locator("#details")).to_contain_text("(2, 1), at 1 + √2")
    app.press("use-rule")
    expect(app.length).to_have_text("3 + 2√2")


def test_a_bad_file_leaves_the_maze_untouched(field):
    before = field.maze()
    for name, content, cause in [
        ("cut.map", "type octile\nheight 3\nwidth 2\nmap\n..\n.\n", "Line 6"),
        ("huge.map", "type octile\nheight 99999\nwidth 99999\nmap\n", "that the page holds"),
        ("cut.png", vgd.to_png(before)[:20], "damaged"),
        ("map.yaml", "image: [a\nresolution: 1\n", "YAML"),
    ]:
        field.open(content, name)
        expect(field.message).to_contain_text(re.compile(f"{name}.*{cause}"))
    assert field.maze() == before
    expect(field.length).to_have_text("9")


def test_a_dropped_benchmark_map_is_solved_and_then_indexed(app, data):
    transfer = app.page.evaluate_handle(
        "text => { const t = new DataTransfer(); t.items.add(new File([text], 'b')); return t }",
        (data / "movingai/brc202d.map").read_text(),
    )
    app.page.dispatch_event("#canvas", "drop", {"dataTransfer": transfer})
    app.settle()
    expect(app.page.get_by_test_id("diagonals")).to_have_value("no-cut")
    row = vgd.read_scenario((data / "movingai/brc202d.map.scen").read_text())[-1]
    for role in ("start", "goal"):
        app.type_cell(role, "{},{}".format(*getattr(row, role)))
    assert vgd.Composite.parse(app.length.text_content()).decimal(2) == row.published
    for _ in range(200):
        app.press("undo", "redo")
        if "Index" in app.page.text_content("#details"):
            break
    expect(app.page.locator("#details")).to_contain_text("Index")
    assert vgd.Composite.parse(app.length.text_content()).decimal(2) == row.published


def test_zoom_pan_and_fit(field):
    mouse, pointed = field.page.mouse, field.page.locator("#pointed")
    x, y = field.point((8, 4))
    mouse.move(x, y)
    field.turn_wheel(-300)
    mouse.move(x + 60, y)
    expect(pointed).to_contain_text("8, 4")
    field.press("fit", "tool-pan")
    field.drag((3, 3), (5, 4))
    mouse.move(x, y)
    expect(pointed).to_contain_text("6, 3")
    field.press("fit")
    mouse.move(x, y)
    expect(pointed).to_contain_text("8, 4")


def test_shapes_brush_and_whole_maze_edits(field):
    field.press("tool-rectangle")
    field.drag((3, 2), (9, 9), (6, 5))
    field.press("tool-fill")
    field.drag((4, 3))
    field.press("tool-line", "show-edit")
    field.page.fill("#brush", "2")
    field.page.fill("#resize-width", "13")
    field.press("resize")
    field.drag((9, 3), (11, 3))
    rows = [*["............."] * 2, "...####......", *["...####..####"] * 2, "...####......"]
    assert field.maze().grid == vgd.Grid(rows)
    field.press("show-edit", "invert")
    expect(field.page.locator("#headline")).to_have_text("No path")
    field.press("show-edit", "clear")
    expect(field.length).to_have_text("9")


def test_a_long_solve_shows_progress_and_gives_way_to_an_edit(app):
    app.open("S" + "." * 39 + "\n" + ("." * 40 + "\n") * 38 + "." * 39 + "E")
    app.page.get_by_test_id("algorithm").select_option("floyd-warshall")
    expect(app.page.locator("#details")).to_contain_text("minutes")
    app.page.click("#run-anyway")
    expect(app.page.locator("#solve-progress")).to_be_visible()
    expect(app.length).to_be_empty()
    app.press("cancel-solve")
    expect(app.page.locator("#details")).to_contain_text("cancelled")
    app.page.click("#run-anyway")
    app.page.get_by_test_id("algorithm").select_option("auto")
    expect(app.length).to_have_text("39√2")


def test_25_million_cells(app, tmp_path):
    big = tmp_path / "big.map"
    big.write_text("type octile\nheight 5000\nwidth 5000\nmap\n" + ("." * 5000 + "\n") * 5000)
    app.open(big)
    expect(app.page.locator("#details")).to_contain_text("place the start")
    app.drag((2500, 2500))
    expect(app.page.get_by_test_id("start")).to_have_value(re.compile(r"2[45]\d\d,2[45]\d\d"))
    app.type_cell("start", "0,0")
    app.type_cell("goal", "4999,4000")
    expect(app.length).to_have_text("999 + 4000√2")


def test_firefox_does_the_main_job(playwright, site):
    path = installed_browser("firefox")
    # A stock Firefox is driven through WebDriver BiDi, which can't emulate media features.
    stock = {"channel": "moz-firefox", "executable_path": path} if path else {}
    unset = dict.fromkeys(["color_scheme", "reduced_motion", "forced_colors", "contrast"], "null")
    # To optimise Pyodide would cost more than the visit.
    unoptimised = {"javascript.options.wasm_optimizingjit": False}
    with playwright.firefox.launch(**stock, firefox_user_prefs=unoptimised) as firefox:
        app = Driver(firefox.new_page(**unset)).visit(site)
        app.open(OPEN_FIELD)
        app.drag((5, 0), (5, 3))
        expect(app.length).to_have_text("3 + 6√2")
        assert app.shows("path", (5, 4))
        app.open(STYLED_SVG, "styled.svg")
        expect(app.length).to_have_text(str(vgd.solve(vgd.loads(STYLED_SVG)).route.length))
        app.page.select_option("#language", "ru", force=True)
        expect(app.page.locator("#show-save")).to_have_text("Сохранить")
        assert app.errors == []
