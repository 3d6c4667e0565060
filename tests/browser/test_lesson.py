"""Watch, Compare and Guess, as a teacher uses them."""

import re

import pytest
from playwright.sync_api import expect

import vgdcore as vgd
from app.playback.searches import EXACT, INEXACT, menu_name
from tests.browser.driver import OPEN_FIELD

STILL = {"reduced_motion": "reduce", "viewport": {"width": 1280, "height": 720}}


@pytest.fixture
def paused(warm_tab, site):
    """The page on the open field, where a search waits to be played."""
    app = warm_tab(**STILL).visit(site)
    app.open(OPEN_FIELD)
    return app


def test_a_step_lights_its_lines_and_moves_the_queue(paused):
    page = paused.page
    lit, queue = page.locator("#pseudocode [aria-current=step]"), page.locator("#queue-rows tr")
    paused.panel("watch")
    paused.choose("algorithm-estimate", "octile")
    expect(page.get_by_test_id("algorithm")).to_have_value("astar")
    expect(lit).to_have_text("put the start in the queue")
    expect(queue.locator("td")).to_have_text(["1, 1", "0", "9", "9"])
    paused.press("step-forward")
    expect(lit).to_have_text("take the cell with the least f = g + h")
    expect(queue).to_have_count(0)
    paused.press("step-forward")
    expect(lit).to_have_text("if new or nearer: set g, parent; queue it")
    expect(page.locator("#queue-size")).to_have_text("Queue: 8")
    expect(queue.nth(1).locator("td")).to_have_text(["2, 0", "√2", "7 + √2", "7 + 2√2"])
    expect(queue.last).to_be_in_viewport(ratio=1)
    page.mouse.move(*paused.point((2, 2)))
    pointed = page.locator("#pointed")
    expect(pointed).to_have_text("2, 2 · g = √2 · h = 7 + √2 · f = 7 + 2√2 · parent (1, 1)")
    page.check("#notation-decimal")
    expect(queue.nth(1).locator("td")).to_have_text(["2, 0", "1.41", "8.41", "9.83"])
    paused.drag((2, 2))
    expect(pointed).to_contain_text("g ≈ 1.41")
    paused.panel("watch")
    expect(page.locator("#player")).to_be_hidden()


def test_long_values_in_the_queue_are_never_cut_off(paused):
    page = paused.page
    grid = vgd.Grid.from_costs([[255] * 30] * 20)
    paused.open(vgd.dumps(vgd.Maze(grid, (0, 0), (29, 19)), "json"))
    paused.panel("watch")
    page.locator("#scrubber").fill("15")
    values = page.locator("#queue-rows tr").first.locator("td")
    expect(values).to_have_count(4)
    expect(values.nth(2)).to_be_hidden()
    expect(values.last).to_be_in_viewport(ratio=0.99)
    page.locator("#scrubber").fill("0")
    page.check("#notation-decimal")
    expect(values.nth(2)).to_be_visible()


def test_every_search_plays_to_its_end_with_the_controls_that_it_takes(paused):
    page, title = paused.page, paused.page.locator("#pane-title")
    paused.panel("watch")
    for kind in EXACT + INEXACT:
        name = menu_name(kind)
        paused.choose("algorithm", kind)
        page.locator("#scrubber").press("End")
        expect(title).to_have_text(re.compile(rf"^{re.escape(name)}.* · step \d+: \d"))
        is_inexact = kind in ("bfs", "dfs", "greedy", "weighted", "lee")
        assert ("inexact" in title.inner_text()) == page.is_visible("#inexact") == is_inexact
        assert ("excess" in page.inner_text("#result")) == is_inexact
        assert page.is_visible("#algorithm-estimate") == (kind in ("astar", "greedy", "weighted"))
        assert page.is_visible("#algorithm-weight") == (kind == "weighted")
        expect(paused.length).to_have_text("9")


def test_a_bad_weight_is_named_and_a_weight_of_one_is_exact(paused):
    page = paused.page
    paused.choose("algorithm", "weighted")
    for weight, place, words in (("lots", "#watch-note", "“lots”"), ("1", "#pane-title", "×1 ·")):
        page.fill("#algorithm-weight", weight)
        page.press("#algorithm-weight", "Enter")
        expect(page.locator(place)).to_contain_text(words)
        expect(page.locator("#excess")).to_be_empty()


def test_euclidean_values_begin_as_decimals(paused):
    paused.choose("algorithm", "greedy")
    paused.choose("algorithm-estimate", "euclidean")
    paused.page.fill("#scrubber", "1")
    estimate = paused.page.locator("#queue-rows tr").nth(1).locator("td").nth(2)
    expect(estimate).to_have_text("8.06")
    paused.page.check("#notation-exact")
    expect(estimate).to_have_text("√65")
    for name, is_decimal in (("octile", False), ("euclidean", True), ("octile", False)):
        paused.choose("algorithm-estimate", name)
        assert paused.page.is_checked("#notation-decimal") == is_decimal
    paused.page.check("#notation-decimal")
    paused.choose("algorithm-estimate", "euclidean")
    paused.panel("heat")
    assert paused.page.is_checked("#notation-decimal")


