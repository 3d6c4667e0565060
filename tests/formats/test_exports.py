"""Every file of an answer shows what the screen does, and says what it is."""

import io
import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import vgdcore as vgd
from tests.systems import skip_unless_svg_is_drawn
from vgdcore.drawing.answer_scenes import answer_scene, search_overlay
from vgdcore.drawing.lettering import text_width
from vgdcore.drawing.poster import Paper
from vgdcore.drawing.scene import FloorPlan, Scene
from vgdcore.drawing.theme import SLIDE_THEME
from vgdcore.exports.answer_files import answer_file
from vgdcore.exports.pictures import poster_of, svg_of
from vgdcore.formats.codecs.own_pictures import labelled_png

HALL = vgd.loads(".........\n.S.......\n.........\n....#....\n.........\n.......E.\n.........")
TRAP = vgd.loads("S....#..\n.###.#..\n...#.#.E\n...#....\n........")


def file_of(answer, suffix):
    return vgd.finish(answer_file(answer, suffix))


def pixels_of(data, frame=0):
    image = Image.open(io.BytesIO(data))
    image.seek(frame % getattr(image, "n_frames", 1))
    return np.array(image.convert("RGB")).astype(int)


def where(pixels, name):
    return (pixels == list(bytes.fromhex(SLIDE_THEME[name][1:]))).all(2)


def words_of(svg):
    return " ".join(text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text"))


def on_picture(answer, side=20):
    """The answer as if its maze had been read from a white picture with square cells."""
    grid = answer.maze.grid
    width, height = grid.width * side, grid.height * side
    maze = replace(answer.maze, frame=vgd.Frame("px", widths=(side, side)))
    picture = vgd.Picture(width, height, b"\xff" * 4 * width * height)
    return replace(answer, question=replace(answer.question, maze=maze, picture=picture))


@pytest.mark.parametrize("kind", ["png", "gif", "own picture"])
def test_a_picture_shows_the_body_and_no_wall_for_it(kind):
    def pixels(**body):
        answer = vgd.solve(HALL, **body)
        if kind == "own picture":
            return pixels_of(file_of(on_picture(answer, 100), ".png"))
        return pixels_of(file_of(answer, f".{kind}"))

    point, robot = pixels(), pixels(radius="1")
    widths = [np.ptp(np.argwhere(where(each, "start"))[:, 1]) for each in (point, robot)]
    assert widths[1] > 2 * widths[0]
    assert where(robot, "wall").sum() == where(point, "wall").sum()


def test_a_cell_that_is_closed_to_the_body_is_not_called_a_wall():
    answer = vgd.solve(HALL, radius="1")
    for text in (file_of(answer, ".svg"), file_of(answer, ".html")):
        walls = re.findall('class="walls".* d="(.*?)"', text)
        assert "No room for the body" in text and {outline.count("M") for outline in walls} == {1}
    closed = answer.check([(1, 1), (2, 1), (3, 1), (4, 2)])
    assert closed.summary.endswith("(4, 2) is free, but too near a wall for this body.")
    corner = vgd.solve(HALL, radius="0.7", diagonals="no-cut").check("[(1,1),(2,2),(3,2),(4,1)]")
    assert corner.summary.endswith("the body has no room to go from (3, 2) to (4, 1).")


def test_an_inexact_search_is_named_with_its_excess_even_on_the_users_picture():
    answer = vgd.solve(TRAP, algorithm="dfs")
    words = words_of(file_of(answer, ".svg"))
    for part in ("Depth-first (inexact)", f"exactly {answer.excess}", str(answer.shortest.length)):
        assert part in words
    exact, inexact = (pixels_of(file_of(on_picture(a), ".png")) for a in (vgd.solve(TRAP), answer))
    assert exact.shape == (100, 160, 3) and not where(exact, "other").any()
    assert where(inexact, "other").any() and where(inexact, "text").any()


def test_no_path_is_drawn_with_its_reason():
    words = words_of(file_of(vgd.solve(vgd.loads("S.#.\n..#E"), nearest=True), ".svg"))
    assert all(part in words for part in ("No path", "nearest cell is (1, 1)", "Reachable from"))


def test_a_maze_that_was_read_transposed_is_drawn_the_pictures_way_round():
    upright = on_picture(vgd.solve(vgd.loads("S...E\n.....")))
    turned = vgd.solve(vgd.loads("S.\n..\n..\n..\nE."))
    maze = replace(turned.maze, frame=upright.maze.frame.transposed())
    question = replace(turned.question, maze=maze, picture=upright.question.picture)
    drawn = (pixels_of(file_of(a, ".png")) for a in (upright, replace(turned, question=question)))
    assert np.array_equal(*drawn)


def test_the_pens_for_pixels_and_for_svg_draw_the_same():
    resvg = skip_unless_svg_is_drawn()
    costs = bytes(1 + at % 3 * 2 for at in range(63))
    answer = vgd.solve(replace(HALL, grid=HALL.grid.with_costs(costs)), size=2, algorithm="dfs")
    png, svg = file_of(answer, ".png"), bytes(resvg.svg_to_bytes(file_of(answer, ".svg")))
    left, top, scale, _ = poster_of(answer_scene(answer)).placement(0)
    maze = np.s_[
        int(2 * top) : int(2 * (top + 7 * scale)), int(2 * left) : int(2 * (left + 9 * scale))
    ]
    differing = abs(pixels_of(png)[maze] - pixels_of(svg)[maze]).max(2) > 12
    assert differing.mean() < 0.02


@pytest.mark.parametrize("cell", [40, 70])
def test_a_long_value_shrinks_or_becomes_a_decimal_and_is_never_squashed(cell):
    search = vgd.record(TRAP.grid, TRAP.start, TRAP.goal, heuristic="euclidean", weight="1.5")
    scene = Scene(FloorPlan.of(TRAP), search_overlay(search, len(search) - 1))
    root = ElementTree.fromstring(svg_of(poster_of(scene, Paper(900, 600, cell, 16))))
    groups = root.findall(".//{*}g[@font-weight='500']")
    values = [(text, float(group.get("font-size"))) for group in groups for text in group]
    assert any("≈" in text.text for text, _ in values)
    for text, size in values:
        assert text.get("textLength") is None
        assert size > 7 and text_width(text.text, size) < 0.9 * cell


def test_a_picture_without_its_maze_says_so_when_it_is_opened():
    answer, view = vgd.solve(TRAP), io.BytesIO()
    Image.open(io.BytesIO(file_of(answer, ".png"))).save(view, "PNG")
    svg, gif = file_of(answer, ".svg"), file_of(answer, ".gif")
    for data in (svg, svg.encode(), gif, labelled_png(view.getvalue())):
        with pytest.raises(vgd.FormatError, match="only a picture of a maze"):
            vgd.loads(data)
    assert vgd.loads(file_of(answer, ".png")) == TRAP
