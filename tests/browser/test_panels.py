from playwright.sync_api import expect

import vgdcore as vgd


def test_the_heat_map_and_tied_paths(field):
    page = field.page
    field.panel("heat")
    expect(page.locator("#heat-farthest")).to_have_text("6 + 4√2")
    page.mouse.move(*field.point((4, 3)))
    expect(page.locator("#pointed")).to_have_text("4, 3 · g = 1 + 2√2")
    assert not field.shows("floor", (7, 4))
    page.fill("#heat-limit", "3.9")
    expect(page.locator("#heat-farthest")).to_have_text("1 + 2√2")
    assert field.shows("floor", (7, 4))
    page.fill("#heat-limit", "far")
    expect(page.locator("#heat-limit-error")).to_contain_text("not “far”")
    page.fill("#heat-limit", "")
    field.panel("ties")
    field.type_cell("goal", "10,3")
    expect(page.locator("#ties-count")).to_have_text("36 shortest paths")
    field.press("ties-previous")
    expect(page.locator("#ties-position")).to_have_text("Path 36")
    field.press("ties-fewest")
    expect(page.locator("#ties-position")).to_have_text("1 turn")
    assert field.shows("some", (5, 2))


def test_a_count_with_thousands_of_digits_fits(app):
    grid = vgd.Grid(["#." * 15_000 + "#", ".#" * 15_000 + ".", "#." * 15_000 + "#"])
    app.open(vgd.dumps(vgd.Maze(grid, (0, 1), (30_000, 1))))
    app.panel("ties")
    expect(app.page.locator("#ties-count")).to_contain_text("4,516 digits")
    assert app.page.text_content("#ties-all-digits") == vgd.int_to_text(2**15_000)
    assert app.page.evaluate("() => sidebar.scrollWidth <= sidebar.clientWidth")


def test_examples_make_their_points(app):
    verdict = app.page.locator("#pitfalls-verdict")
    for example in vgd.EXAMPLES:
        app.example(example.key)
        maze = example.build()
        length = vgd.shortest_path(maze.grid, maze.start, maze.goal).length
        expect(app.length).to_have_text("" if example.show == "guess" else str(length))
        expect(app.page.locator("details[open]")).to_have_count(int(example.show != "path"))
    app.example("wave")
    expect(verdict).to_contain_text("longer by -10 + 9√2")
    app.example("rounding")
    expect(verdict).to_contain_text("longer by -24 + 17√2")
    app.page.select_option("#pitfalls-method", "typed")
    expect(verdict).to_contain_text("1.414 still chooses a shortest path")
    app.page.fill("#pitfalls-cost", "lots")
    expect(app.page.locator("#pitfalls-note")).to_contain_text("“lots”")


def test_generators_give_the_librarys_mazes(app):
    for kind in vgd.GENERATORS:
        app.page.click("#show-new")
        app.page.select_option("#new-kind", kind)
        if kind != "near-tie":
            app.page.fill("[name=seed]", "42")
        app.press("new-create")
        assert app.maze() == vgd.generate(kind, seed=42)
    before = app.maze()
    app.press("random")
    assert app.maze() != before
    app.page.click("#show-new")
    app.page.select_option("#new-kind", "blank")
    app.press("new-create")
    expect(app.length).to_have_text("18 + 11√2")


def test_the_number_panel(app):
    page = app.page
    app.panel("numbers")
    page.fill("#numbers-x", "100 + sqrt2")
    page.fill("#numbers-y", "30 + 50√2")
    expect(page.locator("#numbers-results dd")).to_contain_text(["130 + 51√2", "70 - 49√2"])
    page.select_option("#numbers-width", "8")
    expect(page.locator("#numbers-results")).to_contain_text("130 overflows its 8-bit register")
    expect(page.locator("#numbers-steps")).to_contain_text("uint16 a² = 4900")
    expect(page.locator("#numbers-steps li").last).to_have_text("So 100 + √2 > 30 + 50√2.")
    page.fill("#numbers-y", "1.5x")
    expect(page.locator("#numbers-y-error")).to_contain_text("“1.5x”")
    expect(page.locator("#numbers-steps")).to_be_hidden()


def test_checking_a_pasted_and_a_drawn_path(field):
    page, verdict = field.page, field.page.locator("#check-verdict")
    field.panel("check")
    page.fill("#check-text", "[(1, 1), (10, 1)]")
    expect(verdict).to_contain_text("Optimal")
    page.fill("#check-text", "[[1,1],[1,10]]")
    expect(verdict).to_contain_text("Illegal")
    expect(page.locator("#check-causes")).to_contain_text("swapped")
    for content, words in (("R" * 8 + "DRU", "Longer"), ("x,y\n1,1\n2,1\n3,1\n", "ends at")):
        field.open(content, "path.txt")
        expect(verdict).to_contain_text(words)
    page.fill("#check-text", "not a path")
    expect(page.locator("#check-note")).not_to_be_empty()
    field.press("check-clear", "check-draw")
    field.drag((1, 1), (4, 1), (6, 3), (8, 1), (10, 1))
    expect(verdict).to_contain_text("Longer by -4 + 4√2")
    expect(verdict).to_contain_text("Step 4")
    expect(page.locator("#legend li")).to_have_count(3)
    expect(field.length).to_have_text("9")


def test_a_scenario_run(app, data):
    page = app.page
    app.open(data / "movingai/battleground.map.scen")
    expect(page.locator("#scenario-note")).to_contain_text("open its map, “battleground.map”")
    app.open(data / "movingai/battleground.map")
    expect(page.locator("#scenario-summary")).to_contain_text("1,175 of 1,237")
    page.check("#scenario-problems")
    expect(page.locator("#scenario-position")).to_have_text("1–50 of 62")
    row = page.locator("#scenario-rows tr").filter(has_text="too short").first
    row.click()
    expect(app.length).to_have_text(row.locator(".stacked").inner_text().splitlines()[0])
    assert len(app.download("scenario-export").splitlines()) == 1238
    app.open([data / "movingai/arena.map.scen", data / "movingai/arena.map"])
    expect(page.locator("#scenario-summary")).to_have_text("Rows that match: 160 of 160.")


def test_a_scenario_finds_its_own_map_and_keeps_to_its_own_rule(app, data):
    summary = app.page.locator("#scenario-summary")
    names = ["Berlin_0_256.map", "arena.map", "arena.map.scen"]
    app.open([data / "movingai" / name for name in names])
    expect(app.message).to_contain_text("Left out: Berlin_0_256.map.")
    expect(summary).to_have_text("Rows that match: 160 of 160.")
    app.choose("diagonals", "always")
    app.press("scenario-run")
    expect(summary).to_have_text("Rows that match: 160 of 160.")
