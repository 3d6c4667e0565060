"""Blocks under a ruled grid, or on a dark floor, as search visualisers and plots draw them."""

import numpy as np
import pytest

import vgdcore as vgd
from tests.formats.test_pictures import GRID, encoded

FIELD = vgd.loads("S..#....\n...#.##.\n.#...#..\n.###....\n...#....\n.#...#.E")
START, GOAL = (0, 200, 0), (255, 0, 0)


def drawn(floor, wall, side=20, maze=FIELD):
    cells = np.where(np.array(maze.grid.rows(), bool)[..., None], [wall] * 3, [floor] * 3)
    if maze.start:
        cells[maze.start[::-1]], cells[maze.goal[::-1]] = START, GOAL
    return cells.astype(np.uint8).repeat(side, 0).repeat(side, 1)


def ruled(pixels, shade, offsets=(0,), side=20):
    for offset in offsets:
        pixels[offset::side] = pixels[:, offset::side] = shade
    return pixels


@pytest.mark.parametrize("offsets", [(0,), (19,), (0, 19), (10,)])
@pytest.mark.parametrize(("floor", "wall", "rule"), [(255, 0, 128), (255, 0, 0), (20, 230, 60)])
def test_a_ruled_grid_shuts_no_way(floor, wall, rule, offsets):
    maze = vgd.loads(encoded(ruled(drawn(floor, wall), rule, offsets)))
    assert (maze.grid, maze.start, maze.goal) == (FIELD.grid, FIELD.start, FIELD.goal)
    assert any("taken for a grid" in note for note in maze.notes)


@pytest.mark.parametrize("offsets", [(0,), (19,), (0, 19), (10,)])
def test_rules_in_the_floors_colour_slit_no_wall(offsets):
    maze = vgd.loads(encoded(ruled(drawn(255, 0), 255, offsets)))
    assert any("slits" in note or "grid" in note for note in maze.notes)
    through_walls = [(70, y) for y in range(2, 38)] + [(x, 70) for x in range(22, 78)]
    assert not any(maze.grid.is_free(maze.frame.cell(pixel)) for pixel in through_walls)
    assert vgd.shortest_path(maze.grid, maze.start, maze.goal).found


def test_a_dungeons_narrow_passages_are_no_slits():
    pixels = np.zeros((70, 90), np.uint8)
    pixels[17, 15:75] = pixels[52, 15:75] = pixels[17:52, 15] = pixels[17:52, 75] = 255
    for top in (10, 45):
        pixels[top : top + 15, 8:24] = pixels[top : top + 15, 66:82] = 255
    assert vgd.loads(encoded(pixels), floor_at=(12, 12)).grid == vgd.Grid(pixels == 0)


def test_a_ruled_maze_is_solved_between_its_gaps():
    maze = vgd.loads(encoded(ruled(drawn(255, 0, maze=vgd.Maze(GRID)), 0)))
    assert (maze.grid, maze.start, maze.goal) == (GRID, (1, 0), (7, 6))


def test_a_plots_axes_stay_and_its_translucent_grid_goes():
    pixels = drawn(255, 0)
    for lines in (pixels[20::20], pixels[:, 20::20]):
        lines[:] = lines // 4 + 140
    pixels = np.pad(pixels, ((1, 1), (1, 1), (0, 0)))
    maze = vgd.loads(encoded(np.pad(pixels, ((30, 30), (30, 30), (0, 0)), constant_values=255)))
    closed = [(x, y) for x in range(92, 109) for y in range(32, 71)] + [(60, 30), (60, 10)]
    assert not any(maze.grid.is_free(maze.frame.cell(pixel)) for pixel in closed)
    assert vgd.shortest_path(maze.grid, maze.start, maze.goal).found


def test_a_cell_size_of_one_keeps_the_lines():
    assert not vgd.loads(encoded(ruled(drawn(255, 0), 0)), cell_size=1).grid.is_free((30, 20))


@pytest.mark.parametrize("margin", [0, 25])
@pytest.mark.parametrize("kind", ["streets", "rooms"])
def test_streets_and_walls_with_doors_are_no_grid(kind, margin):
    y, x = np.mgrid[:101, :101] % 10
    on_a_line = (x == 0) | (y == 0)
    walls = np.pad(~on_a_line if kind == "streets" else on_a_line & (x != 5) & (y != 5), margin)
    maze = vgd.loads(encoded(np.uint8(255) * ~walls), threshold=128)
    assert not any("grid" in note for note in maze.notes)


def test_marks_on_the_only_dark_shade_show_that_it_is_the_floor():
    maze = vgd.loads(encoded(drawn(0, 255)))
    assert (maze.grid, maze.start, maze.goal) == (FIELD.grid, FIELD.start, FIELD.goal)


def test_a_second_dark_shade_beside_a_dark_floor_is_no_floor():
    pixels = drawn(0, 255)
    pixels[40:80, :20] = 110
    assert not vgd.loads(encoded(pixels), cell_size=20).grid.is_free((0, 2))


