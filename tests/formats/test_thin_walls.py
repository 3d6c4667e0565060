"""Mazes with walls between their cells: every way to write one gives the same blocks."""

import random
import textwrap

import pytest

import vgdcore as vgd

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
BOX = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"


def carved(width, height, seed):
    """The blocks of a random maze with a closed border."""
    rng = random.Random(seed)
    rows = [["#"] * (2 * width + 1) for _ in range(2 * height + 1)]
    rows[1][1], trail = ".", [(1, 1)]
    while trail:
        x, y = trail[-1]
        near = [(x + 2 * dx, y + 2 * dy) for dx, dy in SIDES]
        near = [(a, b) for a, b in near if 0 < a < 2 * width and 0 < b < 2 * height]
        if near := [(a, b) for a, b in near if rows[b][a] == "#"]:
            a, b = rng.choice(near)
            rows[b][a] = rows[(y + b) // 2][(x + a) // 2] = "."
        trail = [*trail, (a, b)] if near else trail[:-1]
    return rows


def walls_round(rows, x, y):
    """North, east, south and west: 1 for a wall."""
    around = ((x + dx, y + dy) for dx, dy in SIDES)
    return [int(0 <= b < len(rows) and rows[b][a : a + 1] == ["#"]) for a, b in around]


def bits(rows, x, y):
    return sum(wall << side for side, wall in enumerate(walls_round(rows, x, y)))


def drawn(rows, wide, post="+", across="-", upright="|"):
    def sign(x, y):
        if not x % 2 and not y % 2:
            return post or BOX[bits(rows, x, y)]
        mark = {".": " ", "#": across * wide if x % 2 else upright}.get(rows[y][x], rows[y][x])
        return mark.center(wide if x % 2 else 1)

    return "\n".join("".join(sign(x, y) for x in range(len(rows[0]))) for y in range(len(rows)))


def underscored(rows, wide, post=" "):
    def line(y):
        floors = ("_" * wide if side == "#" else " " * wide for side in rows[y + 1][1::2])
        bars = ["|" if y > 0 and side == "#" else post for side in rows[y][::2]]
        return "".join(bar + floor for bar, floor in zip(bars, [*floors, ""], strict=True))

    return "\n".join(map(line, range(-1, len(rows) - 1, 2)))


STYLES = {
    **{f"plus {wide}": lambda rows, wide=wide: drawn(rows, wide) for wide in (1, 2, 3)},
    "box": lambda rows: drawn(rows, 3, "", "─", "│"),
    "flat box": lambda rows: "\n".join(drawn(rows, 1, "", "─", "│").split("\n")[::2]),
    "underscores": lambda rows: underscored(rows, 1),
    "wide underscores": lambda rows: underscored(rows, 2, "."),
}
HABITS = {
    "clean": lambda text: text,
    "stripped": lambda text: "\r\n".join(map(str.rstrip, text.split("\n"))),
    "indented": lambda text: textwrap.indent(text, "    "),
    "titled": lambda text: f"Maze 7\n------\n\n{text}\n\nSeed: 12\n",
    "quoted": lambda text: "\n".join(f'"{line}",' for line in text.split("\n")),
}


def grid_of(rows):
    return vgd.Grid("\n".join(map("".join, rows)), "never")


@pytest.mark.parametrize("style", STYLES)
def test_a_drawing_gives_its_blocks_and_the_cells_inside_its_gaps(style):
    for seed in range(8):
        rows = carved(7, 5, seed)
        rows[0][3] = rows[-1][11] = "."
        for name, habit in HABITS.items():
            maze = vgd.loads(habit(STYLES[style](rows)))
            assert maze == vgd.Maze(grid_of(rows), (3, 1), (11, 9)), (seed, name)
    assert maze.frame.point(maze.goal) == (5, 4)


def contest_maze():
    rows = carved(16, 16, 1)
    for dx, dy in SIDES:
        rows[16 + dy][16 + dx] = "."
    return rows


def test_every_micromouse_file_leads_to_the_nearest_centre_cell():
    rows, cells = contest_maze(), [(x, y) for x in range(16) for y in range(16)]
    grid = grid_of(rows)
    centre = [(15, 15), (17, 15), (15, 17), (17, 17)]
    nearest = min(centre, key=lambda goal: vgd.shortest_path(grid, (1, 31), goal).length)
    files = [
        drawn(rows, 3, "o"),
        drawn(rows, 3),
        bytes(bits(rows, 2 * x + 1, 31 - 2 * y) for x, y in cells),
        "\n".join(
            " ".join(map(str, [x, y, *walls_round(rows, 2 * x + 1, 31 - 2 * y)])) for x, y in cells
        ),
    ]
    for data in files:
        assert vgd.loads(data) == vgd.Maze(grid, (1, 31), nearest)


def test_the_nearest_goal_follows_the_start_option():
    text = "+-+-+-+-+-+\n|G S     G|\n+-+-+-+-+-+"
    assert vgd.loads(text).goal == (1, 1)
    assert vgd.loads(text, start=(7, 1)).goal == (9, 1)


def test_the_nearest_of_very_many_goals():
    text = f"+{'-+' * 80}\n|{'G ' * 79}S|\n+{'-+' * 80}"
    assert vgd.loads(text).goal == (157, 1)


def pyamaze(rows):
    lines = ["  cell  ,E,W,N,S"]
    for x in range(1, len(rows[0]), 2):
        for y in range(1, len(rows), 2):
            north, east, south, west = (1 - wall for wall in walls_round(rows, x, y))
            lines.append(f'"({y // 2 + 1}, {x // 2 + 1})",{east},{west},{north},{south}')
    return "\n".join(lines)


def test_pyamaze_and_hex_digits():
    rows = carved(6, 4, 2)
    plain = pyamaze(rows)
    indexed = "\n".join(f"{at or ''},{line}" for at, line in enumerate(plain.split("\n")))
    for text in (plain, indexed, plain.replace('"', ""), plain.replace(",1", ",1.0")):
        assert vgd.loads(text) == vgd.Maze(grid_of(rows), (11, 7), (1, 1))
    digits = ["".join(f"{bits(rows, x, y):X}" for x in range(1, 13, 2)) for y in range(1, 9, 2)]
    text = "\n".join([*digits, "", "0,1", "5,3", "EESS"])
    assert vgd.loads(text) == vgd.Maze(grid_of(rows), (1, 3), (11, 7))


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("+---+---+/| #   # |/+---+---+", "##### #...# #####"),
        ("+---+---+/|###|   |/+---+---+", "##### ###.# #####"),
        ("+ - +-S-+/|       |/+---+---+", "###.# #...# #####"),
    ],
)
def test_signs_in_cells_and_sides(text, rows):
    assert str(vgd.loads(text.replace("/", "\n")).grid).split() == rows.split()


