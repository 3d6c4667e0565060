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
    code = f"import a\neasy = [\n{LISTS}]\nhard = [\n{INVERTED}]"
    with pytest.raises(vgd.AmbiguousError, match="“easy”, “hard”") as caught:
        vgd.loads(code)
    assert [rival.changes for rival in caught.value.rivals] == [
        {"layer": "easy"},
        {"layer": "hard"},
    ]
    assert vgd.loads(code, layer="easy").grid == caught.value.rivals[0].reading.maze.grid == GRID


def test_ends_in_the_code_count_if_only_one_order_fits():
    code = f"import a\nmaze = [\n{LISTS}]\nstart = (0, 0)\ngoal = (3, 4)"
    assert vgd.loads(code).goal == (4, 3)
    assert vgd.loads(code.replace("(3, 4)", "(2, 3)")).goal is None


@pytest.mark.parametrize(
    ("ends", "goal"),
    [
        ("start = (0, 0)\ngoal  = (2, 3)\nok = maze[r][c] + maze[p[0]][p[1]]", (3, 2)),
        ("start = (0, 0)\ngoal = (2, 3)\nok = maze[r][c] + maze[ny][nx]", None),
        ("solve(maze, (0, 0), (2, 3))\nok = maze[new_x][new_y]", (3, 2)),
        ("int startX = 0, startY = 0;\nint endX = 2;\nint endY = 3;\nmaze[x][y];", (3, 2)),
        ("start = [0, 0]\nend = [len(maze) - 1, len(maze[0]) - 1]", (4, 3)),
        ("start = (0, 0)\nend = (x - 1, y - 1)", None),
        ("start = (0, 0)\nend = (3, 4)\nend2 = (0, 4)", None),
        ("const at = {start: {x: 0, y: 0}, end: {x: 4, y: 3}}", (4, 3)),
    ],
    ids=range(8),
)
def test_the_code_s_indexes_tell_the_order_of_its_ends(ends, goal):
    assert vgd.loads(f"import a\nmaze = [\n{LISTS}]\n{ends}").goal == goal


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


def test_gaps_stand_in_for_no_ends_that_the_code_puts_elsewhere():
    code = 'import a\nmaze = ["#.###", "#...#", "#...#", "#...#", "###.#"]\nstart = {}\nend = {}'
    assert vgd.loads(code.format((1, 2), (3, 3))).goal is None
    assert vgd.loads(code.format((4, 3), (0, 1))).goal == (1, 0)


def test_a_web_page_s_script_holds_a_maze_only_under_such_a_name():
    page = f"<!DOCTYPE html>\n<p>It's [here]\n<script>\nconst maze = [\n{LISTS}]\n</script>"
    assert vgd.loads(page).grid == GRID
    with pytest.raises(vgd.FormatError, match="web page"):
        vgd.loads(page.replace("maze", "logo"))


SMALL = "import a\nmaze = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\n"
WRITTEN = vgd.Grid(["...", ".#.", "..."])


