import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import vgdcore as vgd

STORAGE_V1 = Path(__file__).parents[1] / "fixtures/storage-v1.json"
WALLED = "3 + 6√2"


def reopen(app, name):
    app.press("show-open")
    app.page.locator("#drafts [data-key]").filter(has_text=name).first.click()
    app.settle()


def test_a_link_holds_everything_and_destroys_nothing(field, warm_tab, site):
    field.drag((5, 0), (5, 3))
    field.choose("diagonals", "no-cut")
    field.page.get_by_test_id("algorithm").select_option("jps")
    shared = field.maze()
    field.press("show-save", "copy-link")
    link = field.page.input_value("#link")
    other = warm_tab().visit(site)
    other.open("S.E", "mine.txt")
    other.drag((1, 0))
    assert other.visit(link).maze() == shared
    reopen(other, "mine.txt")
    assert other.maze().grid == vgd.Grid([".#."])
    other.visit(link[:-6])
    expect(other.message).to_contain_text("cut short or damaged")
    assert other.maze().grid == vgd.Grid([".#."])


def test_a_maze_too_large_for_a_link_is_offered_as_a_file_and_autosaved(tab_on_disk, site):
    app = tab_on_disk.visit(site)
    maze = vgd.generate("noise", width=900, height=900, density=0.3)
    app.open(vgd.dumps(maze, "json"))
    app.press("show-save", "copy-link")
    assert vgd.loads(app.download("link-as-file")) == maze
    # So that it comes back from the database, and not from the journal.
    app.page.wait_for_function("() => Object.keys(localStorage).join() === 'vgd-maze:tab'")
    app.reload()
    assert app.maze() == maze


def test_work_survives_a_reload_a_crash_and_an_example(field, warm_tab, site):
    field.drag((5, 0), (5, 3))
    field.reload()
    expect(field.length).to_have_text(WALLED)
    field.type_cell("goal", "11,1")
    # A crashed page gets no last event in which to save, and to another tab this one is as good.
    again = warm_tab().visit(site)
    expect(again.length).to_have_text("4 + 6√2")
    for key in ("wave", "rounding", "ties", "classic", "near-tie"):
        again.example(key)
    again.reload()
    reopen(again, "maze.txt")
    expect(again.length).to_have_text("4 + 6√2")


def test_two_tabs_keep_their_own_work(field, warm_tab, site):
    field.drag((5, 0), (5, 3))
    field.press("show-open", "open-close")
    second = warm_tab().visit(site)
    expect(second.length).to_have_text(WALLED)
    second.press("show-edit", "clear")
    for tab, length in [(second, "9"), (field, WALLED)]:
        tab.page.bring_to_front()
        tab.reload()
        expect(tab.length).to_have_text(length)
    field.press("show-open")
    expect(field.page.locator("#drafts li")).to_have_count(2)
    for _ in range(2):
        field.page.locator("#drafts li").first.locator("button").last.click()
    expect(field.page.locator("#drafts li")).to_have_count(1)