def test_a_corner_cell_with_two_open_sides_is_one_end():
    maze = vgd.loads("+ +-+\n|   |\n+-+ +\n|\n+-+ +")
    assert (maze.start, maze.goal) == ((1, 1), (3, 3))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("+------+\n|S     |\n+---   +\n|E     |\n+------+", "Line 3: .*not along even rows"),
        ("+--+--+\n|S    |\n+--+  +\n|E    |", "cut short"),
        ("+-+\n| |\n+-+\n\n+-+\n| |\n+-+", "2 mazes, on lines 1-3, 5-7"),
        (pyamaze(carved(3, 3, 0)).rpartition("\n")[0], r"\(3, 3\) is missing"),
        (pyamaze(carved(3, 3, 0))[:-2], "Line 10: .*pyamaze"),
    ],
    ids=lambda value: value[:12],
)
def test_a_damaged_file_is_not_read(text, cause):
    with pytest.raises(vgd.FormatError, match=cause):
        vgd.loads(text)


@pytest.mark.parametrize("bits", ["nesw", "wnes", "nsew"])
@pytest.mark.parametrize("are_walls", [True, False])
def test_numbers_with_a_bit_for_each_side(bits, are_walls):
    cells = [["w", "ns", "n", "ne"], ["we", "nw", "e", "we"], ["ws", "es", "ws", "e"]]
    values = {side: 1 << at for at, side in enumerate(bits)}
    masks = [[sum(map(values.get, cell)) for cell in row] for row in cells]
    rows = masks if are_walls else [[15 - mask for mask in row] for row in masks]
    drawing = "+ +-+-+-+/|       |/+ +-+ + +/| |   | |/+ + + + +/|   |   |/+-+-+-+ +"
    assert vgd.loads(str(rows)) == vgd.loads(drawing.replace("/", "\n"))


TWO_BY_THREE = ["+--+--+--+", "|S |    E|", "+  +  +--+", "|        |", "+--+--+--+"]


@pytest.mark.parametrize(
    "text",
    [
        "2 3\n0 0\n0 2\n7_7\n**7",
        "3 2\n0 0\n2 0\n||_\nL__",
        "\n".join(map(",".join, TWO_BY_THREE)),
    ],
)
def test_a_sign_for_each_corner_and_a_drawing_in_a_table(text):
    assert vgd.loads(text) == vgd.loads("\n".join(TWO_BY_THREE))


def test_a_stray_sign_in_the_outer_wall_is_no_gap():
    assert vgd.loads("+-x-+---+\n| k     |\n+---+   +\n|     E |\n+---+---+").start is None


def test_a_row_of_cells_is_not_skipped_for_want_of_a_top_wall():
    with pytest.raises(vgd.FormatError, match=r"Line 3: .* no top wall"):
        vgd.loads("\n".join([TWO_BY_THREE[0], "", *TWO_BY_THREE[1:]]))


def test_walls_in_two_matrices_or_as_four_bits_a_line():
    rows = carved(5, 5, seed=3)
    cells = [[bits(rows, x, y) for x in range(1, 11, 2)] for y in range(1, 11, 2)]
    right, bottom = (
        "\n".join(" ".join("1" if cell & side else "0" for cell in row) for row in cells)
        for side in (2, 4)
    )
    listed = "\n".join(" ".join(f"{cell:04b}") for row in cells for cell in row)
    for text in (f"5 5\n{right}\n\n{bottom}", listed):
        assert vgd.loads(text).grid == grid_of(rows)


def test_a_drawing_without_posts_may_have_a_blank_line():
    maze = vgd.loads(" - - - \n|S|. .|\n       \n|. .|.|\n - -   \n|E . .|\n - - - ")
    route = vgd.shortest_path(maze.grid, maze.start, maze.goal)
    assert maze.frame.path(route.path) == [
        *((0, 0), (0, 1), (1, 1), (1, 0), (2, 0)),
        *((2, 1), (2, 2), (1, 2), (0, 2)),
    ]


def test_a_mark_behind_dots_in_its_cell_is_an_end():
    maze = vgd.loads("+---+---+\n|.S.....|\n+---+...+\n|.E.....|\n+---+---+")
    assert (maze.start, maze.goal) == ((1, 1), (1, 3))


def test_a_list_of_sides_may_forget_the_other_side_of_a_wall():
    whole = [10, 9, 5, 3, 10, 12, 3, 10, 12, 3, 10, 10, 13, 4, 6, 10]
    slipped = [8, *whole[1:]]
    one, other = (vgd.loads("\n".join(" ".join(f"{n:04b}") for n in c)) for c in (whole, slipped))
    assert one.grid == other.grid
    assert one.grid.width == 9
