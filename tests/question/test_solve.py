"""`vgd.solve`: what it takes, and what it refuses to give."""

import pickle
from dataclasses import replace

import numpy
import pytest

import vgdcore as vgd
from vgdcore.search import chosen

LEVEL = "S..#.\n.#...\n...#E\n"


@pytest.fixture
def level(tmp_path):
    (tmp_path / "level.txt").write_text(LEVEL)
    return tmp_path / "level.txt"


def test_every_kind_of_source(level):
    maze = vgd.loads(LEVEL)
    sources = level, str(level), LEVEL.encode(), maze, vgd.read(LEVEL)
    answers = [*map(vgd.solve, sources), vgd.solve(maze.grid, (0, 0), (4, 2))]
    assert {answer.route.length for answer in answers} == {vgd.Composite(2, 2)}
    assert pickle.loads(pickle.dumps(answers[0])).to_dict() == answers[0].to_dict()


@pytest.mark.parametrize(
    "goal",
    [(2, 0), [2, 0], "2,0", numpy.array([2, 0]), [(4, 2), (2, 0)], ["4,2", "2,0"], {(2, 0)}],
    ids=repr,
)
def test_every_kind_of_goal(level, goal):
    assert vgd.solve(level, goal=goal).route.path == [(0, 0), (1, 0), (2, 0)]


def test_no_path_is_false_and_names_the_library_s_own_keyword():
    answer = vgd.solve(vgd.loads("S#\n#E"), diagonals="no-cut", nearest=True)
    assert (bool(answer), bool(answer.route), answer.nearest.path) == (False, False, [(0, 0)])
    assert "A path exists with diagonals='always'" in str(answer)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"goal": []}, "The goal is not set"),
        ({"goal": (1.5, 0)}, "is not a cell"),
        ({"goal": 3}, "is not a cell"),
        ({"start": (1, 1)}, r"\(1, 1\) is on a wall"),
        ({"diagonal": "never"}, "Unknown option “diagonal”.*diagonals"),
        ({"diagonals": "sometimes"}, "Unknown diagonal rule"),
        ({"size": 0}, "whole number"),
        ({"algorithm": "fastest"}, "Unknown algorithm"),
    ],
)
def test_a_bad_setting_is_named(level, settings, words):
    with pytest.raises(vgd.VgdError, match=words):
        vgd.solve(level, **settings)


def test_a_reading_option_is_not_silently_dropped_for_a_maze():
    with pytest.raises(vgd.OptionError, match="the invert option"):
        vgd.solve(vgd.loads(LEVEL), invert=True)


def test_metres_without_native_are_pointed_to_it(data):
    with pytest.raises(vgd.EndpointError, match="with the native option they are metres"):
        vgd.solve(data / "formats/tb3_sandbox.yaml", (-2, -0.5), (1.8, 0.5))


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ({"path": [(0, 0), (1, 1), (2, 1), (3, 1), (4, 2)]}, r"\(1, 1\) is a wall"),
        ({"path": [(0, 0), (1, -1), (2, 0), (3, 1), (4, 2)]}, "outside"),
        ({"path": [(0, 0), (1, 0), (2, 1), (3, 1)]}, "not at the goal"),
        ({"length": vgd.Composite(4, 0)}, "don't add up"),
    ],
)
def test_a_wrong_path_is_withheld(level, monkeypatch, wrong, words):
    def faulty(*query, **_):
        return replace((yield from vgd.shortest_path.job(*query)), **wrong)

    monkeypatch.setattr(chosen.find_path, "job", faulty)
    with pytest.raises(vgd.WrongPathError, match=words):
        vgd.solve(level)
