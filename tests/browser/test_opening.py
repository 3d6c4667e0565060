"""Files that come by a real drag, in parts, or twice; and the preview."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

import vgdcore as vgd
from tests.browser.test_files import PASTE, picture

ROS = "image: map.pgm\nresolution: 5e-2\norigin: [0, 0, 0]\nnegate: 0\n"
ROS += "occupied_thresh: 0.65\nfree_thresh: 0.196\n"


def test_a_file_dragged_from_the_desktop_opens(app, tmp_path):
    for moves in (1, 2):
        file = tmp_path / f"{moves}.txt"
        file.write_text("S" + "." * moves + "E")
        app.drop("#canvas", file, moves)
        expect(app.length).to_have_text(str(moves + 1))


def test_a_second_map_of_one_name_asks_for_its_own_picture(app):
    app.open(ROS, "map.yaml")
    app.open(b"P5 3 1 255 \xfe\xfe\xfe", "map.pgm")
    expect(app.length).to_have_text("2")
    app.open(ROS.replace("5e-2", "0.1"), "map.yaml")
    expect(app.message).to_contain_text("also needs the file “map.pgm”")
    app.open(b"P5 4 1 255 \xfe\xfe\xfe\xfe", "map.pgm")
    expect(app.page.locator("#maze-name")).to_contain_text("map.yaml")
    expect(app.length).to_have_text("3")


def test_a_tileset_completes_its_map_and_the_boxes_show_the_walls(app):
    layer = {"type": "tilelayer", "name": "walls", "width": 3, "height": 1, "data": [0, 1, 2]}
    level = {"width": 3, "height": 1, "layers": [layer]}
    app.open(json.dumps(level | {"tilesets": [{"firstgid": 1, "source": "cave.tsx"}]}), "a.tmj")
    expect(app.message).to_contain_text("cave.tsx")
    wet = '<tile id="1"><properties><property name="wet" value="true"/></properties></tile>'
    app.open(f'<tileset tilecount="2">{wet}</tileset>', "cave.tsx")
    expect(app.message).not_to_contain_text("cave.tsx")
    app.press("reread")
    ticked = "boxes => boxes.map(box => box.value).sort()"
    boxes = app.page.locator("[name=walls]:checked")
    assert boxes.evaluate_all(ticked) == ["1", "2"]
    app.choose("option-tile_property", "wet")
    assert boxes.evaluate_all(ticked) == ["2"]
    app.press("option-invert")
    assert boxes.evaluate_all(ticked) == ["0", "1"]


def test_a_changed_file_keeps_its_options_and_is_saved_as_it_came(app):
    app.open("1,1,0\n0,1,1\n", "level.csv")
    app.press("message-action")
    app.open("1,1,0\n1,1,1\n", "level.csv")
    expect(app.message).to_contain_text("options are kept")
    assert app.maze().grid == vgd.Grid(["..#", "..."])
    app.press("show-save")
    assert app.download("save-csv").split() == [b"1,1,0", b"1,1,1"]
    expect(app.page.locator("#save-note")).to_contain_text("A wall is written as 0.")
    app.download("save-svg")
    expect(app.page.locator("#save-note")).to_contain_text("can't be opened as a maze")
    app.open("0,0,1\n0,0,0\n", "other.csv")
    assert app.maze().grid == vgd.Grid(["..#", "..."])


def test_each_pasted_picture_is_a_draft_of_its_own(app):
    app.page.evaluate(PASTE, ["", list(picture("PNG"))])
    app.settle()
    first = app.maze()
    app.type_cell("start", "2,1")
    app.press("reread")
    app.page.fill("#option-cell_size", "8")
    app.press("preview-accept")
    expect(app.page.locator("#dialog-preview")).to_be_hidden()
    assert app.maze().grid.width == 8, "one click takes the edit and opens"
    app.page.evaluate(PASTE, ["", list(picture("PNG"))])
    app.settle()
    assert app.maze() == first
    app.press("show-open")
    expect(app.page.locator("#drafts li")).to_contain_text(["Pasted picture"] * 3)


def test_a_16_bit_picture_reads_as_in_the_library_and_takes_the_answer(app):
    image, saved = Image.new("I;16", (4, 2), 60_000), io.BytesIO()
    image.putpixel((1, 0), 300)
    image.resize((64, 32), Image.Resampling.NEAREST).save(saved, "PNG")
    app.open(saved.getvalue(), "deep.png")
    maze, expected = app.maze(), vgd.loads(saved.getvalue())
    assert (maze.grid, maze.frame) == (expected.grid, expected.frame)
    assert maze.grid.cells.count(vgd.WALL) == 16 * 16
    app.type_cell("start", "0,0")
    app.type_cell("goal", "63,0")
    app.press("show-save")
    solved = Image.open(io.BytesIO(app.download("save-on-picture"))).convert("RGB")
    assert solved.size == (64, 32)
    assert any(len(set(colour)) > 1 for _, colour in solved.getcolors(64 * 32))


def test_text_pasted_while_checking_is_never_opened(field):
    field.panel("check")
    field.page.evaluate(PASTE, ["1,0,1\n0,0,0\n1,1,0", None])
    field.settle()
    expect(field.page.locator("#check-text")).to_have_value("1,0,1\n0,0,0\n1,1,0")
    expect(field.length).to_have_text("9")


@pytest.mark.parametrize(
    "names",
    [
        "tilted-scan.jpg transparent-white-lines.png green-red-dots.png",
        "plus-dash.txt micromouse.maz pyamaze.csv utf-16.txt ends-2-3.csv",
        "occupancy.npy level.ldtk object-walls.tmx ros-scale.yaml+ros-scale.pgm",
    ],
    ids=["pictures", "text", "maps"],
)
def test_ordinary_files_open_as_in_the_library(app, data, names):
    for group in names.split():
        files = [data / "ordinary" / name for name in group.split("+")]
        app.open(files)
        found, expected = app.maze(), vgd.load(files[0])
        assert (found.grid, found.frame) == (expected.grid, expected.frame), group
        assert expected.start in (None, found.start) and expected.goal in (None, found.goal), group


def test_one_click_undoes_what_a_note_reports(app, data):
    file = data / "ordinary/margin.png"
    app.open(file)
    expect(app.message).to_contain_text("outside the outer wall is closed")
    app.press("message-action")
    assert app.maze().grid == vgd.load(file, seal=False).grid != vgd.load(file).grid
    app.press("reread", "preview-reset", "preview-accept")
    assert app.maze().grid == vgd.load(file).grid


def test_costs_a_frame_and_a_body_outlast_a_reload_and_a_link(app, data, site):
    app.open("1,5,9,2\n3,7,1,4\n2,8,6,1\n", "mud.csv")
    expect(app.page.locator("#option-costs")).to_be_checked()
    app.press("preview-accept")
    app.reload()
    assert app.maze().grid.cost_rows()[0] == [1, 5, 9, 2]

    files = [data / "ordinary/ros-scale.yaml", data / "ordinary/ros-scale.pgm"]
    app.open(files)
    app.press("reread", "option-costs", "preview-accept")
    app.drag(app.maze().goal, (37, 7))
    app.choose("body-shape", "square")
    maze, length = app.maze(), app.length.text_content()
    assert maze.grid == vgd.load(files[0], costs=True).grid and maze.frame.unit == "m"
    app.press("show-save", "copy-link")
    for address in (site, app.page.input_value("#link")):
        assert app.visit(address).maze() == maze
        assert app.maze().frame == maze.frame
        expect(app.page.locator("#body-shape")).to_have_value("square")
        expect(app.length).to_have_text(length)
    app.press("show-save")
    assert json.loads(app.download("save-path-json"))["native"]["unit"] == "m"
    assert app.download("save-path-native").startswith(b"step,x,y\n")
    waypoints = app.download("save-waypoints").decode().splitlines()
    assert waypoints[0] == "step,x,y,heading"
    assert waypoints[-1].split(",")[1:3] == maze.frame.text(maze.goal).split(",")


def test_costs_past_the_limit_can_be_ticked_as_walls(app):
    app.open("1,5,999,2\n3,7,1,4\n2,999,6,1\n", "mud.csv")
    app.page.check("[name=walls][value='999']")
    app.settle()
    app.page.check("#option-costs")
    app.press("preview-accept")
    assert app.maze().grid.cost_rows()[0] == [1, 5, 0, 2]


def test_reading_again_loses_no_edit_unsaid(field):
    field.drag((5, 0), (5, 3))
    field.press("reread", "preview-accept")
    expect(field.length).to_have_text("3 + 6√2")
    field.press("reread", "option-transpose", "preview-accept")
    expect(field.message).to_contain_text("among your drafts")
    field.press("message-action")
    expect(field.length).to_have_text("3 + 6√2")
