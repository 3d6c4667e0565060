"""What the pixels and the ends that a user gives say about a picture."""

from math import dist

import numpy as np
import pytest
from PIL import Image

import vgdcore as vgd
from tests.formats.drawn_mazes import Sheet, plan
from tests.formats.test_pictures import GRID, encoded, scaled
from vgdcore.cli.main import main


def test_among_tiles_a_figure_under_an_end_is_floor():
    pixels = np.full((7 * 27 + 20, 9 * 22 + 20), 30, np.uint8)
    for y, x in np.ndindex(7, 9):
        tile = pixels[10 + 27 * y : 26 + 27 * y, 10 + 22 * x : 26 + 22 * x]
        tile[:] = 255 if GRID.rows()[y][x] else 30
        if (x, y) in ((1, 1), (7, 5)):
            tile[:] = 255
            tile[4:12, 4:12] = 30
    pointed = {"start_at": (38, 43), "goal_at": (170, 151), "floor_at": (62, 45)}
    maze = vgd.loads(encoded(pixels), wall_at=(18, 18), **pointed)
    path = maze.frame.path(vgd.shortest_path(maze.grid, maze.start, maze.goal).path)
    assert not maze.grid.is_free(maze.frame.cell((18, 31)))
    assert min(dist(point, (128, 45)) for point in path) < 20


def light_ring():
    """Light walls with no gap, which could as well be a margin round dark ones."""
    closed = np.array(GRID.rows(), np.uint8)
    closed[0] = closed[-1] = 1
    return encoded((255 * closed).repeat(10, 0).repeat(10, 1))


@pytest.mark.parametrize(
    "flags",
    [
        "--from 1,1 --to 7,5",
        "--native --from 15,15 --to 75,55",
        "--start-at 15,15 --goal-at 75,55",
    ],
)
def test_the_ends_that_are_given_show_the_floor(flags, tmp_path, capsys):
    file = tmp_path / "ring.png"
    file.write_bytes(light_ring())
    assert main(["solve", str(file)]) == 2
    assert "light parts are the walls" not in capsys.readouterr().err
    assert main(["solve", str(file), *flags.split()]) == 0
    assert "light parts are the walls" in capsys.readouterr().err


@pytest.mark.parametrize("options", [{"floor_at": (4, 4)}, {"wall_at": (12, 12)}])
def test_one_pixel_swaps_the_walls_and_the_floor(options):
    assert vgd.loads(encoded(scaled(8, 8)), **options).grid == vgd.Grid(scaled(1, 1) > 0)


def test_an_end_on_a_spot_of_the_walls_hue_shows_that_it_is_floor():
    sheet = Sheet(plan(gaps=0), line=5, ink="#149", smooth=2).dots(("#22f", "#22f"), 0.4)
    start, goal = (tuple(map(round, end)) for end in sheet.ends)
    assert sheet.judge(vgd.loads(sheet.file(), start_at=start, goal_at=goal)) == "right"


def test_a_pixel_outside_the_picture_is_refused():
    with pytest.raises(vgd.OptionError, match="outside this 9×7"):
        vgd.loads(encoded(scaled(1, 1)), wall_at=(9, 0))


@pytest.mark.parametrize(("ink", "dot"), [("#00c", "blue"), ("#228", "#44f"), ("#080", "#0c0")])
def test_a_thin_wall_beside_an_end_of_its_hue_stays_whole(ink, dot):
    sheet = Sheet(plan(n=7, seed=1, gaps=0), 18, 1, ink=ink).dots((dot, "red"), 0.46)
    start, goal = (tuple(map(round, end)) for end in sheet.ends)
    assert sheet.judge(vgd.loads(sheet.file("JPEG"), start_at=start, goal_at=goal)) == "right"


def test_a_third_colour_is_the_floor_once_the_commonest_is_called_wall():
    lawn = np.pad(scaled(20, 20), 30) == 0
    pixels = np.where(lawn[..., None], (150, 180, 100), (220, 205, 160)).astype(np.uint8)
    pixels[lawn & ~(np.roll(lawn, 2, 0) & np.roll(lawn, 2, 1))] = 40
    grid = vgd.loads(encoded(pixels), floor_at=(60, 60), wall_at=(120, 80), cell_size=1).grid
    assert grid == vgd.Grid(lawn)


def test_ends_given_as_cells_never_change_what_a_cell_is(data):
    image = Image.open(data / "misread/grey-closed.png").convert("RGB")
    image.paste("white", (146, 18, 150, 36))
    image.paste("green", (22, 22, 32, 32))
    image.paste("red", (242, 198, 252, 208))
    content = encoded(np.array(image))
    maze, again = vgd.loads(content), vgd.loads(content, start=(1, 3), goal=(21, 15))
    assert (maze.grid.width, maze.grid.height) == (23, 19)
    assert (again.grid, again.frame) == (maze.grid, maze.frame)