def test_version_1_storage_opens(warm_tab, site):
    app, stored = warm_tab(), json.loads(STORAGE_V1.read_text(encoding="utf-8"))
    app.page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
    app.visit(site)
    expect(app.length).to_have_text("5 + √2")
    expect(app.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(app.page.locator("html")).to_have_attribute("lang", "ru")


@pytest.mark.parametrize(
    "sabotage",
    [
        """spoil(Storage.prototype, "setItem",
            {value() { throw new DOMException("", "QuotaExceededError") }});
        spoil(IDBObjectStore.prototype, "put", {value() { this.transaction.abort() }})""",
        """for (const name of ["localStorage", "sessionStorage"])
            spoil(window, name, {get() { throw new DOMException("", "SecurityError") }});
        spoil(IDBFactory.prototype, "open", {value() { throw new DOMException("") }})""",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_there_is_a_notice_and_the_page_goes_on(warm_tab, site, sabotage):
    app = warm_tab()
    app.page.evaluate(f"() => {{ {sabotage} }}")
    app.visit(site).open("S.E\n...")
    app.drag((1, 0))
    expect(app.message).to_contain_text("full or blocked")
    expect(app.length).to_have_text("2√2")


def test_a_draft_opened_in_another_tab_or_a_duplicate_is_edited_as_a_copy(field, warm_tab, site):
    field.drag((5, 0), (5, 3))
    field.press("show-open", "open-close")
    inherited = field.page.evaluate("() => JSON.stringify(sessionStorage)")
    duplicate = warm_tab()
    duplicate.page.evaluate(f"() => {{ Object.assign(sessionStorage, {inherited}) }}")
    duplicate.visit(site).press("show-edit", "clear")
    # The first tab sets its own version aside once it hears of the edit.
    expect(field.page.locator("#maze-name")).to_contain_text("maze (2).txt")
    duplicate.press("show-open")
    duplicate.page.locator("#drafts li").last.locator("button").first.click()
    expect(duplicate.length).to_have_text(WALLED)
    duplicate.press("show-edit", "invert", "show-open")
    field.page.bring_to_front()
    field.reload()
    expect(field.length).to_have_text(WALLED)


def test_a_typed_maze_is_kept_and_a_double_click_deletes_nothing(app):
    app.press("show-open")
    app.page.fill("#typed-maze", "S....E")
    app.press("open-typed", *["random"] * 5, "show-open")
    app.page.locator("#drafts li").last.locator("button").last.dblclick()
    app.press("open-close")
    reopen(app, "Pasted text")
    expect(app.length).to_have_text("5")


def test_a_stroke_ends_with_its_maze(field):
    field.drag((2, 4), (3, 4), release=False)
    field.open("S.....E\n.......", "other.txt")
    field.page.mouse.move(*field.point((4, 1)))
    field.page.mouse.up()
    assert vgd.WALL not in field.maze().grid.cells
    reopen(field, "maze.txt")
    assert str(field.maze().grid).splitlines()[4] == "..##........"


def test_looking_makes_no_drafts_and_coming_back_makes_no_copy(field, site):
    rows = field.page.locator("#drafts li")
    field.drag((5, 0), (5, 3))
    for key in ("rounding", "ties", "first"):
        field.example(key)
    field.choose("diagonals", "never")
    reopen(field, "maze.txt")
    field.page.keyboard.press("Control+z")
    expect(field.length).to_have_text(WALLED)
    field.visit(site + "?another-visit")
    field.page.evaluate("() => sessionStorage.clear()")
    field.reload()
    field.type_cell("goal", "11,1")
    expect(field.length).to_have_text("4 + 6√2")
    field.press("show-open")
    expect(rows).to_have_count(1)
    expect(rows.locator(".thumbnail svg")).to_be_visible()
    expect(field.page.locator("#recent li")).to_have_count(2)


def test_a_draft_is_renamed_for_good(field):
    page = field.page
    page.evaluate("() => spoil(navigator.storage, 'persist', {value: () => window.asked = true})")
    field.drag((5, 0), (5, 3))
    field.press("show-open")
    for name, key in [("Lesson <1>", "Enter"), ("a slip", "Escape")]:
        page.click("#drafts [id^=rename]")
        page.keyboard.type(name)
        page.keyboard.press(key)
    expect(page.locator("#drafts li")).to_contain_text(["Lesson <1>"])
    field.press("open-close", "undo")
    field.reload()
    expect(page.locator("#maze-name")).to_contain_text("Lesson <1>")
    expect(field.length).to_have_text("9")
    assert page.evaluate("() => window.asked")


def test_not_saved_goes_when_space_is_freed(field):
    page = field.page
    field.drag((5, 0), (5, 3))
    field.press("show-open", "open-close")
    page.evaluate("""() => {
        const full = {value() { throw new DOMException("", "QuotaExceededError") }};
        spoil(Storage.prototype, "setItem", full);
        spoil(IDBObjectStore.prototype, "put", full);
    }""")
    field.open("S.E\n...", "second.txt")
    field.drag((1, 0))
    expect(field.message).to_contain_text("full or blocked")
    field.press("show-open")
    expect(page.locator("#drafts li").first).to_contain_text("Not saved")
    page.evaluate("() => mend()")
    for _ in range(2):
        page.locator("#drafts [id^=delete]").last.click()
    expect(page.locator("#unsaved")).to_be_hidden()
    expect(field.message).to_be_empty()
    field.reload()
    expect(field.length).to_have_text("2√2")
