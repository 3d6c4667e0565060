"""Grids written as literals among other code."""

import json

import pytest

import vgdcore as vgd

PLAN = ["..#..", "#.#.#", "#...#", "##.#."]
GRID = vgd.Grid(PLAN)


def rows(form, cell="{}".format, wall="1", free="0", between="\n"):
    cells = ([cell(wall if sign == "#" else free) for sign in row] for row in PLAN)
    return between.join(form.replace("ROW", ", ".join(row)) for row in cells)


def strings(form):
    return "\n".join(form.replace("ROW", row).replace("N", str(n)) for n, row in enumerate(PLAN))


LISTS, BRACES = rows("  [ROW],"), rows("  {ROW},")
TEXT = strings("ROW")
MOVES = "import sys\nMOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n"
SOURCES = {
    "nested lists": f"{MOVES}half = (9 // 2)\nmaze = [\n{LISTS}\n]\nseen = [[0] * 5] * 4",
    "annotated": f"{MOVES}m: list[list[int]] = [  # it's [small]\n{LISTS}\n]",
    "numpy": f"import numpy as np\ng = np.array([\n{LISTS}], dtype=int)",
    "appended": "def f():\n  maze = []\n" + rows("  maze.append([ROW])", repr, "#", " "),
    "list of strings": f"{MOVES}level = [\n" + strings('  list("ROW"),') + "\n]",
    "text": f'def f():\n  """One\n  two\n  six."""\nM = """\\\n{TEXT}\n"""',
    "named cells": "import os\nW = 1\nF = 0\ngrid = [\n" + rows("[ROW],", wall="W", free="F") + "]",
    "java": "class A {\n/* [[1]] */ int[][] d = {{1,0},{0,1}};\nint[][] a = {\n" + BRACES + "};}",
    "java chars": "class A {\nchar[][] a = {\n" + strings('"ROW".toCharArray(),') + "};}",
    "java rows": "class A {\n" + strings('  rows[N] = "ROW";') + "}",
    "joined": "class A {\nString s =\n" + strings('"ROW\\n" +')[:-1] + ";}",
    "java text": f'class A {{ String a = """\n{TEXT}\n"""; }}',
    "c": f"#include <stdio.h>\n#define N 5\nint m[4][N] = {{\n{BRACES}\n}};\nint main() {{}}",
    "c, flat": "#include <a.h>\nint map[] = {\n" + rows("ROW,") + "\n};",
    "c#": "using System;\nvar m = new int[][] {\n" + rows("new int[] {ROW},") + "};",
    "c# lists": "using System;\n" + rows("m.Add(new List<int>() { ROW });"),
    "c# table": "using System;\nbool[,] m = new bool[,] {\n"
    + rows("{ROW},", wall="true", free="false")
    + "};",
    "javascript": f"const dirs = [[0,1],[1,0]];\nconst game = {{ size: 3, tiles: [\n{LISTS}\n] }};",
    "template": "const map = `\n" + strings("ROW") + "\n`.trim();",
    "twice": f"import a\na = [\n{LISTS}]\nb = [\n{LISTS}]",
    "solved": f"import a\nmaze = [\n{LISTS}]\nsolution = [\n{LISTS.replace('0', '2', 1)}]",
    "markdown": f"# Mazes\n\nTry (for example):\n\n```python\nmaze = [\n{LISTS}]\n```\n\nDone.",
}
INVERTED = rows("  [ROW],", wall="0", free="1")


@pytest.mark.parametrize("name", SOURCES)
def test_the_one_maze_in_a_source_file_or_a_notebook(name):
    assert vgd.loads(SOURCES[name]).grid == GRID
    cells = [
        {"cell_type": "markdown", "source": ["[[1,1,1],[0,0,0],[1,1,1]]"]},
        {"cell_type": "code", "source": SOURCES[name].splitlines(keepends=True), "outputs": []},
    ]
    assert vgd.loads(json.dumps({"cells": cells, "nbformat": 4})).grid == GRID


