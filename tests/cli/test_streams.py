"""Output that can't be written is one line and status 2; notes that can't be are only notes."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.systems import needs_dev_full, posix_only
from vgdcore.cli.main import main

ROOT = Path(__file__).parents[2]


def shell(line, unbuffered, folder):
    names = {"PYTHON": sys.executable, "PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": unbuffered}
    # Under ulimit, Python would leave byte code cut short for every later run.
    script = f'vgd() {{ "$PYTHON" -B -S -m vgdcore "$@"; }}; {line}'
    done = subprocess.run(
        ["sh", "-c", script], env=os.environ | names, cwd=folder, capture_output=True, text=True
    )
    return done.returncode, done.stdout, done.stderr


@posix_only("it needs a POSIX shell")
@needs_dev_full
@pytest.mark.parametrize(
    ("line", "unbuffered", "cause"),
    [
        ("ulimit -f 1; vgd generate classic > part.txt", "1", "File too large"),
        ("vgd generate classic > /dev/full", "", "No space left on device"),
        ("vgd --help > /dev/full", "1", "No space left on device"),
        ("echo S.E | vgd solve - -q >&-", "", "Bad file descriptor"),
    ],
)
def test_output_that_is_lost(line, unbuffered, cause, tmp_path):
    assert shell(line, unbuffered, tmp_path) == (2, "", f"vgd: Standard output: {cause}.\n")


class FullDisk(io.FileIO):
    def write(self, data):
        raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def redirect(monkeypatch, tmp_path, capsys):
    """Start as a process does whose stream is closed, or is a full disk."""
    monkeypatch.chdir(tmp_path)
    Path("a.map").write_text("type octile\nheight 1\nwidth 2\nmap\n..\n")
    Path("a.map.scen").write_text("version 1\n0\ta.map\t2\t1\t0\t0\t1\t0\t1\n")
    Path("a.txt").write_text("SE")
    Path("path.csv").write_text("0,0\n1,0")
    with io.TextIOWrapper(FullDisk(os.devnull, "w")) as full, monkeypatch.context() as patch:

        def to(name, state):
            for attribute in (name, f"__{name}__"):
                patch.setattr(sys, attribute, full if state == "full" else None)

        yield to


@pytest.mark.parametrize("state", ["closed", "full"])
@pytest.mark.parametrize(
    "command",
    [
        *("solve a.txt -q", "solve a.txt -q --json", "check a.txt path.csv -q", "count a.txt -q"),
        *("convert a.txt - -q --format png", "generate near-tie", "scen a.map.scen"),
        *("--version", "solve --help"),
    ],
)
def test_every_command_notices(command, state, redirect, capsys):
    redirect("stdout", state)
    assert main(command.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("vgd: Standard output: ")


def test_a_command_that_prints_nothing_needs_no_standard_output(redirect):
    redirect("stdout", "closed")
    assert main(["convert", "a.txt", "b.txt"]) == 0
    assert Path("b.txt").read_text() == "SE\n"


@pytest.mark.parametrize("state", ["closed", "full"])
def test_without_standard_error_the_answer_and_its_status_stand(state, redirect, capsys):
    redirect("stderr", state)
    assert main(["solve", "a.txt", "--length", "text"]) == 0
    assert main(["solve", "absent.txt"]) == 2
    assert capsys.readouterr().out == "1\n"


@needs_dev_full
def test_a_full_device_is_named(redirect, capsys):
    assert main(["convert", "a.txt", "/dev/full", "-q", "--format", "text"]) == 2
    assert capsys.readouterr().err == "vgd: /dev/full: No space left on device.\n"
