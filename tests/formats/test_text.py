"""Typed mazes and matrices, as people save and type them."""

import io
import json
import pickle
import re
import subprocess
import sys
import textwrap

import numpy as np
import pytest

import vgdcore as vgd

DOTS = "#######\n#S..#.#\n#.#...E\n##.####"
GRID = vgd.Grid(DOTS)
MAZE = vgd.Maze(GRID, (1, 1), (6, 2))
SPACES = DOTS.replace(".", " ")
ROWS = [[int(symbol == "#") for symbol in row] for row in DOTS.split()]


def joined(separator, spell=str):
    return "\n".join(separator.join(map(spell, row)) for row in ROWS)


def savetxt(**options):
    file = io.StringIO()
    np.savetxt(file, np.array(ROWS), **options)
    return file.getvalue().rstrip()


TYPED = [
    DOTS,
    DOTS.replace("E", "G"),
    SPACES,
    SPACES.replace("S", "A").replace("E", "B"),
    SPACES.replace("#", "%"),
    SPACES.replace("#", "█"),
    SPACES.replace("#", "*"),
    SPACES.replace(" ", "\u00a0"),
    DOTS.replace("#", "X"),
    DOTS.replace("#", "⬛️").replace(".", "⬜️"),
    DOTS.replace("#", "1").replace(".", "0"),
    "\n".join(map(" ".join, DOTS.split())),
    "\n".join(map(",".join, DOTS.split())),
    "\n".join(map(",".join, DOTS.split())).replace(".", ""),
    "\n".join(map("\t".join, DOTS.split())).replace(".", "").replace("#", "1"),
    json.dumps(DOTS.split()),
    json.dumps(SPACES.split("\n"), indent=2),
    repr([list(row) for row in SPACES.split("\n")]),
    str(np.array([list(row) for row in DOTS.split()])),
    "\n".join(f'"{row}",' for row in DOTS.split()),
    f'MAZE = """\n{SPACES}\n"""',
    f"Here it is:\n```text\n{DOTS}\n```",
    f"4 7\n{DOTS}",
    "rows:\n" + "\n".join(f"  - '{row}'" for row in DOTS.split()),
    DOTS.translate(str.maketrans("#.SE", "＃．ＳＥ")),
]
MATRICES = [
    *map(joined, [",", ", ", ";", "\t", " ", "   ", "", "|", " | "]),
    joined(",", '"{}"'.format),
    joined(";", "{},0".format),
    joined(",", lambda value: str(bool(value))),
    joined(",").replace("\n", ",\n") + ",",
    textwrap.indent(joined(","), ","),
    "sep=;\n" + joined(";"),
    "a,b,c,d,e,f,g\n" + joined(","),
    "0,1,2,3,4,5,6\n" + joined(","),
    ",0,1,2,3,4,5,6\n" + "\n".join(f"{y},{r}" for y, r in enumerate(joined(",").split())),
    '"",V1,V2,V3,V4,V5,V6,V7\n'
    + "\n".join(f'"{y}",{row}' for y, row in enumerate(joined(",").split(), 1)),
    "   0  1  2  3  4  5  6\n"
    + "\n".join(f"{y}  {row}" for y, row in enumerate(joined("  ").split("\n"))),
    "7 4\n" + joined(" "),
    json.dumps(ROWS),
    json.dumps(ROWS, indent=1),
    repr(tuple(map(tuple, ROWS))),
    "grid = [  # level 1\n" + "".join(f"    {row},  # (a row)\n" for row in ROWS) + "]",
    "int m[4][7] = " + repr(ROWS).replace("[", "{").replace("]", "}") + ";",
    "\n".join(map(str, ROWS)),
    "A = [" + joined(" ").replace("\n", "; ") + "];",
    str([list(row) for row in np.array(ROWS)]),
    savetxt(),
    savetxt(delimiter=",", header="my maze"),
    str(np.array(ROWS)),
    str(np.array(ROWS, float)),
    str(np.array(ROWS, bool)),
    np.array2string(np.array(ROWS), max_line_width=10),
    repr(np.array(ROWS, np.uint8)),
]
HABITS = {
    "clean": lambda text: text,
    "bom": lambda text: ("\ufeff" + text).encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "crlf": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "cr": lambda text: text.replace("\n", "\r"),
    "blank lines around": lambda text: f"\n  \n{text}\n\n\n",
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "title": lambda text: f"Level 1, the cellar\n\n{text}",
    "short title": lambda text: f"My maze\n{text}",
    "comment": lambda text: f"# made in 2024\n{text}",
    "underlined title": lambda text: f"Cellar\n======\n{text}",
    "caption": lambda text: f"{text}\n\nDrawn by Ann",
    "indented": lambda text: textwrap.indent(text, "    "),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "code fence": lambda text: f"```\n{text}\n```\n",
    "lower case": str.lower,
}


