"""The browser decodes a picture and Pillow does so elsewhere, and both give the same maze."""

import pytest

import vgdcore as vgd
from tests.formats.drawn_mazes import Sheet, plan


def lines_between_pixels():
    walls = ([10 + 100 * value / 3 for end in wall for value in end] for wall in plan(n=6).walls)
    lines = "".join('<line x1="{}" y1="{}" x2="{}" y2="{}"/>'.format(*wall) for wall in walls)
    style = 'stroke="black" stroke-width="5" stroke-linecap="square"'
    return f'<svg width="220" height="220"><g {style}>{lines}</g></svg>'.encode()


PICTURES = {
    "thirds.svg": lines_between_pixels,
    "half-clear.png": lambda: Sheet(
        plan("circular", 8), line=1, ink="#357", paper=(0, 0, 0, 0), smooth=3
    ).file(),
    "scan.jpg": lambda: Sheet(plan(n=6), smooth=2, tilt=4).dots().file("JPEG", grain=5),
    "download.webp": lambda: Sheet(plan("hexagonal", 9), smooth=2).file("WEBP"),
}


@pytest.mark.parametrize("name", PICTURES)
def test_the_page_reads_a_picture_as_the_library_does(app, name):
    data = PICTURES[name]()
    app.open(data, name)
    shown, read = app.maze(), vgd.loads(data)
    assert read.goal is not None
    assert (shown.grid, shown.start, shown.goal) == (read.grid, read.start, read.goal)


def test_the_keys_of_a_figure_stand_apart_in_a_wide_font(new_tab):
    maze, page = vgd.loads("S" + "." * 20 + "\n" + "." * 20 + "E"), new_tab().page
    routes = [vgd.find_path(maze.grid, maze.start, maze.goal, name) for name in ("greedy", "astar")]
    page.set_content(vgd.show(maze, *routes)._repr_svg_().replace("Helvetica", "monospace"))
    words = page.locator("text", has_text="Greedy").bounding_box()
    swatch = page.locator("path[stroke='#6d28d9']").bounding_box()
    assert words["x"] + words["width"] + 8 < swatch["x"]
