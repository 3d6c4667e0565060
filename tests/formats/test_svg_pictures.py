"""An SVG is drawn and then read as any picture, and never makes us read anything else."""

import numpy as np
import pytest

import vgdcore as vgd
from tests.formats.test_pictures import GRID, encoded
from tests.systems import skip_unless_svg_is_drawn
from vgdcore.formats.codecs.standalone_svg import standalone_svg

BLOCKS = "".join(
    f'<rect x="{x}" y="{y}" width="1" height="1"/>' for y, x in np.argwhere(np.array(GRID.rows()))
)


def svg(body, size='width="180" height="140" viewBox="0 0 9 7"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'.encode()


def test_blocks_on_a_transparent_ground_are_a_maze():
    skip_unless_svg_is_drawn()
    maze = vgd.loads(svg(BLOCKS))
    assert (maze.grid, maze.start, maze.goal) == (GRID, (1, 0), (7, 6))


def test_a_picture_that_it_links_to_is_not_read(tmp_path):
    skip_unless_svg_is_drawn()
    black = tmp_path / "black.png"
    black.write_bytes(encoded(np.zeros((7, 9), np.uint8)))
    linked = f'<image href="{black}" width="9" height="4"/><style>@import "{black}";</style>'
    assert vgd.loads(svg(BLOCKS + linked)).grid == GRID
    assert b"black.png" not in standalone_svg(svg(linked), vgd.MAX_CELLS)[0]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (svg(BLOCKS, size=""), "no size"),
        (svg(BLOCKS)[:-9], "cut short"),
        (svg('<g id="a"><use href="#a"/></g>'), "too large"),
        (svg(""), "blank"),
    ],
    ids=["no size", "cut short", "endless", "blank"],
)
def test_one_that_cannot_be_drawn_is_refused_for_its_cause(data, words):
    skip_unless_svg_is_drawn()
    with pytest.raises(vgd.VgdError, match=words):
        vgd.loads(data)


@pytest.mark.parametrize(
    ("body", "is_bold"),
    [
        ('<path d="M1 1H8" stroke="red" stroke-width="0.1"/>', True),
        ('<path d="M1 1H8" style="stroke:red;stroke-width:0.04"/>', False),
        ('<path d="M1 1H8" stroke="red" transform="scale(0.01)"/>', False),
        ('<rect width="8" height="0.04"/>', False),
        ('<path d="M1 1H8v0.04H1z"/>', False),
    ],
)
def test_edges_are_smoothed_only_where_a_line_might_vanish_otherwise(body, is_bold):
    assert (b"crispEdges" in standalone_svg(svg(body), vgd.MAX_CELLS)[0]) == is_bold
