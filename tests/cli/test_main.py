"""The command as a Unix tool: help, pipes, terminals and signals."""

import io
import os
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

import vgdcore as vgd
from vgdcore.cli import solve
from vgdcore.cli.main import COMMANDS, main
from vgdcore.cli.output.printing import flag_for
from vgdcore.cli.output.quoting import as_typed, quoted_for_windows
from vgdcore.messages import progress

ROOT = Path(__file__).parents[2]
SOLVE = [sys.executable, "-m", "vgdcore", "solve", "-"]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help_with_an_example(name, capsys):
    assert main([name, "--help"]) == 0
    assert f"vgd {name}" in capsys.readouterr().out.partition("example")[2]


def test_every_reading_option_has_the_flag_that_messages_name(capsys):
    main(["solve", "--help"])
    words = capsys.readouterr().out.replace(",", " ").split()
    assert [each.name for each in fields(vgd.ReadOptions) if flag_for(each.name) not in words] == []


def test_no_command_is_bad_input(capsys):
    assert main([]) == 2
    assert "solve" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["absent.txt", "."])
def test_a_file_that_cannot_be_opened(name, capsys):
    assert main(["solve", name]) == 2
    assert f"“{name}”" in capsys.readouterr().err


def test_a_bad_flag_is_named_on_the_first_line(capsys):
    assert main(["solve", "a.txt", "--size", "big"]) == 2
    assert capsys.readouterr().err.splitlines() == [
        "vgd solve: argument --size: expected a whole number above 0, not 'big'",
        "See vgd solve --help.",
    ]


def test_a_closed_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["solve", "-"]) == 2
    assert capsys.readouterr().err == "vgd: Standard input is closed.\n"


def test_standard_input_and_an_ascii_pipe():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    maze = "\ufeffS█\r\n█E".encode()
    done = subprocess.run(SOLVE, input=maze, capture_output=True, env=environment, cwd=ROOT)
    assert done.returncode == 0
    assert done.stdout.startswith(b"Length sqrt2 ~ 1.414214")


def test_a_closed_pipe_is_silent():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*SOLVE, "-q"], input=b"S.E", stdout=writer, stderr=subprocess.PIPE, cwd=ROOT
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_ctrl_c_is_silent(monkeypatch, capsys):
    def interrupted(*arguments, **settings):
        raise KeyboardInterrupt

    monkeypatch.setattr(solve, "question_from", interrupted)
    assert main(["solve", "-"]) == 130
    assert capsys.readouterr() == ("", "")


def test_a_file_cannot_send_escape_codes_to_the_terminal(tmp_path, capsys):
    (file := tmp_path / "a.map").write_text("type \x1b[2J\nheight 1\nwidth 1\nmap\n.")
    assert main(["solve", str(file)]) == 2
    assert "[2J" in (said := capsys.readouterr().err)
    assert "\x1b" not in said


def test_a_terminal_gets_colour_unless_told_not_to(tmp_path, monkeypatch):
    (file := tmp_path / "a.txt").write_text("S.E")
    monkeypatch.setenv("TERM", "xterm")
    for no_colour in ("", "1"):
        monkeypatch.setenv("NO_COLOR", no_colour)
        monkeypatch.setattr(sys, "stdout", Terminal())
        main(["solve", str(file)])
        assert ("\x1b[" in sys.stdout.getvalue()) == (not no_colour)


@pytest.mark.parametrize("stream", [Terminal, io.StringIO])
def test_progress_shows_only_on_a_terminal_and_only_after_a_while(stream, monkeypatch):
    monkeypatch.setattr(sys, "stderr", stream())
    monkeypatch.setattr(progress, "monotonic", lambda: 0)
    with progress.ProgressBar("Solving") as bar:
        bar(1, 4)
        monkeypatch.setattr(progress, "monotonic", lambda: 1)
        bar(2, 4)
    shown = sys.stderr.getvalue()
    assert "25%" not in shown
    assert ("50%" in shown) == shown.endswith(" \r") == (stream is Terminal)


def test_a_wildcard_that_the_shell_left_names_one_file(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("level [1].txt", "level [2].txt"):
        (tmp_path / name).write_text("S.E")
    assert main(["solve", "* [1].txt", "--length", "text"]) == 0
    assert capsys.readouterr().out == "2\n"
    assert main(["solve", "level*"]) == 2
    assert "“level*” matches 2 files" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("word", "typed"),
    [("0,1", "0,1"), ("#", '"#"'), ("a|b", '"a|b"'), ('"', '""""'), ("a b\\", '"a b\\\\"')],
)
def test_windows_gets_double_quotes(word, typed):
    assert quoted_for_windows(word) == typed


def test_suggested_words_come_through_this_systems_shell():
    words = ["#", "a b", "|", "&", "'", '"', "*", "%", "Wall layer\\", "-1,2", "é"]
    program = "import sys; print(ascii(sys.argv[1:]))"
    command = as_typed(sys.executable, "-c", program, *words)
    assert subprocess.check_output(command, shell=True, text=True).strip() == ascii(words)
