"""A draft, a link and an embed each hold the whole question."""

import json
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import vgdcore as vgd
from tests.browser.driver import STORED
from tests.browser.test_opening import ROS

FIXTURES = Path(__file__).parents[1] / "fixtures"
TWO_GOALS = "o---o---o---o---o\n| G       S   G |\no---o---o---o---o"


def link_of(app, button="copy-link"):
    app.press("show-save", button)
    link = app.page.input_value("#link")
    app.press("save-close")
    return link


def embed_of(app):
    return link_of(app).replace("?", "?embed&", 1)


def second_tab(first, warm_tab, site):
    first.press("show-open", "open-close")
    return warm_tab().visit(site)


def come_back_to(tab):
    tab.page.bring_to_front()
    tab.next_frames()


def test_a_body_in_one_tab_outlasts_a_rule_in_another(field, warm_tab, site):
    second = second_tab(field, warm_tab, site)
    come_back_to(field)
    field.choose("body-shape", "square")
    come_back_to(second)
    second.choose("diagonals", "never")
    for tab, body, rule in [(field, "square", "always"), (second, "point", "never")]:
        come_back_to(tab)
        tab.reload()
        expect(tab.page.locator("#body-shape")).to_have_value(body)
        expect(tab.page.locator("#diagonals")).to_have_value(rule)


def test_after_edits_in_two_tabs_the_next_visit_opens_the_newer(field, warm_tab, site):
    field.drag((5, 0), (5, 3))
    second = second_tab(field, warm_tab, site)
    second.type_cell("goal", "11,1")
    expect(field.page.locator("#maze-name")).to_contain_text("maze (2).txt")
    expect(field.message).to_contain_text("Another tab has changed this maze")
    field.reload()
    expect(field.length).to_have_text("3 + 6√2")
    third = warm_tab().visit(site)
    expect(third.length).to_have_text("4 + 6√2")
    third.press("show-open")
    expect(third.page.locator("#drafts li")).to_contain_text(["maze.txt", "maze (2).txt"])


def test_a_radius_of_many_digits_comes_back(field):
    field.choose("body-shape", "round")
    field.page.fill("#body-size", "0." + "7" * 45)
    field.page.press("#body-size", "Enter")
    link = link_of(field)
    field.reload()
    assert "7" * 45 in link and link_of(field) == link


def test_a_damaged_field_costs_only_that_field(warm_tab, site):
    stored = json.loads((FIXTURES / "storage-v2.json").read_text(encoding="utf-8"))
    damaged = {key: text.replace("r3/2", "r3/0") for key, text in stored.items()}
    app = warm_tab()
    app.page.evaluate("stored => { Object.assign(localStorage, stored) }", damaged)
    app.visit(site)
    expect(app.page.locator("#maze-name")).to_contain_text("robot.csv")
    expect(app.message).to_contain_text("left out: body")


def test_other_goals_outlast_a_reload_and_a_link(app):
    app.open(TWO_GOALS)
    details, link = app.page.text_content("#details"), link_of(app)
    for come_back in (app.reload, lambda: app.visit(link)):
        come_back()
        expect(app.page.locator("#details")).to_have_text(details)
        app.drag((5, 1), (3, 1))
        assert app.maze().goal == (1, 1), "the other goal is now the nearer"
        app.press("undo")


def test_a_map_comes_back_with_its_picture_its_options_and_its_units(app, tmp_path):
    (tmp_path / "map.pgm").write_bytes(b"P5 4 2 255\n" + bytes([254, 205, *[254] * 6]))
    (tmp_path / "map.yaml").write_text(ROS)
    app.open([tmp_path / "map.yaml", tmp_path / "map.pgm"])
    app.press("reread")
    app.page.select_option("#dialog-preview select:has([value=free])", "free")
    app.settle()
    app.page.click("#dialog-preview .primary")
    app.choose("units", "m")
    app.page.evaluate("() => localStorage.removeItem('vgd-maze:units')")
    app.reload()
    expect(app.page.locator("#units")).to_have_value("m")
    app.press("reread")
    expect(app.page.locator("#dialog-preview select:has([value=free])")).to_have_value("free")


OPEN_SAVE_AT_ONCE = """async (url) => {
    await restarting.start(url);
    const element = (id) => document.getElementById(id);
    while (!element("reread").hasAttribute("aria-busy")) await new Promise(setTimeout);
    element("show-save").click();
}"""


