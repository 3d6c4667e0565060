import io

import pytest
from PIL import Image, ImageDraw

import vgdcore as vgd
from app.opening.opened import NO_OPTIONS, Opened
from app.opening.reading_notes import notes_worth_telling, switch_for
from tests.formats.drawn_mazes import Sheet, plan
from vgdcore.formats.load import read_file


def told(reading, options=NO_OPTIONS, **settings):
    return notes_worth_telling(Opened(reading, options, options, [], set(), settings))


def test_what_anyone_would_expect_goes_unsaid():
    image, saved = Image.new("L", (40, 30), 255), io.BytesIO()
    ImageDraw.Draw(image).rectangle((9, 7, 20, 13), 0)
    image.save(saved, "PNG")
    picture, text = vgd.read(saved.getvalue()), vgd.read("S.#\n..E")
    assert "1 px" in " ".join(picture.maze.notes) and text.maze.notes
    assert "px" not in " ".join(told(picture))
    assert told(text) == []
    (note,) = told(vgd.read("S.#\n..E", vgd.ReadOptions(transpose=True)))
    assert "swapped" in note


def test_a_picture_gets_two_notes_and_that_on_its_ends_is_first():
    reading = vgd.read(Sheet(plan(n=6), smooth=2, ink="#ddd", paper="#111").dots().file())
    assert len(reading.maze.notes) > 3
    ends, outside = told(reading)
    assert "the start and the goal" in ends and "outside the outer wall" in outside


@pytest.mark.parametrize("invert", [False, True])
def test_a_matrix_is_turned_over_and_back(invert):
    reading = vgd.read("1,1,0\n0,1,1", vgd.ReadOptions(invert=invert))
    assert told(reading) == list(reading.maze.notes)
    assert switch_for(reading).changes == {"invert": not invert}


def test_the_grades_of_a_ros_map_are_offered_as_costs_once(data):
    file = data / "ordinary/ros-scale.yaml"
    assert switch_for(read_file(file)).changes == {"costs": True}
    assert switch_for(read_file(file, vgd.ReadOptions(costs=True))) is None
