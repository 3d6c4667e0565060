"""What symbols and numbers mean: walls, floor and costs."""

import json

import pytest

import vgdcore as vgd
from tests.formats.typed_mazes import CLOSED, PLAN, shown, spelled


@pytest.mark.parametrize(
    "symbols",
    [
        *("1023", "10SF", "10me", "10PE", "10XY", "# 12", "# 0$", "#.SX", "#.EX", "#.EG", "# o*"),
        *("#+MC", "#1SE", "XOAB", "*0SE", "+ SE", "W.SG", "% P.", "X @$", "50SE"),
        ("1", "0", "200", "201"),
        ("-1", "0", "1", "2"),
        ("1", "0", "start", "end"),
    ],
    ids="".join,
)
def test_alphabets(symbols):
    separators = [","] if isinstance(symbols, tuple) else ["", ",", " "]
    for separator in separators:
        assert shown(vgd.loads(spelled(PLAN, symbols, separator))) == PLAN, separator


@pytest.mark.parametrize(
    ("text", "suggested"),
    [
        ("  ...../.     ./. ... ./.   .  /.......", (".",)),
        ("*S****/******/**--**/**--**/******/****E*", ("-",)),
        ("#####/#ST.#/#.T.#/#..E#/#####", ("#",)),
    ],
)
def test_a_terrain_that_could_be_either_is_asked_about(text, suggested):
    with pytest.raises(vgd.AmbiguousError) as caught:
        vgd.loads(text.replace("/", "\n"))
    assert caught.value.suggested.walls == suggested


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1,9,1,1\n1,5,5,1", [[1, 9, 1, 1], [1, 5, 5, 1]]),
        ("1163\n1381\n2136", [[1, 1, 6, 3], [1, 3, 8, 1], [2, 1, 3, 6]]),
        ("2 4\n# 2 3 S\nE 2 3 1", [[0, 2, 3, 1], [1, 2, 3, 1]]),
        ("[[1.0, inf, 200.0], [30.0, -1.0, 1.0]]", [[1, 0, 200], [30, 0, 1]]),
    ],
)
def test_many_values_suggest_costs(text, rows):
    with pytest.raises(vgd.AmbiguousError, match="costs") as caught:
        vgd.loads(text)
    maze = vgd.read(text, caught.value.suggested).maze
    assert maze.grid == vgd.Grid.from_costs(rows)
    assert vgd.loads(vgd.dumps(maze, "csv"), costs=True).grid == maze.grid


def test_where_zeros_go_all_round_they_are_the_suggested_walls():
    text = spelled(PLAN, "01SE").replace("111", "1k1")
    with pytest.raises(vgd.AmbiguousError) as caught:
        vgd.loads(text.replace("S1", "Sk"))
    assert caught.value.suggested.walls == ("0",)


@pytest.mark.parametrize(("value", "named"), [("mud", "“mud”"), ("", "empty")])
def test_a_cost_that_is_no_number_is_not_told_to_be_scaled(value, named):
    with pytest.raises(vgd.FormatError, match=f"Line 2: Cell 2 .* {named}"):
        vgd.loads(f"1,2,3\n4,{value},5\n1,1,1", costs=True)


def test_our_own_column_of_costs_reads_back():
    grid = vgd.Grid.from_costs([[254], [254]])
    assert vgd.loads(vgd.dumps(vgd.Maze(grid), "csv"), costs=True).grid == grid


@pytest.mark.parametrize(
    "symbols", ["01SE", "0123", ("0", "255", "S", "E"), ("inf", "1", "S", "E")]
)
def test_what_goes_all_round_is_the_wall_though_there_is_no_way(symbols):
    assert shown(vgd.loads(spelled(CLOSED, symbols, ","))) == CLOSED


def test_invert_still_says_that_zeros_are_the_walls():
    assert shown(vgd.loads(spelled(CLOSED, "01SE"), invert=True)) == CLOSED


def test_zeros_round_an_open_field_are_its_floor_unless_the_ends_stand_on_the_ones():
    text = "0000000\n0000000\n0011100\n0000000\n0000000"
    assert vgd.loads(text).grid.cells.count(vgd.WALL) == 3
    assert vgd.loads(text, start=(2, 2), goal=(4, 2)).grid.cells.count(vgd.FREE) == 3


def test_a_lone_wall_symbol_is_not_taken_for_floor():
    with pytest.raises(vgd.AmbiguousError) as asked:
        vgd.loads("S?.#\n.?.E\n....")
    assert not any(rival.reading.maze.grid.is_free((3, 0)) for rival in asked.value.rivals)


@pytest.mark.parametrize("plan", ["S.#.E", "S#./.#./.#E", "S.#../#.#.#/....E", "S.##/#..#/##.E"])
def test_a_plain_matrix_still_has_1_as_its_wall(plan):
    assert shown(vgd.loads(spelled(plan, "10SE", ","))) == plan


def test_json_rows_may_be_objects_and_a_solution_is_no_rival():
    rows = [{"row": list(row)} for row in PLAN.split("/")]
    assert shown(vgd.loads(json.dumps({"maze": rows, "solution": rows[::-1]}))) == PLAN


def test_two_kinds_of_letter_with_a_space_between_need_no_question():
    assert shown(vgd.loads("O X O O\nO X O X\nO O O O")) == ".#../.#.#/...."


def test_one_wall_amid_zeros():
    assert shown(vgd.loads("S00\n010\n00E")) == "S../.#./..E"


def test_a_path_of_coloured_squares_is_free():
    text = "🚩🟩🟩⬜\n🧱🧱🟩⬜\n🏁🟩🟩🧱"
    assert shown(vgd.loads(text)) == "S.../##../E..#"
