import re
import shlex

import pytest

import vgdcore as vgd
from vgdcore.cli.main import main


@pytest.fixture(autouse=True)
def level(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "level.txt").write_text("S.#\n.#E\n")
    return file


@pytest.mark.parametrize("name", ["a.txt", "a.json", "a.png"])
def test_there_and_back(name, capsys):
    assert main(["convert", "level.txt", name, "-q"]) == 0
    assert main(["convert", name, "-", "-q"]) == 0
    assert capsys.readouterr() == ("S.#\n.#E\n", "")


def test_a_loss_is_told_even_when_quiet(capsys):
    assert main(["convert", "level.txt", "-", "--format", "csv", "-q"]) == 0
    out, err = capsys.readouterr()
    assert out == "0,0,1\n0,1,0\n"
    assert "the goal (2, 1)" in err


def test_flags_end_up_in_the_link(capsys):
    main(["convert", "level.txt", "-", "--format", "link", "--to", "1,0", "--diagonals", "never"])
    maze = vgd.from_link(capsys.readouterr().out)
    assert (maze.goal, maze.grid.diagonals) == ((1, 0), "never")


def test_bad_input_leaves_the_output_as_it_was(level):
    level.with_name("bad.txt").write_text("#?\n..")
    assert main(["convert", "bad.txt", "level.txt"]) == 2
    assert main(["convert", "level.txt", "level.txt", "--from", "7,7"]) == 2
    assert main(["convert", "level.txt", "level.doc"]) == 2
    assert level.read_text() == "S.#\n.#E\n"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("#%.\n.?#", "#.. ..#"),
        ("0,-1\n-2,0\n-1,0", ".# .. #."),
        ("0;2,5\n1;0", ".. #."),
        ("0 1\n1", ".# ##"),
    ],
)
def test_the_suggested_flag_works_as_printed(level, capsys, text, rows):
    level.write_text(text)
    assert main(["convert", "level.txt", "-"]) == 2
    flags = shlex.split(
        re.search(r"\n(?:For example: |  )(.*?)(  |\n)", capsys.readouterr().err)[1]
    )
    assert main(["convert", "level.txt", "-", *flags]) == 0
    assert capsys.readouterr().out.split() == rows.split()
