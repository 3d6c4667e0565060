"""At any size the canvas holds still while it is drawn on, and no label is cut off."""

import pytest
from playwright.sync_api import expect

DEVICES = {
    "laptop": {"viewport": {"width": 1366, "height": 625}},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True},
    "on its side": {"viewport": {"width": 844, "height": 340}, "has_touch": True},
}
# Every place and size that the canvas has had at a frame, from now on.
FOLLOW_CANVAS = """() => {
    const boxes = (window.boxes = new Set());
    (function look() {
        boxes.add(JSON.stringify(canvas.getBoundingClientRect()));
        if (window.boxes === boxes) requestAnimationFrame(look);
    })();
}"""
BOXES = "() => { const all = [...boxes]; window.boxes = null; return all }"
# The words on show that don't fit their element, with each choice that a list offers.
CUT_OFF = """() => {
    const ruler = new OffscreenCanvas(1, 1).getContext("2d");
    const shown = (query) => [...document.querySelectorAll(query)].filter((e) => e.offsetWidth > 1);
    const overflows = (e) =>
        e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 3;
    const labels = shown(`.field > span, button, summary > span, #pane-titles p,
        #pane-title, #legend, #pointed, #maze-name, #terrains, #queue-room, #result`);
    const choices = shown("select").flatMap((list) => {
        const style = getComputedStyle(list);
        const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = style;
        const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
        ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
        // One in Compare widens to suit its choice.
        const options = list.closest(".contender > .field") ? list.selectedOptions : list.options;
        return [...options].filter(({ text }) => ruler.measureText(text).width > room + 1);
    });
    return [...labels.filter(overflows), ...choices].map((e) => e.textContent);
}"""


def stroke(app, is_touch, *cells):
    """A drag that waits for the answer at each cell."""
    if not is_touch:
        app.drag(cells[0], release=False)
        for cell in cells[1:]:
            app.page.mouse.move(*app.point(cell))
            app.settle()
        app.page.mouse.up()
    else:
        devtools = app.page.context.new_cdp_session(app.page)
        for cell in cells:
            kind, (x, y) = "touchStart" if cell is cells[0] else "touchMove", app.point(cell)
            points = [{"x": x, "y": y}]
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            app.settle()
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    app.settle()


@pytest.mark.parametrize("device", DEVICES)
def test_the_canvas_holds_still_and_russian_fits(warm_tab, site, device):
    app = warm_tab(**DEVICES[device], locale="ru-RU", reduced_motion="reduce").visit(site)
    page, is_touch = app.page, "has_touch" in DEVICES[device]
    app.example("first")
    page.evaluate(FOLLOW_CANVAS)
    app.press("tool-terrain")
    stroke(app, is_touch, (3, 0), (3, 12))
    expect(page.locator("#details")).to_contain_text("без учёта стоимости")
    expect(page.locator("#caption")).to_be_hidden()
    expect(page.locator("#custom-cost")).to_be_in_viewport(ratio=1)
    cut_off = page.evaluate(CUT_OFF)
    app.press("tool-draw")
    stroke(app, is_touch, (14, 0), (14, 12))
    expect(page.locator("#headline")).to_have_text("Пути нет")
    assert len(page.evaluate(BOXES)) == 1
    assert page.locator("#canvas").bounding_box()["height"] > 220
    cut_off += page.evaluate(CUT_OFF)

    app.press("undo")
    app.choose("algorithm", "weighted")
    page.evaluate(FOLLOW_CANVAS)
    page.locator("#scrubber").fill("20")
    page.mouse.move(*app.point((2, 9)))
    expect(page.locator("#pointed")).to_contain_text("f =")
    cut_off += page.evaluate(CUT_OFF)
    page.locator("#scrubber").press("End")
    app.settle()
    assert len(page.evaluate(BOXES)) == 1
    app.example("weight")
    assert cut_off + page.evaluate(CUT_OFF) == []


def test_a_small_laptop_shows_a_searchs_values_and_its_queue(warm_tab, site):
    app = warm_tab(**DEVICES["laptop"], locale="ru-RU", reduced_motion="reduce").visit(site)
    app.choose("algorithm", "weighted")
    expect(app.page.locator("#algorithm-tuning")).to_contain_text("Оценка")
    app.page.fill("#scrubber", "20")
    expect(app.page.locator("#queue-rows tr").nth(4)).to_be_in_viewport(ratio=1)
    app.press("show-save")
    assert app.download("save-view-svg").decode().count("√2<") > 20


def test_a_phones_page_does_not_scroll_back_when_a_message_goes(warm_tab, site):
    app = warm_tab(**DEVICES["phone"]).visit(site)
    app.type_cell("start", "10,0")
    app.page.evaluate("() => scrollTo(0, 2000)")
    app.page.evaluate(FOLLOW_CANVAS)
    stroke(app, True, (7, 11), (7, 12))
    expect(app.message).to_be_empty()
    assert len(app.page.evaluate(BOXES)) == 1