def test_compare_sets_work_against_excess(warm_tab, site):
    app = warm_tab(**STILL).visit(site)
    app.example("trap")
    rows = app.page.locator("#compare-rows tr")
    expect(rows.locator("td:not(:last-child)")).to_have_text(
        ["A*", "172", "0", "Greedy best-first (inexact)", "84", re.compile(r"25.41\s*24 \+ √2")]
    )
    app.page.fill("#scrubber", "100")
    expect(app.page.locator("#pane-titles p")).to_have_text(
        ["A* · step 100", "Greedy best-first (inexact) · step 84: 46 + 4√2"]
    )
    app.open(OPEN_FIELD)
    app.panel("compare")
    app.press("compare-all")
    expect(rows).to_have_count(len(EXACT + INEXACT))


def test_a_guess_hides_the_answer_until_it_is_revealed(field):
    page = field.page
    field.panel("guess")
    page.keyboard.press("k")
    expect(field.length).to_be_empty()
    assert not field.shows("path", (5, 1)) and "9" not in page.inner_text("#result")
    field.drag((1, 1), (3, 3), (8, 3), (10, 1))
    expect(page.locator("#guess-verdict")).to_be_empty()
    field.press("guess-reveal")
    expect(page.locator("#guess-verdict")).to_contain_text("Longer by -4 + 4√2")
    expect(field.length).to_have_text("9")
    assert field.shows("path", (5, 1))
    field.press("guess-again")
    expect(field.length).to_be_empty()
    field.panel("guess")
    field.drag((5, 1))
    expect(field.length).to_have_text("7 + 2√2")


def test_a_guess_may_stop_short_overshoot_or_run_backwards(field):
    page = field.page
    progress, verdict = page.locator("#guess-so-far"), page.locator("#guess-verdict")
    field.panel("guess")
    field.drag((1, 1), (6, 1))
    field.press("guess-reveal")
    expect(verdict).to_contain_text("stops at (6, 1), short of the goal")
    expect(field.length).to_be_empty()
    field.press("guess-reveal")
    expect(field.length).to_have_text("9")
    expect(verdict).to_have_attribute("data-tone", "")
    field.drag((6, 1), (11, 1))
    expect(verdict).to_contain_text("Optimal")
    expect(progress).to_contain_text("goes on past (10, 1)")
    field.press("guess-again")
    field.drag((10, 1), (1, 1))
    field.press("guess-reveal")
    expect(verdict).to_contain_text("Optimal")
    expect(progress).to_contain_text("from the goal to the start")

    field.panel("check")
    page.fill("#check-text", pasted := "[(1, 1), (10, 1)]")
    field.press("check-draw")
    field.drag((1, 1), (1, 2))
    expect(page.locator("#check-text")).to_have_value("[(1, 1), (1, 2)]")
    field.press("undo")
    expect(page.locator("#check-text")).to_have_value(pasted)


def test_a_maze_to_guess_never_shows_its_answer_first(app):
    app.example("guess")
    app.page.evaluate(
        """() => new MutationObserver(() => (result.dataset.told = 1))
        .observe(document.getElementById("length"), {childList: true})"""
    )
    expect(app.length).to_be_empty()
    app.press("guess-another")
    app.example("wave")
    expect(app.page.locator("#guess-reveal")).to_be_visible()
    assert app.page.get_attribute("#result", "data-told") is None


def test_the_waves_example_plays_the_wave_and_a_search_outlasts_watch(paused):
    page, algorithm = paused.page, paused.page.get_by_test_id("algorithm")
    paused.example("wave")
    paused.press("show-save")
    with page.expect_download() as started:
        page.click("#save-animation")
    assert started.value.suggested_filename == "why-the-wave-fails-lee.gif"
    paused.press("save-close", "play-search")
    expect(page.locator("#pane-title")).to_contain_text("Lee")
    paused.example("trap")
    paused.panel("compare")
    expect(algorithm).to_have_value("auto")
    paused.choose("algorithm", "greedy")
    paused.panel("watch")
    for _ in range(2):
        expect(algorithm).to_have_value("greedy")
        expect(page.locator("#excess")).to_contain_text("it finds 46 + 4√2")
        expect(page.locator("#legend")).to_contain_text("What it finds")
        paused.reload()
    paused.panel("pitfalls")
    expect(page.locator("#excess")).to_be_hidden()


def test_a_link_opens_on_its_search_and_step(warm_tab, site):
    maze = vgd.to_link(vgd.loads(OPEN_FIELD))
    view = "panel=compare&algorithm=bfs&rival=weighted&rival-estimate=euclidean&rival-weight=1.5"
    app = warm_tab().visit(f"{site}?{view}&step=4#{maze}")
    expect(app.page.locator("#pane-titles p")).to_have_text(
        ["Breadth-first (inexact) · step 4", "Weighted A* ×1.5, Euclidean (inexact) · step 4"]
    )
    app.visit(f"{site}?panel=watch&algorithm=magic&estimate=guess&step=-1#{maze}")
    expect(app.page.locator("#pane-title")).to_contain_text("A* · step")


def test_a_phone_shows_the_maze_and_the_code_together(warm_tab, site):
    app = warm_tab(viewport={"width": 390, "height": 844}, has_touch=True).visit(site)
    app.page.get_by_test_id("play").tap()
    for name in ("canvas", "pseudocode"):
        expect(app.page.locator(f"#{name}")).to_be_in_viewport(ratio=1)


def test_the_heat_map_can_write_every_distance(field):
    field.panel("heat")
    field.press("heat-all", "show-save")
    assert ">6+4√2<" in field.download("save-view-svg").decode()
