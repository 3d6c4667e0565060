"""Edits do what they say, and what the page says of them stays true."""

from playwright.sync_api import expect

import vgdcore as vgd
from app.storage.links import link_to
from app.storage.record import Record


def test_terrain_outlasts_the_walls_and_words_follow_the_maze(field):
    page, title = field.page, field.page.locator("#result-title")
    field.drag((5, 0), (5, 2))
    field.type_cell("start", "5,1")
    expect(field.message).to_contain_text("is on a wall")
    field.drag((5, 1))
    expect(field.message).to_be_empty()
    field.press("tool-terrain")
    field.drag((7, 1))
    drawn = field.maze().grid
    field.press("show-edit", "invert")
    field.press("show-edit", "invert")
    assert field.maze().grid == drawn
    field.press("show-edit", "clear", "tool-erase")
    assert not field.shows("wall", (5, 0))
    expect(title).to_have_text("Cheapest path", use_inner_text=True)
    field.drag((7, 1), release=False)
    page.mouse.up()
    expect(title).to_have_text("Shortest path", use_inner_text=True)
    field.press("undo", "show-edit", "clear-terrain")
    expect(title).to_have_text("Shortest path", use_inner_text=True)
    field.press("show-edit")
    page.fill("#resize-width", "2")
    field.press("resize")
    expect(field.length).to_have_text("1")


def test_letters_stay_in_a_list_and_the_focus_is_never_dropped(app):
    page, pencil = app.page, app.page.locator("#tool-draw")
    page.click("#diagonals")
    page.keyboard.press("f")
    page.keyboard.press("Enter")
    expect(page.locator("#diagonals")).to_have_value("never")
    page.dispatch_event("#diagonals option >> nth=0", "keydown", {"key": "f", "code": "KeyF"})
    page.dispatch_event("#diagonals", "keydown", {"key": "л", "code": "KeyK"})
    expect(pencil).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#player")).to_be_hidden()

    page.evaluate("() => document.activeElement.blur()")
    page.keyboard.press("?")
    page.keyboard.press("Escape")
    expect(page.locator("#canvas")).to_be_focused()
    app.open("S#\n#E\n")
    app.choose("diagonals", "no-cut")
    page.press("#use-rule", "Enter")
    expect(page.locator("#canvas")).to_be_focused()
    page.press("#reread", "Enter")
    page.press("#preview-accept", "Enter")
    app.settle()
    expect(page.locator(":focus")).to_be_visible()


def test_a_click_places_a_missing_end_and_never_edits(warm_tab, site):
    grid = vgd.Grid(["......######"] * 6)
    field = warm_tab().visit(link_to(Record(vgd.Maze(grid), "", {}), site))
    field.drag((9, 4))
    expect(field.message).to_contain_text("That is a wall")
    field.drag((2, 2))
    expect(field.page.locator("#details")).to_contain_text("Now click the maze to place the goal")
    field.drag((5, 2))
    expect(field.length).to_have_text("3")
    assert field.maze().grid == grid
