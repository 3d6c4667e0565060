"""Code that changes its grid, and code that only seems to."""

import pytest

import vgdcore as vgd
from tests.formats.test_source_files import LISTS, MOVES, SMALL, WRITTEN


@pytest.mark.parametrize(
    "edit",
    [
        "maze[0][1] = 1",
        "maze[1, 0:2] = 1",
        "maze[1][1]=0",
        "if hard:\n  maze[1][1] = 2",
        "if hard: maze[1][1] = 2",
        "def later():\n  maze[1][1] = 2",
        "solve(maze)\nmaze[1][1] = 2",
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
        "path = [(0, 1), (1, 1)]\nfor r, c in path:\n  maze[r][c] = 0",
        "path = make_path(3)\nfor r, c in path:\n  maze[r][c] = 0",
        "maze[0][1] = 1\nq = [(0, 0)]\nwhile q:\n  r, c = q.pop()",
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
        "while (!todo.isEmpty()) {\n  p = todo.remove();\n  maze[p.y][p.x] = 1;\n}",
        "do {\n  p = pop(&todo);\n  maze[p.y][p.x] = 1;\n} while (top);",
        "while (head < tail) {\n  x = xs[head++];\n  maze[y][x] = 1;\n}",
        "for x, y in todo:\n  maze[y][x] = 1\n  todo.append((x + 1, y))",
        "maze[0][0] = 2\nq = [(0, 0)]\nwhile not q.empty():\n  r, c = q.get()\n  maze[r][c] = 1",
        "path = astar(maze, a, b)\nfor n, (r, c) in enumerate(path):\n  maze[r][c] = n",
        "switch (maze[at]) { }",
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


def test_colours_that_are_set_in_turn_are_not_why_a_maze_is_refused():
    code = "def made():\n  return [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\nshow(made(), image)\n"
    code += "image[walls] = [0, 0, 0]\nimage[free] = [255, 255, 255]\n"
    assert vgd.loads(f"{code}image[at[0], at[1]] = [255, 0, 0]").grid == WRITTEN


def test_a_changed_literal_that_is_no_maze_is_not_why_a_maze_is_refused():
    code = SMALL + "board = [[1, 2], [3, 4], [5, 6]]\nboard.reverse()\nshow(maze, board)"
    with pytest.raises(vgd.AmbiguousError, match="reverse"):
        vgd.loads(code)


@pytest.mark.parametrize(
    "code",
    [
        f"{MOVES}maze = [\n{LISTS}]\nmaze[0][0] = 'S'\nmaze[0][-1] = 'E'",
        f"{MOVES}maze = np.array([\n{LISTS}])\nGOAL = 3\nmaze[0, 0] = 2; maze[0, 4] = GOAL",
        '#include <a.h>\nchar m[4][6] = {\n"#.#..",\n"#.#.#",\n"#...#",\n"##.#."};\n'
        "int main() {\n  m[0][0] = 'S';\n  m[0][cols - 1] = 'E';\n}",
    ],
)
def test_marks_that_the_code_sets_first_are_in_the_grid(code):
    assert vgd.dumps(vgd.loads(code)) == "S.#.E\n#.#.#\n#...#\n##.#.\n"
