"""The first screen, the side column, and what must stay in sight."""

import re

import pytest
from playwright.sync_api import expect

import vgdcore as vgd
from tests.browser.driver import OPEN_FIELD
from vgdcore.generators.first_example import OPENING

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
WALLED_OFF = "S.#.\n..#.\n##.E\n"


def overlap(first, second):
    a, b = first.bounding_box(), second.bounding_box()
    return all(
        a[at] < b[at] + b[size] - 1 and b[at] < a[at] + a[size] - 1
        for at, size in (("x", "width"), ("y", "height"))
    )


def is_cut_off(element):
    return element.evaluate("e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight")


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_first_screen_is_whole_and_nothing_covers_the_maze(warm_tab, site, device):
    app = warm_tab(**device).visit(site)
    page, canvas = app.page, app.page.get_by_test_id("canvas")
    for name in ("canvas", "length", "start", "goal", "diagonals", "algorithm", "play"):
        expect(page.get_by_test_id(name)).to_be_in_viewport(ratio=1)
    expect(app.length).to_have_text("12 + 6√2")
    assert app.point((1, 0))[0] - app.point((0, 0))[0] >= 16
    assert not is_cut_off(page.locator("#sidebar"))
    assert "Pruned" not in page.inner_text("body")
    app.open(WALLED_OFF)
    app.choose("diagonals", "no-cut")
    app.type_cell("goal", "a long way from any cell, " * 9)
    for name in ("use-rule", "show-nearest", "toast"):
        expect(page.locator(f"#{name}")).to_be_in_viewport()
        assert not overlap(page.locator(f"#{name}"), canvas), name
    expect(page.locator("#use-rule")).to_have_text("Try “Any diagonal”")


def test_play_shows_the_chosen_search_and_pauses_it(warm_tab, site):
    app = warm_tab(**LAPTOP).visit(site)
    play = app.page.get_by_test_id("play")
    app.choose("algorithm", "greedy")
    assert play.inner_text() == "Play"
    app.choose("algorithm", "dijkstra")
    play.click()
    expect(app.page.locator("#pane-title")).to_have_text(re.compile(r"Dijkstra · step [1-9]"))
    expect(play).to_have_accessible_name("Pause")
    play.click()
    expect(play).to_have_accessible_name("Play")
    assert not is_cut_off(app.page.locator("#sidebar"))


def test_a_refused_endpoint_leaves_its_field(field):
    field.type_cell("goal", "99,1")
    field.page.get_by_test_id("start").focus()
    expect(field.message).to_contain_text("(99, 1) is outside")
    expect(field.page.get_by_test_id("goal")).to_have_value("10,1")


def test_the_progress_bar_goes_when_a_slow_solve_ends(app):
    app.open(vgd.dumps(vgd.Maze(vgd.Grid(["." * 12] * 12), (0, 0), (11, 11))))
    app.page.evaluate(
        """() => new MutationObserver(() => result.dataset.hadBar ||= solving.hidden ? "" : 1)
        .observe(solving, {attributes: true})"""
    )
    app.choose("algorithm", "floyd-warshall")
    expect(app.page.locator("#result")).to_have_attribute("data-had-bar", "1")
    assert app.page.locator("#solving").is_hidden()


def test_floyd_warshall_offers_a_small_maze_when_it_refuses(app):
    app.example("classic")
    app.choose("algorithm", "floyd-warshall")
    expect(app.page.locator("#details")).to_contain_text("mazes of up to 2,000 free cells")
    assert "max_cells" not in app.page.inner_text("body")
    app.choose("algorithm", "bfs")
    expect(app.length).to_contain_text("√2")
    app.choose("algorithm", "floyd-warshall")
    app.press("watch-small")
    assert app.maze().grid == OPENING.build().grid
    expect(app.page.locator("#legend")).to_contain_text("Has a distance so far")
    assert "Frontier" not in app.page.inner_text("#legend")


def test_an_examples_panel_and_words_leave_with_it(app):
    app.example("near-tie")
    expect(app.page.locator("#legend li")).to_have_text(["Shortest path", "The other way"])
    expect(app.page.locator("#numbers-answer")).to_have_text("140 + 2√2 < 101√2")
    app.open(OPEN_FIELD)
    assert app.page.locator("details[open]").count() == 0
    expect(app.page.locator("#lesson")).to_be_empty()
    app.panel("heat")
    app.press("random")
    assert app.page.locator("#panel-heat[open]").count() == 1, "the user's own choice stays"


def test_the_length_opens_its_arithmetic_with_the_answer_in_sight(warm_tab, site):
    app = warm_tab(**LAPTOP).visit(site)
    app.length.click()
    answer = app.page.locator("#numbers-answer")
    expect(answer).to_have_text("12 + 6√2 > 20")
    expect(answer).to_be_in_viewport(ratio=1)
    app.choose("diagonals", "no-cut")
    expect(answer).to_have_text("20 + 4√2 < 26")


@pytest.mark.parametrize(("width", "height"), [(390, 750), (667, 375)])
def test_a_phone_opens_a_panel_clear_of_the_stage(warm_tab, site, width, height):
    viewport = {"width": width, "height": height}
    app = warm_tab(**PHONE | {"viewport": viewport}, reduced_motion="reduce").visit(site)
    app.page.check("#group-learn")
    app.page.evaluate("() => scrollTo(0, 2000)")
    app.page.tap("#panel-compare > summary")
    expect(app.page.locator("#compare-rows tr")).to_have_count(2)
    heading = app.page.locator("#panel-compare > summary")
    expect(heading).to_be_in_viewport()
    assert not overlap(heading, app.page.locator("#stage"))


