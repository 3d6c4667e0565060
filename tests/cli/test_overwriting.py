"""No command loses a file: not one that it read, another output, or one marked read-only."""

import json
import os
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image

import vgdcore as vgd
from tests.systems import makes_links, posix_only
from vgdcore.cli.main import main

ROS = "image: map.png\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\n"
ROS += "occupied_thresh: 0.65\nfree_thresh: 0.196\n"
TILED = {
    **{"width": 2, "height": 2, "orientation": "orthogonal"},
    "layers": [{"type": "tilelayer", "name": "ground", "width": 2, "data": [0, 1, 0, 0]}],
    "tilesets": [{"firstgid": 1, "source": "tiles.json"}],
}
ENDS = "--from 0,0 --to 1,1"


def contents():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a.json", "a.txt", "a.map"):
        vgd.save(vgd.loads("S.\n.E"), name)
    Path("a.map.scen").write_text("version 1\n0\ta.map\t2\t2\t0\t0\t1\t0\t1\n")
    Path("path.csv").write_text("0,0\n1,1\n")
    Path("map.yaml").write_text(ROS)
    Image.frombytes("L", (3, 2), bytes([254, 254, 0, 254, 254, 254])).save("map.png")
    Path("level.tmj").write_text(json.dumps(TILED))
    solid = {"id": 0, "properties": [{"name": "solid", "type": "bool", "value": True}]}
    Path("tiles.json").write_text(json.dumps({"tiles": [solid]}))


@pytest.fixture
def refusal(capsys):
    """What a command says as it refuses, having changed nothing."""

    def run(command):
        before = contents()
        assert main(command.split()) == 2
        assert contents() == before
        out, err = capsys.readouterr()
        assert out == ""
        return err

    return run


@pytest.mark.parametrize("link", [None, pytest.param(os.symlink, marks=makes_links), os.link])
@pytest.mark.parametrize(
    ("command", "name", "role"),
    [
        ("solve a.json -o", "a.json", "the maze"),
        ("solve a.json -o first.svg -o", "a.json", "the maze"),
        (f"solve map.yaml {ENDS} -o", "map.png", "part of the maze"),
        (f"solve level.tmj --tile-property solid {ENDS} -o", "tiles.json", "part of the maze"),
        ("convert a.txt", "a.txt", "the maze"),
        ("convert map.yaml", "map.png", "part of the maze"),
        ("scen a.map.scen --csv", "a.map.scen", "the scenario"),
        ("scen a.map.scen --csv", "a.map", "the maze"),
        ("scen a.map.scen --map . --csv", "a.map", "the maze"),
        ("scen a.map.scen --map map.yaml --csv", "map.png", "part of the maze"),
    ],
)
def test_an_output_is_never_a_file_that_was_read(refusal, command, name, role, link):
    output = f"other-{name}" if link else f"./{name}"
    if link:
        link(name, output)
    said = refusal(f"{command} {output}")
    assert said == f"vgd: “{output}” is {role} itself. Choose another name.\n"


@pytest.mark.parametrize(
    "command", ["solve - -o a.json", "convert - a.txt", "scen - --csv a.map.scen"]
)
def test_nor_the_file_behind_standard_input(refusal, command, monkeypatch):
    with Path(command.split()[-1]).open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert "itself. Choose another name." in refusal(command)


@pytest.mark.parametrize(
    ("command", "name", "words"),
    [
        ("solve a.txt", "a.txt", "Standard output is the maze itself"),
        ("count a.txt", "a.txt", "Standard output is the maze itself"),
        ("convert a.txt -", "a.txt", "Standard output is the maze itself"),
        ("check a.txt path.csv", "path.csv", "Standard output is the path itself"),
        ("scen a.map.scen --csv -", "a.map", "Standard output is the maze itself"),
        ("solve a.txt -o path.csv", "path.csv", "“path.csv” would be written twice"),
        ("scen a.map.scen --json --csv path.csv", "path.csv", "“path.csv” would be written twice"),
    ],
)
def test_standard_output_is_an_output_too(refusal, command, name, words, monkeypatch):
    with Path(name).open("a") as file, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", file)
        assert words in refusal(command)
        file.flush()
    assert b"Length" not in Path(name).read_bytes()


@pytest.mark.parametrize(
    "second", ["b.svg", "./b.svg", pytest.param("link.png", marks=makes_links)]
)
def test_two_outputs_are_never_one_file(refusal, second):
    if second == "link.png":
        Path(second).symlink_to("b.svg")
    assert f"“{second}” would be written twice" in refusal(f"solve a.txt -o b.svg -o {second}")


@pytest.mark.parametrize(
    "command",
    ["solve a.txt -o b.svg -o", "convert a.txt", "generate classic -o", "scen a.map.scen --csv"],
)
def test_a_read_only_file_stays_and_an_empty_one_is_replaced(refusal, command):
    file = Path("path.csv")
    file.write_text("")
    file.chmod(0o444)
    assert refusal(f"{command} path.csv") == "vgd: path.csv: This file is read-only.\n"
    assert "absent/b.csv: There is no such folder" in refusal(f"{command} absent/b.csv")
    file.chmod(0o640)
    mode = file.stat().st_mode
    assert main([*command.split(), "path.csv"]) == 0
    assert file.read_text()
    assert file.stat().st_mode == mode


