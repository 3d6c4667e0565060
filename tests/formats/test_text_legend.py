"""What symbols and numbers mean: walls, ends and costs, and what is not one grid."""

import json

import pytest

import vgdcore as vgd

PLAN = "#######/#S..#.#/#.#.#.#/#.#...#/#.###E#/#######"


def shown(maze):
    """The maze on one line, with its ends."""
    return vgd.dumps(maze).strip().replace("\n", "/")


def spelled(plan, symbols, separator=""):
    table = dict(zip("#.SE", symbols, strict=True))
    return "\n".join(separator.join(map(table.get, row)) for row in plan.split("/"))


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
    ("text", "plan"),
    [
        ("#.###/#...#/###.#", "#S###/#...#/###E#"),
        ("#####/#..../#.###/....#/#####", "#####/#...E/#.###/S...#/#####"),
        (
            "   #######/         #/#####  ###/#        #/#  #######/#        #/#/########",
            "S..#######/.........#/#####..###/#........#/#..#######/#........#/#........./########.E",
        ),
        ("#.###/#S..#/#####", "#.###/#S..#/#####"),
        ("0 0000/0    0/000 00/0    0/0000 0", "#S####/#....#/###.##/#....#/####E#"),
        ("#.###/#...#/#..S#/#####", "#E###/#...#/#..S#/#####"),
        ("#.###/#...#/###.#/#.?.#/#####", "#E###/#...#/###.#/#.S.#/#####"),
        ("#.#.#/#...#/###.#", "#.#.#/#...#/###.#"),
        ("00000/11010/01110/01011/00000", "#####/S.#.#/#...#/#.#.E/#####"),
        ("0000000/0000000/0S111E0/0000000/0000000", "......./......./.S###E./......./......."),
        ("WWWWW/WSPPW/WPWPW/WPPEW/WWWWW", "#####/#S..#/#.#.#/#..E#/#####"),
        ("#######/#S**  #/### * #/#   *E#/#######", "#######/#S....#/###...#/#....E#/#######"),
        ("#######/#S...E#/#.###.#/#.TT..#/#######", "#######/#S...E#/#.###.#/#.....#/#######"),
        ("SFFF/FHFH/HFFG", "S.../.#.#/#..E"),
        ("11111/1PC01/10CE1/11111", "#####/#S..#/#..E#/#####"),
        ("%%%%%/%P.o%/%.G.%/%%%%%", "#####/#S..#/#...#/#####"),
        ("x xx /S x  /x    /  xF ", "#.##./S.#../#..../..#E."),
        (
            "     #####/IN-->    #/     # ###/     #     <--OUT/     #####",
            "#####/S...#/#.###/#...E/#####",
        ),
        ("3 4/0 1/2 3/#.##/#..#/##..", "#S##/#..#/##.E"),
        ("4 3/0 1/2 3/#.##/#..#/##..", "#S##/#..#/##.E"),
        ("3 4/1 1/3 4/..##/#..#/##..", "S.##/#..#/##.E"),
        ("3 3/0 1/2 2/.../.../...", ".../.../..."),
        ("3 2/1\t1/1\t0/0\t1", "##/#./.#"),
        ("3/5/OXXXX/OOOXO/XXOOO", ".####/...#./##..."),
        ('{"maze": [[0, 1, 0], [0, 0, 0]], "start": [0, 0], "end": [0, 2]}', "S#E/..."),
    ],
)
def test_ends_and_walls_by_their_place(text, plan):
    assert shown(vgd.loads(text.replace("/", "\n"))) == plan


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