def test_a_pointed_cells_values_are_all_in_sight(warm_tab, site):
    app = warm_tab(**PHONE, reduced_motion="reduce").visit(site)
    app.choose("algorithm", "astar")
    app.panel("watch")
    app.page.locator("#scrubber").press("End")
    app.page.touchscreen.tap(*app.point((9, 8)))
    pointed = app.page.locator("#pointed")
    expect(pointed).to_contain_text("parent (8, 8)")
    assert not is_cut_off(pointed)
    assert app.maze().grid == OPENING.build().grid


def test_a_ros_map_is_solved_in_metres(app, data):
    page = app.page
    app.open(sorted(data.glob("formats/tb3_sandbox.*")))
    frame = vgd.load(data / "formats/tb3_sandbox.yaml").frame
    cells = [page.get_by_test_id(role).input_value() for role in ("start", "goal")]
    start, goal = (tuple(map(int, text.split(","))) for text in cells)
    expect(page.locator("#details")).to_contain_text(re.compile(r"^[\d.]+ m · "))
    app.type_cell("start", frame.text(goal))
    expect(app.length).to_have_text("0")
    expect(page.get_by_test_id("goal")).to_have_value(frame.text(goal))
    app.type_cell("start", frame.text(start))
    assert not is_cut_off(page.get_by_test_id("start"))
    app.reload()
    expect(page.get_by_test_id("goal")).to_have_value(frame.text(goal))
    app.press("show-save")
    assert " m · " in app.download("save-view-svg").decode()
    app.press("save-close")
    app.choose("units", "")
    expect(page.get_by_test_id("start")).to_have_value(cells[0])
    app.type_cell("goal", "2, 1")
    app.press("message-action")
    expect(page.get_by_test_id("goal")).to_have_value("2.025,1.025")
    app.choose("body-shape", "round")
    expect(page.locator("#details")).to_contain_text("too near a wall")
    app.press("clear-ends")
    expect(app.length).to_contain_text("√2")
    expect(app.message).to_be_empty()
    shortest = app.length.text_content()
    page.fill("#keep-clear", "0,25")
    page.press("#keep-clear", "Enter")
    expect(page.locator("#details")).to_contain_text("m more than the shortest")
    app.reload()
    expect(page.locator("#keep-clear")).to_have_value("0.25")
    expect(app.length).not_to_have_text(shortest)
    app.choose("body-shape", "point")
    app.type_cell("goal", "0, 0")
    expect(app.message).to_contain_text("on a wall")
    app.type_cell("goal", "0.1, 0.1")
    app.press("message-action")
    expect(page.locator("#details")).to_contain_text("The nearest of")


def test_the_embedded_view_has_the_maze_the_length_and_play(warm_tab, site):
    app = warm_tab(viewport={"width": 560, "height": 400}).visit(site + "?embed")
    controls = app.page.locator(":is(button, select, input, summary):visible")
    assert controls.evaluate_all("all => all.map(e => e.id)") == ["explain", "play-search"]
    app.press("play-search")
    for name in ("canvas", "length", "play"):
        expect(app.page.get_by_test_id(name)).to_be_in_viewport(ratio=1)
    assert app.page.evaluate("() => document.documentElement.scrollHeight") == 400


def test_an_assignments_file_gets_its_answer_in_four_directions_too(app):
    details = app.page.locator("#details")
    app.open("S..\n...\n..E\n")
    expect(details).to_contain_text("2 steps: 0 straight, 2 diagonal\nIn four directions: 4")
    app.choose("diagonals", "no-cut")
    expect(details).not_to_contain_text("four")


def test_the_cheap_way_round_the_marsh_and_every_panel_with_costs(app):
    page, maze = app.page, next(each for each in vgd.EXAMPLES if each.key == "marsh").build()
    query = maze.grid, maze.start, maze.goal
    app.example("marsh")
    expect(page.locator("#result")).to_contain_text("Cheapest path", use_inner_text=True)
    expect(app.length).to_have_text("10 + 13√2")
    expect(page.locator("#details")).to_contain_text("Plain length 6 + 13√2")
    expect(page.locator("#pitfalls-verdict")).to_contain_text("only 18 long, but it costs 90")
    app.panel("ties")
    count = vgd.count_shortest_paths(*query)
    expect(page.locator("#ties-count")).to_contain_text(f"{count} cheapest path")
    app.panel("heat")
    expect(page.locator("#heat-farthest")).to_have_text(str(vgd.distances(*query[:2]).greatest()))
    app.panel("numbers")
    expect(page.locator("#numbers-maze")).to_contain_text("needs 13 bits")
    app.panel("check")
    page.fill("#check-text", "[(1, 7), (19, 7)]")
    expect(page.locator("#check-verdict")).to_contain_text("Costlier by 80 - 13√2")


def test_notices_name_the_pages_own_controls(app, data):
    app.open(sorted(data.glob("formats/tb3_sandbox.*")))
    expect(app.message).to_contain_text("default rule is “No corner cutting”")
    expect(app.message).to_contain_text("the “Unknown cells” setting")
