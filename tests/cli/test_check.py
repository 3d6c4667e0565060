import io
import json

import pytest

from vgdcore.cli.main import main


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "level.txt").write_text("S...\n.#..\n...E\n")

    def run(path, *flags):
        (tmp_path / "path").write_bytes(path if isinstance(path, bytes) else path.encode())
        return main(["check", "level.txt", "path", *flags]), *capsys.readouterr()

    return run


def test_the_three_verdicts(check):
    assert check("\ufeffx,y\r\n0,0\r\n1,0\r\n2,1\r\n3,2\r\n")[:2] == (
        0,
        "Optimal: no path is shorter than 1 + 2√2.\n",
    )
    status, out, _ = check("(0,0) (3,0) (3,2)")
    assert (status, out.startswith("Longer by 4 - 2√2")) == (1, True)
    status, out, _ = check("(0,0) (2,2) (3,2)")
    assert (status, out.splitlines()[0]) == (1, "Illegal at step 1: (1, 1) is a wall.")


def test_flags_change_the_question(check):
    path = "(0,0) (3,0) (3,2)"
    assert check(path, "--diagonals", "never")[0] == 0
    assert check(path, "--diagonals", "never", "--strict")[0] == 1
    assert check("(3,0) (3,1)")[0] == 1
    assert check("(3,0) (3,1)", "--from", "3,0", "--to", "3,1")[0] == 0


def test_json(check):
    verdict = json.loads(check("[[0,0],[3,0],[3,2]]", "--json")[1])
    assert (verdict["legal"], verdict["optimal"], verdict["step"]) == (True, False, 2)
    assert verdict["excess"] == {"a": 4, "b": -2}
    assert verdict["shortest"]["length"] == {"a": 1, "b": 2}


def test_it_accepts_what_solve_prints(check, capsys, monkeypatch):
    main(["solve", "level.txt", "--json"])
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(capsys.readouterr().out.encode())))
    assert main(["check", "level.txt", "-"]) == 0


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("0,0\n1,?", "path: Line 2"),
        ("0,0 é".encode("latin-1"), "UTF-8"),
        (b"0,0\n1,0\0", "UTF-8"),
    ],
)
def test_a_bad_path_file(check, path, words):
    status, out, err = check(path)
    assert (status, out, words in err) == (2, "", True)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_a_path_as_powershell_saves_it(check, encoding):
    path = "0,0\r\n1,0\r\n2,1\r\n3,2\r\n"
    assert check(path.encode(encoding)) == check(path)


def test_only_one_file_can_be_standard_input(capsys):
    assert main(["check", "-", "-"]) == 2
    assert "Only one" in capsys.readouterr().err


def test_ends_that_came_from_the_path_are_said_to(check, tmp_path):
    (tmp_path / "level.txt").write_text("....\n.#..\n")
    assert "the ends came from the path: (0, 0) and (1, 0)." in check("(0,0) (1,0)")[1]
    assert "No goal was given" in check("(0,0) (1,0)", "--from", "0,0")[1]
    assert "came from" not in check("(0,0) (1,0)", "--from", "0,0", "--to", "1,0")[1]