def with_every_habit(texts):
    for text in texts:
        for name, habit in HABITS.items():
            yield f"{name}: {text!r}", habit(text)


def outcome(data):
    try:
        return vgd.loads(data)
    except vgd.VgdError as error:
        return str(error)


def test_typed_mazes_survive_every_habit():
    wrong = {case: got for case, data in with_every_habit(TYPED) if (got := outcome(data)) != MAZE}
    assert not wrong


def test_matrices_survive_every_habit():
    cases, between_gaps = with_every_habit(MATRICES), vgd.Maze(GRID, (6, 2), (2, 3))
    wrong = {case: got for case, data in cases if (got := outcome(data)) != between_gaps}
    assert not wrong


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("####\n#\n####", "#### #... ####"),
        ("# ##\n  #\n####", "#.## ..#. ####"),
        ("####\n    #  #\n    ####", "#### #..# ####"),
        ("#..#\n\t\t#.##", "#..# #.##"),
        ("\t# #\n\t  #", "#.# ..#"),
        (" ..#\n#.. ", "...# #..."),
        ("1,1,1\n,,\n1,,1", "### ... #.#"),
        ("1,0\n,\n0,1", "#. .#"),
        ("1\n0", "# ."),
        ("1.0e+00\n0.0e+00", "# ."),
        ("[[0]]", "."),
        ("10\n01", "#. .#"),
        ("1 1\n0 1", "## .#"),
        ("SE", ".."),
        ("\f\n#.#\nS.E", "#.# ..."),
        ("wall,floor\nfloor,wall", "#. .#"),
        ("path: [[0,0],[1,1]]\nS.#\n#.E", "..# #.."),
        ("0,1,0\n1,1,0\n\n0 = wall, 1 = path", "#.# ..#"),
        ("S#E \n #  \n##  ", ".#.. .#.. ##.."),
        ("E ### \n# S#  ", "..###. #..#.."),
        (" ##   ### \n #      # \n ######## ", "##...### #......# ########"),
        (" ###\n S #\n ###", "### ..# ###"),
        ("## Maze ##\n\n#########\n#S     E#", "######### #.......#"),
        ("#.#\n.#.\n# = wall\n. = free", "#.# .#."),
        ("0 1\n1 0\n0 = free, 1 = wall", ".# #."),
        ("S.#\n#.E\nThe path is [[0,0],[1,1]]", "..# #.."),
        ("Level 1 of 3\n0 1 0 0\n1 0 0 0", ".#.. #..."),
        ("Cellar\n======\n#.##.#", "#.##.#"),
        ("    \nS#E \n    \n", ".... .#.. ...."),
        ("S #\n   \n# E", "..# ... #.."),
        ("##\n  ##\n  ##", "##.. ..## ..##"),
        ('["   ", " # ", "   "]', "... .#. ..."),
        ('[[" ", " "], [" ", "#"]]', ".. .#"),
        ("<Level 1>\n#.\n.#", "#. .#"),
        ("width 2 height 2\n#.\n.#", "#. .#"),
        ("#~.\n~~.", "#~. ~~."),
        ("     \n S#E \n     ", "..... ..#.. ....."),
        (",M,,\n,M,,M\n,,,M\n,M,,", ".#.. .#.# ...# .#.."),
    ],
)
def test_small_cases(text, rows):
    assert str(vgd.loads(text).grid).split() == rows.split()


