"""Phones, keyboards, screen readers and Russian."""

import re
from pathlib import Path

from playwright.sync_api import expect

import vgdcore as vgd
from app.playback.searches import EXACT, INEXACT
from tests.browser.driver import OPEN_FIELD

AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
# The dark scheme changes only colours, which no other rule looks at.
RULES_BY_SCHEME = {"dark": {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": {}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SCENARIO = "version 1\n0\tmaze.txt\t12\t6\t0\t0\t3\t0\t3\n0\tmaze.txt\t12\t6\t0\t0\t3\t0\t4\n"


def every_state(app):
    """Walks through the panels and dialogs, with results in them, and yields at each."""
    page = app.page
    yield "first screen"
    app.open(OPEN_FIELD)
    for name in ("watch", "compare", "heat", "ties", "pitfalls", "check", "numbers"):
        app.panel(name)
        if name == "compare":
            app.press("compare-all")
            expect(page.locator("#compare-rows tr")).to_have_count(len(EXACT) + len(INEXACT))
        elif name == "check":
            page.fill("#check-text", "[[1,1],[1,10]]")
            app.settle()
        yield name
    app.open(SCENARIO, "maze.scen")
    yield "scenario"
    for name in ("new", "edit", "open", "examples", "save", "help"):
        app.press(f"show-{name}")
        yield name
        page.keyboard.press("Escape")
    app.open("S.#E\n..#")
    yield "preview"
    app.press("preview-accept")
    yield "no path"
    app.open(b"\0\1\2")
    yield "bad file"


def test_axe_finds_no_violation(warm_tab, site):
    app = warm_tab(reduced_motion="reduce").visit(site)
    app.page.evaluate(AXE.read_text(encoding="utf-8"))
    for state in every_state(app):
        for scheme, rules in RULES_BY_SCHEME.items():
            app.page.emulate_media(color_scheme=scheme)
            options = rules | {"preload": False, "resultTypes": ["violations"]}
            found = app.page.evaluate("async o => (await axe.run(o)).violations", options)
            faults = [(each["id"], node["html"]) for each in found for node in each["nodes"]]
            assert faults == [], (state, scheme)
        expect(app.page.locator("#play")).to_have_attribute("aria-pressed", "false")


def test_on_a_phone_in_russian_everything_fits_and_is_translated(warm_tab, site):
    app = warm_tab(**PHONE, locale="ru-RU").visit(site)
    for element in (app.length, app.page.get_by_test_id("canvas")):
        expect(element).to_be_in_viewport(ratio=1)
    too_small = """() => [...document.querySelectorAll("button, select, summary, input, textarea")]
        .filter(e => e.checkVisibility())
        .filter(e => { const box = (e.closest(".inline") ?? e).getBoundingClientRect();
                       // Nine tools share the width of the phone.
                       return box.height < 43.5 || box.width < (e.closest("#tools") ? 41 : 43.5) })
        .map(e => e.outerHTML)"""
    for state in every_state(app):
        assert app.page.evaluate("() => document.documentElement.scrollWidth") == 390, state
        assert app.page.evaluate(too_small) == [], state
        english = re.findall(r"\b[a-z]{2,} [a-z]{2,}\b", app.page.inner_text("body"))
        assert english == [], state
    app.page.click("#show-help")
    app.page.select_option("#language", "en")
    expect(app.page.locator("#headline")).to_have_text("No path")
    app.reload()
    expect(app.page.locator("#panel-watch summary")).to_contain_text("Watch the search")


def test_one_finger_draws_and_two_pan_and_zoom(warm_tab, site):
    app = warm_tab(**PHONE).visit(site)
    app.open(OPEN_FIELD)
    session = app.page.context.new_cdp_session(app.page)

    def touch(*moments):
        for index, cells in enumerate([*moments, []]):
            kind = "touchEnd" if not cells else "touchMove" if index else "touchStart"
            points = [dict(zip("xy", app.point(cell), strict=True)) for cell in cells]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        app.settle()

    touch([(5, 0)], [(5, 2)], [(5, 3)])
    expect(app.length).to_have_text("3 + 6√2")
    drawn = app.maze()
    touch([(4, 4), (6, 4)], [(3, 4), (7, 4)], [(3, 5), (7, 5)])
    assert app.maze() == drawn
    touch([(9, 1)])
    expect(app.page.locator("#pointed")).to_have_text("7, 2 · wall")
    app.press("undo", "fit")
    app.panel("heat")
    touch([(3, 3)])
    expect(app.page.locator("#pointed")).to_have_text("3, 3 · g = 2√2")


def test_the_whole_job_by_keyboard(field):
    page = field.page

    def keys(sequence):
        for key in sequence.split():
            page.keyboard.press(key.replace("→", "ArrowRight").replace("↓", "ArrowDown"))
        field.settle()

    page.focus("#show-help")
    keys("Tab Tab ArrowUp → → → →")
    expect(page.locator("#announcer")).to_have_text("5, 0 free")
    keys("l Space ↓ ↓ ↓ Space")
    expect(page.locator("#announcer")).to_contain_text("The shortest path is 3 + 6√2.")
    keys("Control+z")
    expect(field.length).to_have_text("9")
    keys("Control+Shift+Z → g")
    expect(page.get_by_test_id("goal")).to_have_value("6,3")
    keys("d ↓ Shift+→ ↓ s r Space ArrowLeft Escape")
    rows = [*[".....#......"] * 4, "......##....", "............"]
    assert field.maze() == vgd.Maze(vgd.Grid(rows), (7, 5), (6, 3))
    keys("?")
    expect(page.locator("#shortcuts")).to_be_visible()


def test_the_canvas_follows_the_theme(field):
    field.drag((5, 3))
    field.page.emulate_media(color_scheme="dark")
    field.next_frames()
    assert field.shows("wall", (5, 3)) and field.shows("floor", (7, 4))
    field.press("show-help")
    field.page.select_option("#theme", "light")
    field.next_frames()
    assert field.shows("wall", (5, 3)) and field.shows("floor", (7, 4))