@pytest.mark.parametrize(
    "words",
    [
        "# 0 is a wall",
        "# 1 = open path, 0 = blocked",
        "# Walls are 0s",
        "# 1 means no wall",
        "WALL = 0",
        "TILE_FLOOR = 1",
        "# 0 means the block is a dead end and 1 means the block can be used in the path",
    ],
)
def test_the_code_s_own_words_say_what_the_wall_is(words):
    assert vgd.loads(f"import a\n{words}\nmaze = [\n{INVERTED}]").grid == GRID


@pytest.mark.parametrize(
    "test", ["return 0 <= x < n and maze[x][y] == 1", "if maze[x][y] == 0:\n    continue"]
)
def test_a_test_in_the_code_is_a_question_until_the_corners_or_the_ends_agree(test):
    code = f"import a\nmaze = [\n{INVERTED}]\n{test}"
    assert vgd.loads(code).grid == GRID
    walled_corner = code.replace("1],]", "0],]")
    with pytest.raises(vgd.AmbiguousError):
        vgd.loads(walled_corner)
    assert vgd.loads(walled_corner, start=(0, 0), goal=(2, 3)).grid.is_free((1, 2))


def test_several_mazes_are_rivals_by_their_names():
    code = f"import a\neasy = [\n{LISTS}]\nhard = [\n{LISTS}[0, 0, 0, 0, 0]]"
    with pytest.raises(vgd.AmbiguousError, match="“easy”, “hard”") as caught:
        vgd.loads(code)
    assert [rival.changes for rival in caught.value.rivals] == [
        {"layer": "easy"},
        {"layer": "hard"},
    ]
    assert vgd.loads(code, layer="easy").grid == caught.value.rivals[0].reading.maze.grid == GRID


@pytest.mark.parametrize(("comment", "encoding"), [("迷宫", "gbk"), ("créé", "cp1252")])
def test_only_the_cells_need_be_in_utf_8(comment, encoding):
    assert vgd.loads(f"// {comment}\n{SOURCES['java']}".encode(encoding)).grid == GRID
    with pytest.raises(vgd.FormatError, match="UTF-8"):
        vgd.loads(TEXT.replace("#", comment[-1]).encode(encoding))


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (f"{MOVES}maze = [[1] * n for _ in range(n)]", "no maze"),
        (f"import a\nmaze = [\n[1] * n,\n{LISTS}]", "brackets"),
        (f"import a\nmaze = [\ntop,\n{LISTS}]", "brackets"),
        (f"import a\nmaze = [\n{LISTS}", "cut short"),
    ],
    ids=range(4),
)
def test_no_row_is_lost_and_nothing_is_run(code, cause):
    with pytest.raises(vgd.FormatError, match=cause):
        vgd.loads(code)


def test_a_web_page_s_script_holds_a_maze_only_under_such_a_name():
    page = f"<!DOCTYPE html>\n<p>It's [here]\n<script>\nconst maze = [\n{LISTS}]\n</script>"
    assert vgd.loads(page).grid == GRID
    with pytest.raises(vgd.FormatError, match="web page"):
        vgd.loads(page.replace("maze", "logo"))


SMALL = "import a\nmaze = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\n"
OTHER = "[[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0], [0, 1, 0, 0, 0]]"
WRITTEN = vgd.Grid(["...", ".#.", "..."])


@pytest.mark.parametrize(
    "code",
    [
        f"hard = [\n{INVERTED}]\neasy = [\n{LISTS}]\nsolve(easy)  # or hard",
        f"maze = [\n{LISTS}]\nsolve(maze)\nunsolvable = [\n{INVERTED}]\nsolve(unsolvable)",
        f"a = [\n{LISTS}]\nb = [\n{LISTS.replace(', ', ',')}]\nsolve(a)\nsolve(b)",
        f"maze = [\n{INVERTED}]\n\nmaze = [\n{LISTS}]\nsolve(maze)",
        f"def a():\n  m = [\n{INVERTED}]\n  return m\ndef b():\n  m = [\n{LISTS}]\n  return m\nb()",
    ],
    ids=range(5),
)
def test_of_several_mazes_the_only_one_that_the_code_uses_counts(code):
    assert vgd.loads(f"import os\n{code}").grid == GRID


