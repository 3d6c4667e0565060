"""“No path” is said of a picture only where its walls are beyond doubt, and then it is said."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

import vgdcore as vgd
from tests.formats.drawn_mazes import Sheet, plan
from tests.formats.test_pictures import encoded
from tests.formats.test_ruled_pictures import FIELD, drawn, ruled


def shut(sheet, colour, width=3):
    """With a wall across the only way, in the doorway between two cells."""
    way = sheet.plan.way
    (x, y), (next_x, _) = way[len(way) // 4 * 2], way[len(way) // 4 * 2 + 1]
    across, down = (0.5, 0) if abs(x - next_x) < 0.1 else (0, 0.5)
    return sheet.line([(x - across, y - down), (x + across, y + down)], width, colour)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize("colour", ["black", "#777", "#bbb", "#26d", "#c22"])
@pytest.mark.parametrize(("ink", "paper"), [("black", "white"), ("white", "#112")])
def test_a_maze_with_no_way_through_never_gets_a_path(ink, paper, colour, kind):
    sheet = shut(
        Sheet(plan(n=7, seed=2), line=3, ink=ink, paper=paper), colour.replace("black", ink)
    )
    try:
        maze = vgd.loads(sheet.file(kind))
    except vgd.AmbiguousError as question:
        maze = question.rivals[0].reading.maze
    assert sheet.judge(maze) in ("no path", "no ends")


def test_a_fainter_wall_that_decides_the_answer_is_asked_about():
    sheet = shut(Sheet(plan(seed=2), line=3), "#999")
    with pytest.raises(vgd.AmbiguousError, match="fainter") as caught:
        vgd.loads(sheet.file())
    mazes = [vgd.read(sheet.file(), rival.options).maze for rival in caught.value.rivals]
    assert mazes == [rival.reading.maze for rival in caught.value.rivals]
    assert list(map(sheet.judge, mazes)) == ["no path", "right"]


def test_pointing_at_a_bold_wall_does_not_settle_a_fainter_one():
    sheet = shut(Sheet(plan(seed=2), line=3), "#999")
    corner = tuple(map(int, sheet.pixel((0, 0))))
    with pytest.raises(vgd.AmbiguousError, match="fainter"):
        vgd.loads(sheet.file(), wall_at=corner)


def length_of(maze):
    return float(vgd.shortest_path(maze.grid, maze.start, maze.goal).length * maze.frame.scale)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize("scaling", [Image.NEAREST, Image.LANCZOS])
def test_the_diagonal_rule_judges_the_corners_of_a_plots_blocks(scaling, kind):
    cells = vgd.loads("S..#....\n...#.##.\n.#.#.#..\n.#..#...\n...#....\n.#.#.#.E")
    plot = np.array(Image.fromarray(drawn(255, 0, 100, cells)).resize((371, 278), scaling))
    plot = np.pad(plot, ((1, 1), (1, 1), (0, 0)))
    maze = vgd.loads(encoded(np.pad(plot, ((30, 30), (40, 20), (0, 0)), constant_values=255), kind))
    assert length_of(maze) == pytest.approx(420, rel=0.03)
    strict = maze.grid.with_diagonals("no-squeeze")
    assert not vgd.shortest_path(strict, maze.start, maze.goal).found


@pytest.mark.parametrize("figure", [(12, "black"), (19, None, "black", 3)], ids=["disc", "ring"])
def test_a_figure_in_the_walls_colour_under_an_end_is_no_reason_for_no_path(figure):
    image = Image.fromarray(ruled(drawn(255, 0, 40, vgd.Maze(FIELD.grid)), 0, side=40))
    for end in (60, 60), (300, 220):
        ImageDraw.Draw(image).circle(end, *figure)
    try:
        maze = vgd.loads(encoded(np.array(image)), start_at=(60, 60), goal_at=(300, 220))
    except vgd.AmbiguousError as question:
        maze = question.rivals[-1].reading.maze
    assert round(length_of(maze)) == 306


def test_a_floor_that_bridges_cut_up_is_not_said_to_have_no_path():
    sheet = Sheet(plan(seed=2), line=3, smooth=2)
    for x, y in sheet.plan.way[4:-4:12]:
        corners = [(x + across / 2, y + down / 2) for across, down in ((-1, -1), (1, -1), (1, 1))]
        sheet.line([*corners, (x - 0.5, y + 0.5), corners[0]], 3, "black")
    start, goal = (tuple(map(round, end)) for end in sheet.ends)
    with pytest.raises(vgd.AmbiguousError, match="bridges") as caught:
        vgd.loads(sheet.file(), start_at=start, goal_at=goal)
    assert not caught.value.rivals
    assert sheet.judge(vgd.read(sheet.file(), caught.value.suggested).maze) == "no path"
