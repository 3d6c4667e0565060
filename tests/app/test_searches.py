"""What Watch and Compare show of a search: its film, its code and its excess."""

from dataclasses import replace

import pytest

import vgdcore as vgd
from app.playback.playback import Place, Playback
from app.playback.search_film import search_film
from app.playback.searches import EXACT, INEXACT, WEIGHTED, Recorded, from_menu, moment_at
from vgdcore.drawing.scene import Track
from vgdcore.messages.jobs import finish
from vgdcore.question.solving import recorded_answer
from vgdcore.search.chosen import ChosenSearch
from vgdcore.search.pseudocode import Moment

EXAMPLES = {example.key: example.build() for example in vgd.EXAMPLES}
FIELD = vgd.Maze(vgd.Grid(["....."] * 5), (0, 0), (4, 4))
BLOCKED = vgd.Maze(vgd.Grid(["..#.", "..#."]), (0, 0), (3, 1))


def recorded(maze, kind, estimate=""):
    exact = vgd.solve(maze)
    question = replace(exact.question, search=from_menu(kind, estimate))
    return Recorded.of(*finish(recorded_answer(question, exact.route)))


def playing(maze, *kinds):
    return Playback(search_film([recorded(maze, kind) for kind in kinds]))


def test_the_page_offers_every_search_of_the_library():
    assert {"auto", *EXACT, *INEXACT} - {WEIGHTED} == {*vgd.SEARCHES}


def test_two_searches_play_in_step_and_the_shorter_one_waits():
    playback = playing(FIELD, "dijkstra", "astar")
    playback.toggle()
    for _ in range(4):
        playback.advance(0.25, 7)
    assert [pane.title for pane in playback.panes()] == ["Dijkstra · step 7", "A* · step 5: 4√2"]
    playback.advance(60, 7)
    assert (playback.position, playback.playing) == (25, False)
    playback.step(-1)
    assert playback.panes()[0].shade.values.count(vgd.SETTLED) == 24


def test_one_search_steps_by_halves_unless_it_plays_fast():
    playback = playing(FIELD, "dijkstra")
    seen = []
    for _ in range(3):
        playback.step(1)
        states = playback.panes()[0].shade.values
        seen.append((playback.position, states.count(vgd.SETTLED), states.count(vgd.FRONTIER)))
    assert seen == [(1, 1, 0), (1, 1, 3), (2, 2, 2)]
    playback.step(-9)
    playback.toggle()
    playback.advance(0.5, 1)
    assert playback.place == Place(1, True, is_midway=True)
    playback.advance(0.25, 8)
    assert playback.place == Place(3, True)


@pytest.mark.parametrize("kind", ["astar", "dijkstra", "bellman-ford", "bfs", "dfs", "greedy"])
def test_the_path_at_the_end_is_the_one_that_the_parents_give(kind):
    maze = EXAMPLES["first"]
    playback = playing(maze, kind)
    playback.go_to(Place(None))
    pane, path = playback.panes()[0], [maze.goal]
    while parent := pane.labels(path[-1]).parent:
        path.append(parent)
    assert pane.tracks[-1].outline == Track.through(path[::-1]).outline


def test_an_inexact_search_is_labelled_and_ends_beside_the_shortest_path():
    maze = EXAMPLES["trap"]
    playback = playing(maze, "greedy")
    assert playback.panes()[0].title == "Greedy best-first (inexact) · step 0"
    playback.go_to(Place(None))
    assert [line.style for line in playback.panes()[0].tracks] == ["shortest", "other"]
    assert recorded(maze, "greedy").verdict.endswith("of about 25.41 (exactly 24 + √2).")
    assert recorded(FIELD, "greedy").verdict == "Inexact search, but its excess here is 0."
    assert recorded(BLOCKED, "greedy").verdict is recorded(maze, "astar").verdict is None


def test_manhattan_is_inexact_only_with_diagonals():
    square = vgd.Maze(FIELD.grid.with_diagonals("never"), FIELD.start, FIELD.goal)
    assert recorded(FIELD, "astar", "manhattan").name == "A*, Manhattan (inexact)"
    assert recorded(square, "astar", "manhattan").name == "A*, Manhattan"
    assert from_menu("dijkstra", "manhattan", "3") == ChosenSearch("dijkstra")


@pytest.mark.parametrize("kind", EXACT + INEXACT)
def test_one_line_of_the_code_is_lit_at_every_moment(kind):
    lines = [line.moment for line in from_menu(kind).pseudocode(FIELD.grid)]
    assert len(lines) in (5, 6)
    for maze, last in ((FIELD, Moment.FOUND), (BLOCKED, Moment.EXHAUSTED)):
        playback, recording = playing(maze, kind), recorded(maze, kind).recording
        moments = []
        while not playback.is_over:
            playback.step(1)
            moments.append(moment_at(recording, playback.position, playback.is_midway))
        assert all(lines.count(moment) == 1 for moment in moments)
        assert moments[-1] is last


def test_a_weight_is_in_f_and_not_in_h():
    label = recorded(FIELD, WEIGHTED).recording.label(FIELD.start, 0)
    assert (label.h, label.f) == (4 * vgd.SQRT2, 8 * vgd.SQRT2)
