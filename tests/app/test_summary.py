"""The answer's lines: its steps, its own units, and the nearest of several goals."""

from fractions import Fraction

import pytest

import vgdcore as vgd
from app.solver import exporting
from app.solver.analysing import check_cells, heat_map
from app.viewing.judging import in_full
from vgdcore.frame import Frame
from vgdcore.question.body import Body
from vgdcore.question.units import check_inside, shows_own_units
from vgdcore.search.chosen import ChosenSearch

METRES = Frame.metres(Fraction(1, 20), (-1, 0), 3)
ROOM = vgd.Grid(["...."] * 3)


def lines_of(page):
    return list(page.settle().summary.details)


@pytest.mark.parametrize(
    ("frame", "first_line"),
    [
        (None, "≈ 3.828427"),
        (Frame.pixels(), "4 px · ≈ 3.828427 cells"),
        (Frame.pixels(10), "38 px · ≈ 3.828427 cells"),
        (METRES, "0.191 m · ≈ 3.828427 cells"),
    ],
)
def test_the_length_is_also_given_in_the_files_own_units(rig, frame, first_line):
    page = rig(vgd.Maze(ROOM, (0, 0), (3, 2), frame=frame))
    assert lines_of(page) == [first_line, "3 steps: 1 straight, 2 diagonal"]


def test_a_thin_walled_maze_is_measured_in_its_own_cells(rig):
    page = rig("+--+--+\n|S  G |\n+--+--+\n")
    assert page.settle().summary.headline == "1 step"


def test_a_verdict_on_a_thin_walled_maze_counts_its_own_cells(rig):
    page = rig("+--+--+\n|S  G |\n+  +  +\n|     |\n+--+--+\n")
    page.settle()
    path = vgd.read_path("DRU", page.document.setup.start, stride=2)
    words = in_full(vgd.finish(check_cells(page.workers[0].workspace, path)))
    assert words.startswith("Longer by 4")
    assert words.endswith("In the maze's own cells, its length is 3 and the shortest is 1.")


def test_a_saved_picture_is_captioned_in_the_pages_language(rig):
    page, saved = rig(vgd.Maze(ROOM, (0, 0), (3, 2), frame=METRES)), []
    shown = exporting.OnShow([ChosenSearch()], False, "ru")
    page.client.run("save", exporting.picture, "svg", shown, done=saved.append, failed=pytest.fail)
    page.settle()
    assert "по сетке" in saved[0].content


def test_an_end_is_in_metres_if_it_can_only_be():
    typed = ["2,1", "0.88, 0.07", "1,0 m", "-2, 0"]
    assert [shows_own_units(text, METRES) for text in typed] == [False, True, True, True]


def test_the_goal_is_the_nearest_of_several_until_it_is_placed(rig):
    page = rig("E.S......")
    document = page.document
    document.open(document.maze(), "two goals", goals=((0, 0), (8, 0)))
    document.place("start", (7, 0))
    document.commit()
    assert lines_of(page) == ["1 straight step", "The nearest of 2 goals"]
    document.undo()
    assert (page.settle().length, document.setup.goal, document.can_undo) == (2, (0, 0), False)
    document.redo()
    assert (page.settle().length, document.setup.goal) == (1, (8, 0))
    document.place("goal", (0, 0))
    assert lines_of(page) == ["7 straight steps"]


def test_an_end_without_room_is_named_in_metres_and_can_be_moved_clear(rig):
    grid = vgd.Grid(["#....", "#....", "#...."])
    page = rig(vgd.Maze(grid, (1, 1), (4, 2), frame=METRES))
    page.document.configure(body=Body(radius=Fraction(2)))
    page.settle()
    assert "(1, 1), at (-0.925, 0.075) m, is too near a wall" in page.session.problem
    page.session.use_remedy(page.session.remedy)
    assert (page.document.setup.start, bool(page.settle())) == ((3, 1), True)


def test_a_goal_on_a_wall_can_be_gone_up_to(rig):
    page = rig(vgd.Maze(vgd.Grid([".....#", "......"], "never"), (0, 0), (5, 0)))
    page.settle()
    assert page.session.remedy.label == "Go up to it"
    page.session.use_remedy(page.session.remedy)
    assert (page.settle().length, page.session.remedy) == (4, None)
    page.session.seek_remedy(pytest.fail, (9, 9))
    page.settle()


def test_a_picture_s_path_settles_into_the_middle_and_keeps_its_length(rig):
    grid = vgd.Grid(["#" * 30, *["." * 30] * 7, "#" * 30])
    page = rig(vgd.Maze(grid, (0, 1), (29, 1), frame=vgd.Frame.pixels()))
    shown = page.settle()
    assert shown.length == 29 and page.session.overlay.tracks[0].outline != shown.outline


def test_a_point_outside_is_answered_in_the_files_coordinates():
    with pytest.raises(vgd.EndpointError, match=r"\(-0.975, 0.025\) m to \(-0.825, 0.125\) m"):
        check_inside((4, 0), 4, 3, METRES)


def test_no_path_is_blamed_on_the_body_only_if_a_point_gets_through(rig):
    for middle, words in (("..", "too narrow"), ("##", "cut off")):
        page = rig(f"S.##...\n..##.E.\n..{middle}...")
        page.document.configure(body=Body(size=2))
        assert words in page.settle().summary.details[0]


def test_a_thin_walled_mazes_distances_count_its_own_cells(rig):
    page = rig("+--+--+--+\n|S     G |\n+--+--+--+\n")
    page.settle()
    heat = vgd.finish(heat_map(page.workers[0].workspace))
    assert (heat.farthest, heat.table) == (2, {(1, 1): 0, (3, 1): 1, (5, 1): 2})