@pytest.mark.parametrize(
    "edit",
    [
        "maze[0][1] = 1",
        "maze[1, 0:2] = 1",
        "maze[1][1]=0",
        "maze[1][1] = 2",
        "maze[n // 2][0] = 1",
        "for i in range(3):\n  maze[i][1] = 1",
        "for x, y in blocks: maze[y][x] = WALL",
        "W = 1\nfor p in blocks:\n  maze[p[0]][p[1]] = W",
        "for row in maze:\n  row[0] = 1",
        "for (int[] row : maze) { row[0] = 1; }",
        "maze[y][x] = random.choice([0, 1])",
        "maze[y][x] ^= 1",
        "maze[y][x] = 1 - maze[y][x]",
        "maze[0] = [1, 1, 1]",
        "maze.append([1, 1, 1])",
        "maze[0].push(1);",
        "maze.reverse()",
        "grid = np.array(maze).T",
        "def solve():\n  if random.random() < 0.3:\n    maze[i][j] = 1",
        "del maze[0]",
        "maze = 1 - np.array(maze)",
        "maze = np.pad(maze, 1)",
        "maze = [[1 - c for c in row] for row in maze]",
        "g = np.array(maze)\ng[0, 1] = 1",
        "def block(m, x, y):\n  m[y][x] = 1\nblock(maze, 1, 0)",
        "void block(int m[][3], int x) {\n  m[0][x] = 1;\n}\nblock(maze, 1);",
        "def carve(x):\n  maze[x][x] = 0\n  carve(random.choice(x))",
        "def solve():\n  maze[0][1] = 1",
        "random.shuffle(maze)",
        "np.fill_diagonal(maze, 1)",
        "add_walls(\n  maze,\n  3,\n)",
        "Arrays.fill(maze[0], 1);",
        "maze.sort()",
        "Array.Clear(maze);",
        "maze.toggle(1, 2)",
        "maze = maze.slice(1);",
        "maze = maze.map(row => row.map(c => c ? 0 : 1));",
        "maze[0][1]++;",
        "maze[0][0], maze[1][1] = 1, 0",
        "cin >> maze[i][j];",
        "row = maze[0]\nrow[1] = 1",
        "maze.forEach(row => row.fill(1));",
        "void block(int[][] m, int x) {\n  m[0][x] = 1;\n}\nblock(maze, 1);",
        "maze = np.roll(maze, 1)",
        "maze = maze[1:]",
        "maze = [[0 if c else 1 for c in row] for row in maze]",
        "def flip(m):\n  return [r[::-1] for r in m]\nmaze = flip(maze)",
        "free = np.array(maze) == 0\nsolve(free)",
        "solve(1 - maze, a, b)",
    ],
)
def test_a_grid_that_the_code_changes_is_not_answered_for_or_offered(edit):
    with pytest.raises(vgd.AmbiguousError, match="may change this grid") as asked:
        vgd.loads(SMALL + edit)
    assert not asked.value.rivals
    written = vgd.loads(SMALL + edit, layer="maze")
    assert written.grid == WRITTEN and "as written" in written.notes[-1]


@pytest.mark.parametrize(
    "code",
    [
        "maze[1][1] = 1",
        "maze[y][x] = '*'",
        "maze[y][x] = Cell.VISITED",
        "seen[0][0] = 1",
        "# maze[0][1] = 1",
        "solution = copy(maze)\nsolution[y][x] = 1",
        "maze = np.array(maze)",
        "maze[y] = maze[y][:x] + '*' + maze[y][x + 1 :]",
        "for row in maze:\n  print(row)\nrow.append(1)",
        "def load(rows):\n  maze = []\n  maze.append(rows)",
        "def go(x, y):\n  maze[y][x] = 1\n  go(x + 1, y)\n  maze[y][x] = 0",
        "bool go(int x, int y)\n{\n  maze[y][x] = 1;\n  return go(x + 1, y);\n}",
        "while todo:\n  x, y = todo.pop()\n  if ok:\n    maze[y][x] = steps + 1",
        "rows, cols = len(maze), len(maze[0])\nmaze_size = rows * len(maze)",
        "plt.imshow(1 - np.array(maze))\nplt.grid(True)",
        "def show(path):\n  out = maze.copy()\n  out[r][c] = '#' if wall else ' '",
        "board.load_from_array(maze)",
        "maze_image = 255 * np.array(maze)",
        "maze = [row[:] for row in maze]",
        "grid = [['#' if c == 1 else ' ' for c in row] for row in maze]",
        "cases.append(maze)\nAgent(maze).solve()\nastar(maze, a, b)",
        "if (maze[0][0] == 0 && maze[y][x] >= 1) n += maze[y][x] - 1;",
    ],
)
def test_a_search_s_own_marks_change_no_grid(code):
    assert vgd.loads(SMALL + code).grid == WRITTEN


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


SEARCH = "def go(m, {0}):\n  if {1}:\n    return True\n  m[{2}] == 0 and go(m, {0})\n"


