"""Which lines are the rows of a maze, beside labels, sizes and other mazes."""

import pytest

import vgdcore as vgd
from tests.formats.typed_mazes import CLOSED, PLAN, offers, shown, spelled


@pytest.mark.parametrize("between", ["\n\n", "\n,,,,,,\n", "\n\nLevel 2\n"])
def test_two_levels_are_named_and_either_can_be_chosen(between):
    other = PLAN.replace("S..", "..S")
    text = between.join(spelled(plan, "10SE", ",") for plan in (PLAN, other))
    with pytest.raises(vgd.AmbiguousError, match="2 mazes, on lines 1-6") as caught:
        vgd.loads(text)
    levels = [vgd.loads(text, first_line=line) for line, _ in caught.value.choices]
    assert list(map(shown, levels)) == [PLAN, other]


def test_lines_keep_their_numbers_beyond_a_long_gap():
    with pytest.raises(vgd.AmbiguousError, match="Line 5002:"):
        vgd.loads(" \n" * 5000 + "0,1,0\n0,1\n0,0,0")
    with pytest.raises(vgd.AmbiguousError, match="Line 5002:"):
        vgd.loads("\n" * 5000 + "[[0,1,0],\n[0,1],\n[0,0,0]]")


@pytest.mark.parametrize("sign", ";,")
def test_a_sign_that_only_ends_the_rows_is_no_separator(sign):
    assert shown(vgd.loads((PLAN + "/").replace("/", sign + "\n"))) == PLAN


@pytest.mark.parametrize(
    ("corner", "column", "row", "order"),
    [
        ("", "c{}", "r{}", 1),
        ("id", "col_{}", "row_{}", 1),
        ("y", "x{}", "{}", -1),
        ("0", "{}", "{}", 1),
    ],
)
def test_labels_count_up_or_down_under_any_name(corner, column, row, order):
    rows = spelled(PLAN, "10SE", ",").split()
    header = ",".join([corner, *map(column.format, range(7))])
    labelled = [f"{row.format(y)},{text}" for y, text in zip(range(6)[::order], rows, strict=True)]
    assert shown(vgd.loads("\n".join([header, *labelled]))) == PLAN
    assert shown(vgd.loads("\n".join(labelled))) == PLAN


def test_cells_that_count_by_chance_are_no_labels():
    slope = "\n".join(f"{cost},1,1,1,1,1" for cost in range(1, 7))
    assert vgd.loads(slope, costs=True).grid.width == 6
    assert vgd.loads("0,0,1,2,3\n0,1,1,0,0\n0,0,0,0,1").grid.height == 3


def test_rows_that_are_run_together_are_no_corridor():
    digits = "2" + "0100" * 20 + "3"
    with pytest.raises(vgd.FormatError, match="run together"):
        vgd.loads(digits)
    assert vgd.loads(digits, walls="1").grid.width == len(digits)


def test_two_numbered_names_are_a_header():
    assert shown(vgd.loads("V1,V2\nS,1\n0,E")) == "S#/.E"


def test_sizes_part_the_mazes_of_a_contest_s_input():
    text = f"2/6 7/{PLAN}/6 7/{CLOSED}"
    assert offers(text) == [{"first_line": 3}, {"first_line": 10}]


def test_blocks_that_each_have_their_ends_are_mazes_of_their_own():
    text = "A ** /* ** /    B//B    /* ** /   *A"
    assert offers(text) == [
        {"first_line": 1},
        {"first_line": 5},
    ]


def test_a_line_of_blanks_below_an_open_maze_may_be_its_way():
    text = "A#######B/ #######/       "
    assert {"margins": "free"} in offers(text)


def test_a_solved_copy_is_no_second_maze():
    maze = "# ###\n#   #\n# # #\n#   #\n### #\n"
    solved = "#*###\n#***#\n# #*#\n#  *#\n###*#\n"
    assert vgd.loads(f"{maze}\nSolved:\n{solved}") == vgd.loads(maze)
    assert len(offers(f"{maze}\n{solved.replace('# #', '###')}")) > 1


@pytest.mark.parametrize("form", ["{}", "{}\n", '"{}"', "'{}\\n'"])
@pytest.mark.parametrize("line_end", ["\\n", "\\r\\n"])
def test_a_written_line_end_parts_the_rows_of_one_line(form, line_end):
    rows = ["S..", ".#.", "..E"]
    assert vgd.dumps(vgd.loads(form.format(line_end.join(rows)))).split() == rows


@pytest.mark.parametrize("between", ["//", "|", " ", "<br>", "`n"])
def test_rows_that_are_joined_by_another_sign_are_not_read_as_one(between):
    text = between.join(["S..", ".#.", "..E"])
    with pytest.raises(vgd.FormatError, match="Put each row on a line of its own"):
        vgd.loads(text)
    assert vgd.loads(text, walls="#").grid.height == 1


@pytest.mark.parametrize("end", ["", "/0 0"])
def test_sizes_part_mazes_that_are_hardly_wider_than_those(end):
    text = f"3/3 3/S.#/..#/#.E/2 13/S....#......./.##.........E/3 3/#.S/.../E.#{end}"
    assert offers(text) == [{"first_line": 3}, {"first_line": 7}, {"first_line": 10}]
    assert shown(vgd.loads(text.replace("/", "\n"), first_line=3)) == "S.#/..#/#.E"


def test_a_title_and_a_size_make_no_second_maze():
    assert shown(vgd.loads("My maze\nNo. one\n3 3\nS.#\n..#\n#.E")) == "S.#/..#/#.E"


def test_a_size_may_follow_a_place():
    maze = vgd.loads("2 2 5 5\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 1\n1 0 1 1 1")
    assert shown(maze) == "#####/#...#/###.#/#...#/#.###"


def test_a_row_with_a_stray_sign_after_it_is_not_offered_to_be_dropped():
    assert all("pad" in each for each in offers(f"{PLAN}?"))


@pytest.mark.parametrize("form", ["{}/*", "$$/{}", "6x7#.SE/{}", "7x6 #*/{}"])
def test_a_stub_of_another_sign_or_a_size_with_a_legend_is_no_row(form):
    assert shown(vgd.loads(form.format(PLAN).replace("/", "\n"))) == PLAN


def test_costs_are_taken_for_neither_sizes_nor_labels():
    assert vgd.loads("2,2\n1,1\n1,3\n2,2\n1,1\n1,1\n", costs=True).grid.height == 6
    assert {"costs": True} in offers("/".join(["1,2,1,3,1,4"] * 5 + ["1,1,1,1,1,1"]))


def test_a_comma_after_each_row_adds_no_column_of_blanks():
    assert vgd.loads("#, ,#,\n , ,#,\n#, , ,").grid == vgd.Grid(["#.#", "..#", "#.."])
    assert vgd.loads("#,,#,\n,,#,\n#,,,").grid.width == 4