@pytest.mark.parametrize("between", ["solve()", "else:"])
def test_a_maze_that_may_be_used_before_it_is_replaced_stays_a_rival(between):
    with pytest.raises(vgd.AmbiguousError, match="2 grids"):
        vgd.loads(f"import a\nmaze = [\n{INVERTED}]\n{between}\nmaze = [\n{LISTS}]\nsolve(maze)")


def test_a_list_of_neighbours_is_no_rival_to_the_maze():
    around = "((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))"
    code = f"import a\nfor cell in {around}: pass\nmaze = [[0, 0, 1], [1, 0, 1], [0, 0, 0]]"
    assert vgd.loads(code).grid == vgd.Grid(["..#", "#.#", "..."])


@pytest.mark.parametrize(
    "test",
    [
        "def is_valid(r, c):\n  if maze[r][c] == 1:\n    return True",
        "def is_wall(r, c):\n  return r < n and maze[r][c] == 0",
        "if (!maze[r][c]) return;",
        "def is_wall_free(r, c):\n  return r < n and not maze[r][c] == 0",
        "def check_collision(r, c):\n  return r < n and maze[r][c] == 0",
        "bool isUnBlocked(int r, int c) {\n  if (maze[r][c] == 1)\n    return (true);\n}",
        "if not (r >= 0 and maze[r][c] > 0):\n  return []",
        "if (maze[r][c] == 0)\n{\n  // no\n  return;\n}",
        "ok = r >= 0 &&\n  maze[r][c] == 1;",
        "if (r < 0\n  || maze[r][c] == 0\n  || seen)\n  return;",
        "if maze[r][c] == 1:\n  queue.append((r, c))",
    ],
)
def test_a_function_s_name_tells_what_its_test_is_for(test):
    code = f"import a\nmaze = [[1, 1, 1], [1, 0, 1], [1, 1, 1]]\n{test}\nsolve(maze, 0, 0, 2, 2)"
    assert vgd.dumps(vgd.loads(code)).split() == ["S..", ".#.", "..E"]


def test_zero_is_the_wall_of_python_pathfinding():
    code = f"from pathfinding.core.grid import Grid\nm = [\n{rows('[ROW],', wall='0', free='1')}]"
    assert vgd.loads(code).grid == GRID


def test_rows_may_be_repeated_or_stand_in_one_string():
    code = "import a\nmaze = [[0] * 6, [0, 1, 1, ] * 2, [0, 0, 1] * 2]"
    assert vgd.loads(code).grid == vgd.Grid(["......", ".##.##", "..#..#"])
    assert vgd.dumps(vgd.loads("import a\nf('S,.,# #,.,# .,.,E')")).split() == ["S.#", "#.#", "..E"]


@pytest.mark.parametrize(
    "table",
    [
        "links = [[0, 1, 1, 0], [1, 0, 0, 1], [1, 0, 0, 1], [0, 1, 1, 0]]",
        "for a, b, c in [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)]: pass",
        "route = [[0, 0, 'N'], [0, 2, 'N'], [2, 2, 'N'], [2, 0, 'N']]",
        "right_walls = [[1, 1, 0], [0, 0, 1], [0, 1, 1]]",
        "print('*' * 9)\n" + "\n".join(f"say('{s:*^22}')" for s in ("", "Nothing was found", "")),
    ],
    ids=range(5),
)
def test_other_tables_are_neither_read_nor_offered(table):
    with pytest.raises(vgd.FormatError, match="no maze"):
        vgd.loads(f"import a\n{table}")


def test_the_case_with_no_way_through_is_never_the_only_one_used():
    code = f"import a\ndef made():\n  m = [\n{LISTS}]\nblocked = {OTHER}\nsolve(blocked)"
    with pytest.raises(vgd.AmbiguousError, match="2 grids"):
        vgd.loads(code)