@pytest.mark.parametrize(
    ("code", "start", "goal"),
    [
        (SEARCH.format("x, y", "x == 2 and y == 3", "x][y") + "go(maze, 0, 1)", (1, 0), (3, 2)),
        (SEARCH.format("x, y", "x == 2 and y == 3", "y][x") + "go(maze, 1, 0)", (1, 0), (2, 3)),
        (SEARCH.format("x, y", "y == 2 and x == 3", "y][x") + "go(maze, 1, 0)", (1, 0), (3, 2)),
        (
            SEARCH.format("r, c", "r==R-1 and c==C-1", "r][c") + "go(maze,0,0)",
            (0, 0),
            (4, 3),
        ),
        ("queue = deque([(0, 0)])\nif (r, c) == (3, 4):\n  return", (0, 0), (4, 3)),
        ("start, end = (0, 1), (3, 2)\nx, y = start\nmaze[y][x]", None, None),
        ("start, end = (1, 0), (3, 2)\nx, y = start\nmaze[y][x]", (1, 0), (3, 2)),
        ("sr, sc = 0, 1\nN = 4\ner, ec = N - 2, N - 1", (1, 0), (3, 2)),
        ("Point start = new Point(0, 0);\nint[] end = new int[]{3, 4};", (0, 0), (4, 3)),
        ("def f(g, start, goal): pass\na = (0, 0)\nf(maze, (0, 0), goal=(3, 4))", (0, 0), (4, 3)),
        ("start = (0, 0)\nend = (3, 4)\nend = eval(input())", None, None),
        ("int startX = 0, startY = 0, endX = 0, endY = 0;", None, None),
        ("start = (0, 0)\n# end = (0, 4)\nend = (3, 4)", (0, 0), (4, 3)),
        ("Finder.search(maze, 0, 0, 3, 4);", (0, 0), (4, 3)),
        ("Point start(0, 0);\nPoint end{3, 4};", (0, 0), (4, 3)),
        ("start := Point{0, 0}\nend := Point{3, 4}", (0, 0), (4, 3)),
        ("player_x, player_y = 1, 0\ngoal_x, goal_y = 3, 2\nmaze[y][x]", (1, 0), (3, 2)),
        ("bfs(maze, 0, 0)\nif r==len(m)-1 and c==len(m[0]) -1:\n  break", (0, 0), (4, 3)),
        ("bfs(maze, 0, 0);\nif (\n  r == 2 && c == m[0].size() - 2)\n  return;", (0, 0), (3, 2)),
        ("m = Maze(maze, (0, 0))\ngoal = Maze(maze, (3, 4))", (0, 0), (4, 3)),
        ("start = np.array([0, 0])\nstop = np.array([3, 4])", (0, 0), (4, 3)),
        ("finder.solve(0, 0, 3, 4);", (0, 0), (4, 3)),
        ("draw_path(0, 0, 3, 4)", None, None),
        ("nrow = len(maze)\nstart = (0, 0)\nend = (nrow - 1, 4)\nmaze[r][c]", (0, 0), (4, 3)),
        ("start = (0, 0)\nend = (3, 4)\nend = (19, 19)", (0, 0), (4, 3)),
        ("steps[0][0] = 1\nprint(steps[n - 1][len(maze[0]) - 1])", (0, 0), (4, 3)),
        ("print(steps[n - 1][m - 1])", None, None),
        ("start = (n - 1, 2)\nmaze[r][c] == maze[0][0]", (2, 3), None),
        ("def go(r=0, c=0):\n  if r == 3 and c == 4:\n    return\n  go(r + 1, c)", (0, 0), (4, 3)),
        ("class A:\n  def __init__(self, start, end): pass\nA((0, 0), (3, 4))", (0, 0), (4, 3)),
        ("void go(int r, int c) {\ngo(r + 1, c);\n}\ngo(0, 1);", (1, 0), None),
        ("initial_speed = (0, 1)\ntarget_size = (3, 4)", None, None),
        ("start = (0, 0)\nlr, lc = len(m), len(m[0])\nend = (lr - 1, lc - 1)", (0, 0), (4, 3)),
        ("if posr == 3 and posc == 4:\n" + "  f()\n" * 9 + "  return", None, (4, 3)),
    ],
    ids=range(34),
)
def test_ends_are_found_where_programs_put_them(code, start, goal):
    maze = vgd.loads(f"import a\nmaze = [\n{LISTS}]\n{code}")
    assert (maze.start, maze.goal) == (start, goal)


def test_the_code_gives_the_end_that_the_grid_doesn_t_mark():
    code = "import a\nmaze = [[0, 0, 1], [1, 0, 1], [1, 0, 2]]\nstart = (0, 0)"
    assert vgd.dumps(vgd.loads(code)).split() == ["S.#", "#.#", "#.E"]