@pytest.mark.parametrize(
    ("text", "line", "option", "answer", "rows"),
    [
        ("###\n#?.\n###", 2, "walls", "#?", "### ##. ###"),
        ("#key#\n#...#\n#####", 1, "walls", "#", "#...# #...# #####"),
        ("[[NaN, 1],\n [0, 1]]", 1, "walls", "1", ".# .#"),
        ("OPOO\nXOPX\nXXXX", 1, "walls", "X", ".... #..# ####"),
        ("#.#\n#.#\n#.#  <- the way out", 3, "walls", None, None),
        ('maze = """####\n#..#\n####', 1, "first_line", None, None),
        ("1,1,top wall\n0,1\n1,0", 1, "first_line", None, None),
        ("#oops##\n#..#\n####", 1, "first_line", None, None),
        ("2024\n010\n100", 1, "first_line", 2, ".#. #.."),
        ("##.\n%%.", 1, "walls", "%", "... ##."),
        ("KFFK\nKKKK\nKFFK", 1, "walls", "k", "#..# #### #..#"),
        ("Title\n\n0,1\n2,0", 4, "walls", "1,2", ".# #."),
        ("0,255\n255,0", 1, "walls", [255], ".# #."),
        ("0 0.5\n1 0", 1, "walls", "0.50", ".# .."),
        ("0,1,0\n1,,0", 2, "walls", "1", ".#. #.."),
        ("0,1,0\n1,0,0\n1,n/a,1", 3, "walls", "1", ".#. #.. #.#"),
        ("0,1,2\n0,0,1\n1,0,0", 1, "walls", "1", ".#. ..# #.."),
        ("0,1,0\n1,0\n0,0,1", 2, "pad", "wall", ".#. #.# ..#"),
        ("111\n11\n111", 2, "pad", "free", "### ##. ###"),
        (",1,0\n1,0,", 2, "pad", None, None),
        ("[[0,1],\n [0],\n [1,1]]", 2, "pad", "free", ".# .. ##"),
        ("#..#\n#.#\n####", 2, "pad", "wall", "#..# #.## ####"),
        ("S.\n.S\n.E", 2, "start", (1, 1), ".. .. .."),
        ("SE\n.G", 2, "goal", (1, 1), ".. .."),
        (
            "*******\n*XX*XX*\n*X***X*\n*XXXXX*\n*******",
            1,
            "walls",
            "X",
            "....... .##.##. .#...#. .#####. .......",
        ),
        ("S #\n\n# E", 2, "blank_lines", "free", "..# ... #.."),
        (" @  \n### \n\n ###\n   $", 3, "blank_lines", "free", ".... ###. .... .### ...."),
        ("# # #\n#   #\n#   #", 1, "separator", "space", "### #.# #.#"),
        ("# # #\nS   E", 1, "separator", "space", "### ..."),
        ("# # #", 1, "separator", "none", "#.#.#"),
        ("#start  #\n#      E#\n#########", 1, "first_line", 2, "#.......# #########"),
        ("###door ##\n#S    #\n#######", 1, "first_line", 2, "#.....# #######"),
        ("So#\n.#..\n...E", 1, "first_line", 2, ".#.. ...."),
        ("lOOl\n0110\n1001", 1, "first_line", 2, ".##. #..#"),
        ("#######\n#S    #\n#  hi E", 3, "last_line", 2, "####### #.....#"),
        ("#######\n#S....#\n## ok ##", 3, "last_line", 2, "####### #.....#"),
        ("S...\n.#..\n.Goal", 3, "last_line", 2, ".... .#.."),
        ("#.#\n.#.\nS: 0,0", 3, "last_line", 2, "#.# .#."),
        ("1,0,1\n1,0,1\n0,yes", 3, "last_line", 2, "#.# #.#"),
        ("0,1\n1,0\nnull,null", 3, "walls", "1,null", ".# #. ##"),
        (" S#E\n  #\n  ##", 1, "margins", "free", "..#. ..#. ..##"),
        (" S#E\n  #\n  ##", 1, "margins", "skip", ".#. .#. .##"),
        ("S#E\n #\n   \n", 3, "margins", "free", ".#. .#. ..."),
    ],
)
def test_an_ambiguous_file_names_its_line_and_the_option_that_settles_it(
    text, line, option, answer, rows
):
    with pytest.raises(vgd.AmbiguousError, match=f"Line {line}: .*the {option} option") as caught:
        vgd.loads(text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.option) == (line, option)
    assert error.choices
    assert getattr(error.suggested, option) is not None
    if rows:
        assert vgd.read(text, error.suggested).maze.grid.height == len(rows.split())
        assert str(vgd.loads(text, **{option: answer}).grid).split() == rows.split()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (str(np.zeros((50, 50), int)), "left out"),
        (str(np.zeros((2, 900), int)), "left out"),
        ("[[0,1],[1,0]", "cut short"),
        ("[0,1,1,0]", "flat list"),
        ("[[0,1]] * 3", "brackets"),
        ("[[0,1],[],[1,0]]", "brackets"),
        ('{"name": "cellar", "start": [0,0]}', "neither"),
        ("", "no maze"),
        ("[[0,1,0], row, [0,0,0]]", "brackets"),
        ("<!DOCTYPE html>\n<html><pre>S.#\n..E</pre>", "web page"),
        ("0 maps/a.map 49 49 1 11 1 12 1", "scenario"),
        (b"P5 4 4 255\n\0\0\0", "PGM is cut short.*4×4"),
        (b"P2 4 4 255\n0 0 0", "PGM is cut short"),
        (" \n\n", "no maze"),
        (b"PK\x03\x04....", "workbook"),
        ("version 1\n0\tarena.map\t49\t49\t1\t11\t1\t12\t1", "scenario"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_we_cannot_read_is_refused_by_name(data, cause):
    with pytest.raises(vgd.FormatError, match=cause) as caught:
        vgd.loads(data)
    assert not isinstance(caught.value, vgd.AmbiguousError)


def test_a_reading_says_what_it_did_and_can_be_repeated():
    reading = pickle.loads(pickle.dumps(vgd.read("Title\n0,1,1\n0,0,0")))
    assert reading.format == "matrix"
    assert reading.choices["walls"] == (("0", 4), ("1", 2))
    assert {"walls", "invert", "transpose"} <= set(reading.adjustable)
    assert "“1” as wall and “0” as free" in reading.maze.notes[0]
    assert "line 1" in reading.maze.notes[1]
    assert vgd.read("Title\n0,1,1\n0,0,0", reading.options) == reading


def test_invert_leaves_the_marks_free_and_transpose_moves_them():
    maze = vgd.loads("S10\n01E", invert=True, transpose=True)
    assert maze == vgd.Maze(vgd.Grid(".#\n..\n#."), (0, 0), (1, 2))
    assert "“0” as wall" in maze.notes[0]


def test_first_line_skips_a_heading_that_looks_like_a_row():
    assert vgd.loads(f"## 12 ##\n{DOTS}", first_line=2) == MAZE


def test_last_line_drops_the_queries_below_a_contest_s_maze():
    assert vgd.loads(f"4 7\n{DOTS}\n1 1\n6 2\n", last_line=5) == MAZE


def test_blanks_left_out_beside_an_open_edge_are_mentioned_and_can_be_kept():
    text = "\n  S#E\n   #\n"
    assert str(vgd.loads(text).grid).split() == [".#.", ".#."]
    assert "margins" in vgd.loads(text).notes[-1]
    assert str(vgd.loads(text, margins="free").grid).split() == [".....", "...#.", "...#."]
    assert len(vgd.loads(f"\n{SPACES}\n\n").notes) == 1
    for maze in (SPACES, DOTS):
        for padded in (textwrap.indent(maze, " "), maze.replace("\n", " \n"), f"{maze}\n  "):
            assert "Blanks around the maze are left out" in vgd.loads(padded).notes[-1]


def test_an_option_that_did_nothing_is_reported():
    assert "threshold" in vgd.loads(DOTS, threshold=9).notes[-1]
    assert "“X”" in vgd.loads(DOTS, walls="#X").notes[-1]


@pytest.mark.parametrize(
    "options", [{"wall": "#"}, {"pad": "x"}, {"threshold": 300}, {"cell_size": (1, 2, 3)}]
)
def test_bad_options(options):
    with pytest.raises(vgd.OptionError):
        vgd.loads(DOTS, **options)


def test_an_endpoint_that_is_no_cell():
    with pytest.raises(vgd.EndpointError, match="The goal must be two whole numbers"):
        vgd.loads(DOTS, goal="6,2")


def test_the_python_pathfinding_matrix(data):
    maze = vgd.load(data / "formats/python_pathfinding.csv", invert=True)
    assert str(maze.grid).split() == ["....", ".##.", "..##", "#...", "#.#.", "...."]


def test_a_folder_is_named_as_one(tmp_path):
    with pytest.raises(vgd.FormatError, match="is a folder"):
        vgd.load(tmp_path)


def test_a_typed_maze_loads_no_other_reader():
    code = "import sys, vgdcore; vgdcore.loads(b'S.#\\n..E'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=vgd.__path__[0] + "/..")
    assert not re.findall(
        rb"formats\.(?:maps|pictures.reader|saved.document|paths)|embedded|thin_walls", loaded
    )