def test_the_library_leaves_a_read_only_file_too():
    Path("a.txt").chmod(0o444)
    before = contents()
    with pytest.raises((OSError, vgd.VgdError), match="read-only"):
        vgd.save(vgd.loads("S..E"), "a.txt")
    assert contents() == before


def test_dev_stdout_is_printed_to_and_not_replaced(capsys):
    assert main(["convert", "a.txt", "/dev/stdout", "--format", "text"]) == 0
    assert capsys.readouterr().out == "S.\n.E\n"


WRITERS = {
    **{f"solve a.txt -o {{}}.{end}": end for end in ("png", "svg", "gif", "html", "csv", "json")},
    **{f"convert a.txt {{}}.{end}": end for end in ("txt", "map", "csv", "json", "png", "svg")},
    "solve map.yaml --native --from 0,0 --to 0.06,0.06 -o {}.csv": "csv",
    f"solve map.png {ENDS} -o {{}}.png": "png",
    "convert a.txt {}.txt --format link": "txt",
    "generate classic -o {}.txt": "txt",
    "scen a.map.scen --csv {}.csv": "csv",
}


@pytest.mark.parametrize(("command", "suffix"), WRITERS.items())
def test_a_command_replaces_its_own_output_and_no_other_kind(refusal, command, suffix, capsys):
    command, file = command.format("out"), Path(f"out.{suffix}")
    assert main(command.split()) == 0
    written = file.read_bytes()
    os.utime(file, (0, 0))
    assert main(command.split()) == 0
    assert (file.read_bytes(), file.stat().st_mtime > 0) == (written, True)
    capsys.readouterr()
    others = [Path(name).read_bytes() for name in ("a.map.scen", "map.png", "level.tmj")]
    for other in (*others, b"# Notes\n", b"<!doctype html><p>Mine", b"<svg><path/></svg>"):
        file.write_bytes(other)
        assert f"“{file}” exists, and is not " in refusal(command)


@pytest.mark.parametrize(
    ("command", "kind"),
    [
        ("solve a.txt -o b.svg -o a.json", "a path that vgd wrote"),
        ("scen --csv first.py a.map.scen", "a scenario's results"),
        ("grade --csv first.py second.py", "a table of marks"),
    ],
)
def test_a_forgotten_name_costs_no_file(refusal, command, kind):
    for name in ("first.py", "second.py"):
        Path(name).write_text("def solve(grid, start, goal): ...\n")
    assert f"exists, and is not {kind}. Choose another name" in refusal(command)


@posix_only("it has no /dev/fd")
def test_a_descriptor_is_written_to_and_its_file_stays():
    log = Path("log")
    log.write_text("earlier\n")
    with log.open("a") as file:
        Path("link").symlink_to(name := f"/dev/fd/{file.fileno()}")
        for output in (name, "link"):
            assert main(["convert", "a.txt", output, "--format", "text"]) == 0
    assert log.read_text() == "earlier\n" + "S.\n.E\n" * 2


@posix_only("its files have no numbered owners")
@pytest.mark.parametrize("may_give_away", [True, False])
def test_a_replaced_file_keeps_its_owner(may_give_away, monkeypatch):
    file = Path("a.txt")
    owner = (1234, 4321) if os.getuid() == 0 else (os.getuid(), max(os.getgroups(), default=-1))
    os.chown(file, *owner)
    before = file.stat()
    if not may_give_away:
        monkeypatch.setattr(os, "chown", Mock(side_effect=PermissionError))
    vgd.save(vgd.loads("S..E"), file)
    assert file.read_text() == "S..E\n"
    assert (file.stat().st_uid, file.stat().st_gid) == (before.st_uid, before.st_gid)
    assert not list(Path().glob(".vgd-*"))


def test_files_without_numbers_are_told_apart_by_name(refusal, monkeypatch):
    stat = Path.stat

    def unnumbered(path, **options):
        mode, _, *rest = stat(path, **options)
        return os.stat_result((mode, 0, *rest))

    monkeypatch.setattr(Path, "stat", unnumbered)
    assert "is the maze itself" in refusal("convert a.txt ./a.txt")
    assert main(["convert", "a.txt", "a.json"]) == 0


def test_a_name_that_is_not_utf8_is_written_with_an_escape():
    assert main(["grade", "caf\udce9.py", "other.py", "--csv", "marks.csv"]) in (1, 2)
    assert "caf\\udce9.py" in Path("marks.csv").read_text("utf-8")


def test_a_usage_error_cannot_steer_the_terminal(refusal):
    assert "\x1b" not in (said := refusal("solve a.txt \x1b[2J.txt"))
    assert "\\x1b[2J.txt" in said