@pytest.mark.parametrize("margin", [0, 15])
def test_the_walls_of_a_maze_with_no_way_through_are_not_taken_for_its_floor(margin):
    rows = "#########/#S#...#E#/#.#.#.#.#/#...#.#.#/###.#.#.#/#...#.#.#/#.###.#.#/#########"
    shut = vgd.loads(rows.replace("/", "\n"))
    pixels = np.pad(
        drawn(255, 0, maze=shut), ((margin, margin), (margin, margin), (0, 0)), constant_values=255
    )
    assert vgd.loads(encoded(pixels)).grid == shut.grid


def test_a_rule_between_a_dark_floor_and_its_panel_is_no_corridor():
    walls = np.random.default_rng(1).random((20, 20)) < 0.15
    walls[:2, :2] = walls[-2:, -2:] = False
    pixels = ruled(drawn(0, 180, maze=vgd.Maze(vgd.Grid(walls), (0, 0), (19, 19))), 200, (19,))
    maze = vgd.loads(encoded(np.pad(pixels, ((0, 60), (0, 0), (0, 0)), constant_values=50)))
    path = maze.frame.path(vgd.shortest_path(maze.grid, maze.start, maze.goal).path)
    assert not any(y >= 400 or walls[y // 20, x // 20] for x, y in path)


def test_a_grid_beside_the_ends_neither_closes_their_maze_nor_rubs_out_its_walls():
    pixels = np.full((161, 400, 3), 255, np.uint8)
    ruled(pixels[:, :161], 0)
    pixels[[0, -1], 240:] = pixels[:, [240, -1]] = pixels[80, 240:380] = 0
    maze = vgd.loads(encoded(pixels), start_at=(250, 70), goal_at=(250, 90), seal=False)
    path = maze.frame.path(vgd.shortest_path(maze.grid, maze.start, maze.goal).path)
    assert max(x for x, _ in path) >= 380


def board(rows):
    """Cells on black, with those that a search has seen in a paler red than the start."""
    colours = {"#": (40, 40, 40), ".": (235, 240, 250), "o": (210, 100, 90), "*": (220, 230, 110)}
    cells = [[{**colours, "S": START, "E": GOAL}[sign] for sign in row] for row in rows.split()]
    return encoded(ruled(np.array(cells, np.uint8).repeat(20, 0).repeat(20, 1), 0, (0, 19)))


@pytest.mark.parametrize(
    "rows",
    [
        "############ ###.####oS## #....####**# #.#..#####*# E**********o ############",
        "oo#E**#...#. o###.*#.#.#. o..#.**...#. ##.###*##... .o.#oo*#.#.# .oo#o#S#.#..",
    ],
)
def test_the_cells_that_a_search_has_seen_are_no_ends(rows):
    typed = "\n".join(rows.replace("o", ".").replace("*", ".").split())
    answer, expected = vgd.solve(vgd.loads(board(rows))), vgd.solve(vgd.loads(typed))
    assert answer.route.path == expected.route.path


def test_streets_as_wide_as_the_markers_are_not_thin_walls():
    rows = """
        ##############
        ##############
        #......#######
        ###S.....#####
        ####.###.#####
        ####.###.#####
        ##.......#####
        ####.###.#####
        ####.###....##
        ####.#####.###
        ##.........E##
        ##############
        ##############
    """
    typed = vgd.loads("\n".join(rows.split()))
    assert vgd.loads(encoded(drawn(255, 0, maze=typed))).grid == typed.grid


def test_rules_that_were_drawn_by_eye_shut_no_way():
    sides = [62, 64, 64, 64, 60, 60, 60, 62]
    pixels = drawn(255, 0, 1).repeat(sides, 1).repeat(sides[:6], 0)
    for at in np.cumsum(sides):
        pixels[at - 2 : at + 1] = pixels[:, at - 2 : at + 1] = 0
    assert vgd.solve(vgd.loads(encoded(pixels), floor_at=(90, 30))).route.found


@pytest.mark.parametrize("margin", [9, 20])
def test_coloured_walls_are_no_trail_inside_a_viewers_dark_frame(margin):
    rows = ["." * 10] * 10
    rows[2], rows[5:8], rows[9] = (
        "####.#####",
        ["E######...", "......#...", ".######..."],
        "....S.....",
    )
    typed = vgd.loads("\n".join(rows))
    pixels = drawn(255, 0, maze=typed)
    pixels[~pixels.any(axis=2)] = 50, 50, 250
    pixels = np.pad(ruled(pixels, 0), ((0, 1), (0, 1), (0, 0)))
    for width, shade in ((margin, 255), (20, 30)):
        pixels = np.pad(pixels, ((width, width), (width, width), (0, 0)), constant_values=shade)
    with pytest.raises(vgd.AmbiguousError) as caught:
        vgd.loads(encoded(pixels))
    maze = caught.value.rivals[0].reading.maze
    assert not maze.grid.is_free(maze.frame.cell((margin + 90, margin + 170)))