@pytest.mark.parametrize("between", ["\n\n", "\n,,,,,,\n", "\n\nLevel 2\n"])
def test_two_levels_are_named_and_either_can_be_chosen(between):
    other = PLAN.replace("S..", "..S")
    text = between.join(spelled(plan, "10SE", ",") for plan in (PLAN, other))
    with pytest.raises(vgd.AmbiguousError, match="2 mazes, on lines 1-6") as caught:
        vgd.loads(text)
    levels = [vgd.loads(text, first_line=line) for line, _ in caught.value.choices]
    assert list(map(shown, levels)) == [PLAN, other]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0 2\n0 3\n1 6\n2 10", "list of coordinates"),
        ('{"walls": [[0, 2], [0, 3], [1, 7]]}', "list of coordinates"),
        ("1,2\n2,9,4\n3,3,9,8\n4,4,9,5,1\n5,3,2,3,2,1", "from 2 to 6 cells"),
    ],
)
def test_what_is_no_grid_gets_no_suggestion(text, cause):
    with pytest.raises(vgd.FormatError, match=cause) as caught:
        vgd.loads(text)
    assert not isinstance(caught.value, vgd.AmbiguousError)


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


def test_lines_keep_their_numbers_beyond_a_long_gap():
    with pytest.raises(vgd.AmbiguousError, match="Line 5002:"):
        vgd.loads(" \n" * 5000 + "0,1,0\n0,1\n0,0,0")
    with pytest.raises(vgd.AmbiguousError, match="Line 5002:"):
        vgd.loads("\n" * 5000 + "[[0,1,0],\n[0,1],\n[0,0,0]]")


def test_gaps_in_a_small_grid_are_ends_only_if_a_way_joins_them():
    assert vgd.loads("1111\n1001\n1100\n0111\n0101\n1111").start is None
    assert vgd.loads("1111\n1001\n1000\n0011\n0101\n1111").goal == (3, 2)
    assert shown(vgd.loads("#.###\n#...#\n#####\n#...#\n###.#")).startswith("#S###")


def test_where_zeros_go_all_round_they_are_the_suggested_walls():
    text = spelled(PLAN, "01SE").replace("111", "1k1")
    with pytest.raises(vgd.AmbiguousError) as caught:
        vgd.loads(text.replace("S1", "Sk"))
    assert caught.value.suggested.walls == ("0",)


@pytest.mark.parametrize("sign", ";,")
def test_a_sign_that_only_ends_the_rows_is_no_separator(sign):
    assert shown(vgd.loads((PLAN + "/").replace("/", sign + "\n"))) == PLAN


@pytest.mark.parametrize(("value", "named"), [("mud", "“mud”"), ("", "empty")])
def test_a_cost_that_is_no_number_is_not_told_to_be_scaled(value, named):
    with pytest.raises(vgd.FormatError, match=f"Line 2: Cell 2 .* {named}"):
        vgd.loads(f"1,2,3\n4,{value},5\n1,1,1", costs=True)


def test_our_own_column_of_costs_reads_back():
    grid = vgd.Grid.from_costs([[254], [254]])
    assert vgd.loads(vgd.dumps(vgd.Maze(grid), "csv"), costs=True).grid == grid


CLOSED = "#######/#S..#.#/#.#.#.#/#.#.#.#/#.###E#/#######"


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


def test_ends_outside_the_outer_wall_are_joined_through_the_maze():
    def steps(**options):
        maze = vgd.loads("  #####\nS     #\n  ### #\nE     #\n  #####", **options)
        route = vgd.shortest_path(maze.grid.with_diagonals("never"), maze.start, maze.goal)
        return len(route.path) - 1

    assert (steps(), steps(seal=False)) == (12, 2)


@pytest.mark.parametrize("is_turned", [False, True])
def test_blocks_beside_a_lane_are_no_outer_wall(is_turned):
    rows = ["E......", *[".##.##."] * 5, "...S..."]
    rows = list(map("".join, zip(*rows, strict=True))) if is_turned else rows
    assert vgd.loads("\n".join(rows)).grid.cells.count(vgd.WALL) == 20


def test_prose_and_tables_of_words_get_no_suggestion():
    table = "name,town,age\nAnn,Oslo,31\nBob,Rome,45\nCy,Bern,27\nDi,Riga,52"
    for text in (table, "It was a dark night.\nNobody was at home..\nThe maze lay in wait"):
        with pytest.raises(vgd.FormatError) as caught:
            vgd.loads(text)
        assert not isinstance(caught.value, vgd.AmbiguousError), text


