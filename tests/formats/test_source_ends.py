"""The start and the goal that a program gives its grid."""

import pytest

import vgdcore as vgd
from tests.formats.test_source_files import INVERTED, LISTS, MOVES, OTHER, SMALL, WRITTEN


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


def test_gaps_stand_in_for_no_ends_that_the_code_puts_elsewhere():
    code = 'import a\nmaze = ["#.###", "#...#", "#...#", "#...#", "###.#"]\nstart = {}\nend = {}'
    assert vgd.loads(code.format((1, 2), (3, 3))).goal is None
    assert vgd.loads(code.format((4, 3), (0, 1))).goal == (1, 0)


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
        ("steps = shortest(maze, seen, 0, 0, 3, 4)", (0, 0), (4, 3)),
        ("way = lee(maze, (0, 0), (3, 4))", (0, 0), (4, 3)),
        ("part = crop(maze, 0, 0, 3, 4)", None, None),
        ("near = touch(maze, (0, 0), (3, 4))", None, None),
        ("bfs(maze, here, (3, 4))", None, None),
        (
            SEARCH.format("i, j, x, y", "i == x and j == y", "i][j") + "go(maze,0,0,2,3)",
            (0, 0),
            (3, 2),
        ),
        (
            SEARCH.format("y1, x1, y2, x2", "done", "y1][x1") + "go(maze, 0, 1, 2, 3)",
            (1, 0),
            (3, 2),
        ),
    ],
    ids=range(41),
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


def test_a_lone_number_under_a_stated_end_is_its_mark():
    code = "import sys\nmaze = [[0, 1, 0], [0, 2, 0], [0, 1, 0]]\nstart = (0, 0)\ngoal = (1, 1)\n"
    assert vgd.dumps(vgd.loads(code)).split() == ["S#.", ".E.", ".#."]


def test_one_stated_end_shows_the_floor_too():
    code = "import a\nmaze = [[1, 1, 0], [0, 1, 0], [0, 1, 2]]\nstart = (0, 0)\n"
    maze = vgd.loads(code + "if not maze[r][c]:\n  continue")
    assert vgd.dumps(maze).split() == ["S.#", "#.#", "#.E"]


def test_a_gap_is_no_goal_where_the_code_has_put_that_on_a_wall():
    code = 'import a\nmaze = [".####", "....#", "#.#.#", "#...#", "##.##"]\nsrc = (0, 0)\nend = {}'
    assert vgd.loads(code.format((4, 4))).goal is None
    assert vgd.loads(code.format((400, 400))).goal == (2, 4)
