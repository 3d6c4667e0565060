"""Writers, the document and the link."""

import io
import json
import os
import random
from dataclasses import replace
from decimal import Decimal, localcontext
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import vgdcore as vgd
from tests.systems import makes_links
from vgdcore.exports.pictures import path_scene, poster_of
from vgdcore.formats.text.text_and_csv import advice_on_opening

FIXTURES = Path(__file__).parents[1] / "fixtures"
FULL = vgd.Maze(
    vgd.Grid("#####..\n#..#~~.\n#.#..~#", "no-squeeze"), (1, 1), (6, 0), "dijkstra", Fraction(1, 20)
)
PATH = [(1, 1), (2, 1), (3, 2), (4, 2)]


def random_maze(rng):
    width, height = rng.randint(1, 9), rng.randint(1, 9)
    cells = bytes(rng.choices([0, 1, 2], rng.choice([[1, 1, 0], [9, 1, 1], [1, 9, 0]]), k=81))
    rule = rng.choice(vgd.DIAGONAL_RULES)
    grid = vgd.Grid.from_bytes(width, height, cells[: width * height], rule)
    ends = (rng.choice([None, (rng.randrange(width), rng.randrange(height))]) for _ in "SE")
    return vgd.Maze(grid, *ends, rng.choice(["auto"] * 4 + ["jps"]))


@pytest.mark.parametrize("format", ["text", "map", "csv", "json"])
def test_a_maze_reads_back_the_same_unless_a_loss_was_announced(format):
    rng = random.Random(format)
    for _ in range(600):
        maze = random_maze(rng)
        if advice_on_opening(maze, format):
            walls = "1" if format == "csv" else None
            again = vgd.loads(vgd.dumps(maze, format), walls=walls, seal=False)
            assert vgd.losses(maze, format)
            assert again.grid.cells.count(vgd.FREE) == maze.grid.cells.count(vgd.FREE)
            continue
        again = vgd.loads(vgd.dumps(maze, format))
        if maze.start is maze.goal is None:  # Two gaps in a border are then taken as ends.
            again = replace(again, start=None, goal=None)
        assert (again == maze) == (not vgd.losses(maze, format)), maze
        cells = maze.grid.cells
        assert again.grid.cells == (cells.replace(b"\2", b"\1") if format == "csv" else cells)
        assert again.grid.width == maze.grid.width


def test_version_1_opens_for_ever():
    assert vgd.load(FIXTURES / "document-v1.json") == FULL
    assert vgd.from_link((FIXTURES / "link-v1.txt").read_text()) == FULL


def test_a_document_pasted_from_a_chat():
    assert vgd.loads(f"```json\n{vgd.dumps(FULL, 'json')}```") == FULL


def test_a_link_holds_everything():
    rng = random.Random(1)
    for maze in [FULL, *(random_maze(rng) for _ in range(200))]:
        assert vgd.from_link(vgd.to_link(maze)) == maze
    assert vgd.loads(f"https://example.org/maze/#{vgd.to_link(FULL)}\n") == FULL


def test_every_cut_and_every_changed_character_of_a_link_is_noticed():
    link = vgd.to_link(FULL)
    for at in range(len(link)):
        with pytest.raises(vgd.FormatError, match="cut short or damaged"):
            vgd.from_link(link[:at])
    # The last character has spare bits.
    for at in range(3, len(link) - 1):
        with pytest.raises(vgd.VgdError):
            vgd.from_link(link[:at] + "AB"[link[at] == "A"] + link[at + 1 :])


def test_newer_versions_say_so():
    with pytest.raises(vgd.FormatError, match="version 4"):
        vgd.from_link(vgd.to_link(FULL).replace("v1.", "v4."))
    with pytest.raises(vgd.FormatError, match="version 4"):
        vgd.loads(vgd.dumps(FULL, "json").replace('"version": 1', '"version": 4'))


def test_a_maze_too_large_for_a_link():
    cells = bytes(byte & 1 for byte in random.Random(1).randbytes(600 * 600))
    with pytest.raises(vgd.LimitError, match="as a file"):
        vgd.to_link(vgd.Maze(vgd.Grid.from_bytes(600, 600, cells)))


@pytest.mark.parametrize(
    "change",
    [
        {"width": 9},
        {"width": "7"},
        {"start": [7, 0]},
        {"diagonals": ["never"]},
        {"cells": 5},
        {"algorithm": "<b>"},
        {"resolution": "1/0"},
    ],
)
def test_a_damaged_document(change):
    with pytest.raises(vgd.FormatError):
        vgd.loads(json.dumps(json.loads(vgd.dumps(FULL, "json")) | change))


def test_save_picks_the_format_and_returns_the_losses(tmp_path):
    for name in ("a.JSON", "a.png"):
        assert vgd.save(FULL, tmp_path / name) == []
        assert vgd.load(tmp_path / name) == FULL
    assert "the start (1, 1)" in vgd.save(FULL, tmp_path / "a.map")[0]
    with pytest.raises(vgd.OptionError, match=r"\.txt"):
        vgd.save(FULL, tmp_path / "a.doc")


def test_a_failed_save_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    (file := tmp_path / "a.txt").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"a\.txt"):
        vgd.save(FULL, file)
    assert list(tmp_path.iterdir()) == [file]
    assert file.read_text() == "old"


@makes_links
def test_saving_keeps_a_symbolic_link_and_the_permissions(tmp_path):
    (file := tmp_path / "a.txt").touch(0o600)
    (link := tmp_path / "link.txt").symlink_to(file)
    vgd.save(FULL, link)
    assert file.read_text() == "#####.E\n#S.#~~.\n#.#..~#\n"
    assert file.stat().st_mode & 0o777 == 0o600


