import io
import json

from PIL import Image
from playwright.sync_api import expect

import vgdcore as vgd

DOUBTFUL = "S?.#\n.?#E\n....\n"
PASTE = """([text, bytes]) => {
    const clipboardData = new DataTransfer();
    if (text) clipboardData.setData("text/plain", text);
    if (bytes) clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
    document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def picture(kind):
    image = Image.new("L", (4, 2), 255)
    image.putpixel((1, 0), 0)
    saved = io.BytesIO()
    image.resize((64, 32), Image.Resampling.NEAREST).save(saved, kind)
    return saved.getvalue()


def test_real_files_open_as_they_do_in_the_library(app, data):
    for names in [
        ["mikepound_normal.png"],
        ["pyastar2d_maze_small.png"],
        ["tuxemon-town.json"],
        ["tb3_sandbox.yaml", "tb3_sandbox.pgm"],
    ]:
        app.open([data / "formats" / name for name in names])
        assert app.maze().grid == vgd.load(data / "formats" / names[0]).grid
    expect(app.page.locator("#details")).to_contain_text(" m\n")
    app.press("reread")
    app.page.select_option("#option-unknown", "free")
    app.press("preview-accept")
    assert app.maze().grid == vgd.load(data / "formats/tb3_sandbox.yaml", unknown="free").grid


def test_pictures_and_text_are_picked_pasted_or_typed(app):
    for kind in ("JPEG", "GIF", "BMP"):
        app.open(picture(kind), f"maze.{kind}")
        assert app.maze().grid == vgd.loads(picture(kind)).grid
    app.page.evaluate(PASTE, ["    S#E\r\n    ...\r\n", None])
    expect(app.length).to_have_text("2√2")
    app.page.evaluate(PASTE, ["", list(picture("PNG"))])
    app.settle()
    assert app.maze().grid == vgd.loads(picture("PNG")).grid
    app.press("show-open")
    app.page.fill("#typed-maze", "S...E")
    app.press("open-typed")
    expect(app.length).to_have_text("4")


def test_one_click_inverts_a_matrix(app):
    app.open("1,1,0\n0,1,1\n", "matrix.csv")
    assert app.maze().grid == vgd.Grid(["##.", ".##"])
    app.press("message-action")
    assert app.maze().grid == vgd.Grid(["..#", "#.."])


def test_an_ambiguous_file_is_previewed_with_a_legend(field):
    page = field.page
    field.open(DOUBTFUL)
    expect(page.locator("#preview-question")).to_contain_text("“?”")
    expect(field.length).to_have_text("9")
    page.check("#preview-options [value='?']")
    expect(page.locator("#preview-accept")).to_be_enabled()
    page.check("#option-transpose")
    expect(page.locator("#preview-notes")).to_contain_text("3×4")
    field.press("preview-accept")
    assert field.maze() == vgd.Maze(vgd.Grid(["...", "##.", ".#.", "#.."]), (0, 0), (1, 3))


def test_everything_that_can_be_saved(warm_tab, site):
    app = warm_tab(permissions=["clipboard-read", "clipboard-write"]).visit(site)
    app.open("S..#\n...E\n")
    maze, page = app.maze(), app.page
    app.press("show-save")
    assert vgd.loads(app.download("save-text")) == vgd.loads(app.download("save-png")) == maze
    assert vgd.loads(app.download("save-csv")).grid == maze.grid
    assert vgd.loads(app.download("save-map")).grid.cells == maze.grid.cells
    expect(page.locator("#save-note")).to_contain_text("can't hold the start")
    assert "2 + √2" in app.download("save-svg").decode()
    assert app.download("save-path-csv").splitlines()[-1] == b"3,3,1,2,1,3.414214"
    assert json.loads(app.download("save-path-json"))["length"] == {"a": 2, "b": 1}
    for button, text in [("copy-length", "2 + √2"), ("copy-latex", r"2 + \sqrt{2}")]:
        app.press(button)
        expect(page.locator("#save-note")).to_have_text(f"Copied: {text}")
        assert page.evaluate("() => navigator.clipboard.readText()") == text


def test_markup_stays_text(app, site):
    markup = "<img src=x onerror=alert(1)>{0}"
    layers = [
        {"type": "tilelayer", "name": markup + n, "width": 2, "height": 1, "data": [0, 1]}
        for n in "ab"
    ]
    app.open("S.E", markup)
    expect(app.page.locator("#maze-name")).to_contain_text(markup)
    app.press("show-open")
    expect(app.page.locator("#kept")).to_contain_text(markup)
    app.open(json.dumps({"width": 2, "height": 1, "layers": layers}), markup)
    expect(app.page.locator("#option-layer")).to_contain_text(markup)
    app.open("type octile\nheight " + markup, markup)
    expect(app.message).to_contain_text(markup)
    app.page.goto(f"{site}#{markup}")
    expect(app.message).to_contain_text("damaged")
    expect(app.page.locator("img[src=x]")).to_have_count(0)


def test_a_file_opened_again_keeps_the_rule_and_the_endpoints(app):
    app.open("....\n....\n", "level.txt")
    app.choose("diagonals", "never")
    app.type_cell("start", "1,1")
    app.open("....\n..#.\n", "level.txt")
    assert app.maze() == vgd.Maze(vgd.Grid(["....", "..#."], "never"), (1, 1), (3, 1))
    for text, rule in [
        ("..\n..", "always"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n..", "no-cut"),
    ]:
        app.page.evaluate(PASTE, [text, None])
        app.settle()
        assert app.maze().grid.diagonals == rule, "another paste is another maze"


def test_a_path_pasted_while_checking_is_not_read_as_a_maze(field):
    field.panel("check")
    field.page.evaluate(PASTE, ["[[0,0],[1,1],[1,0]]", None])
    field.press("check-adopt")
    expect(field.page.locator("#check-verdict")).to_contain_text("Longer by √2")
    expect(field.length).to_have_text("1")


def test_a_doubtful_first_row_is_settled_in_the_preview(app):
    app.open("#start #\n#S..#..#\n#.....E#\n########\n")
    app.page.fill("#option-first_line", "3")
    app.page.press("#option-first_line", "Enter")
    expect(app.page.locator("#preview-notes")).to_contain_text("8×2")
