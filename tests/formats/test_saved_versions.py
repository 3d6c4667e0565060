"""What the document, the PNG and the link hold beyond walls: a frame, and costs."""

import json
import pickle
import random
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

import vgdcore as vgd
from vgdcore.frame import Frame

FIXTURES = Path(__file__).parents[1] / "fixtures"
FRAME = Frame.metres(Fraction(1, 20), (Fraction("-1.1"), 2), 2)
GRID = vgd.Grid.from_costs([[1, 5, 0], [255, 0, 2]], "no-cut")
COSTLY = vgd.Maze(GRID, (0, 0), (2, 1), "astar", Fraction(1, 20), frame=FRAME)
PLAIN = replace(COSTLY, grid=GRID.with_costs(None))
FINE = replace(COSTLY, grid=vgd.Grid.from_costs([[1, "0.1", 0], [70_000, 0, "1/3"]], "no-cut"))
WRITERS = [lambda maze: vgd.dumps(maze, "json"), vgd.to_link, vgd.to_png]


@pytest.mark.parametrize("name", ["document-v2.json", "link-v2.txt", "picture-v2.png"])
def test_version_2_opens_for_ever(name):
    maze = vgd.load(FIXTURES / name)
    assert (maze, maze.frame) == (COSTLY, FRAME)


@pytest.mark.parametrize("name", ["document-v3.json", "link-v3.txt"])
def test_version_3_opens_for_ever(name):
    maze = vgd.load(FIXTURES / name)
    assert (maze, maze.frame) == (FINE, FRAME)


def test_a_pickle_with_fine_costs_opens_for_ever():
    assert pickle.loads((FIXTURES / "maze-fine-costs.pickle").read_bytes()) == FINE


def test_version_1_keeps_a_frame_for_ever():
    maze = vgd.load(FIXTURES / "document-v1-frame.json")
    assert (maze, maze.frame) == (PLAIN, FRAME)


def test_only_costs_need_a_later_version():
    for maze, version in ((PLAIN, 1), (COSTLY, 2), (FINE, 3)):
        assert json.loads(vgd.dumps(maze, "json"))["version"] == version
        assert vgd.to_link(maze).startswith(f"v{version}.")


@pytest.mark.parametrize("write", WRITERS)
def test_costs_and_frames_come_back(write):
    rng = random.Random(1)
    for frame in (None, FRAME.transposed(), Frame.thin_walls(), Frame.pixels(2, 4, (3, 9))):
        rows = [rng.choices([0, 1, 2, 255], k=5) for _ in range(3)]
        maze = vgd.Maze(vgd.Grid.from_costs(rows), frame=frame)
        again = vgd.loads(write(maze))
        assert (again.grid.cost_rows(), again.frame) == (rows, frame)


@pytest.mark.parametrize(
    "change", [{"unit": "ft"}, {"widths": ["0", "0"]}, {"corner": ["1/0", "1"]}, {"y_up": None}]
)
def test_a_damaged_frame(change):
    fields = json.loads(vgd.dumps(PLAIN, "json"))
    with pytest.raises(vgd.FormatError, match="frame"):
        vgd.loads(json.dumps(fields | {"frame": fields["frame"] | change}))


@pytest.mark.parametrize("write", WRITERS)
def test_hundreds_of_different_costs_come_back(write):
    rng = random.Random(2)
    grid = vgd.Grid.from_costs([[rng.uniform(-1, 9) for _ in range(20)] for _ in range(20)])
    assert vgd.loads(write(vgd.Maze(grid))).grid == grid


@pytest.mark.parametrize(
    "costs", [None, {"count": 3}, {"count": 10**9, "bytes": 9}, {"count": 3, "bytes": 18}]
)
def test_damaged_costs(costs):
    fields = json.loads(vgd.dumps(FINE, "json"))
    with pytest.raises(vgd.FormatError, match="costs"):
        vgd.loads(json.dumps(fields | {"costs": costs}))


def test_a_version_must_match_its_cells():
    with pytest.raises(vgd.FormatError, match="damaged"):
        vgd.loads(vgd.to_link(COSTLY).replace("v2.", "v1."))


def test_losses_name_costs_and_the_frame():
    assert vgd.losses(COSTLY, "json") == vgd.losses(COSTLY, "png") == []
    for format in ("text", "map", "csv"):
        lost = " ".join(vgd.losses(COSTLY, format))
        assert "costs" in lost
        assert "own coordinates" in lost
    assert vgd.loads(vgd.dumps(COSTLY, "csv"), costs=True).grid.cost_rows() == GRID.cost_rows()


def test_inverting_and_transposing_keep_costs():
    text = vgd.dumps(COSTLY, "json")
    assert vgd.loads(text, transpose=True).grid.cost_rows() == [[1, 255], [5, 0], [0, 2]]
    inverted = vgd.loads(text, invert=True)
    assert inverted.grid.rows() == [[1, 1, 0], [1, 0, 1]]
