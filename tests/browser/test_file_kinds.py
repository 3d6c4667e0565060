"""SVG, workbooks and source code open, and what doesn't open gets its cause."""

import io

from PIL import Image
from playwright.sync_api import expect

import vgdcore as vgd

# Only its style sheet draws the walls, and the page's own policy allows none inline.
STYLED_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200">'
    "<style>path { fill: none; stroke: black; stroke-width: 4; stroke-linecap: square }</style>"
    '<path d="M60 20H180V180M140 180H20V20M20 60H140M60 100H180M20 140H140"/></svg>'
)
# As on iOS, a canvas past a size stays blank.
_SMALL_CANVASES = """() => {
    const { drawImage } = OffscreenCanvasRenderingContext2D.prototype;
    spoil(OffscreenCanvasRenderingContext2D.prototype, "drawImage", {value(...given) {
        if (Math.max(this.canvas.width, this.canvas.height) <= 2048) drawImage.apply(this, given);
    }});
}"""
_BLANK_CANVASES = """() => spoil(OffscreenCanvasRenderingContext2D.prototype, "getImageData",
    {value: (x, y, width, height) => new ImageData(width, height)})"""


def png_of(image):
    image.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def test_drawings_workbooks_and_code_open_as_in_the_library(app, data, site):
    asked = []
    app.page.on("request", listener := lambda request: asked.append(request.url))
    for name in ("lines.svg", "sheet.xlsx", "solver.py", "lesson.ipynb", "Walk.java"):
        app.open(file := data / "misread" / name)
        if name in ("solver.py", "lesson.ipynb"):
            expect(app.page.locator("#code-name")).to_have_text(name)
            app.panel("code")
        shown, read = app.maze(), vgd.load(file)
        assert (shown.grid, shown.frame) == (read.grid, read.frame), name
        assert read.start in (None, shown.start) and read.goal in (None, shown.goal), name

    app.open(STYLED_SVG, "styled.svg")
    assert app.maze() == vgd.loads(STYLED_SVG)

    outside = f'<image href="{site}icon-192.png" width="99" height="99"/><script>alert(1)</script>'
    outside += f"<style>@import url({site}other.css);</style></svg>"
    app.open((data / "misread/lines.svg").read_text().replace("</svg>", outside), "linked.svg")
    assert app.maze().grid == vgd.load(data / "misread/lines.svg").grid
    app.page.remove_listener("request", listener)
    assert [url for url in asked if url.endswith(("192.png", "other.css"))] == []


def test_each_refusal_names_its_cause(field, tmp_path):
    field.press("show-save")
    views = {kind: field.download(f"save-view-{kind}") for kind in ("png", "svg")}
    views["gif"] = field.download("save-animation")
    for name, content, cause in [
        *((f"view.{kind}", view, "only a picture of a maze") for kind, view in views.items()),
        ("cut.pgm", b"P5 40 40 255 \xfe\xfe", "PGM is cut short"),
        ("page.html", "<!doctype html><html><p>S.E</p></html>", "web page"),
        ("blank.png", png_of(Image.new("L", (90, 90), 255)), "blank"),
        ("huge.pgm", b"P5 9000 9000 255 ", "36,000,000 cells or pixels that the page holds"),
    ]:
        field.open(content, name)
        expect(field.message).to_contain_text(cause, timeout=1000)
        expect(field.page.locator("#message-action")).to_be_hidden()

    field.drop("#canvas", tmp_path)
    expect(field.message).to_have_text(f"“{tmp_path.name}” is a folder. Choose a file in it.")
    expect(field.length).to_have_text("9")

    field.open("version 1\n0\tarena.map\t12\t6\t1\t1\t10\t1\t9\n", "queries.txt")
    expect(field.page.locator("#scenario-note")).to_contain_text("arena.map")


def test_a_picture_too_large_for_a_canvas_is_not_read_as_blank(app):
    image = Image.new("L", (2100, 40), 255)
    image.paste(0, (2060, 0, 2080, 20))
    app.page.evaluate(_SMALL_CANVASES)
    app.open(png_of(image), "wide.png")
    assert app.maze().grid == vgd.loads(png_of(image)).grid
    app.page.evaluate(_BLANK_CANVASES)
    app.open(png_of(image), "withheld.png")
    expect(app.message).to_contain_text("won’t hand over this picture’s pixels")
