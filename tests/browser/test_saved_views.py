"""A saved view, an embed and a worksheet show what the screen does."""

import re
from html import unescape
from xml.etree import ElementTree

from playwright.sync_api import expect

import vgdcore as vgd
from app.language import Language


def saved_words(app):
    app.press("show-save")
    svg = ElementTree.fromstring(app.download("save-view-svg"))
    app.press("save-close")
    return " ".join(text.text for text in svg.iterfind(".//{*}text"))


def test_a_saved_view_and_an_embed_say_what_the_panel_does(app):
    page = app.page
    app.example("wave")
    verdict = page.text_content("#pitfalls-verdict").replace("\xa0", " ")
    assert "longer by" in verdict and verdict in saved_words(app)
    app.panel("check")
    page.fill("#check-text", "[(0, 0), (99, 99)]")
    expect(page.locator("#check-verdict")).to_contain_text("Illegal")
    assert "Illegal at step" in saved_words(app)
    app.panel("ties")
    count = re.search(r"\d+ shortest paths?", page.text_content("#ties-count"))[0]
    assert count in saved_words(app)
    app.press("show-save", "copy-frame")
    app.visit(unescape(page.input_value("#link").split('"')[1]))
    expect(page.locator("#remarks")).to_contain_text(count)


def test_the_heat_scale_obeys_decimal_and_a_saved_view_is_only_a_picture(field):
    field.panel("heat")
    field.page.locator("#notation-decimal").check()
    expect(field.page.locator("#heat-farthest")).to_have_text("11.66")
    assert "Distance 11.66" in saved_words(field)
    field.press("show-save")
    view = field.download("save-view-png")
    field.press("save-close")
    field.open(view, "view.png")
    expect(field.message).to_contain_text("only a picture of a maze")
    expect(field.length).to_have_text("9")


def test_a_worksheet_prints_on_two_pages_of_any_paper(new_tab):
    page, russian = new_tab().page, Language()
    russian.switch("ru")
    grid = vgd.Grid(["." * 19 + "~"] * 30, "no-cut").with_costs(bytes([1, 2, 9] * 200))
    page.set_content(vgd.to_worksheet(vgd.Maze(grid, (0, 0), (9, 29)), write=russian.write))
    margin = dict.fromkeys(("top", "bottom", "left", "right"), "25mm")
    for paper in ({"format": "Letter"}, {"format": "A4", "landscape": True}, {"format": "A5"}):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(margin=margin, **paper))) == 2, paper