def test_the_code_s_ends_show_where_the_floor_is():
    code = f"import a\nmaze = [\n{INVERTED.replace('1],', '0],')}]\nstart = (0, 0)\nend = (1, 1)\n"
    with pytest.raises(vgd.AmbiguousError):
        vgd.loads(code)
    assert vgd.loads(code + "if not maze[r][c]:\n  continue").grid.is_free((1, 1))


def test_a_player_that_moves_changes_no_grid():
    code = "import a\nmaze = [[2, 0, 1], [1, 0, 1], [1, 0, 3]]\nmaze[y][x] = 0\ny += 1\n"
    assert vgd.loads(code + "maze[y][x] = 2").start == (0, 0)
    with pytest.raises(vgd.AmbiguousError, match="may change this grid"):
        vgd.loads(code)


@pytest.mark.parametrize(
    "code",
    [
        "if maze[r][c] == 'S':\n  start = r, c\n  maze[r][c] = '.'",
        "maze[start[0]][start[1]] = '.'",
        "grid = np.array([[c == '#' for c in row] for row in maze])",
        "maze = [list(row.replace('S', '.').replace('E', '.')) for row in maze]",
        "def on_click(r, c):\n  maze[r][c] = '#'",
    ],
    ids=range(5),
)
def test_clearing_the_marks_and_later_clicks_change_no_grid(code):
    maze = vgd.loads(f"import a\nmaze = ['S.#.', '#...', '#.#E']\n{code}")
    assert vgd.dumps(maze).split() == ["S.#.", "#...", "#.#E"]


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


@pytest.mark.parametrize(
    "code",
    [
        f"def make():\n  m = [\n{LISTS}]\n  return m\nlevel = make()\nlevel[0][0] = 1",
        f"maze = np.flipud([\n{LISTS}])",
        f"maze = np.array([\n{LISTS[:-1]}]).T",
    ],
    ids=range(3),
)
def test_a_grid_may_be_changed_on_its_way_out(code):
    with pytest.raises(vgd.AmbiguousError, match="may change this grid"):
        vgd.loads(f"import os\n{code}")


@pytest.mark.parametrize(
    "edit",
    ["maze[2][2] = 1; x = [LONG]", "x = [LONG]; maze[2][2] = 1", "for r in [LONG]: maze[r][2] = 1"],
)
def test_a_long_line_hides_no_change(edit):
    with pytest.raises(vgd.AmbiguousError, match="may change this grid"):
        vgd.loads(f"{MOVES}maze = [\n{LISTS}\n]\n" + edit.replace("LONG", "2, " * 200))


@pytest.mark.parametrize(
    "code", ["origen = (0, 0)\nobjetivo = (1, 3)", "AStar(maze).find_path((0, 0), (1, 3))"]
)
def test_ends_in_other_words_and_in_a_call_without_the_grid(code):
    maze = vgd.loads(f"{MOVES}maze = [\n{LISTS}\n]\n{code}")
    assert (maze.start, maze.goal) == ((0, 0), (3, 1))


def test_ends_that_the_code_puts_on_what_goes_round_are_a_question():
    ringed = "[[1,0,1,1,1],\n[1,0,1,0,1],\n[1,1,1,0,1],\n[0,0,0,0,1],\n[1,1,1,1,1]]"
    with pytest.raises(vgd.AmbiguousError) as caught:
        vgd.loads(f"{MOVES}maze = {ringed.replace('1', '255')}\nsolve(maze, (0, 0), (4, 4))")
    ends = {
        r.reading.walls: (r.reading.maze.start, r.reading.maze.goal) for r in caught.value.rivals
    }
    assert ends["0",] == ((0, 0), (4, 4))


def test_zero_is_the_wall_of_python_pathfinding():
    code = f"from pathfinding.core.grid import Grid\nm = [\n{rows('[ROW],', wall='0', free='1')}]"
    assert vgd.loads(code).grid == GRID


def test_rows_may_be_repeated_or_stand_in_one_string():
    code = "import a\nmaze = [[0] * 6, [0, 1, 1, ] * 2, [0, 0, 1] * 2]"
    assert vgd.loads(code).grid == vgd.Grid(["......", ".##.##", "..#..#"])
    assert vgd.dumps(vgd.loads("import a\nf('S,.,# #,.,# .,.,E')")).split() == ["S.#", "#.#", "..E"]