def test_path_exports():
    assert vgd.path_to_csv(PATH).split() == [
        "step,x,y,a,b,decimal",
        "0,1,1,0,0,0.000000",
        "1,2,1,1,0,1.000000",
        "2,3,2,1,1,2.414214",
        "3,4,2,2,1,3.414214",
    ]
    exported = json.loads(vgd.path_to_json(PATH))
    assert exported["distances"][2:] == [{"a": 1, "b": 1}, exported["length"]]
    assert exported["length"] == {"a": 2, "b": 1}
    assert json.loads(vgd.path_to_json([]))["found"] is False
    with pytest.raises(vgd.VgdError, match="Step 1"):
        vgd.path_to_csv([(0, 0), (2, 0)])


def test_a_path_is_exported_from_an_array_or_a_route():
    route = vgd.shortest_path(vgd.Grid("..\n.."), (0, 0), (1, 1))
    for export in (vgd.path_to_csv, vgd.path_to_json, lambda path: vgd.to_svg(FULL, path)):
        assert export(route) == export(np.array(route.path)) == export([(0, 0), (1, 1)])


def test_metres_from_a_float_and_at_the_edges():
    assert vgd.length_in_metres(vgd.Composite(3, 0), 0.15, 1) == "0.5"
    assert vgd.length_in_metres(vgd.Composite(0, 0), Fraction(1, 20)) == "0.000"
    assert vgd.length_in_metres(vgd.Composite(0, -100), Fraction(1, 2), 0) == "-71"


ODD_GRIDS = [".", "#", "~", "..", "...", "###", "~~~", ".\n.\n.", "#\n#", "...\n...", "#.#.#"]


@pytest.mark.parametrize("suffix", ["txt", "map", "csv", "json", "png"])
def test_odd_mazes_read_back_from_their_files(tmp_path, suffix):
    file = tmp_path / f"odd.{suffix}"
    for rows in ODD_GRIDS:
        grid = vgd.Grid(rows, "no-cut" if suffix == "map" else "always")
        for maze in (vgd.Maze(grid), vgd.Maze(grid, (0, 0), (0, 0))):
            lost = vgd.save(maze, file)
            again = vgd.load(file)
            assert (again == maze) == (not lost), rows
            assert again.grid == (vgd.Grid(rows.replace("~", "#")) if suffix == "csv" else grid)


def test_metres_are_correctly_rounded():
    rng = random.Random(2)
    with localcontext() as context:
        context.prec, context.rounding = 120, "ROUND_HALF_UP"
        for _ in range(300):
            a, b, millimetres = (rng.randrange(10 ** rng.randint(0, 25)) for _ in range(3))
            exact = (a + b * Decimal(2).sqrt()) * millimetres / 1000
            text = vgd.length_in_metres(vgd.Composite(a, b), Fraction(millimetres, 1000), 2)
            assert text == f"{exact:.2f}"


def test_the_png_shows_walls_water_the_path_and_its_ends():
    maze = vgd.Maze(FULL.grid, PATH[0], PATH[-1])
    image = Image.open(io.BytesIO(vgd.to_png(maze, PATH)))
    place = poster_of(path_scene(maze, PATH)).placement(0)

    def colour(x, y):
        return bytes(image.getpixel([2 * at for at in place.spot(x + 0.2, y + 0.5)])).hex()

    cells = [(0, 0), (6, 1), (4, 1), (2, 1), (1, 1), (4, 2)]
    expected = ["334155", "f1f5f9", "93c5fd", "f97316", "059669", "e11d48"]
    assert [colour(*cell) for cell in cells] == expected


@pytest.mark.parametrize(("rule", "colour"), [("always", "f1f5f9"), ("no-squeeze", "334155")])
def test_two_walls_show_a_gap_only_if_a_path_may_squeeze_through(rule, colour):
    image = Image.open(io.BytesIO(vgd.to_png(vgd.Maze(vgd.Grid("#.\n.#", rule)))))
    assert bytes(image.getpixel((image.width // 2 - 3, image.height // 2 - 3))).hex() == colour


def test_a_png_that_was_edited_is_read_from_its_pixels():
    file = io.BytesIO()
    Image.open(io.BytesIO(vgd.to_png(FULL))).save(file, "PNG")
    assert not vgd.needs_decoding(vgd.to_png(FULL))
    assert vgd.read(file.getvalue(), vgd.ReadOptions(threshold=128)).format == "picture"


def test_the_svg_has_the_path_and_its_length_and_no_text_of_the_user():
    maze = vgd.Maze(FULL.grid, algorithm="<script>", notes=("<script>",))
    text = vgd.to_svg(maze, PATH)
    root = ElementTree.fromstring(text)
    assert "2 + √2 ≈ 3.414" in [text.text for text in root.findall(".//{*}text")]
    assert len(root.find(".//{*}polyline").get("points").split()) == 4
    assert "script" not in text


def test_pictures_of_a_large_maze_with_a_long_path():
    maze = vgd.Maze(vgd.Grid.from_bytes(12_000, 30, bytes(360_000)))
    path = [(x, 5) for x in range(12_000)]
    assert len(vgd.to_svg(maze, path)) < 10_000
    image = Image.open(io.BytesIO(vgd.to_png(maze, path)))
    spot = poster_of(path_scene(maze, path)).placement(0).spot(6000, 5.5)
    assert bytes(image.getpixel([2 * at for at in spot])).hex() == "f97316"
