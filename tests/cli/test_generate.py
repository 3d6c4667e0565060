import pytest

import vgdcore as vgd
from vgdcore.cli.main import main


@pytest.mark.parametrize("kind", vgd.GENERATORS)
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_it_prints_the_library_s_maze(capsys, kind, flags):
    assert main(["generate", kind, "--seed", "3", "--width", "31", *flags]) == 0
    assert vgd.loads(capsys.readouterr().out) == vgd.generate(kind, seed=3, width=31)


def test_a_file_takes_the_format_of_its_suffix(tmp_path):
    path = tmp_path / "maze.json"
    assert (
        main(["generate", "noise", "--density", "0.1", "--diagonals", "never", "-o", str(path)])
        == 0
    )
    assert vgd.load(path) == vgd.generate("noise", density=0.1, diagonals="never")


def test_it_says_what_a_format_leaves_out(capsys):
    assert main(["generate", "rooms", "--diagonals", "never"]) == 0
    assert "never" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["castle"], "castle"),
        (["classic", "--corridor", "2"], "no setting"),
        (["noise", "--width", "99999999"], "8192"),
    ],
)
def test_bad_input(capsys, flags, words):
    assert main(["generate", *flags]) == 2
    out, err = capsys.readouterr()
    assert (out, words in err) == ("", True)