OTHER = "[[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0], [0, 1, 0, 0, 0]]"
CASES = {
    "named for it": "MAZE_A = {0}\nMAZE_B = {1}\n"
    "START_A = {2}\nSTART_B = {4}\nEND_A = {3}\nEND_B = {5}",
    "numbered": "maze = {0}\nmaze2 = {1}\nstart = {2}\nend = {3}\nstart2 = {4}\nend2 = {5}",
    "below it": "m = {0}\nstart = {2}\nend = {3}\nbfs(m)\nm = {1}\nstart = {4}\nend = {5}\nbfs(m)",
    "above it": "start = {2}\nend = {3}\nm = {0}\nbfs(m)\nstart = {4}\nend = {5}\nm = {1}\nbfs(m)",
    "passed with it": "a = {0}\nb = {1}\nsolve(a, {2}, {3})\nsolve(b, {4}, {5})",
    "by other names": "def f(g, start, end): pass\na = {0}\nb = {1}\np = {2}\nq = {5}\n"
    "f(a, p, {3})\nf(b, {4}, q)",
    "in its function": "def test_a():\n  m = {0}\n  start = {2}\n  end = {3}\n  bfs(m)\n"
    "def test_b():\n  start = {4}\n  end = {5}\n  m = {1}\n  bfs(m)",
}


@pytest.mark.parametrize("name", CASES)
def test_each_of_several_mazes_has_its_own_ends(name):
    code = CASES[name].format(f"[\n{LISTS}]", OTHER, (0, 0), (3, 4), (0, 4), (3, 0))
    with pytest.raises(vgd.AmbiguousError, match="2 grids") as asked:
        vgd.loads(
            f"import os\n{code}\nprint(MAZE_A, MAZE_B, maze, maze2, grid[row][col])\nx = a[r][c]"
        )
    mazes = [rival.reading.maze for rival in asked.value.rivals]
    assert [(each.start, each.goal) for each in mazes] == [((0, 0), (4, 3)), ((4, 0), (0, 3))]


@pytest.mark.parametrize("name", ["maze", "Maze"])
def test_the_ends_that_a_constructor_gets_are_no_second_grid_and_no_change(name):
    code = f"{SMALL.replace('maze', 'layout')}class {name}:\n  pass\n"
    assert vgd.loads(f"{code}maze = {name}(layout, (0, 0), (2, 2))").grid == WRITTEN


def test_colours_that_are_set_in_turn_are_not_why_a_maze_is_refused():
    code = "def made():\n  return [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\nshow(made(), image)\n"
    code += "image[walls] = [0, 0, 0]\nimage[free] = [255, 255, 255]\n"
    assert vgd.loads(f"{code}image[at[0], at[1]] = [255, 0, 0]").grid == WRITTEN


def test_a_changed_literal_that_is_no_maze_is_not_why_a_maze_is_refused():
    code = SMALL + "board = [[1, 2], [3, 4], [5, 6]]\nboard.reverse()\nshow(maze, board)"
    with pytest.raises(vgd.AmbiguousError, match="reverse"):
        vgd.loads(code)


def test_a_lone_number_under_a_stated_end_is_its_mark():
    code = "import sys\nmaze = [[0, 1, 0], [0, 2, 0], [0, 1, 0]]\nstart = (0, 0)\ngoal = (1, 1)\n"
    assert vgd.dumps(vgd.loads(code)).split() == ["S#.", ".E.", ".#."]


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


def test_one_stated_end_shows_the_floor_too():
    code = "import a\nmaze = [[1, 1, 0], [0, 1, 0], [0, 1, 2]]\nstart = (0, 0)\n"
    maze = vgd.loads(code + "if not maze[r][c]:\n  continue")
    assert vgd.dumps(maze).split() == ["S.#", "#.#", "#.E"]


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


def test_a_gap_is_no_goal_where_the_code_has_put_that_on_a_wall():
    code = 'import a\nmaze = [".####", "....#", "#.#.#", "#...#", "##.##"]\nsrc = (0, 0)\nend = {}'
    assert vgd.loads(code.format((4, 4))).goal is None
    assert vgd.loads(code.format((400, 400))).goal == (2, 4)


def test_a_grid_that_is_constructed_with_braces_has_its_own_name():
    code = f"#include <a>\nclass GraphTest : Test {{\nvector<vector<int>> maze{{\n{BRACES}}};}}"
    assert vgd.loads(code, layer="maze").grid == vgd.loads(code).grid == GRID
