"""The one place that answers or asks."""

import pickle

import pytest

import vgdcore as vgd
from vgdcore.cli.output.rivals import tell_rivals
from vgdcore.formats.decide import Doubt, Proposal, decide
from vgdcore.messages import Message
from vgdcore.messages.jobs import finish

GRIDS = {"open": "...#.", "same": "...##", "shut": ".#.#."}


def decided(evidence, **settings):
    def read(options):
        yield vgd.Progress(0, 0)
        if options.layer is None:
            proposals = [Proposal({"layer": name}, f"is {name}", n) for name, n in evidence.items()]
            raise Doubt(Message("Which?"), proposals, **settings)
        if options.layer == "asks" and options.pad is None:
            raise Doubt(Message("Pad?"), [Proposal({"pad": "wall"}, "padded")], must_ask=True)
        if options.layer == "broken":
            raise vgd.FormatError("Broken.")
        maze = vgd.Maze(vgd.Grid([GRIDS.get(options.layer, ".....")]), (0, 0), (2, 0))
        return vgd.Reading(maze, "text", options, ("layer", "pad"))

    return finish(decide(read, vgd.ReadOptions())).options.layer


def asked(evidence, **settings):
    with pytest.raises(vgd.AmbiguousError) as caught:
        decided(evidence, **settings)
    return caught.value


def test_readings_that_give_the_same_length_are_an_answer():
    assert decided({"open": 2, "same": 3}) == "same"


def test_a_clearly_better_reading_is_the_answer_though_it_has_no_path():
    assert decided({"open": 1, "shut": 4}) == "shut"


def test_rivals_come_with_their_readings_and_flags(capsys):
    question = pickle.loads(pickle.dumps(asked({"open": 2, "shut": 3, "broken": 3, "same": 0.5})))
    assert [str(rival.reading.maze.grid) for rival in question.rivals] == [".#.#.", "...#."]
    assert (question.option, question.suggested.layer) == ("layer", "shut")
    assert [choice.value for choice in question.choices] == ["shut", "open"]
    tell_rivals(question)
    assert capsys.readouterr().err == "  --layer shut    is shut\n  --layer open    is open\n"


def test_a_rival_answers_the_next_question_too(capsys):
    tell_rivals(asked({"asks": 1}, must_ask=True))
    assert capsys.readouterr().err == "For example: --layer asks --pad wall\n"
    assert str(asked({"asks": 1})) == "Pad?"


def test_what_can_be_read_in_no_way_is_refused():
    with pytest.raises(vgd.FormatError, match="Broken") as caught:
        decided({"broken": 4, "open": 1}, must_ask=True)
    assert not isinstance(caught.value, vgd.AmbiguousError)