def test_a_picture_and_the_open_panel_come_back_from_the_list(app, tmp_path):
    picture = Image.new("L", (7, 5))
    picture.paste(255, (1, 1, 6, 4))
    picture.resize((140, 100), Image.NEAREST).save(tmp_path / "scan.png")
    app.open([tmp_path / "scan.png"])
    app.panel("heat")
    # A view is kept once the user has paused for a moment.
    app.page.evaluate("() => new Promise(done => setTimeout(done, 200))")
    app.example("ties")
    app.reload()
    expect(app.page.locator("#panel-ties")).to_have_attribute("open", "")
    app.press("show-open")
    app.page.locator("#recent [data-key]").filter(has_text="scan.png").click()
    app.settle()
    expect(app.page.locator("#panel-heat")).to_have_attribute("open", "")
    app.press("show-save")
    assert app.download("save-on-picture").startswith(b"\x89PNG")

    # After a reload, Save may be opened before the picture has been read again.
    app.stop()
    app.page.evaluate(OPEN_SAVE_AT_ONCE, app.page.url)
    app.settle()
    expect(app.page.locator("#save-on-picture")).to_be_visible()


def test_numbers_and_their_width_outlast_a_reload_a_link_and_an_embed(field):
    field.panel("numbers")
    field.page.fill("#numbers-x", "99")
    field.page.fill("#numbers-y", "70√2")
    field.choose("numbers-width", "16")
    link, embed = link_of(field), embed_of(field)
    for address in (field.page.url, link, embed):
        field.visit(address)
        expect(field.page.locator("#numbers-answer")).to_have_text("99 > 70√2")
        expect(field.page.locator("#numbers-answer")).to_be_visible()
        expect(field.page.locator("#numbers-width")).to_have_value("16")


def test_the_tied_path_on_show_outlasts_a_reload_a_link_and_an_embed(app):
    app.example("ties")
    app.press("ties-next", "ties-next")
    link, embed = link_of(app), embed_of(app)
    for address in (app.page.url, link, embed):
        app.visit(address)
        expect(app.page.locator("#ties-position")).to_have_text("Path 3")


def test_a_guess_and_a_checked_path_outlast_a_reload(field):
    field.panel("guess")
    field.drag((1, 1), (4, 1))
    field.reload()
    expect(field.page.locator("#guess-so-far")).to_have_text("3 steps so far")
    expect(field.length).to_be_empty()
    field.panel("check")
    field.page.fill("#check-text", "[(1, 1), (2, 2)]")
    field.reload()
    expect(field.page.locator("#check-text")).to_have_value("[(1, 1), (2, 2)]")
    expect(field.page.locator("#check-verdict")).not_to_be_empty()


@pytest.mark.parametrize(
    ("view", "algorithm", "button"),
    [
        ("", "floyd-warshall", "run-anyway"),
        ("&panel=compare&rival=floyd-warshall", "auto", "compare-run"),
    ],
)
def test_an_embed_has_a_button_for_a_long_search(warm_tab, site, view, algorithm, button):
    maze = vgd.Maze(vgd.Grid.from_bytes(40, 40, bytes(1600)), (0, 0), (1, 1), algorithm)
    app = warm_tab(viewport={"width": 720, "height": 480})
    page = app.visit(f"{site}?embed{view}#{vgd.to_link(maze)}").page
    expect(page.get_by_text("it could take about").locator("visible=true").first).to_be_visible()
    page.click(f"#{button}")
    expect(page.locator(f"#{button}")).to_be_hidden()


def test_embed_code_and_a_link_in_a_sentence_simply_open(field):
    field.choose("body-shape", "square")
    code, sentence = link_of(field, "copy-frame"), f"Try {link_of(field)} and tell me."
    field.open("S.E")
    field.press("show-open")
    field.page.fill("#typed-maze", code)
    field.press("open-typed")
    expect(field.page.locator("#body-shape")).to_have_value("square")
    field.open("S.E")
    field.open(sentence, "note.txt")
    expect(field.page.locator("#body-shape")).to_have_value("square")


def test_released_drafts_and_code_move_into_the_database(warm_tab, site):
    stored = json.loads((FIXTURES / "storage-v2.json").read_text(encoding="utf-8"))
    stored["vgd-maze:code"] = (FIXTURES / "code-v1.json").read_text(encoding="utf-8")
    app = warm_tab()
    app.page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
    app.visit(site).page.wait_for_function("() => !/version/.test(Object.values(localStorage))")
    assert sorted(app.page.evaluate(STORED)) == sorted(stored.values())
    app.reload()
    expect(app.page.locator("#body-size")).to_have_value("1.5")


def test_without_the_database_work_is_still_kept(warm_tab, site):
    app = warm_tab()
    app.page.evaluate("""() => spoil(IDBFactory.prototype, "open",
        {value() { throw new DOMException("", "SecurityError") }})""")
    app.visit(site).open("S.E\n...")
    app.drag((1, 0))
    app.reload()
    expect(app.length).to_have_text("2√2")
    expect(app.page.locator("#unsaved")).to_be_hidden()


def test_the_last_edit_survives_a_tab_that_is_closed_at_once(new_tab, site):
    first = new_tab().visit(site)
    first.open("S.E\n...")
    first.page.mouse.click(*first.point((1, 0)))
    first.page.close()
    expect(new_tab(beside=first).visit(site).length).to_have_text("2√2")