NO_GRIDS = {
    "weighted edges": "0 1 4\n1 2 3\n2 3 7\n3 4 1\n0 4 9\n1 3 2",
    "distances": "0,4,7,2\n4,0,3,5\n7,3,0,9\n2,5,9,0",
    "neighbours": "A: B C\nB: A D E\nC: A F\nD: B",
    "measurements": "age,height,weight\n31,170,65\n45,182,80\n27,165,55\n52,175,90",
    "segments": "0 0 10 0\n10 0 10 10\n10 10 0 10\n0 10 0 0\n2 2 2 8\n4 0 4 6",
    "packages": "numpy\npygame\npyyaml",
    "moves": "RRDDLLDDRRRR",
    "moves with two lone letters": "RRRRRRRRDRU\n",
    "moves by the compass": "N, N, E, E, S",
    "moves in a column": "R\nR\nD\nR\nU",
    "a number": "42",
    "a schema": '{"required": ["uid", "tag"]}',
}


@pytest.mark.parametrize("name", NO_GRIDS)
def test_other_files_of_a_maze_s_folder_are_plainly_refused(name):
    with pytest.raises(vgd.FormatError) as caught:
        vgd.loads(NO_GRIDS[name])
    assert "option" not in str(caught.value)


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


FIELD = "...#...../.#.#.###./.#...#.../.####.##./......#../.####.#../....#...."


def test_one_end_outside_that_faces_no_gap_may_enter_by_any():
    plan = "..#####/......#/..#.#.#/..#E#.#/..#.#.#/..###.#/S......"
    assert shown(vgd.loads(plan.replace(".", " ").replace("/", "\n"))) == plan


def test_cells_that_count_by_chance_are_no_labels():
    slope = "\n".join(f"{cost},1,1,1,1,1" for cost in range(1, 7))
    assert vgd.loads(slope, costs=True).grid.width == 6
    assert vgd.loads("0,0,1,2,3\n0,1,1,0,0\n0,0,0,0,1").grid.height == 3


def test_a_lone_wall_symbol_is_not_taken_for_floor():
    with pytest.raises(vgd.AmbiguousError) as asked:
        vgd.loads("S?.#\n.?.E\n....")
    assert not any(rival.reading.maze.grid.is_free((3, 0)) for rival in asked.value.rivals)


@pytest.mark.parametrize("plan", ["S.#.E", "S#./.#./.#E", "S.#../#.#.#/....E", "S.##/#..#/##.E"])
def test_a_plain_matrix_still_has_1_as_its_wall(plan):
    assert shown(vgd.loads(spelled(plan, "10SE", ","))) == plan


@pytest.mark.parametrize(
    ("text", "plan"),
    [
        ("4 6/1 2/######/#..#.#/#...E#/######", "######/#.S#.#/#...E#/######"),
        ("#####/#...#/#.#.#/#...#/###.#/1/1", "#####/#S..#/#.#.#/#...#/###E#"),
        ("2 2/#.###/#...#/#.#.#/#...#/###.#", "#S###/#...#/#.#.#/#...#/###E#"),
        ("######/#p..k#/#...g#/######", "######/#S...#/#...E#/######"),
    ],
)
def test_one_end_is_found_beside_another(text, plan):
    assert shown(vgd.loads(text.replace("/", "\n"), walls="#")) == plan


def test_json_rows_may_be_objects_and_a_solution_is_no_rival():
    rows = [{"row": list(row)} for row in PLAN.split("/")]
    assert shown(vgd.loads(json.dumps({"maze": rows, "solution": rows[::-1]}))) == PLAN


@pytest.mark.parametrize(
    "text",
    [
        "start=(0,0) end=(1,2)/.#./...",
        "2/3/0/0/1/2/.#./...",
        '{"grid": [[0,1,0],[0,0,0]], "startX": 0, "startY": 0, "endX": 2, "endY": 1}',
        '{"mazes": [{"rows": ".#.\\n...", "start_pos": [0, 0], "endPoint": [1, 2]}]}',
    ],
)
def test_ends_as_headings_and_members_give_them(text):
    assert shown(vgd.loads(text.replace("/", "\n"))) == "S#./..E"


