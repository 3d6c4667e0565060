import csv
import json
from pathlib import Path

import pytest

from vgdcore.cli.main import main

MAP = "type octile\nheight 2\nwidth 3\nmap\n...\n@..\n"
ROWS = ["0 0 2 1 2.41", "0 0 1 1 1.41", "0 1 2 1 2.00"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("tiny.map").write_text(MAP)


def write_scenario(rows, name="maps/dao/tiny.map", path="run.scen"):
    Path(path).write_text("version 1\n" + "".join(f"0 {name} 3 2 {row}\n" for row in rows))
    return path


def test_rows_that_differ_are_listed(capsys):
    assert main(["scen", write_scenario(ROWS), "--csv", "out.csv"]) == 1
    assert capsys.readouterr().out.splitlines() == [
        "Line 3, (0, 0) to (1, 1): 1.41 is shorter than any legal path: 2.",
        "Line 4, (0, 1) to (2, 1): An endpoint is on a wall or outside the map.",
        "Rows that match: 1 of 3. Shorter than any legal path: 1. With a blocked endpoint: 1.",
    ]
    written = csv.DictReader(Path("out.csv").read_text().splitlines())
    assert [row["status"] for row in written] == ["match", "too-short", "blocked"]


def test_json_under_another_rule(capsys):
    assert main(["scen", write_scenario(ROWS[:2]), "--diagonals", "always", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)["rows"]
    assert [row["length"] for row in rows] == [{"a": 1, "b": 1}, {"a": 0, "b": 1}]


def test_the_map_is_found_or_asked_for(capsys):
    assert main(["scen", write_scenario(ROWS[:1], r"C:\maps\tiny.map")]) == 0
    assert main(["scen", write_scenario(ROWS[:1], "other.map", "tiny.map.scen")]) == 0
    assert main(["scen", write_scenario(ROWS[:1], "other.map"), "--map", "tiny.map"]) == 0
    assert main(["scen", "run.scen"]) == 2
    assert "other.map”. Say where it is with --map" in capsys.readouterr().err
    Path("store").mkdir()
    Path("store/other.map").write_text(MAP)
    assert main(["scen", "run.scen", "--map", "store"]) == 0


def test_a_published_scenario_in_two_processes(data, capsys):
    assert main(["scen", str(data / "movingai" / "arena.map.scen"), "-j", "2", "--csv", "-"]) == 0
    out, err = capsys.readouterr()
    assert (len(out.splitlines()), err) == (161, "Rows that match: 160 of 160.\n")


def test_a_map_given_as_the_scenario_is_bad_input(capsys):
    assert main(["scen", "tiny.map"]) == 2
    assert "Line 1" in capsys.readouterr().err


def test_a_map_that_stands_in_is_named(capsys):
    assert main(["scen", write_scenario(ROWS[:1], "other.map", "tiny.map.scen"), "--json"]) == 0
    out, err = capsys.readouterr()
    note = "The scenario names the map “other.map”, and “tiny.map” was used in its place."
    assert (json.loads(out)["notes"], err) == ([note], note + "\n")


def test_so_is_one_file_for_two_maps_of_one_name(capsys):
    rows = (f"0 {folder}/tiny.map 3 2 {ROWS[0]}\n" for folder in ("dao", "sc1"))
    Path("two.scen").write_text("version 1\n" + "".join(rows))
    assert main(["scen", "two.scen"]) == 0
    assert "“sc1/tiny.map”, and “tiny.map” was used in its place" in capsys.readouterr().err


@pytest.mark.parametrize("heading", ["", "version 1\n"])
def test_each_map_keeps_its_own_precision(data, capsys, heading):
    arena = (data / "movingai/arena.map.scen").read_text()
    exact = "0\ttiny.map\t3\t2\t0\t0\t2\t1\t"
    Path("arena.map").write_bytes((data / "movingai/arena.map").read_bytes())
    Path("two.scen").write_text(f"{arena}{heading}{exact}2.41421356\n{exact}2.41420000\n")
    assert main(["scen", "two.scen"]) == 1
    assert "Rows that match: 161 of 162. Shorter" in capsys.readouterr().out
