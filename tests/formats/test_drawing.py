import io
import math
import random
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

import vgdcore as vgd
from tests import oracle
from vgdcore.cells.masks import values_in
from vgdcore.drawing.cell_layers import quartered
from vgdcore.drawing.inline_svg import inline_svg
from vgdcore.drawing.outlines import path_outline, wall_outline
from vgdcore.drawing.scene import FloorPlan, Scene
from vgdcore.drawing.tints import tint
from vgdcore.drawing.wall_shapes import Bar, wall_pieces
from vgdcore.exports.pictures import poster_of
from vgdcore.frame import Frame


def colour_at(maze):
    """The exported PNG's colour at a place that is measured in cells."""
    image, poster = Image.open(io.BytesIO(vgd.to_png(maze))), poster_of(Scene(FloorPlan.of(maze)))
    place, ratio = poster.placement(0), poster.pane.ratio
    return lambda x, y: bytes(image.getpixel([at * ratio for at in place.spot(x, y)])).hex()


def test_walls_that_meet_at_a_corner_part_only_where_a_path_can_pass():
    cells, rounded, joining = vgd.Grid(["#.", ".#"]).cells, " 0 0 1 ", " 0 0 0 "
    parted, sealed = (wall_outline(cells, 2, rule) for rule in ("always", "no-squeeze"))
    assert (parted.count(rounded), parted.count(joining)) == (2, 0)
    assert (sealed.count(rounded), sealed.count(joining)) == (0, 2)


def test_the_png_and_the_svg_join_sealed_walls_as_the_page_does():
    maze = vgd.Maze(vgd.Grid("#.\n.#", "no-cut"))
    colour = colour_at(maze)
    assert [colour(1.02, 0.98), colour(0.98, 1.02), colour(1.2, 0.8)] == [*["334155"] * 2, "f1f5f9"]
    outline = wall_outline(maze.grid.cells, 2, "no-cut")
    assert outline in vgd.to_svg(maze)
    assert outline in inline_svg(maze, [], 100)


@pytest.mark.parametrize("style", [*oracle.RULES, "thin"])
def test_two_tiles_hold_as_much_wall_as_the_whole(style):
    def amount(*areas):
        pieces = [piece for area in areas for piece in wall_pieces(cells, width, style, area)]
        bars = [piece for piece in pieces if isinstance(piece, Bar)]
        area = sum((bar.right - bar.left) * (bar.bottom - bar.top) for bar in bars)
        return (
            area,
            sum(bool(radius) for bar in bars for radius in bar.radii),
            len(pieces) - len(bars),
        )

    rng = random.Random(1)
    for _ in range(100):
        grid = vgd.Grid(oracle.random_rows(rng))
        cells, width, height, cut = grid.cells, grid.width, grid.height, grid.width // 2
        if cut:
            assert amount((0, 0, cut, height), (cut, 0, width, height)) == amount(None)


def test_walls_between_cells_are_thin():
    grid = vgd.Grid(["#####", "#.#.#", "#####"], "never")
    colour = colour_at(vgd.Maze(grid, frame=Frame.thin_walls()))
    assert {colour(2.5, y / 10) for y in range(5, 26)} == {"334155"}
    assert {colour(2.2, 1.5), colour(2.8, 1.5), colour(1.4, 0.1), colour(0.1, 1.4)} == {"f1f5f9"}


def test_a_dearer_cell_is_darker():
    maze = vgd.Maze(vgd.Grid.from_costs([[1, 2, 5, 10, 0]]))
    colour = colour_at(maze)
    colours = [colour(x + 0.5, 0.6) for x in range(5)]
    assert colours == sorted(set(colours), reverse=True)
    opacities = re.findall('fill-opacity="(.*?)" transform', vgd.to_svg(maze))
    assert list(map(float, opacities)) == [tint(cost, 1, 10).opacity for cost in (2, 5, 10)]
    depths = [tint(cost, 1, 255).opacity for cost in (1, 1.1, 1.5, 2, 100, 255)]
    assert depths == sorted(set(depths)) and (depths[0], depths[-1]) == (0, tint(10, 1, 10).opacity)


def test_any_cost_is_tinted_and_written():
    svg = vgd.to_svg(vgd.Maze(vgd.Grid.from_costs([[1, 0.25, 25.5, 70_000, math.pi]])))
    assert len(set(re.findall('fill-opacity="(.*?)" transform', svg))) == 4
    assert all(f">{text}<" in svg for text in ("0.25", "25.5", "70000", "≈3.14", "Cost ×0.25"))


def test_the_ground_goes_on_behind_a_wall():
    rows = quartered(b"a#b##c", vgd.Grid(".#.\n##.").cells, 3)
    assert rows == b"aaabbb" + b"aaabbb" + b"aaaccc" + b"###ccc"


def test_a_rare_value_is_found_among_many():
    assert values_in(bytes(50_001) + b"\7" + b"\2" * 50_000) == [0, 2, 7]


def test_a_path_is_drawn_by_its_corners():
    assert path_outline([(0, 0), (1, 0), (2, 0), (3, 1), (4, 2)]) == "M0 0L2 0L4 2"


def test_the_thumbnail_of_a_large_maze_is_small_and_shows_its_corridors():
    markup = inline_svg(vgd.generate("perfect", width=401, height=401, seed=1), [], 280)
    walls = ElementTree.fromstring(markup).find("path[@fill='var(--wall)']").get("d")
    assert len(markup) < 60_000
    assert 0.4 < sum(map(int, re.findall(r"h(\d+)v", walls))) / 81**2 < 0.6