@pytest.mark.parametrize(
    "test",
    [
        "def check(x, y):\n  return maze[x][y] and x >= 0",
        "if x >= 0 and (maze[x][y] == 1 or maze[x][y] == 3):\n  steps += 1",
        "if x >= 0 and maze[x][y] == 1:\n  pass\nif sol_maze[x][y] == 1:\n  return False",
    ],
)
def test_more_ways_to_test_for_the_floor(test):
    assert vgd.loads(f"import a\nmaze = [\n{INVERTED}]\n{test}").grid == GRID


def test_a_grid_that_is_constructed_with_braces_has_its_own_name():
    code = f"#include <a>\nclass GraphTest : Test {{\nvector<vector<int>> maze{{\n{BRACES}}};}}"
    assert vgd.loads(code, layer="maze").grid == vgd.loads(code).grid == GRID


@pytest.mark.parametrize(
    "code",
    [
        "steps = longest_path(1, 0)",
        "# print(find_path(1, 0))",
        "n = count_walls(0)",
        "if x > 0: walls.append(x)",
        "is_wall = False",
        "hit_wall = 0",
        "def cell(x, y, wall = False): pass",
        "const door = {open: true};",
    ],
)
def test_calls_and_flags_say_nothing_of_the_grid_s_values(code):
    assert vgd.loads(SMALL + code).grid == WRITTEN


def test_keys_and_statements_are_no_rows():
    keys = 'if go["N_E"]:\n  a()\nif go["S_E"]:\n  b()\nif go["S_W"]:\n  c()\n'
    blocks = "if (copy_of_maze[0] == 1) {\n a = i; b = j;\n} else if (z) {\n c = i; d = j;\n}"
    with pytest.raises(vgd.FormatError, match="holds no maze"):
        vgd.loads(f"import a\n{keys}")
    assert vgd.loads(f"{SMALL}show(maze);\nfor (;;) {{\n{blocks}\n}}").grid == WRITTEN


def test_a_grid_in_a_react_state_has_its_name():
    maze = vgd.loads(f"import a\nconst [maze, setMaze] = useState([\n{LISTS}]);")
    assert "“maze”" in maze.notes[-1]


@pytest.mark.parametrize(
    "other",
    [
        'names = ["BFS", "DFS", "UCS"]',
        'sizes = ["9x9", "15x15", "21x21"]',
        "tints = [(255, 0, 0), (0, 0, 0), (255, 255, 0)]",
        "box = [(x + s, y, x, y), (x, y - s, x, y), (x, y, x, y)]",
        'LETTER_T = ["#####", "..#..", "..#..", "..#.."]',
        "bits = [[0, 1, 1, 2], [1, 2, 2, 3], [1, 2, 2, 3], [0, 3, 3, 4], [4, 0, 0, 4]]",
        f"board = {[list(range(at, at + 4)) for at in range(1, 17, 4)]}",
        'print("   # # ###")\nprint("   ###  # ")\nprint("   # # ###")',
    ],
)
def test_labels_tables_and_logos_are_no_mazes(other):
    with pytest.raises(vgd.FormatError, match="holds no maze"):
        vgd.loads(MOVES + other)


@pytest.mark.parametrize("reply", ["moves.remove(UP)", "raise ValueError"])
def test_a_move_that_is_struck_off_shows_the_wall(reply):
    grid = rows("[ROW],", wall="0", free="1")
    code = f"{MOVES}maze = [{grid}]\nif r > 0 and maze[r - 1][c] == 0:\n  {reply}"
    assert vgd.loads(code).grid == GRID


def test_places_below_a_drawing_are_no_grid():
    drawing = "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+"
    places = "Ghosts: (0,1) (1,1)\n(1,0) (0,0)\nCats: [1,1], [0,1]"
    assert vgd.loads(f"{drawing}\n{places}").goal == (1, 3)
