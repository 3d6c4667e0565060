import random
from itertools import pairwise

import pytest

import vgdcore as vgd
from app.editing.document import Document
from app.editing.tools import Toolbox
from app.viewing.drawn_guess import read_guess


def tracer(rows=("." * 8,) * 8, rule="always"):
    return Toolbox(Document(vgd.Maze(vgd.Grid(rows, rule)), ""), "trace")


def drag(toolbox, *spots, samples=20):
    gesture = toolbox.press(tuple(map(int, spots[0])))
    for (x0, y0), (x1, y1) in pairwise(spots):
        for sample in range(1, samples + 1):
            gesture.glide((x0 + (x1 - x0) * sample / samples, y0 + (y1 - y0) * sample / samples))
    gesture.release()
    return toolbox.trace


def test_an_unsteady_diagonal_drag_makes_diagonal_steps():
    rng = random.Random(1)
    for _ in range(200):
        spots = [(n + rng.uniform(0.25, 0.75), n + rng.uniform(0.25, 0.75)) for n in range(8)]
        assert drag(tracer(), *spots, samples=rng.randint(1, 20)) == [(n, n) for n in range(8)]


@pytest.mark.parametrize("samples", [1, 3, 20])
def test_a_turn_through_the_middle_of_a_cell_stays(samples):
    path = drag(tracer(), (0.5, 0.5), (2.5, 0.6), (2.4, 2.5), samples=samples)
    assert path == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]


def test_a_drag_along_the_edge_of_a_row_stays_straight():
    assert drag(tracer(), (0.5, 0.9), (3.5, 0.9)) == [(x, 0) for x in range(4)]


@pytest.mark.parametrize(
    ("rows", "rule", "expected"),
    [
        (["..", "#."], "no-squeeze", [(0, 0), (1, 1)]),
        (["..", "#."], "no-cut", [(0, 0), (1, 0), (1, 1)]),
        (["..", ".."], "never", [(0, 0), (1, 0), (1, 1)]),
        ([".#", "#."], "always", [(0, 0), (1, 1)]),
    ],
)
def test_a_clipped_corner_is_kept_where_the_rule_needs_it(rows, rule, expected):
    assert drag(tracer(rows, rule), (0.6, 0.4), (1.6, 1.4)) == expected


def test_going_back_takes_steps_away():
    path = drag(tracer(), (0.6, 0.4), (3.6, 3.4), (2.4, 2.6), (5.5, 2.5), (4.5, 2.5))
    assert path == [(0, 0), (1, 1), (2, 2), (3, 2), (4, 2)]


def test_undo_follows_the_path_while_it_is_drawn_and_leaves_the_maze_alone():
    toolbox = tracer()
    toolbox.choose("draw")
    toolbox.press((7, 7)).release()
    toolbox.choose("trace")
    drag(toolbox, (0.5, 0.5), (1.5, 0.5))
    drag(toolbox, (1.5, 1.5), (1.5, 2.5))
    toolbox.press((5, 5)).cancel()
    toolbox.history.undo()
    assert toolbox.trace == [(0, 0), (1, 0)]
    for _ in range(3):
        toolbox.history.undo()
    assert (toolbox.trace, toolbox.document.is_free((7, 7))) == ([], False)
    toolbox.history.redo()
    assert toolbox.trace == [(0, 0), (1, 0)]
    toolbox.document.open(vgd.loads("S.E"), "")
    assert (toolbox.trace, toolbox.history.can_redo) == ([], False)


@pytest.mark.parametrize(
    ("rule", "aim", "end"),
    [("always", (4, 0), (1, 0)), ("always", (1, 1), (1, 1)), ("no-cut", (1, 1), (0, 0))],
)
def test_a_guess_stops_where_no_step_leads_on(rule, aim, end):
    toolbox = Toolbox(Document(vgd.Maze(vgd.Grid("..#..\n#....", rule)), "maze"), "trace")
    toolbox.set_trace([(0, 0)], stops_at_walls=True)
    toolbox.press(aim).release()
    assert toolbox.trace[-1] == end


def guesser():
    toolbox = Toolbox(Document(vgd.loads("S..E.\n....."), "maze"), "trace")
    toolbox.set_trace([(0, 0)], stops_at_walls=True)
    return toolbox


@pytest.mark.parametrize(
    ("spots", "is_whole", "notes"),
    [
        ([(3.5, 0.5)], True, []),
        ([(0.5, 0.5), (4.5, 0.5), (4.5, 1.5)], True, ["past (3, 0)"]),
        ([(3.5, 0.5), (0.5, 0.5)], True, ["from the goal to the start"]),
        ([(3.5, 0.5), (0.5, 0.5), (0.5, 1.5)], True, ["from the goal", "past (0, 0)"]),
        ([(0.5, 0.5), (2.5, 0.5)], False, ["(2, 0), short of the goal"]),
        ([(3.5, 0.5), (1.5, 0.5)], False, ["(1, 0), short of the start"]),
    ],
)
def test_a_guess_counts_from_either_end_until_it_reaches_the_other(spots, is_whole, notes):
    toolbox = guesser()
    guess = read_guess(drag(toolbox, *spots), toolbox.document.setup)
    assert guess.is_whole == is_whole == (guess.path == [(x, 0) for x in range(4)])
    said = guess.reminder or guess.progress
    assert all(words in said for words in notes) and said.count("past") == str(notes).count("past")