def test_two_kinds_of_letter_with_a_space_between_need_no_question():
    assert shown(vgd.loads("O X O O\nO X O X\nO O O O")) == ".#../.#.#/...."


@pytest.mark.parametrize("text", ["3 4/ROWS/0 0 2 3", "3 4/0 0 2 3/ROWS"])
def test_the_size_tells_the_ends_from_a_row_that_is_as_long(text):
    maze = vgd.loads(text.replace("ROWS", "0 1 0 0/0 0 0 1/1 1 0 0").replace("/", "\n"))
    assert vgd.dumps(maze) == "S#..\n...#\n##.E\n"


def test_rows_that_are_run_together_are_no_corridor():
    digits = "2" + "0100" * 20 + "3"
    with pytest.raises(vgd.FormatError, match="run together"):
        vgd.loads(digits)
    assert vgd.loads(digits, walls="1").grid.width == len(digits)


@pytest.mark.parametrize(
    ("text", "plan"),
    [
        ("#####/#o.*#/#####", "#####/#S.E#/#####"),
        ("00000/I   0/000 0/E   0/00000", "#####/S...#/###.#/E...#/#####"),
        ("11111/30001/11101/30001/11111", "#####/S...#/###.#/E...#/#####"),
        ("XXXXX/X#  X/XXX X/X$  X/XXXXX", "#####/#S..#/###.#/#E..#/#####"),
        # Lines along no even rows or columns are walls of whole cells.
        ("+-----+/|S|  -|/| ||- |/|    E|/+-----+", "#######/#S#..##/#.###.#/#....E#/#######"),
    ],
)
def test_rare_signs_in_a_walled_maze_are_its_ends(text, plan):
    assert shown(vgd.loads(text.replace("/", "\n"))) == plan


@pytest.mark.parametrize(
    "text", ["#######/X...X.#/#.###.#/#.....X/#######", "#####/#   #  #/# #    #/#   #  #/#####"]
)
def test_short_rows_and_signs_that_stand_inside_too_are_no_gaps(text):
    maze = vgd.loads(text.replace("/", "\n"), walls="#")
    assert maze.start is maze.goal is None


def test_two_numbered_names_are_a_header():
    assert shown(vgd.loads("V1,V2\nS,1\n0,E")) == "S#/.E"


@pytest.mark.parametrize("symbols", ["WEDA", "WEDF", "#.DA", "#.SD"])
def test_e_for_empty_and_d_for_depart(symbols):
    assert shown(vgd.loads(spelled(PLAN, symbols))) == PLAN


def test_one_wall_amid_zeros():
    assert shown(vgd.loads("S00\n010\n00E")) == "S../.#./..E"


def test_a_path_of_coloured_squares_is_free():
    text = "🚩🟩🟩⬜\n🧱🧱🟩⬜\n🏁🟩🟩🧱"
    assert shown(vgd.loads(text)) == "S.../##../E..#"


def test_a_short_path_is_no_grid_with_two_marks():
    with pytest.raises(vgd.FormatError, match="list of coordinates"):
        vgd.loads("(7, 2)\n(7, 3)\n(7, 7)")


@pytest.mark.parametrize("symbols", ["#.IS", "X0IM", "K_SE"])
def test_inicio_comes_first_and_an_underscore_is_floor(symbols):
    plan = "S..#./.#.../...#E"
    assert shown(vgd.loads(spelled(plan, symbols))) == plan


@pytest.mark.parametrize("form", ["Inicio: 1,1/Salida: 4,5/{}", "{}/Départ (1,1)/Sortie (4,5)"])
def test_ends_are_named_in_other_languages(form):
    text = form.format(PLAN.replace("S", ".").replace("E", "."))
    assert shown(vgd.loads(text.replace("/", "\n"))) == PLAN


def test_a_known_pair_of_ends_stands_out_from_other_things():
    assert shown(vgd.loads(spelled(PLAN, "#.IF").replace("#.#\n", "#k#\n", 1))) == PLAN


def test_one_strange_letter_among_known_symbols_is_an_end():
    assert vgd.loads("..XXX\nX...X\nXXX..\nX...X\nX.XXD").goal == (4, 4)
